package words_test

import (
	"testing"

	"fleetsheet/internal/words"
)

var german = &words.Language{Decimal: ",", Thousands: ".", Phrases: map[string]string{
	"{} ship":  "{} Schiff",
	"{} ships": "{} Schiffe",
	"{} or {}": "{} oder {}",
	"{} of {}": "von {2}: {1}",
	"yes":      "ja",
	"Crew":     "",
}}

func TestFill(t *testing.T) {
	values := []string{"A", "B", ""}
	for phrase, want := range map[string]string{
		"{} and {}":         "A and B",
		"{2}, {1}, {}":      "B, A, A",
		"a {3} b {3}":       "a b",
		"a {3}, b":          "a , b",
		"{4} {0} {x} {{} {": "{4} {0} {x} {A {",
		"{}{}{}{}":          "AB{}",
	} {
		if got := words.Fill(phrase, len(values), func(i int) string { return values[i] }); got != want {
			t.Errorf("%q gives %q, want %q", phrase, got, want)
		}
	}
}

func TestATextIsWordedInEitherLanguage(t *testing.T) {
	ships := func(n int) words.Text { return words.Count(n, "{} ship", "{} ships") }
	var english *words.Language
	for _, test := range []struct {
		text            words.Text
		english, german string
	}{
		{ships(1200), "1,200 ships", "1.200 Schiffe"},
		{words.Or(ships(0), ships(1), ships(2)), "0 ships, 1 ship or 2 ships", "0 Schiffe, 1 Schiff oder 2 Schiffe"},
		{words.Or(ships(1)), "1 ship", "1 Schiff"},
		{words.Of("{} of\n {}", words.Figure("2.5"), "Mk 1.5"), "2.5 of\n Mk 1.5", "von Mk 1.5: 2,5"},
		{words.Against("A", "B", "C"), "A vs B vs C", "A vs B vs C"},
		{words.Of("Crew"), "Crew", "Crew"},
	} {
		if test.text.String() != test.english || english.Text(test.text) != test.english {
			t.Errorf("got %q and %q, want %q", test.text, english.Text(test.text), test.english)
		}
		if got := german.Text(test.text); got != test.german {
			t.Errorf("got %q, want %q", got, test.german)
		}
	}
}

func TestOnlyTheMarksInsideNumbersChange(t *testing.T) {
	for english, want := range map[string]string{
		"1,234.5″": "1.234,5″", "1,2": "1,2", "1,2345": "1,2345", "No. 4, 500.": "No. 4, 500.", "yes": "ja",
	} {
		if got := german.Value(english); got != want {
			t.Errorf("%q gives %q, want %q", english, got, want)
		}
	}
}

func TestThousands(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", -999: "-999", -1000: "-1,000", 1234567: "1,234,567"} {
		if got := words.Thousands(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOnlyRightToLeftNamesAreIsolated(t *testing.T) {
	const want = "大和 \u2068אילת\u2069"
	if got := german.Say("{} {}", "大和", "אילת"); got != want {
		t.Errorf("got %+q, want %+q", got, want)
	}
}

func TestAPatternHasNoValues(t *testing.T) {
	text := words.Of("{} of {}", words.Of("{} ships", 3), "Ann")
	if got, want := text.Pattern(), "{} of {} {} ships"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
