package rcr

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"fleetsheet/internal/limits"
)

// knobKind orders values by how readily they change.
type knobKind int

const (
	rangeKnob knobKind = iota
	diceKnob
	cheapKnob
)

// knob is one value of a design that fit may change.
type knob struct {
	path  []string
	label string
	locks []string // the names that lock it

	start, least, most float64
	step               float64 // 0 for a range, which takes fractions of an inch
	kind               knobKind
	set                func(*Design, float64)
}

// Locks implements rules.Fitter.
func (Game) Locks() []string {
	locks := []string{"range", "dice", "beams", "torpedoes", "torpedoes.range", "torpedoes.count"}
	for i := range mostBeams {
		locks = append(locks, beamKey(i), beamKey(i)+".range", beamKey(i)+".dice")
	}
	return append(locks, "crew", "propulsion", "targeting", "shields", "cag", "missiles", "warheads")
}

// wholeKnob keeps to the ground rules' top figure, or to the present value where that is already over.
func wholeKnob(key string, start, least, most int, field func(*Design) *int) knob {
	return knob{path: []string{key}, label: key, locks: []string{key}, start: float64(start), step: 1, kind: cheapKnob,
		least: float64(min(least, start)), most: float64(min(max(most, start), limits.Boxes)), set: func(d *Design, v float64) { *field(d) = int(v) }}
}

// knobs lists a design's values in the order that model expects.
func (n navy) knobs(d *Design) []knob {
	cag := wholeKnob("cag", d.CAG, 0, d.top().cag, func(d *Design) *int { return &d.CAG })
	switch d.Type {
	case Missile:
		missiles := wholeKnob("missiles", d.Craft, 1, mostMissiles, func(d *Design) *int { return &d.Craft })
		missiles.locks = append(missiles.locks, "propulsion") // the same value
		return []knob{missiles, wholeKnob("warheads", d.Warheads, 1, mostWarheads, func(d *Design) *int { return &d.Warheads })}
	case Boarding:
		cag.least, cag.locks = 1, append(cag.locks, "crew") // the same value
		return []knob{cag}
	}
	var knobs []knob
	for i := range d.Batteries() {
		knobs = append(knobs, n.batteryKnobs(d, i)...)
	}
	const mostUsefulTargeting = 10
	knobs = append(knobs, cag,
		wholeKnob("targeting", d.Targeting, 1, mostUsefulTargeting, func(d *Design) *int { return &d.Targeting }),
		wholeKnob("shields", d.Shields, 0, d.top().shields, func(d *Design) *int { return &d.Shields }))
	if d.Type != Squadron {
		knobs = append(knobs, wholeKnob("crew", d.Crew, 1, d.top().crew, func(d *Design) *int { return &d.Crew }),
			wholeKnob("propulsion", d.Propulsion, 1, d.top().propulsion, func(d *Design) *int { return &d.Propulsion }))
	}
	return knobs
}

func (n navy) batteryKnobs(d *Design, index int) []knob {
	battery, isBeam := d.Batteries()[index], index < len(d.Beams)
	path, name, label, family, amount := []string{"torpedoes"}, "torpedoes", "torpedo", "torpedoes", "count"
	pick := func(d *Design) *Battery { return d.Torpedoes }
	if isBeam {
		path, name, label, family, amount = []string{"beams", strconv.Itoa(index)}, beamKey(index), "beam "+strconv.Itoa(index+1), "beams", "dice"
		pick = func(d *Design) *Battery { return &d.Beams[index] }
	}
	inches, _ := battery.Range.Float64()
	reach := knob{path: append(slices.Clone(path), "range"), label: label + " range", locks: []string{"range", family, name, name + ".range"},
		start: inches, least: min(1, inches), most: limits.Boxes, kind: rangeKnob,
		set: func(d *Design, v float64) { pick(d).Range = big.NewRat(int64(math.Round(v*1e6)), 1e6) }}
	share := max(1, d.Craft)
	dice := knob{path: append(path, amount), label: label + " " + amount, locks: []string{"dice", family, name, name + "." + amount},
		start: float64(battery.Dice), least: float64(min(share, battery.Dice)), most: float64(limits.Boxes / share * share), step: float64(share), kind: diceKnob,
		set: func(d *Design, v float64) { pick(d).Dice = int(v) }}
	if d.Type == Carrier && isBeam && n.longestCruiserBeam != nil {
		longest, _ := n.longestCruiserBeam.Range.Float64()
		reach.most = max(inches, longest-carrierBeamShorter)
	} else if d.Type == Carrier && !isBeam && n.hasHeavyCruiser {
		dice.most = float64(max(battery.Dice, n.bestCruiserTorpedoes))
	}
	return []knob{reach, dice}
}

// model returns a design's cost as a quick function of its knobs. The search uses it; its finds are then costed exactly.
func (r Rates) model(d *Design, knobs []knob) func([]float64) float64 {
	switch d.Type {
	case Missile:
		return func(v []float64) float64 { return pointsPerWarhead * v[0] * v[1] }
	case Boarding:
		return func(v []float64) float64 { return pointsPerBoardingCAG * v[0] }
	}
	var perInchDie, perBox []float64
	for i, battery := range d.Batteries() {
		battery.Range, battery.Dice = big.NewRat(1, 1), 1
		rate, _ := r.battery(battery, i == len(d.Beams)).Float64()
		perInchDie = append(perInchDie, rate)
	}
	for _, k := range knobs[2*len(perInchDie):] {
		rate, _ := r[k.path[0]].Float64()
		perBox = append(perBox, rate)
	}
	fixed := 0.0
	if d.Type == Squadron {
		fixed, _ = times(new(big.Rat).Add(r["crew"], r["propulsion"]), d.Craft).Float64()
	}
	return func(v []float64) float64 {
		cost := fixed
		for i, rate := range perInchDie {
			cost += rate * v[2*i] * v[2*i+1]
		}
		for i, rate := range perBox {
			cost += rate * v[2*len(perInchDie)+i]
		}
		return cost
	}
}
