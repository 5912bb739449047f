// Package folder makes a game of a folder of text files, as docs/games.md describes it.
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

// Game implements rules.Game. Nothing in it changes once it is loaded.
type Game struct {
	format *fleets.GameFormat
	values *spec.Value       // game.yaml
	files  map[string][]byte // all that was asked for, by name; nil for one that is not there

	names    vocabulary
	keys     map[level][]*key
	types    map[string]*spec.Value
	inherits bool // its types are built in
	parts    map[string]*part
	cost     []labelled[*formula.Formula]
	checks   []check
	pictures map[string]picture

	out, silhouette, isCraft, takes, reloads *formula.Formula
	sharesRecords                            bool

	tracks, blankShip, blankCraft []track
	labels                        spec.Pairs
	tables                        []labelled[*formula.Formula] // each with the test for going beside a record
	forms                         formFiles

	counter counter
	markers []marker

	rosterStats, readouts, readings []labelled[*formula.Text]
	groups                          []measureGroup
	findings                        []labelled[*formula.Formula]
}

type labelled[T any] struct {
	label string
	value T
}

// BuiltIn returns a game that is read from its folder only when it is first used. A fault in it is the program's, and panics.
func BuiltIn(id, title string, folder fs.FS) *Game {
	g := &Game{format: &fleets.GameFormat{ID: id, Title: title, Starter: id}}
	g.format.Fill = sync.OnceFunc(func() {
		if err := g.load(source{id, func(name string) ([]byte, error) { return fs.ReadFile(folder, name) }}).Err(); err != nil {
			panic(err)
		}
	})
	return g
}

// UnreadFormat is Format without reading a built-in folder. Until it is Filled it has only its ID, Title and Starter.
func (g *Game) UnreadFormat() *fleets.GameFormat { return g.format }

// Format implements rules.Game.
func (g *Game) Format() *fleets.GameFormat { return g.format.Filled() }

// ready reads a built-in folder at its first use.
func (g *Game) ready() *Game {
	g.format.Filled()
	return g
}

// Typical implements rules.Game.
func (g *Game) Typical(designType string) rules.Fields {
	name, _ := g.ready().format.TypeField().Option(designType)
	if len(g.types) > 0 && name == "" {
		return nil
	}
	typical := rules.Fields{}
	if name != "" {
		typical = append(typical, rules.Field{Key: typeKey, Value: name})
	}
	for _, k := range g.keys[designLevel] {
		if stated := g.types[name].Get(k.Key); stated != nil {
			typical = append(typical, rules.Field{Key: k.Key, Value: plain(stated)})
		} else if k.IsNeeded && k.IsFor(name) {
			typical = append(typical, rules.Field{Key: k.Key, Value: k.Sample()})
		}
	}
	if parts := g.types[name].Get(partsKey); parts != nil {
		typical = append(typical, rules.Field{Key: partsKey, Value: plain(parts)})
	}
	return typical
}

// Describe implements rules.Describer.
func (g *Game) Describe(designType string) (facts rules.TypeFacts) {
	name, _ := g.ready().format.TypeField().Option(designType)
	facts.Icon = g.types[name].Str("icon")
	for _, at := range []level{designLevel, stateLevel} {
		for _, k := range g.keys[at] {
			if !k.IsFor(name) {
				facts.Lacks = append(facts.Lacks, k.Key)
			}
		}
	}
	return facts
}

// Reference implements rules.Game. Every table is needed in every battle.
func (g *Game) Reference([]*rules.Force) (tables []rules.Reference, _ diag.List) {
	for _, table := range g.ready().tables {
		tables = append(tables, rules.Reference{ID: table.label, Beside: table.value != nil})
	}
	return tables, nil
}
