package megacarrier

import "strconv"

// Unlimited is the fuel of a unit that never runs out.
const (
	Unlimited     = -1
	unlimitedWord = "unlimited"
)

// Values are a unit's figures.
type Values struct{ DEF, OFF, Move, DV, Fuel, Hull int }

// Type is one of the seven units.
type Type struct {
	name, icon string
	Values
	skilled  bool     // its DEF and OFF are marked +
	craft    bool     // it comes by the dozen, and has no critical tracks
	halving  bool     // its first critical halves its values
	longArm  bool     // it has the longer range bands
	launches []string // the types that it can carry
}

var types = []Type{
	{name: "mecha", icon: "mecha", Values: Values{1, 2, 5, 3, 10, 1}, skilled: true, craft: true},
	{name: "fighter", icon: "fighter", Values: Values{2, 3, 3, 12, 20, 2}, skilled: true, craft: true},
	{name: "destroid", icon: "destroid", Values: Values{3, 4, 0, 0, 0, 3}, craft: true, halving: true},
	{name: "carrier", icon: "carrier", Values: Values{5, 4, 1, 50, Unlimited, 10}, longArm: true, launches: []string{"mecha", "fighter", "destroid"}},
	{name: "battleship", icon: "battleship", Values: Values{6, 5, 1, 40, Unlimited, 12}, longArm: true, launches: []string{"destroid"}},
	{name: "cruiser", icon: "heavy-cruiser", Values: Values{5, 4, 2, 50, Unlimited, 8}},
	{name: "escort", icon: "destroyer", Values: Values{4, 3, 3, 60, Unlimited, 4}},
}

// Design is a type with its values, changed or not.
type Design struct {
	Name string
	Type *Type
	Values
}

// Reach is the farthest range, in hexes, at which a value counts in full. It counts half to twice that.
type Reach int

// Reaches returns the reach of DEF and of OFF.
func (t *Type) Reaches() (def, off Reach) {
	if t.longArm {
		return 3, 4
	}
	return 2, 3
}

// Share is how much of a value counts at a range.
func (r Reach) Share(hexes int) float64 {
	switch {
	case hexes <= int(r):
		return 1
	case hexes <= 2*int(r):
		return 0.5
	}
	return 0
}

func (r Reach) fullBand() string { return "1–" + strconv.Itoa(int(r)) }
func (r Reach) halfBand() string { return strconv.Itoa(int(r)+1) + "–" + strconv.Itoa(2*int(r)) }

// LaunchRoll is the least d6 roll that launches after some hull is lost. Over 6 it cannot.
func LaunchRoll(hullLost int) int { return 2 + hullLost/2 }

// afterUnlimited is the fuel that a critical hit leaves of an unlimited supply.
const afterUnlimited = 50

// tank is the most fuel that a ship can have to count.
func (v Values) tank() int {
	if v.Fuel == Unlimited {
		return afterUnlimited
	}
	return v.Fuel
}

// FuelSteps lists the fuel before each critical hit on it: unlimited becomes 50, and then it halves, rounding down.
func FuelSteps(fuel int) []int {
	var steps []int
	if fuel == Unlimited {
		steps, fuel = []int{Unlimited}, afterUnlimited
	}
	for ; fuel > 0; fuel /= 2 {
		steps = append(steps, fuel)
	}
	return steps
}

// Fraction writes value/divisor exactly, for a divisor of 1, 2 or 4: "2½".
func Fraction(value, divisor int) string {
	whole, part := strconv.Itoa(value/divisor), []string{"", "¼", "½", "¾"}[value%divisor*4/divisor]
	if whole == "0" && part != "" {
		return part
	}
	return whole + part
}

func fuelText(fuel int) string {
	if fuel == Unlimited {
		return "∞"
	}
	return strconv.Itoa(fuel)
}

// plus marks a value that skill may add to.
func (t *Type) plus() string {
	if t.skilled {
		return "+"
	}
	return ""
}

// figures writes DEF-OFF-Move, divided by divisor.
func (v Values) figures(divisor int) string {
	return Fraction(v.DEF, divisor) + "-" + Fraction(v.OFF, divisor) + "-" + Fraction(v.Move, divisor)
}
