package folder

import (
	"maps"
	"slices"
	"unicode/utf8"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/rules"
)

// The limits on a track.
const (
	MaxGridRows = 20
	// MaxBoxLabel is in characters.
	MaxBoxLabel = 24
)

// buildTracks works out the tracks of a state, with its damage crossed off.
func (st *unitState) buildTracks(problems *diag.List) {
	s := st.scope
	builder := trackBuilder{
		state:      s,
		parts:      st.design.scope.parts,
		isShown:    make([]bool, len(st.design.scope.parts)),
		boxesUnder: map[string]int{},
		singles:    st.design.singles,
	}
	st.tracks = s.evaluation.tracks[:0]
	for i := range s.game.record.tracks {
		t := &s.game.record.tracks[i]
		built, isOnRecord := builder.build(t)
		if !isOnRecord {
			continue
		}
		switch {
		case !st.design.sharesRecord:
			st.tracks = append(st.tracks, built)
		case t.isDiagram():
			// Its boxes are in the rows.
		case t.showsParts() && t.headings != nil:
			st.tracks = append(st.tracks, withoutBoxes(built))
			st.trackIndexes = append(st.trackIndexes, i)
			st.cells = append(st.cells, asCells(built)...)
		case t.isInRow() || built.Symbols != nil:
			st.cells = append(st.cells, asCells(built)...)
		default:
			st.tracks = append(st.tracks, built)
			st.trackIndexes = append(st.trackIndexes, i)
		}
	}
	s.evaluation.tracks = st.tracks
	st.tracks = slices.Clone(st.tracks)
	st.boxes = builder.boxes
	st.notes = builder.notes
	st.singles = builder.singles
	st.rollModifiers = builder.rollModifiers

	for i, fitted := range builder.parts {
		if !builder.isShown[i] {
			problems.Errorf(diag.Place{Pos: s.game.stated.At("tracks").Pos},
				"no track shows the part %s of %s, so its record would lack it; add one, as {track: others, parts: true}",
				fitted.scope.kind, st.design.summary.Name)
		}
	}
	boxesUnder := func(damageKey string) int { return builder.boxesUnder[damageKey] }
	rules.CheckDamageWith(s.ship, boxesUnder, st.singles, problems)
}

// trackBuilder holds what the tracks of one record must know of those before them.
type trackBuilder struct {
	state *scope
	// isShown says which of the design's parts are on a track already, since each goes on only one.
	parts   []fittedPart
	isShown []bool
	// These count the boxes so far, in all and under each damage key.
	boxes      int
	boxesUnder map[string]int
	// The singles start as the design's, which must not be changed.
	singles map[string]rules.Singles
	// The notes are those of the parts that are shown as icons.
	notes []rules.Line
	// These are by the damage keys of the parts and icons that roll when a row goes.
	rollModifiers map[string]int
}

// build works out the next track with its damage. It reports false for one that the unit lacks, or that is for parts
// and has none to show.
func (b *trackBuilder) build(t *track) (rules.Track, bool) {
	if !t.when.Holds(b.state, true) {
		return rules.Track{}, false
	}
	built := t.undamaged(b.state)
	if t.showsParts() {
		built.Symbols = b.symbolsOn(t)
		return built, built.Symbols != nil
	}
	if t.damageKey != "" {
		b.crossOff(&built, t)
	}
	if t.icons != nil {
		b.noteRoll(t, b.state, t.damageKey)
		return asIcons(built, t.icons), true
	}
	return built, true
}

// crossOff puts a unit's damage on a track. Tracks that share a damage key run on from one another: with 4 boxes and
// then 6, a loss of 5 crosses off all of the first track and one box of the second.
func (b *trackBuilder) crossOff(built *rules.Track, t *track) {
	built.Damage = t.damageKey
	built.FirstBox = b.boxesUnder[t.damageKey]
	b.countBoxes(t.damageKey, len(built.Boxes))
	if b.state.game.record.isInAnyOrder(t.damageKey) {
		b.crossOffSingly(built)
		return
	}
	byOwnDamage := b.state.ship.Lost(t.damageKey) - built.FirstBox
	byOtherDamage := t.crossed.Count(b.state, fleets.MaxBoxes)
	built.Lost = min(len(built.Boxes), max(byOwnDamage, byOtherDamage))
}

// crossOffSingly is crossOff for a track whose boxes go in any order.
func (b *trackBuilder) crossOffSingly(built *rules.Track) {
	singles := b.singles[built.Damage]
	singles.Labels = slices.Concat(singles.Labels, built.Boxes)
	singles.Count = len(singles.Labels)
	singles.Alike = singles.Count
	withThis := map[string]rules.Singles{}
	maps.Copy(withThis, b.singles)
	withThis[built.Damage] = singles
	b.singles = withThis

	damage := damageOf(b.state, built.Damage, singles)
	built.Crossed = make([]bool, len(built.Boxes))
	for i := range built.Crossed {
		built.Crossed[i] = damage[rules.CopySpot(built.Damage, built.FirstBox+i+1)] > 0
	}
}

func (b *trackBuilder) countBoxes(damageKey string, boxes int) {
	b.boxes += boxes
	b.boxesUnder[damageKey] += boxes
}

// undamaged works out all of a track but its damage and its symbols.
func (t *track) undamaged(s *scope) rules.Track {
	built := rules.Track{
		ID:        t.id,
		Label:     t.label,
		Hint:      t.hint.one(s),
		HasNoHint: t.hasNoHint,
		Value:     t.shows.all(s),
		Optional:  t.optional.Holds(s, false),
		Unused:    !t.inPlay.Holds(s, true),
		Headings:  t.headings,
		Turns:     t.stated.Num("turns"),
		Diagram:   t.diagramFor(s),
	}
	for _, stat := range t.stats {
		built.Value = append(built.Value, stat.one(s))
	}
	if detail := t.detail.all(s); len(detail) > 0 {
		built.Detail = detail[0]
		built.More = detail[1:]
	}
	if t.boxes != nil {
		built.Boxes = t.boxLabels(s)
	}
	if t.under != nil {
		built.SecondRow = t.secondRow(s, len(built.Boxes))
	}
	if t.rows != nil {
		built.Grid = t.grid(s)
		built.Boxes = make([]string, len(built.Grid.Stars))
		// A grid has no room for values under its boxes.
		built.SecondRow = nil
	}
	for _, row := range t.writeIn {
		built.Log = append(built.Log, row.one(s))
	}
	return built
}

// boxLabels returns what is in each of a track's boxes: the items of a list, or a countdown from a number.
func (t *track) boxLabels(s *scope) []string {
	return formula.Take(t.boxes, s, func(value formula.Value) []string {
		items, isList := value.(formula.List)
		if !isList {
			return rules.SharedCountdown(formula.AsCount(value, fleets.MaxBoxes))
		}
		checkBoxCount(len(items))
		var labels []string
		for _, item := range items {
			labels = append(labels, boxLabel(item))
		}
		return labels
	})
}

// checkBoxCount fails the formula that is being worked out, if it gives a track too many boxes.
func checkBoxCount(count int) { formula.AsCount(formula.Whole(count), fleets.MaxBoxes) }

func boxLabel(value formula.Value) string {
	label := formula.Print(value)
	if utf8.RuneCountInString(label) > MaxBoxLabel {
		formula.Fail("%s is too long for a box; keep to %d characters", diag.Quote(label), MaxBoxLabel)
	}
	return label
}

// secondRow returns the values under a track's boxes. A list of another length is cut short, or filled out with blanks.
func (t *track) secondRow(s *scope, boxes int) *rules.SecondRow {
	values := make([]string, boxes)
	copy(values, formula.Items(t.under, s, boxLabel))
	return &rules.SecondRow{Label: t.underLabel.one(s), Values: values}
}

// grid returns a track's rows of boxes. Its Stars has an item for every box.
func (t *track) grid(s *scope) *rules.Grid {
	grid := &rules.Grid{Notes: formula.Items(t.rowNotes, s, phraseOf)}
	rows := 0
	boxes := 0
	grid.Rows = formula.Items(t.rows, s, func(item formula.Value) int {
		rows++
		if rows > MaxGridRows {
			formula.Fail("a grid is over the limit of %d rows", MaxGridRows)
		}
		inRow := formula.AsCount(item, fleets.MaxBoxes)
		boxes += inRow
		checkBoxCount(boxes)
		return inRow
	})

	grid.Stars = make([]int, boxes)
	starred := formula.Items(t.stars, s, func(item formula.Value) int { return formula.AsCount(item, boxes) })
	for _, box := range starred {
		// Boxes are numbered from 1, and 0 stands for none.
		if box > 0 {
			grid.Stars[box-1]++
		}
	}
	return grid
}
