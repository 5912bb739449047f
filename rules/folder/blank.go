package folder

import (
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/rules"
)

// Blank implements rules.Game. If the game has blank craft, two records in five are for those.
func (g *Game) Blank(count int, boxes func(track string) int) []rules.Record {
	g.ensureLoaded()
	var problems diag.List
	ship, craft := g.blankRecords(boxes, &problems)
	// A formula can fail here only at a number of boxes that loading did not try. The form then says why.
	if len(problems) > 0 {
		why := rules.Line{Label: rules.Say("notes"), Text: problems.Error()}
		failed := rules.Record{Body: &rules.Body{}, Lines: []rules.Line{why}}
		return slices.Repeat([]rules.Record{failed}, count)
	}
	records := slices.Repeat([]rules.Record{ship}, count)
	if craft != nil {
		for i := count - 2*count/5; i < count; i++ {
			records[i] = rules.Record{Body: craft}
		}
	}
	return records
}

// tryBlanks works out the blank records at a few numbers of boxes, since Blank has no way to return an error.
func (l *loader) tryBlanks() {
	for _, boxes := range []int{0, 1, 100} {
		if l.problems.Err() != nil {
			return
		}
		l.game.blankRecords(func(string) int { return boxes }, &l.problems)
	}
}

// blankRecords returns a blank record for a ship, and the body of one for craft, which is nil if there is none.
func (g *Game) blankRecords(boxes func(track string) int, problems *diag.List) (ship rules.Record, craft *rules.Body) {
	form := blankForm{scope: g.topScope(g.names, FleetSteps), boxes: boxes}
	ship.Body = &rules.Body{}
	form.scope.try("a blank form", problems, func() {
		ship.Body.Tracks = form.shipTracks()
		craft = form.craftBody()
	})
	if g.craft.takes != nil {
		ship.Lines = []rules.Line{{Label: rules.Say("carries"), Text: writeInLine(20)}}
	}
	if g.pricesDesigns() || g.army.unit.cost != nil {
		ship.Body.Points = rules.Say("points", writeInLine(2))
	}
	return ship, craft
}

// writeInLine returns a line to pencil on, so many times the shortest.
func writeInLine(length int) string { return strings.Repeat(rules.WriteIn, length) }

// blankForm works out the tracks of blank records for one form.
type blankForm struct {
	scope *scope
	// The function boxes gives the length that the form asks for a track.
	boxes func(track string) int
}

func (f blankForm) shipTracks() []rules.Track {
	record := &f.scope.game.record
	if record.blankShip == nil {
		return f.usualTracks()
	}
	var tracks []rules.Track
	for i := range record.blankShip {
		if built, isOnForm := f.build(&record.blankShip[i]); isOnForm {
			tracks = append(tracks, built)
		}
	}
	return tracks
}

// craftBody returns a blank shared record, or nil if it would have no rows or nothing in them.
func (f blankForm) craftBody() *rules.Body {
	var tracks, cells []rules.Track
	for _, t := range f.scope.game.record.blankCraft {
		built, isOnForm := f.build(&t)
		if !isOnForm {
			continue
		}
		if t.isInRow() && !t.showsParts() {
			cells = append(cells, asCells(built)...)
		} else {
			tracks = append(tracks, built)
		}
	}
	rows := f.boxes(craftTrack)
	if cells == nil || rows == 0 {
		return nil
	}
	row := rules.CraftRow{Name: writeInLine(5), Unit: -1, Cells: cells}
	table := craftTable(slices.Repeat([]rules.CraftRow{row}, rows))
	return &rules.Body{Tracks: append(tracks, table)}
}

// build works out one of the tracks under blank, and reports whether the form has it.
func (f blankForm) build(t *track) (rules.Track, bool) {
	count := f.boxes(t.id)
	if t.damageKey != "" {
		count = f.boxes(t.damageKey)
	}
	f.scope.evaluation.given[0] = formula.Whole(count)
	switch {
	case !t.when.Holds(f.scope, true):
		return rules.Track{}, false
	case t.showsParts():
		return f.emptySymbols(t, count), count > 0
	}
	return t.undamaged(f.scope), true
}

// usualTracks has each of a game's tracks once, empty. It is for a game that does not set out its blank form itself.
func (f blankForm) usualTracks() []rules.Track {
	var tracks []rules.Track
	for _, t := range f.scope.game.record.tracks {
		count := min(f.boxes(t.id), fleets.MaxBoxes)
		isRepeat := slices.ContainsFunc(tracks, func(earlier rules.Track) bool { return earlier.ID == t.id })
		if count > 0 && !isRepeat {
			tracks = append(tracks, f.emptyTrack(&t, count))
		}
	}
	return tracks
}

// emptyTrack returns one of a record's tracks with nothing in it that depends on a design.
func (f blankForm) emptyTrack(t *track, count int) rules.Track {
	empty := rules.Track{ID: t.id, Label: t.label}
	switch {
	case t.isDiagram():
		empty.Diagram = t.diagramFor(f.scope)
	case t.stats != nil:
		empty.Headings = t.headings
		empty.Value = make([]rules.Phrase, len(t.stats))
	case f.hasFixedLabels(t):
		empty.Boxes = t.boxLabels(f.scope)
	case t.damageKey != "":
		empty.Boxes = rules.SharedCountdown(count)
	case t.shows.text != nil:
		empty.Value = []rules.Phrase{rules.Literal(writeInLine(2))}
	case t.writeIn != nil:
		empty.Turns = t.stated.Num("turns")
		empty.Log = make([]rules.Phrase, len(t.writeIn))
		for i, row := range t.writeIn {
			if len(row.text.Parts) == 0 {
				empty.Log[i] = row.one(f.scope)
			}
		}
	default:
		return f.emptySymbols(t, count)
	}
	return empty
}

// hasFixedLabels reports whether a track's boxes are a list that is the same for every unit that has the track.
func (f blankForm) hasFixedLabels(t *track) bool {
	if t.boxes == nil || len(t.boxes.Uses) > 0 {
		return false
	}
	isNamesake := func(other track) bool { return other.id == t.id && other.stated != t.stated }
	_, isList := t.boxes.Value(f.scope).(formula.List)
	return isList && (t.when == nil || !slices.ContainsFunc(f.scope.game.record.tracks, isNamesake))
}

// emptySymbols returns a track of spaces to draw parts in, or of a table's rows to write them in. Each has an empty
// ring, if the game's parts have arcs.
func (f blankForm) emptySymbols(t *track, count int) rules.Track {
	symbol := &rules.Symbol{Cells: make([]rules.Phrase, len(t.headings))}
	for _, k := range f.scope.game.keys[partLevel] {
		if k.field.IsRing {
			symbol.Arcs = make([]bool, len(k.arcs()))
			symbol.RingTurn = k.field.RingTurn
		}
	}
	space := rules.Track{ID: partKey, Symbol: symbol, Boxes: []string{""}}
	empty := rules.Track{ID: t.id, Headings: t.headings, Symbols: slices.Repeat([]rules.Track{space}, count)}
	if t.headings != nil {
		empty.Label = t.label
	}
	return empty
}
