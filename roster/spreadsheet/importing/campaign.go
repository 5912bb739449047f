package importing

import (
	"slices"
	"strings"
	"unicode"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/columns"
	"fleetsheet/roster/spreadsheet/internal/draft"
)

// A player's sheet may use the headings Status, Conditions and Unit code for something else. So their cells are
// first read as any text. This file turns them into the fleet file's values, and names what does not suit.

func (im *importer) settleStatus(unit *spec.Value) {
	typed := unit.Str("status")
	draft.Remove(unit, "status")
	status, isKnown := im.draft.ShipField.Find("status").Option(typed)
	switch {
	case isKnown && status != string(fleets.Active):
		unit.Add(newChild(unit, "status", status))
	case !isKnown && typed != "":
		im.noteRow(rowOf(unit), "ignored the Status in", "it is not active, reserve or lost")
	}
}

// settleConditions makes a condition that the game lacks into a marker of the fleet's own, if the sheet is a roster.
func (im *importer) settleConditions(unit *spec.Value) {
	typed := unit.Str("conditions")
	draft.Remove(unit, "conditions")
	// In a roster a comma is part of a marker's label.
	isSeparator := func(r rune) bool { return r == ';' || r == '\n' || r == ',' && !im.isRoster }
	list := newChild(unit, "conditions", "")
	for word := range strings.FieldsFuncSeq(typed, isSeparator) {
		condition, isKnown := list.Field.Item.Option(word)
		if !isKnown {
			condition = strings.TrimSpace(word)
			if !im.isRoster {
				im.noteRow(rowOf(unit), "ignored the condition "+diag.Quote(condition)+" in", "no marker shows it")
				continue
			}
			im.addOwnMarker(condition)
		}
		list.Add(&spec.Value{Field: list.Field.Item, Text: condition, Pos: unit.Pos})
	}
	if len(list.Items) > 0 {
		unit.Add(list)
	}
}

// addOwnMarker gives the fleet a marker with a label, unless it has one.
func (im *importer) addOwnMarker(label string) {
	root := im.draft.Root
	if root.Get("markers") == nil {
		beforeDesigns := slices.Index(root.Items, root.Get("designs"))
		root.Items = slices.Insert(root.Items, beforeDesigns, newChild(root, "markers", ""))
	}
	markers := root.Get("markers")
	if slices.ContainsFunc(markers.Items, func(marker *spec.Value) bool { return marker.Str("label") == label }) {
		return
	}
	marker := &spec.Value{Field: markers.Field.Item}
	marker.Add(newChild(marker, "label", label))
	markers.Add(marker)
}

// takeCodes removes the units' codes, and returns those that are each for one unit.
func (im *importer) takeCodes() map[*spec.Value]string {
	field := im.draft.ShipField.Find("code")
	codes := map[*spec.Value]string{}
	taken := map[string]bool{}
	for _, unit := range im.draft.Root.Get("ships").Items {
		code, _, err := field.Parse(strings.ToUpper(unit.Str("code")))
		draft.Remove(unit, "code")
		isForSeveral := code != "" && unit.Num("count") > 1
		if err != nil || taken[code] || isForSeveral {
			im.noteRow(rowOf(unit), "ignored the "+columns.CodeHeading+" in", "it is too long, or not for one unit alone")
			continue
		}
		if code != "" {
			codes[unit] = code
			taken[code] = true
		}
	}
	return codes
}

// keepCodes states the codes that the units would not have anyway, but for their fleet's letter. To state one code
// may change those that other units are given, so it goes round until there is none left to state.
func (im *importer) keepCodes(codes map[*spec.Value]string) {
	if len(codes) == 0 {
		return
	}
	for {
		fleet, _ := im.draft.Fleet()
		statedAny := false
		for _, ship := range fleet.Ships {
			code := codes[ship.Entry]
			if code != "" && ship.Entry.Get("code") == nil && withoutLetter(code) != ship.Tag {
				ship.Entry.Add(newChild(ship.Entry, "code", code))
				statedAny = true
			}
		}
		if !statedAny {
			return
		}
	}
}

// withoutLetter takes the fleet's letter off a unit's code.
func withoutLetter(code string) string { return strings.TrimLeftFunc(code, unicode.IsLetter) }
