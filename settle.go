package fleetsheet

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
	Name    string         `json:"name"`
	Date    string         `json:"date"`
	Results map[int]string `json:"results"` // for each side whose fleets are to be written
}

// Settlement is the fleets' files after a battle.
type Settlement struct {
	Sources  map[string][]byte // by path
	Missing  []string          // units with something to write, which their files no longer have
	Merged   []string          // units whose damage changed in their files meanwhile, and which keep the worse of the two
	Unloaded []string          // craft that can no longer start where their files had them
}

// Settle writes damage, conditions, losses and a line of history to the fleets as their files are now.
// Writing a battle again, before any other, corrects what it wrote.
func (p *Play) Settle(current []*Fleet, ending Ending) (Settlement, error) {
	settled := Settlement{Sources: map[string][]byte{}}
	if _, err := Forces(current); err != nil {
		return settled, err
	}
	for _, side := range slices.Sorted(maps.Keys(ending.Results)) {
		if side < 0 || side >= len(p.Sides()) {
			return settled, fmt.Errorf("there is no side %d", side)
		}
		fates := p.Fates(side)
		for i, began := range p.Sides()[side] {
			at := slices.IndexFunc(current, func(fleet *Fleet) bool {
				return fleet.Fleet.File == began.Fleet.File || len(p.battle) == 1 && len(current) == 1
			})
			if at < 0 {
				return settled, fmt.Errorf("%s is no longer in the battle", began.Fleet.Name)
			} else if settled.Sources[current[at].Fleet.File] != nil {
				return settled, fmt.Errorf("%s fought on two sides, so write only one of them", began.Fleet.Name)
			}
			own := slices.DeleteFunc(slices.Clone(fates), func(fate play.Fate) bool { return fate.Fleet != i })
			line := spec.Pairs{{Key: "name", Value: ending.Name}, {Key: "date", Value: ending.Date}, {Key: "result", Value: ending.Results[side]}}
			if err := settled.write(current[at], began, own, line); err != nil {
				return settled, err
			}
		}
	}
	if len(settled.Sources) > 0 {
		if err := current[0].reread(settled.Sources).Err(); err != nil {
			return settled, fmt.Errorf("nothing was written, because a fleet would then have an error: %w", err)
		}
	}
	return settled, nil
}

func (s *Settlement) write(fleet *Fleet, began *rules.Force, fates []play.Fate, line spec.Pairs) error {
	file := fleet.Fleet
	indexes := map[string]int{}
	for i, ship := range file.Ships {
		indexes[ship.Tag] = i
	}
	history := file.Values.Get("history").All()
	place := len(history)
	isCorrection := place > len(began.Fleet.Values.Get("history").All()) && history[place-1].Str("name") == line[0].Value && history[place-1].Str("date") == line[1].Value
	if isCorrection {
		place--
	}
	changes := map[int]spec.Pairs{}
	var losses []string
	for _, fate := range fates {
		was := began.Fleet.Ships[fate.Unit]
		if fate.Lost {
			losses = append(losses, was.Name)
		}
		index, found := indexes[was.Tag]
		if !found {
			if changesFor(file.Format, was, fate) != nil {
				s.Missing = append(s.Missing, was.Name)
			}
			continue
		}
		ship := file.Ships[index]
		if !isCorrection && merge(&fate, was, ship) {
			s.Merged = append(s.Merged, ship.Name)
		}
		if changes[index] = changesFor(file.Format, ship, fate); isCorrection && !fate.Lost && ship.Stated() == rules.Lost {
			changes[index] = append(changes[index], spec.Pair{Key: "status", Value: ""})
		}
		if fate.Unloaded {
			s.Unloaded = append(s.Unloaded, ship.Name)
		}
	}
	if line = slices.DeleteFunc(line, func(pair spec.Pair) bool { return pair.Value == "" }); losses != nil {
		line = append(line, spec.Pair{Key: "losses", Value: losses})
	}
	editor, err := fleets.Edit(file.File, fleet.source, file.Values.Field, file)
	if err != nil {
		return err
	}
	if editor.ChangeUnits(changes); len(line) > 0 {
		editor.Set([]string{"history", strconv.Itoa(place)}, line)
	}
	s.Sources[file.File], err = editor.Bytes()
	return err
}

// merge adds to a fate what has happened to the ship in its file since the battle began. It reports whether
// both changed one track.
func merge(fate *play.Fate, was, is *fleets.Ship) (clashed bool) {
	before, now := was.Damage(), is.Damage()
	for _, track := range slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(now))) {
		if fate.Damage[track] == before[track] {
			fate.Damage[track] = now[track]
		} else if now[track] != before[track] && now[track] != fate.Damage[track] {
			fate.Damage[track], clashed = max(fate.Damage[track], now[track]), true
		}
	}
	had, has := spec.ValuesOf(was.Conditions), spec.ValuesOf(is.Conditions)
	fate.Conditions = slices.DeleteFunc(fate.Conditions, func(name string) bool { return slices.Contains(had, name) && !slices.Contains(has, name) })
	for _, name := range has {
		if !slices.Contains(had, name) && !slices.Contains(fate.Conditions, name) {
			fate.Conditions = append(fate.Conditions, name)
		}
	}
	return clashed
}

// changesFor lists the keys to set for a ship to have a fate.
func changesFor(format *fleets.GameFormat, ship *fleets.Ship, fate play.Fate) (change spec.Pairs) {
	if maps.DeleteFunc(fate.Damage, func(_ string, lost int) bool { return lost == 0 }); !maps.Equal(fate.Damage, ship.Damage()) {
		change = append(change, spec.Pair{Key: "damage", Value: format.DamageValue(fate.Damage)})
	}
	if !slices.Equal(slices.Sorted(slices.Values(spec.ValuesOf(ship.Conditions))), slices.Sorted(slices.Values(fate.Conditions))) {
		change = append(change, spec.Pair{Key: "conditions", Value: fate.Conditions})
	}
	if fate.Lost {
		return append(change, spec.Pair{Key: "status", Value: string(rules.Lost)})
	} else if fate.Unloaded {
		return append(change, spec.Pair{Key: "aboard", Value: ""})
	}
	return change
}
