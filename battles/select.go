package battles

import (
	"errors"
	"fmt"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Selection is a part of a battle. A unit is in it if it has one of the names in each list that is not empty.
type Selection struct {
	Sides []string `json:"sides"`
	// Players may hold the names of fleets too.
	Players []string `json:"players"`
	Groups  []string `json:"groups"`
	// Units holds names or codes.
	Units []string `json:"units"`
	// Sort is one of Sorts, or empty for the file's order.
	Sort string `json:"sort"`
}

// Select returns the fleets that have units in a selection, with only those units, in its order. Each keeps its codes
// and its colours, so a part matches the whole. A selection from a part starts again from all its fleets' units.
func (b *Battle) Select(selection Selection) (*Battle, error) {
	if b.err != nil {
		return nil, b.err
	}
	order, err := orderNamed(selection.Sort)
	if err != nil {
		return nil, err
	}
	criteria := selection.criteria()
	if len(criteria) == 0 && order == nil {
		return b, nil
	}
	for _, c := range criteria {
		if err := c.checkNames(b.Members); err != nil {
			return nil, err
		}
	}
	part := &Battle{File: b.File, whole: b.Whole(), selection: selection}
	narrowed := map[int]*Member{}
	for _, member := range b.Members {
		if narrowed[member.Place] == nil {
			side, err := narrowSide(b.SideOf(member), criteria, order)
			if err != nil {
				return nil, err
			}
			for _, ally := range side {
				narrowed[ally.Place] = ally
			}
		}
		if chosen := narrowed[member.Place]; len(chosen.Listed()) > 0 {
			part.Members = append(part.Members, chosen)
		}
	}
	if part.Members == nil {
		return nil, errors.New("no unit is in all of those")
	}
	return part, part.checkPlayers()
}

// narrowSide applies the rules to a side with the units that meet the criteria put in order, and the rest omitted.
func narrowSide(side []*Member, criteria []criterion, order unitOrder) ([]*Member, error) {
	copies := rules.CopyFleets(forcesOf(side))
	for i, member := range side {
		for j, ship := range copies[i].Ships {
			fails := func(c criterion) bool { return !c.isMetBy(member, &member.Units[j]) }
			ship.Omitted = slices.ContainsFunc(criteria, fails)
		}
		sortShips(copies[i], member.Units, order)
	}
	narrowed, err := revise(side, copies)
	for _, member := range narrowed {
		// A fleet's budget and advice are about all of it.
		if len(member.Listed()) < len(member.Units) {
			member.Budget = 0
			member.Advice = nil
		}
	}
	return narrowed, err
}

// criterion is one of a selection's lists.
type criterion struct {
	// what is the list's name in messages.
	what     string
	typed    []string
	isWanted map[string]bool
	// namesOf gives the names that a unit goes by for this list.
	namesOf func(*Member, *rules.Unit) []string
}

func newCriterion(what string, typed []string, namesOf func(*Member, *rules.Unit) []string) criterion {
	isWanted := map[string]bool{}
	for _, name := range typed {
		isWanted[spec.FoldName(name)] = true
	}
	return criterion{what: what, typed: typed, isWanted: isWanted, namesOf: namesOf}
}

func sideNames(m *Member, _ *rules.Unit) []string   { return []string{m.SideName()} }
func playerNames(m *Member, _ *rules.Unit) []string { return []string{m.Fleet.Player, m.Name()} }
func groupNames(_ *Member, u *rules.Unit) []string  { return []string{u.Group} }
func unitNames(_ *Member, u *rules.Unit) []string   { return []string{u.Name, u.Code} }

// criteria returns the selection's lists that are not empty.
func (s Selection) criteria() []criterion {
	all := []criterion{
		newCriterion("side", s.Sides, sideNames),
		newCriterion("player", s.Players, playerNames),
		newCriterion("group", s.Groups, groupNames),
		newCriterion("unit", s.Units, unitNames),
	}
	return slices.DeleteFunc(all, func(c criterion) bool { return len(c.typed) == 0 })
}

func (c criterion) isMetBy(member *Member, unit *rules.Unit) bool {
	return slices.ContainsFunc(c.namesOf(member, unit), func(name string) bool { return c.isWanted[spec.FoldName(name)] })
}

// checkNames refuses a name that nothing has, since that is a slip.
func (c criterion) checkNames(members []*Member) error {
	if len(c.typed) == 0 {
		return nil
	}
	isKnown := map[string]bool{}
	var known []string
	for _, member := range members {
		for i := range member.Units {
			for _, name := range c.namesOf(member, &member.Units[i]) {
				if folded := spec.FoldName(name); folded != "" && !isKnown[folded] {
					isKnown[folded] = true
					known = append(known, name)
				}
			}
		}
	}
	for _, name := range c.typed {
		if !isKnown[spec.FoldName(name)] {
			return fmt.Errorf("there is no %s %s; %s", c.what, diag.Quote(name), diag.Suggest(name, known))
		}
	}
	return nil
}
