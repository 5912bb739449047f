package spec

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Schema describes the field as JSON Schema (draft 7). Keys are in their usual spelling.
func (f *Field) Schema() Pairs {
	var schema Pairs
	if f.Doc != "" {
		schema = Pairs{{"description", f.Doc}}
	}
	anyOf := func(forms ...Pairs) Pairs { return append(schema, Pair{"anyOf", forms}) }
	number := func(kind string) Pairs { return Pairs{{"type", kind}, {"minimum", f.Min}, {"maximum", f.Max}} }
	switch f.Kind {
	case Text, Prose:
		// YAML makes a number of 1701 and a boolean of True; the reader takes them as typed.
		schema = append(schema, Pair{"type", []string{"string", "number", "boolean", "null"}}, Pair{"maxLength", f.Max})
		if f.Options != nil {
			schema = append(schema, Pair{"examples", f.OptionValues()})
		}
		return schema
	case Whole:
		if f.Options != nil {
			return anyOf(append(f.optionSchemas(), number("integer"))...)
		}
		return append(schema, number("integer")...)
	case Decimal, Length:
		return anyOf(number("number"), Pairs{{"type", "string"}, {"pattern", `^\s*[0-9]+([.,][0-9]+)?\s*("|″|in|mm|cm|pt)?\s*$`}})
	case Flag:
		return anyOf(Pairs{{"type", "boolean"}}, Pairs{{"enum", []string{"yes", "no", "on", "off"}}})
	case Color:
		return append(schema, Pair{"type", "string"}, Pair{"pattern", `^(#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}|[a-zA-Z ]+)$`})
	case Choice:
		return anyOf(f.optionSchemas()...)
	case List:
		list := Pairs{{"type", "array"}, {"maxItems", f.Max}, {"items", f.Item.Schema()}}
		if f.Item.IsScalar() {
			return anyOf(list, f.Item.Schema())
		}
		return append(schema, list...)
	case Dict:
		return append(schema, Pair{"type", "object"}, Pair{"additionalProperties", f.Item.Schema()})
	default:
		return append(schema, f.objectSchema()...)
	}
}

func (f *Field) objectSchema() Pairs {
	properties, required := Pairs{}, []string{}
	for _, child := range f.Fields {
		if properties = append(properties, Pair{child.Key, child.Schema()}); child.Required {
			required = append(required, child.Key)
		}
	}
	return Pairs{{"type", "object"}, {"properties", properties}, {"required", required}, {"additionalProperties", false}}
}

// optionSchemas offers the usual spellings for completion, and accepts the others in any letter case.
func (f *Field) optionSchemas() []Pairs {
	var usual []any
	var spellings []string
	for _, option := range f.Options {
		usual = append(usual, option.Value)
		if number, err := strconv.Atoi(option.Value); err == nil {
			usual = append(usual, number)
		}
		for _, word := range slices.Concat([]string{option.Value}, option.Also) {
			spellings = append(spellings, anyCase(word))
		}
	}
	return []Pairs{{{"enum", usual}}, {{"type", "string"}, {"pattern", `^\s*(` + strings.Join(spellings, "|") + `)\s*$`}}}
}

func anyCase(word string) string {
	var pattern strings.Builder
	for _, r := range word {
		switch {
		case r == ' ' || r == '-':
			pattern.WriteString("[ _-]?")
		case unicode.IsLetter(r):
			pattern.WriteString("[" + string(unicode.ToLower(r)) + string(unicode.ToUpper(r)) + "]")
		default:
			pattern.WriteString("[" + string(r) + "]")
		}
	}
	return pattern.String()
}
