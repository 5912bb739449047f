package folder_test

import (
	"slices"
	"testing"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

const listGame = `title: List
keys:
  fleet: {rerolls: {}}
  design: {hull: {}}
  unit: {rank: {}, ram: {kind: flag}}
  part: {dice: {default: 1}}
parts: {gun: {}, lance: {}}
built_in:
  Big: {hull: 9, cost: 100, parts: [{part: gun, dice: 2, count: 3}, {part: gun, dice: 4}, lance]}
  Small: {hull: 2, cost: 20}
cost: {Guns: 'sum(parts, 5 * .dice)'}
unit:
  cost: {Captain: 10 * rank, Ram: "IF(ram, cost / 8, 0)"}
group:
  cost: {Leader: 3}
  share_record: hull < 5
  errors: [{when: len(units) > 2, say: "{name} has over two ships"}]
fleet:
  cost: {Re-rolls: 25 * rerolls, Discount: 0 - len(groups)}
  errors: [{when: 'count(units, .type == "Big") > count(units, .type == "Small")', say: too many big ships}]
tracks:
  - {track: hull, boxes: hull}
  - {track: guns, parts: true, columns: {Dice: "{dice}"}}
`

// breaches lists what a fleet breaks: firm limits, and then those that bring only advice.
func breaches(t *testing.T, fleet string) (forbidden, inadvisable []string) {
	t.Helper()
	_, problems := applyGame(t, listGame, fleet)
	testkit.Must(t, problems.Err())
	for _, problem := range problems {
		switch problem.Breach {
		case diag.Forbidden:
			forbidden = append(forbidden, problem.Message)
		case diag.Inadvisable:
			inadvisable = append(inadvisable, problem.Message)
		case diag.NoBreach:
		}
	}
	return forbidden, inadvisable
}

func TestUnitsGroupsAndTheFleetAreEachChargedOnce(t *testing.T) {
	force := soundForce(t, listGame, `rerolls: 2
ships:
  - {design: Big, rank: 2, ram: true}
  - {design: Small, count: 2, group: Van}
  - {design: Small, group: van, rank: 9, status: reserve}
  - {design: Small, group: Rear}`)
	wantEqual(t, force.Units[0].Cost(), 133)
	wantEqual(t, force.Charges, []rules.Charge{
		{Label: "Leader", Group: "Van", Points: 3},
		{Label: "Leader", Group: "Rear", Points: 3},
		{Label: "Re-rolls", Amount: "2", Points: 50},
		{Label: "Discount", Points: -2},
	})
	wantEqual(t, force.Points, 133+3*20+3+3+50-2)
	wantEqual(t, force.Records()[0].Lines[0].Words.String(), "Ram")
}

func TestLimitsCountOnlyActiveUnits(t *testing.T) {
	forbidden, _ := breaches(t, "ships: [{design: Big, count: 4}, {design: Small, count: 3, group: Van}]")
	wantEqual(t, forbidden, []string{"Van has over two ships", "too many big ships"})
	forbidden, _ = breaches(t, "ships: [{design: Big}, {design: Small, status: reserve}]")
	wantEqual(t, forbidden, []string{"too many big ships"})
}

func TestALimitThatOnlyLossesBreakIsAdvice(t *testing.T) {
	forbidden, inadvisable := breaches(t, "ships: [{design: Big}, {design: Small, status: lost}]")
	wantEqual(t, len(forbidden), 0)
	wantEqual(t, inadvisable, []string{"too many big ships"})
	forbidden, _ = breaches(t, "ships: [{design: Big, count: 2}, {design: Small, status: lost}]")
	wantEqual(t, forbidden, []string{"too many big ships"})
}

func TestUnitsShareARecordByGroup(t *testing.T) {
	force := soundForce(t, listGame,
		"ships: [{design: Small, group: Van}, {design: Small, group: Rear}, {design: Small, group: Van}, {design: Big}]")
	var names []string
	var rows []int
	for _, record := range force.Records() {
		names = append(names, record.Name)
		if at := slices.IndexFunc(record.Body.Tracks, func(track rules.Track) bool { return track.Craft != nil }); at >= 0 {
			rows = append(rows, len(record.Body.Tracks[at].Craft.Rows))
		}
	}
	wantEqual(t, names, []string{"Van", "Rear", "Big"})
	wantEqual(t, rows, []int{2, 1})
}

func TestARefitChangesThePartsAndPaysTheDifference(t *testing.T) {
	type result struct {
		dice string
		cost int
	}
	for refit, want := range map[string]result{
		"":                                {"2 2 2 4 1", 100},
		"remove: [gun]":                   {"1", 50},
		"remove: [{part: gun, dice: 2}]":  {"4 1", 70},
		"remove: [{part: gun, count: 2}]": {"2 2 1", 70},
		"remove: [lance], add: [{part: gun, dice: 9}]": {"2 2 2 4 9", 140},
		"add: [lance], cost: 7":                        {"2 2 2 4 1 1", 7},
	} {
		force := soundForce(t, listGame, "designs: {A: {type: Big, "+refit+"}}\nships: [{design: A}]")
		var cells []rules.Phrase
		for _, part := range force.Records()[0].Body.Tracks[1].Symbols {
			cells = append(cells, part.Symbol.Cells...)
		}
		wantEqual(t, result{phraseLine(cells...), force.Points}, want)
	}
}

func TestARefitCannotTakeOffWhatIsNotThere(t *testing.T) {
	for refit, want := range map[string]string{
		"type: Small, remove: [gun]":                   "no such gun to take off; it has no parts",
		"type: Big, remove: [{part: gun, dice: 3}]":    "no such gun",
		"type: Big, remove: [{part: lance, count: 2}]": "has only 1 such lance",
	} {
		testkit.Contains(t, fleetProblems(t, listGame, "designs: {A: {"+refit+"}}"), "f.yaml:2:", want)
	}
}

func TestOnlyTheFiguresThatDifferGoInASharedRecordsRows(t *testing.T) {
	game := listGame + `  - {track: profile, stats: {Hull: "{hull}", Rank: "{rank}"}}`
	force := soundForce(t, game, "ships: [{design: Small, group: Van}, {design: Small, group: Van, rank: 3}]")
	tracks := force.Records()[0].Body.Tracks
	wantEqual(t, trackLines(tracks[:1]), []string{"profile = 2"})
	wantEqual(t, trackLines(tracks[1].Craft.Rows[1].Cells), []string{"profile = 3", "hull [2 1]"})
}
