package spreadsheet

import (
	"slices"
	"strings"
	"unicode"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// A player's sheet may use these headings for something else, so what does not suit them is named and left out.
const (
	codeHeading       = "Unit code"
	statusHeading     = "Status"
	conditionsHeading = "Conditions"
)

func campaignColumns(format *fleets.GameFormat) []*column {
	var columns []*column
	for _, named := range [][2]string{{codeHeading, "code"}, {statusHeading, "status"}, {conditionsHeading, "conditions"}} {
		field := &spec.Field{Key: named[1], Label: named[0], Kind: spec.Prose, Max: fleets.MaxNotesLength, Doc: format.ShipField().Find(named[1]).Doc}
		columns = append(columns, &column{heading: named[0], scope: ofUnit, field: field, spellings: []string{foldHeading(named[0])}})
	}
	return columns
}

// settleCampaign turns those cells of a unit into the fleet file's values. A condition that the game lacks
// becomes a marker of the fleet's own, in a roster.
func (im *importer) settleCampaign(root, unit *spec.Value) {
	row, status, conditions := unit.Pos.Line-1, unit.Str("status"), unit.Str("conditions")
	remove(unit, "status")
	remove(unit, "conditions")
	if known, ok := im.shipField.Find("status").Option(status); ok && known != string(fleets.Active) {
		unit.Add(textValue(unit, "status", known))
	} else if !ok && status != "" {
		im.noteRow(row, "ignored the Status in", "it is not active, reserve or lost")
	}
	list := textValue(unit, "conditions", "")
	for word := range strings.FieldsFuncSeq(conditions, func(r rune) bool { return r == ';' || r == '\n' || r == ',' && !im.isRoster }) {
		known, ok := list.Field.Item.Option(word)
		if !ok && im.isRoster {
			known = im.ownMarker(root, strings.TrimSpace(word))
		} else if !ok {
			im.noteRow(row, "ignored the condition "+diag.Quote(strings.TrimSpace(word))+" in", "no marker shows it")
			continue
		}
		list.Add(&spec.Value{Field: list.Field.Item, Text: known, Pos: unit.Pos})
	}
	if list.Items != nil {
		unit.Add(list)
	}
}

func (im *importer) ownMarker(root *spec.Value, label string) string {
	if root.Get("markers") == nil {
		root.Items = slices.Insert(root.Items, len(root.Items)-2, textValue(root, "markers", "")) // before the designs and the ships
	}
	markers := root.Get("markers")
	if !slices.ContainsFunc(markers.Items, func(marker *spec.Value) bool { return marker.Str("label") == label }) {
		marker := &spec.Value{Field: markers.Field.Item}
		marker.Add(textValue(marker, "label", label))
		markers.Add(marker)
	}
	return label
}

// takeCodes removes the units' codes, and returns those that are each for one unit.
func (im *importer) takeCodes(ships *spec.Value) map[*spec.Value]string {
	codes, taken := map[*spec.Value]string{}, map[string]bool{}
	for _, unit := range ships.Items {
		code, _, err := im.shipField.Find("code").Parse(strings.ToUpper(unit.Str("code")))
		if remove(unit, "code"); err != nil || taken[code] || code != "" && unit.Num("count") > 1 {
			im.noteRow(unit.Pos.Line-1, "ignored the "+codeHeading+" in", "it is too long, or not for one unit alone")
		} else if code != "" {
			codes[unit], taken[code] = code, true
		}
	}
	return codes
}

// keepCodes states the codes that the units would not have anyway, but for their fleet's letter.
func (im *importer) keepCodes(root *spec.Value, codes map[*spec.Value]string) {
	for stating := len(codes) > 0; stating; {
		stating = false
		fleet, _ := im.games.Reader(nil).Assemble(im.path, im.format, root)
		for _, ship := range fleet.Ships {
			code := codes[ship.Entry]
			if code != "" && ship.Entry.Get("code") == nil && strings.TrimLeftFunc(code, unicode.IsLetter) != ship.Tag {
				ship.Entry.Add(textValue(ship.Entry, "code", code))
				stating = true
			}
		}
	}
}
