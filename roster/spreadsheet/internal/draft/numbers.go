package draft

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"fleetsheet/internal/spec"
)

var (
	// inGroups matches 1,200,000 and 1.200.000. With several of one separator, none is a decimal point.
	inGroups = regexp.MustCompile(`^\d{1,3}((,\d{2,3})+,|(\.\d{3})+\.)\d{3}$`)

	dropSpacing    = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "")
	dropSeparators = strings.NewReplacer(".", "", ",", "")
)

// hasCommaBeforeLastThree reports whether a text has the shape of 1,250 or 987,125.
func hasCommaBeforeLastThree(typed string) bool {
	before, after, _ := strings.Cut(typed, ",")
	return len(before) >= 1 && len(before) <= 3 && len(after) == 3
}

// plainNumber undoes what spreadsheets do to numbers: binary noise, separators of thousands, and a cost that
// a formula left unrounded. What it cannot read for certain it returns as typed, for the field to read or refuse.
func (s *Sheet) plainNumber(field *spec.Field, typed string) string {
	if field.Kind != spec.Whole && field.Kind != spec.Decimal {
		return typed
	}
	text := typed
	if IsPoints(field) {
		var isCertain bool
		text, isCertain = s.withoutThousands(typed)
		if !isCertain {
			return typed
		}
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(number) || math.Abs(number) > 1e12 {
		return typed
	}
	number = math.Round(number*1e6) / 1e6
	if IsPoints(field) {
		number = math.Floor(number + 0.5)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}

// withoutThousands rewrites points with no separators of thousands, and with a full stop before any fraction.
//
// The last full stop or comma is the decimal mark in 1058,6 and 1.200,5, and is not in 1.200.000. In 4.298 it could
// be either, and so could it in 114.298 if that is from a text file. A workbook holds a number with a decimal point.
func (s *Sheet) withoutThousands(typed string) (text string, isCertain bool) {
	text = dropSpacing.Replace(typed)
	mark := strings.LastIndexAny(text, ".,")
	if mark < 0 {
		// The field reads whole points as they are typed.
		return "", false
	}
	if inGroups.MatchString(text) {
		return dropSeparators.Replace(text), true
	}
	if strings.Count(text, text[mark:mark+1]) > 1 {
		return "", false
	}
	whole, fraction := text[:mark], text[mark+1:]
	hasBothMarks := strings.Contains(text, ".") && strings.Contains(text, ",")
	couldBeThousands := len(whole) <= 3 && len(fraction) == 3
	if hasBothMarks || !couldBeThousands {
		return dropSeparators.Replace(whole) + "." + fraction, true
	}
	return text, !s.Grid.IsText() && len(whole) == 3
}
