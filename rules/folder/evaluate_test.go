package folder_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func TestAValueDiffersOnlyAsTheNamesThatItReadsDo(t *testing.T) {
	const game = `title: Levels
keys: {fleet: {era: {}}, design: {hull: {}}, unit: {skill: {}}}
values: {power: left + skill, left: size - lost.hull, size: hull * era}
tracks: [{track: hull, boxes: size}]
show:
  designer: {Size: "{design} {size}"}
  play: {Power: "{power}", Hurt: "{IF(lost.hull > 0, 'hurt', '')}"}
`
	force := soundForce(t, game, `era: 2
designs: {A: {hull: 3}, B: {hull: 5}}
ships: [{design: A}, {design: A, damage: {hull: 2}}, {design: A, skill: 4}, {design: B}]`)
	wantPrinted(t, force.Designs[0].Readouts, "[{Size A 6}]")
	wantPrinted(t, force.Designs[1].Readouts, "[{Size B 10}]")
	wantPrinted(t, force.Designs[1].Stats, "[{Hull 5}]")
	for unit, want := range []string{"[{Power 6}]", "[{Power 4} {Hurt hurt}]", "[{Power 10}]", "[{Power 10}]"} {
		wantPrinted(t, force.Standing(unit).Readings, want)
	}
}

func TestAValueIsWorkedOutOnceHoweverOftenItIsRead(t *testing.T) {
	// Each value reads the one before it twice, so the last would take millions of steps if none were kept.
	game := plainGame + "show: {designer: {Last: '{v24}'}}\nvalues:\n  v0: hull\n"
	for i := 1; i <= 24; i++ {
		game += fmt.Sprintf("  v%d: v%d + v%[2]d\n", i, i-1)
	}
	wantEqual(t, soundForce(t, game, oneBoat).Designs[0].Readouts[0].Text, fmt.Sprint(4<<24))
}

func TestAFormulaThatFailsIsReportedOnceAtItsOwnLine(t *testing.T) {
	game := plainGame + "values: {odd: 1 / (hull - 4)}\ncost: {Hull: odd}"
	wantEqual(t, fleetProblems(t, game, "designs: {A: {hull: 4}, B: {hull: 4}, C: {hull: 5}}"),
		"g/game.yaml:5:15: this formula cannot be worked out for the design A: it divides by 0")
}

func TestAValueThatFailedDoesNotLookLikeACircleToTheNextUnit(t *testing.T) {
	game := plainGame + "values: {odd: 1 / (hull - 4)}\nout: odd > lost.hull"
	fleet := "designs: {A: {hull: 4}}\nships: [{design: A, name: Ada}, {design: A, damage: {hull: 1}}]"
	wantEqual(t, fleetProblems(t, game, fleet),
		"g/game.yaml:5:15: this formula cannot be worked out for Ada: it divides by 0")
}

func TestACostThatNeedsItselfIsRefused(t *testing.T) {
	testkit.Contains(t, fleetProblems(t, plainGame+"cost: {Tax: cost / 10}", oneBoat), "cost is worked out from itself")
}

func TestNothingMoreIsWorkedOutPastALimitOnSteps(t *testing.T) {
	game := plainGame + "cost: {A: 'sum(1..hull * 200, sum(1..1000)) * 0', B: 1 / (hull - 1)}"
	_, problems := applyGame(t, game, "designs: {A: {hull: 4}, B: {hull: 1}}")
	wantEqual(t, len(problems), 1)
	testkit.Contains(t, problems.Error(), "steps for one design or unit")
}

func TestACostIsItsTermsRoundedUnlessItIsStated(t *testing.T) {
	game := plainGame + "cost: {Hull: hull * 1.5, Nothing: 0, Flag: 1}"
	force := soundForce(t, game, "designs: {A: {hull: 3}, B: {hull: 3, cost: 20}}\nships: [{design: A}, {design: B}]")
	wantPrinted(t, force.Designs[0].Breakdown, "[{Hull 4.5} {Flag 1}]")
	wantPrinted(t, force.Designs[1].Breakdown, "[{Hull 4.5} {Flag 1} {Computed 6} {Stated 20}]")
	wantEqual(t, force.Points, 26)
	wantEqual(t, phraseLine(force.Records()[0].Body.Points), "points(6)")

	testkit.Contains(t, fleetProblems(t, plainGame+"cost: {Rebate: 0 - hull}", oneBoat), "g/game.yaml:5:", "from 0 to")
}

func TestAGameWithNoCostIsPricedOnlyIfItsFleetStatesPoints(t *testing.T) {
	wantEqual(t, soundForce(t, plainGame, oneBoat).Priced, false)
	wantEqual(t, soundForce(t, plainGame, oneBoat+"budget: 9").Priced, true)
	wantEqual(t, soundForce(t, plainGame, "designs: {A: {hull: 1, cost: 2}}").Priced, true)
}

func TestDamageCanPutAUnitOut(t *testing.T) {
	fleet := "designs: {A: {hull: 2}}\nships: [{design: A, damage: {hull: 1}}, {design: A, damage: {hull: 2}}]"
	force := soundForce(t, plainGame+"out: lost.hull == hull", fleet)
	wantEqual(t, force.Units[0].Status, rules.Active)
	wantEqual(t, force.Units[1].Status, rules.Lost)
}

func TestASilhouetteIsTheTypesIconOrElseTheFormulas(t *testing.T) {
	game := plainGame + "types: {skiff: {icon: square.svg}}\nsilhouette: IF(hull > 1, 'cruiser', 'raft')"
	force := soundForce(t, game, "designs: {A: {type: skiff, hull: 2}, B: {hull: 2}}\nships: [{design: A}, {design: B}]")
	wantEqual(t, force.Records()[0].Body.Picture != nil, true)
	wantEqual(t, force.Records()[1].Body.Icon, "cruiser")
	testkit.Contains(t, fleetProblems(t, game, "designs: {A: {hull: 1}}"), `there is no built-in icon "raft"`)
}

func TestACheckRunsAtTheLevelOfTheNamesThatItReads(t *testing.T) {
	const game = plainGame + `errors: [{when: hull > 3, key: hull, say: "{hull} is too many"}]
advice:
  - {when: lost.hull > 0, say: "it has lost {lost.hull}"}
  - {when: name == "Bea", say: "{name} is unlucky"}
`
	const fleet = `designs: {Oar: {hull: 4}}
ships:
  - {design: Oar, name: Ada, damage: {hull: 1}}
  - {design: Oar, name: Bea}
`
	wantEqual(t, strings.Split(fleetProblems(t, game, fleet), "\n"), []string{
		"f.yaml:2:23: Oar: 4 is too many",
		"f.yaml:4:5: advice: Oar: it has lost 1",
		"f.yaml:5:5: advice: Bea is unlucky",
	})
}
