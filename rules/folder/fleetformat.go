package folder

import (
	"bytes"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

const exampleFile = "example.yaml"

// maxCopies is how many of a part one entry of a design's list may stand for.
const maxCopies = 99

// fillFormat tells package fleets what the game adds to a fleet file. It is the last step of loading.
func (l *loader) fillFormat() {
	game := l.game
	format := game.format
	format.Folder = l.source.folder
	format.CostKey = costKey
	format.OverrideKeys = []string{costKey}
	format.BudgetKey = budgetKey
	format.FleetKeys = append(game.keys.fields(fleetLevel), fleets.BudgetField())
	format.DesignKeys = l.designFields()
	if l.canRefit() {
		format.IsRefitted = true
		format.DesignKeys = append(format.DesignKeys, l.refitFields(optionsOf(l.section(partsKey)))...)
	}
	format.DesignKeys = append(format.DesignKeys, fleets.CostField())
	format.HasDiagram = len(game.diagrams) > 0 && !game.keys.has(designLevel, fleets.DiagramKey)
	format.SheetsHaveFleetKeys = true
	format.IsArmyList = game.army.exist()
	format.ShipKeys = game.keys.fields(stateLevel)
	format.SettingKeys = keysOf(game.keys.fields(fleetLevel))
	// The rules are listed only if two games are compared, and then once however many fleets have a copy.
	format.ListRules = sync.OnceValue(func() []fleets.Rule { return listRules(game.stated, l.formulasIn) })
	if game.types.exist() {
		format.TypeKey = typeKey
	}
	if game.types.areInherited {
		format.BuiltIn = game.typeNames()
	}
	if !game.isBuiltIn() {
		l.finishOwnGame()
	}
	format.Advice = l.problems.Advice()
}

// finishOwnGame does what only a player's own game needs. A built-in game is given its ID, title and example by the
// program, and its blank forms are tried by tests.
func (l *loader) finishOwnGame() {
	format := l.game.format
	format.Title = l.game.stated.Str("title")
	format.ID = idFor(format.Title)
	format.Source = l.game.stated
	format.Files = l.files
	format.Example = l.readExample()
	l.tryBlanks()
	if l.problems.Err() == nil && len(bytes.TrimSpace(format.Example)) == 0 {
		format.Example = l.game.sampleFleet()
		format.IsSample = true
	}
}

// idFor makes a game's ID from its title: "Sun & Sail 2" becomes sun-sail-2.
func idFor(title string) string {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	words := strings.FieldsFunc(spec.FoldName(title), isGap)
	if len(words) == 0 {
		return "game"
	}
	return strings.Join(words, "-")
}

// readExample returns the game's example fleet. It need not have one, but may not have one from outside its folder.
func (l *loader) readExample() []byte {
	data, err := l.readFile(exampleFile)
	if errors.Is(err, errOutside) {
		file := filepath.Join(l.source.folder, exampleFile)
		l.problems.Errorf(diag.Place{Pos: diag.Pos{File: file}}, "%v", err)
	}
	return data
}

// designFields describes what a design states in a fleet file: its type first, then the game's keys and its parts.
func (l *loader) designFields() []*spec.Field {
	fields := append([]*spec.Field{l.typeField()}, l.game.keys.fields(designLevel)...)
	if catalogue := optionsOf(l.section(partsKey)); catalogue != nil {
		parts := l.partListField(catalogue)
		parts.IsInherited = l.game.types.areInherited
		fields = append(fields, parts)
	}
	return fields
}

// designFieldsInGameFile describes what a type or a worked figure states. Unlike a design, it need never name a type.
func (l *loader) designFieldsInGameFile() []*spec.Field {
	fields := l.designFields()
	fields[0].Required = false
	return fields
}

func (l *loader) typeField() *spec.Field {
	types := optionsOf(l.typeEntries())
	if len(types) == 0 {
		return fleets.NameField(typeKey, "Type", "What kind of unit it is, in your own words.")
	}
	if !l.game.types.areInherited {
		field := fleets.NameField(typeKey, "Type", "What kind of unit it is: one of the game's types, or your own words.")
		field.Options = types
		return field
	}
	for i := range types {
		plural := types[i].Value + "s"
		types[i].Also = append(types[i].Also, plural)
	}
	return &spec.Field{
		Key: typeKey, Label: "Type", Doc: "The unit whose values it starts from.",
		Kind: spec.Choice, Required: true, Options: types,
	}
}

func (l *loader) partListField(catalogue []spec.Option) *spec.Field {
	which := &spec.Field{
		Key: partKey, Label: "Part", Doc: "Which part it is.",
		Kind: spec.Choice, Required: true, Options: catalogue,
	}
	count := &spec.Field{
		Key: countKey, Label: "Count", Doc: "How many of it.",
		Kind: spec.Whole, Min: 1, Max: maxCopies, Default: "1",
	}
	fields := slices.Concat([]*spec.Field{which}, l.game.keys.fields(partLevel), []*spec.Field{count})
	if !l.game.keys.has(partLevel, notesKey) {
		fields = append(fields, fleets.NameField(notesKey, "Note", "A few words that print with the part."))
	}
	entry := &spec.Field{Label: "Part", Doc: "A part, or several alike.", Kind: spec.Object, IsPart: true, Fields: fields}
	return &spec.Field{
		Key: partsKey, Label: "Parts", Doc: "What it is fitted with.",
		Kind: spec.List, Max: MaxParts, IsCatalogue: true, Item: entry,
	}
}

func keysOf(fields []*spec.Field) []string { return objectField("", "", fields...).Keys() }
