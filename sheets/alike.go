package sheets

import (
	"hash/maphash"
	"slices"

	"fleetsheet/rules"
)

// This file tells whether two tracks, or two bodies, are drawn alike, so that one drawing can serve for both.
//
// A field that was passed over here would print one ship's track on another. So a test changes every field of a
// rules.Body in turn, at every depth, and fails unless sameBody notices. A new field is either compared here, or
// named in that test as one that is never drawn.

func sameBody(a, b *rules.Body) bool {
	return a.Badge == b.Badge &&
		a.Design == b.Design &&
		samePhrase(a.Points, b.Points) &&
		a.Icon == b.Icon &&
		a.Picture == b.Picture &&
		a.Steers == b.Steers &&
		slices.Equal(a.Signs, b.Signs) &&
		sameTracks(a.Tracks, b.Tracks)
}

func sameTracks(a, b []rules.Track) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if !sameTrack(&a[i], &b[i]) {
			return false
		}
	}
	return true
}

func sameTrack(a, b *rules.Track) bool {
	return a.ID == b.ID &&
		samePhrase(a.Label, b.Label) &&
		samePhrase(a.Detail, b.Detail) &&
		samePhrases(a.More, b.More) &&
		samePhrase(a.Hint, b.Hint) &&
		slices.Equal(a.Boxes, b.Boxes) &&
		a.Lost == b.Lost &&
		slices.Equal(a.Crossed, b.Crossed) &&
		a.HasNoHint == b.HasNoHint &&
		a.Unused == b.Unused &&
		a.Stage == b.Stage &&
		a.IsKnockedOut == b.IsKnockedOut &&
		a.JoinsLast == b.JoinsLast &&
		a.Group == b.Group &&
		a.Damage == b.Damage &&
		a.FirstBox == b.FirstBox &&
		sameOptionalList(a.Value, b.Value, samePhrases) &&
		sameOptional(a.FiringArc, b.FiringArc, sameFiringArc) &&
		sameOptional(a.SecondRow, b.SecondRow, sameSecondRow) &&
		sameOptional(a.Craft, b.Craft, sameCraft) &&
		sameOptionalList(a.Places, b.Places, samePlaces) &&
		sameOptional(a.Grid, b.Grid, sameGrid) &&
		sameOptionalList(a.Symbols, b.Symbols, sameTracks) &&
		sameOptional(a.Symbol, b.Symbol, sameSymbol) &&
		sameOptionalList(a.Log, b.Log, samePhrases) &&
		slices.EqualFunc(a.Logged, b.Logged, slices.Equal) &&
		a.Turns == b.Turns &&
		sameOptionalList(a.Headings, b.Headings, samePhrases) &&
		sameOptional(a.Diagram, b.Diagram, sameDiagram) &&
		sameTracks(a.Held, b.Held)
}

// sameOptional compares two parts, either of which may be missing.
func sameOptional[T any](a, b *T, same func(a, b *T) bool) bool {
	if a == nil || b == nil {
		return a == b
	}
	return same(a, b)
}

// sameOptionalList compares two lists for which being empty is not the same as being missing.
func sameOptionalList[T any](a, b []T, same func(a, b []T) bool) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return same(a, b)
}

func samePhrase(a, b rules.Phrase) bool { return a.Word == b.Word && slices.Equal(a.Args, b.Args) }

func samePhrases(a, b []rules.Phrase) bool { return slices.EqualFunc(a, b, samePhrase) }

func sameFiringArc(a, b *rules.FiringArc) bool {
	return a.Start == b.Start && a.Sweep == b.Sweep && samePhrases(a.Facts, b.Facts)
}

func sameSecondRow(a, b *rules.SecondRow) bool {
	return samePhrase(a.Label, b.Label) && slices.Equal(a.Values, b.Values)
}

func sameCraft(a, b *rules.Craft) bool {
	sameRow := func(a, b rules.CraftRow) bool {
		return a.Name == b.Name && a.Unit == b.Unit && sameTracks(a.Cells, b.Cells)
	}
	return sameTracks(a.Columns, b.Columns) && slices.EqualFunc(a.Rows, b.Rows, sameRow)
}

func samePlaces(a, b []rules.Place) bool {
	return slices.EqualFunc(a, b, func(a, b rules.Place) bool {
		return samePhrase(a.Label, b.Label) && a.Holds == b.Holds
	})
}

func sameGrid(a, b *rules.Grid) bool {
	return slices.Equal(a.Rows, b.Rows) && slices.Equal(a.Stars, b.Stars) && samePhrases(a.Notes, b.Notes)
}

// sameSymbol knows a symbol's picture by its Icon, which names it.
func sameSymbol(a, b *rules.Symbol) bool {
	return a.Icon == b.Icon &&
		a.Figure == b.Figure &&
		a.Badge == b.Badge &&
		samePhrase(a.Heading, b.Heading) &&
		a.IsTally == b.IsTally &&
		samePhrases(a.Caption, b.Caption) &&
		sameOptionalList(a.Arcs, b.Arcs, slices.Equal) &&
		a.RingTurn == b.RingTurn &&
		a.HasBoxes == b.HasBoxes &&
		samePhrases(a.Cells, b.Cells) &&
		a.Note == b.Note
}

func sameDiagram(a, b *rules.Diagram) bool { return a.Diagram == b.Diagram }

// digest is a hash of some tracks, which narrows the search for others that are like them. Tracks that are alike
// have the same digest, and most that differ do not. It need not cover every field, since sameTrack decides.
type digest uint64

var digestSeed = maphash.MakeSeed()

func digestOfTrack(track *rules.Track) digest {
	var hash maphash.Hash
	hash.SetSeed(digestSeed)
	hashTrack(&hash, track)
	return digest(hash.Sum64())
}

func digestOfBody(body *rules.Body) digest {
	var hash maphash.Hash
	hash.SetSeed(digestSeed)
	hashTexts(&hash, body.Design)
	for i := range body.Tracks {
		hashTrack(&hash, &body.Tracks[i])
	}
	return digest(hash.Sum64())
}

func hashTrack(hash *maphash.Hash, track *rules.Track) {
	hashTexts(hash, track.ID, track.Damage)
	hashTexts(hash, track.Boxes...)
	maphash.WriteComparable(hash, track.Lost)
	for _, isCrossed := range track.Crossed {
		maphash.WriteComparable(hash, isCrossed)
	}
	hashPhrases(hash, track.Label, track.Detail, track.Hint)
	hashPhrases(hash, track.More...)
	hashPhrases(hash, track.Value...)
	if track.FiringArc != nil {
		hashPhrases(hash, track.FiringArc.Facts...)
	}
	if track.Symbol != nil {
		hashTexts(hash, track.Symbol.Icon, track.Symbol.Figure)
		hashPhrases(hash, track.Symbol.Caption...)
		hashPhrases(hash, track.Symbol.Cells...)
		for _, isCovered := range track.Symbol.Arcs {
			maphash.WriteComparable(hash, isCovered)
		}
	}
	for i := range track.Symbols {
		hashTrack(hash, &track.Symbols[i])
	}
	for i := range track.Held {
		hashTrack(hash, &track.Held[i])
	}
}

func hashPhrases(hash *maphash.Hash, phrases ...rules.Phrase) {
	for _, phrase := range phrases {
		hashTexts(hash, phrase.Args...)
	}
}

func hashTexts(hash *maphash.Hash, texts ...string) {
	for _, text := range texts {
		hash.WriteString(text)
	}
}
