package knapsack

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/internal/testkit"
)

// checkWay fails the test unless a way is allowed and comes to its total. It returns how many changes the way makes.
func checkWay(t *rapid.T, kinds []Kind, limit int, way Way) (changes int) {
	total := 0
	for i, kind := range kinds {
		held := kind.Held + way.Changes[i]
		if held < 0 || kind.NoMore && held > kind.Held {
			t.Fatalf("%v takes out more than is held, or puts in what it may not", way)
		}
		total += held * kind.Size
		changes += abs(way.Changes[i])
	}
	if total != way.Total || total > limit {
		t.Fatalf("%v comes to %d", way, total)
	}
	return changes
}

func randomKinds(t *rapid.T, largestSize, mostHeld int) []Kind {
	kind := rapid.Custom(func(t *rapid.T) Kind {
		return Kind{
			Size:   rapid.IntRange(3, largestSize).Draw(t, "size"),
			Held:   rapid.IntRange(0, mostHeld).Draw(t, "held"),
			NoMore: rapid.Bool().Draw(t, "no more"),
		}
	})
	return rapid.SliceOfN(kind, 1, 4).Draw(t, "kinds")
}

// everyWay visits the total and the count of changes of every way that does not pass the limit.
func everyWay(kinds []Kind, limit int, visit func(total, changes int)) {
	if len(kinds) == 0 {
		visit(0, 0)
		return
	}
	kind := kinds[0]
	most := limit / kind.Size
	if kind.NoMore {
		most = min(most, kind.Held)
	}
	for count := 0; count <= most; count++ {
		everyWay(kinds[1:], limit-count*kind.Size, func(total, changes int) {
			visit(total+count*kind.Size, changes+abs(count-kind.Held))
		})
	}
}

func TestItFindsWhatTryingEveryWayDoes(t *testing.T) {
	testkit.Seed(t, "300")
	rapid.Check(t, func(t *rapid.T) {
		kinds := randomKinds(t, 60, 5)
		limit := rapid.IntRange(1, 100).Draw(t, "limit")
		enough := limit * 4 / 5

		nearest := -1
		fewestForNearest := 0
		fewestForEnough := math.MaxInt
		everyWay(kinds, limit, func(total, changes int) {
			if total > nearest || total == nearest && changes < fewestForNearest {
				nearest = total
				fewestForNearest = changes
			}
			if total >= enough {
				fewestForEnough = min(fewestForEnough, changes)
			}
		})

		ways := Nearest(kinds, limit, enough)
		if first := ways[0]; first.Total != nearest || checkWay(t, kinds, limit, first) != fewestForNearest {
			t.Fatalf("got %v, want %d in %d changes", first, nearest, fewestForNearest)
		}
		fewestOffered := math.MaxInt
		for _, way := range ways {
			changes := checkWay(t, kinds, limit, way)
			if way.Total >= enough {
				fewestOffered = min(fewestOffered, changes)
			}
		}
		if fewestOffered != fewestForEnough {
			t.Fatalf("none of %v reaches %d in %d changes", ways, enough, fewestForEnough)
		}
	})
}

func TestHugeSumsGetAWayThatHolds(t *testing.T) {
	testkit.Seed(t, "25")
	rapid.Check(t, func(t *rapid.T) {
		kinds := randomKinds(t, 100_000_000, 5000)
		limit := rapid.IntRange(1, 100_000_000).Draw(t, "limit")
		ways := Nearest(kinds, limit, limit)
		if len(ways) == 0 {
			t.Fatal("no way")
		}
		for _, way := range ways {
			checkWay(t, kinds, limit, way)
		}
	})
}
