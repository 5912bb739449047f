package templates_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

var redChickenRising = gametest.Games[0]

func TestFaultsAreRefusedAtTheirLine(t *testing.T) {
	source, err := templates.Source(redChickenRising, "e")
	testkit.Must(t, err)
	for _, test := range []struct{ right, wrong, want string }{
		{"smallest_box: 3.2mm", "smallest_box: 2mm", "a check box must be 3mm or more"},
		{"label_size: 7.5pt", "label_size: 5pt", "text must be 6pt or more"},
		{"shields, cag]", "shields, cog]", `no track "cog"; did you mean "cag"?`},
		{"shields, cag]", "shields, cag, crew]", "already placed"},
		{`points: "{} pts"`, "points: Punkte", "needs {} 1 time"},
		{" turn, odds,", " tunr, odds,", `no table "tunr"; did you mean "turn"?`},
		{"game: rcr", "game: chess", `"chess" is not known`},
	} {
		text := strings.Replace(string(source), test.right, test.wrong, 1)
		above, _, _ := strings.Cut(text, test.wrong)
		line := strings.Count(above, "\n") + 1
		_, err := templates.Load(gametest.Games, "t.yaml", []byte(text))
		testkit.Contains(t, fmt.Sprint(err), fmt.Sprintf("t.yaml:%d:", line), test.want)
	}
}

func TestWordsThatAreLeftOutStayBuiltIn(t *testing.T) {
	const text = `
record: [[{tracks: [Crew]}]]
labels: {carries: "{} von {} an Bord"}
reference: {Club Rule: {title: Bier}, turn: {title: Zug}}`
	template, err := templates.Load(gametest.Games, "club.yaml", []byte(text))
	testkit.Must(t, err)
	for _, test := range []struct {
		what      string
		got, want any
	}{
		{"its name", template.Name, "club"},
		{"its tracks", template.Bands[0].Columns[0].Tracks, []string{"crew"}},
		{"a label that it has", template.Say(rules.Say("carries", "4", "16")), "4 von 16 an Bord"},
		{"a label that it lacks", template.Say(rules.Say("points", "9")), "9 pts"},
		{"an added table is its own", template.Reference["club_rule"].Own, true},
		{"a reworded table is its own", template.Reference["turn"].Own, false},
		{"a reworded table's title", template.Reference["turn"].Title, "Zug"},
	} {
		if !reflect.DeepEqual(test.got, test.want) {
			t.Errorf("%s: got %v, want %v", test.what, test.got, test.want)
		}
	}
}

func TestFormsByTheNamesThatPlayersType(t *testing.T) {
	for typed, want := range map[string]string{"": "e", "D": "d", "Form C": "c", "card": "card"} {
		if got, err := templates.Resolve(redChickenRising, typed); got != want || err != nil {
			t.Errorf("%q gave %q and %v, want %q", typed, got, err, want)
		}
	}
	_, err := templates.Resolve(redChickenRising, "z")
	testkit.Contains(t, fmt.Sprint(err), `has no form "z"`)
}

// The sheets keep what they have laid out only for as long as they are given the same *Template.
func TestAFormInALanguageIsMadeOnce(t *testing.T) {
	german := &words.Language{Decimal: ",", Thousands: ".", Phrases: map[string]string{"{} pts": "{} Pkt."}}
	first, err := templates.BuiltIn(redChickenRising, "")
	testkit.Must(t, err)
	second, err := templates.BuiltIn(redChickenRising, "Form E")
	testkit.Must(t, err)
	if first != second || first.In(german) != second.In(german) {
		t.Error("the form was made twice")
	}
	points := rules.Say("points", "1,200")
	if got := first.In(german).Say(points); got != "1.200 Pkt." {
		t.Errorf("the translation says %q", got)
	}
	if got := first.Say(points); got != "1,200 pts" {
		t.Errorf("after it was translated, the form says %q", got)
	}
}
