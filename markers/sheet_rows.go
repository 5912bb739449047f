package markers

import (
	"cmp"
	"fmt"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// blockGap is the room under a fleet's markers.
const blockGap = 2 * draw.MM

// piece is one marker to cut out.
type piece struct{ front, back *rules.Face }

// row is pieces side by side.
type row struct {
	pieces []piece
	// folded is set if each piece has its back hanging below it.
	folded bool
	// top is set when the row is given its place on a page.
	top draw.Length
}

// block is the rows that one fleet has on one page.
type block struct {
	painter *painter
	// caption names the fleet, if there are several.
	caption []draw.Shape
	rows    []row
}

// foldedHeight is the height of a front and its back, with bleed around the two.
func (s *Sheet) foldedHeight() draw.Length { return s.cell.H + s.Size }

func (s *Sheet) heightOf(r row) draw.Length {
	if r.folded {
		return s.foldedHeight()
	}
	return s.cell.H
}

// center is the middle of a piece's front.
func (s *Sheet) center(r row, column int) draw.Point {
	left := s.area.Center().X - draw.Span(s.columns, s.cell.W, s.gap)/2
	return draw.XY(left+draw.Length(column)*(s.cell.W+s.gap)+s.cell.W/2, r.top+s.cell.H/2)
}

// rowsOf sets markers in rows: first the flat ones, and then those that fold.
func (s *Sheet) rowsOf(markers []rules.Marker) ([]row, error) {
	total := 0
	for _, marker := range markers {
		total += marker.Count
	}
	if total > MaxMarkers {
		return nil, fmt.Errorf("%s markers is over the limit of %s", diag.Thousands(total), diag.Thousands(MaxMarkers))
	}

	var flat, folded []piece
	for i := range markers {
		marker := &markers[i]
		if marker.Gauge != nil {
			continue
		}
		one := piece{front: &marker.Face, back: cmp.Or(marker.Back, &marker.Face)}
		pieces := slices.Repeat([]piece{one}, marker.Count)
		if s.Sides == Fold || s.Sides == Single && marker.Back != nil {
			folded = append(folded, pieces...)
		} else {
			flat = append(flat, pieces...)
		}
	}

	var rows []row
	for pieces := range slices.Chunk(flat, s.columns) {
		rows = append(rows, row{pieces: pieces})
	}
	for pieces := range slices.Chunk(folded, s.columns) {
		rows = append(rows, row{pieces: pieces, folded: true})
	}
	return rows, nil
}

// Fill scales the counts to fill one page, keeping their proportions and at least one of each.
func (s *Sheet) Fill(markers []rules.Marker) []rules.Marker {
	// A full page has no room for the gauges that were not asked for.
	asked := slices.DeleteFunc(slices.Clone(markers), func(m rules.Marker) bool { return m.Gauge != nil && m.Usual })
	filled := slices.Clone(asked)
	var growing []int
	for i := range filled {
		filled[i].Count = 1
		if filled[i].Gauge == nil {
			growing = append(growing, i)
		}
	}

	// The marker that has the least share of its asked count grows by one, until none can grow without a second page.
	byShare := func(a, b int) int { return cmp.Compare(filled[a].Count*asked[b].Count, filled[b].Count*asked[a].Count) }
	for len(growing) > 0 {
		least := slices.MinFunc(growing, byShare)
		filled[least].Count++
		if !s.fitsOnePage(filled) {
			filled[least].Count--
			growing = slices.DeleteFunc(growing, func(i int) bool { return i == least })
		}
	}
	return filled
}

func (s *Sheet) fitsOnePage(markers []rules.Marker) bool {
	rows, err := s.rowsOf(markers)
	height := -s.gap
	for _, r := range rows {
		height += s.heightOf(r) + s.gap
	}
	return err == nil && height <= s.area.H+draw.Slack
}

// openPage is a page on which blocks are being placed, before it is drawn.
type openPage struct {
	blocks []block
	// y is where the next block would start.
	y draw.Length
}

// addLots draws the fleets' markers, and returns the room that they leave on the last page.
func (s *Sheet) addLots(lots []Lot) (freeRoom, error) {
	page := openPage{y: s.area.Y}
	for _, lot := range lots {
		if err := s.addLot(&page, lot, len(lots) > 1); err != nil {
			return freeRoom{}, err
		}
	}
	if len(page.blocks) > 0 {
		if err := s.addPage(page.blocks); err != nil {
			return freeRoom{}, err
		}
	}
	free := freeRoom{page: s.section.Count() - 1, top: page.y + blockGap, beside: s.roomBeside(page.blocks)}
	if s.Sides == Duplex {
		free.page--
	}
	return free, nil
}

// roomBeside is the room to the right of a page's markers, and above its ruler's notes.
func (s *Sheet) roomBeside(blocks []block) draw.Rect {
	if len(blocks) != 1 || blocks[0].caption != nil {
		return draw.Rect{}
	}
	left := s.area.X
	for _, r := range blocks[0].rows {
		left = max(left, s.center(r, len(r.pieces)-1).X+s.cell.W/2+s.cropMarkRoom()+blockGap)
	}
	return draw.XYWH(left, s.area.Y, s.area.Right()-left, s.area.H)
}

// addLot places a fleet's markers from the open page on, and draws each page that they fill.
func (s *Sheet) addLot(page *openPage, lot Lot, isNamed bool) error {
	rows, err := s.rowsOf(lot.Markers)
	if err != nil {
		return err
	}
	if len(rows) > limits.Pages*draw.HowMany(s.area.H, s.cell.H, s.gap) {
		return typeset.ErrTooManyPages
	}
	painter := newPainter(s.Setter, s.Options, lot.Livery, &s.key, lot.Markers)
	for len(rows) > 0 {
		b := block{painter: painter}
		if isNamed {
			b.caption = s.placeCaption(page, lot)
		}
		b.rows, rows = s.placeRows(page, rows)
		if len(b.rows) > 0 {
			page.blocks = append(page.blocks, b)
		}
		if len(rows) == 0 {
			break
		}
		if err := s.addPage(page.blocks); err != nil {
			return err
		}
		*page = openPage{y: s.area.Y}
	}
	return nil
}

// cropMarkRoom is what crop marks take above and below a block.
func (s *Sheet) cropMarkRoom() draw.Length {
	if s.Bleed > 0 {
		return cropMarkClear + cropMarkLength
	}
	return 0
}

// placeCaption sets a fleet's name. It is left out if even an empty page could not hold it and a row.
func (s *Sheet) placeCaption(page *openPage, lot Lot) []draw.Shape {
	largest := typeset.Colored(typeset.Bold(9), s.Accent(lot.Color))
	font, lines := s.Fit(largest, draw.SmallestText, lot.Name, s.area.W-1)
	height := linesHeight(font, lines) + 0.6 + s.cropMarkRoom()
	if len(page.blocks) == 0 && height+s.foldedHeight() > s.area.H {
		return nil
	}
	caption := s.Lines(s.area.X+0.5, page.y, typeset.Left, font, lines)
	page.y += height
	return caption
}

// placeRows gives their places to as many rows as the page has room for.
func (s *Sheet) placeRows(page *openPage, rows []row) (placed, rest []row) {
	count := 0
	for count < len(rows) && page.y+s.heightOf(rows[count]) <= s.area.Bottom()+draw.Slack {
		rows[count].top = page.y
		page.y += s.heightOf(rows[count]) + s.gap
		count++
	}
	page.y += s.cropMarkRoom() + blockGap
	return rows[:count], rows[count:]
}
