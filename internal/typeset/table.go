package typeset

import (
	"slices"
	"strings"

	"fleetsheet/internal/draw"
)

// Table is text in rows and columns. Rows may be ragged.
type Table struct {
	Title   string
	Columns []string
	Rows    [][]string
	Note    string
	Aside   string     // a remark on the last row, in its empty cells if they have room
	Color   draw.Color // in place of the page's, where that is asked for

	Aligns   []Align        // by column; nil centres columns of short values
	Strong   map[int]bool   // rows in bold, under a rule
	BoldLead int            // how many of the first columns are bold
	Under    map[int][]Item // listed under a row
	WriteIn  bool           // its rows are tall enough to write in, and its last column has the room
}

// TableStyle is how a table looks.
type TableStyle struct {
	Size      draw.Length // of the text
	Color     draw.Color
	Continued string // marks the title of a later part
}

func (style TableStyle) padding() draw.Length { return 0.27 * style.Size }

func (t Table) font(style TableStyle, row, column int) draw.Font {
	return draw.Font{Size: style.Size, Color: draw.Black, Bold: row < 0 || t.Strong[row] || column < t.BoldLead}
}

// Measure returns the width that each column needs with no wrapping, and with wrapping between words.
func (s *Setter) Measure(t Table, style TableStyle) (natural, least []draw.Length) {
	longestUnbroken := 9 * style.Size
	measure := func(row int, cells []string) {
		for column, cell := range cells {
			if column == len(natural) {
				natural, least = append(natural, 0), append(least, 0)
			}
			font := t.font(style, row, column)
			for line := range strings.SplitSeq(cell, "\n") {
				width := s.Width(font, line) + 2*style.padding()
				natural[column] = max(natural[column], width)
				if width > least[column] && least[column] < longestUnbroken {
					least[column] = max(least[column], min(s.WidestWord(font, line)+2*style.padding(), longestUnbroken))
				}
			}
		}
	}
	measure(-1, t.Columns)
	for row, cells := range t.Rows {
		measure(row, cells)
	}
	return natural, least
}

// Sum adds lengths.
func Sum(lengths []draw.Length) (sum draw.Length) {
	for _, length := range lengths {
		sum += length
	}
	return sum
}

type tableSetter struct {
	*Setter
	Table
	style  TableStyle
	width  draw.Length
	widths []draw.Length
}

// Table sets a table at a width.
func (s *Setter) Table(t Table, style TableStyle, width draw.Length) Block {
	natural, least := s.Measure(t, style)
	ts := tableSetter{Setter: s, Table: t, style: style, width: width}
	if ts.Aligns == nil {
		ts.Aligns = centerShortColumns(natural, 3*style.Size)
	}
	if len(natural) == 2 && natural[1] > width { // prose beside a label has most of the room
		natural[0] = min(natural[0], width/4)
	}
	if t.WriteIn && len(natural) > 0 {
		natural[len(natural)-1] = width
	}
	ts.widths = Share(natural, least, width)
	ts.spread()

	var columns []Strip
	if len(t.Columns) > 0 {
		columns = ts.row(-1, t.Columns)
	}
	block := Block{
		Head:          append(s.Heading(t.Title, style, width), columns...),
		ContinuedHead: append(s.Heading(t.Title+" "+style.Continued, style, width), columns...),
	}
	const tallestRepeatedHead = 20 * draw.MM
	if Height(block.ContinuedHead) > tallestRepeatedHead {
		block = Block{Body: block.Head, ContinuedHead: s.Heading(style.Continued, style, width)}
	}
	for row, cells := range t.Rows {
		block.Body = append(block.Body, ts.row(row, cells)...)
	}
	if t.Aside != "" {
		block.Body = ts.withAside(block.Body)
	}
	if t.Note != "" {
		note := s.Paragraph(style.padding(), draw.Font{Size: style.Size, Color: draw.Slate}, t.Note, width)
		// The note starts on the last row's strip, so that it never goes on alone under the column headings.
		last := max(0, len(block.Body)-1)
		joined := Stack(slices.Concat(block.Body[last:], []Strip{{Height: style.padding()}}, note[:min(1, len(note))]))
		block.Body = slices.Concat(block.Body[:last], []Strip{joined}, note[min(1, len(note)):])
	}
	return block
}

func (t *tableSetter) withAside(rows []Strip) []Strip {
	font, last := draw.Font{Size: t.style.Size, Color: draw.Black}, t.Rows[len(t.Rows)-1]
	empty := 1 + max(0, slices.IndexFunc(last[1:], func(cell string) bool { return cell != "" }))
	if t.Width(font, t.Aside)+2*t.style.padding() > Sum(t.widths[1:empty]) {
		return append(rows, t.Paragraph(t.style.padding(), font, t.Aside, t.width)...)
	}
	row := &rows[len(rows)-1]
	row.Shapes = append(row.Shapes, t.Lines(t.widths[0]+t.style.padding(), 0.6*t.style.padding(), Left, font, []string{t.Aside})...)
	return rows
}

// centerShortColumns also makes them equally wide.
func centerShortColumns(natural []draw.Length, short draw.Length) []Align {
	aligns := make([]Align, len(natural))
	var widest draw.Length
	for i, width := range natural {
		if width < short {
			aligns[i], widest = Center, max(widest, width)
		}
	}
	for i := range natural {
		natural[i] = max(natural[i], widest)
	}
	return aligns
}

// spread hands out spare width in proportion, so that the rules span the whole table.
func (t *tableSetter) spread() {
	if used := Sum(t.widths); used > 0 {
		for i := range t.widths {
			t.widths[i] *= t.width / used
		}
	}
}

// Heading sets a title over a rule.
func (s *Setter) Heading(title string, style TableStyle, width draw.Length) []Strip {
	font := draw.Font{Size: style.Size * 1.2, Bold: true, Color: s.Accent(style.Color)}
	rule := draw.Box{Rect: draw.XYWH(0, 0.25, width, 0.3), Style: draw.Filled(font.Color)}
	return append(s.Paragraph(style.padding(), font, title, width), Strip{0.55, []draw.Shape{rule}})
}

// row returns one strip, or several for a row so tall that a page may have to break inside it.
func (t *tableSetter) row(row int, cells []string) []Strip {
	const linesToAStrip, handwriting = 6, 4.7 * draw.MM
	padding := t.style.padding()
	wrapped, lines := make([][]string, len(cells)), 1
	for column, cell := range cells {
		wrapped[column] = t.Wrap(t.font(t.style, row, column), cell, t.widths[column]-2*padding)
		lines = max(lines, len(wrapped[column]))
	}
	var strips []Strip
	for first := 0; first < lines; first += linesToAStrip {
		strip := Strip{Height: draw.Length(min(linesToAStrip, lines-first))*Leading(t.font(t.style, row, 0)) + 1.2*padding}
		if t.WriteIn && row >= 0 {
			strip.Height = max(strip.Height, handwriting)
		}
		if row < 0 {
			strip.Shapes = append(strip.Shapes, draw.Box{Rect: draw.XYWH(0, 0, t.width, strip.Height), Style: draw.Filled(t.Tint(t.style.Color))})
		} else if first == 0 && row > 0 {
			rule := draw.Box{Rect: draw.XYWH(0, 0, t.width, 0.1), Style: draw.Filled(draw.Hairline)}
			if t.Strong[row] {
				rule.H, rule.Fill = 0.2, draw.Black
			}
			strip.Shapes = append(strip.Shapes, rule)
		}
		var x draw.Length
		for column, text := range wrapped {
			part := text[min(first, len(text)):min(first+linesToAStrip, len(text))]
			anchor := x + padding + draw.Length(t.Aligns[column])*(t.widths[column]-2*padding)
			strip.Shapes = slices.Concat(strip.Shapes, t.Lines(anchor, 0.6*padding, t.Aligns[column], t.font(t.style, row, column), part))
			x += t.widths[column]
		}
		strips = append(strips, strip)
	}
	if len(t.Under[row]) > 0 {
		return t.withItems(strips, t.Under[row], wrapped)
	}
	return strips
}
