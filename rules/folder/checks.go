package folder

import (
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// check is one of a game's errors or pieces of advice.
type check struct {
	when *formula.Formula
	say  *formula.Text
	// The key is the one whose line the message points at, or "".
	key      string
	isAdvice bool
	// The level is that of the scopes that it is run in.
	level level
}

// readChecks reads the errors and advice of the game or of a part. Each starts at a level, and vetting moves one of
// the game's deeper if its formulas read what is deeper.
func (l *loader) readChecks(owner *spec.Value, names *vocabulary, at, deepest level) []check {
	var checks []check
	for _, list := range []string{"errors", "advice"} {
		for _, stated := range owner.Get(list).All() {
			c := check{
				when:     l.compile(stated.Get("when"), names, deepest),
				say:      l.compileText(stated.Get("say"), names, deepest),
				key:      stated.Str("key"),
				isAdvice: list == "advice",
				level:    at,
			}
			if _, isKnown := names.Find(c.key); c.key != "" && !isKnown {
				l.refuse(stated.Get("key"), "there is no key %s; %s", diag.Quote(c.key), diag.Suggest(c.key, names.All()))
			}
			checks = append(checks, c)
		}
	}
	return checks
}

// runChecks reports those checks of a scope's level that it fails, and returns the message of the first error. The
// design's name leads each message, unless it is "".
func runChecks(checks []check, s *scope, designName string, problems *diag.List) (firstError string) {
	// During a battle no move is refused, so an error about one unit is only advice.
	isLenient := s.level == unitLevel && s.evaluation.occasion != rules.BeforeBattle
	for _, c := range checks {
		if c.level != s.level || !c.when.Holds(s, false) {
			continue
		}
		message := translatable(c.say, s, keepWord)
		if designName != "" {
			message = words.Of("{}: {}", designName, message)
		}
		at := s.stated.Place()
		if s.stated.Field.Find(c.key) != nil {
			at = s.stated.At(c.key)
		}
		if c.isAdvice || isLenient {
			problems.Advise(at, "{}", message)
		} else {
			problems.Errorf(at, "%s", message)
			s.refused = slices.Concat(s.refused, c.when.Uses)
		}
		if firstError == "" && !c.isAdvice {
			firstError = message.String()
		}
	}
	return firstError
}
