package rcr_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/games/gametest"
	"fleetsheet/games/rcr"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func design(force *rules.Force, name string) *rules.Design {
	return force.Designs[slices.IndexFunc(force.Designs, func(d *rules.Design) bool { return d.Name == name })]
}

func equal(t testkit.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// ship writes a design with the values that every ship needs, unless more overrides them.
func ship(name, more string) string {
	return fmt.Sprintf("  %s: {<<: {crew: 1, propulsion: 1, targeting: 5, movement: 6, beams: [{bearing: 360, range: 10, to_hit: 4, dice: 1}]}, %s}\n", name, more)
}

func TestWorkedCosts(t *testing.T) {
	force := gametest.Example(t, "standard")
	for name, cost := range map[string]int{"Sovereign": 4298, "Bastion": 2459, "Corsair": 1836, "Warden": 1390, "Lancer": 1006,
		"Terrier": 516, "Picket": 205, "Roost": 644, "Wasp": 387, "Anvil": 1534} {
		equal(t, name, design(force, name).Cost, cost)
	}
	equal(t, "units, points and advice", []int{len(force.Units), force.Points, len(force.Advice)}, []int{30, 31648, 0})
	var parts []string
	for _, part := range design(force, "Lancer").Breakdown {
		parts = append(parts, part.Text)
	}
	equal(t, "Lancer's parts", strings.Join(parts, " + "), "18 + 12 + 5 + 60 + 4 + 432 + 288 + 187.2")

	outpost := gametest.Example(t, "outpost")
	for name, cost := range map[string]int{"Dart": 300, "Limpet": 300, "Quiver": 750} {
		equal(t, name, design(outpost, name).Cost, cost)
	}
}

func TestCostIsExactAndRoundedOnceHalfUp(t *testing.T) {
	for _, test := range []struct {
		costs, beams string
		want         int
	}{
		{"", "{bearing: front, range: 0.5, to_hit: 1, dice: 1}", 12},
		{"", "{bearing: front, range: 0.49, to_hit: 1, dice: 1}", 11},
		{"", "{bearing: front, range: 0.4, to_hit: 1, dice: 1}, {bearing: rear, range: 0.4, to_hit: 1, dice: 1}", 12},
		{"", "{bearing: front, range: 1.15, to_hit: 10, dice: 1}", 23}, // 11.499999… in floating point
		{"", "{bearing: front, range: 36⅛, to_hit: 4, dice: 2}", 300},
		{"crew: 10, weapon: 0.5, all_round: 2", "{bearing: 360, range: 10, to_hit: 4, dice: 1}", 58},
	} {
		force := gametest.Force(t, "costs: {"+test.costs+"}\ndesigns:\n"+ship("A", "type: DD, beams: ["+test.beams+"]"))
		equal(t, test.beams, force.Designs[0].Cost, test.want)
	}
}

func TestSpeed(t *testing.T) {
	force := gametest.Example(t, "standard")
	equal(t, "Warden", design(force, "Warden").Computed.Get("speed_after_hits"), []int{8, 7, 6, 4, 3, 2, 0})
	equal(t, "Wasp", design(force, "Wasp").Computed.Get("speed_after_hits"), []int{16, 16, 16, 16, 0})
	equal(t, "8 over 4", (&rcr.Design{Movement: 8, Propulsion: 4}).Speeds(), []int{8, 6, 4, 2, 0})
	equal(t, "8 over 16", (&rcr.Design{Movement: 8, Propulsion: 16}).Speeds()[:5], []int{8, 8, 7, 7, 6})

	testkit.Seed(t, "200")
	rapid.Check(t, func(t *rapid.T) {
		d := rcr.Design{Movement: rapid.IntRange(1, 99).Draw(t, "movement"), Propulsion: rapid.IntRange(1, 99).Draw(t, "propulsion")}
		speeds := d.Speeds()
		if speeds[0] != d.Movement || speeds[d.Propulsion] != 0 || speeds[d.Propulsion-1] < 1 || !slices.IsSortedFunc(speeds, func(a, b int) int { return b - a }) {
			t.Errorf("speeds %v do not fall from full to a stop at the last hit", speeds)
		}
	})
}

func TestTypesAsPeopleSpellThem(t *testing.T) {
	for _, typed := range []string{"destroyer", "dd", "ＤＤ"} {
		equal(t, typed, gametest.Force(t, "designs:\n"+ship("A", "type: "+typed)).Designs[0].Type, "DD")
	}
}

func TestHitOdds(t *testing.T) {
	equal(t, "odds", []int{rcr.HitPercent(4, 8), rcr.HitPercent(5, 0), rcr.HitPercent(10, 10)}, []int{8, 50, 0})
}

func TestHangar(t *testing.T) {
	navy := ship("B", "type: BB, cost: 2000") + ship("L", "type: CL, cost: 1000")
	for _, test := range []struct {
		others, values string
		want           int
	}{
		{navy, "type: CV, cost: 1000", 16}, {navy, "type: CV, cost: 1001", 32}, {navy, "type: CV, cost: 2000", 32}, {navy, "type: CV, cost: 2001", 48},
		{"", "type: CV, cost: 1", 32}, {"", "type: light carrier", 16}, {navy, "type: CV, size: super, cost: 1", 48},
		{"", "type: Stn, size: small", 16}, {"", "type: Stn, size: medium", 32}, {"", "type: Stn, size: large", 48},
		{"", "type: Stn, crew: 12", 32}, {"", "type: Stn, hangar: 0", 0},
		{"", "type: SBB, cost: 3999", 0}, {"", "type: SBB, cost: 4000", 16}, {"", "type: SBB, cost: 8000", 32},
		{"", "type: Tender, like: CV", 32}, {"", "type: Fort, like: large station", 48},
		{"", "type: CL, hangar: 6", 6}, {"", "type: BB", 0},
	} {
		force := gametest.Force(t, "designs:\n"+ship("A", test.values)+test.others)
		equal(t, test.values, design(force, "A").Values.Get("hangar"), test.want)
	}
}

const wing = "  W: {type: Ftr, fighters: 3, targeting: 4, movement: 16}\n"

func TestErrors(t *testing.T) {
	beam := "{bearing: 360, range: 1, to_hit: 4, dice: 1}"
	for text, want := range map[string]string{
		ship("A", "type: CL, beams: ["+strings.Repeat(beam+", ", 5)+"]"):                                                       "at most four beam batteries",
		ship("A", "type: CL, shields: 11"):                                                                                     "over the limit of 10",
		ship("A", "type: CL, beams: [{bearing: 360, range: 1, to_hit: 11, dice: 1}]"):                                          "over the limit of 10",
		ship("A", "type: CL, cag: -1"):                                                                                         "negative",
		ship("A", "type: CL, crew: 0"):                                                                                         "with no crew",
		ship("A", "type: CL, propulsion: ~"):                                                                                   "propulsion is missing",
		ship("A", "type: CL, targeting: 0"):                                                                                    "with no targeting",
		ship("A", "type: Monitor"):                                                                                             "like: CA",
		ship("A", "type: CL, like: BB"):                                                                                        "remove like",
		ship("A", "type: CV, size: large"):                                                                                     "light, standard or super",
		"  A: {type: Ftr, fighters: 6, targeting: 4, movement: 16}\n":                                                          "3, 4 or 5",
		"  A: {type: Ftr, fighters: 3, targeting: 4, movement: 16, beams: [" + beam + "]}\n":                                   "cannot share 1 dice",
		"  A: {type: Missile, missiles: 5, warheads: 1, targeting: 4, movement: 24}\n":                                         "1 to 4 missiles",
		"  A: {type: Missile, missiles: 1, warheads: 3, targeting: 4, movement: 24}\n":                                         "1 or 2",
		"  A: {type: Missile, missiles: 1, warheads: 1, targeting: 9, movement: 24}\n":                                         "at most 8",
		"  A: {type: Missile, missiles: 1, warheads: 1, targeting: 4, movement: 24, shields: 1}\n":                             "has no shields",
		"  A: {type: Boarding, pods: 4, targeting: 4, movement: 24}\n":                                                         "1 to 3",
		"  A: {type: Boarding, pods: 1, shields: 3, targeting: 4, movement: 24}\n":                                             "at most 2",
		wing + "  A: {type: Missile, missiles: 1, warheads: 1, targeting: 7, movement: 24}\nships: [{design: A}, {design: W}]": "is 6, as it is at most 2 above",
		wing + ship("A", "type: CV") + "ships: [{design: A}, {design: W, count: 11, aboard: A}]":                               "room for 2 more, but W 11 takes 3",
		wing + ship("A", "type: CV") + "ships: [{design: A, damage: {flight_deck: 1}}, {design: W, count: 10, aboard: A}]":     "holds 28",
		wing + ship("A", "type: CL") + "ships: [{design: A}, {design: W, aboard: A}]":                                          "has no hangar",
		wing + ship("A", "type: CV") + "ships: [{design: A, names: [X, x]}, {design: W, aboard: X}]":                           "could mean any of 2",
		ship("A", "type: CV") + "ships: [{design: A}, {design: A, name: B, aboard: A}]":                                        "only squadrons and volleys",
		ship("A", "type: CL") + "ships: [{design: A, damage: {crew: 2}}]":                                                      "only 1 box of crew",
	} {
		errors := gametest.Problems("designs:\n" + text).Errors()
		if len(errors) != 1 || !strings.Contains(errors[0].Message, want) {
			t.Errorf("%s\ngave %q, want one error with %q", text, errors, want)
		}
	}
}

func TestAFullHangarIsNoError(t *testing.T) {
	for fighters, squadrons := range map[int]int{3: 10, 4: 8, 5: 6} {
		force := gametest.Force(t, fmt.Sprintf("designs:\n%s  W: {type: Ftr, fighters: %d, targeting: 4, movement: 16}\nships: [{design: A}, {design: W, count: %d, aboard: a}]",
			ship("A", "type: CV"), fighters, squadrons))
		equal(t, "carrier", force.Units[squadrons].Aboard.Name, "A")
	}
}

func TestAdvice(t *testing.T) {
	cruiser := ship("C", "type: CA, beams: [{bearing: 360, range: 36, to_hit: 4, dice: 1}], torpedoes: {bearing: front, range: 12, to_hit: 4, count: 2}")
	beam := func(bearing string, inches, toHit int) string {
		return fmt.Sprintf("{bearing: %s, range: %d, to_hit: %d, dice: 1}", bearing, inches, toHit)
	}
	squadron := func(inches int) string {
		return fmt.Sprintf("  S: {type: Ftr, fighters: 3, targeting: 4, movement: 16, beams: [{bearing: 360, range: %d, to_hit: 4, dice: 3}]}\n", inches)
	}
	for _, test := range [][2]string{
		{ship("A", "type: CL, crew: 7, propulsion: 5, shields: 3, cag: 5, movement: 12"), ""},
		{ship("A", "type: CL, crew: 8"), "crew 8 is high"},
		{ship("A", "type: CL, propulsion: 6"), "propulsion 6 is high"},
		{ship("A", "type: CL, shields: 4"), "shields 4 is high"},
		{ship("A", "type: CL, cag: 6"), "CAG 6 is high"},
		{ship("A", "type: BB, movement: 9"), "movement 9 is high"},
		{ship("A", "type: Raider, like: DD, crew: 6"), "high for a destroyer"},
		{ship("A", "type: SBB, crew: 173, shields: 10"), "cannot be beaten"},
		{ship("A", "type: CL, beams: ["+beam("360", 9, 3)+"]"), "to-hit 3"},
		{ship("A", "type: CL, beams: ["+beam("360", 9, 6)+"]"), "to-hit 6"},
		{ship("A", "type: CL, beams: ["+beam("left", 9, 5)+", "+beam("right", 9, 4)+"]"), ""},
		{ship("A", "type: CL, beams: ["+beam("left", 9, 4)+", "+beam("front", 9, 4)+"]"), "covers its rear right;"},
		{ship("A", "type: Stn, movement: 0, beams: []"), ""},
		{ship("A", "type: Stn, movement: 1"), "does not move"},
		{ship("A", "type: Stn, movement: 0, torpedoes: {bearing: front, range: 9, to_hit: 4, count: 1}"), "should bear 360"},
		{cruiser + ship("A", "type: CV, beams: ["+beam("360", 30, 4)+"]"), ""},
		{cruiser + ship("A", "type: CV, beams: ["+beam("360", 31, 4)+"]"), "6″ shorter"},
		{cruiser + ship("A", "type: CV, torpedoes: {bearing: front, range: 9, to_hit: 4, count: 3}"), "no more torpedoes"},
		{ship("A", "type: CV, size: light, shields: 4"), "light carrier"},
		{ship("L", "type: CL, cost: 100") + ship("A", "type: CV, size: light, cost: 101"), "would be a standard carrier"},
		{cruiser + squadron(37), "a squadron's beams should be shorter than a ship's, and the navy's longest is 36″"},
		{cruiser + squadron(35), ""},
		{wing + "ships: [{design: W}]", "no carrier, station or planet"},
		{wing + "planets: [Home]\nships: [{design: W}]", ""},
		{ship("A", "type: CL, cost: 101") + "budget: 100\nships: [{design: A}]", "1 over its budget"},
		{ship("A", "type: CL, cost: 100") + "budget: 100\nships: [{design: A}]", ""},
	} {
		advice := gametest.Force(t, "designs:\n"+test[0]).Advice
		if want := min(len(test[1]), 1); len(advice) != want || !strings.Contains(advice.Error(), test[1]) {
			t.Errorf("%s\ngave %q, want %q", test[0], advice, test[1])
		}
	}
}

func TestTypicalDesignsKeepTheGroundRules(t *testing.T) {
	for _, option := range (rcr.Game{}).Format().DesignField().Find("type").OptionValues() {
		values, err := rcr.Game{}.Typical(option).MarshalJSON()
		testkit.Must(t, err)
		equal(t, option+" advice", len(gametest.Force(t, "designs: {A: "+strings.ReplaceAll(string(values), "\n", "")+"}").Advice), 0)
	}
}

func track(record rules.Record, id string) rules.Track {
	return record.Body.Tracks[slices.IndexFunc(record.Body.Tracks, func(t rules.Track) bool { return t.ID == id })]
}

func TestRecordsDoThePlayersArithmetic(t *testing.T) {
	records := gametest.Example(t, "outpost").Records
	keep, quiver := records[0], records[4]
	equal(t, "flight deck", track(keep, "flight_deck").Boxes, strings.Fields("32 28 24 20 16 12 8 4"))
	equal(t, "torpedoes", len(track(keep, "torpedoes").Boxes), 30)
	equal(t, "speeds", track(quiver, "propulsion").Boxes, strings.Fields("8 6 4 2"))
	equal(t, "boxes lost", []int{track(quiver, "crew").Lost, track(quiver, "propulsion").Lost, track(quiver, "movement").Lost}, []int{2, 1, 2})
	equal(t, "load", quiver.Lines[0].Label.Args, []string{"5", "6"})

	squadron := gametest.Force(t, `
designs: {W: {type: Ftr, fighters: 3, targeting: 4, movement: 16, beams: [{bearing: front, range: 9, to_hit: 4, dice: 6}], torpedoes: {bearing: front, range: 6, to_hit: 4, count: 3}}}
ships: [{design: W, damage: {crew: 1, torpedoes: 2}}]`).Records[0]
	var rows []string
	for _, row := range track(squadron, "craft").Craft.Rows {
		for _, cell := range row.Cells {
			rows = append(rows, fmt.Sprint(cell.Boxes, cell.Lost))
		}
	}
	equal(t, "rows", strings.Join(rows, ", "), "[3] 1, [6 5] 2, [3] 1, [2] 0, [4 3] 0, [2] 1, [1] 0, [2 1] 0, [1] 0")
}

func TestReferenceFollowsTheWholeBattle(t *testing.T) {
	outpost, standard, lantern := gametest.Example(t, "outpost"), gametest.Example(t, "standard"), gametest.Example(t, "lantern")
	needed := func(battle ...*rules.Force) (string, int) {
		tables, advice := rcr.Game{}.Reference(battle)
		var ids []string
		for _, table := range tables {
			ids = append(ids, table.ID)
		}
		return strings.Join(ids, " "), len(advice)
	}
	ids, _ := needed(lantern)
	equal(t, "no craft", ids, "turn odds ramming basics")
	ids, _ = needed(outpost)
	equal(t, "small crews", ids, "turn odds ramming basics carriers squadrons missiles boarding reduced_bridge_hits")
	ids, advice := needed(outpost, standard)
	equal(t, "against large crews", []any{strings.Contains(ids, "reduced"), advice}, []any{false, 1})
}

func TestMarkerSupply(t *testing.T) {
	counts := map[string]int{}
	for _, marker := range (rcr.Game{}).Markers(gametest.Example(t, "standard")) {
		counts[marker.Kind] += marker.Count
	}
	if want := map[string]int{"shield": 27, "turning": 35, "bridge-hit": 9, "fighter": 6, "carrier-damage": 8, "ships": 30, "range-rule": 1, "arc-gauge": 1}; !maps.Equal(counts, want) {
		t.Errorf("supply = %v, want %v", counts, want)
	}
}

func TestCompare(t *testing.T) {
	side := func(name string, ships, shields, inches, dice, cost int) *rules.Force {
		return gametest.Force(t, fmt.Sprintf("name: %s\ndesigns:\n%sships: [{design: A, count: %d}]", name, ship("A", fmt.Sprintf(
			"type: BB, shields: %d, cost: %d, beams: [{bearing: 360, range: %d, to_hit: 4, dice: %d}], torpedoes: {bearing: front, range: 12, to_hit: 5, count: 2}",
			shields, cost, inches, dice)), ships))
	}
	c := rcr.Game{}.Compare(rules.Sides([]*rules.Force{side("Six", 6, 2, 30, 5, 1000), side("Four", 4, 5, 36, 5, 1500)}))
	testkit.Contains(t, figures(c), "Points 6,000 6,000", "average ship 17% 25%", "at 30″ 6.0 6.4", "at 36″ 0.0 6.4", "at 12″ 3.0 3.2")
	testkit.Contains(t, strings.Join(c.Findings, "\n"), "Even on points (6,000 against 6,000), but 6 hulls against 4", "Four can hang back")
}

func TestTheBundledNaviesAreEven(t *testing.T) {
	equal(t, "points", gametest.Example(t, "ember").Points, gametest.Example(t, "lantern").Points)
}
