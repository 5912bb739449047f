package spreadsheet

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

var errUnreadable = errors.New("some of its characters cannot be read; save the file as CSV UTF-8, or name its encoding with --encoding")

// read returns a cell's value, or nil if it is empty.
func (im *importer) read(r row, index int) *spec.Value {
	c, typed := im.columns[index], r.cell(index)
	var err error
	if typed == "" && im.evaluate != nil && index < len(r.cells) {
		typed, err = im.evaluate(r.index, index)
	}
	if err == nil && im.isEmpty(c, typed) {
		return nil
	}
	value := &spec.Value{Field: c.field, Key: c.field.Key, Pos: im.pos(r.index, index)}
	switch {
	case err != nil:
	case strings.ContainsRune(typed, '\uFFFD'):
		err = errUnreadable
	case slices.Contains(formulaErrors, typed):
		err = fmt.Errorf("its formula gives %s; mend it in the spreadsheet", typed)
	case c.field.Unit == "points" && im.splitBy == ';' && len(typed) <= len("999,999") && strings.Index(typed, ",") == len(typed)-4 && len(typed) > 4:
		err = fmt.Errorf("%s could be thousands or a fraction; write whole points with no separator", typed)
	case c.is(ofUnit, "count") && typed == "0":
		value.Text = "0"
	default:
		value.Text, value.Int, err = c.field.Parse(im.plainNumber(c.field, typed))
	}
	if known, ok := c.field.Option(value.Text); ok && spec.FoldKey(known) == spec.FoldKey(value.Text) {
		value.Text = known // cl and CL are one type
	}
	if err != nil {
		value.Bad = true
		im.failAt(r.index, index, "%s: %v", c.heading, err)
	}
	return value
}

var formulaErrors = []string{"#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#N/A", "#SPILL!", "#CALC!"}

// isEmpty also takes a dash, "none" or a zero for nothing, where those cannot be a value.
func (im *importer) isEmpty(c *column, typed string) bool {
	dash := slices.Contains([]string{"-", "–", "—", "n/a"}, strings.ToLower(typed))
	switch {
	case typed == "":
		return true
	case c.field.IsText():
		isName := c.is(ofUnit, "name") || c.is(ofUnit, "design") || c.field.Kind == spec.Prose
		fromRoster := im.index(ofFleet, "fleet") >= 0 // which leaves empty what is empty
		return dash && !isName && !fromRoster
	case typed == "0":
		return c.field.Kind == spec.Choice || c.scope == ofDesign && c.field.Min > 0 && !c.field.Derived
	}
	return dash || strings.EqualFold(typed, "none")
}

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
		if mixed := strings.Contains(text, ".") && strings.Contains(text, ","); last >= 0 && (mixed || !couldBeThousands) {
			text = strings.NewReplacer(".", "", ",", "").Replace(text[:last]) + "." + text[last+1:]
		} else if im.splitBy != 0 || last < 3 {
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

// damage reads "crew 2, beam 1 3".
func (im *importer) damage(cell *spec.Value, format *spec.Field) *spec.Value {
	damage := &spec.Value{Field: format, Key: "damage", Pos: cell.Pos}
	for part := range strings.FieldsFuncSeq(cell.Text, func(r rune) bool { return r == ',' || r == ';' }) {
		part = strings.TrimSpace(part)
		name := strings.TrimRight(part, "0123456789")
		field := format.Find(strings.Trim(name, " :="))
		if field == nil || name == part || damage.Get(field.Key) != nil {
			im.problems.Errorf(cell.Place(), "Damage: %s is not a track and a number, once each; write as: %s 2", diag.Quote(part), format.Fields[0].Key)
			continue
		}
		lost := &spec.Value{Field: field, Key: field.Key, Pos: cell.Pos}
		var err error
		if lost.Text, lost.Int, err = field.Parse(part[len(name):]); err != nil {
			im.problems.Errorf(cell.Place(), "Damage: %v", err)
		}
		damage.Add(lost)
	}
	return damage
}
