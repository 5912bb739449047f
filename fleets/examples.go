package fleets

import (
	"embed"
	"fmt"
	"io/fs"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

//go:embed examples/*.yaml
var examples embed.FS

// ExampleNames lists the bundled fleets.
func ExampleNames() []string {
	paths, _ := fs.Glob(examples, "examples/*.yaml") // the pattern is valid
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
