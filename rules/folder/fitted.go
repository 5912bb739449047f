package folder

import (
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// fittedPart is one entry of a design's list of parts, such as {part: beam, class: 2, count: 3}.
type fittedPart struct {
	part *part
	// The scope serves for every copy, since they are alike.
	scope  *scope
	copies int
}

// partDamagePrefix starts the damage key of each entry of a design's parts.
const partDamagePrefix = "part_"

// partDamageKey returns the damage key of an entry, given its index. The first entry's is part_1.
func partDamageKey(entry int) string { return partDamagePrefix + strconv.Itoa(entry+1) }

// fitParts makes a scope for each entry of a list of a design's parts. The design's scope holds them, so that a part's
// values are worked out once for all the design's formulas and units.
func fitParts(design *scope, list *spec.Value) []fittedPart {
	entries := list.All()
	parts := make([]fittedPart, len(entries))
	for i, entry := range entries {
		s := design.child(partLevel, entry)
		s.kind = entry.Str(partKey)
		p := design.game.parts[s.kind]
		s.names = design.game.catalogue.names
		s.part = p
		parts[i] = fittedPart{part: p, scope: s, copies: entry.NumOr(countKey, 1)}
	}
	return parts
}

// allParts lists each copy of each part by itself.
func allParts(parts []fittedPart) formula.List {
	var copies formula.List
	for _, fitted := range parts {
		for range fitted.copies {
			copies = append(copies, fitted.scope)
		}
		if len(copies) > formula.MaxItems {
			formula.Fail("the design is over the limit of %s parts", diag.Thousands(formula.MaxItems))
		}
	}
	return copies
}

// symbol returns the icon that each copy of the part has on a record, and the boxes of one copy.
func (f fittedPart) symbol() (symbol *rules.Symbol, boxes []string) {
	symbol = &rules.Symbol{
		Icon:    f.part.icon,
		Picture: f.scope.game.pictures[f.part.icon],
		Figure:  f.part.figure.Print(f.scope),
		Badge:   f.part.badge.Print(f.scope),
		Caption: f.part.caption.all(f.scope),
		Name:    f.part.label,
	}
	options, _ := f.printedKeys()
	symbol.Caption = append(symbol.Caption, options...)
	f.addArcs(symbol)
	count := f.boxesEach()
	if count == 0 {
		// The icon is itself the one box.
		return symbol, oneBox
	}
	symbol.HasBoxes = true
	return symbol, rules.SharedCountdown(count)
}

// boxesEach is how many boxes stand beside each copy's icon.
func (f fittedPart) boxesEach() int { return f.part.boxes.Count(f.scope, fleets.MaxBoxes/f.copies) }

// addArcs puts a ring round a symbol, for the first of the part's keys that holds arcs.
func (f fittedPart) addArcs(symbol *rules.Symbol) {
	game := f.scope.game
	for _, k := range f.part.keys {
		if !k.field.IsRing {
			continue
		}
		// A default that is not a list covers no arc.
		covered, _ := f.scope.valueOf(k).(formula.List)
		for _, arc := range k.arcs() {
			symbol.Arcs = append(symbol.Arcs, slices.Contains(covered, formula.Value(arc)))
		}
		symbol.RingTurn = k.field.RingTurn + degrees(k.turned, f.scope)
		if game.sharesRecords() {
			symbol.ArcNames = formula.Print(covered)
		}
		return
	}
}

// degrees works out an angle, which is 0 if there is no formula.
func degrees(angle *formula.Formula, s *scope) float64 { return float64(angle.Count(s, 359)) }

// addParts fills in what a roster and an editor show of the design's parts.
func (d *design) addParts() {
	parts := d.scope.parts
	values := make([]rules.Fields, len(parts))
	d.partNames = make([]rules.Text, len(parts))
	var weapons tally[rules.Text]
	for i, fitted := range parts {
		values[i] = fitted.values()
		d.summary.PartNotes = append(d.summary.PartNotes, d.scope.game.catalogue.designerText.Print(fitted.scope))
		d.partNames[i] = fitted.name()
		if fitted.part.rosterText != nil {
			weapons.add(d.partNames[i].String(), d.partNames[i], fitted.copies)
		}
	}
	d.addSingles()
	d.summary.Values = append(d.summary.Values, rules.Field{Key: partsKey, Value: values})
	for _, alike := range weapons.entries {
		weapon := alike.first
		if alike.count > 1 {
			weapon = rules.Words("{} × {}", alike.count, weapon)
		}
		d.summary.Weapons = append(d.summary.Weapons, weapon)
	}
}

// name is what the entry's damage is called.
func (f fittedPart) name() rules.Text {
	name := f.part.name
	if f.part.rosterText != nil {
		name = translatable(f.part.rosterText, f.scope, translateWord)
	}
	if _, options := f.printedKeys(); options != nil {
		return words.Join(", ", append([]words.Text{name}, options...)...)
	}
	return name
}

// values returns the entry as a fleet file would state it in full.
func (f fittedPart) values() rules.Fields {
	values := append(make(rules.Fields, 0, len(f.part.keys)+2), rules.Field{Key: partKey, Value: f.scope.kind})
	for _, k := range f.part.keys {
		values = append(values, rules.Field{Key: k.name(), Value: forRosterUnder(k.field, f.scope.valueOf(k))})
	}
	if note := f.note(); note != "" {
		values = append(values, rules.Field{Key: notesKey, Value: note})
	}
	return append(values, rules.Field{Key: countKey, Value: f.copies})
}

// note is the player's words on the entry. A game may have a key of its own for those, which it then prints itself.
func (f fittedPart) note() string {
	if f.scope.game.keys.has(partLevel, notesKey) {
		return ""
	}
	return f.scope.stated.Str(notesKey)
}

// asRow gives a symbol what its row of a table shows.
func (f fittedPart) asRow(symbol *rules.Symbol, t *track) {
	symbol.Note = f.note()
	for _, cell := range f.part.cells[t.stated] {
		symbol.Cells = append(symbol.Cells, cell.one(f.scope))
	}
	if !slices.ContainsFunc(symbol.Caption, func(words rules.Phrase) bool { return !words.IsEmpty() }) {
		symbol.Caption = []rules.Phrase{f.part.label}
	}
	symbol.Name = rules.Phrase{}
	symbol.Icon = ""
	symbol.Picture = nil
	symbol.Figure = ""
	symbol.Badge = ""
}

// tally counts things by their names, and keeps them in the order in which they first come.
type tally[T any] struct {
	entries []tallyEntry[T]
	indexes map[string]int
}

// tallyEntry is the first thing that had some name, and how many have it.
type tallyEntry[T any] struct {
	first T
	count int
}

func (t *tally[T]) add(name string, thing T, count int) {
	if i, isKnown := t.indexes[name]; isKnown {
		t.entries[i].count += count
		return
	}
	if t.indexes == nil {
		t.indexes = map[string]int{}
	}
	t.indexes[name] = len(t.entries)
	t.entries = append(t.entries, tallyEntry[T]{first: thing, count: count})
}
