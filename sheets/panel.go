package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// panel is a record, or part of one, drawn to fill a span of slots.
type panel struct {
	span
	group    *draw.Group
	unit     int // counting from 1; 0 for none
	bookmark string
}

type panelKey struct {
	body       *body
	size       draw.Size
	head, tail draw.Length
}

// panelsFor returns the record in the smallest span that holds it, or in parts if no span does.
func (f *form) panelsFor(record rules.Record, g grid) ([]panel, error) {
	if err := f.checkPlaced(record); err != nil {
		return nil, err
	}
	for _, span := range g.spans {
		if group := f.fit(record, g.size(span)); group != nil {
			return []panel{{span: span, group: group, bookmark: record.Name}}, nil
		}
	}
	return f.split(record, g)
}

// contentTop is where the tracks start under a head.
func (f *form) contentTop(head recordHead) draw.Length { return head.height + 0.85*f.padding() }

func (f *form) contentRoom(head recordHead, size draw.Size) draw.Length {
	return size.H - f.contentTop(head) - 0.45*f.padding()
}

// fit draws a whole record at a size, with the largest boxes that fit, or returns nil.
func (f *form) fit(record rules.Record, size draw.Size) *draw.Group {
	width := size.W - 2*f.padding()
	head, tail := f.head(record.Name, record.Code, record.Body, size.W), typeset.Stack(f.lines(record.Lines, width))
	room := f.contentRoom(head, size) - tail.Height
	for _, scale := range f.scales {
		body := scale.body(record.Body, width)
		if body == nil || body.Height > room+draw.Slack {
			continue
		}
		key := panelKey{body, size, head.height, tail.Height}
		bottom := f.contentTop(head) + body.Height
		if f.panels[key] == nil {
			f.panels[key] = &draw.Group{Shapes: append(f.surround(record, size, head, bottom+tail.Height), body.At(f.padding(), f.contentTop(head)))}
		}
		shapes := append([]draw.Shape{draw.Use{Group: f.panels[key]}}, head.name...)
		if tail.Height > 0 {
			shapes = append(shapes, tail.At(f.padding(), bottom))
		}
		return &draw.Group{Shapes: shapes}
	}
	return nil
}

// surround draws all of a panel but its name and contents. Room left under them is ruled for pencilled notes.
func (f *form) surround(record rules.Record, size draw.Size, head recordHead, contentBottom draw.Length) []draw.Shape {
	shapes := append(f.frame(size, head.height), f.identity(record.Body, size.W, head.height)...)
	if record.Name == "" {
		shapes = append(shapes, f.writeInHead(record.Body, size.W, head.height)...)
	}
	var ruled draw.Outline
	pitch := max(5.5, 1.2*f.Style.Box)
	for y := size.H - f.padding() - 0.8; y-0.75*pitch > contentBottom; y -= pitch {
		ruled = ruled.Move(draw.XY(f.padding()+0.6, y)).Line(draw.XY(size.W-f.padding()-0.6, y))
	}
	if ruled != nil {
		shapes = append(shapes, draw.Path{Outline: ruled, Style: draw.Stroked(draw.Hairline.Mix(draw.White, 0.35), 0.1)})
	}
	return shapes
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

// split sets a record that outgrows a page across several, each as wide as the largest span.
func (f *form) split(record rules.Record, g grid) ([]panel, error) {
	largest := g.spans[len(g.spans)-1]
	whole := g.size(largest)
	width := whole.W - 2*f.padding()
	continued := record.Name + " " + f.Labels["continued"]
	room := f.contentRoom(f.head(continued, record.Code, record.Body, whole.W), whole)
	blocks := append(f.scales[len(f.scales)-1].stacked(record.Body, width, room), typeset.Block{Body: f.lines(record.Lines, width)})
	var panels []panel
	for name, bookmark := record.Name, record.Name; len(blocks) > 0; name, bookmark = continued, "" {
		head := f.head(name, record.Code, record.Body, whole.W)
		var parts []typeset.Strip
		for len(blocks) > 0 {
			part, ok := blocks[0].Take(f.contentRoom(head, whole) - typeset.Height(parts))
			if ok {
				parts = append(parts, part)
			}
			if !blocks[0].Done() {
				break
			}
			blocks = blocks[1:]
		}
		if len(parts) == 0 {
			return nil, f.Refuse("style", "smallest_box", "one row of %s is taller than a page of this form; make the boxes or labels smaller", record.Name)
		}
		content := typeset.Stack(parts)
		taken := span{largest.columns, 1}
		for f.contentRoom(head, g.size(taken))+draw.Slack < content.Height {
			taken.rows++
		}
		shapes := append(f.surround(record, g.size(taken), head, f.contentTop(head)+content.Height), head.name...)
		panels = append(panels, panel{span: taken, group: &draw.Group{Shapes: append(shapes, content.At(f.padding(), f.contentTop(head)))}, bookmark: bookmark})
	}
	return panels, nil
}
