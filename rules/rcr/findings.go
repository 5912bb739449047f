package rcr

import (
	"fmt"
	"math"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// findings puts the figures into words.
type findings struct {
	rules.Comparison
	points, hulls, crew, lossShare rules.Measure
	beams, torpedoes               rules.MeasureGroup
}

func (f *findings) add(format string, args ...any) {
	f.Findings = append(f.Findings, fmt.Sprintf(format, args...))
}

func whole(value float64) string { return diag.Thousands(int(math.Round(value))) }

func (f *findings) onSize() {
	high, low, even := f.points.Extremes()
	points, joint := fmt.Sprintf("Even on points (%s against %s)", whole(f.points.Values[high]), whole(f.points.Values[low])), "but"
	if !even {
		points = fmt.Sprintf("%s has %s points more than %s", f.Sides[high], whole(f.points.Values[high]-f.points.Values[low]), f.Sides[low])
		joint = "and it is"
	}
	most, fewest, _ := f.hulls.Extremes()
	if most == fewest {
		f.add("%s, with %s a side.", points, diag.Count(int(f.hulls.Values[most]), "hull"))
	} else {
		f.add("%s, %s %s against %s: %s loses %s%% of its fire with an average ship, %s %s%%.", points, joint,
			diag.Count(int(f.hulls.Values[most]), "hull"), whole(f.hulls.Values[fewest]),
			f.Sides[most], whole(f.lossShare.Values[most]), f.Sides[fewest], whole(f.lossShare.Values[fewest]))
	}
	if high, low, even := f.crew.Extremes(); !even {
		f.add("%s has more crew to lose: %s against %s for %s.", f.Sides[high], whole(f.crew.Values[high]), whole(f.crew.Values[low]), f.Sides[low])
	}
}

func (f *findings) onFire() {
	lead := func(what string, m rules.Measure) {
		if high, low, even := m.Extremes(); even {
			f.add("%s are even %s: %.1f expected hits against %.1f.", what, m.Label, m.Values[high], m.Values[low])
		} else {
			f.add("%s favour %s %s: %.1f expected hits against %.1f for %s.", what, f.Sides[high], m.Label, m.Values[high], m.Values[low], f.Sides[low])
		}
	}
	if rows := f.beams.Measures; len(rows) > 0 {
		lead("Beams", rows[0])
		farthest := rows[len(rows)-1]
		if high, low, _ := farthest.Extremes(); len(rows) > 1 && farthest.Values[low] == 0 && farthest.Values[high] > 0 {
			f.add("%s can hang back: its beams reach %s, and those of %s do not.", f.Sides[high], strings.TrimPrefix(farthest.Label, "at "), f.Sides[low])
		} else if len(rows) > 1 {
			lead("Beams", farthest)
		}
	}
	if rows := f.torpedoes.Measures; len(rows) > 0 {
		lead("Torpedoes", rows[0])
	}
}
