package folder

import (
	"maps"
	"reflect"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// craftTrack is the ID of the track that holds a shared record's table, with a row for each craft.
const craftTrack = "craft"

// hasCraftTrack reports whether any of the game's records, filled in or blank, can be a shared one.
func (g *Game) hasCraftTrack() bool { return g.craft.shareRecord || g.record.blankCraft != nil }

// sharesRecord reports whether the design's craft are on one record. On a screen each has its own,
// so that its boxes and its buttons are together.
func (d *design) sharesRecord() bool {
	return d.isCraft && d.scope.game.craft.shareRecord && d.scope.evaluation.occasion != rules.Tracking
}

// sharedRecord returns the record for some craft of one design: what they all show alike, and then a row for each.
func sharedRecord(group []*rules.Unit) rules.Record {
	d := unitOf(group[0]).design
	common, differs := divideTracks(group)
	body := d.emptyBody()
	body.Tracks = append(common, craftTable(craftRows(group, differs)))

	count := strconv.Itoa(len(group))
	if d.scope.evaluation.isPriced {
		body.Points = rules.Say("points", count+" × "+diag.Thousands(d.summary.Cost))
	} else {
		body.Points = rules.Literal("× " + count)
	}
	return rules.Record{
		Name:  d.summary.Name,
		Unit:  group[0].Index,
		Body:  body,
		Lines: sharedLines(d, group),
		Needs: d.tables,
	}
}

// sharedLines returns the design's notes, and then the conditions and notes of each craft.
func sharedLines(d *design, group []*rules.Unit) []rules.Line {
	var lines []rules.Line
	if d.summary.Notes != "" {
		lines = append(lines, rules.Line{Label: rules.Say("notes"), Text: d.summary.Notes})
	}
	for _, listed := range group {
		if len(listed.Conditions) > 0 {
			lines = append(lines, rules.Line{Label: rules.Literal(rowName(listed)), Words: listed.ConditionWords()})
		}
		if listed.Notes != "" {
			lines = append(lines, rules.Line{Label: rules.Literal(rowName(listed)), Text: listed.Notes})
		}
	}
	return lines
}

func rowName(listed *rules.Unit) string { return listed.Code + noBreakSpace + " " + listed.Name }

// craftRows returns a row for each craft. It has cells for a carrier and a group only if some craft has one.
func craftRows(group []*rules.Unit, differs map[int]bool) []rules.CraftRow {
	anyAboard := slices.ContainsFunc(group, func(listed *rules.Unit) bool { return listed.Aboard.Name != "" })
	anyGrouped := slices.ContainsFunc(group, func(listed *rules.Unit) bool { return listed.Group != "" })
	rows := make([]rules.CraftRow, len(group))
	for i, listed := range group {
		cells := unitOf(listed).state.rowCells(differs)
		if anyAboard {
			cells = append(cells, textTrack("starts_aboard", listed.Aboard.Words()))
		}
		if anyGrouped {
			cells = append(cells, textTrack("group", listed.Group))
		}
		rows[i] = rules.CraftRow{Name: rowName(listed), Unit: listed.Index, Cells: cells}
	}
	return rows
}

// divideTracks looks at the tracks that are not in the rows already. It returns those that all the craft show alike,
// and marks those that some lack or show otherwise, by their indexes among the game's tracks.
func divideTracks(group []*rules.Unit) (common []rules.Track, differs map[int]bool) {
	states := map[*unitState]bool{}
	firstSeen := map[int]rules.Track{}
	statesAlike := map[int]int{}
	for _, listed := range group {
		state := unitOf(listed).state
		if states[state] {
			continue
		}
		states[state] = true
		for i, index := range state.trackIndexes {
			if _, isSeen := firstSeen[index]; !isSeen {
				firstSeen[index] = state.tracks[i]
			}
			if reflect.DeepEqual(firstSeen[index], state.tracks[i]) {
				statesAlike[index]++
			}
		}
	}

	differs = map[int]bool{}
	for _, index := range slices.Sorted(maps.Keys(firstSeen)) {
		built := firstSeen[index]
		// A table to pencil in holds no values, so one serves for all.
		if statesAlike[index] == len(states) || built.Log != nil {
			common = append(common, built)
		} else {
			differs[index] = true
		}
	}
	return common, differs
}

// rowCells returns the cells of a craft's row: first its tracks that differ within the group, and then those that are
// always in the row. The caller may append to the result.
func (st *unitState) rowCells(differs map[int]bool) []rules.Track {
	var cells []rules.Track
	for i, index := range st.trackIndexes {
		if differs[index] {
			cells = append(cells, asCells(st.tracks[i])...)
		}
	}
	if cells == nil {
		return slices.Clip(st.cells)
	}
	return append(cells, st.cells...)
}

// asCells gives a track as one cell of a row, or as a cell for each of its symbols. What a row has no room for, such as
// an icon or a ring of arcs, goes in the column's heading as words.
func asCells(t rules.Track) []rules.Track {
	if t.Symbols == nil {
		t.More = slices.Clip(t.More)
		if t.SecondRow != nil && !t.SecondRow.Label.IsEmpty() {
			t.More = append(t.More, rules.Literal("/"), t.SecondRow.Label)
		}
		return []rules.Track{t}
	}
	var cells []rules.Track
	for _, shown := range t.Symbols {
		symbol := shown.Symbol
		more := slices.Concat(
			[]rules.Phrase{t.Detail},
			t.More,
			[]rules.Phrase{symbol.Name},
			symbol.Caption,
			[]rules.Phrase{rules.Literal(symbol.Figure), rules.Literal(symbol.ArcNames)},
		)
		lost := shown.Lost
		// A row has no icon to cross off.
		if shown.IsKnockedOut {
			lost = len(shown.Boxes)
		}
		cells = append(cells, rules.Track{
			ID:       t.ID,
			Label:    t.Label,
			More:     slices.DeleteFunc(more, rules.Phrase.IsEmpty),
			Hint:     t.Hint,
			Boxes:    shown.Boxes,
			Lost:     lost,
			Stage:    shown.Stage,
			Damage:   shown.Damage,
			FirstBox: shown.FirstBox,
		})
	}
	return cells
}
