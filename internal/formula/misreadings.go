package formula

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser/lexer"

	"fleetsheet/internal/diag"
)

// Where expr would read a formula otherwise than a player means it, this file sets that right.

var (
	comparisons = []string{"==", "!=", "<", "<=", ">", ">=", "in"}

	// These are the only operators that expr binds tighter than a comparison, but looser than "not".
	betweenComparisonAndNot = []string{"+", "-", ".."}
)

// withNotOutside turns "not hull == 3", which expr reads as "(not hull) == 3", into "not (hull == 3)".
// It changes the tree in place and returns its new top, or returns nil for any other kind of formula.
func withNotOutside(test *ast.BinaryNode) ast.Node {
	if !slices.Contains(comparisons, test.Operator) {
		return nil
	}
	// In "not hull + 1 > 7" the "not" stands further down the left side.
	owner := test
	for {
		left, ok := owner.Left.(*ast.BinaryNode)
		if !ok || !slices.Contains(betweenComparisonAndNot, left.Operator) {
			break
		}
		owner = left
	}
	negation, ok := owner.Left.(*ast.UnaryNode)
	if !ok || negation.Operator != "not" && negation.Operator != "!" {
		return nil
	}
	owner.Left = negation.Node
	negation.Node = test
	return negation
}

// isPercentage knows "10% + 2" and "10% - 2", which expr reads as the remainder of 10 by +2 or -2.
// With no space after the minus, as in "10%-3", a remainder may well be meant.
func (c compiler) isPercentage(n *ast.BinaryNode) bool {
	sign, isSigned := n.Right.(*ast.UnaryNode)
	if n.Operator != "%" || !isSigned {
		return false
	}
	followsDigit := unicode.IsDigit(c.source[n.Location().From-1])
	return followsDigit && (sign.Operator == "+" || unicode.IsSpace(c.source[sign.Location().From+1]))
}

// markFloorDivisions turns each // that divides into a / for expr to parse, and returns where those stand.
// A // that is followed by words, and not by more of the formula, starts a comment as it does for expr.
func (c compiler) markFloorDivisions(source string) (marked string, positions []int) {
	if !strings.Contains(source, "//") {
		return source, nil
	}
	text := []rune(source)
	for i := 0; i+1 < len(text); i++ {
		if strings.ContainsRune("\"'`", text[i]) {
			i = closingQuote(text, i)
			continue
		}
		if text[i] != '/' || text[i+1] != '/' {
			continue
		}
		restOfLine, _, _ := strings.Cut(string(text[i+2:]), "\n")
		if c.continuesFormula(restOfLine) {
			text[i+1] = ' '
			positions = append(positions, i)
			continue
		}
		comment := "//" + restOfLine
		c.formula.Comments = append(c.formula.Comments, comment)
		i += utf8.RuneCountInString(comment) - 1
	}
	return string(text), positions
}

// closingQuote returns the position of the quote that closes the one at opening, or the end of the text.
func closingQuote(text []rune, opening int) int {
	for i := opening + 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[opening]:
			return i
		}
	}
	return len(text)
}

// continuesFormula tells "2 + crew" from "two for each gun", as far as the line's next //.
func (c compiler) continuesFormula(line string) bool {
	tokens, err := tokensOf(line)
	// The last token only marks the end.
	if err != nil || len(tokens) < 2 {
		return false
	}
	if hasWordsInARow(tokens) {
		if tokens[0].Is(lexer.Number) {
			c.doubt("all that follows // is taken for a comment; to divide by %s, leave out the words, "+
				"and to keep a comment, start it with #", tokens[0].Value)
		}
		return false
	}
	use := namesIn(tokens, c.names)
	if use.hasOneSlip() {
		c.doubt("what follows // is taken for a comment, as nothing is called %s; did you mean %s?",
			diag.Quote(use.slip), diag.Quote(use.meant))
	}
	return use.unknown == 0
}

// hasWordsInARow reports whether two operands have no operator between them, as happens only in prose.
func hasWordsInARow(tokens []lexer.Token) bool {
	isOperand := func(token lexer.Token) bool {
		return token.Is(lexer.Identifier) || token.Is(lexer.Number) || token.Is(lexer.String)
	}
	for i := 1; i < len(tokens); i++ {
		if isOperand(tokens[i-1]) && isOperand(tokens[i]) {
			return true
		}
	}
	return false
}
