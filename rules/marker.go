package rules

import "fleetsheet/internal/draw"

// ShipCounters is the kind of marker that stands in for a unit's miniature.
const ShipCounters = "ships"

// MarkerKind is a family of markers that can be asked for by name.
type MarkerKind struct {
	Name    string
	Default bool // printed unless other kinds are asked for
}

// Marker is a face to print, and how many of it.
type Marker struct {
	Kind   string
	Count  int
	Face   Face
	Back   *Face  // nil where both sides are alike
	Legend string // explains its face, at the foot of a page
	Usual  bool   // it is printed with the usual kinds, though its own is not one of them
	Gauge  *Gauge // in place of a face
}

// Gauge is a measuring tool. It is printed where a sheet of markers has room to spare.
type Gauge struct {
	Inches int // the length of a range rule
	Sweep  int // or else the degrees of an arc gauge, up to 180
}

// Face is one side of a marker or counter.
type Face struct {
	Name    string // says what it is, in file names and lists
	Code    string // a unit's, in large type
	Icon    string
	Label   string // the words on it
	Sign    bool   // the icon says it all, and the label is only its caption
	Figures string // a line of values under the icon
	WriteIn bool   // leaves a line to pencil a name on
	Arcs    bool   // marks the front and four arcs
	Sectors int    // or so many
	Spent   bool   // the reduced side of a counter
	Color   string // "#rrggbb" in place of the fleet's

	Picture, Emblem *draw.Art // the player's own; a game may bring a picture in place of its icon
}

// Share is a number of markers in sixtieths, so that thirds, quarters and fifths add up exactly over a fleet.
type Share int

// OneMarker is the share of a unit that calls for a whole marker. One marker for every three units is OneMarker / 3.
const OneMarker Share = 60

// Markers rounds a share up to whole markers.
func (s Share) Markers() int { return int((s + OneMarker - 1) / OneMarker) }

// MarkersNeeded is how many of each face of a kind the units that fight call for. The game must have [Arithmetic].
func (f *Force) MarkersNeeded(kind string) int {
	var total Share
	for unit := range UnitsThatFight(f) {
		total += unit.Rules.MarkerShare(kind)
	}
	return total.Markers()
}

// Counters returns a counter for each unit that fights. The game must have [Arithmetic].
func (f *Force) Counters() (counters []Marker) {
	for unit := range UnitsThatFight(f) {
		counter := unit.Rules.Counter(Face{Name: unit.Name, Code: unit.Code, Label: unit.Name})
		counter.Kind = ShipCounters
		counter.Count = 1
		counters = append(counters, counter)
	}
	return counters
}
