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
	if s.star[radius] == nil { // a group is drawn right of and below its origin
		points := make([]draw.Point, 10)
		for i := range points {
			points[i] = draw.XY(radius, 1.08*radius).Toward(36*float64(i), radius*[]draw.Length{1, 0.42}[i%2])
		}
		s.star[radius] = &draw.Group{Shapes: []draw.Shape{draw.Path{Outline: draw.Outline{}.Polygon(points...), Style: draw.Filled(draw.Slate)}}}
	}
	return append(shapes, draw.Use{Group: s.star[radius], At: center.Add(draw.XY(-radius, -radius))})
}
