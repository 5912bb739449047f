package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// panel is a record, or part of one, drawn to fill a span of slots.
type panel struct {
	span
	height   draw.Length
	group    *draw.Group
	unit     int // counting from 1; 0 for none
	bookmark string
}

type panelKey struct {
	body       *body
	size       draw.Size
	head, tail draw.Length
	role       string
}

// panelsFor returns the record in the smallest span that holds it, or in parts if no span does.
func (f *form) panelsFor(record rules.Record, g grid) ([]panel, error) {
	for _, span := range g.spans {
		if group := f.fit(record, g.size(span)); group != nil {
			return []panel{{span: span, group: group, bookmark: record.Name}}, nil
		}
	}
	return f.longRun(record, g.size(g.spans[len(g.spans)-1])).inSlots(g)
}

// sharedPanels is panelsFor for an entry of several units.
func (f *form) sharedPanels(e entry, g grid) ([]panel, error) {
	for _, span := range g.spans {
		if span.rows > 1 && span.columns < g.spans[len(g.spans)-1].columns { // what outgrows one slot needs width, not height
			continue
		}
		size := g.size(span)
		for _, s := range f.scales {
			if r, inRows := s.sharedRun(e, size.W, size.H); inRows && r.height() <= size.H {
				whole, _ := r.take(size.H+draw.Slack, func(draw.Length) draw.Length { return size.H })
				whole.span = span
				return []panel{whole}, nil
			} else if r.height() > 2*size.H { // smaller boxes would not do
				break
			}
		}
	}
	most := g.size(g.spans[len(g.spans)-1])
	r, _ := f.smallest().sharedRun(e, most.W, most.H/2)
	return r.inSlots(g)
}

// contentTop is where the tracks start under a head.
func (f *form) contentTop(head recordHead) draw.Length { return head.height + 0.85*f.padding() }

func (f *form) contentRoom(head recordHead, size draw.Size) draw.Length {
	return size.H - f.contentTop(head) - 0.45*f.padding()
}

func (f *form) heightFor(head recordHead, content draw.Length) draw.Length {
	return content - f.contentRoom(head, draw.Size{})
}

// heightOf is the least height of a record at a width, if its tracks fit that.
func (s scale) heightOf(record rules.Record, width draw.Length) (draw.Length, bool) {
	body := s.body(record.Body, width-2*s.padding())
	if body == nil {
		return 0, false
	}
	return s.heightFor(s.head(record.Name, record.Code, record.Body, width), body.Height+typeset.Height(s.lines(record.Lines, width-2*s.padding()))), true
}

// fit draws a whole record at a size, with the largest boxes that fit, or returns nil.
func (f *form) fit(record rules.Record, size draw.Size) *draw.Group {
	return f.fitAny(f.scales, record, size)
}

func (s scale) fit(record rules.Record, size draw.Size) *draw.Group {
	return s.fitAny([]scale{s}, record, size)
}

func (f *form) fitAny(scales []scale, record rules.Record, size draw.Size) *draw.Group {
	width := size.W - 2*f.padding()
	head, tail := f.head(record.Name, record.Code, record.Body, size.W), typeset.Stack(f.lines(record.Lines, width))
	room := f.contentRoom(head, size) - tail.Height
	for _, scale := range scales {
		body := scale.body(record.Body, width)
		if body == nil || body.Height > room+draw.Slack {
			continue
		}
		key := panelKey{body, size, head.height, tail.Height, record.Role.Word}
		if _, known := f.panels[key]; !known {
			f.panels[key] = f.shared(record, size, head, body, tail.Height)
		}
		if f.panels[key] == nil {
			continue
		}
		shapes := append([]draw.Shape{draw.Use{Group: f.panels[key]}}, head.name...)
		if tail.Height > 0 {
			shapes = append(shapes, tail.At(f.padding(), f.contentTop(head)+body.Height))
		}
		return &draw.Group{Shapes: shapes}
	}
	return nil
}

// shared draws what the panels of a design's units have in common. It is nil if their picture finds no room.
func (f *form) shared(record rules.Record, size draw.Size, head recordHead, body *body, tail draw.Length) *draw.Group {
	content, bottom := body.Strip, body.Height+tail
	if art := f.loosePicture(record.Body); art != nil {
		area := draw.Size{W: size.W - 2*f.padding(), H: f.contentRoom(head, size)}
		taken := slices.Clip(body.Shapes)
		if tail > 0 {
			taken = append(taken, draw.Box{Rect: draw.XYWH(0, body.Height, area.W, tail)})
		}
		picture, ok := f.inFreeRoom(art, taken, area)
		if !ok {
			return nil
		}
		content.Shapes, bottom = append(slices.Clip(body.Shapes), picture), max(bottom, picture.Bottom())
	}
	return &draw.Group{Shapes: append(f.surround(record, size, head, f.contentTop(head)+bottom), content.At(f.padding(), f.contentTop(head)))}
}

// surround draws all of a panel but its name and contents. Room left under them is ruled for pencilled notes.
func (f *form) surround(record rules.Record, size draw.Size, head recordHead, contentBottom draw.Length) []draw.Shape {
	frame := f.frames.Place([3]draw.Length{size.W, size.H, head.height}, draw.Point{}, func() []draw.Shape { return f.frame(size, head.height) })
	shapes := append(append(make([]draw.Shape, 0, 8), frame), f.identity(record.Body, size.W, head.height)...)
	if record.Name == "" {
		shapes = append(shapes, f.writeInHead(record, size.W, head.height)...)
	}
	pitch, lowest := max(5.5, 1.2*f.Style.Box), size.H-f.padding()-0.8
	highest := lowest + pitch
	for highest-1.75*pitch > contentBottom {
		highest -= pitch
	}
	if highest > lowest+draw.Slack {
		return shapes
	}
	return append(shapes, f.rulings.Place([3]draw.Length{size.W, lowest, highest}, draw.Point{}, func() []draw.Shape {
		var ruled draw.Outline
		for y := lowest; y > highest-draw.Slack; y -= pitch {
			ruled = ruled.Move(draw.XY(f.padding()+0.6, y)).Line(draw.XY(size.W-f.padding()-0.6, y))
		}
		return []draw.Shape{draw.Path{Outline: ruled, Style: draw.Stroked(draw.Hairline.Mix(draw.White, 0.35), 0.1)}}
	}))
}

// lines sets a record's labelled lines, a strip for each line of print.
func (f *form) lines(lines []rules.Line, width draw.Length) []typeset.Strip {
	const indent = 0.6
	font := draw.Font{Size: max(draw.SmallestText, 0.9*f.Style.LabelSize), Color: draw.Black}
	bold := draw.Font{Size: font.Size, Bold: true, Color: f.Accent(f.color)}
	var strips []typeset.Strip
	for _, line := range lines {
		strips = append(strips, typeset.Strip{Height: 0.3})
		label := f.Say(line.Label)
		line.Text += f.Language.Text(line.Words)
		hang := indent + f.Width(bold, label+"  ")
		if label == "" || hang > width/2 {
			if hang = indent; label != "" {
				strips = append(strips, f.Paragraph(indent, bold, label, width)...)
			}
			strips = append(strips, f.Paragraph(hang, font, line.Text, width)...)
			continue
		}
		text := f.Paragraph(hang, font, line.Text, width)
		text[0].Shapes = append(f.Lines(indent, 0, typeset.Left, bold, []string{label}), text[0].Shapes...)
		strips = append(strips, text...)
	}
	return strips
}
