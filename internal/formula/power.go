package formula

import "math"

// toThe raises a number to any power. Like all arithmetic it is exact where it can be: 27 ^ (2 / 3) is 9.
func (n Number) toThe(power Number) Number {
	if power.over < 0 {
		return Whole(1).dividedBy(n).toThe(power.negated())
	}
	if n.over < 0 && power.under != 1 {
		Fail("it takes a root of %s, which is less than 0", n)
	}
	if root, isExact := n.root(power.under); isExact {
		if result, fits := root.exactlyToThe(power.over); fits {
			return result
		}
	}
	if power.under == 1 {
		return nearest(math.Pow(n.Float(), power.Float()))
	}
	const digitsOfARoot = 15 // more than a product keeps, so that a root times itself gives back the number
	return rounded(math.Pow(n.Float(), power.Float()), digitsOfARoot)
}

func (n Number) root(degree int64) (Number, bool) {
	if degree == 1 {
		return n, true
	}
	wholeRoot := func(of int64) int64 { return int64(math.Round(math.Pow(float64(of), 1/float64(degree)))) }
	root := lowest(wholeRoot(n.over), wholeRoot(n.under))
	back, fits := root.exactlyToThe(degree)
	return root, fits && back == n
}

// exactlyToThe squares as it goes, so that no power takes more than a few steps.
func (n Number) exactlyToThe(power int64) (Number, bool) {
	result, fits := Whole(1), true
	for ; power > 0 && fits; power /= 2 {
		if power%2 == 1 {
			result, fits = result.exactlyTimes(n)
		}
		if power > 1 && fits {
			n, fits = n.exactlyTimes(n)
		}
	}
	return result, fits
}
