package sheets

import (
	"slices"
	"strconv"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// NarrowestCard holds a label and a group of boxes.
const NarrowestCard = 58 * draw.MM

// CardSize says how to set a record out on a screen.
type CardSize struct {
	// Width is the card's, unless a row of a grid needs more.
	Width draw.Length
	// Box is the size of a check box, if that is to be more than the form's.
	Box draw.Length
	// KeepsBox means that a grid whose rows are too long widens the card, where it would otherwise have smaller boxes.
	KeepsBox bool
}

// Card draws one record for a screen: in one column, and as tall as that takes. A row of a grid is never broken. The
// unit's markers go beside the card, so it has no spaces for them.
func (j Job) Card(head typeset.Head, record rules.Record, size CardSize) draw.Page {
	f := newForm(j.Setter, j.Template, liveryOf(head))
	f.onScreen = true
	record.Body = withoutPlaces(record.Body)
	record.Body.Steers = false

	s := scale{form: f, box: max(size.Box, f.largestScale().box)}
	leastForGrid := s
	if !size.KeepsBox {
		leastForGrid = f.smallestScale()
	}
	inner := f.innerWidth(size.Width)
	for _, track := range record.Body.Tracks {
		if track.Grid != nil {
			inner = max(inner, leastForGrid.gridWidth(track.Grid))
		}
	}
	width := size.Width + inner - f.innerWidth(size.Width)
	content := typeset.Stack(append(s.cardTracks(record.Body, inner), f.labelledLines(record.Lines, inner)...))

	top := f.head(record.Name, record.Code, record.Body, width)
	framed := draw.Size{W: width, H: f.contentTop(top.height) + content.Height + f.padding()}
	card := panel{group: f.drawFramed(record, framed, top, content), owner: ownerOf(record.Unit)}

	// The margin leaves room for the line of the frame.
	const margin = 0.3 * draw.MM
	return draw.Page{
		Size:   draw.Size{W: framed.W + 2*margin, H: framed.H + 2*margin},
		Shapes: []draw.Shape{card.at(draw.XY(margin, margin))},
	}
}

// cardTracks sets a body's tracks in the form's order. Those that the form has only in a table of craft come last.
func (s scale) cardTracks(body *rules.Body, width draw.Length) (strips []typeset.Strip) {
	var tracks []*rules.Track
	var placed []string
	for column := range s.allColumns {
		tracks = append(tracks, tracksIn(column, body)...)
		placed = append(placed, column.Tracks...)
	}
	for i, track := range body.Tracks {
		if !slices.Contains(placed, track.ID) {
			tracks = append(tracks, &body.Tracks[i])
		}
	}
	tabs := s.tabStopsFor(body.Tracks)
	for _, track := range tracks {
		switch {
		case track.Craft != nil:
			const endless = 1e6 * draw.MM
			for _, block := range s.craftBlocks(track.Craft, width, endless) {
				strips = slices.Concat(strips, block.Head, block.Body)
			}
		case track.Grid != nil && tabs.label+s.gridWidth(track.Grid) > width:
			strips = append(strips, s.gridUnderItsLabel(track, width)...)
		case track.Value != nil:
			// There is nothing to tap, so its row need not be a finger high.
			strips = append(strips, s.largestScale().trackRows(track, tabs, width)...)
		default:
			strips = append(strips, s.trackRows(track, tabs, width)...)
		}
	}
	return strips
}

// gridUnderItsLabel gives a grid the whole width, with the largest boxes at which its rows fit that.
func (s scale) gridUnderItsLabel(track *rules.Track, width draw.Length) []typeset.Strip {
	lead := s.lead(track, tabStops{}, width)
	label := typeset.Strip{Height: lead.height + s.rowGap(), Shapes: []draw.Shape{draw.Use{Group: lead.group}}}
	const step = 0.1 * draw.MM
	fitted := s
	for fitted.gridWidth(track.Grid) > width && fitted.box > s.smallestScale().box {
		fitted.box = max(fitted.box-step, s.smallestScale().box)
	}
	rows := fitted.gridRows(track.Grid, fitted.boxesOf(track), 0, width)
	return slices.Concat([]typeset.Strip{label}, rows, s.hintUnder(track, 0, width))
}

// BlankNames says what each of some blanks is called on a record.
func (j Job) BlankNames(head typeset.Head, blanks []rules.Blank) []string {
	f := newForm(j.Setter, j.Template, liveryOf(head))
	names := make([]string, len(blanks))
	for i, blank := range blanks {
		names[i] = f.label(blank.Track)
		if blank.IsEachTurn() {
			names[i] = f.Say(blank.Track.Log[blank.Index])
		} else if blank.Index > 0 {
			names[i] += " " + strconv.Itoa(blank.Index+1)
		}
	}
	return names
}
