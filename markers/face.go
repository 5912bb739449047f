package markers

import (
	"cmp"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// A face is a blank, which is its ground and its ring, with art on that and words under the art.

// painter draws one fleet's faces around the origin.
type painter struct {
	*typeset.Setter
	size   draw.Length
	shape  Shape
	livery Livery
	// key takes the words that are too long for a face.
	key *nameKey
	// signIconSizes holds the most that each sign's icon may take, so that those of one kind match.
	signIconSizes map[rules.Face]draw.Length

	// These hold what has been drawn. A face is printed many times, and faces that differ still share blanks and
	// icons. Drawing each once saves time, and a PDF or an SVG then stores it once too.
	faces  draw.Stock[rules.Face]
	blanks draw.Stock[blankKey]
	icons  draw.Stock[iconKey]
}

// newPainter returns a painter for some markers.
func newPainter(setter *typeset.Setter, options Options, livery Livery, key *nameKey, markers []rules.Marker) *painter {
	options = options.withDefaults()
	p := &painter{Setter: setter, size: options.Size, shape: options.Shape, livery: livery, key: key}
	p.signIconSizes = p.matchSigns(markers)
	return p
}

// colorOf is a face's own colour, which is written as "#rrggbb", or else the fleet's.
func (p *painter) colorOf(own string) draw.Color {
	return cmp.Or(draw.Hex(own), p.livery.Color, typeset.Ink)
}

// asPrinted puts a face into the page's language. It drops the name, as faces that differ only in that look the same.
func (p *painter) asPrinted(face rules.Face) rules.Face {
	face.Name = ""
	face.Figures = p.Language.Figure(face.Figures)
	if face.Sign {
		face.Label = p.Language.Word(face.Label)
	}
	return face
}

// place draws a face with its centre at a point.
func (p *painter) place(face rules.Face, center draw.Point) draw.Use {
	printed := p.asPrinted(face)
	return p.faces.Place(printed, center, func() []draw.Shape { return p.drawFace(printed) })
}

func (p *painter) drawFace(face rules.Face) []draw.Shape {
	shapes := []draw.Shape{p.placeBlank(blankOf(face))}
	layout := p.arrange(face)
	if layout.artSize > 0 {
		shapes = append(shapes, p.drawArt(face, layout)...)
	}
	return append(shapes, layout.words...)
}

func hasArt(face rules.Face) bool {
	return face.Icon != "" || face.Picture != nil || face.Emblem != nil
}

// drawArt draws a face's icon or the player's picture, with the fleet's emblem to its left.
func (p *painter) drawArt(face rules.Face, layout faceLayout) []draw.Shape {
	size, middle := layout.artSize, layout.artMiddle
	// Wide art may spread as far as the ring allows near the art's outer edge.
	half := max(size/2, p.shape.halfWidth(p.innerSize(), abs(middle)+0.4*size)-0.2)
	room := draw.XYWH(-half, middle-size/2, 2*half, size)
	if face.Icon == "" && face.Picture == nil && face.Emblem != nil {
		return []draw.Shape{p.Picture(face.Emblem, room)}
	}

	var shapes []draw.Shape
	if face.Emblem != nil {
		side := min(size, 0.8*half)
		square := draw.XYWH(-half, middle-side/2, side, side)
		shapes = append(shapes, p.Picture(face.Emblem, square.Inset(0.05*side)))
		// The rest stays in the middle of the face if it can keep its size there.
		room.X += side
		room.W = max(min(size, room.W-side), room.W-2*side)
	}
	if face.Picture != nil {
		return append(shapes, p.Picture(face.Picture, room))
	}
	icon := iconKey{name: face.Icon, size: min(size, room.W), palette: p.paletteFor(face)}
	return append(shapes, p.icons.Place(icon, room.Center(), icon.draw))
}

// iconKey describes a drawn icon.
type iconKey struct {
	name    string
	size    draw.Length
	palette icons.Palette
}

func (k iconKey) draw() []draw.Shape { return icons.Draw(k.name, draw.Point{}, k.size, k.palette) }

// paletteFor draws a sign in black and a silhouette in the face's colour, and either of them pale on a spent side.
func (p *painter) paletteFor(face rules.Face) icons.Palette {
	palette := icons.SignPalette(p.Mono)
	ink := p.Accent(p.colorOf(face.Color))
	if face.Spent {
		palette.Ink = ink.Mix(draw.White, 0.55)
	} else if !p.Mono && !face.Sign {
		palette.Ink = ink
	}
	return palette
}
