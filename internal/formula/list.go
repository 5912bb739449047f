package formula

import (
	"slices"
	"strings"
	"unicode"

	"fleetsheet/internal/diag"
)

// CompileList reads a plain list, such as [8, 6, hull], [Full, Half, Dead] or [1-2, 3-4], whose items may each
// be a formula or a text. An item that is one of words is that word, even if a value has the same name.
func CompileList(items, words []string, at diag.Place, names Names) (*Formula, error) {
	items = withCallsJoined(items)
	c := compiler{formula: &Formula{Source: "[" + strings.Join(items, ", ") + "]", At: at}, names: names}
	evaluators := make([]evaluator, len(items))
	var texts []string
	for i, item := range items {
		if slices.Contains(words, item) {
			evaluators[i] = constant(item)
			continue
		}
		run, err := c.compileItem(item)
		if err != nil {
			return nil, err
		}
		if run == nil {
			run = constant(item)
			texts = append(texts, item)
		}
		evaluators[i] = run
	}
	for i, item := range items {
		if _, isName := names.Find(item); isName && len(texts) > 0 {
			evaluators[i] = wordIfFlag(item, evaluators[i])
		}
	}
	c.doubtSlips(texts)
	c.formula.run = listOf(evaluators)
	return c.formula, nil
}

// wordIfFlag keeps "fast" in [fast, slow, stop] a word even if a flag has that name, since no list of words wants
// a yes or a no.
func wordIfFlag(word string, read evaluator) evaluator {
	return func(f frame) Value {
		value := read(f)
		if _, isFlag := value.(bool); isFlag {
			return word
		}
		return value
	}
}

// withCallsJoined mends what YAML has split at its commas, as in [min(hull, 2), 1].
func withCallsJoined(items []string) []string {
	var joined []string
	for len(items) > 0 {
		parts := partsOfFirstItem(items)
		joined = append(joined, strings.Join(items[:parts], ", "))
		items = items[parts:]
	}
	return joined
}

// partsOfFirstItem counts the items that it takes to close the first one's brackets. It is 1 if nothing closes them.
func partsOfFirstItem(items []string) int {
	open := 0
	for i, item := range items {
		open += strings.Count(item, "(") + strings.Count(item, "[")
		open -= strings.Count(item, ")") + strings.Count(item, "]")
		if open <= 0 {
			return i + 1
		}
	}
	return 1
}

// compileItem returns nil for an item that is only text. It tries each reading of the item on its own first, so that
// one which fails leaves no notes in the list's Formula.
func (c compiler) compileItem(item string) (evaluator, error) {
	if isFigures(item) {
		return c.compileFigures(item), nil
	}
	_, err := Compile(item, c.formula.At, c.names)
	if err == nil {
		return c.compileSource(item)
	}
	if c.isBrokenFormula(item) {
		return nil, err
	}
	if text, err := CompileText(item, c.formula.At, c.names); err == nil && len(text.Parts) > 0 {
		return c.compileSource(text.asSum())
	}
	return nil, nil
}

// isFigures reports whether an item has only digits and the signs that labels such as 1-2, 1/4 and +1 have.
func isFigures(item string) bool {
	return item != "" && strings.Trim(item, "0123456789+-/. ") == "" && !strings.Contains(item, "..")
}

// compileFigures works out such an item at once. It returns nil if the item is no sum, as 4+ and 1/0 are not.
func (c compiler) compileFigures(item string) evaluator {
	run, err := c.compileSource(item)
	if err != nil {
		return nil
	}
	var number Number
	meter := &Meter{Steps: MaxSteps}
	fault := meter.Try(func() { number = AsNumber(run(frame{meter: meter})) })
	if fault != nil {
		return nil
	}
	if number.String() == item {
		return constant(number)
	}
	return constant(Typed{Number: number, Text: item})
}

// isBrokenFormula tells "2 * hul" and "min(hull)" from texts such as "4*" and "Jammed (left)".
func (c compiler) isBrokenFormula(item string) bool {
	if !strings.ContainsAny(item, "()[]*") || strings.Contains(item, "{") {
		return false
	}
	tokens, err := tokensOf(item)
	return err == nil && namesIn(tokens, c.names).suggestsFormula()
}

// doubtSlips points out a text that is all but a formula, unless it is one of several words in small letters,
// as in [full, half].
func (c compiler) doubtSlips(texts []string) {
	var words []string
	inSmallLetters := 0
	for _, text := range texts {
		if !strings.ContainsFunc(text, unicode.IsLetter) {
			continue
		}
		words = append(words, text)
		if text == strings.ToLower(text) {
			inSmallLetters++
		}
	}
	for _, text := range words {
		tokens, err := tokensOf(text)
		if err != nil {
			continue
		}
		use := namesIn(tokens, c.names)
		if use.hasOneSlip() && (looksLikeSum(text) || inSmallLetters == 1) {
			c.doubt(`%s prints as it is typed, as nothing is called %s; did you mean %s? If it is a word, write it as "'%s'"`,
				diag.Quote(text), diag.Quote(use.slip), diag.Quote(use.meant), text)
		}
	}
}

func looksLikeSum(text string) bool {
	hasArithmetic := strings.ContainsAny(text, "+-/") && strings.ContainsFunc(text, unicode.IsDigit)
	return hasArithmetic || strings.Contains(text, "{")
}
