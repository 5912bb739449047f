package fleetsheet

import (
	"fleetsheet/battles"
	"fleetsheet/rules/play"
)

type (
	// Ending says what to write to the fleets when a battle is over.
	Ending = battles.Ending
	// Settlement is the fleets' files after a battle.
	Settlement = battles.Settlement
)

// Play is a battle being fought. Its moves are those of [play.Table], and its State is all there is to store.
type Play struct{ *battles.Play }

// StartPlay takes up a battle where a state left it. The zero state is its first turn.
func StartPlay(battle []*Fleet, state play.State) (*Play, error) {
	started, err := battleOf(battle).StartPlay(state)
	if err != nil {
		return nil, err
	}
	return &Play{started}, nil
}

// Printable returns a side's fleets as they stand now, for [Print].
func (p *Play) Printable(side int) []*Fleet { return fleetsOf(p.Play.Printable(side)) }

// Settle writes damage, conditions, losses and a line of history to the fleets as their files are now.
// Settling the same battle again corrects its own result and no other.
func (p *Play) Settle(current []*Fleet, ending Ending) (Settlement, error) {
	return p.Play.Settle(battleOf(current), ending)
}
