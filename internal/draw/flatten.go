package draw

// Flatten visits every Box, Path, Text and Picture in painting order, in the coordinates of the outermost shapes.
// A check box's tag has FirstBox set to its index on its track.
func Flatten(shapes []Shape, visit func(Shape, Tag)) { placement{sign: 1}.flatten(shapes, visit) }

type placement struct {
	origin Point
	sign   Length
	tag    Tag
}

func (p placement) move(point Point) Point { return p.origin.Add(point.Scale(p.sign)) }

func (p placement) flatten(shapes []Shape, visit func(Shape, Tag)) {
	for _, shape := range shapes {
		switch s := shape.(type) {
		case Box:
			center := p.move(s.Center())
			s.X, s.Y = center.X-s.W/2, center.Y-s.H/2
			visit(s, p.tag)
			if s.Role == CheckBox {
				p.tag.FirstBox++
			}
		case Path:
			visit(Path{s.Map(p.move), s.Style}, p.tag)
		case Text:
			s.At, s.Flipped = p.move(s.At), p.sign < 0
			visit(s, p.tag)
		case Picture:
			center := p.move(s.Center())
			s.X, s.Y, s.Flipped = center.X-s.W/2, center.Y-s.H/2, p.sign < 0
			visit(s, p.tag)
		case Use:
			p.enter(s).flatten(s.Group.Shapes, visit)
		}
	}
}

func (p placement) enter(use Use) placement {
	p.origin = p.move(use.At)
	if use.Flip {
		p.sign = -p.sign
	}
	if use.Tag.Owner != 0 {
		p.tag.Owner = use.Tag.Owner
	}
	if use.Tag.Track != "" {
		p.tag.Track, p.tag.FirstBox = use.Tag.Track, use.Tag.FirstBox
	}
	return p
}
