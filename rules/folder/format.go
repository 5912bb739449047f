package folder

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// The limits on a game.
const (
	// MaxEntries bounds the entries of one kind: keys, values, parts, tracks and so on.
	MaxEntries = 200
	// MaxParts bounds the entries in one design's list of parts.
	MaxParts = 200
	// MaxArcs bounds the arcs round a part or a counter.
	MaxArcs = 12
	// MaxCells bounds the figures of a profile, and the columns of a table.
	MaxCells = 16
	// MaxTurns bounds the turns of a log.
	MaxTurns = 100
)

// Format describes game.yaml. Its types and worked figures are written with designKeys, which are the keys that the
// game gives a design.
func Format(designKeys []*spec.Field) *spec.Field {
	aType := objectField("", "A type.", slices.Concat([]*spec.Field{iconField(), alsoField()}, designKeys)...)
	if aType.Find(fleets.DiagramKey) == nil {
		aType.Fields = append(aType.Fields, wordField(fleets.DiagramKey, "An SVG in the folder, in place of the track's."))
	}
	builtIn := objectField("", "A design of the game's own.", append(slices.Clone(aType.Fields), listedCostField())...)
	return objectField("", "A game.",
		required(wordField("title", "The game's name.")),
		includeField(),
		allKeysField(),
		dictField("types", "Types of design, with values to start from.", aType),
		dictField("built_in", "Types that are also designs, and whose values hold unless a design changes them.", builtIn),
		partsField(),
		objectField(eachPartKey, "What holds for every part.",
			valuesField(), errorsField(), adviceField()),
		valuesField(),
		costField("The terms that add up to a design's points."),
		errorsField(),
		adviceField(),
		objectField("unit", "An army list's rules for each unit.",
			costField("The terms that are added to its design's points."), errorsField(), adviceField()),
		objectField(groupKey, "An army list's rules for each group.",
			valuesField(), costField("What each group is charged."), errorsField(), adviceField(),
			formulaField("share_record", "The test for a design whose units in one group share a record.")),
		objectField("fleet", "An army list's rules for the whole fleet.",
			valuesField(), costField("What the fleet is charged once."), errorsField(), adviceField()),
		formulaField("out", "The test for a unit that its damage puts out."),
		formulaField("silhouette", "The name of a design's built-in icon."),
		craftField(),
		required(tracksField("tracks", "What a record shows.")),
		objectField("blank", "What blank forms show.",
			tracksField("ship", "For a ship."),
			tracksField("craft", "For craft."),
		),
		counterField(),
		markersField(),
		showField(),
		playField(),
		compareField(),
		listField("forms", "The forms in the folder, each as form-NAME.yaml. The first is the default.", wordField("", "")),
		dictField("labels", "Words for say(), which a template or a language can change.", wordField("", "")),
		tablesField(),
		listField("worked", "Figures worked by hand, for check.", objectField("", "A worked design.",
			required(objectField("design", "Its values.", designKeys...)),
			required(dictField("gives", "What cost and other values must come to.", textField("", ""))),
		)),
	)
}

func includeField() *spec.Field {
	return listField(includeKey, "More files in the folder, which have more of the same sections.", wordField("", ""))
}

func allKeysField() *spec.Field {
	return objectField("keys", "What a fleet file states.",
		keysField("fleet", "Of the whole fleet."),
		keysField("design", "Of a design."),
		keysField("unit", "Of one unit."),
		keysField("part", "Of a design's part."),
	)
}

func keysField(key, doc string) *spec.Field {
	return dictField(key, doc, objectField("", "A key.",
		wordField("label", "Its name in the designer and in spreadsheets."),
		textField("about", "What it means."),
		alsoField(),
		choiceField("kind", "What it holds.", "whole", "decimal", "text", "flag", arcsKind, listKind),
		startsAtField(),
		&spec.Field{Key: "length", Kind: spec.Whole, Min: 1, Max: spec.MaxSeries, Doc: "How many numbers a list has."},
		&spec.Field{Key: "least", Kind: spec.Whole, Max: fleets.MaxPoints, Doc: "The smallest number."},
		&spec.Field{Key: "most", Kind: spec.Whole, Max: fleets.MaxPoints, Doc: "The largest number."},
		listField("options", "The words to choose from, or the arcs clockwise from the bow.", wordField("", "")),
		listField("or", "A word that may stand in place of a number, then its other spellings.", wordField("", "")),
		wordField("suffix", "A sign that may be typed after the number."),
		formulaField("default", "What holds when it is left out."),
		flagField("prints", "A part's caption and name say it, unless it is at its default."),
		turnedField(),
		listField("for", "The types or parts that have it.", wordField("", "")),
	))
}

func partsField() *spec.Field {
	return dictField("parts", "The catalogue of parts.", objectField("", "A part.",
		wordField("label", "Its name in the designer."),
		alsoField(),
		iconField(),
		wordField(groupKey, "Its heading in the designer's catalogue."),
		wordField("from", "The book or the set that it is from, by which the catalogue can be narrowed."),
		textField("figure", "A figure in place of an icon."),
		textField("badge", "A small figure at the icon's corner."),
		mayBeEmpty(textField("caption", "The words under it.")),
		formulaField("boxes", "Boxes beside it, in place of crossing it off."),
		formulaField("stages", "A list of the states that hits bring it to, before one knocks it out."),
		textField("roster", "Its words among the roster's weapons."),
		valuesField(),
		errorsField(),
		adviceField(),
	))
}

func iconField() *spec.Field {
	return wordField("icon", "A built-in icon, or a picture in the folder.")
}

func alsoField() *spec.Field { return listField("also", "Other spellings.", wordField("", "")) }

func valuesField() *spec.Field {
	return dictField("values", "Values that are worked out, each under its name.", formulaField("", ""))
}

func costField(doc string) *spec.Field { return dictField(costKey, doc, formulaField("", "")) }

func listedCostField() *spec.Field {
	field := fleets.CostField()
	field.Doc = "Its points in the game's list. A refit adds the difference that it makes to the game's cost."
	return field
}

func turnedField() *spec.Field {
	return formulaField("turned", "How many degrees clockwise the arcs are turned, for one design.")
}

func startsAtField() *spec.Field {
	return &spec.Field{
		Key: "starts_at", Kind: spec.Whole, Max: 359, Unit: "°",
		Doc: "Where the first arc starts, in degrees clockwise from the bow. Without it, that arc is centred on the bow.",
	}
}

// cellsField describes some texts, each under its heading.
func cellsField(key, doc string) *spec.Field {
	field := dictField(key, doc, textField("", ""))
	field.Max = MaxCells
	return field
}

func errorsField() *spec.Field { return checksField("errors", "What stops a fleet from printing.") }

func adviceField() *spec.Field { return checksField("advice", "What is only pointed out.") }

func checksField(key, doc string) *spec.Field {
	return listField(key, doc, objectField("", "A check.",
		required(formulaField("when", "The test for it.")),
		required(textField("say", "The message.")),
		wordField("key", "The key whose line it points at."),
	))
}

func craftField() *spec.Field {
	return objectField("craft", "Who carries whom.",
		formulaField("is_craft", "The test for a design that can be aboard."),
		formulaField("takes", "The list of types that a design carries, or true for any."),
		formulaField("reloads", "The list of tracks that a turn aboard clears."),
		flagField("share_record", "A design's craft share a record, with a row each."),
	)
}

func tracksField(key, doc string) *spec.Field {
	return listField(key, doc, objectField("", "A track.",
		required(wordField("track", "Its name, as forms and damage use it.")),
		mayBeEmpty(wordField("label", "The word printed before it.")),
		wordField("hint", "Small words after its boxes."),
		formulaField("when", "The test for having it."),
		formulaField("boxes", "How many boxes, or a list of what is in each."),
		flagField("any_order", "Each box is crossed off by itself."),
		wordField("damage", "The damage key that it shares with another track."),
		formulaField("crossed", "Boxes that other damage crosses off."),
		textField("detail", "Words after the label."),
		formulaField("under", "A list of values under the boxes."),
		textField("under_label", "Their label."),
		formulaField("rows", "A list of how many boxes are in each row of a grid."),
		formulaField("stars", "A list of the boxes that have a star."),
		formulaField("row_notes", "A list of what follows each row."),
		textField("shows", "A value, in place of boxes."),
		cellsField("stats", "A profile of large figures, each under its label."),
		formulaField("parts", "A test for the parts whose icons it shows."),
		cellsField("columns", "A table's columns, each under its heading. Each part then has a row, and not an icon."),
		wordField("heading", "Small words over its icons. Such groups stand side by side."),
		formulaField("sort", "A number for each part, to put them in order. Those with one whole number are linked."),
		formulaField("tally", "How many small boxes follow a part. They are under the track's damage key."),
		listField("icons", "An icon for each of a list of boxes that go in any order.", iconField()),
		wordField(fleets.DiagramKey, "An SVG in the folder. Each shape that is named after a track holds its boxes."),
		listField("write_in", "The labels of a table's rows, to pencil in each turn.", textField("", "")),
		&spec.Field{Key: "turns", Kind: spec.Whole, Min: 1, Max: MaxTurns, Doc: "How many turns that table has."},
		listField("carried", "Those of the rows that Play carries forward from turn to turn.", textField("", "")),
		textField("box_prompt", "What Play says when boxes go."),
		textField("row_prompt", "What Play says when rows go."),
		formulaField("fails_on", "When rows go, the roll that loses a system."),
		formulaField("rolls", "The test for a part or an icon being one of those systems."),
		formulaField("roll_modifier", "What is added to its die."),
		objectField("next_turn", "What Play works out from a turn's row of the table.",
			valuesField(),
			dictField("gives", "The next turn's value for each row, under its label.", formulaField("", "")),
			adviceField()),
		formulaField("in_play", "The test for Play drawing it."),
		flagField("in_row", "On a shared record, each unit's row has this value."),
		formulaField("optional", "The test for a form being free to leave it out."),
		wordField("icon", "An emblem before the label."),
		scalarField(spec.Color, "color", "Sets it off."),
		&spec.Field{Key: "blank", Kind: spec.Whole, Max: fleets.MaxBoxes, Doc: "Its boxes or rows on a blank form."},
		choiceField("shape", "Its boxes' shape.", "square", "round", "cut"),
	))
}

func counterField() *spec.Field {
	return objectField("counter", "Each unit's counter.",
		textField("figures", "A line of values."),
		wordField("legend", "Explains them."),
		wordField("back", "What its other side is called."),
		textField("back_figures", "That side's values; with none, it has no back."),
		&spec.Field{Key: "arcs", Kind: spec.Whole, Min: 2, Max: MaxArcs, Doc: "How many arcs to mark."},
		startsAtField(),
		turnedField(),
		&spec.Field{Key: "courses", Kind: spec.Whole, Min: 4, Max: 24, Doc: "How many points a course gauge has."},
		flagField("always", "Counters print unless other kinds are asked for."),
		formulaField("spare", "How many of a type are on the general sheet."),
	)
}

func markersField() *spec.Field {
	return dictField("markers", "Kinds of marker.", objectField("", "A marker.",
		mayBeEmpty(wordField("label", "The words on it.")),
		iconField(),
		scalarField(spec.Color, "color", "Its colour."),
		required(formulaField("per_unit", "How many each unit needs.")),
		flagField("named", "Each has its unit's name and a number."),
		wordField(partKey, "Named markers take the numbers of the working copies of this part."),
		flagField("condition", "It goes on a record, as a lasting state."),
	))
}

func showField() *spec.Field {
	return objectField("show", "Figures to show, each under its label.",
		dictField("roster", "The roster's columns.", textField("", "")),
		listField("totals", "Those of the roster's columns that are added up.", wordField("", "")),
		dictField("data", "Further values for the roster's JSON, each under its key.", formulaField("", "")),
		dictField("designer", "Beside a design's cost.", textField("", "")),
		textField("part", "Beside each part in the designer."),
		dictField("play", "On a unit in Play.", textField("", "")),
	)
}

func playField() *spec.Field {
	return objectField("play", "How a battle goes.",
		choiceField("hits", "When a hit counts.", hitsAtOnce, "end of turn"),
		formulaField("not_lasting", "The list of tracks that are cleared when a battle ends."),
	)
}

func compareField() *spec.Field {
	return objectField("compare", "What compare shows.",
		listField("groups", "Its tables.", objectField("", "A table.",
			required(wordField("title", "Its heading.")),
			formulaField("ranges", "A list of ranges to repeat the measures at."),
			required(dictField("measures", "What each unit adds, under a label.", formulaField("", ""))),
		)),
		dictField("findings", "Measures to sum up in a sentence.", formulaField("", "")),
		scalarField(spec.Prose, "method", "How the figures are worked out."),
	)
}

func tablesField() *spec.Field {
	table := tableWordingField()
	table.Fields = append(table.Fields,
		formulaField("beside", "The test for the records that it goes beside."),
		formulaField("when", "The same, for a table that is left out of the quick reference too if no design passes."))
	return dictField("tables", "Reference tables.", table)
}

// tableWordingField describes the words of a reference table, which are all that a form knows of it.
func tableWordingField() *spec.Field {
	table := fleets.TableField()
	table.Fields = append(table.Fields, scalarField(spec.Prose, "note", "Small print under the table."))
	return table
}

func scalarField(kind spec.Kind, key, doc string) *spec.Field {
	return &spec.Field{Key: key, Kind: kind, Doc: doc, Max: fleets.MaxCellLength}
}

func textField(key, doc string) *spec.Field { return scalarField(spec.Text, key, doc) }

func flagField(key, doc string) *spec.Field { return scalarField(spec.Flag, key, doc) }

// wordField describes a text that is no longer than a name.
func wordField(key, doc string) *spec.Field { return fleets.NameField(key, "", doc) }

// formulaField describes a formula, which may be written as a YAML list.
func formulaField(key, doc string) *spec.Field {
	field := textField(key, doc)
	field.OrList = true
	return field
}

func choiceField(key, doc string, values ...string) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Choice, Doc: doc, Options: spec.Options(values...)}
}

func objectField(key, doc string, fields ...*spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Object, Doc: doc, Fields: fields}
}

// dictField describes entries whose names the game's author chooses.
func dictField(key, doc string, item *spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Dict, Doc: doc, Max: MaxEntries, Item: item}
}

func listField(key, doc string, item *spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.List, Doc: doc, Max: MaxEntries, Item: item}
}

func required(field *spec.Field) *spec.Field {
	field.Required = true
	return field
}

// mayBeEmpty marks words that have a default, which "" takes away.
func mayBeEmpty(field *spec.Field) *spec.Field {
	field.MayBeEmpty = true
	return field
}

// isSet reports whether a flag under a value is true.
func isSet(owner *spec.Value, flag string) bool { return owner.Num(flag) == 1 }
