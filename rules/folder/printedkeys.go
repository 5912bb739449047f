package folder

import (
	"cmp"

	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// A part's key that prints adds a word to its caption and its name, as "advanced" or "Turret 2".

// printedWords is one of the game's labels, with its English.
type printedWords struct{ label, english string }

// readPrintedKeys gives those keys their labels. Where the game has a label that is named after a flag or an option,
// that is used.
func (l *loader) readPrintedKeys() {
	for _, k := range l.game.keys[partLevel] {
		k.turned = l.compile(k.stated.Get("turned"), l.game.catalogue.names, partLevel)
		if !isSet(k.stated, "prints") {
			continue
		}
		k.labels = map[string]printedWords{}
		switch k.field.Kind {
		case spec.Flag:
			k.labels[""] = l.labelFor(k, k.field.Label, k.name())
		case spec.Choice:
			for _, option := range k.field.OptionValues() {
				if option != k.field.Default {
					k.labels[option] = l.labelFor(k, option, k.name()+"_"+spec.FoldID(option), spec.FoldID(option))
				}
			}
		default:
			k.labels[""] = l.labelFor(k, k.field.Label+" {}", k.name()+"_value")
		}
	}
}

// labelFor returns the first of some labels that the game states, or else adds the first with some words.
func (l *loader) labelFor(k *key, usual string, names ...string) printedWords {
	for _, name := range names {
		if stated := l.section("labels").Get(name); stated != nil {
			return printedWords{label: name, english: stated.Text}
		}
	}
	return printedWords{label: l.addLabel(names[0], usual, k.stated), english: usual}
}

// printedKeys returns what the part's keys add to its caption, and the same for its name.
func (f fittedPart) printedKeys() (captions []rules.Phrase, names []words.Text) {
	for _, k := range f.part.keys {
		stated := f.scope.stated.Get(k.name())
		if k.labels == nil || !stated.OK() || stated.Text == cmp.Or(k.field.Default, "false") {
			continue
		}
		if k.field.Kind == spec.Flag || k.field.Kind == spec.Choice {
			said := cmp.Or(k.labels[stated.Text], k.labels[""])
			captions = append(captions, rules.Say(said.label))
			names = append(names, words.Of(said.english))
			continue
		}
		value := formula.Print(f.scope.valueOf(k))
		captions = append(captions, rules.Say(k.labels[""].label, value))
		names = append(names, words.Of(k.labels[""].english, value))
	}
	return captions, names
}
