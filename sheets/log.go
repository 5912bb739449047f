package sheets

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

type logKey struct {
	box, width draw.Length
	labels     string
}

// log sets a table to pencil in, with a column for each turn. Records that have the same share one drawing.
func (s scale) log(track rules.Track, width draw.Length) []typeset.Strip {
	labels := []string{s.label(track)}
	for _, row := range track.Log {
		labels = append(labels, s.Say(row))
	}
	key := logKey{s.box, width, strings.Join(labels, "\x00")}
	if s.logs[key] == nil {
		s.logs[key] = s.logRows(labels, width)
	}
	return slices.Clone(s.logs[key])
}

func (s scale) logRows(labels []string, width draw.Length) (strips []typeset.Strip) {
	const narrowestTurn, rowHeight, mostTurns = 8.5 * draw.MM, 4.8 * draw.MM, 15
	var lead draw.Length
	for _, label := range labels {
		lead = max(lead, s.Width(s.smallFont(), label)+1.6)
	}
	lead = min(lead, max(width/3, width-narrowestTurn))
	turns := min(mostTurns, max(1, draw.HowMany(width-lead, narrowestTurn, 0)))
	cell, leading, line := (width-lead)/draw.Length(turns), typeset.Leading(s.smallFont()), draw.Stroked(draw.Hairline, 0.17)
	for i, label := range labels {
		lines := s.Wrap(s.smallFont(), label, lead-1.2)
		height := max(draw.Length(min(i, 1))*rowHeight, draw.Length(max(1, len(lines)))*leading+0.2)
		shapes := s.Lines(0.6, (height-draw.Length(len(lines))*leading)/2, typeset.Left, s.smallFont(), lines)
		var rulings draw.Outline
		for turn := range turns {
			if x := lead + draw.Length(turn)*cell; i == 0 {
				shapes = append(shapes, s.Text(x+cell/2, height/2, typeset.Center, s.smallFont(), strconv.Itoa(turn+1)))
			} else if turn > 0 {
				rulings = rulings.Move(draw.XY(x, 0)).Line(draw.XY(x, height))
			}
		}
		if i > 0 {
			shapes = append(shapes, draw.Path{Outline: rulings, Style: line}, draw.Box{Rect: draw.XYWH(lead, 0, width-lead, height), Style: line, Role: draw.Space})
		}
		strips = append(strips, typeset.Strip{Height: height, Shapes: []draw.Shape{draw.Use{Group: &draw.Group{Shapes: shapes}}}})
	}
	strips[len(strips)-1].Height += s.rowGap()
	return strips
}
