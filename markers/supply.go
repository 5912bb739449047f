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
	Kinds    []string       // nil for the game's usual kinds
	Counts   map[string]int // of each face, by kind; "" is every kind
	Counters bool           // the usual kinds include ship counters
}

// Kinds lists what can be selected for a game.
func Kinds(game rules.Game) []string {
	var names []string
	for _, kind := range game.MarkerKinds() {
		names = append(names, kind.Name)
	}
	return append(names, Custom)
}

// Supply returns the selected markers for a force with the player's own, or from the game's general supply for nil.
func (s Selection) Supply(game rules.Game, force *rules.Force) []rules.Marker {
	supply := game.Markers(force)
	if force != nil {
		for _, own := range force.Fleet.Values.Get("markers").All() {
			label := own.Str("label")
			supply = append(supply, rules.Marker{Kind: Custom, Count: own.NumOr("count", 1), Face: rules.Face{Name: label, Label: label, Color: own.Str("color")}})
		}
		supply = withConditions(supply, game, force)
		addPictures(supply, force)
	}
	kinds := s.Kinds
	if slices.Contains(kinds, All) {
		kinds = Kinds(game)
	} else if kinds == nil {
		kinds = []string{Custom}
		if s.Counters {
			kinds = append(kinds, rules.ShipCounters)
		}
		for _, kind := range game.MarkerKinds() {
			if _, counted := s.Counts[kind.Name]; kind.Default || counted {
				kinds = append(kinds, kind.Name)
			}
		}
	}
	for i, marker := range supply {
		for _, kind := range []string{"", marker.Kind} {
			if count, ok := s.Counts[kind]; ok {
				supply[i].Count = count
			}
		}
		if marker.Gauge != nil { // it needs room to spare, unless it was named
			supply[i].Usual = !slices.Contains(s.Kinds, marker.Kind)
		}
	}
	return slices.DeleteFunc(supply, func(m rules.Marker) bool {
		return m.Count <= 0 || !slices.Contains(kinds, m.Kind) && (s.Kinds != nil || !m.Usual || m.Gauge != nil)
	})
}

// addPictures puts the designs' pictures and the fleet's emblem on the units' counters.
func addPictures(supply []rules.Marker, force *rules.Force) {
	pictures := map[string]*draw.Art{}
	for i, unit := range force.Units {
		if picture := force.PictureOf(i); picture != nil {
			pictures[unit.Code] = picture
		}
	}
	for i := range supply {
		for _, face := range []*rules.Face{&supply[i].Face, supply[i].Back} {
			if face != nil && face.Code != "" {
				face.Picture = cmp.Or(pictures[face.Code], face.Picture)
				face.Emblem = force.Pictures.Emblem
			}
		}
	}
}

// withConditions adds a marker for each condition that a unit starts with, so that the usual supply is still spare.
func withConditions(supply []rules.Marker, game rules.Game, force *rules.Force) []rules.Marker {
	for _, unit := range force.Fighting() {
		for _, condition := range unit.Conditions {
			shows := func(m rules.Marker) bool { return m.Kind != rules.ShipCounters && m.Face.Name == condition.Value }
			if i := slices.IndexFunc(supply, shows); i >= 0 {
				supply[i].Count++
			} else if general := game.Markers(nil); slices.ContainsFunc(general, shows) {
				supply = append(supply, general[slices.IndexFunc(general, shows)])
				supply[len(supply)-1].Count = 1
			}
		}
	}
	return supply
}
