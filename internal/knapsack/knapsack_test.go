package knapsack

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/internal/testkit"
)

func check(t *rapid.T, kinds []Kind, limit int, way Way) (changes int) {
	total := 0
	for i, kind := range kinds {
		if total, changes = total+(kind.Held+way.Changes[i])*kind.Size, changes+max(way.Changes[i], -way.Changes[i]); kind.Held+way.Changes[i] < 0 || kind.NoMore && way.Changes[i] > 0 {
			t.Fatalf("%v takes out more than is held, or puts in what it may not", way)
		}
	}
	if total != way.Total || total > limit {
		t.Fatalf("%v comes to %d", way, total)
	}
	return changes
}

func kindsOf(largest, most int) *rapid.Generator[[]Kind] {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Kind {
		return Kind{rapid.IntRange(3, largest).Draw(t, "size"), rapid.IntRange(0, most).Draw(t, "held"), rapid.Bool().Draw(t, "no more")}
	}), 1, 4)
}

func TestItFindsWhatTryingEveryWayDoes(t *testing.T) {
	testkit.Seed(t, "300")
	rapid.Check(t, func(t *rapid.T) {
		kinds, limit := kindsOf(60, 5).Draw(t, "kinds"), rapid.IntRange(1, 100).Draw(t, "limit")
		best, fewest := -1, 0
		enough, fewestEnough := limit*4/5, math.MaxInt
		var try func(kind, total, changes int)
		try = func(kind, total, changes int) {
			if kind == len(kinds) {
				if total > best || total == best && changes < fewest {
					best, fewest = total, changes
				}
				if total >= enough {
					fewestEnough = min(fewestEnough, changes)
				}
				return
			}
			for count := 0; total+count*kinds[kind].Size <= limit && (!kinds[kind].NoMore || count <= kinds[kind].Held); count++ {
				try(kind+1, total+count*kinds[kind].Size, changes+max(count-kinds[kind].Held, kinds[kind].Held-count))
			}
		}
		try(0, 0, 0)
		ways := Nearest(kinds, limit, enough)
		if best >= enough && !slices.ContainsFunc(ways, func(way Way) bool { return way.Total >= enough && check(t, kinds, limit, way) == fewestEnough }) {
			t.Fatalf("none of %v reaches %d in %d changes", ways, enough, fewestEnough)
		}
		if way := ways[0]; way.Total != best || check(t, kinds, limit, way) != fewest {
			t.Fatalf("got %v, want %d in %d changes", way, best, fewest)
		}
	})
}

func TestHugeSumsGetAWayThatHolds(t *testing.T) {
	testkit.Seed(t, "25")
	rapid.Check(t, func(t *rapid.T) {
		kinds, limit := kindsOf(100_000_000, 5000).Draw(t, "kinds"), rapid.IntRange(1, 100_000_000).Draw(t, "limit")
		ways := Nearest(kinds, limit, limit)
		if len(ways) == 0 {
			t.Fatal("no way")
		}
		for _, way := range ways {
			check(t, kinds, limit, way)
		}
	})
}
