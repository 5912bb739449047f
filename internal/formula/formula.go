package formula

import (
	"fleetsheet/internal/diag"
)

// Formula is ready to be worked out.
type Formula struct {
	Source string
	At     diag.Place
	Uses   []int       // the names that it reads, by the numbers that Names gave them
	Says   []Said      // the labels that it asks for by name, with as many Args as it gives
	Reads  []string    // the members that it reads: of a name, as lost.hull, or of an item, as .mass
	Tests  [][2]string // each name or .member that it compares with a text, and that text
	Doubts []string    // where it was read as text or a comment, though a formula may have been meant

	Comments []string // as they stand in Source

	run step
}

// Names are those that a formula may use.
type Names interface {
	Find(name string) (id int, ok bool)
	All() []string
}

// Scope gives the value of each name.
type Scope interface {
	Get(id int) Value
	Meter() *Meter
}

// Meter counts down the steps that some formulas may take between them. Each item of a list that is made costs one, and so
// does each character of text, which bounds memory too.
type Meter struct {
	Steps int

	running *Formula
	used    int // since Try began
}

// MaxSteps is the limit for all the formulas in one call of Try.
const MaxSteps = 500_000

func (m *Meter) spend(steps int) {
	if m.used += steps; m.used > MaxSteps {
		Fail("it takes the game's formulas over the limit of %s steps for one design or unit", diag.Thousands(MaxSteps))
	} else if m.used > m.Steps {
		Fail("it takes the game's formulas over the limit of steps for one fleet; simplify them, or split the fleet")
	}
}

// Fault is a formula that could not be worked out.
type Fault struct {
	Formula *Formula
	Why     string
	IsLimit bool // it ran out of steps
}

// Try runs work that uses formulas, which stops at the first that fails.
func (m *Meter) Try(work func()) (failed *Fault) {
	defer func() {
		cause := recover()
		if why, ours := cause.(fault); ours {
			failed = &Fault{m.running, string(why), m.used > min(MaxSteps, m.Steps)}
		} else if cause != nil {
			panic(cause)
		}
		m.Steps, m.used, m.running = m.Steps-m.used, 0, nil
	}()
	work()
	return nil
}

type frame struct {
	scope Scope
	meter *Meter
	it    Value
}

type step func(frame) Value

// Take works the formula out, and hands its value to a function that may Fail. Only within Meter.Try can it be called.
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

// Number is Value for a number.
func (f *Formula) Number(scope Scope) Number { return Take(f, scope, number) }

// Count is Value for a whole number from 0 to most. A missing formula gives 0.
func (f *Formula) Count(scope Scope, most int) int {
	if f == nil {
		return 0
	}
	return Take(f, scope, func(v Value) int { return whole(v, 0, most) })
}

// Holds is Value for true or false. A missing formula gives usual.
func (f *Formula) Holds(scope Scope, usual bool) bool {
	if f == nil {
		return usual
	}
	return Take(f, scope, truth)
}

// Items is Value for a list, of which a single value is the one item. A missing formula gives nil.
func Items[T any](f *Formula, scope Scope, read func(Value) T) []T {
	if f == nil {
		return nil
	}
	return Take(f, scope, func(v Value) []T {
		items, several := v.(List)
		if !several {
			items = List{v}
		}
		all := make([]T, len(items))
		for i, item := range items {
			all[i] = read(item)
		}
		return all
	})
}

// AsCount reads a whole number from 0 to most, for Take and Items.
func AsCount(v Value, most int) int { return whole(v, 0, most) }

// AsNumber reads a number, for Take and Items.
func AsNumber(v Value) Number { return number(v) }
