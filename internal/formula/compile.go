package formula

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"fleetsheet/internal/diag"
)

type compiler struct {
	*Formula
	names  Names
	inList bool // "it" is an item

	typed          []rune // the source that is being compiled
	floorDivisions []int  // where each // stands in it
}

// Compile reads a formula. Its error says what to change.
func Compile(source string, at diag.Place, names Names) (*Formula, error) {
	c := compiler{Formula: &Formula{Source: source, At: at}, names: names}
	run, err := c.compileSource(source)
	if err != nil {
		return nil, err
	}
	c.run = run
	return c.Formula, nil
}

func (c compiler) compileSource(source string) (run step, err error) {
	marked, places := c.markFloorDivisions(source)
	c.typed, c.floorDivisions = []rune(source), places
	tree, err := parser.Parse(marked)
	if err != nil {
		return nil, syntaxError(source, err)
	}
	if failed := new(Meter).Try(func() { run = c.compile(tree.Node) }); failed != nil {
		return nil, errors.New(failed.Why)
	}
	return run, nil
}

const percentAdvice = "write 10% as 10 / 100"

func syntaxError(source string, err error) error {
	for _, slip := range [][2]string{
		{`^\s*=`, "leave out the = at its start"}, {`[²³]`, "write a power with ^, as hull ^ 2"}, {`\b(NOT|AND|OR)\b`, "write not, and and or in small letters"},
		{`^[^(\[]*\d,\d[^,]*$`, "write a decimal with a point, as 1.5, or a list inside [ ]"}, {`^[^(\["']*,`, "write a list inside [ ]"},
		{`(^|[^=!<>])=($|[^=])`, "to compare, write =="}, {`<>`, `for "is not", write !=`}, {`\bif ?\(`, "write IF(test, value, other value), in capitals"},
		{`[×÷−–—]|\w x \w`, "write * to multiply, / to divide and - to take away"}, {`[“”‘’]`, "use straight quotes"}, {`\d ?%\s*($|of\b|[*)])`, percentAdvice},
	} {
		if regexp.MustCompile(slip[0]).MatchString(source) {
			return errors.New(slip[1])
		}
	}
	if located, ok := errors.AsType[*file.Error](err); ok {
		before := []rune(source)
		return fmt.Errorf("the formula goes wrong after %s (%s); check its brackets, signs and quotes", diag.Quote(string(before[:min(located.From, len(before))])), located.Message)
	}
	return err
}

func constant(v Value) step { return func(frame) Value { return v } }

func (c compiler) each(nodes []ast.Node) []step {
	steps := make([]step, len(nodes))
	for i, node := range nodes {
		steps[i] = c.compile(node)
	}
	return steps
}

func (c compiler) compile(node ast.Node) step {
	switch n := node.(type) {
	case *ast.IntegerNode:
		return constant(Whole(n.Value).Times(Whole(1))) // which refuses one that is too large
	case *ast.FloatNode:
		exact, ok := Decimal(strconv.FormatFloat(n.Value, 'f', -1, 64))
		if !ok {
			Fail("a number in it has too many digits")
		}
		return constant(exact)
	case *ast.BoolNode:
		return constant(n.Value)
	case *ast.StringNode:
		return constant(n.Value)
	case *ast.IdentifierNode:
		return c.name(n.Value)
	case *ast.PointerNode:
		return c.name("it")
	case *ast.PredicateNode:
		return c.compile(n.Node)
	case *ast.ArrayNode:
		items := c.each(n.Nodes)
		return func(f frame) Value { return all(f, items) }
	case *ast.UnaryNode:
		operand := c.compile(n.Node)
		switch n.Operator {
		case "-":
			return func(f frame) Value { return number(operand(f)).negated() }
		case "+":
			return operand
		}
		return func(f frame) Value { return !truth(operand(f)) }
	case *ast.BinaryNode:
		if negated := withNotOutside(n); negated != nil {
			return c.compile(negated)
		}
		if n.Operator == "/" && slices.Contains(c.floorDivisions, n.Location().From) {
			return binary("//", c.compile(n.Left), c.compile(n.Right))
		}
		if c.isPercentage(n) {
			Fail("%s", percentAdvice)
		}
		c.noteTests(n)
		return binary(n.Operator, c.compile(n.Left), c.compile(n.Right))
	case *ast.ConditionalNode:
		return choose(c.each([]ast.Node{n.Cond, n.Exp1, n.Exp2}))
	case *ast.MemberNode:
		if read := spelt(n); read != "" {
			c.Reads = append(c.Reads, read)
		}
		return member(c.compile(n.Node), c.compile(n.Property))
	case *ast.BuiltinNode:
		return c.call(n.Name, n.Arguments)
	case *ast.CallNode:
		return c.call(n.Callee.String(), n.Arguments)
	}
	Fail("%s has no meaning in a game's formula; use numbers, text, lists and names", diag.Quote(node.String()))
	return nil
}

// spelt gives a name, or a member of a name or of an item, as it is written. It is "" for anything else.
func spelt(node ast.Node) string {
	switch n := node.(type) {
	case *ast.IdentifierNode:
		return n.Value
	case *ast.MemberNode:
		if key, ok := n.Property.(*ast.StringNode); ok && spelt(n.Node) == "it" {
			return "." + key.Value
		} else if ok {
			return spelt(n.Node) + "." + key.Value
		}
	}
	return ""
}

func (c compiler) noteTests(n *ast.BinaryNode) {
	others := []ast.Node{n.Right}
	if several, ok := n.Right.(*ast.ArrayNode); ok {
		others = several.Nodes
	}
	for _, other := range others {
		if text, ok := other.(*ast.StringNode); ok && slices.Contains([]string{"==", "!=", "in"}, n.Operator) {
			c.Tests = append(c.Tests, [2]string{spelt(n.Left), text.Value})
		}
	}
}

func (c compiler) name(name string) step {
	if name == "it" && c.inList {
		return func(f frame) Value { return f.it }
	}
	id, ok := c.names.Find(name)
	if !ok {
		if near := diag.Nearest(name, c.names.All()); near != "" {
			Fail("nothing here is called %s; did you mean %s? If it is a word, put it in quotes", diag.Quote(name), diag.Quote(near))
		}
		Fail("nothing here is called %s; add it under keys or values, or if it is a word, put it in quotes", diag.Quote(name))
	}
	if !slices.Contains(c.Uses, id) {
		c.Uses = append(c.Uses, id)
	}
	return func(f frame) Value {
		f.meter.spend(1)
		return f.scope.Get(id)
	}
}

func all(f frame, steps []step) List {
	f.meter.spend(len(steps))
	values := make(List, len(steps))
	for i, s := range steps {
		values[i] = s(f)
	}
	return values
}

// choose takes tests and their values in pairs, and then the value for none.
func choose(steps []step) step {
	return func(f frame) Value {
		for i := 0; i+1 < len(steps); i += 2 {
			if truth(steps[i](f)) {
				return steps[i+1](f)
			}
		}
		return steps[len(steps)-1](f)
	}
}

func member(owner, key step) step {
	return func(f frame) Value {
		f.meter.spend(1)
		from := owner(f)
		if items, ok := from.(List); ok {
			return items[whole(key(f), 0, len(items)-1)]
		}
		object, name := as[Object](from, "a list, a part or a unit"), as[string](key(f), "a name")
		value, ok := object.Member(name)
		if !ok {
			Fail("there is no .%s here; %s", name, diag.Suggest(name, object.Members()))
		}
		return value
	}
}

var operators = map[string]func(m *Meter, a, b Value) Value{
	"+": func(m *Meter, a, b Value) Value {
		_, first := a.(string)
		if _, second := b.(string); first || second {
			text := short(Print(a) + Print(b))
			m.spend(len(text))
			return text
		}
		return number(a).Plus(number(b))
	},
	"-":  func(_ *Meter, a, b Value) Value { return number(a).minus(number(b)) },
	"*":  func(_ *Meter, a, b Value) Value { return number(a).Times(number(b)) },
	"/":  func(_ *Meter, a, b Value) Value { return number(a).dividedBy(number(b)) },
	"//": func(_ *Meter, a, b Value) Value { return number(a).dividedBy(number(b)).floor() },
	"%": func(_ *Meter, a, b Value) Value {
		return number(a).remainder(number(b))
	},
	"^": func(m *Meter, a, b Value) Value {
		const stepsForAPower = 8
		m.spend(stepsForAPower)
		return number(a).toThe(number(b))
	},
	"==": func(_ *Meter, a, b Value) Value { return equal(a, b) },
	"!=": func(_ *Meter, a, b Value) Value { return !equal(a, b) },
	"<":  func(_ *Meter, a, b Value) Value { return number(a).compare(number(b)) < 0 },
	"<=": func(_ *Meter, a, b Value) Value { return number(a).compare(number(b)) <= 0 },
	">":  func(_ *Meter, a, b Value) Value { return number(a).compare(number(b)) > 0 },
	">=": func(_ *Meter, a, b Value) Value { return number(a).compare(number(b)) >= 0 },
	"in": func(m *Meter, a, b Value) Value {
		m.spend(len(list(b)))
		return slices.ContainsFunc(list(b), func(item Value) bool { return equal(a, item) })
	},
	"..": func(m *Meter, a, b Value) Value {
		const most = 1_000_000_000
		first := whole(a, -most, most)
		items := made(m, whole(b, -most, most)-first+1)
		for i := range items {
			items[i] = Whole(first + i)
		}
		return items
	},
}

func made(m *Meter, length int) List {
	if length > MaxItems {
		Fail("a list in it is over the limit of %s items", diag.Thousands(MaxItems))
	}
	m.spend(max(0, length))
	return make(List, max(0, length))
}

func binary(operator string, left, right step) step {
	switch operator {
	case "and", "&&":
		return func(f frame) Value { return truth(left(f)) && truth(right(f)) }
	case "or", "||":
		return func(f frame) Value { return truth(left(f)) || truth(right(f)) }
	}
	apply := operators[strings.Replace(operator, "**", "^", 1)]
	if apply == nil {
		Fail("%s has no meaning in a game's formula", diag.Quote(operator))
	}
	return func(f frame) Value {
		f.meter.spend(1)
		return apply(f.meter, left(f), right(f))
	}
}
