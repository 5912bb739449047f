package folder

import (
	"cmp"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// This file makes the tracks that show icons: those of a design's parts, and those of a list of boxes.

// readSymbols compiles what a track says of its parts, and reads its own icons.
func (l *loader) readSymbols(t *track) {
	shared := &l.game.catalogue
	names, at := l.game.names, stateLevel
	if t.showsParts() {
		names, at = shared.names, partLevel
		t.partTest = l.compile(t.stated.Get(partsKey), names, at)
		t.sort = l.compile(t.stated.Get("sort"), shared.withNumber, at)
		t.tally = l.compile(t.stated.Get("tally"), names, at)
	}
	t.rolls = l.compile(t.stated.Get("rolls"), names, at)
	t.rollModifier = l.compile(t.stated.Get("roll_modifier"), names, at)
	if key := t.tallyKey(); key != "" {
		l.addLabel(key, spec.Capital(key), t.stated)
	}
	if stated := t.stated.Get("heading"); stated != nil {
		t.heading = rules.Say(l.addLabel(t.id+"_heading", stated.Text, stated))
	}

	icons := t.stated.Get("icons").All()
	captions := t.stated.Get("boxes").All()
	if icons != nil && (len(icons) != len(captions) || !isSet(t.stated, "any_order")) {
		l.refuse(t.stated.Get("icons"), "give the track any_order, and a list of boxes with one word for each icon")
		return
	}
	for i, stated := range icons {
		icon := l.readIcon(stated)
		label := l.addLabel(t.damageKey+"_"+strconv.Itoa(i+1), captions[i].Text, captions[i])
		symbol := &rules.Symbol{Icon: icon, Picture: l.game.pictures[icon], Caption: []rules.Phrase{rules.Say(label)}}
		symbol.Heading = t.heading
		t.icons = append(t.icons, symbol)
	}
}

// tallyKey is the damage key of the small boxes that follow the track's parts, or "" if it has none.
func (t *track) tallyKey() string {
	if t.tally == nil {
		return ""
	}
	return damageKeyOf(t.stated)
}

// asIcons puts a symbol in place of each of a track's boxes.
func asIcons(built rules.Track, icons []*rules.Symbol) rules.Track {
	built.Symbols = make([]rules.Track, 0, len(icons))
	for i, icon := range icons {
		shown := rules.Track{ID: built.ID, Symbol: icon, Boxes: oneBox, Damage: built.Damage, FirstBox: built.FirstBox + i}
		if built.IsCrossed(i) {
			shown.Lost = 1
		}
		built.Symbols = append(built.Symbols, shown)
	}
	built.Boxes, built.Crossed, built.Damage, built.FirstBox = nil, nil, "", 0
	return built
}

// oneBox is the boxes of a symbol that is itself the one to cross off. It must not be changed.
var oneBox = []string{""}

// shownCopy is one copy of a part, with its place on its track.
type shownCopy struct {
	entry, copy int
	// The number counts the copies of its kind in the whole design.
	number int
	order  float64
}

// copiesOn takes the parts that pass a track's test and are on no earlier track, and puts their copies in order.
func (b *trackBuilder) copiesOn(t *track) (copies []shownCopy) {
	for i, fitted := range b.parts {
		if b.isShown[i] || !t.partTest.Holds(fitted.scope, false) {
			continue
		}
		b.isShown[i] = true
		before := copiesBefore(b.parts, i)
		for n := range fitted.copies {
			shown := shownCopy{entry: i, copy: n, number: before + n + 1}
			if t.sort != nil {
				b.state.evaluation.given[0] = formula.Whole(shown.number)
				shown.order = t.sort.Number(fitted.scope).Float()
			}
			copies = append(copies, shown)
		}
	}
	slices.SortStableFunc(copies, func(a, b shownCopy) int { return cmp.Compare(a.order, b.order) })
	return copies
}

// copiesBefore counts those of an entry's kind that come before it.
func copiesBefore(parts []fittedPart, entry int) (copies int) {
	for _, earlier := range parts[:entry] {
		if earlier.part == parts[entry].part {
			copies += earlier.copies
		}
	}
	return copies
}

// symbolsOn returns an icon for each copy of a track's parts, with its damage.
func (b *trackBuilder) symbolsOn(t *track) []rules.Track {
	copies := b.copiesOn(t)
	if copies == nil {
		return nil
	}
	symbols := make([]rules.Track, 0, len(copies))
	var symbol *rules.Symbol
	var boxes []string
	for i, at := range copies {
		fitted := b.parts[at.entry]
		damageKey := partDamageKey(at.entry)
		if i == 0 || at.entry != copies[i-1].entry || fitted.part.isNumbered {
			b.state.evaluation.given[0] = formula.Whole(at.number)
			symbol, boxes = fitted.symbol()
			symbol.Heading = t.heading
			if t.headings != nil {
				fitted.asRow(symbol, t)
			}
		}
		if at.copy == 0 {
			b.countBoxes(damageKey, fitted.copies*len(boxes))
			b.noteRoll(t, fitted.scope, damageKey)
			b.addNoteOf(fitted, t)
		}
		shown := rules.Track{ID: t.id, Symbol: symbol, Boxes: boxes, Damage: damageKey, FirstBox: at.copy * len(boxes)}
		shown.JoinsLast = i > 0 && at.order >= 1 && int(at.order) == int(copies[i-1].order)
		singles := b.singles[damageKey]
		if damage := damageOf(b.state, damageKey, singles); damage != nil {
			markSymbol(&shown, singles, damage, rules.CopySpot(damageKey, at.copy+1))
		}
		symbols = append(symbols, shown)
		if count := t.tally.Count(fitted.scope, fleets.MaxBoxes); count > 0 && t.headings == nil {
			symbols = append(symbols, b.tallyOf(t, count))
		}
	}
	return symbols
}

// addNoteOf puts a part's note under the record, unless a table has room for it.
func (b *trackBuilder) addNoteOf(fitted fittedPart, t *track) {
	if note := fitted.note(); note != "" && t.headings == nil {
		line := rules.Line{Label: rules.Say("notes"), Words: rules.Words("{}: {}", fitted.name(), note)}
		b.notes = append(b.notes, line)
	}
}

// tallyOf returns so many small boxes, which run on from those of the parts before.
func (b *trackBuilder) tallyOf(t *track, count int) rules.Track {
	key := t.tallyKey()
	symbol := &rules.Symbol{HasBoxes: true, IsTally: true, Heading: t.heading, Caption: []rules.Phrase{rules.Say(key)}}
	tally := rules.Track{
		ID:        t.id,
		Symbol:    symbol,
		JoinsLast: true,
		Boxes:     make([]string, count),
		Damage:    key,
		FirstBox:  b.boxesUnder[key],
	}
	b.countBoxes(key, count)
	b.crossOffSingly(&tally)
	return tally
}

// noteRoll keeps what a part or a track's icons add to their die when a row goes, if they roll.
func (b *trackBuilder) noteRoll(t *track, s *scope, damageKey string) {
	if !t.rolls.Holds(s, false) {
		return
	}
	if b.rollModifiers == nil {
		b.rollModifiers = map[string]int{}
	}
	b.rollModifiers[damageKey] = 0
	if t.rollModifier != nil {
		b.rollModifiers[damageKey] = formula.Take(t.rollModifier, s, asRoll)
	}
}

// markSymbol puts on one copy of a part the hits that it has taken.
func markSymbol(shown *rules.Track, singles rules.Singles, damage rules.Damage, icon rules.Spot) {
	shown.Lost = min(singles.Boxes, damage[icon.Beside()])
	switch {
	case damage[icon] < singles.Gone():
		shown.Stage = damage[icon]
	case singles.Boxes > 0:
		shown.IsKnockedOut = true
	default:
		shown.Lost = 1
	}
}
