package folder

import (
	"strings"

	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
)

// compiledFormula is a formula with the deepest level that its place in game.yaml lets it read. A term of the cost,
// for example, may read what a design has, but not a unit's damage.
type compiledFormula struct {
	formula *formula.Formula
	deepest level
}

// compile compiles a formula or a plain list. It returns nil for a value that is left out.
func (l *loader) compile(stated *spec.Value, names *vocabulary, deepest level) *formula.Formula {
	return l.compileWithWords(stated, nil, names, deepest)
}

// compileWithWords is compile for a value whose list may hold some words as they are, even if values have those names.
func (l *loader) compileWithWords(
	stated *spec.Value, words []string, names *vocabulary, deepest level,
) *formula.Formula {
	if stated == nil {
		return nil
	}
	var compiled *formula.Formula
	var err error
	if stated.Text != "" {
		compiled, err = formula.Compile(stated.Text, stated.Place(), names)
	} else {
		compiled, err = formula.CompileList(stated.Strings(), words, stated.Place(), names)
	}
	if err != nil {
		l.refuse(stated, "%v", err)
		// A formula that cannot be wrong stands in, so that the rest of the game can be checked.
		compiled, _ = formula.Compile("0", stated.Place(), names)
	}
	l.noteFormulas(stated, deepest, compiled)
	return compiled
}

// compileEach compiles the entries of a section in which each is a label and a formula.
func (l *loader) compileEach(entries *spec.Value, names *vocabulary, deepest level) []labelledFormula {
	var all []labelledFormula
	for _, entry := range entries.All() {
		all = append(all, labelledFormula{label: entry.Key, formula: l.compile(entry, names, deepest)})
	}
	return all
}

// compileText compiles a text with formulas in braces. It returns nil for a value that is left out.
func (l *loader) compileText(stated *spec.Value, names *vocabulary, deepest level) *formula.Text {
	if stated == nil {
		return nil
	}
	return l.compileTextAt(stated.Text, stated, names, deepest)
}

// adviseOnBareFormula points out a formula with no braces, in a text that is there to show a value.
func (l *loader) adviseOnBareFormula(stated *spec.Value, names *vocabulary) {
	if strings.Contains(stated.Text, "{") {
		return
	}
	if bare, err := formula.Compile(stated.Text, stated.Place(), names); err == nil && len(bare.Uses) > 0 {
		l.problems.Advisef(stated.Place(), `%s: this prints as it is typed; to have it worked out, write "{%s}"`,
			stated.Key, stated.Text)
	}
}

// compileTextAt is compileText for a text that is not a value's own, such as its key. Mistakes are put at the value.
func (l *loader) compileTextAt(text string, at *spec.Value, names *vocabulary, deepest level) *formula.Text {
	compiled, err := formula.CompileText(text, at.Place(), names)
	if err != nil {
		l.refuse(at, "%v", err)
		compiled = &formula.Text{}
	}
	l.noteFormulas(at, deepest, compiled.Parts...)
	return compiled
}

// noteFormulas records that a value takes formulas, and which it holds.
func (l *loader) noteFormulas(stated *spec.Value, deepest level, formulas ...*formula.Formula) {
	l.formulasIn[statementOf(stated)] = formulas
	for _, f := range formulas {
		l.compiled = append(l.compiled, compiledFormula{formula: f, deepest: deepest})
	}
}
