package folder

import (
	"math"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

type measureGroup struct {
	title    string
	byRange  bool
	measures []measure
}

// measure is what each unit adds to one figure of a comparison.
type measure struct {
	label words.Text
	each  *formula.Formula
	at    formula.Value // its range
}

// MaxMeasures is the limit for a game's comparison.
const MaxMeasures = 100

func (l *loader) readComparison() {
	v, count := l.values.Get("compare"), 0
	withRange, alone := l.names.withGiven("range"), &vocabulary{all: l.names.all}
	s := l.scopeWithoutFleet(alone)
	for _, stated := range v.Get("groups").All() {
		group := measureGroup{title: stated.Str("title"), byRange: stated.Get("ranges") != nil}
		names, labelNames, ranges := &l.names, alone, l.formula(stated.Get("ranges"), alone, fleetLevel)
		if group.byRange {
			names, labelNames = withRange, alone.withGiven("range")
		}
		s.try("compare", &l.problems, func() {
			at := formula.Items(ranges, s, func(v formula.Value) formula.Value { return formula.AsNumber(v) })
			if !group.byRange {
				at = []formula.Value{nil}
			}
			for _, m := range stated.Get("measures").All() {
				label, each := l.textAt(m.Key, m, labelNames, fleetLevel), l.formula(m, names, stateLevel)
				for _, s.given = range at {
					group.measures = append(group.measures, measure{inWords(label, s, asItIs), each, s.given})
				}
			}
		})
		if l.groups, count = append(l.groups, group), count+len(group.measures); count > MaxMeasures {
			l.refuse(stated, "with this the comparison is over the limit of %d measures", MaxMeasures)
			return
		}
	}
	l.findings = each(v.Get("findings"), &l.names, stateLevel, l.formula)
}

// measure returns what a unit adds to each measure, and then to each finding.
func (s *scope) measure() (values []float64) {
	for _, group := range s.groups {
		for _, m := range group.measures {
			s.given = m.at
			values = append(values, m.each.Number(s).Float())
		}
	}
	for _, finding := range s.findings {
		values = append(values, finding.value.Number(s).Float())
	}
	return values
}

// Compare implements rules.Game.
func (g *Game) Compare(battle [][]*rules.Force) rules.Comparison {
	g.ready()
	c, next := rules.NewComparison(battle), 0
	nextTotal := func(label string) rules.Measure {
		next++
		return c.Total(label, func(listed *rules.Unit) float64 { return unitOf(listed).measures[next-1] })
	}
	for _, group := range g.groups {
		shown := rules.MeasureGroup{Title: group.title, OneScale: group.byRange, Exact: group.byRange}
		for _, m := range group.measures {
			figures := nextTotal(c.Language.Text(m.label))
			shown.Measures = append(shown.Measures, figures)
			shown.Exact = shown.Exact || slices.ContainsFunc(figures.Values, func(v float64) bool { return v != math.Round(v) })
		}
		c.Groups = append(c.Groups, shown)
	}
	if c.Groups == nil {
		c.Groups = []rules.MeasureGroup{{Title: "Strength", Measures: []rules.Measure{c.Units()}}}
	}
	var findings []rules.Measure
	if slices.ContainsFunc(battle, func(side []*rules.Force) bool { return side[0].Priced }) {
		points := c.Points()
		c.Groups = slices.Insert(c.Groups, 0, rules.MeasureGroup{Title: "Cost", Measures: []rules.Measure{points}})
		findings = []rules.Measure{{Label: "points", Values: points.Values}}
	}
	for _, finding := range g.findings {
		findings = append(findings, nextTotal(finding.label))
	}
	for _, m := range findings {
		high, low, even := m.Extremes()
		figure := func(side int) words.Figure {
			if m.Label == "points" {
				return words.Figure(diag.Thousands(int(m.Values[side])))
			}
			return words.Figure(strconv.FormatFloat(m.Values[side], 'f', -1, 64))
		}
		if even {
			c.Find("Even on {}: {} against {}.", words.Of(m.Label), figure(high), figure(low))
		} else {
			c.Find("{} has more {}: {} against {} for {}.", c.Sides[high], words.Of(m.Label), figure(high), figure(low), c.Sides[low])
		}
	}
	c.Method = g.values.Get("compare").Str("method")
	return c
}
