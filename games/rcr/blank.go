package rcr

import (
	"slices"
	"strconv"

	"fleetsheet/rules"
)

// blanker makes empty records. It gives the length that the form asks for a track.
type blanker func(track string) int

var blankFiring = &rules.FiringArc{Facts: []rules.Phrase{rules.Say("inches", rules.WriteIn), rules.Say("to_hit", rules.WriteIn)}}

// Blank implements rules.Game. The last two of six or more are for a squadron and a volley; the last of fewer serves for either.
func (Game) Blank(count int, boxes func(track string) int) []rules.Record {
	b := blanker(boxes)
	records := slices.Repeat([]rules.Record{{Body: b.ship()}}, count)
	rows := boxes("craft")
	beam, torpedoes := rules.Track{ID: "beam", FiringArc: blankFiring, Boxes: make([]string, 3)}, rules.Track{ID: "torpedoes", FiringArc: blankFiring, Boxes: make([]string, 2)}
	warheads, boarders := rules.Track{ID: "warheads", Boxes: make([]string, mostWarheads)}, rules.Track{ID: "boarders", Boxes: make([]string, 3)}
	switch {
	case rows == 0 || count < 2:
	case count < 6:
		records[count-1] = b.craft("blank_craft", "one_craft", rows, beam, torpedoes, warheads)
	default:
		records[count-2], records[count-1] = b.craft("blank_squadron", "fighters", rows, beam, torpedoes), b.craft("blank_volley", "missiles", min(rows, mostMissiles), warheads, boarders)
	}
	return records
}

func (b blanker) body(ids ...string) *rules.Body {
	body := &rules.Body{Points: rules.Say("points", rules.WriteIn+rules.WriteIn), Steers: true}
	for _, id := range ids {
		b.add(body, rules.Track{ID: id})
	}
	return body
}

// add leaves the player to cross off the boxes that a ship lacks, and to write in its speeds.
func (b blanker) add(body *rules.Body, track rules.Track) {
	track.Boxes = rules.Countdown(b(track.ID))
	for i := range track.Boxes {
		switch track.ID {
		case "propulsion", "extra":
			track.Boxes[i] = ""
		case "flight_deck":
			track.Boxes[i] = strconv.Itoa(deckHitLoss * (len(track.Boxes) - i))
		}
	}
	if len(track.Boxes) > 0 {
		body.Tracks = append(body.Tracks, track)
	}
}

func (b blanker) ship() *rules.Body {
	body := b.body("crew", "propulsion", "targeting", "movement", "shields", "cag", "flight_deck", "extra")
	for i := range mostBeams {
		b.add(body, rules.Track{ID: "beam", Detail: rules.Literal(strconv.Itoa(i + 1)), FiringArc: blankFiring})
	}
	b.add(body, rules.Track{ID: "torpedoes", FiringArc: blankFiring})
	return body
}

// craft has a row for each craft, with a box for the craft itself and then its share of each column.
func (b blanker) craft(kind, craft string, rows int, columns ...rules.Track) rules.Record {
	const mostShields, mostCAG = 2, 5
	body, table := b.body("targeting"), &rules.Craft{Columns: append([]rules.Track{{ID: craft, Boxes: []string{""}}}, columns...)}
	for range rows {
		row := rules.CraftRow{Unit: -1}
		for _, column := range table.Columns {
			row.Cells = append(row.Cells, rules.Track{ID: column.ID, Boxes: column.Boxes})
		}
		table.Rows = append(table.Rows, row)
	}
	body.Tracks = append(body.Tracks, rules.Track{ID: "movement", Value: []rules.Phrase{rules.Say("inches", rules.WriteIn)}},
		rules.Track{ID: "shields", Boxes: rules.Countdown(mostShields)}, rules.Track{ID: "cag", Boxes: rules.Countdown(mostCAG)}, rules.Track{ID: "craft", Craft: table})
	return rules.Record{Body: body, Role: rules.Say(kind)}
}
