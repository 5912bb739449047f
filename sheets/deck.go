package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
)

// tableDeck deals tables to pages, as many to each as fit. Once all are dealt, the same hands come round again.
type tableDeck struct {
	columns tableColumns
	pinned  []spanningBlock // these are in every hand
	waiting []spanningBlock
	hands   []*draw.Group
	repeats int
}

// pin puts the first tables in every hand, if they fit one by themselves.
func (d *tableDeck) pin(count int, height draw.Length) {
	if _, rest := d.columns.pack(d.waiting[:count], height, true); len(rest) == 0 {
		d.pinned, d.waiting = d.waiting[:count], d.waiting[count:]
	}
}

// undealt returns the tables that are on no page yet.
func (d *tableDeck) undealt() []spanningBlock {
	if len(d.hands) == 0 {
		return slices.Concat(d.pinned, d.waiting)
	}
	return d.waiting
}

// fit reports whether one more hand of a height would hold all that is left.
func (d *tableDeck) fit(height draw.Length) bool {
	_, rest := d.columns.fill(slices.Concat(d.pinned, d.waiting), height)
	return len(rest) == 0
}

// deal returns the next hand, or nil. Earlier hands come round again only in an area of the usual height.
func (d *tableDeck) deal(height draw.Length, usual bool) (hand *draw.Group) {
	switch {
	case len(d.undealt()) > 0:
		hand, d.waiting = d.columns.fill(slices.Concat(d.pinned, d.waiting), height)
		d.hands = append(d.hands, hand)
	case len(d.hands) > 0 && usual:
		hand = d.hands[d.repeats%len(d.hands)]
		d.repeats++
	}
	return hand
}
