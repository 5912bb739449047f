package formula

import (
	"math"

	"fleetsheet/internal/exact"
)

// digitsOfARoot is more than a product keeps, so that a root times itself gives back the number.
const digitsOfARoot = 15

// toThe raises a number to any power. Like all arithmetic it is exact where it can be: 27 ^ (2 / 3) is 9.
func (n Number) toThe(power Number) Number {
	if power.isNegative() {
		return Whole(1).dividedBy(n).toThe(power.negated())
	}
	takesRoot := !power.value.IsWhole()
	if takesRoot && n.isNegative() {
		Fail("it takes a root of %s, which is less than 0", n)
	}
	if root, isExact := exactRoot(n.value, power.value.Denominator()); isExact {
		if result, fits := exactPower(root, power.value.Numerator()); fits {
			return Number{result}
		}
	}
	estimate := math.Pow(n.Float(), power.Float())
	if takesRoot {
		return withDigits(estimate, digitsOfARoot)
	}
	return approximately(estimate)
}

// exactRoot guesses the root of each part of a fraction, and reports whether the guess multiplies back to it.
func exactRoot(n exact.Small, degree int64) (root exact.Small, isExact bool) {
	if degree == 1 {
		return n, true
	}
	root = exact.SmallRatio(nearestRoot(n.Numerator(), degree), nearestRoot(n.Denominator(), degree))
	back, fits := exactPower(root, degree)
	return root, fits && back == n
}

func nearestRoot(n, degree int64) int64 {
	return int64(math.Round(math.Pow(float64(n), 1/float64(degree))))
}

// exactPower squares the base as it goes, so that no power takes more than a few steps.
func exactPower(base exact.Small, power int64) (result exact.Small, fits bool) {
	result = exact.SmallWhole(1)
	fits = true
	for ; power > 0 && fits; power /= 2 {
		if power%2 == 1 {
			result, fits = result.Times(base)
		}
		if power > 1 && fits {
			base, fits = base.Times(base)
		}
	}
	return result, fits
}
