package folder

import (
	"cmp"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
)

// These keys mean the same in the fleet files of every game that is a folder.
const (
	typeKey   = "type"
	partsKey  = "parts"
	partKey   = "part"
	countKey  = "count"
	costKey   = "cost"
	budgetKey = "budget"
	groupKey  = "group"
	notesKey  = "notes"
)

// These are the kinds of key that list some of a ring of firing arcs, and a few numbers.
const (
	arcsKind = "arcs"
	listKind = "list"
)

// key is one that the game adds to the fleet file.
type key struct {
	// The field describes the key to the reader of fleet files, and stated is its entry in game.yaml.
	field  *spec.Field
	stated *spec.Value
	level  level
	// A key that prints has labels: one for each of its options, or else one under "".
	labels map[string]printedWords
	// This gives the degrees that a ring of arcs is turned by, besides its field's. It may be nil.
	turned *formula.Formula
}

// keysByLevel holds a game's keys in the order of its file. A unit's keys are at stateLevel.
type keysByLevel [levelCount][]*key

// fields describes the keys of one level.
func (k *keysByLevel) fields(at level) []*spec.Field {
	var fields []*spec.Field
	for _, key := range k[at] {
		fields = append(fields, key.field)
	}
	return fields
}

// has reports whether the game has a key of its own by some name.
func (k *keysByLevel) has(at level, name string) bool {
	return slices.ContainsFunc(k[at], func(own *key) bool { return own.name() == name })
}

func (k *key) name() string { return k.field.Key }

func (k *key) hasDefault() bool { return k.stated.Get("default") != nil }

// arcs lists the arcs that the key chooses among. It is nil for a key of another kind.
func (k *key) arcs() []string {
	if !k.field.IsRing {
		return nil
	}
	return k.field.Ring()
}

// declareKeys reads the four sections under keys. Each is given the keys that its part of a fleet file has already.
func (l *loader) declareKeys() {
	l.game.types.areInherited = l.section("built_in") != nil
	// A type states its icon and its other spellings beside a design's keys, so those two names are taken as well.
	shared := &fleets.GameFormat{
		ID:         "game",
		FleetKeys:  []*spec.Field{fleets.BudgetField()},
		DesignKeys: []*spec.Field{fleets.CostField(), {Key: typeKey}, {Key: partsKey}, {Key: "icon"}, {Key: "also"}},
	}
	l.declareKeysOf("fleet", fleetLevel, shared.FileField([]*fleets.GameFormat{shared}))
	l.declareKeysOf("design", designLevel, shared.DesignField())
	l.declareKeysOf("unit", stateLevel, shared.ShipField())
	l.declareKeysOf("part", partLevel, objectField("", "", wordField(partKey, ""), wordField(countKey, "")))
}

// declareKeysOf reads one section under keys, and adds each of its keys to those that are taken.
func (l *loader) declareKeysOf(section string, at level, taken *spec.Field) {
	for _, stated := range l.section("keys").Get(section).All() {
		if taken.Find(stated.Key) != nil {
			l.refuse(stated, "fleetsheet has a key of this name already; choose another")
			continue
		}
		if !stated.Sound() || !l.checkName(stated.Key, stated) {
			continue
		}
		k := l.readKey(stated, at)
		l.game.keys[at] = append(l.game.keys[at], k)
		taken.Fields = append(taken.Fields, k.field)
	}
}

func (l *loader) readKey(stated *spec.Value, at level) *key {
	label := cmp.Or(stated.Str("label"), spec.Capital(stated.Key))
	field := &spec.Field{
		Key:   stated.Key,
		Label: label,
		Doc:   cmp.Or(stated.Str("about"), label+"."),
		Also:  stated.Get("also").Strings(),
		Unit:  stated.Str("suffix"),
		Kind:  spec.Kind(cmp.Or(stated.Str("kind"), "whole")),
		Min:   stated.Num("least"),
		Max:   stated.NumOr("most", fleets.MaxBoxes),
	}
	l.readKind(field, stated)
	field.For = l.readOwners(stated, at)
	k := &key{field: field, stated: stated, level: at}

	// A flag that is left out is false and a text is empty. So is any key of a fleet or a unit.
	mayBeLeftOut := k.hasDefault() || field.Kind == spec.Flag || field.Kind == spec.Text && field.Series == nil
	field.IsNeeded = !mayBeLeftOut && (at == designLevel || at == partLevel)
	field.Derived = at == designLevel && (l.game.types.areInherited || !field.IsNeeded)

	// A default that is not a plain value is a formula, which is compiled once all the names are declared.
	if literal, _, err := field.Parse(stated.Str("default")); err == nil && field.IsScalar() {
		field.Default = literal
	}
	return k
}

// readKind settles what a key holds, from its kind, its options and its limits.
func (l *loader) readKind(field *spec.Field, stated *spec.Value) {
	options := spec.Options(stated.Get("options").Strings()...)
	switch {
	case field.Kind == arcsKind:
		if len(options) < 2 || len(options) > MaxArcs {
			l.refuse(stated, "list from 2 to %d arcs under options, clockwise from the bow", MaxArcs)
		}
		field.Kind = spec.List
		field.IsRing = true
		field.RingTurn = ringTurn(stated, len(options))
		field.Max = MaxArcs
		field.Item = &spec.Field{Kind: spec.Choice, Options: append(options, spec.Option{Value: spec.WholeRing})}
	case field.Kind == listKind:
		if len(options) > 0 {
			l.refuse(stated.Get("options"), "a list holds numbers; for words to tick, give each a key of the kind flag")
		}
		field.Series = &spec.Field{Kind: spec.Whole, Min: field.Min, Max: field.Max}
		field.SeriesLength = stated.Num("length")
		field.Kind = spec.Text
		field.Max = wordField("", "").Max
	case len(options) > 0:
		field.Kind = spec.Choice
		field.Options = options
	case field.Kind == spec.Text:
		field.Max = wordField("", "").Max
	case field.Min > field.Max || field.Max == 0:
		l.refuse(stated, "no number is from %d to %d; make most larger", field.Min, field.Max)
	case len(stated.Get("or").All()) > 0:
		spellings := stated.Get("or").Strings()
		field.Options = []spec.Option{{Value: spellings[0], Also: spellings[1:]}}
	}
}

// ringTurn is how far a ring is turned, if its entry says at what bearing the first of some arcs starts.
func ringTurn(stated *spec.Value, arcs int) float64 {
	start := stated.Get("starts_at")
	if !start.OK() || arcs == 0 {
		return 0
	}
	return float64(start.Int) + 180/float64(arcs)
}

// readOwners returns the types or the parts that a key is for, or nil if it is for all.
func (l *loader) readOwners(stated *spec.Value, at level) []string {
	entries := l.typeEntries()
	if at == partLevel {
		entries = l.section(partsKey)
	}
	choices := &spec.Field{Options: optionsOf(entries)}
	var owners []string
	for _, owner := range stated.Get("for").All() {
		name, isKnown := choices.Option(owner.Text)
		if !isKnown || at == fleetLevel {
			l.refuse(owner, "there is no type or part %s that could have this key; %s",
				diag.Quote(owner.Text), diag.Suggest(owner.Text, choices.OptionValues()))
		}
		owners = append(owners, name)
	}
	return owners
}

// optionsOf makes an option of each of a game's types or parts. A player may type its label too.
func optionsOf(entries *spec.Value) []spec.Option {
	var options []spec.Option
	for _, entry := range entries.All() {
		option := spec.Option{Value: entry.Key, Name: entry.Str("label"), Also: entry.Get("also").Strings()}
		option.Group = entry.Str(groupKey)
		option.From = entry.Str("from")
		if option.Name != "" {
			option.Also = append(option.Also, option.Name)
		}
		options = append(options, option)
	}
	return options
}

// defaultFormula returns the key's default if that must be worked out, and nil if it is a plain value or there is none.
func (k *key) defaultFormula() *spec.Value {
	stated := k.stated.Get("default")
	if stated == nil || k.field.Default != "" || stated.Text == spec.WholeRing {
		return nil
	}
	return stated
}

// valueIn gives the key's value in a scope: as it is stated or inherited, or else its default. The fallback is the
// compiled defaultFormula. A type or a part that lacks the key gets no default, so it has 0 or nothing.
func (k *key) valueIn(s *scope, fallback *formula.Formula) formula.Value {
	stated := s.statedOrInherited(k.name())
	switch {
	case stated.OK() || !k.field.IsFor(s.kind):
		return formulaValue(k.field, stated)
	case fallback != nil:
		return fallback.Value(s)
	case k.field.IsRing && k.hasDefault():
		return arcsValue(k.arcs(), []string{spec.WholeRing})
	}
	return formulaValue(k.field, &spec.Value{Text: k.field.Default})
}

// checkKeys reports the keys that are needed and left out, and those that are stated for a type or a part that lacks
// them. It returns whether there were none.
func (s *scope) checkKeys(problems *diag.List) bool {
	before := len(*problems)
	// An inherited type has every key that it needs, or the game would not have loaded.
	mayInherit := s.level != partLevel && s.game.types.areInherited
	for _, k := range s.game.keys[s.level] {
		stated := s.stated.Get(k.name())
		hasKey := k.field.IsFor(s.kind)
		switch {
		case hasKey && stated == nil && k.field.IsNeeded && !mayInherit:
			s.stated.ReportMissing(k.field, problems)
		case !hasKey && stated.OK() && !slices.Contains([]string{"0", "false"}, stated.Text):
			problems.Errorf(stated.Place(), "%s: this is only for %s, and not for %s; %s",
				k.name(), diag.Join(k.field.For, "and"), diag.Quote(s.kind), diag.Either("remove it", "clear it"))
		}
	}
	return len(*problems) == before
}
