package designer

import (
	"fmt"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// markBox records the damage that a click on a box means.
func (c *call) markBox(from version, change edit) (version, string, error) {
	if _, err := from.sound(); err != nil {
		return from, "", err
	}
	unit, track := from.things[change.Of].index, change.Value
	with := func(lost int) (version, error) {
		return c.rewrite(from, edit{Of: change.Of, Path: []string{"damage", track}, Value: strconv.Itoa(lost)}, (*editing).setOnUnit)
	}
	name := from.fleet.Units[unit].Name
	lost, ok := rules.Mark(change.Index, from.fleet.Extent(unit, track).Crossed, func(lost int) int {
		copied := from.fleet.Fleet.Copy()
		damage := copied.Ships[unit].Damage()
		damage[track] = lost
		copied.Ships[unit].SetDamage(damage)
		for _, ship := range copied.Ships { // what is aboard has no bearing on boxes, and may be an ally's
			ship.Set("aboard", "")
		}
		force, _ := from.fleet.Game.Evaluate(copied) // the edit itself finds any error
		return force.Extent(unit, track).Crossed
	})
	if !ok {
		return from, "", fmt.Errorf("that box is crossed off because of other damage to %s; clear that instead", name)
	}
	after, err := with(lost)
	if !change.On {
		return after, "", err
	}
	return after, fmt.Sprintf("%s starts with %s lost on %s.", name, diag.Count(lost, "box"), trackName(from.fleet.Fleet.Format, from.fleet.Fleet.Ships[unit].Design, track)), err
}

// shiftDamage takes a battery's old damage away with it, so that no other battery inherits that.
func (e *editing) shiftDamage(design *fleets.Design, key string, index int) {
	tracks := e.file.Format.WeaponTracks[key]
	tracks = tracks[min(index, len(tracks)):] // the battery's, then those of the batteries that move up
	for _, entry := range e.entriesOf(design) {
		for i, track := range tracks {
			next := ""
			if i+1 < len(tracks) {
				next = entry.Get("damage").Str(tracks[i+1])
			}
			if next != entry.Get("damage").Str(track) {
				e.Set(fleets.EntryPath(fleets.IndexOf(entry), "damage", track), next)
			}
		}
	}
}
