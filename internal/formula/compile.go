package formula

import (
	"errors"
	"slices"
	"strconv"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"fleetsheet/internal/diag"
)

// compiler turns expr's syntax tree into evaluators, and notes in a Formula what it meets. It is passed by value, so
// that what is set for one part of a formula holds only within that part.
type compiler struct {
	formula *Formula
	names   Names

	// lists counts those that are being gone through here. With one "it" has a meaning, and with two "outer" has too.
	lists int

	// source is the text that is being compiled. Positions in it count runes, as expr's do.
	source []rune

	// floorDivisions holds the position of each // that divides.
	floorDivisions []int
}

// Compile reads a formula. Its error says what to change.
func Compile(source string, at diag.Place, names Names) (*Formula, error) {
	c := compiler{formula: &Formula{Source: source, At: at}, names: names}
	run, err := c.compileSource(source)
	if err != nil {
		return nil, err
	}
	c.formula.run = run
	return c.formula, nil
}

func (c compiler) compileSource(source string) (evaluator, error) {
	marked, floorDivisions := c.markFloorDivisions(source)
	tree, err := parser.Parse(marked)
	if err != nil {
		return nil, explainSyntax(source, err)
	}
	c.source = []rune(source)
	c.floorDivisions = floorDivisions

	// Compiling gives up by calling Fail, just as running does.
	var run evaluator
	fault := new(Meter).Try(func() { run = c.compile(tree.Node) })
	if fault != nil {
		return nil, errors.New(fault.Why)
	}
	return run, nil
}

func (c compiler) compile(node ast.Node) evaluator {
	switch n := node.(type) {
	case *ast.IntegerNode:
		// Multiplying by 1 refuses a number that is too large to work with.
		return constant(Whole(n.Value).Times(Whole(1)))
	case *ast.FloatNode:
		return constant(decimalOf(n.Value))
	case *ast.BoolNode:
		return constant(n.Value)
	case *ast.StringNode:
		return constant(n.Value)
	case *ast.IdentifierNode:
		return c.compileName(n.Value)
	case *ast.PointerNode:
		// This is expr's own sign for an item, which it also supplies before .mass.
		return c.compileName("it")
	case *ast.PredicateNode:
		return c.compile(n.Node)
	case *ast.ArrayNode:
		return c.compileList(n.Nodes)
	case *ast.UnaryNode:
		return unary(n.Operator, c.compile(n.Node))
	case *ast.BinaryNode:
		return c.compileBinary(n)
	case *ast.ConditionalNode:
		return choose(c.compileEach([]ast.Node{n.Cond, n.Exp1, n.Exp2}))
	case *ast.MemberNode:
		return c.compileMember(n)
	case *ast.BuiltinNode:
		return c.compileCall(n.Name, n.Arguments)
	case *ast.CallNode:
		return c.compileCall(n.Callee.String(), n.Arguments)
	}
	Fail("%s has no meaning in a game's formula; use numbers, text, lists and names", diag.Quote(node.String()))
	return nil
}

// compileList makes a list of plain texts and whole numbers only once.
func (c compiler) compileList(nodes []ast.Node) evaluator {
	items := c.compileEach(nodes)
	values := make(List, len(nodes))
	for i, node := range nodes {
		switch node.(type) {
		case *ast.StringNode, *ast.IntegerNode:
			values[i] = items[i](frame{})
		default:
			return listOf(items)
		}
	}
	var list Value = values
	return func(f frame) Value {
		f.meter.spend(len(values))
		return list
	}
}

func (c compiler) compileEach(nodes []ast.Node) []evaluator {
	evaluators := make([]evaluator, len(nodes))
	for i, node := range nodes {
		evaluators[i] = c.compile(node)
	}
	return evaluators
}

// decimalOf recovers the decimal that was typed from the float that expr made of it.
func decimalOf(parsed float64) Number {
	number, ok := Decimal(strconv.FormatFloat(parsed, 'f', -1, 64))
	if !ok {
		Fail("a number in it has too many digits")
	}
	return number
}

// OuterName stands for the item of the list round the present one, unless the game has that name for something else.
const OuterName = "outer"

func (c compiler) compileName(name string) evaluator {
	if name == "it" && c.lists > 0 {
		return currentItem
	}
	id, ok := c.names.Find(name)
	if !ok && name == OuterName {
		if c.lists < 2 {
			Fail("outer is for a list inside another, as in any(units, count(units, .design == outer.design) > 2)")
		}
		return outerItem
	}
	if !ok {
		c.failOnUnknownName(name)
	}
	if !slices.Contains(c.formula.Uses, id) {
		c.formula.Uses = append(c.formula.Uses, id)
	}
	return func(f frame) Value {
		f.meter.spend(1)
		return f.scope.Get(id)
	}
}

func (c compiler) failOnUnknownName(name string) {
	if near := diag.Nearest(name, c.names.All()); near != "" {
		Fail("nothing here is called %s; did you mean %s? If it is a word, put it in quotes",
			diag.Quote(name), diag.Quote(near))
	}
	Fail("nothing here is called %s; add it under keys or values, or if it is a word, put it in quotes", diag.Quote(name))
}

func (c compiler) compileBinary(n *ast.BinaryNode) evaluator {
	if negation := withNotOutside(n); negation != nil {
		return c.compile(negation)
	}
	if c.isPercentage(n) {
		Fail("%s", percentAdvice)
	}
	operator := n.Operator
	if operator == "/" && slices.Contains(c.floorDivisions, n.Location().From) {
		operator = "//"
	}
	c.noteTests(n)
	return binary(operator, c.compile(n.Left), c.compile(n.Right))
}

// noteTests adds to the formula's Tests, given a comparison such as type == "gun" or type in ["gun", "hold"].
func (c compiler) noteTests(n *ast.BinaryNode) {
	if !slices.Contains([]string{"==", "!=", "in"}, n.Operator) {
		return
	}
	others := []ast.Node{n.Right}
	if list, ok := n.Right.(*ast.ArrayNode); ok {
		others = list.Nodes
	}
	for _, other := range others {
		if text, ok := other.(*ast.StringNode); ok {
			c.formula.Tests = append(c.formula.Tests, TextTest{Name: dottedName(n.Left), Text: text.Value})
		}
	}
}

func (c compiler) compileMember(n *ast.MemberNode) evaluator {
	if name := dottedName(n); name != "" {
		c.formula.Reads = append(c.formula.Reads, name)
	}
	owner := c.compile(n.Node)
	general := member(owner, c.compile(n.Property))
	if name, isNamed := n.Property.(*ast.StringNode); isNamed && dottedName(n.Node) == "it" {
		return memberOfItem(name.Value, general)
	}
	return general
}

// dottedName writes a name as hull, a member of a name as lost.hull, and a member of an item as .mass.
// It returns "" for anything else.
func dottedName(node ast.Node) string {
	switch n := node.(type) {
	case *ast.IdentifierNode:
		return n.Value
	case *ast.MemberNode:
		key, isNamed := n.Property.(*ast.StringNode)
		if !isNamed {
			return ""
		}
		owner := dottedName(n.Node)
		if owner == "it" {
			owner = ""
		}
		return owner + "." + key.Value
	}
	return ""
}
