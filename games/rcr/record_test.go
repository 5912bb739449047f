package rcr_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func TestRecordsDoThePlayersArithmetic(t *testing.T) {
	records := gametest.Example(t, "outpost").Records()
	keep := records[0]
	equal(t, "flight deck", track(keep, "flight_deck").Boxes, strings.Fields("32 28 24 20 16 12 8 4"))
	equal(t, "torpedoes", len(track(keep, "torpedoes").Boxes), 30)

	quiver := records[4]
	equal(t, "speeds", track(quiver, "propulsion").Boxes, strings.Fields("8 6 4 2"))
	equal(t, "crew lost", track(quiver, "crew").Lost, 2)
	equal(t, "propulsion lost", track(quiver, "propulsion").Lost, 1)
	equal(t, "movement lost", track(quiver, "movement").Lost, 2)
	equal(t, "load", quiver.Lines[0].Label.Args, []string{"5", "6"})
}

func TestEachFighterHasARowWithItsShareOfTheWeapons(t *testing.T) {
	weapons := beams(beam("front", 9, 4, 6)) + ", " + frontTorpedoes(6, 4, 3)
	squadron := craft("type: Ftr, fighters: 3, targeting: 4, movement: 16, " + weapons)
	record := forceOf(t, squadron+"ships: [{design: A, damage: {crew: 1, torpedoes: 2}}]").Records()[0]
	var cells []string
	for _, row := range track(record, "craft").Craft.Rows {
		for _, cell := range row.Cells {
			cells = append(cells, fmt.Sprint(cell.Boxes, cell.Lost))
		}
	}
	equal(t, "each cell's boxes and losses", cells, []string{
		"[3] 1", "[6 5] 2", "[3] 1",
		"[2] 0", "[4 3] 0", "[2] 1",
		"[1] 0", "[2 1] 0", "[1] 0",
	})
}

func TestARecordShowsOneSpeed(t *testing.T) {
	for damage, want := range map[string]string{
		"movement: 4":                "6 5 3 2",
		"propulsion: 1":              "10 8 5 3",
		"propulsion: 1, movement: 2": "10 8 5 3",
		"propulsion: 1, movement: 4": "10 6 4 2",
		"movement: 10":               "0 0 0 0",
	} {
		text := strings.Replace(testkit.Case(t, "two-speeds.yaml"), "movement: 4", damage, 1)
		record := gametest.Force(t, text).Records()[0]
		propulsion := track(record, "propulsion")
		equal(t, damage, strings.Join(propulsion.Boxes, " "), want)

		movement := track(record, "movement")
		speeds := slices.Concat(movement.Boxes, []string{"0"})
		equal(t, damage+": the speed on Movement", speeds[movement.Lost], propulsion.Boxes[propulsion.Lost])
	}
}

func TestAStationsPropulsionCountsDown(t *testing.T) {
	record := gametest.Force(t, testkit.Case(t, "unarmed-target.yaml")).Records()[0]
	equal(t, "boxes", track(record, "propulsion").Boxes, []string{"2", "1"})
}

func TestTheGameListsEveryTrackOfItsRecords(t *testing.T) {
	for _, record := range slices.Concat(gametest.Example(t, "outpost").Records(), blanks(6, 4)) {
		for _, each := range record.Body.Tracks {
			if !slices.Contains(game.Tracks(), each.ID) {
				t.Errorf("the track %s is not among %v", each.ID, game.Tracks())
			}
		}
	}
}
