package folder_test

import (
	"io/fs"
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// addedTracks returns the tracks that follow plainGame's hull, for a boat with a hull of 4 and some damage.
func addedTracks(t *testing.T, tracks, damage string) []rules.Track {
	t.Helper()
	fleet := "designs: {Oar: {hull: 4}}\nships: [{design: Oar, damage: {" + damage + "}}]"
	return soundForce(t, plainGame+tracks, fleet).Records()[0].Body.Tracks[1:]
}

func TestATrackShowsItsBoxesOrItsValue(t *testing.T) {
	for _, test := range []struct{ track, damage, want string }{
		{"boxes: hull - 1", "a: 2", "[a [3 2 1] lost 2]"},
		{"boxes: [Full, 1-2, hull / 2]", "", "[a [Full 1-2 2]]"},
		{"boxes: 3, crossed: lost.hull", "hull: 2, a: 1", "[a [3 2 1] lost 2]"},
		{"boxes: 3, crossed: lost.hull", "hull: 4", "[a [3 2 1] lost 3]"},
		{"boxes: 2, damage: hull", "hull: 5", "[a [2 1] lost 1]"},
		{"boxes: 2, damage: hull", "hull: 3", "[a [2 1]]"},
		{"boxes: 2, when: hull > 4", "", "[]"},
		{`shows: "{hull}+"`, "", "[a = 4+]"},
		{`shows: "{1..3}"`, "", "[a = 1 2 3]"},
		{`shows: "range {hull}"`, "", "[a = a_value(4)]"},
	} {
		t.Run(test.track+" "+test.damage, func(t *testing.T) {
			wantPrinted(t, trackLines(addedTracks(t, "  - {track: a, "+test.track+"}", test.damage)), test.want)
		})
	}
}

func TestAGridHasRowsStarsAndNotes(t *testing.T) {
	grid := addedTracks(t, "  - {track: a, rows: [3, 2], stars: [0, 2, 5, 5], row_notes: [Slow]}", "")[0]
	wantEqual(t, len(grid.Boxes), 5)
	wantEqual(t, grid.Grid.Rows, []int{3, 2})
	wantEqual(t, grid.Grid.Stars, []int{0, 1, 0, 0, 2})
	wantEqual(t, phraseLine(grid.Grid.Notes...), "Slow")
}

func TestValuesUnderBoxesAreFittedToTheirNumber(t *testing.T) {
	tracks := addedTracks(t, `  - {track: a, boxes: 3, under: [9], under_label: far}
  - {track: b, boxes: 1, under: [9, 8]}`, "")
	wantEqual(t, tracks[0].SecondRow.Values, []string{"9", "", ""})
	wantEqual(t, phraseLine(tracks[0].SecondRow.Label), "a_under()")
	wantEqual(t, tracks[1].SecondRow.Values, []string{"9"})
}

func TestATracksWordsAreLabelsThatAFormCanChange(t *testing.T) {
	const tracks = `  - {track: gun, label: Bow gun, boxes: 1, detail: "to {hull}", hint: "roll {d6}"}
  - {track: gun, label: Aft gun, boxes: 1}
  - {track: gun, boxes: 1}
  - {track: points, boxes: 1}
  - {track: orders, write_in: [Speed, "{hull}"]}
`
	var got []string
	for _, track := range addedTracks(t, tracks, "") {
		got = append(got, phraseLine(append([]rules.Phrase{track.Label, track.Detail, track.Hint}, track.Log...)...))
	}
	wantEqual(t, got, []string{"gun_detail(4) gun_hint()", "gun_label()", "", "points_label()", "orders_1() 4"})

	wording, err := fs.ReadFile(soundGame(t, plainGame+tracks).Forms(), "wording.yaml")
	testkit.Must(t, err)
	testkit.Contains(t, string(wording), "gun: Bow gun", "gun_label: Aft gun", "points_label: Points", "roll {d6}")
}

func TestDamageIsNamedByTheTrackWithItsKeysNameOrElseTheFirst(t *testing.T) {
	const tracks = `  - {track: bow, damage: guns, boxes: 1}
  - {track: aft, damage: guns, boxes: 1}
  - {track: jib, damage: sails, boxes: 1}
  - {track: sails, label: Canvas, boxes: 1}
`
	design := soundForce(t, plainGame+tracks, oneBoat).Designs[0]
	wantEqual(t, design.TrackName("guns").String(), "Bow")
	wantEqual(t, design.TrackName("sails").String(), "Canvas")
}

func TestATrackIsHeldToItsLimits(t *testing.T) {
	for track, want := range map[string]string{
		"boxes: 1000":                            "from 0 to 999",
		"boxes: 1..1000":                         "from 0 to 999",
		"rows: [500, 500]":                       "from 0 to 999",
		"rows: 1..21":                            "a grid is over the limit of 20 rows",
		"rows: [2], stars: [3]":                  "from 0 to 2",
		"boxes: [Overboard and far away astern]": "is too long for a box",
	} {
		game := plainGame + "  - {track: a, when: hull > 0, " + track + "}\n  - {track: a, when: hull == 0, boxes: 1}"
		testkit.Contains(t, fleetProblems(t, game, oneBoat), "g/game.yaml:5:", want)
	}
}

func TestDamageBeyondATracksBoxesIsRefused(t *testing.T) {
	problems := fleetProblems(t, plainGame, "designs: {Oar: {hull: 4}}\nships: [{design: Oar, damage: {hull: 5}}]")
	testkit.Contains(t, problems, "f.yaml:3:", "Oar has only 4 boxes of hull")
}

func TestTracksOfOneNameShareALabelOnlyForTheSameWords(t *testing.T) {
	tracks := addedTracks(t, `  - {track: gun, boxes: 1, detail: bow}
  - {track: gun, boxes: 1, detail: aft}
  - {track: gun, boxes: 1, detail: bow}`, "")
	wantEqual(t, phraseLine(tracks[0].Detail, tracks[1].Detail, tracks[2].Detail),
		"gun_detail() gun_detail_2() gun_detail()")
}
