package forms

import (
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/typeset"
	"fleetsheet/roster"
	"fleetsheet/rules"
)

// BattleModel is the forms of a battle file.
type BattleModel struct {
	// Game is empty while the battle has no fleets.
	Game     string    `json:"game"`
	Controls []Control `json:"controls"`
	// Extras holds the control of each key of print.
	Extras   map[string]Control `json:"extras"`
	Sides    []Side             `json:"sides"`
	Problems []Problem          `json:"problems"`
	// Summary is empty while there are errors.
	Summary string `json:"summary"`
	// Gap is how many points the dearest side has more than the cheapest. It is 0 while there are errors.
	Gap int `json:"gap"`
	// IsEven is set if that gap is too small to be worth a change.
	IsEven bool `json:"isEven"`
}

// Side is the form of one side of a battle.
type Side struct {
	ID       int        `json:"id"`
	Name     string     `json:"name"`
	Summary  string     `json:"summary"`
	Controls []Control  `json:"controls"`
	Fleets   []FleetRow `json:"fleets"`
	Problems []Problem  `json:"problems" page:"nullable"`
	// Over is how many points it is over its budget, or 0.
	Over int `json:"over"`
}

// FleetRow is a fleet's line in its side's form.
type FleetRow struct {
	ID   int    `json:"id"`
	File string `json:"file"`
	// Name is empty if the file cannot be read.
	Name     string    `json:"name"`
	Summary  string    `json:"summary"`
	Problems []Problem `json:"problems" page:"nullable"`
}

// OfBattle makes the forms of a battle file.
func OfBattle(version numbering.Version, problems Problems) *BattleModel {
	maker := &controlMaker{version: version, unplaced: problems.byElement[numbering.WholeFile]}
	values := version.Values()
	model := &BattleModel{Extras: map[string]Control{}, Sides: []Side{}}
	// A battle file's first two keys are its name and its briefing.
	model.Controls = maker.controls(values.Field.Fields[:2], values, place{})
	maker.addPrinting(model.Extras)
	if members := version.Battle.Members; len(members) > 0 {
		model.Game = members[0].Fleet.Format.ID
	}
	if !version.HasErrors() {
		model.Summary = BattleSummary(version.Battle)
		least, most := pointsOfSides(version.Battle)
		model.Gap = most - least
		model.IsEven = least >= NearEnough(most)
	}
	for _, side := range version.Battle.File.Sides {
		model.Sides = append(model.Sides, maker.side(side))
	}
	model.Problems = maker.firstUnplaced()
	return model
}

func (m *controlMaker) side(side *fleets.Side) Side {
	isSound := !m.version.HasErrors()
	at := place{of: m.version.NumberOf(side.Values), problemPath: side.Values.Place().Path}
	form := Side{ID: at.of, Name: side.Name, Fleets: []FleetRow{}}
	if isSound {
		// The only advice on a budget is that the side is over it, which Over says.
		m.takeProblems(at.under("budget").problemPath...)
	}
	form.Controls = m.controls(fieldsWithout(side.Values.Field, "fleets"), side.Values, at)
	var forces []*rules.Force
	for _, named := range side.Values.Get("fleets").All() {
		row := FleetRow{ID: m.version.NumberOf(named), File: named.Text, Problems: m.takeProblems(named.Place().Path...)}
		if member := memberAt(m.version.Battle, side, fleets.Beside(m.version.Path, named.Text)); member != nil {
			row.Name = member.Name()
			if isSound {
				row.Summary = typeset.Joined(member.Fleet.Player, member.Summary())
			}
			forces = append(forces, member.Force)
		}
		form.Fleets = append(form.Fleets, row)
	}
	form.Problems = m.takeProblems(at.problemPath...)
	if isSound && forces != nil {
		form.Summary = roster.SideSummary(forces)
		if _, points := rules.Total(forces); side.Budget > 0 {
			form.Over = max(0, points-side.Budget)
		}
	}
	return form
}

// memberAt returns the fleet of a side that was read from a path, or nil.
func memberAt(battle *battles.Battle, side *fleets.Side, path string) *battles.Member {
	for _, member := range battle.Members {
		if member.Fleet.Side == side && member.Fleet.File == path {
			return member
		}
	}
	return nil
}

// NearEnough returns the fewest points that count as reaching a target. A fleet's own fit has the same margin, of 2%.
func NearEnough(target int) int { return target - target/50 }

// Gap returns how many points the dearest side has more than the cheapest.
func Gap(battle *battles.Battle) int {
	least, most := pointsOfSides(battle)
	return most - least
}

// pointsOfSides returns those of the cheapest side and the dearest. A side with no points yet does not count.
func pointsOfSides(battle *battles.Battle) (least, most int) {
	var totals []int
	for _, side := range rules.Sides(battle.Forces()) {
		if _, points := rules.Total(side); points > 0 {
			totals = append(totals, points)
		}
	}
	if totals == nil {
		return 0, 0
	}
	return slices.Min(totals), slices.Max(totals)
}

// BattleSummary sets the sides' points against each other, or their units in a game with no points.
func BattleSummary(battle *battles.Battle) string {
	if len(battle.Members) == 0 {
		return "No fleets yet"
	}
	var units, points []string
	for _, side := range rules.Sides(battle.Forces()) {
		unitCount, cost := rules.Total(side)
		units = append(units, diag.Thousands(unitCount))
		points = append(points, diag.Thousands(cost))
	}
	if battle.Members[0].Priced {
		return strings.Join(points, " against ") + " points"
	}
	return strings.Join(units, " against ") + " units"
}
