package catalog_test

import (
	"fmt"
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules/catalog"
	"fleetsheet/rules/internal/ferries"
)

const skiffs = "title: Skiffs\nkeys: {design: {oars: {}}}\ntracks: [{track: oars, boxes: oars}]\n"

var known = catalog.Games{ferries.Game{}}

func TestAGameIsNamedByItsIDOrItsTitle(t *testing.T) {
	for _, typed := range []string{"", "ferries", "FERRIES"} {
		if game, err := known.Named(typed); err != nil || game != known[0] {
			t.Errorf("%q gave %v and %v", typed, game, err)
		}
	}
	_, err := known.Named("ferris")
	testkit.Contains(t, fmt.Sprint(err), "the game ", "ferries")
}

func TestAFleetIsReadByTheGameThatItNames(t *testing.T) {
	files := testkit.Files{"skiffs/game.yaml": skiffs}
	for text, want := range map[string]string{
		ferries.Designs + "ships: [{design: Ferry}]":                    "Ferries",
		"game: ./skiffs\ndesigns: {A: {oars: 2}}\nships: [{design: A}]": "Skiffs",
	} {
		force, problems := known.Load(files, "f.yaml", []byte(text))
		testkit.Must(t, problems.Err())
		if got := force.Game.Format().Title; got != want || len(force.Records()) != 1 {
			t.Errorf("got %d records of %s, want 1 of %s", len(force.Records()), got, want)
		}
	}
}

func TestAMissingFolderIsReportedWhereItIsNamed(t *testing.T) {
	_, problems := known.Load(testkit.Files{}, "f.yaml", []byte("game: ./skiffs"))
	testkit.Contains(t, problems.Error(), "f.yaml:1:7: game: ")
	_, err := catalog.OpenNamed(testkit.Files{}, "skiffs")
	testkit.Contains(t, fmt.Sprint(err), "fleetsheet: ")
}

func TestAGameOfOnesOwnComesFirstAndHasAStarter(t *testing.T) {
	game, err := catalog.OpenNamed(testkit.Files{"skiffs/game.yaml": skiffs}, "skiffs")
	testkit.Must(t, err)
	if first, _ := known.With(game).Named(""); first != game || len(known.With(known[0])) != 1 {
		t.Errorf("the default is %v", first)
	}
	starter, err := catalog.Starter(game, "../skiffs")
	testkit.Must(t, err)
	testkit.Contains(t, string(starter), "game: ../skiffs\n", "oars:")
}
