package exact

import (
	"cmp"
	"math/bits"
)

// Small is a fraction in its lowest terms, whose two parts each lie within ±math.MaxInt64. Its zero value is 0, and
// == compares two rightly. An operation whose result might be too large reports that instead of working it out.
type Small struct {
	numerator int64

	// The denominator is positive. It is stored less one so that the zero value is 0/1.
	denominatorLessOne int64
}

// SmallWhole returns n as a Small.
func SmallWhole(n int64) Small { return Small{numerator: n} }

// SmallRatio returns numerator / denominator. It panics if the denominator is 0.
func SmallRatio(numerator, denominator int64) Small {
	if denominator == 1 {
		return SmallWhole(numerator)
	}
	if denominator == 0 {
		panic("exact: division by zero")
	}
	divisor := greatestCommonDivisor(abs(numerator), abs(denominator))
	if denominator < 0 {
		divisor = -divisor
	}
	return Small{numerator: numerator / divisor, denominatorLessOne: denominator/divisor - 1}
}

// Numerator returns the upper part of the fraction, which carries its sign.
func (s Small) Numerator() int64 { return s.numerator }

// Denominator returns the lower part of the fraction, which is positive.
func (s Small) Denominator() int64 { return s.denominatorLessOne + 1 }

// Number returns s as a Number.
func (s Small) Number() Number { return Number{small: s} }

// IsWhole reports whether s has no fractional part.
func (s Small) IsWhole() bool { return s.Denominator() == 1 }

// Sign returns -1 if s is negative, 0 if it is 0, and +1 if it is positive.
func (s Small) Sign() int { return cmp.Compare(s.numerator, 0) }

// Negated returns -s.
func (s Small) Negated() Small {
	s.numerator = -s.numerator
	return s
}

// Inverse returns 1 / s. It panics if s is 0.
func (s Small) Inverse() Small { return SmallRatio(s.Denominator(), s.numerator) }

// Plus returns s + t, unless a product on the way to it would be over 10¹⁸.
func (s Small) Plus(t Small) (sum Small, fits bool) {
	left, leftFits := multiply(s.numerator, t.Denominator())
	right, rightFits := multiply(t.numerator, s.Denominator())
	denominator, denominatorFits := multiply(s.Denominator(), t.Denominator())
	if !leftFits || !rightFits || !denominatorFits {
		return Small{}, false
	}
	return SmallRatio(left+right, denominator), true
}

// Times returns s × t, unless either part would be over 10¹⁸ before it is reduced.
func (s Small) Times(t Small) (product Small, fits bool) {
	numerator, numeratorFits := multiply(s.numerator, t.numerator)
	denominator, denominatorFits := multiply(s.Denominator(), t.Denominator())
	if !numeratorFits || !denominatorFits {
		return Small{}, false
	}
	return SmallRatio(numerator, denominator), true
}

// Floor rounds down, so -1.5 becomes -2.
func (s Small) Floor() Small {
	whole := s.numerator / s.Denominator()
	if s.numerator < 0 && !s.IsWhole() {
		whole-- // Go's division rounds towards zero.
	}
	return SmallWhole(whole)
}

// Float divides the two parts as float64s.
func (s Small) Float() float64 { return float64(s.numerator) / float64(s.Denominator()) }

// multiply returns a × b, and reports whether that leaves room in an int64 for two such products to be added.
func multiply(a, b int64) (product int64, fits bool) {
	high, low := bits.Mul64(uint64(abs(a)), uint64(abs(b)))
	return a * b, high == 0 && low <= 1e18
}

func greatestCommonDivisor(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func abs(n int64) int64 { return max(n, -n) }
