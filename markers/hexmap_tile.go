package markers

import (
	"fmt"
	"math"
	"strconv"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
)

// tile is the part of a map on one page. It is drawn where it lies on the whole map.
type tile struct {
	whole   Map
	columns hexRange
	rows    hexRange
	// page is its number, counting from 1 in reading order.
	page        int
	pagesAcross int
}

// tileBorder is the room around a tile for its alignment marks and the numbers of its neighbours.
const tileBorder = 4 * draw.MM

// window is the tile's part of the whole map. Its inner edges run where they cut no number.
func (t tile) window() draw.Rect {
	m := t.whole
	left := m.edgeBefore(t.columns.first)
	right := m.edgeBefore(t.columns.end)
	height := draw.Length(t.rows.count()) * m.Hex
	if t.rows.end == m.Rows {
		height += m.Hex / 2
	}
	return draw.XYWH(left, draw.Length(t.rows.first)*m.Hex, right-left, height)
}

// edgeBefore is where a tile that starts with a column has its left edge.
func (m Map) edgeBefore(column int) draw.Length {
	switch column {
	case 0:
		return 0
	case m.Columns:
		return m.center(column-1, 0).X + m.side()
	}
	return m.center(column, 0).X - m.pitch()/2
}

// drawHexes draws the numbers of the tile's hexes, and all the lines in its window. Some of those lines belong to
// the hexes next to its own.
func (t tile) drawHexes(setter *typeset.Setter) []draw.Shape {
	m := t.whole
	font := draw.Font{Size: max(draw.SmallestText, m.Hex/9), Color: draw.Slate}
	lines := hexLines{whole: m, window: t.window(), drawn: map[sideID]bool{}}
	columns := t.columns.withNeighbours(m.Columns)
	rows := t.rows.withNeighbours(m.Rows)
	var numbers []draw.Shape
	for column := columns.first; column < columns.end; column++ {
		for row := rows.first; row < rows.end; row++ {
			center := m.center(column, row)
			lines.addHex(center)
			if t.columns.has(column) && t.rows.has(row) {
				number := fmt.Sprintf("%02d%02d", column+1, row+1)
				numbers = append(numbers, setter.Text(center.X, center.Y-m.Hex/2+0.8*font.Size, typeset.Center, font, number))
			}
		}
	}
	ink := setter.Accent(typeset.Ink).Mix(draw.White, 0.25)
	return append(numbers, draw.Path{Outline: lines.outline, Style: draw.Stroked(ink, 0.22)})
}

// hexLines gathers the sides of hexes that show in a window. Two hexes share a side, which is drawn once.
type hexLines struct {
	whole   Map
	window  draw.Rect
	drawn   map[sideID]bool
	outline draw.Outline
}

// sideID is the middle of a side, in quarters of a side across and quarters of a hex down. Those are whole numbers,
// so rounding cannot make two of one side.
type sideID struct{ x, y int }

func (l *hexLines) addHex(center draw.Point) {
	m := l.whole
	for corner := range 6 {
		from := center.Toward(30+60*float64(corner), m.side())
		to := center.Toward(90+60*float64(corner), m.side())
		id := sideID{
			x: int(math.Round(float64(2 * (from.X + to.X) / m.side()))),
			y: int(math.Round(float64(2 * (from.Y + to.Y) / m.Hex))),
		}
		from, to, isVisible := clip(from, to, l.window)
		if isVisible && !l.drawn[id] {
			l.drawn[id] = true
			l.outline = l.outline.Move(from).Line(to)
		}
	}
}

// clip returns the part of a line inside a window, or reports false if there is none. It is Liang and Barsky's
// method: each edge of the window narrows the range of the line, from 0 at its start to 1 at its end, that is inside.
func clip(from, to draw.Point, window draw.Rect) (draw.Point, draw.Point, bool) {
	along := to.Add(from.Scale(-1))
	// For each edge, outward is how far the line moves towards the outside, and room is how far inside it starts.
	edges := []struct{ outward, room draw.Length }{
		{-along.X, from.X - window.X},
		{along.X, window.Right() - from.X},
		{-along.Y, from.Y - window.Y},
		{along.Y, window.Bottom() - from.Y},
	}
	var enter, leave draw.Length = 0, 1
	for _, edge := range edges {
		switch {
		case edge.outward > draw.Slack:
			leave = min(leave, edge.room/edge.outward)
		case edge.outward < -draw.Slack:
			enter = max(enter, edge.room/edge.outward)
		case edge.room < -draw.Slack:
			// The line runs along the edge, outside it.
			return from, to, false
		}
	}
	return from.Add(along.Scale(enter)), from.Add(along.Scale(leave)), leave-enter > 0.001
}

// join is an edge of a tile that meets another page.
type join struct {
	from, to draw.Point
	// outward is the bearing from the edge to its label.
	outward float64
	label   string
}

// joins lists the edges of the tile that meet other pages. Beside it there is room only for a page's number.
func (t tile) joins(language *words.Language) []join {
	window := t.window()
	topLeft := window.Min()
	topRight := draw.XY(window.Right(), window.Y)
	bottomLeft := draw.XY(window.X, window.Bottom())
	bottomRight := draw.XY(window.Right(), window.Bottom())
	var joins []join
	if t.rows.first > 0 {
		joins = append(joins, join{topLeft, topRight, upward, language.Say("joins page {}", t.page-t.pagesAcross)})
	}
	if t.rows.end < t.whole.Rows {
		joins = append(joins, join{bottomLeft, bottomRight, downward, language.Say("joins page {}", t.page+t.pagesAcross)})
	}
	if t.columns.first > 0 {
		joins = append(joins, join{topLeft, bottomLeft, leftward, strconv.Itoa(t.page - 1)})
	}
	if t.columns.end < t.whole.Columns {
		joins = append(joins, join{topRight, bottomRight, rightward, strconv.Itoa(t.page + 1)})
	}
	return joins
}

// drawJoins marks each edge that meets another page. Both pages print the same marks at the same points of the map.
func (t tile) drawJoins(setter *typeset.Setter) []draw.Shape {
	var lines draw.Outline
	var labels []draw.Shape
	marked := map[draw.Point]bool{}
	for _, edge := range t.joins(setter.Language) {
		lines = lines.Dashes(edge.from, edge.to, 1.2)
		for _, corner := range []draw.Point{edge.from, edge.to} {
			if !marked[corner] {
				marked[corner] = true
				lines = withAlignmentMark(lines, corner)
			}
		}
		at := edge.from.Add(edge.to).Scale(0.5).Toward(edge.outward, tileBorder/2+0.2)
		labels = append(labels, setter.Text(at.X, at.Y, typeset.Center, greyFont(6), edge.label))
	}
	return append(labels, draw.Path{Outline: lines, Style: draw.Stroked(draw.Black, cutWidth)})
}

// withAlignmentMark adds a circle with a cross through it.
func withAlignmentMark(lines draw.Outline, at draw.Point) draw.Outline {
	const radius = 1.6 * draw.MM
	return lines.Circle(at, radius).
		Move(at.Toward(upward, 2*radius)).Line(at.Toward(downward, 2*radius)).
		Move(at.Toward(rightward, 2*radius)).Line(at.Toward(leftward, 2*radius))
}
