package markers

import (
	"cmp"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

var alertRed = draw.RGB(0xd62c1f)

// painter draws one fleet's faces, each once, around the origin.
type painter struct {
	*typeset.Setter
	Options
	Livery
	drawn     map[rules.Face]*draw.Group
	iconSizes map[rules.Face]draw.Length // the most that a sign's icon may take, so that those of a kind match
	key       *key

	blanks draw.Stock[rules.Face]
	icons  draw.Stock[iconKey]
}

type iconKey struct {
	name string
	size draw.Length
	icons.Palette
}

func newPainter(setter *typeset.Setter, options Options, livery Livery, key *key) *painter {
	return &painter{
		Setter: setter, Options: options.withDefaults(), Livery: livery, key: key,
		drawn: map[rules.Face]*draw.Group{}, iconSizes: map[rules.Face]draw.Length{},
	}
}

func (p *painter) color(face rules.Face) draw.Color {
	return cmp.Or(draw.Hex(face.Color), p.Color, typeset.Ink)
}

// ground is a face's background. In black and white it alternates to tell the sides apart.
func (p *painter) ground(face rules.Face) draw.Color {
	switch {
	case face.Spent:
		return draw.White
	case p.Mono && !p.Hollow():
		return draw.RGB(0xdcdcdc)
	case p.Mono:
		return draw.White
	}
	return p.color(face).Mix(draw.White, 0.88)
}

func (p *painter) ringWidth() draw.Length { return 0.15 + p.Size/60 }

// ringSize leaves the scissors some room for error.
func (p *painter) ringSize() draw.Length { return p.Size - 2*(0.25+p.Size/50) - p.ringWidth() }

// asPrinted puts a face into the page's language. It drops the name, as faces that differ only in that look the same.
func (p *painter) asPrinted(face rules.Face) rules.Face {
	face.Name = ""
	face.Figures = p.Language.Figure(face.Figures)
	if face.Sign {
		face.Label = p.Language.Word(face.Label)
	}
	return face
}

func (p *painter) face(face rules.Face) *draw.Group {
	face = p.asPrinted(face)
	if p.drawn[face] != nil {
		return p.drawn[face]
	}
	ink := p.Accent(p.color(face))
	blank := rules.Face{Color: face.Color, Spent: face.Spent, Arcs: face.Arcs, Sectors: face.Sectors}
	shapes := []draw.Shape{p.blanks.Place(blank, draw.Point{}, func() []draw.Shape { return p.blank(blank, ink) })}
	layout := p.arrange(face)
	palette := icons.Palette{Ink: draw.Black, Alert: alertRed}
	if p.Mono {
		palette.Alert = draw.RGB(0x808080)
	} else if !face.Sign {
		palette.Ink = ink
	}
	if face.Spent {
		palette.Ink = ink.Mix(draw.White, 0.55)
	}
	if layout.iconSize > 0 {
		shapes = append(shapes, p.art(face, layout, palette)...)
	}
	p.drawn[face] = &draw.Group{Shapes: append(shapes, layout.text...)}
	return p.drawn[face]
}

// blank draws a face's ground and ring.
func (p *painter) blank(face rules.Face, ink draw.Color) []draw.Shape {
	ring := p.Shape.outline(draw.Point{}, p.ringSize(), p.Size/14)
	shapes := []draw.Shape{
		draw.Path{Outline: p.Shape.outline(draw.Point{}, p.Size, 0), Style: draw.Filled(p.ground(face))},
		draw.Path{Outline: ring, Style: draw.Stroked(ink, p.ringWidth())},
	}
	if face.Spent || p.Mono && p.Side%4 >= 2 { // a hollow ring
		shapes = append(shapes, draw.Path{Outline: ring, Style: draw.Stroked(draw.White, p.ringWidth()/3)})
	}
	if shapes = append(shapes, p.studs(face, ink)...); face.Arcs {
		shapes = append(shapes, p.arcs(ink, face.Sectors)...)
	}
	return shapes
}

// art draws a face's icon or the player's picture, with the fleet's emblem to its left.
func (p *painter) art(face rules.Face, layout faceLayout, palette icons.Palette) (shapes []draw.Shape) {
	size, y := layout.iconSize, layout.iconMiddle
	half := max(size/2, p.Shape.halfWidth(p.innerSize(), max(y, -y)+0.4*size)-0.2)
	room := draw.XYWH(-half, y-size/2, 2*half, size)
	if face.Emblem != nil {
		side := min(size, 0.8*half)
		shapes = []draw.Shape{p.Picture(face.Emblem, draw.XYWH(-half, y-side/2, side, side).Inset(0.05*side))}
		if face.Icon == "" && face.Picture == nil {
			return []draw.Shape{p.Picture(face.Emblem, room)}
		}
		room.X, room.W = room.X+side, max(min(size, room.W-side), room.W-2*side)
	}
	if face.Picture != nil {
		return append(shapes, p.Picture(face.Picture, room))
	}
	icon := iconKey{face.Icon, min(size, room.W), palette}
	return append(shapes, p.icons.Place(icon, room.Center(), func() []draw.Shape { return icons.Draw(icon.name, draw.Point{}, icon.size, palette) }))
}

// studs are dots on the ring, for the fleets that ground and ring alone cannot tell apart. Their places
// count in binary.
func (p *painter) studs(face rules.Face, ink draw.Color) []draw.Shape {
	number := p.Studs
	if face.Spent && p.Mono { // every side's has the same ground and ring
		number = p.Studs*looks + p.Side%looks
	}
	var dots draw.Outline
	for place, height := range []draw.Length{-0.2, 0.2, -0.34, 0.34} {
		for _, side := range []draw.Length{-1, 1} {
			if y := height * p.ringSize(); number>>place&1 == 1 {
				dots = dots.Circle(draw.XY(side*(p.Shape.halfWidth(p.ringSize(), y)-0.2), y), 0.25+p.Size/36)
			}
		}
	}
	if dots == nil {
		return nil
	}
	return []draw.Shape{draw.Path{Outline: dots, Style: draw.Filled(ink)}}
}

// arcs marks the bow with an arrowhead, and with ticks the lines where one weapon arc gives way to the next.
func (p *painter) arcs(ink draw.Color, sectors int) []draw.Shape {
	edge, ring := p.Size/2-0.3, p.ringSize()/2
	side, depth := p.Shape.halfWidth(p.ringSize(), 0), p.tickDepth()
	ticks := draw.Outline{}.Move(draw.XY(0, ring)).Line(draw.XY(0, edge))
	for _, sign := range []draw.Length{-1, 1} {
		ticks = ticks.Move(draw.XY(sign*(side-depth), 0)).Line(draw.XY(sign*(side+edge-ring), 0))
	}
	if sectors > 0 { // one is over the bow
		ticks = nil
		for i := range sectors {
			bearing, reach := (float64(i)+0.5)*360/float64(sectors), ring
			for range 8 { // out to the ring, whatever its shape
				if at := (draw.Point{}).Toward(bearing, reach+ring/16); max(at.Y, -at.Y) <= ring && max(at.X, -at.X) <= p.Shape.halfWidth(p.ringSize(), max(at.Y, -at.Y)) {
					reach += ring / 16
				}
			}
			ticks = ticks.Move(draw.Point{}.Toward(bearing, reach-depth/4)).Line(draw.Point{}.Toward(bearing, reach+edge-ring))
		}
	}
	bow := draw.Outline{}.Polygon(draw.XY(0, -p.Size/2), draw.XY(p.Size/8, -ring+p.bowDepth()), draw.XY(-p.Size/8, -ring+p.bowDepth()))
	return []draw.Shape{draw.Path{Outline: ticks, Style: draw.Stroked(ink, p.ringWidth())}, draw.Path{Outline: bow, Style: draw.Filled(ink)}}
}

func (p *painter) tickDepth() draw.Length { return p.Size / 14 }

func (p *painter) bowDepth() draw.Length { return p.Size / 16 }
