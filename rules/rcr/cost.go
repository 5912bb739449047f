package rcr

import (
	"math/big"
	"strconv"

	"fleetsheet/internal/spec"
)

// Rates are the points that each value costs, under the keys of the costs mapping.
type Rates map[string]*big.Rat

var usualRates = []struct{ key, rate, doc string }{
	{"crew", "3", "Points for each crew box."},
	{"propulsion", "3", "Points for each propulsion box."},
	{"targeting", "1", "Points for each targeting box."},
	{"shields", "20", "Points for each shield box."},
	{"cag", "1", "Points for each close-assault die."},
	{"weapon", "1", "Multiplies range × to-hit × dice, for every battery."},
	{"torpedo", "1.3", "Multiplies the cost of a torpedo battery."},
	{"all_round", "1.1", "Multiplies the cost of a 360° battery."},
}

const (
	pointsPerWarhead     = 50
	pointsPerBoardingCAG = 75
)

func rateFields() []*spec.Field {
	fields := make([]*spec.Field, len(usualRates))
	for i, usual := range usualRates {
		fields[i] = &spec.Field{Key: usual.key, Label: usual.key, Kind: spec.Decimal, Max: 1000, Doc: usual.doc + " The default is " + usual.rate + "."}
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

func times(rate *big.Rat, n int) *big.Rat {
	product := new(big.Rat).SetInt64(int64(n))
	return product.Mul(product, rate)
}

// Breakdown lists the parts of a design's cost.
func (r Rates) Breakdown(d *Design) []CostItem {
	switch d.Type {
	case Missile:
		return []CostItem{{"Warheads", big.NewRat(int64(pointsPerWarhead*d.Craft*d.Warheads), 1)}}
	case Boarding:
		return []CostItem{{"CAG", big.NewRat(int64(pointsPerBoardingCAG*d.CAG), 1)}}
	}
	items := []CostItem{
		{"Crew", times(r["crew"], d.Crew)}, {"Propulsion", times(r["propulsion"], d.Propulsion)},
		{"Targeting", times(r["targeting"], d.Targeting)}, {"Shields", times(r["shields"], d.Shields)}, {"CAG", times(r["cag"], d.CAG)},
	}
	for i, beam := range d.Beams {
		items = append(items, CostItem{"Beam " + strconv.Itoa(i+1), r.battery(beam, false)})
	}
	if d.Torpedoes != nil {
		items = append(items, CostItem{"Torpedoes", r.battery(*d.Torpedoes, true)})
	}
	return items
}

func (r Rates) battery(b Battery, torpedoes bool) *big.Rat {
	cost := times(b.Range, b.ToHit*b.Dice)
	cost.Mul(cost, r["weapon"])
	if b.Bearing == "360" {
		cost.Mul(cost, r["all_round"])
	}
	if torpedoes {
		cost.Mul(cost, r["torpedo"])
	}
	return cost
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
