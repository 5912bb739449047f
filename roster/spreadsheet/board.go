package spreadsheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"fleetsheet/internal/spec"
)

// look is how a cell of the design workbook is set.
type look int

const (
	plainLook look = iota
	titleLook
	labelLook
	headingLook
	inputLook  // grey
	textLook   // grey, and taken as typed
	workedLook // blue
	figureLook // blue, and empty at nought
	totalLook
	topLook // blue, for a ground rule's figure
)

func (w *workbook) addLooks() map[look]int {
	fill := func(color string) excelize.Fill {
		return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{color}}
	}
	var edges []excelize.Border
	for _, side := range []string{"left", "right", "top", "bottom"} {
		edges = append(edges, excelize.Border{Type: side, Color: "FFFFFF", Style: 1})
	}
	const grey, blue, asText, withThousands = "E4E4E4", "D3E5F7", 49, 3
	left, right := &excelize.Alignment{Horizontal: "left"}, &excelize.Alignment{Horizontal: "right"}
	ids := map[look]int{}
	for i, style := range []excelize.Style{
		titleLook:   {Font: &excelize.Font{Bold: true, Color: "24405F"}},
		labelLook:   {Font: &excelize.Font{Bold: true}},
		headingLook: {Font: &excelize.Font{Bold: true, Color: "FFFFFF"}, Fill: fill("24405F"), Border: edges},
		inputLook:   {Fill: fill(grey), Border: edges, Alignment: left},
		textLook:    {Fill: fill(grey), Border: edges, Alignment: left, NumFmt: asText},
		workedLook:  {Fill: fill(blue), Border: edges, Alignment: right},
		figureLook:  {Fill: fill(blue), Border: edges, Alignment: right, CustomNumFmt: new(`[=0]"";General`)},
		totalLook:   {Fill: fill(blue), Border: edges, Alignment: right, Font: &excelize.Font{Bold: true}, NumFmt: withThousands},
		topLook:     {Fill: fill(blue), Border: edges, Alignment: left, Font: &excelize.Font{Color: "555555"}, CustomNumFmt: new(`"up to "0`)},
	} {
		if style.Font != nil {
			style.Font.Family, style.Font.Size = "Calibri", 11
		}
		var err error
		ids[look(i)], err = w.NewStyle(&style)
		w.check(err)
	}
	return ids
}

// board gathers a sheet of the design workbook in any order. It is written as a stream, which is the only
// way that the library keeps a formula's value as a number.
type board struct {
	*workbook
	name   string
	looks  map[look]int
	rows   [][]any
	widths []float64
	merges [][2]string
	frozen cellAt
}

func (b *board) put(at cellAt, l look, formula string, value any) {
	b.rows = append(b.rows, make([][]any, max(0, at.row+1-len(b.rows)))...)
	row := &b.rows[at.row]
	*row = append(*row, make([]any, max(0, at.column+1-len(*row)))...)
	(*row)[at.column] = excelize.Cell{StyleID: b.looks[l], Formula: formula, Value: value}
}

func (b *board) write(row, column int, l look, values ...any) {
	for i, value := range values {
		b.put(cellAt{row, column + i}, l, "", value)
	}
}

// input is a cell to fill in, with what the fleet has for it, if anything.
func (b *board) input(at cellAt, field *spec.Field, text string) {
	number, err := strconv.ParseFloat(text, 64)
	switch {
	case field.IsText() || field.Kind == spec.Color || !field.IsScalar():
		b.put(at, textLook, "", nilIfEmpty(text))
	case err == nil:
		b.put(at, inputLook, "", number)
	case field.Kind == spec.Flag && text != "":
		b.put(at, inputLook, "", strings.NewReplacer("true", "yes", "false", "no").Replace(text))
	default:
		b.put(at, inputLook, "", nilIfEmpty(text))
	}
}

func nilIfEmpty(text string) any {
	if text == "" {
		return nil
	}
	return text
}

// guide gives cells a field's drop-down list or bounds, and its description when one is chosen.
func (b *board) guide(field *spec.Field, cells ...string) {
	title, about := clipped(field.Label, longestRuleTitle), clipped(field.Doc, longestRuleText)
	rule, options := excelize.NewDataValidation(true), field.OptionValues()
	if rule.Sqref = strings.Join(cells, " "); field.Kind == spec.Flag {
		options = []string{"yes", "no"}
	}
	switch {
	case len(options) > 0:
		b.setChoices(rule, options)
	case field.Kind == spec.Whole:
		b.check(rule.SetRange(field.Min, field.Max, excelize.DataValidationTypeWhole, excelize.DataValidationOperatorBetween))
	case field.Kind == spec.Decimal:
		b.check(rule.SetRange(field.Min, field.Max, excelize.DataValidationTypeDecimal, excelize.DataValidationOperatorBetween))
	}
	if isClosed := field.Kind == spec.Choice || len(options) == 0 && !field.IsText() && rule.Type != ""; isClosed {
		rule.SetError(excelize.DataValidationErrorStyleStop, title, about)
	}
	if about != "" {
		rule.SetInput(title, about)
	}
	b.check(b.AddDataValidation(b.name, rule))
}

// colour marks cells while any of some formulas holds. Each is written for the first of the cells.
func (b *board) colour(cells []string, formulas ...string) {
	style, err := b.NewConditionalStyle(&excelize.Style{Font: &excelize.Font{Bold: true, Color: "8A2A00"}, Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"FFC48A"}}})
	b.check(err)
	b.check(b.SetConditionalFormat(b.name, strings.Join(cells, " "), []excelize.ConditionalFormatOptions{{Type: "formula", Criteria: "OR(" + strings.Join(formulas, ",") + ")", Format: &style}}))
}

// define names a range of the sheet.
func (b *board) define(name string, from, to cellAt) {
	absolute := func(at cellAt) string { return "$" + columnName(at.column) + "$" + strconv.Itoa(at.row+1) }
	b.check(b.SetDefinedName(&excelize.DefinedName{Name: name, RefersTo: b.name + "!" + strings.Join(slices.Compact([]string{absolute(from), absolute(to)}), ":")}))
}

func (b *board) flush() {
	b.check(b.SetSheetView(b.name, 0, &excelize.ViewOptions{ShowGridLines: new(false)}))
	stream, err := b.NewStreamWriter(b.name)
	if b.check(err); err != nil {
		return
	}
	for i, width := range b.widths {
		b.check(stream.SetColWidth(i+1, i+1, width))
	}
	if b.frozen.column > 0 {
		b.check(stream.SetPanes(&excelize.Panes{Freeze: true, XSplit: b.frozen.column, TopLeftCell: b.frozen.name(), ActivePane: "topRight"}))
	} else if b.frozen.row > 0 {
		b.check(stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: b.frozen.row, TopLeftCell: b.frozen.name(), ActivePane: "bottomLeft"}))
	}
	for i, row := range b.rows {
		b.check(stream.SetRow(cellName(i, 0), row))
	}
	for _, merge := range b.merges {
		b.check(stream.MergeCell(merge[0], merge[1]))
	}
	b.check(stream.Flush())
}

func (at cellAt) name() string { return cellName(at.row, at.column) }
