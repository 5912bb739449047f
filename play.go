package fleetsheet

import (
	"cmp"
	"slices"

	"fleetsheet/internal/draw"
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
		fleet.Force, fleet.whole, fleet.among = force, p.battle[index], &seat{index: index, all: p.battle}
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
