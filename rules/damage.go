package rules

import (
	"slices"
)

// Extent is one spot of a unit, as its record shows it.
type Extent struct {
	Spot Spot
	// Boxes is how many hits it can take.
	Boxes int
	// Crossed is how many it shows, from the unit's damage there or from what follows from other damage.
	Crossed int
}

// Extents lists a unit's spots, in the order of its record. There are none while the fleet has errors.
func (f *Force) Extents(unit int) (extents []Extent) {
	tracks := f.tracksOf(unit)
	var damage Damage
	if tracks != nil && f.Units[unit].Singles != nil {
		damage = f.Units[unit].Damage()
	}
	for _, track := range tracks {
		if track.Damage == "" || len(track.Boxes) == 0 {
			continue
		}
		at := slices.IndexFunc(extents, func(extent Extent) bool { return extent.Spot.Key() == track.Damage })
		if singles, isSingly := f.Units[unit].Singles[track.Damage]; isSingly {
			if at < 0 {
				extents = append(extents, singles.Extents(damage, track.Damage)...)
			}
			continue
		}
		if at < 0 {
			at = len(extents)
			extents = append(extents, Extent{Spot: Spot(track.Damage)})
		}
		extents[at].Boxes = track.FirstBox + len(track.Boxes)
		if track.Lost > 0 {
			extents[at].Crossed = track.FirstBox + track.Lost
		}
	}
	return extents
}

// Extents lists the spots under a key: each copy's icon, and then any boxes beside it.
func (s Singles) Extents(damage Damage, key string) (extents []Extent) {
	for number := 1; number <= s.Count; number++ {
		icon := CopySpot(key, number)
		extents = append(extents, Extent{Spot: icon, Boxes: s.Gone(), Crossed: damage[icon]})
		if s.Boxes > 0 {
			extents = append(extents, Extent{Spot: icon.Beside(), Boxes: s.Boxes, Crossed: damage[icon.Beside()]})
		}
	}
	return extents
}

// Extent returns one of a unit's spots, which has no boxes if the unit lacks it.
func (f *Force) Extent(unit int, spot Spot) Extent {
	for _, extent := range f.Extents(unit) {
		if extent.Spot == spot {
			return extent
		}
	}
	return Extent{Spot: spot}
}

// Touch is a box on a drawn record, as the drawing knows it.
type Touch struct {
	// Track is a damage key, and Box is an index among all the boxes under it.
	Track string `json:"value"`
	Box   int    `json:"index"`
	// OnIcon means that it is not the box itself, but the icon that the box stands beside.
	OnIcon bool `json:"icon,omitempty"`
}

// SpotAt returns the spot that a touch is on, and the index of the box within it.
func (u *Unit) SpotAt(touch Touch) (spot Spot, box int) {
	singles, isSingly := u.Singles[touch.Track]
	switch {
	case !isSingly || touch.Box < 0:
		return Spot(touch.Track), touch.Box
	case singles.Boxes == 0:
		return CopySpot(touch.Track, touch.Box+1), 0
	}
	icon := CopySpot(touch.Track, touch.Box/singles.Boxes+1)
	if touch.OnIcon {
		return icon, 0
	}
	return icon.Beside(), touch.Box % singles.Boxes
}

// TouchAt is the inverse of SpotAt.
func (u *Unit) TouchAt(spot Spot, box int) Touch {
	if spot.Copy() == 0 {
		return Touch{Track: spot.Key(), Box: box}
	}
	boxes := u.Singles[spot.Key()].Boxes
	first := (spot.Copy() - 1) * max(1, boxes)
	if spot.IsRun() {
		return Touch{Track: spot.Key(), Box: first + box}
	}
	return Touch{Track: spot.Key(), Box: first, OnIcon: boxes > 0}
}

// AfterTap is how many hits a spot should show after a tap on one of its boxes. A run is crossed off up to the box, or
// cleared from the box on if that is crossed off already. An icon takes one more hit, or is cleared once it is gone.
func (e Extent) AfterTap(box int) int {
	switch {
	case !e.Spot.IsRun():
		return (e.Crossed + 1) % (e.Boxes + 1)
	case box < e.Crossed:
		return box
	}
	return box + 1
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

// HitsToShow says what damage of its own a spot needs, to show as many hits as are wanted.
//
// Other damage may cross boxes off too, as propulsion hits do a ship's movement. So crossedWith gives the boxes that
// would show as crossed off with so much damage on the spot itself. HitsToShow gives no more than it takes, so that
// none is hidden under the other. If other damage crosses off more than is wanted, ok is false.
func (e Extent) HitsToShow(wanted int, crossedWith func(hits int) int) (hits int, ok bool) {
	if isOfAPart := e.Spot.Copy() > 0; isOfAPart {
		return wanted, true
	}
	if isClearing := wanted < e.Crossed; isClearing {
		if byOtherDamage := crossedWith(0); byOtherDamage >= wanted {
			return 0, byOtherDamage == wanted
		}
	}
	addedByOtherDamage := max(0, crossedWith(wanted)-wanted)
	return wanted - addedByOtherDamage, true
}
