package markers

import (
	"cmp"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// arrange finds room for a face's art and words. Words that no size of type can fit are cut short and
// numbered, and printed whole in the page's key.
func (p *painter) arrange(face rules.Face) faceLayout {
	if face.Sign && hasArt(face) {
		return p.arrangeSign(face)
	}
	if layout, ok := p.bestLayout(face); ok {
		return layout
	}
	if face.Code != "" && face.Picture == nil { // a unit's name matters more than its silhouette
		if layout, ok := p.layoutAt(withoutArt(face), draw.SmallestText, true); ok {
			return layout
		}
	}
	if face.WriteIn { // the figures and the icon matter more than a line to write on
		face.WriteIn = false
		return p.arrange(face)
	}
	return p.shortened(face)
}

func withoutArt(face rules.Face) rules.Face {
	face.Icon, face.Picture, face.Emblem = "", nil, nil
	return face
}

// shortened keeps as much of a face's label as fits beside its number in the key.
func (p *painter) shortened(face rules.Face) faceLayout {
	const mostLetters, step = 24, 4
	whole := strings.TrimSpace(face.Label + "  " + face.Figures)
	letters := lettersOf(face.Label)
	number := p.key.peek(whole)
	for _, figures := range []string{face.Figures, ""} {
		for keep := min(len(letters), mostLetters); keep >= 0; keep -= step {
			short := face
			short.Label, short.Figures = number, figures
			if keep >= step {
				short.Label = words.Isolate(strings.Join(letters[:keep], "")+"…") + " " + number
			}
			if layout, ok := p.bestLayout(short); ok {
				p.key.add(whole)
				return layout
			}
		}
	}
	if layout, ok := p.layoutAt(rules.Face{Code: face.Code, Label: number, Arcs: face.Arcs}, draw.SmallestText, false); ok {
		p.key.add(whole)
		return layout
	}
	// Not even the code fits, so that goes in the key too.
	number = p.key.add(strings.TrimSpace(face.Code + "  " + whole))
	return faceLayout{text: []draw.Shape{p.Text(0, 0, typeset.Center, typeset.Bold(6), number)}}
}

// leastSign is the share of a face that a sign's icon needs, to be told from the others across a table.
const leastSign = 0.35

// captioned is a sign's layout with its whole caption, if that leaves the icon enough room.
func (p *painter) captioned(face rules.Face) (faceLayout, bool) {
	layout, ok := p.bestLayout(face)
	return layout, ok && layout.iconSize >= leastSign*p.innerSize()
}

// arrangeSign gives a sign its caption, or where the face is too small for that, the caption's number in the key.
func (p *painter) arrangeSign(face rules.Face) faceLayout {
	layout, ok := p.captioned(face)
	if !ok {
		face.Label = p.key.add(face.Label)
		layout, _ = p.layoutAt(face, draw.SmallestText, false) // the smallest face holds a number
	} else if most, matched := p.iconSizes[face]; matched {
		layout.iconSize = min(layout.iconSize, most)
	}
	return layout
}

// matchSigns gives the captioned signs of each kind one size of icon.
func (p *painter) matchSigns(markers []rules.Marker) {
	smallest := map[string]draw.Length{}
	kinds := map[rules.Face]string{}
	for _, marker := range markers {
		if !marker.Face.Sign || !hasArt(marker.Face) {
			continue
		}
		face := p.asPrinted(marker.Face)
		if layout, ok := p.captioned(face); ok {
			kinds[face] = marker.Kind
			smallest[marker.Kind] = min(layout.iconSize, cmp.Or(smallest[marker.Kind], p.Size))
		}
	}
	for face, kind := range kinds {
		p.iconSizes[face] = smallest[kind]
	}
}
