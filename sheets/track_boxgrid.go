package sheets

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// This file sets a track whose boxes stand in rows that the rules give, such as a hull with a note after each row
// and stars in some boxes. It has nothing to do with the grid layout of a page.

func (s scale) gridNoteFont() draw.Font {
	return draw.Font{Size: s.smallFont().Size, Bold: true, Color: draw.Black}
}

// gridWidth is what a grid needs after its lead for no row to wrap.
func (s scale) gridWidth(grid *rules.Grid) draw.Length {
	return s.squareBoxes().length(longestRow(grid)) + s.gridNotesWidth(grid)
}

// longestRow is the most boxes in any row, and at least one.
func longestRow(grid *rules.Grid) int {
	longest := 1
	for _, count := range grid.Rows {
		longest = max(longest, count)
	}
	return longest
}

func (s scale) gridNotesWidth(grid *rules.Grid) draw.Length {
	var width draw.Length
	for _, note := range grid.Notes {
		width = max(width, s.Width(s.gridNoteFont(), s.Say(note))+s.wordGap())
	}
	return width
}

// gridRows sets a track's boxes in the rows of its grid, from x. A row that is too long wraps. Each row's note
// follows it, or stands under it if the notes would not leave room for even one box.
func (s scale) gridRows(grid *rules.Grid, all boxRun, x, width draw.Length) []typeset.Strip {
	notesWidth := s.gridNotesWidth(grid)
	notesRoom := min(notesWidth, max(0, width-s.box))
	boxesRoom := width - notesRoom

	// The notes line up after the most boxes that any line could have.
	wholeTrack := s.squareBoxes()
	wholeTrack.group = all.group
	mostOnALine := wholeTrack.perRow(len(all.labels), boxesRoom)

	var strips []typeset.Strip
	first := 0
	for i, count := range grid.Rows {
		if count == 0 {
			continue
		}
		row := all.gridRow(first, count)
		row.across = row.perRow(count, boxesRoom)
		lines, _ := row.rows(x, boxesRoom)
		s.addStars(lines, row, x, grid.Stars[first:first+count])

		if i < len(grid.Notes) {
			note := s.Say(grid.Notes[i])
			if notesRoom >= notesWidth {
				left := x + row.length(min(longestRow(grid), max(row.across, mostOnALine))) + s.wordGap()
				last := &lines[len(lines)-1]
				last.Shapes = append(last.Shapes, s.Text(left, s.rowHeight()/2, typeset.Left, s.gridNoteFont(), note))
			} else {
				lines = append(lines, s.textRow(x, width, s.gridNoteFont(), note))
			}
		}
		// A gap makes it clear where a wrapped row ends.
		if len(lines) > 1 {
			lines[len(lines)-1].Height += s.rowGap()
		}
		strips = append(strips, lines...)
		first += count
	}
	strips[len(strips)-1].Height += s.rowGap()
	return strips
}

// addHintUnderLead puts a short hint in the empty room under a grid's label, with a line beside each row after the
// first. Its lines end at its commas. It reports false if the hint does not fit there.
func (s scale) addHintUnderLead(track *rules.Track, rows []typeset.Strip, leadWidth draw.Length) bool {
	hint := s.Say(track.Hint)
	lines := strings.Split(hint, ", ")
	isTooLong := func(line string) bool { return s.Width(s.smallFont(), line) > leadWidth-2*textInset }
	if hint == "" || len(lines) >= len(rows) || slices.ContainsFunc(lines, isTooLong) {
		return false
	}
	for i, line := range lines {
		row := &rows[i+1]
		row.Shapes = append(row.Shapes, s.Text(textInset, s.rowHeight()/2, typeset.Left, s.smallFont(), line))
	}
	return true
}

// gridRow returns some of a track's boxes as one row of its grid.
func (r boxRun) gridRow(first, count int) boxRun {
	row := boxRun{
		boxSpacing: r.scale.squareBoxes(),
		scale:      r.scale,
		id:         r.id,
		labels:     r.labels[first : first+count],
		lost:       max(0, r.lost-first),
		damage:     r.damage,
		firstBox:   r.firstBox + first,
		rowsTouch:  true,
	}
	if r.crossed != nil {
		row.crossed = r.crossed[first : first+count]
	}
	return row
}

// addStars marks the boxes of a row that has been set on some lines from x. stars says how many each box has.
func (s scale) addStars(lines []typeset.Strip, row boxRun, x draw.Length, stars []int) {
	for i, count := range stars {
		line := &lines[i/row.across]
		center := draw.XY(x+row.left(i%row.across)+s.box/2, s.rowHeight()/2)
		line.Shapes = append(line.Shapes, s.starsInBox(center, count)...)
	}
}

// starsInBox marks a box with a star. For several it prints their number, with a small star if there is room.
func (s scale) starsInBox(center draw.Point, count int) []draw.Shape {
	if count == 0 {
		return nil
	}
	if count == 1 {
		return []draw.Shape{s.star(center, 0.38*s.box)}
	}
	number := strconv.Itoa(count)
	if s.Width(s.numberFont(), number) > s.box/2 {
		return []draw.Shape{s.Text(center.X, center.Y, typeset.Center, smallestBold, strconv.Itoa(min(count, 99)))}
	}
	return []draw.Shape{
		s.Text(center.X-0.03*s.box, center.Y, typeset.Right, s.numberFont(), number),
		s.star(draw.XY(center.X+0.22*s.box, center.Y), 0.19*s.box),
	}
}

// starKey describes a star.
type starKey struct{ radius draw.Length }

func (f *form) star(center draw.Point, radius draw.Length) draw.Shape {
	topLeft := center.Add(draw.XY(-radius, -radius))
	return f.drawn.stars.Place(starKey{radius: radius}, topLeft, func() []draw.Shape { return drawStar(radius) })
}

// drawStar draws a star of five points to the right of the origin and below it, which is where a group is drawn.
func drawStar(radius draw.Length) []draw.Shape {
	center := draw.XY(radius, 1.08*radius)
	corners := make([]draw.Point, 10)
	for i := range corners {
		reach := radius
		if i%2 == 1 {
			reach = 0.42 * radius
		}
		corners[i] = center.Toward(36*float64(i), reach)
	}
	return []draw.Shape{draw.Path{Outline: draw.Outline{}.Polygon(corners...), Style: draw.Filled(draw.Slate)}}
}
