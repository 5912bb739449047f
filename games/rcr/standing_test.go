package rcr_test

import (
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func TestAShipsTokensFollowItsDesign(t *testing.T) {
	for text, want := range map[string]map[string]int{
		ship("A", "type: CL, shields: 1"):                           {"bridge-hit": 1, "turning": 5, "shield": 3},
		ship("A", "type: CL"):                                       {"bridge-hit": 1, "turning": 5},
		ship("A", "type: Stn, movement: 0"):                         {"bridge-hit": 1},
		craft("type: Ftr, fighters: 3, targeting: 4, movement: 16"): {},
	} {
		kinds := map[string]int{}
		for _, token := range forceOf(t, text+"ships: [{design: A}]").Tokens(0) {
			kinds[token.Kind]++
		}
		equal(t, text, kinds, want)
	}
}

func TestADamagedCarriersStanding(t *testing.T) {
	carrier := ship("A", "type: CV, propulsion: 2")
	ships := "ships: [{design: A, damage: {propulsion: 1, flight_deck: 1}}, {design: W, count: 9, aboard: A}]"
	force := forceOf(t, carrier+wing+ships)
	standing := force.Standing(0)
	equal(t, "readings", standing.Readings, []rules.Stat{{Label: "Speed", Text: "3″"}, {Label: "Deck", Text: "28"}})
	equal(t, "load", standing.Load, "27 of 28")
	equal(t, "overload", standing.Overload, "")
	equal(t, "launches a turn", standing.PerTurn, 4)
	equal(t, "it takes a squadron", standing.Takes(design(force, "W")), true)
	equal(t, "it takes a ship", standing.Takes(design(force, "A")), false)

	side := []*rules.Force{force}
	hit := rules.CopyFleets(side)
	hit[0].Ships[0].SetDamage(rules.Fields{{Key: "flight_deck", Value: 2}})
	after, problems := rules.Reevaluate(side, hit, rules.DuringBattle)
	testkit.Must(t, problems[0].Err())
	testkit.Contains(t, after[0].Standing(0).Overload, "3 too many")
}

func TestASquadronRearmsItsTorpedoes(t *testing.T) {
	squadron := craft("type: Ftr, fighters: 3, targeting: 4, movement: 16, " + frontTorpedoes(6, 4, 3))
	force := forceOf(t, squadron+"ships: [{design: A, damage: {fighters: 1}}]")
	equal(t, "standing", force.Standing(0), rules.Standing{
		Readings:    []rules.Stat{{Label: "Fighters", Text: "2"}},
		Counted:     true,
		Reloads:     []string{"torpedoes"},
		ReloadTurns: 2,
	})
}
