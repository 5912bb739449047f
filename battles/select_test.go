package battles_test

import (
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
)

func TestAPartMatchesTheWhole(t *testing.T) {
	siege := battletest.Siege(t)
	for want, selection := range map[string]battles.Selection{
		"H256 H325 H451":                {Groups: []string{"van"}},
		"F379 H113":                     {Units: []string{"spare room", "h113"}},
		"K374 K345":                     {Sides: []string{"Raiders"}, Units: []string{"Ash", "Soot", "Red"}},
		"F809 F271 F987 F379 F691 F703": {Players: []string{"First Patrol"}, Sort: "name"},
		"F379 F809 F691 F703 F987 F271": {Players: []string{"First Patrol"}, Sort: "type"},
		"H113 H903 H740 H256 H325 H451": {Players: []string{"Hired Hounds"}, Sort: "group"},
	} {
		checkList(t, battletest.Codes(battletest.Select(t, siege, selection)), strings.Fields(want)...)
	}
}

func TestASelectionOfNothingIsRefused(t *testing.T) {
	siege := battletest.Siege(t)
	for want, selection := range map[string]battles.Selection{
		`there is no unit "Flnt"`:          {Units: []string{"Flnt"}},
		`there is no group ""`:             {Groups: []string{""}},
		"no unit is in all of those":       {Sides: []string{"Alliance"}, Groups: []string{"Van"}},
		`units cannot be sorted by "size"`: {Sort: "size"},
	} {
		_, err := siege.Select(selection)
		checkError(t, err, want)
	}
}

func TestAnEmptySelectionIsTheWholeBattle(t *testing.T) {
	siege := battletest.Siege(t)
	if battletest.Select(t, siege, battles.Selection{Sort: battles.Sorts()[0]}) != siege {
		t.Error("it is another battle")
	}
}

func TestABudgetAndAdviceAreOnlyForAWholeFleet(t *testing.T) {
	battle := starterWith(t, change{Example: "starter", Old: "budget: 5000", New: "budget: 100"})
	carrier := battletest.Select(t, battle, battles.Selection{Units: []string{"Spare Room"}}).Members[0]
	if carrier.Budget != 0 || carrier.Advice != nil {
		t.Errorf("a part has the budget %d, and the advice %v", carrier.Budget, carrier.Advice)
	}
	sorted := battletest.Select(t, battle, battles.Selection{Sort: "name"}).Members[0]
	for _, whole := range []*battles.Member{battle.Members[0], sorted} {
		if whole.Budget != 100 || len(whole.Advice) != 1 {
			t.Errorf("a whole fleet has the budget %d, and the advice %v", whole.Budget, whole.Advice)
		}
	}
}
