// Package knapsack brings a collection of things of a few sizes to a total, with the fewest put in or taken out.
package knapsack

import (
	"math"
	"math/bits"
	"slices"
)

// Kind is things of one size, and how many of them the collection holds.
type Kind struct {
	Size, Held int
	NoMore     bool // none can be put in; otherwise any number can
}

// Way is a total, and how many of each kind to put in for it, or if less than 0 to take out.
type Way struct {
	Total   int
	Changes []int
}

// step is some things of one kind going out together, or with a count of 1 any number coming in.
type step struct{ kind, count int }

const (
	mostCells = 100_000_000 // steps × totals, which bounds time and memory
)

// Nearest returns a few ways that do not pass the limit. The first comes nearest to it, and each after that falls further
// short with fewer changes. One of them has the fewest changes that reach enough, if any way does.
// It is exact unless the sums are so large that it must first close in on the limit with the largest things.
func Nearest(kinds []Kind, limit, enough int) []Way {
	total, steps := 0, 0
	for _, kind := range kinds {
		total, steps = total+kind.Size*kind.Held, steps+1+bits.Len(uint(kind.Held))
	}
	reach := min(mostCells/steps, 4_000_000) / 2
	first := make([]int, len(kinds))
	if max(total, limit) > 2*reach {
		total = closeIn(kinds, first, total, limit)
	}
	low := max(0, limit-2*reach)
	if total < low { // nothing more fits
		return []Way{{total, first}}
	}
	t := newTable(low, max(total, limit), total)
	for i, kind := range kinds { // taking out comes first, so that no total on the way is over the highest
		for count, left := 1, kind.Held+min(first[i], 0); left > 0; count, left = 2*count, left-count {
			t.relax(step{i, -min(count, left)}, -min(count, left)*kind.Size)
		}
	}
	for i, kind := range kinds {
		if !kind.NoMore {
			t.relax(step{i, 1}, kind.Size)
		}
	}
	var sums []int
	fewest := int32(math.MaxInt32)
	fewestEnough := 0 // an index into sums
	for sum := limit; sum >= low; sum-- {
		if t.changes[sum-low] >= fewest {
			continue
		}
		if sum >= enough {
			fewestEnough = len(sums)
		}
		fewest = t.changes[sum-low]
		sums = append(sums, sum)
	}
	const neighbours = 2
	var ways []Way
	for i, sum := range sums {
		if i == 0 || max(i-fewestEnough, fewestEnough-i) <= neighbours {
			ways = append(ways, Way{sum, t.wayTo(sum, kinds, first)})
		}
	}
	return ways
}

// closeIn gets under the limit, and then as near to it as it can, with the largest things first.
func closeIn(kinds []Kind, changes []int, total, limit int) int {
	order := make([]int, len(kinds))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return kinds[b].Size - kinds[a].Size })
	for _, i := range order {
		changes[i] = -min(kinds[i].Held, max(0, total-limit+kinds[i].Size-1)/kinds[i].Size)
		total += changes[i] * kinds[i].Size
	}
	for _, i := range order {
		more := (limit - total) / kinds[i].Size
		if kinds[i].NoMore {
			more = min(more, -changes[i])
		}
		changes[i], total = changes[i]+more, total+more*kinds[i].Size
	}
	return total
}

// table holds the fewest changes that reach each total, and which steps led there.
type table struct {
	low     int
	changes []int32
	steps   []step
	taken   [][]uint64 // for each step, a bit for each total
}

func newTable(low, high, start int) *table {
	t := &table{low: low, changes: slices.Repeat([]int32{math.MaxInt32}, high-low+1)}
	t.changes[start-low] = 0
	return t
}

// relax reaches each total from the one that is a shift away. Going upward, a step that takes out is used
// once, and one that puts in any number of times.
func (t *table) relax(s step, shift int) {
	taken, cost := make([]uint64, len(t.changes)/64+1), int32(max(s.count, -s.count))
	for to := max(0, shift); to < len(t.changes)+min(0, shift); to++ {
		if from := t.changes[to-shift]; from < t.changes[to]-cost {
			t.changes[to] = from + cost
			taken[to/64] |= 1 << (to % 64)
		}
	}
	t.steps, t.taken = append(t.steps, s), append(t.taken, taken)
}

func (t *table) wayTo(sum int, kinds []Kind, first []int) []int {
	changes, at := slices.Clone(first), sum-t.low
	for i, s := range slices.Backward(t.steps) {
		for again := true; again && t.taken[i][at/64]>>(at%64)&1 == 1; again = s.count > 0 {
			changes[s.kind], at = changes[s.kind]+s.count, at-s.count*kinds[s.kind].Size
		}
	}
	return changes
}
