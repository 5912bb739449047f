package draw

import "testing"

func TestShadesOfOneColourAreAlike(t *testing.T) {
	navy, slate, red, green := RGB(0x000080), RGB(0x1f2f4f), RGB(0x9c2a2a), RGB(0x2b6a3f)
	if !navy.IsLike(slate) || !red.IsLike(RGB(0xff0000)) || navy.IsLike(red) || slate.IsLike(green) || red.IsLike(RGB(0x808080)) {
		t.Error("colours are confused, or shades told apart")
	}
}
