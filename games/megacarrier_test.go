package games_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/games"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func describe(tracks []rules.Track) string {
	var lines []string
	for _, track := range tracks {
		line := fmt.Sprint(track.ID, track.Detail.Args, track.Boxes, track.Value)
		if track.SecondRow != nil {
			line += fmt.Sprint(track.SecondRow.Label.Args, track.SecondRow.Values)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func TestTheSevenUnits(t *testing.T) {
	var table []string
	for _, design := range gametest.Force(t, "game: megacarrier").Designs {
		row := design.Name
		for _, stat := range design.Stats {
			row += " " + stat.Text
		}
		table = append(table, row)
	}
	want := "mecha 1+ 2+ 5 3 10 1, fighter 2+ 3+ 3 12 20 2, destroid 3 4 0 0 0 3, carrier 5 4 1 50 ∞ 10, battleship 6 5 1 40 ∞ 12, cruiser 5 4 2 50 ∞ 8, escort 4 3 3 60 ∞ 4"
	if got := strings.Join(table, ", "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestRecords(t *testing.T) {
	force := gametest.Example(t, "megacarrier")
	if len(force.Units) != 33 || len(force.Records) != 10 {
		t.Fatalf("%d units on %d records, want 33 on 10", len(force.Units), len(force.Records))
	}
	testkit.Contains(t, describe(force.Records[0].Body.Tracks), "[2+ 2+ 3+ 3+ 4+ 4+ 5+ 5+ 6+ 6+]", "def[1–3] [5 4 3 2 1] [][4–6] [2½ 2 1½ 1 ½]",
		"off[1–4] [4 3 2 1] [][5–8] [2 1½ 1 ½]", "fuel[] [∞ 50 25 12 6 3 1]", "dv[] [50 49 ")
	testkit.Contains(t, force.Records[0].Lines[0].Text, "12\u00a0×\u00a0mecha, 8\u00a0×\u00a0fighter")
	testkit.Contains(t, describe(force.Records[1].Body.Tracks), "6+ 6+ – –]")
	testkit.Contains(t, describe(force.Records[3].Body.Tracks), "hull[] [7 6 5 4 3 2 1]", "move[] [3 2 1]", "def[1–2]", "off[1–3]", "[4–6] [2 1½")

	last := func(record rules.Record) *rules.Craft { return record.Body.Tracks[len(record.Body.Tracks)-1].Craft }
	if mecha := last(force.Records[7]); len(mecha.Rows) != 12 {
		t.Errorf("%d rows of mecha, want 12", len(mecha.Rows))
	}
	testkit.Contains(t, describe(last(force.Records[7]).Rows[0].Cells), "[+2]", "fuel[] [10 9 8")
	testkit.Contains(t, describe(last(force.Records[9]).Rows[0].Cells), "1½-2-0")
	testkit.Contains(t, describe(force.Records[9].Body.Tracks), "[1½ 1–2 ¾ 3–4]")
}

func TestErrorsAndAdvice(t *testing.T) {
	for text, want := range map[string]string{
		"ships: [{design: mecha, damage: {fuel: 10}}]":                                  "advice: with this damage mecha is out",
		"ships: [{design: escort, damage: {def: 4, off: 3, move: 3, dv: 60, fuel: 7}}]": "advice: with this damage escort is out",
		"planets: [A]":                                                               `f.yaml:2:1: "planets" is a Red Chicken Rising key`,
		"designs: {A: {type: escort, cag: 2}}":                                       `f.yaml:2:29: "cag" is a Red Chicken Rising key`,
		"ships: [{design: destroid, skill: 1}]":                                      "f.yaml:2:35: skill: this is only for mecha and fighter",
		"ships: [{design: escort}, {design: mecha, aboard: escort}]":                 "f.yaml:2:51: aboard: escort cannot carry anything",
		"ships: [{design: battleship}, {design: fighter, aboard: battleship}]":       "cannot carry a fighter",
		"ships: [{design: carrier}, {design: escort, aboard: carrier}]":              "escort is no craft",
		"ships: [{design: escort, damage: {hull: 5}}]":                               "only 4 boxes of hull",
		"ships: [{design: carrier}, {design: destroid, count: 11, aboard: carrier}]": "advice: carrier carries 11 destroids",
	} {
		if problems := gametest.Problems("game: megacarrier\n" + text); len(problems) != 1 || !strings.Contains(problems.Error(), want) {
			t.Errorf("%s\ngave %q, want %q", text, problems, want)
		}
	}
}

func TestCounters(t *testing.T) {
	markers := games.MegaCarrier.Markers(gametest.Example(t, "megacarrier"))
	destroid, hulks := markers[32], markers[33]
	if markers[0].Face.Figures != "5-4-1" || markers[0].Back != nil || destroid.Face.Figures != "3-4-0" || destroid.Back.Figures != "1½-2-0" || hulks.Count != 4 {
		t.Errorf("carrier %+v\ndestroid %+v\nhulks %+v", markers[0], destroid, hulks)
	}
}

func TestCompareTotalsByRange(t *testing.T) {
	c := games.MegaCarrier.Compare(rules.Sides([]*rules.Force{
		gametest.Force(t, "game: megacarrier\nships: [{design: battleship, damage: {off: 1}}]"),
		gametest.Force(t, "game: megacarrier\nships: [{design: escort, count: 3}]"),
	}))
	var got []string
	for _, group := range c.Groups {
		for _, measure := range group.Measures {
			got = append(got, "["+group.Figure(measure, 0)+" "+group.Figure(measure, 1)+"]")
		}
	}
	want := "[1 3] [12 12] [4 9] [4 9] [4 9] [4 4.5] [2 4.5] [2 4.5] [2 0] [2 0] [6 12] [6 12] [6 6] [3 6] [3 0] [3 0]"
	if strings.Join(got, " ") != want {
		t.Errorf("got %v", got)
	}
}

func TestFuelCanBeSpentOnceItIsHit(t *testing.T) {
	for damage, want := range map[string]string{"": "50 boxes, 0 lost", "fuel: 1": "50 boxes, 0 lost", "fuel: 2": "50 boxes, 25 lost", "fuel: 1, fuel_left: 7": "50 boxes, 7 lost"} {
		tracks := gametest.Force(t, "game: megacarrier\nships: [{design: escort, damage: {"+damage+"}}]").Records[0].Body.Tracks
		if left := tracks[len(tracks)-1]; left.ID != "fuel_left" || fmt.Sprintf("%d boxes, %d lost", len(left.Boxes), left.Lost) != want {
			t.Errorf("with {%s} the last track is %+v, want %s", damage, left, want)
		}
	}
}

func TestAGadgetStandsBesideSkill(t *testing.T) {
	force := gametest.Force(t, "game: megacarrier\nships: [{design: mecha, skill: 2, gadget: 1}]")
	tracks := force.Records[0].Body.Tracks
	testkit.Contains(t, describe(tracks[len(tracks)-1].Craft.Rows[0].Cells), "skill[] [] [{ [+2]}]\ngadget[] [] [{ [+1]}]")
	testkit.Contains(t, games.MegaCarrier.Markers(force)[0].Face.Figures, "1-2-5 +3")
}

func TestCraftAreLostWithTheirCarrier(t *testing.T) {
	force := gametest.Force(t, `game: megacarrier
designs: {Buoy: {type: escort, def: 0, off: 0, move: 0, dv: 0, fuel: 0}}
ships: [{design: carrier, damage: {hull: 10}}, {design: mecha, aboard: carrier}, {design: mecha, name: Away}, {design: Buoy}]`)
	if fighting := force.Fighting(); len(fighting) != 2 || fighting[0].Name != "Away" || len(force.Records) != 2 {
		t.Errorf("%+v fight, on %d records", fighting, len(force.Records))
	}
}
