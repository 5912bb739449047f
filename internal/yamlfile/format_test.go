package yamlfile_test

import "fleetsheet/internal/spec"

func scalar(kind spec.Kind, key string) *spec.Field {
	return &spec.Field{Key: key, Kind: kind, Max: 999}
}

func textField(key string) *spec.Field  { return scalar(spec.Text, key) }
func wholeField(key string) *spec.Field { return scalar(spec.Whole, key) }

func object(key string, fields ...*spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Object, Fields: fields}
}

func collection(kind spec.Kind, key string, item *spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: kind, Max: 999, Item: item}
}

// fleetFormat has every shape that a format can have.
var fleetFormat = object("",
	textField("name"),
	textField("navy"),
	textField("player"),
	scalar(spec.Prose, "notes"),
	object("print", textField("form"), scalar(spec.Flag, "mono")),
	collection(spec.List, "include", textField("")),
	collection(spec.Dict, "designs", designFormat),
	collection(spec.List, "ships", shipFormat),
)

var designFormat = object("",
	textField("type"),
	wholeField("crew"),
	wholeField("propulsion"),
	wholeField("targeting"),
	wholeField("shields"),
	wholeField("movement"),
	collection(spec.List, "beams", beamFormat),
	scalar(spec.Prose, "notes"),
)

var beamFormat = object("", wholeField("bearing"), wholeField("range"), wholeField("to_hit"), wholeField("dice"))

var shipFormat = object("",
	textField("design"),
	textField("name"),
	collection(spec.List, "names", textField("")),
	textField("group"),
	object("damage", wholeField("crew"), wholeField("shields")),
	scalar(spec.Prose, "notes"),
)
