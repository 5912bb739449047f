// Package rcr is the arithmetic of Red Chicken Rising. docs/rules.md says which rules are the game's own, and which are
// inferred or chosen.
//
// The keys of its fleet files are in format.go, and its types of ship in types.go. A design is read in read.go, costed
// in cost.go and held to the ground rules in advice.go; evaluate.go takes those steps for a fleet. What a unit prints
// is in record.go and markers.go. The wording and layout of its forms are in the folder templates/rcr.
package rcr

import "fleetsheet/fleets"

// Game is Red Chicken Rising.
type Game struct{}

// Format implements rules.Game.
func (Game) Format() *fleets.GameFormat { return gameFormat }
