package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// A profile is a row of cells, each with a large figure under its label.

// stat is one cell of a profile.
type stat struct {
	label, value string
	// natural is the width at which neither shrinks or wraps.
	natural draw.Length
}

const (
	statGap       = 0.9 * draw.MM
	statInset     = 0.9 * draw.MM
	narrowestStat = 11 * draw.MM
	widestStat    = 30 * draw.MM
)

func (s scale) statFont() draw.Font {
	return draw.Font{Size: 1.65 * s.labelFont().Size, Bold: true, Color: draw.Black}
}

// headingFont is for the labels of a profile's cells, and of a table's columns.
func (s scale) headingFont() draw.Font {
	return draw.Font{Size: max(draw.SmallestText, 0.84*s.labelFont().Size), Bold: true, Color: s.ink()}
}

// statRows sets a profile in as few rows as hold it, with about as many cells in each.
func (s scale) statRows(track *rules.Track, width draw.Length) (rows []typeset.Strip) {
	stats := make([]stat, len(track.Headings))
	for i, heading := range track.Headings {
		cell := stat{label: s.Say(heading), value: s.Say(track.Value[i])}
		if cell.value == rules.WriteIn {
			// The cell is itself the place to write in.
			cell.value = ""
		}
		widest := max(s.Width(s.headingFont(), cell.label), s.Width(s.statFont(), cell.value))
		cell.natural = min(max(narrowestStat, widest+2*statInset), widestStat, width)
		stats[i] = cell
	}
	isTooWide := func(row []stat) bool { return naturalWidth(row) > width+draw.Slack }
	rowCount := 1
	for slices.ContainsFunc(slices.Collect(slices.Chunk(stats, divideUp(len(stats), rowCount))), isTooWide) {
		rowCount++
	}
	for row := range slices.Chunk(stats, divideUp(len(stats), rowCount)) {
		rows = append(rows, s.statRow(row, track.ID, width))
	}
	return rows
}

func naturalWidth(row []stat) draw.Length {
	width := -statGap
	for _, cell := range row {
		width += cell.natural + statGap
	}
	return width
}

// statWidths makes the cells equal, but for any that needs more than its share.
func statWidths(row []stat, width draw.Length) []draw.Length {
	natural := make([]draw.Length, len(row))
	least := make([]draw.Length, len(row))
	for i, cell := range row {
		natural[i] = widestStat
		least[i] = cell.natural
	}
	return typeset.Share(natural, least, width-draw.Length(len(row)-1)*statGap)
}

// statRow takes the ID by which the template may give the profile a colour.
func (s scale) statRow(row []stat, id string, width draw.Length) typeset.Strip {
	color := s.livery.color
	if own := s.Tracks[id].Color; own != 0 {
		color = own
	}
	type fitted struct {
		font  draw.Font
		lines []string
	}
	widths := statWidths(row, width)
	labels := make([]fitted, len(row))
	values := make([]fitted, len(row))
	var labelHeight draw.Length
	valueHeight := typeset.Leading(s.statFont())
	for i, cell := range row {
		label, value := &labels[i], &values[i]
		room := widths[i] - 2*statInset + draw.Slack
		font := typeset.Colored(s.headingFont(), s.Accent(color))
		label.font, label.lines = s.Fit(font, draw.SmallestText, cell.label, room)
		value.font, value.lines = s.Fit(s.statFont(), s.labelFont().Size, cell.value, room)
		labelHeight = max(labelHeight, linesHeight(label.font, len(label.lines))+0.5)
		valueHeight = max(valueHeight, linesHeight(value.font, len(value.lines)))
	}
	valueHeight += 0.7

	const top, corner = 0.3 * draw.MM, 0.9 * draw.MM
	strip := typeset.Strip{Height: top + labelHeight + valueHeight + 1.6*s.rowGap()}
	centred := func(text fitted, room draw.Rect) {
		y := room.Center().Y - linesHeight(text.font, len(text.lines))/2
		strip.Shapes = append(strip.Shapes, s.Lines(room.Center().X, y, typeset.Center, text.font, text.lines)...)
	}
	var x draw.Length
	for i := range row {
		label := draw.XYWH(x, top, widths[i], labelHeight)
		strip.Shapes = append(strip.Shapes, s.titledFrame(label, valueHeight, corner, color)...)
		centred(labels[i], label)
		centred(values[i], draw.XYWH(x, label.Bottom(), widths[i], valueHeight))
		x += widths[i] + statGap
	}
	return strip
}

// titledFrame draws a tinted bar for a title, and a line round that and some room under it.
func (f *form) titledFrame(bar draw.Rect, under, corner draw.Length, color draw.Color) []draw.Shape {
	tint := draw.Filled(f.Tint(color))
	squareFoot := draw.XYWH(bar.X, bar.Center().Y, bar.W, bar.H/2)
	whole := draw.XYWH(bar.X, bar.Y, bar.W, bar.H+under)
	return []draw.Shape{
		draw.Box{Rect: bar, Corner: corner, Style: tint},
		draw.Box{Rect: squareFoot, Style: tint},
		draw.Box{Rect: whole, Corner: corner, Style: draw.Stroked(f.Accent(color), 0.2)},
	}
}
