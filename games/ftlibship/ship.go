package ftlibship

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

var (
	systemLists = []string{inSystems, inWeapons, inOrdnance, inFighters, inSquadrons}
	// idleKeys hold nothing of a player's: they are IDs, or what the other tool worked out.
	idleKeys = []string{"name", "id", "uid", "uuid", "$schema", "hashseed", "cpv", "points", "massUsed"}
	// drawingKeys place a system in the other tool's drawing.
	drawingKeys = []string{"x", "y", "glyph", "position", "size"}
)

// shipReader holds what has been found so far in one ship.
type shipReader struct {
	isBeta bool
	// The faults keep the ship out of the fleet. The changes say where it is not quite as its file has it.
	faults, changes []string
	// leftBehind names what the fleet file has no place for.
	leftBehind []string
}

// readDesign returns a ship as a design of a fleet file.
func (r *shipReader) readDesign(ship object) spec.Pairs {
	if ship["mass"] == nil {
		r.faults = append(r.faults, "this is not a ship of ftLibShip's: each ship needs a mass")
		return nil
	}
	hull, _ := ship["hull"].(object)
	design := stating(nil, "type", textOf(ship["class"]))
	design = stating(design, "mass", textOf(ship["mass"]))
	design = r.withOptions(design, "its hull", hull, hullOptions)
	design = r.withArmour(design, ship["armour"])
	design = r.withOptions(design, "it", ship, shipOptions)
	r.isBeta = design.Get("orientation") == "beta"
	design = append(design, spec.Pair{Key: "parts", Value: r.readParts(ship)})

	for _, key := range unreadKeys(hull, theirKeys(hullOptions)) {
		r.refusef("its hull has %s: %s", key, diag.Quote(textOf(hull[key])))
	}
	read := []string{"class", "mass", "hull", "armour", "notes", "silhouette"}
	r.leftBehind = append(r.leftBehind, unreadKeys(ship, slices.Concat(read, systemLists, theirKeys(shipOptions)))...)
	return stating(design, "notes", textOf(ship["notes"]))
}

// stating adds a key to some values, unless its text is empty.
func stating(values spec.Pairs, key, text string) spec.Pairs {
	if text == "" {
		return values
	}
	return append(values, spec.Pair{Key: key, Value: text})
}

// withOptions adds to some values each option that an object has at other than its usual value.
func (r *shipReader) withOptions(values spec.Pairs, what string, source object, options []option) spec.Pairs {
	for _, o := range options {
		theirs := textOf(source[o.theirs])
		ours, isKnown := o.ourWord(theirs)
		switch {
		case theirs == "":
		case !isKnown:
			r.refusef("%s has %s: %s", what, o.theirs, diag.Quote(theirs))
		case ours != o.usual:
			values = stating(values, o.ours, ours)
		}
	}
	return values
}

// refusef reports something that the ship has and the game lacks.
func (r *shipReader) refusef(format string, args ...any) {
	const advice = ", which the Full Thrust rules here lack; take it off in the other tool"
	r.faults = append(r.faults, fmt.Sprintf(format, args...)+advice)
}

func theirKeys(options []option) (keys []string) {
	for _, o := range options {
		keys = append(keys, o.theirs)
	}
	return keys
}

// unreadKeys lists those keys of an object that say something, and are not among some.
func unreadKeys(source object, read []string) []string {
	isOfNoNote := func(key string) bool {
		return slices.Contains(read, key) || slices.Contains(idleKeys, key) ||
			slices.Contains(wordsForNone, textOf(source[key]))
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(source)), isOfNoNote)
}

// withArmour adds a ship's armour to its design. The file gives a number, or a list of layers from the innermost. Each
// layer is a number or a pair, of plain boxes and regenerating ones. So [[4, 0]] is four plain boxes.
func (r *shipReader) withArmour(design spec.Pairs, armour any) spec.Pairs {
	var plain, regenerating []string
	for _, layer := range listOf(armour) {
		pair := append(slices.Clone(listOf(layer)), nil, nil)
		plain = append(plain, r.boxesOf(pair[0]))
		regenerating = append(regenerating, r.boxesOf(pair[1]))
	}
	if len(plain) == 0 {
		return design
	}
	design = stating(design, "armour", series(plain[:1]))
	design = stating(design, "layers", series(plain[1:]))
	return stating(design, "regenerating", series(regenerating))
}

func (r *shipReader) boxesOf(count any) string {
	boxes := cmp.Or(textOf(count), "0")
	if strings.Trim(boxes, "0123456789") != "" {
		r.faults = append(r.faults, "its armour has "+diag.Quote(boxes)+" boxes; give a whole number")
	}
	return boxes
}

// series writes numbers as 4-0-2, without any noughts at the end.
func series(numbers []string) string {
	for len(numbers) > 0 && numbers[len(numbers)-1] == "0" {
		numbers = numbers[:len(numbers)-1]
	}
	return strings.Join(numbers, "-")
}
