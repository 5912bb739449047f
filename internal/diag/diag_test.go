package diag_test

import (
	"strings"
	"testing"

	"fleetsheet/internal/diag"
)

func at(file string, line, column int) diag.Place {
	return diag.Place{Pos: diag.Pos{File: file, Line: line, Column: column}}
}

func TestErrorsComeInFileOrderWithoutRepeatsOrAdvice(t *testing.T) {
	var problems diag.List
	problems.Errorf(at("b.yaml", 0, 0), "whole file")
	problems.Errorf(at("a.yaml", 10, 1), "late")
	problems.Advisef(at("a.yaml", 1, 1), "a hint")
	problems.Errorf(at("a.yaml", 2, 7), "right")
	problems.Errorf(at("a.yaml", 2, 3), "left")
	problems.Errorf(at("a.yaml", 10, 1), "late")
	want := "a.yaml:2:3: left\na.yaml:2:7: right\na.yaml:10:1: late\nb.yaml: whole file"
	if got := problems.Err().Error(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAdviceIsNoErrorAndKeepsItsPhrase(t *testing.T) {
	var problems diag.List
	problems.Advise(at("a.yaml", 1, 2), "{} over", 1200)
	if err := problems.Err(); err != nil {
		t.Errorf("advice gives the error %v", err)
	}
	advice := problems.Advice()[0]
	if advice.String() != "a.yaml:1:2: advice: 1,200 over" || advice.Words.English != "{} over" {
		t.Errorf("got %q, with the phrase %q", advice, advice.Words.English)
	}
}

func TestNearestFindsOnlyWhatIsClose(t *testing.T) {
	keys := []string{"crew", "Propulsion", "a"}
	for typed, want := range map[string]string{
		"CREW": "crew", "crwe": "crew", "prop": "Propulsion", "pr": "", "b": "", "shields": "", "": "",
	} {
		if got := diag.Nearest(typed, keys); got != want {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
	}
}

func TestWording(t *testing.T) {
	letters := strings.Split("abcdefghijklmnopqrstuvwxyz", "")
	for _, test := range []struct{ got, want string }{
		{diag.Suggest("crow", []string{"crew", "cag"}), `did you mean "crew"?`},
		{diag.Suggest("hull", letters[:3]), "use a, b or c"},
		{diag.Suggest("hull", letters), "use one of " + strings.Join(letters[:24], ", ") + ", …"},
		{diag.Suggest("hull", nil), "there are none to choose from"},
		{diag.Quote("6\" gun\n"), `"6" gun\n"`},
		{diag.Quote(strings.Repeat("é", 61)), `"` + strings.Repeat("é", 57) + `…"`},
		{diag.Count(1, "box"), "1 box"},
		{diag.Count(0, "box"), "0 boxes"},
		{diag.Count(2, "torpedo"), "2 torpedoes"},
		{diag.Count(1500, "page"), "1,500 pages"},
		{diag.Some(letters[:1]), "a"},
		{diag.Some(letters[:5]), "a, b, c, d and e"},
		{diag.Some(letters[:6]), "a, b, c, d and 2 others"},
	} {
		if test.got != test.want {
			t.Errorf("got %s, want %s", test.got, test.want)
		}
	}
}
