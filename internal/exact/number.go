// Package exact does arithmetic on fractions with no rounding, so that 0.1 + 0.2 is 0.3, and a cost of 10.5 rounds
// the same way on every machine.
//
// Most callers want a [Number], which can be of any size. A [Small] is for those who must bound the work and memory
// that a sum can take, and so would rather be told that a result does not fit.
package exact

import (
	"math/big"
	"strconv"
)

// Number is a fraction of any size. It is a plain value: its zero value is 0, no method changes it, and == compares
// two numbers rightly. Arithmetic on numbers of everyday size allocates nothing.
type Number struct {
	small Small

	// large holds a number that no Small can, as "numerator/denominator" in lowest terms. It is otherwise empty.
	// It is text rather than a *big.Rat so that == works.
	large string
}

// Whole returns n as a Number.
func Whole(n int) Number { return SmallWhole(int64(n)).Number() }

// Ratio returns numerator / denominator. It panics if the denominator is 0.
func Ratio(numerator, denominator int64) Number { return SmallRatio(numerator, denominator).Number() }

// Parse reads a number such as 36, 0.1, 1e3 or 2/3 just as it is written, so that 0.1 is a tenth.
// Callers must bound the length and the exponent of text that a user typed.
func Parse(text string) (Number, bool) {
	if n, err := strconv.ParseInt(text, 10, 32); err == nil {
		return Whole(int(n)), true
	}
	rat, ok := new(big.Rat).SetString(text)
	if !ok {
		return Number{}, false
	}
	return fromRat(rat), true
}

func fromRat(rat *big.Rat) Number {
	const smallBits = 63
	if rat.Num().BitLen() > smallBits || rat.Denom().BitLen() > smallBits {
		return Number{large: rat.String()}
	}
	return Ratio(rat.Num().Int64(), rat.Denom().Int64())
}

// Rat returns n as a new big.Rat.
func (n Number) Rat() *big.Rat {
	if n.isSmall() {
		return big.NewRat(n.small.Numerator(), n.small.Denominator())
	}
	rat, _ := new(big.Rat).SetString(n.large) // It was written by fromRat, so it can be read.
	return rat
}

func (n Number) isSmall() bool { return n.large == "" }

// Plus returns n + m.
func (n Number) Plus(m Number) Number {
	if n.isSmall() && m.isSmall() {
		if sum, fits := n.small.Plus(m.small); fits {
			return sum.Number()
		}
	}
	return fromRat(new(big.Rat).Add(n.Rat(), m.Rat()))
}

// Minus returns n - m.
func (n Number) Minus(m Number) Number { return n.Plus(m.Negated()) }

// Negated returns -n.
func (n Number) Negated() Number {
	if n.isSmall() {
		return n.small.Negated().Number()
	}
	return fromRat(new(big.Rat).Neg(n.Rat()))
}

// Times returns n × m.
func (n Number) Times(m Number) Number {
	if n.isSmall() && m.isSmall() {
		if product, fits := n.small.Times(m.small); fits {
			return product.Number()
		}
	}
	return fromRat(new(big.Rat).Mul(n.Rat(), m.Rat()))
}

// DividedBy returns n / m. It panics if m is 0.
func (n Number) DividedBy(m Number) Number {
	if m.isSmall() {
		return n.Times(m.small.Inverse().Number())
	}
	return fromRat(new(big.Rat).Quo(n.Rat(), m.Rat()))
}

// Compare returns -1 if n is less than m, 0 if they are equal, and +1 if n is greater.
func (n Number) Compare(m Number) int { return n.Minus(m).Sign() }

// Sign returns -1 if n is negative, 0 if it is 0, and +1 if it is positive.
func (n Number) Sign() int {
	if n.isSmall() {
		return n.small.Sign()
	}
	return n.Rat().Sign()
}

// IsWhole reports whether n has no fractional part.
func (n Number) IsWhole() bool { return n == n.Floor() }

// Floor rounds down, so -1.5 becomes -2.
func (n Number) Floor() Number {
	if n.isSmall() {
		return n.small.Floor().Number()
	}
	rat := n.Rat()
	floor := new(big.Int).Div(rat.Num(), rat.Denom())
	return fromRat(new(big.Rat).SetInt(floor))
}

// Ceil rounds up, so -1.5 becomes -1.
func (n Number) Ceil() Number { return n.Negated().Floor().Negated() }

// Round returns the nearest whole number. A half goes up, so 1.5 becomes 2 and -1.5 becomes -1.
func (n Number) Round() Number { return n.Plus(Ratio(1, 2)).Floor() }

// Int returns n as an int, and reports whether it is a whole number that an int can hold.
func (n Number) Int() (int, bool) {
	whole := n.small.Numerator()
	if !n.isSmall() || !n.small.IsWhole() || int64(int(whole)) != whole {
		return 0, false
	}
	return int(whole), true
}

// Float returns the nearest float64.
func (n Number) Float() float64 {
	// A float64 holds both parts exactly up to this size, so dividing them rounds only once.
	const most = 1 << 53
	if n.isSmall() && abs(n.small.Numerator()) <= most && n.small.Denominator() <= most {
		return n.small.Float()
	}
	nearest, _ := n.Rat().Float64()
	return nearest
}

// String writes n with as many decimal places as it needs, as 36 or 36.125.
// A number whose decimals would never end is written as a fraction, as 2/3.
func (n Number) String() string {
	if whole, ok := n.Int(); ok {
		return strconv.Itoa(whole)
	}
	rat := n.Rat()
	if places, ends := rat.FloatPrec(); ends {
		return rat.FloatString(places)
	}
	return rat.String()
}
