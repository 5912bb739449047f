package sheets

import (
	"slices"
	"testing"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

func TestATableNeverContinuesToTheLeftOfItsStart(t *testing.T) {
	rows := func(count int) spanningBlock {
		return spanningBlock{Block: typeset.Block{Body: slices.Repeat([]typeset.Strip{{Height: 10, Shapes: []draw.Shape{draw.Box{}}}}, count)}, span: 1}
	}
	group, rest := tableColumns{count: 2, width: 100}.pack([]spanningBlock{rows(1), rows(6)}, 50, true)
	if len(group.Shapes) != 2 || len(rest) != 1 || len(rest[0].Body) != 1 {
		t.Errorf("%d parts were placed, and %d are left", len(group.Shapes), len(rest))
	}
}
