package evening_test

import (
	"fmt"
	"testing"

	"fleetsheet/designer/designertest"
	"fleetsheet/designer/evening"
	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// pikes is a fleet of so many units that cost 22 points each.
func pikes(name string, count int) string {
	return fmt.Sprintf("name: %s\n%sships: [{design: Pike, count: %d}] # kept\n", name, designertest.Navy, count)
}

func openBattle(t *testing.T, sides string, fleets map[string]string) *designertest.Tab {
	tab := designertest.New(t)
	tab.Show.Pages = nil
	for name, text := range fleets {
		tab.Library[name] = workspace.File{Name: name, Text: text}
	}
	tab.Retype("battle: Raid\nsides: [" + sides + "]\n")
	return tab
}

func carryOut(t *testing.T, tab *designertest.Tab, plan evening.Plan) {
	for _, file := range plan.Files {
		if tab.Library[file.Name].Text != file.Was {
			t.Errorf("%s was not:\n%s", file.Name, file.Was)
		}
		tab.Library[file.Name] = workspace.File{Name: file.Name, Text: file.Text}
	}
	tab.Refresh()
}

func even(t *testing.T, tab *designertest.Tab) evening.Plan {
	plan := designertest.Ask[evening.Plan](tab, "evenSides", evening.EvenRequest{Subject: tab.Subject()})
	carryOut(t, tab, plan)
	if plan.Result != tab.Battle.Summary {
		t.Errorf("the plan promised %s, and gave %s", plan.Result, tab.Battle.Summary)
	}
	return plan
}

func TestEveningTheSides(t *testing.T) {
	fleets := map[string]string{"a.yaml": pikes("A", 20), "b.yaml": pikes("B", 10), "c.yaml": pikes("C", 15)}
	for _, c := range []struct{ sides, changes, result string }{
		{"{fleets: [a.yaml]}, {fleets: [b.yaml]}", "[A: leave out 10 × Pike]", "220 against 220 points"},
		{
			"{fleets: [a.yaml, b.yaml]}, {fleets: [c.yaml]}",
			"[A: leave out 10 × Pike B: leave out 5 × Pike]", "330 against 330 points",
		},
		{
			"{fleets: [a.yaml]}, {fleets: [b.yaml]}, {fleets: [c.yaml]}",
			"[A: leave out 10 × Pike C: leave out 5 × Pike]", "220 against 220 against 220 points",
		},
		{
			"{fleets: [a.yaml], budget: 110}, {fleets: [b.yaml]}",
			"[A: leave out 15 × Pike B: leave out 5 × Pike]", "110 against 110 points",
		},
		// A fleet that is on both sides would change on both.
		{"{fleets: [a.yaml, b.yaml]}, {fleets: [a.yaml]}", "[]", "660 against 440 points"},
	} {
		tab := openBattle(t, c.sides, fleets)
		plan := even(t, tab)
		if fmt.Sprint(plan.Changes) != c.changes || plan.Result != c.result {
			t.Errorf("%s: got %q for %s", c.sides, plan.Changes, plan.Result)
		}
		testkit.Contains(t, tab.Library["a.yaml"].Text, "# kept")
		if again := even(t, tab); len(again.Files) > 0 {
			t.Errorf("%s: a second press did %q", c.sides, again.Changes)
		}
	}
}

func TestEveningRealFleetsComesWithinTwoPercent(t *testing.T) {
	fleets := map[string]string{}
	for _, name := range []string{"standard", "lantern", "starter", "ember"} {
		fleets[name+".yaml"] = gametest.ExampleText(t, name)
	}
	tab := openBattle(t, "{fleets: [standard.yaml, starter.yaml]}, {fleets: [lantern.yaml, ember.yaml]}", fleets)
	weaker := gametest.Force(t, fleets["lantern.yaml"]).Points + gametest.Force(t, fleets["ember.yaml"]).Points
	plan := even(t, tab)
	if tab.Battle.Gap > weaker/50 || len(plan.Files) != 2 || tab.Library["ember.yaml"].Text != fleets["ember.yaml"] {
		t.Errorf("%q left %s", plan.Changes, plan.Result)
	}
}

func TestASideOverItsBudgetIsOfferedWaysToFit(t *testing.T) {
	fleets := map[string]string{"a.yaml": pikes("A", 20), "b.yaml": pikes("B", 10)}
	tab := openBattle(t, "{fleets: [a.yaml, b.yaml], budget: 594}", fleets)
	side := tab.Battle.Sides[0]
	request := evening.SideRequest{Subject: tab.Subject(), Identities: tab.Identities, Side: side.ID}
	plans := designertest.Ask[evening.Plans](tab, "fitSide", request)
	var got []string
	for _, plan := range plans[:3] {
		got = append(got, fmt.Sprint(plan.Changes, plan.Result))
	}
	const want = "[[A: leave out 2 × Pike B: leave out 1 × Pike]594 points " +
		"[A: leave out 3 × Pike]594 points [B: leave out 3 × Pike]594 points]"
	if side.Over != 66 || fmt.Sprint(got) != want {
		t.Errorf("%d over, with %v", side.Over, got)
	}
	carryOut(t, tab, plans[2])
	if tab.Battle.Sides[0].Over != 0 {
		t.Errorf("it is still %d over", tab.Battle.Sides[0].Over)
	}
}

func TestABattleWithAnErrorIsNotEvened(t *testing.T) {
	tab := openBattle(t, "{name: Blue, fleets: [gone.yaml]}", nil)
	_, err := designertest.Try[evening.Plan](tab, "evenSides", evening.EvenRequest{Subject: tab.Subject()})
	testkit.Contains(t, fmt.Sprint(err), "mend this error first: Blue, Fleets: ")
}
