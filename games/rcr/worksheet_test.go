package rcr_test

import (
	"strings"
	"testing"

	"fleetsheet/rules"
)

func TestTypesShareTheTermsThatTheyHaveAlike(t *testing.T) {
	terms := map[string]rules.Term{}
	for _, term := range game.Worksheet().Terms {
		terms[term.Types[0]+" "+term.Row] = term
	}
	equal(t, "terms", len(terms), 12)
	equal(t, "a missile volley", terms["Missile missiles"], rules.Term{
		Types: []string{"Missile"}, Row: "missiles", Points: 50, Factors: []string{"missiles", "warheads"},
	})
	equal(t, "torpedoes", terms["SBB torpedoes"], rules.Term{
		Types:      strings.Fields("SBB BB BC CV CA CL DD FF Cvt Ftr Stn"),
		Row:        "torpedoes",
		Points:     1,
		Rates:      []string{"torpedo", "weapon"},
		Factors:    []string{"torpedoes.range", "torpedoes.to_hit", "torpedoes.count"},
		Surcharges: []rules.Surcharge{{Path: "torpedoes.bearing", Option: "360", Rate: "all_round"}},
	})
}

func TestTheGroundRulesHaveARowForEachSize(t *testing.T) {
	rows := map[any][]any{}
	for _, row := range game.Worksheet().GroundRules {
		rows[row[0]] = row[1:]
	}
	equal(t, "a light cruiser", rows["CL"], []any{6, 4, 3, 10, 5})
	equal(t, "a light carrier", rows["CV light"], []any{16, 8, 3, 6, "any"})
	equal(t, "a medium station", rows["Stn medium"], []any{12, 8, 5, 0, 8})
}

func TestWorkGivesWhatTheFormulasShouldComeTo(t *testing.T) {
	work := game.Worksheet().Work
	force := forceOf(t, ship("A", "type: light carrier")+ship("Over", "type: CL, crew: 8"))
	workings, points, isBreached := work(force, force.Fleet.Design("A"))
	equal(t, "workings", workings, map[string]any{
		"size": "light", "reach": 10.0, "torpedoes": 0,
		"top_crew": 16, "top_propulsion": 8, "top_shields": 3, "top_movement": 6, "top_cag": "any",
	})
	equal(t, "points", points, map[string]float64{
		"crew": 3, "propulsion": 3, "targeting": 5, "shields": 0, "cag": 0, "beams.0": 44,
	})
	equal(t, "a sound design is in breach", isBreached, false)

	_, _, isBreached = work(force, force.Fleet.Design("Over"))
	equal(t, "too much crew is in breach", isBreached, true)
}
