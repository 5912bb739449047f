package formula

import (
	"fmt"

	"fleetsheet/internal/diag"
)

// MaxSteps is the limit for all the formulas in one call of Try.
const MaxSteps = 500_000

// Meter counts down the steps that some formulas may take between them. Each item of a list that is made costs one,
// and so does each character of text, which bounds memory too.
type Meter struct {
	// Steps is how many are left. Each call of Try takes off what it used as it ends.
	Steps int

	// used counts the steps since Try began.
	used int

	// running is the formula to blame for a failure.
	running *Formula

	// results is a stack of what the functions that are going through lists have worked out so far.
	results List
}

func (m *Meter) spend(steps int) {
	m.used += steps
	if m.used > MaxSteps {
		Fail("it takes the game's formulas over the limit of %s steps for one design or unit", diag.Thousands(MaxSteps))
	}
	if m.used > m.Steps {
		Fail("it takes the game's formulas over the limit of steps for one fleet; simplify them, or split the fleet")
	}
}

// newList pays for a list, and makes it. A negative length gives an empty one.
func (m *Meter) newList(length int) List {
	if length > MaxItems {
		Fail("a list in it is over the limit of %s items", diag.Thousands(MaxItems))
	}
	length = max(0, length)
	m.spend(length)
	return make(List, length)
}

// Fault is a formula that could not be worked out.
type Fault struct {
	Formula *Formula
	Why     string

	// IsLimit says that the formula ran out of steps.
	IsLimit bool
}

// failure is what Fail panics with. Meter.Try recovers only this.
type failure string

// Fail stops the formula that is being worked out.
func Fail(format string, args ...any) { panic(failure(fmt.Sprintf(format, args...))) }

// Try runs work that uses formulas, and stops it at the first that fails.
func (m *Meter) Try(work func()) (fault *Fault) {
	defer func() {
		if cause := recover(); cause != nil {
			why, isOurs := cause.(failure)
			if !isOurs {
				panic(cause)
			}
			fault = &Fault{Formula: m.running, Why: string(why), IsLimit: m.used > min(MaxSteps, m.Steps)}
		}
		m.Steps -= m.used
		m.used = 0
		m.running = nil
		m.results = m.results[:0]
	}()
	work()
	return nil
}
