package rules

import (
	"slices"
)

// Token is a marker that goes on a record. One that lasts is among the game's conditions.
type Token struct {
	Face
	Kind  string // a unit has one of a kind at a time
	Turns int    // the whole turns that it stays for, after the one that it comes in; 0 if it lasts
}

// Standing is what a unit can do now.
type Standing struct {
	Readings []Stat // the values that follow from its damage

	Takes    func(craft *Design) bool // nil if it carries nothing
	Load     string                   // what it has aboard, against its room
	Overload string                   // what follows if that is too much
	PerTurn  int                      // how many craft may launch from it in a turn, and how many land; 0 for any number

	Counted     bool     // as a craft, it counts against PerTurn
	Reloads     []string // the tracks that time aboard a carrier clears
	ReloadTurns int      // from the turn that it lands in to the first that it can launch in with those clear
}

// Extent is a run of boxes under one damage key, as a record shows it.
type Extent struct {
	Key     string
	Boxes   int
	Crossed int // from the left, by the unit's damage there or by what follows from other damage
}

// Extents lists a unit's tracks. There are none while the fleet has errors.
func (f *Force) Extents(unit int) []Extent {
	var extents []Extent
	note := func(track Track) {
		if track.Damage == "" || len(track.Boxes) == 0 {
			return
		}
		i := slices.IndexFunc(extents, func(x Extent) bool { return x.Key == track.Damage })
		if i < 0 {
			i, extents = len(extents), append(extents, Extent{Key: track.Damage})
		}
		if extents[i].Boxes = track.FirstBox + len(track.Boxes); track.Lost > 0 {
			extents[i].Crossed = track.FirstBox + track.Lost
		}
	}
	for _, records := range [][]Record{f.Records, f.Idle} {
		for r := range records {
			record := &records[r]
			for t := 0; record.Unit <= unit && t < len(record.Body.Tracks); t++ {
				track := &record.Body.Tracks[t]
				if record.Unit == unit {
					note(*track)
					for _, symbol := range track.Symbols {
						note(symbol)
					}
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
	}
	return extents
}

// Extent returns one of a unit's tracks, which has no boxes if it lacks it.
func (f *Force) Extent(unit int, key string) Extent {
	extents := append(f.Extents(unit), Extent{Key: key})
	return extents[slices.IndexFunc(extents, func(x Extent) bool { return x.Key == key })]
}

// Mark says what damage a track has after a tap on one of its boxes. That crosses it off up to the box, or
// clears it from the box on if that is crossed off. It gives no more damage than it takes to show that, so none
// is hidden under what other damage crosses off; if other damage crosses off that very box, ok is false.
// crossedWith gives the boxes that would show as crossed off with so much damage on the track.
func Mark(box, crossed int, crossedWith func(lost int) int) (lost int, ok bool) {
	want := box + 1
	if box < crossed {
		if want = box; crossedWith(0) >= want {
			return 0, crossedWith(0) == want
		}
	}
	return want - max(0, crossedWith(want)-want), true // other damage may add to this
}
