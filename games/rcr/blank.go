package rcr

import (
	"slices"
	"strconv"

	"fleetsheet/rules"
)

// blankForm makes empty records. As a function, it gives the length that the form asks for a track.
type blankForm func(track string) int

var blankFiring = &rules.FiringArc{
	Facts: []rules.Phrase{rules.Say("inches", rules.WriteIn), rules.Say("to_hit", rules.WriteIn)},
}

// Blank implements rules.Game. Of six or more records, the last two are for a squadron and a volley. Of fewer, the last
// serves for either.
func (Game) Blank(count int, boxes func(track string) int) []rules.Record {
	form := blankForm(boxes)
	records := slices.Repeat([]rules.Record{{Body: form.ship()}}, count)
	rows := boxes("craft")
	if rows == 0 || count < 2 {
		return records
	}
	beam := rules.Track{ID: "beam", FiringArc: blankFiring, Boxes: make([]string, 3)}
	torpedoes := rules.Track{ID: "torpedoes", FiringArc: blankFiring, Boxes: make([]string, 2)}
	warheads := rules.Track{ID: "warheads", Boxes: make([]string, mostWarheads)}
	boarders := rules.Track{ID: "boarders", Boxes: make([]string, 3)}
	if count < 6 {
		records[count-1] = form.craft("blank_craft", "one_craft", rows, beam, torpedoes, warheads)
		return records
	}
	records[count-2] = form.craft("blank_squadron", "fighters", rows, beam, torpedoes)
	records[count-1] = form.craft("blank_volley", "missiles", min(rows, mostMissiles), warheads, boarders)
	return records
}

func (form blankForm) body(trackIDs ...string) *rules.Body {
	body := &rules.Body{Points: rules.Say("points", rules.WriteIn+rules.WriteIn), Steers: true}
	for _, id := range trackIDs {
		form.add(body, rules.Track{ID: id})
	}
	return body
}

// add leaves the player to cross off the boxes that a ship lacks, and to write in its speeds.
func (form blankForm) add(body *rules.Body, track rules.Track) {
	track.Boxes = rules.Countdown(form(track.ID))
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

func (form blankForm) ship() *rules.Body {
	body := form.body("crew", "propulsion", "targeting", "movement", "shields", "cag", "flight_deck", "extra")
	for i := range mostBeams {
		form.add(body, rules.Track{ID: "beam", Detail: rules.Literal(strconv.Itoa(i + 1)), FiringArc: blankFiring})
	}
	form.add(body, rules.Track{ID: "torpedoes", FiringArc: blankFiring})
	return body
}

// craft has a row for each craft, with a box for the craft itself and then its share of each weapon.
// The role and craftID are the template's words for the record and for that first box.
func (form blankForm) craft(role, craftID string, rows int, weapons ...rules.Track) rules.Record {
	const mostShields, mostCAG = 2, 5
	table := &rules.Craft{Columns: append([]rules.Track{{ID: craftID, Boxes: []string{""}}}, weapons...)}
	for range rows {
		row := rules.CraftRow{Unit: -1}
		for _, column := range table.Columns {
			row.Cells = append(row.Cells, rules.Track{ID: column.ID, Boxes: column.Boxes})
		}
		table.Rows = append(table.Rows, row)
	}
	body := form.body("targeting")
	body.Tracks = append(body.Tracks,
		rules.Track{ID: "movement", Value: []rules.Phrase{rules.Say("inches", rules.WriteIn)}},
		rules.Track{ID: "shields", Boxes: rules.Countdown(mostShields)},
		rules.Track{ID: "cag", Boxes: rules.Countdown(mostCAG)},
		rules.Track{ID: "craft", Craft: table},
	)
	return rules.Record{Body: body, Role: rules.Say(role)}
}
