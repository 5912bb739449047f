package rules

import "fleetsheet/internal/draw"

// ShipCounters is the kind of marker that stands in for a unit's miniature.
const ShipCounters = "ships"

// MarkerKind is a family of markers that can be asked for by name.
type MarkerKind struct {
	Name string
	// A Default kind is printed unless other kinds are asked for.
	Default bool
}

// Marker is a face to print, and how many of it.
type Marker struct {
	Kind  string
	Count int
	Face  Face
	// Back is nil where both sides are alike.
	Back *Face
	// Legend explains the face, at the foot of a page.
	Legend string
	// A Usual marker is printed with the default kinds, though its own is not one of them.
	Usual bool
	// Gauge takes the place of a face.
	Gauge *Gauge
}

// Gauge is a measuring tool. It is printed where a sheet of markers has room to spare.
type Gauge struct {
	// Inches is the length of a range rule.
	Inches int
	// Sweep is the angle of an arc gauge, up to 180°.
	Sweep int
	// Courses is how many numbered points a course gauge has.
	Courses int
}

// Face is one side of a marker or counter.
type Face struct {
	// Name says what it is, in file names and lists.
	Name string
	// Code is a unit's, and is printed large.
	Code string
	// Icon names one in internal/icons.
	Icon string
	// Label is the words on it.
	Label string
	// Sign means that the icon says it all, and the label is only its caption.
	Sign bool
	// Figures is a line of values under the icon.
	Figures string
	// WriteIn leaves a line to pencil a name on.
	WriteIn bool
	// Arcs marks the front and the arcs, of which there are four unless Sectors says otherwise.
	Arcs    bool
	Sectors int
	// SectorsTurn is how many degrees they are turned clockwise, from where the first is centred on the bow.
	SectorsTurn float64
	// Spent means that it is the reduced side of a counter.
	Spent bool
	// Color, as "#rrggbb", takes the place of the fleet's.
	Color string

	// Picture takes the icon's place, and is the player's own or the game's. Emblem is the fleet's.
	Picture, Emblem *draw.Art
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
