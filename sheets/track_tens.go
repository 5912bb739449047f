package sheets

import (
	"strconv"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// A long track that is seldom used can print as two short scales, of tens and of units. The player rings one figure on
// each, so they are not drawn as boxes to cross off.

func (s scale) showsTens(track *rules.Track) bool {
	const mostAsBoxes = 20
	return s.Tracks[track.ID].Tens && track.Unused && track.Lost == 0 && len(track.Boxes) > mostAsBoxes && !s.onScreen
}

// tensAndUnits returns the figures of the two scales.
func tensAndUnits(track *rules.Track) (tens, units []string) {
	for ten := len(track.Boxes) / 10; ten >= 0; ten-- {
		tens = append(tens, strconv.Itoa(ten)+"0")
	}
	for unit := 9; unit >= 0; unit-- {
		units = append(units, strconv.Itoa(unit))
	}
	return tens, units
}

func (s scale) figureStep() draw.Length { return 1.15 * s.box }

func (s scale) tensWidth(track *rules.Track) draw.Length {
	tens, units := tensAndUnits(track)
	return draw.Length(len(tens)+1+len(units)) * s.figureStep()
}

func (s scale) tensRow(track *rules.Track, x draw.Length) typeset.Strip {
	row := typeset.Strip{Height: s.rowHeight() + s.rowGap()}
	step := s.figureStep()
	add := func(text string) {
		row.Shapes = append(row.Shapes, s.Text(x+step/2, s.rowHeight()/2, typeset.Center, s.numberFont(), text))
		x += step
	}
	addScale := func(figures []string) {
		field := draw.XYWH(x, 0, draw.Length(len(figures))*step, s.rowHeight())
		row.Shapes = append(row.Shapes, draw.Box{Rect: field, Corner: field.H / 2, Style: plainBoxStyle, Role: draw.Space})
		for _, figure := range figures {
			add(figure)
		}
	}
	tens, units := tensAndUnits(track)
	addScale(tens)
	add("+")
	addScale(units)
	return row
}
