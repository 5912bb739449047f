package rcr_test

import (
	"strings"
	"testing"
)

func TestAdvice(t *testing.T) {
	cruiser := ship("C", "type: CA, "+beams(beam("360", 36, 4, 1))+", "+frontTorpedoes(12, 4, 2))
	squadron := func(inches float64) string {
		return craft("type: Ftr, fighters: 3, targeting: 4, movement: 16, " + beams(beam("360", inches, 4, 3)))
	}
	// A test that wants "" wants no advice at all.
	for _, test := range []struct{ text, want string }{
		{ship("A", "type: CL, crew: 7, propulsion: 5, shields: 3, cag: 5, movement: 12"), ""},
		{ship("A", "type: CL, crew: 8"), "crew 8 is high"},
		{ship("A", "type: CL, propulsion: 6"), "propulsion 6 is high"},
		{ship("A", "type: CL, shields: 4"), "shields 4 is high"},
		{ship("A", "type: CL, cag: 6"), "CAG 6 is high"},
		{ship("A", "type: BB, movement: 9"), "movement 9 is high"},
		{ship("A", "type: Raider, like: DD, crew: 6"), "high for a destroyer"},
		{ship("A", "type: SBB, crew: 173, shields: 10"), "cannot be beaten"},

		{ship("A", "type: CL, "+beams(beam("360", 9, 3, 1))), "to-hit 3"},
		{ship("A", "type: CL, "+beams(beam("360", 9, 6, 1))), "to-hit 6"},
		{ship("A", "type: CL, "+beams(beam("left", 9, 5, 1), beam("right", 9, 4, 1))), ""},
		{ship("A", "type: CL, "+beams(beam("left", 9, 4, 1), beam("front", 9, 4, 1))), "covers its rear right;"},
		{ship("A", "type: CL, beams: []"), "it is unarmed"},

		{ship("A", "type: Stn, movement: 0, beams: []"), ""},
		{ship("A", "type: Stn, movement: 1"), "does not move"},
		{ship("A", "type: Stn, movement: 0, "+frontTorpedoes(9, 4, 1)), "should bear 360"},

		{cruiser + ship("A", "type: CV, "+beams(beam("360", 30, 4, 1))), ""},
		{cruiser + ship("A", "type: CV, "+beams(beam("360", 31, 4, 1))), "6″ shorter"},
		{cruiser + ship("A", "type: CV, "+frontTorpedoes(9, 4, 3)), "no more torpedoes"},
		{ship("A", "type: CV, size: light, shields: 4"), "light carrier"},
		{ship("L", "type: CL, cost: 100") + ship("A", "type: CV, size: light, cost: 101"), "would be a standard carrier"},

		{cruiser + squadron(37), "a squadron's beams should be shorter than a ship's, and the navy's longest is 36″"},
		{cruiser + squadron(35), ""},
		{wing + "ships: [{design: W}]", "no carrier, station or planet"},
		{wing + "planets: [Home]\nships: [{design: W}]", ""},

		{ship("A", "type: CL, cost: 101") + "budget: 100\nships: [{design: A}]", "1 over its budget"},
		{ship("A", "type: CL, cost: 100") + "budget: 100\nships: [{design: A}]", ""},
	} {
		pieces := 1
		if test.want == "" {
			pieces = 0
		}
		advice := forceOf(t, test.text).Advice
		if len(advice) != pieces || !strings.Contains(advice.Error(), test.want) {
			t.Errorf("%s\ngave %q, want %q", test.text, advice, test.want)
		}
	}
}
