package formula

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"

	"fleetsheet/internal/diag"
)

// CompileList reads a plain list, such as [8, 6, hull], [Full, Half, Dead] or [1-2, 3-4], whose items may each
// be a formula or a text. An item that is one of words is that word, even if a value has the same name.
func CompileList(items, words []string, at diag.Place, names Names) (*Formula, error) {
	items = withCallsJoined(items)
	c := compiler{Formula: &Formula{Source: "[" + strings.Join(items, ", ") + "]", At: at}, names: names}
	steps := make([]step, len(items))
	var texts []string
	for i, item := range items {
		if slices.Contains(words, item) {
			steps[i] = constant(item)
			continue
		}
		run, err := c.compileItem(item)
		if err != nil {
			return nil, err
		}
		if steps[i] = run; run == nil {
			steps[i] = constant(item)
			texts = append(texts, item)
		}
	}
	for i, item := range items {
		if _, isName := names.Find(item); isName && texts != nil {
			steps[i] = wordIfFlag(item, steps[i])
		}
	}
	c.doubtSlips(texts)
	c.run = func(f frame) Value { return all(f, steps) }
	return c.Formula, nil
}

// wordIfFlag keeps "fast" in [fast, slow, stop] a word, though a flag has that name, since no list of words wants a yes or a no.
func wordIfFlag(word string, read step) step {
	return func(f frame) Value {
		value := read(f)
		if _, isFlag := value.(bool); isFlag {
			return word
		}
		return value
	}
}

// withCallsJoined mends what YAML has split at its commas, as in [min(hull, 2), 1].
func withCallsJoined(items []string) (joined []string) {
	for start := 0; start < len(items); start++ {
		whole := items[start]
		for end := start + 1; end < len(items) && isOpen(whole); end++ {
			whole += ", " + items[end]
			if !isOpen(whole) {
				start = end
			}
		}
		if isOpen(whole) { // nothing closes it
			whole = items[start]
		}
		joined = append(joined, whole)
	}
	return joined
}

func isOpen(text string) bool {
	return strings.Count(text, "(")+strings.Count(text, "[") > strings.Count(text, ")")+strings.Count(text, "]")
}

// compileItem returns nil for an item that is only text.
func (c compiler) compileItem(item string) (step, error) {
	if isFigures(item) {
		return c.figures(item), nil
	}
	if _, err := Compile(item, c.At, c.names); err == nil {
		return c.compileSource(item)
	} else if c.isBrokenFormula(item) {
		return nil, err
	}
	if text, err := CompileText(item, c.At, c.names); err == nil && len(text.Parts) > 0 {
		return c.compileSource(text.asSum())
	}
	return nil, nil
}

// isFigures reports whether an item has only digits and the signs that labels such as 1-2, 1/4 and +1 have.
func isFigures(item string) bool {
	return item != "" && strings.Trim(item, "0123456789+-/. ") == "" && !strings.Contains(item, "..")
}

// figures works out such an item now. It is nil if the item is no sum.
func (c compiler) figures(item string) step {
	run, err := c.compileSource(item)
	if err != nil {
		return nil
	}
	var sum Number
	meter := &Meter{Steps: MaxSteps}
	if meter.Try(func() { sum = number(run(frame{meter: meter})) }) != nil {
		return nil
	}
	if sum.String() == item {
		return constant(sum)
	}
	return constant(Typed{sum, item})
}

// isBrokenFormula tells "2 * hul" and "min(hull)" from texts such as "4*" and "Jammed (left)".
func (c compiler) isBrokenFormula(item string) bool {
	tokens, err := lexer.Lex(file.NewSource(item))
	if err != nil || !strings.ContainsAny(item, "()[]*") || strings.Contains(item, "{") {
		return false
	}
	use := c.namesIn(tokens)
	return use.known > 0 || use.slip != ""
}

// doubtSlips points out a text that is all but a formula, unless it is one of several words in small letters, as in [full, half].
func (c compiler) doubtSlips(texts []string) {
	words := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !strings.ContainsFunc(text, unicode.IsLetter) })
	inSmallLetters := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word != strings.ToLower(word) })
	for _, text := range words {
		tokens, err := lexer.Lex(file.NewSource(text))
		if err != nil {
			continue
		}
		isSum := strings.Contains(text, "{") || strings.ContainsAny(text, "+-/") && strings.ContainsFunc(text, unicode.IsDigit)
		if use := c.namesIn(tokens); use.slip != "" && use.unknown == 1 && (isSum || len(inSmallLetters) == 1) {
			c.doubt(`%s prints as it is typed, as nothing is called %s; did you mean %s? If it is a word, write it as "'%s'"`,
				diag.Quote(text), diag.Quote(use.slip), diag.Quote(use.meant), text)
		}
	}
}

// asSum writes a text as one formula that joins its words and its values.
func (t *Text) asSum() string {
	words := strings.Split(t.Pattern, "{}")
	sum := strconv.Quote(words[0])
	for i, part := range t.Parts {
		sum += " + (" + part.Source + ") + " + strconv.Quote(words[i+1])
	}
	return sum
}
