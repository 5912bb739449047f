package folder

import (
	"slices"

	"fleetsheet/rules"
)

// craftTable returns the track that holds the rows of a shared record, whose cells it changes to line up.
//
// A unit's own keys may give it other tracks than the rest, so each row gets an empty cell under any heading that it
// lacks. Where the words of a heading differ from craft to craft, as "Gun range 6" and "Gun range 9" do, the heading
// keeps only its label, and each craft's words go in a column of their own after it.
func craftTable(rows []rules.CraftRow) rules.Track {
	columns, columnOfCell := findColumns(rows)

	var headings []rules.Track
	for _, c := range columns {
		c.place = len(headings)
		if c.wordsDiffer {
			headings = append(headings, rules.Track{ID: c.heading.ID, Label: c.heading.Label}, rules.Track{})
		} else {
			headings = append(headings, c.heading)
		}
	}

	for r, row := range rows {
		cells := slices.Clone(headings)
		for i, cell := range row.Cells {
			c := columnOfCell[r][i]
			cells[c.place] = cell
			if c.wordsDiffer {
				cells[c.place+1].Value = wordsOf(cell)
			}
		}
		rows[r].Cells = cells
	}
	return rules.Track{ID: craftTrack, Craft: &rules.Craft{Columns: headings, Rows: rows}}
}

// column is what the rows of a shared record have under one heading.
type column struct {
	heading     rules.Track
	wordsDiffer bool
	// The place is its index among the table's headings.
	place int
}

// columnKey is what cells of different rows must share to stand in one column.
type columnKey struct {
	id, label, damageKey string
	firstBox             int
	// repeats is how many cells before it in its row are otherwise the same.
	repeats int
}

// findColumns returns the columns in the order in which they first come, and the column of each cell of each row.
func findColumns(rows []rules.CraftRow) (columns []*column, columnOfCell [][]*column) {
	byKey := map[columnKey]*column{}
	columnOfCell = make([][]*column, len(rows))
	for r, row := range rows {
		columnOfCell[r] = make([]*column, len(row.Cells))
		for i, key := range columnKeysOf(row.Cells) {
			cell := row.Cells[i]
			c := byKey[key]
			if c == nil {
				c = &column{heading: headingOf(cell)}
				byKey[key] = c
				columns = append(columns, c)
			} else if !haveSameWords(cell, c.heading) {
				c.wordsDiffer = true
			}
			columnOfCell[r][i] = c
		}
	}
	return columns, columnOfCell
}

func columnKeysOf(cells []rules.Track) []columnKey {
	keys := make([]columnKey, len(cells))
	for i, cell := range cells {
		key := columnKey{id: cell.ID, label: cell.Label.Word, damageKey: cell.Damage, firstBox: cell.FirstBox}
		for slices.Contains(keys[:i], key) {
			key.repeats++
		}
		keys[i] = key
	}
	return keys
}

func headingOf(cell rules.Track) rules.Track {
	return rules.Track{ID: cell.ID, Label: cell.Label, Detail: cell.Detail, More: cell.More, Hint: cell.Hint}
}

// wordsOf gives all that a track says beside its label.
func wordsOf(t rules.Track) []rules.Phrase {
	phrases := slices.Concat([]rules.Phrase{t.Detail}, t.More, []rules.Phrase{t.Hint})
	return slices.DeleteFunc(phrases, rules.Phrase.IsEmpty)
}

func haveSameWords(a, b rules.Track) bool {
	isSame := func(p, q rules.Phrase) bool { return p.Word == q.Word && slices.Equal(p.Args, q.Args) }
	return slices.EqualFunc(wordsOf(a), wordsOf(b), isSame)
}
