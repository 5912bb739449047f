package folder

import (
	"cmp"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
)

// loader fills in a Game from its folder, and holds what is needed only while that is done.
type loader struct {
	game     *Game
	source   source
	problems diag.List

	// files has every file that was asked for, by name, with nil for one that is not there.
	files     map[string][]byte
	bytesRead int

	// The labels are all the words on the game's records, by the names that forms know them by.
	labels spec.Pairs

	// compiled has every formula of the game, to be vetted once all are known.
	compiled []compiledFormula
	// The members are what may follow each name and a dot, as far as vetting has asked.
	members map[string][]string
	// formulasIn has each value of game.yaml that takes formulas, even if it holds none.
	formulasIn map[statement][]*formula.Formula
}

// statement identifies a value of game.yaml. The file is read twice, and a value has the same one in both readings.
type statement struct {
	at  diag.Pos
	key string
}

func statementOf(value *spec.Value) statement { return statement{value.Pos, value.Key} }

// load fills in a game that has only its format. If it returns any errors, the game must not be used.
func load(game *Game, from source) diag.List {
	l := &loader{
		game:       game,
		source:     from,
		files:      map[string][]byte{},
		members:    map[string][]string{},
		formulasIn: map[statement][]*formula.Formula{},
	}
	game.pictures = pictures{}
	if problems := l.readGameFile(); problems.Err() != nil {
		return problems
	}

	// Each step goes on past a mistake, so that the author hears of them all at once.
	l.readTypes()
	l.readLabels()
	l.declareNames()
	l.readRules()
	l.readArmy()
	l.readCraft()
	l.readPlay()
	l.readShow()
	l.readTables()
	l.readParts()
	l.readTracks()
	l.readDiagrams()
	l.readCounter()
	l.readMarkers()
	l.readComparison()
	l.vetFormulas()
	l.vetPartValues()
	l.vetPlainTexts()
	l.readForms()
	l.fillFormat()
	return l.problems
}

// section returns what game.yaml says under one of its top keys, or nil.
func (l *loader) section(key string) *spec.Value { return l.game.stated.Get(key) }

// readFile reads a file of the game's folder, within the limit on them all.
func (l *loader) readFile(name string) ([]byte, error) {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(name) || !filepath.IsLocal(name) {
		return nil, errOutside
	}
	if l.bytesRead > limits.GameBytes {
		return nil, errTooBig
	}
	data, err := l.source.read(name)
	l.files[name] = data
	l.bytesRead += len(data)
	if l.bytesRead > limits.GameBytes {
		return nil, errTooBig
	}
	return data, err
}

// refuse reports an error at a value. The message starts with the value's key, or with its list's if it is an item.
func (l *loader) refuse(at *spec.Value, format string, args ...any) {
	named := at
	for named.Parent != nil && named.Parent.Field.Kind == spec.List {
		named = named.Parent
	}
	l.problems.Errorf(at.Place(), named.Key+": "+format, args...)
}

// readRules reads the sections that are only formulas about a design or a unit.
func (l *loader) readRules() {
	game := l.game
	game.cost = l.compileEach(l.section("cost"), game.names, designLevel)
	game.checks = l.readChecks(game.stated, game.names, designLevel, unitLevel)
	game.out = l.compile(l.section("out"), game.names, stateLevel)
	game.record.silhouette = l.compile(l.section("silhouette"), game.names, designLevel)
}

func (l *loader) readTables() {
	for _, stated := range l.section("tables").All() {
		fleets.ReadTable(stated, &l.problems)
		l.game.record.tables = append(l.game.record.tables, referenceTable{
			id:             spec.FoldID(stated.Key),
			beside:         l.compile(cmp.Or(stated.Get("when"), stated.Get("beside")), l.game.names, designLevel),
			isOnlyIfNeeded: stated.Get("when") != nil,
		})
	}
}
