package roster

import (
	"bytes"
	"fmt"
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
		out.WriteString(textTable(measureTable(group, c.Sides)) + "\n")
	}
	out.WriteString(c.Method + "\n\n")
	out.WriteString(c.Language.Word("Findings") + "\n")
	for _, finding := range c.Findings {
		out.WriteString("  - " + finding + "\n")
	}
	return out.Bytes()
}

// measureTable has a row for each measure of a group, and a column for each of the named sides.
func measureTable(group rules.MeasureGroup, sides []string) typeset.Table {
	table := typeset.Table{Title: group.Title, Columns: []string{""}, Aligns: []typeset.Align{typeset.Left}}
	for _, name := range sides {
		table.Columns = append(table.Columns, name)
		table.Aligns = append(table.Aligns, typeset.Right)
	}
	for _, measure := range group.Measures {
		row := []string{measure.Label}
		for side := range sides {
			row = append(row, group.Figure(measure, side))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// Shares gives each fleet's share of its side: of its points, or in a game with none of its units.
// It has no rows unless the sides are from a battle file.
func Shares(c rules.Comparison) typeset.Table {
	forces := slices.Concat(c.Forces...)
	if BattleOf(forces) == nil {
		return typeset.Table{}
	}
	percent := map[*rules.Force]float64{}
	for _, side := range c.Forces {
		whole := max(1, sizeOf(side...))
		for _, force := range side {
			percent[force] = 100 * float64(sizeOf(force)) / float64(whole)
		}
	}
	l := c.Language
	return tabulate(l, l.Word("Each player's share"), forces, []column[*rules.Force]{
		{"Side", typeset.Left, (*rules.Force).SideName},
		{"Fleet", typeset.Left, func(f *rules.Force) string { return f.Fleet.Name }},
		{"Player", typeset.Left, func(f *rules.Force) string { return f.Fleet.Player }},
		{"Units", typeset.Right, func(f *rules.Force) string { return l.Number(f.FightingCount()) }},
		{"Points", typeset.Right, func(f *rules.Force) string { return pointsCell(l, f, f.Points) }},
		{"Share", typeset.Right, func(f *rules.Force) string { return fmt.Sprintf("%.0f%%", percent[f]) }},
	})
}

// sizeOf is the points of some forces, or their units in a game with no points.
func sizeOf(forces ...*rules.Force) int {
	units, points := rules.Total(forces)
	if forces[0].Priced {
		return points
	}
	return units
}
