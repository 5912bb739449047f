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
	when     *formula.Formula
	say      *formula.Text
	key      string
	isAdvice bool
	level    level
}

func (l *loader) readChecks(owner *spec.Value, names *vocabulary, most level) (checks []check) {
	for _, list := range []string{"errors", "advice"} {
		for _, v := range owner.Get(list).All() {
			c := check{l.formula(v.Get("when"), names, most), l.text(v.Get("say"), names, most), v.Str("key"), list == "advice", designLevel}
			if _, known := names.Find(c.key); c.key != "" && !known {
				l.refuse(v.Get("key"), "there is no key %s; %s", diag.Quote(c.key), diag.Suggest(c.key, names.All()))
			}
			checks = append(checks, c)
		}
	}
	return checks
}

// inWords makes a text that a language can word.
func inWords(t *formula.Text, s *scope, argument func(text string) any) words.Text {
	args := make([]any, len(t.Parts))
	for i, part := range t.Parts {
		args[i] = formula.Take(part, s, func(v formula.Value) any {
			if number, ok := v.(formula.Number); ok {
				return words.Figure(number.String())
			}
			return argument(formula.Print(v))
		})
	}
	return words.Of(t.Pattern, args...)
}

func asItIs(text string) any { return text }

// run reports the checks of some levels that a scope fails, and returns the first error. A design's name leads, unless it is "".
func (s *scope) run(checks []check, least, most level, design string, problems *diag.List) (first string) {
	for _, c := range checks {
		if c.level < least || c.level > most || !c.when.Holds(s, false) {
			continue
		}
		at, message := s.stated.Place(), inWords(c.say, s, asItIs)
		if s.stated.Field.Find(c.key) != nil {
			at = s.stated.At(c.key)
		}
		if design != "" {
			message = words.Of("{}: {}", design, message)
		}
		// During a battle no move is refused.
		if c.isAdvice || s.level == unitLevel && s.occasion != rules.BeforeBattle {
			problems.Advise(at, "{}", message)
		} else {
			problems.Errorf(at, "%s", message)
		}
		if first == "" && !c.isAdvice {
			first = message.String()
		}
	}
	return first
}

// checkKeys reports those that are stated for a type or a part that lacks them, and those that are needed and left out.
func (s *scope) checkKeys(problems *diag.List) (sound bool) {
	before := len(*problems)
	for _, k := range s.keys[s.level] {
		switch stated := s.stated.Get(k.Key); {
		case stated == nil && k.IsNeeded && k.IsFor(s.kind) && (s.level == partLevel || !s.inherits):
			problems.Errorf(s.stated.At(k.Key), "%s is missing; add it (%s)", k.Key, k.Hint())
		case stated.OK() && !k.IsFor(s.kind) && !slices.Contains([]string{"0", "false"}, stated.Text):
			problems.Errorf(stated.Place(), "%s: this is only for %s, and not for %s; remove it", k.Key, diag.Join(k.For, "and"), diag.Quote(s.kind))
		}
	}
	return len(*problems) == before
}
