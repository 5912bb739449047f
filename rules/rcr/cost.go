package rcr

import (
	"math/big"
	"slices"
	"strconv"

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
	path  []string
	value *big.Rat
}

func counted(value int, path ...string) factor { return factor{path, big.NewRat(int64(value), 1)} }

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
	terms := []term{
		perBox("Crew", "crew", d.Crew), perBox("Propulsion", "propulsion", d.Propulsion),
		perBox("Targeting", "targeting", d.Targeting), perBox("Shields", "shields", d.Shields), perBox("CAG", "cag", d.CAG),
	}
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
	at := func(key string) []string { return append(slices.Clip(path), key) }
	return term{label, 1, rates, []factor{{at("range"), b.Range}, counted(b.ToHit, at("to_hit")...), counted(b.Dice, at(amount)...)}}
}

// product multiplies out a term.
func (r Rates) product(t term) *big.Rat {
	product := big.NewRat(int64(t.points), 1)
	for _, key := range t.rates {
		product.Mul(product, r[key])
	}
	for _, f := range t.factors {
		product.Mul(product, f.value)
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

// Total adds the items exactly and rounds once, half up. It saturates far above the limit on points.
func Total(items []CostItem) int {
	sum := big.NewRat(1, 2)
	for _, item := range items {
		sum.Add(sum, item.Points)
	}
	const ceiling = 1 << 30
	whole := new(big.Int).Quo(sum.Num(), sum.Denom())
	if !whole.IsInt64() || whole.Int64() > ceiling {
		return ceiling
	}
	return int(whole.Int64())
}
