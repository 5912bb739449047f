package rcr

import (
	"math"
	"strconv"

	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// findings puts a comparison's figures into words.
type findings struct {
	rules.Comparison
	points, hulls, crew, lossShare rules.Measure
	beams, torpedoes               hitsByRange
}

func rounded(m rules.Measure, side int) int { return int(math.Round(m.Values[side])) }

// onSize says in one sentence how the sides stand on points, and on hulls.
func (f *findings) onSize() {
	high, low, isEven := f.points.Extremes()
	dearest := rounded(f.points, high)
	cheapest := rounded(f.points, low)
	points := words.Of("Even on points ({} against {})", dearest, cheapest)
	withUnevenHulls := "{}, but {} against {}: {}."
	if !isEven {
		points = words.Of("{} has {} points more than {}", f.Sides[high], dearest-cheapest, f.Sides[low])
		withUnevenHulls = "{}, and it is {} against {}: {}."
	}
	most, fewest, _ := f.hulls.Extremes()
	hulls := words.Count(rounded(f.hulls, most), "{} hull", "{} hulls")
	if most == fewest {
		f.Find("{}, with {} a side.", points, hulls)
		return
	}
	losses := words.Of("{} loses {}% of its fire with an average ship, {} {}%",
		f.Sides[most], rounded(f.lossShare, most), f.Sides[fewest], rounded(f.lossShare, fewest))
	f.Find(withUnevenHulls, points, hulls, rounded(f.hulls, fewest), losses)
}

func (f *findings) onCrew() {
	if high, low, isEven := f.crew.Extremes(); !isEven {
		f.Find("{} has more crew to lose: {} against {} for {}.",
			f.Sides[high], rounded(f.crew, high), rounded(f.crew, low), f.Sides[low])
	}
}

func (f *findings) onFire() {
	beams := f.beams.Measures
	torpedoes := f.torpedoes.Measures
	if len(beams) > 0 {
		f.onLead("Beams", beams[0])
	}
	if len(beams) > 1 {
		f.onLongestBeams(beams[len(beams)-1])
	}
	if len(torpedoes) > 0 {
		f.onLead("Torpedoes", torpedoes[0])
	}
}

func (f *findings) onLongestBeams(hits rules.Measure) {
	high, low, _ := hits.Extremes()
	if hits.Values[low] == 0 && hits.Values[high] > 0 {
		f.Find("{} can hang back: its beams reach {}, and those of {} do not.",
			f.Sides[high], f.beams.farthest, f.Sides[low])
	} else {
		f.onLead("Beams", hits)
	}
}

// onLead says which side some weapons favour at one range.
func (f *findings) onLead(weapons string, hits rules.Measure) {
	figure := func(side int) words.Figure { return words.Figure(strconv.FormatFloat(hits.Values[side], 'f', 1, 64)) }
	high, low, isEven := hits.Extremes()
	if isEven {
		f.Find("{} are even {}: {} expected hits against {}.", words.Of(weapons), hits.Label, figure(high), figure(low))
	} else {
		f.Find("{} favour {} {}: {} expected hits against {} for {}.",
			words.Of(weapons), f.Sides[high], hits.Label, figure(high), figure(low), f.Sides[low])
	}
}
