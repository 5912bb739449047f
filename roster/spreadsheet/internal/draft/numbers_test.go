package draft

import (
	"testing"

	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
)

func TestPointsAreMadePlainOnlyWhereThatIsCertain(t *testing.T) {
	points := &spec.Field{Kind: spec.Whole, Unit: "points"}
	text := &Sheet{Grid: &cells.Grid{Separator: ','}}
	workbook := &Sheet{Grid: &cells.Grid{}}
	for _, test := range []struct{ typed, inText, inWorkbook string }{
		{"1.200.000", "1200000", "1200000"},
		{"12,00,000", "1200000", "1200000"},
		{"1.200,5", "1201", "1201"},
		{"1 058,4", "1058", "1058"},
		{"326.49999999999994", "327", "327"},
		{"114.298", "114.298", "114"},
		{"4.298", "4.298", "4.298"},
		{"1,2,3", "1,2,3", "1,2,3"},
	} {
		if got := text.plainNumber(points, test.typed); got != test.inText {
			t.Errorf("in a text file %s becomes %s, want %s", test.typed, got, test.inText)
		}
		if got := workbook.plainNumber(points, test.typed); got != test.inWorkbook {
			t.Errorf("in a workbook %s becomes %s, want %s", test.typed, got, test.inWorkbook)
		}
	}
}
