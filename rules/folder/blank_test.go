package folder_test

import (
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func threeOfEach(string) int { return 3 }

func TestTheUsualBlankHasEachTrackOnceAndEmpty(t *testing.T) {
	game := soundGame(t, plainGame+`  - {track: hull, boxes: 9}
  - {track: state, boxes: [Full, Half]}
  - {track: steps, boxes: [hull, 1]}
  - {track: speed, shows: "{hull}"}
  - {track: orders, write_in: [Course, "To {hull}"]}
  - {track: unasked, boxes: 1}
cost: {Hull: hull}
`)
	record := game.Blank(1, func(track string) int {
		if track == "unasked" {
			return 0
		}
		return 3
	})[0]
	wantEqual(t, trackLines(record.Body.Tracks), []string{
		"hull [3 2 1]", "state [Full Half]", "steps [3 2 1]", "speed = __________", "orders",
	})
	wantEqual(t, record.Body.Tracks[4].Log, []rules.Phrase{rules.Say("orders_1", []string{}...), {}})
	wantEqual(t, phraseLine(record.Body.Points), "points(__________)")
}

func TestABlankHasSpacesForPartsWithEmptyRings(t *testing.T) {
	spaces := soundGame(t, gameWithParts).Blank(1, threeOfEach)[0].Body.Tracks[0].Symbols
	wantEqual(t, len(spaces), 3)
	wantEqual(t, spaces[0].Symbol.Arcs, make([]bool, 4))
}

func TestAGameMaySetOutItsBlanksAndTwoInFiveAreForCraft(t *testing.T) {
	game := soundGame(t, plainGame+`blank:
  ship: [{track: hull, boxes: 2 * boxes}, {track: mast, when: boxes > 3, boxes: 1}]
  craft: [{track: speed, shows: "{write_in}"}, {track: hull, boxes: 1}]
`)
	wantEqual(t, game.Tracks(), []string{"hull", "mast", "speed", "craft"})
	records := game.Blank(5, threeOfEach)
	for _, ship := range records[:3] {
		wantEqual(t, trackLines(ship.Body.Tracks), []string{"hull [6 5 4 3 2 1]"})
	}
	for _, craft := range records[3:] {
		wantEqual(t, trackLines(craft.Body.Tracks), []string{"speed = _____", "craft"})
		wantEqual(t, rowLines(craft), [][]string{{"hull [1]"}, {"hull [1]"}, {"hull [1]"}})
	}
}

func TestABlankThatCannotBeWorkedOutSaysWhy(t *testing.T) {
	game := soundGame(t, plainGame+"blank: {ship: [{track: hull, boxes: 'IF(boxes == 3, 1 / 2, 1)'}]}")
	records := game.Blank(2, threeOfEach)
	wantEqual(t, len(records), 2)
	testkit.Contains(t, records[1].Lines[0].Text, "g/game.yaml:5:", "cannot be worked out for a blank form")
}
