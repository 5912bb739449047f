package markers

import (
	"errors"
	"fmt"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// Sheet arranges markers on pages.
type Sheet struct {
	*typeset.Setter
	Options
	section *typeset.Section
	color   draw.Color

	// area is the part of a page where pieces may go.
	area draw.Rect
	// isAtFoot means that the area is the foot of the page before the sheet, and that there is no other.
	isAtFoot bool
	// cell is the size of one face with its bleed, and gap is the room between two cells.
	cell    draw.Size
	gap     draw.Length
	columns int

	// legends holds what is said about the faces at the foot of every page.
	legends []string
	key     nameKey
}

// Lot is one fleet's markers.
type Lot struct {
	Name string
	Livery
	Markers []rules.Marker
}

// MaxMarkers is the limit for one fleet.
const MaxMarkers = 1_000_000

// ErrNothing reports a choice of markers that leaves none.
var ErrNothing = errors.New("there are no markers of those kinds to print")

// NewSheet works out how markers fit the paper.
func NewSheet(setter *typeset.Setter, head typeset.Head, options Options) (*Sheet, error) {
	options = options.withDefaults()
	s := &Sheet{Setter: setter, Options: options, section: setter.NewSection(head, false), color: head.Color}
	s.cell = s.Shape.Extent(s.Size + 2*s.Bleed)
	if s.Shape == Round && s.Bleed == 0 {
		s.gap = 1 * draw.MM
	}
	s.area = s.areaForPieces()
	s.columns = draw.HowMany(s.area.W, s.cell.W, s.gap)
	if s.columns == 0 || s.foldedHeight() > s.area.H {
		return nil, fmt.Errorf("a marker of %gmm does not fit this page; make it smaller", s.Size)
	}
	return s, nil
}

// areaForPieces is what the head, the ruler, the margins, and any targets and crop marks leave of a page.
func (s *Sheet) areaForPieces() draw.Rect {
	body := s.section.Body
	area := draw.XYWH(draw.Margin, body.Y, s.Paper.W-2*draw.Margin, body.H-rulerHeight)
	// The backs' mirror image, moved by the offset, must clear the head and the margins too.
	if s.Sides == Duplex {
		side := abs(s.Offset.X)
		end := max(area.Y, s.Paper.H-area.Bottom()) + abs(s.Offset.Y)
		area = draw.XYWH(area.X+side, end, area.W-2*side, s.Paper.H-2*end)
		area.Y += targetsHeight
		area.H -= targetsHeight
	}
	return area.Inset(s.roomAroundArea())
}

// roomAroundArea is what the crop marks take on every side.
func (s *Sheet) roomAroundArea() draw.Length {
	if s.Bleed == 0 {
		return 0
	}
	return s.cropMarkRoom() + cutWidth
}

// Pages lays out fleets' markers one after another, then any key to shortened names, and then gauges where there is
// room. Printed duplex, each page is followed by its back.
func (s *Sheet) Pages(lots ...Lot) ([]draw.Page, error) {
	for _, lot := range lots {
		for _, marker := range lot.Markers {
			s.addLegend(marker.Legend)
		}
	}
	s.takeFootIfAllFit(lots)
	free, err := s.addLots(lots)
	if err != nil {
		return nil, err
	}
	free, err = s.addKey(free)
	if err != nil {
		return nil, err
	}
	if err := s.addGauges(gaugesOf(lots), free); err != nil {
		return nil, err
	}
	return s.section.Pages(), nil
}

func (s *Sheet) addLegend(english string) {
	if legend := s.Language.Word(english); !slices.Contains(s.legends, legend) {
		s.legends = append(s.legends, legend)
	}
}

// freeRoom is the room under the last markers.
type freeRoom struct {
	// page is the index of the last front that has markers. It is negative if there is none.
	page int
	top  draw.Length
	// beside is any room to the right of them.
	beside draw.Rect
}

func (r freeRoom) exists() bool { return r.page >= 0 }

// finishSheet gives the last page a back that says only some words, if whatever follows must start on a new sheet.
func (s *Sheet) finishSheet(english string) error {
	if s.Sides != Duplex || s.section.Count()%2 == 0 {
		return nil
	}
	if err := s.section.AddPage(); err != nil {
		return err
	}
	body := s.section.Body
	font := greyFont(8)
	lines := s.Wrap(font, s.Language.Word(english), body.W)
	s.section.Add(s.Lines(body.Center().X, body.Center().Y, typeset.Center, font, lines)...)
	return nil
}

// greyFont is for notes and instructions. Its size is in points.
func greyFont(points draw.Length) draw.Font {
	return typeset.Colored(typeset.Regular(points), draw.Slate)
}

// linesHeight is the height of some lines of text.
func linesHeight(font draw.Font, lines []string) draw.Length {
	return draw.Length(len(lines)) * typeset.Leading(font)
}
