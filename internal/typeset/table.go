package typeset

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/words"
)

// Table is text in rows and columns. Rows may be ragged.
type Table struct {
	Title   string
	Columns []string
	Rows    [][]string
	Note    string
	// Aside is a remark on the last row. It goes in that row's empty cells if they have room.
	Aside string
	// Color is the table's own, for a caller that uses it in place of the page's.
	Color draw.Color

	// Aligns are by column. If there are none, columns of short values are centred.
	Aligns []Align
	// Strong marks the rows that are in bold, under a rule.
	Strong map[int]bool
	// BoldLead is how many of the first columns are bold.
	BoldLead int
	// Under holds the items that are listed under a row.
	Under map[int][]Item
	// WriteIn makes the rows tall enough to write in, and gives the last column the room.
	WriteIn bool
}

// TableStyle is how a table looks.
type TableStyle struct {
	// Size is that of the text.
	Size  draw.Length
	Color draw.Color
	// Continued is added to the title of each part after the first.
	Continued string
}

// padding is the space at each side of a cell's text, and textTop the space above and below it.
func (style TableStyle) padding() draw.Length { return 0.27 * style.Size }
func (style TableStyle) textTop() draw.Length { return 0.6 * style.padding() }

func (style TableStyle) plainFont() draw.Font { return draw.Font{Size: style.Size, Color: draw.Black} }

// headingRow stands for the row of column headings, where a row's index is wanted.
const headingRow = -1

func (t *Table) font(style TableStyle, row, column int) draw.Font {
	font := style.plainFont()
	font.Bold = row == headingRow || t.Strong[row] || column < t.BoldLead
	return font
}

// tableSetter sets one table, once its columns are settled.
type tableSetter struct {
	setter *Setter
	table  Table
	style  TableStyle
	width  draw.Length
	// widths and aligns are by column.
	widths []draw.Length
	aligns []Align
}

// Table sets a table at a width.
func (s *Setter) Table(table Table, style TableStyle, width draw.Length) Block {
	widths, aligns := s.layColumns(table, style, width)
	t := tableSetter{setter: s, table: table, style: style, width: width, widths: widths, aligns: aligns}
	block := t.headed()
	for row, cells := range table.Rows {
		block.Body = append(block.Body, t.row(row, cells)...)
	}
	if table.Aside != "" {
		block.Body = t.withAside(block.Body)
	}
	if table.Note != "" {
		block.Body = t.withNote(block.Body)
	}
	return block
}

// Heading sets a title over a rule.
func (s *Setter) Heading(title string, style TableStyle, width draw.Length) []Strip {
	font := draw.Font{Size: style.Size * 1.2, Bold: true, Color: s.Accent(style.Color)}
	rule := draw.Box{Rect: draw.XYWH(0, 0.25, width, 0.3), Style: draw.Filled(font.Color)}
	return append(s.Paragraph(style.padding(), font, title, width), Strip{Height: 0.55, Shapes: []draw.Shape{rule}})
}

// headed starts a block with the title and the column headings. They are repeated on each part, unless they are tall.
func (t *tableSetter) headed() Block {
	const tallestRepeatedHead = 20 * draw.MM
	var columns []Strip
	if len(t.table.Columns) > 0 {
		columns = t.row(headingRow, t.table.Columns)
	}
	heading := func(title string) []Strip { return t.setter.Heading(title, t.style, t.width) }
	first := append(heading(t.table.Title), columns...)
	later := append(heading(t.table.Title+" "+t.style.Continued), columns...)
	if Height(later) > tallestRepeatedHead {
		return Block{Body: first, ContinuedHead: heading(t.style.Continued)}
	}
	return Block{Head: first, ContinuedHead: later}
}

// withAside puts the aside in the first run of the last row's empty cells that holds it, or else under that row.
func (t *tableSetter) withAside(rows []Strip) []Strip {
	aside := t.table.Aside
	font := t.style.plainFont()
	padding := t.style.padding()
	cells := t.table.Rows[len(t.table.Rows)-1]
	first := 1
	for end := 1; end < len(cells); end++ {
		if cells[end] == "" {
			continue
		}
		if t.setter.Width(font, aside)+2*padding <= Sum(t.widths[first:end]) {
			last := &rows[len(rows)-1]
			text := t.setter.Lines(Sum(t.widths[:first])+padding, t.style.textTop(), Left, font, []string{aside})
			last.Shapes = append(last.Shapes, text...)
			return rows
		}
		first = end + 1
	}
	return append(rows, t.setter.Paragraph(padding, font, aside, t.width)...)
}

// withNote adds the note. That starts on the last row's strip, so it never goes on alone under the column headings.
func (t *tableSetter) withNote(rows []Strip) []Strip {
	padding := t.style.padding()
	note := t.setter.Paragraph(padding, Colored(t.style.plainFont(), draw.Slate), t.table.Note, t.width)
	last := max(0, len(rows)-1)
	joined := Stack(slices.Concat(rows[last:], []Strip{{Height: padding}, note[0]}))
	return slices.Concat(rows[:last], []Strip{joined}, note[1:])
}

// row returns one strip, or several for a row so tall that a page may have to break inside it.
func (t *tableSetter) row(row int, cells []string) []Strip {
	const linesToAStrip = 6
	wrapped := make([][]string, len(cells))
	for column, cell := range cells {
		wrapped[column] = t.setter.Wrap(t.table.font(t.style, row, column), cell, t.textWidth(column))
	}
	lines := linesOf(wrapped)
	var strips []Strip
	for first := 0; first < lines; first += linesToAStrip {
		strips = append(strips, t.strip(row, wrapped, first, min(lines, first+linesToAStrip)))
	}
	if items := t.table.Under[row]; len(items) > 0 {
		return t.withItems(strips, items, wrapped)
	}
	return strips
}

func (t *tableSetter) textWidth(column int) draw.Length {
	return t.widths[column] - 2*t.style.padding()
}

// linesOf is how many lines a row takes, given each cell's.
func linesOf(wrapped [][]string) int {
	lines := 1
	for _, cell := range wrapped {
		lines = max(lines, len(cell))
	}
	return lines
}

// strip sets a row's lines from first up to end.
func (t *tableSetter) strip(row int, wrapped [][]string, first, end int) Strip {
	const handwriting = 4.7 * draw.MM
	height := draw.Length(end-first)*Leading(t.style.plainFont()) + 2*t.style.textTop()
	if t.table.WriteIn && row != headingRow {
		height = max(height, handwriting)
	}
	var shapes []draw.Shape
	switch {
	case row == headingRow:
		shapes = append(shapes, t.band(height, t.setter.Tint(t.style.Color)))
	case row == 0 || first > 0:
		// A rule goes only between one row and another.
	case t.table.Strong[row]:
		shapes = append(shapes, t.band(0.2, draw.Black))
	default:
		shapes = append(shapes, t.band(0.1, draw.Hairline))
	}
	var x draw.Length
	for column, cell := range wrapped {
		lines := cell[min(first, len(cell)):min(end, len(cell))]
		align := t.aligns[column]
		// Running text is in the last column. Names in the others stay in line with those above and below them.
		if column == len(wrapped)-1 && align == Left && len(cell) > 0 && words.StartsAtRight(cell[0]) {
			align = Right
		}
		anchor := x + t.style.padding() + draw.Length(align)*t.textWidth(column)
		font := t.table.font(t.style, row, column)
		shapes = append(shapes, t.setter.Lines(anchor, t.style.textTop(), align, font, lines)...)
		x += t.widths[column]
	}
	return Strip{Height: height, Shapes: shapes}
}

// band fills the table's width at the top of a strip.
func (t *tableSetter) band(height draw.Length, color draw.Color) draw.Box {
	return draw.Box{Rect: draw.XYWH(0, 0, t.width, height), Style: draw.Filled(color)}
}
