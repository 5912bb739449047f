package markers_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
)

func TestAHexHoldsItsCounter(t *testing.T) {
	if hex := markers.HexFor(15); hex != 21 {
		t.Errorf("a 15mm counter gets a hex of %vmm, want 21", hex)
	}
}

func TestEveryHexOfAMapIsPrintedOnce(t *testing.T) {
	testkit.Seed(t, "12")
	rapid.Check(t, func(t *rapid.T) {
		paper := rapid.SampledFrom(papers).Draw(t, "paper")
		m := markers.Map{
			Hex:       draw.Length(rapid.IntRange(10, 60).Draw(t, "hex")),
			Columns:   rapid.IntRange(1, 25).Draw(t, "columns"),
			Rows:      rapid.IntRange(1, 25).Draw(t, "rows"),
			Landscape: rapid.Bool().Draw(t, "landscape"),
		}
		pages, err := m.Pages(setterFor(paper))
		testkit.Must(t, err)
		testkit.CheckPages(t, fontSet, pages, paper)

		printed := map[string]int{}
		for line := range strings.SplitSeq(testkit.Words(pages...), "\n") {
			printed[line]++
		}
		for column := 1; column <= m.Columns; column++ {
			for row := 1; row <= m.Rows; row++ {
				if number := fmt.Sprintf("%02d%02d", column, row); printed[number] != 1 {
					t.Fatalf("hex %s is printed %d times", number, printed[number])
				}
			}
		}
	})
}
