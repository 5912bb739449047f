package templates

import (
	"fleetsheet/fleets"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/spec"
	"fleetsheet/rules/catalog"
)

// mostNames is the limit on a template's labels, and on its styles of track.
const mostNames = 600

// MostColumns is the limit for one band.
const MostColumns = 12

// Format describes a template file for one of some games.
func Format(games catalog.Games) *spec.Field {
	return object("", "A form.",
		fleets.GameField(games.Formats()),
		fleets.NameField("name", "", "The form's name, in page heads."),
		pageField(),
		styleField(),
		recordField(),
		tracksField(),
		tablesField(),
		dict("labels", mostNames, "Every word on the form.", word()),
		referenceField(),
	)
}

func pageField() *spec.Field {
	return object("page", "How the paper is divided.",
		choice("orientation", "Which way up the paper is.", "portrait", "landscape"),
		whole("columns", 1, 8, "Slots across."),
		whole("rows", 1, 20, "Slots down."),
		flag("flow", "Each record takes the height that it needs, in place of slots."),
		whole("small_ship", 0, 200, "In a flow, units of a design with at most so many boxes share a head."),
		length("gap", 1, 20, "Space between slots."),
		object("card", "A fixed slot size, with cut marks.",
			required(length("width", 40, 400, "The card's width.")),
			required(length("height", 30, 400, "The card's height.")),
		),
	)
}

func styleField() *spec.Field {
	return object("style", "The look of a record.",
		boxSize("box", "The size of check boxes."),
		boxSize("smallest_box", "How far boxes may shrink to keep a record in its slot."),
		textSize("label_size", 16, "The size of labels."),
		textSize("name_size", 28, "The size of the unit's name."),
		choice("head", "How the name is set off.", "tint", "rule", "tab"),
		length("corner", 0, 4, "The radius of the frame's corners."),
	)
}

func recordField() *spec.Field {
	column := object("", "A column of a band.",
		list("tracks", 200, "The tracks, from the top.", word()),
		fleets.NameField("title", "", "The title of a frame round it."),
		whole("width", 1, 100, "Its share of the band's width."),
		length("steering", 6, 40, "The size of a steering space at its foot."),
		length("picture", 6, 60, "The size of the unit's silhouette or picture at its foot."),
		&spec.Field{Key: "tuck", Kind: spec.Flag, Doc: "As a band's last, it goes under the others if that is lower."},
	)
	band := list("", MostColumns, "", column)
	return required(list("record", 20, "The bands of a record, from the top.", band))
}

func tracksField() *spec.Field {
	color := &spec.Field{
		Key:  "color",
		Also: []string{"colour"},
		Kind: spec.Color,
		Doc:  "Sets the track off, in colour and in weight.",
	}
	track := object("", "",
		choice("icon", "An emblem before the label.", icons.Names()...),
		color,
		choice("shape", "The shape of its boxes.", "square", "round", "cut"),
		flag("write_in", "A field to pencil the value in, in place of boxes."),
		flag("tens", "Tens and units to ring, in place of boxes, while the track is not in play."),
		whole("blank", 0, 100, "Boxes on a blank form."),
	)
	return dict("tracks", mostNames, "The look of each track.", track)
}

func tablesField() *spec.Field {
	return object("tables", "Where reference tables go.",
		whole("rows", 0, 19, "Rows of slots that they take on each page; with 0 they follow the records."),
		whole("columns", 1, 6, "Columns of tables."),
		textSize("size", 12, "The largest size of their text."),
		list("show", fleets.MaxTables, "The tables to print, in order.", word()),
	)
}

func referenceField() *spec.Field {
	note := &spec.Field{Key: "note", Kind: spec.Prose, Max: fleets.MaxCellLength, Doc: "Small print under the table."}
	table := fleets.TableField()
	table.Fields = append(table.Fields, note)
	return dict("reference", fleets.MaxTables, "The wording of each reference table.", table)
}

// length makes a field whose bounds are in millimetres.
func length(key string, least, most int, doc string) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Length, Unit: "mm", Min: least, Max: most, Doc: doc}
}

func boxSize(key, doc string) *spec.Field {
	field := length(key, 3, 12, doc)
	field.TooLittle = "a check box must be 3mm or more to take a pencil"
	return field
}

// textSize makes a field whose bounds are in points.
func textSize(key string, most int, doc string) *spec.Field {
	const tooLittle = "text must be 6pt or more to be read"
	return &spec.Field{Key: key, Kind: spec.Length, Unit: "pt", Min: 6, Max: most, TooLittle: tooLittle, Doc: doc}
}

func whole(key string, least, most int, doc string) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Whole, Min: least, Max: most, Doc: doc}
}

func flag(key, doc string) *spec.Field { return &spec.Field{Key: key, Kind: spec.Flag, Doc: doc} }

func word() *spec.Field { return fleets.NameField("", "", "") }

func choice(key, doc string, values ...string) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Choice, Options: spec.Options(values...), Doc: doc}
}

func object(key, doc string, fields ...*spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Object, Fields: fields, Doc: doc}
}

func list(key string, most int, doc string, item *spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.List, Max: most, Item: item, Doc: doc}
}

func dict(key string, most int, doc string, item *spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Dict, Max: most, Item: item, Doc: doc}
}

func required(field *spec.Field) *spec.Field {
	field.Required = true
	return field
}
