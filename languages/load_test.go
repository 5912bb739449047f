package languages_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/internal/words"
	"fleetsheet/languages"
)

func anyTextPrints(string) error { return nil }

func loadClubFile(t *testing.T, text string) *languages.Language {
	t.Helper()
	language, err := languages.Load("club.yaml", []byte(text), anyTextPrints)
	testkit.Must(t, err)
	return language
}

func TestAPlayersLanguageWordsWhatItHasAndLeavesTheRest(t *testing.T) {
	dutch := loadClubFile(t, `
decimal: comma
phrases:
  - {english: "{} wreck", local: "{} wrak"}
  - {english: "{} wrecks", local: "{} wrakken"}
  - {english: "{}  of  {}", local: "van {2}: {1}"}
  - {english: Crew, local: ""}
  - {english: fuel left, local: brandstof}
`)
	wrecks := func(n int) string { return dutch.Text(words.Count(n, "{} wreck", "{} wrecks")) }
	for _, test := range []struct{ what, got, want string }{
		{"its name", dutch.Name, "club"},
		{"one", wrecks(1), "1 wrak"},
		{"none", wrecks(0), "0 wrakken"},
		{"many", wrecks(1200), "1.200 wrakken"},
		{"values in a new order", dutch.Say("{} of {}", 2, 5), "van 5: 2"},
		{"a phrase left empty", dutch.Say("Crew"), "Crew"},
		{"a phrase left out", dutch.Say("{} pts", 1500), "1.500 pts"},
		{"a retired phrase", dutch.Say("fuel left"), "brandstof"},
	} {
		if test.got != test.want {
			t.Errorf("%s: got %q, want %q", test.what, test.got, test.want)
		}
	}
}

func TestTheMarksInANumber(t *testing.T) {
	for marks, want := range map[string]string{
		"":                                 "1,234.5",
		"decimal: comma":                   "1.234,5",
		"decimal: comma\nthousands: space": "1\u00a0234,5",
		"thousands: apostrophe":            "1’234.5",
		"thousands: none":                  "1234.5",
	} {
		if got := loadClubFile(t, marks+"\nphrases: []").Figure("1,234.5"); got != want {
			t.Errorf("%q gives %q, want %q", marks, got, want)
		}
	}
}

func TestAMistakeInALanguageFileIsLocated(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{"name: Dutch", "1:1: phrases is missing"},
		{"phrases:\n\t- a", "2:1: a tab indents this line"},
		{"decimal: dot\nphrases: []", `1:10: decimal: "dot" is not known`},
		{"thousands: point\nphrases: []", "1:12: thousands: the point is also the decimal mark"},
		{"phrases:\n- {local: A}", "2:3: english is missing"},
		{"phrases:\n- english: a b\n- english: a  b", "3:12: this phrase is also on line 2"},
		{"phrases:\n- english: quick reference", `2:12: english: fleetsheet prints no such phrase; did you mean "Quick`},
		{"phrases:\n- english: '{} of {}'\n  local: '{1} {1}'", "3:10: local: this needs {} 2 times"},
		{"phrases:\n- english: Crew\n  local: '{}'", "3:10: local: this needs {} 0 times"},
	} {
		_, err := languages.Load("l.yaml", []byte(test.text), anyTextPrints)
		testkit.Contains(t, fmt.Sprint(err), "l.yaml:"+test.want)
	}
}

func TestOnlyTheFirstUnprintablePhraseIsReported(t *testing.T) {
	const text = "phrases:\n- {english: a, local: A}\n- {english: b, local: Ж}\n- {english: c, local: ЖЖ}"
	_, err := languages.Load("l.yaml", []byte(text), func(local string) error {
		if strings.Contains(local, "Ж") {
			return errors.New("the font lacks it")
		}
		return nil
	})
	if want := `l.yaml:3:23: "Ж": the font lacks it`; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestABuiltInLanguageIsKnownByAnyOfItsNames(t *testing.T) {
	for typed, want := range map[string]string{
		"": "English", "DE": "Deutsch", "de_AT": "Deutsch", "french": "Français", "es-MX": "Español",
	} {
		language, err := languages.BuiltIn(typed)
		testkit.Must(t, err)
		if language.Name != want {
			t.Errorf("%q gives %s, want %s", typed, language.Name, want)
		}
	}
	_, err := languages.BuiltIn("nl")
	testkit.Contains(t, fmt.Sprint(err), `there is no language "nl"; use en, de, fr, es, or a language file`)
}

func TestABuiltInLanguageCanBeWrittenOutAndLoaded(t *testing.T) {
	for _, option := range languages.Options() {
		source, err := languages.Source(option.Value)
		testkit.Must(t, err)
		builtIn, err := languages.BuiltIn(option.Value)
		testkit.Must(t, err)
		want := builtIn.Phrases
		if option.Value == "en" {
			want = map[string]string{}
			for _, english := range languages.Phrases() {
				want[words.Key(english)] = english
			}
		}
		if got := loadClubFile(t, string(source)).Phrases; len(got) == 0 || !maps.Equal(got, want) {
			t.Errorf("%s comes back with other phrases: %d, where it had %d", option.Name, len(got), len(want))
		}
	}
}

func TestALanguageFileIsToldFromOtherThings(t *testing.T) {
	if !languages.IsLanguage("a.yaml", []byte("Phrases: []")) || languages.IsLanguage("a.yaml", []byte("ships: []")) {
		t.Error("a language file is not told from a fleet file")
	}
	if !languages.IsFile("Dutch.YML") || languages.IsFile("de") {
		t.Error("a path is not told from a name")
	}
}
