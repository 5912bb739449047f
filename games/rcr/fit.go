package rcr

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/rules"
)

const mostFitOptions = 5

// Fit implements rules.Fitter.
func (Game) Fit(force *rules.Force, source *fleets.Design, cost int, locks []string) ([]rules.FitOption, error) {
	d := designOf(force, source)
	if d == nil {
		return nil, errors.New("the design has errors; mend them first")
	}
	m := d.evaluation
	knobs := m.freeKnobs(d, locks)
	s := search{knobs: knobs, cost: m.rates.quickCost(d, knobs), target: float64(cost)}
	var options []rules.FitOption
	var offered []setting
	for _, found := range s.run() {
		// An option that only adds a change to a better one is no use.
		isWithin := func(better setting) bool { return found.changed&better.changed == better.changed }
		if slices.ContainsFunc(offered, isWithin) {
			continue
		}
		if option := m.option(d, knobs, found); option.Cost == cost {
			options = append(options, option)
			offered = append(offered, found)
		}
		if len(options) == mostFitOptions {
			break
		}
	}
	if options == nil {
		options = append(options, m.option(d, knobs, s.nearest))
	}
	return options, nil
}

// freeKnobs returns a design's knobs, held within its units' damage and the player's locks.
func (m *evaluation) freeKnobs(d *Design, locks []string) []knob {
	knobs := m.navy.knobs(d)
	for i := range knobs {
		k := &knobs[i]
		for _, u := range m.units {
			if u.Design == d {
				k.spareDamage(&u)
			}
		}
		if slices.ContainsFunc(locks, k.isLockedBy) {
			k.lock()
		}
	}
	return knobs
}

// option costs a setting exactly and puts it into words.
func (m *evaluation) option(d *Design, knobs []knob, found setting) rules.FitOption {
	fitted := *d
	fitted.Beams = slices.Clone(d.Beams)
	if d.Torpedoes != nil {
		fitted.Torpedoes = new(*d.Torpedoes)
	}
	option := rules.FitOption{Changes: []rules.Change{}}
	number := func(value float64) string { return decimal(strconv.FormatFloat(value, 'f', 6, 64)).String() }
	for i, k := range knobs {
		if found.values[i] != k.start {
			k.set(&fitted, found.values[i])
			change := rules.Change{Path: k.path, Label: k.label, From: number(k.start), To: number(found.values[i])}
			option.Changes = append(option.Changes, change)
		}
	}
	fitted.Cost = Total(m.rates.Breakdown(&fitted))
	option.Cost = fitted.Cost

	// A value that the file states, and that the changes would make untrue, is taken out.
	values := d.source.Values
	drop := func(key, label string) {
		if stated := values.Get(key); stated != nil {
			option.Changes = append(option.Changes, rules.Change{Path: []string{key}, Label: label, From: stated.Text})
		}
	}
	if d.Cost != fitted.Cost {
		drop("cost", "the stated cost")
	}
	if fitted.Craft != d.Craft {
		drop("propulsion", "the stated propulsion")
	}
	if d.Type == Boarding && fitted.CAG != d.CAG {
		drop("crew", "the stated crew")
	}
	option.Note = m.hangarChanges(d, &fitted)
	return option
}

// hangarChanges says which hangars a new cost changes, since carriers are sized against the dearest
// battleship and light cruiser.
func (m *evaluation) hangarChanges(d, fitted *Design) string {
	designs := slices.Clone(m.designs)
	designs[slices.Index(designs, d)] = fitted
	navy := surveyNavy(designs)
	var changes []string
	for _, before := range designs {
		after := *before
		navy.settleHangar(&after)
		if after.Hangar != before.Hangar {
			changes = append(changes, fmt.Sprintf("%s's hangar becomes %d", after.Name, after.Hangar))
		}
	}
	return strings.Join(changes, ", ")
}
