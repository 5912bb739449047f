package markers

import (
	"cmp"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/rules"
)

// Custom is the kind of the player's own markers.
const Custom = "custom"

// All stands for every kind.
const All = "all"

// Selection picks from a supply.
type Selection struct {
	// Kinds names the kinds to print. It is nil for the game's usual kinds.
	Kinds []string
	// Counts says, by kind, how many to print of each face. The kind "" stands for every kind.
	Counts map[string]int
	// Counters adds ship counters to the usual kinds.
	Counters bool
}

// Kinds lists what can be selected for a game.
func Kinds(game rules.Game) []string {
	var names []string
	for _, kind := range game.MarkerKinds() {
		names = append(names, kind.Name)
	}
	return append(names, Custom)
}

// Supply returns the selected markers for a force, with the player's own. For a nil force it selects from the game's
// general supply.
func (s Selection) Supply(game rules.Game, force *rules.Force) []rules.Marker {
	supply := game.Markers(force)
	if force != nil {
		supply = append(supply, playersOwn(force)...)
		supply = withConditions(supply, game, force)
		addPictures(supply, force)
	}

	kinds := s.kindsFor(game)
	selected := supply[:0]
	for _, marker := range supply {
		marker.Count = s.countOf(marker)
		// A game can add a single face to the usual kinds, though its kind is not one of them.
		isUsualFace := s.Kinds == nil && marker.Usual && marker.Gauge == nil
		// For a gauge, Usual means that it was not asked for by name, and so is printed only where there is room.
		if marker.Gauge != nil {
			marker.Usual = !slices.Contains(s.Kinds, marker.Kind)
		}
		if marker.Count > 0 && (isUsualFace || slices.Contains(kinds, marker.Kind)) {
			selected = append(selected, marker)
		}
	}
	return selected
}

// kindsFor returns the kinds that were named, or else the usual ones and any that were given a count.
func (s Selection) kindsFor(game rules.Game) []string {
	if slices.Contains(s.Kinds, All) {
		return Kinds(game)
	}
	if s.Kinds != nil {
		return s.Kinds
	}
	kinds := []string{Custom}
	if s.Counters {
		kinds = append(kinds, rules.ShipCounters)
	}
	for _, kind := range game.MarkerKinds() {
		if _, hasCount := s.Counts[kind.Name]; kind.Default || hasCount {
			kinds = append(kinds, kind.Name)
		}
	}
	return kinds
}

func (s Selection) countOf(marker rules.Marker) int {
	if count, ok := s.Counts[marker.Kind]; ok {
		return count
	}
	if count, ok := s.Counts[""]; ok {
		return count
	}
	return marker.Count
}

// playersOwn returns the markers that a fleet's file lists.
func playersOwn(force *rules.Force) []rules.Marker {
	var own []rules.Marker
	for _, entry := range force.Fleet.Values.Get("markers").All() {
		label := entry.Str("label")
		face := rules.Face{Name: label, Label: label, Color: entry.Str("color")}
		own = append(own, rules.Marker{Kind: Custom, Count: entry.NumOr("count", 1), Face: face})
	}
	return own
}

// withConditions adds a marker for each condition that a unit starts with, so that the usual supply is still spare.
func withConditions(supply []rules.Marker, game rules.Game, force *rules.Force) []rules.Marker {
	for _, unit := range force.Fighting() {
		for _, condition := range unit.Conditions {
			if i := indexOfCondition(supply, condition.Value); i >= 0 {
				supply[i].Count++
				continue
			}
			general := game.Markers(nil)
			if i := indexOfCondition(general, condition.Value); i >= 0 {
				marker := general[i]
				marker.Count = 1
				supply = append(supply, marker)
			}
		}
	}
	return supply
}

// indexOfCondition finds the marker that shows a condition, or returns -1.
func indexOfCondition(supply []rules.Marker, condition string) int {
	return slices.IndexFunc(supply, func(m rules.Marker) bool {
		return m.Kind != rules.ShipCounters && m.Face.Name == condition
	})
}

// addPictures puts the designs' pictures and the fleet's emblem on the units' counters.
func addPictures(supply []rules.Marker, force *rules.Force) {
	byCode := map[string]*draw.Art{}
	for i, unit := range force.Units {
		if picture := force.PictureOf(i); picture != nil {
			byCode[unit.Code] = picture
		}
	}
	for i := range supply {
		for _, face := range []*rules.Face{&supply[i].Face, supply[i].Back} {
			if face != nil && face.Code != "" {
				face.Picture = cmp.Or(byCode[face.Code], face.Picture)
				face.Emblem = force.Pictures.Emblem
			}
		}
	}
}
