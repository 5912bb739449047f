package rcr

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// side is a force as it starts the battle, old damage taken off.
type side struct {
	ships, crew, propulsion int
	beams, torpedoes        map[float64]int // range → dice × to-hit
	shipFire                int             // the beams' dice × to-hit on ships, not squadrons
	shields                 []int           // of each target
}

func surveySide(force *rules.Force) side {
	s := side{beams: map[float64]int{}, torpedoes: map[float64]int{}}
	for _, u := range detail(force).units {
		if u.isOut() {
			continue
		}
		switch {
		case !u.Type.IsCraft():
			s.ships++
			s.crew += u.Crew - u.lost("crew")
			s.propulsion += u.Propulsion - u.lost("propulsion")
		case u.Type == Squadron:
			s.crew += u.craftLeft()
			s.propulsion += u.craftLeft()
		default:
			continue // volleys ram; they neither shoot nor stay to be shot at
		}
		s.shields = append(s.shields, u.Shields-u.lost("shields"))
		for i, battery := range u.Batteries() {
			fire, key := s.torpedoes, "torpedoes"
			if i < len(u.Beams) {
				fire, key = s.beams, beamKey(i)
			}
			dice := battery.Dice - u.lost(key)
			if u.Type == Squadron {
				dice = min(dice, battery.Dice/u.Craft*u.craftLeft())
			} else if i < len(u.Beams) {
				s.shipFire += dice * battery.ToHit
			}
			if inches, _ := battery.Range.Float64(); dice > 0 {
				fire[inches] += dice * battery.ToHit
			}
		}
	}
	return s
}

// penetration is the share of hits that gets through, with fire spread evenly over the other sides' units.
func penetration(sides []side, firing int) float64 {
	through, targets := 0, 0
	for i, s := range sides {
		for _, shields := range s.shields {
			if i != firing {
				through, targets = through+10-shields, targets+1
			}
		}
	}
	return float64(through) / float64(10*max(targets, 1))
}

func fireWithin(fire map[float64]int, inches float64) int {
	total := 0
	for reach, amount := range fire {
		if reach >= inches {
			total += amount
		}
	}
	return total
}

// expectedHits has a row for each range at which some battery stops reaching.
func expectedHits(title string, sides []side, fire func(side) map[float64]int) rules.MeasureGroup {
	const mostRows = 12
	reaches := map[float64]bool{}
	for _, s := range sides {
		for inches := range fire(s) {
			reaches[inches] = true
		}
	}
	ranges := slices.Sorted(maps.Keys(reaches))
	group := rules.MeasureGroup{Title: title, OneScale: true, Precision: 1}
	rows := min(len(ranges), mostRows)
	for row := range rows {
		inches := ranges[row*(len(ranges)-1)/max(rows-1, 1)]
		label := strconv.FormatFloat(inches, 'f', -1, 64) + "″"
		group.Measures = append(group.Measures, rules.Measured("at "+label, "", len(sides), func(i int) float64 {
			return float64(fireWithin(fire(sides[i]), inches)) / 10 * penetration(sides, i)
		}))
	}
	return group
}

// Compare implements rules.Game.
func (Game) Compare(battle []*rules.Force) rules.Comparison {
	sides := make([]side, len(battle))
	for i, force := range battle {
		sides[i] = surveySide(force)
	}
	count := func(label string, value func(i int) int) rules.Measure {
		return rules.Measured(label, "", len(sides), func(i int) float64 { return float64(value(i)) })
	}
	f := findings{
		Comparison: rules.NewComparison(battle),
		points:     count("Points", func(i int) int { return battle[i].Points }),
		hulls:      count("Hulls (no squadrons or volleys)", func(i int) int { return sides[i].ships }),
		crew:       count("Crew", func(i int) int { return sides[i].crew }),
		lossShare: rules.Measured("Fire lost with one average ship", "%", len(sides), func(i int) float64 {
			return 100 * float64(sides[i].shipFire) / float64(max(1, sides[i].ships*fireWithin(sides[i].beams, 0)))
		}),
		beams:     expectedHits("Expected beam hits a turn", sides, func(s side) map[float64]int { return s.beams }),
		torpedoes: expectedHits("Expected hits from the one torpedo salvo", sides, func(s side) map[float64]int { return s.torpedoes }),
	}
	f.Groups = []rules.MeasureGroup{{Title: "Strength", Measures: []rules.Measure{
		f.points, count("Units", func(i int) int { return len(battle[i].Units) }), f.hulls, f.lossShare,
		f.crew, count("Propulsion", func(i int) int { return sides[i].propulsion }),
	}}, f.beams, f.torpedoes}
	f.Groups = slices.DeleteFunc(f.Groups, func(g rules.MeasureGroup) bool { return len(g.Measures) == 0 })
	f.Method = "Expected hits are dice × to-hit/10 × (10 − shields)/10, with every battery bearing and fire spread evenly over the " +
		"other side's ships and squadrons. A torpedo hit does three dice of damage. Fire is that of the beams, squadrons' included. Old damage is taken off; volleys count only in points and units."
	f.onSize()
	f.onFire()
	return f.Comparison
}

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
