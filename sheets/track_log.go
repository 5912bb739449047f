package sheets

import (
	"cmp"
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
	// turns is 0 for as many as fit one line.
	turns int
}

// logRows sets a track's log, with a strip for its heading and one for each row.
func (s scale) logRows(track *rules.Track, width draw.Length) []typeset.Strip {
	key := logKey{
		box: s.box, width: width, heading: s.label(track), rows: listOf(s.sayAll(track.Log)), turns: track.Turns,
	}
	if track.Logged != nil {
		return s.drawLog(key, track.Logged)
	}
	strips, ok := s.drawn.logs[key]
	if !ok {
		strips = s.drawLog(key, nil)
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
	// turnsBefore is how many turns come before this line of the table.
	turnsBefore int
}

// drawLog takes what has been written in each row so far, or nil.
func (s scale) drawLog(key logKey, logged [][]string) []typeset.Strip {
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
	turnWidth := narrowestTurn
	played := 0
	for _, texts := range logged {
		played = max(played, len(texts))
		for _, text := range texts {
			turnWidth = max(turnWidth, min(2*narrowestTurn, s.Width(t.pencilFont(), text)+2*cellInset))
		}
	}
	fitOneLine := min(mostTurns, max(1, draw.HowMany(t.width-t.labelsWidth, turnWidth, 0)))
	turns := cmp.Or(key.turns, fitOneLine)
	perLine := divideUp(turns, divideUp(turns, fitOneLine))
	t.turnWidth = (t.width - t.labelsWidth) / draw.Length(perLine)
	// A table that the battle may outlast leaves at least half of itself for the turns to come.
	first := 0
	if key.turns == 0 || played >= turns {
		first = max(0, played-max(1, turns/2))
	}

	var strips []typeset.Strip
	for done := 0; done < turns; done += perLine {
		t.turnsBefore = first + done
		t.turns = min(perLine, turns-done)
		line := t.line(key.heading, rows, logged)
		// Rows would mean little on another page than their turns' numbers.
		if key.turns > 0 && typeset.Height(line) < leastPart {
			line = []typeset.Strip{typeset.Stack(line)}
		}
		strips = append(strips, line...)
	}
	return strips
}

// line sets the turns that stand side by side.
func (t logTable) line(heading string, rows []string, logged [][]string) []typeset.Strip {
	strips := []typeset.Strip{asOneGroup(t.headingStrip(heading))}
	for i, label := range rows {
		var written []string
		if logged != nil {
			written = logged[i][min(t.turnsBefore, len(logged[i])):min(t.turnsBefore+t.turns, len(logged[i]))]
		}
		strips = append(strips, asOneGroup(t.rowStrip(label, written)))
	}
	strips[len(strips)-1].Height += t.rowGap()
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
		number := t.Text(center, strip.Height/2, typeset.Center, t.smallFont(), strconv.Itoa(t.turnsBefore+turn+1))
		strip.Shapes = append(strip.Shapes, number)
	}
	return strip
}

// cellInset is the room at each side of what is written in a cell.
const cellInset = 0.5 * draw.MM

func (t logTable) pencilFont() draw.Font {
	return draw.Font{Size: t.smallFont().Size, Color: draw.Black}
}

func (t logTable) rowStrip(label string, written []string) typeset.Strip {
	const roomToWrite = 4.8 * draw.MM
	font := t.pencilFont()
	height := roomToWrite
	lines := make([][]string, len(written))
	for turn, text := range written {
		lines[turn] = t.Wrap(font, text, t.turnWidth-2*cellInset)
		height = max(height, linesHeight(font, len(lines[turn]))+2*cellInset)
	}
	strip := t.labelStrip(label, height)
	for turn := range written {
		top := (strip.Height - linesHeight(font, len(lines[turn]))) / 2
		middle := t.turnLeft(turn) + t.turnWidth/2
		strip.Shapes = append(strip.Shapes, t.Lines(middle, top, typeset.Center, font, lines[turn])...)
	}
	var dividers draw.Outline
	for turn := 1; turn < t.turns; turn++ {
		x := t.turnLeft(turn)
		dividers = dividers.Move(draw.XY(x, 0)).Line(draw.XY(x, strip.Height))
	}
	style := draw.Stroked(draw.Hairline, 0.17)
	cells := draw.XYWH(t.labelsWidth, 0, draw.Length(t.turns)*t.turnWidth, strip.Height)
	strip.Shapes = append(strip.Shapes,
		draw.Path{Outline: dividers, Style: style},
		draw.Box{Rect: cells, Style: style, Role: draw.Space})
	return strip
}
