package spec

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// These patterns match numbers in the ways that Parse reads them.
const (
	digitPattern = `[0-9０-９]`

	// wholePattern matches 1000 and 1,000.
	wholePattern = digitPattern + `+([, _'’]` + digitPattern + `{3})*`

	// decimalPattern matches 36 and 36.5, and fractionPattern matches 36 1/2 and 36½.
	decimalPattern  = digitPattern + `*[.,．]?` + digitPattern + `+`
	fractionPattern = `(` + digitPattern + `+ *)?(` + digitPattern + `+/` + digitPattern + `+|[¼½¾⅛⅜⅝⅞])`

	numberPattern = `(` + decimalPattern + `|` + fractionPattern + `)`
)

// Schema describes the field as JSON Schema (draft 7). It offers the usual spellings for completion, and
// accepts the others. The pointer is where the result will stand, such as #/allOf/0/then, so that it can refer to
// its own parts.
func (f *Field) Schema(pointer string) Pairs {
	var schema Pairs
	if f.Doc != "" {
		schema = Pairs{{"description", f.Doc}}
	}
	return append(schema, Pair{"anyOf", f.forms(pointer + "/anyOf/0")})
}

func ofType(types ...string) Pair { return Pair{"type", types} }

func stringMatching(pattern string) Pairs {
	return Pairs{ofType("string"), {"pattern", `^\s*(` + pattern + `)\s*$`}}
}

func referenceTo(pointer string) Pairs { return Pairs{{"$ref", pointer}} }

// forms lists the ways to write a value. The pointer is that of the first.
func (f *Field) forms(pointer string) []Pairs {
	var forms []Pairs
	if f.IsScalar() {
		forms = f.scalarForms()
	} else {
		forms = append(f.collectionForms(pointer), stringMatching(anyOfWords("none")))
	}
	if f.IsLoss {
		forms = append(forms, f.lossListForm())
	}
	if f.OrList || f.Series != nil {
		forms = append(forms, Pairs{ofType("array")})
	}
	if f.IsPart {
		forms = append(forms, f.Fields[0].optionForms()...)
	}
	if !f.Required {
		forms = append(forms, Pairs{ofType("null")})
	}
	return forms
}

func (f *Field) scalarForms() []Pairs {
	switch f.Kind {
	case Text, Prose:
		// YAML makes a number of 1701 and a boolean of True; the reader takes them as typed.
		text := Pairs{ofType("string", "number", "boolean"), {"maxLength", f.Max}}
		if f.Options != nil {
			text = append(text, Pair{"examples", f.OptionValues()})
		}
		return []Pairs{text}
	case Whole:
		return append(f.optionForms(), f.withinBounds("integer"), stringMatching(wholePattern+f.unitPattern()))
	case Decimal:
		return []Pairs{f.withinBounds("number"), stringMatching(numberPattern + f.unitPattern())}
	case Length:
		return []Pairs{f.withinBounds("number"), stringMatching(numberPattern + ` *("|in|mm|cm|pt)?`)}
	case Flag:
		words := slices.Concat(wordsForYes, wordsForNo)
		return []Pairs{{ofType("boolean")}, {{"enum", []int{0, 1}}}, stringMatching(anyOfWords(words...))}
	case Color:
		return []Pairs{stringMatching(`#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}|[a-zA-Z _-]+`)}
	}
	return f.optionForms()
}

func (f *Field) withinBounds(numberType string) Pairs {
	return Pairs{ofType(numberType), {"minimum", f.Min}, {"maximum", f.Max}}
}

func (f *Field) unitPattern() string {
	if units := f.units(); units != nil {
		return ` *(″|` + anyOfWords(units...) + `)?`
	}
	return ""
}

// optionForms gives the usual spellings of the field's options, and then a pattern for every spelling.
func (f *Field) optionForms() []Pairs {
	if f.Options == nil {
		return nil
	}
	var usual []any
	var spellings []string
	for _, option := range f.Options {
		usual = append(usual, option.Value)
		// YAML makes a number of an option such as 360.
		if number, err := strconv.Atoi(option.Value); err == nil {
			usual = append(usual, number)
		}
		spellings = append(spellings, option.Value)
		spellings = append(spellings, option.Also...)
	}
	return []Pairs{{{"enum", usual}}, stringMatching(anyOfWords(spellings...))}
}

func (f *Field) collectionForms(pointer string) []Pairs {
	switch f.Kind {
	case List:
		item := pointer + "/items"
		list := Pairs{ofType("array"), {"maxItems", f.Max}, {"items", f.Item.Schema(item)}}
		loneItem := referenceTo(item)
		return []Pairs{list, loneItem}
	case Dict:
		return []Pairs{{ofType("object"), {"additionalProperties", f.Item.Schema(pointer + "/additionalProperties")}}}
	}
	withNeedlessDash := Pairs{ofType("array"), {"maxItems", 1}, {"items", referenceTo(pointer)}}
	return []Pairs{f.objectForm(pointer), withNeedlessDash}
}

// mergeKey is the key with which YAML brings in the keys of another mapping.
const mergeKey = "<<"

func (f *Field) objectForm(pointer string) Pairs {
	properties := Pairs{}
	spellings := Pairs{{"^" + mergeKey + "$", Pairs{}}}
	// An allOf may not be empty, so it starts with the schema that anything meets.
	requirements := []Pairs{{}}
	for _, child := range f.Fields {
		at := pointer + "/properties/" + child.Key
		properties = append(properties, Pair{child.Key, child.Schema(at)})
		spellings = append(spellings, Pair{child.KeyPattern(), referenceTo(at)})
		if child.Required {
			requirements = append(requirements, child.requirement())
		}
	}
	return Pairs{
		ofType("object"),
		{"properties", properties},
		{"patternProperties", spellings},
		{"additionalProperties", f.HasOtherKeys},
		{"allOf", requirements},
	}
}

// requirement is the schema of an object that has this field's key, or that may get it from a merge.
// The test for the usual spelling comes first, for its plainer message.
func (f *Field) requirement() Pairs {
	hasUsualKey := Pairs{{"required", []string{f.Key}}}
	hasMerge := Pairs{{"required", []string{mergeKey}}}
	return Pairs{{"anyOf", []Pairs{hasUsualKey, hasMerge, f.HasKey()}}}
}

// HasKey returns the schema of an object that has this field's key, in any spelling.
// JSON Schema can only speak of all keys, so this says that not all of them are other keys.
func (f *Field) HasKey() Pairs {
	isAnotherKey := Pairs{{"not", Pairs{{"pattern", f.KeyPattern()}}}}
	return Pairs{{"not", Pairs{{"propertyNames", isAnotherKey}}}}
}

// KeyPattern returns a pattern that matches every spelling of the field's key.
func (f *Field) KeyPattern() string {
	spellings := append([]string{f.Key}, f.Also...)
	return "^(" + anyOfWords(spellings...) + ")$"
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
