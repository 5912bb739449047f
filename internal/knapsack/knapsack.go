// Package knapsack brings a collection of things of a few sizes to a total, with the fewest put in or taken out.
package knapsack

import (
	"math/bits"
	"slices"
)

// Kind is things of one size, and how many of them the collection holds.
type Kind struct {
	Size, Held int

	// NoMore says that none can be put in. Otherwise any number can.
	NoMore bool
}

// Way is a total, and how to reach it.
type Way struct {
	Total int

	// Changes says how many of each kind to put in, or if less than 0, to take out.
	Changes []int
}

// These bound the time and the memory that a table takes. It has a cell for each step at each total.
const (
	mostCells  = 100_000_000
	mostTotals = 4_000_000
)

// Nearest returns a few ways that do not pass the limit. The first comes nearest to it, and each after that falls
// further short with fewer changes. One of them has the fewest changes that reach enough, if any way does.
// It is exact unless the sums are so large that it must first close in on the limit with the largest things.
func Nearest(kinds []Kind, limit, enough int) []Way {
	start := Way{Changes: make([]int, len(kinds))}
	for _, kind := range kinds {
		start.Total += kind.Size * kind.Held
	}
	width := widestTable(kinds)
	if max(start.Total, limit) > width {
		start = closeIn(kinds, start.Total, limit)
	}
	lowest := max(0, limit-width)
	if start.Total < lowest {
		// Closing in stopped this far short because nothing more fits.
		return []Way{start}
	}

	t := newTable(kinds, start, lowest, max(start.Total, limit))
	totals := t.worthwhileTotals(limit)
	// The totals fall, and so do their changes, so the last that is enough has the fewest changes of those that are.
	cheapestEnough := 0
	for i, total := range totals {
		if total >= enough {
			cheapestEnough = i
		}
	}
	const neighbours = 2
	var ways []Way
	for i, total := range totals {
		if i == 0 || abs(i-cheapestEnough) <= neighbours {
			ways = append(ways, t.wayTo(total))
		}
	}
	return ways
}

// widestTable returns how far below the limit a table may reach, which is always an even number.
func widestTable(kinds []Kind) int {
	steps := 0
	for _, kind := range kinds {
		// A kind has a step for each binary digit of what may go out, and one for putting in.
		steps += bits.Len(uint(kind.Held)) + 1
	}
	width := min(mostCells/steps, mostTotals)
	return width - width%2
}

// closeIn gets from a total to under the limit, and then as near to it as it can, with the largest things first.
func closeIn(kinds []Kind, total, limit int) Way {
	largestFirst := make([]int, len(kinds))
	for i := range largestFirst {
		largestFirst[i] = i
	}
	slices.SortStableFunc(largestFirst, func(a, b int) int { return kinds[b].Size - kinds[a].Size })

	changes := make([]int, len(kinds))
	for _, i := range largestFirst {
		size := kinds[i].Size
		excess := max(0, total-limit)
		takenOut := min(kinds[i].Held, (excess+size-1)/size)
		changes[i] = -takenOut
		total -= takenOut * size
	}
	for _, i := range largestFirst {
		putIn := (limit - total) / kinds[i].Size
		if kinds[i].NoMore {
			// Only what was taken out can be put back.
			putIn = min(putIn, -changes[i])
		}
		changes[i] += putIn
		total += putIn * kinds[i].Size
	}
	return Way{total, changes}
}

func abs(n int) int { return max(n, -n) }
