package formula

import (
	"errors"
	"strconv"
	"strings"

	"fleetsheet/internal/diag"
)

// Text is words with formulas in {braces}.
type Text struct {
	// Pattern is the words with {} for each formula, which is how a language file has them.
	Pattern string
	Parts   []*Formula
}

var errBraces = errors.New("each { needs a formula and then a }, as in {hull}")

// CompileText reads words with formulas in braces.
func CompileText(source string, at diag.Place, names Names) (*Text, error) {
	t := &Text{}
	rest := source
	for {
		words, afterOpening, opens := strings.Cut(rest, "{")
		if strings.Contains(words, "}") {
			return nil, errBraces
		}
		t.Pattern += words
		if !opens {
			return t, nil
		}
		inside, afterClosing, closes := strings.Cut(afterOpening, "}")
		if !closes || strings.Contains(inside, "{") || strings.TrimSpace(inside) == "" {
			return nil, errBraces
		}
		part, err := Compile(inside, at, names)
		if err != nil {
			return nil, err
		}
		t.Pattern += "{}"
		t.Parts = append(t.Parts, part)
		rest = afterClosing
	}
}

// Args prints each of the text's formulas.
func (t *Text) Args(scope Scope) []string {
	args := make([]string, len(t.Parts))
	for i, part := range t.Parts {
		args[i] = Take(part, scope, Print)
	}
	return args
}

// Print returns the text with its formulas worked out. A nil Text is empty.
func (t *Text) Print(scope Scope) string {
	if t == nil {
		return ""
	}
	var text strings.Builder
	rest := t.Pattern
	for _, arg := range t.Args(scope) {
		words, after, _ := strings.Cut(rest, "{}")
		text.WriteString(words)
		text.WriteString(arg)
		rest = after
	}
	return text.String() + rest
}

// asSum writes a text as one formula that joins its words and its values: "{hull}+" becomes "" + (hull) + "+".
func (t *Text) asSum() string {
	words := strings.Split(t.Pattern, "{}")
	source := strconv.Quote(words[0])
	for i, part := range t.Parts {
		source += " + (" + part.Source + ") + " + strconv.Quote(words[i+1])
	}
	return source
}
