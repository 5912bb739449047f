package sheets

import (
	"cmp"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// continuedIn is the mark on the title of a table's later parts.
func continuedIn(setter *typeset.Setter) string { return setter.Language.Word("(continued)") }

// Roster lays out a roster's tables in type of about a size, one under another, or two small ones side by side.
func Roster(setter *typeset.Setter, head typeset.Head, tables []typeset.Table, size draw.Length) ([]draw.Page, error) {
	section := setter.NewSection(head, false)
	page := section.Body
	measured := make([]rosterTable, len(tables))
	for i, table := range tables {
		style := typeset.TableStyle{Size: size, Color: cmp.Or(table.Color, head.Color), Continued: continuedIn(setter)}
		measured[i] = measureRosterTable(setter, table, style, page.W)
	}

	var blocks []typeset.Block
	for i := 0; i < len(measured); i++ {
		// The first table always has the width to itself.
		if i > 0 && i+1 < len(measured) {
			if pair, ok := sideBySide(setter, measured[i], measured[i+1], page); ok {
				blocks = append(blocks, pair)
				i++
				continue
			}
		}
		block := setter.Table(measured[i].table, measured[i].style, page.W)
		block.Bookmark = measured[i].table.Title
		blocks = append(blocks, block)
	}
	if err := section.Flow(blocks); err != nil {
		return nil, err
	}
	return section.Pages(), nil
}

// rosterTable is one of a roster's tables, with its style and the width that it would like.
type rosterTable struct {
	table typeset.Table
	style typeset.TableStyle
	width draw.Length
}

// measureRosterTable sets a table with many columns a little smaller, before its cells are made to wrap.
func measureRosterTable(
	setter *typeset.Setter, table typeset.Table, style typeset.TableStyle, pageWidth draw.Length,
) rosterTable {
	natural, _ := setter.Measure(table, style)
	width := max(pageWidth/5, typeset.Sum(natural))
	if width > pageWidth {
		fitting := 0.999 * style.Size * pageWidth / width
		style.Size = max(draw.SmallestText, style.Size-1.5*draw.Pt, fitting)
	}
	return rosterTable{table: table, style: style, width: width}
}

// mayStandBeside reports whether a table is short, and has no colour of its own to set it apart.
func (t rosterTable) mayStandBeside() bool {
	const mostRows = 24
	return len(t.table.Rows) <= mostRows && t.table.Color == 0
}

// sideBySide sets two tables as one block. It reports false unless both are small.
func sideBySide(setter *typeset.Setter, left, right rosterTable, page draw.Rect) (typeset.Block, bool) {
	const gap = 5 * draw.MM
	if !left.mayStandBeside() || !right.mayStandBeside() || left.width+gap+right.width > page.W {
		return typeset.Block{}, false
	}
	leftWidth := (page.W - gap) * left.width / (left.width + right.width)
	leftBlock := setter.Table(left.table, left.style, leftWidth)
	rightBlock := setter.Table(right.table, right.style, page.W-gap-leftWidth)
	height := max(leftBlock.Height(), rightBlock.Height())
	if height >= page.H/2 {
		return typeset.Block{}, false
	}
	leftStrip, _ := leftBlock.Take(height)
	rightStrip, _ := rightBlock.Take(height)
	both := typeset.Strip{Height: height, Shapes: append(leftStrip.Shapes, rightStrip.At(leftWidth+gap, 0))}
	return typeset.Block{Bookmark: left.table.Title, Body: []typeset.Strip{both}}, true
}
