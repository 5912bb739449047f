package battles_test

import (
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/testkit"
)

func TestAPlayerOnTwoSidesMustSayWhich(t *testing.T) {
	siege := battletest.Siege(t, battletest.AddKeys("lantern", "player: Ann"), battletest.AddKeys("ember", "player: ann"))
	_, err := siege.Select(battles.Selection{Players: []string{"Ann"}})
	checkError(t, err, `"Ann" is on the sides Alliance and Raiders`)

	part := battletest.Select(t, siege, battles.Selection{Players: []string{"Ann"}, Sides: []string{"Raiders"}})
	if len(part.Members) != 1 || part.Members[0].Name() != "Kindling Squadron" {
		t.Errorf("Ann of the Raiders has %v", part.Summaries())
	}
}

func TestAGroupOnTwoSidesDoesNotShowBothObjectives(t *testing.T) {
	siege := battletest.Siege(t, change{Example: "starter", Old: "notes: Flagship", New: "group: Van"})
	vans := battletest.Select(t, siege, battles.Selection{Groups: []string{"Van"}})
	checkError(t, vans.CheckSecrets(), `the sides Alliance and Raiders each have a group "Van"`)

	for _, selection := range []battles.Selection{
		{},
		{Groups: []string{"Rear"}},
		{Groups: []string{"Van"}, Sides: []string{"Alliance", "Raiders"}},
		{Units: []string{"Red", "Ash"}},
	} {
		testkit.Must(t, battletest.Select(t, siege, selection).CheckSecrets())
	}
}
