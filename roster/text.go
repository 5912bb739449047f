package roster

import (
	"bytes"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// Text returns the rosters as aligned plain text. Those of a battle file come after its order of battle.
func Text(forces []*rules.Force, l *words.Language) []byte {
	var out bytes.Buffer
	if battle := BattleOf(forces); battle != nil {
		// Text has no colours to give the sides.
		writeTextSection(&out, battle.Name, OrderOfBattle(forces, l, nil))
	}
	for _, force := range forces {
		title := typeset.Joined(force.Fleet.Name, force.Fleet.Navy, force.Fleet.Player)
		writeTextSection(&out, title+"\n"+l.Text(Summary(force)), Tables(force, l))
	}
	return out.Bytes()
}

func writeTextSection(out *bytes.Buffer, heading string, tables []typeset.Table) {
	if out.Len() > 0 {
		out.WriteString("\n")
	}
	out.WriteString(heading + "\n")
	for _, table := range tables {
		out.WriteString("\n" + textTable(table))
	}
}

// textTable aligns a table for a terminal.
func textTable(table typeset.Table) string {
	widths := columnWidths(table)
	var out strings.Builder
	out.WriteString(table.Title + "\n")
	if table.Columns != nil {
		writeTextRow(&out, table.Columns, widths, table.Aligns)
	}
	for i, row := range table.Rows {
		writeTextRow(&out, row, widths, table.Aligns)
		for _, item := range table.Under[i] {
			out.WriteString("    " + item.String() + "\n")
		}
	}
	if table.Aside != "" {
		out.WriteString("  " + table.Aside + "\n")
	}
	return out.String()
}

// columnWidths measures as a terminal does, where some characters take the room of two.
func columnWidths(table typeset.Table) []int {
	// One very long cell must not widen every row.
	const widestPadded = 120
	widths := make([]int, len(table.Aligns))
	for _, row := range append([][]string{table.Columns}, table.Rows...) {
		for column, cell := range row {
			for line := range strings.SplitSeq(cell, "\n") {
				width := min(uniseg.StringWidth(line), widestPadded)
				widths[column] = max(widths[column], width)
			}
		}
	}
	return widths
}

// writeTextRow writes as many lines as the row's tallest cell has. A column that a page centres is right-aligned.
func writeTextRow(out *strings.Builder, row []string, widths []int, aligns []typeset.Align) {
	unwritten := slices.Clone(row)
	for {
		line := ""
		hasMoreLines := false
		for column := range unwritten {
			text, rest, continues := strings.Cut(unwritten[column], "\n")
			unwritten[column] = rest
			hasMoreLines = hasMoreLines || continues
			padding := strings.Repeat(" ", max(0, widths[column]-uniseg.StringWidth(text)))
			if aligns[column] == typeset.Left {
				line += "  " + text + padding
			} else {
				line += "  " + padding + text
			}
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
		if !hasMoreLines {
			return
		}
	}
}
