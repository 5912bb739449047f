package rcr

import (
	"math"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/exact"
)

// knobKind orders values by how readily fit changes them.
type knobKind int

const (
	rangeKnob knobKind = iota
	diceKnob
	// hullKnob is any value that is not a battery's.
	hullKnob
)

// knob is one value of a design that fit may change.
type knob struct {
	kind knobKind
	// path is its place under the design in a fleet file.
	path  []string
	label string
	// offeredLocks and otherLocks are the names that lock it. An editor offers only the first.
	offeredLocks, otherLocks []string
	// track is the damage key of the boxes that it counts.
	track string

	start, least, most float64
	// step is 0 for a range, which takes fractions of an inch.
	step float64
	set  func(*Design, float64)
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
func (g Game) LocksFor(source *fleets.Design) []string {
	var offered []string
	if d := readDesign(source, new(diag.List)); d != nil {
		// A station's ground rules depend on its size, which is settled with its hangar.
		navy{}.settleHangar(d)
		for _, k := range (navy{}).knobs(d) {
			offered = append(offered, k.offeredLocks...)
		}
	}
	return slices.DeleteFunc(g.Locks(), func(lock string) bool { return !slices.Contains(offered, lock) })
}

func (k *knob) isLockedBy(lock string) bool {
	return slices.Contains(k.offeredLocks, lock) || slices.Contains(k.otherLocks, lock)
}

func (k *knob) lock() {
	k.least = k.start
	k.most = k.start
}

func (k *knob) canTurn() bool { return k.least < k.most }

// spareDamage keeps a knob from going under a unit's old damage, and from putting the unit out or bringing it back.
func (k *knob) spareDamage(u *unit) {
	least := float64(u.boxesNeeded(k.track))
	if least > k.start {
		k.lock()
	} else if k.step > 0 {
		k.least = max(k.least, math.Ceil(least/k.step)*k.step)
	}
}

// boxesNeeded is how long a track must be to hold the unit's damage, with a box to spare if it would be out without.
func (u *unit) boxesNeeded(track string) int {
	lost := u.ship.Lost(track)
	switch {
	case track == "missiles":
		return u.Craft - u.craftLeft() + 1
	case u.Type == Boarding:
		return max(lost, u.ship.Lost("crew")) + 1
	case track == "crew" || track == "propulsion" || track == "targeting":
		return lost + 1
	}
	return lost
}

// newHullKnob keeps to the ground rules' top figure, or to the present value where that is already over.
func newHullKnob(d *Design, key string, least, most int, field func(*Design) *int) knob {
	start := *field(d)
	return knob{
		kind:         hullKnob,
		path:         []string{key},
		label:        key,
		offeredLocks: []string{key},
		track:        key,
		start:        float64(start),
		least:        float64(min(least, start)),
		most:         float64(min(max(most, start), fleets.MaxBoxes)),
		step:         1,
		set:          func(d *Design, value float64) { *field(d) = int(value) },
	}
}

// knobs lists the values of a design that fit may change.
func (n navy) knobs(d *Design) []knob {
	const mostUsefulTargeting = 10
	top := d.top()
	cag := newHullKnob(d, "cag", 0, top.cag, func(d *Design) *int { return &d.CAG })
	switch d.Type {
	case Missile:
		missiles := newHullKnob(d, "missiles", 1, mostMissiles, func(d *Design) *int { return &d.Craft })
		// A missile volley's propulsion is its number of missiles.
		missiles.otherLocks = []string{"propulsion"}
		return []knob{missiles, newHullKnob(d, "warheads", 1, mostWarheads, func(d *Design) *int { return &d.Warheads })}
	case Boarding:
		cag.least = 1
		// A boarding volley's crew is its CAG.
		cag.otherLocks = []string{"crew"}
		return []knob{cag}
	}
	var knobs []knob
	for i := range d.Beams {
		knobs = append(knobs, n.beamKnobs(d, i)...)
	}
	if d.Torpedoes != nil {
		knobs = append(knobs, n.torpedoKnobs(d)...)
	}
	knobs = append(knobs,
		cag,
		newHullKnob(d, "targeting", 1, mostUsefulTargeting, func(d *Design) *int { return &d.Targeting }),
		newHullKnob(d, "shields", 0, top.shields, func(d *Design) *int { return &d.Shields }),
	)
	if d.Type == Squadron {
		return knobs
	}
	return append(knobs,
		newHullKnob(d, "crew", 1, top.crew, func(d *Design) *int { return &d.Crew }),
		newHullKnob(d, "propulsion", 1, top.propulsion, func(d *Design) *int { return &d.Propulsion }),
	)
}

// batteryPlace says where one of a design's batteries is, and what it is called.
type batteryPlace struct {
	path []string
	// track is its damage key, and amountKey is the key of its dice or torpedoes.
	track, amountKey string
	label            string
	in               func(*Design) *Battery
}

func (n navy) beamKnobs(d *Design, index int) []knob {
	reach, dice := batteryKnobs(d, batteryPlace{
		path:      []string{"beams", strconv.Itoa(index)},
		track:     beamKey(index),
		amountKey: "dice",
		label:     "beam " + strconv.Itoa(index+1),
		in:        func(d *Design) *Battery { return &d.Beams[index] },
	})
	if d.Type == Carrier && n.longestCruiserBeam != nil {
		reach.most = max(reach.start, n.longestCruiserBeam.Range.Float()-carrierBeamShorter)
	}
	return []knob{reach, dice}
}

func (n navy) torpedoKnobs(d *Design) []knob {
	reach, count := batteryKnobs(d, batteryPlace{
		path:      []string{"torpedoes"},
		track:     "torpedoes",
		amountKey: "count",
		label:     "torpedo",
		in:        func(d *Design) *Battery { return d.Torpedoes },
	})
	if d.Type == Carrier && n.hasHeavyCruiser {
		count.most = max(count.start, float64(n.bestCruiserTorpedoes))
	}
	return []knob{reach, count}
}

func batteryKnobs(d *Design, at batteryPlace) (reach, dice knob) {
	const millionths = 1e6
	battery := at.in(d)
	family := at.path[0]
	reach = knob{
		kind:         rangeKnob,
		path:         append(slices.Clone(at.path), "range"),
		label:        at.label + " range",
		offeredLocks: []string{"range", at.track},
		otherLocks:   []string{family, at.track + ".range"},
		start:        battery.Range.Float(),
		least:        min(1, battery.Range.Float()),
		most:         fleets.MaxBoxes,
		set: func(d *Design, inches float64) {
			at.in(d).Range = exact.Ratio(int64(math.Round(inches*millionths)), millionths)
		},
	}
	// A squadron's fighters must share its dice evenly.
	share := max(1, d.Craft)
	dice = knob{
		kind:         diceKnob,
		path:         append(slices.Clone(at.path), at.amountKey),
		label:        at.label + " " + at.amountKey,
		offeredLocks: []string{"dice", at.track},
		otherLocks:   []string{family, at.track + "." + at.amountKey},
		track:        at.track,
		start:        float64(battery.Dice),
		least:        float64(min(share, battery.Dice)),
		most:         float64(fleets.MaxBoxes / share * share),
		step:         float64(share),
		set:          func(d *Design, value float64) { at.in(d).Dice = int(value) },
	}
	return reach, dice
}

// quickCost returns a design's cost as a function of its knobs' values, in floating point. The search uses it, and what
// that finds is then costed exactly.
func (r Rates) quickCost(d *Design, knobs []knob) func(values []float64) float64 {
	// quickTerm is a term with all that no knob turns multiplied out.
	type quickTerm struct {
		fixed float64
		knobs []int
	}
	var terms []quickTerm
	for _, t := range d.terms() {
		var quick quickTerm
		var fixed []factor
		for _, f := range t.factors {
			if at := slices.IndexFunc(knobs, func(k knob) bool { return slices.Equal(k.path, f.path()) }); at >= 0 {
				quick.knobs = append(quick.knobs, at)
			} else {
				fixed = append(fixed, f)
			}
		}
		t.factors = fixed
		quick.fixed = r.product(t).Float()
		terms = append(terms, quick)
	}
	return func(values []float64) (cost float64) {
		for _, t := range terms {
			product := t.fixed
			for _, i := range t.knobs {
				product *= values[i]
			}
			cost += product
		}
		return cost
	}
}
