package markers

import (
	"cmp"
	"fmt"
	"slices"

	"fleetsheet/internal/draw"
)

// Sides is how markers get a back.
type Sides string

// The ways to print backs.
const (
	Single Sides = "single" // but a counter whose back differs is printed to fold
	Fold   Sides = "fold"
	Duplex Sides = "duplex"
)

// Options are how markers look and are cut. Lengths are millimetres. The zero value gives single-sided squares of DefaultSize.
type Options struct {
	Size  draw.Length
	Shape Shape
	Bleed draw.Length

	Sides     Sides
	ShortEdge bool       // the printer turns the paper on its short edge
	Offset    draw.Point // moves the backs right and down, as the back is read
}

// MostBleed is how far the colour may spread past a cut.
const MostBleed = 5

// Validate refuses options that mean nothing.
func (o Options) Validate() error {
	switch o = o.withDefaults(); {
	case o.Size < SmallestSize || o.Size > LargestSize:
		return fmt.Errorf("a marker's size is %v to %v mm", SmallestSize, LargestSize)
	case o.Bleed < 0 || o.Bleed > MostBleed:
		return fmt.Errorf("the bleed is 0 to %v mm", MostBleed)
	case !slices.Contains([]Shape{Square, Round, Hex}, o.Shape):
		return fmt.Errorf("there is no marker shape %q; use %s, %s or %s", o.Shape, Square, Round, Hex)
	case !slices.Contains([]Sides{Single, Fold, Duplex}, o.Sides):
		return fmt.Errorf("markers cannot have the sides %q; use %s, %s or %s", o.Sides, Single, Fold, Duplex)
	}
	return nil
}

func (o Options) withDefaults() Options {
	o.Size, o.Shape, o.Sides = cmp.Or(o.Size, DefaultSize), cmp.Or(o.Shape, Square), cmp.Or(o.Sides, Single)
	return o
}

// Livery tells one fleet's markers from another's.
type Livery struct {
	Color draw.Color
	Side  int // which side of the battle, from 0
	Studs int // a number that tells apart the fleets whose ground and ring are alike
}

// looks is how many sides the ground and the ring tell apart: there are two of each.
const looks = 4

// LiveryOf gives the look of one of a side's fleets, among so many sides.
func LiveryOf(color draw.Color, side, ally, sides int) Livery {
	return Livery{color, side, side/looks + ally*((sides+looks-1)/looks)}
}

// Hollow reports whether the side's codes are in outline. That tells two sides apart on any printer.
func (l Livery) Hollow() bool { return l.Side%2 == 1 }

// Duplex returns the edge that the printer must turn the paper on, if it prints both sides.
func (o Options) Duplex() draw.Edge {
	switch {
	case o.Sides != Duplex:
		return ""
	case o.ShortEdge:
		return draw.ShortEdge
	}
	return draw.LongEdge
}
