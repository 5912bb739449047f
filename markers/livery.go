package markers

import (
	"fleetsheet/internal/draw"
)

// Livery tells one fleet's markers from another's, in black and white as well as in colour.
type Livery struct {
	Color draw.Color
	// Side is the fleet's side of the battle, counting from 0.
	Side int
	// Studs is a number that is shown by dots on the ring. It tells apart fleets whose ground and ring are alike.
	Studs int
}

// looks is how many sides the ground and the ring tell apart in black and white: there are two of each.
const looks = 4

// LiveryOf gives the look of one of a side's fleets, among so many sides. ally counts the side's fleets from 0.
//
// The first four sides need no studs, and the next four have the number 1. A side's second fleet takes up the
// numbers after those: among six sides, that of side 0 has the number 2, and that of side 4 the number 3.
func LiveryOf(color draw.Color, side, ally, sides int) Livery {
	return Livery{Color: color, Side: side, Studs: side/looks + ally*divideUp(sides, looks)}
}

// Hollow reports whether the side's codes are in outline. That tells two sides apart on any printer.
func (l Livery) Hollow() bool { return l.Side%2 == 1 }

// hasHollowRing reports whether the side's ring is drawn as two lines in black and white.
func (l Livery) hasHollowRing() bool { return l.Side%looks >= 2 }
