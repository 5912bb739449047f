package roster

import (
	"bytes"
	"strings"

	"github.com/rivo/uniseg"

	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// Text returns the rosters as aligned plain text.
func Text(forces []*rules.Force, l *words.Language) []byte {
	var out bytes.Buffer
	if battle := BattleOf(forces); battle != nil {
		out.WriteString(battle.Name + "\n")
		for _, table := range OrderOfBattle(forces, l, nil) {
			out.WriteString("\n" + textTable(table))
		}
	}
	for _, force := range forces {
		if out.Len() > 0 {
			out.WriteByte('\n')
		}
		out.WriteString(typeset.Joined(force.Fleet.Name, force.Fleet.Navy, force.Fleet.Player) + "\n" + l.Text(Summary(force)) + "\n")
		for _, table := range Tables(force, l) {
			out.WriteString("\n" + textTable(table))
		}
	}
	return out.Bytes()
}

// textTable aligns a table for a terminal, where some characters are two columns wide.
func textTable(table typeset.Table) string {
	rows := table.Rows
	if table.Columns != nil {
		rows = append([][]string{table.Columns}, rows...)
	}
	const widestPadded = 120 // one long cell must not widen every row
	widths := make([]int, len(table.Aligns))
	for _, row := range rows {
		for column, cell := range row {
			for line := range strings.SplitSeq(cell, "\n") {
				widths[column] = max(widths[column], min(uniseg.StringWidth(line), widestPadded))
			}
		}
	}
	var out strings.Builder
	out.WriteString(table.Title + "\n")
	for i, row := range rows {
		rest := append([]string(nil), row...)
		for more := true; more; {
			more = false
			line := ""
			for column := range rest {
				cell, after, continues := strings.Cut(rest[column], "\n")
				rest[column], more = after, more || continues
				padding := strings.Repeat(" ", max(0, widths[column]-uniseg.StringWidth(cell)))
				if table.Aligns[column] == typeset.Left {
					line += "  " + cell + padding
				} else {
					line += "  " + padding + cell
				}
			}
			out.WriteString(strings.TrimRight(line, " ") + "\n")
		}
		for _, item := range table.Under[i-(len(rows)-len(table.Rows))] {
			out.WriteString("    " + item.String() + "\n")
		}
	}
	if table.Aside != "" {
		out.WriteString("  " + table.Aside + "\n")
	}
	return out.String()
}

var markdownEscaper = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", "\n", "<br>", "|", `\|`, `\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`,
	"[", `\[`, "]", `\]`, "~", `\~`, "#", `\#`, "$", `\$`, "://", `\://`, "@", `\@`, "www.", `www\.`,
)

// Markdown returns the rosters as Markdown tables.
func Markdown(forces []*rules.Force, l *words.Language) []byte {
	var out bytes.Buffer
	row := func(cells []string) {
		for _, cell := range cells {
			out.WriteString("| " + markdownEscaper.Replace(cell) + " ")
		}
		out.WriteString("|\n")
	}
	write := func(title, about string, tables []typeset.Table) {
		if out.Len() > 0 {
			out.WriteByte('\n')
		}
		out.WriteString("# " + markdownEscaper.Replace(title) + "\n\n" + markdownEscaper.Replace(about) + "\n")
		for _, table := range tables {
			out.WriteString("\n## " + markdownEscaper.Replace(table.Title) + "\n\n")
			if table.Columns == nil {
				table.Columns = append([]string{table.Title}, make([]string, len(table.Aligns)-1)...)
			}
			row(table.Columns)
			for _, align := range table.Aligns {
				out.WriteString(map[typeset.Align]string{typeset.Left: "| --- ", typeset.Center: "| :-: ", typeset.Right: "| --: "}[align])
			}
			out.WriteString("|\n")
			for i, cells := range table.Rows {
				row(cells)
				for _, item := range table.Under[i] {
					row(append([]string{"↳ " + item.String()}, make([]string, len(cells)-1)...))
				}
			}
			if table.Aside != "" {
				out.WriteString("\n" + markdownEscaper.Replace(table.Aside) + "\n")
			}
		}
	}
	if battle := BattleOf(forces); battle != nil {
		write(battle.Name, l.Word("Order of battle"), OrderOfBattle(forces, l, nil))
	}
	for _, force := range forces {
		write(force.Fleet.Name, typeset.Joined(l.Text(Summary(force)), force.Fleet.Navy, force.Fleet.Player), Tables(force, l))
	}
	return out.Bytes()
}
