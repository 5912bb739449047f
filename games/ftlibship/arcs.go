package ftlibship

import "slices"

// ring has the arcs, clockwise from the bow.
var ring = []string{"F", "FS", "AS", "A", "AP", "FP"}

// arcCounts lists how many arcs a weapon may have. The first is the usual.
type arcCounts []int

// broadside stands among those for a pair of arcs on one side of the ship.
const broadside = -2

var (
	allArcs    = arcCounts{6}
	anyArcs    = arcCounts{1, 2, 3, 4, 5, 6}
	oneToThree = arcCounts{1, 2, 3}
	threeArcs  = arcCounts{3, 1, 2}
	threeOrSix = arcCounts{3, 6}
)

// arcRule has the counts for each class of a weapon, from 1. The last holds for any larger class too.
type arcRule []arcCounts

func (r arcRule) ofClass(class int) arcCounts { return r[min(max(class, 1), len(r))-1] }

// sweep is some arcs side by side: the index of the first, and how many there are.
type sweep struct{ first, count int }

// overTheBow returns so many arcs, as nearly centred on the bow as can be.
func overTheBow(count int) sweep {
	return sweep{first: (len(ring) - (count-1)/2) % len(ring), count: count}
}

// sweepOf reports false for arcs that have a gap between them.
func sweepOf(arcs []string) (sweep, bool) {
	for first := range ring {
		tried := sweep{first: first, count: len(arcs)}
		isOutside := func(arc string) bool { return !slices.Contains(arcs, arc) }
		if !slices.ContainsFunc(tried.arcs(), isOutside) {
			return tried, true
		}
	}
	return sweep{}, false
}

func (s sweep) arcs() []string { return slices.Concat(ring, ring)[s.first : s.first+s.count] }

func (s sweep) isBroadside() bool {
	return s.count == 2 && (ring[s.first] == "FS" || ring[s.first] == "AP")
}

// asRead returns the arcs that ftLibShip gives a weapon for which a file states some. It has no broadsides in the beta
// orientation, where two arcs weigh what three do.
func (c arcCounts) asRead(stated sweep, isBeta bool) sweep {
	switch {
	case slices.Contains(c, stated.count):
		return stated
	case stated.count > 2 || !slices.Contains(c, broadside):
		return sweep{first: stated.first, count: c.nearestUnder(stated.count)}
	case isBeta:
		return stated
	case stated.first < len(ring)/2:
		return sweep{first: slices.Index(ring, "FS"), count: 2}
	}
	return sweep{first: slices.Index(ring, "AP"), count: 2}
}

// nearestUnder returns the largest of the counts that is under one, or else the usual.
func (c arcCounts) nearestUnder(count int) int {
	for fewer := count - 1; fewer > 0; fewer-- {
		if slices.Contains(c, fewer) {
			return fewer
		}
	}
	return c[0]
}

// asWritten adds to a weapon's arcs those that it has paid for, since ftLibShip would charge less for what it has.
func (c arcCounts) asWritten(has sweep, isBeta bool) sweep {
	if slices.Contains(c, broadside) && (has.isBroadside() || isBeta && has.count == 2) {
		return has
	}
	for has.count < len(ring) && !slices.Contains(c, has.count) {
		has.count++
	}
	return has
}
