package rules_test

import (
	"fmt"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
	"fleetsheet/rules/internal/ferries"
)

// byHand is a game without Arithmetic. Embedding the interface hides that of Ferries.
type byHand struct{ rules.Game }

func (byHand) Evaluate(fleet *fleets.Fleet) (*rules.Force, diag.List) {
	design := &rules.Design{Cost: 7}
	force := &rules.Force{Fleet: fleet, Designs: []*rules.Design{design}}
	for i, ship := range fleet.Ships {
		status := ship.Stated()
		if ship.Lost("hull") > 0 {
			status = rules.Lost
		}
		force.Units = append(force.Units, force.NewUnit(ship, design, status))
		force.AddRecord(rules.Record{Name: ship.Name, Unit: i, Body: &rules.Body{}})
	}
	return force, nil
}

// refereedAlly also has the two interfaces that stand in for Arithmetic.
type refereedAlly struct{ byHand }

func (g refereedAlly) EvaluateSide(side []*fleets.Fleet) (forces []*rules.Force, problems []diag.List) {
	for _, fleet := range side {
		force, _ := g.Evaluate(fleet)
		force.Places = []string{fmt.Sprint(len(side), " fleets")}
		forces = append(forces, force)
	}
	return forces, make([]diag.List, len(side))
}

func (refereedAlly) Tokens(*rules.Force, int) []rules.Token { return []rules.Token{{Kind: "flag"}} }

func (refereedAlly) Standing(*rules.Force, int) rules.Standing { return rules.Standing{Load: "light"} }

const threeFerries = `ships:
  - {design: Ferry, name: Tern, damage: {hull: 1}}
  - {design: Ferry, name: Gull}
  - {design: Ferry, name: Skua, status: reserve}`

func TestAGameThatBuildsItsOwnForcesIsTrackedToo(t *testing.T) {
	force, _ := rules.Evaluate(byHand{ferries.Game{}}, ferries.Force(t, threeFerries).Fleet)
	equal(t, "points", force.Points, 7)
	equal(t, "records", recordNames(force.Records()), []string{"Gull"})
	equal(t, "tokens", len(force.Tokens(0)), 0)

	side := []*rules.Force{force}
	tracked, _ := rules.Reevaluate(side, rules.CopyFleets(side), rules.Tracking)
	equal(t, "tracked records", recordNames(tracked[0].Records()), []string{"Tern", "Gull"})
	equal(t, "idle records", recordNames(tracked[0].IdleRecords()), []string{"Skua"})
}

func TestAnAllyIsGivenItsWholeSideAndARefereeIsAsked(t *testing.T) {
	fleet := ferries.Force(t, threeFerries).Fleet
	forces, _ := rules.EvaluateSide(refereedAlly{byHand{ferries.Game{}}}, []*fleets.Fleet{fleet, fleet.Copy()})
	equal(t, "what the game saw", forces[1].Places, []string{"2 fleets"})
	equal(t, "load", forces[0].Standing(0).Load, "light")
	equal(t, "tokens", forces[0].Tokens(0), []rules.Token{{Kind: "flag"}})
}
