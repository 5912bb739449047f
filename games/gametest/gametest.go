// Package gametest gives tests the fleets that they work on: the bundled ones, generated ones, and one of a tiny game.
// The product does not use it.
package gametest

import (
	"fleetsheet/fleets"
	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// Games are the real games.
var Games = games.All()

// Problems reads a fleet called f.yaml and returns its errors and advice.
func Problems(text string) diag.List {
	_, problems := Games.Load(testkit.Files{}, "f.yaml", []byte(text))
	return problems
}

// Force reads a fleet that must have no errors.
func Force(t testkit.T, text string) *rules.Force {
	t.Helper()
	force, problems := Games.Load(testkit.Files{}, "f.yaml", []byte(text))
	if err := problems.Err(); err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	return force
}

// ExampleText returns a bundled fleet's file.
func ExampleText(t testkit.T, name string) string {
	t.Helper()
	data, err := fleets.Example(name)
	testkit.Must(t, err)
	return string(data)
}

// Example reads a bundled fleet.
func Example(t testkit.T, name string) *rules.Force {
	t.Helper()
	return Force(t, ExampleText(t, name))
}

// ExampleGame returns the files of one of the example games, in a folder that is named after its ID.
func ExampleGame(t testkit.T, id string) testkit.Files {
	t.Helper()
	start, err := games.StartNamed(id)
	testkit.Must(t, err)
	all, err := start.Files()
	testkit.Must(t, err)
	files := testkit.Files{}
	for name, data := range all {
		files[id+"/"+name] = string(data)
	}
	return files
}
