package sheets

import (
	"encoding/binary"
	"math"
	"strconv"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// drawnTrack is a whole track. Designs that differ still have most of their tracks in common.
type drawnTrack struct {
	group  *draw.Group
	height draw.Length
}

func (s scale) wholeTrack(track *rules.Track, t tabs, width draw.Length) drawnTrack {
	isShared := track.Craft == nil // a craft table has its own units' names
	if isShared {
		s.trackKey = s.keyOf(s.trackKey[:0], track, t, width)
		if known, ok := s.tracks[string(s.trackKey)]; ok {
			return known
		}
	}
	rows := s.track(*track, t, width)
	drawn := drawnTrack{&draw.Group{}, typeset.Height(rows)}
	if len(rows) == 1 {
		drawn.group.Shapes = rows[0].Shapes
	} else {
		drawn.group.Shapes = typeset.Stack(rows).Shapes
	}
	if isShared {
		s.tracks[string(s.trackKey)] = drawn
	}
	return drawn
}

// key spells out all that a drawing depends on, with the length of every list, so that no two read alike.
type key []byte

func (k key) numbers(numbers ...int) key {
	for _, n := range numbers {
		k = binary.AppendVarint(k, int64(n))
	}
	return k
}

func (k key) lengths(lengths ...draw.Length) key {
	for _, l := range lengths {
		k = binary.LittleEndian.AppendUint64(k, math.Float64bits(float64(l)))
	}
	return k
}

func (k key) flags(flags ...bool) key {
	k = k.numbers(len(flags))
	for _, flag := range flags {
		k = strconv.AppendBool(k, flag)
	}
	return k
}

func (k key) texts(texts ...string) key {
	k = k.numbers(len(texts))
	for _, text := range texts {
		k = append(k.numbers(len(text)), text...)
	}
	return k
}

func (k key) phrases(phrases ...rules.Phrase) key {
	k = k.numbers(len(phrases))
	for _, phrase := range phrases {
		k = k.texts(phrase.Word).texts(phrase.Args...)
	}
	return k
}

// keyOf is held by a test to every field of a track.
func (s scale) keyOf(k key, track *rules.Track, t tabs, width draw.Length) key {
	k = k.lengths(s.box, width, t.label).texts(track.ID, track.Damage).phrases(track.Label, track.Detail, track.Hint).phrases(track.More...)
	k = k.texts(track.Boxes...).numbers(track.Lost, track.Group, track.FirstBox)
	if track.Value != nil {
		k = append(k, 'v').phrases(track.Value...)
	}
	if track.Log != nil {
		k = append(k, 'l').phrases(track.Log...)
	}
	if arc := track.FiringArc; arc != nil {
		k = append(k, 'a').numbers(arc.Start, arc.Sweep).phrases(arc.Facts...).lengths(t.weapon).lengths(t.facts[:]...)
	}
	if row := track.SecondRow; row != nil {
		k = append(k, 's').phrases(row.Label).texts(row.Values...)
	}
	if grid := track.Grid; grid != nil {
		k = append(k, 'g').numbers(len(grid.Rows), len(grid.Stars)).numbers(grid.Rows...).numbers(grid.Stars...).phrases(grid.Notes...)
	}
	for _, place := range track.Places {
		k = append(k, 'p').phrases(place.Label).numbers(place.Holds)
	}
	if symbol := track.Symbol; symbol != nil {
		k = append(k, 'i').texts(symbol.Icon, symbol.Figure).phrases(symbol.Caption...).flags(symbol.Arcs...).flags(symbol.HasBoxes)
	}
	for i := range track.Symbols {
		k = append(s.keyOf(append(k, '('), &track.Symbols[i], tabs{}, 0), ')')
	}
	return k
}
