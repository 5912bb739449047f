package markers

import (
	"cmp"
	"fmt"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// key holds the labels that are too long for a face, which shows their number instead.
type key struct {
	labels  []string
	numbers map[string]int
}

// peek returns the number that a label has, or would have if it were added now.
func (k *key) peek(label string) string {
	return fmt.Sprintf("[%d]", cmp.Or(k.numbers[label], len(k.labels)+1))
}

// add puts a label in the key once, and returns its number.
func (k *key) add(label string) string {
	if k.numbers == nil {
		k.numbers = map[string]int{}
	}
	if k.numbers[label] == 0 {
		k.labels = append(k.labels, label)
		k.numbers[label] = len(k.labels)
	}
	return k.peek(label)
}

// addKey prints the labels whole, from a height of a page if they fit there. It returns where that page is then free from.
func (s *Sheet) addKey(front int, y draw.Length) (draw.Length, error) {
	if len(s.key.labels) == 0 {
		return y, nil
	}
	table := typeset.Table{Title: s.Language.Word("Key to shortened names"), BoldLead: 1}
	for _, label := range s.key.labels {
		table.Rows = append(table.Rows, []string{s.key.peek(label), label})
	}
	block := s.Table(table, typeset.TableStyle{Size: 8 * draw.Pt, Color: s.color, Continued: s.Language.Word("(continued)")}, s.section.Body.W)
	if y+block.Height() <= s.area.Bottom() {
		part, _ := block.Take(block.Height())
		s.section.PageAt(front).Shapes = append(s.section.PageAt(front).Shapes, part.At(s.section.Body.X, y))
		return y + part.Height + gaugeGap, nil
	}
	if err := s.section.Flow([]typeset.Block{block}); err != nil {
		return y, err
	}
	return y, s.finishSheet("This is the back of the key.")
}

// finishSheet adds a back where whatever follows must start on a new sheet.
func (s *Sheet) finishSheet(english string) error {
	if s.Sides != Duplex || s.section.Count()%2 == 0 {
		return nil
	} else if err := s.section.AddPage(); err != nil {
		return err
	}
	font, body := typeset.Colored(typeset.Regular(8), draw.Slate), s.section.Body
	s.section.Add(s.Lines(body.Center().X, body.Center().Y, typeset.Center, font, s.Wrap(font, s.Language.Word(english), body.W))...)
	return nil
}
