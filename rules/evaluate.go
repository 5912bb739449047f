package rules

import (
	"slices"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// Occasion is what the rules are being applied for.
type Occasion int

const (
	// BeforeBattle is the usual occasion, when a fleet must keep every rule.
	BeforeBattle Occasion = iota
	// DuringBattle refuses no move, so a hangar that is too full is only advice.
	DuringBattle
	// Tracking is DuringBattle for a screen, on which a unit that is put out keeps its record.
	Tracking
)

// Evaluation is a side while the rules are being applied to it.
type Evaluation struct {
	Occasion Occasion
	Forces   []*Force
	// Units holds the units of all the forces, in order.
	Units []*Unit

	problems []diag.List
}

// Problems returns the list for the errors and advice of one of the side's forces.
func (e *Evaluation) Problems(force *Force) *diag.List {
	return &e.problems[slices.Index(e.Forces, force)]
}

// ProblemsOf returns the list for the force that a unit is in.
func (e *Evaluation) ProblemsOf(unit *Unit) *diag.List { return &e.problems[unit.ally] }

// Evaluate applies a game's rules to a fleet that fights alone.
func Evaluate(game Game, fleet *fleets.Fleet) (*Force, diag.List) {
	forces, problems := EvaluateSide(game, []*fleets.Fleet{fleet})
	return forces[0], problems[0]
}

// EvaluateSide applies a game's rules to fleets that fight together, and returns each one's problems.
func EvaluateSide(game Game, side []*fleets.Fleet) ([]*Force, []diag.List) {
	return evaluate(game, side, BeforeBattle)
}

// CopyFleets returns a copy of each force's fleet, whose ships can be changed for [Reevaluate].
func CopyFleets(side []*Force) []*fleets.Fleet {
	copies := make([]*fleets.Fleet, len(side))
	for i, force := range side {
		copies[i] = force.Fleet.Copy()
	}
	return copies
}

// Reevaluate applies the rules again to a side, given a changed copy of each of its fleets. A selection, a translation
// and a battle in play are all made in this way, so that no figure has a second formula.
func Reevaluate(side []*Force, changed []*fleets.Fleet, occasion Occasion) ([]*Force, []diag.List) {
	forces, problems := evaluate(side[0].Game, changed, occasion)
	for i, force := range forces {
		force.Pictures = side[i].Pictures
		force.NameTracksWith(side[i].usualTrackNames)
	}
	return forces, problems
}

func evaluate(game Game, side []*fleets.Fleet, occasion Occasion) (forces []*Force, problems []diag.List) {
	if arithmetic, ok := game.(Arithmetic); ok {
		evaluation := newEvaluation(side, occasion)
		evaluation.run(arithmetic)
		forces = evaluation.Forces
		problems = evaluation.problems
	} else {
		forces, problems = askGame(game, side, occasion)
	}
	for i, force := range forces {
		force.Game = game
		force.Fleet = side[i]
		force.side = forces
		force.occasion = occasion
		force.checkBudget(&problems[i])
		if occasion == BeforeBattle {
			force.checkHistory(&problems[i])
		}
	}
	return forces, problems
}

func newEvaluation(side []*fleets.Fleet, occasion Occasion) *Evaluation {
	e := &Evaluation{Occasion: occasion, problems: make([]diag.List, len(side))}
	for ally, fleet := range side {
		force := &Force{
			Fleet:  fleet,
			Units:  make([]Unit, len(fleet.Ships)),
			Budget: fleet.Values.Num(fleet.Format.BudgetKey),
		}
		e.Units = slices.Grow(e.Units, len(fleet.Ships))
		for i, ship := range fleet.Ships {
			unit := &force.Units[i]
			*unit = unitFor(fleet, ship)
			unit.Index = i
			unit.ally = ally
			e.Units = append(e.Units, unit)
		}
		e.Forces = append(e.Forces, force)
	}
	return e
}

// run takes the steps that are the same for every game.
func (e *Evaluation) run(game Arithmetic) {
	game.ReadFleets(e)
	e.findBerths()
	e.settleStatuses()
	e.embark()
	game.FinishSide(e)
	for _, force := range e.Forces {
		if !force.HasAllRules() {
			force.Units = nil
			continue
		}
		for i := range force.Units {
			force.count(&force.Units[i])
		}
		for _, charge := range force.Charges {
			force.Points += charge.Points
		}
		if e.Problems(force).Err() == nil {
			force.records = &recordSet{fill: sync.OnceFunc(force.addRecords)}
		}
	}
}

// checkBudget advises on a fleet that costs more than its file allows.
func (f *Force) checkBudget(problems *diag.List) {
	budget := f.Fleet.Values.Get(f.Fleet.Format.BudgetKey)
	if budget.OK() && f.Points > budget.Int {
		over := f.Points - budget.Int
		problems.Advise(budget.Place(), "the fleet costs {} points, {} over its budget of {}", f.Points, over, budget.Int)
	}
}

// checkHistory advises on a unit that the history calls lost, and that is still active. A new unit may have the name
// of one that the fleet still lists as lost.
func (f *Force) checkHistory(problems *diag.List) {
	unexplained := f.Fleet.LossesInHistory()
	if len(unexplained) == 0 {
		return
	}
	for i := range f.Units {
		if f.Units[i].Status == Lost {
			unexplained[spec.FoldName(f.Units[i].Name)]--
		}
	}
	for i := range f.Units {
		unit := &f.Units[i]
		if name := spec.FoldName(unit.Name); unit.Status == Active && unexplained[name] > 0 {
			unexplained[name] = 0
			problems.AdviseEditorf(unit.Ship.Entry.At("status"),
				"the history has %s among its losses, but it is still active; mark it lost, or change the history", unit.Name)
		}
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
