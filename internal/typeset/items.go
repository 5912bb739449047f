package typeset

import (
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/words"
)

// Item is one of the things listed under a table's row.
type Item struct{ Lead, Text, Detail string }

func (i Item) String() string {
	text := strings.TrimSpace(i.Lead + " " + i.Text)
	if i.Detail != "" {
		text += " (" + i.Detail + ")"
	}
	return text
}

// items sets items along lines, each line's shapes at a height of 0. rightOf gives the right end of a line, from 0.
func (t *tableSetter) items(items []Item, rightOf func(line int) draw.Length) [][]draw.Shape {
	plain := draw.Font{Size: t.style.Size, Color: draw.Black}
	lead, detail := draw.Font{Size: t.style.Size, Bold: true, Color: t.Accent(t.style.Color)}, Colored(plain, draw.Slate)
	left, space := t.style.padding()+t.style.Size, 0.3*t.style.Size
	lines, x := make([][]draw.Shape, 1), left
	room := func() draw.Length { return rightOf(len(lines)-1) - x }
	breakLine := func() { lines, x = append(lines, nil), left }
	add := func(font draw.Font, text string) {
		if x > left && t.Width(font, text) > room() {
			breakLine()
		}
		for i, line := range t.Wrap(font, text, room()) {
			if i > 0 {
				breakLine()
			}
			lines[len(lines)-1] = append(lines[len(lines)-1], t.Lines(x, 0, Left, font, []string{line})...)
			x += t.Width(font, line) + space
		}
	}
	for _, item := range items {
		if x > left && t.Width(lead, item.Lead)+t.Width(plain, item.Text)+t.Width(plain, item.Detail)+4*space > room() {
			breakLine()
		}
		add(lead, item.Lead)
		if add(plain, item.Text); item.Detail != "" {
			add(detail, "("+words.Isolate(item.Detail)+")")
		}
		x += t.style.Size
	}
	return lines
}

// withItems lists items under a row's strips. They start under its first line, beside any cell of several.
func (t *tableSetter) withItems(strips []Strip, items []Item, wrapped [][]string) []Strip {
	leading, padding := Leading(draw.Font{Size: t.style.Size}), t.style.padding()
	tallest, start := 1, 1
	for _, cell := range wrapped {
		tallest = max(tallest, len(cell))
	}
	rightOf := func(line int) (x draw.Length) {
		for column, cell := range wrapped {
			if len(cell) > start+line {
				break
			}
			x += t.widths[column]
		}
		return x - padding
	}
	if len(strips) > 1 || rightOf(0) < t.width/3 {
		start = tallest
	}
	last := len(strips) - 1
	top := strips[last].Height - 0.6*padding - draw.Length(tallest-start)*leading
	for i, line := range t.items(items, rightOf) {
		if start+i > tallest { // a page may break here
			strips = append(strips, Strip{leading, []draw.Shape{draw.Place(0, -0.6*padding, line...)}})
			continue
		} else if start+i == tallest {
			strips[last].Height += leading
		}
		strips[last].Shapes = append(strips[last].Shapes, draw.Place(0, top+draw.Length(i)*leading, line...))
	}
	return strips
}
