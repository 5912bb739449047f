package battles

// This file keeps one side's fleets and objectives from another, where a selection names something that both have.

import (
	"fmt"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// checkPlayers refuses a player's name that more than one side has, since either would get the other's fleets.
func (b *Battle) checkPlayers() error {
	isFromBattleFile := func(m *Member) bool { return m.Fleet.Side != nil }
	if len(b.selection.Sides) > 0 || !slices.ContainsFunc(b.Members, isFromBattleFile) {
		return nil
	}
	players := newCriterion("player", b.selection.Players, playerNames)
	if name, sides := b.nameOnSeveralSides(players); sides != nil {
		return fmt.Errorf("%s is on the sides %s; say which, with --side", diag.Quote(name), diag.Join(sides, "and"))
	}
	return nil
}

// CheckSecrets refuses to show several sides' objectives where only a group or a unit was asked for, which they happen
// to have one name for. Call it before printing anything that has the objectives.
func (b *Battle) CheckSecrets() error {
	hasSecret := func(m *Member) bool { return m.Fleet.Side != nil && m.Fleet.Side.Objective != "" }
	saysWhose := len(b.selection.Sides) > 0 || len(b.selection.Players) > 0
	if saysWhose || !slices.ContainsFunc(b.Members, hasSecret) {
		return nil
	}
	for _, c := range b.selection.criteria() {
		if name, sides := b.nameOnSeveralSides(c); sides != nil {
			return fmt.Errorf(
				"the sides %s each have a %s %s, and this would show their secret objectives; say which, with --side",
				diag.Join(sides, "and"), c.what, diag.Quote(name))
		}
	}
	return nil
}

// nameOnSeveralSides returns the first of a criterion's names that more than one side has, and those sides.
func (b *Battle) nameOnSeveralSides(c criterion) (name string, sides []string) {
	for _, name := range c.typed {
		if sides := b.sidesThatMeet(newCriterion(c.what, []string{name}, c.namesOf)); len(sides) > 1 {
			return name, sides
		}
	}
	return "", nil
}

func (b *Battle) sidesThatMeet(c criterion) (names []string) {
	var meeting []*rules.Force
	for _, member := range b.Members {
		if slices.ContainsFunc(member.Listed(), func(unit rules.Unit) bool { return c.isMetBy(member, &unit) }) {
			meeting = append(meeting, member.Force)
		}
	}
	for _, side := range rules.Sides(meeting) {
		names = append(names, side[0].SideName())
	}
	return names
}
