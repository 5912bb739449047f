package fleets

import (
	"cmp"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
)

// Battle is a battle file with its fleets read.
type Battle struct {
	File, Name, Briefing string
	Values               *spec.Value
	Sides                []*Side
}

// Side is fleets that fight together.
type Side struct {
	Battle          *Battle
	Index           int
	Name, Objective string
	Budget          int // 0 for none
	Values          *spec.Value
	Fleets          []*Fleet
}

// BattleField describes a battle file.
func BattleField() *spec.Field {
	printing := printField()
	printing.Doc = "The battle's printing defaults, which win over its fleets'."
	printing.Fields = slices.DeleteFunc(printing.Fields, func(f *spec.Field) bool { return f.Key == "template" || f.Key == "font" })
	name := NameField("battle", "Battle name", "The battle's name. The default is the file's name.")
	name.Also = []string{"name", "title"}
	side := &spec.Field{Kind: spec.Object, Label: "Side", Doc: "A side.", Fields: []*spec.Field{
		NameField("name", "Name", "The side's name. The default is its first fleet's."),
		colorField("The colour of all its fleets' pages and counters."),
		{Key: "budget", Label: "Budget", Kind: spec.Whole, Unit: "points", Max: MaxPoints, Doc: "The points limit, over all its fleets."},
		{Key: "objective", Also: []string{"objectives"}, Label: "Objective", Kind: spec.Prose, Max: MaxNotesLength, Doc: "What it must do. Only it and the host are told."},
		{Key: "fleets", Also: []string{"fleet"}, Label: "Fleets", Kind: spec.List, Max: MaxBattleFleets, Item: &spec.Field{Kind: spec.Text, Max: MaxCellLength},
			Doc: "Its fleet files, relative to this one."},
	}}
	return &spec.Field{Kind: spec.Object, Doc: "A battle.", Fields: []*spec.Field{
		name,
		{Key: "briefing", Label: "Briefing", Kind: spec.Prose, Max: MaxNotesLength, Doc: "What every player is told."},
		printing,
		{Key: "sides", Label: "Sides", Kind: spec.List, Max: MaxBattleFleets, Item: side, Doc: "The sides."},
	}}
}

func isBattle(document *yamlfile.Document) bool {
	return document != nil && (document.Has("sides") || document.Has("battle") && !document.Has("ships") && !document.Has("designs"))
}

// IsBattle tells a battle file from a fleet file.
func IsBattle(path string, data []byte) bool {
	document, _ := yamlfile.Parse(path, data)
	return isBattle(document)
}

// battleReading gathers a battle's fleets.
type battleReading struct {
	Reader
	members       []Member
	all           []*Fleet
	units, values int
	problems      diag.List
}

// readBattle reads a battle and as many of its fleets as can be made out. The problems are the battle file's own.
func (r Reader) readBattle(path string, document *yamlfile.Document) (*Contents, diag.List) {
	values, problems := document.Read(BattleField(), nil)
	if values.Bad {
		return nil, problems
	}
	battle := &Battle{File: path, Name: cmp.Or(values.Str("battle"), Stem(path)), Briefing: values.Str("briefing"), Values: values}
	b := battleReading{Reader: r, problems: problems}
	for i, stated := range values.Get("sides").All() {
		side := &Side{Battle: battle, Index: i, Values: stated, Objective: stated.Str("objective"), Budget: stated.Num("budget")}
		b.readFleets(side)
		if side.Name = stated.Str("name"); len(side.Fleets) > 0 {
			side.Name = cmp.Or(side.Name, side.Fleets[0].Name)
		}
		side.Name = cmp.Or(side.Name, "Side "+strconv.Itoa(i+1))
		b.checkSide(side)
		battle.Sides = append(battle.Sides, side)
	}
	for i, letter := range Letters(b.all) {
		b.all[i].Letter = letter
	}
	return &Contents{Battle: battle, Members: b.members}, append(b.problems, CheckCodes(b.all)...)
}

func (b *battleReading) checkSide(side *Side) {
	if len(side.Values.Get("fleets").All()) == 0 {
		b.problems.Advisef(side.Values.At("fleets"), "%s has no fleets yet", side.Name)
	}
	for _, other := range side.Battle.Sides {
		if side.Values.Str("name") != "" && spec.FoldName(other.Name) == spec.FoldName(side.Name) {
			b.problems.Errorf(side.Values.At("name"), "two sides are called %s; rename one", diag.Quote(side.Name))
		} else if color := side.Values.Str("color"); color != "" && color == other.Values.Str("color") {
			b.problems.Advisef(side.Values.At("color"), "%s has the same colour as %s; change one", side.Name, other.Name)
		}
	}
}

// hasTooManyValues leaves one fleet to its own limits.
func (b *battleReading) hasTooManyValues() bool { return b.values > limits.Values && len(b.all) > 1 }

func (b *battleReading) readFleets(side *Side) {
	listed := map[string]bool{}
	for _, named := range side.Values.Get("fleets").All() {
		refuse := func(format string, args ...any) { b.problems.Errorf(named.Place(), "fleets: "+format, args...) }
		if !named.OK() || len(b.all) > MaxBattleFleets || b.units > MaxUnits || b.hasTooManyValues() {
			continue // already refused
		} else if b.Files == nil {
			refuse("this battle was given no other files")
			continue
		}
		path := Beside(side.Battle.File, named.Text)
		data, identity, err := b.Files.Read(path)
		if err != nil {
			refuse("%v", err)
			continue
		} else if listed[identity] {
			refuse("%s is on this side twice; remove one", named.Text)
			continue
		}
		listed[identity] = true
		fleet, problems := b.Read(path, data)
		if fleet == nil {
			b.problems = append(b.problems, problems...)
			continue
		}
		fleet.Identity = identity
		b.all, b.units = append(b.all, fleet), b.units+len(fleet.Ships)
		count := func(*spec.Value) { b.values += 2 } // a key and its value
		for _, design := range fleet.Designs {
			design.Values.Walk(count)
		}
		switch first := b.all[0]; {
		case len(b.all) > MaxBattleFleets:
			refuse("the battle is over the limit of %d fleets", MaxBattleFleets)
		case b.units > MaxUnits:
			refuse("with this fleet the battle is over the limit of %s units", diag.Thousands(MaxUnits))
		case b.hasTooManyValues():
			refuse("with this fleet the battle's designs are over the limit of %s keys and values", diag.Thousands(limits.Values))
		case !fleet.Format.IsSameGame(first.Format):
			refuse("%s; a battle is of one game", fleet.Format.Mismatch(fleet.Name, first.Format, first.Name))
		default:
			fleet.Side = side
			side.Fleets = append(side.Fleets, fleet)
			b.members = append(b.members, Member{Fleet: fleet, Source: data, Problems: problems})
		}
	}
}
