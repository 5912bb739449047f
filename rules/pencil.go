package rules

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// This file finds the places on a record that a player would write in, and fills them in during a battle.

// Blank is one place to write in: a line in a track's words, or a row of its Log.
type Blank struct {
	Track *Track
	// Index counts the track's lines or rows, from 0.
	Index int
}

// Key is what a unit's Pencil knows the blank by. Battles in play store it.
func (b Blank) Key() string { return b.Track.ID + "/" + strconv.Itoa(b.Index) }

// IsEachTurn reports whether the blank is a row with a cell for each turn.
func (b Blank) IsEachTurn() bool { return b.Track.Log != nil }

// Heading returns the label of the profile's cell that the blank is in, if it is in one.
func (b Blank) Heading() (_ Phrase, isInACell bool) {
	if b.Track.Symbols != nil {
		return Phrase{}, false
	}
	for i, heading := range b.Track.Headings {
		upToIt := Track{Detail: b.Track.Detail, Hint: b.Track.Hint, More: b.Track.More, Value: b.Track.Value[:i+1]}
		if b.Index < upToIt.countLines() {
			return heading, true
		}
	}
	return Phrase{}, false
}

// Blanks lists the places on a unit's record that a player would write in.
func (f *Force) Blanks(unit int) (blanks []Blank) {
	for _, track := range f.tracksOf(unit) {
		for index := range max(len(track.Log), track.countLines()) {
			blanks = append(blanks, Blank{Track: track, Index: index})
		}
	}
	return blanks
}

func (t *Track) countLines() (lines int) {
	for _, phrase := range slices.Concat([]Phrase{t.Detail, t.Hint}, t.More, t.Value) {
		for _, arg := range phrase.Args {
			lines += strings.Count(arg, WriteIn)
		}
	}
	return lines
}

// withPencil returns a record with all that has been written on it. What a shared record has no place for in the unit's
// row goes in a line under the tracks.
func (f *Force) withPencil(record Record) Record {
	isOwn := record.Code != ""
	if isOwn && f.Units[record.Unit].Ship.Pencil == nil {
		return record
	}
	body := *record.Body
	if isOwn {
		body.Tracks = filledIn(body.Tracks, maps.Clone(f.Units[record.Unit].Ship.Pencil))
		record.Body = &body
		return record
	}
	body.Tracks = slices.Clone(body.Tracks)
	for i, track := range body.Tracks {
		isPencilled := func(row CraftRow) bool { return row.Unit >= 0 && f.Units[row.Unit].Ship.Pencil != nil }
		if !slices.ContainsFunc(track.Rows(), isPencilled) {
			continue
		}
		rows := slices.Clone(track.Rows())
		for j, row := range rows {
			left := maps.Clone(f.Units[row.Unit].Ship.Pencil)
			rows[j].Cells = filledIn(row.Cells, left)
			record.Lines = append(slices.Clip(record.Lines), pencilLines(row.Name, left)...)
		}
		body.Tracks[i].Craft = &Craft{Columns: track.Craft.Columns, Rows: rows}
		record.Body = &body
	}
	return record
}

func pencilLines(name string, pencil map[string][]string) (lines []Line) {
	for _, key := range slices.Sorted(maps.Keys(pencil)) {
		id, _, _ := strings.Cut(key, "/")
		lines = append(lines, Line{Label: Say(id), Text: name + ": " + strings.Join(pencil[key], " | ")})
	}
	return lines
}

// filledIn returns copies of some tracks with their blanks filled. It deletes from the pencil all that it has placed.
func filledIn(tracks []Track, pencil map[string][]string) []Track {
	tracks = slices.Clone(tracks)
	for i := range tracks {
		track := &tracks[i]
		index := 0
		next := func() []string {
			key := Blank{Track: track, Index: index}.Key()
			index++
			defer delete(pencil, key)
			return pencil[key]
		}
		for range track.Log {
			track.Logged = append(track.Logged, next())
		}
		if track.Log == nil && track.countLines() > 0 {
			track.Detail = track.Detail.filledIn(next)
			track.Hint = track.Hint.filledIn(next)
			track.More = allFilledIn(track.More, next)
			track.Value = allFilledIn(track.Value, next)
		}
	}
	return tracks
}

func allFilledIn(phrases []Phrase, next func() []string) []Phrase {
	phrases = slices.Clone(phrases)
	for i := range phrases {
		phrases[i] = phrases[i].filledIn(next)
	}
	return phrases
}

// filledIn puts the next text on each of a phrase's lines. A line that has none stays.
func (p Phrase) filledIn(next func() []string) Phrase {
	p.Args = slices.Clone(p.Args)
	for i, arg := range p.Args {
		pieces := strings.Split(arg, WriteIn)
		filled := pieces[0]
		for _, piece := range pieces[1:] {
			filled += cmp.Or(strings.Join(next(), ""), WriteIn) + piece
		}
		p.Args[i] = filled
	}
	return p
}
