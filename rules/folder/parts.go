package folder

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

const (
	eachPartKey = "each_part"
	// numberName counts the copies of one part of the catalogue that a design has, from 1.
	numberName = "number"
)

// catalogue is what all a game's parts share. They have one vocabulary, so that each of these is compiled only once.
type catalogue struct {
	// The names are the parts' keys and values, and then the game's. withNumber has numberName too.
	names, withNumber *vocabulary
	// The values are those that hold for a part that has none of its own by that name.
	values map[string]*formula.Formula
	checks []check
	// This is a part's words beside it in the designer.
	designerText *formula.Text
}

// part is an entry of a game's catalogue of parts.
type part struct {
	stated *spec.Value
	// The values are its own and those of the catalogue.
	values map[string]*formula.Formula
	checks []check
	// The keys are those of the game's that it has.
	keys []*key

	// These make its symbol on a record.
	icon    string
	figure  *formula.Text
	badge   *formula.Text
	caption phrase
	boxes   *formula.Formula
	// The stages are those that a copy goes through before it is gone.
	stages *formula.Formula
	// isNumbered means that the symbol differs from copy to copy.
	isNumbered bool
	// cells has its text for each column of a track that is a table, by the track's entry in game.yaml.
	cells map[*spec.Value][]phrase

	// The name is what its damage is called: its label, and its caption if that is other words.
	name rules.Text
	// The label stands for its icon on a shared record or in a table. It is empty if the caption says as much.
	label rules.Phrase
	// This is its words among the roster's weapons.
	rosterText *formula.Text
}

func (l *loader) readParts() {
	shared := &l.game.catalogue
	l.declarePartNames()
	shared.values = l.compileValues(l.section(eachPartKey), nil)
	shared.checks = l.readChecks(l.section(eachPartKey), shared.names, partLevel, partLevel)
	shared.designerText = l.compileText(l.section("show").Get(partKey), shared.names, partLevel)
	l.readPrintedKeys()

	l.game.parts = map[string]*part{}
	for _, stated := range l.section(partsKey).All() {
		before := len(l.problems)
		l.game.parts[stated.Key] = l.readPart(stated)
		l.dropRepeatedProblems(before)
	}
}

// compileValues returns an entry's values, laid over some others.
func (l *loader) compileValues(entry *spec.Value, others map[string]*formula.Formula) map[string]*formula.Formula {
	values := map[string]*formula.Formula{}
	maps.Copy(values, others)
	for _, stated := range entry.Get("values").All() {
		values[stated.Key] = l.compile(stated, l.game.catalogue.names, partLevel)
	}
	return values
}

// dropRepeatedProblems removes each problem from an index on whose place has one before that index. What parts
// share, such as a table's columns, is compiled for each of them, and a mistake there should be told once.
func (l *loader) dropRepeatedProblems(from int) {
	earlier := l.problems[:from]
	isRepeat := func(problem diag.Problem) bool { return hasProblemAt(earlier, problem.Pos) }
	kept := slices.DeleteFunc(l.problems[from:], isRepeat)
	l.problems = l.problems[:from+len(kept)]
}

func hasProblemAt(problems diag.List, at diag.Pos) bool {
	return slices.ContainsFunc(problems, func(problem diag.Problem) bool { return problem.Pos == at })
}

// sharedChecksFor leaves out the checks that are on a key which a part lacks.
func (l *loader) sharedChecksFor(kind string) []check {
	isOnOthersKey := func(c check) bool {
		return slices.ContainsFunc(l.game.keys[partLevel], func(k *key) bool {
			return k.name() == c.key && !k.field.IsFor(kind)
		})
	}
	return slices.DeleteFunc(slices.Clone(l.game.catalogue.checks), isOnOthersKey)
}

func (l *loader) readPart(stated *spec.Value) *part {
	shared := &l.game.catalogue
	names := shared.names
	p := &part{
		stated:     stated,
		values:     l.compileValues(stated, shared.values),
		icon:       l.readIcon(stated.Get("icon")),
		figure:     l.compileText(stated.Get("figure"), shared.withNumber, partLevel),
		badge:      l.compileText(stated.Get("badge"), shared.withNumber, partLevel),
		rosterText: l.compileText(stated.Get("roster"), names, partLevel),
		boxes:      l.compile(stated.Get("boxes"), names, partLevel),
		stages:     l.compile(stated.Get("stages"), names, partLevel),
		checks:     slices.Concat(l.sharedChecksFor(stated.Key), l.readChecks(stated, names, partLevel, partLevel)),
		cells:      map[*spec.Value][]phrase{},
	}
	for _, k := range l.game.keys[partLevel] {
		if k.field.IsFor(stated.Key) {
			p.keys = append(p.keys, k)
		}
	}
	l.readPartWords(p, stated)
	number, _ := shared.withNumber.Find(numberName)
	p.isNumbered = textUses(p.figure, number) || textUses(p.badge, number) || textUses(p.caption.text, number)
	for _, statedTrack := range l.section("tracks").All() {
		for _, column := range statedTrack.Get("columns").All() {
			p.cells[statedTrack] = append(p.cells[statedTrack], l.readCell(statedTrack, column, stated, names))
		}
	}
	return p
}

// readCell compiles a part's text for one column. It is left empty if it reads only what other parts have, so that a
// shield has no range of 0.
func (l *loader) readCell(track, column, part *spec.Value, names *vocabulary) phrase {
	label := track.Str("track") + "_" + spec.FoldID(column.Key) + "_cell"
	l.adviseOnBareFormula(column, names)
	cell := l.compilePhrase(label, column, names, partLevel)
	readsOwn := false
	readsOthers := false
	for _, f := range cell.text.Parts {
		for _, id := range f.Uses {
			lacks := l.partLacks(part, names.table.byID[id])
			readsOthers = readsOthers || lacks
			readsOwn = readsOwn || !lacks
		}
	}
	if readsOthers && !readsOwn {
		return phrase{}
	}
	return cell
}

// partLacks reports whether a name is a key or a value that only other parts have.
func (l *loader) partLacks(part *spec.Value, n *name) bool {
	for _, k := range l.game.keys[partLevel] {
		if k.name() == n.word {
			return !k.field.IsFor(part.Key)
		}
	}
	isOfSome := func(other *spec.Value) bool { return other.Get("values").Get(n.word) != nil }
	return !isOfSome(part) && !isOfSome(l.section(eachPartKey)) &&
		slices.ContainsFunc(l.section(partsKey).All(), isOfSome)
}

// textUses reports whether any formula of a text, which may be nil, reads a name.
func textUses(text *formula.Text, id int) bool {
	uses := func(f *formula.Formula) bool { return slices.Contains(f.Uses, id) }
	return text != nil && slices.ContainsFunc(text.Parts, uses)
}

// declarePartNames makes the vocabulary of the parts. A value that only other parts have is 0, so that it can be summed
// over all of a design's.
func (l *loader) declarePartNames() {
	shared := &l.game.catalogue
	names := l.game.names.inner()
	names.add(partKey, partLevel, func(s *scope) formula.Value { return s.kind })
	names.add("ship", partLevel, func(s *scope) formula.Value { return s.parent })
	for _, entry := range append([]*spec.Value{l.section(eachPartKey)}, l.section(partsKey).All()...) {
		for _, value := range entry.Get("values").All() {
			if isReserved := value.Key == partKey || value.Key == "ship"; isReserved {
				l.refuse(value, "something else has this name; choose another")
			}
			if !names.owns(value.Key) && l.checkName(value.Key, value) {
				names.add(value.Key, partLevel, func(s *scope) formula.Value { return s.part.valueIn(s, value.Key) })
			}
		}
	}
	// A game may have a key or a value of its own under one of these names, and then keeps it.
	isFree := func(word string) bool {
		isKey := l.game.keys.has(partLevel, word) || l.game.keys.has(designLevel, word) || l.game.keys.has(fleetLevel, word)
		return !isKey && !names.owns(word) && l.section("values").Get(word) == nil
	}
	if isFree(groupKey) {
		names.add(groupKey, partLevel, func(s *scope) formula.Value { return s.part.stated.Str(groupKey) })
	}
	if isFree("label") {
		names.add("label", partLevel, func(s *scope) formula.Value { return labelOf(s.part.stated) })
	}
	shared.names, shared.withNumber = names, names
	if isFree(numberName) {
		shared.withNumber = names.withGiven(numberName)
	}
	l.declare(names, l.game.keys[partLevel], nil, partLevel)
}

func (p *part) valueIn(s *scope, word string) formula.Value {
	if f := p.values[word]; f != nil {
		return f.Value(s)
	}
	return formula.Whole(0).Value()
}

func labelOf(entry *spec.Value) string { return cmp.Or(entry.Str("label"), spec.Capital(entry.Key)) }

// vetPartValues refuses a circle among the values of any one part.
func (l *loader) vetPartValues() {
	table := l.game.names.table
	for _, stated := range l.section(partsKey).All() {
		p := l.game.parts[stated.Key]
		isSound := map[*formula.Formula]bool{}
		var follow func(f *formula.Formula, path []*name)
		follow = func(f *formula.Formula, path []*name) {
			for _, id := range f.Uses {
				n := table.byID[id]
				next := cmp.Or(n.formula, p.values[n.word])
				start := slices.Index(path, n)
				switch {
				case n.level != partLevel || next == nil || isSound[next]:
				case start < 0:
					follow(next, append(path, n))
				case !hasProblemAt(l.problems, f.At.Pos):
					l.problems.Errorf(f.At, "these values go round in a circle: %s; change one", describeCircle(path[start:]))
				}
			}
			isSound[f] = true
		}
		for _, word := range slices.Sorted(maps.Keys(p.values)) {
			if id, isNamed := l.game.catalogue.names.ids[word]; isNamed {
				follow(p.values[word], []*name{table.byID[id]})
			}
		}
	}
}

// readPartWords gives a part its caption and its names.
func (l *loader) readPartWords(p *part, stated *spec.Value) {
	id := spec.FoldID(stated.Key)
	label := labelOf(stated)
	statedCaption := stated.Get("caption")
	if statedCaption == nil {
		statedCaption = &spec.Value{Text: label, Pos: stated.Pos, Field: stated.Field}
	}
	p.caption = l.compilePhrase(id+"_caption", statedCaption, l.game.catalogue.withNumber, partLevel)

	caption := p.caption.text.Pattern
	isCaptionFixed := len(p.caption.text.Parts) == 0
	p.name = rules.Words(label)
	if isCaptionFixed && !includesWords(label, caption) {
		p.name = rules.Words("{} ({})", p.name, rules.Words(caption))
	}
	isTable := func(track *spec.Value) bool { return track.Get("columns") != nil }
	if includesWords(caption, label) {
		return
	}
	if l.game.sharesRecords() || slices.ContainsFunc(l.section("tracks").All(), isTable) {
		p.label = rules.Say(l.addLabel(id+"_name", label, stated))
	}
}

// includesWords reports whether a text holds another, whatever their letter case and spacing.
func includesWords(text, other string) bool {
	return strings.Contains(spec.FoldName(text), spec.FoldName(other))
}
