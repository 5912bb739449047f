package fleets_test

import (
	"testing"
)

func TestCountsNumberOn(t *testing.T) {
	fleet := read(t, withShips(
		"{design: Oar, name: Skiff}",
		"{design: oar, count: 2}",
		"{design: Oar, count: 1}",
		"{design: Oar, name: Gig, count: 2}",
		"{design: Oar}",
	))
	equal(t, "names", shipNames(fleet), "Skiff, Oar 1, Oar 2, Oar 3, Gig 1, Gig 2, Oar")
}

func TestFaultsInEntries(t *testing.T) {
	wantOneErrorEach(t, []faulty{
		{withShips("{design: Oar, names: [A, B], count: 3}"), "count is 3 but names lists 2"},
		{withShips("{design: Oar, names: []}"), "names is empty"},
		{"ships: [{design: Oar}]", "write it under designs, or include the file that has it"},
	})
}
