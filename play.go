package fleetsheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/markers"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

// Play is a battle being fought. Its moves are those of [play.Table], and its State is all there is to store.
type Play struct {
	*play.Table
	battle []*Fleet
}

// StartPlay takes up a battle where a state left it. The zero state is its first turn.
func StartPlay(battle []*Fleet, state play.State) (*Play, error) {
	battle, err := together(battle)
	forces := forcesOf(battle)
	if err = cmp.Or(err, rules.OneGame(forces)); err == nil && len(forces) == 0 {
		err = needUnits(forces)
	}
	if err != nil {
		return nil, err
	}
	return &Play{play.New(forces, state), battle}, nil
}

// indexOf finds one of a side's fleets among all.
func (p *Play) indexOf(side, fleet int) int {
	return slices.Index(forcesOf(p.battle), p.Sides()[side][fleet])
}

// Printable returns a side's fleets as they stand now, for [Print].
func (p *Play) Printable(side int) []*Fleet {
	var present []*Fleet
	for i, force := range p.Present(side) {
		index := p.indexOf(side, i)
		fleet := new(*p.battle[index])
		fleet.Force, fleet.whole, fleet.among = force, p.battle[index], &seat{index, p.battle}
		present = append(present, fleet)
	}
	return present
}

// Livery is the look of one of a side's fleets.
func (p *Play) Livery(side, fleet int) markers.Livery {
	return liveryOf(p.battle, p.indexOf(side, fleet))
}

// CardPrinter draws one of a side's records for a screen, at a width in millimetres.
type CardPrinter func(side, fleet int, record rules.Record, width float64) (*Document, error)

// Cards returns a CardPrinter.
func (p *Play) Cards(fonts *Fonts) (CardPrinter, error) {
	printer, err := newPrinter(p.battle, PrintOptions{Fonts: fonts, Form: p.battle[0].Game.DefaultForm(), Mono: new(false)})
	if err != nil {
		return nil, err
	}
	return func(side, fleet int, record rules.Record, width float64) (*Document, error) {
		index := p.indexOf(side, fleet)
		job, err := printer.sheetsJob(printer.forces[index])
		if err != nil {
			return nil, err
		}
		return printer.document(record.Name, []draw.Page{job.Card(printer.head(index), record, draw.Length(width))}), nil
	}, nil
}

// Ending says what to write to the fleets when the battle is over.
type Ending struct {
	Name    string         `json:"name"`
	Date    string         `json:"date"`
	Results map[int]string `json:"results"` // for each side whose fleets are to be written
}

// Settlement is the fleets' files after a battle.
type Settlement struct {
	Sources map[string][]byte // by path
	Missing []string          // units with something to write, which their files no longer have
}

// Settle writes damage, conditions, losses and a line of history to the fleets as their files are now.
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
	changes := map[int]spec.Pairs{}
	var losses []string
	for _, fate := range fates {
		ship := began.Fleet.Ships[fate.Unit]
		var change spec.Pairs
		if maps.DeleteFunc(fate.Damage, func(_ string, lost int) bool { return lost == 0 }); !maps.Equal(fate.Damage, ship.Damage()) {
			change = append(change, spec.Pair{Key: "damage", Value: file.Format.DamageValue(fate.Damage)})
		}
		if had := (&spec.Field{Options: ship.Conditions}).OptionValues(); !slices.Equal(slices.Sorted(slices.Values(had)), slices.Sorted(slices.Values(fate.Conditions))) {
			change = append(change, spec.Pair{Key: "conditions", Value: fate.Conditions})
		}
		if fate.Lost {
			change, losses = append(change, spec.Pair{Key: "status", Value: string(rules.Lost)}), append(losses, ship.Name)
		} else if fate.Unloaded {
			change = append(change, spec.Pair{Key: "aboard", Value: ""})
		}
		if index, found := indexes[ship.Tag]; found {
			changes[index] = change
		} else if change != nil {
			s.Missing = append(s.Missing, ship.Name)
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
		editor.Set([]string{"history", strconv.Itoa(len(file.Values.Get("history").All()))}, line)
	}
	s.Sources[file.File], err = editor.Bytes()
	return err
}
