package editing

import (
	"cmp"
	"errors"
	"fmt"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// MarkBox records the damage that a click on one of a unit's boxes means.
type MarkBox struct {
	rules.Touch
	// Announce asks for the result in words, since a finger may have touched a box that it did not mean to.
	Announce bool `json:"on,omitempty"`
}

func (m MarkBox) apply(t task) (Outcome, error) {
	if err := t.from.CheckSound(); err != nil {
		return Outcome{}, err
	}
	force := t.from.Fleet.Force
	unit := &force.Units[t.target.Index]
	spot, box := unit.SpotAt(m.Touch)
	extent := force.Extent(unit.Index, spot)
	crossedAfter := func(hits int) int { return crossedWith(force, unit, spot, hits) }
	hits, ok := extent.HitsToShow(extent.AfterTap(box), crossedAfter)
	if !ok {
		return Outcome{}, fmt.Errorf("that box is crossed off because of other damage to %s; clear that instead", unit.Name)
	}
	loss := cmp.Or(lossesWith(unit, spot, hits).Get(m.Track), any(0))
	outcome, err := t.rewrite(func(c *change) { c.setOnUnit([]string{"damage", m.Track}, fmt.Sprint(loss)) })
	if m.Announce {
		outcome.Said = announcementOf(unit, spot, hits)
	}
	return outcome, err
}

func announcementOf(unit *rules.Unit, spot rules.Spot, hits int) string {
	switch {
	case spot.IsRun():
		return fmt.Sprintf("%s starts with %s lost on %s.", unit.Name, diag.Count(hits, "box"), unit.SpotName(spot))
	case hits == 0:
		return fmt.Sprintf("%s starts with no hit on %s.", unit.Name, unit.SpotName(spot))
	}
	return fmt.Sprintf("%s starts with a hit on %s.", unit.Name, unit.HitWords(spot, hits))
}

// lossesWith returns the damage that a unit's file would state, with so many hits on a spot.
func lossesWith(unit *rules.Unit, spot rules.Spot, hits int) rules.Fields {
	damage := unit.Damage()
	damage[spot] = hits
	return unit.Losses(damage)
}

// crossedWith returns how many of a spot's boxes would be crossed off if the unit had so many hits there.
func crossedWith(force *rules.Force, unit *rules.Unit, spot rules.Spot, hits int) int {
	copied := force.Fleet.Copy()
	copied.Ships[unit.Index].SetDamage(lossesWith(unit, spot, hits))
	// What is aboard has no bearing on boxes, and may be aboard an ally.
	for _, ship := range copied.Ships {
		ship.Set("aboard", "")
	}
	// The edit itself finds any error.
	damaged, _ := force.Game.Evaluate(copied)
	return damaged.Extent(unit.Index, spot).Crossed
}

// Repair takes damage and conditions away from a unit, or from the whole fleet.
type Repair struct{}

func (Repair) apply(t task) (Outcome, error) {
	if err := t.from.CheckSound(); err != nil {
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
	if repairs.StillLost != nil {
		outcome.Said = "The damage is mended, but " + diag.Some(repairs.StillLost) + " is still lost. Set its Status to " +
			"bring it back."
	}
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
