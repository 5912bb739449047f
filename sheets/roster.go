package sheets

import (
	"cmp"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

const continued = "(continued)"

// Roster lays out a roster's tables, one under another, in type of about a size.
func Roster(setter *typeset.Setter, head typeset.Head, tables []typeset.Table, size draw.Length) ([]draw.Page, error) {
	section := setter.NewSection(head, false)
	var blocks []typeset.Block
	for _, table := range tables {
		// A table with many columns is set smaller before its cells are made to wrap.
		style := typeset.TableStyle{Size: size, Color: cmp.Or(table.Color, head.Color), Continued: continued}
		natural, _ := setter.Measure(table, style)
		if need := typeset.Sum(natural); need > section.Body.W {
			style.Size = max(size-1.5*draw.Pt, 0.999*style.Size*section.Body.W/need)
		}
		block := setter.Table(table, style, section.Body.W)
		block.Bookmark = table.Title
		blocks = append(blocks, block)
	}
	if err := section.Flow(blocks); err != nil {
		return nil, err
	}
	return section.Pages(), nil
}
