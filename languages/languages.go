// Package languages holds the built-in translations of everything that is printed, and reads a player's own.
package languages

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
)

// Language is phrases by their English, and a way of writing numbers. Nil is English.
type Language = words.Language

// files holds a file for each built-in language but English, named for its code.
//
//go:embed *.yaml
var files embed.FS

const englishCode = "en"

// Options lists the built-in languages, English first.
func Options() []spec.Option {
	return []spec.Option{
		{Value: englishCode, Name: "English", Also: []string{"english"}},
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

// Code returns the code of the built-in language that a name means. It ignores a region, as in de-AT or de_AT.
func Code(typed string) (string, error) {
	choices := &spec.Field{Options: Options()}
	name, _, _ := strings.Cut(strings.ReplaceAll(typed, "_", "-"), "-")
	if code, ok := choices.Option(name); ok {
		return code, nil
	}
	return "", fmt.Errorf("there is no language %s; use %s, or a language file that ends in .yaml",
		diag.Quote(typed), strings.Join(choices.OptionValues(), ", "))
}

// BuiltIn returns the built-in language that a name means, or English for "". Callers share it, and must not change it.
func BuiltIn(typed string) (*Language, error) {
	code, err := Code(cmp.Or(typed, englishCode))
	if err != nil {
		return nil, err
	}
	return readOnce[code]()
}

// readOnce holds, for each code, a function that reads its embedded file at the first call. This saves reading the file
// for each fleet that names it, and for each edit in the designer. It also gives each language a single address, by
// which a template knows that it is translated already.
var readOnce = func() map[string]func() (*Language, error) {
	readers := map[string]func() (*Language, error){}
	for _, option := range Options() {
		readers[option.Value] = sync.OnceValues(func() (*Language, error) { return readBuiltIn(option.Value) })
	}
	return readers
}()

func readBuiltIn(code string) (*Language, error) {
	if code == englishCode {
		return &Language{Name: "English", Decimal: ".", Thousands: ","}, nil
	}
	name := code + ".yaml"
	data, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	language, _, err := read(name, data, nil)
	return language, err
}

// Phrases lists the English of everything that is printed for the built-in games. It takes them from the German file,
// in that file's order, and reads it only once.
var Phrases = sync.OnceValue(func() []string {
	// Neither step can fail, since the file is embedded and a test reads it.
	data, _ := files.ReadFile("de.yaml")
	_, values, _ := read("de.yaml", data, nil)
	var english []string
	for _, phrase := range values.Get("phrases").All() {
		english = append(english, phrase.Str("english"))
	}
	return english
})

const instructions = `# Everything that fleetsheet prints. ` +
	`Change each "local" line, and leave each "english" line as it is.
# {} stands for a value. To change the values' order, number them: {2} ... {1}.
# A phrase that is left out, or left empty, prints in English. Print with: fleetsheet pack FLEET --lang FILE
`

const headOfNewLanguage = `name: My language
decimal: point  # or comma
thousands: comma  # or point, space, apostrophe or none
phrases:
`

// Source returns a built-in language as a file for a player to edit. English gives the start of a new language,
// in which each phrase stands for itself.
func Source(typed string) ([]byte, error) {
	code, err := Code(cmp.Or(typed, englishCode))
	if err != nil {
		return nil, err
	}
	if code == englishCode {
		return newLanguageFile(), nil
	}
	data, err := files.ReadFile(code + ".yaml")
	if err != nil {
		return nil, err
	}
	return slices.Concat([]byte(instructions), data), nil
}

func newLanguageFile() []byte {
	data := []byte(instructions + headOfNewLanguage)
	for _, english := range Phrases() {
		data = fmt.Appendf(data, "  - english: %q\n    local: %q\n", english, english)
	}
	return data
}
