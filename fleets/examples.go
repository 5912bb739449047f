package fleets

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

//go:embed examples/*.yaml
var examples embed.FS

// ExampleBattle is the bundled battle file, whose fleets are among the others.
const ExampleBattle = "battle"

// Examples is the folder of the bundled files.
func Examples() fs.FS {
	// Sub fails only for a name that is not valid.
	folder, _ := fs.Sub(examples, "examples")
	return folder
}

// ExampleNames lists the bundled fleets.
func ExampleNames() []string {
	// Glob fails only for a pattern that is not valid.
	paths, _ := fs.Glob(examples, "examples/*.yaml")
	paths = slices.DeleteFunc(paths, func(path string) bool { return Stem(path) == ExampleBattle })
	for i, path := range paths {
		paths[i] = Stem(path)
	}
	return paths
}

// Example returns the text of a bundled fleet.
func Example(name string) ([]byte, error) {
	data, err := examples.ReadFile("examples/" + spec.FoldName(name) + ".yaml")
	if err != nil {
		return nil, fmt.Errorf("there is no example %s; %s", diag.Quote(name), diag.Suggest(name, ExampleNames()))
	}
	return data, nil
}
