package fleets_test

import (
	"fmt"
	"io/fs"
	"slices"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/testkit"
)

func TestExamplesAreFoundByName(t *testing.T) {
	names := fleets.ExampleNames()
	equal(t, "the starter is listed", slices.Contains(names, "starter"), true)
	equal(t, "the battle is listed", slices.Contains(names, fleets.ExampleBattle), false)

	want, err := fs.ReadFile(fleets.Examples(), "starter.yaml")
	testkit.Must(t, err)
	got, err := fleets.Example("Starter")
	testkit.Must(t, err)
	equal(t, "the starter", string(got), string(want))

	_, err = fleets.Example("startr")
	equal(t, "the error", fmt.Sprint(err), `there is no example "startr"; did you mean "starter"?`)
}
