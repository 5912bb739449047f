package spreadsheet

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

var errUnreadable = errors.New("some of its characters cannot be read; save the file as CSV UTF-8, or " + encodingFlag)

// typed is a cell's text. For a number that is the value held, which a format may round or dress.
func (im *importer) typed(r row, index int) string {
	if stored := im.stored[cellAt{r.index, index}]; stored != "" && !im.columns[index].field.IsText() {
		return stored
	}
	return r.cell(index)
}

// read returns a cell's value, or nil if it is empty.
func (im *importer) read(r row, index int) *spec.Value {
	c, typed := im.columns[index], im.typed(r, index)
	value := &spec.Value{Field: c.field, Key: c.field.Key, Pos: im.pos(r.index, index)}
	err := im.broken[cellAt{r.index, index}]
	isNought := isDash(typed) || strings.EqualFold(typed, "none")
	switch {
	case err != nil:
	case c.is(ofUnit, "count") && (isNought || im.plainNumber(c.field, typed) == "0"):
		value.Text = "0"
	case isNought && c.field.Derived && c.field.Kind == spec.Whole && c.field.Min == 0 && c.field.Unit != "points":
		value.Text, im.noughts[value] = "0", true // left out, it would take the type's own
	case im.isEmpty(c, typed) || isNought && !c.field.IsText():
		return nil
	case strings.ContainsRune(typed, '\uFFFD'):
		err = errUnreadable
	case im.splitBy != 0 && slices.Contains(formulaErrors, typed) && (!im.isRoster || !c.field.IsText()):
		err = formulaFailed(typed)
	case c.field.Unit == "points" && im.splitBy == ';' && len(typed) <= len("999,999") && strings.Index(typed, ",") == len(typed)-4 && len(typed) > 4:
		err = fmt.Errorf("%s could be thousands or a fraction; write whole points with no separator", typed)
	case isOneCell(c.field):
		err = fillFromCell(value, typed)
	default:
		value.Text, value.Int, err = c.field.Parse(im.plainNumber(c.field, typed))
	}
	if known, ok := c.field.Option(value.Text); ok && spec.FoldKey(known) == spec.FoldKey(value.Text) {
		value.Text = known // cl and CL are one type
	}
	if err != nil {
		if value.Bad = true; typed != r.cell(index) {
			err = fmt.Errorf("it shows %s, and as a number %w", diag.Quote(r.cell(index)), err)
		}
		im.failAt(r.index, index, "%s: %v", c.heading, err)
	}
	return value
}

// formulaErrors are what a spreadsheet writes to a text file for a formula that failed.
var formulaErrors = []string{"#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#N/A", "#SPILL!", "#CALC!", "#ERROR!"}

func isDash(typed string) bool {
	return typed != "" && strings.Trim(typed, "-–—−") == "" || strings.EqualFold(typed, "n/a")
}

// isEmpty also takes a dash or a zero for nothing, where those cannot be a value.
func (im *importer) isEmpty(c *column, typed string) bool {
	if c.field.IsText() {
		isName := c.is(ofUnit, "name") || c.is(ofUnit, "design") || c.field.Kind == spec.Prose
		return typed == "" || isDash(typed) && !isName && !im.isRoster
	}
	return typed == "" || typed == "0" && (c.field.Kind == spec.Choice || c.scope == ofDesign && c.field.Min > 0 && !c.field.Derived)
}

// inGroups matches 1,200,000 and 1.200.000: with several of one separator, none is a decimal point.
var inGroups = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d{1,3}((,\d{2,3})+,|(\.\d{3})+\.)\d{3}$`) })

// plainNumber undoes what spreadsheets do to numbers: binary noise, and a cost that a formula left unrounded.
func (im *importer) plainNumber(field *spec.Field, typed string) string {
	if field.Kind != spec.Whole && field.Kind != spec.Decimal {
		return typed
	}
	text := typed
	if field.Unit == "points" {
		text = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "").Replace(text)
		last := strings.LastIndexAny(text, ".,")
		couldBeThousands := len(text)-last == 4 && last <= 3
		digits := strings.NewReplacer(".", "", ",", "")
		switch mixed := strings.Contains(text, ".") && strings.Contains(text, ","); {
		case inGroups().MatchString(text):
			text = digits.Replace(text)
		case last >= 0 && strings.Count(text, text[last:last+1]) > 1:
			return typed
		case last >= 0 && (mixed || !couldBeThousands):
			text = digits.Replace(text[:last]) + "." + text[last+1:]
		case im.splitBy != 0 || last < 3:
			return typed // 4.298 or 4,298: the field's reader knows which of those is safe
		}
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(number) || math.Abs(number) > 1e12 {
		return typed
	}
	if number = math.Round(number*1e6) / 1e6; field.Unit == "points" {
		number = math.Floor(number + 0.5)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}
