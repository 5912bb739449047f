package sheets

import (
	"slices"

	"fleetsheet/rules"
)

// entry is what stands under one head: a record, the parts of a whole, or small units of one design.
type entry []rules.Record

// isShared reports whether the entry's head is for something other than one record.
func (e entry) isShared() bool { return len(e) > 1 || e[0].PartOf != nil }

// tablesNeededBy returns the IDs of the tables that belong beside some records, each once.
func tablesNeededBy(records []rules.Record) []string {
	var needs []string
	for _, record := range records {
		for _, id := range record.Needs {
			if !slices.Contains(needs, id) {
				needs = append(needs, id)
			}
		}
	}
	return needs
}

// sharedHead is the same for records that stand under one head. One of its fields is set, or else neither, for a
// record that stands by itself.
type sharedHead struct {
	whole    *rules.Whole
	headings headings
}

// entries gathers the records that share a head, at the place of the first of them. It also refuses a template that
// cannot show them all.
func (f *form) entries(records []rules.Record) ([]entry, error) {
	entries := make([]entry, 0, len(records))
	indexOf := map[sharedHead]int{}
	// Units of a design share a body, which is examined once. That saves time for a fleet of many small ships.
	examined := map[*rules.Body]headings{}
	for i, record := range records {
		if _, ok := examined[record.Body]; !ok {
			if err := f.checkTracks(record); err != nil {
				return nil, err
			}
			examined[record.Body] = f.smallShipHeadings(record.Body)
		}
		if head := sharedHeadOf(record, examined[record.Body]); head != (sharedHead{}) {
			if index, ok := indexOf[head]; ok {
				entries[index] = append(entries[index], record)
				continue
			}
			indexOf[head] = len(entries)
		}
		// The entry has no spare capacity, so that adding to it cannot overwrite the next record.
		entries = append(entries, slices.Clip(records[i:i+1]))
	}
	return entries, nil
}

func sharedHeadOf(record rules.Record, smallShip headings) sharedHead {
	switch {
	case record.Code == "":
		// A row under a shared head is known by its unit's code.
		return sharedHead{}
	case record.PartOf != nil:
		return sharedHead{whole: record.PartOf}
	}
	return sharedHead{headings: smallShip}
}

// smallShipHeadings returns the headings of a unit that is printed as one row, under a head that it shares with others
// of its design. For any other unit it returns the zero value.
func (f *form) smallShipHeadings(body *rules.Body) headings {
	if f.Page.Flow && boxCount(body) <= f.Page.SmallShip && fitsRow(body) && !hasPlaces(body) {
		return headingsOf(body)
	}
	return headings{}
}

// boxCount is the measure of a ship's size.
func boxCount(body *rules.Body) int {
	count := 0
	for i := range body.Tracks {
		track := &body.Tracks[i]
		count += len(track.Boxes) + len(track.Symbols)
		for _, row := range track.Rows() {
			for _, cell := range row.Cells {
				count += len(cell.Boxes)
			}
		}
	}
	return count
}

// headings is the same for bodies whose rows can stand under the same column headings. No body has the zero value.
type headings textList

func headingsOf(body *rules.Body) headings {
	texts := []string{body.Design, body.Badge}
	for i := range body.Tracks {
		track := &body.Tracks[i]
		texts = append(texts, track.ID, track.Label.Word, track.Detail.Word)
		texts = append(texts, track.Detail.Args...)
		for _, phrase := range track.More {
			texts = append(texts, phrase.Word)
			texts = append(texts, phrase.Args...)
		}
	}
	return headings(listOf(texts))
}
