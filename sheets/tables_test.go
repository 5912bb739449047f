package sheets

import (
	"math"
	"slices"
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// blockOfRows returns a table for one column, with so many rows that are 10 mm high.
func blockOfRows(count int) tableBlock {
	row := typeset.Strip{Height: 10, Shapes: []draw.Shape{draw.Box{}}}
	return tableBlock{Block: blockOf(slices.Repeat([]typeset.Strip{row}, count)...), span: 1}
}

func TestATableNeverContinuesToTheLeftOfItsStart(t *testing.T) {
	// The long table starts in the second column, which is the emptier, and one of its rows is too many for that.
	columns := tableColumns{count: 2, width: 100}
	group, rest := columns.fillEvenly([]tableBlock{blockOfRows(1), blockOfRows(6)}, 50)
	if len(group.Shapes) != 2 {
		t.Errorf("%d parts were placed, want 2", len(group.Shapes))
	}
	if len(rest) != 1 || len(rest[0].Body) != 1 {
		t.Errorf("%v is left, want one row of one table", rest)
	}
}

func TestColumnsAreFilledInTurnIfThatTakesInMore(t *testing.T) {
	columns := tableColumns{count: 2, width: 100}
	blocks := []tableBlock{blockOfRows(2), blockOfRows(2), blockOfRows(5)}
	if _, rest := columns.fillEvenly(blocks, 50); len(rest) != 1 {
		t.Errorf("an even spread left %d tables, want 1", len(rest))
	}
	if _, rest := columns.fill(blocks, 50); len(rest) != 0 {
		t.Errorf("%d tables are left, want none", len(rest))
	}
}

func TestTablesShrinkOnlyAsFarAsTheirSpaceNeeds(t *testing.T) {
	const width, largest = 80 * draw.MM, 9 * draw.Pt
	setter := tableSetter{setter: &typeset.Setter{Fonts: fonts.New(nil)}}
	rows := slices.Repeat([][]string{{"1", "Miss"}}, 10)
	tables := []shownTable{{Table: typeset.Table{Title: "Odds", Rows: rows}}}
	spaceJustFor := func(text draw.Length) tableSpace {
		height := setter.sizeAt(tables, width, 1, text).blocks[0].Height()
		return spaceInColumns(draw.Size{W: width, H: height}, 1, largest)
	}

	for _, want := range []draw.Length{largest, 7.5 * draw.Pt, draw.SmallestText} {
		fitted, ok := setter.fit(tables, spaceJustFor(want))
		if got := fitted.columns.style.Size; !ok || math.Abs(float64(got-want)) > 1e-6 {
			t.Errorf("the text is %v mm (fits: %t), want %v", got, ok, want)
		}
	}

	tooSmall := spaceJustFor(5 * draw.Pt)
	if _, ok := setter.fit(tables, tooSmall); ok {
		t.Error("the tables fit a space that needs text too small to read")
	}
	if got := setter.sizeFor(tables, tooSmall).columns.style.Size; got != 7*draw.Pt {
		t.Errorf("tables that must be divided have text of %v mm, want 7pt", got)
	}
}
