// Package battletest gives tests the battles that they work on. The product does not use it.
package battletest

import (
	"fmt"
	"io/fs"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// Change replaces the first of a text in one of the example files, which is named without its ending.
type Change struct{ Example, Old, New string }

// AddKeys is the change that puts some top-level keys, each on a line of its own, in an example fleet.
func AddKeys(example, lines string) Change {
	return Change{example, "\nships:\n", "\n" + lines + "\nships:\n"}
}

// AddUnit is the change that puts an entry first among an example fleet's units.
func AddUnit(example, entry string) Change {
	return Change{example, "\nships:\n", "\nships:\n  - " + entry + "\n"}
}

// Guests is the change that gives the Hired Hounds some squadrons aboard their ally's carrier, Home Fires.
func Guests(squadrons int) Change {
	const text = "include: ember.yaml\nships:\n  - {design: Spark, count: %d, aboard: Home Fires}\n"
	return Change{"corsairs", "ships:\n", fmt.Sprintf(text, squadrons)}
}

// Examples returns the bundled files, with some changes.
func Examples(t testkit.T, changes ...Change) testkit.Files {
	t.Helper()
	paths, err := fs.Glob(fleets.Examples(), "*.yaml")
	testkit.Must(t, err)
	files := testkit.Files{}
	for _, path := range paths {
		files[path] = gametest.ExampleText(t, fleets.Stem(path))
	}
	for _, change := range changes {
		path := change.Example + ".yaml"
		testkit.Contains(t, files[path], change.Old)
		files[path] = strings.Replace(files[path], change.Old, change.New, 1)
	}
	return files
}

// Read reads a fleet file or a battle file that must have no errors.
func Read(t testkit.T, files testkit.Files, path string) *battles.Battle {
	t.Helper()
	battle, problems := battles.Reader{Files: files}.Read(path)
	testkit.Must(t, problems.Err())
	return battle
}

// Siege reads the example battle, with some changes to its files. The Alliance is Long Watch (lantern) and First Patrol
// (starter). The Raiders are Kindling Squadron (ember) and Hired Hounds (corsairs).
func Siege(t testkit.T, changes ...Change) *battles.Battle {
	t.Helper()
	return Read(t, Examples(t, changes...), "battle.yaml")
}

// Example reads some bundled fleets, each as f.yaml, and sets them against each other.
func Example(t testkit.T, names ...string) *battles.Battle {
	t.Helper()
	var each []*battles.Battle
	for _, name := range names {
		each = append(each, Fleet(t, gametest.ExampleText(t, name)))
	}
	return battles.Join(each...)
}

// Try reads a text as f.yaml, beside some other files.
func Try(text string, files testkit.Files) (*battles.Battle, diag.List) {
	return battles.Reader{Files: files}.ReadText("f.yaml", []byte(text))
}

// Fleet reads a text as f.yaml, which must have no errors.
func Fleet(t testkit.T, text string) *battles.Battle {
	t.Helper()
	return FleetWith(t, text, nil)
}

// FleetWith is Fleet for a text that names other files.
func FleetWith(t testkit.T, text string, files testkit.Files) *battles.Battle {
	t.Helper()
	battle, problems := Try(text, files)
	testkit.Must(t, problems.Err())
	return battle
}

// Select returns a part of a battle, which must have one.
func Select(t testkit.T, battle *battles.Battle, selection battles.Selection) *battles.Battle {
	t.Helper()
	part, err := battle.Select(selection)
	testkit.Must(t, err)
	return part
}

// Codes lists the codes of the units that a battle's roster would, in its order.
func Codes(battle *battles.Battle) (codes []string) {
	for _, member := range battle.Members {
		for _, unit := range member.Listed() {
			codes = append(codes, unit.Code)
		}
	}
	return codes
}

// Unit returns the first of a battle's units that has a name.
func Unit(t testkit.T, battle *battles.Battle, name string) *rules.Unit {
	t.Helper()
	for _, member := range battle.Members {
		for i := range member.Units {
			if member.Units[i].Name == name {
				return &member.Units[i]
			}
		}
	}
	t.Fatalf("there is no unit %s", name)
	return nil
}

// Veterans is a fleet in a campaign, with damage, conditions, losses and reserves. It is read beside the [Examples].
const Veterans = `include: starter.yaml
markers: [{label: On fire}]
history: [{name: Ceres, date: 2027-01-02, result: won, losses: [Rover, Tip]}]
ships:
  - {design: Whippet, count: 3, damage: {crew: 2, cag: 1}, conditions: [Jammed left, on fire]} # scarred
  - {design: Whippet, name: Wreck, damage: {crew: 4}}
  - {design: Whippet, name: Rover, status: lost}
  - {design: Haven, name: Spare, status: reserve}
  - {design: Midge, name: Asleep, aboard: Spare}
`

// Skiffs is the game.yaml of a small game that is written as a folder.
const Skiffs = `title: Skiffs
keys:
  design: {hull: {least: 1}}
  unit: {ace: {kind: flag}}
values: {half: hull / 2}
cost: {Hull: 3 * half}
tracks:
  - {track: hull, boxes: hull}
`

// Flotilla is a fleet for Skiffs, which it finds in the folder g.
const Flotilla = "game: ./g\ndesigns: {Oar: {hull: 5}}\nships: [{design: Oar, count: 2}]\n"

// GameFolder holds a game.yaml in the folder g.
func GameFolder(game string) testkit.Files { return testkit.Files{"g/game.yaml": game} }
