package markers

import (
	"fmt"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// nameKey holds the labels that are too long for a face, which shows their number instead.
type nameKey struct {
	labels []string
	// numbers holds each label's number, which counts from 1.
	numbers map[string]int
}

// numberFor returns, as it is printed, the number that a label has, or would have if it were added next.
func (k *nameKey) numberFor(label string) string {
	number, ok := k.numbers[label]
	if !ok {
		number = len(k.labels) + 1
	}
	return fmt.Sprintf("[%d]", number)
}

// add puts a label in the key once, and returns its number.
func (k *nameKey) add(label string) string {
	if k.numbers == nil {
		k.numbers = map[string]int{}
	}
	if _, ok := k.numbers[label]; !ok {
		k.labels = append(k.labels, label)
		k.numbers[label] = len(k.labels)
	}
	return k.numberFor(label)
}

// addKey prints the shortened labels whole: under the markers if they fit there, and otherwise on pages of their
// own. It returns the room that is then left under the markers.
func (s *Sheet) addKey(free freeRoom) (freeRoom, error) {
	if len(s.key.labels) == 0 {
		return free, nil
	}
	table := typeset.Table{Title: s.Language.Word("Key to shortened names"), BoldLead: 1}
	for _, label := range s.key.labels {
		table.Rows = append(table.Rows, []string{s.key.numberFor(label), label})
	}
	style := typeset.TableStyle{Size: 8 * draw.Pt, Color: s.color, Continued: s.Language.Word("(continued)")}
	block := s.Table(table, style, s.section.Body.W)

	if free.top+block.Height() > s.area.Bottom() {
		if err := s.section.Flow([]typeset.Block{block}); err != nil {
			return free, err
		}
		return free, s.finishSheet("This is the back of the key.")
	}
	strip, _ := block.Take(block.Height())
	page := s.section.PageAt(free.page)
	page.Shapes = append(page.Shapes, strip.At(s.section.Body.X, free.top))
	free.top = free.top + strip.Height + gaugeGap
	return free, nil
}
