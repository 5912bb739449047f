package spec

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"fleetsheet/internal/diag"
)

// MaxSeries is the limit on the numbers of a Series.
const MaxSeries = 50

// Series is a few whole numbers that are typed as one value, such as a crew of 6-6-4.
type Series struct{ Numbers []int }

// String puts spaces between the numbers, since a spreadsheet would take 6-6-4 for a date.
func (s Series) String() string { return s.joinedBy(" ") }

// InPrint writes the series as a page shows it.
func (s Series) InPrint() string { return s.joinedBy("-") }

func (s Series) joinedBy(separator string) string {
	texts := make([]string, len(s.Numbers))
	for i, number := range s.Numbers {
		texts[i] = strconv.Itoa(number)
	}
	return strings.Join(texts, separator)
}

// MarshalJSON writes the series as an array.
func (s Series) MarshalJSON() ([]byte, error) { return json.Marshal(append([]int{}, s.Numbers...)) }

// ParseSeries reads numbers that are parted by dashes, strokes, commas or spaces. The field's Series bounds each.
func (f *Field) ParseSeries(typed string) (Series, error) {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("-–/,;[]", r) }
	items := strings.FieldsFunc(typed, isSeparator)
	if len(items) > MaxSeries {
		return Series{}, fmt.Errorf("%s numbers is over the limit of %d", diag.Thousands(len(items)), MaxSeries)
	}
	if strings.HasPrefix(typed, "-") || strings.Contains(typed, ", -") {
		return Series{}, fmt.Errorf("%s has a number under 0; write whole numbers, such as 6-6-4", diag.Quote(typed))
	}
	if f.SeriesLength > 0 && len(items) != f.SeriesLength {
		return Series{}, fmt.Errorf("%s has %s; write %d",
			diag.Quote(typed), diag.Count(len(items), "number"), f.SeriesLength)
	}
	var series Series
	for _, item := range items {
		number, err := f.Series.parseWhole(item)
		if err != nil {
			return Series{}, err
		}
		series.Numbers = append(series.Numbers, number)
	}
	return series, nil
}
