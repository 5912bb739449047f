package folder

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// evaluation is what the scopes of one fleet, or of one share of it, have in common while it is worked out.
type evaluation struct {
	occasion rules.Occasion
	// isPriced means that points are shown, because the game or one of the side's fleets has some.
	isPriced bool
	// The given values are the range of the measure that is being worked out, the boxes of the blank track, or what has
	// just gone, for a prompt.
	given [mostGiven]formula.Value

	meter *formula.Meter
	// tracks is room to build a record's in, until it is known how many it has.
	tracks []rules.Track
	// reported has the formulas that have failed, so that each is reported for only one design or unit.
	reported map[*formula.Formula]bool
	// isStopped means that a limit has been passed, so that nothing more is worked out.
	isStopped bool
}

// scope is one fleet, design, state, unit, part or list, as formulas see it. It implements formula.Scope. It is also
// the formula.Object whose members are read in ship.mass or sum(parts, .mass).
type scope struct {
	game       *Game
	evaluation *evaluation
	level      level
	parent     *scope
	names      *vocabulary

	// The stated value is the file's entry for the fleet, the design, the unit or the part.
	stated *spec.Value
	// The kind is the design's type, or which part this is.
	kind string
	// The known values are those of this level's names, by slot, with nil for one that has not been asked for. They
	// save working a value out again for each formula that reads it, and the limits on steps count on that.
	known []formula.Value

	// Only a design has parts, only a state or a unit has a ship, and only a unit has anything aboard.
	parts  []fittedPart
	ship   *fleets.Ship
	aboard formula.List
	// The refused names are those that one of the game's errors has read, here or in the design. That error is what a
	// player can mend, so no formula is blamed for failing on them.
	refused []int
	// These are set for a part, a list, and a turn of a log.
	part *part
	list *unitList
	turn *writtenTurn
}

// topScope returns a scope at the fleet's level, whose formulas may take so many steps between them. With nothing more
// filled in, it serves for the formulas that need no fleet.
func (g *Game) topScope(names *vocabulary, steps int) *scope {
	shared := &evaluation{meter: &formula.Meter{Steps: steps}, reported: map[*formula.Formula]bool{}}
	return &scope{game: g, evaluation: shared, level: fleetLevel, names: names}
}

func (s *scope) child(at level, stated *spec.Value) *scope {
	return &scope{
		game:       s.game,
		evaluation: s.evaluation,
		level:      at,
		parent:     s,
		names:      s.names,
		stated:     stated,
		kind:       s.kind, refused: s.refused,
	}
}

// statedOrInherited returns what the file states for a key, or else what a design inherits from its type, or else nil.
func (s *scope) statedOrInherited(key string) *spec.Value {
	stated := s.stated.Get(key)
	if stated == nil && s.level == designLevel && s.game.types.areInherited {
		return s.game.types.byName[s.kind].Get(key)
	}
	return stated
}

// try runs work that uses formulas, and reports whether it finished. The work stops at the first formula that fails,
// which is reported at its line in game.yaml. The subject says what was being worked out.
func (s *scope) try(subject string, problems *diag.List, work func()) bool {
	e := s.evaluation
	if e.isStopped {
		return false
	}
	fault := e.meter.Try(work)
	e.isStopped = fault != nil && fault.IsLimit
	if fault == nil {
		return true
	}
	isRefused := func(id int) bool { return slices.Contains(s.refused, id) }
	if !fault.IsLimit && fault.Formula != nil && slices.ContainsFunc(fault.Formula.Uses, isRefused) {
		return false
	}
	if !e.reported[fault.Formula] {
		e.reported[fault.Formula] = true
		at := s.game.stated.Place().Pos
		if fault.Formula != nil {
			at = fault.Formula.At.Pos
		}
		problems.Errorf(diag.Place{Pos: at}, "this formula cannot be worked out for %s: %s", subject, fault.Why)
	}
	return false
}

// Meter implements formula.Scope.
func (s *scope) Meter() *formula.Meter { return s.evaluation.meter }

// underWay stands in a slot while its value is being worked out, so that a value that needs itself is caught.
type underWay struct{}

// Get implements formula.Scope. The value comes from the scope at the name's level, which is this one or one above it.
func (s *scope) Get(id int) formula.Value {
	n := s.names.table.byID[id]
	if n.isGiven {
		return s.evaluation.given[n.slot]
	}
	owner := s
	for owner.level != n.level {
		owner = owner.parent
		if owner == nil {
			formula.Fail("%s differs from unit to unit, and here only the design is known", n.word)
		}
	}
	if owner.known == nil {
		owner.known = make([]formula.Value, owner.names.slots)
	}
	switch owner.known[n.slot].(type) {
	case underWay:
		formula.Fail("%s is worked out from itself", n.word)
	case nil:
		owner.workOut(n)
	}
	return owner.known[n.slot]
}

// workOut fills the slot of one of this level's names. A formula that fails does so by panicking, and then the slot is
// left empty, so that the next to ask meets the same fault and not a false one about a circle.
func (s *scope) workOut(n *name) {
	var value formula.Value
	s.known[n.slot] = underWay{}
	defer func() { s.known[n.slot] = value }()
	if n.compute != nil {
		value = n.compute(s)
	} else {
		value = n.formula.Value(s)
	}
}

// valueOf returns the value of a key of this scope's level.
func (s *scope) valueOf(k *key) formula.Value { return s.Get(s.names.ids[k.name()]) }

// Member implements formula.Object. The cost of one of some units has its own extras, where the bare name has not.
func (s *scope) Member(word string) (formula.Value, bool) {
	id, isOwn := s.names.ids[word]
	if !isOwn {
		return nil, false
	}
	if word == costKey && s.level == unitLevel {
		return costOf(s.parent.parent).Plus(extraCostOf(s.parent)), true
	}
	return s.Get(id), true
}

// Members implements formula.Object.
func (s *scope) Members() []string { return s.names.ownWords() }
