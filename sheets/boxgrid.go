package sheets

import (
	"slices"
	"strconv"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// gridWidth is what a grid needs after its lead for no row to wrap.
func (s scale) gridWidth(grid *rules.Grid) draw.Length {
	return boxRun{scale: s, width: s.box}.length(slices.Max(append([]int{1}, grid.Rows...))) + s.notesWidth(grid)
}

func (s scale) notesWidth(grid *rules.Grid) (width draw.Length) {
	for _, note := range grid.Notes {
		width = max(width, s.Width(s.gridNoteFont(), s.Say(note))+s.wordGap())
	}
	return width
}

func (s scale) gridNoteFont() draw.Font {
	return draw.Font{Size: s.smallFont().Size, Bold: true, Color: draw.Black}
}

// boxGrid sets a track's boxes in its rows, each followed by its note. A row that is too long wraps.
func (s scale) boxGrid(track rules.Track, x, width draw.Length) (strips []typeset.Strip) {
	grid, first := track.Grid, 0
	notes := min(s.notesWidth(grid), max(0, width-s.box))
	for i, count := range grid.Rows {
		if count == 0 {
			continue
		}
		run := boxRun{scale: s, width: s.box, isTight: true, track: rules.Track{
			ID: track.ID, Damage: track.Damage, FirstBox: track.FirstBox + first, Boxes: track.Boxes[first : first+count], Lost: max(0, track.Lost-first)}}
		rows, _ := run.rows(x, width-notes)
		perRow := run.perRow(width - notes)
		for box, stars := range grid.Stars[first : first+count] {
			row := &rows[box/perRow]
			row.Shapes = append(row.Shapes, s.stars(draw.XY(x+run.x(box%perRow)+s.box/2, s.rowHeight()/2), stars)...)
		}
		last := &rows[len(rows)-1]
		if i < len(grid.Notes) && notes >= s.notesWidth(grid) {
			end := x + run.length(min(slices.Max(grid.Rows), max(perRow, boxRun{scale: s, width: s.box, track: track}.perRow(width-notes))))
			last.Shapes = append(last.Shapes, s.Text(end+s.wordGap(), s.rowHeight()/2, typeset.Left, s.gridNoteFont(), s.Say(grid.Notes[i])))
		} else if i < len(grid.Notes) {
			rows = append(rows, s.words(x, width, s.gridNoteFont(), s.Say(grid.Notes[i])))
		}
		if len(rows) > 1 { // so that it is clear where a wrapped row ends
			rows[len(rows)-1].Height += s.rowGap()
		}
		strips, first = append(strips, rows...), first+count
	}
	strips[len(strips)-1].Height += s.rowGap()
	return strips
}

// stars marks a box with one, or with their number.
func (s scale) stars(center draw.Point, count int) []draw.Shape {
	if count == 0 {
		return nil
	}
	var shapes []draw.Shape
	radius := 0.38 * s.box
	if count > 1 {
		radius = 0.19 * s.box
		if digit := strconv.Itoa(count); s.Width(s.numberFont(), digit) <= s.box/2 {
			shapes = []draw.Shape{s.Text(center.X-0.03*s.box, center.Y, typeset.Right, s.numberFont(), digit)}
			center.X += 0.22 * s.box
		} else {
			return []draw.Shape{s.Text(center.X, center.Y, typeset.Center, draw.Font{Size: draw.SmallestText, Bold: true, Color: draw.Black}, strconv.Itoa(min(count, 99)))}
		}
	}
	points := make([]draw.Point, 10)
	for i := range points {
		points[i] = center.Toward(36*float64(i), radius*[]draw.Length{1, 0.42}[i%2]).Add(draw.XY(0, 0.08*radius))
	}
	return append(shapes, draw.Path{Outline: draw.Outline{}.Polygon(points...), Style: draw.Filled(draw.Slate)})
}

// log sets a table to pencil in, with a column for each turn.
func (s scale) log(track rules.Track, width draw.Length) []typeset.Strip {
	const narrowestTurn, rowHeight, mostTurns = 8.5 * draw.MM, 4.8 * draw.MM, 15
	labels, lead := []string{s.label(track)}, draw.Length(0)
	for _, row := range track.Log {
		labels = append(labels, s.Say(row))
	}
	for _, label := range labels {
		lead = max(lead, s.Width(s.smallFont(), label)+1.6)
	}
	lead = min(lead, max(width/3, min(lead, width-narrowestTurn)))
	turns := min(mostTurns, max(1, draw.HowMany(width-lead, narrowestTurn, 0)))
	cell := (width - lead) / draw.Length(turns)
	var strips []typeset.Strip
	for i, label := range labels {
		lines, height := s.Wrap(s.smallFont(), label, lead-1.2), typeset.Leading(s.smallFont())
		row := typeset.Strip{Height: max(draw.Length(min(i, 1))*rowHeight, draw.Length(len(lines))*height+0.2)}
		row.Shapes = s.Lines(0.6, (row.Height-draw.Length(len(lines))*height)/2, typeset.Left, s.smallFont(), lines)
		var rulings draw.Outline
		for turn := range turns {
			if x := lead + draw.Length(turn)*cell; i == 0 {
				row.Shapes = append(row.Shapes, s.Text(x+cell/2, row.Height/2, typeset.Center, s.smallFont(), strconv.Itoa(turn+1)))
			} else if turn > 0 {
				rulings = rulings.Move(draw.XY(x, 0)).Line(draw.XY(x, row.Height))
			}
		}
		if i > 0 {
			line := draw.Stroked(draw.Hairline, 0.17)
			row.Shapes = append(row.Shapes, draw.Path{Outline: rulings, Style: line}, draw.Box{Rect: draw.XYWH(lead, 0, width-lead, row.Height), Style: line, Role: draw.Space})
		}
		strips = append(strips, row)
	}
	strips[len(strips)-1].Height += s.rowGap()
	return strips
}
