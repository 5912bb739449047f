package battles

import (
	"fmt"
	"maps"
	"slices"

	"fleetsheet/internal/knapsack"
)

// The arithmetic of a fit knows only costs, and an army list's limits can be any formula. So where its offers break a
// limit, this file pins the change to one design after another, and lets the arithmetic choose the rest again.

// pins gives the change that some designs must have, by their indexes.
type pins map[int]int

// searchWithinLimits tries the pins that are nearest to the offers so far first, until one keeps to the limits and is
// near enough, or the work allowed is spent.
func (s *budgetSearch) searchWithinLimits() {
	// Each offer is tried on the whole fleet, so a larger one gets fewer.
	const mostOffers, mostUnitsTried = 2_000, 60_000
	allowed := min(mostOffers, mostUnitsTried/max(1, len(s.member.Units)))
	queue := []pins{{}}
	isQueued := map[string]bool{}
	for tries := 0; len(queue) > 0 && !s.isDone() && tries < allowed && len(s.offers) < allowed; tries++ {
		pinned := queue[0]
		queue = queue[1:]
		for _, changes := range s.addOffersWithin(s.freedomWith(pinned)) {
			for _, next := range s.pinsNear(pinned, changes) {
				// Printing a map sorts its keys.
				key := fmt.Sprint(next)
				if !isQueued[key] && len(queue) < allowed {
					isQueued[key] = true
					queue = append(queue, next)
				}
			}
		}
	}
}

func (s *budgetSearch) freedomWith(pinned pins) freedom {
	free := freedom{kinds: make([]knapsack.Kind, len(s.designs)), forced: make([]int, len(s.designs))}
	for i, design := range s.designs {
		change, isPinned := pinned[i]
		free.kinds[i] = knapsack.Kind{Size: design.Cost, NoMore: isPinned}
		free.forced[i] = change
		if !isPinned {
			free.kinds[i].Held = design.Count
		}
	}
	return free
}

// pinsNear returns some pins with one more each. A change is held back, since it may be what broke a limit. A design
// that the fleet has gets one unit more or fewer, or none, since the fleet may have broken one already.
func (s *budgetSearch) pinsNear(pinned pins, changes []int) (near []pins) {
	pin := func(design int, tries ...int) {
		for _, change := range slices.Compact(tries) {
			next := maps.Clone(pinned)
			next[design] = change
			near = append(near, next)
		}
	}
	for i, change := range changes {
		if change != 0 {
			pin(i, 0, change/2, change-change/max(change, -change))
		}
	}
	for i, design := range s.designs {
		if _, isPinned := pinned[i]; !isPinned && changes[i] == 0 && design.Count > 0 {
			pin(i, 1, -1, -design.Count)
		}
	}
	return near
}
