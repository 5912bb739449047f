package markers

import (
	"cmp"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

var alertRed = draw.RGB(0xd62c1f)

// painter draws one fleet's faces, each once, around the origin.
type painter struct {
	*typeset.Setter
	Options
	Livery
	drawn map[rules.Face]*draw.Group
	signs map[[2]string]faceLayout // by icon and label
	key   *key

	blanks draw.Stock[rules.Face]
	icons  draw.Stock[iconKey]
}

type iconKey struct {
	name string
	size draw.Length
	icons.Palette
}

func newPainter(setter *typeset.Setter, options Options, livery Livery, key *key) *painter {
	return &painter{Setter: setter, Options: options.withDefaults(), Livery: livery, drawn: map[rules.Face]*draw.Group{}, signs: map[[2]string]faceLayout{}, key: key}
}

// matchSigns gives the signs of a kind one icon size, and leaves out their captions where those would crowd it.
func (p *painter) matchSigns(markers []rules.Marker) {
	byKind := map[string][]rules.Face{}
	for _, marker := range markers {
		if marker.Face.Sign {
			marker.Face.Label = p.Language.Word(marker.Face.Label)
			byKind[marker.Kind] = append(byKind[marker.Kind], marker.Face)
		}
	}
	for _, faces := range byKind {
		size := p.Size
		for _, face := range faces {
			p.signs[[2]string{face.Icon, face.Label}], _ = p.bestLayout(face)
			size = min(size, p.signs[[2]string{face.Icon, face.Label}].iconSize)
		}
		for _, face := range faces {
			layout := p.signs[[2]string{face.Icon, face.Label}]
			if layout.iconSize = size; size < 0.42*p.innerSize() {
				layout = faceLayout{iconSize: 0.86 * p.innerSize()}
			}
			p.signs[[2]string{face.Icon, face.Label}] = layout
		}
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

func (p *painter) face(face rules.Face) *draw.Group {
	face.Name = "" // faces that differ only in name look the same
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

// arrange finds room for the icon and the words. A label that no size of type can fit is cut short and
// numbered, and printed whole in the page's key.
func (p *painter) arrange(face rules.Face) faceLayout {
	if face.Sign {
		return p.signs[[2]string{face.Icon, face.Label}]
	}
	if layout, ok := p.bestLayout(face); ok {
		return layout
	}
	if bare := (rules.Face{Code: face.Code, Label: face.Label, Figures: face.Figures, Arcs: face.Arcs}); face.Code != "" && face.Picture == nil { // the name matters more than a silhouette
		if layout, ok := p.layoutAt(bare, draw.SmallestText, true); ok {
			return layout
		}
	}
	whole := cmp.Or(face.Label, face.Figures)
	if face.Label != "" && face.Figures != "" {
		whole += "  " + face.Figures
	}
	number, start := p.key.numberOf(whole), lettersOf(face.Label)
	for _, figures := range []string{face.Figures, ""} {
		for keep := min(len(start), 24); keep >= 0; keep -= 4 {
			face.Label, face.Figures = words.Isolate(strings.Join(start[:keep], "")+"…")+" "+number, figures
			if keep < 4 {
				face.Label = number
			}
			if layout, ok := p.bestLayout(face); ok {
				return layout
			}
		}
	}
	if layout, ok := p.layoutAt(rules.Face{Code: face.Code, Label: number, Arcs: face.Arcs}, draw.SmallestText, false); ok {
		return layout
	}
	return faceLayout{text: []draw.Shape{p.Text(0, 0, typeset.Center, typeset.Bold(6), number)}}
}
