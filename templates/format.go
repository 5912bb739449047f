package templates

import (
	"fleetsheet/fleets"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/spec"
	"fleetsheet/rules/catalog"
)

const (
	boxFloor  = "a check box must be 3mm or more to take a pencil"
	textFloor = "text must be 6pt or more to be read"
	mostWords = 600
)

func length(key, unit string, least, most int, why, doc string) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Length, Unit: unit, Min: least, Max: most, TooLittle: why, Doc: doc}
}

func whole(key string, least, most int, doc string) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Whole, Min: least, Max: most, Doc: doc}
}

func choice(key, doc string, values ...string) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Choice, Options: spec.Options(values...), Doc: doc}
}

func object(key, doc string, fields ...*spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Object, Fields: fields, Doc: doc}
}

func several(kind spec.Kind, key string, most int, doc string, item *spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: kind, Max: most, Item: item, Doc: doc}
}

func required(field *spec.Field) *spec.Field {
	field.Required = true
	return field
}

// Format describes a template file for one of some games.
func Format(games catalog.Games) *spec.Field {
	word := fleets.NameField("", "", "")
	reference := fleets.TableField()
	reference.Fields = append(reference.Fields, &spec.Field{Key: "note", Kind: spec.Prose, Max: fleets.MaxCellLength, Doc: "Small print under the table."})
	return object("", "A form.",
		fleets.GameField(games.Formats()),
		fleets.NameField("name", "", "The form's name, in page heads."),
		object("page", "How the paper is divided.",
			choice("orientation", "Which way up the paper is.", "portrait", "landscape"),
			whole("columns", 1, 8, "Slots across."),
			whole("rows", 1, 20, "Slots down."),
			&spec.Field{Key: "flow", Kind: spec.Flag, Doc: "Each record takes the height that it needs, in place of slots."},
			whole("small_ship", 0, 200, "In a flow, units of a design with at most so many boxes share a head."),
			length("gap", "mm", 1, 20, "", "Space between slots."),
			object("card", "A fixed slot size, with cut marks.",
				required(length("width", "mm", 40, 400, "", "The card's width.")),
				required(length("height", "mm", 30, 400, "", "The card's height."))),
		),
		object("style", "The look of a record.",
			length("box", "mm", 3, 12, boxFloor, "The size of check boxes."),
			length("smallest_box", "mm", 3, 12, boxFloor, "How far boxes may shrink to keep a record in its slot."),
			length("label_size", "pt", 6, 16, textFloor, "The size of labels."),
			length("name_size", "pt", 6, 28, textFloor, "The size of the unit's name."),
			choice("head", "How the name is set off.", "tint", "rule", "tab"),
			length("corner", "mm", 0, 4, "", "The radius of the frame's corners."),
		),
		required(several(spec.List, "record", 20, "The bands of a record, from the top.",
			several(spec.List, "", 4, "", object("", "A column of a band.",
				several(spec.List, "tracks", 200, "The tracks, from the top.", word),
				whole("width", 1, 100, "Its share of the band's width."),
				length("steering", "mm", 6, 40, "", "The size of a steering space at its foot."),
				length("picture", "mm", 6, 60, "", "The size of the unit's silhouette or picture at its foot."),
			)))),
		several(spec.Dict, "tracks", mostWords, "The look of each track.", object("", "",
			choice("icon", "An emblem before the label.", icons.Names()...),
			&spec.Field{Key: "color", Also: []string{"colour"}, Kind: spec.Color, Doc: "Sets the track off, in colour and in weight."},
			choice("shape", "The shape of its boxes.", "square", "round", "cut"),
			&spec.Field{Key: "write_in", Kind: spec.Flag, Doc: "A field to pencil the value in, in place of boxes."},
			whole("blank", 0, 100, "Boxes on a blank form."),
		)),
		object("tables", "Where reference tables go.",
			whole("rows", 0, 19, "Rows of slots that they take on each page; with 0 they follow the records."),
			whole("columns", 1, 6, "Columns of tables."),
			length("size", "pt", 6, 12, textFloor, "The largest size of their text."),
			several(spec.List, "show", fleets.MaxTables, "The tables to print, in order.", word),
		),
		several(spec.Dict, "labels", mostWords, "Every word on the form.", word),
		several(spec.Dict, "reference", fleets.MaxTables, "The wording of each reference table.", reference),
	)
}
