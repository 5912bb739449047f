package folder_test

import (
	"fmt"
	"maps"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

const sloops = `title: Sloops
parts:
  mast: {stages: [sprung, fished]}
  locker: {boxes: 3}
  gun: {}
play: {hits: at once, not_lasting: [water]}
tracks:
  - {track: hull, rows: [2, 2, 2], row_prompt: "{IF(row < 3, 'Row ' + row + ', ' + rows + ' at once.', '')}"}
  - {track: criticals, boxes: [Rudder, Starboard guns, Fire], any_order: true,
       box_prompt: "{IF(box == 3, 'Douse it.', '')}"}
  - {track: water, boxes: 4, in_play: lost.hull > 0}
  - {track: gear, parts: true}
  - {track: captain, shows: "{write_in} of {write_in}"}
  - {track: log, write_in: [Order, Speed], carried: [Speed]}
show:
  play:
    Working: "{len(working)}"
    Sprung: "{len(at_stage.sprung)}"
    Criticals: "{lost.criticals}: {join(crossed.criticals, '+')}"
    Locker: "{lost.part_2}"
`

func sloop(damage string) string {
	return "designs: {Sloop: {parts: [{part: mast, count: 2}, {part: locker, count: 2}, {part: gun, count: 2}, " +
		"{part: gun}]}}\nships: [{design: Sloop, name: Wren, code: W, damage: {" + damage + "}}]"
}

func TestSingleBoxesAndCopiesAreHitByThemselves(t *testing.T) {
	damage := "criticals: [2, 3], part_1: [2 sprung], part_2: [2, 2 x1], part_3: [2], part_4: 1"
	force := soundForce(t, sloops, sloop(damage))
	wantPrinted(t, force.Standing(0).Readings, "[{Working 4} {Sprung 1} {Criticals 2: 2+3} {Locker 3}]")
	wantEqual(t, force.Units[0].DamageWords().String(), "Criticals: Starboard guns, Criticals: Fire, "+
		"Mast #2: sprung, Locker #2: knocked out, Locker #2 ×1, Gun #2, Gun #3")

	tracks := force.Records()[0].Body.Tracks
	wantEqual(t, tracks[1].Crossed, []bool{false, true, true})
	var marks []string
	for _, symbol := range tracks[3].Symbols {
		marks = append(marks, fmt.Sprint(symbol.Lost, symbol.Stage, symbol.IsKnockedOut))
	}
	wantEqual(t, marks,
		[]string{"0 0 false", "0 1 false", "0 0 false", "1 0 true", "0 0 false", "1 0 false", "1 0 false"})
}

func TestANumberIsStillSoManyFromTheLeft(t *testing.T) {
	unit := soundForce(t, sloops, sloop("hull: [1, 2], criticals: 2, part_1: 1, part_2: 4")).Units[0]
	wantEqual(t, unit.Damage(), rules.Damage{
		"hull": 2, "criticals#1": 1, "criticals#2": 1, "part_1#1": 3, "part_2#1x": 3, "part_2#2x": 1,
	})
	wantPrinted(t, unit.Losses(unit.Damage()), "[{hull 2} {criticals 2} {part_1 1} {part_2 4}]")
}

func TestAnyDamageIsReadBackAsItWasWritten(t *testing.T) {
	whole := soundForce(t, sloops, sloop(""))
	var texts []string
	var damages []rules.Damage
	rapid.Check(t, func(t *rapid.T) {
		damage := rules.Damage{}
		for _, extent := range whole.Extents(0) {
			damage[extent.Spot] = rapid.IntRange(0, extent.Boxes).Draw(t, string(extent.Spot))
		}
		text := ""
		for _, loss := range whole.Units[0].Losses(damage) {
			text += fmt.Sprintf("%s: %v, ", loss.Key, loss.Value)
		}
		texts = append(texts, text)
		damages = append(damages, damage)
	})
	for i, text := range texts {
		if read := soundForce(t, sloops, sloop(text)).Units[0].Damage(); !read.Equal(damages[i]) {
			t.Fatalf("%v was written as %s, and read as %v", damages[i], text, read)
		}
	}
}

func TestAListMustFitItsTrack(t *testing.T) {
	for damage, want := range map[string]string{
		"hull: [2]":          "hull is crossed off in order",
		"criticals: [4]":     "Sloop has only 3 of criticals, and Wren has lost number 4",
		"part_1: [1 sprang]": `there is no stage "sprang"; did you mean`,
		"part_3: [1 half]":   "one hit knocks this out",
		"part_2: [1 x4]":     "Sloop has 3 boxes beside each of part_2",
		"part_5: [1]":        "Sloop has no part_5 boxes",
		"part_1: [[1]]":      "expected a list of numbers",
	} {
		testkit.Contains(t, fleetProblems(t, sloops, sloop(damage)), want)
	}
}

func TestAGameKeepsItsOwnNames(t *testing.T) {
	const game = "title: T\nvalues: {crossed: 4, at_stage: 1}\ntracks: [{track: hull, boxes: crossed + at_stage}]"
	wantEqual(t, soundForce(t, game, "designs: {A: {}}\nships: [{design: A}]").Extent(0, "hull").Boxes, 5)
}

func TestMistakesInHowAGameIsPlayed(t *testing.T) {
	for track, want := range map[string]string{
		"{track: b, boxes: 2, any_order: true, crossed: 1}": "the track has any_order",
		"{track: b, write_in: [Speed], carried: [Sped]}":    `no row "Sped" under write_in`,
		`{track: b, boxes: 2, box_prompt: "{row}"}`:         "row",
	} {
		testkit.Contains(t, loadingProblems("title: T\ntracks: [{track: a, boxes: 1}, "+track+"]").Error(), want)
	}
}

func sloopInPlay(t *testing.T) *play.Table {
	return play.New([]*rules.Force{soundForce(t, sloops, sloop(""))}, play.State{})
}

var wren = play.Place{}

func TestAPartGoesByStagesAndThenRoundAgain(t *testing.T) {
	table := sloopInPlay(t)
	var hits []int
	for range 4 {
		testkit.Must(t, table.Tap("W", "part_1", 1))
		hits = append(hits, table.Now(0)[0].Extent(0, "part_1#2").Crossed)
	}
	wantEqual(t, hits, []int{1, 2, 3, 0})

	testkit.Must(t, table.Tap("W", "part_2", 3))
	testkit.Must(t, table.Touch("W", rules.Touch{Track: "part_2", Box: 3, OnIcon: true}))
	testkit.Must(t, table.Tap("W", "water", 1))
	lasting := maps.Clone(table.Fates(0)[0].Damage)
	if want := (rules.Damage{"part_2#2": 1, "part_2#2x": 1}); !lasting.Equal(want) {
		t.Errorf("what lasts is %v, want %v", lasting, want)
	}
}

func TestAGamePromptsWhenABoxOrARowGoes(t *testing.T) {
	table := sloopInPlay(t)
	promptAfter := func(track string, box int) string {
		testkit.Must(t, table.Tap("W", track, box))
		return table.Unit(wren).Asked()
	}
	wantEqual(t, promptAfter("hull", 0), "")
	wantEqual(t, promptAfter("hull", 1), "Row 1, 1 at once.")
	wantEqual(t, promptAfter("hull", 2), "Row 1, 1 at once.")
	wantEqual(t, promptAfter("hull", 3), "Row 2, 2 at once.")
	wantEqual(t, promptAfter("hull", 1), "")
	wantEqual(t, promptAfter("criticals", 0), "")
	wantEqual(t, promptAfter("criticals", 2), "Douse it.")
	wantEqual(t, promptAfter("hull", 1), "Douse it.\nRow 1, 1 at once.")
	testkit.Must(t, table.Dismiss("W"))
	wantEqual(t, table.Unit(wren).Asked(), "")
}

func TestWhatIsPencilledIsCarriedAndPrinted(t *testing.T) {
	table := sloopInPlay(t)
	for key, text := range map[string]string{"log/0": "P1", "log/1": "6", "captain/1": "Kent"} {
		testkit.Must(t, table.Write("W", key, 1, text))
	}
	testkit.Must(t, table.SetNote("W", "Has the gold"))
	table.EndTurn()
	testkit.Contains(t, fmt.Sprint(table.Write("W", "log/0", 3, "S1")), "that turn has not come")
	testkit.Contains(t, fmt.Sprint(table.Write("W", "log/2", 1, "S1")), "no such place")

	force := table.Present(0)[0]
	tracks := force.Records()[0].Body.Tracks
	wantEqual(t, tracks[4].Value[0].Args, []string{rules.WriteIn, "Kent"})
	wantEqual(t, tracks[5].Logged, [][]string{{"P1"}, {"6", "6"}})
	wantEqual(t, force.Units[0].Notes, "Has the gold.")
	wantEqual(t, tracks[2].Unused, true)
}
