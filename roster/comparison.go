package roster

import (
	"bytes"
	"slices"

	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// Comparison returns a comparison as aligned plain text.
func Comparison(c rules.Comparison) []byte {
	var out bytes.Buffer
	if shares := Shares(c); len(shares.Rows) > 0 {
		out.WriteString(textTable(shares) + "\n")
	}
	for _, group := range c.Groups {
		table := typeset.Table{Title: group.Title, Columns: append([]string{""}, c.Sides...),
			Aligns: append([]typeset.Align{typeset.Left}, slices.Repeat([]typeset.Align{typeset.Right}, len(c.Sides))...)}
		for _, measure := range group.Measures {
			row := []string{measure.Label}
			for side := range c.Sides {
				row = append(row, group.Figure(measure, side))
			}
			table.Rows = append(table.Rows, row)
		}
		out.WriteString(textTable(table) + "\n")
	}
	out.WriteString(c.Method + "\n\n" + c.Language.Word("Findings") + "\n")
	for _, finding := range c.Findings {
		out.WriteString("  - " + finding + "\n")
	}
	return out.Bytes()
}
