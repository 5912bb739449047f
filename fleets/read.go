package fleets

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
)

// Files is where included files come from.
type Files interface {
	// Read returns a file's bytes and an identity that is the same by whichever path it is reached.
	// Where there are symbolic links, the identity is the path with those followed, and a folder has one too, beside its error.
	Read(path string) (data []byte, identity string, err error)
}

// Reader reads fleet files.
type Reader struct {
	Formats []*GameFormat // the first is the default
	Files   Files
	Open    func(path string) (*GameFormat, diag.List) // reads a game's folder
}

// Read reads a fleet and its includes. It returns as much of the fleet as it could make out, so that
// the rules can add their errors to the same run; the fleet is nil only if nothing could be read.
func (r Reader) Read(path string, data []byte) (*Fleet, diag.List) {
	values, gameFormat, problems := r.parse(path, data, r.Formats[0])
	if values == nil {
		return nil, problems
	}
	fleet, more := r.assemble(path, gameFormat, values, len(data))
	return fleet, append(problems, more...)
}

// Assemble makes a fleet of values that were read from something other than YAML.
func (r Reader) Assemble(path string, gameFormat *GameFormat, values *spec.Value) (*Fleet, diag.List) {
	return r.assemble(path, gameFormat, values, 0)
}

func (r Reader) parse(path string, data []byte, gameFormat *GameFormat) (*spec.Value, *GameFormat, diag.List) {
	document, problems := yamlfile.Parse(path, data)
	if limits.IsSpreadsheet(path) && (document == nil || !document.Has("game")) { // an imported one names its game
		return nil, nil, diag.Errorf(diag.Pos{File: path}, "a spreadsheet cannot be used here; import it, and name the fleet file that it becomes")
	} else if document == nil {
		return nil, nil, problems
	} else if !document.Has("game") && strings.EqualFold(filepath.Ext(path), ".json") && bytes.Contains(data, []byte(`"mass"`)) {
		return nil, nil, diag.Errorf(diag.Pos{File: path}, "these are ftLibShip's ships; make a fleet file of them with: fleetsheet import %s", path)
	}
	if isBattle(document) {
		return nil, nil, diag.Errorf(diag.Pos{File: path}, "this is a battle file, where a fleet file is needed")
	}
	gameFormat, problems = r.gameOf(document, gameFormat)
	if gameFormat == nil {
		return nil, nil, problems
	}
	values, problems := document.Read(gameFormat.FileField(r.Formats), func(path []string, key string) string {
		return gameFormat.foreignKey(r.Formats, path, key)
	})
	if values.Bad {
		return nil, nil, problems
	}
	return values, gameFormat, problems
}

// gameOf returns the format of the game that a file names, or usual.
func (r Reader) gameOf(document *yamlfile.Document, usual *GameFormat) (*GameFormat, diag.List) {
	if typed, _ := document.Peek(gamePathField()); typed.OK() && IsGamePath(typed.Text) && r.Open != nil {
		format, problems := r.Open(Beside(typed.Pos.File, typed.Text))
		for i, problem := range problems {
			if problem.File == "" {
				problems[i].Place, problems[i].Message = typed.Place(), "game: "+problem.Message
			}
		}
		return format, problems
	}
	game, problems := document.Peek(GameField(r.Formats))
	if game == nil {
		return usual.Filled(), nil
	} else if game.Bad {
		problems[0].Message += ", or for a folder of your own, its path: ./" + game.Text
		return nil, problems
	}
	return r.Formats[slices.IndexFunc(r.Formats, func(d *GameFormat) bool { return d.ID == game.Text })].Filled(), nil
}

func (r Reader) assemble(path string, gameFormat *GameFormat, values *spec.Value, size int) (*Fleet, diag.List) {
	fleet := &Fleet{
		File: path, Format: gameFormat, Values: values,
		Name: cmp.Or(values.Str("name"), Stem(path)),
		Navy: values.Str("navy"), Player: values.Str("player"), Notes: values.Str("notes"),
	}
	a := assembly{Reader: r, fleet: fleet, bytes: size, byName: map[string]*Design{}, finished: map[string]bool{}}
	a.gather(values, path, Own)
	a.addBuiltIn()
	a.countOutShips()
	a.numberShips()
	a.readConditions()
	return fleet, a.problems
}

// Stem is a file's name without its folder and ending.
func Stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// ReadTable makes a table of values read with TableField.
func ReadTable(values *spec.Value, problems *diag.List) Table {
	table := Table{Title: values.Str("title"), Columns: values.Get("columns").Strings(), Values: values}
	for _, row := range values.Get("rows").All() {
		if width := len(table.Columns); width > 0 && len(row.Items) > width {
			problems.Errorf(row.Place(), "this row has %d cells under %s; put a cell that holds a comma in quotes",
				len(row.Items), diag.Count(width, "column"))
		}
		table.Rows = append(table.Rows, row.Strings())
	}
	return table
}
