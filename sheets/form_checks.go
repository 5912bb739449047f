package sheets

import (
	"cmp"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/rules"
)

// This file finds the faults of a template that show only when a record is laid out with it.

// checkTracks refuses a template that would lose one of a record's tracks, or part of one.
func (f *form) checkTracks(record rules.Record) error {
	for _, track := range record.Body.Tracks {
		if f.Tracks[track.ID].WriteIn && track.Damage != "" && !isCountdown(track) {
			return f.Refuse("tracks", track.ID,
				"%s: its boxes show more than a count, which one written value would lose; remove write_in", track.ID)
		}
	}
	holders := f.holdersOf(record.Body.Tracks)
	for i, track := range record.Body.Tracks {
		if f.hasPlaceFor[track.ID] || track.Optional || holders[&record.Body.Tracks[i]] != nil {
			continue
		}
		if hasBoxes(track) || track.Value != nil {
			return f.Refuse("record", "",
				"record: this form leaves out the track %s, which %s has; add it to a column's tracks",
				track.ID, cmp.Or(record.Name, "the blank form"))
		}
	}
	return nil
}

// isCountdown reports whether a track's boxes show nothing but how many of them are left.
func isCountdown(track rules.Track) bool {
	return track.SecondRow == nil && slices.Equal(track.Boxes, rules.SharedCountdown(len(track.Boxes)))
}

// hasBoxes reports whether a track has anything to cross off.
func hasBoxes(track rules.Track) bool {
	return len(track.Boxes) > 0 || track.Craft != nil || track.Symbols != nil
}

// checkWidth refuses a width that no record could fit. The fault is laid at a key of the template's page.
func (f *form) checkWidth(width draw.Length, key string) error {
	s := f.smallestScale()
	if s.body(f.leastBody(), f.innerWidth(width)) != nil {
		return nil
	}
	return f.Refuse("page", key,
		"a slot %.0fmm wide cannot hold this record: a column of tracks needs %.0fmm for a label and five %.1fmm boxes; "+
			"use fewer columns or smaller boxes",
		width, s.narrowestColumn(), s.box)
}

// checkHeight refuses a slot that is too low for any record. The fault is laid at a key of the template's page.
func (f *form) checkHeight(slot draw.Size, key string) error {
	if f.drawRecord(rules.Record{Name: "A", Body: f.leastBody()}, slot, f.scales) != nil {
		return nil
	}
	return f.Refuse("page", key,
		"a slot %.0fmm high cannot hold even the smallest record with %.1fmm boxes; use fewer rows or smaller boxes",
		slot.H, f.smallestScale().box)
}

// leastBody is the least that a record can be: one box on each of the first two tracks of each column.
func (f *form) leastBody() *rules.Body {
	least := &rules.Body{Steers: true}
	for _, band := range f.Bands {
		// A record that is too wide for a grid's columns is set in one.
		if band.IsGrid() {
			continue
		}
		for i, column := range band.Columns {
			// A later column with only one track may be for something that few records have.
			if i > 0 && len(column.Tracks) == 1 {
				continue
			}
			for _, id := range column.Tracks[:min(len(column.Tracks), 2)] {
				least.Tracks = append(least.Tracks, rules.Track{ID: id, Boxes: []string{"1"}})
			}
		}
	}
	return least
}
