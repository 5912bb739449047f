package folder

import (
	"maps"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
)

// checkFormulas finds the mistakes that show without any fleet.
func (l *loader) checkFormulas() {
	settled, vetted := map[*name]bool{}, map[[2]any]bool{}
	for _, f := range l.formulas {
		before, most := len(l.problems), f.most
		if most == partLevel {
			most = designLevel
		}
		if n := l.levelOf(f.Formula, nil, settled); n.level > most {
			why := []string{"is not the whole fleet's", "differs from unit to unit of a design", "is of one unit, and only errors and advice can use that"}[most]
			l.problems.Errorf(f.At, "%s cannot be used here, as it %s", n.word, why)
		}
		// What all parts share is compiled for each, and told once.
		if key := [2]any{f.At.Pos, f.Source}; !vetted[key] {
			l.checkLabels(f.Formula)
			l.checkMembers(f.Formula)
			l.checkWords(f.Formula)
			for _, doubt := range f.Doubts {
				l.problems.Advisef(f.At, "%s", doubt)
			}
			vetted[key] = true
		} else {
			l.problems = l.problems[:before]
		}
	}
	for i, c := range l.checks {
		for _, f := range append([]*formula.Formula{c.when}, c.say.Parts...) {
			l.checks[i].level = max(l.checks[i].level, l.levelOf(f, nil, settled).level)
		}
	}
}

// levelOf settles the levels of the values that a formula uses, and returns the one that varies most.
func (l *loader) levelOf(f *formula.Formula, path []*name, settled map[*name]bool) (deepest *name) {
	deepest = &name{}
	for _, id := range f.Uses {
		n := (*l.names.all)[id]
		if i := slices.Index(path, n); i >= 0 {
			var circle []string
			for _, step := range append(slices.Clone(path[i:]), n) {
				circle = append(circle, step.word)
			}
			l.problems.Errorf(f.At, "these values go round in a circle: %s; change one", strings.Join(circle, " → "))
		} else if n.formula != nil && !settled[n] {
			if used := l.levelOf(n.formula, append(path, n), settled); n.get == nil && n.level != partLevel {
				n.level = max(n.level, used.level)
			}
			settled[n] = true
		}
		if n.level > deepest.level && n.level != partLevel {
			deepest = n
		}
	}
	return deepest
}

func (l *loader) checkLabels(f *formula.Formula) {
	for _, said := range f.Says {
		if label, ok := l.labels.Get(said.Label).(string); !ok {
			l.problems.Errorf(f.At, "there is no label %s; add it under labels", diag.Quote(said.Label))
		} else if want := strings.Count(label, "{}"); want != len(said.Args) {
			l.problems.Errorf(f.At, "the label %s needs %s after it, one for each {}", said.Label, diag.Count(want, "value"))
		}
	}
}

func (l *loader) checkMembers(f *formula.Formula) {
	for _, read := range f.Reads {
		owner, member, _ := strings.Cut(read, ".")
		known := l.names.All()
		if owner == "lost" {
			known = losses{game: l.Game}.Members()
		} else if first := l.values.Get(partsKey).All(); owner != "ship" && len(first) > 0 { // every part has the same names
			known = l.parts[first[0].Key].names.All()
		}
		if !strings.Contains(member, ".") && !slices.Contains(known, member) {
			l.problems.Errorf(f.At, "there is no %s; %s", read, diag.Suggest(member, known))
		}
	}
}

// checkWords refuses a test of a type, a part or an option against a word that it can never be.
func (l *loader) checkWords(f *formula.Formula) {
	for _, test := range f.Tests {
		key, word := test[0][strings.LastIndex(test[0], ".")+1:], test[1]
		var known []string
		switch key {
		case typeKey:
			if !l.isType(word) {
				known = slices.Sorted(maps.Keys(l.types))
			}
		case partKey:
			known = slices.Sorted(maps.Keys(l.parts))
		default:
			for _, keys := range l.keys {
				for _, k := range keys {
					if k.Key == key && k.Kind == spec.Choice {
						known = append(known, k.OptionValues()...)
					}
				}
			}
		}
		if known != nil && word != "" && !slices.Contains(known, word) {
			l.problems.Errorf(f.At, "%s is never %s; %s", test[0], diag.Quote(word), diag.Suggest(word, known))
		}
	}
}

// isType reports whether a design's type can be a word: one of the game's, or where players may name their own, one that is no slip for those.
func (g *Game) isType(word string) bool {
	return g.types[word] != nil || !g.inherits && diag.Nearest(word, slices.Sorted(maps.Keys(g.types))) == ""
}

// checkPlainTexts points out a formula in a text that takes none, which prints with its braces.
// Braces round anything else, such as {d6}, are the author's own words.
func (l *loader) checkPlainTexts() {
	check := func(text string, at *spec.Value) {
		if !strings.Contains(text, "{") {
			return
		}
		compiled, err := formula.CompileText(text, at.Place(), &l.names)
		if err == nil && slices.ContainsFunc(compiled.Parts, func(part *formula.Formula) bool { return len(part.Uses) > 0 }) {
			l.problems.Advisef(at.Place(), "this text takes no formulas, so %s prints as it stands; on a track, use detail, shows or hint", diag.Quote(text))
		} else if strings.Contains(text, "{}") && at.Parent.Key != "labels" {
			l.problems.Advisef(at.Place(), "this text takes no values, so its {} prints as it stands; take that out")
		}
	}
	l.values.Walk(func(v *spec.Value) {
		if v.Parent == nil || v.Key == "about" || v.Parent.Key == "gives" {
			return
		}
		if v.Parent.Field.Kind == spec.Dict && v.Parent.Key != "measures" {
			check(v.Key, v)
		}
		_, takesFormulas := l.formulasIn[v]
		if v.Field.IsText() && !v.Field.OrList && !v.Parent.Field.OrList && !takesFormulas && v.Parent.Key != "show" {
			check(v.Text, v)
		}
	})
}
