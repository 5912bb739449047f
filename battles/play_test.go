package battles_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

// table is a battle in play, whose units are named as players name them.
type table struct {
	*battles.Play
	t testkit.T
}

func begin(t testkit.T, battle *battles.Battle) table {
	t.Helper()
	started, err := battle.StartPlay(play.State{})
	testkit.Must(t, err)
	return table{Play: started, t: t}
}

func (p table) code(name string) string { return battletest.Unit(p.t, p.Battle, name).Code }

// place is for a battle of one fleet.
func (p table) place(name string) play.Place {
	return play.Place{Unit: battletest.Unit(p.t, p.Battle, name).Index}
}

func (p table) tap(name, track string, box int) {
	p.t.Helper()
	testkit.Must(p.t, p.Tap(p.code(name), track, box))
}

func (p table) launch(name string) (advice string) {
	p.t.Helper()
	advice, err := p.Launch(p.code(name))
	testkit.Must(p.t, err)
	return advice
}

func (p table) land(name, carrier string) (advice string) {
	p.t.Helper()
	advice, err := p.Land(p.code(name), p.code(carrier))
	testkit.Must(p.t, err)
	return advice
}

// checkReadings checks a unit's readings and status, now and once this turn's hits are applied.
func (p table) checkReadings(name, now, next string) {
	p.t.Helper()
	unit := p.place(name).Unit
	read := func(force *rules.Force) string {
		return fmt.Sprint(force.Standing(unit).Readings, " ", force.Units[unit].Status)
	}
	checkList(p.t, []string{read(p.Now(0)[0]), read(p.Next(0)[0])}, now, next)
}

func TestHitsWaitForTheEndOfTheTurn(t *testing.T) {
	p := begin(t, battletest.Example(t, "starter"))
	p.tap("Early Start", "propulsion", 2)
	p.checkReadings("Early Start", "[{Speed 8″}] active", "[{Speed 4″}] active")
	p.tap("Early Start", "propulsion", 2)
	p.tap("Spare Room", "crew", 11)
	p.checkReadings("Red", "[{Fighters 4}] active", "[{Fighters 4}] lost")
	testkit.Contains(t, p.EndTurn(), "Turn 2 begins. Out: Spare Room, Red and Gold.")
	p.checkReadings("Early Start", "[{Speed 6″}] active", "[{Speed 6″}] active")
	checkError(t, p.Tap(p.code("Early Start"), "movement", 0), "other damage")

	// A second tap on the box mends a slip, and so brings Red back.
	p.tap("Spare Room", "crew", 11)
	p.tap("Red", "fighters", 0)
	red := p.place("Red").Unit
	if p.Next(0)[0].Extent(red, "torpedoes").Crossed != 1 || p.Now(0)[0].Extent(red, "torpedoes").Crossed != 0 {
		t.Error("a fighter's torpedo does not go with it")
	}

	mega := begin(t, battletest.Example(t, "megacarrier"))
	mega.tap("Long Haul", "hull", 3)
	mega.checkReadings("Long Haul", "[{Move 1} {Launch 2+}] active", "[{Move 1} {Launch 4+}] active")
}

func TestABridgeHitLastsOneWholeTurn(t *testing.T) {
	p := begin(t, battletest.Example(t, "starter"))
	for _, marker := range []string{"bridge-hit", "no-turns", "jammed-left", "shield-rear"} {
		testkit.Must(t, p.Mark(p.code("Early Start"), marker, true))
	}
	markers := func() []string { return slices.Sorted(maps.Keys(p.Unit(p.place("Early Start")).Tokens)) }
	p.EndTurn()
	checkList(t, markers(), "bridge-hit", "jammed-left", "shield-rear")
	p.EndTurn()
	checkList(t, markers(), "jammed-left", "shield-rear")
}

func TestFlightDecksAdviseAndNeverForbid(t *testing.T) {
	p := begin(t, starterWith(t, battletest.AddUnit("starter", "{design: Midge, count: 4}")))
	p.launch("Red")
	p.tap("Red", "torpedoes", 3)
	var advice []string
	for _, name := range []string{"Red", "Midge 1", "Midge 2", "Midge 3", "Midge 4"} {
		advice = append(advice, p.land(name, "Spare Room"))
	}
	checkList(t, advice[:4], "", "", "", "Spare Room has no room: it holds 20 of 16.")
	testkit.Contains(t, advice[4], "has landed 5 this turn, and the rules allow 4.")

	red := p.place("Red")
	p.EndTurn()
	if p.ReadyOn(red) != 3 || p.Unit(red).Damage["torpedoes"] != 4 {
		t.Errorf("on the turn after landing it has %+v", p.Unit(red))
	}
	testkit.Contains(t, p.EndTurn(), "Ready: Red.")
	if p.launch("Red") != "" || p.Unit(red).Damage["torpedoes"] != 0 {
		t.Errorf("two turns after landing it has %+v", p.Unit(red))
	}
}

func TestASideInPlayIsAPartOfItsBattle(t *testing.T) {
	siege := battletest.Siege(t)
	p := begin(t, siege)
	p.tap("Flint", "crew", 0)
	p.EndTurn()
	raiders := p.Printable(1)
	if len(raiders.Members) != 2 || raiders.Whole() != siege || p.Member(1, 1) != siege.Members[3] {
		t.Errorf("the Raiders are %v", raiders.Summaries())
	}
	if lost := battletest.Unit(t, raiders, "Flint").Damage()["crew"]; lost != 1 {
		t.Errorf("Flint has lost %d crew", lost)
	}
	if damage := battletest.Unit(t, siege, "Flint").Damage(); len(damage) > 0 {
		t.Errorf("the battle as it began has the damage %v", damage)
	}
}

func TestPlayNeedsAFleet(t *testing.T) {
	_, err := new(battles.Battle).StartPlay(play.State{})
	checkError(t, err, "there are no fleets")
}
