package printtest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// unitID is a fleet's index and a unit's.
type unitID struct{ fleet, unit int }

// printedUnit is all that the records show of one unit.
type printedUnit struct {
	boxes   map[string][]printedBox // by damage key
	own     passage                 // its words outside the boxes
	around  passage                 // and the words of the frames that it stands in, such as shared headings
	picture bool

	ownLines []string
	frames   []*frame
}

type printedBox struct {
	draw.Rect
	index        int // on its track
	label, under string
	isCrossed    bool
	hasArt       bool // an icon, a picture or a star
}

func (a *audit) readUnits() map[unitID]*printedUnit {
	units := map[unitID]*printedUnit{}
	fleet := 0
	for _, f := range a.frames {
		fleet = a.fleetOf(f, fleet)
		unitOf := func(mark testkit.Mark) *printedUnit {
			id := unitID{fleet, mark.Tag.Owner - 1}
			if units[id] == nil {
				units[id] = &printedUnit{boxes: map[string][]printedBox{}}
			}
			if u := units[id]; !slices.Contains(u.frames, f) {
				u.frames = append(u.frames, *f.whole...)
			}
			return units[id]
		}
		boxes := slices.DeleteFunc(slices.Clone(f.marks), func(mark testkit.Mark) bool { return mark.Role() != draw.CheckBox })
		contents := contentsOf(f)
		for _, box := range boxes {
			u := unitOf(box)
			u.boxes[box.Tag.Track] = append(u.boxes[box.Tag.Track], contents.read(box))
		}
		for _, mark := range f.marks {
			isInBox := func(box testkit.Mark) bool { return holdsPoint(box.Rect, mark.Center()) }
			if u := unitOf(mark); textOf(mark) != "" && !slices.ContainsFunc(boxes, isInBox) {
				u.ownLines = append(u.ownLines, textOf(mark))
			}
		}
	}
	for _, u := range units {
		var lines []string
		for _, f := range u.frames {
			lines = append(lines, textsOf(f.marks)...)
			u.picture = u.picture || slices.ContainsFunc(f.marks, func(mark testkit.Mark) bool { _, ok := mark.Shape.(draw.Picture); return ok })
		}
		u.own, u.around = newPassage(u.ownLines), newPassage(lines)
	}
	return units
}

// fleetOf knows a frame by a code on its own unit's part. One with none goes on from the frame before.
func (a *audit) fleetOf(f *frame, before int) int {
	for _, mark := range f.marks {
		first, _, _ := strings.Cut(spaced(textOf(mark)), " ")
		for fleet, force := range a.forces {
			if unit := mark.Tag.Owner - 1; unit >= 0 && unit < len(force.Units) && force.Units[unit].Code == first {
				return fleet
			}
		}
	}
	return before
}

// contents is what a frame has that can stand in a box or under one.
type contents struct {
	texts        []testkit.Mark
	art, crosses []draw.Point
}

func contentsOf(f *frame) (c contents) {
	for _, mark := range f.marks {
		switch shape := mark.Shape.(type) {
		case draw.Text:
			c.texts = append(c.texts, mark)
		case draw.Picture:
			c.art = append(c.art, mark.Center())
		case draw.Path:
			if middles := crossesIn(shape); middles != nil {
				c.crosses = append(c.crosses, middles...)
			} else if max(mark.W, mark.H) < 15 {
				c.art = append(c.art, mark.Center())
			}
		}
	}
	return c
}

// crossesIn returns the middles of a path's strokes, if it is nothing but black diagonals.
func crossesIn(path draw.Path) (middles []draw.Point) {
	for _, line := range path.Polylines(1) {
		if path.Stroke != draw.Black || len(line) != 2 || line[0].X == line[1].X || line[0].Y == line[1].Y {
			return nil
		}
		middles = append(middles, line[0].Add(line[1]).Scale(0.5))
	}
	return middles
}

func (c contents) read(mark testkit.Mark) printedBox {
	box := printedBox{Rect: mark.Rect, index: mark.Tag.FirstBox}
	isInside := func(p draw.Point) bool { return holdsPoint(box.Rect, p) }
	below := draw.XYWH(box.X, box.Bottom(), box.W, box.H)
	for _, text := range c.texts {
		if isInside(text.Center()) {
			box.label += textOf(text)
		} else if holdsPoint(below, text.Center()) {
			box.under += textOf(text)
		}
	}
	box.isCrossed, box.hasArt = slices.ContainsFunc(c.crosses, isInside), slices.ContainsFunc(c.art, isInside)
	return box
}

// recordAudit holds one unit's print to its record.
type recordAudit struct {
	*audit
	*printedUnit
	who     string
	claimed map[string]int // how many boxes of each damage key the record has
}

func (a *audit) checkRecords() {
	units := a.readUnits()
	for fleet, force := range a.forces {
		audits := map[int]*recordAudit{}
		auditOf := func(unit int) *recordAudit {
			if audits[unit] == nil {
				printed := cmp.Or(units[unitID{fleet, unit}], &printedUnit{})
				audits[unit] = &recordAudit{a, printed, force.Units[unit].Title(), map[string]int{}}
			}
			return audits[unit]
		}
		for _, record := range force.Illustrated() {
			auditOf(record.Unit).checkRecord(record, auditOf)
		}
		for i, unit := range force.Units {
			if !unit.Fights() {
				if units[unitID{fleet, i}] != nil {
					a.faultf("%s takes no part, but has a record", unit.Title())
				}
				continue
			}
			r := auditOf(i)
			r.owes(r.own, "its code and name", unit.Code, unit.Name)
			r.owes(r.around, "its conditions and notes", a.language.Text(unit.ConditionWords()), unit.Notes, unit.Design.Notes, unit.Aboard.Name)
			for key, boxes := range r.boxes {
				if len(boxes) != r.claimed[key] {
					a.faultf("%s has %d boxes of %q, and its record %d", r.who, len(boxes), key, r.claimed[key])
				}
			}
		}
	}
}

func (r *recordAudit) owes(in passage, what string, texts ...string) {
	for _, text := range texts {
		r.owed++
		if !in.has(text) {
			r.faultf("%s lacks %.80q, of %s", r.who, text, what)
		}
	}
}

func (r *recordAudit) said(phrases ...rules.Phrase) (texts []string) {
	for _, phrase := range phrases {
		texts = append(texts, r.form.Say(phrase))
	}
	return texts
}

func (r *recordAudit) checkRecord(record rules.Record, auditOf func(unit int) *recordAudit) {
	body := record.Body
	r.owes(r.around, "its head", record.Name, body.Design, r.language.Word(body.Badge), r.form.Say(body.Points))
	if body.Picture != nil && !r.picture {
		r.faultf("%s lacks its picture", r.who)
	}
	for _, line := range record.Lines {
		r.owes(r.around, "its lines", r.form.Say(line.Label), line.Text, r.language.Text(line.Words))
	}
	for _, track := range body.Tracks {
		if track.Optional && !r.isPlaced(track.ID) {
			continue
		}
		if track.Craft == nil {
			if isFilled := len(track.Boxes)+len(track.Value)+len(track.Symbols)+len(track.Log) > 0; isFilled {
				r.checkHeading(track)
			}
			r.checkTrack(track)
			continue
		}
		for _, column := range track.Craft.Columns {
			r.checkHeading(column)
		}
		for _, row := range track.Craft.Rows {
			for _, cell := range row.Cells {
				auditOf(max(row.Unit, record.Unit)).checkTrack(cell)
			}
		}
	}
}

func (r *recordAudit) isPlaced(track string) bool {
	return slices.ContainsFunc(r.form.Bands, func(band templates.Band) bool {
		return slices.ContainsFunc(band.Columns, func(column templates.Column) bool { return slices.Contains(column.Tracks, track) })
	})
}

func (r *recordAudit) checkHeading(track rules.Track) {
	if track.Label.Word == "" && track.Places == nil && track.Symbols == nil {
		r.owes(r.around, "its labels", r.form.Labels[track.ID])
	}
	r.owes(r.around, "the heading of "+track.ID, r.said(slices.Concat([]rules.Phrase{track.Label, track.Detail, track.Hint}, track.More, track.Log)...)...)
	if track.FiringArc != nil {
		r.owes(r.around, "the figures of "+track.ID, r.said(track.FiringArc.Facts...)...)
	}
	if track.SecondRow != nil {
		r.owes(r.around, "the second row of "+track.ID, r.form.Say(track.SecondRow.Label))
	}
	for _, place := range track.Places {
		r.owes(r.around, "its places", r.form.Say(place.Label))
	}
}

func (r *recordAudit) checkTrack(track rules.Track) {
	r.owes(r.own, "the value of "+track.ID, r.said(track.Value...)...)
	if track.Grid != nil {
		r.owes(r.own, "the notes of "+track.ID, r.said(track.Grid.Notes...)...)
	}
	for _, part := range track.Symbols {
		r.owes(r.around, "its parts", append(r.said(part.Symbol.Caption...), part.Symbol.Figure)...)
		r.checkTrack(part)
	}
	isWrittenIn := r.form.Tracks[track.ID].WriteIn && r.boxes[track.Damage] == nil
	if isWrittenIn && len(track.Boxes) > 0 {
		r.owes(r.own, "the written value of "+track.ID, append(slices.Clone(track.Boxes), "0")[track.Lost])
		return
	}
	for i := range track.Boxes {
		r.owed++
		if problem := r.checkBox(track, i); problem != "" {
			r.faultf("%s: box %d of %s %s", r.who, track.FirstBox+i+1, track.ID, problem)
		}
		r.claimed[track.Damage]++
	}
}

// checkBox says what is wrong with one of a track's boxes, or returns "".
func (r *recordAudit) checkBox(track rules.Track, i int) string {
	printed := r.boxes[track.Damage]
	at := slices.IndexFunc(printed, func(box printedBox) bool { return box.index == track.FirstBox+i })
	if track.Damage == "" && r.claimed[""] < len(printed) { // boxes that take no damage are not numbered, but come in order
		at = r.claimed[""]
	}
	if at < 0 {
		return "is missing"
	}
	box := printed[at]
	local := func(label string) string { return r.language.Figure(r.language.Word(label)) }
	symbol := track.Symbol
	switch isIcon := symbol != nil && !symbol.HasBoxes; {
	case box.isCrossed != (i < track.Lost):
		return fmt.Sprintf("is crossed off: %t", box.isCrossed)
	case isIcon && symbol.Icon != "" && symbol.Figure == "" && !box.hasArt:
		return "has no icon"
	case isIcon:
	case track.Grid != nil:
		if hasStar := box.hasArt || box.label != ""; hasStar != (track.Grid.Stars[i] > 0) {
			return fmt.Sprintf("has a star: %t", hasStar)
		}
	case box.label != local(track.Boxes[i]):
		return fmt.Sprintf("says %q, and not %q", box.label, local(track.Boxes[i]))
	case track.SecondRow != nil && box.under != local(track.SecondRow.Values[i]):
		return fmt.Sprintf("has %q under it, and not %q", box.under, track.SecondRow.Values[i])
	}
	return ""
}
