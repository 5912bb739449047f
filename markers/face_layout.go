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

// faceLayout is a face's words, and the room above them for its art.
type faceLayout struct {
	words []draw.Shape
	// artMiddle is the depth of the art's centre below the face's. artSize is 0 if there is no art.
	artMiddle draw.Length
	artSize   draw.Length
}

// typeChoice is one way to set a face's words.
type typeChoice struct {
	// size is that of the label.
	size         draw.Length
	mayHyphenate bool
}

var (
	smallestType       = typeChoice{size: draw.SmallestText}
	smallestHyphenated = typeChoice{size: draw.SmallestText, mayHyphenate: true}
)

// shrinkStep is the ratio of each size of type that is tried to the one before.
const shrinkStep = 0.92

// bestLayout returns the layout with the largest type that leaves the art its share of the face. With the smallest
// type, the art may have less than its share.
func (p *painter) bestLayout(face rules.Face) (faceLayout, bool) {
	largest := max(draw.SmallestText, p.size/7.2)
	if !hasArt(face) {
		largest = p.size / 3.5
	}
	artShare := draw.Length(0.45)
	if face.Code != "" {
		artShare = 0.36
	}
	for size := largest; size > draw.SmallestText; size *= shrinkStep {
		if layout, ok := p.layoutLeaving(face, typeChoice{size: size}, artShare); ok {
			return layout, true
		}
	}

	const leastArtShare = 0.22
	if layout, ok := p.layoutLeaving(face, smallestType, leastArtShare); ok {
		return layout, true
	}
	return p.layoutLeaving(face, smallestHyphenated, leastArtShare)
}

// layoutLeaving is layoutAt, but also reports false if the face's art would have less than a share of its height.
func (p *painter) layoutLeaving(face rules.Face, choice typeChoice, artShare draw.Length) (faceLayout, bool) {
	layout, ok := p.layoutAt(face, choice)
	if hasArt(face) && layout.artSize < artShare*p.innerSize() {
		return faceLayout{}, false
	}
	return layout, ok
}

// layoutAt tries a face's words at several depths, and takes the one that leaves most height for the art. In a round
// face the lowest lines are the narrowest, so that is not always the very foot. Words with no art above them go as
// near the middle as they can.
func (p *painter) layoutAt(face rules.Face, choice typeChoice) (best faceLayout, found bool) {
	const steps = 12
	inner := p.innerSize()
	top := -inner / 2
	if face.Arcs {
		top += p.bowDepth()
	}
	var bestScore draw.Length
	for step := range steps {
		bottom := inner / 2 * (1 - draw.Length(step)/steps)
		stack := wordStack{painter: p, face: &face, choice: choice, top: bottom}
		if !stack.addAll() || stack.top < top {
			continue
		}
		layout := faceLayout{words: stack.shapes}
		score := -abs(stack.top + bottom)
		if hasArt(face) {
			layout.artMiddle = (top + stack.top) / 2
			layout.artSize = min(stack.top-top-0.35, 0.86*inner)
			score = layout.artSize
		}
		if !found || score > bestScore {
			best, bestScore = layout, score
			found = true
		}
	}
	return best, found
}

// wordStack sets a face's words from the bottom up. Each of its methods that adds a part reports whether it fits.
type wordStack struct {
	*painter
	face   *rules.Face
	choice typeChoice
	// top is the depth, below the face's centre, at which what has been added so far starts.
	top    draw.Length
	shapes []draw.Shape
}

// addAll adds whichever parts the face has: its figures, a line to write on, its label and its code.
func (s *wordStack) addAll() bool {
	return s.addFigures() && s.addWriteInLine() && s.addLabel() && s.addCode()
}

// widthAt is the room for words at a depth.
func (s *wordStack) widthAt(y draw.Length) draw.Length {
	half := s.shape.halfWidth(s.innerSize(), y)
	if isLevelWithTicks := s.face.Arcs && abs(y) < s.choice.size; isLevelWithTicks {
		return 2 * (half - s.tickDepth())
	}
	return 2*half - 0.2
}

// nextWidth is the room at the foot of the next line.
func (s *wordStack) nextWidth() draw.Length { return s.widthAt(s.top - 0.1*s.choice.size) }

func (s *wordStack) addLine(font draw.Font, line string) bool {
	// Such tight leading suits two or three short lines on a small face.
	height := 1.05 * font.Size
	if s.Width(font, line) > min(s.widthAt(s.top-0.1*height), s.widthAt(s.top-height)) {
		return false
	}
	s.shapes = append(s.shapes, s.Text(0, s.top-0.55*height, typeset.Center, font, line))
	s.top -= height
	return true
}

func (s *wordStack) addFigures() bool {
	if s.face.Figures == "" {
		return true
	}
	largest := draw.Font{Size: 1.3 * s.choice.size, Bold: true, Color: draw.Black}
	font, _ := s.Fit(largest, s.choice.size, s.face.Figures, s.nextWidth())
	return s.addLine(font, s.face.Figures)
}

func (s *wordStack) addWriteInLine() bool {
	if !s.face.WriteIn {
		return true
	}
	half := 0.44 * s.widthAt(s.top)
	if half < s.size/4 {
		return false
	}
	y := s.top - 0.6
	s.shapes = append(s.shapes, draw.Line(draw.XY(-half, y), draw.XY(half, y), draw.Slate, 0.15))
	s.top -= 0.3 * s.size
	return true
}

func (s *wordStack) addLabel() bool {
	label := s.face.Label
	if label == "" {
		return true
	}
	// Figures are bold, and a label must not compete with them.
	font := draw.Font{Size: s.choice.size, Bold: s.face.Figures == "", Color: draw.Black}
	width := s.nextWidth()
	if width < font.Size {
		return false
	}
	mayBreakWords := s.choice.mayHyphenate && !fonts.NeedsShaping(label)
	if !mayBreakWords && s.WidestWord(font, label) > width {
		return false
	}
	// A label is not worth wrapping if its lines would be taller than the whole face.
	if s.Width(font, label) > width*s.size/font.Size {
		return false
	}
	for _, line := range slices.Backward(s.Wrap(font, s.hyphenated(font, label, width), width)) {
		if !s.addLine(font, line) {
			return false
		}
	}
	return true
}

// addCode adds a unit's code, as large as fits.
func (s *wordStack) addCode() bool {
	code := s.face.Code
	if code == "" {
		return true
	}
	// Where the name is short of room, or the player has a picture, the code gives up a little.
	largest := s.size / 3.9
	if s.choice.mayHyphenate || s.face.Picture != nil {
		largest = s.size / 4.8
	}
	for size := largest; size >= draw.SmallestText; size *= shrinkStep {
		tag := s.CodeSize(code, size)
		foot := s.top - 0.1 - size/20
		middle := foot - tag.H/2
		if tag.W > min(s.widthAt(foot), s.widthAt(middle), s.widthAt(foot-tag.H)) {
			continue
		}
		color := s.colorOf(s.face.Color)
		s.shapes = append(s.shapes, s.CodeTag(code, size, draw.XY(0, middle), color, s.livery.Hollow())...)
		s.top = foot - tag.H
		return true
	}
	return false
}

// hyphenated cuts each word that is wider than a line into even parts.
func (p *painter) hyphenated(font draw.Font, text string, width draw.Length) string {
	var out strings.Builder
	for word := range typeset.Words(text) {
		whole := p.Width(font, strings.TrimSpace(word))
		// In a script that needs shaping, a hyphen would part letters that join.
		if whole <= width || fonts.NeedsShaping(word) {
			out.WriteString(word)
			continue
		}
		letters := lettersOf(word)
		parts := min(len(letters), int(whole/(0.85*width))+1)
		for part := range parts {
			if part > 0 {
				out.WriteString("-\n")
			}
			from := part * len(letters) / parts
			to := (part + 1) * len(letters) / parts
			out.WriteString(strings.Join(letters[from:to], ""))
		}
	}
	return out.String()
}

// lettersOf splits a text into letters, and keeps each with its accents and other marks.
func lettersOf(text string) []string {
	var letters []string
	state := -1
	for text != "" {
		var letter string
		letter, text, _, state = uniseg.FirstGraphemeClusterInString(text, state)
		letters = append(letters, letter)
	}
	return letters
}
