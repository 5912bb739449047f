package markers

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// Sheet arranges markers on pages.
type Sheet struct {
	*typeset.Setter
	Options
	section *typeset.Section
	color   draw.Color
	area    draw.Rect // where pieces may go
	cell    draw.Size // one face with its bleed
	gap     draw.Length
	columns int
	legends []string
	key     key
}

// Lot is one fleet's markers.
type Lot struct {
	Name string
	Livery
	Markers []rules.Marker
}

// piece is one marker to cut out.
type piece struct{ front, back *rules.Face }

// row is pieces side by side. In a folded row each has its back hanging below it.
type row struct {
	pieces []piece
	folded bool
	top    draw.Length
}

// block is the rows that one fleet has on one page.
type block struct {
	*painter
	caption []draw.Shape
	rows    []row
}

// NewSheet works out how markers fit the paper.
func NewSheet(setter *typeset.Setter, head typeset.Head, options Options) (*Sheet, error) {
	options = options.withDefaults()
	s := &Sheet{Setter: setter, Options: options, section: setter.NewSection(head, false), color: head.Color}
	s.cell = options.Shape.Extent(options.Size + 2*options.Bleed)
	if options.Shape == Round && options.Bleed == 0 {
		s.gap = 1 * draw.MM
	}
	paper, body := setter.Paper, s.section.Body
	s.area = draw.XYWH(draw.Margin, body.Y, paper.W-2*draw.Margin, body.H-rulerHeight)
	if options.Sides == Duplex { // the backs' mirror image must clear the head and the margins too
		side := max(options.Offset.X, -options.Offset.X)
		end := max(s.area.Y, paper.H-s.area.Bottom()) + max(options.Offset.Y, -options.Offset.Y)
		s.area = draw.XYWH(s.area.X+side, end, s.area.W-2*side, paper.H-2*end)
	}
	if options.Bleed > 0 {
		s.area = s.area.Inset(cropMarkClear + cropMarkLength + cutWidth)
	}
	if s.columns = draw.HowMany(s.area.W, s.cell.W, s.gap); s.columns == 0 || s.rowHeight(true) > s.area.H {
		return nil, fmt.Errorf("a marker of %gmm does not fit this page; make it smaller", options.Size)
	}
	return s, nil
}

func (s *Sheet) rowHeight(folded bool) draw.Length {
	if folded {
		return s.cell.H + s.Size
	}
	return s.cell.H
}

// Fill scales the counts to fill one page, keeping their proportions and at least one of each.
func (s *Sheet) Fill(markers []rules.Marker) []rules.Marker {
	markers = slices.DeleteFunc(slices.Clone(markers), func(m rules.Marker) bool { return m.Gauge != nil && m.Usual })
	filled := slices.Clone(markers)
	for i := range filled {
		filled[i].Count = 1
	}
	var growing []int
	for i, marker := range markers {
		if marker.Gauge == nil {
			growing = append(growing, i)
		}
	}
	for len(growing) > 0 {
		neediest := slices.MinFunc(growing, func(a, b int) int { return filled[a].Count*markers[b].Count - filled[b].Count*markers[a].Count })
		if filled[neediest].Count++; !s.fitsOnePage(filled) {
			filled[neediest].Count--
			growing = slices.DeleteFunc(growing, func(i int) bool { return i == neediest })
		}
	}
	return filled
}

func (s *Sheet) fitsOnePage(markers []rules.Marker) bool {
	rows, _ := s.rows(markers) // a page's worth is not too many
	height := -s.gap
	for _, r := range rows {
		height += s.rowHeight(r.folded) + s.gap
	}
	return height <= s.area.H+draw.Slack
}

// MaxMarkers is the limit for one fleet.
const MaxMarkers = 1_000_000

// ErrNothing reports a choice of markers that leaves none.
var ErrNothing = errors.New("there are no markers of those kinds to print")

func (s *Sheet) rows(markers []rules.Marker) ([]row, error) {
	total := 0
	for _, marker := range markers {
		total += marker.Count
	}
	if total > MaxMarkers {
		return nil, fmt.Errorf("%s markers is over the limit of %s", diag.Thousands(total), diag.Thousands(MaxMarkers))
	}
	byFolding := map[bool][]piece{}
	for i := range markers {
		marker := &markers[i]
		if marker.Gauge != nil {
			continue
		}
		p := piece{&marker.Face, cmp.Or(marker.Back, &marker.Face)}
		folded := s.Sides == Fold || s.Sides == Single && marker.Back != nil
		byFolding[folded] = append(byFolding[folded], slices.Repeat([]piece{p}, marker.Count)...)
	}
	var rows []row
	for _, folded := range []bool{false, true} {
		for pieces := range slices.Chunk(byFolding[folded], s.columns) {
			rows = append(rows, row{pieces: pieces, folded: folded})
		}
	}
	return rows, nil
}

// Pages lays out fleets' markers one after another, and then gauges where there is room. Printed duplex,
// each page is followed by its back.
func (s *Sheet) Pages(lots ...Lot) ([]draw.Page, error) {
	var tools gauges
	for _, lot := range lots {
		for _, marker := range lot.Markers {
			if legend := s.Language.Word(marker.Legend); marker.Gauge != nil {
				tools.add(marker)
			} else if !slices.Contains(s.legends, legend) {
				s.legends = append(s.legends, legend)
			}
		}
	}
	free, err := s.addLots(lots)
	front := s.section.Count() - 1
	if s.Sides == Duplex {
		front--
	}
	if err == nil {
		free, err = s.addKey(front, free+2)
	}
	switch {
	case err != nil:
		return nil, err
	case tools.askedFor && (front < 0 || free+tools.height() > s.area.Bottom()):
		if err := s.section.AddPage(); err != nil {
			return nil, err
		}
		s.addGauges(s.section.Page(), tools, s.area.Y+1)
		s.section.Add(ruler(s.Setter, s.section.Body)...)
		err = s.finishSheet("This side is left empty.")
	case front < 0:
		return nil, ErrNothing
	default:
		s.addGauges(s.section.PageAt(front), tools, free)
	}
	return s.section.Pages(), err
}

// addLots returns where the last page is free from. Where there are several fleets, each block is named.
func (s *Sheet) addLots(lots []Lot) (draw.Length, error) {
	var blocks []block
	y, clearance := s.area.Y, draw.Length(0)
	if s.Bleed > 0 {
		clearance = cropMarkClear + cropMarkLength
	}
	for _, lot := range lots {
		rows, err := s.rows(lot.Markers)
		if err != nil {
			return 0, err
		} else if len(rows) > limits.Pages*draw.HowMany(s.area.H, s.cell.H, s.gap) {
			return 0, typeset.ErrTooManyPages
		}
		p := newPainter(s.Setter, s.Options, lot.Livery, &s.key)
		for p.matchSigns(lot.Markers); len(rows) > 0; {
			b, count := block{painter: p}, 0
			if len(lots) > 1 {
				font, lines := s.Fit(typeset.Colored(typeset.Bold(9), s.Accent(lot.Color)), draw.SmallestText, lot.Name, s.area.W-1)
				if height := draw.Length(len(lines))*typeset.Leading(font) + 0.6 + clearance; len(blocks) > 0 || height+s.rowHeight(true) <= s.area.H {
					b.caption, y = s.Lines(s.area.X+0.5, y, typeset.Left, font, lines), y+height
				}
			}
			for ; count < len(rows) && y+s.rowHeight(rows[count].folded) <= s.area.Bottom()+draw.Slack; count++ {
				rows[count].top = y
				y += s.rowHeight(rows[count].folded) + s.gap
			}
			if b.rows, rows, y = rows[:count], rows[count:], y+clearance+2; count > 0 {
				blocks = append(blocks, b)
			}
			if len(rows) > 0 {
				if err := s.addPage(blocks); err != nil {
					return 0, err
				}
				blocks, y = nil, s.area.Y
			}
		}
	}
	if blocks == nil {
		return y, nil
	}
	return y, s.addPage(blocks)
}

// center is the middle of a piece's front.
func (s *Sheet) center(r row, column int) draw.Point {
	left := s.area.Center().X - draw.Span(s.columns, s.cell.W, s.gap)/2
	return draw.XY(left+draw.Length(column)*(s.cell.W+s.gap)+s.cell.W/2, r.top+s.cell.H/2)
}

// placed is a face at its place on a page.
type placed struct {
	*painter
	face *rules.Face
	at   draw.Point
	flip bool
}

func (s *Sheet) addPage(blocks []block) error {
	var fronts, backs []placed
	var captions, guides, cuts []draw.Shape
	folded := false
	for _, b := range blocks {
		for _, r := range b.rows {
			folded = folded || r.folded
			for column, p := range r.pieces {
				at := s.center(r, column)
				fronts = append(fronts, placed{b.painter, p.front, at, false})
				if r.folded {
					fronts = append(fronts, placed{b.painter, p.back, at.Add(draw.XY(0, s.Size)), true})
				}
				backs = append(backs, placed{b.painter, p.back, s.behind(at), s.ShortEdge})
			}
		}
		captions, guides, cuts = append(captions, b.caption...), append(guides, s.guides(b.rows)...), append(cuts, s.cuts(b.rows)...)
	}
	if err := s.addFaces(fronts); err != nil {
		return err
	}
	s.section.Add(slices.Concat(captions, guides, ruler(s.Setter, s.section.Body, append([]string{s.Language.Word(s.instructions(folded))}, s.legends...)...))...)
	if s.section.Page().Cuts = cuts; s.Sides != Duplex {
		return nil
	}
	if err := s.addFaces(backs); err != nil {
		return err
	}
	s.section.Add(s.mirrored(guides)...)
	s.section.Page().Cuts = s.mirrored(cuts)
	return nil
}

// mirrored moves lines of a front to its back.
func (s *Sheet) mirrored(paths []draw.Shape) []draw.Shape {
	back := make([]draw.Shape, len(paths))
	for i, shape := range paths {
		path := shape.(draw.Path)
		back[i] = draw.Path{Outline: path.Map(s.behind), Style: path.Style}
	}
	return back
}

// behind is the point of the back page that lands on a point of the front.
func (s *Sheet) behind(front draw.Point) draw.Point {
	if s.ShortEdge {
		return draw.XY(front.X, s.Paper.H-front.Y).Add(s.Offset)
	}
	return draw.XY(s.Paper.W-front.X, front.Y).Add(s.Offset)
}

func (s *Sheet) addFaces(faces []placed) error {
	if err := s.section.AddPage(); err != nil {
		return err
	}
	for _, f := range faces { // all bleed first, so that none covers a neighbour across a fold
		if s.Bleed > 0 {
			s.section.Add(draw.Path{Outline: s.Shape.outline(f.at, s.Size+2*s.Bleed, 0), Style: draw.Filled(f.ground(*f.face))})
		}
	}
	for _, f := range faces {
		s.section.Add(draw.Use{Group: f.painter.face(*f.face), At: f.at, Flip: f.flip})
	}
	return nil
}
