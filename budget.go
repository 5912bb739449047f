package fleetsheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/knapsack"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

// Lineups is the ways to bring a fleet to a budget. Those that keep to the rules come first. Among them, those within
// 2% of the budget come first, by how few units they change, and then the rest by how near they come.
type Lineups struct {
	Offers []Lineup
	fleet  *Fleet
}

// FitFleet finds the units to add or leave out that bring a fleet near to a budget without passing it.
func FitFleet(fleet *Fleet, budget int) (*Lineups, error) {
	switch {
	case fleet.err != nil:
		return nil, fleet.err
	case !fleet.Priced:
		return nil, errors.New(fleet.Fleet.Format.Title + " has no point costs to fit")
	case budget < 1 || budget > fleets.MaxPoints:
		return nil, fmt.Errorf("a cost is 1 to %s points", diag.Thousands(fleets.MaxPoints))
	}
	fleet = fleet.entire()
	designs := slices.DeleteFunc(slices.Clone(fleet.Designs), func(d *rules.Design) bool { return d.Cost == 0 })
	if len(designs) == 0 {
		return nil, errors.New("the fleet has no designs to make units of")
	}
	s := newBudgetSearch(fleet, designs, budget)
	for _, allows := range allowances {
		s.search(allows)
		if len(s.offers) > 0 && s.offers[0].Advice == "" && s.offers[0].Cost >= min(s.enough, s.nearest) {
			break
		}
	}
	return &Lineups{Offers: shortlist(s.offers), fleet: fleet}, nil
}

// shortlist keeps the best few offers, and the best of those that break a rule, which a player may still prefer.
func shortlist(offers []Lineup) []Lineup {
	const most = 5
	if len(offers) <= most {
		return offers
	}
	if breaking := slices.IndexFunc(offers, func(offer Lineup) bool { return offer.Advice != "" }); breaking >= most {
		offers[most-1] = offers[breaking]
	}
	return offers[:most]
}

// allowance is what a search may do with one design's units.
type allowance struct{ mayAdd, mayLeaveOut, mustLeaveOut bool }

// allowances are tried in turn until one gives an offer that keeps to the rules. The arithmetic knows only costs,
// so the later ones hold back the changes that commonly break a rule.
var allowances = []func(design *rules.Design, carries bool) allowance{
	func(*rules.Design, bool) allowance { return allowance{mayAdd: true, mayLeaveOut: true} },
	func(design *rules.Design, carries bool) allowance {
		return allowance{mayAdd: !design.Carried && design.Count > 0, mayLeaveOut: !carries}
	},
	func(_ *rules.Design, carries bool) allowance { return allowance{mayLeaveOut: !carries} },
	func(design *rules.Design, _ bool) allowance {
		return allowance{mayAdd: !design.Carried, mayLeaveOut: true, mustLeaveOut: design.Carried}
	},
}

// budgetSearch gathers offers, best first.
type budgetSearch struct {
	fleet          *Fleet
	designs        []*rules.Design
	carries        map[*rules.Design]bool
	budget, enough int
	nearest        int       // the highest cost that any offer has
	had            diag.List // what the rules say of the side as it is
	offers         []Lineup
}

func newBudgetSearch(fleet *Fleet, designs []*rules.Design, budget int) *budgetSearch {
	s := &budgetSearch{fleet: fleet, designs: designs, budget: budget, enough: budget - budget/50, carries: map[*rules.Design]bool{}}
	for i, unit := range fleet.Units {
		if _, known := s.carries[unit.Design]; !known {
			s.carries[unit.Design] = play.Standing(fleet.Force, i).Takes != nil
		}
	}
	s.had = (&Lineup{fleet: fleet}).findings()
	return s
}

func (s *budgetSearch) search(allows func(*rules.Design, bool) allowance) {
	kinds, settled := make([]knapsack.Kind, len(s.designs)), make([]int, len(s.designs))
	kept := 0 // the cost of the units that must stay
	for i, design := range s.designs {
		may := allows(design, s.carries[design])
		kinds[i] = knapsack.Kind{Size: design.Cost, NoMore: !may.mayAdd}
		switch {
		case may.mustLeaveOut:
			settled[i] = -design.Count
		case may.mayLeaveOut:
			kinds[i].Held = design.Count
		default:
			kept += design.Count * design.Cost
		}
	}
	if kept > s.budget {
		return
	}
	for _, way := range knapsack.Nearest(kinds, s.budget-kept, s.enough-kept) {
		for i := range way.Changes {
			way.Changes[i] += settled[i]
		}
		if slices.ContainsFunc(s.offers, func(known Lineup) bool { return slices.Equal(known.changes, way.Changes) }) {
			continue
		}
		offer := newLineup(s.fleet, s.designs, way.Changes, way.Total+kept)
		offer.Advice = s.newFinding(&offer)
		s.offers, s.nearest = append(s.offers, offer), max(s.nearest, offer.Cost)
	}
	slices.SortStableFunc(s.offers, s.compare)
}

func (s *budgetSearch) compare(a, b Lineup) int {
	if breaks := a.Advice != ""; breaks != (b.Advice != "") {
		if breaks {
			return 1
		}
		return -1
	}
	if a.Cost >= s.enough && b.Cost >= s.enough {
		return cmp.Or(a.unitsChanged()-b.unitsChanged(), b.Cost-a.Cost)
	}
	return cmp.Or(b.Cost-a.Cost, a.unitsChanged()-b.unitsChanged())
}

// newFinding returns the first error or advice that an offer would bring. Advice that the side has already may come
// back with other figures, as when it still has too many fighters; that counts only if the offer may have made it worse.
func (s *budgetSearch) newFinding(offer *Lineup) string {
	if offer.IsSame() {
		return ""
	} else if err := offer.checkSize(); err != nil {
		return err.Error()
	}
	mayWorsen := false
	for i, design := range s.designs {
		mayWorsen = mayWorsen || offer.changes[i] > 0 && design.Carried || offer.changes[i] < 0 && s.carries[design]
	}
	messages, patterns := map[string]bool{}, map[string]bool{}
	for _, problem := range s.had {
		messages[problem.Message], patterns[problem.Words.Pattern()] = true, true
	}
	for _, problem := range offer.findings() {
		isOld := messages[problem.Message] || problem.Advice && !mayWorsen && patterns[problem.Words.Pattern()] && isOfUnits(problem)
		if !isOld {
			return problem.Message
		}
	}
	return ""
}

// isOfUnits tells advice on the list of units from advice on a design, which is new whenever its words are.
func isOfUnits(problem Problem) bool {
	return len(problem.Path) == 0 || problem.Path[0] != "designs"
}
