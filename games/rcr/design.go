package rcr

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/exact"
	"fleetsheet/internal/words"
)

// Design is a ship, squadron or volley design with its derived values. It implements rules.DesignRules.
type Design struct {
	Name string
	Type Type
	// MadeUp is the player's name for a type that is like Type, or empty.
	MadeUp string
	Size   string

	Crew, Propulsion, Targeting, Shields, Movement, CAG int

	Beams     []Battery
	Torpedoes *Battery

	// Craft is how many fighters, missiles or boarding torpedoes it has.
	Craft    int
	Warheads int

	Cost   int
	Hangar int

	sizeStated bool
	// usesHangar means that a unit of the design has craft aboard, or a damaged flight deck.
	usesHangar bool
	// basesFighters means that a unit of the design has a squadron aboard.
	basesFighters bool

	source     *fleets.Design
	evaluation *evaluation
}

// Battery is a beam or torpedo battery.
type Battery struct {
	Bearing string
	Range   exact.Number
	ToHit   int
	// Dice is also the number of torpedoes.
	Dice int
}

// Batteries returns the beams, then the torpedoes.
func (d *Design) Batteries() []Battery {
	if d.Torpedoes == nil {
		return d.Beams
	}
	return append(slices.Clip(d.Beams), *d.Torpedoes)
}

// batteryKey is the damage key of the battery at an index of Batteries.
func (d *Design) batteryKey(index int) string {
	if index < len(d.Beams) {
		return beamKey(index)
	}
	return "torpedoes"
}

// boxes is the length of the track under a damage key.
func (d *Design) boxes(key string) int {
	switch {
	case d.Type.IsCraft() && key == d.Type.craftKey():
		return d.Craft
	case d.Type == Missile && key == "crew":
		// A crew hit removes a missile too.
		return d.Craft
	case d.Type.IsCraft() && key == "movement":
		return 0
	}
	switch key {
	case "crew":
		return d.Crew
	case "propulsion":
		return d.Propulsion
	case "targeting":
		return d.Targeting
	case "movement":
		return d.Movement
	case "shields":
		return d.Shields
	case "cag":
		return d.CAG
	case "torpedoes":
		return d.torpedoCount()
	case "flight_deck":
		return d.deckBoxes()
	}
	for i, beam := range d.Beams {
		if key == beamKey(i) {
			return beam.Dice
		}
	}
	return 0
}

// Speed is the movement left after some propulsion hits. Craft that survive keep their speed.
func (d *Design) Speed(hits int) int {
	switch {
	case hits >= d.Propulsion:
		return 0
	case d.Type.IsCraft():
		return d.Movement
	}
	return d.Movement - hits*d.Movement/d.Propulsion
}

// Speeds lists the speed after 0 hits, 1 hit and so on to the last.
func (d *Design) Speeds() []int {
	speeds := make([]int, d.Propulsion+1)
	for hits := range speeds {
		speeds[hits] = d.Speed(hits)
	}
	return speeds
}

// HitPercent is the chance, in percent, that one die does damage.
func HitPercent(toHit, shields int) int { return toHit * (dieSides - shields) }

// arcs gives each bearing in degrees clockwise from the bow.
var arcs = map[string]struct{ start, sweep int }{
	"front": {270, 180}, "right": {0, 180}, "rear": {90, 180}, "left": {180, 180}, "360": {0, 360},
}

// quarters are the parts of the circle, clockwise from the bow, within which the same weapons bear.
var quarters = []string{"front right", "rear right", "rear left", "front left"}

func (b Battery) covers(quarter int) bool {
	arc := arcs[b.Bearing]
	return (quarter*90-arc.start+360)%360 < arc.sweep
}

// blindQuarters names the quarters of the circle that no weapon covers.
func (d *Design) blindQuarters() []words.Text {
	var blind []words.Text
	batteries := d.Batteries()
	for quarter, name := range quarters {
		if !slices.ContainsFunc(batteries, func(b Battery) bool { return b.Dice > 0 && b.covers(quarter) }) {
			blind = append(blind, words.Of(name))
		}
	}
	return blind
}

func (d *Design) torpedoCount() int {
	if d.Torpedoes == nil {
		return 0
	}
	return d.Torpedoes.Dice
}
