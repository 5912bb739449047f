// Package formula works out a game's formulas. expr parses them; they are run here, since expr's own machine
// has floating-point numbers and no count of steps. A formula can read only the names that its Scope gives it.
package formula

import (
	"fmt"
	"strings"

	"fleetsheet/internal/diag"
)

// The limits on one value.
const (
	MaxItems = 2_000
	MaxText  = 2_000 // bytes
)

// Value is a Number, a bool, a string, a List, an Object, a Said or a Typed.
type Value any

// List is several values.
type List []Value

// Object is a value with named members, such as a part or a unit.
type Object interface {
	Member(name string) (Value, bool)
	Members() []string
}

// Said is one of a game's labels, with what goes in its {}.
type Said struct {
	Label string
	Args  []string
}

// Typed is an item of a plain list, such as 1-2 or 1/4, that could be a sum or a label. It counts as the
// sum where a number is needed, and prints as it was typed.
type Typed struct {
	Number
	Text string
}

// Untyped gives a value with each Typed in it as its number.
func Untyped(v Value) Value {
	switch v := v.(type) {
	case Typed:
		return v.Number
	case List:
		items := make(List, len(v))
		for i, item := range v {
			items[i] = Untyped(item)
		}
		return items
	}
	return v
}

// fault is the panic of a formula that cannot be worked out. Meter.Try turns it into an error.
type fault string

// Fail stops the formula that is being worked out.
func Fail(format string, args ...any) { panic(fault(fmt.Sprintf(format, args...))) }

func describe(v Value) string {
	switch v := v.(type) {
	case Number:
		return "the number " + v.String()
	case Typed:
		return "the number " + v.Text
	case string:
		return "the text " + diag.Quote(v)
	case bool:
		return fmt.Sprint(v)
	case List:
		return "a list"
	case Said:
		return "a label"
	}
	return "a whole part or unit"
}

func as[T Value](v Value, wanted string) T {
	typed, ok := v.(T)
	if _, isList := v.(List); !ok && isList && wanted == "a number" {
		Fail("it has a list where a number is needed; len(list) counts its items, and sum(list) adds them")
	} else if !ok {
		Fail("it has %s where %s is needed", describe(v), wanted)
	}
	return typed
}

func number(v Value) Number {
	if typed, ok := v.(Typed); ok {
		return typed.Number
	}
	return as[Number](v, "a number")
}

func truth(v Value) bool { return as[bool](v, "true or false, as from a > b,") }
func list(v Value) List  { return as[List](v, "a list") }

func whole(v Value, least, most int) int {
	n := number(v)
	if !n.value.IsWhole() {
		Fail("it has %s where a whole number is needed; use round, ceil or floor", n)
	} else if n.value.Numerator() < int64(least) || n.value.Numerator() > int64(most) {
		Fail("it has %s where a number from %s to %s is needed", n, diag.Thousands(least), diag.Thousands(most))
	}
	return int(n.value.Numerator())
}

// Print writes a value for a page. A list's items have spaces between them.
func Print(v Value) string {
	switch v := v.(type) {
	case Number:
		return v.String()
	case Typed:
		return v.Text
	case bool:
		if v {
			return "yes"
		}
		return "no"
	case List:
		return join(v, " ")
	}
	return as[string](v, "a number or text")
}

func join(items List, between string) string {
	var text strings.Builder
	for i, item := range items {
		if i > 0 {
			text.WriteString(between)
		}
		if _, nested := item.(List); nested {
			Fail("it has a list of lists where text is needed")
		}
		text.WriteString(Print(item))
		short(text.String())
	}
	return text.String()
}

func short(text string) string {
	if len(text) > MaxText {
		Fail("its text is over the limit of %s characters", diag.Thousands(MaxText))
	}
	return text
}

// equal lets a key that holds a number or a word be compared with either.
func equal(a, b Value) bool {
	if typed, ok := b.(Typed); ok {
		return a == Value(typed.Text) || equal(a, typed.Number)
	}
	switch a := a.(type) {
	case Typed:
		return b == Value(a.Text) || b == Value(a.Number)
	case Number, string, bool:
		return a == b
	}
	Fail("it compares %s, and only numbers, text and true or false can be compared", describe(a))
	return false
}
