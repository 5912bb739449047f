package folder

import (
	"maps"
	"reflect"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// craftRecord is the record that a design's craft share: what they all show alike, and then a row for each.
func craftRecord(group []*rules.Unit) rules.Record {
	first := unitOf(group[0])
	record := rules.Record{Name: first.design.summary.Name, Unit: group[0].Index, Needs: first.design.needs, Body: first.newBody()}
	if notes := first.design.summary.Notes; notes != "" {
		record.Lines = []rules.Line{{Label: rules.Say("notes"), Text: notes}}
	}
	common, differing := sortTracks(group)
	anyAboard := slices.ContainsFunc(group, func(listed *rules.Unit) bool { return listed.Aboard.Name != "" })
	anyGrouped := slices.ContainsFunc(group, func(listed *rules.Unit) bool { return listed.Group != "" })
	craft := &rules.Craft{}
	for _, listed := range group {
		cells := unitOf(listed).cellsWith(differing)
		if anyAboard {
			cells = append(cells, fact("starts_aboard", listed.Aboard.Words()))
		}
		if anyGrouped {
			cells = append(cells, fact("group", listed.Group))
		}
		name := listed.Code + "\u00a0 " + listed.Name
		craft.Rows = append(craft.Rows, rules.CraftRow{Name: name, Unit: listed.Index, Cells: cells})
		if len(listed.Conditions) > 0 {
			record.Lines = append(record.Lines, rules.Line{Label: rules.Literal(name), Words: listed.ConditionWords()})
		}
		if listed.Notes != "" {
			record.Lines = append(record.Lines, rules.Line{Label: rules.Literal(name), Text: listed.Notes})
		}
	}
	align(craft)
	count := strconv.Itoa(len(group))
	record.Body.Points = rules.Literal("× " + count)
	if first.isPriced {
		record.Body.Points = rules.Say("points", count+" × "+diag.Thousands(first.design.summary.Cost))
	}
	record.Body.Tracks = append(common, rules.Track{ID: craftTrack, Craft: craft})
	return record
}

// sortTracks parts the tracks that are not in the rows already into those that a group of craft show alike, and those
// that some craft lack or show otherwise. The second are given by their indexes among the game's tracks.
func sortTracks(group []*rules.Unit) (common []rules.Track, differing map[int]bool) {
	firstSeen, holders := map[int]rules.Track{}, map[int]int{}
	states := map[*state]bool{}
	for _, listed := range group {
		st := unitOf(listed).state
		if states[st] {
			continue
		}
		states[st] = true
		for n, origin := range st.origins {
			if _, seen := firstSeen[origin]; !seen {
				firstSeen[origin] = st.tracks[n]
			}
			if reflect.DeepEqual(firstSeen[origin], st.tracks[n]) {
				holders[origin]++
			}
		}
	}
	differing = map[int]bool{}
	for _, origin := range slices.Sorted(maps.Keys(firstSeen)) {
		if track := firstSeen[origin]; holders[origin] == len(states) || track.Log != nil { // a table to pencil in holds no values
			common = append(common, track)
		} else {
			differing[origin] = true
		}
	}
	return common, differing
}

// cellsWith returns the cells of a craft's row, after those of its other tracks that the group does not share.
func (st *state) cellsWith(differing map[int]bool) []rules.Track {
	var cells []rules.Track
	for n, origin := range st.origins {
		if differing[origin] {
			cells = append(cells, asCells(st.tracks[n])...)
		}
	}
	if cells == nil {
		return slices.Clip(st.cells)
	}
	return append(cells, st.cells...)
}

// asCells gives a track for a row of a shared record. What a row has no room for goes in its column's heading, as words.
func asCells(t rules.Track) (cells []rules.Track) {
	if t.Symbols == nil {
		t.More = slices.Clip(t.More)
		if t.SecondRow != nil && !t.SecondRow.Label.IsEmpty() {
			t.More = append(t.More, rules.Literal("/"), t.SecondRow.Label)
		}
		return []rules.Track{t}
	}
	for _, part := range t.Symbols {
		symbol := part.Symbol
		more := slices.Concat([]rules.Phrase{t.Detail}, t.More, []rules.Phrase{symbol.Name}, symbol.Caption, []rules.Phrase{rules.Literal(symbol.Figure), rules.Literal(symbol.ArcNames)})
		cells = append(cells, rules.Track{
			ID: t.ID, Label: t.Label, Hint: t.Hint, More: slices.DeleteFunc(more, rules.Phrase.IsEmpty),
			Boxes: part.Boxes, Lost: part.Lost, Damage: part.Damage, FirstBox: part.FirstBox,
		})
	}
	return cells
}

// column tells a row's cells apart. nth counts the cells before it that are otherwise the same.
type column struct {
	id, label, damage string
	firstBox, nth     int
}

func columnsOf(cells []rules.Track) []column {
	columns := make([]column, len(cells))
	for i, cell := range cells {
		columns[i] = column{id: cell.ID, label: cell.Label.Word, damage: cell.Damage, firstBox: cell.FirstBox}
		for slices.Contains(columns[:i], columns[i]) {
			columns[i].nth++
		}
	}
	return columns
}

func headingOf(cell rules.Track) rules.Track {
	return rules.Track{ID: cell.ID, Label: cell.Label, Detail: cell.Detail, More: cell.More, Hint: cell.Hint}
}

// wordsOf gives all that a track says beside its label.
func wordsOf(t rules.Track) []rules.Phrase {
	return slices.DeleteFunc(slices.Concat([]rules.Phrase{t.Detail}, t.More, []rules.Phrase{t.Hint}), rules.Phrase.IsEmpty)
}

func hasHeading(cell, heading rules.Track) bool {
	same := func(a, b rules.Phrase) bool { return a.Word == b.Word && slices.Equal(a.Args, b.Args) }
	return slices.EqualFunc(wordsOf(cell), wordsOf(heading), same)
}

// align gives every row a cell under every heading, since a unit's own keys may give it other tracks than the rest.
// Where the words of a heading differ from craft to craft, they get a column of their own after it.
func align(craft *rules.Craft) {
	var order []column
	headings, wordsDiffer := map[column]rules.Track{}, map[column]bool{}
	columns := make([][]column, len(craft.Rows))
	for r, row := range craft.Rows {
		columns[r] = columnsOf(row.Cells)
		for i, c := range columns[r] {
			if heading, known := headings[c]; !known {
				order = append(order, c)
				headings[c] = headingOf(row.Cells[i])
			} else if !hasHeading(row.Cells[i], heading) {
				wordsDiffer[c] = true
			}
		}
	}
	places := map[column]int{}
	for _, c := range order {
		places[c] = len(craft.Columns)
		if heading := headings[c]; wordsDiffer[c] {
			craft.Columns = append(craft.Columns, rules.Track{ID: heading.ID, Label: heading.Label}, rules.Track{})
		} else {
			craft.Columns = append(craft.Columns, heading)
		}
	}
	for r, row := range craft.Rows {
		cells := slices.Clone(craft.Columns)
		for i, c := range columns[r] {
			cell := row.Cells[i]
			cells[places[c]] = cell
			if wordsDiffer[c] {
				cells[places[c]+1].Value = wordsOf(cell)
			}
		}
		craft.Rows[r].Cells = cells
	}
}
