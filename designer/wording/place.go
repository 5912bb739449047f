package wording

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// place is where a problem is, as the forms show that.
type place struct {
	// owner names its design, its units or its side, or is empty.
	owner string
	// units holds the names of those units.
	units []string
	// labels lead from the owner to the field, as in "Beam 1", "Range".
	labels []string
	// keys are those that lead there in the file.
	keys []string
}

// isNamedIn reports whether a message names one of the place's units, and so needs no owner before it.
func (p place) isNamedIn(message string) bool {
	return slices.ContainsFunc(p.units, func(name string) bool { return strings.Contains(message, name+" ") })
}

// follow walks a path down a file's format and its values. The fleet is nil in a battle file, and the values may be.
func follow(fleet *fleets.Fleet, field *spec.Field, value *spec.Value, path []string) (at place) {
	var design *fleets.Design
	for _, key := range path {
		parent := field
		value = value.Get(key)
		field = parent.Item
		if parent.Kind == spec.Object {
			field = parent.Find(key)
		}
		if field == nil {
			break
		}
		switch {
		case parent.Kind == spec.Dict:
			at = place{owner: key}
		case parent.Key == "ships" && parent.Kind == spec.List:
			at, design = placeOfUnits(fleet, value, key)
		case parent.Key == "sides" && parent.Kind == spec.List:
			at = place{owner: cmp.Or(value.Str("name"), numbered("Side", key))}
		case parent.Kind == spec.List && field.IsScalar():
			// An item that is one value shows under its list's label.
		case parent.Kind == spec.List:
			at.labels[len(at.labels)-1] = itemLabel(parent, value, key)
		case field.Key == "print" && field.Kind == spec.Object:
			// Its fields stand beside the pages, under no heading.
			at.keys = append(at.keys, key)
		case field.Key == "damage" && field.Kind == spec.Object:
			at.keys = append(at.keys, key)
			at.labels = append(at.labels, "Boxes already lost")
		case parent.Key == "damage":
			at.keys = append(at.keys, key)
			at.labels = append(at.labels, cmp.Or(field.Label, fleet.Format.TrackLabel(design, key)))
		default:
			at.keys = append(at.keys, key)
			at.labels = append(at.labels, field.Title())
		}
	}
	return at
}

// placeOfUnits names the units of an entry, and returns their design if they have one.
func placeOfUnits(fleet *fleets.Fleet, entry *spec.Value, index string) (at place, design *fleets.Design) {
	for _, ship := range fleet.Ships {
		if ship.Entry == entry && ship.Name != "" {
			at.units = append(at.units, ship.Name)
			design = ship.Design
		}
	}
	at.owner = cmp.Or(diag.Some(at.units), entry.Str("name"), numbered("Unit", index))
	return at, design
}

// itemLabel names a list's item as its form does: a part by its kind, a table by its title, and any other by number.
func itemLabel(list *spec.Field, item *spec.Value, index string) string {
	if list.IsCatalogue {
		return list.PartLabel(item)
	}
	name := cmp.Or(list.Item.Label, strings.TrimSuffix(list.Title(), "s"))
	return cmp.Or(item.Str("title"), numbered(name, index))
}

func numbered(name, index string) string {
	// A list's keys are its indexes.
	number, _ := strconv.Atoi(index)
	return name + " " + strconv.Itoa(number+1)
}
