package typeset

import (
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/words"
)

// Item is one of the things listed under a table's row. Its Lead is bold, and its Detail is grey and in brackets.
type Item struct{ Lead, Text, Detail string }

func (i Item) String() string {
	text := strings.TrimSpace(i.Lead + " " + i.Text)
	if i.Detail != "" {
		text += " (" + i.Detail + ")"
	}
	return text
}

// itemLines sets items one after another along lines.
type itemLines struct {
	setter *Setter
	// left is where each line starts, and rightOf gives where it must end, by its index.
	left    draw.Length
	rightOf func(line int) draw.Length
	space   draw.Length

	// lines holds the shapes of each line, all with their tops at 0. The last is filled as far as x.
	lines [][]draw.Shape
	x     draw.Length
}

func (l *itemLines) room() draw.Length { return l.rightOf(len(l.lines)-1) - l.x }

func (l *itemLines) startLine() {
	l.lines = append(l.lines, nil)
	l.x = l.left
}

// makeRoom starts a line if a width does not fit in what is left of one that has been begun.
func (l *itemLines) makeRoom(width draw.Length) {
	if l.x > l.left && width > l.room() {
		l.startLine()
	}
}

func (l *itemLines) add(font draw.Font, text string) {
	l.makeRoom(l.setter.Width(font, text))
	for i, part := range l.setter.Wrap(font, text, l.room()) {
		if i > 0 {
			l.startLine()
		}
		line := &l.lines[len(l.lines)-1]
		*line = append(*line, l.setter.Lines(l.x, 0, Left, font, []string{part})...)
		l.x += l.setter.Width(font, part) + l.space
	}
}

// setItems returns the shapes of each line of items. It keeps an item on one line if it can.
func (t *tableSetter) setItems(items []Item, rightOf func(line int) draw.Length) [][]draw.Shape {
	s := t.setter
	size := t.style.Size
	plain := t.style.plainFont()
	lead := draw.Font{Size: size, Bold: true, Color: s.Accent(t.style.Color)}
	l := itemLines{setter: s, left: t.style.padding() + size, rightOf: rightOf, space: 0.3 * size}
	l.startLine()
	for _, item := range items {
		l.makeRoom(s.Width(lead, item.Lead) + s.Width(plain, item.Text) + s.Width(plain, item.Detail) + 4*l.space)
		l.add(lead, item.Lead)
		l.add(plain, item.Text)
		if item.Detail != "" {
			l.add(Colored(plain, draw.Slate), "("+words.Isolate(item.Detail)+")")
		}
		l.x += size
	}
	return l.lines
}

// freeWidth is how far a line of a row is empty, from the left up to the first cell that has text on that line.
func (t *tableSetter) freeWidth(wrapped [][]string, line int) draw.Length {
	var x draw.Length
	for column, cell := range wrapped {
		if len(cell) > line {
			break
		}
		x += t.widths[column]
	}
	return x - t.style.padding()
}

// withItems lists items under a row's strips. They start on the row's second line, to the left of any cell of several
// lines, if there is room there. Otherwise they start under the whole row.
func (t *tableSetter) withItems(strips []Strip, items []Item, wrapped [][]string) []Strip {
	rowLines := linesOf(wrapped)
	start := 1
	if len(strips) > 1 || t.freeWidth(wrapped, start) < t.width/3 {
		start = rowLines
	}
	rightOf := func(line int) draw.Length { return t.freeWidth(wrapped, start+line) }

	leading := Leading(t.style.plainFont())
	last := len(strips) - 1
	top := strips[last].Height - t.style.textTop() - draw.Length(rowLines-start)*leading
	for i, shapes := range t.setItems(items, rightOf) {
		line := start + i
		// The first line under the row stays with it. Each after that is a strip, so that a page may break before it.
		if line > rowLines {
			raised := draw.Place(0, -t.style.textTop(), shapes...)
			strips = append(strips, Strip{Height: leading, Shapes: []draw.Shape{raised}})
			continue
		}
		if line == rowLines {
			strips[last].Height += leading
		}
		strips[last].Shapes = append(strips[last].Shapes, draw.Place(0, top+draw.Length(i)*leading, shapes...))
	}
	return strips
}
