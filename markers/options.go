package markers

import "fleetsheet/internal/draw"

// Sides is how markers get a back.
type Sides string

// The ways to print backs.
const (
	Single Sides = "single" // but a counter whose back differs is printed to fold
	Fold   Sides = "fold"
	Duplex Sides = "duplex"
)

// Options are how markers look and are cut.
type Options struct {
	Size  draw.Length
	Shape Shape
	Bleed draw.Length

	Sides     Sides
	ShortEdge bool       // the printer turns the paper on its short edge
	Offset    draw.Point // moves the backs right and down, as the back is read

	Color   draw.Color
	Side    int               // which fleet of the battle, from 0
	Legends map[string]string // by kind of marker
}

// Defaults returns the usual options.
func Defaults() Options { return Options{Size: DefaultSize, Shape: Square, Sides: Single} }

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
