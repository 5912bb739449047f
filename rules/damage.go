package rules

import (
	"cmp"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// CheckDamage reports damage that a unit has no boxes for. The function boxes gives a track's length by its damage key.
func CheckDamage(ship *fleets.Ship, boxes func(key string) int, problems *diag.List) {
	design := ship.Design.Name
	for _, lost := range ship.Entry.Get("damage").All() {
		has := boxes(lost.Key)
		if lost.Bad || lost.Int <= has {
			continue
		}
		track := diag.Either("of "+lost.Key, "there")
		if has == 0 {
			problems.Errorf(lost.Place(), "damage: %s has no %s boxes; %s", design, diag.Either(lost.Key, "such"),
				diag.Either("remove this", "clear the field"))
			continue
		}
		unit := cmp.Or(ship.Entry.Str("name"), "a unit of it")
		problems.Errorf(lost.Place(), "damage: %s has only %s %s, and %s has lost %d; make that %d or less",
			design, diag.Count(has, "box"), track, unit, lost.Int, has)
	}
}

// Extent is the run of boxes under one damage key, as a record shows it.
type Extent struct {
	Key   string
	Boxes int
	// Crossed is how many are crossed off, by the unit's damage there or by what follows from other damage.
	Crossed int
}

// Extents lists a unit's tracks that can take damage. There are none while the fleet has errors.
func (f *Force) Extents(unit int) (extents []Extent) {
	for _, track := range f.tracksOf(unit) {
		if track.Damage == "" || len(track.Boxes) == 0 {
			continue
		}
		at := slices.IndexFunc(extents, func(extent Extent) bool { return extent.Key == track.Damage })
		if at < 0 {
			at = len(extents)
			extents = append(extents, Extent{Key: track.Damage})
		}
		extents[at].Boxes = track.FirstBox + len(track.Boxes)
		if track.Lost > 0 {
			extents[at].Crossed = track.FirstBox + track.Lost
		}
	}
	return extents
}

// Extent returns one of a unit's tracks, which has no boxes if the unit lacks it.
func (f *Force) Extent(unit int, key string) Extent {
	for _, extent := range f.Extents(unit) {
		if extent.Key == key {
			return extent
		}
	}
	return Extent{Key: key}
}

// tracksOf returns every track that is a unit's: those of its own record, or its row of a record that it shares.
func (f *Force) tracksOf(unit int) (tracks []*Track) {
	for _, records := range [][]Record{f.Records(), f.IdleRecords()} {
		for i := range records {
			// A shared record stands at its first unit, so no later record can have this one.
			if records[i].Unit <= unit {
				tracks = records[i].appendTracksOf(tracks, unit)
			}
		}
	}
	return tracks
}

func (r *Record) appendTracksOf(tracks []*Track, unit int) []*Track {
	appendEach := func(all []Track) {
		for i := range all {
			tracks = append(tracks, &all[i])
		}
	}
	for i := range r.Body.Tracks {
		track := &r.Body.Tracks[i]
		if r.Unit == unit {
			tracks = append(tracks, track)
			appendEach(track.Symbols)
		}
		if track.Craft == nil {
			continue
		}
		for _, row := range track.Craft.Rows {
			if row.Unit == unit || row.Unit < 0 && r.Unit == unit {
				appendEach(row.Cells)
			}
		}
	}
	return tracks
}

// Mark says what damage a track has after a tap on one of its boxes. A tap crosses the track off up to the box, or
// clears it from the box on if that is crossed off already.
//
// Other damage may cross boxes off too, as propulsion hits do a ship's movement. So crossedWith gives the boxes that
// would show as crossed off with so much damage on the track itself. Mark gives no more damage than it takes to show
// the tap, so that none is hidden under the other. If other damage crosses off that very box, ok is false.
func Mark(box, crossed int, crossedWith func(lost int) int) (lost int, ok bool) {
	wanted := box + 1
	if isClearing := box < crossed; isClearing {
		wanted = box
		if byOtherDamage := crossedWith(0); byOtherDamage >= wanted {
			return 0, byOtherDamage == wanted
		}
	}
	addedByOtherDamage := max(0, crossedWith(wanted)-wanted)
	return wanted - addedByOtherDamage, true
}
