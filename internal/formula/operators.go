package formula

import (
	"slices"

	"fleetsheet/internal/diag"
)

// unary makes the evaluator for -, + or not.
func unary(operator string, operand evaluator) evaluator {
	switch operator {
	case "-":
		return func(f frame) Value { return AsNumber(operand(f)).negated() }
	case "+":
		return operand
	}
	return func(f frame) Value { return !asBool(operand(f)) }
}

// binary makes the evaluator for an operator between two values.
func binary(operator string, left, right evaluator) evaluator {
	// These two work out their right side only if they need it.
	switch operator {
	case "and", "&&":
		return func(f frame) Value { return asBool(left(f)) && asBool(right(f)) }
	case "or", "||":
		return func(f frame) Value { return asBool(left(f)) || asBool(right(f)) }
	}
	apply := operators[operator]
	if apply == nil {
		Fail("%s has no meaning in a game's formula", diag.Quote(operator))
	}
	return func(f frame) Value {
		f.meter.spend(1)
		return apply(f.meter, left(f), right(f))
	}
}

var operators = map[string]func(m *Meter, a, b Value) Value{
	"+":  addOrJoin,
	"-":  func(_ *Meter, a, b Value) Value { return AsNumber(a).minus(AsNumber(b)).Value() },
	"*":  func(_ *Meter, a, b Value) Value { return AsNumber(a).Times(AsNumber(b)).Value() },
	"/":  func(_ *Meter, a, b Value) Value { return AsNumber(a).dividedBy(AsNumber(b)).Value() },
	"//": func(_ *Meter, a, b Value) Value { return AsNumber(a).dividedBy(AsNumber(b)).floor().Value() },
	"%":  func(_ *Meter, a, b Value) Value { return AsNumber(a).remainder(AsNumber(b)).Value() },
	"^":  raise,
	"**": raise,
	"==": func(_ *Meter, a, b Value) Value { return equal(a, b) },
	"!=": func(_ *Meter, a, b Value) Value { return !equal(a, b) },
	"<":  func(_ *Meter, a, b Value) Value { return AsNumber(a).compare(AsNumber(b)) < 0 },
	"<=": func(_ *Meter, a, b Value) Value { return AsNumber(a).compare(AsNumber(b)) <= 0 },
	">":  func(_ *Meter, a, b Value) Value { return AsNumber(a).compare(AsNumber(b)) > 0 },
	">=": func(_ *Meter, a, b Value) Value { return AsNumber(a).compare(AsNumber(b)) >= 0 },
	"in": isIn,
	"..": countUp,
}

// addOrJoin adds two numbers, or joins two values if either is a text.
func addOrJoin(m *Meter, a, b Value) Value {
	_, aIsText := a.(string)
	_, bIsText := b.(string)
	if !aIsText && !bIsText {
		return AsNumber(a).Plus(AsNumber(b)).Value()
	}
	text := Print(a) + Print(b)
	checkTextLength(len(text))
	m.spend(len(text))
	return text
}

func raise(m *Meter, base, power Value) Value {
	const stepsForAPower = 8
	m.spend(stepsForAPower)
	return AsNumber(base).toThe(AsNumber(power))
}

func isIn(m *Meter, wanted, list Value) Value {
	items := asList(list)
	m.spend(len(items))
	return slices.ContainsFunc(items, func(item Value) bool { return equal(wanted, item) })
}

// countUp lists the whole numbers from one value to another, both included.
func countUp(m *Meter, from, to Value) Value {
	const most = 1_000_000_000
	first := AsWhole(from, -most, most)
	last := AsWhole(to, -most, most)
	items := m.newList(last - first + 1)
	for i := range items {
		items[i] = Whole(first + i).Value()
	}
	return items
}
