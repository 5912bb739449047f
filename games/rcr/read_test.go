package rcr_test

import (
	"slices"
	"testing"
)

func TestTypesAsPeopleSpellThem(t *testing.T) {
	for _, typed := range []string{"destroyer", "dd", "ＤＤ"} {
		equal(t, typed, forceOf(t, ship("A", "type: "+typed)).Designs[0].Type, "DD")
	}
}

func TestErrorsInShips(t *testing.T) {
	fiveBeams := slices.Repeat([]string{beam("360", 1, 4, 1)}, 5)
	wantOneErrorEach(t, []faulty{
		{ship("A", "type: CL, "+beams(fiveBeams...)), "at most four beam batteries"},
		{ship("A", "type: CL, shields: 11"), "over the limit of 10"},
		{ship("A", "type: CL, "+beams(beam("360", 1, 11, 1))), "over the limit of 10"},
		{ship("A", "type: CL, cag: -1"), "negative"},
		{ship("A", "type: CL, crew: 0"), "with no crew"},
		{ship("A", "type: CL, propulsion: ~"), "propulsion is missing"},
		{ship("A", "type: CL, movement: ~"), "movement is missing"},
		{ship("A", "type: CL, targeting: 0"), "with no targeting"},
		{ship("A", "type: CL, fighters: 4"), "fighters is for type Ftr"},
		{ship("A", "type: Monitor"), "like: CA"},
		{ship("A", "type: CL, like: BB"), "remove like"},
		{ship("A", "type: CV, size: large"), "light, standard or super"},
		{ship("A", "type: CL, size: large"), "only carriers and stations have a size"},
		{ship("A", "type: light carrier, size: super"), "a light carrier cannot be super"},
	})
}

func TestErrorsInCraft(t *testing.T) {
	const (
		squadron = "type: Ftr, targeting: 4, movement: 16, "
		missile  = "type: Missile, movement: 24, "
		boarding = "type: Boarding, targeting: 4, movement: 24, "
	)
	wantOneErrorEach(t, []faulty{
		{craft(squadron + "fighters: 6"), "3, 4 or 5"},
		{craft(squadron + "fighters: 3, " + beams(beam("360", 1, 4, 1))), "cannot share 1 dice"},
		{craft(squadron + "fighters: 3, crew: 4"), "crew equals its fighters, 3; remove crew"},
		{craft(missile + "missiles: 5, warheads: 1, targeting: 4"), "1 to 4 missiles"},
		{craft(missile + "missiles: 1, warheads: 3, targeting: 4"), "1 or 2"},
		{craft(missile + "missiles: 1, warheads: 1, targeting: 9"), "at most 8"},
		{craft(missile + "missiles: 1, warheads: 1, targeting: 4, shields: 1"), "has no shields"},
		{craft(boarding + "pods: 4"), "1 to 3"},
		{craft(boarding + "pods: 1, shields: 3"), "at most 2"},
	})
}

func TestCraftTakeValuesFromEachOther(t *testing.T) {
	for _, test := range []struct {
		values, key string
		want        int
	}{
		{"type: Ftr, crew: 5", "fighters", 5},
		{"type: Ftr, fighters: 4", "propulsion", 4},
		{"type: Boarding, pods: 3", "cag", 6},
		{"type: Boarding, pods: 3, crew: 5", "cag", 5},
	} {
		force := forceOf(t, craft(test.values+", targeting: 4, movement: 16"))
		equal(t, test.values+": "+test.key, force.Designs[0].Values.Get(test.key), test.want)
	}
}
