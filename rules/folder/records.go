package folder

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// noBreakSpace keeps two words on one line.
const noBreakSpace = "\u00a0"

// Record implements rules.UnitRules.
func (u *unit) Record() rules.Record {
	record := rules.Record{Needs: u.design.tables, Lines: slices.Clip(u.state.notes)}
	if options := u.state.options; options != nil {
		record.Lines = append(record.Lines, rules.Line{Label: rules.Say("notes"), Words: words.Join(", ", options...)})
	}
	if u.listed.Cargo != nil {
		record.Lines = append(record.Lines, rules.Line{Label: rules.Say("carries"), Text: describeCargo(u.listed.Cargo)})
	}
	return record
}

// Body implements rules.UnitRules.
func (u *unit) Body() *rules.Body {
	body := u.design.emptyBody()
	body.Tracks = u.state.tracks
	if u.design.scope.evaluation.isPriced {
		body.Points = rules.Say("points", diag.Thousands(u.listed.Cost()))
	}
	body.Design = u.design.nameBesideBadge(u.listed)
	return body
}

// nameBesideBadge is the design's name, or is empty if the badge or the name on a unit's record says the same.
func (d *design) nameBesideBadge(listed *rules.Unit) string {
	isTheUnitsOwn := d.summary.Count == 1 && d.summary.Name == listed.Name
	if isTheUnitsOwn || d.summary.Name == d.summary.Type || listed.Ship.Design.Origin == fleets.BuiltIn {
		return ""
	}
	return d.summary.Name
}

// emptyBody returns a body with only the design's badge and silhouette.
func (d *design) emptyBody() *rules.Body {
	return &rules.Body{Badge: d.summary.TypeWords(), Icon: d.icon, Picture: d.scope.game.pictures.get(d.icon)}
}

// describeCargo counts craft by their designs, as in "12 × mecha, 8 × fighter".
func describeCargo(cargo []*rules.Unit) string {
	var designs tally[string]
	for _, carried := range cargo {
		designs.add(carried.Design.Name, carried.Design.Name, 1)
	}
	var counts []string
	for _, alike := range designs.entries {
		counts = append(counts, strconv.Itoa(alike.count)+noBreakSpace+"×"+noBreakSpace+alike.first)
	}
	return strings.Join(counts, ", ")
}

// textTrack returns a track that shows a text in place of boxes.
func textTrack(id, text string) rules.Track {
	return rules.Track{ID: id, Value: []rules.Phrase{rules.Literal(text)}}
}
