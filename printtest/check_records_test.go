package printtest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/rules"
)

// unitAudit holds one unit's print to its record.
type unitAudit struct {
	*audit
	who     string
	printed *printedUnit
	// owedBoxes counts, by damage key, the boxes of the tracks that have been checked so far.
	owedBoxes map[string]int
}

func (a *audit) checkRecords() {
	printed := a.pack.readUnits(a.forces)
	for fleet, force := range a.forces {
		units := make([]*unitAudit, len(force.Units))
		for i, unit := range force.Units {
			found := printed[unitID{fleet: fleet, unit: i}]
			if found != nil && !unit.Fights() {
				a.faultf("%s takes no part, but has a record", unit.Title())
			}
			units[i] = &unitAudit{
				audit:     a,
				who:       unit.Title(),
				printed:   cmp.Or(found, &printedUnit{}),
				owedBoxes: map[string]int{},
			}
		}
		for _, record := range force.Illustrated() {
			units[record.Unit].checkRecord(record, units)
		}
		for i, unit := range force.Units {
			if unit.Fights() {
				units[i].checkUnit(unit)
			}
		}
	}
}

// wantOwn looks for texts in the unit's own part of its record.
func (u *unitAudit) wantOwn(what string, texts ...string) {
	u.wantIn(u.printed.own, u.who, what, texts...)
}

// wantAround looks for texts anywhere in the frames that the unit stands in.
func (u *unitAudit) wantAround(what string, texts ...string) {
	u.wantIn(u.printed.around, u.who, what, texts...)
}

// said puts phrases into the form's words.
func (a *audit) said(phrases ...rules.Phrase) []string {
	var texts []string
	for _, phrase := range phrases {
		texts = append(texts, a.form.Say(phrase))
	}
	return texts
}

// checkUnit looks for what the fleet's file says of a unit, and for boxes that no track has. It comes after all the
// records have been checked, since a unit's tracks may be on another's record.
func (u *unitAudit) checkUnit(unit rules.Unit) {
	u.wantOwn("its code and name", unit.Code, unit.Name)
	conditions := u.language.Text(unit.ConditionWords())
	u.wantAround("its conditions and notes", conditions, unit.Notes, unit.Design.Notes, unit.Aboard.Name)
	for key, boxes := range u.printed.boxes {
		if len(boxes) != u.owedBoxes[key] {
			u.faultf("%s has %d boxes of %q, and its record %d", u.who, len(boxes), key, u.owedBoxes[key])
		}
	}
}

// checkRecord takes the audits of all the fleet's units, for the craft that are rows of this record.
func (u *unitAudit) checkRecord(record rules.Record, fleet []*unitAudit) {
	body := record.Body
	u.wantAround("its head", record.Name, body.Design, u.language.Word(body.Badge), u.form.Say(body.Points))
	if body.Picture != nil && !u.printed.hasPicture {
		u.faultf("%s lacks its picture", u.who)
	}
	for _, line := range record.Lines {
		u.wantAround("its lines", u.form.Say(line.Label), line.Text, u.language.Text(line.Words))
	}
	for _, track := range body.Tracks {
		if (track.Optional || track.Diagram != nil) && !u.formHasPlaceFor(track.ID) {
			continue
		}
		if track.Craft != nil {
			u.checkCraft(track.Craft, record.Unit, fleet)
			continue
		}
		if track.Diagram != nil && !u.printed.hasPicture {
			u.faultf("%s lacks its diagram", u.who)
		}
		if len(track.Boxes)+len(track.Value)+len(track.Symbols)+len(track.Log) > 0 {
			u.checkHeading(track)
		}
		u.checkTrack(track)
	}
}

func (a *audit) formHasPlaceFor(track string) bool {
	for _, band := range a.form.Bands {
		for _, column := range band.Columns {
			if slices.Contains(column.Tracks, track) {
				return true
			}
		}
	}
	return false
}

// checkCraft checks the craft table on the record of the unit at an index.
func (u *unitAudit) checkCraft(craft *rules.Craft, recordUnit int, fleet []*unitAudit) {
	for _, column := range craft.Columns {
		u.checkHeading(column)
	}
	for _, row := range craft.Rows {
		// A craft that is not a unit by itself has the index -1, and belongs to the record's unit.
		owner := fleet[max(row.Unit, recordUnit)]
		for _, cell := range row.Cells {
			owner.checkTrack(cell)
		}
	}
}

// checkHeading looks for the words of a track that several units may share.
func (u *unitAudit) checkHeading(track rules.Track) {
	if track.Label.Word == "" && track.Places == nil && track.Symbols == nil && track.Headings == nil {
		u.wantAround("its labels", u.form.Labels[track.ID])
	}
	phrases := slices.Concat([]rules.Phrase{track.Label, track.Detail}, track.More, track.Log, track.Headings)
	// A hint may have a line for each of its parts.
	for _, hint := range u.said(track.Hint) {
		u.wantAround("the hint of "+track.ID, strings.Split(hint, ", ")...)
	}
	u.wantAround("the heading of "+track.ID, u.said(phrases...)...)
	if track.FiringArc != nil {
		u.wantAround("the figures of "+track.ID, u.said(track.FiringArc.Facts...)...)
	}
	if track.SecondRow != nil {
		u.wantAround("the second row of "+track.ID, u.form.Say(track.SecondRow.Label))
	}
	for _, place := range track.Places {
		u.wantAround("its places", u.form.Say(place.Label))
	}
}

// checkTrack looks for what a track has after its heading.
func (u *unitAudit) checkTrack(track rules.Track) {
	values := u.said(track.Value...)
	if track.Headings != nil {
		// A profile's empty cell stands for a line to write on.
		values = slices.DeleteFunc(values, func(value string) bool { return value == rules.WriteIn })
	}
	u.wantOwn("the value of "+track.ID, values...)
	if track.Grid != nil {
		u.wantOwn("the notes of "+track.ID, u.said(track.Grid.Notes...)...)
	}
	for _, part := range track.Symbols {
		u.wantAround("its parts", u.said(part.Symbol.Caption...)...)
		u.wantAround("its parts", part.Symbol.Figure, part.Symbol.Note)
		u.wantAround("its parts' columns", u.said(part.Symbol.Cells...)...)
		u.checkTrack(part)
		if part.Symbol.HasBoxes && !part.Symbol.IsTally {
			u.checkTile(part)
		}
	}

	isWrittenIn := u.form.Tracks[track.ID].WriteIn && u.printed.boxes[track.Damage] == nil
	if isWrittenIn && len(track.Boxes) > 0 {
		value := "0"
		if track.Lost < len(track.Boxes) {
			value = track.Boxes[track.Lost]
		}
		u.wantOwn("the written value of "+track.ID, value)
		return
	}
	if u.form.Tracks[track.ID].Tens && track.Unused && track.Lost == 0 && u.printed.boxes[track.Damage] == nil {
		u.wantOwn("the tens and units of "+track.ID, strconv.Itoa(len(track.Boxes)/10*10), "00", "+", "9")
		return
	}
	for i := range track.Boxes {
		u.lookedFor++
		problem := "is missing"
		if box, ok := u.findBox(track, i); ok {
			problem = u.problemWith(box, track, i)
		}
		if problem != "" {
			u.faultf("%s: box %d of %s %s", u.who, track.FirstBox+i+1, track.ID, problem)
		}
		u.owedBoxes[track.Damage]++
	}
}

// checkTile looks for the damage to an icon that has boxes beside it.
func (u *unitAudit) checkTile(part rules.Track) {
	u.lookedFor++
	isRight := func(tile printedBox) bool {
		return tile.index == part.FirstBox && tile.isCrossed == part.IsKnockedOut && tile.strokes == part.Stage
	}
	if len(part.Boxes) > 0 && !slices.ContainsFunc(u.printed.tiles[part.Damage], isRight) {
		u.faultf("%s: an icon of %s does not show its damage", u.who, part.Damage)
	}
}

// findBox returns what was printed for the box at an index of a track.
func (u *unitAudit) findBox(track rules.Track, index int) (printedBox, bool) {
	boxes := u.printed.boxes[track.Damage]
	// Boxes that take no damage are not numbered, but come in order.
	if next := u.owedBoxes[""]; track.Damage == "" && next < len(boxes) {
		return boxes[next], true
	}
	for _, box := range boxes {
		if box.index == track.FirstBox+index {
			return box, true
		}
	}
	return printedBox{}, false
}

// problemWith says what is wrong with the box at an index of a track, or returns "".
func (a *audit) problemWith(box printedBox, track rules.Track, index int) string {
	if box.isCrossed != track.IsCrossed(index) {
		return fmt.Sprintf("is crossed off: %t", box.isCrossed)
	}
	// A symbol with no boxes beside it is its own box.
	if symbol := track.Symbol; symbol != nil && !symbol.HasBoxes {
		if box.strokes != track.Stage {
			return fmt.Sprintf("has %d strokes, and not %d", box.strokes, track.Stage)
		}
		if symbol.Icon != "" && symbol.Figure == "" && !box.hasArt {
			return "has no icon"
		}
		return ""
	}
	if track.Grid != nil {
		hasStar := box.hasArt || box.label != ""
		if wantStar := track.Grid.Stars[index] > 0; hasStar != wantStar {
			return fmt.Sprintf("has a star: %t", hasStar)
		}
		return ""
	}

	inLanguage := func(label string) string { return a.language.Figure(a.language.Word(label)) }
	if want := inLanguage(track.Boxes[index]); box.label != want {
		return fmt.Sprintf("says %q, and not %q", box.label, want)
	}
	if track.SecondRow != nil {
		if want := inLanguage(track.SecondRow.Values[index]); box.under != want {
			return fmt.Sprintf("has %q under it, and not %q", box.under, want)
		}
	}
	return ""
}
