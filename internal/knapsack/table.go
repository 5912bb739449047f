package knapsack

import (
	"math"
	"slices"
)

// table holds the fewest changes that reach each total in a range, and which steps led there.
type table struct {
	kinds []Kind
	start Way

	// fewest holds the count of changes for each total. Its index 0 stands for the total lowest.
	fewest []int32
	lowest int

	steps []step
}

const unreached = math.MaxInt32

// step is a change that the table has tried at every total. With a negative count, that many things of one kind go out
// together, and the step is taken at most once. With a count of 1, a thing comes in, as often as is useful.
type step struct {
	kind, count int

	// improved has the index of each total that this step reached with fewer changes than the steps before it.
	improved bitSet
}

// bitSet is a set of small numbers, with a bit for each.
type bitSet []uint64

func newBitSet(size int) bitSet { return make(bitSet, size/64+1) }
func (b bitSet) add(i int)      { b[i/64] |= 1 << (i % 64) }
func (b bitSet) has(i int) bool { return b[i/64]&(1<<(i%64)) != 0 }

// newTable works out the best ways from a start to each total from lowest to highest.
func newTable(kinds []Kind, start Way, lowest, highest int) *table {
	t := &table{kinds: kinds, start: start, lowest: lowest, fewest: slices.Repeat([]int32{unreached}, highest-lowest+1)}
	t.fewest[start.Total-lowest] = 0

	// Taking out comes first, so that no total on the way is over the highest. Things go out in batches of 1, 2, 4 and
	// so on, and then the rest. Any count is a sum of some of those: 10 things are batches of 1, 2, 4 and 3.
	for i, kind := range kinds {
		left := kind.Held + min(start.Changes[i], 0)
		for batch := 1; left > 0; batch *= 2 {
			t.tryStep(i, -min(batch, left))
			left -= batch
		}
	}
	for i, kind := range kinds {
		if !kind.NoMore {
			t.tryStep(i, 1)
		}
	}
	return t
}

// tryStep reaches each total from the one that is a step away. It goes through the totals upward. So a step that takes
// out starts from totals that it has not yet changed, and is used once, while one that puts in builds on itself.
func (t *table) tryStep(kind, count int) {
	fewest := t.fewest
	improved := newBitSet(len(fewest))
	shift := count * t.kinds[kind].Size
	cost := int32(abs(count))
	for to := max(0, shift); to < len(fewest)+min(0, shift); to++ {
		// The cost is subtracted on the right, since adding it to unreached would overflow.
		if before := fewest[to-shift]; before < fewest[to]-cost {
			fewest[to] = before + cost
			improved.add(to)
		}
	}
	t.steps = append(t.steps, step{kind, count, improved})
}

// worthwhileTotals lists, from the limit down, each total that takes fewer changes than any above it.
func (t *table) worthwhileTotals(limit int) []int {
	var totals []int
	best := int32(unreached)
	for total := limit; total >= t.lowest; total-- {
		if changes := t.fewest[total-t.lowest]; changes < best {
			best = changes
			totals = append(totals, total)
		}
	}
	return totals
}

// wayTo retraces the steps that led to a total.
func (t *table) wayTo(total int) Way {
	changes := slices.Clone(t.start.Changes)
	at := total - t.lowest
	for _, s := range slices.Backward(t.steps) {
		for s.improved.has(at) {
			changes[s.kind] += s.count
			at -= s.count * t.kinds[s.kind].Size
			if s.count < 0 {
				break
			}
		}
	}
	return Way{total, changes}
}
