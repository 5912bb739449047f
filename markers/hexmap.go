package markers

import (
	"fmt"
	"math"
	"strconv"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
)

// Map is a grid of flat-topped hexes, numbered by column and row. Even columns sit half a hex lower.
type Map struct {
	Hex           draw.Length // between opposite sides
	Columns, Rows int         // 0 for as many as one page holds
	Landscape     bool
}

// MaxMapSide is the limit on columns and on rows, so that a number has two digits for each.
const MaxMapSide = 99

// HexFor returns the smallest hex, in whole millimetres, that holds a square counter.
func HexFor(counter draw.Length) draw.Length {
	return draw.Length(math.Ceil(float64(counter) * (root3 + 1) / 2))
}

const (
	markRadius = 1.6 * draw.MM
	tileBorder = 4 * draw.MM // room for alignment marks and the names of neighbouring pages
)

func (m Map) side() draw.Length  { return m.Hex / root3 }
func (m Map) pitch() draw.Length { return 1.5 * m.side() }

func (m Map) center(column, row int) draw.Point {
	return draw.XY(m.side()+draw.Length(column)*m.pitch(), m.Hex*(draw.Length(row)+0.5+draw.Length(column%2)/2))
}

func (m Map) holds(area draw.Rect) (columns, rows int) {
	return draw.HowMany(area.W-m.side()/2, m.pitch(), 0), draw.HowMany(area.H-m.Hex/2, m.Hex, 0)
}

// tile is the part of a map on one page.
type tile struct {
	Map
	column, row   int // of its first hex
	columns, rows int
}

// Pages draws the map, tiled over several pages if it outgrows one.
func (m Map) Pages(setter *typeset.Setter) ([]draw.Page, error) {
	section := setter.NewSection(typeset.Head{Title: setter.Language.Word("Hex map"),
		Subtitle: setter.Language.Say("Hexes {} mm from side to side, numbered by column and row", words.Figure(fmt.Sprintf("%.4g", m.Hex)))}, m.Landscape)
	area := section.Body
	area.H -= rulerHeight
	across, down := m.holds(area)
	if m.Columns == 0 {
		m.Columns = across
	}
	if m.Rows == 0 {
		m.Rows = down
	}
	instructions := ""
	if m.Columns > across || m.Rows > down {
		area, instructions = area.Inset(tileBorder), setter.Language.Word("Trim on the dashes, overlap the pages and match the round marks.")
		across, down = m.holds(area)
	}
	switch {
	case across == 0 || down == 0:
		return nil, fmt.Errorf("a hex of %gmm does not fit this page; make it smaller", m.Hex)
	case max(m.Columns, m.Rows) > MaxMapSide:
		return nil, fmt.Errorf("the map is over the limit of %d columns or rows", MaxMapSide)
	}
	columns, rows, page := evenCuts(m.Columns, across), evenCuts(m.Rows, down), 0
	pagesAcross := len(columns) - 1
	for i, row := range rows[:len(rows)-1] {
		for j, column := range columns[:pagesAcross] {
			if err := section.AddPage(); err != nil {
				return nil, err
			}
			page++
			t := tile{m, column, row, columns[j+1] - column, rows[i+1] - row}
			window := t.window()
			left := area.Center().X - (draw.Length(t.columns)*m.pitch()+m.side()/2)/2
			shapes := t.hexes(setter)
			if instructions != "" {
				shapes = append(shapes, t.joins(setter, page, pagesAcross)...)
			}
			section.Add(draw.Place(left-window.X, area.Y-window.Y, shapes...))
			section.Add(ruler(setter, section.Body, instructions)...)
		}
	}
	return section.Pages(), nil
}

// evenCuts shares hexes among as few pages as hold them, so that the last has no mere sliver. It returns where
// each page starts, and then the end.
func evenCuts(hexes, most int) []int {
	pages := (hexes + most - 1) / most
	cuts := make([]int, pages+1)
	for page := range cuts {
		cuts[page] = (page*hexes + pages - 1) / pages
	}
	return cuts
}

// window is the tile's part of the whole map. Its inner edges run where they cut no number.
func (t tile) window() draw.Rect {
	x := func(column int) draw.Length {
		switch column {
		case 0:
			return 0
		case t.Columns:
			return t.center(column-1, 0).X + t.side()
		}
		return t.center(column, 0).X - t.pitch()/2
	}
	height := draw.Length(t.rows) * t.Hex
	if t.row+t.rows == t.Rows {
		height += t.Hex / 2
	}
	return draw.XYWH(x(t.column), draw.Length(t.row)*t.Hex, x(t.column+t.columns)-x(t.column), height)
}

func (t tile) hexes(setter *typeset.Setter) []draw.Shape {
	font := draw.Font{Size: max(draw.SmallestText, t.Hex/9), Color: draw.Slate}
	window := t.window()
	var lines draw.Outline
	var numbers []draw.Shape
	drawn := map[[2]int]bool{} // by the midpoint of each side, which two hexes share
	for column := max(0, t.column-1); column < min(t.Columns, t.column+t.columns+1); column++ {
		for row := max(0, t.row-1); row < min(t.Rows, t.row+t.rows+1); row++ {
			center := t.center(column, row)
			for corner := range 6 {
				from, to := center.Toward(30+60*float64(corner), t.side()), center.Toward(90+60*float64(corner), t.side())
				middle := [2]int{int(math.Round(float64(2 * (from.X + to.X) / t.side()))), int(math.Round(float64(2 * (from.Y + to.Y) / t.Hex)))}
				if from, to, visible := clip(from, to, window); visible && !drawn[middle] {
					drawn[middle] = true
					lines = lines.Move(from).Line(to)
				}
			}
			if column >= t.column && column < t.column+t.columns && row >= t.row && row < t.row+t.rows {
				numbers = append(numbers, setter.Text(center.X, center.Y-t.Hex/2+0.8*font.Size, typeset.Center, font, fmt.Sprintf("%02d%02d", column+1, row+1)))
			}
		}
	}
	return append(numbers, draw.Path{Outline: lines, Style: draw.Stroked(setter.Accent(typeset.Ink).Mix(draw.White, 0.25), 0.22)})
}

// clip returns the part of a line inside a window.
func clip(from, to draw.Point, window draw.Rect) (draw.Point, draw.Point, bool) {
	along := to.Add(from.Scale(-1))
	enter, leave := draw.Length(0), draw.Length(1)
	for _, edge := range [][2]draw.Length{
		{-along.X, from.X - window.X}, {along.X, window.Right() - from.X}, {-along.Y, from.Y - window.Y}, {along.Y, window.Bottom() - from.Y},
	} {
		switch outward, room := edge[0], edge[1]; {
		case outward > draw.Slack:
			leave = min(leave, room/outward)
		case outward < -draw.Slack:
			enter = max(enter, room/outward)
		case room < -draw.Slack:
			return from, to, false
		}
	}
	return from.Add(along.Scale(enter)), from.Add(along.Scale(leave)), leave-enter > 0.001
}

// joins marks each edge that meets another page. Both pages print the same marks at the same map points.
func (t tile) joins(setter *typeset.Setter, page, pagesAcross int) []draw.Shape {
	w := t.window()
	font := typeset.Colored(typeset.Regular(6), draw.Slate)
	var lines draw.Outline
	var names []draw.Shape
	marked := map[draw.Point]bool{}
	join := func(exists bool, from, to draw.Point, outward float64, label string) {
		if !exists {
			return
		}
		lines = lines.Dashes(from, to, 1.2)
		for _, at := range []draw.Point{from, to} {
			if !marked[at] {
				marked[at] = true
				lines = lines.Circle(at, markRadius).Move(at.Toward(0, 2*markRadius)).Line(at.Toward(180, 2*markRadius)).
					Move(at.Toward(90, 2*markRadius)).Line(at.Toward(270, 2*markRadius))
			}
		}
		at := from.Add(to).Scale(0.5).Toward(outward, tileBorder/2+0.2)
		names = append(names, setter.Text(at.X, at.Y, typeset.Center, font, label))
	}
	topRight, bottomLeft, bottomRight := draw.XY(w.Right(), w.Y), draw.XY(w.X, w.Bottom()), draw.XY(w.Right(), w.Bottom())
	join(t.row > 0, w.Min(), topRight, 0, setter.Language.Say("joins page {}", page-pagesAcross))
	join(t.row+t.rows < t.Rows, bottomLeft, bottomRight, 180, setter.Language.Say("joins page {}", page+pagesAcross))
	join(t.column > 0, w.Min(), bottomLeft, 270, strconv.Itoa(page-1))
	join(t.column+t.columns < t.Columns, topRight, bottomRight, 90, strconv.Itoa(page+1))
	return append(names, draw.Path{Outline: lines, Style: draw.Stroked(draw.Black, cutWidth)})
}
