package folder

import (
	"maps"
	"regexp"
	"slices"
	"sync"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// level is what a name's value can differ between. The value is worked out once for each of those.
type level int

// Each of the first four levels is deeper than the one before. The last three stand aside: a part belongs to a
// design, a list of units, which is a group or all of them, belongs to the fleet, and a turn of a log to a state.
const (
	fleetLevel level = iota
	designLevel
	// A state is shared by the units that have the same design, damage and keys.
	stateLevel
	unitLevel
	partLevel
	listLevel
	turnLevel

	levelCount
)

func (l level) standsAside() bool { return l >= partLevel }

// owner is the level that one which stands aside belongs to. Any other is its own.
func (l level) owner() level {
	switch l {
	case partLevel:
		return designLevel
	case listLevel:
		return fleetLevel
	case turnLevel:
		return stateLevel
	}
	return l
}

// name is a word that formulas may use: a key, one of the game's values, or a name that every game has.
type name struct {
	word  string
	level level
	// The slot is where a scope keeps the name's value.
	slot int
	// isGiven means that the value is the evaluation's given, which changes, so that no scope keeps it.
	isGiven bool

	// One of the game's values has only a formula. Any other name has compute, and a key whose default must be worked
	// out has that as its formula.
	formula *formula.Formula
	compute func(*scope) formula.Value
}

// nameTable holds the names of all a game's vocabularies. A compiled formula knows a name by its index here, its ID.
type nameTable struct {
	byID []*name
}

// vocabulary is the names that the formulas in one place may use. It implements formula.Names. The game has one, and
// its parts have an inner one, whose names hide the game's.
type vocabulary struct {
	table *nameTable
	ids   map[string]int
	outer *vocabulary
	// slots is how many values a scope with this vocabulary may have to keep.
	slots int
}

func newVocabulary(table *nameTable) *vocabulary {
	return &vocabulary{table: table, ids: map[string]int{}}
}

// Find implements formula.Names.
func (v *vocabulary) Find(word string) (int, bool) {
	id, isOwn := v.ids[word]
	if !isOwn && v.outer != nil {
		return v.outer.Find(word)
	}
	return id, isOwn
}

// All implements formula.Names.
func (v *vocabulary) All() []string {
	if v.outer == nil {
		return v.ownWords()
	}
	return append(v.ownWords(), v.outer.All()...)
}

func (v *vocabulary) ownWords() []string { return slices.Sorted(maps.Keys(v.ids)) }

// owns reports whether a word is in this very vocabulary, and not just in an outer one.
func (v *vocabulary) owns(word string) bool {
	_, isOwn := v.ids[word]
	return isOwn
}

// inner returns a vocabulary that has all these names, and whose own names will hide them.
func (v *vocabulary) inner() *vocabulary {
	inner := newVocabulary(v.table)
	inner.outer = v
	return inner
}

func (v *vocabulary) add(word string, at level, compute func(*scope) formula.Value) *name {
	added := &name{word: word, level: at, slot: v.slots, compute: compute}
	v.slots++
	v.ids[word] = len(v.table.byID)
	v.table.byID = append(v.table.byID, added)
	return added
}

// mostGiven is how many given names a vocabulary can have.
const mostGiven = 2

// withGiven returns a vocabulary with more names, whose values are the evaluation's given.
func (v *vocabulary) withGiven(words ...string) *vocabulary {
	inner := v.inner()
	for _, word := range words {
		given := inner.add(word, fleetLevel, nil)
		given.isGiven = true
	}
	return inner
}

// writeInName stands for a line to pencil on.
const writeInName = "write_in"

// These are the names of a unit's crossed boxes, and of its parts that are at each stage.
const (
	crossedName = "crossed"
	atStageName = "at_stage"
)

// declareNames makes the game's vocabulary: the names that every game has, and then its own keys and values.
func (l *loader) declareNames() {
	names := newVocabulary(&nameTable{})
	names.add(writeInName, fleetLevel, func(*scope) formula.Value { return rules.WriteIn })
	names.add(typeKey, designLevel, func(s *scope) formula.Value { return s.kind })
	names.add("design", designLevel, func(s *scope) formula.Value { return s.stated.Key })
	names.add(partsKey, designLevel, func(s *scope) formula.Value { return allParts(s.parts) })
	names.add(costKey, designLevel, func(s *scope) formula.Value { return costOf(s) })
	names.add("lost", stateLevel, func(s *scope) formula.Value { return &byDamageKey{s, boxesLost} })
	names.add("working", stateLevel, func(s *scope) formula.Value { return workingParts(s, "") })
	names.add("name", unitLevel, func(s *scope) formula.Value { return s.ship.Name })
	names.add("aboard", unitLevel, func(s *scope) formula.Value { return s.aboard })
	l.game.names = names

	keys := slices.Concat(l.game.keys[fleetLevel], l.game.keys[designLevel], l.game.keys[stateLevel])
	// A game may have a key or a value of its own under one of these names, and then keeps it.
	addUnlessTaken := func(word string, at level, compute func(*scope) formula.Value) {
		isIt := func(k *key) bool { return k.name() == word }
		if l.section("values").Get(word) == nil && !slices.ContainsFunc(keys, isIt) {
			names.add(word, at, compute)
		}
	}
	addUnlessTaken(crossedName, stateLevel, func(s *scope) formula.Value { return &byDamageKey{s, boxesCrossed} })
	addUnlessTaken(atStageName, stateLevel, func(s *scope) formula.Value { return byStage{s} })
	addUnlessTaken(groupKey, unitLevel, func(s *scope) formula.Value { return s.stated.Str(groupKey) })
	addUnlessTaken(budgetKey, fleetLevel, func(s *scope) formula.Value { return formula.Whole(s.stated.Num(budgetKey)) })
	// A value starts at the fleet's level. Vetting moves it deeper if its formula reads what is deeper.
	l.declare(names, keys, l.section("values"), fleetLevel)
}

// declare adds keys and values to a vocabulary. It then compiles their formulas, since each may use any other.
func (l *loader) declare(names *vocabulary, keys []*key, values *spec.Value, valueLevel level) {
	// A pending formula is one that is still to be compiled for a name.
	type pending struct {
		name    *name
		stated  *spec.Value
		words   []string
		deepest level
	}
	var formulas []pending
	for _, k := range keys {
		added := l.addName(names, k.stated, k.level)
		added.compute = func(s *scope) formula.Value { return k.valueIn(s, added.formula) }
		if stated := k.defaultFormula(); stated != nil {
			formulas = append(formulas, pending{name: added, stated: stated, words: k.arcs(), deepest: k.level})
		}
	}
	for _, stated := range values.All() {
		if l.checkName(stated.Key, stated) {
			added := l.addName(names, stated, valueLevel)
			formulas = append(formulas, pending{name: added, stated: stated, deepest: max(valueLevel, unitLevel)})
		}
	}
	for _, p := range formulas {
		p.name.formula = l.compileWithWords(p.stated, p.words, names, p.deepest)
	}
}

// addName adds the name of an entry of game.yaml to a vocabulary.
func (l *loader) addName(names *vocabulary, entry *spec.Value, at level) *name {
	if names.owns(entry.Key) {
		l.refuse(entry, "something else has this name; choose another")
	}
	return names.add(entry.Key, at, nil)
}

var namePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\p{Ll}[\p{Ll}\d_]*$`) })

// reservedWords mean something of their own in a formula.
var reservedWords = []string{
	"and", "or", "not", "in", "if", "else", "let", "nil", "true", "false", "it", "matches", "contains",
}

// checkName refuses a word that a formula could not use as a name, and reports whether the word is sound.
func (l *loader) checkName(word string, at *spec.Value) bool {
	if namePattern().MatchString(word) && !slices.Contains(reservedWords, word) {
		return true
	}
	l.refuse(at, "%s cannot be a name; use small letters, digits and _, as in hull_points, and no word that formulas use",
		diag.Quote(word))
	return false
}
