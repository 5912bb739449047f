package games_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fleetsheet/games"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// describe writes a line for each track: its ID, its detail, its boxes, its value and any second row.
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

// craftTable returns the rows of a record that craft share.
func craftTable(record rules.Record) []rules.CraftRow {
	return record.Body.Tracks[len(record.Body.Tracks)-1].Craft.Rows
}

func TestMegaCarrierHasSevenUnits(t *testing.T) {
	var table []string
	for _, design := range gametest.Force(t, "game: megacarrier").Designs {
		row := design.Name
		for _, stat := range design.Stats {
			row += " " + stat.Text
		}
		table = append(table, row)
	}
	want := []string{
		"mecha 1+ 2+ 5 3 10 1",
		"fighter 2+ 3+ 3 12 20 2",
		"destroid 3 4 0 0 0 3",
		"carrier 5 4 1 50 ∞ 10",
		"battleship 6 5 1 40 ∞ 12",
		"cruiser 5 4 2 50 ∞ 8",
		"escort 4 3 3 60 ∞ 4",
	}
	if !slices.Equal(table, want) {
		t.Errorf("got %q, want %q", table, want)
	}
}

func TestMegaCarrierRecords(t *testing.T) {
	force := gametest.Example(t, "megacarrier")
	if len(force.Units) != 33 || len(force.Records()) != 10 {
		t.Fatalf("%d units on %d records, want 33 on 10", len(force.Units), len(force.Records()))
	}
	carrier := force.Records()[0]
	testkit.Contains(t, describe(carrier.Body.Tracks),
		"[2+ 2+ 3+ 3+ 4+ 4+ 5+ 5+ 6+ 6+]",
		"def[1–3] [5 4 3 2 1] [][4–6] [2½ 2 1½ 1 ½]",
		"off[1–4] [4 3 2 1] [][5–8] [2 1½ 1 ½]",
		"fuel[] [∞ 50 25 12 6 3 1]",
		"dv[] [50 49 ",
	)
	testkit.Contains(t, carrier.Lines[0].Text, "12\u00a0×\u00a0mecha, 8\u00a0×\u00a0fighter")
	testkit.Contains(t, describe(force.Records()[1].Body.Tracks), "6+ 6+ – –]")
	testkit.Contains(t, describe(force.Records()[3].Body.Tracks),
		"hull[] [7 6 5 4 3 2 1]", "move[] [3 2 1]", "def[1–2]", "off[1–3]", "[4–6] [2 1½")

	mecha := craftTable(force.Records()[7])
	if len(mecha) != 12 {
		t.Errorf("%d rows of mecha, want 12", len(mecha))
	}
	testkit.Contains(t, describe(mecha[0].Cells), "[+2]", "fuel[] [10 9 8")

	destroids := force.Records()[9]
	testkit.Contains(t, describe(craftTable(destroids)[0].Cells), "1½-2-0")
	testkit.Contains(t, describe(destroids.Body.Tracks), "[1½ 1–2 ¾ 3–4]")
}

func TestMegaCarrierErrorsAndAdvice(t *testing.T) {
	for _, test := range []struct{ fleet, want string }{
		{"ships: [{design: mecha, damage: {fuel: 10}}]", "advice: with this damage mecha is out"},
		{
			"ships: [{design: escort, damage: {def: 4, off: 3, move: 3, dv: 60, fuel: 7}}]",
			"advice: with this damage escort is out",
		},
		{"planets: [A]", `f.yaml:2:1: "planets" is a Red Chicken Rising key`},
		{"designs: {A: {type: escort, cag: 2}}", `f.yaml:2:29: "cag" is a Red Chicken Rising key`},
		{"ships: [{design: destroid, skill: 1}]", "f.yaml:2:35: skill: this is only for mecha and fighter"},
		{"ships: [{design: escort}, {design: mecha, aboard: escort}]", "f.yaml:2:51: aboard: escort cannot carry anything"},
		{"ships: [{design: battleship}, {design: fighter, aboard: battleship}]", "cannot carry a fighter"},
		{"ships: [{design: carrier}, {design: escort, aboard: carrier}]", "escort is no craft"},
		{"ships: [{design: escort, damage: {hull: 5}}]", "only 4 boxes of hull"},
		{
			"ships: [{design: carrier}, {design: destroid, count: 11, aboard: carrier}]",
			"advice: carrier carries 11 destroids",
		},
	} {
		problems := gametest.Problems("game: megacarrier\n" + test.fleet)
		if len(problems) != 1 || !strings.Contains(problems.Error(), test.want) {
			t.Errorf("%s\ngave %q, want %q", test.fleet, problems, test.want)
		}
	}
}

func TestMegaCarrierCounters(t *testing.T) {
	markers := games.MegaCarrier.Markers(gametest.Example(t, "megacarrier"))
	if carrier := markers[0]; carrier.Face.Figures != "5-4-1" || carrier.Back != nil {
		t.Errorf("the carrier's counter is %+v, want 5-4-1 with no back", carrier)
	}
	if destroid := markers[32]; destroid.Face.Figures != "3-4-0" || destroid.Back.Figures != "1½-2-0" {
		t.Errorf("a destroid's counter is %+v, want 3-4-0 with 1½-2-0 on its back", destroid)
	}
	if hulks := markers[33]; hulks.Count != 4 {
		t.Errorf("the hulks are %+v, want 4", hulks)
	}
}

func TestMegaCarrierComparesTotalsByRange(t *testing.T) {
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

func TestMegaCarrierFuelCanBeSpentOnceItIsHit(t *testing.T) {
	for damage, wantLost := range map[string]int{"": 0, "fuel: 1": 0, "fuel: 2": 25, "fuel: 1, fuel_left: 7": 7} {
		force := gametest.Force(t, "game: megacarrier\nships: [{design: escort, damage: {"+damage+"}}]")
		tracks := force.Records()[0].Body.Tracks
		last := tracks[len(tracks)-1]
		if last.ID != "fuel_left" || len(last.Boxes) != 50 || last.Lost != wantLost {
			t.Errorf("with {%s} the last track is %+v, want fuel_left with %d of 50 lost", damage, last, wantLost)
		}
	}
}

func TestMegaCarrierGadgetStandsBesideSkill(t *testing.T) {
	force := gametest.Force(t, "game: megacarrier\nships: [{design: mecha, skill: 2, gadget: 1}]")
	row := craftTable(force.Records()[0])[0]
	testkit.Contains(t, describe(row.Cells), "skill[] [] [{ [+2]}]\ngadget[] [] [{ [+1]}]")
	testkit.Contains(t, games.MegaCarrier.Markers(force)[0].Face.Figures, "1-2-5 +3")
}

func TestMegaCarrierCraftAreLostWithTheirCarrier(t *testing.T) {
	force := gametest.Force(t, `game: megacarrier
designs: {Buoy: {type: escort, def: 0, off: 0, move: 0, dv: 0, fuel: 0}}
ships:
  - {design: carrier, damage: {hull: 10}}
  - {design: mecha, aboard: carrier}
  - {design: mecha, name: Away}
  - {design: Buoy}`)
	if fighting := force.Fighting(); len(fighting) != 2 || fighting[0].Name != "Away" || len(force.Records()) != 2 {
		t.Errorf("%+v fight, on %d records", fighting, len(force.Records()))
	}
}
