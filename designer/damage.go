package designer

import (
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/rules"
)

// extent is a run of boxes under one damage key, as a record shows it.
type extent struct {
	key            string
	boxes, crossed int // crossed counts from the left, by the unit's own damage there or by what follows from other damage
}

// extentsOf lists a unit's tracks. There are none while the fleet has errors.
func extentsOf(force *rules.Force, unit int) []extent {
	var extents []extent
	note := func(track rules.Track) {
		if track.Damage == "" || len(track.Boxes) == 0 {
			return
		}
		i := slices.IndexFunc(extents, func(x extent) bool { return x.key == track.Damage })
		if i < 0 {
			i, extents = len(extents), append(extents, extent{key: track.Damage})
		}
		if extents[i].boxes = track.FirstBox + len(track.Boxes); track.Lost > 0 {
			extents[i].crossed = track.FirstBox + track.Lost
		}
	}
	for _, record := range slices.Concat(force.Records, force.Wrecks) {
		for _, track := range record.Body.Tracks {
			if record.Unit == unit {
				note(track)
			}
			if track.Craft == nil {
				continue
			}
			for _, row := range track.Craft.Rows {
				if max(row.Unit, record.Unit) == unit { // a record of many units has the first one's index
					for _, cell := range row.Cells {
						note(cell)
					}
				}
			}
		}
	}
	return extents
}

// markBox crosses off a track up to the box, or clears it from the box on if that is crossed off. It records
// no more damage than it takes to show that, so none is hidden under what other damage crosses off.
func (c *call) markBox(from version, change edit) (version, string, error) {
	if _, err := from.sound(); err != nil {
		return from, "", err
	}
	unit, track := from.things[change.Of].index, change.Value
	crossed := func(v version) int {
		extents := append(extentsOf(v.fleet.Force, unit), extent{key: track})
		return extents[slices.IndexFunc(extents, func(x extent) bool { return x.key == track })].crossed
	}
	with := func(lost int) (version, error) {
		return c.rewrite(from, edit{Of: change.Of, Path: []string{"damage", track}, Value: strconv.Itoa(lost)}, (*editing).setOnUnit)
	}
	want := change.Index + 1
	if change.Index < crossed(from) {
		want = change.Index
		switch bare, err := with(0); {
		case err != nil || crossed(bare) == want:
			return bare, "", err
		case crossed(bare) > want:
			return from, "", fmt.Errorf("that box is crossed off because of other damage to %s; clear that instead", from.fleet.Units[unit].Name)
		}
	}
	after, err := with(want)
	if err == nil && crossed(after) > want { // other damage adds to this
		after, err = with(want - (crossed(after) - want))
	}
	return after, "", err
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
				e.set(entryPath(indexOf(entry), "damage", track), next)
			}
		}
	}
}
