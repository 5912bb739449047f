package battles

import (
	"errors"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
	"fleetsheet/templates"
)

// Reader reads a fleet file or a battle file, with all the files that it names. Every field may be left out.
type Reader struct {
	// Files holds the file itself, and the includes, games, pictures and so on that it names.
	Files fleets.Files
	// Games are the built-in ones unless others are given.
	Games catalog.Games
	// Fonts are those that the fleets' text must be printable in.
	Fonts *fonts.Choice
	// AnyText is for fleets that are only to be listed. Their text is not held to the fonts, and their own fonts,
	// templates and pictures are not read.
	AnyText bool
	// AllowsBreaches is for fleets that are to be changed, and not printed. One that breaks the limits of its game's
	// army list then has advice, and not an error.
	AllowsBreaches bool
	// Cache is for a caller that reads several files for one job, or one file again and again. Give it the same
	// Fonts each time, since it keeps only what was checked against those.
	Cache *Cache
}

// withDefaults fills in the fields that were left out.
func (r Reader) withDefaults() Reader {
	if len(r.Games) == 0 {
		r.Games = games.All()
	}
	if r.Cache == nil {
		r.Cache = &Cache{}
	}
	r.Fonts = r.Fonts.OrBuiltIn()
	return r
}

// Read reads the file at a path. It returns as much of the battle as it can make out, even with errors, and nil if
// that is nothing. The problems hold both errors and advice.
func (r Reader) Read(path string) (*Battle, diag.List) {
	if r.Files == nil {
		return nil, asProblems(errors.New("cannot read " + path + ": no files were given"))
	}
	data, identity, err := r.Files.Read(path)
	if err != nil {
		// A spreadsheet is imported as it is read, so its faults come located in its cells.
		return nil, asProblems(err)
	}
	battle, problems := r.ReadText(path, data)
	switch {
	case battle == nil:
	case battle.File == nil:
		battle.Members[0].Fleet.Identity = identity
	case len(battle.Members) == 0 && battle.err == nil:
		problems.Errorf(battle.File.Values.At("sides"), "the battle has no fleets; list some under a side's fleets")
		battle.err = problems.Err()
	}
	return battle, problems
}

// ReadText is Read for a file that is already in memory, as in an editor, where a battle may have no fleets yet.
func (r Reader) ReadText(path string, data []byte) (*Battle, diag.List) {
	r = r.withDefaults()
	if err := fleets.Validate(r.Games.Formats()); err != nil {
		return nil, asProblems(err)
	}
	fileReader := r.Games.Reader(r.Files)
	contents, problems := fileReader.ReadContents(path, data)
	if contents == nil {
		return nil, problems
	}
	battle := &Battle{File: contents.Battle}
	for _, side := range bySide(contents.Members) {
		problems = append(problems, r.addSide(battle, fileReader.GameOf(side[0].Fleet), side)...)
	}
	if battle.File != nil {
		r.readBattlesOwnKeys(battle, &problems)
	}
	battle.err = problems.Err()
	from := &origin{reader: r, path: path, data: data, wasSound: battle.err == nil}
	for _, member := range battle.Members {
		member.origin = from
	}
	return battle, problems
}

// asProblems reports an error under the program's name, unless it has places of its own.
func asProblems(err error) diag.List { return diag.Located(err, "fleetsheet") }

// bySide groups fleets that are already in the order of their sides.
func bySide(read []fleets.Member) (sides [][]fleets.Member) {
	for i, member := range read {
		if i == 0 || member.Fleet.Side != read[i-1].Fleet.Side {
			sides = append(sides, nil)
		}
		last := len(sides) - 1
		sides[last] = append(sides[last], member)
	}
	return sides
}

// addSide applies the rules to fleets that fight together, and adds them to the battle.
func (r Reader) addSide(battle *Battle, game rules.Game, side []fleets.Member) (problems diag.List) {
	files := make([]*fleets.Fleet, len(side))
	for i, read := range side {
		files[i] = read.Fleet
	}
	forces, foundByRules := rules.EvaluateSide(game, files)
	for i, force := range forces {
		own := slices.Concat(side[i].Problems, foundByRules[i])
		force.Advice = own.Advice()
		if !r.AllowsBreaches {
			own = own.WithBreachesAsErrors()
		}
		force.NameTracksWith(formLabels{game})
		// Advice on the game's own file is for its author, so it is reported but stays off the roster.
		own = append(own, force.Fleet.Format.Advice...)

		member := &Member{Force: force, Place: len(battle.Members), source: side[i].Source}
		r.readPrintKeys(member, &own)
		battle.Members = append(battle.Members, member)
		problems = append(problems, own...)
	}
	checkSideBudget(forces, &problems)
	return problems
}

func checkSideBudget(forces []*rules.Force, problems *diag.List) {
	side := forces[0].Fleet.Side
	_, points := rules.Total(forces)
	if side != nil && side.Budget > 0 && points > side.Budget {
		problems.Advisef(side.Values.At("budget"), "%s costs %s points, %s over its budget of %s",
			side.Name, diag.Thousands(points), diag.Thousands(points-side.Budget), diag.Thousands(side.Budget))
	}
}

// formLabels names a game's tracks as its usual form does, for a game that has no names of its own for them.
type formLabels struct{ game rules.Game }

// TrackName implements rules.DesignRules.
func (f formLabels) TrackName(key string) rules.Text {
	form, err := templates.BuiltIn(f.game, "")
	if err != nil {
		// Printing reports the error.
		return rules.Words(spec.Capital(key))
	}
	return rules.Words(form.Label(key))
}
