package draft

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
)

// EncodingHint ends the message about characters that cannot be read.
const EncodingHint = "name its encoding with --encoding"

var errUnreadable = errors.New("some of its characters cannot be read; save the file as CSV UTF-8, or " + EncodingHint)

// formulaErrors are what a spreadsheet writes to a text file for a formula that failed.
var formulaErrors = []string{
	"#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#N/A", "#SPILL!", "#CALC!", "#ERROR!",
}

// Sheet reads the cells of one grid as values for a draft, and reports their problems to it.
type Sheet struct {
	Draft *Draft
	Grid  *cells.Grid
	// Path is what messages call the sheet.
	Path string
	// IsExact holds for a sheet that fleetsheet wrote, where a text such as "-" or "#N/A" means just that.
	IsExact bool
}

// Pos locates a cell.
func (s *Sheet) Pos(at cells.Address) diag.Pos {
	return diag.Pos{File: s.Path, Line: at.Row + 1, Column: at.Column + 1}
}

// Errorf reports a problem at a cell.
func (s *Sheet) Errorf(at cells.Address, format string, args ...any) {
	s.Draft.Problems.Errorf(diag.Place{Pos: s.Pos(at)}, format, args...)
}

// Typed returns a cell's text. For a number that is the value held, which a format may round or dress.
func (s *Sheet) Typed(row cells.Row, index int, field *spec.Field) string {
	if stored := s.Grid.Stored[row.At(index)]; stored != "" && !field.IsText() {
		return stored
	}
	return row.Cell(index)
}

// Value reads the cell at an index of a row as one of a column. It returns nil for a cell that is empty.
// One that cannot be read is reported, and its value is marked Bad.
func (s *Sheet) Value(row cells.Row, index int, column *columns.Column) *spec.Value {
	field := column.Field
	typed := s.Typed(row, index, field)
	saysNone := isDash(typed) || strings.EqualFold(typed, "none")
	value := &spec.Value{Field: field, Key: field.Key, Pos: s.Pos(row.At(index))}

	err := s.Grid.Broken[row.At(index)]
	switch {
	case err != nil:
		// A formula that is broken has no value to read.
	case column.Is(columns.OfUnit, "count") && (saysNone || s.plainNumber(field, typed) == "0"):
		value.Text = "0"
	case saysNone && hasOwnValueIfLeftOut(field):
		value.Text = "0"
		s.Draft.dashes[value] = true
	case saysNone && field.IsInherited:
		// The list stays, with nothing in it.
	case s.isEmpty(column, typed) || saysNone && !field.IsText():
		return nil
	default:
		err = s.parse(value, typed)
	}

	// An option takes its usual spelling, so that cl and CL are one type.
	if known, ok := field.Option(value.Text); ok && spec.FoldKey(known) == spec.FoldKey(value.Text) {
		value.Text = known
	}
	if err != nil {
		value.Bad = true
		if shown := row.Cell(index); shown != typed {
			err = fmt.Errorf("it shows %s, and as a number %w", diag.Quote(shown), err)
		}
		s.Errorf(row.At(index), "%s: %v", column.Heading, err)
	}
	return value
}

// hasOwnValueIfLeftOut reports whether a number, such as fuel, may be 0 but is the type's own if it is left out.
// For such a number a dash is not the same as an empty cell.
func hasOwnValueIfLeftOut(field *spec.Field) bool {
	return field.Derived && field.Kind == spec.Whole && field.Min == 0 && !IsPoints(field)
}

// IsPoints reports whether a field is a cost or a budget.
func IsPoints(field *spec.Field) bool { return field.Unit == "points" }

func isDash(typed string) bool {
	return typed != "" && strings.Trim(typed, "-–—−") == "" || strings.EqualFold(typed, "n/a")
}

// isEmpty also takes a dash or a zero for nothing, where those cannot be a value.
func (s *Sheet) isEmpty(column *columns.Column, typed string) bool {
	field := column.Field
	if typed == "" {
		return true
	}
	if field.IsText() {
		mayBeAnyText := column.Is(columns.OfUnit, "name") || column.Is(columns.OfUnit, "design") || field.Kind == spec.Prose
		return isDash(typed) && !mayBeAnyText && !s.IsExact
	}
	mustBePositive := column.Scope == columns.OfDesign && field.Min > 0 && !field.Derived
	return typed == "0" && (field.Kind == spec.Choice || mustBePositive)
}

// parse fills a value from the text of a cell that is not empty.
func (s *Sheet) parse(value *spec.Value, typed string) error {
	field := value.Field
	isExactText := s.IsExact && field.IsText()
	switch {
	case strings.ContainsRune(typed, '\uFFFD'):
		return errUnreadable
	case s.Grid.IsText() && !isExactText && slices.Contains(formulaErrors, typed):
		return cells.FormulaFailed(typed)
	case IsPoints(field) && s.Grid.Separator == ';' && hasCommaBeforeLastThree(typed):
		// A file that is split at semicolons is likely to have decimal commas.
		return fmt.Errorf("%s could be thousands or a fraction; write whole points with no separator", typed)
	case columns.IsOneCell(field):
		return columns.FillFromCell(value, typed)
	}
	var err error
	value.Text, value.Int, err = field.Parse(s.plainNumber(field, typed))
	return err
}
