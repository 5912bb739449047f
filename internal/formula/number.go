package formula

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
)

// Number is a fraction in its lowest terms. Both parts are bounded, so that no formula can grow one without end.
// A result is exact if it fits those bounds, and is otherwise rounded to twelve significant digits.
type Number struct{ over, under int64 }

// Whole makes a Number.
func Whole(n int) Number { return Number{int64(n), 1} }

// Decimal reads a number as it is written, so that 0.1 is a tenth.
func Decimal(text string) (Number, bool) {
	if len(text) > 40 {
		return Number{}, false
	}
	exact, ok := new(big.Rat).SetString(text)
	if !ok || !exact.Num().IsInt64() || !exact.Denom().IsInt64() {
		return Number{}, false
	}
	return Number{exact.Num().Int64(), exact.Denom().Int64()}, true
}

func lowest(over, under int64) Number {
	switch under {
	case 0:
		Fail("it divides by 0")
	case 1:
		return Number{over, 1}
	}
	a, b := max(over, -over), max(under, -under)
	for b != 0 {
		a, b = b, a%b
	}
	if under < 0 {
		a = -a
	}
	return Number{over / a, under / a}
}

// product multiplies, and reports whether the result leaves room for two such to be added.
func product(a, b int64) (result int64, fits bool) {
	high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	return a * b, high == 0 && low <= 1e18
}

// nearest rounds a result that has no exact form.
func nearest(value float64) Number { return rounded(value, 12) }

func rounded(value float64, significant int) Number {
	const largest, mostPlaces = 1e15, 17
	if !(math.Abs(value) < largest) {
		Fail("a number in it is too large to work out")
	}
	if value == 0 {
		return Whole(0)
	}
	wholeDigits := int(math.Floor(math.Log10(math.Abs(value)))) + 1
	scale := math.Pow10(min(mostPlaces, max(0, significant-wholeDigits)))
	return lowest(int64(math.Round(value*scale)), int64(scale))
}

// Plus adds.
func (n Number) Plus(m Number) Number {
	left, leftFits := product(n.over, m.under)
	right, rightFits := product(m.over, n.under)
	under, underFits := product(n.under, m.under)
	if leftFits && rightFits && underFits {
		return lowest(left+right, under)
	}
	return nearest(n.Float() + m.Float())
}

// Times multiplies.
func (n Number) Times(m Number) Number {
	if exact, fits := n.exactlyTimes(m); fits {
		return exact
	}
	return nearest(n.Float() * m.Float())
}

func (n Number) exactlyTimes(m Number) (Number, bool) {
	over, overFits := product(n.over, m.over)
	under, underFits := product(n.under, m.under)
	if !overFits || !underFits {
		return Number{}, false
	}
	return lowest(over, under), true
}

func (n Number) negated() Number           { return Number{-n.over, n.under} }
func (n Number) minus(m Number) Number     { return n.Plus(m.negated()) }
func (n Number) dividedBy(m Number) Number { return n.Times(lowest(m.under, m.over)) }
func (n Number) against(m Number) int64    { return n.minus(m).over }

func (n Number) floor() Number {
	if n.over < 0 {
		return Number{(n.over - n.under + 1) / n.under, 1}
	}
	return Number{n.over / n.under, 1}
}

// Ceil rounds up.
func (n Number) Ceil() Number { return n.negated().floor().negated() }

// Round takes a half up.
func (n Number) Round() Number { return n.Plus(Number{1, 2}).floor() }

// Float is the nearest float64.
func (n Number) Float() float64 { return float64(n.over) / float64(n.under) }

// String gives up to three decimal places.
func (n Number) String() string {
	if n.under == 1 {
		return strconv.FormatInt(n.over, 10)
	}
	return strconv.FormatFloat(math.Round(n.Float()*1000)/1000, 'f', -1, 64)
}

// fraction writes halves, thirds and quarters as 2½.
func (n Number) fraction() string {
	sign := map[Number]string{{1, 2}: "½", {1, 3}: "⅓", {2, 3}: "⅔", {1, 4}: "¼", {3, 4}: "¾"}[n.minus(n.floor())]
	if sign == "" || n.over < 0 {
		return n.String()
	}
	return strings.TrimPrefix(n.floor().String(), "0") + sign
}
