package battles

// This file writes the result of a battle to the fleets' files.

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

// Ending says what to write to the fleets when the battle is over.
type Ending struct {
	Name string `json:"name"`
	Date string `json:"date"`
	// Results has one for each side whose fleets are to be written, by the side's index.
	Results map[int]string `json:"results"`
}

// Settlement is the fleets' files after a battle, and what the player should be told of the writing.
type Settlement struct {
	Sources Sources
	// Missing lists the units with something to write, which their files no longer have.
	Missing []string
	// Merged lists the units whose damage changed in their files meanwhile, and which keep the worse of the two.
	Merged []string
	// Unloaded lists the craft that can no longer start where their files had them.
	Unloaded []string
}

// Settle writes damage, conditions, losses and a line of history to the fleets as their files are now.
// Settling the same battle again replaces its result, unless another has been settled since.
func (p *Play) Settle(current *Battle, ending Ending) (Settlement, error) {
	settled := Settlement{Sources: Sources{}}
	if current.err != nil {
		return settled, current.err
	}
	for _, side := range slices.Sorted(maps.Keys(ending.Results)) {
		if err := p.settleSide(&settled, current, ending, side); err != nil {
			return settled, err
		}
	}
	isChecked := map[*origin]bool{}
	for _, member := range current.Members {
		if len(settled.Sources) == 0 || isChecked[member.origin] {
			continue
		}
		isChecked[member.origin] = true
		if found := member.origin.errorsWith(settled.Sources); len(found) > 0 {
			return settled, fmt.Errorf("nothing was written, because a fleet would then have an error: %w", found)
		}
	}
	return settled, nil
}

func (p *Play) settleSide(settled *Settlement, current *Battle, ending Ending, side int) error {
	if side < 0 || side >= len(p.Sides()) {
		return fmt.Errorf("there is no side %d", side)
	}
	fates := p.Fates(side)
	for i, began := range p.Sides()[side] {
		member := p.findAgain(began.Fleet, current)
		if member == nil {
			return fmt.Errorf("%s is no longer in the battle", began.Fleet.Name)
		}
		if settled.Sources[member.Fleet.File] != nil {
			return fmt.Errorf("%s fought on two sides, so write only one of them", began.Fleet.Name)
		}
		outcome := fleetResult{
			began:  began.Fleet,
			now:    member.Fleet,
			fates:  slices.DeleteFunc(slices.Clone(fates), func(fate play.Fate) bool { return fate.Fleet != i }),
			name:   ending.Name,
			date:   ending.Date,
			result: ending.Results[side],
		}
		source, err := member.rewrite(func(editor *fleets.Editor) { outcome.write(editor, settled) })
		if err != nil {
			return err
		}
		settled.Sources[member.Fleet.File] = source
	}
	return nil
}

// findAgain finds a fleet that fought among the fleets as they are now, by its file. A lone fleet may have been moved.
func (p *Play) findAgain(began *fleets.Fleet, current *Battle) *Member {
	isLone := len(p.Battle.Members) == 1 && len(current.Members) == 1
	for _, member := range current.Members {
		if isLone || member.Fleet.File == began.File {
			return current.Entire(member)
		}
	}
	return nil
}

// fleetResult is how the battle went for one fleet, whose file may have been edited since the battle began.
type fleetResult struct {
	began, now         *fleets.Fleet
	fates              []play.Fate
	name, date, result string
}

func historyOf(fleet *fleets.Fleet) []*spec.Value { return fleet.Values.Get("history").All() }

// isCorrection reports whether the last line of the file's history is this battle's, written since the battle began.
func (r fleetResult) isCorrection() bool {
	history := historyOf(r.now)
	if len(history) <= len(historyOf(r.began)) {
		return false
	}
	last := history[len(history)-1]
	return last.Str("name") == r.name && last.Str("date") == r.date
}

func (r fleetResult) write(editor *fleets.Editor, settled *Settlement) {
	editor.ChangeUnits(r.unitChanges(settled))
	place := len(historyOf(r.now))
	if r.isCorrection() {
		place--
	}
	if line := r.historyLine(); len(line) > 0 {
		editor.Set([]string{"history", strconv.Itoa(place)}, line)
	}
}

// unitChanges gives the keys to set on each unit, by its index in the file as it is now.
func (r fleetResult) unitChanges(settled *Settlement) map[int]spec.Pairs {
	indexOfTag := map[string]int{}
	for i, ship := range r.now.Ships {
		indexOfTag[ship.Tag] = i
	}
	isCorrection := r.isCorrection()
	changes := map[int]spec.Pairs{}
	for _, fate := range r.fates {
		was := r.began.Ships[fate.Unit]
		index, isFound := indexOfTag[was.Tag]
		if !isFound {
			if keysFor(r.now.Format, was, fate) != nil {
				settled.Missing = append(settled.Missing, was.Name)
			}
			continue
		}
		ship := r.now.Ships[index]
		if !isCorrection {
			fate.Conditions = mergeConditions(fate.Conditions, was, ship)
			if clashed := mergeDamage(fate.Damage, was, ship); clashed {
				settled.Merged = append(settled.Merged, ship.Name)
			}
		}
		changes[index] = keysFor(r.now.Format, ship, fate)
		if isCorrection && !fate.Lost && ship.Stated() == rules.Lost {
			changes[index] = append(changes[index], spec.Pair{Key: "status", Value: ""})
		}
		if fate.Unloaded {
			settled.Unloaded = append(settled.Unloaded, ship.Name)
		}
	}
	return changes
}

func (r fleetResult) historyLine() spec.Pairs {
	line := spec.Pairs{{Key: "name", Value: r.name}, {Key: "date", Value: r.date}, {Key: "result", Value: r.result}}
	line = slices.DeleteFunc(line, func(pair spec.Pair) bool { return pair.Value == "" })
	var losses []string
	for _, fate := range r.fates {
		if fate.Lost {
			losses = append(losses, r.began.Ships[fate.Unit].Name)
		}
	}
	if losses != nil {
		line = append(line, spec.Pair{Key: "losses", Value: losses})
	}
	return line
}

// mergeDamage adds to a battle's damage what has happened to the ship in its file since the battle began.
// Where both changed one track it keeps the worse, and reports the clash.
func mergeDamage(damage map[string]int, was, is *fleets.Ship) (clashed bool) {
	before, now := was.Damage(), is.Damage()
	tracks := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(now))
	for _, track := range tracks {
		switch {
		case damage[track] == before[track]:
			damage[track] = now[track]
		case now[track] != before[track] && now[track] != damage[track]:
			damage[track] = max(damage[track], now[track])
			clashed = true
		}
	}
	return clashed
}

// mergeConditions takes from a battle's conditions those that the file has lifted since the battle began, and adds
// those that it has gained.
func mergeConditions(conditions []string, was, is *fleets.Ship) []string {
	had := spec.ValuesOf(was.Conditions)
	has := spec.ValuesOf(is.Conditions)
	conditions = slices.DeleteFunc(conditions, func(name string) bool {
		return slices.Contains(had, name) && !slices.Contains(has, name)
	})
	for _, name := range has {
		if !slices.Contains(had, name) && !slices.Contains(conditions, name) {
			conditions = append(conditions, name)
		}
	}
	return conditions
}

// keysFor lists the keys to set for a ship to have a fate.
func keysFor(format *fleets.GameFormat, ship *fleets.Ship, fate play.Fate) (keys spec.Pairs) {
	maps.DeleteFunc(fate.Damage, func(_ string, lost int) bool { return lost == 0 })
	if !maps.Equal(fate.Damage, ship.Damage()) {
		keys = append(keys, spec.Pair{Key: "damage", Value: format.DamageValue(fate.Damage)})
	}
	had := slices.Sorted(slices.Values(spec.ValuesOf(ship.Conditions)))
	if !slices.Equal(had, slices.Sorted(slices.Values(fate.Conditions))) {
		keys = append(keys, spec.Pair{Key: "conditions", Value: fate.Conditions})
	}
	switch {
	case fate.Lost:
		keys = append(keys, spec.Pair{Key: "status", Value: string(rules.Lost)})
	case fate.Unloaded:
		keys = append(keys, spec.Pair{Key: "aboard", Value: ""})
	}
	return keys
}
