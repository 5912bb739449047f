package folder

import (
	"slices"
	"strings"
	"unicode"

	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// MaxLabels is the limit for one game.
const MaxLabels = 500

// readLabels starts the game's labels with those that every form has and those under labels. Tracks and parts add more.
func (l *loader) readLabels() {
	usualLabels := rules.UsualLabels()
	l.labels = slices.Clone(usualLabels)
	for _, stated := range l.section("labels").All() {
		usual, isUsual := usualLabels.Get(stated.Key).(string)
		if isUsual && strings.Count(usual, "{}") != strings.Count(stated.Text, "{}") {
			l.refuse(stated, "this label needs {} as in %q", usual)
			continue
		}
		if l.checkName(stated.Key, stated) {
			l.setLabel(stated.Key, stated.Text, stated)
		}
	}
}

// setLabel adds a label, or changes the words of the one that has the name. A mistake is reported at the value.
func (l *loader) setLabel(name, text string, at *spec.Value) {
	if _, _, err := wordField("", "").Parse(text); err != nil {
		l.refuse(at, "%v", err)
		return
	}
	folded := spec.FoldKey(name)
	hasName := func(label spec.Pair) bool { return spec.FoldsTo(label.Key, folded) }
	if i := slices.IndexFunc(l.labels, hasName); i >= 0 {
		l.labels[i].Value = text
		return
	}
	l.labels = append(l.labels, spec.Pair{Key: name, Value: text})
	if len(l.labels) == MaxLabels+1 {
		l.refuse(at, "with this the game is over the limit of %d labels, counting those of its tracks and parts", MaxLabels)
	}
}

// addLabel adds a label and returns its name, which is made longer if other words have the one that is asked for.
func (l *loader) addLabel(name, text string, at *spec.Value) string {
	for l.labels.Get(name) != nil && l.labels.Get(name) != text {
		name += "_2"
	}
	l.setLabel(name, text, at)
	return name
}

// phrase is a text for a record. Its words, if it has any, are a label, so that templates and languages can change
// them. The text "range {reach}", for example, is the label "range {}" with one value.
type phrase struct {
	// The text is nil if the game leaves it out.
	text *formula.Text
	// The label is the name of its words, or "" if it has none.
	label string
}

// compilePhrase compiles a text for a record, and adds its words as a label.
func (l *loader) compilePhrase(label string, stated *spec.Value, names *vocabulary, deepest level) phrase {
	p := phrase{text: l.compileText(stated, names, deepest)}
	if p.text != nil && strings.ContainsFunc(p.text.Pattern, unicode.IsLetter) {
		p.label = l.addLabel(label, p.text.Pattern, stated)
	}
	return p
}

// all works the phrase out. A text that is just one formula gives a phrase for each item, if that gives a list.
func (p phrase) all(s *scope) []rules.Phrase {
	switch {
	case p.text == nil:
		return nil
	case p.label != "":
		return []rules.Phrase{rules.Say(p.label, p.text.Args(s)...)}
	case p.text.Pattern == "{}":
		return formula.Items(p.text.Parts[0], s, phraseOf)
	}
	return []rules.Phrase{phraseOf(p.text.Print(s))}
}

// one is all for a place that holds a single phrase. A list of plain values is run together, and of a list that has a
// label in it only the first item is kept.
func (p phrase) one(s *scope) rules.Phrase {
	phrases := p.all(s)
	if len(phrases) == 0 {
		return rules.Phrase{}
	}
	isLabel := func(item rules.Phrase) bool { return item.Word != "" && item.Word != rules.FigureWord }
	if len(phrases) == 1 || slices.ContainsFunc(phrases, isLabel) {
		return phrases[0]
	}
	return rules.Literal(p.text.Print(s))
}

// phraseOf gives a formula's value as a record holds it.
func phraseOf(value formula.Value) rules.Phrase {
	switch value := value.(type) {
	case formula.Said:
		// A label that is worked out, as in say(role), may be spelled as an option is.
		return rules.Say(spec.FoldID(value.Label), value.Args...)
	case formula.Number, bool:
		// Each language has its own way to write these.
		return rules.Figure(formula.Print(value))
	}
	if value == "" {
		return rules.Phrase{}
	}
	return rules.Literal(formula.Print(value))
}

// translatable works out a text that is not for a record, such as a message, so that a language can word it. Each of
// its values that is not a number goes through asArgument, which is keepWord or translateWord.
func translatable(text *formula.Text, s *scope, asArgument func(word string) any) words.Text {
	args := make([]any, len(text.Parts))
	for i, f := range text.Parts {
		args[i] = formula.Take(f, s, func(value formula.Value) any {
			if number, isNumber := value.(formula.Number); isNumber {
				return words.Figure(number.String())
			}
			return asArgument(formula.Print(value))
		})
	}
	return words.Of(text.Pattern, args...)
}

// keepWord is for a value that may be the player's own, such as a unit's name.
func keepWord(word string) any { return word }

// translateWord is for a value that is the game's own, such as an option.
func translateWord(word string) any { return words.Of(word) }
