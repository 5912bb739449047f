package markers

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"fleetsheet/fonts"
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

func hasArt(face rules.Face) bool {
	return face.Icon != "" || face.Picture != nil || face.Emblem != nil
}

func (p *painter) innerSize() draw.Length { return p.ringSize() - p.ringWidth() - 0.3 }

// bestLayout returns the layout with the largest type that leaves the icon its share of the face.
func (p *painter) bestLayout(face rules.Face) (faceLayout, bool) {
	largest := max(draw.SmallestText, p.Size/7.2)
	if !hasArt(face) {
		largest = p.Size / 3.5
	}
	share := 0.45
	if face.Code != "" {
		share = 0.36
	}
	for size := largest; size > draw.SmallestText; size *= 0.92 {
		if layout, ok := p.layoutAt(face, size, false); ok && (!hasArt(face) || layout.iconSize >= draw.Length(share)*p.innerSize()) {
			return layout, true
		}
	}
	for _, hyphenate := range []bool{false, true} {
		if layout, ok := p.layoutAt(face, draw.SmallestText, hyphenate); ok && (!hasArt(face) || layout.iconSize >= 0.22*p.innerSize()) {
			return layout, true
		}
	}
	return faceLayout{}, false
}

// lettersOf keeps each letter with its marks.
func lettersOf(text string) (letters []string) {
	for state := -1; text != ""; {
		var letter string
		letter, text, _, state = uniseg.FirstGraphemeClusterInString(text, state)
		letters = append(letters, letter)
	}
	return letters
}

// hyphenated cuts each word that is wider than a line into even parts.
func (p *painter) hyphenated(font draw.Font, text string, width draw.Length) string {
	var out strings.Builder
	for word := range typeset.Words(text) {
		whole := p.Width(font, strings.TrimSpace(word))
		if whole <= width || fonts.NeedsShaping(word) { // a hyphen would break what joins
			out.WriteString(word)
			continue
		}
		letters := lettersOf(word)
		parts := min(len(letters), int(whole/(0.85*width))+1)
		for part := range parts {
			if out.WriteString(strings.Join(letters[part*len(letters)/parts:(part+1)*len(letters)/parts], "")); part < parts-1 {
				out.WriteString("-\n")
			}
		}
	}
	return out.String()
}

// layoutAt sets the words as low as lets them take least height from the icon. In a round face the
// lowest lines are the narrowest, so that is not always the very foot.
func (p *painter) layoutAt(face rules.Face, size draw.Length, hyphenate bool) (best faceLayout, found bool) {
	const steps = 12
	inner := p.innerSize()
	top := -inner / 2
	if face.Arcs {
		top += p.bowDepth()
	}
	for step := range steps {
		bottom := inner / 2 * (1 - draw.Length(step)/steps)
		text, textTop, ok := p.stackWords(face, size, bottom, hyphenate)
		if !ok || textTop < top {
			continue
		}
		layout := faceLayout{text: text, iconSize: min(textTop-top-0.35, 0.86*inner), iconMiddle: (top + textTop) / 2}
		if !hasArt(face) { // the words alone, as near the middle as they go
			layout.iconSize = -max(textTop+bottom, -textTop-bottom)
		}
		if !found || layout.iconSize > best.iconSize {
			best, found = layout, true
		}
	}
	return best, found
}

// stackWords sets the figures, a line to write on, the label and the code, upward from a height. It returns their top.
func (p *painter) stackWords(face rules.Face, size, bottom draw.Length, hyphenate bool) (shapes []draw.Shape, top draw.Length, ok bool) {
	room := func(y draw.Length) draw.Length {
		if face.Arcs && max(y, -y) < size { // level with the ticks
			return 2 * (p.Shape.halfWidth(p.innerSize(), y) - p.tickDepth())
		}
		return 2*p.Shape.halfWidth(p.innerSize(), y) - 0.2
	}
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
	if face.Label != "" {
		width := room(top - 0.1*size)
		if width < size || (!hyphenate || fonts.NeedsShaping(face.Label)) && p.WidestWord(label, face.Label) > width || p.Width(label, face.Label) > width*p.Size/size {
			return nil, 0, false
		}
		for _, line := range slices.Backward(p.Wrap(label, p.hyphenated(label, face.Label, width), width)) {
			if !add(label, line) {
				return nil, 0, false
			}
		}
	}
	if face.Code == "" {
		return shapes, top, true
	}
	// Where the name is short of room, or the player has a picture, the code gives up a little.
	largest := p.Size / 3.9
	if hyphenate || face.Picture != nil {
		largest = p.Size / 4.8
	}
	for size := largest; size >= draw.SmallestText; size *= 0.92 {
		if tag, foot := p.CodeSize(face.Code, size), top-0.1-size/20; tag.W <= min(room(foot), room(foot-tag.H/2), room(foot-tag.H)) {
			return append(shapes, p.CodeTag(face.Code, size, draw.XY(0, foot-tag.H/2), p.color(face), p.Hollow())...), foot - tag.H, true
		}
	}
	return nil, 0, false
}
