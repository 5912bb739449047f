package folder

import (
	"math"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// MaxMeasures is the limit for a game's comparison.
const MaxMeasures = 100

// comparisonRules holds what a game compares sides by.
type comparisonRules struct {
	groups []measureGroup
	// The findings are measures that are each told as a sentence.
	findings []labelledFormula
	method   string
}

// measureGroup is one table of a comparison.
type measureGroup struct {
	title string
	// isByRange means that each measure in game.yaml is repeated here, once for each range.
	isByRange bool
	measures  []measure
}

// measure is one row of a table of a comparison.
type measure struct {
	label   words.Text
	perUnit *formula.Formula
	// atRange is nil in a group that is not by range.
	atRange formula.Value
}

func (l *loader) readComparison() {
	stated := l.section("compare")
	comparison := &l.game.comparison
	comparison.method = stated.Str("method")

	// Ranges and labels are the same for every fleet, so they are worked out here, with none of the game's names.
	withoutFleet := l.game.topScope(newVocabulary(l.game.names.table), FleetSteps)
	count := 0
	for _, statedGroup := range stated.Get("groups").All() {
		group := l.readMeasureGroup(statedGroup, withoutFleet)
		comparison.groups = append(comparison.groups, group)
		count += len(group.measures)
		if count > MaxMeasures {
			l.refuse(statedGroup, "with this the comparison is over the limit of %d measures", MaxMeasures)
			return
		}
	}
	comparison.findings = l.compileEach(stated.Get("findings"), l.game.names, stateLevel)
}

func (l *loader) readMeasureGroup(stated *spec.Value, withoutFleet *scope) measureGroup {
	rangesFormula := l.compile(stated.Get("ranges"), withoutFleet.names, fleetLevel)
	group := measureGroup{title: stated.Str("title"), isByRange: rangesFormula != nil}
	measureNames := l.game.names
	labelNames := withoutFleet.names
	if group.isByRange {
		measureNames = measureNames.withGiven("range")
		labelNames = labelNames.withGiven("range")
	}
	withoutFleet.try("compare", &l.problems, func() {
		ranges := rangesOf(rangesFormula, withoutFleet)
		for _, entry := range stated.Get("measures").All() {
			labelText := l.compileTextAt(entry.Key, entry, labelNames, fleetLevel)
			perUnit := l.compile(entry, measureNames, stateLevel)
			for _, atRange := range ranges {
				withoutFleet.evaluation.given[0] = atRange
				label := translatable(labelText, withoutFleet, keepWord)
				group.measures = append(group.measures, measure{label: label, perUnit: perUnit, atRange: atRange})
			}
		}
	})
	return group
}

// rangesOf lists the ranges at which a group's measures are taken. With no formula, they are taken once, at none.
func rangesOf(ranges *formula.Formula, s *scope) []formula.Value {
	if ranges == nil {
		return []formula.Value{nil}
	}
	return formula.Items(ranges, s, func(item formula.Value) formula.Value { return formula.AsNumber(item) })
}

// measuresOf returns what a unit adds to each measure, and then to each finding. Compare reads them in the same order.
func (c *comparisonRules) measuresOf(state *scope) []float64 {
	var values []float64
	for _, group := range c.groups {
		for _, m := range group.measures {
			state.evaluation.given[0] = m.atRange
			values = append(values, m.perUnit.Number(state).Float())
		}
	}
	for _, finding := range c.findings {
		values = append(values, finding.formula.Number(state).Float())
	}
	return values
}

// Compare implements rules.Game.
func (g *Game) Compare(sides [][]*rules.Force) rules.Comparison {
	g.ensureLoaded()
	c := rules.NewComparison(sides)
	c.Method = g.comparison.method

	if slices.ContainsFunc(sides, func(side []*rules.Force) bool { return side[0].Priced }) {
		points := c.Points()
		c.Groups = append(c.Groups, rules.MeasureGroup{Title: "Cost", Measures: []rules.Measure{points}})
		addFinding(&c, "points", points, pointsFigure)
	}
	if g.comparison.groups == nil {
		c.Groups = append(c.Groups, rules.MeasureGroup{Title: "Strength", Measures: []rules.Measure{c.Units()}})
	}

	// The index counts through each unit's measures.
	index := 0
	for _, group := range g.comparison.groups {
		shown := rules.MeasureGroup{Title: group.title, OneScale: group.isByRange, Exact: group.isByRange}
		for _, m := range group.measures {
			totals := totalMeasure(&c, c.Language.Text(m.label), index)
			index++
			shown.Measures = append(shown.Measures, totals)
			if slices.ContainsFunc(totals.Values, hasFraction) {
				shown.Exact = true
			}
		}
		c.Groups = append(c.Groups, shown)
	}
	for _, finding := range g.comparison.findings {
		addFinding(&c, finding.label, totalMeasure(&c, finding.label, index), exactFigure)
		index++
	}
	return c
}

// totalMeasure adds up, for each side, one of the values that measuresOf gave its units.
func totalMeasure(c *rules.Comparison, label string, index int) rules.Measure {
	return c.Total(label, func(listed *rules.Unit) float64 { return unitOf(listed).state.measures[index] })
}

// addFinding says in a sentence which side has more of something.
func addFinding(c *rules.Comparison, what string, totals rules.Measure, figure func(float64) words.Figure) {
	high, low, isEven := totals.Extremes()
	most := figure(totals.Values[high])
	least := figure(totals.Values[low])
	if isEven {
		c.Find("Even on {}: {} against {}.", words.Of(what), most, least)
		return
	}
	c.Find("{} has more {}: {} against {} for {}.", c.Sides[high], words.Of(what), most, least, c.Sides[low])
}

func pointsFigure(points float64) words.Figure { return words.Figure(diag.Thousands(int(points))) }

func exactFigure(value float64) words.Figure {
	return words.Figure(strconv.FormatFloat(value, 'f', -1, 64))
}

func hasFraction(value float64) bool { return value != math.Round(value) }
