package printtest

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"fleetsheet/markers"
	"fleetsheet/rules"
)

// checkMarkers wants each marker that is owed, as many times as it is owed, and no other.
func (a *audit) checkMarkers() {
	owed := map[look]int{}
	// Some counters may be printed with their words alone. This gives the whole look of each.
	withArt := map[look]look{}
	for _, force := range a.forces {
		for _, marker := range owedMarkers(force) {
			for _, face := range a.printedSides(marker) {
				l := a.lookOf(face, force)
				owed[l] += marker.Count
				a.lookedFor += marker.Count
				if a.mayLackArt(face) {
					withArt[look{words: l.words}] = l
				}
			}
			if !a.pack.all.has(a.language.Word(marker.Legend)) {
				a.faultf("the markers lack their legend %q", marker.Legend)
			}
		}
	}

	printed := map[look]int{}
	key := a.pack.readKey()
	for face, count := range a.pack.faces {
		l := readFace(face, key)
		printed[cmp.Or(withArt[l], l)] += count
	}

	for l, count := range owed {
		if printed[l] != count {
			a.faultf("%d markers are %v, and %d are owed", printed[l], l, count)
		}
	}
	for l, count := range printed {
		if owed[l] == 0 {
			a.faultf("%d markers are %v, and none is owed", count, l)
		}
	}
}

// owedMarkers is the game's supply, the player's own markers, and one more for each condition that a unit starts with.
func owedMarkers(force *rules.Force) []rules.Marker {
	supply := slices.DeleteFunc(force.Game.Markers(force), func(m rules.Marker) bool { return m.Gauge != nil })
	for _, own := range force.Fleet.Values.Get("markers").All() {
		face := rules.Face{Name: own.Str("label"), Label: own.Str("label")}
		supply = append(supply, rules.Marker{Count: own.NumOr("count", 1), Face: face})
	}
	known := slices.Concat(supply, force.Game.Markers(nil))
	for _, unit := range force.Fighting() {
		for _, condition := range unit.Conditions {
			shows := func(m rules.Marker) bool { return m.Kind != rules.ShipCounters && m.Face.Name == condition.Value }
			marker := known[slices.IndexFunc(known, shows)]
			marker.Count = 1
			supply = append(supply, marker)
		}
	}
	return supply
}

// printedSides returns a marker's front, and its back if that is printed.
func (a *audit) printedSides(marker rules.Marker) []rules.Face {
	switch {
	case marker.Back != nil:
		return []rules.Face{marker.Face, *marker.Back}
	case a.markers.Sides != markers.Single:
		return []rules.Face{marker.Face, marker.Face}
	}
	return []rules.Face{marker.Face}
}

// lookOf is how one of a force's faces should be printed.
func (a *audit) lookOf(face rules.Face, force *rules.Force) look {
	if face.Sign {
		face.Label = a.language.Word(face.Label)
	}
	if unit := slices.IndexFunc(force.Units, func(u rules.Unit) bool { return u.Code == face.Code }); unit >= 0 {
		face.Picture = cmp.Or(force.PictureOf(unit), face.Picture)
		face.Emblem = force.Pictures.Emblem
	}
	l := look{words: bare(face.Code + face.Label + a.language.Figure(face.Figures))}
	if face.Picture != nil {
		l.pictures++
	} else {
		l.icon = face.Icon
	}
	if face.Emblem != nil {
		l.pictures++
	}
	return l
}

// mayLackArt is the manual's one exception: a unit's counter that is too small for all keeps its code and words.
func (a *audit) mayLackArt(face rules.Face) bool {
	const (
		roomySize = 25
		shortName = 12
	)
	return face.Code != "" && (a.markers.Size < roomySize || utf8.RuneCountInString(face.Label) > shortName)
}
