package exact_test

import (
	"math/big"
	"testing"

	"fleetsheet/internal/exact"
)

func parse(t *testing.T, text string) exact.Number {
	t.Helper()
	number, ok := exact.Parse(text)
	if !ok {
		t.Fatalf("%q cannot be read", text)
	}
	return number
}

// These numbers lie on both sides of each size at which the arithmetic changes its method.
var samples = []string{
	"0", "1", "-1", "7", "0.1", "-2.5", "2/3", "999.999999", "1000000000", "1000000001", "1e18", "1000000000000000001",
	"9007199254740993/7", "9223372036854775807", "-9223372036854775807", "-9223372036854775808", "9223372036854775808",
	"1/9223372036854775807", "1e-24", "-1e30",
}

func TestArithmeticAgreesWithMathBig(t *testing.T) {
	for _, left := range samples {
		for _, right := range samples {
			a, b := parse(t, left), parse(t, right)
			bigA, _ := new(big.Rat).SetString(left)
			bigB, _ := new(big.Rat).SetString(right)
			check := func(sign string, got exact.Number, want *big.Rat) {
				// Comparing with == also checks that a number has only one form.
				if got != parse(t, want.String()) || got.Rat().Cmp(want) != 0 {
					t.Errorf("%s %s %s is %s, want %s", left, sign, right, got, want)
				}
				if nearest, _ := want.Float64(); got.Float() != nearest {
					t.Errorf("%s as a float is %v, want %v", got, got.Float(), nearest)
				}
			}
			check("+", a.Plus(b), new(big.Rat).Add(bigA, bigB))
			check("-", a.Minus(b), new(big.Rat).Sub(bigA, bigB))
			check("×", a.Times(b), new(big.Rat).Mul(bigA, bigB))
			if b.Sign() != 0 {
				check("/", a.DividedBy(b), new(big.Rat).Quo(bigA, bigB))
			}
			if got, want := a.Compare(b), bigA.Cmp(bigB); got != want {
				t.Errorf("%s compared with %s is %d, want %d", left, right, got, want)
			}
		}
	}
}

func TestRounding(t *testing.T) {
	for _, c := range []struct{ number, floor, round, ceil string }{
		{"3", "3", "3", "3"},
		{"-3", "-3", "-3", "-3"},
		{"1.5", "1", "2", "2"},
		{"-1.5", "-2", "-1", "-1"},
		{"1/3", "0", "0", "1"},
		{"10.499999999999999999999999", "10", "10", "11"},
		{"-10.500000000000000000000001", "-11", "-11", "-10"},
	} {
		n := parse(t, c.number)
		got := [3]string{n.Floor().String(), n.Round().String(), n.Ceil().String()}
		if want := [3]string{c.floor, c.round, c.ceil}; got != want {
			t.Errorf("%s rounds down, to the nearest and up as %v, want %v", c.number, got, want)
		}
		if want := c.floor == c.ceil; n.IsWhole() != want {
			t.Errorf("%s is whole: %v, want %v", c.number, n.IsWhole(), want)
		}
	}
}

func TestANumberIsWrittenInFull(t *testing.T) {
	for typed, want := range map[string]string{
		"010": "10", "36.50": "36.5", "-1/8": "-0.125", "4/6": "2/3", "1e20": "100000000000000000000",
	} {
		if got := parse(t, typed).String(); got != want {
			t.Errorf("%s is written as %s, want %s", typed, got, want)
		}
	}
}

func TestParseRefusesWhatIsNoNumber(t *testing.T) {
	for _, text := range []string{"", "two", "1/0", "1,5"} {
		if got, ok := exact.Parse(text); ok {
			t.Errorf("%q is read as %s", text, got)
		}
	}
}

func TestOnlyAWholeNumberThatFitsIsAnInt(t *testing.T) {
	if got, ok := exact.Ratio(12, -4).Int(); got != -3 || !ok {
		t.Errorf("12 / -4 gives %d, %v", got, ok)
	}
	for _, text := range []string{"1.5", "1e30"} {
		if got, ok := parse(t, text).Int(); ok {
			t.Errorf("%s gives the int %d", text, got)
		}
	}
}

func TestTheZeroValueIsZero(t *testing.T) {
	var zero exact.Number
	if zero != exact.Ratio(0, 5) || zero.Plus(exact.Whole(2)) != exact.Whole(2) {
		t.Errorf("the zero value is %s", zero)
	}
}

func TestASmallSaysWhenAResultDoesNotFit(t *testing.T) {
	billion := exact.SmallWhole(1e9)
	if product, fits := billion.Times(billion); !fits || product != exact.SmallWhole(1e18) {
		t.Errorf("a billion squared is %v, %v", product, fits)
	}
	if _, fits := billion.Times(exact.SmallWhole(1e9 + 1)); fits {
		t.Error("a product over the limit fits")
	}
	if _, fits := billion.Inverse().Plus(exact.SmallRatio(1, 1e9+1)); fits {
		t.Error("a sum whose denominator is over the limit fits")
	}
}

func TestEverydayArithmeticAllocatesNothing(t *testing.T) {
	var cost exact.Number
	allocations := testing.AllocsPerRun(10, func() {
		cost = exact.Whole(35).Times(exact.Ratio(13, 10)).Plus(exact.Whole(60)).Round()
	})
	if allocations != 0 || cost != exact.Whole(106) {
		t.Errorf("the cost is %s after %v allocations, want 106 after none", cost, allocations)
	}
}
