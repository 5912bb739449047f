package battles

import (
	"slices"

	"fleetsheet/rules/play"
)

// Play is a battle being fought. Its moves are those of [play.Table], and its State is all there is to store.
type Play struct {
	*play.Table
	// Battle is the battle as it began.
	Battle *Battle
	// MayBeWritten is for a battle that was stored before battles had IDs. If a fleet's history has gained a line with
	// the name and date of its ending, that is taken for its own.
	MayBeWritten bool
}

// StartPlay takes up the battle where a state left it. The zero state is its first turn.
func (b *Battle) StartPlay(state play.State) (*Play, error) {
	if err := b.Check(); err != nil {
		return nil, err
	}
	if len(b.Members) == 0 {
		return nil, errNoFleets
	}
	return &Play{Table: play.New(b.Forces(), state), Battle: b}, nil
}

// Member returns one of a side's fleets as it began, by the indexes of a [play.Place].
func (p *Play) Member(side, fleet int) *Member {
	return p.Battle.Members[slices.Index(p.Battle.Forces(), p.Sides()[side][fleet])]
}

// Printable returns a side's fleets as they stand now, so that the battle can go on on paper.
func (p *Play) Printable(side int) *Battle {
	var present []*Member
	for i, force := range p.Present(side) {
		present = append(present, p.Member(side, i).withForce(force))
	}
	return p.Battle.Only(present...)
}
