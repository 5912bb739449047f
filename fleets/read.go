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

// Reader reads fleet files and battle files.
type Reader struct {
	// Formats are those of the games that a file may name. The first is the default.
	Formats []*GameFormat
	Files   Files
	// Open reads the game in a folder that a file names. An error that has no file is about the path itself.
	Open func(path string) (*GameFormat, diag.List)
}

// Contents is what a fleet file or a battle file holds.
type Contents struct {
	// Battle is nil for a fleet file.
	Battle *Battle
	// Members holds the one fleet of a fleet file, or a battle's fleets, side by side.
	Members []Member
}

// Member is one fleet, with the text that it was read from and the problems of that reading.
type Member struct {
	Fleet    *Fleet
	Source   []byte
	Problems diag.List
}

// ReadContents reads a fleet file, or a battle file with its fleets. It returns as much as it could make out, so that
// the rules can add their errors to the same run, and nil if that is nothing. The problems leave out each Member's.
func (r Reader) ReadContents(path string, data []byte) (*Contents, diag.List) {
	document, problems := yamlfile.Parse(path, data)
	if isBattle(document) {
		return r.readBattle(path, document)
	}
	if refusal := refuseForeignFile(path, data, document); refusal != nil {
		return nil, refusal
	}
	if document == nil {
		return nil, problems
	}
	fleet, problems := r.readFleet(path, document, len(data))
	if fleet == nil {
		return nil, problems
	}
	return &Contents{Members: []Member{{Fleet: fleet, Source: data, Problems: problems}}}, nil
}

// Read is ReadContents for a file that must be a fleet file.
func (r Reader) Read(path string, data []byte) (*Fleet, diag.List) {
	document, problems := parseDocument(path, data)
	if document == nil {
		return nil, problems
	}
	return r.readFleet(path, document, len(data))
}

// readFleet reads a fleet and its includes. The file's size counts towards the limit on them all.
func (r Reader) readFleet(path string, document *yamlfile.Document, size int) (*Fleet, diag.List) {
	values, gameFormat, problems := r.readValues(path, document, r.Formats[0])
	if values == nil {
		return nil, problems
	}
	fleet, more := r.assemble(path, gameFormat, values, size)
	return fleet, append(problems, more...)
}

// NotAFleet refuses a battle file where a fleet file is needed.
func NotAFleet(path string) diag.List {
	return diag.Errorf(diag.Pos{File: path}, "this is a battle file, where a fleet file is needed")
}

// parseDocument parses a file as YAML, unless it is plainly another program's.
func parseDocument(path string, data []byte) (*yamlfile.Document, diag.List) {
	document, problems := yamlfile.Parse(path, data)
	if refusal := refuseForeignFile(path, data, document); refusal != nil {
		return nil, refusal
	}
	return document, problems
}

// refuseForeignFile returns nil unless a file is plainly another program's. The document is nil if it is not YAML.
func refuseForeignFile(path string, data []byte, document *yamlfile.Document) diag.List {
	// A spreadsheet or JSON file that has been imported on the way here names its game.
	if document != nil && document.Has("game") {
		return nil
	}
	at := diag.Pos{File: path}
	if limits.IsSpreadsheet(path) {
		return diag.Errorf(at, "a spreadsheet cannot be used here; import it, and name the fleet file that it becomes")
	}
	if document != nil && strings.EqualFold(filepath.Ext(path), ".json") && bytes.Contains(data, []byte(`"mass"`)) {
		return diag.Errorf(at, "these are ftLibShip's ships; make a fleet file of them with: fleetsheet import %s", path)
	}
	return nil
}

// Assemble makes a fleet of values that were read from something other than YAML.
func (r Reader) Assemble(path string, gameFormat *GameFormat, values *spec.Value) (*Fleet, diag.List) {
	return r.assemble(path, gameFormat, values, 0)
}

// readValues reads a fleet file's keys by the format of the game that it names, or else by the usual one.
func (r Reader) readValues(
	path string, document *yamlfile.Document, usual *GameFormat,
) (*spec.Value, *GameFormat, diag.List) {
	if isBattle(document) {
		return nil, nil, NotAFleet(path)
	}
	gameFormat, problems := r.gameOf(document, usual)
	if gameFormat == nil {
		return nil, nil, problems
	}
	values, problems := document.Read(gameFormat.FileField(r.Formats), func(path []string, key string) string {
		return gameFormat.explainForeignKey(r.Formats, path, key)
	})
	if values.Bad {
		return nil, nil, problems
	}
	return values, gameFormat, problems
}

// gameOf returns the format of the game that a file names, or else the usual one.
func (r Reader) gameOf(document *yamlfile.Document, usual *GameFormat) (*GameFormat, diag.List) {
	if typed, _ := document.Peek(gamePathField()); typed.OK() && IsGamePath(typed.Text) && r.Open != nil {
		return r.openGame(typed)
	}
	game, problems := document.Peek(GameField(r.Formats))
	if game == nil {
		return usual.Filled(), nil
	}
	if game.Bad {
		problems[0].Message += ", or for a folder of your own, its path: ./" + game.Text
		return nil, problems
	}
	at := slices.IndexFunc(r.Formats, func(format *GameFormat) bool { return format.ID == game.Text })
	return r.Formats[at].Filled(), nil
}

// openGame reads the folder that a game key names, and puts any error about the path at that key.
func (r Reader) openGame(key *spec.Value) (*GameFormat, diag.List) {
	format, problems := r.Open(Beside(key.Pos.File, key.Text))
	for i, problem := range problems {
		if problem.File == "" {
			problems[i].Place = key.Place()
			problems[i].Message = "game: " + problem.Message
		}
	}
	return format, problems
}

func (r Reader) assemble(path string, gameFormat *GameFormat, values *spec.Value, size int) (*Fleet, diag.List) {
	fleet := &Fleet{
		File:   path,
		Format: gameFormat,
		Values: values,
		Name:   cmp.Or(values.Str("name"), Stem(path)),
		Navy:   values.Str("navy"),
		Player: values.Str("player"),
		Notes:  values.Str("notes"),
	}
	a := assembly{Reader: r, fleet: fleet, bytes: size, designs: map[string]*Design{}, isFinished: map[string]bool{}}
	a.gather(values, path, Own)
	a.addBuiltInDesigns()
	a.checkDesignCount()
	a.countOutShips()
	a.giveCodes()
	a.readConditions()
	return fleet, a.problems
}

// ReadTable makes a table of values read with TableField.
func ReadTable(values *spec.Value, problems *diag.List) Table {
	table := Table{Title: values.Str("title"), Columns: values.Get("columns").Strings(), Values: values}
	for _, row := range values.Get("rows").All() {
		if width := len(table.Columns); width > 0 && len(row.Items) > width {
			problems.Typof(row.Place(), "this row has %d cells under %s; put a cell that holds a comma in quotes",
				len(row.Items), diag.Count(width, "column"))
		}
		table.Rows = append(table.Rows, row.Strings())
	}
	return table
}
