package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// scale is the form at one size of check box. Every other size in a record's body follows from that one.
type scale struct {
	*form
	// box is the height of a check box, and the width of most.
	box draw.Length
	// isSqueezed lets a column be narrower than is usual, since the band can be set out another way if that fails.
	isSqueezed bool
	// isFolded sets a body's later bands beside its earlier ones.
	isFolded bool
}

// allScales goes in even steps from the template's usual box down to its smallest.
func (f *form) allScales() []scale {
	const steps = 6
	largest, smallest := f.Style.Box, f.Style.SmallestBox
	scales := []scale{{form: f, box: largest}}
	if smallest >= largest {
		return scales
	}
	for step := 1; step <= steps; step++ {
		scales = append(scales, scale{form: f, box: largest - (largest-smallest)*draw.Length(step)/steps})
	}
	return scales
}

func (f *form) largestScale() scale { return f.scales[0] }

func (f *form) smallestScale() scale { return f.scales[len(f.scales)-1] }

// rowHeight is the height of a row's boxes or of its label, whichever is taller.
func (s scale) rowHeight() draw.Length { return max(s.box, typeset.Leading(s.labelFont())) }

// rowGap is the room under a row of boxes.
func (s scale) rowGap() draw.Length { return max(0.55, 0.19*s.box) }

// groupGap is the room between two groups of boxes in a row.
func (s scale) groupGap() draw.Length { return max(1, 0.28*s.box) }

// wordGap is the room after a label or a figure.
func (s scale) wordGap() draw.Length { return 0.45 * s.labelFont().Size }

// labelFont shrinks more slowly than the boxes do, and does not grow with those that are enlarged for a finger.
func (s scale) labelFont() draw.Font {
	size := s.Style.LabelSize * (1 + min(1, s.box/s.Style.Box)) / 2
	return draw.Font{Size: max(draw.SmallestText, size), Bold: true, Color: draw.Black}
}

// plainFont is for values and figures that stand beside a label.
func (s scale) plainFont() draw.Font { return draw.Font{Size: s.labelFont().Size, Color: draw.Black} }

// numberFont is for what is printed in a box.
func (s scale) numberFont() draw.Font {
	return draw.Font{Size: max(draw.SmallestText, 0.6*s.box), Color: draw.RGB(0x444444)}
}

// smallFont is for hints and captions.
func (s scale) smallFont() draw.Font {
	return draw.Font{Size: max(draw.SmallestText, 0.78*s.labelFont().Size), Color: draw.Slate}
}

// smallestBold is what a bold text comes to when it has shrunk as far as it may.
var smallestBold = draw.Font{Size: draw.SmallestText, Bold: true, Color: draw.Black}
