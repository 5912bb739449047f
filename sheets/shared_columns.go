package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// This file measures the table in which units of one design have a row each. shared_rows.go draws it.

// rowTable sets units of one design under shared headings. A row has the unit's code and name, and then a column for
// each track. The units' steering spaces stand to the right of the rows.
type rowTable struct {
	scale
	// picture is the design's, or nil. It stands above the names.
	picture    *draw.Art
	namesWidth draw.Length
	columns    []rowColumn
	// rowWidth leaves out the steering spaces, and fullWidth does not.
	rowWidth  draw.Length
	fullWidth draw.Length
	// steering is the side of each steering space, or 0 if there are none.
	steering draw.Length
}

// rowColumn is one track's column in a rowTable.
type rowColumn struct {
	// track is that of the first unit, which stands for all.
	track *rules.Track
	// across is how many boxes go on one line.
	across int
	width  draw.Length
}

// fitsRow reports whether all of a record's tracks are of kinds that can stand side by side under headings.
func fitsRow(body *rules.Body) bool {
	isUnit := func(row rules.CraftRow) bool { return row.Unit >= 0 }
	for i := range body.Tracks {
		track := &body.Tracks[i]
		needsHeight := track.SecondRow != nil || track.Grid != nil || track.Symbols != nil || track.Log != nil ||
			track.Headings != nil || track.Diagram != nil
		if needsHeight || !track.Hint.IsEmpty() || slices.ContainsFunc(track.Rows(), isUnit) {
			return false
		}
	}
	return len(body.Tracks) > 0
}

// newRowTable measures a table for some units, or reports false if their columns do not fit a width. It tries to
// keep the room left of nameRight free of headings.
func (s scale) newRowTable(units entry, nameRight, width draw.Length) (*rowTable, bool) {
	body := units[0].Body
	if !fitsRow(body) {
		return nil, false
	}
	t := &rowTable{scale: s, picture: body.Picture, fullWidth: width}
	for column := range s.allColumns {
		t.steering = max(t.steering, min(footOf(column, body).steering, markerRoom))
	}
	t.rowWidth = width - 2*t.steering

	// A name that needs more than its share is wrapped, but a code cannot be.
	share := width / 7
	t.namesWidth = min(nameRight, share)
	for _, record := range units {
		code := s.CodeSize(record.Code, smallestName).W + 1.5
		name := s.Width(t.unitFont(), record.Name) + 1.5
		t.namesWidth = max(t.namesWidth, code, min(share, name))
	}
	if t.picture != nil {
		t.namesWidth = max(t.namesWidth, pictureStripHeight+1)
	}
	return t, t.fitColumns(s.cellsOf(body))
}

// cellsOf lists, in the form's order, those of a record's tracks that have a column in its row.
func (f *form) cellsOf(body *rules.Body) []*rules.Track {
	var cells []*rules.Track
	for column := range f.allColumns {
		for _, track := range f.tracksIn(column, body) {
			if len(track.Boxes) > 0 || track.Value != nil {
				cells = append(cells, track)
			}
			if track.Craft == nil {
				continue
			}
			for i := range track.Craft.Columns {
				cells = append(cells, craftColumnAsTrack(track.Craft, i))
			}
		}
	}
	return cells
}

// craftColumnAsTrack runs the boxes of one column of a craft table together, with a group for each craft.
func craftColumnAsTrack(craft *rules.Craft, column int) *rules.Track {
	track := craft.Columns[column]
	for _, row := range craft.Rows {
		cell := row.Cells[column]
		track.Boxes = slices.Concat(track.Boxes, cell.Boxes)
		track.Lost += cell.Lost
		track.Crossed = slices.Concat(track.Crossed, cell.Crossed)
		track.Damage = cell.Damage
		if len(cell.Boxes) > 1 {
			track.Group = len(cell.Boxes)
		}
	}
	return &track
}

// fitColumns gives every track one line, and then wraps them until they fit. It reports false if they never do.
func (t *rowTable) fitColumns(tracks []*rules.Track) bool {
	const mostAcross = 25
	spare := t.rowWidth - t.namesWidth
	for _, track := range tracks {
		group := min(mostAcross, max(1, track.Group))
		across := min(len(track.Boxes), mostAcross-mostAcross%group)
		width := t.columnWidth(track, across)
		t.columns = append(t.columns, rowColumn{track: track, across: across, width: width})
		spare -= width
	}
	for spare < 0 {
		best, ok := t.bestWrap()
		if !ok {
			return false
		}
		best.column.across = best.across
		best.column.width -= best.saving
		spare += best.saving
	}
	t.shareOut(spare)
	return true
}

// columnWidth is what a track needs for its heading, and for so many boxes on a line.
func (t *rowTable) columnWidth(track *rules.Track, across int) draw.Length {
	width := t.boxesOf(track).length(across)
	for _, phrase := range track.Value {
		width += t.Width(t.plainFont(), t.Say(phrase)+valueSeparator)
	}
	gap := 0.4 * t.box
	return max(width+gap, t.narrowestHeading(track)+draw.Slack)
}

// narrowestHeading is the width at which a heading wraps between its words, and none shrinks. A weapon keeps its
// label and arc on one line, and its figures on another.
func (t *rowTable) narrowestHeading(track *rules.Track) draw.Length {
	indent := t.labelIndent(track.ID)
	if track.FiringArc == nil {
		return indent + t.WidestWord(t.labelFont(), t.label(track)) + t.wordGap()
	}
	var facts draw.Length
	for _, fact := range track.FiringArc.Facts {
		facts += t.Width(t.plainFont(), t.Say(fact)) + t.wordGap()
	}
	arc := 0.92 * t.box
	return max(facts, indent+t.Width(t.labelFont(), t.label(track))+2*t.wordGap()+arc)
}

// wrap is a way to narrow a column, by putting its boxes on one more line.
type wrap struct {
	column *rowColumn
	across int
	lines  int
	saving draw.Length
}

// bestWrap returns the wrap that needs the fewest lines, and among those the one that saves most width.
func (t *rowTable) bestWrap() (best wrap, found bool) {
	for i := range t.columns {
		if t.columns[i].across < 2 {
			continue
		}
		next := t.wrapOf(&t.columns[i])
		if next.saving <= 0 {
			continue
		}
		if !found || next.lines < best.lines || next.lines == best.lines && next.saving > best.saving {
			best, found = next, true
		}
	}
	return best, found
}

func (t *rowTable) wrapOf(column *rowColumn) wrap {
	boxes := len(column.track.Boxes)
	lines := divideUp(boxes, column.across) + 1
	across := min(column.across-1, divideUp(boxes, lines))
	if group := column.track.Group; group > 0 && across > group {
		across -= across % group
	}
	saving := column.width - t.columnWidth(column.track, across)
	return wrap{column: column, across: across, lines: lines, saving: saving}
}

// shareOut uses spare width to put every heading on one line, if it is enough for that, and then to part the columns.
func (t *rowTable) shareOut(spare draw.Length) {
	forHeadings := make([]draw.Length, len(t.columns))
	for i, column := range t.columns {
		forHeadings[i] = max(0, t.lead(column.track, tabStops{}, t.rowWidth).width-column.width)
	}
	if typeset.Sum(forHeadings) > spare {
		clear(forHeadings)
	}
	gap := min(2*t.box, (spare-typeset.Sum(forHeadings))/draw.Length(len(t.columns)))
	for i := range t.columns {
		t.columns[i].width += forHeadings[i] + gap
	}
}

// headingsExtent returns where the headings start and end, counting the picture as one.
func (t *rowTable) headingsExtent() (left, right draw.Length) {
	right = t.namesWidth
	for _, column := range t.columns {
		right += column.width
	}
	// The last heading may end before its column does.
	if len(t.columns) > 0 {
		last := t.columns[len(t.columns)-1]
		right += t.heading(last).width - last.width
	}
	if t.picture != nil {
		return 0, right
	}
	return t.namesWidth, right
}
