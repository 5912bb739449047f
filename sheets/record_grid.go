package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// A band that is a grid keeps every column's width, whatever a record has in it, so that its frames stand where the
// form's author put them. Its columns may be narrow, so a track there has its label over its boxes.

const (
	frameGap   = 1.2 * draw.MM
	frameInset = 0.9 * draw.MM
)

// gridCell is one column of a grid, as it is for one record.
type gridCell struct {
	left, width draw.Length
	// title has no lines for a column with no frame.
	title     []string
	titleFont draw.Font
	content   typeset.Strip
	foot      foot
}

func (c gridCell) titleHeight() draw.Length {
	if c.title == nil {
		return 0
	}
	return linesHeight(c.titleFont, len(c.title)) + 0.6
}

// inset is the room between the cell's edge and its tracks.
func (c gridCell) inset() draw.Length {
	if c.title == nil {
		return 0
	}
	return frameInset
}

// gridBand draws a grid's columns side by side, with their frames of one height. It reports false if one is too narrow.
func (s scale) gridBand(band templates.Band, source *rules.Body, _ tabStops, width draw.Length) (typeset.Strip, bool) {
	shares := 0
	for _, column := range band.Columns {
		shares += column.Share
	}
	var cells []gridCell
	var left, height draw.Length
	for _, column := range band.Columns {
		// Each column gives up one gap, so that those of different bands line up.
		share := (width + frameGap) * draw.Length(column.Share) / draw.Length(shares)
		cell := gridCell{left: left, width: share - frameGap, foot: footOf(column, source)}
		left += share
		if !s.fillCell(&cell, column, source) {
			return typeset.Strip{}, false
		}
		cells = append(cells, cell)
		height = max(height, cell.titleHeight()+cell.inset()+cell.content.Height+cell.foot.height())
	}
	if height == 0 {
		return typeset.Strip{}, true
	}
	strip := typeset.Strip{Height: height + frameGap - s.rowGap()/2}
	for _, cell := range cells {
		strip.Shapes = append(strip.Shapes, s.drawCell(cell, height)...)
	}
	return strip, true
}

// fillCell gives a cell its title and its tracks. One whose tracks the record lacks stays empty.
func (s scale) fillCell(cell *gridCell, column templates.Column, source *rules.Body) (fits bool) {
	tracks := s.tracksIn(column, source)
	title := s.Language.Word(column.Title)
	if title != "" && len(tracks) > 0 {
		if s.WidestWord(smallestBold, title) > cell.width-2*frameInset {
			return false
		}
		cell.titleFont, cell.title = s.Fit(s.headingFont(), draw.SmallestText, title, cell.width-2*frameInset)
	}
	width := cell.width - 2*cell.inset()
	var strips []typeset.Strip
	for _, track := range tracks {
		rows, ok := s.trackInCell(track, tracks, width, title)
		if !ok {
			return false
		}
		strips = append(strips, rows...)
	}
	cell.content = typeset.Stack(strips)
	return cell.foot.width() <= max(0, width)+draw.Slack
}

// trackInCell sets one of a cell's tracks. It reports false if the width is too little for that.
func (s scale) trackInCell(
	track *rules.Track, all []*rules.Track, width draw.Length, title string,
) ([]typeset.Strip, bool) {
	if !hasLead(track) {
		least := s.tileSize()
		if track.Log != nil || track.Places != nil || track.Headings != nil {
			least = markerRoom
		}
		if width < least {
			return nil, false
		}
		drawn, ok := s.fitAnyWidth(track, tabStops{}, width)
		return []typeset.Strip{{Height: drawn.height, Shapes: []draw.Shape{draw.Use{Group: drawn.group}}}}, ok
	}
	if width >= s.narrowestColumn() && s.label(track) != title {
		if drawn, ok := s.fitTrack(track, tabStops{label: s.labelTabFor(all)}, width); ok {
			return []typeset.Strip{{Height: drawn.height, Shapes: []draw.Shape{draw.Use{Group: drawn.group}}}}, true
		}
	}
	least := max(s.boxesOf(track).width, s.labelIndent(track.ID)+s.WidestWord(smallestBold, s.label(track))+s.wordGap())
	if track.Grid != nil {
		least = max(least, s.gridWidth(track.Grid))
	}
	if width < least {
		return nil, false
	}
	return s.underItsLabel(track, width, title), true
}

// underItsLabel sets a track's boxes or its value across a whole width. The label is left out if a title says the same.
func (s scale) underItsLabel(track *rules.Track, width draw.Length, title string) (strips []typeset.Strip) {
	if label := s.label(track); label != "" && label != title || track.FiringArc != nil {
		// A label by itself need not be as high as a box.
		small := scale{form: s.form, box: min(s.box, s.smallestScale().box)}
		lead := small.lead(track, tabStops{}, width)
		strips = append(strips, typeset.Strip{Height: lead.height, Shapes: []draw.Shape{draw.Use{Group: lead.group}}})
	}
	boxes := s.boxesOf(track)
	if boxes.length(min(2*boxes.group, len(track.Boxes))) > width {
		// Groups would only break the rows up, and leave much of the frame empty.
		boxes.gap = 0
		boxes.group = 1
	}
	rows, _ := s.trackContent(track, boxes, 0, width)
	if track.SecondRow != nil {
		rows = append(rows, s.hintUnder(&rules.Track{Hint: track.SecondRow.Label}, 0, width)...)
	}
	return slices.Concat(strips, rows, s.hintUnder(track, 0, width))
}

func (s scale) drawCell(cell gridCell, height draw.Length) (shapes []draw.Shape) {
	if cell.title != nil {
		bar := draw.XYWH(cell.left, 0, cell.width, cell.titleHeight())
		shapes = s.titledFrame(bar, height-bar.H, 0.9, s.livery.color)
		shapes = append(shapes, s.Lines(bar.Center().X, 0.3, typeset.Center, cell.titleFont, cell.title)...)
	}
	if cell.content.Shapes != nil {
		shapes = append(shapes, cell.content.At(cell.left+cell.inset(), cell.titleHeight()+cell.inset()))
	}
	if cell.foot.height() > 0 {
		shapes = append(shapes, s.placeFoot(cell.foot, draw.XY(cell.left+cell.width-cell.inset(), height)))
	}
	return shapes
}

// titleInOneColumn stands for a column's frame where all of a record's tracks are one under another.
func (s scale) titleInOneColumn(column templates.Column, tracks []*rules.Track, width draw.Length) []typeset.Strip {
	title := s.Language.Word(column.Title)
	if title == "" || len(tracks) == 0 || len(tracks) == 1 && s.label(tracks[0]) == title {
		return nil
	}
	lines := s.Paragraph(0.6, s.headingFont(), title, width)
	rule := typeset.Strip{Height: s.rowGap(), Shapes: []draw.Shape{craftRule(0, width)}}
	return slices.Concat([]typeset.Strip{rule}, lines)
}
