package rcr

import (
	"maps"
	"slices"
	"strconv"

	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// side is some forces as they start the battle, old damage taken off.
type side struct {
	ships            int
	beams, torpedoes map[float64]int // range → the dice × to-hit that are gained on closing to it
	shipFire         int             // the beams' dice × to-hit on ships, not squadrons
	shields          []int           // of each target
}

func surveySide(forces []*rules.Force) side {
	s := side{beams: map[float64]int{}, torpedoes: map[float64]int{}}
	for listed := range rules.UnitsThatFight(forces...) {
		u := unitOf(listed)
		// Volleys ram. They neither shoot nor stay to be shot at.
		if u.Type.isVolley() {
			continue
		}
		if !u.Type.IsCraft() {
			s.ships++
		}
		s.shields = append(s.shields, u.Shields-u.ship.Lost("shields"))
		batteries := u.batteriesLeft()
		beamFire := addFire(s.beams, batteries[:len(u.Beams)])
		if addFire(s.torpedoes, batteries[len(u.Beams):]); u.Type != Squadron {
			s.shipFire += beamFire
		}
	}
	return s
}

// boxesLeft measures the crew or the propulsion that a unit starts with. A squadron has one of each for every fighter.
func boxesLeft(key string) func(*rules.Unit) float64 {
	return func(listed *rules.Unit) float64 {
		u := unitOf(listed)
		switch {
		case u.Type.isVolley():
			return 0
		case u.Type == Squadron:
			return float64(u.craftLeft())
		}
		return float64(u.boxes(key) - u.ship.Lost(key))
	}
}

// batteriesLeft returns the batteries with old damage taken off.
func (u *unit) batteriesLeft() []Battery {
	batteries := slices.Clone(u.Batteries())
	for i, battery := range batteries {
		key := "torpedoes"
		if i < len(u.Beams) {
			key = beamKey(i)
		}
		if batteries[i].Dice -= u.ship.Lost(key); u.Type == Squadron {
			batteries[i].Dice = min(batteries[i].Dice, battery.Dice/u.Craft*u.craftLeft())
		}
	}
	return batteries
}

// addFire adds the most that one unit's batteries can bring to bear on one target, range by range,
// and returns that at the closest.
func addFire(fire map[float64]int, batteries []Battery) (most int) {
	slices.SortFunc(batteries, func(a, b Battery) int { return b.Range.Cmp(a.Range) })
	byQuarter := make([]int, len(quarters))
	for _, battery := range batteries {
		for quarter := range byQuarter {
			if battery.covers(quarter) {
				byQuarter[quarter] += battery.Dice * battery.ToHit
			}
		}
		if best := slices.Max(byQuarter); best > most {
			inches, _ := battery.Range.Float64()
			fire[inches], most = fire[inches]+best-most, best
		}
	}
	return most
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

type hitsByRange struct {
	rules.MeasureGroup
	farthest words.Figure
}

// expectedHits has a row for each range at which some battery stops reaching.
func expectedHits(language *words.Language, title string, sides []side, fire func(side) map[float64]int) hitsByRange {
	const mostRows = 12
	reaches := map[float64]bool{}
	for _, s := range sides {
		for inches := range fire(s) {
			reaches[inches] = true
		}
	}
	ranges := slices.Sorted(maps.Keys(reaches))
	group := hitsByRange{MeasureGroup: rules.MeasureGroup{Title: title, OneScale: true, Precision: 1}}
	rows := min(len(ranges), mostRows)
	for row := range rows {
		inches := ranges[row*(len(ranges)-1)/max(rows-1, 1)]
		group.farthest = words.Figure(strconv.FormatFloat(inches, 'f', -1, 64) + "″")
		group.Measures = append(group.Measures, rules.Measured(language.Say("at {}", group.farthest), "", len(sides), func(i int) float64 {
			return float64(fireWithin(fire(sides[i]), inches)) / 10 * penetration(sides, i)
		}))
	}
	return group
}

// Compare implements rules.Game.
func (Game) Compare(battle [][]*rules.Force) rules.Comparison {
	sides := make([]side, len(battle))
	for i, forces := range battle {
		sides[i] = surveySide(forces)
	}
	count := func(label string, value func(i int) int) rules.Measure {
		return rules.Measured(label, "", len(sides), func(i int) float64 { return float64(value(i)) })
	}
	comparison := rules.NewComparison(battle)
	f := findings{
		Comparison: comparison,
		points:     comparison.Points(),
		hulls:      count("Hulls (no squadrons or volleys)", func(i int) int { return sides[i].ships }),
		crew:       comparison.Total("Crew", boxesLeft("crew")),
		lossShare: rules.Measured("Fire lost with one average ship", "%", len(sides), func(i int) float64 {
			return 100 * float64(sides[i].shipFire) / float64(max(1, sides[i].ships*fireWithin(sides[i].beams, 0)))
		}),
		beams:     expectedHits(battle[0][0].Language, "Expected beam hits a turn", sides, func(s side) map[float64]int { return s.beams }),
		torpedoes: expectedHits(battle[0][0].Language, "Expected hits from the one torpedo salvo", sides, func(s side) map[float64]int { return s.torpedoes }),
	}
	f.Groups = []rules.MeasureGroup{{Title: "Strength", Measures: []rules.Measure{
		f.points, comparison.Units(), f.hulls, f.lossShare,
		f.crew, comparison.Total("Propulsion", boxesLeft("propulsion")),
	}}, f.beams.MeasureGroup, f.torpedoes.MeasureGroup}
	f.Groups = slices.DeleteFunc(f.Groups, func(g rules.MeasureGroup) bool { return len(g.Measures) == 0 })
	f.Method = "Expected hits are dice × to-hit/10 × (10 − shields)/10, with each unit turned to bring most to bear at that range, and fire spread evenly over the " +
		"other side's ships and squadrons. A torpedo hit does three dice of damage. Fire is that of the beams, squadrons' included. Old damage is taken off; volleys count only in points and units."
	f.onSize()
	f.onFire()
	return f.Comparison
}
