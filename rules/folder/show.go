package folder

import (
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// showRules holds the figures that a game shows elsewhere than on its records.
type showRules struct {
	// These are a design's columns in the roster, and its figures beside the cost in the designer.
	roster   []labelledText
	designer []labelledText
	// These are the readings on a unit in Play.
	play []labelledText
	// These are further values of a design, for the roster's JSON.
	data []labelledFormula
}

// labelledText is a text with the label that it is shown under.
type labelledText struct {
	label string
	text  *formula.Text
}

func (l *loader) readShow() {
	stated := l.section("show")
	l.game.show = showRules{
		roster:   l.compileTexts(stated.Get("roster"), designLevel),
		designer: l.compileTexts(stated.Get("designer"), designLevel),
		play:     l.compileTexts(stated.Get("play"), stateLevel),
		data:     l.compileEach(stated.Get("data"), l.game.names, designLevel),
	}
	if stated.Get("roster") == nil {
		l.game.show.roster = l.usualRoster()
	}
	for _, total := range stated.Get("totals").All() {
		isIt := func(column labelledText) bool { return column.label == total.Text }
		if !slices.ContainsFunc(l.game.show.roster, isIt) {
			l.refuse(total, "the roster has no column %s; add it under roster", diag.Quote(total.Text))
		}
	}
	l.game.format.TotalledStats = stated.Get("totals").Strings()
}

func (l *loader) compileTexts(entries *spec.Value, deepest level) []labelledText {
	var texts []labelledText
	for _, entry := range entries.All() {
		l.adviseOnBareFormula(entry, l.game.names)
		texts = append(texts, labelledText{label: entry.Key, text: l.compileText(entry, l.game.names, deepest)})
	}
	return texts
}

// usualRoster has a column for each key of a design, other than lists of arcs.
func (l *loader) usualRoster() []labelledText {
	var columns []labelledText
	for _, k := range l.game.keys[designLevel] {
		if k.field.Kind == spec.List {
			continue
		}
		source := "{" + k.name() + "}"
		if k.field.Series != nil {
			source = "{join(" + k.name() + `, "-")}`
		}
		text := l.compileTextAt(source, k.stated, l.game.names, designLevel)
		columns = append(columns, labelledText{label: k.field.Label, text: text})
	}
	return columns
}

func statsOf(texts []labelledText, s *scope) []rules.Stat {
	stats := make([]rules.Stat, len(texts))
	for i, t := range texts {
		stats[i] = rules.Stat{Label: t.label, Text: t.text.Print(s)}
	}
	return stats
}
