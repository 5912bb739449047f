package spreadsheet

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/xuri/excelize/v2"

	"fleetsheet/internal/spec"
	"fleetsheet/roster"
	"fleetsheet/rules"
)

const (
	unitsSheet  = "Units"
	totalsSheet = "Totals"
)

// workbook writes sheets that have a frozen heading row and sized columns. It keeps the first error.
type workbook struct {
	*excelize.File
	headingStyle int
	choices      [][]string // the drop-down lists that stand on a sheet of their own
	err          error
}

func newWorkbook() *workbook {
	// With nowhere for temporary files, a long sheet stays in memory, and a killed run leaves none behind.
	w := &workbook{File: excelize.NewFile(excelize.Options{TmpDir: os.DevNull})}
	w.SetZipWriter(newArchive)
	w.headingStyle, w.err = w.NewStyle(&excelize.Style{
		Font: &excelize.Font{Bold: true}, Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E3E9F0"}},
		Alignment: &excelize.Alignment{WrapText: true, Vertical: "center"},
	})
	w.check(w.SetSheetName("Sheet1", unitsSheet))
	w.check(w.SetDocProps(&excelize.DocProperties{Creator: "fleetsheet"}))
	return w
}

func (w *workbook) check(err error) { w.err = cmp.Or(w.err, err) }

// addSheet streams a sheet, after which nothing more can be set on it. Its first columns may be given least widths.
func (w *workbook) addSheet(name string, rows [][]any, leastWidths ...int) {
	const narrowest, widest = 8, 60
	_, err := w.NewSheet(name)
	w.check(err)
	sheet, err := w.NewStreamWriter(name)
	if w.check(err); err != nil {
		return
	}
	for i, heading := range rows[0] {
		width := narrowest
		if i < len(leastWidths) {
			width = leastWidths[i]
		}
		for word := range strings.FieldsSeq(fmt.Sprint(heading)) {
			width = max(width, len(word))
		}
		for _, row := range rows[1:] {
			if i >= len(row) || row[i] == nil || width >= widest {
				continue
			} else if text := textOf(row[i]); 2*len(text) > width { // no shorter one can be wider
				width = max(width, uniseg.StringWidth(text))
			}
		}
		w.check(sheet.SetColWidth(i+1, i+1, float64(min(width, widest)+2)))
	}
	w.check(sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	var cells []any
	for r, row := range rows {
		cells = cells[:0]
		for _, cell := range row {
			switch value := cell.(type) {
			case json.Number:
				cell, err = value.Float64()
				w.check(err)
			case string: // which is stored as text, never as a formula
				if cell = hideUnderscores(value); value == "" {
					cell = nil
				}
			}
			if r == 0 {
				cell = excelize.Cell{StyleID: w.headingStyle, Value: cell}
			}
			cells = append(cells, cell)
		}
		var options excelize.RowOpts
		if r == 0 {
			options.Height = 32
		}
		w.check(sheet.SetRow(cellName(r, 0), cells, options))
	}
	w.check(sheet.Flush())
}

func textOf(cell any) string {
	switch value := cell.(type) {
	case string:
		return value
	case int:
		return strconv.Itoa(value)
	}
	return fmt.Sprint(cell)
}

func (w *workbook) bytes() ([]byte, error) {
	out, err := w.WriteToBuffer()
	if err = errors.Join(w.err, err, w.Close()); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func columnName(index int) string {
	name, _ := excelize.ColumnNumberToName(index + 1) // an index past the last column has no name
	return name
}

func cellName(row, column int) string { return fmt.Sprint(columnName(column), row+1) }

// XLSX returns a workbook of the units, costs and advice of forces of one game.
func XLSX(forces []*rules.Force) ([]byte, error) {
	w := newWorkbook()
	w.addSheet(unitsSheet, unitRows(forces))
	totals := [][]any{{"Fleet", "Item", "Units", "Points"}}
	costs := [][]any{{"Fleet", "Of design", "Part", "Points"}}
	advice := [][]any{{"Fleet", "Advice"}}
	for i, name := range fleetNames(forces) {
		force := forces[i]
		total := func(item string, units any, points int) {
			if totals = append(totals, []any{name, item, units}); force.Priced {
				totals[len(totals)-1] = append(totals[len(totals)-1], points)
			}
		}
		for _, design := range roster.Used(force) {
			total(design.Name, design.Count, design.Count*design.Cost)
			for _, part := range design.Breakdown {
				costs = append(costs, []any{name, design.Name, part.Label, json.Number(part.Text)})
			}
		}
		total("Total", len(force.Fighting()), force.Points)
		if force.Budget > 0 {
			total("Budget", nil, force.Budget)
			total("To spare", nil, force.Budget-force.Points)
		}
		for _, group := range roster.Groups(force) {
			total("Group: "+group.Name, group.Units, group.Cost)
		}
		for _, message := range roster.Advice(force) {
			advice = append(advice, []any{name, message})
		}
	}
	for _, side := range rules.Sides(forces) {
		if units, points := rules.Total(side); side[0].Fleet.Side != nil {
			totals = append(totals, []any{nil, "Side: " + side[0].SideName(), units, map[bool]any{true: points}[side[0].Priced]})
		}
	}
	w.addSheet(totalsSheet, totals)
	if len(costs) > 1 {
		w.addSheet("Costs", costs)
	}
	if len(advice) > 1 {
		w.addSheet("Advice", advice)
	}
	return w.bytes()
}

// Blank returns a workbook to fill in: the headings with drop-down lists, and a sheet that explains them.
func Blank(game rules.Game) ([]byte, error) {
	const rowsWithLists = 500
	columns := slices.DeleteFunc(columnsOf(game.Format()), func(c *column) bool { return c.scope == ofRoster || c.scope == ofFleet || c.heading == codeHeading })
	headings := make([]any, len(columns))
	help := [][]any{{"Heading", "What goes under it"}, {"", "Write a unit or a design to a row, and leave empty what does not apply."}}
	for i, c := range columns {
		headings[i], help = c.heading, append(help, []any{c.heading, c.field.Doc})
	}
	w := newWorkbook()
	for i, c := range columns {
		if c.field.Options != nil && c.field.Kind != spec.Whole {
			list := excelize.NewDataValidation(true)
			list.Sqref = cellName(1, i) + ":" + cellName(rowsWithLists, i)
			w.setChoices(list, c.field.OptionValues())
			w.check(w.AddDataValidation(unitsSheet, list))
		}
	}
	const nameWidth = 20
	w.addSheet(unitsSheet, [][]any{headings}, nameWidth, nameWidth)
	w.addSheet("Help", help)
	w.addChoicesSheet()
	return w.bytes()
}
