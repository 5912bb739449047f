package fleets

import (
	"unicode/utf8"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// printLoad adds up what a fleet would print. A short file can ask for a great deal, by giving a high
// count to a design with long tracks or notes.
type printLoad struct {
	total   weight
	weights map[*Design]weight
}

type weight struct{ boxes, text int }

func weigh(design *Design) (w weight) {
	design.Values.Walk(func(v *spec.Value) {
		if v.Field.Kind == spec.Whole && v.Field.Max == MaxBoxes {
			w.boxes += v.Int
		}
	})
	w.text = utf8.RuneCountInString(design.Values.Str("notes"))
	return w
}

// add counts an entry's units, and reports whether the fleet is still within the limits.
func (l *printLoad) add(entry *spec.Value, design *Design, units int, problems *diag.List) bool {
	each, known := l.weights[design]
	if !known && design != nil {
		each = weigh(design)
		l.weights[design] = each
	}
	l.total.boxes += units * each.boxes
	l.total.text += units * (each.text + utf8.RuneCountInString(entry.Str("notes")))
	switch {
	case l.total.boxes > MaxFleetBoxes:
		problems.Errorf(entry.Place(), "with this entry the fleet is over the limit of %s boxes", diag.Thousands(MaxFleetBoxes))
	case l.total.text > MaxFleetText:
		problems.Errorf(entry.Place(), "with this entry the units' notes are over the limit of %s characters", diag.Thousands(MaxFleetText))
	default:
		return true
	}
	return false
}
