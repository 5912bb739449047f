package yamlfile_test

import (
	"slices"

	"fleetsheet/internal/spec"
)

func scalars(kind spec.Kind, keys ...string) (fields []*spec.Field) {
	for _, key := range keys {
		fields = append(fields, &spec.Field{Key: key, Kind: kind, Max: 999})
	}
	return fields
}

func object(key string, fields ...[]*spec.Field) *spec.Field {
	return &spec.Field{Key: key, Kind: spec.Object, Fields: slices.Concat(fields...)}
}

func several(kind spec.Kind, key string, item *spec.Field) []*spec.Field {
	return []*spec.Field{{Key: key, Kind: kind, Max: 999, Item: item}}
}

// fleetFormat has every shape that a format can have.
var fleetFormat = object("",
	scalars(spec.Text, "name", "navy", "player"), scalars(spec.Prose, "notes"),
	[]*spec.Field{object("print", scalars(spec.Text, "form"), scalars(spec.Flag, "mono"))},
	several(spec.List, "include", scalars(spec.Text, "")[0]),
	several(spec.Dict, "designs", object("",
		scalars(spec.Text, "type"), scalars(spec.Whole, "crew", "propulsion", "targeting", "shields", "movement"),
		several(spec.List, "beams", object("", scalars(spec.Whole, "bearing", "range", "to_hit", "dice"))), scalars(spec.Prose, "notes"))),
	several(spec.List, "ships", object("",
		scalars(spec.Text, "design", "name"), several(spec.List, "names", scalars(spec.Text, "")[0]), scalars(spec.Text, "group"),
		[]*spec.Field{object("damage", scalars(spec.Whole, "crew", "shields"))}, scalars(spec.Prose, "notes"))),
)
