package formula

import (
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"fleetsheet/internal/diag"
)

// function is one that a formula can call.
type function struct {
	// usage shows how to write a call, for when one is written wrongly.
	usage string

	leastArgs, mostArgs int

	// apply works on the values of the arguments.
	apply func(m *Meter, args List) Value

	// overList is set instead of apply for a function such as filter, whose second argument is worked out for each item
	// of its first. It is given the items, and the result for each, in a list that it must not keep.
	overList func(items, results List) Value
}

var functions = map[string]function{
	// IF works out only some of its arguments, so compileCall deals with it.
	"if": {usage: "IF(test, value, other value)", leastArgs: 3, mostArgs: MaxItems},

	"min":    {usage: "min(a, b)", leastArgs: 1, mostArgs: MaxItems, apply: smallest},
	"max":    {usage: "max(a, b)", leastArgs: 1, mostArgs: MaxItems, apply: largest},
	"len":    {usage: "len(list)", leastArgs: 1, mostArgs: 1, apply: length},
	"concat": {usage: "concat(list, list)", leastArgs: 1, mostArgs: MaxItems, apply: concat},
	"join":   {usage: `join(list, ", ")`, leastArgs: 2, mostArgs: 2, apply: joinItems},
	"say":    {usage: `say("label", value)`, leastArgs: 1, mostArgs: 9, apply: say},

	"after":   {usage: `after(text, "+")`, leastArgs: 2, mostArgs: 2, apply: numberAfter},
	"flatten": {usage: "flatten(list)", leastArgs: 1, mostArgs: 1, apply: flatten},
	"root":    {usage: "root(number, 3)", leastArgs: 2, mostArgs: 2, apply: root},

	"abs":      ofNumber("abs(number)", Number.abs),
	"floor":    ofNumber("floor(number)", Number.floor),
	"ceil":     ofNumber("ceil(number)", Number.Ceil),
	"round":    ofNumber("round(number)", Number.Round),
	"sqrt":     ofNumber("sqrt(number)", func(n Number) Number { return n.toThe(half) }),
	"fraction": ofNumber("fraction(number)", Number.asFraction),

	"map":    {usage: "map(list, it * 2)", leastArgs: 2, mostArgs: 2, overList: mapItems},
	"filter": {usage: "filter(list, test)", leastArgs: 2, mostArgs: 2, overList: filter},
	"count":  {usage: "count(list, test)", leastArgs: 2, mostArgs: 2, overList: count},
	"any":    {usage: "any(list, test)", leastArgs: 2, mostArgs: 2, overList: anyPass},
	"all":    {usage: "all(list, test)", leastArgs: 2, mostArgs: 2, overList: allPass},
	"sum":    {usage: "sum(parts, .mass)", leastArgs: 1, mostArgs: 2, overList: sum},
}

// Functions lists the names of the functions that a formula can call.
func Functions() []string { return slices.Sorted(maps.Keys(functions)) }

func (c compiler) compileCall(typed string, args []ast.Node) evaluator {
	name := strings.ToLower(typed)
	called, isKnown := functions[name]
	if !isKnown {
		Fail("there is no function %s; %s", diag.Quote(typed), diag.Suggest(typed, Functions()))
	}
	lacksOtherValue := name == "if" && len(args)%2 == 0
	if len(args) < called.leastArgs || len(args) > called.mostArgs || lacksOtherValue {
		Fail("write it as %s", called.usage)
	}
	if name == "if" {
		return choose(c.compileEach(args))
	}
	if called.overList != nil {
		return c.compileCallOverList(called, args)
	}
	if name == "say" {
		c.noteLabel(args)
	}
	evaluators := c.compileEach(args)
	return func(f frame) Value { return called.apply(f.meter, evaluateAll(f, evaluators)) }
}

// noteLabel keeps a label that a call of say() spells out, so that the game can check that it has one of that name.
func (c compiler) noteLabel(args []ast.Node) {
	if label, isSpelledOut := args[0].(*ast.StringNode); isSpelledOut {
		c.formula.Says = append(c.formula.Says, Said{Label: label.Value, Args: make([]string, len(args)-1)})
	}
}

func (c compiler) compileCallOverList(called function, args []ast.Node) evaluator {
	list := c.compile(args[0])
	forEach := evaluator(currentItem)
	if len(args) > 1 {
		c.lists++
		forEach = c.compile(args[1])
	}
	return func(f frame) Value {
		items := asList(list(f))
		m := f.meter
		m.spend(len(items))
		first := len(m.results)
		f.outer = f.item
		for _, item := range items {
			f.item = item
			result := forEach(f)
			m.results = append(m.results, result)
		}
		value := called.overList(items, m.results[first:])
		m.results = m.results[:first]
		return value
	}
}

// ofNumber makes a function of one number.
func ofNumber[T Number | string](usage string, apply func(Number) T) function {
	return function{
		usage:     usage,
		leastArgs: 1,
		mostArgs:  1,
		apply:     func(_ *Meter, args List) Value { return apply(AsNumber(args[0])) },
	}
}

func smallest(m *Meter, args List) Value { return extreme(m, args, -1) }
func largest(m *Meter, args List) Value  { return extreme(m, args, +1) }

// extreme returns the number that lies furthest in a direction, among the arguments or in a list that is the only one.
// An empty list gives 0.
func extreme(m *Meter, args List, direction int) Value {
	if items, ok := args[0].(List); ok && len(args) == 1 {
		args = items
	}
	m.spend(len(args))
	if len(args) == 0 {
		return Whole(0)
	}
	best := AsNumber(args[0])
	for _, arg := range args {
		if n := AsNumber(arg); n.compare(best) == direction {
			best = n
		}
	}
	return best.Value()
}

func length(_ *Meter, args List) Value { return Whole(len(asList(args[0]))).Value() }

func concat(m *Meter, args List) Value {
	length := 0
	for _, arg := range args {
		length += len(asList(arg))
	}
	all := m.newList(length)[:0]
	for _, arg := range args {
		all = append(all, asList(arg)...)
	}
	return all
}

// flatten takes the items out of the lists inside a list, at any depth.
func flatten(m *Meter, args List) Value {
	items := asList(args[0])
	lists := m.newList(len(items))
	for i, item := range items {
		if _, isList := item.(List); isList {
			lists[i] = flatten(m, List{item})
		} else {
			lists[i] = List{item}
		}
	}
	return concat(m, lists)
}

// plainSigns takes out spaces, and makes a hyphen of the dashes that a phone's keyboard may give.
var plainSigns = strings.NewReplacer(" ", "", "−", "-", "–", "-")

// numberAfter finds the whole number that follows a sign in a text, in any letter case, or 0. So in "S1+2" it is 1
// after "s" and 2 after "+".
func numberAfter(m *Meter, args List) Value {
	text := plainSigns.Replace(strings.ToLower(Print(args[0])))
	m.spend(len(text))
	_, rest, _ := strings.Cut(text, plainSigns.Replace(strings.ToLower(Print(args[1]))))
	digits := strings.TrimSuffix(rest, strings.TrimLeft(rest, "0123456789"))
	if number, isNumber := Decimal(digits); isNumber {
		return number
	}
	return Whole(0)
}

func root(_ *Meter, args List) Value {
	return AsNumber(args[0]).toThe(Whole(1).dividedBy(AsNumber(args[1])))
}

func joinItems(m *Meter, args List) Value {
	items := asList(args[0])
	text := join(items, Print(args[1]))
	m.spend(len(text) + len(items))
	return text
}

func say(m *Meter, args List) Value {
	said := Said{Label: Print(args[0])}
	for _, arg := range args[1:] {
		text := Print(arg)
		m.spend(len(text))
		said.Args = append(said.Args, text)
	}
	return said
}

func mapItems(_, results List) Value { return slices.Clone(results) }
func count(_, results List) Value    { return Whole(countTrue(results)).Value() }
func anyPass(_, results List) Value  { return countTrue(results) > 0 }
func allPass(_, results List) Value  { return countTrue(results) == len(results) }

func countTrue(results List) int {
	passed := 0
	for _, result := range results {
		if asBool(result) {
			passed++
		}
	}
	return passed
}

func filter(items, results List) Value {
	var kept List
	for i, item := range items {
		if asBool(results[i]) {
			kept = append(kept, item)
		}
	}
	return kept
}

func sum(_, results List) Value {
	total := Whole(0)
	for _, result := range results {
		total = total.Plus(AsNumber(result))
	}
	return total.Value()
}
