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
	isName := c.is(ofUnit, "name") || c.is(ofUnit, "design") || c.field.Kind == spec.Prose
	nothing := slices.Contains([]string{"-", "–", "—", "n/a"}, strings.ToLower(typed)) || !c.field.IsText() && strings.EqualFold(typed, "none")
	if err == nil && (typed == "" || nothing && !isName || typed == "0" && (c.field.Kind == spec.Choice || c.field.Min > 0 && !c.field.Derived && c.scope == ofDesign)) {
		return nil
	}
	value := &spec.Value{Field: c.field, Key: c.field.Key, Pos: im.pos(r.index, index)}
	switch {
	case err != nil:
	case strings.ContainsRune(typed, '\uFFFD'):
		err = errUnreadable
	case strings.HasPrefix(typed, "#") && strings.ContainsAny(typed[len(typed)-1:], "!?") || typed == "#N/A":
		err = fmt.Errorf("its formula gives %s; mend it in the spreadsheet", typed)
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

// plainNumber undoes what spreadsheets do to numbers: binary noise, and a cost that a formula left unrounded.
func (im *importer) plainNumber(field *spec.Field, typed string) string {
	if field.Kind != spec.Whole && field.Kind != spec.Decimal {
		return typed
	}
	text := typed
	if field.Unit == "points" {
		text = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "").Replace(text)
		last := strings.LastIndexAny(text, ".,")
		if mixed := strings.Contains(text, ".") && strings.Contains(text, ","); last >= 0 && (mixed || len(text)-last != 4 || last > 3) {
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
