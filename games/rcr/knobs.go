package rcr

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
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
	track string   // the damage key of the boxes that it counts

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

// LocksFor implements rules.Fitter.
func (g Game) LocksFor(design *fleets.Design) []string {
	var knobs []knob
	if d := readDesign(design, new(diag.List)); d != nil {
		navy{}.settleHangar(d) // for its size
		knobs = navy{}.knobs(d)
	}
	return slices.DeleteFunc(g.Locks(), func(lock string) bool {
		return !slices.ContainsFunc(knobs, func(k knob) bool { return k.locks[0] == lock || k.kind != cheapKnob && k.locks[2] == lock })
	})
}

// spareDamage keeps a knob from going under a unit's old damage, and from putting the unit out or bringing it back.
func (k *knob) spareDamage(u *unit) {
	lost, fatal := u.ship.Lost(k.track), slices.Contains([]string{"crew", "propulsion", "targeting"}, k.track)
	switch {
	case k.track == "missiles":
		lost, fatal = u.Craft-u.craftLeft(), true
	case u.Type == Boarding:
		lost, fatal = max(lost, u.ship.Lost("crew")), true
	}
	if fatal {
		lost++
	}
	if least := float64(lost); least > k.start {
		k.least, k.most = k.start, k.start
	} else if k.step > 0 {
		k.least = max(k.least, math.Ceil(least/k.step)*k.step)
	}
}

// wholeKnob keeps to the ground rules' top figure, or to the present value where that is already over.
func wholeKnob(key string, start, least, most int, field func(*Design) *int) knob {
	return knob{path: []string{key}, label: key, locks: []string{key}, track: key, start: float64(start), step: 1, kind: cheapKnob,
		least: float64(min(least, start)), most: float64(min(max(most, start), fleets.MaxBoxes)), set: func(d *Design, v float64) { *field(d) = int(v) }}
}

// knobs lists the values of a design that fit may change.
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
		start: inches, least: min(1, inches), most: fleets.MaxBoxes, kind: rangeKnob,
		set: func(d *Design, v float64) { pick(d).Range = big.NewRat(int64(math.Round(v*1e6)), 1e6) }}
	share := max(1, d.Craft)
	dice := knob{path: append(path, amount), label: label + " " + amount, locks: []string{"dice", family, name, name + "." + amount}, track: name,
		start: float64(battery.Dice), least: float64(min(share, battery.Dice)), most: float64(fleets.MaxBoxes / share * share), step: float64(share), kind: diceKnob,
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
	type quickTerm struct {
		rate  float64 // with the factors that no knob turns
		knobs []int
	}
	var terms []quickTerm
	for _, t := range d.terms() {
		var quick quickTerm
		t.factors = slices.DeleteFunc(t.factors, func(f factor) bool {
			i := slices.IndexFunc(knobs, func(k knob) bool { return slices.Equal(k.path, f.path()) })
			if i >= 0 {
				quick.knobs = append(quick.knobs, i)
			}
			return i >= 0
		})
		quick.rate, _ = r.product(t).Float64()
		terms = append(terms, quick)
	}
	return func(values []float64) (cost float64) {
		for _, t := range terms {
			for _, i := range t.knobs {
				t.rate *= values[i]
			}
			cost += t.rate
		}
		return cost
	}
}
