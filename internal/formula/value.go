package formula

import (
	"fmt"
	"strings"

	"fleetsheet/internal/diag"
)

const (
	// MaxItems is the limit on the items of one list.
	MaxItems = 2_000
	// MaxText is the limit on the bytes of one text.
	MaxText = 2_000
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
	Number Number
	Text   string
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

// describe names a value in a message.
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

// as returns a value as a T, or fails with a message that says what is wanted.
func as[T Value](v Value, wanted string) T {
	result, ok := v.(T)
	if !ok {
		Fail("it has %s where %s is needed", describe(v), wanted)
	}
	return result
}

func asBool(v Value) bool { return as[bool](v, "true or false, as from a > b,") }
func asList(v Value) List { return as[List](v, "a list") }

// AsNumber returns a value as a number, or fails.
func AsNumber(v Value) Number {
	switch v := v.(type) {
	case Number:
		return v
	case Typed:
		return v.Number
	case List:
		Fail("it has a list where a number is needed; len(list) counts its items, and sum(list) adds them")
	}
	return as[Number](v, "a number")
}

// AsCount returns a value as a whole number from 0 to most, or fails.
func AsCount(v Value, most int) int { return AsWhole(v, 0, most) }

// AsWhole returns a value as a whole number from least to most, or fails.
func AsWhole(v Value, least, most int) int {
	n := AsNumber(v)
	if !n.value.IsWhole() {
		Fail("it has %s where a whole number is needed; use round, ceil or floor", n)
	}
	whole := n.value.Numerator()
	if whole < int64(least) || whole > int64(most) {
		Fail("it has %s where a number from %s to %s is needed", n, diag.Thousands(least), diag.Thousands(most))
	}
	return int(whole)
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

func join(items List, separator string) string {
	var text strings.Builder
	for i, item := range items {
		if i > 0 {
			text.WriteString(separator)
		}
		if _, isList := item.(List); isList {
			Fail("it has a list of lists where text is needed")
		}
		text.WriteString(Print(item))
		checkTextLength(text.Len())
	}
	return text.String()
}

func checkTextLength(length int) {
	if length > MaxText {
		Fail("its text is over the limit of %s characters", diag.Thousands(MaxText))
	}
}

// equal compares two values. Those of different kinds are unequal rather than a mistake, so that a key which holds
// a number or a word can be compared with either. A Typed equals both its text and its number.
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
