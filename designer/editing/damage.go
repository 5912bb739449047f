package editing

import (
	"errors"
	"fmt"
	"strconv"

	"fleetsheet/battles"
	"fleetsheet/designer/forms"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// MarkBox records the damage that a click on one of a unit's boxes means.
type MarkBox struct {
	Track string `json:"value"`
	Box   int    `json:"index"`
	// Announce asks for the result in words, since a finger may have touched a box that it did not mean to.
	Announce bool `json:"on,omitempty"`
}

func (m MarkBox) apply(t task) (Outcome, error) {
	if err := t.from.CheckPrintable(); err != nil {
		return Outcome{}, err
	}
	force := t.from.Fleet.Force
	unit := t.target.Index
	name := force.Units[unit].Name
	lost, ok := rules.Mark(m.Box, force.Extent(unit, m.Track).Crossed, func(lost int) int {
		return crossedWith(force, unit, m.Track, lost)
	})
	if !ok {
		return Outcome{}, fmt.Errorf("that box is crossed off because of other damage to %s; clear that instead", name)
	}
	outcome, err := t.rewrite(func(c *change) { c.setOnUnit([]string{"damage", m.Track}, strconv.Itoa(lost)) })
	if m.Announce {
		track := forms.TrackName(force.Fleet.Format, force.Fleet.Ships[unit].Design, m.Track)
		outcome.Said = fmt.Sprintf("%s starts with %s lost on %s.", name, diag.Count(lost, "box"), track)
	}
	return outcome, err
}

// crossedWith returns how many of a track's boxes would be crossed off if the unit had lost so many there.
func crossedWith(force *rules.Force, unit int, track string, lost int) int {
	copied := force.Fleet.Copy()
	damage := copied.Ships[unit].Damage()
	damage[track] = lost
	copied.Ships[unit].SetDamage(damage)
	// What is aboard has no bearing on boxes, and may be aboard an ally.
	for _, ship := range copied.Ships {
		ship.Set("aboard", "")
	}
	// The edit itself finds any error.
	damaged, _ := force.Game.Evaluate(copied)
	return damaged.Extent(unit, track).Crossed
}

// Repair takes damage and conditions away from a unit, or from the whole fleet.
type Repair struct{}

func (Repair) apply(t task) (Outcome, error) {
	if err := t.from.CheckPrintable(); err != nil {
		return Outcome{}, err
	}
	var options battles.RepairOptions
	if t.target.IsUnit() {
		options.Units = []string{t.from.Fleet.Units[t.target.Index].Code}
	}
	ofEachFleet, err := t.from.Battle.Repair(options)
	if err != nil {
		return Outcome{}, err
	}
	repairs := ofEachFleet[0]
	if repairs.Mended == nil {
		return Outcome{}, errors.New("there is nothing to mend, except on any unit that is lost")
	}
	outcome, err := t.readResult(repairs.Source, t.from.Identities)
	outcome.Said = "Mended " + diag.Count(len(repairs.Mended), "unit") + "."
	if repairs.Revived != nil {
		outcome.Said += " No longer lost: " + diag.Some(repairs.Revived) + "."
	}
	return outcome, err
}

// removeBatterysDamage takes a battery's old damage away with it, so that no other battery inherits that. When the
// first of two beams goes, for example, the damage of beam_2 becomes that of beam_1.
func (c *change) removeBatterysDamage(design *fleets.Design, key string, index int) {
	tracks := c.fleet.Format.WeaponTracks[key]
	tracks = tracks[min(index, len(tracks)):]
	for _, entry := range c.entriesOf(design) {
		damage := entry.Get("damage")
		for i, track := range tracks {
			movesUp := ""
			if i+1 < len(tracks) {
				movesUp = damage.Str(tracks[i+1])
			}
			if movesUp != damage.Str(track) {
				c.Set(pathInEntry(entry, "damage", track), movesUp)
			}
		}
	}
}
