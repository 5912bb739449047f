package markers

import (
	"cmp"
	"fmt"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/draw"
)

// Sides is how markers get a back.
type Sides string

// These are the ways to print backs.
const (
	// Single prints only fronts, except that a counter whose back differs is printed to fold.
	Single Sides = "single"
	// Fold prints each back under its front, to be folded over and glued.
	Fold Sides = "fold"
	// Duplex prints the backs on the other side of the paper.
	Duplex Sides = "duplex"
)

// Options are how markers look and are cut. Lengths are millimetres. The zero value gives single-sided squares of
// DefaultSize.
type Options struct {
	Size  draw.Length
	Shape Shape
	// Bleed is how far the colour spreads past each cut.
	Bleed draw.Length

	Sides Sides
	// ShortEdge is set for a printer that turns the paper on its short edge to print the back.
	ShortEdge bool
	// Offset moves the backs right and down, as the back is read.
	Offset draw.Point
}

// MostBleed is how far the colour may spread past a cut.
const MostBleed = fleets.MostBleed

// FarthestOffset is how far the backs may be moved each way.
const FarthestOffset = 10

// Validate refuses options that mean nothing.
func (o Options) Validate() error {
	o = o.withDefaults()
	switch {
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
	o.Size = cmp.Or(o.Size, DefaultSize)
	o.Shape = cmp.Or(o.Shape, Square)
	o.Sides = cmp.Or(o.Sides, Single)
	return o
}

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
