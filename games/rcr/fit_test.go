package rcr_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/testkit"
)

// fit returns the options that bring the design called A to a cost, in words.
func fit(t *testing.T, text string, cost int, locks ...string) (said []string) {
	t.Helper()
	force := forceOf(t, text)
	options, err := game.Fit(force, force.Fleet.Design("A"), cost, locks)
	testkit.Must(t, err)
	for _, option := range options {
		said = append(said, fmt.Sprint(option.Cost, ": ", option))
	}
	return said
}

// allLocksBut locks everything except one value that is not a battery's.
func allLocksBut(free string) []string {
	return slices.DeleteFunc(game.Locks(), func(lock string) bool { return lock == free })
}

// frontBeam costs 10 × 4 × 2 = 80, and the rest of a design from ship costs 11.
var frontBeam = beams(beam("front", 10, 4, 2))

func TestFitOffersTheSmallestChangeFirst(t *testing.T) {
	cruiser := ship("A", "type: CL, "+frontBeam)
	equal(t, "at its own cost", fit(t, cruiser, 91), []string{"91: no change"})
	equal(t, "a little dearer", fit(t, cruiser, 95)[0], "95: beam 1 range 10 → 10.5")
	equal(t, "with the range locked", fit(t, cruiser, 131, "range")[0], "131: beam 1 dice 2 → 3")
}

func TestFitComesAsNearAsTheGroundRulesAllow(t *testing.T) {
	got := fit(t, ship("A", "type: CL, "+frontBeam), 1000, allLocksBut("shields")...)
	equal(t, "options", got, []string{"151: shields 0 → 3"})
}

func TestFitLeavesNoUnitOutOfAction(t *testing.T) {
	text := ship("A", "type: CL, crew: 6, "+frontBeam) + "ships: [{design: A, damage: {crew: 3}}]"
	equal(t, "options", fit(t, text, 1, allLocksBut("crew")...), []string{"100: crew 6 → 4"})

	missile := craft("type: Missile, missiles: 4, warheads: 1, targeting: 4, movement: 24")
	text = missile + "ships: [{design: A, damage: {missiles: 1, crew: 1}}]"
	equal(t, "a missile volley's", fit(t, text, 1), []string{"150: missiles 4 → 3"})

	boarding := craft("type: Boarding, pods: 1, cag: 5, targeting: 4, movement: 24")
	text = boarding + "ships: [{design: A, damage: {crew: 2}}]"
	equal(t, "a boarding volley's", fit(t, text, 1), []string{"225: cag 5 → 3"})
}

func TestFitBringsNoWreckBack(t *testing.T) {
	text := ship("A", "type: CL, "+frontBeam) + "ships: [{design: A, damage: {crew: 1}}]"
	equal(t, "options", fit(t, text, 94, allLocksBut("crew")...), []string{"91: no change"})
}

func TestFitKeepsASquadronsDiceEvenlyShared(t *testing.T) {
	// Three fighters and their targeting cost 22, and each die 40.
	squadron := craft("type: Ftr, fighters: 3, targeting: 4, movement: 16, " + beams(beam("front", 10, 4, 3)))
	got := fit(t, squadron, 22+5*40, "range", "cag", "targeting", "shields")
	equal(t, "options", got, []string{"262: beam 1 dice 3 → 6"})
}

func TestFitKeepsACarriersWeaponsUnderAHeavyCruisers(t *testing.T) {
	cruiser := ship("C", "type: CA, "+beams(beam("front", 36, 4, 1))+", "+frontTorpedoes(10, 5, 3))
	carrier := ship("A", "type: CV, "+frontBeam+", "+frontTorpedoes(10, 5, 1))
	locks := strings.Fields("beam_1.dice torpedoes.range crew propulsion targeting shields cag")
	got := fit(t, cruiser+carrier, 5000, locks...)
	equal(t, "options", got, []string{"446: beam 1 range 10 → 30, torpedo count 1 → 3"})
}

func TestFitRemovesStatedValuesThatWouldBeUntrue(t *testing.T) {
	missile := craft("type: Missile, missiles: 2, propulsion: 2, warheads: 1, cost: 7, targeting: 4, movement: 24")
	equal(t, "a missile volley", fit(t, missile, 150),
		[]string{"150: missiles 2 → 3, remove the stated cost 7, remove the stated propulsion 2"})
	boarding := craft("type: Boarding, pods: 1, crew: 2, targeting: 4, movement: 24")
	equal(t, "a boarding volley", fit(t, boarding, 225), []string{"225: cag 2 → 3, remove the stated crew 2"})
}

func TestFitSaysWhichHangarsChange(t *testing.T) {
	navy := ship("A", "type: CL, "+frontBeam) + ship("V", "type: CV, cost: 95")
	equal(t, "the first option", fit(t, navy, 95)[0], "95: beam 1 range 10 → 10.5 (V's hangar becomes 16)")
}

func TestFitRefusesADesignWithErrors(t *testing.T) {
	if _, err := game.Fit(forceOf(t, wing), &fleets.Design{Name: "Broken"}, 100, nil); err == nil {
		t.Error("a design that is not among the force's sound ones was fitted")
	}
}
