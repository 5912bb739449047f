package folder

import (
	"cmp"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// part is an entry of a game's catalogue of parts.
type part struct {
	// The names are its own keys and values, and then the game's.
	names  *vocabulary
	checks []check

	// These make its symbol on a record.
	icon    string
	figure  *formula.Text
	caption phrase
	boxes   *formula.Formula
	// The stages are those that a copy goes through before it is gone.
	stages *formula.Formula
	// trackTests has the test of each track that shows parts, by the track's entry in game.yaml. A test is
	// compiled for each part, since it reads the part's names.
	trackTests map[*spec.Value]*formula.Formula
	// cells has, in the same way, its text for each column of a track that is a table.
	cells map[*spec.Value][]phrase

	// The name is what its damage is called: its label, and its caption if that is other words.
	name rules.Text
	// The label stands for its icon on a shared record or in a table. It is empty if the caption says as much.
	label rules.Phrase
	// These are its words among the roster's weapons, and beside it in the designer.
	rosterText   *formula.Text
	designerText *formula.Text
}

func (l *loader) readParts() {
	l.game.parts = map[string]*part{}
	for _, stated := range l.section(partsKey).All() {
		before := len(l.problems)
		l.game.parts[stated.Key] = l.readPart(stated)
		l.dropRepeatedProblems(before)
	}
}

// dropRepeatedProblems removes each problem from an index on whose place has one before that index. What all parts
// share, such as their keys, is compiled for each of them, and a mistake there should be told once.
func (l *loader) dropRepeatedProblems(from int) {
	earlier := l.problems[:from]
	isRepeat := func(problem diag.Problem) bool { return hasProblemAt(earlier, problem.Pos) }
	kept := slices.DeleteFunc(l.problems[from:], isRepeat)
	l.problems = l.problems[:from+len(kept)]
}

func hasProblemAt(problems diag.List, at diag.Pos) bool {
	return slices.ContainsFunc(problems, func(problem diag.Problem) bool { return problem.Pos == at })
}

func (l *loader) readPart(stated *spec.Value) *part {
	names := l.declarePartNames(stated)
	p := &part{
		names:        names,
		icon:         l.readIcon(stated.Get("icon")),
		figure:       l.compileText(stated.Get("figure"), names, partLevel),
		rosterText:   l.compileText(stated.Get("roster"), names, partLevel),
		designerText: l.compileText(l.section("show").Get(partKey), names, partLevel),
		boxes:        l.compile(stated.Get("boxes"), names, partLevel),
		stages:       l.compile(stated.Get("stages"), names, partLevel),
		checks:       l.readChecks(stated, names, partLevel, partLevel),
		trackTests:   map[*spec.Value]*formula.Formula{},
		cells:        map[*spec.Value][]phrase{},
	}
	l.readPartWords(p, stated)
	for _, statedTrack := range l.section("tracks").All() {
		if test := statedTrack.Get(partsKey); test != nil {
			p.trackTests[statedTrack] = l.compile(test, names, partLevel)
		}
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
	return !isOfSome(part) && slices.ContainsFunc(l.section(partsKey).All(), isOfSome)
}

// declarePartNames makes the vocabulary of one part.
func (l *loader) declarePartNames(stated *spec.Value) *vocabulary {
	names := l.game.names.inner()
	names.add(partKey, partLevel, func(s *scope) formula.Value { return s.kind })
	names.add("ship", partLevel, func(s *scope) formula.Value { return s.parent })

	// A value that only other parts have is 0 for this one, so that it can be summed over all of a design's parts.
	ownValues := stated.Get("values")
	for _, other := range l.section(partsKey).All() {
		for _, value := range other.Get("values").All() {
			if !names.owns(value.Key) && ownValues.Get(value.Key) == nil {
				names.add(value.Key, partLevel, func(*scope) formula.Value { return formula.Whole(0) })
			}
		}
	}
	l.declare(names, l.game.keys[partLevel], ownValues, partLevel)
	return names
}

// readPartWords gives a part its caption and its names.
func (l *loader) readPartWords(p *part, stated *spec.Value) {
	id := spec.FoldID(stated.Key)
	label := cmp.Or(stated.Str("label"), spec.Capital(stated.Key))
	statedCaption := stated.Get("caption")
	if statedCaption == nil {
		statedCaption = &spec.Value{Text: label, Pos: stated.Pos, Field: stated.Field}
	}
	p.caption = l.compilePhrase(id+"_caption", statedCaption, p.names, partLevel)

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
