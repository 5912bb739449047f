package rcr_test

import (
	"testing"
)

func TestTracksAreNamedAsOnTheRecord(t *testing.T) {
	twoBeams := beams(beam("left", 9, 4, 1), beam("right", 9, 4, 1))
	force := forceOf(t, ship("One", "type: CL")+ship("Two", "type: CL, "+twoBeams))
	for _, test := range []struct{ design, key, want string }{
		{"One", "beam_1", "Beam"},
		{"Two", "beam_1", "Beam 1"},
		{"One", "cag", "CAG"},
		{"One", "crew", "Crew"},
	} {
		equal(t, test.design+" "+test.key, design(force, test.design).TrackName(test.key).String(), test.want)
	}
}
