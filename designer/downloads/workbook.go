package downloads

import (
	"errors"
	"path/filepath"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
)

// workbook names other files as they would be beside it.
func workbook(j job) ([]byte, error) {
	if !j.isFleetFile {
		return nil, errors.New("a workbook holds one fleet; open one of the battle's")
	}
	force := j.battle.Members[0].Force
	if j.isPart {
		force = asOwnFleet(force)
	}
	return spreadsheet.DesignWorkbook(force, filepath.Base)
}

// asOwnFleet returns the chosen units of a force as if its file held only those, in their order. A workbook is written
// from what the file states, and must read back as a fleet that has no errors.
func asOwnFleet(force *rules.Force) *rules.Force {
	fleet := *force.Fleet
	part := *force
	part.Fleet = &fleet
	part.Units = force.Listed()

	isChosen := map[string]bool{}
	isUsed := map[*fleets.Design]bool{}
	for _, unit := range part.Units {
		isChosen[unit.Code] = true
		isUsed[unit.Ship.Design] = true
	}
	entries := &spec.Value{Field: fleet.Values.Field.Find("ships"), Key: "ships"}
	fleet.Ships = nil
	for _, unit := range part.Units {
		ship := *unit.Ship
		ship.Entry = entryFor(unit, isChosen)
		entries.Add(ship.Entry)
		fleet.Ships = append(fleet.Ships, &ship)
	}

	// A budget, and a design that no unit is of, belong to the whole fleet.
	if len(part.Units) < len(force.Units) {
		fleet.Values = fleets.With(fleet.Values, fleet.Format.BudgetKey, "")
		isSpare := func(design *fleets.Design) bool { return !isUsed[design] }
		fleet.Designs = slices.DeleteFunc(slices.Clone(fleet.Designs), isSpare)
	}
	fleet.Values = fleets.With(fleet.Values, "ships", "")
	fleet.Values.Add(entries)
	return &part
}

// entryFor returns an entry for one unit alone. It states all that the unit had from its place among the others.
func entryFor(unit rules.Unit, isChosen map[string]bool) *spec.Value {
	entry := fleets.With(unit.Ship.Entry, "name", unit.Name)
	entry = fleets.With(entry, "names", "")
	entry = fleets.With(entry, "count", "")
	entry = fleets.With(entry, "code", unit.Ship.Tag)
	isCarrierLeftOut := unit.Aboard.Code != "" && !isChosen[unit.Aboard.Code]
	if isCarrierLeftOut {
		entry = fleets.With(entry, "aboard", "")
	}
	if isCarrierLeftOut && unit.Status != rules.Active {
		entry = fleets.With(entry, "status", string(unit.Status))
	}
	return entry
}
