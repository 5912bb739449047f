package press

import (
	"errors"
	"fmt"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
	"fleetsheet/rules/games"
)

// CostField reads the cost to fit to.
var CostField = &spec.Field{Kind: spec.Whole, Unit: "points", Min: 1, Max: limits.Points}

// Fit finds changes that bring a force's named design to a cost.
func Fit(force *rules.Force, name string, cost int, locks []string) (*fleets.Design, []rules.FitOption, error) {
	fitter, ok := force.Game.(rules.Fitter)
	if !ok {
		return nil, nil, errors.New(force.Fleet.Dialect.Title + " has no point costs to fit")
	}
	design := force.Fleet.Design(name)
	if design == nil {
		return nil, nil, fmt.Errorf("%s has no design %s; %s", force.Fleet.File, diag.Quote(name), diag.Suggest(name, force.Fleet.DesignNames()))
	}
	options, err := fitter.Fit(force, design, cost, locks)
	return design, options, err
}

// ApplyFit returns a fleet file with an option's changes made, unless they would break the fleet.
func ApplyFit(files fleets.Files, fleet *fleets.Fleet, data []byte, design *fleets.Design, option rules.FitOption) ([]byte, error) {
	if design.Origin != fleets.Own {
		return nil, fmt.Errorf("%s is written in %s, which other fleets may include; run fit on that file to change it", design.Name, design.Values.Pos.File)
	}
	editor, err := yamlfile.Edit(fleet.File, data, fleet.Values.Field)
	if err != nil {
		return nil, err
	}
	for _, change := range option.Changes {
		if path := append([]string{"designs", design.Name}, change.Path...); change.To == "" {
			err = editor.Delete(path)
		} else {
			err = editor.Set(path, change.To)
		}
		if err != nil {
			return nil, err
		}
	}
	if data, err = editor.Bytes(); err != nil {
		return nil, err
	}
	if _, problems := games.Load(files, fleet.File, data); problems.Err() != nil {
		return nil, fmt.Errorf("nothing was changed, because the fleet would then have an error: %s", problems.Errors()[0].Message)
	}
	return data, nil
}
