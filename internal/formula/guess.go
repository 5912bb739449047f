package formula

import (
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"

	"fleetsheet/internal/diag"
)

// In some places a player may write either words or a formula. Which was meant is guessed from the names in it.

func tokensOf(text string) ([]lexer.Token, error) { return lexer.Lex(file.NewSource(text)) }

// nameUse counts the words in some text that a formula would know, and those that it would not.
type nameUse struct {
	known, unknown int

	// slip is an unknown word that is all but a name, and meant is that name.
	slip, meant string
}

func (use nameUse) suggestsFormula() bool { return use.known > 0 || use.slip != "" }

// hasOneSlip reports whether mending one word would make every word known.
func (use nameUse) hasOneSlip() bool { return use.slip != "" && use.unknown == 1 }

var keywords = []string{"it", "true", "false"}

func namesIn(tokens []lexer.Token, names Names) nameUse {
	hasArithmetic := slices.ContainsFunc(tokens, func(token lexer.Token) bool {
		return token.Is(lexer.Operator, "+", "-", "*", "/")
	})
	var use nameUse
	for i, token := range tokens {
		isMember := i > 0 && tokens[i-1].Is(lexer.Operator, ".")
		if !token.Is(lexer.Identifier) || isMember {
			continue
		}
		word := token.Value
		lower := strings.ToLower(word)
		_, isName := names.Find(word)
		_, isFunction := functions[lower]
		isCall := isFunction && tokens[i+1].Is(lexer.Bracket, "(")
		if isName || isCall || slices.Contains(keywords, word) {
			use.known++
			continue
		}
		use.unknown++

		// Names are in small letters. So "hul" and "Hull - 1" may be slips, while "Hull" alone is a word.
		_, isNameInCapitals := names.Find(lower)
		looksLikeName := word == lower && len(word) > 2 || isNameInCapitals && hasArithmetic
		if near := diag.Nearest(word, names.All()); near != "" && looksLikeName {
			use.slip = word
			use.meant = near
		}
	}
	return use
}

// doubt notes a guess that may be wrong, for the game to pass on as advice.
func (c compiler) doubt(format string, args ...any) {
	c.formula.Doubts = append(c.formula.Doubts, fmt.Sprintf(format, args...))
}

// SeemsToHoldFormula reports whether a text has braces round a name, or round a slip for one.
func SeemsToHoldFormula(text string, names Names) bool {
	for _, afterBrace := range strings.Split(text, "{")[1:] {
		inside, _, _ := strings.Cut(afterBrace, "}")
		tokens, _ := tokensOf(inside) // What cannot be read has no tokens, and so no names.
		if namesIn(tokens, names).suggestsFormula() {
			return true
		}
	}
	return false
}
