// Package formula works out a game's formulas. The library expr parses them, but they are run here, since expr's own
// machine has floating-point numbers and no count of steps. A formula can read only the names that its Scope gives it.
//
// [Compile] turns a formula into a tree of small Go functions, and [CompileText] and [CompileList] do so for a text
// and for a plain list. A formula that cannot be worked out calls [Fail], which panics, so formulas are run only within
// [Meter.Try], which turns that into a [Fault].
package formula

import "fleetsheet/internal/diag"

// Formula is a formula that is ready to be worked out, with what a game needs in order to check it.
type Formula struct {
	Source string
	At     diag.Place

	// Uses lists the names that it reads, by the ids that Names gave them.
	Uses []int
	// Says lists the labels that it asks for by name, each with as many empty Args as it gives values.
	Says []Said
	// Reads lists the members that it reads: of a name, as lost.hull, or of an item, as .mass.
	Reads []string
	// Tests lists the places where it compares a name with a text.
	Tests []TextTest
	// Doubts holds advice on any part that was read as text or as a comment, though a formula may have been meant.
	Doubts []string
	// Comments lists its comments, as they stand in Source.
	Comments []string

	run evaluator
}

// Names are those that a formula may use.
type Names interface {
	Find(name string) (id int, ok bool)
	All() []string
}

// Scope gives the value of each name, by its id.
type Scope interface {
	Get(id int) Value
	Meter() *Meter
}

// evaluator works out one part of a formula.
type evaluator func(frame) Value

// frame is all that an evaluator can see.
type frame struct {
	scope Scope
	meter *Meter

	// item is the value of "it", while a function such as map goes through a list.
	item Value
	// outer is the value that "it" had before, if that function stands inside another.
	outer Value
}

// Take works the formula out, and hands its value to a function that may Fail, which is then blamed on the formula.
// It must be called within Meter.Try.
func Take[T any](f *Formula, scope Scope, read func(Value) T) T {
	meter := scope.Meter()
	outer := meter.running
	meter.running = f
	result := read(f.run(frame{scope: scope, meter: meter}))
	meter.running = outer
	return result
}

// Value works the formula out.
func (f *Formula) Value(scope Scope) Value { return Take(f, scope, func(v Value) Value { return v }) }

// Number works out a formula that must give a number.
func (f *Formula) Number(scope Scope) Number { return Take(f, scope, AsNumber) }

// Count works out a formula that must give a whole number from 0 to most. A nil formula gives 0.
func (f *Formula) Count(scope Scope, most int) int {
	if f == nil {
		return 0
	}
	return Take(f, scope, func(v Value) int { return AsCount(v, most) })
}

// Holds works out a formula that must give true or false. A nil formula gives usual.
func (f *Formula) Holds(scope Scope, usual bool) bool {
	if f == nil {
		return usual
	}
	return Take(f, scope, asBool)
}

// Items works out a formula that gives a list, and reads each item. A single value is a list of one.
// A nil formula gives nil.
func Items[T any](f *Formula, scope Scope, read func(Value) T) []T {
	if f == nil {
		return nil
	}
	return Take(f, scope, func(v Value) []T {
		items, isList := v.(List)
		if !isList {
			items = List{v}
		}
		results := make([]T, len(items))
		for i, item := range items {
			results[i] = read(item)
		}
		return results
	})
}

// TextTest is a comparison such as type == "gun". Its Name may also be a member, such as .part.
type TextTest struct{ Name, Text string }
