package folder

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// The limits on a game.
const (
	MaxEntries = 200 // of one kind: keys, values, parts, tracks and so on
	MaxParts   = 200 // entries in one design's list
	MaxArcs    = 12
)

func field(kind spec.Kind, key, doc string) *spec.Field {
	return &spec.Field{Key: key, Kind: kind, Doc: doc, Max: fleets.MaxCellLength}
}

func word(key, doc string) *spec.Field { return fleets.NameField(key, "", doc) }

// sum describes a formula, which may be written as a YAML list.
func sum(key, doc string) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Text, Doc: doc, Max: fleets.MaxCellLength, OrList: true}
}

// wordOrNone describes words that have a default, which "" takes away.
func wordOrNone(key, doc string) *spec.Field { return mayBeEmpty(word(key, doc)) }

func mayBeEmpty(f *spec.Field) *spec.Field {
	f.MayBeEmpty = true
	return f
}

func text(key, doc string) *spec.Field { return field(spec.Text, key, doc) }

func object(key, doc string, fields ...*spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Object, Doc: doc, Fields: fields}
}

func named(key, doc string, item *spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Dict, Doc: doc, Max: MaxEntries, Item: item}
}

func listOf(key, doc string, item *spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.List, Doc: doc, Max: MaxEntries, Item: item}
}

func choice(key, doc string, values ...string) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Choice, Doc: doc, Options: spec.Options(values...)}
}

func needed(f *spec.Field) *spec.Field {
	f.Required = true
	return f
}

func keysField(key, doc string) *spec.Field {
	bound := func(key, doc string) *spec.Field {
		return &spec.Field{Key: key, Kind: spec.Whole, Max: fleets.MaxPoints, Doc: doc}
	}
	return named(key, doc, object("", "A key.",
		word("label", "Its name in the designer and in spreadsheets."),
		field(spec.Text, "about", "What it means."),
		listOf("also", "Other spellings.", word("", "")),
		choice("kind", "What it holds.", "whole", "decimal", "text", "flag", "arcs"),
		bound("least", "The smallest number."), bound("most", "The largest number."),
		listOf("options", "The words to choose from, or the arcs clockwise from the bow.", word("", "")),
		listOf("or", "A word that may stand in place of a number, then its other spellings.", word("", "")),
		word("suffix", "A sign that may be typed after the number."),
		sum("default", "What holds when it is left out."),
		listOf("for", "The types or parts that have it.", word("", "")),
	))
}

func checksField(key, doc string) *spec.Field {
	return listOf(key, doc, object("", "A check.",
		needed(sum("when", "The test for it.")), needed(text("say", "The message.")), word("key", "The key whose line it points at.")))
}

func tracksField(key, doc string) *spec.Field {
	return listOf(key, doc, object("", "A track.",
		needed(word("track", "Its name, as forms and damage use it.")),
		wordOrNone("label", "The word printed before it."), word("hint", "Small words after its boxes."),
		sum("when", "The test for having it."),
		sum("boxes", "How many boxes, or a list of what is in each."),
		word("damage", "The damage key that it shares with another track."),
		sum("crossed", "Boxes that other damage crosses off."),
		text("detail", "Words after the label."),
		sum("under", "A list of values under the boxes."), text("under_label", "Their label."),
		sum("rows", "A list of how many boxes are in each row of a grid."),
		sum("stars", "A list of the boxes that have a star."), sum("row_notes", "A list of what follows each row."),
		text("shows", "A value, in place of boxes."),
		sum("parts", "A test for the parts whose icons it shows."),
		listOf("write_in", "The labels of a table's rows, to pencil in each turn.", text("", "")),
		field(spec.Flag, "in_row", "On a shared record, each unit's row has this value."),
		sum("optional", "The test for a form being free to leave it out."),
		word("icon", "An emblem before the label."), field(spec.Color, "color", "Sets it off."), choice("shape", "Its boxes' shape.", "square", "round", "cut"),
	))
}

func tableField() *spec.Field {
	table := fleets.TableField()
	table.Fields = append(table.Fields, field(spec.Prose, "note", "Small print under the table."), sum("beside", "The test for the records that it goes beside."))
	return table
}

// Format describes game.yaml. design is the keys that the game gives a design.
func Format(design []*spec.Field) *spec.Field {
	icon := word("icon", "A built-in icon, or a picture in the folder.")
	aType := object("", "A type.", slices.Concat([]*spec.Field{icon, listOf("also", "Other spellings.", word("", ""))}, design)...)
	errors, advice := checksField("errors", "What stops a fleet from printing."), checksField("advice", "What is only pointed out.")
	values := named("values", "Values that are worked out, each under its name.", sum("", ""))
	return object("", "A game.",
		needed(word("title", "The game's name.")),
		object("keys", "What a fleet file states.",
			keysField("fleet", "Of the whole fleet."), keysField("design", "Of a design."), keysField("unit", "Of one unit."), keysField("part", "Of a design's part.")),
		named("types", "Types of design, with values to start from.", aType),
		named("built_in", "Types that are also designs, and whose values hold unless a design changes them.", aType),
		named("parts", "The catalogue of parts.", object("", "A part.",
			word("label", "Its name in the designer."), listOf("also", "Other spellings.", word("", "")), icon,
			text("figure", "A figure in place of an icon."), mayBeEmpty(text("caption", "The words under it.")),
			sum("boxes", "Boxes beside it, in place of crossing it off."), text("roster", "Its words among the roster's weapons."), values, errors, advice)),
		values,
		named("cost", "The terms that add up to a design's points.", sum("", "")),
		errors, advice,
		sum("out", "The test for a unit that its damage puts out."),
		sum("silhouette", "The name of a design's built-in icon."),
		object("craft", "Who carries whom.",
			sum("is_craft", "The test for a design that can be aboard."), sum("takes", "The list of types that a design carries, or true for any."),
			sum("reloads", "The list of tracks that a turn aboard clears."), field(spec.Flag, "share_record", "A design's craft share a record, with a row each.")),
		needed(tracksField("tracks", "What a record shows.")),
		object("blank", "What blank forms show.", tracksField("ship", "For a ship."), tracksField("craft", "For craft.")),
		object("counter", "Each unit's counter.",
			text("figures", "A line of values."), word("legend", "Explains them."),
			word("back", "What its other side is called."), text("back_figures", "That side's values; with none, it has no back."),
			&spec.Field{Key: "arcs", Kind: spec.Whole, Min: 2, Max: MaxArcs, Doc: "How many arcs to mark."},
			field(spec.Flag, "always", "Counters print unless other kinds are asked for."), sum("spare", "How many of a type are on the general sheet.")),
		named("markers", "Kinds of marker.", object("", "A marker.",
			wordOrNone("label", "The words on it."), icon, field(spec.Color, "color", "Its colour."),
			needed(sum("per_unit", "How many each unit needs.")),
			field(spec.Flag, "named", "Each has its unit's name and a number."), field(spec.Flag, "condition", "It goes on a record, as a lasting state."))),
		object("show", "Figures to show, each under its label.",
			named("roster", "The roster's columns.", text("", "")), named("designer", "Beside a design's cost.", text("", "")),
			text("part", "Beside each part in the designer."), named("play", "On a unit in Play.", text("", ""))),
		object("compare", "What compare shows.",
			listOf("groups", "Its tables.", object("", "A table.", needed(word("title", "Its heading.")), sum("ranges", "A list of ranges to repeat the measures at."),
				needed(named("measures", "What each unit adds, under a label.", sum("", ""))))),
			named("findings", "Measures to sum up in a sentence.", sum("", "")), field(spec.Prose, "method", "How the figures are worked out.")),
		listOf("forms", "The forms in the folder, each as form-NAME.yaml. The first is the default.", word("", "")),
		named("labels", "Words for say(), which a template or a language can change.", word("", "")),
		named("tables", "Reference tables.", tableField()),
		listOf("worked", "Figures worked by hand, for check.", object("", "A worked design.",
			needed(object("design", "Its values.", design...)), needed(named("gives", "What cost and other values must come to.", text("", ""))))),
	)
}
