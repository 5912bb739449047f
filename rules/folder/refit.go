package folder

import (
	"fmt"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// This file changes the parts of a built-in design by what a refit adds and removes.

// canRefit reports whether a game has built-in designs with parts, and no keys of its own by a refit's names.
func (l *loader) canRefit() bool {
	keys := &l.game.keys
	isTaken := keys.has(designLevel, fleets.AddKey) || keys.has(designLevel, fleets.RemoveKey)
	return l.game.types.areInherited && len(l.section(partsKey).All()) > 0 && !isTaken
}

// refitFields describes the two lists, given the catalogue.
func (l *loader) refitFields(catalogue []spec.Option) []*spec.Field {
	remove := l.partListField(catalogue)
	remove.Key = fleets.RemoveKey
	remove.Label = "Remove"
	remove.Doc = "Parts to take off the built-in design. Each takes all that match it, unless it has a count."
	// Nothing need be stated of a part that is taken off, and a value that is stated counts even if it is the usual
	// one.
	for i, field := range remove.Item.Fields[1:] {
		optional := *field
		optional.IsNeeded = false
		optional.Default = ""
		remove.Item.Fields[i+1] = &optional
	}
	add := l.partListField(catalogue)
	add.Key = fleets.AddKey
	add.Label = "Add"
	add.Doc = "Parts to add to those of the built-in design."
	return []*spec.Field{remove, add}
}

// refit changes a design's parts, and returns what became of those that it started with. It reports false after an
// error.
func (s *scope) refit(designName string, problems *diag.List) (builtIn []rules.BuiltInPart, ok bool) {
	if !s.game.format.IsRefitted {
		return nil, true
	}
	original := slices.Clone(s.parts)
	errorsBefore := len(*problems)
	finished := s.try("the design "+designName, problems, func() {
		for _, fitted := range original {
			part := rules.BuiltInPart{Name: fitted.name().String(), Copies: fitted.copies, Values: fitted.values()}
			builtIn = append(builtIn, part)
		}
		for _, removal := range s.stated.Get(fleets.RemoveKey).All() {
			s.takeOff(removal, builtIn, problems)
		}
	})
	for i := range builtIn {
		builtIn[i].Kept = s.parts[i].copies
	}
	kept := slices.DeleteFunc(s.parts, func(fitted fittedPart) bool { return fitted.copies == 0 })
	added := s.stated.Get(fleets.AddKey)
	s.parts = append(kept, fitParts(s, added)...)
	if len(s.parts) > MaxParts {
		problems.Errorf(added.Place(), "add: with these the design is over the limit of %d entries of parts", MaxParts)
	}
	// What was worked out for the parts may have read the design as it was.
	s.known = nil
	for _, fitted := range s.parts {
		fitted.scope.known = nil
	}
	return builtIn, finished && len(*problems) == errorsBefore
}

// takeOff lowers the copies of the parts that match one item of remove, starting with the last.
func (s *scope) takeOff(removal *spec.Value, builtIn []rules.BuiltInPart, problems *diag.List) {
	const all = fleets.MaxBoxes * MaxParts
	wanted := removal.NumOr(countKey, all)
	taken := 0
	for i := range slices.Backward(s.parts) {
		if matches(removal, builtIn[i].Values) {
			copies := min(s.parts[i].copies, wanted-taken)
			s.parts[i].copies -= copies
			taken += copies
		}
	}
	switch part := removal.Str(partKey); {
	case taken == 0:
		problems.Errorf(removal.Place(), "remove: a %s has no such %s to take off; it has %s",
			s.kind, part, namesOf(builtIn))
	case wanted != all && taken < wanted:
		problems.Errorf(removal.At(countKey), "remove: a %s has only %d such %s to take off", s.kind, taken, part)
	}
}

// matches reports whether a part has every value that an item of remove states.
func matches(removal *spec.Value, part rules.Fields) bool {
	for _, stated := range removal.All() {
		if stated.Key == countKey {
			continue
		}
		wanted := fmt.Sprint(forRosterUnder(stated.Field, formulaValue(stated.Field, stated)))
		if spec.FoldName(wanted) != spec.FoldName(fmt.Sprint(part.Get(stated.Key))) {
			return false
		}
	}
	return true
}

func namesOf(parts []rules.BuiltInPart) string {
	if len(parts) == 0 {
		return "no parts"
	}
	names := make([]string, len(parts))
	for i, part := range parts {
		names[i] = part.Name
	}
	return diag.Some(names)
}
