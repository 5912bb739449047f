package formula

import (
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"fleetsheet/internal/diag"
)

// function works on its arguments' values. One that is over a list has that list, and then what its second argument gives for each item.
type function struct {
	usage       string
	least, most int
	overList    bool
	apply       func(m *Meter, args List) Value
}

func ofNumber(usage string, apply func(Number) Value) function {
	return function{usage, 1, 1, false, func(_ *Meter, args List) Value { return apply(number(args[0])) }}
}

func ofEach(usage string, least int, apply func(items, results List) Value) function {
	return function{usage, least, 2, true, func(_ *Meter, args List) Value { return apply(list(args[0]), list(args[1])) }}
}

func extreme(usage string, sign int) function {
	return function{usage, 1, MaxItems, false, func(m *Meter, args List) Value {
		if items, ok := args[0].(List); ok && len(args) == 1 {
			args = items
		}
		if m.spend(len(args)); len(args) == 0 {
			return Whole(0)
		}
		best := number(args[0])
		for _, arg := range args {
			if number(arg).compare(best)*sign > 0 {
				best = number(arg)
			}
		}
		return best
	}}
}

func kept(items, results List) (kept List) {
	for i, item := range items {
		if truth(results[i]) {
			kept = append(kept, item)
		}
	}
	return kept
}

var functions = map[string]function{
	"if":       {usage: "IF(test, value, other value)", least: 3, most: MaxItems},
	"min":      extreme("min(a, b)", -1),
	"max":      extreme("max(a, b)", 1),
	"abs":      ofNumber("abs(number)", func(n Number) Value { return n.abs() }),
	"floor":    ofNumber("floor(number)", func(n Number) Value { return n.floor() }),
	"ceil":     ofNumber("ceil(number)", func(n Number) Value { return n.Ceil() }),
	"round":    ofNumber("round(number)", func(n Number) Value { return n.Round() }),
	"sqrt":     ofNumber("sqrt(number)", func(n Number) Value { return n.toThe(half) }),
	"fraction": ofNumber("fraction(number)", func(n Number) Value { return n.asFraction() }),
	"len":      {"len(list)", 1, 1, false, func(_ *Meter, args List) Value { return Whole(len(list(args[0]))) }},
	"map":      ofEach("map(list, it * 2)", 2, func(_, results List) Value { return results }),
	"filter":   ofEach("filter(list, test)", 2, func(items, results List) Value { return kept(items, results) }),
	"count":    ofEach("count(list, test)", 2, func(items, results List) Value { return Whole(len(kept(items, results))) }),
	"any":      ofEach("any(list, test)", 2, func(items, results List) Value { return len(kept(items, results)) > 0 }),
	"all":      ofEach("all(list, test)", 2, func(items, results List) Value { return len(kept(items, results)) == len(items) }),
	"sum": ofEach("sum(parts, .mass)", 1, func(_, results List) Value {
		total := Whole(0)
		for _, result := range results {
			total = total.Plus(number(result))
		}
		return total
	}),
	"concat": {"concat(list, list)", 2, 2, false, func(m *Meter, args List) Value {
		return append(append(made(m, len(list(args[0]))+len(list(args[1])))[:0], list(args[0])...), list(args[1])...)
	}},
	"join": {`join(list, ", ")`, 2, 2, false, func(m *Meter, args List) Value {
		text := join(list(args[0]), Print(args[1]))
		m.spend(len(text) + len(list(args[0])))
		return text
	}},
	"say": {`say("label", value)`, 1, 9, false, func(m *Meter, args List) Value {
		said := Said{Label: Print(args[0])}
		for _, arg := range args[1:] {
			said.Args = append(said.Args, Print(arg))
			m.spend(len(said.Args[len(said.Args)-1]))
		}
		return said
	}},
}

// Functions lists their names.
func Functions() []string { return slices.Sorted(maps.Keys(functions)) }

func (c compiler) call(typed string, args []ast.Node) step {
	name := strings.ToLower(typed)
	fn, known := functions[name]
	switch {
	case !known:
		Fail("there is no function %s; %s", diag.Quote(typed), diag.Suggest(typed, Functions()))
	case len(args) < fn.least || len(args) > fn.most || name == "if" && len(args)%2 == 0:
		Fail("write it as %s", fn.usage)
	case name == "if":
		return choose(c.each(args))
	case name == "say":
		label, ok := args[0].(*ast.StringNode)
		if !ok {
			Fail("write it as %s", fn.usage)
		}
		c.Says = append(c.Says, Said{label.Value, make([]string, len(args)-1)})
	case fn.overList:
		return c.callOverList(fn, args)
	}
	steps := c.each(args)
	return func(f frame) Value { return fn.apply(f.meter, all(f, steps)) }
}

func (c compiler) callOverList(fn function, args []ast.Node) step {
	source, each := c.compile(args[0]), func(f frame) Value { return f.it }
	if c.inList = true; len(args) > 1 {
		each = c.compile(args[1])
	}
	return func(f frame) Value {
		items := list(source(f))
		results := made(f.meter, len(items))
		for i, item := range items {
			f.it = item
			results[i] = each(f)
		}
		return fn.apply(f.meter, List{items, results})
	}
}
