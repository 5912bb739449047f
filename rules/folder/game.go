package folder

import (
	"io/fs"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Game is a folder's rules, compiled. It implements rules.Game. Nothing in it changes once it is loaded.
//
// A formula or a text that the game's file leaves out is nil.
type Game struct {
	// The format is what the game adds to a fleet file, and stated is all that game.yaml says.
	format *fleets.GameFormat
	stated *spec.Value

	// These are what a fleet file may state, and the names by which formulas read it.
	keys  keysByLevel
	types designTypes
	parts map[string]*part
	names *vocabulary
	// The catalogue holds what all the parts share.
	catalogue catalogue

	// These are the rules for designs and units. The formula out tests for a unit that its damage puts out.
	cost   []labelledFormula
	checks []check
	out    *formula.Formula
	craft  craftRules
	play   playRules
	army   armyRules

	// These say what is printed, and what is shown on a screen.
	record     recordRules
	counter    counterRules
	markers    []marker
	show       showRules
	comparison comparisonRules
	forms      formFiles
	pictures   pictures
	// The diagrams are by their files' names.
	diagrams map[string]*rules.Diagram
}

// recordRules holds what a game puts on its record sheets.
type recordRules struct {
	tracks []track
	// These two are the tracks of blank forms, if the game sets those out itself.
	blankShip  []track
	blankCraft []track
	// The silhouette names the built-in icon of a design whose type has none.
	silhouette *formula.Formula
	tables     []referenceTable
}

// referenceTable is one of a game's tables. Its cells are wording, so they are in the game's forms.
type referenceTable struct {
	id string
	// beside tests for the designs whose records the table goes with. If it is nil, it goes with all.
	beside *formula.Formula
	// isOnlyIfNeeded means that it is not printed at all unless some design passes that test.
	isOnlyIfNeeded bool
}

// labelledFormula is a formula with the label that it stands under in game.yaml.
type labelledFormula struct {
	label   string
	formula *formula.Formula
}

// BuiltIn returns a game that is read from its folder only when it is first used, which saves a job for one game from
// compiling all the others. A fault in the folder is the program's own, and panics.
func BuiltIn(id, title string, folder fs.FS) *Game {
	game := &Game{format: &fleets.GameFormat{ID: id, Title: title, Starter: id}}
	read := func(name string) ([]byte, error) { return fs.ReadFile(folder, name) }
	game.format.Fill = sync.OnceFunc(func() {
		if err := load(game, source{folder: id, read: read}).Err(); err != nil {
			panic(err)
		}
	})
	return game
}

// isBuiltIn tells a game that comes with the program from a player's own.
func (g *Game) isBuiltIn() bool { return g.format.Fill != nil }

// ensureLoaded reads a built-in game's folder, unless that has been done. Each exported method that can be the first
// use of a game must call it.
func (g *Game) ensureLoaded() { g.format.Filled() }

// UnreadFormat is Format without reading a built-in folder. Until it is Filled it has only its ID, Title and Starter.
func (g *Game) UnreadFormat() *fleets.GameFormat { return g.format }

// Format implements rules.Game.
func (g *Game) Format() *fleets.GameFormat {
	g.ensureLoaded()
	return g.format
}

// Reference implements rules.Game.
func (g *Game) Reference(forces []*rules.Force) ([]rules.Reference, diag.List) {
	g.ensureLoaded()
	var tables []rules.Reference
	isNeeded := map[string]bool{}
	for _, force := range forces {
		for _, listed := range force.Designs {
			if d, isOurs := listed.Rules.(*design); isOurs && listed.Count > 0 {
				for _, id := range d.tables {
					isNeeded[id] = true
				}
			}
		}
	}
	for _, table := range g.record.tables {
		if table.isOnlyIfNeeded && !isNeeded[table.id] {
			continue
		}
		tables = append(tables, rules.Reference{ID: table.id, Beside: table.beside != nil})
	}
	return tables, nil
}
