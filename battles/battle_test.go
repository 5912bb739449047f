package battles_test

import (
	"slices"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules/play"
)

func TestCodesAreUniqueAndStay(t *testing.T) {
	before := battletest.Codes(battletest.Siege(t))
	// Codes are on players' counters, so no release may change them.
	if before[0] != "L254" || before[len(before)-1] != "H740" {
		t.Errorf("the codes are %v", before)
	}
	after := battletest.Codes(battletest.Siege(t,
		battletest.AddUnit("lantern", "{design: Taper, name: New}"),
		change{Example: "corsairs", Old: "group: Van", New: "status: lost"},
		change{Example: "corsairs", Old: "group: Rear}\n", New: "group: Rear}\n  - {design: Terrier, count: 2000}\n"},
	))
	checkList(t, after[1:1+len(before)], before...)
	if different := slices.Compact(slices.Sorted(slices.Values(after))); len(different) != len(after) {
		t.Errorf("%d units have %d codes", len(after), len(different))
	}
}

func TestJoinGivesEachFleetALetterAndAPlace(t *testing.T) {
	starter := battletest.Example(t, "starter")
	joined := battles.Join(starter, starter, battletest.Example(t, "ember"))
	var firstCodes []string
	for place, member := range joined.Members {
		firstCodes = append(firstCodes, member.Units[0].Code[:1])
		side := joined.SideOf(member)
		if member.Place != place || !slices.Equal(side, []*battles.Member{member}) {
			t.Errorf("%s has the place %d, and %d fleets on its side", member.Name(), member.Place, len(side))
		}
	}
	checkList(t, firstCodes, "F", "P", "K")
	if codes := battletest.Codes(joined); codes[0] != "F809" || codes[6] != "P809" {
		t.Errorf("two fleets of one name have %v", codes)
	}
	if first := starter.Members[0]; first.Place != 0 || first.Units[0].Code != "F809" {
		t.Error("joining changed the battle that was joined")
	}
}

func TestAFleetThatGetsAnotherLetterKeepsItsAdviceAndItsCraftAboard(t *testing.T) {
	overBudget := starterWith(t, change{Example: "starter", Old: "budget: 5000", New: "budget: 100"})
	second := battles.Join(overBudget, overBudget).Members[1]
	testkit.Contains(t, second.Advice.Error(), "over its budget of 100")
	if carrier := second.Units[4].Aboard.Code; carrier != "P379" {
		t.Errorf("Red is aboard %s", carrier)
	}
}

func TestABattleWithErrorsCannotBeUsed(t *testing.T) {
	battle := battles.Join(battletest.Example(t, "starter"), broken())
	checkError(t, battle.Err(), brokenError)
	checkError(t, battle.Only(battle.Members[0]).Check(), brokenError)
	_, err := battle.Select(battles.Selection{})
	checkError(t, err, brokenError)
	_, err = battle.Compare(nil)
	checkError(t, err, brokenError)
	_, err = battle.FitFleet(battle.Members[0], 1000)
	checkError(t, err, brokenError)
	_, err = battle.Repair(battles.RepairOptions{})
	checkError(t, err, brokenError)
	_, err = battle.StartPlay(play.State{})
	checkError(t, err, brokenError)
	if advice := battle.Advice(); advice != nil {
		t.Errorf("it has the advice %v", advice)
	}
}

func TestOnlyKeepsTheWholeBattleInView(t *testing.T) {
	siege := battletest.Siege(t)
	if siege.IsPart() || siege.Only(siege.Members...) != siege {
		t.Error("all the members are taken for a part")
	}
	hounds := siege.Members[3]
	part := siege.Only(hounds)
	if !part.IsPart() || part.Whole() != siege || part.File != siege.File || part.Entire(hounds) != hounds {
		t.Error("the part has lost its battle")
	}
	if !slices.Equal(part.SideOf(hounds), siege.Members[2:]) {
		t.Errorf("the Raiders have %d fleets", len(part.SideOf(hounds)))
	}
	checkList(t, battletest.Codes(part), "H256", "H325", "H451", "H113", "H903", "H740")

	raiders := battletest.Select(t, siege, battles.Selection{Sides: []string{"Raiders"}})
	narrower := raiders.Only(raiders.Members[1])
	checkList(t, narrower.Selection().Sides, "Raiders")
	if narrower.Whole() != siege || narrower.Entire(narrower.Members[0]) != hounds {
		t.Error("a part of a part has lost its battle")
	}
}

func TestSummaries(t *testing.T) {
	summaries := battletest.Siege(t).Summaries()
	testkit.Contains(t, summaries[0], "Alliance: 13 units, 13,715 points")
	testkit.Contains(t, summaries[1], "Raiders: 14 units, 13,414 points")

	veterans := withExamples(t, battletest.Veterans).Members[0]
	checkList(t, []string{veterans.Summary()}, "3 units, 1,548 points; 2 in reserve; 2 lost")
}

func TestAnUnknownConditionIsAnError(t *testing.T) {
	_, problems := battletest.Try(replaced(battletest.Veterans, "Jammed left", "jamed-left"), battletest.Examples(t))
	checkError(t, problems.Err(), "no marker shows", "jammed-left")
}

func TestAFleetWithNoUnitsIsToldWhereToListThem(t *testing.T) {
	checkError(t, battletest.Fleet(t, "name: Empty").CheckUnits(), "the fleet has no units; list some under ships")
}
