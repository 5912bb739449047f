package typeset

import (
	"strings"

	"fleetsheet/internal/draw"
)

// Measure returns the width that each column needs with no wrapping, and with wrapping between words.
func (s *Setter) Measure(t Table, style TableStyle) (natural, least []draw.Length) {
	// A word that is wider than this may be broken.
	longestUnbroken := 9 * style.Size
	padding := 2 * style.padding()
	measure := func(row int, cells []string) {
		for column, cell := range cells {
			if column == len(natural) {
				natural = append(natural, 0)
				least = append(least, 0)
			}
			font := t.font(style, row, column)
			for line := range strings.SplitSeq(cell, "\n") {
				width := s.Width(font, line) + padding
				natural[column] = max(natural[column], width)
				// Finding the words is slow, so it is done only where it could matter.
				if width > least[column] && least[column] < longestUnbroken {
					widestWord := s.WidestWord(font, line) + padding
					least[column] = max(least[column], min(widestWord, longestUnbroken))
				}
			}
		}
	}
	measure(headingRow, t.Columns)
	for row, cells := range t.Rows {
		measure(row, cells)
	}
	return natural, least
}

// Sum adds lengths.
func Sum(lengths []draw.Length) (sum draw.Length) {
	for _, length := range lengths {
		sum += length
	}
	return sum
}

// layColumns returns the widths of a table's columns, which fill a width, and how each is aligned.
func (s *Setter) layColumns(t Table, style TableStyle, width draw.Length) ([]draw.Length, []Align) {
	natural, least := s.Measure(t, style)
	aligns := t.Aligns
	if aligns == nil {
		aligns = centerShortColumns(natural, 3*style.Size)
	}
	if len(natural) == 2 && natural[1] > width {
		// Prose beside a label has most of the room.
		natural[0] = min(natural[0], width/4)
	}
	if t.WriteIn && len(natural) > 0 {
		natural[len(natural)-1] = width
	}
	widths := Share(natural, least, width)
	// Spare width is handed out in proportion, so that the rules span the whole table.
	if used := Sum(widths); used > 0 {
		for i := range widths {
			widths[i] *= width / used
		}
	}
	return widths, aligns
}

// centerShortColumns centres the columns that are narrower than short, and changes natural to make them equally wide.
func centerShortColumns(natural []draw.Length, short draw.Length) []Align {
	aligns := make([]Align, len(natural))
	var widest draw.Length
	for i, width := range natural {
		if width < short {
			aligns[i] = Center
			widest = max(widest, width)
		}
	}
	for i := range natural {
		natural[i] = max(natural[i], widest)
	}
	return aligns
}

// Share divides total among columns that want a natural width, narrowing the widest first and none below
// its least. If even the least widths are too much, the widest of those are narrowed too.
//
// It searches for the highest ceiling on widths at which they fit. For example, to share 100 among columns that want
// 10, 60 and 90, and need 5, 5 and 50, the ceiling is 40, and they get 10, 40 and 50.
func Share(natural, least []draw.Length, total draw.Length) []draw.Length {
	widths := make([]draw.Length, len(natural))
	widthsUnder := func(ceiling draw.Length) []draw.Length {
		for i := range widths {
			widths[i] = max(least[i], min(natural[i], ceiling))
		}
		return widths
	}
	fits := func(ceiling draw.Length) bool { return Sum(widthsUnder(ceiling)) <= total }
	if !fits(0) {
		return Share(least, make([]draw.Length, len(least)), total)
	}
	if fits(total) {
		return widthsUnder(total)
	}
	low := draw.Length(0)
	high := total
	for high-low > 0.01 {
		middle := (low + high) / 2
		if fits(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return widthsUnder(low)
}
