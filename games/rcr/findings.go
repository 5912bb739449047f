package rcr

import (
	"math"
	"strconv"

	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// findings puts the figures into words.
type findings struct {
	rules.Comparison
	points, hulls, crew, lossShare rules.Measure
	beams, torpedoes               hitsByRange
}

func whole(m rules.Measure, side int) int { return int(math.Round(m.Values[side])) }

func (f *findings) onSize() {
	high, low, even := f.points.Extremes()
	points, uneven := words.Of("Even on points ({} against {})", whole(f.points, high), whole(f.points, low)), "{}, but {} against {}: {}."
	if !even {
		points = words.Of("{} has {} points more than {}", f.Sides[high], whole(f.points, high)-whole(f.points, low), f.Sides[low])
		uneven = "{}, and it is {} against {}: {}."
	}
	most, fewest, _ := f.hulls.Extremes()
	if hulls := words.Count(whole(f.hulls, most), "{} hull", "{} hulls"); most == fewest {
		f.Find("{}, with {} a side.", points, hulls)
	} else {
		f.Find(uneven, points, hulls, whole(f.hulls, fewest),
			words.Of("{} loses {}% of its fire with an average ship, {} {}%", f.Sides[most], whole(f.lossShare, most), f.Sides[fewest], whole(f.lossShare, fewest)))
	}
	if high, low, even := f.crew.Extremes(); !even {
		f.Find("{} has more crew to lose: {} against {} for {}.", f.Sides[high], whole(f.crew, high), whole(f.crew, low), f.Sides[low])
	}
}

func (f *findings) onFire() {
	lead := func(weapons string, m rules.Measure) {
		hits := func(side int) words.Figure { return words.Figure(strconv.FormatFloat(m.Values[side], 'f', 1, 64)) }
		if high, low, even := m.Extremes(); even {
			f.Find("{} are even {}: {} expected hits against {}.", words.Of(weapons), m.Label, hits(high), hits(low))
		} else {
			f.Find("{} favour {} {}: {} expected hits against {} for {}.", words.Of(weapons), f.Sides[high], m.Label, hits(high), hits(low), f.Sides[low])
		}
	}
	if rows := f.beams.Measures; len(rows) > 0 {
		lead("Beams", rows[0])
		farthest := rows[len(rows)-1]
		if high, low, _ := farthest.Extremes(); len(rows) > 1 && farthest.Values[low] == 0 && farthest.Values[high] > 0 {
			f.Find("{} can hang back: its beams reach {}, and those of {} do not.", f.Sides[high], f.beams.farthest, f.Sides[low])
		} else if len(rows) > 1 {
			lead("Beams", farthest)
		}
	}
	if rows := f.torpedoes.Measures; len(rows) > 0 {
		lead("Torpedoes", rows[0])
	}
}
