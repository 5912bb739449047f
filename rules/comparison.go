package rules

import (
	"math"
	"strconv"

	"fleetsheet/internal/words"
)

// Comparison sets the sides of a battle against each other.
type Comparison struct {
	// Sides has each side's name, and Forces its fleets.
	Sides    []string
	Forces   [][]*Force
	Groups   []MeasureGroup
	Findings []string
	// Method says how the figures are worked out, and what they leave out.
	Method string

	// Language is that of the findings, and of labels with figures in them.
	Language *words.Language
}

// Compare has a game set side against side, in a language.
func Compare(sides [][]*Force, language *words.Language) Comparison {
	worded := make([][]*Force, len(sides))
	for i, side := range sides {
		for _, force := range side {
			copied := *force
			copied.Language = language
			worded[i] = append(worded[i], &copied)
		}
	}
	c := sides[0][0].Game.Compare(worded)
	c.Method = language.Word(c.Method)
	for i, group := range c.Groups {
		c.Groups[i].Title = language.Word(group.Title)
		c.Groups[i].language = language
		for j, measure := range group.Measures {
			group.Measures[j].Label = language.Word(measure.Label)
		}
	}
	return c
}

// Find adds a finding. Each {} stands for one of args.
func (c *Comparison) Find(english string, args ...any) {
	c.Findings = append(c.Findings, c.Language.Say(english, args...))
}

// MeasureGroup is a set of measures under one heading.
type MeasureGroup struct {
	Title string
	// OneScale means that its bars can be compared from row to row.
	OneScale bool
	Measures []Measure
	// Precision is the number of decimal places. With Exact, each figure has as many as it needs.
	Precision int
	Exact     bool

	language *words.Language
}

// Measure is one figure for each side.
type Measure struct {
	Label  string
	Unit   string
	Values []float64
}

// Figure writes one side's value of a measure in the group.
func (g MeasureGroup) Figure(measure Measure, side int) string {
	value := measure.Values[side]
	if g.Exact {
		return g.language.Figure(strconv.FormatFloat(value, 'f', -1, 64)) + measure.Unit
	}
	if g.Precision == 0 {
		return g.language.Number(int(math.Round(value))) + measure.Unit
	}
	return g.language.Figure(strconv.FormatFloat(value, 'f', g.Precision, 64)) + measure.Unit
}

// NewComparison names the sides, telling apart those of the same name.
func NewComparison(sides [][]*Force) Comparison {
	c := Comparison{Forces: sides, Language: sides[0][0].Language}
	named := map[string]int{}
	for _, side := range sides {
		named[side[0].SideName()]++
	}
	for i, side := range sides {
		name := side[0].SideName()
		if named[name] > 1 {
			name += " (" + string(rune('A'+i%26)) + ")"
		}
		c.Sides = append(c.Sides, name)
	}
	return c
}

// Measured takes one figure from each of n sides.
func Measured(label, unit string, n int, value func(side int) float64) Measure {
	m := Measure{Label: label, Unit: unit, Values: make([]float64, n)}
	for side := range n {
		m.Values[side] = value(side)
	}
	return m
}

// evenWithin is how far apart two figures may be, as a share of the larger, and still be called even.
const evenWithin = 0.05

// Extremes returns the sides with the highest and the lowest figure, and whether those are even.
func (m Measure) Extremes() (high, low int, even bool) {
	for side, value := range m.Values {
		if value > m.Values[high] {
			high = side
		}
		if value < m.Values[low] {
			low = side
		}
	}
	return high, low, m.Values[high]-m.Values[low] <= evenWithin*m.Values[high]
}

// Total measures each side by adding up a figure over its units that fight. It keeps two decimal places.
func (c *Comparison) Total(label string, figure func(*Unit) float64) Measure {
	return Measured(label, "", len(c.Forces), func(side int) float64 {
		sum := 0.0
		for unit := range UnitsThatFight(c.Forces[side]...) {
			sum += figure(unit)
		}
		return math.Round(sum*100) / 100
	})
}

// Points measures what each side costs.
func (c *Comparison) Points() Measure {
	return Measured("Points", "", len(c.Forces), func(side int) float64 {
		_, points := Total(c.Forces[side])
		return float64(points)
	})
}

// Units measures how many units each side has.
func (c *Comparison) Units() Measure {
	return c.Total("Units", func(*Unit) float64 { return 1 })
}
