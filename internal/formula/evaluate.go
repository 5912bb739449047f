package formula

import "fleetsheet/internal/diag"

// The functions here make the evaluators for the parts of a formula that are not operators or calls.

func constant(v Value) evaluator { return func(frame) Value { return v } }

func currentItem(f frame) Value { return f.item }

func outerItem(f frame) Value { return f.outer }

func listOf(items []evaluator) evaluator {
	return func(f frame) Value { return evaluateAll(f, items) }
}

func evaluateAll(f frame, evaluators []evaluator) List {
	f.meter.spend(len(evaluators))
	values := make(List, len(evaluators))
	for i, evaluate := range evaluators {
		values[i] = evaluate(f)
	}
	return values
}

// choose takes tests and their values in pairs, and then the value for when no test holds.
// It works out only the value that is chosen.
func choose(args []evaluator) evaluator {
	otherwise := args[len(args)-1]
	return func(f frame) Value {
		for i := 0; i+1 < len(args); i += 2 {
			if asBool(args[i](f)) {
				return args[i+1](f)
			}
		}
		return otherwise(f)
	}
}

// member picks an item of a list by its index, or a member of an Object by its name.
func member(owner, key evaluator) evaluator {
	return func(f frame) Value {
		f.meter.spend(1)
		from := owner(f)
		if items, ok := from.(List); ok {
			return itemOf(items, key(f))
		}
		object := as[Object](from, "a list, a part or a unit")
		name := as[string](key(f), "a name")
		value, ok := object.Member(name)
		if !ok {
			Fail("there is no .%s here; %s", name, diag.Suggest(name, object.Members()))
		}
		return value
	}
}

// memberOfItem is the commonest case of member, as in .mass. It leaves whatever is amiss to the general one.
func memberOfItem(name string, general evaluator) evaluator {
	return func(f frame) Value {
		if object, isObject := f.item.(Object); isObject {
			if value, isKnown := object.Member(name); isKnown {
				f.meter.spend(1)
				return value
			}
		}
		return general(f)
	}
}

func itemOf(items List, index Value) Value {
	number := AsWhole(index, -MaxItems, MaxItems)
	if number < 0 || number >= len(items) {
		Fail("a list of %s has no item number %d; the first is number 0", diag.Count(len(items), "item"), number)
	}
	return items[number]
}
