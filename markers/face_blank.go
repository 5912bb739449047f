package markers

import (
	"fleetsheet/internal/draw"
	"fleetsheet/rules"
)

// blankKey describes a face without its art and words. Its fields are those of a rules.Face.
type blankKey struct {
	color   string
	spent   bool
	arcs    bool
	sectors int
	turn    float64
}

func blankOf(face rules.Face) blankKey {
	return blankKey{color: face.Color, spent: face.Spent, arcs: face.Arcs, sectors: face.Sectors, turn: face.SectorsTurn}
}

func (p *painter) ringWidth() draw.Length { return 0.15 + p.size/60 }

// ringSize leaves the scissors some room for error.
func (p *painter) ringSize() draw.Length { return p.size - 2*(0.25+p.size/50) - p.ringWidth() }

// innerSize is what the ring leaves for art and words.
func (p *painter) innerSize() draw.Length { return p.ringSize() - p.ringWidth() - 0.3 }

// tickDepth is how far inside the ring the ticks between weapon arcs reach.
func (p *painter) tickDepth() draw.Length { return p.size / 14 }

// bowDepth is how far inside the ring the arrowhead at the bow reaches.
func (p *painter) bowDepth() draw.Length { return p.size / 16 }

// ground is a face's background. In black and white it alternates, to tell the sides apart.
func (p *painter) ground(blank blankKey) draw.Color {
	switch {
	case blank.spent:
		return draw.White
	case p.Mono && p.livery.Hollow():
		return draw.White
	case p.Mono:
		return draw.RGB(0xdcdcdc)
	}
	return p.colorOf(blank.color).Mix(draw.White, 0.88)
}

func (p *painter) placeBlank(blank blankKey) draw.Shape {
	return p.blanks.Place(blank, draw.Point{}, func() []draw.Shape { return p.drawBlank(blank) })
}

// drawBlank draws a face's ground, its ring, and the marks on the ring.
func (p *painter) drawBlank(blank blankKey) []draw.Shape {
	ink := p.Accent(p.colorOf(blank.color))
	ring := p.shape.outline(draw.Point{}, p.ringSize(), p.size/14)
	shapes := []draw.Shape{
		draw.Path{Outline: p.shape.outline(draw.Point{}, p.size, 0), Style: draw.Filled(p.ground(blank))},
		draw.Path{Outline: ring, Style: draw.Stroked(ink, p.ringWidth())},
	}
	if blank.spent || p.Mono && p.livery.hasHollowRing() {
		shapes = append(shapes, draw.Path{Outline: ring, Style: draw.Stroked(draw.White, p.ringWidth()/3)})
	}
	if studs := p.studs(blank); studs != nil {
		shapes = append(shapes, draw.Path{Outline: studs, Style: draw.Filled(ink)})
	}
	if blank.arcs {
		shapes = append(shapes,
			draw.Path{Outline: p.arcTicks(blank.sectors, blank.turn), Style: draw.Stroked(ink, p.ringWidth())},
			draw.Path{Outline: p.bow(), Style: draw.Filled(ink)})
	}
	return shapes
}

// studHeights says where the stud for each binary digit is, from the lowest digit, as a share of the ring's size.
var studHeights = []draw.Length{-0.2, 0.2, -0.34, 0.34}

// studs are pairs of dots on the ring, for the fleets that ground and ring alone cannot tell apart. They show a
// number in binary.
func (p *painter) studs(blank blankKey) draw.Outline {
	number := p.livery.Studs
	// In black and white every side's spent faces have the same ground and ring, so the studs must show the side too.
	if blank.spent && p.Mono {
		number = p.livery.Studs*looks + p.livery.Side%looks
	}
	radius := 0.25 + p.size/36
	var dots draw.Outline
	for digit, height := range studHeights {
		if number>>digit&1 == 0 {
			continue
		}
		y := height * p.ringSize()
		x := p.shape.halfWidth(p.ringSize(), y) - 0.2
		dots = dots.Circle(draw.XY(-x, y), radius).Circle(draw.XY(x, y), radius)
	}
	return dots
}

// bow is an arrowhead at the front of a counter.
func (p *painter) bow() draw.Outline {
	base := -p.ringSize()/2 + p.bowDepth()
	return draw.Outline{}.Polygon(draw.XY(0, -p.size/2), draw.XY(p.size/8, base), draw.XY(-p.size/8, base))
}

// arcTicks marks the lines where one weapon arc gives way to the next. With no number of sectors, those are astern
// and on each beam. Otherwise the first sector lies evenly over the bow, until it is turned by some degrees.
func (p *painter) arcTicks(sectors int, turn float64) draw.Outline {
	edge := p.size/2 - 0.3
	ring := p.ringSize() / 2
	var ticks draw.Outline
	if sectors <= 0 {
		beam := p.shape.halfWidth(p.ringSize(), 0)
		inner := beam - p.tickDepth()
		outer := beam + edge - ring
		ticks = ticks.Move(draw.XY(0, ring)).Line(draw.XY(0, edge))
		ticks = ticks.Move(draw.XY(-inner, 0)).Line(draw.XY(-outer, 0))
		return ticks.Move(draw.XY(inner, 0)).Line(draw.XY(outer, 0))
	}
	var center draw.Point
	for i := range sectors {
		bearing := turn + (float64(i)+0.5)*360/float64(sectors)
		reach := p.distanceToRing(bearing)
		ticks = ticks.Move(center.Toward(bearing, reach-p.tickDepth()/4)).Line(center.Toward(bearing, reach+edge-ring))
	}
	return ticks
}

// distanceToRing steps out from the centre along a bearing for as long as it stays inside the ring, whatever its shape.
func (p *painter) distanceToRing(bearing float64) draw.Length {
	const mostSteps = 8
	radius := p.ringSize() / 2
	step := radius / 16
	reach := radius
	for range mostSteps {
		next := draw.Point{}.Toward(bearing, reach+step)
		if abs(next.Y) > radius || abs(next.X) > p.shape.halfWidth(p.ringSize(), next.Y) {
			break
		}
		reach += step
	}
	return reach
}
