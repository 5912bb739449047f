package columns

import (
	"fmt"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
)

func TestFoldHeading(t *testing.T) {
	for heading, want := range map[string]string{
		"To-Hit (d6)":  "tohit",
		"Move [in]":    "move",
		"Ｂｅａｍ １ Range": "beam1range",
		"(Notes)":      "notes",
	} {
		if got := FoldHeading(heading); got != want {
			t.Errorf("%q folds to %q, want %q", heading, got, want)
		}
	}
}

func TestFleetsOfOneNameAreNumbered(t *testing.T) {
	taken := FleetNames{}
	got := fmt.Sprintf("%q", []string{taken.Add("Home"), taken.Add("HOME"), taken.Add("Home")})
	if want := `["Home" "HOME (2)" "Home (3)"]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPartsGoInOneCell(t *testing.T) {
	game, err := gametest.Games.Named("full-thrust")
	testkit.Must(t, err)
	parts := game.Format().DesignField().Find("parts")
	value := &spec.Value{Field: parts}
	testkit.Must(t, FillFromCell(value, "beam, class: 2, arcs F/FS, count 1\nscreen,count 2; ; fighters, fast"))
	const want = "beam, class 2, arcs F FS; screen, count 2; fighters, fast true"
	if got := InOneCell(value.Plain()); got != want {
		t.Errorf("got %q, want %q", got, want)
	}

	err = FillFromCell(&spec.Value{Field: parts}, "beam, class 2, class 3")
	testkit.Contains(t, fmt.Sprint(err), `"class" is no key of a part, or is there twice`)
}
