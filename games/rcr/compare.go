package rcr

import (
	"maps"
	"slices"
	"strconv"

	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// firepower gives, for each range at which some battery starts to reach, the dice × to-hit that closing to it gains.
type firepower map[float64]int

// within is the dice × to-hit that can be brought to bear at a range.
func (f firepower) within(inches float64) (total int) {
	for reach, gained := range f {
		if reach >= inches {
			total += gained
		}
	}
	return total
}

// add adds the most that one unit's batteries can bring to bear on one target, range by range, and returns that at
// the closest.
func (f firepower) add(batteries []Battery) (most int) {
	slices.SortFunc(batteries, func(a, b Battery) int { return b.Range.Compare(a.Range) })
	byQuarter := make([]int, len(quarters))
	for _, battery := range batteries {
		for quarter := range byQuarter {
			if battery.covers(quarter) {
				byQuarter[quarter] += battery.Dice * battery.ToHit
			}
		}
		if best := slices.Max(byQuarter); best > most {
			f[battery.Range.Float()] += best - most
			most = best
		}
	}
	return most
}

// strength is one side's weapons and shields as it starts the battle, with old damage taken off.
type strength struct {
	beams, torpedoes firepower
	// ships counts the units that are not craft, and shipFire is their share of the beams at the closest range.
	ships, shipFire int
	// shields has those of each unit that can be shot at.
	shields []int
}

func strengthOf(side []*rules.Force) strength {
	s := strength{beams: firepower{}, torpedoes: firepower{}}
	for listed := range rules.UnitsThatFight(side...) {
		u := unitOf(listed)
		// Volleys ram. They neither shoot nor stay to be shot at.
		if u.Type.isVolley() {
			continue
		}
		s.shields = append(s.shields, u.Shields-u.ship.Lost("shields"))
		batteries := u.batteriesLeft()
		beamFire := s.beams.add(batteries[:len(u.Beams)])
		s.torpedoes.add(batteries[len(u.Beams):])
		if !u.Type.IsCraft() {
			s.ships++
			s.shipFire += beamFire
		}
	}
	return s
}

// batteriesLeft returns the batteries with old damage taken off.
func (u *unit) batteriesLeft() []Battery {
	batteries := slices.Clone(u.Batteries())
	for i, battery := range batteries {
		left := battery.Dice - u.ship.Lost(u.batteryKey(i))
		if u.Type == Squadron {
			left = min(left, battery.Dice/u.Craft*u.craftLeft())
		}
		batteries[i].Dice = left
	}
	return batteries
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

// penetration is the share of one side's hits that gets through, with its fire spread evenly over the others' units.
func penetration(sides []strength, firing int) float64 {
	through, targets := 0, 0
	for i, target := range sides {
		if i == firing {
			continue
		}
		for _, shields := range target.shields {
			through += dieSides - shields
			targets++
		}
	}
	return float64(through) / float64(dieSides*max(targets, 1))
}

// hitsByRange is the hits that each side can expect with one kind of weapon, from the closest range to the farthest.
type hitsByRange struct {
	rules.MeasureGroup
	farthest words.Figure
}

// expectedHits has a row for each range at which some battery stops reaching, or for an even spread of them.
func expectedHits(c rules.Comparison, title string, sides []strength, weapon func(strength) firepower) hitsByRange {
	const mostRows = 12
	var ranges []float64
	for _, side := range sides {
		ranges = slices.AppendSeq(ranges, maps.Keys(weapon(side)))
	}
	slices.Sort(ranges)
	ranges = slices.Compact(ranges)

	group := hitsByRange{MeasureGroup: rules.MeasureGroup{Title: title, OneScale: true, Precision: 1}}
	rows := min(len(ranges), mostRows)
	for row := range rows {
		inches := ranges[row*(len(ranges)-1)/max(rows-1, 1)]
		group.farthest = words.Figure(strconv.FormatFloat(inches, 'f', -1, 64) + "″")
		hits := func(side int) float64 {
			return float64(weapon(sides[side]).within(inches)) / dieSides * penetration(sides, side)
		}
		label := c.Language.Say("at {}", group.farthest)
		group.Measures = append(group.Measures, rules.Measured(label, "", len(sides), hits))
	}
	return group
}

// Compare implements rules.Game.
func (Game) Compare(battle [][]*rules.Force) rules.Comparison {
	sides := make([]strength, len(battle))
	for i, forces := range battle {
		sides[i] = strengthOf(forces)
	}
	hulls := func(side int) float64 { return float64(sides[side].ships) }
	percentOfFire := func(side int) float64 {
		s := sides[side]
		return 100 * float64(s.shipFire) / float64(max(1, s.ships*s.beams.within(0)))
	}
	beams := func(s strength) firepower { return s.beams }
	torpedoes := func(s strength) firepower { return s.torpedoes }

	c := rules.NewComparison(battle)
	f := findings{
		Comparison: c,
		points:     c.Points(),
		hulls:      rules.Measured("Hulls (no squadrons or volleys)", "", len(sides), hulls),
		crew:       c.Total("Crew", boxesLeft("crew")),
		lossShare:  rules.Measured("Fire lost with one average ship", "%", len(sides), percentOfFire),
		beams:      expectedHits(c, "Expected beam hits a turn", sides, beams),
		torpedoes:  expectedHits(c, "Expected hits from the one torpedo salvo", sides, torpedoes),
	}
	f.Groups = []rules.MeasureGroup{{Title: "Strength", Measures: []rules.Measure{
		f.points, c.Units(), f.hulls, f.lossShare, f.crew, c.Total("Propulsion", boxesLeft("propulsion")),
	}}}
	for _, weapon := range []hitsByRange{f.beams, f.torpedoes} {
		if len(weapon.Measures) > 0 {
			f.Groups = append(f.Groups, weapon.MeasureGroup)
		}
	}
	f.Method = "Expected hits are dice × to-hit/10 × (10 − shields)/10, with each unit turned to bring most to bear at " +
		"that range, and fire spread evenly over the other side's ships and squadrons. A torpedo hit does three dice of " +
		"damage. Fire is that of the beams, squadrons' included. Old damage is taken off; volleys count only in points " +
		"and units."
	f.onSize()
	f.onCrew()
	f.onFire()
	return f.Comparison
}
