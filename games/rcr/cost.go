package rcr

import (
	"slices"
	"strconv"

	"fleetsheet/internal/exact"
	"fleetsheet/internal/spec"
)

// Rates are the points that each value costs, under the keys of a fleet's costs.
type Rates map[string]exact.Number

var usualRates = []struct{ key, label, rate, doc string }{
	{"crew", "Crew", "3", "Points for each crew box."},
	{"propulsion", "Propulsion", "3", "Points for each propulsion box."},
	{"targeting", "Targeting", "1", "Points for each targeting box."},
	{"shields", "Shields", "20", "Points for each shield box."},
	{"cag", "CAG", "1", "Points for each close-assault die."},
	{"weapon", "Weapon ×", "1", "Multiplies range × to-hit × dice, for every battery."},
	{"torpedo", "Torpedo ×", "1.3", "Multiplies the cost of a torpedo battery."},
	{"all_round", "360° ×", "1.1", "Multiplies the cost of a 360° battery."},
}

const (
	pointsPerWarhead     = 50
	pointsPerBoardingCAG = 75
)

func rateFields() []*spec.Field {
	const highestRate = 1000
	fields := make([]*spec.Field, len(usualRates))
	for i, usual := range usualRates {
		fields[i] = &spec.Field{
			Key: usual.key, Label: usual.label, Kind: spec.Decimal, Max: highestRate, Default: usual.rate,
			Doc: usual.doc + " The default is " + usual.rate + ".",
		}
	}
	return fields
}

// ReadRates returns the usual rates with a fleet's changes, which may be nil.
func ReadRates(costs *spec.Value) Rates {
	rates := Rates{}
	for _, usual := range usualRates {
		rates[usual.key] = decimal(usual.rate)
		if changed := costs.Get(usual.key); changed.OK() {
			rates[usual.key] = decimal(changed.Text)
		}
	}
	return rates
}

// CostItem is one part of a design's cost, before any rounding.
type CostItem struct {
	Label  string
	Points exact.Number
}

// term is one part of a design's cost: a fixed number of points, times some of the fleet's rates, times some of the
// design's values. The breakdown, fit and the workbook's formulas all read the same terms.
type term struct {
	label  string
	points int
	// rates holds keys of Rates.
	rates   []string
	factors []factor
}

// factor is one of a design's values, with its place under the design in a fleet file.
type factor struct {
	// battery is the path of the battery that the value is in, or nil for one of the design's own.
	battery []string
	key     string
	value   exact.Number
}

func (f factor) path() []string { return append(slices.Clip(f.battery), f.key) }

func ownFactor(key string, value int) factor { return factor{key: key, value: exact.Whole(value)} }

// terms is the cost formula.
func (d *Design) terms() []term {
	switch d.Type {
	case Missile:
		factors := []factor{ownFactor("missiles", d.Craft), ownFactor("warheads", d.Warheads)}
		return []term{{label: "Warheads", points: pointsPerWarhead, factors: factors}}
	case Boarding:
		return []term{{label: "CAG", points: pointsPerBoardingCAG, factors: []factor{ownFactor("cag", d.CAG)}}}
	}
	perBox := func(label, key string, boxes int) term {
		return term{label: label, points: 1, rates: []string{key}, factors: []factor{ownFactor(key, boxes)}}
	}
	terms := append(make([]term, 0, 6+len(d.Beams)),
		perBox("Crew", "crew", d.Crew),
		perBox("Propulsion", "propulsion", d.Propulsion),
		perBox("Targeting", "targeting", d.Targeting),
		perBox("Shields", "shields", d.Shields),
		perBox("CAG", "cag", d.CAG),
	)
	for i, beam := range d.Beams {
		terms = append(terms, beam.term("Beam "+strconv.Itoa(i+1), []string{"beams", strconv.Itoa(i)}, "dice"))
	}
	if d.Torpedoes != nil {
		terms = append(terms, d.Torpedoes.term("Torpedoes", []string{"torpedoes"}, "count", "torpedo"))
	}
	return terms
}

// term is range × to-hit × dice. The battery's dice are under amountKey, and it may have rates of its own.
func (b Battery) term(label string, path []string, amountKey string, rates ...string) term {
	rates = append(rates, "weapon")
	if b.Bearing == "360" {
		rates = append(rates, "all_round")
	}
	return term{label: label, points: 1, rates: rates, factors: []factor{
		{path, "range", b.Range},
		{path, "to_hit", exact.Whole(b.ToHit)},
		{path, amountKey, exact.Whole(b.Dice)},
	}}
}

// product multiplies out a term.
func (r Rates) product(t term) exact.Number {
	product := exact.Whole(t.points)
	for _, key := range t.rates {
		product = product.Times(r[key])
	}
	for _, f := range t.factors {
		product = product.Times(f.value)
	}
	return product
}

// Breakdown lists the parts of a design's cost.
func (r Rates) Breakdown(d *Design) []CostItem {
	terms := d.terms()
	items := make([]CostItem, len(terms))
	for i, t := range terms {
		items[i] = CostItem{t.label, r.product(t)}
	}
	return items
}

// Total adds the items exactly and rounds once, half up. It stops at a figure far above the limit on points.
func Total(items []CostItem) int {
	const ceiling = 1 << 30
	var sum exact.Number
	for _, item := range items {
		sum = sum.Plus(item.Points)
	}
	total, fits := sum.Round().Int()
	if !fits {
		return ceiling
	}
	return min(total, ceiling)
}
