package sheets

import (
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// Most tracks are a lead, which is the label and any figures, and then a row of boxes. This file sets those, and
// hands each other kind of track to the file that is named for it.

// narrowestColumn holds a short label and a group of boxes.
func (s scale) narrowestColumn() draw.Length { return 9*s.box + 2*s.labelFont().Size }

// trackDrawing is a whole track, as one group.
type trackDrawing struct {
	group  *draw.Group
	height draw.Length
}

func drawingOf(rows []typeset.Strip) trackDrawing {
	if len(rows) == 1 {
		return trackDrawing{group: &draw.Group{Shapes: rows[0].Shapes}, height: rows[0].Height}
	}
	return trackDrawing{group: &draw.Group{Shapes: typeset.Stack(rows).Shapes}, height: typeset.Height(rows)}
}

// fitTrack draws a track for a column of a band, or reports false if the column is too narrow for it.
func (s scale) fitTrack(track *rules.Track, tabs tabStops, width draw.Length) (trackDrawing, bool) {
	switch {
	case width < markerRoom:
		return trackDrawing{}, false
	case s.isSqueezed && !s.suitsASqueeze(track, tabs, width):
		return trackDrawing{}, false
	case !s.isSqueezed && track.Places == nil && width < s.narrowestColumn():
		return trackDrawing{}, false
	case track.Grid != nil && tabs.label+s.gridWidth(track.Grid) > width:
		return trackDrawing{}, false
	case !s.hasRoomForABox(track, tabs, width):
		return trackDrawing{}, false
	}
	return s.fitAnyWidth(track, tabs, width)
}

// suitsASqueeze reports whether a track is little the worse for a narrow column. Its boxes may take two rows.
func (s scale) suitsASqueeze(track *rules.Track, tabs tabStops, width draw.Length) bool {
	switch {
	case track.Grid != nil || isBareSymbols(track):
		return true
	case len(track.Boxes) == 0:
		return width >= s.narrowestColumn()
	}
	groupsInARow := divideUp(len(track.Boxes), 2*boxesInGroup)
	return tabs.label+s.boxesOf(track).length(min(len(track.Boxes), groupsInARow*boxesInGroup)) <= width
}

// hasRoomForABox reports whether a box of words fits beside a track's label.
func (s scale) hasRoomForABox(track *rules.Track, tabs tabStops, width draw.Length) bool {
	return !hasWords(track.Boxes) || min(tabs.label, leadShare*width)+s.boxesOf(track).width <= width
}

// fitAnyWidth is fitTrack for a column that is known to hold the track's label and its boxes.
func (s scale) fitAnyWidth(track *rules.Track, tabs tabStops, width draw.Length) (trackDrawing, bool) {
	if track.Craft == nil {
		drawing := s.sharedTrack(track, tabs, width)
		return drawing, drawing.group != nil
	}
	// A craft table has its own units' names in it, so no other record could share its drawing.
	table := s.measureCraft(track.Craft, width)
	if !table.fits {
		return trackDrawing{}, false
	}
	return drawingOf(table.strips()), true
}

// trackKey finds the few drawn tracks that a new one may be like. sameTrack then decides.
type trackKey struct {
	digest digest
	tabs   tabStops
	width  draw.Length
	box    draw.Length
}

// drawnTrack is a track that has been drawn. The track is never changed afterwards.
type drawnTrack struct {
	track   *rules.Track
	drawing trackDrawing
}

// sharedTrack returns the one drawing of all the tracks that are like this one. It has no group for a diagram or a
// table that needs more width.
func (s scale) sharedTrack(track *rules.Track, tabs tabStops, width draw.Length) trackDrawing {
	// Only a weapon uses the other stops, and designs with different weapons should still share their other tracks.
	if track.FiringArc == nil {
		tabs = tabStops{label: tabs.label}
	}
	key := trackKey{digest: digestOfTrack(track), tabs: tabs, width: width, box: s.box}
	for _, known := range s.drawn.tracks[key] {
		if sameTrack(known.track, track) {
			return known.drawing
		}
	}
	var drawing trackDrawing
	if s.isWideEnough(track, width) {
		drawing = drawingOf(s.trackRows(track, tabs, width))
	}
	s.drawn.tracks[key] = append(s.drawn.tracks[key], drawnTrack{track: track, drawing: drawing})
	return drawing
}

func (s scale) isWideEnough(track *rules.Track, width draw.Length) bool {
	switch {
	case track.Diagram != nil:
		return s.planDiagram(track, draw.Size{W: width, H: endless}, s.smallestScale().box) != nil
	case isTable(track):
		return s.measureParts(track, width).fits
	}
	return true
}

// endless is a height that nothing reaches.
const endless = 1e6 * draw.MM

// trackBlock sets a track so that a page may break inside it. Its label is then repeated.
func (s scale) trackBlock(track *rules.Track, tabs tabStops, width draw.Length) typeset.Block {
	again := s.textRow(0, width, s.labelFont(), s.label(track)+" "+s.Labels["continued"])
	return typeset.Block{ContinuedHead: []typeset.Strip{again}, Body: s.trackRows(track, tabs, width)}
}

// trackRows sets a track of any kind across a width, with a strip for each row.
func (s scale) trackRows(track *rules.Track, tabs tabStops, width draw.Length) []typeset.Strip {
	switch {
	case track.Craft != nil:
		return s.measureCraft(track.Craft, width).strips()
	case track.Places != nil:
		return s.placeRows(track.Places, width)
	case track.Diagram != nil:
		return s.diagramRows(track, s.planDiagram(track, draw.Size{W: width, H: endless}, s.smallestScale().box), width)
	case isTable(track):
		return slices.Concat(s.measureParts(track, width).strips(), s.hintUnder(track, 0, width))
	case track.Headings != nil:
		return slices.Concat(s.ownHeading(track, width), s.statRows(track, width), s.hintUnder(track, 0, width))
	case track.Symbols != nil:
		heading := s.ownHeading(track, width)
		return slices.Concat(heading, s.symbolRows(track.Symbols, width), s.hintUnder(track, 0, width))
	case track.Log != nil:
		return slices.Concat(s.logRows(track, width), s.hintUnder(track, 0, width))
	}
	return s.leadAndContent(track, tabs, width)
}

// leadShare is as much of a column as a lead may always have.
const leadShare draw.Length = 0.4

// leadAndContent sets the usual kind of track: its lead, then its boxes or its value, and then its hint.
func (s scale) leadAndContent(track *rules.Track, tabs tabStops, width draw.Length) []typeset.Strip {
	// The lead leaves room for the first group of boxes, unless that would leave the lead too little.
	boxes := s.boxesOf(track)
	firstGroup := boxesInGroup
	if len(track.Boxes) > 0 {
		firstGroup = min(boxesInGroup, len(track.Boxes))
	}
	if track.Grid != nil {
		firstGroup = min(firstGroup, slices.Max(track.Grid.Rows))
	}
	leastShare := leadShare
	if s.onScreen {
		leastShare = 0.3
	}
	lead := s.lead(track, tabs, max(leastShare*width, width-boxes.length(firstGroup)))

	rows, boxesEnd := s.trackContent(track, boxes, lead.width, width-lead.width)
	first := &rows[0]
	first.Shapes = append(first.Shapes, draw.Use{Group: lead.group})
	// The rows of a grid touch, so its first row grows only if the lead needs that.
	if track.Grid == nil || lead.height > first.Height+draw.Slack {
		first.Height = max(first.Height, lead.height+s.rowGap())
	}
	if track.SecondRow != nil {
		s.addSecondLabel(first, track.SecondRow.Label, lead)
	}

	if track.Grid != nil && s.addHintUnderLead(track, rows, lead.width) {
		return rows
	}
	hint := s.hintBeside(track)
	hintLeft := boxesEnd + 0.8
	if hint != "" && boxesEnd > 0 && hintLeft+s.Width(s.smallFont(), hint) <= width {
		last := &rows[len(rows)-1]
		last.Shapes = append(last.Shapes, s.Text(hintLeft, s.rowHeight()/2, typeset.Left, s.smallFont(), hint))
		return rows
	}
	return append(rows, s.hintUnder(track, lead.width, width)...)
}

// valueSeparator parts the phrases of a track's value.
const valueSeparator = "   "

// trackContent sets what follows a track's lead, from x. If that is plain rows of boxes, it also returns where the
// last box ends.
func (s scale) trackContent(track *rules.Track, boxes boxRun, x, width draw.Length) ([]typeset.Strip, draw.Length) {
	switch {
	case track.Value != nil:
		value := strings.Join(s.sayAll(track.Value), valueSeparator)
		return []typeset.Strip{s.textRow(x, width, s.plainFont(), value)}, 0
	case len(track.Boxes) == 0:
		return []typeset.Strip{s.textRow(x, width, s.numberFont(), "–")}, 0
	case track.Grid != nil:
		return s.gridRows(track.Grid, boxes, x, width), 0
	case s.showsTens(track) && boxes.across == 0 && s.tensWidth(track) <= width:
		return []typeset.Strip{s.tensRow(track, x)}, 0
	case s.Tracks[track.ID].WriteIn && !s.onScreen && boxes.across == 0:
		return []typeset.Strip{s.writeInRow(boxes, x, width)}, 0
	}
	return boxes.rows(x, width)
}

// textInset is the room left of text that stands in place of boxes.
const textInset = 0.4

// textRow sets text level with a row of boxes.
func (s scale) textRow(x, width draw.Length, font draw.Font, text string) typeset.Strip {
	lines := s.Wrap(font, text, width-textInset)
	top := (s.rowHeight() - typeset.Leading(font)) / 2
	return typeset.Strip{
		Height: s.rowHeight() + linesHeight(font, len(lines)-1) + s.rowGap(),
		Shapes: s.Lines(x+textInset, top, typeset.Left, font, lines),
	}
}

// writeInRow sets, in place of boxes, the starting value and a field for what it becomes.
func (s scale) writeInRow(boxes boxRun, x, width draw.Length) typeset.Strip {
	row := typeset.Strip{Height: s.rowHeight() + s.rowGap()}
	middle := s.rowHeight() / 2
	right := x + min(width, 7*s.box)
	// A blank form has no damage key, and no value to start from.
	if boxes.damage != "" {
		value := "0"
		if boxes.lost < len(boxes.labels) {
			value = boxes.labels[boxes.lost]
		}
		row.Shapes = append(row.Shapes, s.Text(x+textInset, middle, typeset.Left, s.labelFont(), value))
		x += max(s.box, s.Width(s.labelFont(), value)+s.wordGap())
	}
	field := draw.XYWH(x, 0, right-x, s.rowHeight())
	outline := draw.Box{Rect: field, Corner: 0.6, Style: draw.Stroked(draw.Slate, 0.17), Role: draw.Space}
	row.Shapes = append(row.Shapes, outline)
	if prompt := s.Labels["now"]; s.Width(s.smallFont(), prompt) < field.W/2 {
		row.Shapes = append(row.Shapes, s.Text(x+0.8, middle, typeset.Left, s.smallFont(), prompt))
	}
	return row
}

// addSecondLabel draws under a track's lead the label of the values that stand under its boxes.
func (s scale) addSecondLabel(row *typeset.Strip, label rules.Phrase, lead lead) {
	right := lead.width - s.wordGap()
	font, lines := s.Fit(s.smallFont(), draw.SmallestText, s.Say(label), right)
	top := lead.height + max(0, s.secondRowHeight()-typeset.Leading(font))/2 + 0.15
	row.Shapes = append(row.Shapes, s.Lines(right, top, typeset.Right, font, lines)...)
	row.Height = max(row.Height, top+linesHeight(font, len(lines))+s.rowGap()/2)
}

// hintBeside is the hint to print after a track's boxes if there is room: the track's own, or else the form's.
func (s scale) hintBeside(track *rules.Track) string {
	if !track.Hint.IsEmpty() {
		return s.Say(track.Hint)
	}
	if track.HasNoHint {
		return ""
	}
	// A hint that takes values is the wording for another track of this name, which brings those values.
	hint := s.Labels[track.ID+"_hint"]
	if strings.Contains(hint, "{}") {
		return ""
	}
	return hint
}

// hintUnder sets a track's own hint under it. The form's hint is not worth a line.
func (s scale) hintUnder(track *rules.Track, x, width draw.Length) []typeset.Strip {
	hint := s.Say(track.Hint)
	if hint == "" {
		return nil
	}
	lines := s.Paragraph(x+textInset, s.smallFont(), hint, width)
	lines[len(lines)-1].Height += s.rowGap()
	return lines
}
