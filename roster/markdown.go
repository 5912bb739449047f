package roster

import (
	"bytes"
	"strings"

	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// markdownEscaper keeps a player's text from becoming markup, HTML or a link, and from breaking a table's row.
var markdownEscaper = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", "\n", "<br>",
	"|", `\|`, `\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "~", `\~`, "#", `\#`, "$", `\$`,
	"://", `\://`, "@", `\@`, "www.", `www\.`,
)

// markdownAligns has what goes under a column's heading, for each alignment.
var markdownAligns = map[typeset.Align]string{typeset.Left: "---", typeset.Center: ":-:", typeset.Right: "--:"}

// Markdown returns the rosters as Markdown tables. Those of a battle file come after its order of battle.
func Markdown(forces []*rules.Force, l *words.Language) []byte {
	var out bytes.Buffer
	if battle := BattleOf(forces); battle != nil {
		writeMarkdownSection(&out, battle.Name, l.Word("Order of battle"), OrderOfBattle(forces, l, nil))
	}
	for _, force := range forces {
		about := typeset.Joined(l.Text(Summary(force)), force.Fleet.Navy, force.Fleet.Player)
		writeMarkdownSection(&out, force.Fleet.Name, about, Tables(force, l))
	}
	return out.Bytes()
}

func writeMarkdownSection(out *bytes.Buffer, title, about string, tables []typeset.Table) {
	if out.Len() > 0 {
		out.WriteString("\n")
	}
	out.WriteString("# " + markdownEscaper.Replace(title) + "\n\n")
	out.WriteString(markdownEscaper.Replace(about) + "\n")
	for _, table := range tables {
		writeMarkdownTable(out, table)
	}
}

func writeMarkdownTable(out *bytes.Buffer, table typeset.Table) {
	out.WriteString("\n## " + markdownEscaper.Replace(table.Title) + "\n\n")
	headings := table.Columns
	if headings == nil {
		// A table in Markdown must have headings, so its title stands in.
		headings = rowStartingWith(table.Title, len(table.Aligns))
	}
	writeMarkdownRow(out, headings)
	for _, align := range table.Aligns {
		out.WriteString("| " + markdownAligns[align] + " ")
	}
	out.WriteString("|\n")
	for i, row := range table.Rows {
		writeMarkdownRow(out, row)
		for _, item := range table.Under[i] {
			writeMarkdownRow(out, rowStartingWith("↳ "+item.String(), len(row)))
		}
	}
	if table.Aside != "" {
		out.WriteString("\n" + markdownEscaper.Replace(table.Aside) + "\n")
	}
}

// rowStartingWith returns a row of some length that is empty but for its first cell.
func rowStartingWith(text string, length int) []string {
	row := make([]string, length)
	row[0] = text
	return row
}

func writeMarkdownRow(out *bytes.Buffer, row []string) {
	for _, cell := range row {
		out.WriteString("| " + markdownEscaper.Replace(cell) + " ")
	}
	out.WriteString("|\n")
}
