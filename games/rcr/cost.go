package rcr

import (
	"math/big"
	"slices"
	"strconv"
	"sync"

	"fleetsheet/internal/spec"
)

// Rates are the points that each value costs, under the keys of the costs mapping.
type Rates map[string]*big.Rat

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
	fields := make([]*spec.Field, len(usualRates))
	for i, usual := range usualRates {
		fields[i] = &spec.Field{Key: usual.key, Label: usual.label, Kind: spec.Decimal, Max: 1000, Default: usual.rate, Doc: usual.doc + " The default is " + usual.rate + "."}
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

// CostItem is one part of a design's cost, exact.
type CostItem struct {
	Label  string
	Points *big.Rat
}

// term is one part of a design's cost: a rate times some of its values.
type term struct {
	label   string
	points  int      // a fixed rate; 1 where the rates are the fleet's
	rates   []string // keys of Rates, which multiply it
	factors []factor
}

// factor is one of a design's values, with its path under the design in a fleet file.
type factor struct {
	owner []string // nil for the design itself
	key   string
	value *big.Rat
}

func (f factor) path() []string { return append(slices.Clip(f.owner), f.key) }

func counted(value int, key string) factor { return factor{nil, key, rational(value)} }

// smallWholes are shared, and so never changed.
var smallWholes = sync.OnceValue(func() []*big.Rat {
	wholes := make([]*big.Rat, 100)
	for n := range wholes {
		wholes[n] = new(big.Rat).SetInt64(int64(n))
	}
	return wholes
})

func rational(n int) *big.Rat {
	if wholes := smallWholes(); n >= 0 && n < len(wholes) {
		return wholes[n]
	}
	return new(big.Rat).SetInt64(int64(n))
}

// terms is the cost formula.
func (d *Design) terms() []term {
	switch d.Type {
	case Missile:
		return []term{{"Warheads", pointsPerWarhead, nil, []factor{counted(d.Craft, "missiles"), counted(d.Warheads, "warheads")}}}
	case Boarding:
		return []term{{"CAG", pointsPerBoardingCAG, nil, []factor{counted(d.CAG, "cag")}}}
	}
	perBox := func(label, key string, boxes int) term {
		return term{label, 1, []string{key}, []factor{counted(boxes, key)}}
	}
	terms := append(make([]term, 0, 6+len(d.Beams)),
		perBox("Crew", "crew", d.Crew), perBox("Propulsion", "propulsion", d.Propulsion),
		perBox("Targeting", "targeting", d.Targeting), perBox("Shields", "shields", d.Shields), perBox("CAG", "cag", d.CAG))
	for i, beam := range d.Beams {
		terms = append(terms, beam.term("Beam "+strconv.Itoa(i+1), []string{"beams", strconv.Itoa(i)}, "dice"))
	}
	if d.Torpedoes != nil {
		terms = append(terms, d.Torpedoes.term("Torpedoes", []string{"torpedoes"}, "count", "torpedo"))
	}
	return terms
}

func (b Battery) term(label string, path []string, amount string, rates ...string) term {
	if rates = append(rates, "weapon"); b.Bearing == "360" {
		rates = append(rates, "all_round")
	}
	return term{label, 1, rates, []factor{{path, "range", b.Range}, {path, "to_hit", rational(b.ToHit)}, {path, amount, rational(b.Dice)}}}
}

// product multiplies out a term.
func (r Rates) product(t term) *big.Rat {
	var numerator, denominator big.Int // reduced once, at the end, which is most of the work
	numerator.SetInt64(int64(t.points))
	denominator.SetInt64(1)
	times := func(by *big.Rat) {
		if numerator.Mul(&numerator, by.Num()); !by.IsInt() {
			denominator.Mul(&denominator, by.Denom())
		}
	}
	for _, key := range t.rates {
		times(r[key])
	}
	for _, f := range t.factors {
		times(f.value)
	}
	if denominator.BitLen() == 1 && numerator.IsInt64() && numerator.BitLen() < 31 {
		return rational(int(numerator.Int64()))
	}
	return new(big.Rat).SetFrac(&numerator, &denominator)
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

// Total adds the items exactly and rounds once, half up. It saturates far above the limit on points.
func Total(items []CostItem) int {
	fractions, sum := big.NewRat(1, 2), new(big.Int)
	for _, item := range items {
		if item.Points.IsInt() {
			sum.Add(sum, item.Points.Num())
		} else {
			fractions.Add(fractions, item.Points)
		}
	}
	const ceiling = 1 << 30
	if sum.Add(sum, new(big.Int).Quo(fractions.Num(), fractions.Denom())); !sum.IsInt64() || sum.Int64() > ceiling {
		return ceiling
	}
	return int(sum.Int64())
}
