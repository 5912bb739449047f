package packs

import (
	"testing"

	"fleetsheet/internal/draw"
)

func TestOurSideColoursAreUnlikeEachOtherAndLikeTheirNamesakes(t *testing.T) {
	namesakes := map[draw.Color]int{
		draw.RGB(0x000080): 0,
		draw.RGB(0x0000ff): 0,
		draw.RGB(0xff0000): 1,
		draw.RGB(0x008000): 2,
		draw.RGB(0x800080): 3,
	}
	for named, ours := range namesakes {
		if !named.IsLike(usualColors[ours]) {
			t.Errorf("%v could face %v", named, usualColors[ours])
		}
	}
	for i, color := range usualColors[:3] {
		for _, other := range usualColors[:i] {
			if color.IsLike(other) {
				t.Errorf("%v is taken for %v", color, other)
			}
		}
	}
}
