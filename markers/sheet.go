package markers

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// Sheet arranges markers on pages.
type Sheet struct {
	*painter
	section *typeset.Section
	area    draw.Rect // where pieces may go
	cell    draw.Size // one face with its bleed
	gap     draw.Length
	columns int
	legend  string
}

// piece is one marker to cut out.
type piece struct{ front, back rules.Face }

// row is pieces side by side. In a folded row each has its back hanging below it.
type row struct {
	pieces []piece
	folded bool
	top    draw.Length
}

// NewSheet works out how markers fit the paper.
func NewSheet(setter *typeset.Setter, head typeset.Head, options Options, livery Livery) (*Sheet, error) {
	s := &Sheet{painter: newPainter(setter, options, livery), section: setter.NewSection(head, false)}
	options = s.Options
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
	filled := slices.Clone(markers)
	for i := range filled {
		filled[i].Count = 1
	}
	growing := make([]int, len(filled))
	for i := range growing {
		growing[i] = i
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
	rows, _ := s.rows(markers) // a page's worth is neither none nor too many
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
	if total == 0 {
		return nil, ErrNothing
	} else if total > MaxMarkers {
		return nil, fmt.Errorf("%s markers is over the limit of %s", diag.Thousands(total), diag.Thousands(MaxMarkers))
	}
	byFolding := map[bool][]piece{}
	for _, marker := range markers {
		p := piece{marker.Face, marker.Face}
		if marker.Back != nil {
			p.back = *marker.Back
		}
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

// Pages lays the markers out. Printed duplex, each page is followed by its back.
func (s *Sheet) Pages(markers []rules.Marker) ([]draw.Page, error) {
	rows, err := s.rows(markers)
	if err != nil {
		return nil, err
	}
	if len(rows) > limits.Pages*draw.HowMany(s.area.H, s.cell.H, s.gap) {
		return nil, typeset.ErrTooManyPages
	}
	s.matchSigns(markers)
	for _, marker := range markers {
		if !strings.Contains(s.legend, marker.Legend) {
			s.legend += " " + marker.Legend
		}
	}
	var y draw.Length
	for len(rows) > 0 {
		count := 0
		for y = s.area.Y; count < len(rows) && y+s.rowHeight(rows[count].folded) <= s.area.Bottom()+draw.Slack; count++ {
			rows[count].top = y
			y += s.rowHeight(rows[count].folded) + s.gap
		}
		if err := s.addPage(rows[:count]); err != nil {
			return nil, err
		}
		rows = rows[count:]
	}
	if err := s.addKey(y + cropMarkClear + cropMarkLength + 2); err != nil {
		return nil, err
	}
	return s.section.Pages(), nil
}

// center is the middle of a piece's front.
func (s *Sheet) center(r row, column int) draw.Point {
	left := s.area.Center().X - draw.Span(s.columns, s.cell.W, s.gap)/2
	return draw.XY(left+draw.Length(column)*(s.cell.W+s.gap)+s.cell.W/2, r.top+s.cell.H/2)
}

// placed is a face at its place on a page.
type placed struct {
	face rules.Face
	at   draw.Point
	flip bool
}

func (s *Sheet) addPage(rows []row) error {
	var fronts, backs []placed
	for _, r := range rows {
		for column, p := range r.pieces {
			at := s.center(r, column)
			fronts = append(fronts, placed{p.front, at, false})
			if r.folded {
				fronts = append(fronts, placed{p.back, at.Add(draw.XY(0, s.Size)), true})
			}
			backs = append(backs, placed{p.back, s.behind(at), s.ShortEdge})
		}
	}
	if err := s.addFaces(fronts); err != nil {
		return err
	}
	guides, cuts := s.guides(rows), s.cuts(rows)
	s.section.Add(guides...)
	s.section.Add(s.ruler(s.section.Body, s.instructions(rows)+s.legend)...)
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
			s.section.Add(draw.Path{Outline: s.Shape.outline(f.at, s.Size+2*s.Bleed, 0), Style: draw.Filled(s.ground(f.face))})
		}
	}
	for _, f := range faces {
		s.section.Add(draw.Use{Group: s.face(f.face), At: f.at, Flip: f.flip})
	}
	return nil
}

// addKey prints whole the labels that were cut short, from a height of the last front if they fit there.
func (s *Sheet) addKey(y draw.Length) error {
	if len(s.key) == 0 {
		return nil
	}
	table := typeset.Table{Title: "Key to shortened names", BoldLead: 1}
	for i, label := range s.key {
		table.Rows = append(table.Rows, []string{fmt.Sprintf("[%d]", i+1), label})
	}
	block := s.Table(table, typeset.TableStyle{Size: 8 * draw.Pt, Color: s.Color, Continued: "(continued)"}, s.section.Body.W)
	if y+block.Height() <= s.area.Bottom() {
		front := s.section.PageAt(s.section.Count() - 1)
		if s.Sides == Duplex {
			front = s.section.PageAt(s.section.Count() - 2)
		}
		part, _ := block.Take(block.Height())
		front.Shapes = append(front.Shapes, part.At(s.section.Body.X, y))
	}
	if err := s.section.Flow([]typeset.Block{block}); err != nil || s.Sides != Duplex || s.section.Count()%2 == 0 {
		return err
	}
	// Whatever follows must start on a new sheet.
	if err := s.section.AddPage(); err != nil {
		return err
	}
	middle := s.section.Body.Center()
	s.section.Add(s.Text(middle.X, middle.Y, typeset.Center, typeset.Colored(typeset.Regular(8), draw.Slate), "This is the back of the key."))
	return nil
}
