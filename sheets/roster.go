package sheets

import (
	"cmp"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

func continuedIn(setter *typeset.Setter) string { return setter.Language.Word("(continued)") }

// Roster lays out a roster's tables in type of about a size, one under another, or two small ones side by side.
func Roster(setter *typeset.Setter, head typeset.Head, tables []typeset.Table, size draw.Length) ([]draw.Page, error) {
	const gap, mostRowsBeside = 5 * draw.MM, 24
	section := setter.NewSection(head, false)
	width := section.Body.W
	styles, needs := make([]typeset.TableStyle, len(tables)), make([]draw.Length, len(tables))
	for i, table := range tables {
		// A table with many columns is set smaller before its cells are made to wrap.
		styles[i] = typeset.TableStyle{Size: size, Color: cmp.Or(table.Color, head.Color), Continued: continuedIn(setter)}
		natural, _ := setter.Measure(table, styles[i])
		if needs[i] = max(width/5, typeset.Sum(natural)); needs[i] > width {
			styles[i].Size = max(draw.SmallestText, size-1.5*draw.Pt, 0.999*size*width/needs[i])
		}
	}
	isSmall := func(i int) bool {
		return i < len(tables) && i > 0 && len(tables[i].Rows) <= mostRowsBeside && tables[i].Color == 0
	}
	var blocks []typeset.Block
	for i := 0; i < len(tables); i++ {
		if isSmall(i) && isSmall(i+1) && needs[i]+gap+needs[i+1] <= width {
			split := (width - gap) * needs[i] / (needs[i] + needs[i+1])
			left, right := setter.Table(tables[i], styles[i], split), setter.Table(tables[i+1], styles[i+1], width-gap-split)
			if height := max(left.Height(), right.Height()); height < section.Body.H/2 {
				first, _ := left.Take(height)
				second, _ := right.Take(height)
				blocks = append(blocks, typeset.Block{Bookmark: tables[i].Title, Body: []typeset.Strip{{Height: height, Shapes: append(first.Shapes, second.At(split+gap, 0))}}})
				i++
				continue
			}
		}
		block := setter.Table(tables[i], styles[i], width)
		block.Bookmark = tables[i].Title
		blocks = append(blocks, block)
	}
	if err := section.Flow(blocks); err != nil {
		return nil, err
	}
	return section.Pages(), nil
}
