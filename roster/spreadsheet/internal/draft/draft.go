// Package draft turns what is typed in cells into a fleet's values, checks those by the game's rules, and writes
// them as a fleet file. The readers of a table of units and of a design workbook each find the cells, and leave the
// rest to it.
package draft

import (
	"errors"
	"fmt"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/roster/spreadsheet/internal/columns"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// AdvicePrefix starts each notice that is the game's advice on the fleet.
const AdvicePrefix = "advice: "

// Draft holds a fleet while it is read from a spreadsheet, with all that there is to say about it.
type Draft struct {
	Format *fleets.GameFormat
	// Root holds the fleet file's values. Each is located at its cell, with the row as its line.
	Root *spec.Value
	// ShipField and DesignField describe the keys of a unit and of a design.
	ShipField, DesignField *spec.Field
	Problems               diag.List

	path     string
	games    catalog.Games
	game     rules.Game
	gamePath string
	// listedBatteries are the game's batteries that are items of a list.
	listedBatteries []*columns.Battery
	// dashes marks the values that are 0 because a dash or "none" was typed.
	dashes  map[*spec.Value]bool
	notices []string
}

// Result holds the fleet file that a draft has become.
type Result struct {
	YAML  []byte
	Force *rules.Force
	// Notices say what was ignored, skipped or kept as stated.
	Notices []string
}

// New starts an empty fleet for one of some games, from the spreadsheet at path. For a game from a folder,
// gamePath is what the fleet file is to name it by.
func New(path string, games catalog.Games, game rules.Game, gamePath string) *Draft {
	format := game.Format()
	return &Draft{
		Format:          format,
		Root:            &spec.Value{Field: format.FileField(games.Formats()), Pos: diag.Pos{File: path}},
		ShipField:       format.ShipField(),
		DesignField:     format.DesignField(),
		path:            path,
		games:           games,
		game:            game,
		gamePath:        gamePath,
		listedBatteries: listedBatteries(format),
		dashes:          map[*spec.Value]bool{},
	}
}

// Notef adds a notice.
func (d *Draft) Notef(format string, args ...any) {
	d.notices = append(d.notices, fmt.Sprintf(format, args...))
}

// IsDash reports whether a value is 0 because a dash or "none" was typed.
func (d *Draft) IsDash(value *spec.Value) bool { return d.dashes[value] }

// Remove takes a key out of an object. It leaves the old slice of items as it was, for whoever still holds that.
func Remove(parent *spec.Value, key string) {
	parent.Items = slices.DeleteFunc(slices.Clone(parent.Items), func(v *spec.Value) bool { return v.Key == key })
}

// Fleet returns the fleet that the values make so far, before the game's rules are applied.
func (d *Draft) Fleet() (*fleets.Fleet, diag.List) {
	return d.games.Reader(nil).Assemble(d.path, d.Format, d.Root)
}

// Evaluate applies the game's rules to the values so far.
func (d *Draft) Evaluate() (*rules.Force, diag.List) {
	fleet, problems := d.Fleet()
	force, more := d.game.Evaluate(fleet)
	return force, append(problems, more...)
}

// Check applies the game's rules to the whole fleet. Its error lists the problems of the cells and of the rules.
func (d *Draft) Check() (*rules.Force, error) {
	force, problems := d.Evaluate()
	if d.dropRefusedDashes(problems) {
		force, problems = d.Evaluate()
	}
	if err := append(d.Problems, problems...).Err(); err != nil {
		return nil, err
	}
	return force, nil
}

// dropRefusedDashes takes a dash to mean "does not apply" where the rules allow no 0, as for a value that follows
// from another. It reports whether there was any such dash.
func (d *Draft) dropRefusedDashes(problems diag.List) bool {
	refused := map[diag.Pos]bool{}
	for _, problem := range problems.Errors() {
		refused[problem.Pos] = true
	}
	dropped := false
	for value := range d.dashes {
		if refused[value.Pos] && value.Parent != nil {
			Remove(value.Parent, value.Key)
			dropped = true
		}
	}
	return dropped
}

// Write makes a fleet file of the values, which are those of Root in plain form, under a comment.
// It reads the file back, so that it never returns one that would not open.
func (d *Draft) Write(values spec.Pairs, comment string) (Result, error) {
	values = slices.DeleteFunc(values, func(pair spec.Pair) bool { return pair.Key == "game" })
	textWithGame := func(game string) []byte {
		return yamlfile.Write(d.Root.Field, append(spec.Pairs{{Key: "game", Value: game}}, values...), comment)
	}
	// With its game named by ID, and no includes, the file can be read without any other.
	text := textWithGame(d.Format.ID)
	force, problems := d.games.Load(nil, d.path, text)
	if problems.Err() != nil {
		return Result{}, errors.New("as a fleet file this would not open: " + problems.Errors()[0].Message)
	}
	if d.gamePath != "" {
		text = textWithGame(d.gamePath)
	}
	for _, advice := range force.Advice {
		d.Notef("%s%s", AdvicePrefix, advice.Message)
	}
	return Result{YAML: text, Force: force, Notices: d.notices}, nil
}
