package workbook

import (
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
)

// sheet gathers the cells of one sheet in any order, and then writes them as a stream. That is the only way
// in which the library keeps a formula's value as a number.
type sheet struct {
	book   *cells.Book
	name   string
	styles map[style]int

	rows   [][]any
	widths []float64
	merges []cells.Merge
	// frozenRows or frozenColumns, but not both, says how many stay in view when the sheet is scrolled.
	frozenRows, frozenColumns int
}

// putFormula sets a cell to a formula, with the value that it shows until a program works it out again.
func (s *sheet) putFormula(at cells.Address, look style, formula string, value any) {
	for len(s.rows) <= at.Row {
		s.rows = append(s.rows, nil)
	}
	row := s.rows[at.Row]
	for len(row) <= at.Column {
		row = append(row, nil)
	}
	row[at.Column] = excelize.Cell{StyleID: s.styles[look], Formula: formula, Value: value}
	s.rows[at.Row] = row
}

// put sets a cell to a value, and the cells on its right to any further values.
func (s *sheet) put(at cells.Address, look style, values ...any) {
	for i, value := range values {
		s.putFormula(cells.At(at.Row, at.Column+i), look, "", value)
	}
}

var flagWords = strings.NewReplacer("true", "yes", "false", "no")

// putInput sets a cell to fill in, with the text that the fleet has for it, if any.
func (s *sheet) putInput(at cells.Address, field *spec.Field, text string) {
	if field.IsText() || field.Kind == spec.Color || !field.IsScalar() {
		s.put(at, textStyle, nilIfEmpty(text))
		return
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		s.put(at, inputStyle, number)
		return
	}
	if field.Kind == spec.Flag {
		text = flagWords.Replace(text)
	}
	s.put(at, inputStyle, nilIfEmpty(text))
}

func nilIfEmpty(text string) any {
	if text == "" {
		return nil
	}
	return text
}

// addGuide gives some ranges of cells a field's drop-down list or bounds, and shows its description when one of
// them is chosen.
func (s *sheet) addGuide(field *spec.Field, ranges ...string) {
	rule := excelize.NewDataValidation(true)
	rule.Sqref = strings.Join(ranges, " ")
	options := field.OptionValues()
	if field.Kind == spec.Flag {
		options = []string{"yes", "no"}
	}
	// The list of any field but a choice only suggests, since other values may be typed.
	refusesOthers := field.Kind == spec.Choice
	switch {
	case len(options) > 0:
		s.book.SetChoices(rule, options)
	case field.Kind == spec.Whole:
		s.setBounds(rule, field, excelize.DataValidationTypeWhole)
		refusesOthers = true
	case field.Kind == spec.Decimal:
		s.setBounds(rule, field, excelize.DataValidationTypeDecimal)
		refusesOthers = true
	}
	title := cells.Clipped(field.Label, cells.LongestRuleTitle)
	about := cells.Clipped(field.Doc, cells.LongestRuleText)
	if refusesOthers {
		rule.SetError(excelize.DataValidationErrorStyleStop, title, about)
	}
	if about != "" {
		rule.SetInput(title, about)
	}
	s.addRule(rule)
}

func (s *sheet) setBounds(rule *excelize.DataValidation, field *spec.Field, kind excelize.DataValidationType) {
	s.book.Check(rule.SetRange(field.Min, field.Max, kind, excelize.DataValidationOperatorBetween))
}

func (s *sheet) addRule(rule *excelize.DataValidation) {
	s.book.Check(s.book.File.AddDataValidation(s.name, rule))
}

// warnWhile colours some ranges of cells orange while any of some formulas holds. Each formula is written for
// the first of the cells.
func (s *sheet) warnWhile(ranges []string, formulas ...string) {
	orange, err := s.book.File.NewConditionalStyle(&excelize.Style{
		Font: &excelize.Font{Bold: true, Color: "8A2A00"},
		Fill: cells.Fill("FFC48A"),
	})
	s.book.Check(err)
	conditions := []excelize.ConditionalFormatOptions{{Type: "formula", Criteria: anyOf(formulas), Format: &orange}}
	s.book.Check(s.book.File.SetConditionalFormat(s.name, strings.Join(ranges, " "), conditions))
}

// anyOf is a formula that holds if any of some others does.
func anyOf(formulas []string) string { return "OR(" + strings.Join(formulas, ",") + ")" }

// defineName names a cell, or a range of them, for formulas to use.
func (s *sheet) defineName(name string, from, to cells.Address) {
	refersTo := s.name + "!" + absolute(from)
	if to != from {
		refersTo += ":" + absolute(to)
	}
	s.book.Check(s.book.File.SetDefinedName(&excelize.DefinedName{Name: name, RefersTo: refersTo}))
}

func absolute(at cells.Address) string {
	return "$" + cells.ColumnName(at.Column) + "$" + strconv.Itoa(at.Row+1)
}

// flush writes the sheet, after which nothing more can be set on it.
func (s *sheet) flush() {
	book := s.book
	book.Check(book.File.SetSheetView(s.name, 0, &excelize.ViewOptions{ShowGridLines: new(false)}))
	stream, err := book.File.NewStreamWriter(s.name)
	if err != nil {
		book.Check(err)
		return
	}
	for i, width := range s.widths {
		book.Check(stream.SetColWidth(i+1, i+1, width))
	}
	if panes := s.frozenPanes(); panes != nil {
		book.Check(stream.SetPanes(panes))
	}
	for i, row := range s.rows {
		book.Check(stream.SetRow(cells.Name(i, 0), row))
	}
	for _, merge := range s.merges {
		book.Check(stream.MergeCell(merge.From.Name(), merge.To.Name()))
	}
	book.Check(stream.Flush())
}

func (s *sheet) frozenPanes() *excelize.Panes {
	firstFree := cells.Name(s.frozenRows, s.frozenColumns)
	switch {
	case s.frozenColumns > 0:
		return &excelize.Panes{Freeze: true, XSplit: s.frozenColumns, TopLeftCell: firstFree, ActivePane: "topRight"}
	case s.frozenRows > 0:
		return &excelize.Panes{Freeze: true, YSplit: s.frozenRows, TopLeftCell: firstFree, ActivePane: "bottomLeft"}
	}
	return nil
}
