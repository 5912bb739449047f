package battles

import (
	"cmp"
	"errors"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/knapsack"
	"fleetsheet/rules"
)

// FleetFit is the ways to bring a fleet to a budget.
type FleetFit struct {
	// Offers that keep to the rules come first. Among them, those within 2% of the budget come first, by how few units
	// they change, and then the rest by how near they come.
	Offers []Offer
}

// fitting is a fleet that is being brought to a budget. All its offers share it.
type fitting struct {
	member *Member
	// side holds the member and its allies, whose craft may be aboard its carriers.
	side []*Member
	// twin is a fleet of another side that was read from the same file, or nil.
	twin *Member
	// designs holds those that cost anything.
	designs []*rules.Design
}

// FitFleet finds the units to add or leave out that bring a member near to a budget without passing it.
func (b *Battle) FitFleet(member *Member, budget int) (*FleetFit, error) {
	if b.err != nil {
		return nil, b.err
	}
	member = b.Entire(member)
	if !member.Priced {
		return nil, errNoCosts(member.Fleet)
	}
	if err := checkCost(budget); err != nil {
		return nil, err
	}
	designs := slices.DeleteFunc(slices.Clone(member.Designs), func(d *rules.Design) bool { return d.Cost == 0 })
	if len(designs) == 0 {
		return nil, errors.New("the fleet has no designs to make units of")
	}
	search := newBudgetSearch(&fitting{member, b.SideOf(member), b.twinOf(member), designs}, budget)
	for _, allows := range allowances {
		search.addOffers(allows)
		if search.isDone() {
			break
		}
	}
	if member.Fleet.Format.IsArmyList {
		search.searchWithinLimits()
	}
	isOverBudget := func(offer Offer) bool { return offer.Cost > budget }
	if within := slices.DeleteFunc(slices.Clone(search.offers), isOverBudget); len(within) > 0 {
		return &FleetFit{Offers: shortlist(within)}, nil
	}
	return &FleetFit{Offers: shortlist(search.offers)}, nil
}

func (b *Battle) twinOf(member *Member) *Member {
	for _, other := range b.Whole().Members {
		if other != member && other.isSameFile(member) {
			return other
		}
	}
	return nil
}

// shortlist keeps the best few offers, and the best of those that break a rule, which a player may still prefer.
func shortlist(offers []Offer) []Offer {
	const most = 5
	if len(offers) <= most {
		return offers
	}
	if breaking := slices.IndexFunc(offers, Offer.breaksARule); breaking >= most {
		offers[most-1] = offers[breaking]
	}
	return offers[:most]
}

// allowance is what a search may do with one design's units.
type allowance struct{ mayAdd, mayLeaveOut, mustLeaveOut bool }

// allowances are tried in turn until one gives an offer that keeps to the rules. The arithmetic knows only costs,
// so the later ones hold back the changes that commonly break a rule.
var allowances = []func(design *rules.Design, isCarrier bool) allowance{
	// Any change at all.
	func(*rules.Design, bool) allowance { return allowance{mayAdd: true, mayLeaveOut: true} },
	// More of the ships that the fleet has already, while it keeps its carriers.
	func(design *rules.Design, isCarrier bool) allowance {
		return allowance{mayAdd: !design.Carried && design.Count > 0, mayLeaveOut: !isCarrier}
	},
	// Only leaving out, while it keeps its carriers.
	func(_ *rules.Design, isCarrier bool) allowance { return allowance{mayLeaveOut: !isCarrier} },
	// A fleet with no craft.
	func(design *rules.Design, _ bool) allowance {
		return allowance{mayAdd: !design.Carried, mayLeaveOut: true, mustLeaveOut: design.Carried}
	},
}

// budgetSearch gathers offers, and keeps them with the best first.
type budgetSearch struct {
	*fitting
	isCarrier map[*rules.Design]bool
	budget    int
	// nearEnough is the cost from which an offer is judged by how little it changes.
	nearEnough int
	// highestCost is the most that any offer so far costs.
	highestCost int
	// problemsNow is what the rules say of the side as it is.
	problemsNow diag.List
	offers      []Offer
}

func newBudgetSearch(f *fitting, budget int) *budgetSearch {
	s := &budgetSearch{fitting: f, budget: budget, nearEnough: budget - budget/50, isCarrier: map[*rules.Design]bool{}}
	for i, unit := range f.member.Units {
		if _, isKnown := s.isCarrier[unit.Design]; !isKnown {
			s.isCarrier[unit.Design] = f.member.Standing(i).Takes != nil
		}
	}
	s.problemsNow = (&Offer{fitting: f}).tryOut()
	return s
}

// isDone reports whether the best offer keeps to the rules, and is near enough or as near as any.
func (s *budgetSearch) isDone() bool {
	if len(s.offers) == 0 {
		return false
	}
	best := s.offers[0]
	return !best.breaksARule() && best.Cost >= min(s.nearEnough, s.highestCost)
}

// freedom is what one search may do with each design's units.
type freedom struct {
	// kinds holds those that it may add or leave out, and forced the changes that it must make besides.
	kinds  []knapsack.Kind
	forced []int
}

func (s *budgetSearch) addOffers(allows func(*rules.Design, bool) allowance) {
	free := freedom{kinds: make([]knapsack.Kind, len(s.designs)), forced: make([]int, len(s.designs))}
	for i, design := range s.designs {
		allowed := allows(design, s.isCarrier[design])
		free.kinds[i] = knapsack.Kind{Size: design.Cost, NoMore: !allowed.mayAdd}
		if allowed.mustLeaveOut {
			free.forced[i] = -design.Count
		} else if allowed.mayLeaveOut {
			free.kinds[i].Held = design.Count
		}
	}
	s.addOffersWithin(free)
}

// addOffersWithin returns the changes of each way that it tried, which may have been known already.
//
// The arithmetic takes what units and groups cost besides their designs to stay as it is. If the best way turns out to
// change that, as by leaving out an admiral's ship, it is run again with the new figure.
func (s *budgetSearch) addOffersWithin(free freedom) (tried [][]int) {
	const mostRuns = 3
	costThatMustStay := 0
	for i, design := range s.designs {
		costThatMustStay += (design.Count + free.forced[i] - free.kinds[i].Held) * design.Cost
	}
	if costThatMustStay > s.budget {
		return nil
	}
	extras := []int{s.member.Points - s.costOfDesigns(make([]int, len(s.designs)))}
	for run := 0; run < len(extras) && run < mostRuns; run++ {
		fixed := min(s.budget, costThatMustStay+extras[run])
		for _, way := range knapsack.Nearest(free.kinds, s.budget-fixed, s.nearEnough-fixed) {
			for i := range way.Changes {
				way.Changes[i] += free.forced[i]
			}
			tried = append(tried, way.Changes)
			offer := s.offerOf(way.Changes, way.Total+fixed)
			if extra := offer.Cost - s.costOfDesigns(way.Changes); !slices.Contains(extras, extra) {
				extras = append(extras, extra)
			}
		}
	}
	slices.SortStableFunc(s.offers, s.compare)
	return tried
}

// costOfDesigns is what the fleet's units would cost after some changes, with no extras.
func (s *budgetSearch) costOfDesigns(changes []int) (points int) {
	for i, design := range s.designs {
		points += (design.Count + changes[i]) * design.Cost
	}
	return points
}

// offerOf returns the offer of some changes, which it judges and keeps if it is new.
func (s *budgetSearch) offerOf(changes []int, expectedCost int) Offer {
	known := slices.IndexFunc(s.offers, func(offer Offer) bool { return slices.Equal(offer.changes, changes) })
	if known >= 0 {
		return s.offers[known]
	}
	offer := s.newOffer(changes, expectedCost)
	s.judge(&offer)
	s.offers = append(s.offers, offer)
	if offer.Cost <= s.budget {
		s.highestCost = max(s.highestCost, offer.Cost)
	}
	return offer
}

func (s *budgetSearch) compare(a, b Offer) int {
	switch {
	case a.isUnusable && !b.isUnusable:
		return 1
	case b.isUnusable && !a.isUnusable:
		return -1
	case a.breaksARule() && !b.breaksARule():
		return 1
	case b.breaksARule() && !a.breaksARule():
		return -1
	}
	fewerChanges := a.unitsChanged() - b.unitsChanged()
	nearer := b.Cost - a.Cost
	if a.Cost >= s.nearEnough && b.Cost >= s.nearEnough {
		return cmp.Or(fewerChanges, nearer)
	}
	return cmp.Or(nearer, fewerChanges)
}

// judge gives an offer its true cost, and the first rule that it breaks.
func (s *budgetSearch) judge(offer *Offer) {
	if err := offer.checkSize(); err != nil {
		offer.Advice = err.Error()
		return
	}
	problems := s.problemsNow
	if !offer.IsSame() {
		problems = offer.tryOut()
	}
	offer.Advice = s.firstNewProblem(*offer, problems)
	if offer.Advice == "" && offer.Cost > s.budget {
		offer.Advice = "the fleet is over the budget"
	}
	if s.member.Fleet.Format.IsArmyList {
		isEmpty := s.costOfDesigns(offer.changes) == 0
		if isEmpty {
			offer.Advice = "no units are left"
		}
		offer.isUnusable = isEmpty || offer.Cost > s.budget || problems.WithBreachesAsErrors().Err() != nil
	}
}

// firstNewProblem returns the first error or advice that an offer would bring, or a firm limit that it leaves broken.
// Advice that the side has already may come back with other figures, as when it still has too many fighters. That
// counts only if the offer may have made it worse.
func (s *budgetSearch) firstNewProblem(offer Offer, problems diag.List) string {
	hadMessage := map[string]bool{}
	hadPattern := map[string]bool{}
	for _, problem := range s.problemsNow {
		hadMessage[problem.Message] = true
		hadPattern[problem.Words.Pattern()] = true
	}
	mayWorsen := s.mayCrowdHangars(offer)
	for _, problem := range problems {
		mayComeBack := problem.Advice && problem.Breach == diag.NoBreach && !isOnADesign(problem)
		isOld := hadMessage[problem.Message] || mayComeBack && hadPattern[problem.Words.Pattern()] && !mayWorsen
		if !isOld || problem.Breach == diag.Forbidden {
			return problem.Message
		}
	}
	return ""
}

// mayCrowdHangars reports whether an offer adds craft or leaves out a carrier.
func (s *budgetSearch) mayCrowdHangars(offer Offer) bool {
	for i, design := range s.designs {
		if offer.changes[i] > 0 && design.Carried || offer.changes[i] < 0 && s.isCarrier[design] {
			return true
		}
	}
	return false
}

// isOnADesign tells advice on a design, which is new whenever its words are, from advice on the list of units.
func isOnADesign(problem diag.Problem) bool {
	return len(problem.Path) > 0 && problem.Path[0] == "designs"
}
