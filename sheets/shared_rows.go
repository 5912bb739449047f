package sheets

import (
	"cmp"
	"reflect"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

func (t *rowTable) unitFont() draw.Font {
	return draw.Font{Size: max(smallestName, 1.15*t.labelFont().Size), Bold: true, Color: draw.Black}
}

// block draws the headings, a row for each unit, and then the lines that all the units end with. It reports false if
// the headings and a pair of rows are taller than room.
func (t *rowTable) block(units entry, room draw.Length) (typeset.Block, bool) {
	headings := t.headingsStrip()
	common := commonLines(units)
	var strips []typeset.Strip
	for pair := range slices.Chunk(units, 2) {
		strip := t.pairOfRows(pair, len(common))
		if headings.Height+strip.Height > room {
			return typeset.Block{}, false
		}
		strips = append(strips, strip)
	}

	// A line by itself is not worth a head on the next page, so the first strips of the lines join the last rows.
	lines := t.labelledLines(common, t.fullWidth)
	joined := min(len(lines), 2)
	last := len(strips) - 1
	strips[last] = typeset.Stack(slices.Concat(strips[last:], lines[:joined]))
	strips = append(strips, lines[joined:]...)

	head := []typeset.Strip{headings}
	return typeset.Block{Head: head, ContinuedHead: head, Body: strips}, true
}

// commonLines returns the lines that all of several records end with, such as their design's notes.
func commonLines(records entry) []rules.Line {
	common := records[0].Lines
	for _, record := range records[1:] {
		common = commonEnding(common, record.Lines)
	}
	return common
}

func commonEnding(a, b []rules.Line) []rules.Line {
	count := 0
	for count < min(len(a), len(b)) && reflect.DeepEqual(a[len(a)-1-count], b[len(b)-1-count]) {
		count++
	}
	return a[len(a)-count:]
}

func (t *rowTable) heading(column rowColumn) lead {
	return t.lead(column.track, tabStops{}, column.width)
}

// headingsStrip draws the design's picture and the columns' headings, which all end at one depth.
func (t *rowTable) headingsStrip() typeset.Strip {
	var strip typeset.Strip
	if t.picture != nil {
		// The picture is about as high as two lines of headings.
		const height = 8 * draw.MM
		strip.Height = height + t.rowGap()
		strip.Shapes = []draw.Shape{t.Picture(t.picture, draw.XYWH(0, 0, t.namesWidth-1, height))}
	}
	leads := make([]lead, len(t.columns))
	for i, column := range t.columns {
		leads[i] = t.heading(column)
		strip.Height = max(strip.Height, leads[i].height+t.rowGap()/2)
	}
	x := t.namesWidth
	for i, lead := range leads {
		top := strip.Height - t.rowGap()/2 - lead.height
		strip.Shapes = append(strip.Shapes, draw.Use{Group: lead.group, At: draw.XY(x, top)})
		x += t.columns[i].width
	}
	return strip
}

// pairOfRows draws one or two units, without the last few lines of each, which all the units share. A steering space
// is as high as two rows, so those of a pair stand side by side.
func (t *rowTable) pairOfRows(units entry, sharedLines int) typeset.Strip {
	var rows []typeset.Strip
	for i, record := range units {
		record.Lines = record.Lines[:len(record.Lines)-sharedLines]
		row := t.unitRow(record)
		if i == 1 {
			row.Shapes = slices.Insert(row.Shapes, 0, t.stripe(row.Height))
		}
		rows = append(rows, ownedBy(record.Unit, row))
	}
	strip := typeset.Stack(rows)
	if t.steering == 0 {
		return strip
	}
	for i, record := range units {
		square := draw.XYWH(t.rowWidth+draw.Length(i)*t.steering, 0, t.steering, t.steering)
		label := t.Label("steering") + "\n" + cmp.Or(record.Code, record.Name)
		space := ownedBy(record.Unit, typeset.Strip{Shapes: t.steeringSpace(square, label, record.Body.Signs)})
		strip.Shapes = append(strip.Shapes, space.Shapes...)
	}
	strip.Height = max(strip.Height, t.steering+0.4)
	return strip
}

// stripe is the tint behind every other row, which keeps the pencil in its row.
func (t *rowTable) stripe(height draw.Length) draw.Shape {
	tint := t.Tint(t.livery.color).Mix(draw.White, 0.35)
	return draw.Box{Rect: draw.XYWH(-0.3, 0, t.rowWidth-0.5, height), Style: draw.Filled(tint)}
}

// rowPadding is the room above and below the boxes of a unit's row.
const rowPadding = 0.55 * draw.MM

// unitRow draws a unit's name and tracks side by side, and its places and lines under them.
func (t *rowTable) unitRow(record rules.Record) typeset.Strip {
	row := t.nameCell(record)
	x := t.namesWidth
	for i, track := range t.cellsOf(record.Body) {
		column := t.columns[i]
		boxes := t.boxesOf(track)
		boxes.across = column.across
		boxes.rowsTouch = true
		lines, _ := t.trackContent(track, boxes, 0, column.width-0.5)
		cell := typeset.Stack(lines)
		row.Shapes = append(row.Shapes, cell.At(x, rowPadding))
		row.Height = max(row.Height, cell.Height+2*rowPadding)
		x += column.width
	}

	strips := []typeset.Strip{row}
	strips = append(strips, t.placeRows(t.placesOf(record.Body), t.rowWidth-0.8)...)
	strips = append(strips, t.labelledLines(record.Lines, t.rowWidth-0.8)...)
	strips = append(strips, typeset.Strip{Height: 0.3 * draw.Length(len(record.Lines))})
	return typeset.Stack(strips)
}

// nameCell draws a unit's code above its name. It is at least half as high as a steering space.
func (t *rowTable) nameCell(record rules.Record) typeset.Strip {
	const tagTop = rowPadding + 0.3
	tag := t.CodeSize(record.Code, smallestName)
	code := t.codeTag(record.Code, smallestName, draw.XY(0.2+tag.W/2, tagTop+tag.H/2))
	font, lines := t.Fit(t.unitFont(), draw.SmallestText, record.Name, t.namesWidth-1.2)
	name := t.Lines(0.2, rowPadding+0.5+tag.H, typeset.Left, font, lines)
	return typeset.Strip{
		Height: max(t.steering/2+0.2, tagTop+tag.H+linesHeight(font, len(lines))+0.4),
		Shapes: slices.Concat(code, name),
	}
}
