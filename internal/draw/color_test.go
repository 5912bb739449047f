package draw

import "testing"

func TestShadesOfOneColourAreAlike(t *testing.T) {
	navy := RGB(0x000080)
	slate := RGB(0x1f2f4f)
	brick := RGB(0x9c2a2a)
	for _, test := range []struct {
		name string
		a, b Color
		want bool
	}{
		{"navy and slate", navy, slate, true},
		{"brick and red", brick, RGB(0xff0000), true},
		{"navy and brick", navy, brick, false},
		{"slate and green", slate, RGB(0x2b6a3f), false},
		{"brick and grey", brick, RGB(0x808080), false},
	} {
		if got := test.a.IsLike(test.b); got != test.want {
			t.Errorf("%s are alike: %v, want %v", test.name, got, test.want)
		}
	}
}
