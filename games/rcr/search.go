package rcr

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// search looks for settings of knobs that cost the target. It tries up to two small moves and then
// solves for one more knob, in which the cost is linear.
type search struct {
	knobs  []knob
	cost   func([]float64) float64
	target float64

	// onTarget holds, for each set of changed knobs, the smallest change that costs the target.
	onTarget map[uint]setting
	nearest  setting
}

// setting is a value for each knob.
type setting struct {
	values []float64
	// changed has a bit for each knob that is not at its start.
	changed uint
	// size weighs how much it changes the design, and miss is how far its cost is from the target.
	size, miss float64
}

// inchSteps are the fractions of an inch that a range may take, coarsest first.
var inchSteps = []float64{1, 0.5, 0.25, 0.125, 0.1, 0.05, 0.01}

// snap returns the multiple of a step that is nearest to a value, within the knob's limits.
func (k knob) snap(value, step float64) float64 {
	multiple := math.Round(value/step) * step
	withoutFloatError := math.Round(multiple*1e6) / 1e6
	return min(max(withoutFloatError, k.least), k.most)
}

// size weighs a change: each knob touched counts, and so does how far it moves and how fiddly the result is.
func (k knob) size(value float64) float64 {
	reluctance := [...]float64{rangeKnob: 1, diceKnob: 1.5, hullKnob: 2}[k.kind]
	distance := math.Abs(value-k.start) / max(k.start, 1)
	if k.step > 0 {
		return reluctance + 4*distance + 2*distance*distance
	}
	isMultipleOf := func(step float64) bool { return math.Abs(value/step-math.Round(value/step)) < 1e-6 }
	fineness := slices.IndexFunc(inchSteps, isMultipleOf)
	return reluctance + 10*distance + 2*distance*distance + 0.1*float64(max(fineness, 0))
}

// run returns the settings that cost the target, with the smallest change first.
func (s *search) run() []setting {
	start := make([]float64, len(s.knobs))
	for i, k := range s.knobs {
		start[i] = k.start
	}
	s.onTarget = map[uint]setting{}
	s.nearest = setting{miss: math.Inf(1)}
	s.consider(start)
	s.around(start)
	// A distant cost needs many knobs turned together: the dice, then the ranges too, then everything.
	for _, turn := range []func(knob) bool{
		func(k knob) bool { return k.kind == diceKnob },
		func(k knob) bool { return k.kind != hullKnob },
		func(knob) bool { return true },
	} {
		s.around(s.scaled(start, turn))
	}
	// Go on from the nearest so far, for as long as that comes nearer.
	lastMiss := math.Inf(1)
	for s.nearest.miss > 0 && s.nearest.miss < lastMiss {
		lastMiss = s.nearest.miss
		s.around(s.nearest.values)
	}
	return slices.SortedFunc(maps.Values(s.onTarget), func(a, b setting) int {
		return cmp.Or(cmp.Compare(a.size, b.size), cmp.Compare(a.changed, b.changed))
	})
}

// scaled multiplies some knobs by the factor that comes nearest the target, which it finds by halving.
func (s *search) scaled(start []float64, turn func(knob) bool) []float64 {
	values := slices.Clone(start)
	low, high := 0.0, 1000.0
	for range 40 {
		factor := (low + high) / 2
		for i, k := range s.knobs {
			if turn(k) && k.canTurn() {
				values[i] = k.snap(max(k.start, 0.01)*factor, cmp.Or(k.step, 1))
			}
		}
		if s.cost(values) < s.target {
			low = factor
		} else {
			high = factor
		}
	}
	return values
}

// around solves from a base, and from every one or two small moves away from it.
func (s *search) around(base []float64) {
	type move struct {
		knob  int
		value float64
	}
	var moves []move
	for i, k := range s.knobs {
		for steps := -3.0; steps <= 3; steps++ {
			if value := base[i] + steps*cmp.Or(k.step, 1); steps != 0 && value >= k.least && value <= k.most {
				moves = append(moves, move{i, value})
			}
		}
	}
	values := slices.Clone(base)
	s.solve(values)
	for first, a := range moves {
		values[a.knob] = a.value
		s.solve(values)
		for _, b := range moves[first+1:] {
			if b.knob != a.knob {
				values[b.knob] = b.value
				s.solve(values)
				values[b.knob] = base[b.knob]
			}
		}
		values[a.knob] = base[a.knob]
	}
}

// solve turns each knob in turn to where it comes nearest the target.
func (s *search) solve(values []float64) {
	cost := s.cost(values)
	for i, k := range s.knobs {
		held := values[i]
		values[i]++
		if slope := s.cost(values) - cost; slope > 0 && k.canTurn() {
			steps := inchSteps
			if k.step > 0 {
				steps = []float64{k.step}
			}
			for _, step := range steps {
				values[i] = k.snap(held+(s.target-cost)/slope, step)
				if s.consider(values) {
					break
				}
			}
		}
		values[i] = held
	}
}

// consider records a setting if it is the best of its kind, and reports whether it costs the target.
func (s *search) consider(values []float64) bool {
	// The small extra makes an exact half round up, whichever way floating point has erred.
	cost := math.Floor(s.cost(values) + 0.5 + 1e-7)
	candidate := setting{miss: math.Abs(cost - s.target)}
	if candidate.miss > s.nearest.miss {
		return false
	}
	for i, k := range s.knobs {
		if values[i] != k.start {
			candidate.changed |= 1 << i
			candidate.size += k.size(values[i])
		}
	}
	if candidate.miss < s.nearest.miss || candidate.size < s.nearest.size {
		candidate.values = slices.Clone(values)
		s.nearest = candidate
	}
	if held, ok := s.onTarget[candidate.changed]; candidate.miss == 0 && (!ok || candidate.size < held.size) {
		candidate.values = slices.Clone(values)
		s.onTarget[candidate.changed] = candidate
	}
	return candidate.miss == 0
}
