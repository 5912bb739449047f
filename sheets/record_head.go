package sheets

import (
	"cmp"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// A record's head has the unit's code and name on the left. On the right, or else on a line under the name, is its
// identity: the design, the badge of its type, and its points.

// recordHead is the height of a record's head, and the part of it that is the unit's own.
type recordHead struct {
	height draw.Length
	// name is the drawing of the unit's code and name.
	name []draw.Shape
}

const smallestName = 7 * draw.Pt

func (f *form) nameFont() draw.Font {
	return draw.Font{Size: f.Style.NameSize, Bold: true, Color: draw.Black}
}

func (f *form) designFont() draw.Font { return draw.Font{Size: f.Style.LabelSize, Color: draw.Black} }

func (f *form) badgeFont() draw.Font {
	return draw.Font{Size: f.Style.LabelSize, Bold: true, Color: draw.White}
}

// oneLineHead is the height of a head whose name takes one line.
func (f *form) oneLineHead() draw.Length { return 1.5 * max(f.Style.NameSize, 1.3*f.Style.LabelSize) }

// nameIndent is the room left of the code and the name.
func (f *form) nameIndent() draw.Length {
	if f.Style.Head == "tab" {
		return f.padding() + f.tabWidth()
	}
	return f.padding() + 0.5
}

// tabWidth is that of the patch of colour in a head of the style "tab".
func (f *form) tabWidth() draw.Length { return 2.2 + f.Style.Corner/2 }

// head sets a unit's code and name for a record of some width.
func (f *form) head(name, code string, body *rules.Body, width draw.Length) recordHead {
	codeSize := max(smallestName, 0.86*f.Style.NameSize)
	tag := f.CodeSize(code, codeSize)
	nameLeft := f.nameIndent()
	if code != "" {
		nameLeft += tag.W + 0.3*codeSize
	}
	identity := f.identityWidth(body, width)
	font, lines := f.Fit(f.nameFont(), smallestName, name, width-nameLeft-f.padding()-identity)
	nameHeight := linesHeight(font, len(lines))

	head := recordHead{height: max(f.oneLineHead(), nameHeight+0.4)}
	head.name = f.Lines(nameLeft, (head.height-nameHeight)/2+0.1, typeset.Left, font, lines)
	if code != "" {
		center := draw.XY(f.nameIndent()+tag.W/2, head.height/2+0.1)
		head.name = append(f.codeTag(code, codeSize, center), head.name...)
	}
	if identity == 0 {
		font, lines := f.identityLines(body, width)
		head.height += linesHeight(font, len(lines)) + 0.6
	}
	return head
}

// codeTag draws a unit's code in its side's livery.
func (f *form) codeTag(code string, size draw.Length, center draw.Point) []draw.Shape {
	return f.CodeTag(code, size, center, f.livery.color, f.livery.hollow)
}

func (f *form) identityGap() draw.Length { return 0.6 * f.Style.LabelSize }

// identityWidth measures the design, the badge and the points side by side. It is 0 if they would leave the code and
// the name too little room, and so need a line of their own.
func (f *form) identityWidth(body *rules.Body, width draw.Length) draw.Length {
	design := f.Width(f.designFont(), body.Design)
	points := f.Width(f.badgeFont(), f.Say(body.Points))
	total := design + f.badgeWidth(body) + points + 3*f.identityGap()
	if total > min(0.58*width, width-f.nameIndent()-8*f.Style.NameSize) {
		return 0
	}
	return total
}

func (f *form) badgeWidth(body *rules.Body) draw.Length {
	if body.Badge == "" {
		return 0
	}
	return f.Width(f.badgeFont(), f.Language.Word(body.Badge)) + f.Style.LabelSize
}

// identityLines sets the identity as plain text, for a line of its own.
func (f *form) identityLines(body *rules.Body, width draw.Length) (draw.Font, []string) {
	text := typeset.Joined(body.Design, f.Language.Word(body.Badge), f.Say(body.Points))
	return f.Fit(f.designFont(), draw.SmallestText, text, width-f.nameIndent()-f.padding())
}

// identity draws the design, the badge and the points in a head of some size.
func (f *form) identity(body *rules.Body, width, height draw.Length) []draw.Shape {
	if f.identityWidth(body, width) == 0 {
		font, lines := f.identityLines(body, width)
		return f.Lines(f.nameIndent(), height-0.6-linesHeight(font, len(lines)), typeset.Left, font, lines)
	}

	// The parts are set from right to left.
	var shapes []draw.Shape
	right := width - f.padding()
	middle := height/2 + 0.1
	if points := f.Say(body.Points); points != "" {
		text := f.Text(right, middle, typeset.Right, typeset.Colored(f.badgeFont(), draw.Black), points)
		shapes = append(shapes, text)
		right = text.At.X - f.identityGap()
	}
	if body.Badge != "" {
		size := draw.Size{W: f.badgeWidth(body), H: 1.4 * f.Style.LabelSize}
		badge := draw.XYWH(right-size.W, middle-size.H/2, size.W, size.H)
		shapes = append(shapes,
			draw.Box{Rect: badge, Corner: min(size.H/2, 0.3+f.Style.Corner/2), Style: draw.Filled(f.ink())},
			f.Text(badge.Center().X, middle, typeset.Center, f.badgeFont(), f.Language.Word(body.Badge)))
		right = badge.X - f.identityGap()
	}
	if body.Design != "" {
		shapes = append(shapes, f.Text(right, middle, typeset.Right, f.designFont(), body.Design))
	}
	return shapes
}

// nameField is the line on which a blank record's name is written in. A record that has a name shows none.
type nameField struct {
	isShown bool
	label   string
}

func (f *form) nameFieldOf(record rules.Record) nameField {
	if record.Name != "" {
		return nameField{}
	}
	return nameField{isShown: true, label: cmp.Or(f.Say(record.Role), f.Labels["name"])}
}

// writeInHead draws a blank record's lines for the name, the design and the type.
func (f *form) writeInHead(name nameField, body *rules.Body, width, height draw.Length) []draw.Shape {
	const gap = 1.5 * draw.MM
	fields := []struct {
		label string
		share draw.Length
	}{
		{name.label, 0.5},
		{f.Labels["design"], 0.3},
		{f.Labels["type"], 0.2},
	}
	largest := draw.Font{Size: max(draw.SmallestText, 0.75*f.Style.LabelSize), Color: draw.Slate}
	room := width - f.nameIndent() - f.padding() - f.identityWidth(body, width)
	y := min(height, f.oneLineHead()) - 1.1

	var shapes []draw.Shape
	x := f.nameIndent()
	for _, field := range fields {
		fieldWidth := field.share * room
		font, lines := f.Fit(largest, draw.SmallestText, field.label, fieldWidth-gap)
		shapes = append(shapes,
			f.Text(x, y-0.75*font.Size, typeset.Left, font, lines[0]),
			draw.Line(draw.XY(x, y), draw.XY(x+fieldWidth-gap, y), draw.Slate, 0.12))
		x += fieldWidth
	}
	return shapes
}
