package sheets

import (
	"slices"
	"strconv"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// logKey describes a log: a table to pencil in, with a column for each turn.
type logKey struct {
	box   draw.Length
	width draw.Length
	// heading stands before the numbers of the turns, and each of rows before a row of empty cells.
	heading string
	rows    textList
}

// logRows sets a track's log, with a strip for its heading and one for each row.
func (s scale) logRows(track *rules.Track, width draw.Length) []typeset.Strip {
	key := logKey{box: s.box, width: width, heading: s.label(track), rows: listOf(s.sayAll(track.Log))}
	strips, ok := s.drawn.logs[key]
	if !ok {
		strips = s.drawLog(key)
		s.drawn.logs[key] = strips
	}
	// The caller may change the list, but not the drawings in it.
	return slices.Clone(strips)
}

// logTable is the measures of a log.
type logTable struct {
	scale
	width       draw.Length
	labelsWidth draw.Length
	turns       int
	turnWidth   draw.Length
}

func (s scale) drawLog(key logKey) []typeset.Strip {
	const (
		narrowestTurn = 8.5 * draw.MM
		mostTurns     = 15
	)
	rows := key.rows.texts()
	t := logTable{scale: s, width: key.width}
	for _, label := range append([]string{key.heading}, rows...) {
		t.labelsWidth = max(t.labelsWidth, s.Width(s.smallFont(), label)+1.6)
	}
	t.labelsWidth = min(t.labelsWidth, max(t.width/3, t.width-narrowestTurn))
	t.turns = min(mostTurns, max(1, draw.HowMany(t.width-t.labelsWidth, narrowestTurn, 0)))
	t.turnWidth = (t.width - t.labelsWidth) / draw.Length(t.turns)

	strips := []typeset.Strip{asOneGroup(t.headingStrip(key.heading))}
	for _, label := range rows {
		strips = append(strips, asOneGroup(t.rowStrip(label)))
	}
	strips[len(strips)-1].Height += s.rowGap()
	return strips
}

// asOneGroup wraps a strip's shapes in a group, so that a file stores them once however often the strip is used.
func asOneGroup(strip typeset.Strip) typeset.Strip {
	return typeset.Strip{Height: strip.Height, Shapes: []draw.Shape{strip.At(0, 0)}}
}

func (t logTable) turnLeft(turn int) draw.Length {
	return t.labelsWidth + draw.Length(turn)*t.turnWidth
}

// labelStrip starts a strip of some least height with its label.
func (t logTable) labelStrip(label string, least draw.Length) typeset.Strip {
	font := t.smallFont()
	lines := t.Wrap(font, label, t.labelsWidth-1.2)
	height := max(least, linesHeight(font, max(1, len(lines)))+0.2)
	top := (height - linesHeight(font, len(lines))) / 2
	return typeset.Strip{Height: height, Shapes: t.Lines(0.6, top, typeset.Left, font, lines)}
}

func (t logTable) headingStrip(label string) typeset.Strip {
	strip := t.labelStrip(label, 0)
	for turn := range t.turns {
		center := t.turnLeft(turn) + t.turnWidth/2
		number := t.Text(center, strip.Height/2, typeset.Center, t.smallFont(), strconv.Itoa(turn+1))
		strip.Shapes = append(strip.Shapes, number)
	}
	return strip
}

func (t logTable) rowStrip(label string) typeset.Strip {
	const roomToWrite = 4.8 * draw.MM
	strip := t.labelStrip(label, roomToWrite)
	var dividers draw.Outline
	for turn := 1; turn < t.turns; turn++ {
		x := t.turnLeft(turn)
		dividers = dividers.Move(draw.XY(x, 0)).Line(draw.XY(x, strip.Height))
	}
	style := draw.Stroked(draw.Hairline, 0.17)
	cells := draw.XYWH(t.labelsWidth, 0, t.width-t.labelsWidth, strip.Height)
	strip.Shapes = append(strip.Shapes,
		draw.Path{Outline: dividers, Style: style},
		draw.Box{Rect: cells, Style: style, Role: draw.Space})
	return strip
}
