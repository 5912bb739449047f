package templates

import (
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// placeholder marks where a value goes in a label.
const placeholder = "{}"

// Say puts a phrase into the template's words.
func (t *Template) Say(phrase rules.Phrase) string {
	if phrase.Word == "" {
		return strings.Join(phrase.Args, "")
	}
	return words.Fill(t.patternOf(phrase), len(phrase.Args), func(i int) string {
		return t.language.Value(phrase.Args[i])
	})
}

// patternOf returns a phrase's label, with a placeholder for each of its values.
func (t *Template) patternOf(phrase rules.Phrase) string {
	if phrase.Word == rules.FigureWord {
		return placeholder
	}
	if label, ok := t.Labels[phrase.Word]; ok {
		return label
	}
	return t.Label(phrase.Word) + strings.Repeat(" "+placeholder, len(phrase.Args))
}

// Label gives the words for a name. Where a game's wording lacks them, the name itself is better than nothing.
func (t *Template) Label(name string) string {
	if label, ok := t.Labels[name]; ok {
		return label
	}
	return t.language.Word(spec.Capital(name))
}

// In returns the template in a language. Words of the player's own, which the language lacks, stay as they are.
func (t *Template) In(language *words.Language) *Template {
	if changesNothing(language) {
		return t
	}
	if last := t.lastTranslation.Load(); last != nil && last.language == language {
		return last
	}
	translated := t.translate(language)
	t.lastTranslation.Store(translated)
	return translated
}

func changesNothing(language *words.Language) bool {
	if language == nil {
		return true
	}
	return len(language.Phrases) == 0 && language.Decimal == "." && language.Thousands == ","
}

func (t *Template) translate(language *words.Language) *Template {
	local := *t
	local.language = language
	local.Name = language.Word(t.Name)
	local.Labels = make(map[string]string, len(t.Labels))
	for name, label := range t.Labels {
		local.Labels[name] = language.Word(label)
	}
	local.Reference = make(map[string]Reference, len(t.Reference))
	for id, reference := range t.Reference {
		local.Reference[id] = reference.translate(language)
	}
	return &local
}

func (r Reference) translate(language *words.Language) Reference {
	table := fleets.Table{Title: language.Word(r.Title), Columns: translateEach(r.Columns, language)}
	for _, row := range r.Rows {
		table.Rows = append(table.Rows, translateEach(row, language))
	}
	return Reference{Table: table, Note: language.Word(r.Note), Own: r.Own}
}

func translateEach(phrases []string, language *words.Language) []string {
	var local []string
	for _, phrase := range phrases {
		local = append(local, language.Word(phrase))
	}
	return local
}
