package battles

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
	// Locks names the values to leave alone. The game's rules.Fitter lists those that can be.
	Locks []string
}

// DesignFit is the ways to bring a design to a cost.
type DesignFit struct {
	// Design is the design as it is now.
	Design *rules.Design
	// Offers come with the smallest change first. If none reaches the cost, there is only the one that comes nearest.
	Offers []rules.FitOption

	member *Member
	source *fleets.Design
}

// FitDesign finds the smallest changes that make one of a member's designs cost exactly so much.
func (b *Battle) FitDesign(member *Member, options FitOptions) (*DesignFit, error) {
	member = b.Entire(member)
	fleet := member.Fleet
	fitter, canFit := member.Game.(rules.Fitter)
	if !canFit && member.Priced {
		return nil, fmt.Errorf("a %s design cannot be fitted to a cost; name no design, to fit the fleet to a budget",
			fleet.Format.Title)
	}
	if !canFit {
		return nil, errNoCosts(fleet)
	}
	if err := checkCost(options.Cost); err != nil {
		return nil, err
	}
	source := fleet.Design(options.Design)
	if source == nil {
		return nil, fmt.Errorf("%s has no design %s; %s",
			fleet.File, diag.Quote(options.Design), diag.Suggest(options.Design, fleet.DesignNames()))
	}
	for _, lock := range options.Locks {
		if !slices.Contains(fitter.Locks(), lock) {
			return nil, fmt.Errorf("there is no lock %s; %s", diag.Quote(lock), diag.Suggest(lock, fitter.Locks()))
		}
	}
	offers, err := fitter.Fit(member.Force, source, options.Cost, options.Locks)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(member.Designs, func(design *rules.Design) bool { return design.Name == source.Name })
	return &DesignFit{Design: member.Designs[at], Offers: offers, member: member, source: source}, nil
}

func errNoCosts(fleet *fleets.Fleet) error {
	return errors.New(fleet.Format.Title + " has no point costs to fit")
}

func checkCost(points int) error {
	if points < 1 || points > fleets.MaxPoints {
		return fmt.Errorf("a cost is 1 to %s points", diag.Thousands(fleets.MaxPoints))
	}
	return nil
}

// Apply returns the fleet's file with an offer's changes made and nothing else touched. It refuses
// changes that would give the fleet an error.
func (f *DesignFit) Apply(offer rules.FitOption) ([]byte, error) {
	if f.source.Origin != fleets.Own {
		return nil, fmt.Errorf("%s is written in %s, which other fleets may include; "+
			"make the change there yourself, or copy the design into %s and fit it again",
			f.source.Name, f.source.Values.Pos.File, f.member.Fleet.File)
	}
	return f.member.edit(func(editor *fleets.Editor) {
		for _, change := range offer.Changes {
			editor.Set(append([]string{"designs", f.source.Name}, change.Path...), change.To)
		}
	})
}
