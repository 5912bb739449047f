package fleetsheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Lineup is units of a fleet's designs to add or leave out. Units that are left out go into reserve, the last of a
// design first, and those in reserve come back before new ones are added. No other unit goes or comes with them:
// craft aboard a carrier that goes are unloaded, and those aboard one that comes stay in reserve unless they are wanted.
type Lineup struct {
	Cost   int
	Advice string // the first rule that the side would then break, and does not now

	fleet   *Fleet
	designs []*rules.Design
	changes []int // for each design; less than 0 to leave out
	adding  []int // for each design, the new units

	benched, recalled []int            // indexes of the fleet's units
	carriedBack       []int            // those that come back aboard a recalled carrier
	unloaded, held    map[*Fleet][]int // indexes of its side's units; the held stay in reserve when their carrier comes back
}

func newLineup(fleet *Fleet, designs []*rules.Design, changes []int, cost int) Lineup {
	l := Lineup{Cost: cost, fleet: fleet, designs: designs, changes: changes, adding: slices.Clone(changes)}
	indexOf := map[*rules.Design]int{}
	for i, design := range designs {
		indexOf[design] = i
	}
	l.chooseUnits(indexOf)
	l.settleCraft(indexOf)
	return l
}

// chooseUnits finds the units to bench and to recall. Those with nothing aboard go first.
func (l *Lineup) chooseUnits(indexOf map[*rules.Design]int) {
	carriers := map[string]bool{}
	for _, ally := range l.fleet.allies() {
		for _, unit := range ally.Units {
			carriers[unit.Aboard.Code] = true
		}
	}
	for _, carrying := range []bool{false, true} {
		for i, unit := range slices.Backward(l.fleet.Units) {
			design, isCosted := indexOf[unit.Design]
			isReserve := unit.Status == rules.Reserve && l.fleet.Fleet.Ships[i].Stated() == rules.Reserve
			switch {
			case !isCosted || carriers[unit.Code] != carrying:
			case l.adding[design] < 0 && unit.Status == rules.Active:
				l.benched = append(l.benched, i)
				l.adding[design]++
			case l.adding[design] > 0 && isReserve:
				l.recalled = append(l.recalled, i)
				l.adding[design]--
			}
		}
	}
	slices.Sort(l.benched)
	slices.Sort(l.recalled)
}

// settleCraft decides what becomes of the craft aboard the chosen units, since they would share their carrier's status.
func (l *Lineup) settleCraft(indexOf map[*rules.Design]int) {
	benched, recalled := codesOf(l.fleet, l.benched), codesOf(l.fleet, l.recalled)
	l.unloaded, l.held = map[*Fleet][]int{}, map[*Fleet][]int{}
	for _, ally := range l.fleet.allies() {
		for i, unit := range ally.Units {
			design, isOurs := indexOf[unit.Design]
			wouldReturn := recalled[unit.Aboard.Code] && unit.Status == rules.Reserve && ally.Fleet.Ships[i].Stated() == rules.Active
			switch {
			case benched[unit.Aboard.Code] && unit.Status == rules.Active && !benched[unit.Code]:
				l.unloaded[ally] = append(l.unloaded[ally], i)
			case wouldReturn && isOurs && l.adding[design] > 0:
				l.carriedBack = append(l.carriedBack, i)
				l.adding[design]--
			case wouldReturn:
				l.held[ally] = append(l.held[ally], i)
			}
		}
	}
}

func codesOf(fleet *Fleet, units []int) map[string]bool {
	codes := map[string]bool{}
	for _, unit := range units {
		codes[fleet.Units[unit].Code] = true
	}
	return codes
}

func (l Lineup) unitsChanged() (count int) {
	for _, change := range l.changes {
		count += max(change, -change)
	}
	return count
}

// IsSame reports whether it changes nothing.
func (l Lineup) IsSame() bool { return l.unitsChanged() == 0 }

// String sums the offer up in a line.
func (l Lineup) String() string {
	var adding, leaving, parts []string
	for i, change := range l.changes {
		if change > 0 {
			adding = append(adding, fmt.Sprintf("%d × %s", change, l.designs[i].Name))
		} else if change < 0 {
			leaving = append(leaving, fmt.Sprintf("%d × %s", -change, l.designs[i].Name))
		}
	}
	if adding != nil {
		parts = append(parts, "add "+diag.Join(adding, "and"))
	}
	if leaving != nil {
		parts = append(parts, "leave out "+diag.Join(leaving, "and"))
	}
	for _, ally := range l.fleet.allies() {
		if craft := l.unloaded[ally]; craft != nil {
			parts = append(parts, "unload "+diag.Some(titlesOf(ally, craft))+l.ofAlly(ally))
		}
		if craft := l.held[ally]; craft != nil {
			parts = append(parts, "keep "+diag.Some(titlesOf(ally, craft))+l.ofAlly(ally)+" in reserve")
		}
	}
	if l.Advice != "" {
		return strings.Join(parts, "; ") + " (but then: " + l.Advice + ")"
	}
	return cmp.Or(strings.Join(parts, "; "), "no change")
}

func (l Lineup) ofAlly(ally *Fleet) string {
	if ally == l.fleet {
		return ""
	}
	return " of " + ally.Name()
}

func titlesOf(fleet *Fleet, units []int) []string {
	titles := make([]string, len(units))
	for i, unit := range units {
		titles[i] = fleet.Units[unit].Title()
	}
	return titles
}

// Details says all that the offer would change, in a line for each unit or new entry, led by its file.
func (l Lineup) Details() (lines []string) {
	say := func(fleet *Fleet, format string, args ...any) {
		lines = append(lines, fleet.Fleet.File+": "+fmt.Sprintf(format, args...))
	}
	for _, title := range titlesOf(l.fleet, l.benched) {
		say(l.fleet, "%s goes into reserve", title)
	}
	for _, i := range l.recalled {
		if unit := l.fleet.Units[i]; unit.Aboard.Name != "" {
			say(l.fleet, "%s comes out of reserve, and no longer starts aboard %s", unit.Title(), unit.Aboard.Words())
		} else {
			say(l.fleet, "%s comes out of reserve", unit.Title())
		}
	}
	for _, title := range titlesOf(l.fleet, l.carriedBack) {
		say(l.fleet, "%s comes out of reserve with its carrier", title)
	}
	for i, count := range l.adding {
		if count > 0 {
			say(l.fleet, "%d × %s is added", count, l.designs[i].Name)
		}
	}
	for _, ally := range l.fleet.allies() {
		for _, i := range l.unloaded[ally] {
			say(ally, "%s is unloaded from %s", ally.Units[i].Title(), ally.Units[i].Aboard.Words())
		}
		for _, title := range titlesOf(ally, l.held[ally]) {
			say(ally, "%s stays in reserve, and is marked so, as its carrier comes out", title)
		}
	}
	if twin := l.fleet.twin(); twin != nil && lines != nil {
		say(l.fleet, "%s fields this file too, so the same changes there", twin.SideName())
	}
	return lines
}

// unitChanges gives the keys to set on the units of one of the side's fleets.
func (l Lineup) unitChanges(ally *Fleet) map[int]spec.Pairs {
	changes := map[int]spec.Pairs{}
	for _, unit := range l.unloaded[ally] {
		changes[unit] = spec.Pairs{{Key: "aboard", Value: ""}}
	}
	for _, unit := range l.held[ally] {
		changes[unit] = spec.Pairs{{Key: "status", Value: string(rules.Reserve)}}
	}
	if ally != l.fleet {
		return changes
	}
	for _, unit := range l.benched {
		changes[unit] = spec.Pairs{{Key: "status", Value: string(rules.Reserve)}}
	}
	for _, unit := range l.recalled {
		changes[unit] = spec.Pairs{{Key: "status", Value: ""}, {Key: "aboard", Value: ""}}
	}
	return changes
}

func (l Lineup) checkSize() error {
	units := len(l.fleet.Units)
	for _, count := range l.adding {
		units += count
	}
	if units > fleets.MaxUnits {
		return fmt.Errorf("the fleet would be over the limit of %s units", diag.Thousands(fleets.MaxUnits))
	}
	return nil
}

// findings applies the rules to the side as the offer would leave it. They leave out the fleet's own budget,
// since the player has just asked for another.
func (l Lineup) findings() diag.List {
	side := l.fleet.allies()
	copies := make([]*fleets.Fleet, len(side))
	for i, ally := range side {
		copies[i] = withChanges(ally.Fleet, l.unitChanges(ally))
		if ally == l.fleet {
			l.addNewUnits(copies[i])
		}
	}
	_, problems := rules.EvaluateSide(l.fleet.Game, copies)
	all := slices.Concat(problems...)
	return slices.DeleteFunc(append(all.Errors(), all.Advice()...), func(problem Problem) bool {
		return slices.Equal(problem.Path, []string{l.fleet.Fleet.Format.BudgetKey})
	})
}

// withChanges returns a copy of a fleet whose units have other texts under some keys.
func withChanges(fleet *fleets.Fleet, changes map[int]spec.Pairs) *fleets.Fleet {
	copied := fleet.Copy()
	for unit, pairs := range changes {
		for _, pair := range pairs {
			copied.Ships[unit].Entry = fleets.With(copied.Ships[unit].Entry, pair.Key, pair.Value)
		}
	}
	return copied
}

func (l Lineup) addNewUnits(copied *fleets.Fleet) {
	entry := &spec.Value{Field: copied.Format.ShipField(), Pos: copied.Values.At("ships").Pos}
	for i, count := range l.adding {
		if count > 0 {
			ship := &fleets.Ship{Name: l.designs[i].Name, Design: copied.Design(l.designs[i].Name), Entry: entry}
			copied.Ships = append(copied.Ships, slices.Repeat([]*fleets.Ship{ship}, count)...)
		}
	}
}

// Sources returns each file that an offer changes, by its path: the fleet's, and that of any ally whose craft it touches.
func (l *Lineups) Sources(offer Lineup) (map[string][]byte, error) {
	if err := offer.checkSize(); err != nil {
		return nil, err
	}
	sources := map[string][]byte{}
	for _, ally := range l.fleet.allies() {
		if ally != l.fleet && len(offer.unitChanges(ally)) == 0 {
			continue
		}
		data, err := ally.rewritten(func(e *fleets.Editor) {
			for i, count := range offer.adding {
				if count > 0 && ally == l.fleet {
					e.AddUnits(offer.designs[i].Name, count)
				}
			}
			e.ChangeUnits(offer.unitChanges(ally))
		})
		if err != nil {
			return nil, err
		}
		sources[ally.Fleet.File] = data
	}
	if err := l.fleet.checkSources(sources); err != nil {
		return nil, err
	}
	return sources, nil
}

// Apply is Sources for an offer that changes only the fleet's own file. It refuses any other, which half done would
// change the status of an ally's craft.
func (l *Lineups) Apply(offer Lineup) ([]byte, error) {
	sources, err := l.Sources(offer)
	if len(sources) > 1 {
		return nil, errors.New("this offer changes an ally's craft too; use Sources, which gives every file to write")
	}
	return sources[l.fleet.Fleet.File], err
}
