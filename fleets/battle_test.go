package fleets_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/testkit"
)

var players = testkit.Files{
	"red.yaml":   "name: Red\n" + withShips("{design: Oar, name: Gig, code: 7}"),
	"rust.yaml":  "name: Rust\n" + withShips("{design: Oar, name: Dory, code: 7}"),
	"blue.yaml":  "name: Blue\n" + withShips("{design: Oar, name: Punt, code: R7}"),
	"horde.yaml": withShips("{design: Oar, count: 20000}"),
	"other.yaml": "game: megacarrier\nname: Other",
	"empty.yaml": "",
}

func readBattle(sides string) (*fleets.Contents, fleets.Problems) {
	return reader(players).ReadContents("siege.yaml", []byte("sides: "+sides))
}

func TestABattleHasItsSidesAndTheirFleets(t *testing.T) {
	contents, problems := readBattle("[{name: Us, budget: 9, fleets: red.yaml}, {fleets: rust.yaml}, {}]")
	testkit.Must(t, problems.Err())
	testkit.Contains(t, problems.Error(), "Side 3 has no fleets yet")
	equal(t, "name", contents.Battle.Name, "siege")

	var sides []string
	for _, side := range contents.Battle.Sides {
		sides = append(sides, fmt.Sprintf("%s: %d fleets, %d points", side.Name, len(side.Fleets), side.Budget))
	}
	equal(t, "sides", sides, []string{"Us: 1 fleets, 9 points", "Rust: 1 fleets, 0 points", "Side 3: 0 fleets, 0 points"})

	rust := contents.Members[1].Fleet
	equal(t, "the second fleet's side", rust.Side.Index, 1)
	equal(t, "a code in the battle", rust.Code(rust.Ships[0]), "A7")
	equal(t, "that code at home", rust.HomeCode(rust.Ships[0]), "R7")
}

func TestProblemsInBattles(t *testing.T) {
	for sides, want := range map[string]string{
		"[{fleets: [red.yaml, red.yaml]}]":   "red.yaml is on this side twice",
		"[{fleets: missing.yaml}]":           "fleets: cannot read missing.yaml",
		"[{fleets: empty.yaml}]":             "empty.yaml:1:1: the file is empty",
		"[{fleets: [red.yaml, other.yaml]}]": "Other is for MegaCarrier, but Red is for First; a battle is of one game",
		"[{fleets: [red.yaml, blue.yaml]}]":  "blue.yaml:4:37: code: Gig of Red has the code R7 too",
		"[{fleets: [red.yaml, horde.yaml]}]": "the battle is over the limit of 20,000 units",
		"[{name: Us}, {name: US}]":           `two sides are called "US"`,
		"[{color: red}, {color: red}]":       "Side 2 has the same colour as Side 1",
	} {
		_, problems := readBattle(sides)
		testkit.Contains(t, problems.Error(), want)
	}
	_, problems := readBattle("[" + strings.Repeat("{fleets: [red.yaml, rust.yaml]}, ", 33) + "]")
	testkit.Contains(t, problems.Error(), "the battle is over the limit of 64 fleets")
}

func TestABattleFileIsToldByItsKeys(t *testing.T) {
	for text, want := range map[string]bool{
		"sides: []":                true,
		"battle: Siege":            true,
		"battle: Siege\nships: []": false,
		clean:                      false,
		"sides: [":                 false,
	} {
		equal(t, text, fleets.IsBattle("f.yaml", []byte(text)), want)
	}
}

func TestABattleInJSONIsNotTakenForShips(t *testing.T) {
	const text = `{"sides": [{"name": "mass", "fleets": ["red.yaml"]}]}`
	contents, problems := reader(players).ReadContents("siege.json", []byte(text))
	testkit.Must(t, problems.Err())
	equal(t, "the side", contents.Battle.Sides[0].Name, "mass")
}
