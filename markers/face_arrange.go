package markers

import (
	"cmp"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// This file decides what a face gives up when it cannot hold everything. face_layout.go sets what is left.

// arrange finds room for a face's art and words. Words that no size of type can fit are cut short and numbered, and
// printed whole in the key.
func (p *painter) arrange(face rules.Face) faceLayout {
	if isSign(face) {
		return p.arrangeSign(face)
	}
	if layout, ok := p.bestLayout(face); ok {
		return layout
	}
	// A unit's name matters more than its silhouette.
	if face.Code != "" && face.Picture == nil {
		if layout, ok := p.layoutAt(withoutArt(face), smallestHyphenated); ok {
			return layout
		}
	}
	// The figures and the icon matter more than a line to write on.
	if face.WriteIn {
		face.WriteIn = false
		return p.arrange(face)
	}
	return p.arrangeShortened(face)
}

func withoutArt(face rules.Face) rules.Face {
	face.Icon = ""
	face.Picture = nil
	face.Emblem = nil
	return face
}

// arrangeShortened puts a face's words in the key, and keeps as much as fits beside their number.
func (p *painter) arrangeShortened(face rules.Face) faceLayout {
	whole := strings.TrimSpace(face.Label + "  " + face.Figures)
	if layout, ok := p.layoutWithNumber(face, p.key.numberFor(whole)); ok {
		p.key.add(whole)
		return layout
	}
	// Not even the code fits, so that goes in the key too.
	number := p.key.add(strings.TrimSpace(face.Code + "  " + whole))
	return faceLayout{words: []draw.Shape{p.Text(0, 0, typeset.Center, typeset.Bold(6), number)}}
}

// layoutWithNumber tries ever fewer letters of a face's label before a number. It then tries again without the
// figures, and last of all with nothing but the code and the number.
func (p *painter) layoutWithNumber(face rules.Face, number string) (faceLayout, bool) {
	const (
		mostLetters = 24
		step        = 4
	)
	letters := lettersOf(face.Label)
	for _, figures := range []string{face.Figures, ""} {
		for keep := min(len(letters), mostLetters); keep >= 0; keep -= step {
			short := face
			short.Figures = figures
			short.Label = number
			if keep >= step {
				short.Label = words.Isolate(strings.Join(letters[:keep], "")+"…") + " " + number
			}
			if layout, ok := p.bestLayout(short); ok {
				return layout, true
			}
		}
	}
	return p.layoutAt(rules.Face{Code: face.Code, Label: number, Arcs: face.Arcs}, smallestType)
}

// isSign reports whether a face's art says it all, so that its label is only a caption.
func isSign(face rules.Face) bool { return face.Sign && hasArt(face) }

// arrangeSign gives a sign its caption or, if the face is too small for that, the caption's number in the key.
func (p *painter) arrangeSign(face rules.Face) faceLayout {
	layout, ok := p.layoutWithCaption(face)
	if !ok {
		face.Label = p.key.add(face.Label)
		// Even the smallest face holds a number.
		layout, _ = p.layoutAt(face, smallestType)
		return layout
	}
	if most, ok := p.signIconSizes[face]; ok {
		layout.artSize = min(layout.artSize, most)
	}
	return layout
}

// layoutWithCaption is a sign's layout with its whole caption. It reports false if that leaves the icon too small to
// be told from the others across a table.
func (p *painter) layoutWithCaption(face rules.Face) (faceLayout, bool) {
	const leastShare = 0.35
	layout, ok := p.bestLayout(face)
	return layout, ok && layout.artSize >= leastShare*p.innerSize()
}

// matchSigns returns, for each sign that has room for its caption, the smallest icon of any such sign of its kind.
func (p *painter) matchSigns(markers []rules.Marker) map[rules.Face]draw.Length {
	kindOf := map[rules.Face]string{}
	smallest := map[string]draw.Length{}
	for _, marker := range markers {
		if !isSign(marker.Face) {
			continue
		}
		face := p.asPrinted(marker.Face)
		if layout, ok := p.layoutWithCaption(face); ok {
			kindOf[face] = marker.Kind
			smallest[marker.Kind] = min(layout.artSize, cmp.Or(smallest[marker.Kind], p.size))
		}
	}
	sizes := map[rules.Face]draw.Length{}
	for face, kind := range kindOf {
		sizes[face] = smallest[kind]
	}
	return sizes
}
