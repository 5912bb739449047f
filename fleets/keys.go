package fleets

import (
	"slices"
	"strconv"

	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
)

// This file describes the keys that the files of every game have. Reading, errors, the schema, a spreadsheet's columns
// and the designer's forms all follow from it.

// Papers are the paper sizes, by the names that users type.
var Papers = []spec.Option{
	{Value: "letter", Also: []string{"us letter"}},
	{Value: "a4"},
	{Value: "a5"},
	{Value: "legal", Also: []string{"us legal"}},
}

// GameField describes the game key. The first game is the default.
func GameField(formats []*GameFormat) *spec.Field {
	field := &spec.Field{
		Key: "game", Label: "Game", Kind: spec.Choice,
		Doc: "The game this is for. The default is " + formats[0].ID + ".",
	}
	for _, format := range formats {
		field.Options = append(field.Options, spec.Option{Value: format.ID, Also: []string{format.Title}})
	}
	return field
}

func gamePathField() *spec.Field {
	return pathField("game", "Game", "The game's folder or zip, relative to this file.")
}

// FileField describes a whole fleet file for this game, which is one of all.
func (g *GameFormat) FileField(all []*GameFormat) *spec.Field {
	game := GameField(all)
	if g.Source != nil {
		game = gamePathField()
	}
	head := []*spec.Field{
		game,
		NameField("name", "Fleet name", "The fleet's name, at the head of every page. The default is the file's name."),
		NameField("navy", "Navy", "The navy or faction it belongs to."),
		NameField("player", "Player", "Who plays it."),
		colorField("The side's colour on pages, markers and counters."),
		pathField("emblem", "Emblem", "A PNG, JPEG or SVG for page heads and counters, relative to this file."),
		notesField("Notes on the whole fleet."),
	}
	tail := []*spec.Field{
		printField(),
		{
			Key: "include", Also: []string{"includes"}, Label: "Include", Kind: spec.List, Max: MaxIncludes,
			Item: &spec.Field{Kind: spec.Text, Max: MaxCellLength},
			Doc:  "Other fleet files, relative to this one, whose designs and tables it uses.",
		},
		{
			Key: "tables", Label: "Tables", Kind: spec.List, Max: MaxTables, Item: TableField(),
			Doc: "Your own reference tables. They print before the built-in ones.",
		},
		markersField(),
		historyField(),
		{
			Key: "designs", Label: "Designs", Kind: spec.Dict, Max: MaxDesigns, Item: g.DesignField(),
			Doc: "Each design, under its name.",
		},
		{
			Key: "ships", Also: []string{"units"}, Label: "Units", Kind: spec.List, Max: MaxUnits, Item: g.ShipField(),
			Doc: "The units, in printing order.",
		},
	}
	return &spec.Field{Kind: spec.Object, Doc: "A " + g.Title + " fleet.", Fields: slices.Concat(head, g.FleetKeys, tail)}
}

// DesignField describes one design.
func (g *GameFormat) DesignField() *spec.Field {
	tail := []*spec.Field{
		pathField("picture", "Picture", "A PNG, JPEG or SVG for its record and counter, relative to this file."),
		notesField("Printed on the record of every unit of this design."),
	}
	if g.HasDiagram {
		tail = slices.Insert(tail, 1, pathField(DiagramKey, "Diagram",
			"An SVG whose shapes are named after tracks, in place of the game's, relative to this file."))
	}
	return &spec.Field{Kind: spec.Object, Doc: "A design.", Fields: slices.Concat(g.DesignKeys, tail)}
}

// ShipField describes one entry of the ships list.
func (g *GameFormat) ShipField() *spec.Field {
	head := []*spec.Field{
		required(NameField("design", "Design", "The name of the unit's design.")),
		NameField("name", "Name", "The unit's name. With count, the name to number. The default is the design's name."),
		{
			Key: "names", Label: "Names", Kind: spec.List, Max: MaxUnits, Item: NameField("", "", ""),
			Doc: "One unit for each name.",
		},
		{Key: "count", Label: "Count", Kind: spec.Whole, Min: 1, Max: MaxUnits, Doc: "This many units, numbered."},
		NameField("aboard", "Aboard", "The name or code of what carries it when the game starts."),
		NameField("group", "Group", "A task force, or other group, that it is part of."),
	}
	tail := []*spec.Field{
		statusField(),
		{
			Key: "code", Label: "Code", Kind: spec.Text, Max: MaxCodeLength,
			Doc: "A code of your own. One of digits alone follows the fleet's letter.",
		},
		{
			Key: "conditions", Also: []string{"condition"}, Label: "Conditions", Kind: spec.List, Max: MaxTableColumns,
			Item: &spec.Field{Kind: spec.Text, Max: limits.NameLength, Options: g.Conditions},
			Doc:  "Lasting states that markers show: the game's, or your own markers' labels.",
		},
		g.damageField(),
		notesField("Printed on the unit's record."),
	}
	fields := slices.Concat(head, g.ShipKeys, tail)
	return &spec.Field{Kind: spec.Object, Doc: "One unit, or several alike.", Fields: fields}
}

func (g *GameFormat) damageField() *spec.Field {
	tracks := make([]spec.Field, len(g.DamageKeys))
	fields := make([]*spec.Field, len(tracks))
	for i, track := range g.DamageKeys {
		tracks[i] = *track
		tracks[i].IsLoss = true
		fields[i] = &tracks[i]
	}
	return &spec.Field{
		Key: "damage", Label: "Damage", Kind: spec.Object, Fields: fields,
		Doc: "What is already lost on each track: so many boxes from the left, or a list of single boxes or parts.",
	}
}

func statusField() *spec.Field {
	return &spec.Field{
		Key: "status", Label: "Status", Kind: spec.Choice, Default: string(Active),
		Options: []spec.Option{
			{Value: string(Active)},
			{Value: string(Reserve), Also: []string{"in reserve", "reserves"}},
			{Value: string(Lost), Also: []string{"destroyed"}},
		},
		Doc: "Only active units count and print.",
	}
}

// TableField describes a reference table.
func TableField() *spec.Field {
	cell := &spec.Field{Kind: spec.Prose, Max: MaxCellLength}
	row := &spec.Field{Kind: spec.List, Max: MaxTableColumns, Item: cell}
	return &spec.Field{Kind: spec.Object, Doc: "A reference table.", Fields: []*spec.Field{
		required(NameField("title", "Title", "The table's heading.")),
		{Key: "columns", Label: "Columns", Kind: spec.List, Max: MaxTableColumns, Item: cell, Doc: "The column headings."},
		{Key: "rows", Label: "Rows", Kind: spec.List, Max: MaxTableRows, Item: row, Doc: "The rows, each a list of cells."},
	}}
}

func printField() *spec.Field {
	language := pathField("lang", "Language",
		"The language of everything printed: en, de, fr, es, or a language file relative to this one.")
	fields := []*spec.Field{
		NameField("form", "Form", "One of the game's built-in forms."),
		{Key: "paper", Label: "Paper", Kind: spec.Choice, Options: Papers, Doc: "The paper size."},
		{Key: "tables", Label: "Tables", Kind: spec.Flag, Doc: "Whether record sheets carry the reference tables."},
		{Key: "mono", Label: "Black and white", Kind: spec.Flag, Doc: "Whether to print in black and white."},
		{
			Key: "counters", Label: "Ship counters", Kind: spec.Flag,
			Doc: "Whether the markers include a counter for every ship.",
		},
		{
			Key: "marker_size", Label: "Marker size (mm)", Kind: spec.Length, Unit: "mm",
			Min: SmallestMarker, Max: LargestMarker, Default: strconv.Itoa(UsualMarker),
			Doc: "The size of markers and counters, in millimetres unless a unit is given.",
		},
		{
			Key: "marker_shape", Label: "Shape", Kind: spec.Choice, Options: spec.Options("square", "round", "hex"),
			Default: "square", Doc: "The shape of markers and counters.",
		},
		{
			Key: "marker_bleed", Label: "Bleed (mm)", Kind: spec.Length, Unit: "mm", Max: MostBleed, Default: "0",
			Doc: "How far a marker's colour spreads past each cut, so that a slip leaves no white edge.",
		},
		{
			Key: "marker_sides", Label: "Sides", Kind: spec.Choice, Options: spec.Options("single", "fold"),
			Default: "single", Doc: "With fold, each marker has a back, to fold behind its front and glue.",
		},
		pathField("template", "Template", "A form of your own, relative to this file, in place of form."),
		pathField("font", "Font", "A TrueType (.ttf) font, relative to this file."),
		alsoSpelt(language, "language"),
	}
	return &spec.Field{
		Key: "print", Label: "Print", Kind: spec.Object, Fields: fields,
		Doc: "This fleet's printing defaults. Flags win.",
	}
}

func markersField() *spec.Field {
	marker := &spec.Field{Kind: spec.Object, Doc: "A marker.", Fields: []*spec.Field{
		required(NameField("label", "Label", "The words on the marker.")),
		{
			Key: "count", Label: "Count", Kind: spec.Whole, Min: 1, Max: MaxBoxes, Default: "1",
			Doc: "How many to print. The default is 1.",
		},
		colorField("The marker's colour."),
	}}
	return &spec.Field{
		Key: "markers", Label: "Markers", Kind: spec.List, Max: MaxTables, Item: marker,
		Doc: "Your own markers.",
	}
}

func historyField() *spec.Field {
	battle := &spec.Field{Kind: spec.Object, Label: "Battle", Doc: "A battle.", Fields: []*spec.Field{
		alsoSpelt(NameField("name", "Battle", "The battle's name."), "battle"),
		NameField("date", "Date", "When it was fought."),
		NameField("result", "Result", "How it went."),
		{
			Key: "losses", Label: "Losses", Kind: spec.List, Max: MaxUnits, Item: NameField("", "Loss", ""),
			Doc: "The units that were lost.",
		},
		NameField(HistoryID, "ID", "What Play knows the battle by, so that it can correct this line and no other."),
	}}
	return &spec.Field{
		Key: "history", Label: "History", Kind: spec.List, Max: MaxTableRows, Item: battle,
		Doc: "The battles that it has fought.",
	}
}

// BattleField describes a battle file.
func BattleField() *spec.Field {
	printing := printField()
	printing.Doc = "The battle's printing defaults, which win over its fleets'."
	isOnlyForFleets := func(field *spec.Field) bool { return field.Key == "template" || field.Key == "font" }
	printing.Fields = slices.DeleteFunc(printing.Fields, isOnlyForFleets)
	name := NameField("battle", "Battle name", "The battle's name. The default is the file's name.")
	return &spec.Field{Kind: spec.Object, Doc: "A battle.", Fields: []*spec.Field{
		alsoSpelt(name, "name", "title"),
		{Key: "briefing", Label: "Briefing", Kind: spec.Prose, Max: MaxNotesLength, Doc: "What every player is told."},
		printing,
		{Key: "sides", Label: "Sides", Kind: spec.List, Max: MaxBattleFleets, Item: sideField(), Doc: "The sides."},
	}}
}

func sideField() *spec.Field {
	budget := BudgetField()
	budget.Doc = "The points limit, over all its fleets."
	return &spec.Field{Kind: spec.Object, Label: "Side", Doc: "A side.", Fields: []*spec.Field{
		NameField("name", "Name", "The side's name. The default is its first fleet's."),
		colorField("The colour of all its fleets' pages and counters."),
		budget,
		{
			Key: "objective", Also: []string{"objectives"}, Label: "Objective", Kind: spec.Prose, Max: MaxNotesLength,
			Doc: "What it must do. Only it and the host are told.",
		},
		{
			Key: "fleets", Also: []string{"fleet"}, Label: "Fleets", Kind: spec.List, Max: MaxBattleFleets,
			Item: &spec.Field{Kind: spec.Text, Max: MaxCellLength},
			Doc:  "Its fleet files, relative to this one.",
		},
	}}
}
