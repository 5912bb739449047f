package formula

import (
	"errors"
	"strings"

	"fleetsheet/internal/diag"
)

// Text is words with formulas in {braces}.
type Text struct {
	Pattern string // with {} for each formula, which is how a language file has it
	Parts   []*Formula
}

// CompileText reads one.
func CompileText(source string, at diag.Place, names Names) (*Text, error) {
	t := &Text{}
	for {
		words, rest, opens := strings.Cut(source, "{")
		inside, after, closes := strings.Cut(rest, "}")
		if t.Pattern += words; strings.Contains(words, "}") || opens != closes || strings.Contains(inside, "{") || opens && strings.TrimSpace(inside) == "" {
			return nil, errors.New("each { needs a formula and then a }, as in {hull}")
		} else if !opens {
			return t, nil
		}
		part, err := Compile(inside, at, names)
		if err != nil {
			return nil, err
		}
		t.Pattern, t.Parts, source = t.Pattern+"{}", append(t.Parts, part), after
	}
}

// Args prints each of its formulas.
func (t *Text) Args(scope Scope) []string {
	args := make([]string, len(t.Parts))
	for i, part := range t.Parts {
		args[i] = Take(part, scope, Print)
	}
	return args
}

// Print fills it in. A missing one is empty.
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
