package folder

import (
	"maps"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
)

// vetFormulas settles the level of each value and check, and finds the mistakes that show without any fleet.
func (l *loader) vetFormulas() {
	// A writtenFormula is a formula as game.yaml has it.
	type writtenFormula struct {
		at     diag.Pos
		source string
	}
	vetted := map[writtenFormula]bool{}
	levels := levelFinder{names: l.game.names.table, settled: map[*name]bool{}}
	for _, compiled := range l.compiled {
		f := compiled.formula
		levelProblems := levels.check(compiled)
		// A formula that parts share may be compiled for each, but its mistakes are told once.
		written := writtenFormula{at: f.At.Pos, source: f.Source}
		if vetted[written] {
			continue
		}
		vetted[written] = true
		l.problems = append(l.problems, levelProblems...)
		l.vetLabels(f)
		l.vetMembers(f)
		l.vetComparedWords(f)
		for _, doubt := range f.Doubts {
			l.problems.Advisef(f.At, "%s", doubt)
		}
	}

	// A value that formulas read only as a member, as in sum(units, .worth), has yet to be settled.
	for _, n := range levels.names.byID {
		levels.settle(n, nil, &l.problems)
	}
	for i := range l.game.checks {
		c := &l.game.checks[i]
		for _, f := range append([]*formula.Formula{c.when}, c.say.Parts...) {
			c.level = max(c.level, levels.deepestName(f, nil, &l.problems).level)
		}
	}
}

// levelFinder gives each of a game's values the level of the deepest name that it reads. With hull a design's key, the
// value "hull * 2" stays at the design's level, and "hull - lost.hull" moves to the state's.
type levelFinder struct {
	names   *nameTable
	settled map[*name]bool
}

// whyTooDeep says why a name cannot be read, by the deepest level that a formula's place allows.
var whyTooDeep = [...]string{
	fleetLevel:  "is not the whole fleet's",
	designLevel: "differs from unit to unit of a design",
	stateLevel:  "is of one unit, and only errors and advice can use that",
}

// check settles the values that a formula reads. It returns the errors for any circle among them, and for a name that
// is deeper than the formula's place allows.
func (lf *levelFinder) check(compiled compiledFormula) diag.List {
	// Beyond its own names, a part knows only its design, and a list only its fleet.
	allowed := compiled.deepest.owner()
	var problems diag.List
	deepest := lf.deepestName(compiled.formula, nil, &problems)
	switch {
	case deepest.level <= allowed:
	case compiled.deepest == listLevel:
		problems.Errorf(compiled.formula.At,
			"each unit has its own %[1]s; go through them, as in count(units, .%[1]s == 1)",
			deepest.word)
	default:
		problems.Errorf(compiled.formula.At, "%s cannot be used here, as it %s", deepest.word, whyTooDeep[allowed])
	}
	return problems
}

// deepestName settles the values that a formula reads, and returns the deepest of its names that do not stand aside.
// The path is the names whose formulas led to this one.
func (lf *levelFinder) deepestName(f *formula.Formula, path []*name, problems *diag.List) *name {
	deepest := &name{level: fleetLevel}
	for _, id := range f.Uses {
		n := lf.names.byID[id]
		if start := slices.Index(path, n); start >= 0 {
			problems.Errorf(f.At, "these values go round in a circle: %s; change one", describeCircle(path[start:]))
		} else {
			lf.settle(n, path, problems)
		}
		if n.level > deepest.level && !n.level.standsAside() {
			deepest = n
		}
	}
	return deepest
}

func (lf *levelFinder) settle(n *name, path []*name, problems *diag.List) {
	if n.formula == nil || lf.settled[n] {
		return
	}
	deepest := lf.deepestName(n.formula, append(path, n), problems)
	// A key stays at the level where it is stated, and so does the value of a part or a list.
	isKey := n.compute != nil
	if !isKey && !n.level.standsAside() {
		n.level = max(n.level, deepest.level)
	}
	lf.settled[n] = true
}

// describeCircle writes names that each read the next as "a → b → a".
func describeCircle(circle []*name) string {
	var words []string
	for _, n := range circle {
		words = append(words, n.word)
	}
	return strings.Join(append(words, circle[0].word), " → ")
}

// vetLabels refuses a call of say() whose label is unknown, or takes another number of values.
func (l *loader) vetLabels(f *formula.Formula) {
	for _, said := range f.Says {
		words, isKnown := l.labels.Get(said.Label).(string)
		if !isKnown {
			l.problems.Errorf(f.At, "there is no label %s; add it under labels", diag.Quote(said.Label))
			continue
		}
		if gaps := strings.Count(words, "{}"); gaps != len(said.Args) {
			l.problems.Errorf(f.At, "the label %s needs %s after it, one for each {}", said.Label, diag.Count(gaps, "value"))
		}
	}
}

// vetMembers refuses a member that nothing has, as in lost.hul or sum(parts, .mas).
func (l *loader) vetMembers(f *formula.Formula) {
	for _, read := range f.Reads {
		owner, member, _ := strings.Cut(read, ".")
		if owner == atStageName {
			continue
		}
		if l.members[owner] == nil {
			l.members[owner] = l.membersOf(owner)
		}
		known := l.members[owner]
		if !strings.Contains(member, ".") && !slices.Contains(known, member) {
			l.problems.Errorf(f.At, "there is no %s; %s", read, diag.Suggest(member, known))
		}
	}
}

// membersOf lists what may follow a name and a dot. The owner is "" for an item of a list, which is a part, a unit or
// a group.
func (l *loader) membersOf(owner string) []string {
	if owner == "lost" || owner == crossedName {
		return keysOf(l.game.format.DamageKeys)
	}
	if owner == "ship" {
		return l.game.names.All()
	}
	members := l.game.army.group.names.All()
	if len(l.game.parts) > 0 {
		members = append(members, l.game.catalogue.names.ownWords()...)
	}
	return members
}

// vetComparedWords refuses a test of a type, a part or an option against a word that it can never be.
func (l *loader) vetComparedWords(f *formula.Formula) {
	for _, test := range f.Tests {
		subject, word := test.Name, test.Text
		lastName := subject[strings.LastIndex(subject, ".")+1:]
		if word == "" || (lastName == typeKey && l.game.types.allow(word)) {
			continue
		}
		if choices := l.choicesOf(lastName); choices != nil && !slices.Contains(choices, word) {
			l.problems.Errorf(f.At, "%s is never %s; %s", subject, diag.Quote(word), diag.Suggest(word, choices))
		}
	}
}

// choicesOf lists the words that a name can be, or returns nil if it is not held to a list.
func (l *loader) choicesOf(word string) []string {
	switch word {
	case typeKey:
		return l.game.types.sortedNames()
	case partKey:
		return slices.Sorted(maps.Keys(l.game.parts))
	}
	var choices []string
	for _, keys := range l.game.keys {
		for _, k := range keys {
			if k.name() == word && k.field.Kind == spec.Choice {
				choices = append(choices, k.field.OptionValues()...)
			}
		}
	}
	return choices
}

// vetPlainTexts points out a formula in a text that takes none, which would print with its braces.
func (l *loader) vetPlainTexts() {
	l.game.stated.Walk(func(value *spec.Value) {
		parent := value.Parent
		if parent == nil || value.Key == "about" || parent.Key == "gives" {
			return
		}
		// The name of an entry is printed too. Only a measure's takes formulas.
		if parent.Field.Kind == spec.Dict && parent.Key != "measures" {
			l.vetPlainText(value.Key, value)
		}
		_, wasCompiled := l.formulasIn[statementOf(value)]
		takesFormulas := wasCompiled || value.Field.OrList || parent.Field.OrList || parent.Key == "show"
		if value.Field.IsText() && !takesFormulas {
			l.vetPlainText(value.Text, value)
		}
	})
}

// vetPlainText advises on braces that hold one of the game's names, or nothing. Braces round anything else, such as
// {d6}, are the author's own words.
func (l *loader) vetPlainText(text string, at *spec.Value) {
	if !strings.Contains(text, "{") {
		return
	}
	readsName := func(f *formula.Formula) bool { return len(f.Uses) > 0 }
	compiled, err := formula.CompileText(text, at.Place(), l.game.names)
	switch {
	case err == nil && slices.ContainsFunc(compiled.Parts, readsName):
		l.problems.Advisef(at.Place(),
			"this text takes no formulas, so %s prints as it stands; on a track, use detail, shows or hint", diag.Quote(text))
	case strings.Contains(text, "{}") && at.Parent.Key != "labels":
		l.problems.Advisef(at.Place(), "this text takes no values, so its {} prints as it stands; take that out")
	}
}
