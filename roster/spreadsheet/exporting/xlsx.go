package exporting

import (
	"encoding/json"

	"fleetsheet/roster"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/rules"
)

const (
	unitsSheet  = "Units"
	totalsSheet = "Totals"
	costsSheet  = "Costs"
	adviceSheet = "Advice"
)

// xlsx returns a workbook of units and totals, with sheets of costs and of advice if there are any.
func xlsx(forces []*rules.Force) ([]byte, error) {
	totals := [][]any{{"Fleet", "Item", "Units", "Points"}}
	costs := [][]any{{"Fleet", "Of design", "Part", "Points"}}
	advice := [][]any{{"Fleet", "Advice"}}
	for i, name := range fleetNames(forces) {
		totals = append(totals, totalRows(name, forces[i])...)
		costs = append(costs, costRows(name, forces[i])...)
		for _, message := range roster.Advice(forces[i]) {
			advice = append(advice, []any{name, message})
		}
	}
	totals = append(totals, sideRows(forces)...)

	book := cells.NewBook(unitsSheet)
	book.AddTable(unitsSheet, unitRows(forces))
	book.AddTable(totalsSheet, totals)
	if len(costs) > 1 {
		book.AddTable(costsSheet, costs)
	}
	if len(advice) > 1 {
		book.AddTable(adviceSheet, advice)
	}
	return book.Bytes()
}

// totalRows gives the units and points of each design, of the whole force, and of each group.
func totalRows(fleetName string, force *rules.Force) [][]any {
	var rows [][]any
	add := func(item string, units any, points int) {
		rows = append(rows, []any{fleetName, item, units, pointsCell(force, points)})
	}
	for _, design := range roster.Used(force) {
		add(design.Name, design.Count, design.Subtotal())
	}
	for _, charge := range force.Charges {
		add(roster.ChargeName(nil, charge), nil, charge.Points)
	}
	add("Total", force.FightingCount(), force.Points)
	if force.Budget > 0 {
		add("Budget", nil, force.Budget)
		add("To spare", nil, force.Budget-force.Points)
	}
	for _, group := range roster.Groups(force) {
		add("Group: "+group.Name, group.Units, group.Cost)
	}
	return rows
}

// sideRows gives the units and points of each side that is from a battle file.
func sideRows(forces []*rules.Force) [][]any {
	var rows [][]any
	for _, side := range rules.Sides(forces) {
		if first := side[0]; first.Fleet.Side != nil {
			units, points := rules.Total(side)
			rows = append(rows, []any{nil, "Side: " + first.SideName(), units, pointsCell(first, points)})
		}
	}
	return rows
}

// pointsCell is empty in a game that has no points.
func pointsCell(force *rules.Force, points int) any {
	if !force.Priced {
		return nil
	}
	return points
}

// costRows gives each part of each design's cost.
func costRows(fleetName string, force *rules.Force) [][]any {
	var rows [][]any
	for _, design := range roster.Used(force) {
		for _, part := range design.Breakdown {
			rows = append(rows, []any{fleetName, design.Name, part.Label, json.Number(part.Text)})
		}
	}
	return rows
}
