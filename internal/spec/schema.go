package spec

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Schema describes the field as JSON Schema (draft 7). It offers the usual spellings for completion, and
// accepts the others. pointer is where the result will stand, such as #/allOf/0/then.
func (f *Field) Schema(pointer string) Pairs {
	var schema Pairs
	if f.Doc != "" {
		schema = Pairs{{"description", f.Doc}}
	}
	return append(schema, Pair{"anyOf", f.forms(pointer + "/anyOf/0")})
}

func typed(kinds ...string) Pair { return Pair{"type", kinds} }

func matching(pattern string) Pairs {
	return Pairs{typed("string"), {"pattern", `^\s*(` + pattern + `)\s*$`}}
}

func reference(pointer string) Pairs { return Pairs{{"$ref", pointer}} }

// forms lists the ways to write a value. pointer is that of the first.
func (f *Field) forms(pointer string) []Pairs {
	const digits = `[0-9０-９]`
	const wholeNumber = digits + `+([, _'’]` + digits + `{3})*`
	const fraction = `(` + digits + `*[.,．]?` + digits + `+|(` + digits + `+ *)?(` + digits + `+/` + digits + `+|[¼½¾⅛⅜⅝⅞]))`
	number := func(kind string) Pairs { return Pairs{typed(kind), {"minimum", f.Min}, {"maximum", f.Max}} }
	var forms []Pairs
	switch f.Kind {
	case Text, Prose:
		// YAML makes a number of 1701 and a boolean of True; the reader takes them as typed.
		text := Pairs{typed("string", "number", "boolean"), {"maxLength", f.Max}}
		if f.Options != nil {
			text = append(text, Pair{"examples", f.OptionValues()})
		}
		forms = []Pairs{text}
	case Whole:
		forms = append(f.optionForms(), number("integer"), matching(wholeNumber+f.unitPattern()))
	case Decimal:
		forms = []Pairs{number("number"), matching(fraction + f.unitPattern())}
	case Length:
		forms = []Pairs{number("number"), matching(fraction + ` *("|in|mm|cm|pt)?`)}
	case Flag:
		forms = []Pairs{{typed("boolean")}, {{"enum", []int{0, 1}}}, matching(anyOfWords("true", "yes", "on", "y", "false", "no", "off", "n"))}
	case Color:
		forms = []Pairs{matching(`#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}|[a-zA-Z _-]+`)}
	case Choice:
		forms = f.optionForms()
	case List:
		items := pointer + "/items"
		forms = []Pairs{{typed("array"), {"maxItems", f.Max}, {"items", f.Item.Schema(items)}}, reference(items)}
	case Dict:
		forms = []Pairs{{typed("object"), {"additionalProperties", f.Item.Schema(pointer + "/additionalProperties")}}}
	default:
		forms = []Pairs{f.objectForm(pointer), {typed("array"), {"maxItems", 1}, {"items", reference(pointer)}}}
	}
	if !f.IsScalar() {
		forms = append(forms, matching(anyOfWords("none")))
	}
	if !f.Required {
		forms = append(forms, Pairs{typed("null")})
	}
	return forms
}

func (f *Field) unitPattern() string {
	if units := f.units(); units != nil {
		return ` *(″|` + anyOfWords(units...) + `)?`
	}
	return ""
}

// HasKey is the schema of an object that has this field's key, in any spelling.
func (f *Field) HasKey() Pairs {
	return Pairs{{"not", Pairs{{"propertyNames", Pairs{{"not", Pairs{{"pattern", f.KeyPattern()}}}}}}}}
}

// KeyPattern matches every spelling of the field's key.
func (f *Field) KeyPattern() string {
	return "^(" + anyOfWords(append([]string{f.Key}, f.Also...)...) + ")$"
}

func (f *Field) objectForm(pointer string) Pairs {
	properties, spellings := Pairs{}, Pairs{{"^<<$", Pairs{}}}
	required := []Pairs{{}}
	for _, child := range f.Fields {
		at := pointer + "/properties/" + child.Key
		properties, spellings = append(properties, Pair{child.Key, child.Schema(at)}), append(spellings, Pair{child.KeyPattern(), reference(at)})
		if child.Required { // the plain test comes first, for its plainer message
			required = append(required, Pairs{{"anyOf", []Pairs{{{"required", []string{child.Key}}}, {{"required", []string{"<<"}}}, child.HasKey()}}})
		}
	}
	return Pairs{typed("object"), {"properties", properties}, {"patternProperties", spellings}, {"additionalProperties", false}, {"allOf", required}}
}

func (f *Field) optionForms() []Pairs {
	if f.Options == nil {
		return nil
	}
	var usual []any
	var words []string
	for _, option := range f.Options {
		usual, words = append(usual, option.Value), slices.Concat(words, []string{option.Value}, option.Also)
		if number, err := strconv.Atoi(option.Value); err == nil {
			usual = append(usual, number)
		}
	}
	return []Pairs{{{"enum", usual}}, matching(anyOfWords(words...))}
}

// anyOfWords matches words in any letter case, with or without spaces, hyphens and underscores.
func anyOfWords(words ...string) string {
	patterns := make([]string, len(words))
	for i, word := range words {
		for _, r := range word {
			switch {
			case r == ' ' || r == '-' || r == '_':
				patterns[i] += "[ _-]?"
			case unicode.IsLetter(r):
				patterns[i] += "[" + string(unicode.ToLower(r)) + string(unicode.ToUpper(r)) + "]"
			default:
				patterns[i] += "[" + string(r) + "]"
			}
		}
	}
	return strings.Join(patterns, "|")
}
