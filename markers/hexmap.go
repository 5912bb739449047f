package markers

import (
	"cmp"
	"fmt"
	"math"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
)

// Map is a grid of flat-topped hexes, numbered by column and row. Even columns sit half a hex lower.
type Map struct {
	// Hex is the distance between a hex's opposite sides.
	Hex draw.Length
	// Columns and Rows may each be 0, for as many as one page holds.
	Columns, Rows int
	Landscape     bool
}

// MaxMapSide is the limit on columns and on rows, so that a number has two digits for each.
const MaxMapSide = 99

// These are the sizes of a hex that a player may ask for.
const (
	SmallestHex = 10 * draw.MM
	LargestHex  = 110 * draw.MM
)

// HexFor returns the smallest hex, in whole millimetres, that holds a square counter.
func HexFor(counter draw.Length) draw.Length {
	return draw.Length(math.Ceil(float64(counter) * (root3 + 1) / 2))
}

// side is the length of a hex's side, which is also the distance from its centre to a corner.
func (m Map) side() draw.Length { return m.Hex / root3 }

// pitch is the distance from one column to the next.
func (m Map) pitch() draw.Length { return 1.5 * m.side() }

// center is the middle of a hex, measured from the top left of the whole map. Columns and rows count from 0.
func (m Map) center(column, row int) draw.Point {
	x := m.side() + draw.Length(column)*m.pitch()
	y := m.Hex * (draw.Length(row) + 0.5 + draw.Length(column%2)/2)
	return draw.XY(x, y)
}

// hexesIn returns how many columns and rows an area holds.
func (m Map) hexesIn(area draw.Rect) (columns, rows int) {
	return draw.HowMany(area.W-m.side()/2, m.pitch(), 0), draw.HowMany(area.H-m.Hex/2, m.Hex, 0)
}

// Pages draws the map, tiled over several pages if it outgrows one.
func (m Map) Pages(setter *typeset.Setter) ([]draw.Page, error) {
	size := words.Figure(fmt.Sprintf("%.4g", m.Hex))
	head := typeset.Head{
		Title:    setter.Language.Word("Hex map"),
		Subtitle: setter.Language.Say("Hexes {} mm from side to side, numbered by column and row", size),
	}
	section := setter.NewSection(head, m.Landscape)
	area := section.Body
	area.H -= rulerHeight
	across, down := m.hexesIn(area)
	m.Columns = cmp.Or(m.Columns, across)
	m.Rows = cmp.Or(m.Rows, down)

	isTiled := m.Columns > across || m.Rows > down
	instructions := ""
	if isTiled {
		instructions = setter.Language.Word("Trim on the dashes, overlap the pages and match the round marks.")
		area = area.Inset(tileBorder)
		across, down = m.hexesIn(area)
	}
	if across == 0 || down == 0 {
		return nil, fmt.Errorf("a hex of %gmm does not fit this page; make it smaller", m.Hex)
	}
	if max(m.Columns, m.Rows) > MaxMapSide {
		return nil, fmt.Errorf("the map is over the limit of %d columns or rows", MaxMapSide)
	}

	for _, t := range m.tiles(across, down) {
		if err := section.AddPage(); err != nil {
			return nil, err
		}
		shapes := t.drawHexes(setter)
		if isTiled {
			shapes = append(shapes, t.drawJoins(setter)...)
		}
		window := t.window()
		width := draw.Length(t.columns.count())*m.pitch() + m.side()/2
		left := area.Center().X - width/2
		section.Add(draw.Place(left-window.X, area.Y-window.Y, shapes...))
		section.Add(ruler(setter, section.Body, instructions)...)
	}
	return section.Pages(), nil
}

// tiles divides the map, in reading order, among pages that hold so many hexes across and down.
func (m Map) tiles(across, down int) []tile {
	columnRanges := evenRanges(m.Columns, across)
	var tiles []tile
	for _, rows := range evenRanges(m.Rows, down) {
		for _, columns := range columnRanges {
			t := tile{whole: m, columns: columns, rows: rows, page: len(tiles) + 1, pagesAcross: len(columnRanges)}
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// hexRange is some columns or rows, from the first up to but not including the end.
type hexRange struct{ first, end int }

func (r hexRange) count() int { return r.end - r.first }

func (r hexRange) has(index int) bool { return index >= r.first && index < r.end }

// withNeighbours adds one at each end, within a map that has so many.
func (r hexRange) withNeighbours(total int) hexRange {
	return hexRange{first: max(0, r.first-1), end: min(total, r.end+1)}
}

// evenRanges shares hexes evenly among as few pages as hold them, so that the last has no mere sliver.
func evenRanges(hexes, mostToAPage int) []hexRange {
	pages := divideUp(hexes, mostToAPage)
	ranges := make([]hexRange, pages)
	for page := range ranges {
		ranges[page] = hexRange{first: divideUp(page*hexes, pages), end: divideUp((page+1)*hexes, pages)}
	}
	return ranges
}
