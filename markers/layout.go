package markers

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// faceLayout is a face's icon above its words.
type faceLayout struct {
	iconMiddle, iconSize draw.Length
	text                 []draw.Shape
}

// tightLeading suits two or three short lines on a small face.
const tightLeading = 1.05

func (p *painter) innerSize() draw.Length { return p.ringSize() - p.ringWidth() - 0.3 }

// bestLayout returns the layout with the largest type that leaves the icon its share of the face.
func (p *painter) bestLayout(face rules.Face) (faceLayout, bool) {
	largest := max(draw.SmallestText, p.Size/7.2)
	if face.Icon == "" {
		largest = p.Size / 3.5
	}
	for _, wholeWords := range []bool{true, false} {
		for size := largest; ; size = max(draw.SmallestText, 0.92*size) {
			leastIcon := 0.45 * p.innerSize()
			if size == draw.SmallestText {
				leastIcon = 0.22 * p.innerSize()
			}
			layout, ok := p.layoutAt(face, size, wholeWords)
			if ok && (face.Icon == "" || layout.iconSize >= leastIcon) {
				return layout, true
			}
			if size == draw.SmallestText {
				break
			}
		}
	}
	return faceLayout{}, false
}

// layoutAt sets the words as low as lets them take least height from the icon. In a round face the
// lowest lines are the narrowest, so that is not always the very foot.
func (p *painter) layoutAt(face rules.Face, size draw.Length, wholeWords bool) (best faceLayout, found bool) {
	const steps = 12
	inner := p.innerSize()
	top := -inner / 2
	if face.Arcs {
		top += p.bowDepth()
	}
	for step := range steps {
		text, textTop, ok := p.stackWords(face, size, inner/2*(1-draw.Length(step)/steps), wholeWords)
		if !ok || textTop < top {
			continue
		}
		layout := faceLayout{text: text, iconSize: min(textTop-top-0.35, 0.86*inner), iconMiddle: (top + textTop) / 2}
		if face.Icon == "" { // the words alone, as near the middle as they go
			layout.iconSize = -max(textTop+inner/2*(1-draw.Length(step)/steps), -textTop-inner/2*(1-draw.Length(step)/steps))
		}
		if !found || layout.iconSize > best.iconSize {
			best, found = layout, true
		}
	}
	return best, found
}

// stackWords sets the figures, the label and a line to write on, upward from a height. It returns their top.
func (p *painter) stackWords(face rules.Face, size, bottom draw.Length, wholeWords bool) (shapes []draw.Shape, top draw.Length, ok bool) {
	room := func(y draw.Length) draw.Length { return 2*p.Shape.halfWidth(p.innerSize(), y) - 0.2 }
	top = bottom
	add := func(font draw.Font, line string) bool {
		height := tightLeading * font.Size
		fits := p.Width(font, line) <= min(room(top-0.1*height), room(top-height))
		shapes = append(shapes, p.Text(0, top-0.55*height, typeset.Center, font, line))
		top -= height
		return fits
	}
	label := draw.Font{Size: size, Bold: true, Color: draw.Black}
	if face.Figures != "" {
		figures, _ := p.Fit(draw.Font{Size: 1.3 * size, Bold: true, Color: draw.Black}, size, face.Figures, room(top-0.1*size))
		if label.Bold = false; !add(figures, face.Figures) {
			return nil, 0, false
		}
	}
	if face.WriteIn {
		half := 0.44 * room(top)
		shapes = append(shapes, draw.Line(draw.XY(-half, top-0.6), draw.XY(half, top-0.6), draw.Slate, 0.15))
		if top -= 0.3 * p.Size; half < p.Size/4 {
			return nil, 0, false
		}
	}
	if face.Label == "" {
		return shapes, top, true
	}
	width := room(top - 0.1*size)
	if width < size || wholeWords && p.WidestWord(label, face.Label) > width || p.Width(label, face.Label) > width*p.Size/size {
		return nil, 0, false
	}
	lines := p.Wrap(label, face.Label, width)
	for i := len(lines) - 1; i >= 0; i-- {
		if !add(label, lines[i]) {
			return nil, 0, false
		}
	}
	return shapes, top, true
}
