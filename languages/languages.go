// Package languages holds the built-in translations of everything that is printed, and reads a player's own.
package languages

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
)

// Language is phrases by their English, and a way of writing numbers. Nil is English.
type Language = words.Language

//go:embed *.yaml
var files embed.FS

// Options lists the built-in languages, English first.
func Options() []spec.Option {
	return []spec.Option{
		{Value: "en", Name: "English", Also: []string{"english"}},
		{Value: "de", Name: "Deutsch", Also: []string{"german", "deutsch"}},
		{Value: "fr", Name: "Français", Also: []string{"french", "français", "francais"}},
		{Value: "es", Name: "Español", Also: []string{"spanish", "español", "espanol"}},
	}
}

// IsFile tells the path of a language file from the name of a built-in language.
func IsFile(typed string) bool {
	typed = strings.ToLower(typed)
	return strings.HasSuffix(typed, ".yaml") || strings.HasSuffix(typed, ".yml")
}

// Code returns the one of Options that a name means. It takes a region too, as in de-AT.
func Code(typed string) (string, error) {
	field := &spec.Field{Options: Options()}
	language, _, _ := strings.Cut(strings.ReplaceAll(typed, "_", "-"), "-")
	if code, ok := field.Option(language); ok {
		return code, nil
	}
	return "", fmt.Errorf("there is no language %s; use %s, or a language file that ends in .yaml", diag.Quote(typed), strings.Join(field.OptionValues(), ", "))
}

// loaded holds the built-in languages that have been read. No one changes a Language.
var loaded sync.Map

// BuiltIn returns one of Options.
func BuiltIn(typed string) (*Language, error) {
	code, err := Code(cmp.Or(typed, "en"))
	if err != nil {
		return nil, err
	} else if known, ok := loaded.Load(code); ok {
		return known.(*Language), nil
	}
	language := &Language{Name: "English", Decimal: ".", Thousands: ","}
	if data, err := files.ReadFile(code + ".yaml"); err == nil {
		if language, _, err = read(code+".yaml", data, nil); err != nil {
			return nil, err
		}
	}
	loaded.Store(code, language)
	return language, nil
}

// Phrases lists the English of everything that is printed for the built-in games.
var Phrases = sync.OnceValue(func() (english []string) {
	data, _ := files.ReadFile("de.yaml") // it is embedded, and a test reads it
	_, values, _ := read("de.yaml", data, nil)
	for _, phrase := range values.Get("phrases").All() {
		english = append(english, phrase.Str("english"))
	}
	return english
})

const instructions = `# Everything that fleetsheet prints. Change each "local" line, and leave each "english" line as it is.
# {} stands for a value. To change the values' order, number them: {2} ... {1}.
# A phrase that is left out, or left empty, prints in English. Print with: fleetsheet pack FLEET --lang FILE
`

// Source returns a built-in language as a file for a player to edit.
func Source(typed string) ([]byte, error) {
	code, err := Code(cmp.Or(typed, "en"))
	if err != nil {
		return nil, err
	} else if data, err := files.ReadFile(code + ".yaml"); err == nil {
		return slices.Concat([]byte(instructions), data), nil
	}
	data := []byte(instructions + "name: My language\ndecimal: point  # or comma\nthousands: comma  # or point, space, apostrophe or none\nphrases:\n")
	for _, english := range Phrases() {
		data = fmt.Appendf(data, "  - english: %q\n    local: %[1]q\n", english)
	}
	return data, nil
}

// Format describes a language file.
func Format() *spec.Field {
	phrase := func(key, doc string) *spec.Field {
		return &spec.Field{Key: key, Kind: spec.Text, Max: fleets.MaxCellLength, Doc: doc, Required: key == "english"}
	}
	mark := func(key, doc string, values ...string) *spec.Field {
		return &spec.Field{Key: key, Kind: spec.Choice, Doc: doc, Options: spec.Options(values...)}
	}
	return &spec.Field{Kind: spec.Object, Doc: "A language.", Fields: []*spec.Field{
		fleets.NameField("name", "", "The language's name."),
		mark("decimal", "The mark before a fraction.", "point", "comma"),
		mark("thousands", "The mark between thousands.", "comma", "point", "space", "apostrophe", "none"),
		{Key: "phrases", Kind: spec.List, Max: MaxPhrases, Required: true, Doc: "Each phrase, in English and in the language.",
			Item: &spec.Field{Kind: spec.Object, Doc: "A phrase.", Fields: []*spec.Field{phrase("english", "The phrase as fleetsheet has it."), phrase("local", "Its translation.")}}},
	}}
}

// MaxPhrases is the limit for one language file.
const MaxPhrases = 2_000
