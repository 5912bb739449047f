package sheets

import (
	"slices"
	"strconv"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// NarrowestCard holds a label and a group of boxes.
const NarrowestCard = 58 * draw.MM

// CardSize says how to set a record out on a screen.
type CardSize struct {
	// Width is the card's, unless a row of a grid or a diagram needs more.
	Width draw.Length
	// Box is the size of a check box, if that is to be more than the form's.
	Box draw.Length
	// KeepsBox means that a grid or a diagram that is too wide widens the card, where it would have smaller boxes.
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
	holders := f.holdersOf(record.Body.Tracks)
	for i, track := range record.Body.Tracks {
		switch {
		case track.Grid != nil:
			inner = max(inner, leastForGrid.gridWidth(track.Grid))
		case track.Diagram != nil:
			inner = max(inner, leastForGrid.leastWidthOf(withHeld(&record.Body.Tracks[i], record.Body.Tracks, holders)))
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
	tabs := s.tabStopsFor(body.Tracks)
	var unplaced templates.Column
	for _, track := range body.Tracks {
		if !s.hasPlaceFor[track.ID] && !slices.Contains(unplaced.Tracks, track.ID) {
			unplaced.Tracks = append(unplaced.Tracks, track.ID)
		}
	}
	for _, column := range append(slices.Collect(s.allColumns), unplaced) {
		tracks := s.tracksIn(column, body)
		strips = append(strips, s.titleInOneColumn(column, tracks, width)...)
		for _, track := range tracks {
			strips = append(strips, s.cardTrack(track, tabs, width)...)
		}
	}
	return strips
}

func (s scale) cardTrack(track *rules.Track, tabs tabStops, width draw.Length) []typeset.Strip {
	switch {
	case track.Craft != nil:
		return stripsOf(s.craftBlocks(track.Craft, width, endless))
	case track.Diagram != nil:
		return stripsOf(s.diagramBlocks(track, tabs, draw.Size{W: width, H: endless}, endless))
	case track.Grid != nil && tabs.label+s.gridWidth(track.Grid) > width:
		return s.gridUnderItsLabel(track, width)
	case track.Value != nil:
		// There is nothing to tap, so its row need not be a finger high.
		return s.largestScale().trackRows(track, tabs, width)
	case !s.hasRoomForABox(track, tabs, width), track.FiringArc != nil && s.box > s.Style.Box:
		return s.underItsLabel(track, width, "")
	}
	return s.trackRows(track, tabs, width)
}

func stripsOf(blocks []typeset.Block) (strips []typeset.Strip) {
	for _, block := range blocks {
		strips = slices.Concat(strips, block.Head, block.Body)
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
		} else if heading, isInACell := blank.Heading(); isInACell {
			names[i] = f.Say(heading)
		} else if blank.Index > 0 {
			names[i] += " " + strconv.Itoa(blank.Index+1)
		}
	}
	return names
}
