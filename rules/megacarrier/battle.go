package megacarrier

import (
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// Reference implements rules.Game. Every table is needed in every battle.
func (Game) Reference([]*rules.Force) ([]rules.Reference, diag.List) {
	var tables []rules.Reference
	for _, id := range []string{"initiative", "movement", "ranges", "combat", "criticals", "launching"} {
		tables = append(tables, rules.Reference{ID: id, Beside: id == "launching"})
	}
	return tables, nil
}

// strength is a value as it stands after old damage.
func (u *unit) strength(key string, value int) float64 {
	if u.ship.Lost("critical") > 0 {
		return float64(value) / 2
	}
	return float64(value - u.ship.Lost(key))
}

// Compare implements rules.Game.
func (Game) Compare(battle [][]*rules.Force) rules.Comparison {
	total := func(label string, each func(u *unit) float64) rules.Measure {
		return rules.Measured(label, "", len(battle), func(side int) (sum float64) {
			for _, force := range battle[side] {
				for _, u := range fighting(force) {
					sum += each(&u)
				}
			}
			return sum
		})
	}
	c := rules.NewComparison(battle)
	units := total("Units", func(*unit) float64 { return 1 })
	hull := total("Hull", func(u *unit) float64 { return float64(u.Hull - u.ship.Lost("hull")) })
	off := rules.MeasureGroup{Title: "Total OFF by range in hexes", OneScale: true, Exact: true}
	def := rules.MeasureGroup{Title: "Total DEF by range in hexes", OneScale: true, Exact: true}
	for hexes := 1; hexes <= 8; hexes++ {
		label := c.Language.Say("at {}", hexes)
		off.Measures = append(off.Measures, total(label, func(u *unit) float64 {
			_, reach := u.Type.Reaches()
			return u.strength("off", u.OFF) * reach.Share(hexes)
		}))
		if hexes <= 6 {
			def.Measures = append(def.Measures, total(label, func(u *unit) float64 {
				reach, _ := u.Type.Reaches()
				return u.strength("def", u.DEF) * reach.Share(hexes)
			}))
		}
	}
	c.Groups = []rules.MeasureGroup{{Title: "Strength", Measures: []rules.Measure{units, hull}}, off, def}
	c.Method = "Totals count every active unit, launched or not, with old damage taken off and no skill added."
	for _, finding := range []struct {
		what    string
		measure rules.Measure
	}{
		{"units", units}, {"hull", hull}, {"OFF at 1 hex", off.Measures[0]}, {"DEF at 1 hex", def.Measures[0]}, {"OFF at 8 hexes", off.Measures[7]},
	} {
		high, low, even := finding.measure.Extremes()
		figure := func(side int) words.Figure {
			return words.Figure(strconv.FormatFloat(finding.measure.Values[side], 'f', -1, 64))
		}
		if even {
			c.Find("Even on {}: {} against {}.", words.Of(finding.what), figure(high), figure(low))
		} else {
			c.Find("{} has more {}: {} against {} for {}.", c.Sides[high], words.Of(finding.what), figure(high), figure(low), c.Sides[low])
		}
	}
	return c
}
