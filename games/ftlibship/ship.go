package ftlibship

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

var (
	// shipKeys are the keys of a ship that are read, besides systemLists.
	shipKeys = []string{"class", "mass", "hull", "armour", "civilian", "notes", "orientation"}
	// systemLists are the keys of a ship that each list some of its systems.
	systemLists = []string{"systems", "weapons", "ordnance", "extras", "fighters"}
	// ignoredKeys change no figure: they are IDs, layout, or what the other tool worked out.
	ignoredKeys = []string{
		"name", "id", "uid", "uuid", "$schema", "cpv", "points", "layout", "silhouette", "hashseed",
		"x", "y", "glyph", "position",
	}
	// wordsForNone are the values at which an option changes nothing.
	wordsForNone = []string{"", "0", "false", "none", "standard", "[]", "{}"}
)

// shipReader holds what has been found so far in one ship.
type shipReader struct {
	// magazineIDs has the ID of each of the ship's magazines, by which its launchers name them.
	magazineIDs []string
	// magazinesRead counts the magazines that have become parts.
	magazinesRead int
	faults        []string
}

// readDesign returns a ship as a design of a fleet file, with all that stands in the way of that.
func readDesign(ship object) (design spec.Pairs, faults []string) {
	r := &shipReader{}
	hull, _ := ship["hull"].(object)
	if rows := textOf(hull["rows"]); rows != "" && rows != "4" {
		r.refusef("its hull has %s rows", rows)
	}
	if orientation := textOf(ship["orientation"]); orientation != "" && orientation != "alpha" {
		r.refusef("it has the orientation %s", diag.Quote(orientation))
	}
	r.refuseUnreadKeys("its hull", hull, []string{"points", "rows"})
	r.refuseUnreadKeys("it", ship, slices.Concat(shipKeys, systemLists))

	design = with(design, "type", textOf(ship["class"]))
	design = with(design, "mass", textOf(ship["mass"]))
	design = with(design, "hull", textOf(hull["points"]))
	design = with(design, "armour", r.armour(ship["armour"]))
	if textOf(ship["civilian"]) == "true" {
		design = with(design, "civilian", "true")
	}
	design = append(design, spec.Pair{Key: "parts", Value: r.parts(ship)})
	design = with(design, "notes", textOf(ship["notes"]))
	return design, r.faults
}

// with adds a key to some values, unless its text is empty.
func with(values spec.Pairs, key, text string) spec.Pairs {
	if text == "" {
		return values
	}
	return append(values, spec.Pair{Key: key, Value: text})
}

// refusef reports something that the ship has and the game lacks.
func (r *shipReader) refusef(format string, args ...any) {
	const advice = ", which the Full Thrust rules here lack; take it off in the other tool"
	r.faults = append(r.faults, fmt.Sprintf(format, args...)+advice)
}

// refuseUnreadKeys refuses any key of an object that has not been read, unless it is at a value that means none.
func (r *shipReader) refuseUnreadKeys(what string, source object, read []string) {
	for _, key := range slices.Sorted(maps.Keys(source)) {
		if slices.Contains(read, key) || slices.Contains(ignoredKeys, key) {
			continue
		}
		if value := textOf(source[key]); !slices.Contains(wordsForNone, value) {
			r.refusef("%s has %s: %s", what, key, diag.Quote(value))
		}
	}
}

// armour returns how many boxes of armour a ship has. The file gives a number, or a list of layers. Each layer is
// a number or a pair, of plain boxes and regenerative ones. So [[4, 0]] is four plain boxes.
func (r *shipReader) armour(value any) string {
	layers, isList := value.([]any)
	if !isList {
		return textOf(value)
	}
	boxes := ""
	for layer, counts := range layers {
		for kind, count := range listOf(counts) {
			if textOf(count) == "0" {
				continue
			}
			switch {
			case layer > 0:
				r.refusef("it has layered armour")
			case kind > 0:
				r.refusef("it has regenerative armour")
			default:
				boxes = textOf(count)
			}
		}
	}
	return boxes
}

// systems gathers a ship's systems from all of its lists, each as an object with a name.
func (r *shipReader) systems(ship object) []object {
	var systems []object
	for _, key := range systemLists {
		items, isList := ship[key].([]any)
		if !isList && ship[key] != nil {
			r.faults = append(r.faults, key+" must be a list")
		}
		for _, item := range items {
			system, isObject := item.(object)
			switch {
			case !isObject:
				system = object{"name": item}
			case key == "fighters" && system["name"] == nil:
				system["name"] = "fighters"
			}
			systems = append(systems, system)
		}
	}
	return systems
}

// parts returns a ship's systems as a design's parts. It lists alike ones once, with their count.
func (r *shipReader) parts(ship object) []spec.Pairs {
	// This is far more than a design may have. It only bounds the work on a ship that the rules will refuse.
	const mostParts = 1000
	systems := r.systems(ship)
	for _, system := range systems {
		if system["name"] == "magazine" {
			r.magazineIDs = append(r.magazineIDs, textOf(system["id"]))
		}
	}
	var parts []spec.Pairs
	var counts []int
	for _, system := range systems {
		if system["name"] == "magazine" {
			r.magazinesRead++
		}
		part, count := r.part(system)
		// These have boxes to cross off, so each needs a damage key of its own.
		staysApart := system["name"] == "fighters" || system["name"] == "magazine"
		alike := slices.IndexFunc(parts, func(other spec.Pairs) bool { return reflect.DeepEqual(other, part) })
		if alike >= 0 && !staysApart {
			counts[alike] += count
			continue
		}
		parts = append(parts, part)
		counts = append(counts, count)
		if len(parts) > mostParts {
			break
		}
	}
	for i, count := range counts {
		if count > 1 {
			parts[i] = append(parts[i], spec.Pair{Key: "count", Value: count})
		}
	}
	return parts
}
