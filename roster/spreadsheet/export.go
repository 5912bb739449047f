package spreadsheet

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/roster"
	"fleetsheet/rules"
)

// unitRows returns the headings and a row for each unit. Cells are nil, text, or int and json.Number for numbers.
// Advice is on a fleet's first row only, so that it is not repeated thousands of times.
func unitRows(forces []*rules.Force) [][]any {
	columns := slices.DeleteFunc(columnsOf(forces[0].Fleet.Format), func(c *column) bool {
		return c.is(ofUnit, "count") || c.scope == ofRoster && !forces[0].Priced && c.heading != adviceHeading
	})
	headings := make([]any, len(columns))
	for i, c := range columns {
		headings[i] = c.heading
	}
	rows := [][]any{headings}
	names := fleetNames(forces)
	for f, force := range forces {
		for n, unit := range force.Listed() {
			row := make([]any, len(columns))
			for i, c := range columns {
				switch {
				case c.group != nil:
					row[i] = groupValues(unit.Design.Values.Get(c.group.field.Key), c.group.item).Get(c.field.Key)
				case c.is(ofFleet, "fleet"):
					row[i] = names[f]
				case c.heading == adviceHeading && n == 0:
					row[i] = strings.Join(roster.Advice(force), "\n")
				default:
					row[i] = cellOf(c, force, unit)
				}
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// fleetNames keeps fleets of one name apart, so that each can be imported again.
func fleetNames(forces []*rules.Force) []string {
	names, taken := make([]string, len(forces)), distinctNames{}
	for i, force := range forces {
		names[i] = taken.add(force.Fleet.Name)
	}
	return names
}

func groupValues(value any, item int) rules.Fields {
	if list, ok := value.([]rules.Fields); ok && item < len(list) {
		return list[item]
	}
	fields, _ := value.(rules.Fields)
	return fields
}

func cellOf(c *column, force *rules.Force, unit rules.Unit) any {
	switch c.heading {
	case "Name":
		return unit.Name
	case "Design":
		return unit.Design.Name
	case "Aboard":
		return unit.Aboard.Key()
	case codeHeading:
		return unit.Code
	case statusHeading:
		return string(unit.Status)
	case conditionsHeading:
		return strings.Join(spec.ValuesOf(unit.Conditions), "; ")
	case "Group":
		return unit.Group
	case "Notes":
		return unit.Notes
	case "Design notes":
		return unit.Design.Notes
	case "Damage":
		return damageCell(unit)
	case breakdownHeading:
		return roster.Breakdown(unit.Design)
	case subtotalHeading:
		return unit.Design.Count * unit.Design.Cost
	case totalHeading:
		return force.Points
	case budgetHeading:
		if force.Budget > 0 {
			return force.Budget
		}
	}
	if c.scope == ofDesign {
		return oneCell(unit.Design.Values.Get(c.field.Key))
	}
	return oneCell(unit.Values.Get(c.field.Key))
}

// damageCell gives each track by its key, which import reads. A key that ends in a number is parted from its boxes by
// a sign, and a part is named too: "crew 2, beam 1 ×2, part 3 (Fire control) ×1".
func damageCell(unit rules.Unit) string {
	var tracks []string
	for _, lost := range groupValues(unit.Values.Get("damage"), 0) {
		name := strings.ReplaceAll(lost.Key, "_", " ")
		if strings.HasPrefix(lost.Key, "part_") {
			words := strings.FieldsFunc(unit.Design.TrackName(lost.Key).String(), func(r rune) bool { return strings.ContainsRune(" ,;()", r) })
			name += " (" + strings.Join(words, " ") + ")"
		}
		if strings.Trim(name[len(name)-1:], "0123456789)") == "" {
			tracks = append(tracks, fmt.Sprintf("%s ×%v", name, lost.Value))
		} else {
			tracks = append(tracks, fmt.Sprintf("%s %v", name, lost.Value))
		}
	}
	return strings.Join(tracks, ", ")
}

// IsExport reports whether a file is a roster as Export wrote it, and so holds nothing that cannot be made again.
// A workbook that a spreadsheet program has saved since is not.
func IsExport(data []byte) bool {
	if text, isCSV := bytes.CutPrefix(data, []byte("\uFEFF")); isCSV {
		return isExportedCSV(text)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return false
	}
	holds := func(name, text string) bool {
		const mostRead = 1 << 20
		part, err := archive.Open(name)
		if err != nil {
			return false
		}
		defer func() { _ = part.Close() }()                    // it was only read
		start, _ := io.ReadAll(io.LimitReader(part, mostRead)) // what is damaged holds nothing
		return bytes.Contains(start, []byte(text))
	}
	return holds("docProps/app.xml", "Go Excelize") && holds("xl/workbook.xml", `name="`+totalsSheet+`"`)
}

// isExportedCSV looks for the traces of an edit, since a CSV file cannot say who saved it: other quotes or line
// endings than ours, or a unit that has no code of its own.
func isExportedCSV(text []byte) bool {
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil || len(rows) == 0 || !slices.Contains(rows[0], adviceHeading) {
		return false
	}
	var again bytes.Buffer
	if csv.NewWriter(&again).WriteAll(rows) != nil || !bytes.Equal(again.Bytes(), text) {
		return false
	}
	name, code := slices.Index(rows[0], "Name"), slices.Index(rows[0], codeHeading)
	if name < 0 || code < 0 {
		return false
	}
	taken := map[[2]string]bool{}
	for _, row := range rows[1:] {
		inFleet := [2]string{row[0], row[code]}
		if row[name] != "" && (row[code] == "" || taken[inFleet]) {
			return false
		}
		taken[inFleet] = true
	}
	return true
}

// formulaStarts are the characters with which a spreadsheet takes a CSV cell for a formula, and the mark
// that prevents it.
const formulaStarts = "=+-@\t\r'"

func guard(text string) string {
	if text != "" && strings.ContainsRune(formulaStarts, rune(text[0])) {
		return "'" + text
	}
	return text
}

func unguard(text string) string {
	if len(text) > 1 && text[0] == '\'' && strings.ContainsRune(formulaStarts, rune(text[1])) {
		return text[1:]
	}
	return text
}

// Formats are the kinds of file that Export writes.
var Formats = []string{"csv", "xlsx"}

// Export returns rosters in one of Formats. They must be of one game, as the games' columns differ.
func Export(forces []*rules.Force, format string) ([]byte, error) {
	switch err := rules.OneGame(forces); {
	case err != nil:
		return nil, err
	case len(forces) == 0:
		return nil, errors.New("there are no fleets")
	case !slices.Contains(Formats, format):
		return nil, fmt.Errorf("there is no spreadsheet format %q", format)
	}
	if err := checkColumnsFor(forces[0].Fleet.Format); err != nil {
		return nil, err
	} else if format == "csv" {
		return CSV(forces)
	}
	return XLSX(forces)
}

// CSV returns the units of forces of one game. The byte-order mark tells Excel that it is UTF-8.
func CSV(forces []*rules.Force) ([]byte, error) {
	out := bytes.NewBufferString("\uFEFF")
	writer := csv.NewWriter(out)
	for _, row := range unitRows(forces) {
		record := make([]string, len(row))
		for i, cell := range row {
			if cell != nil {
				record[i] = guard(textOf(cell))
			}
		}
		_ = writer.Write(record) // Error has it
	}
	writer.Flush()
	return out.Bytes(), writer.Error()
}
