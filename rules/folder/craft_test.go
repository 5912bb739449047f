package folder_test

import (
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

const gameWithCraft = `title: Craft
keys:
  design: {bays: {default: 0}, fuel: {default: 0}}
  unit: {nerve: {}, reach: {}}
built_in: {tender: {bays: 2}, tug: {}, boat: {fuel: 2}, raft: {}}
cost: {All: 5}
craft:
  is_craft: type in ["boat", "raft"]
  takes: IF(bays > 0, ["boat"], [])
  reloads: fuel
  share_record: true
errors: [{when: len(aboard) > bays, say: "{name} has room for only {bays}"}]
tracks:
  - {track: speed, shows: "6"}
  - {track: nerve, shows: "{nerve}"}
  - {track: fuel, boxes: fuel}
  - {track: gun, when: reach > 0, boxes: 1, detail: "{reach}"}
`

func TestACarrierTakesOnlyCraftOfItsTypes(t *testing.T) {
	for ships, want := range map[string]string{
		"{design: tender}, {design: raft, aboard: tender}":           "tender cannot carry a raft, only a boat",
		"{design: tender}, {design: tug, aboard: tender}":            "tug is no craft",
		"{design: tug}, {design: boat, aboard: tug}":                 "tug cannot carry anything",
		"{design: tender}, {design: boat, count: 3, aboard: tender}": "tender has room for only 2",
	} {
		_, problems := applyGame(t, gameWithCraft, "ships: ["+ships+"]")
		testkit.Contains(t, problems.Errors().Error(), want)
	}
}

func TestTakesMayBeATestButNotANumber(t *testing.T) {
	const fleet = "designs: {A: {hull: 4}, B: {hull: 1}}\nships: [{design: A}, {design: B, aboard: A}]"
	force := soundForce(t, plainGame+"craft: {is_craft: hull == 1, takes: hull > 1}", fleet)
	wantEqual(t, len(force.Units[0].Cargo), 1)
	testkit.Contains(t, fleetProblems(t, plainGame+"craft: {takes: hull}", oneBoat), `"4" is no type`)
}

func TestACarrierListsItsCargoAndCraftReload(t *testing.T) {
	force := soundForce(t, gameWithCraft, "ships: [{design: tender}, {design: boat, count: 2, aboard: tender}]")
	wantEqual(t, force.Records()[0].Lines[0].Text, "2\u00a0×\u00a0boat")
	wantEqual(t, force.Standing(0).Load, "2 units")
	wantEqual(t, force.Standing(1).Reloads, []string{"fuel"})
}

func TestAnOverloadIsOnlyAdviceDuringABattle(t *testing.T) {
	force, _ := applyGame(t, gameWithCraft, "ships: [{design: tender}, {design: boat, count: 3, aboard: tender}]")
	side := []*rules.Force{force}
	inBattle, problems := rules.Reevaluate(side, rules.CopyFleets(side), rules.DuringBattle)
	testkit.Must(t, problems[0].Err())
	testkit.Contains(t, problems[0].Error(), "advice: tender has room for only 2")
	wantEqual(t, inBattle[0].Standing(0).Overload, "tender has room for only 2")
}

// rowLines writes the cells of each row of a shared record.
func rowLines(record rules.Record) [][]string {
	var rows [][]string
	for _, row := range record.Body.Tracks[len(record.Body.Tracks)-1].Rows() {
		rows = append(rows, trackLines(row.Cells))
	}
	return rows
}

func TestCraftShareWhatIsAlikeAndHaveARowForTheRest(t *testing.T) {
	alike := soundForce(t, gameWithCraft, "ships: [{design: boat}, {design: boat, damage: {fuel: 1}}]").Records()
	wantEqual(t, len(alike), 1)
	wantEqual(t, phraseLine(alike[0].Body.Points), "points(2 × 5)")
	wantEqual(t, trackLines(alike[0].Body.Tracks), []string{"speed = 6", "nerve = 0", "craft"})
	wantEqual(t, rowLines(alike[0]), [][]string{{"fuel [2 1]"}, {"fuel [2 1] lost 1"}})

	unlike := soundForce(t, gameWithCraft, "ships: [{design: boat, nerve: 9}, {design: boat}]").Records()[0]
	wantEqual(t, trackLines(unlike.Body.Tracks), []string{"speed = 6", "craft"})
	wantEqual(t, rowLines(unlike), [][]string{
		{"nerve = 9", "fuel [2 1]"},
		{"nerve = 0", "fuel [2 1]"},
	})
}

func TestCraftShareARecordByGroup(t *testing.T) {
	const fleet = "ships: [{design: boat, group: Red}, {design: boat}, {design: boat, group: red, count: 2}]"
	records := soundForce(t, gameWithCraft, fleet).Records()
	wantEqual(t, len(records), 2)
	wantEqual(t, []string{records[0].Name, records[1].Name}, []string{"Red", "boat"})
	wantEqual(t, []int{len(rowLines(records[0])), len(rowLines(records[1]))}, []int{3, 1})
}

func TestRowsLineUpWhereCraftHaveOtherTracksOrOtherWords(t *testing.T) {
	const fleet = "ships: [{design: boat, notes: Leaks}, {design: boat, reach: 6}, {design: boat, reach: 9}]"
	record := soundForce(t, gameWithCraft, fleet).Records()[0]
	wantEqual(t, rowLines(record), [][]string{
		{"fuel [2 1]", "gun", ""},
		{"fuel [2 1]", "gun [1]", " = 6"},
		{"fuel [2 1]", "gun [1]", " = 9"},
	})
	wantEqual(t, record.Lines[0].Text, "Leaks")
}

func TestPartsOnASharedRecordAreHeadedByWords(t *testing.T) {
	game := gameWithParts + "craft: {is_craft: true, share_record: true}"
	tracks := soundForce(t, game, fleetWithParts).Records()[0].Body.Tracks
	var headings []string
	for _, column := range tracks[0].Craft.Columns {
		headings = append(headings, phraseLine(column.More...))
	}
	const gun, rack = "gun_caption() 2 ", "rack_name() rack_caption()"
	wantEqual(t, headings, []string{gun + "P F", gun + "P F", gun + "F", rack, rack})
}

func TestAHostsRoomIsWhatTheGamesChecksAllow(t *testing.T) {
	const fleet = "ships: [{design: tender, names: [Empty, Full]}, {design: boat, count: 2, aboard: Full}, " +
		"{design: raft}]"
	force := soundForce(t, gameWithCraft, fleet)
	hosts, _ := force.Hosts()
	boat, raft := &force.Units[2], &force.Units[4]
	wantEqual(t, hosts[0].RoomFor(boat), rules.Room{Takes: true, Fits: true, Words: "room for 2"})
	wantEqual(t, hosts[1].RoomFor(boat), rules.Room{Takes: true, Words: "full"})
	wantEqual(t, hosts[0].RoomFor(raft), rules.Room{})
}
