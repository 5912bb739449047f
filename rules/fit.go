package rules

import (
	"strings"

	"fleetsheet/fleets"
)

// Fitter is a game whose designs can be brought to a cost.
type Fitter interface {
	// Fit finds the smallest changes that make a design cost exactly that much, leaving the locked values
	// alone. If there are none it returns the one option that comes nearest.
	Fit(force *Force, design *fleets.Design, cost int, locks []string) ([]FitOption, error)
	// Locks lists what can be locked.
	Locks() []string
	// LocksFor lists those that are worth offering for a design.
	LocksFor(design *fleets.Design) []string
}

// FitOption is a set of changes to a design.
type FitOption struct {
	Cost    int      `json:"cost"`
	Changes []Change `json:"changes"`
	// Note says what else follows from the changes.
	Note string `json:"note"`
}

// Change sets one value of a design, or removes it if To is empty.
type Change struct {
	// Path is the value's keys under the design.
	Path  []string `json:"path"`
	Label string   `json:"label"`
	From  string   `json:"from"`
	To    string   `json:"to"`
}

// String lists the changes in a line.
func (o FitOption) String() string {
	if len(o.Changes) == 0 {
		return "no change"
	}
	parts := make([]string, len(o.Changes))
	for i, change := range o.Changes {
		if change.To == "" {
			parts[i] = "remove " + change.Label + " " + change.From
		} else {
			parts[i] = change.Label + " " + change.From + " → " + change.To
		}
	}
	if o.Note != "" {
		return strings.Join(parts, ", ") + " (" + o.Note + ")"
	}
	return strings.Join(parts, ", ")
}
