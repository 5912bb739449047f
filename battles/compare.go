package battles

import (
	"errors"

	"fleetsheet/languages"
	"fleetsheet/roster"
	"fleetsheet/rules"
)

// ErrNoOpponent refuses a comparison of one side.
var ErrNoOpponent = errors.New("a comparison needs two or more fleets, or a battle of two or more sides")

// Comparison sets the sides of a battle against each other, with figures in Groups, and Findings in words.
type Comparison struct{ rules.Comparison }

// String gives the comparison as aligned plain text.
func (c Comparison) String() string { return string(roster.Comparison(c.Comparison)) }

// Compare shows how even the battle is. With a nil language it is in the one that the files name.
func (b *Battle) Compare(language *languages.Language) (Comparison, error) {
	if err := b.Check(); err != nil {
		return Comparison{}, err
	}
	sides := rules.Sides(b.Forces())
	if len(sides) < 2 {
		return Comparison{}, ErrNoOpponent
	}
	if err := b.CheckUnits(); err != nil {
		return Comparison{}, err
	}
	return Comparison{rules.Compare(sides, b.Language(language))}, nil
}
