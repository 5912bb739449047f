package fleets

import (
	"fmt"
	"unicode/utf8"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// printSize adds up what a fleet would print. A short file can ask for a great deal, by giving a high count to a design
// with long tracks or notes.
type printSize struct {
	total    weight
	ofDesign map[*Design]weight
}

// weight is a number of boxes, and of characters of notes.
type weight struct{ boxes, text int }

func weigh(design *Design) (w weight) {
	design.Values.Walk(func(v *spec.Value) {
		if isTrack := v.Field.Kind == spec.Whole && v.Field.Max == MaxBoxes; isTrack {
			w.boxes += v.Int
		}
	})
	w.text = utf8.RuneCountInString(design.Values.Str("notes"))
	return w
}

// add counts an entry's units, and names the limit that the fleet is then over, if any. The design may be nil.
func (p *printSize) add(entry *spec.Value, design *Design, units int) error {
	each, isKnown := p.ofDesign[design]
	if !isKnown && design != nil {
		each = weigh(design)
		p.ofDesign[design] = each
	}
	p.total.boxes += units * each.boxes
	p.total.text += units * (each.text + utf8.RuneCountInString(entry.Str("notes")))
	switch {
	case p.total.boxes > MaxFleetBoxes:
		return fmt.Errorf("with this entry the fleet is over the limit of %s boxes", diag.Thousands(MaxFleetBoxes))
	case p.total.text > MaxFleetText:
		return fmt.Errorf("with this entry the units' notes are over the limit of %s characters",
			diag.Thousands(MaxFleetText))
	}
	return nil
}
