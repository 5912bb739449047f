package fleetsheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/knapsack"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

// Lineups is the ways to bring a fleet to a budget: the nearest first, then ways with fewer changes.
type Lineups struct {
	Offers []Lineup
	fleet  *Fleet
}

// Lineup is units of a fleet's designs to add or leave out.
type Lineup struct {
	Cost    int
	Advice  string // the first that it would bring by adding craft or leaving out their carrier
	designs []*rules.Design
	changes []int // for each; less than 0 to leave out
}

// IsSame reports whether it changes nothing.
func (l Lineup) IsSame() bool {
	return !slices.ContainsFunc(l.changes, func(change int) bool { return change != 0 })
}

func (l Lineup) String() string {
	var adding, leaving, parts []string
	for i, change := range l.changes {
		if change > 0 {
			adding = append(adding, fmt.Sprintf("%d × %s", change, l.designs[i].Name))
		} else if change < 0 {
			leaving = append(leaving, fmt.Sprintf("%d × %s", -change, l.designs[i].Name))
		}
	}
	if adding != nil {
		parts = append(parts, "add "+diag.Join(adding, "and"))
	}
	if leaving != nil {
		parts = append(parts, "leave out "+diag.Join(leaving, "and"))
	}
	if l.Advice != "" {
		return strings.Join(parts, "; ") + " (but then: " + l.Advice + ")"
	}
	return cmp.Or(strings.Join(parts, "; "), "no change")
}

// FitFleet finds the units to add or leave out that bring a fleet nearest to a budget without passing it.
func FitFleet(fleet *Fleet, budget int) (*Lineups, error) {
	switch {
	case fleet.err != nil:
		return nil, fleet.err
	case !fleet.Priced:
		return nil, errors.New(fleet.Fleet.Format.Title + " has no point costs to fit")
	case budget < 1 || budget > fleets.MaxPoints:
		return nil, fmt.Errorf("a cost is 1 to %s points", diag.Thousands(fleets.MaxPoints))
	}
	fleet = fleet.entire()
	designs := slices.DeleteFunc(slices.Clone(fleet.Designs), func(d *rules.Design) bool { return d.Cost == 0 })
	if len(designs) == 0 {
		return nil, errors.New("the fleet has no designs to make units of")
	}
	kinds := make([]knapsack.Kind, len(designs))
	for i, design := range designs {
		kinds[i] = knapsack.Kind{Size: design.Cost, Held: design.Count}
	}
	lineups := &Lineups{fleet: fleet}
	had := sync.OnceValue(func() map[string]bool {
		messages := map[string]bool{}
		for _, problem := range fleet.reread(map[string][]byte{fleet.Fleet.File: fleet.source}) {
			messages[problem.Message] = true
		}
		return messages
	})
	for _, found := range knapsack.Nearest(kinds, budget) {
		offer := Lineup{Cost: found.Total, designs: designs, changes: found.Changes}
		offer.Advice = lineups.adviceOn(offer, had)
		lineups.Offers = append(lineups.Offers, offer)
	}
	return lineups, nil
}

func (l *Lineups) adviceOn(offer Lineup, had func() map[string]bool) string {
	strands := false
	for i, design := range offer.designs {
		unit := slices.IndexFunc(l.fleet.Units, func(u rules.Unit) bool { return u.Design == design })
		strands = strands || offer.changes[i] > 0 && design.Carried || offer.changes[i] < 0 && play.Standing(l.fleet.Force, unit).Takes != nil
	}
	if !strands {
		return ""
	}
	data, err := l.Apply(offer)
	if err != nil {
		return "" // Apply says why, if the offer is taken
	}
	for _, problem := range l.fleet.reread(map[string][]byte{l.fleet.Fleet.File: data}) {
		if !had()[problem.Message] {
			return problem.Message
		}
	}
	return ""
}

// Apply returns the fleet's file with an offer's changes made. Units that are left out go into reserve, the
// last of a design first, and those in reserve come back before new ones are added. Craft that are aboard
// either are unloaded, so that no others go or come with them.
func (l *Lineups) Apply(offer Lineup) ([]byte, error) {
	fleet, changes, moved := l.fleet, map[int]spec.Pairs{}, map[string]bool{}
	adding := make([]int, len(offer.designs))
	carriers := map[string]bool{}
	for _, ally := range fleet.allies() {
		for _, unit := range ally.Units {
			carriers[unit.Aboard.Code] = true
		}
	}
	for i, design := range offer.designs {
		left := offer.changes[i]
		for _, carrying := range []bool{false, true} {
			for j, unit := range slices.Backward(fleet.Units) {
				switch {
				case unit.Design != design || carriers[unit.Code] != carrying:
				case left < 0 && unit.Status == rules.Active:
					changes[j], moved[unit.Code], left = spec.Pairs{{Key: "status", Value: string(rules.Reserve)}}, true, left+1
				case left > 0 && unit.Status == rules.Reserve && fleet.Fleet.Ships[j].Stated() == rules.Reserve && !carrying:
					changes[j], left = spec.Pairs{{Key: "status", Value: ""}, {Key: "aboard", Value: ""}}, left-1
				}
			}
		}
		if adding[i] = left; len(fleet.Units)+left > fleets.MaxUnits {
			return nil, fmt.Errorf("the fleet would be over the limit of %s units", diag.Thousands(fleets.MaxUnits))
		}
	}
	for j, unit := range fleet.Units {
		if moved[unit.Aboard.Code] && unit.Status == rules.Active && changes[j] == nil {
			changes[j] = spec.Pairs{{Key: "aboard", Value: ""}}
		}
	}
	return fleet.edited(func(e *fleets.Editor) {
		for i, count := range adding {
			if count > 0 {
				e.AddUnits(offer.designs[i].Name, count)
			}
		}
		e.ChangeUnits(changes)
	})
}
