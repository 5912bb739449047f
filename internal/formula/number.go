package formula

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"fleetsheet/internal/exact"
)

// Number is a number in a formula: a fraction whose parts are bounded, so that no formula can grow one without end.
// A result is exact if it fits those bounds, and is otherwise rounded to twelve significant digits. If it is too large
// even for that, the formula fails.
type Number struct{ value exact.Small }

// Whole returns n as a Number.
func Whole(n int) Number { return Number{exact.SmallWhole(int64(n))} }

// smallWholes holds the numbers that most formulas come to, as Values already, since making one takes memory.
var smallWholes = func() (values [256]Value) {
	for n := range values {
		values[n] = Whole(n)
	}
	return values
}()

// Value returns the number as a formula's value.
func (n Number) Value() Value {
	if whole := n.value.Numerator(); whole >= 0 && whole < int64(len(smallWholes)) && n == Whole(int(whole)) {
		return smallWholes[whole]
	}
	return n
}

func ratio(numerator, denominator int64) Number {
	return Number{exact.SmallRatio(numerator, denominator)}
}

// Decimal reads a number as it is written, so that 0.1 is a tenth. It refuses one that a Number cannot hold exactly.
func Decimal(text string) (Number, bool) {
	const longest = 40
	if len(text) > longest {
		return Number{}, false
	}
	rat, ok := new(big.Rat).SetString(text)
	if !ok || !rat.Num().IsInt64() || !rat.Denom().IsInt64() {
		return Number{}, false
	}
	return ratio(rat.Num().Int64(), rat.Denom().Int64()), true
}

// approximately stands in for a result that has no exact form.
func approximately(value float64) Number {
	const significantDigits = 12
	return withDigits(value, significantDigits)
}

// withDigits rounds a value to a count of significant digits, though never to tens or more.
func withDigits(value float64, significant int) Number {
	const (
		largest    = 1e15
		mostPlaces = 17
	)
	if math.IsNaN(value) || math.Abs(value) >= largest {
		Fail("a number in it is too large to work out")
	}
	if value == 0 {
		return Whole(0)
	}
	wholeDigits := int(math.Floor(math.Log10(math.Abs(value)))) + 1
	places := min(mostPlaces, max(0, significant-wholeDigits))
	scale := math.Pow10(places)
	return ratio(int64(math.Round(value*scale)), int64(scale))
}

// Plus returns n + m.
func (n Number) Plus(m Number) Number {
	if sum, fits := n.value.Plus(m.value); fits {
		return Number{sum}
	}
	return approximately(n.Float() + m.Float())
}

// Times returns n × m.
func (n Number) Times(m Number) Number {
	if product, fits := n.value.Times(m.value); fits {
		return Number{product}
	}
	return approximately(n.Float() * m.Float())
}

func (n Number) negated() Number       { return Number{n.value.Negated()} }
func (n Number) minus(m Number) Number { return n.Plus(m.negated()) }
func (n Number) isNegative() bool      { return n.value.Sign() < 0 }
func (n Number) floor() Number         { return Number{n.value.Floor()} }

func (n Number) dividedBy(m Number) Number {
	if m.value.Sign() == 0 {
		Fail("it divides by 0")
	}
	return n.Times(Number{m.value.Inverse()})
}

// remainder returns what is left when n is divided by m. It has the sign of m, so -7 % 3 is 2.
func (n Number) remainder(m Number) Number {
	return n.minus(n.dividedBy(m).floor().Times(m))
}

// compare returns -1 if n is less than m, 0 if they are equal, and +1 if n is greater.
func (n Number) compare(m Number) int { return n.minus(m).value.Sign() }

func (n Number) abs() Number {
	if n.isNegative() {
		return n.negated()
	}
	return n
}

// Ceil rounds up.
func (n Number) Ceil() Number { return n.negated().floor().negated() }

// Round returns the nearest whole number. A half goes up.
func (n Number) Round() Number { return n.Plus(half).floor() }

var half = ratio(1, 2)

// Float returns the nearest float64.
func (n Number) Float() float64 { return n.value.Float() }

// String writes n with up to three decimal places.
func (n Number) String() string {
	if n.value.IsWhole() {
		return strconv.FormatInt(n.value.Numerator(), 10)
	}
	return strconv.FormatFloat(math.Round(n.Float()*1000)/1000, 'f', -1, 64)
}

var fractionSigns = map[Number]string{
	ratio(1, 2): "½",
	ratio(1, 3): "⅓",
	ratio(2, 3): "⅔",
	ratio(1, 4): "¼",
	ratio(3, 4): "¾",
}

// asFraction writes halves, thirds and quarters with their signs, as 2½. Any other number is written as usual.
func (n Number) asFraction() string {
	whole := n.floor()
	sign, hasSign := fractionSigns[n.minus(whole)]
	if !hasSign || n.isNegative() {
		return n.String()
	}
	return strings.TrimPrefix(whole.String(), "0") + sign
}
