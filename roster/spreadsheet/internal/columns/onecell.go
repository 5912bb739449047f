package columns

import (
	"fmt"
	"strconv"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// IsOneCell reports whether a field is a list that goes in one cell, being too long for a column for each value.
// Arcs are written as "FP F FS", and parts as "beam, class 2, arcs F FS; screen, count 2".
func IsOneCell(field *spec.Field) bool { return field.IsCatalogue || field.IsRing }

// A backslash escapes a comma, a semicolon or a backslash that is part of a value. While a cell is split, each such
// pair is hidden as a control character, which no text can hold.
var (
	escapeSigns = strings.NewReplacer(`\`, `\\`, ",", `\,`, ";", `\;`)
	hideSigns   = strings.NewReplacer(`\\`, "\x01", `\,`, "\x02", `\;`, "\x03")
	revealSigns = strings.NewReplacer("\x01", `\`, "\x02", ",", "\x03", ";")
)

// InOneCell returns the text of such a list, or of a series, from a design's values or from spec.Value.Plain.
// Any other value stays as it is.
func InOneCell(value any) any {
	switch list := value.(type) {
	case spec.Series:
		return list.String()
	case []string:
		return strings.Join(list, " ")
	case []spec.Pairs:
		return listText(list)
	case []any:
		return listText(list)
	}
	return value
}

// InCellOf is InOneCell for the value of a field. It says so if a list is empty that would otherwise be inherited.
func InCellOf(field *spec.Field, value any) any {
	cell := InOneCell(value)
	if field.IsInherited && cell == "" {
		return "none"
	}
	return cell
}

// StatedInOneCell is InOneCell for a value as a file states it. A whole number stays a number.
func StatedInOneCell(stated *spec.Value) any {
	if number, err := strconv.Atoi(stated.Text); err == nil && stated.Field.Kind == spec.Whole {
		return number
	}
	if stated.Field.Series != nil {
		// The text has been read once already.
		series, _ := stated.Field.ParseSeries(stated.Text)
		return series.String()
	}
	return InCellOf(stated.Field, stated.Plain())
}

func listText[T any](list []T) string {
	var texts []string
	separator := " "
	for _, item := range list {
		if part, isPart := any(item).(spec.Pairs); isPart {
			texts = append(texts, partText(part))
			separator = "; "
		} else {
			texts = append(texts, fmt.Sprint(item))
		}
	}
	return strings.Join(texts, separator)
}

// partText writes a part's kind and then its values. A count of 1 goes without saying, unless a file has typed it.
func partText(part spec.Pairs) string {
	var kind, values string
	for _, pair := range part {
		text := fmt.Sprint(InOneCell(pair.Value))
		isCountOfOne := pair.Key == "count" && pair.Value == 1
		switch {
		case pair.Key == "part":
			kind = text
		case text != "" && !isCountOfOne:
			values += ", " + pair.Key + " " + escapeSigns.Replace(text)
		}
	}
	return escapeSigns.Replace(kind) + values
}

// FillFromCell reads a list in one cell, or a single value within it, into a Value that has its Field already.
func FillFromCell(value *spec.Value, text string) error {
	field := value.Field
	if field.IsScalar() {
		var err error
		value.Text, value.Int, err = field.Parse(revealSigns.Replace(text))
		return err
	}
	separators := ";\n"
	fillItem := fillPart
	if field.IsRing {
		separators = " ,;/\n"
		fillItem = FillFromCell
	}
	isSeparator := func(r rune) bool { return strings.ContainsRune(separators, r) }
	for typed := range strings.FieldsFuncSeq(hideSigns.Replace(text), isSeparator) {
		if strings.TrimSpace(typed) == "" {
			continue
		}
		if len(value.Items) == field.Max {
			return fmt.Errorf("it is over the limit of %d", field.Max)
		}
		item := &spec.Value{Field: field.Item, Pos: value.Pos}
		value.Add(item)
		if err := fillItem(item, typed); err != nil {
			return err
		}
	}
	return nil
}

// fillPart reads one part, such as "beam, class 2, arcs F FS". It leaves out a value that is the default.
func fillPart(part *spec.Value, typed string) error {
	phrases := strings.Split(typed, ",")
	kind, err := partValue(part, part.Field.Fields[0], phrases[0])
	if err != nil {
		return err
	}
	part.Add(kind)
	for _, phrase := range phrases[1:] {
		// A colon may follow the key, as it does in a fleet file.
		phrase = strings.Replace(strings.TrimSpace(phrase), ":", " ", 1)
		key, text, _ := strings.Cut(phrase, " ")
		field := part.Field.Find(key)
		if field == nil || part.Get(field.Key) != nil {
			return fmt.Errorf("%s is no key of a part, or is there twice; %s",
				diag.Quote(key), diag.Suggest(key, part.Field.Keys()[1:]))
		}
		if field.Kind == spec.Flag && strings.TrimSpace(text) == "" {
			text = "true"
		}
		value, err := partValue(part, field, text)
		if err != nil {
			return err
		}
		if !field.IsScalar() || value.Text != field.Default {
			part.Add(value)
		}
	}
	return nil
}

func partValue(part *spec.Value, field *spec.Field, text string) (*spec.Value, error) {
	value := &spec.Value{Field: field, Key: field.Key, Pos: part.Pos}
	if err := FillFromCell(value, strings.TrimSpace(text)); err != nil {
		return nil, fmt.Errorf("%s: %w", field.Key, err)
	}
	return value, nil
}
