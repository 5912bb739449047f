package formula

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"

	"fleetsheet/internal/diag"
)

// Where expr would read a formula otherwise than a player means it, this file sets that right.

// withNotOutside turns "not hull == 3", which expr reads as "(not hull) == 3", into "not (hull == 3)".
// It returns nil for anything else.
func withNotOutside(test *ast.BinaryNode) ast.Node {
	if !slices.Contains([]string{"==", "!=", "<", "<=", ">", ">=", "in"}, test.Operator) {
		return nil
	}
	for owner := test; ; {
		switch first := owner.Left.(type) {
		case *ast.BinaryNode:
			if !slices.Contains([]string{"+", "-", ".."}, first.Operator) { // only these bind between a comparison and "not"
				return nil
			}
			owner = first
		case *ast.UnaryNode:
			if first.Operator != "not" && first.Operator != "!" {
				return nil
			}
			owner.Left, first.Node = first.Node, test
			return first
		default:
			return nil
		}
	}
}

// isPercentage knows "10% + 2", which expr reads as the remainder of 10 by +2.
func (c compiler) isPercentage(n *ast.BinaryNode) bool {
	sign, isSigned := n.Right.(*ast.UnaryNode)
	if n.Operator != "%" || !isSigned {
		return false
	}
	followsNumber := unicode.IsDigit(c.typed[n.Location().From-1])
	return followsNumber && (sign.Operator == "+" || unicode.IsSpace(c.typed[sign.Location().From+1]))
}

// markFloorDivisions turns each // that divides into a / for expr to parse, and returns where those stand.
// A // that is followed by words, and not by more of the formula, starts a comment as it does for expr.
func (c compiler) markFloorDivisions(source string) (marked string, places []int) {
	if !strings.Contains(source, "//") {
		return source, nil
	}
	text := []rune(source)
	var quote rune
	for i := 0; i+1 < len(text); i++ {
		switch letter := text[i]; {
		case quote != 0 && letter == '\\':
			i++
		case letter == quote:
			quote = 0
		case quote != 0:
		case strings.ContainsRune("\"'`", letter):
			quote = letter
		case letter == '/' && text[i+1] == '/':
			line, _, _ := strings.Cut(string(text[i+2:]), "\n")
			if c.continuesFormula(line) {
				text[i+1] = ' '
				places = append(places, i)
			} else {
				c.Comments = append(c.Comments, "//"+line)
				i += 1 + utf8.RuneCountInString(line)
			}
		}
	}
	return string(text), places
}

// continuesFormula tells "2 + crew" from "two for each gun", as far as the line's next //.
func (c compiler) continuesFormula(line string) bool {
	tokens, err := lexer.Lex(file.NewSource(line))
	if err != nil || len(tokens) < 2 { // the last token only marks the end
		return false
	}
	isOperand := func(token lexer.Token) bool {
		return token.Is(lexer.Identifier) || token.Is(lexer.Number) || token.Is(lexer.String)
	}
	for i := 1; i < len(tokens); i++ {
		if isOperand(tokens[i-1]) && isOperand(tokens[i]) {
			if tokens[0].Is(lexer.Number) {
				c.doubt("all that follows // is taken for a comment; to divide by %s, leave out the words, and to keep a comment, start it with #", tokens[0].Value)
			}
			return false
		}
	}
	use := c.namesIn(tokens)
	if use.slip != "" && use.unknown == 1 {
		c.doubt("what follows // is taken for a comment, as nothing is called %s; did you mean %s?", diag.Quote(use.slip), diag.Quote(use.meant))
	}
	return use.unknown == 0
}

func (c compiler) doubt(format string, args ...any) {
	c.Doubts = append(c.Doubts, fmt.Sprintf(format, args...))
}

// nameUse is what some text holds that could be names.
type nameUse struct {
	known, unknown int
	slip, meant    string // an unknown word that is all but a name, and that name
}

func (c compiler) namesIn(tokens []lexer.Token) (use nameUse) {
	isSum := slices.ContainsFunc(tokens, func(t lexer.Token) bool { return t.Is(lexer.Operator, "+", "-", "*", "/") })
	for i, token := range tokens {
		isMember := i > 0 && tokens[i-1].Is(lexer.Operator, ".")
		if !token.Is(lexer.Identifier) || isMember {
			continue
		}
		word := token.Value
		_, isName := c.names.Find(word)
		_, isFunction := functions[strings.ToLower(word)]
		isCall := isFunction && tokens[i+1].Is(lexer.Bracket, "(")
		if isName || isCall || slices.Contains([]string{"it", "true", "false"}, word) {
			use.known++
			continue
		}
		use.unknown++
		_, isNameInCapitals := c.names.Find(strings.ToLower(word))
		isWrittenAsAName := word == strings.ToLower(word) && len(word) > 2 || isNameInCapitals && isSum
		if near := diag.Nearest(word, c.names.All()); near != "" && isWrittenAsAName {
			use.slip, use.meant = word, near
		}
	}
	return use
}

// SeemsToHoldOne reports whether a text has braces round a name, or round a slip for one.
func SeemsToHoldOne(text string, names Names) bool {
	for _, after := range strings.Split(text, "{")[1:] {
		inside, _, _ := strings.Cut(after, "}")
		tokens, _ := lexer.Lex(file.NewSource(inside)) // what cannot be read has no names
		if use := (compiler{names: names}).namesIn(tokens); use.known > 0 || use.slip != "" {
			return true
		}
	}
	return false
}
