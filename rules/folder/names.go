package folder

import (
	"cmp"
	"maps"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// level is what a name's value can differ between. It is worked out once for each of those.
type level int

const (
	fleetLevel level = iota
	designLevel
	stateLevel // units of one design, damage and keys
	unitLevel
	partLevel
)

// name is a word that formulas may use.
type name struct {
	word    string
	level   level
	slot    int // where its scope keeps its value; -1 if that changes
	formula *formula.Formula
	get     func(*scope) formula.Value // in place of the formula, which it may fall back on
}

// vocabulary implements formula.Names. A part's, or a measure's, stands over the game's.
type vocabulary struct {
	ids   map[string]int
	outer *vocabulary
	all   *[]*name // by ID, for the whole game
	slots int
}

func (v *vocabulary) Find(word string) (int, bool) {
	id, ok := v.ids[word]
	if !ok && v.outer != nil {
		return v.outer.Find(word)
	}
	return id, ok
}

func (v *vocabulary) All() []string {
	words := slices.Sorted(maps.Keys(v.ids))
	if v.outer != nil {
		return append(words, v.outer.All()...)
	}
	return words
}

func (v *vocabulary) inner() *vocabulary {
	return &vocabulary{ids: map[string]int{}, outer: v, all: v.all}
}

func (v *vocabulary) add(word string, at level, get func(*scope) formula.Value) *name {
	n := &name{word: word, level: at, slot: v.slots, get: get}
	v.ids[word], v.slots, *v.all = len(*v.all), v.slots+1, append(*v.all, n)
	return n
}

// withGiven returns a vocabulary with one more name, whose value is the scope's given.
func (v *vocabulary) withGiven(word string) *vocabulary {
	inner := v.inner()
	inner.add(word, fleetLevel, func(s *scope) formula.Value { return s.given }).slot = -1
	return inner
}

// scope implements formula.Scope and formula.Object, for one thing at a level.
type scope struct {
	*evaluation
	level  level
	parent *scope
	words  *vocabulary
	stated *spec.Value // the fleet, the design, the ships entry or the part
	kind   string      // its type, or which part it is
	known  []formula.Value

	ship   *fleets.Ship
	aboard formula.List
}

func (s *scope) child(at level, stated *spec.Value) *scope {
	return &scope{evaluation: s.evaluation, level: at, parent: s, words: s.words, stated: stated, kind: s.kind}
}

func (s *scope) Meter() *formula.Meter { return &s.meter }

type underWay struct{}

func (s *scope) Get(id int) formula.Value {
	n := (*s.words.all)[id]
	if n.slot < 0 {
		return n.get(s)
	}
	owner := s
	for owner.level != n.level {
		if owner = owner.parent; owner == nil {
			formula.Fail("%s differs from unit to unit, and here only the design is known", n.word)
		}
	}
	if owner.known == nil {
		owner.known = make([]formula.Value, owner.words.slots)
	}
	switch owner.known[n.slot].(type) {
	case underWay:
		formula.Fail("%s is worked out from itself", n.word)
	case nil:
		owner.known[n.slot] = underWay{}
		worked := false
		defer func() {
			if !worked {
				owner.known[n.slot] = nil
			}
		}()
		if n.get != nil {
			owner.known[n.slot] = n.get(owner)
		} else {
			owner.known[n.slot] = n.formula.Value(owner)
		}
		worked = true
	}
	return owner.known[n.slot]
}

func (s *scope) Member(word string) (formula.Value, bool) {
	if id, ok := s.words.ids[word]; ok {
		return s.Get(id), true
	}
	return nil, false
}

func (s *scope) Members() []string { return slices.Sorted(maps.Keys(s.words.ids)) }

// losses is a unit's damage, by track.
type losses struct {
	*fleets.Ship
	game *Game
}

func (l losses) Member(track string) (formula.Value, bool) {
	return formula.Whole(l.Lost(track)), slices.ContainsFunc(l.game.format.DamageKeys, func(f *spec.Field) bool { return f.Key == track })
}

func (l losses) Members() []string { return (&spec.Field{Fields: l.game.format.DamageKeys}).Keys() }

func (l *loader) declareNames() {
	l.names = vocabulary{ids: map[string]int{}, all: new([]*name)}
	v := &l.names
	v.add("write_in", fleetLevel, func(*scope) formula.Value { return rules.WriteIn })
	v.add(typeKey, designLevel, func(s *scope) formula.Value { return s.kind })
	v.add("design", designLevel, func(s *scope) formula.Value { return s.stated.Key })
	v.add(partsKey, designLevel, func(s *scope) formula.Value { return s.partsLeft(nil) })
	v.add("cost", designLevel, func(s *scope) formula.Value { return s.price() })
	v.add("lost", stateLevel, func(s *scope) formula.Value { return losses{s.ship, s.Game} })
	v.add("working", stateLevel, func(s *scope) formula.Value { return s.parent.partsLeft(s.ship) })
	v.add("name", unitLevel, func(s *scope) formula.Value { return s.ship.Name })
	v.add("aboard", unitLevel, func(s *scope) formula.Value { return s.aboard })
	l.declare(v, slices.Concat(l.keys[fleetLevel], l.keys[designLevel], l.keys[stateLevel]), l.values.Get("values"), designLevel)
}

// declare adds keys and values to a vocabulary, and then compiles them, since each may use any other.
func (l *loader) declare(v *vocabulary, keys []*key, values *spec.Value, least level) {
	var compile []func()
	add := func(at *spec.Value, level level) *name {
		if _, taken := v.ids[at.Key]; taken {
			l.refuse(at, "something else has this name; choose another")
		}
		return v.add(at.Key, level, nil)
	}
	for _, k := range keys {
		at := least
		for other, declared := range l.keys {
			if slices.Contains(declared, k) {
				at = other
			}
		}
		n := add(k.source, at)
		k.id, n.get = v.ids[k.Key], func(s *scope) formula.Value { return k.read(s, n.formula) }
		if fallback := k.source.Get("default"); fallback != nil && k.Default == "" && fallback.Text != spec.WholeRing {
			compile = append(compile, func() { n.formula = l.listOfWords(fallback, k.words(), v, at) })
		}
	}
	for _, value := range values.All() {
		if l.isName(value.Key, value) {
			n := add(value, least)
			compile = append(compile, func() { n.formula = l.formula(value, v, max(least, unitLevel)) })
		}
	}
	for _, do := range compile {
		do()
	}
}

// read gives a key's value: as stated, or its type's, or its default.
func (k *key) read(s *scope, fallback *formula.Formula) formula.Value {
	stated := s.stated.Get(k.Key)
	if s.level == designLevel && s.inherits {
		stated = cmp.Or(stated, s.types[s.kind].Get(k.Key))
	}
	switch {
	case stated.OK() || !k.IsFor(s.kind):
	case fallback != nil:
		return fallback.Value(s)
	case k.IsRing && k.source.Get("default") != nil:
		stated = &spec.Value{Items: []*spec.Value{{Text: spec.WholeRing}}}
	default:
		stated = &spec.Value{Text: k.Default}
	}
	return k.valueOf(stated)
}
