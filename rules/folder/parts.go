package folder

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// part is an entry of the catalogue.
type part struct {
	nameInRow             rules.Phrase // for a shared record, which has no icons
	names                 *vocabulary
	label, icon           string
	name                  rules.Text // its label, and its caption if that is other words
	figure, roster, notes *formula.Text
	caption               phrase
	boxes                 *formula.Formula
	checks                []check
	shownIn               map[*spec.Value]*formula.Formula // each track's test
}

func partDamageKey(entry int) string { return "part_" + strconv.Itoa(entry+1) }

func (l *loader) readParts() {
	l.parts = map[string]*part{}
	catalogue := l.values.Get(partsKey).All()
	for _, v := range catalogue {
		names := l.names.inner()
		names.add(partKey, partLevel, func(s *scope) formula.Value { return s.kind })
		names.add("ship", partLevel, func(s *scope) formula.Value { return s.parent })
		// What another part has, this one has as 0, so that a value can be summed over all.
		for _, other := range catalogue {
			for _, value := range other.Get("values").All() {
				if _, has := names.ids[value.Key]; !has && v.Get("values").Get(value.Key) == nil {
					names.add(value.Key, partLevel, func(*scope) formula.Value { return formula.Whole(0) })
				}
			}
		}
		before := len(l.problems)
		l.declare(names, l.keys[partLevel], v.Get("values"), partLevel)
		p := &part{names: names, label: cmp.Or(v.Str("label"), spec.Capital(v.Key)), icon: l.icon(v.Get("icon")), shownIn: map[*spec.Value]*formula.Formula{},
			figure: l.text(v.Get("figure"), names, partLevel), roster: l.text(v.Get("roster"), names, partLevel), notes: l.text(l.values.Get("show").Get(partKey), names, partLevel),
			boxes: l.formula(v.Get("boxes"), names, partLevel), checks: l.readChecks(v, names, partLevel)}
		p.caption = l.phrase(spec.FoldID(v.Key)+"_caption", cmp.Or(v.Get("caption"), &spec.Value{Text: p.label, Pos: v.Pos, Field: v.Field}), names, partLevel)
		p.name = rules.Words(p.label)
		if caption := p.caption.Pattern; len(p.caption.Parts) == 0 && !strings.Contains(spec.FoldName(p.label), spec.FoldName(caption)) {
			p.name = rules.Words("{} ({})", p.name, rules.Words(caption))
		}
		if l.sharesRecords && !strings.Contains(spec.FoldName(p.caption.Pattern), spec.FoldName(p.label)) {
			p.nameInRow = rules.Say(l.freeLabel(spec.FoldID(v.Key)+"_name", p.label, v))
		}
		for _, t := range l.values.Get("tracks").All() {
			if t.Get(partsKey) != nil {
				p.shownIn[t] = l.formula(t.Get(partsKey), names, partLevel)
			}
		}
		l.parts[v.Key] = p
		l.problems = append(l.problems[:before], slices.DeleteFunc(slices.Clone(l.problems[before:]), func(p diag.Problem) bool {
			return slices.ContainsFunc(l.problems[:before], func(known diag.Problem) bool { return known.Pos == p.Pos }) // in what all parts share
		})...)
	}
}

// fitted is an entry of a design's list of parts.
type fitted struct {
	*scope
	*part
	copies int
}

func (s *scope) fitted() []fitted {
	if known, ok := s.fittedTo[s]; ok {
		return known
	}
	entries := s.stated.Get(partsKey)
	if s.inherits {
		entries = cmp.Or(entries, s.types[s.kind].Get(partsKey))
	}
	var all []fitted
	for _, entry := range entries.All() {
		f := fitted{s.child(partLevel, entry), s.parts[entry.Str(partKey)], entry.NumOr(countKey, 1)}
		f.kind, f.words = entry.Str(partKey), f.names
		all = append(all, f)
	}
	s.fittedTo[s] = all
	return all
}

// partsLeft lists a design's parts, each copy by itself, less those that a ship has crossed off.
func (s *scope) partsLeft(ship *fleets.Ship) (left formula.List) {
	for i, f := range s.fitted() {
		copies := f.copies
		if ship != nil && ship.Entry.Get("damage") != nil {
			copies -= min(copies, ship.Lost(partDamageKey(i))/max(1, f.boxes.Count(f.scope, fleets.MaxBoxes)))
		}
		if left = append(left, slices.Repeat(formula.List{f.scope}, copies)...); len(left) > formula.MaxItems {
			formula.Fail("the design is over the limit of %s parts", diag.Thousands(formula.MaxItems))
		}
	}
	return left
}

// symbols returns the icons of the parts that a track shows. shown notes those that have a place, as each has one.
func (s *scope) symbols(t *spec.Value, shown map[int]bool) (symbols []rules.Track) {
	for i, f := range s.parent.fitted() {
		if shown[i] || !f.shownIn[t].Holds(f.scope, false) {
			continue
		}
		symbol := &rules.Symbol{Icon: f.icon, Picture: f.pictures[f.icon], Figure: f.figure.Print(f.scope), Caption: f.caption.all(f.scope)}
		symbol.Name = f.nameInRow
		for _, k := range s.keys[partLevel] {
			if k.IsRing && k.IsFor(f.kind) && symbol.Arcs == nil {
				arcs, _ := f.valueOf(k).(formula.List) // a default that is no list covers none
				for _, arc := range k.Ring() {
					symbol.Arcs = append(symbol.Arcs, slices.Contains(arcs, formula.Value(arc)))
				}
				if s.sharesRecords {
					symbol.ArcNames = formula.Print(arcs)
				}
			}
		}
		boxes := []string{""}
		if count := f.boxes.Count(f.scope, fleets.MaxBoxes/f.copies); count > 0 {
			symbol.HasBoxes, boxes = true, rules.SharedCountdown(count)
		}
		shown[i] = true
		for n := range f.copies {
			first := n * len(boxes)
			symbols = append(symbols, rules.Track{ID: t.Str("track"), Symbol: symbol, Boxes: boxes, Damage: partDamageKey(i), FirstBox: first,
				Lost: min(len(boxes), max(0, s.ship.Lost(partDamageKey(i))-first))})
		}
	}
	return slices.Clone(symbols) // with no room to spare
}

func (f fitted) valueOf(k *key) formula.Value {
	value, _ := f.Member(k.Key)
	return value
}

// describeParts fills in what a roster and an editor show of a design's parts.
func (d *design) describeParts() (values []rules.Fields) {
	s, design := d.scope, d.summary
	var alike []string
	counts, said := map[string]int{}, map[string]words.Text{}
	d.partNames = make([]rules.Text, len(s.fitted()))
	for i, f := range s.fitted() {
		d.partNames[i] = f.name
		own := rules.Fields{{Key: partKey, Value: f.kind}}
		for _, k := range s.keys[partLevel] {
			if k.IsFor(f.kind) {
				own = append(own, rules.Field{Key: k.Key, Value: exported(f.valueOf(k))})
			}
		}
		values, design.PartNotes = append(values, append(own, rules.Field{Key: countKey, Value: f.copies})), append(design.PartNotes, f.notes.Print(f.scope))
		if f.roster != nil {
			text := inWords(f.roster, f.scope, func(word string) any { return words.Of(word) }) // such as an option
			d.partNames[i] = text
			if counts[text.String()] == 0 {
				alike, said[text.String()] = append(alike, text.String()), text
			}
			counts[text.String()] += f.copies
		}
	}
	for _, english := range alike {
		if counts[english] > 1 {
			said[english] = rules.Words("{} × {}", counts[english], said[english])
		}
		design.Weapons = append(design.Weapons, said[english])
	}
	return values
}
