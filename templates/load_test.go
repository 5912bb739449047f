package templates_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

func TestFaultsAreRefusedAtTheirLine(t *testing.T) {
	source, err := templates.Source(gametest.Games[0], "e")
	testkit.Must(t, err)
	for _, test := range [][3]string{
		{"smallest_box: 3.2mm", "smallest_box: 2mm", "a check box must be 3mm or more"},
		{"label_size: 7.5pt", "label_size: 5pt", "text must be 6pt or more"},
		{"shields, cag]", "shields, cog]", `no track "cog"; did you mean "cag"?`},
		{"shields, cag]", "shields, cag, crew]", "already placed"},
		{`points: "{} pts"`, "points: Punkte", "needs {} 1 time"},
		{" turn, odds,", " tunr, odds,", `no table "tunr"; did you mean "turn"?`},
		{"game: rcr", "game: chess", `"chess" is not known`},
	} {
		text := strings.Replace(string(source), test[0], test[1], 1)
		_, err := templates.Load(gametest.Games, "t.yaml", []byte(text))
		testkit.Contains(t, fmt.Sprint(err), fmt.Sprintf("t.yaml:%d:", strings.Count(text[:strings.Index(text, test[1])], "\n")+1), test[2])
	}
}

func TestWordsThatAreLeftOutStayBuiltIn(t *testing.T) {
	template, err := templates.Load(gametest.Games, "club.yaml", []byte(`record: [[{tracks: [Crew]}]]
labels: {carries: "{} von {} an Bord"}
reference: {Club Rule: {title: Bier}, turn: {title: Zug}}`))
	testkit.Must(t, err)
	got := fmt.Sprintln(template.Name, template.Bands[0].Columns[0].Tracks, template.Say(rules.Say("carries", "4", "16")), template.Say(rules.Say("points", "9")),
		template.Reference["club_rule"].Own, template.Reference["turn"].Own, template.Reference["turn"].Title)
	if want := "club [crew] 4 von 16 an Bord 9 pts true false Zug\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFormsByTheNamesThatPlayersType(t *testing.T) {
	for typed, want := range map[string]string{"": "e", "D": "d", "Form C": "c", "card": "card", "z": ""} {
		if got, err := templates.Resolve(gametest.Games[0], typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gave %q and %v", typed, got, err)
		}
	}
}
