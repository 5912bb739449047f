package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// A band's last column may tuck. Its icons then fill the room that a small ship leaves beside the other columns, and
// go under those of a large one.

// tuckedBand is band for such a one. The icons go beside the other columns in as few rows as they can.
func (s scale) tuckedBand(
	band templates.Band, source *rules.Body, tabs tabStops, width draw.Length,
) (typeset.Strip, bool) {
	last := len(band.Columns) - 1
	others := templates.Band{Columns: band.Columns[:last]}
	tucked := templates.Band{Columns: band.Columns[last:]}
	squeezed := s
	squeezed.isSqueezed = true
	for _, needed := range s.widthsToTuck(s.tracksIn(band.Columns[last], source), width) {
		left, isLeftSet := squeezed.band(others, source, tabs, width-needed-s.symbolGroupGap())
		if !isLeftSet {
			continue
		}
		if right, isRightSet := squeezed.band(tucked, source, tabs, needed); isRightSet {
			shapes := []draw.Shape{left.At(0, 0), right.At(width-needed, 0)}
			return typeset.Strip{Height: max(left.Height, right.Height), Shapes: shapes}, true
		}
	}
	over, isOverSet := s.band(others, source, tabs, width)
	under, isUnderSet := s.band(tucked, source, tabs, width)
	return typeset.Stack([]typeset.Strip{over, under}), isOverSet && isUnderSet
}

// widthsToTuck gives the widths at which a column's icons are one row, and a row for each group. A column that starts
// with anything else may have half the band.
func (s scale) widthsToTuck(tracks []*rules.Track, width draw.Length) []draw.Length {
	if len(tracks) == 0 || !isBareSymbols(tracks[0]) {
		return []draw.Length{width / 2}
	}
	var widest draw.Length
	whole := -s.symbolGap() - s.symbolGroupGap()
	for _, placed := range s.measureSymbols(tracks[0].Symbols, width) {
		if placed.startsGroup {
			widest = max(widest, placed.groupWidth)
			whole += s.symbolGap() + s.symbolGroupGap() + placed.groupWidth
		}
	}
	return []draw.Length{whole, widest}
}
