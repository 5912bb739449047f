package draw

// Flatten visits every Box, Path, Text and Picture in painting order, in the coordinates of the outermost shapes.
// A check box's tag has FirstBox set to its index on its track.
func Flatten(shapes []Shape, visit func(Shape, Tag)) { placement{sign: 1}.flatten(shapes, visit) }

// placement is what the uses round a shape do to it.
type placement struct {
	origin Point
	// sign is 1 for upright and -1 for upside down.
	sign Length
	tag  Tag
}

func (p placement) move(point Point) Point { return p.origin.Add(point.Scale(p.sign)) }

func (p placement) moveRect(r Rect) Rect {
	center := p.move(r.Center())
	return XYWH(center.X-r.W/2, center.Y-r.H/2, r.W, r.H)
}

func (p placement) isFlipped() bool { return p.sign < 0 }

func (p placement) flatten(shapes []Shape, visit func(Shape, Tag)) {
	for _, shape := range shapes {
		switch s := shape.(type) {
		case Box:
			s.Rect = p.moveRect(s.Rect)
			visit(s, p.tag)
			if s.Role == CheckBox {
				p.tag.FirstBox++
			}
		case Path:
			visit(Path{s.Map(p.move), s.Style}, p.tag)
		case Text:
			s.At = p.move(s.At)
			s.Flipped = p.isFlipped()
			visit(s, p.tag)
		case Picture:
			s.Rect = p.moveRect(s.Rect)
			s.Flipped = p.isFlipped()
			visit(s, p.tag)
		case Use:
			p.enter(s).flatten(s.Group.Shapes, visit)
		}
	}
}

// enter returns the placement of the shapes in a use's group.
func (p placement) enter(use Use) placement {
	p.origin = p.move(use.At)
	if use.Flip {
		p.sign = -p.sign
	}
	if use.Tag.Owner != 0 {
		p.tag.Owner = use.Tag.Owner
	}
	if use.Tag.Track != "" {
		p.tag.Track = use.Tag.Track
		p.tag.FirstBox = use.Tag.FirstBox
	}
	return p
}
