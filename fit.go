package fleetsheet

import (
	"errors"
	"fmt"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// FitOptions say which design to bring to which cost.
type FitOptions struct {
	Design string
	Cost   int
	Locks  []string // values to leave alone; the game's rules.Fitter lists them
}

// Fitting is the ways to bring a design to a cost.
type Fitting struct {
	Design *rules.Design     // as it is now
	Offers []rules.FitOption // smallest change first; if none reaches the cost, the one that comes nearest

	fleet  *Fleet
	source *fleets.Design
}

// Fit finds the smallest changes that make a design cost exactly so much.
func Fit(fleet *Fleet, options FitOptions) (*Fitting, error) {
	file := fleet.Fleet
	fitter, ok := fleet.Game.(rules.Fitter)
	if !ok && fleet.Priced {
		return nil, errors.New("a " + file.Format.Title + " design cannot be fitted to a cost; name no design, to fit the fleet to a budget")
	} else if !ok {
		return nil, errors.New(file.Format.Title + " has no point costs to fit")
	}
	if options.Cost < 1 || options.Cost > fleets.MaxPoints {
		return nil, fmt.Errorf("a cost is 1 to %s points", diag.Thousands(fleets.MaxPoints))
	}
	source := file.Design(options.Design)
	if source == nil {
		return nil, fmt.Errorf("%s has no design %s; %s", file.File, diag.Quote(options.Design), diag.Suggest(options.Design, file.DesignNames()))
	}
	for _, lock := range options.Locks {
		if !slices.Contains(fitter.Locks(), lock) {
			return nil, fmt.Errorf("there is no lock %s; %s", diag.Quote(lock), diag.Suggest(lock, fitter.Locks()))
		}
	}
	offers, err := fitter.Fit(fleet.Force, source, options.Cost, options.Locks)
	if err != nil {
		return nil, err
	}
	design := fleet.Designs[slices.IndexFunc(fleet.Designs, func(d *rules.Design) bool { return d.Name == source.Name })]
	return &Fitting{Design: design, Offers: offers, fleet: fleet, source: source}, nil
}

// Apply returns the fleet's file with an offer's changes made and nothing else touched. It refuses
// changes that would give the fleet an error.
func (f *Fitting) Apply(offer rules.FitOption) ([]byte, error) {
	if f.source.Origin != fleets.Own {
		return nil, fmt.Errorf("%s is written in %s, which other fleets may include; make the change there yourself, or copy the design into %s and fit it again",
			f.source.Name, f.source.Values.Pos.File, f.fleet.Fleet.File)
	}
	return f.fleet.edited(func(e *fleets.Editor) {
		for _, change := range offer.Changes {
			e.Set(append([]string{"designs", f.source.Name}, change.Path...), change.To)
		}
	})
}
