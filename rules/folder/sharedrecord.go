package folder

import (
	"maps"
	"reflect"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// craftTrack is the ID of the track that holds a shared record's table, with a row for each craft.
const craftTrack = "craft"

// hasCraftTrack reports whether any of the game's records, filled in or blank, can be a shared one.
func (g *Game) hasCraftTrack() bool { return g.sharesRecords() || g.record.blankCraft != nil }

// sharesRecords reports whether any of the game's units can share one.
func (g *Game) sharesRecords() bool { return g.craft.shareRecord || g.army.sharesRecord != nil }

// testSharing says whether the design's units in one group are on one record. On a screen each has its own, so that
// its boxes and its buttons are together.
func (d *design) testSharing() bool {
	s := d.scope
	isShared := d.isCraft && s.game.craft.shareRecord || s.game.army.sharesRecord.Holds(s, false)
	return isShared && s.evaluation.occasion != rules.Tracking
}

// sharedRecord returns the record for the units of one design and group: what they all show alike, and then a row for
// each.
func sharedRecord(group []*rules.Unit) rules.Record {
	d := unitOf(group[0]).design
	common, differs := divideTracks(group)
	body := d.emptyBody()
	body.Tracks = append(common, craftTable(craftRows(group, differs)))

	body.Points = sharedPoints(group)

	name := d.summary.Name
	if groupName := group[0].Group; groupName != "" {
		name = groupName
		body.Design = d.nameBesideBadge(group[0])
	}
	return rules.Record{
		Name:  name,
		Unit:  group[0].Index,
		Body:  body,
		Lines: sharedLines(d, group),
		Needs: d.tables,
	}
}

// sharedPoints gives the units' number and the cost of each, or their whole cost if they differ.
func sharedPoints(group []*rules.Unit) rules.Phrase {
	count := strconv.Itoa(len(group))
	if !unitOf(group[0]).design.scope.evaluation.isPriced {
		return rules.Literal("× " + count)
	}
	total := 0
	areAlike := true
	for _, listed := range group {
		total += listed.Cost()
		areAlike = areAlike && listed.Cost() == group[0].Cost()
	}
	if areAlike {
		return rules.Say("points", count+" × "+diag.Thousands(group[0].Cost()))
	}
	return rules.Say("points", diag.Thousands(total))
}

// sharedLines returns the notes of the design and its parts, and then the options, conditions and notes of each craft.
func sharedLines(d *design, group []*rules.Unit) []rules.Line {
	lines := slices.Clip(unitOf(group[0]).state.notes)
	if d.summary.Notes != "" {
		lines = append(lines, rules.Line{Label: rules.Say("notes"), Text: d.summary.Notes})
	}
	for _, listed := range group {
		if options := unitOf(listed).state.options; options != nil {
			lines = append(lines, rules.Line{Label: rules.Literal(rowName(listed)), Words: words.Join(", ", options...)})
		}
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

// craftRows returns a row for each craft. It has a cell for a carrier only if some craft has one.
func craftRows(group []*rules.Unit, differs differences) []rules.CraftRow {
	anyAboard := slices.ContainsFunc(group, func(listed *rules.Unit) bool { return listed.Aboard.Name != "" })
	rows := make([]rules.CraftRow, len(group))
	for i, listed := range group {
		cells := unitOf(listed).state.rowCells(differs)
		if anyAboard {
			cells = append(cells, textTrack("starts_aboard", listed.Aboard.Words()))
		}
		rows[i] = rules.CraftRow{Name: rowName(listed), Unit: listed.Index, Cells: cells}
	}
	return rows
}

// divideTracks looks at the tracks that are not in the rows already. It returns those that all the craft show alike,
// and marks those that some lack or show otherwise, by their indexes among the game's tracks.
func divideTracks(group []*rules.Unit) (common []rules.Track, differs differences) {
	states := map[*unitState]bool{}
	versions := map[int][]rules.Track{}
	for _, listed := range group {
		state := unitOf(listed).state
		if states[state] {
			continue
		}
		states[state] = true
		for i, index := range state.trackIndexes {
			versions[index] = append(versions[index], state.tracks[i])
		}
	}

	differs = differences{}
	for _, index := range slices.Sorted(maps.Keys(versions)) {
		built := versions[index][0]
		isOther := func(version rules.Track) bool { return !reflect.DeepEqual(version, built) }
		areAlike := len(versions[index]) == len(states) && !slices.ContainsFunc(versions[index][1:], isOther)
		// A table to pencil in holds no values, so one serves for all.
		if areAlike || built.Log != nil {
			common = append(common, built)
			continue
		}
		differs[index] = nil
		if isProfile(built) && len(versions[index]) == len(states) {
			differs[index] = figuresAlike(versions[index])
			if alike := withFigures(built, differs[index], true); alike.Headings != nil {
				common = append(common, alike)
			}
		}
	}
	return common, differs
}

// differences has the tracks that go in the rows, by their indexes among the game's. For a profile that all the craft
// have, it says which figures are alike, and so stay out of the rows.
type differences map[int][]bool

func isProfile(t rules.Track) bool { return t.Symbols == nil && t.Headings != nil }

func figuresAlike(profiles []rules.Track) []bool {
	isAlike := make([]bool, len(profiles[0].Value))
	for i, first := range profiles[0].Value {
		isOther := func(profile rules.Track) bool { return !reflect.DeepEqual(profile.Value[i], first) }
		isAlike[i] = !slices.ContainsFunc(profiles, isOther)
	}
	return isAlike
}

// withFigures returns a profile with only those figures that are alike, or only the others.
func withFigures(profile rules.Track, isAlike []bool, wanted bool) rules.Track {
	part := profile
	part.Headings, part.Value = nil, nil
	for i := range isAlike {
		if isAlike[i] == wanted {
			part.Headings = append(part.Headings, profile.Headings[i])
			part.Value = append(part.Value, profile.Value[i])
		}
	}
	return part
}

// rowCells returns the cells of a craft's row: first its tracks that differ within the group, and then those that are
// always in the row. The caller may append to the result.
func (st *unitState) rowCells(differs differences) []rules.Track {
	var cells []rules.Track
	for i, index := range st.trackIndexes {
		switch isAlike, isInRows := differs[index]; {
		case slices.Contains(isAlike, false):
			cells = append(cells, asCells(withFigures(st.tracks[i], isAlike, false))...)
		case isInRows && isAlike == nil:
			cells = append(cells, asCells(st.tracks[i])...)
		}
	}
	if cells == nil {
		return slices.Clip(st.cells)
	}
	return append(cells, st.cells...)
}

// asCells gives a track as one cell of a row, or as a cell for each of its figures or symbols. What a row has no room
// for, such as an icon or a ring of arcs, goes in the column's heading as words.
func asCells(t rules.Track) []rules.Track {
	if isProfile(t) {
		cells := make([]rules.Track, len(t.Headings))
		for i, heading := range t.Headings {
			cells[i] = rules.Track{ID: t.ID, Label: heading, Value: t.Value[i : i+1]}
		}
		return cells
	}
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
		more = slices.DeleteFunc(more, rules.Phrase.IsEmpty)
		label := t.Label
		if isOfATable := t.Headings != nil; isOfATable {
			// The table stands above with its label, so the part's name is enough.
			label, more = nameInTable(symbol, t.Symbols)
		}
		cells = append(cells, rules.Track{
			ID:       t.ID,
			Label:    label,
			More:     more,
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

// withoutBoxes returns a table of parts for the top of a shared record, whose boxes are in each unit's row.
func withoutBoxes(table rules.Track) rules.Track {
	var rows []rules.Track
	for _, shown := range table.Symbols {
		rows = append(rows, rules.Track{ID: shown.ID, Symbol: shown.Symbol})
	}
	table.Symbols = rows
	return table
}

// nameInTable returns a part's name, with its arcs if another row of the table has that name too.
func nameInTable(symbol *rules.Symbol, table []rules.Track) (label rules.Phrase, more []rules.Phrase) {
	isNamesake := func(other rules.Track) bool {
		return other.Symbol != symbol && reflect.DeepEqual(other.Symbol.Caption, symbol.Caption)
	}
	more = slices.Clip(symbol.Caption[1:])
	if symbol.ArcNames != "" && slices.ContainsFunc(table, isNamesake) {
		more = append(more, rules.Literal(symbol.ArcNames))
	}
	return symbol.Caption[0], more
}
