package rules

import (
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// adviseOnBudget is for every game that has a budget key. A force whose units could not be listed has no points.
func adviseOnBudget(force *Force, problems *diag.List) {
	budget := force.Fleet.Values.Get(force.Fleet.Format.BudgetKey)
	if budget.OK() && force.Points > budget.Int {
		problems.Advise(budget.Place(), "the fleet costs {} points, {} over its budget of {}", force.Points, force.Points-budget.Int, budget.Int)
	}
}

// DesignsToAdviseOn returns the file's own designs, and the included ones that it uses. Advice on the rest of a
// navy is for whoever keeps that.
func DesignsToAdviseOn(fleet *fleets.Fleet) map[*fleets.Design]bool {
	designs := make(map[*fleets.Design]bool, len(fleet.Designs))
	for _, design := range fleet.Designs {
		designs[design] = design.Origin == fleets.Own
	}
	for _, ship := range fleet.Ships {
		designs[ship.Design] = true
	}
	return designs
}

// StatedCost ends the breakdown of a design that states its cost, so that the terms do not seem to add up to that.
func StatedCost(computed, stated int) []Stat {
	return []Stat{{Label: "Computed", Text: strconv.Itoa(computed)}, {Label: "Stated", Text: strconv.Itoa(stated)}}
}
