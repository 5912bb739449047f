package spreadsheet

import (
	"fmt"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// isOneCell tells the lists that are too long for a column for each value. Arcs are written "FP F FS", and
// parts as "beam, class 2, arcs F FS; screen, count 2".
func isOneCell(field *spec.Field) bool { return field.IsCatalogue || field.IsRing }

// oneCell writes such a list, as a roster or Value.Plain has it. Any other value stays as it is.
func oneCell(value any) any {
	var items []string
	separator := " "
	switch list := value.(type) {
	case []string:
		items = list
	case []rules.Fields:
		for _, part := range list {
			items, separator = append(items, partText(part)), "; "
		}
	case []any:
		for _, item := range list {
			if part, ok := item.(spec.Pairs); ok {
				item, separator = partText(part), "; "
			}
			items = append(items, fmt.Sprint(item))
		}
	default:
		return value
	}
	return strings.Join(items, separator)
}

func partText(part spec.Pairs) string {
	var kind string
	var values []string
	for _, pair := range part {
		switch text := fmt.Sprint(oneCell(pair.Value)); {
		case pair.Key == "part":
			kind = text
		case text != "" && (pair.Key != "count" || text != "1"):
			values = append(values, ", "+pair.Key+" "+cellEscapes.Replace(text))
		}
	}
	return cellEscapes.Replace(kind) + strings.Join(values, "")
}

var (
	cellEscapes = strings.NewReplacer(`\`, `\\`, ",", `\,`, ";", `\;`)
	// These stand for escaped signs while a cell is split. No text can hold them.
	cellHider    = strings.NewReplacer(`\\`, "\x01", `\,`, "\x02", `\;`, "\x03")
	cellRevealer = strings.NewReplacer("\x01", `\`, "\x02", ",", "\x03", ";")
)

// fillFromCell reads a list, or a single value, into a Value that has its Field.
func fillFromCell(value *spec.Value, text string) (err error) {
	field := value.Field
	if field.IsScalar() {
		value.Text, value.Int, err = field.Parse(cellRevealer.Replace(text))
		return err
	}
	separators := ";\n"
	if field.IsRing {
		separators = " ,;/\n"
	}
	for typed := range strings.FieldsFuncSeq(cellHider.Replace(text), func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		item := &spec.Value{Field: field.Item, Pos: value.Pos}
		switch {
		case strings.TrimSpace(typed) == "":
			continue
		case len(value.Items) == field.Max:
			return fmt.Errorf("it is over the limit of %d", field.Max)
		case field.IsRing:
			err = fillFromCell(item, typed)
		default:
			err = fillPart(item, typed)
		}
		if value.Add(item); err != nil {
			return err
		}
	}
	return nil
}

func fillPart(part *spec.Value, typed string) error {
	for i, stated := range strings.Split(typed, ",") {
		field, text := part.Field.Fields[0], strings.TrimSpace(stated)
		if i > 0 {
			key, rest, _ := strings.Cut(strings.Replace(text, ":", " ", 1), " ")
			if field, text = part.Field.Find(key), strings.TrimSpace(rest); field == nil || part.Get(field.Key) != nil {
				return fmt.Errorf("%s is no key of a part, or is there twice; %s", diag.Quote(key), diag.Suggest(key, part.Field.Keys()[1:]))
			} else if field.Kind == spec.Flag && text == "" {
				text = "true"
			}
		}
		value := &spec.Value{Field: field, Key: field.Key, Pos: part.Pos}
		if err := fillFromCell(value, text); err != nil {
			return fmt.Errorf("%s: %w", field.Key, err)
		} else if i == 0 || value.Text != field.Default || !field.IsScalar() {
			part.Add(value)
		}
	}
	return nil
}
