package rcr_test

import (
	"fmt"
	"testing"

	"fleetsheet/rules"
)

// blanks returns empty records for a form that has no CAG track, two boxes on each other, and so many rows of craft.
func blanks(count, craftRows int) []rules.Record {
	return game.Blank(count, func(track string) int {
		switch track {
		case "craft":
			return craftRows
		case "cag":
			return 0
		}
		return 2
	})
}

func TestABlankShipHasTheTracksThatItsFormAsksFor(t *testing.T) {
	record := blanks(1, 5)[0]
	equal(t, "tracks", trackIDs(record.Body.Tracks),
		"crew propulsion targeting movement shields flight_deck extra beam beam beam beam torpedoes")
	equal(t, "crew", track(record, "crew").Boxes, []string{"2", "1"})
	equal(t, "speeds to write in", track(record, "propulsion").Boxes, []string{"", ""})
	equal(t, "flight deck", track(record, "flight_deck").Boxes, []string{"8", "4"})
}

func TestTheLastBlanksAreForCraft(t *testing.T) {
	for _, test := range []struct {
		count, craftRows int
		want             []string
	}{
		{6, 0, nil},
		{1, 5, nil},
		{5, 5, []string{"record 5 has 5 rows of one_craft beam torpedoes warheads"}},
		{6, 5, []string{
			"record 5 has 5 rows of fighters beam torpedoes",
			"record 6 has 4 rows of missiles warheads boarders",
		}},
	} {
		var got []string
		for i, record := range blanks(test.count, test.craftRows) {
			if !record.Role.IsEmpty() {
				table := track(record, "craft").Craft
				got = append(got, fmt.Sprintf("record %d has %d rows of %s", i+1, len(table.Rows), trackIDs(table.Columns)))
			}
		}
		equal(t, fmt.Sprint("the craft among ", test.count), got, test.want)
	}
}
