package sheets

import (
	"cmp"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// recordHead is the top of a record: the unit's name, and a part that all units of the design share.
type recordHead struct {
	height draw.Length
	name   []draw.Shape
}

const smallestName = 7 * draw.Pt

func (f *form) nameFont() draw.Font {
	return draw.Font{Size: f.Style.NameSize, Bold: true, Color: draw.Black}
}

func (f *form) designFont() draw.Font { return draw.Font{Size: f.Style.LabelSize, Color: draw.Black} }

func (f *form) badgeFont() draw.Font {
	return draw.Font{Size: f.Style.LabelSize, Bold: true, Color: draw.White}
}

// nameLine is the height of a head with a one-line name.
func (f *form) nameLine() draw.Length { return 1.5 * max(f.Style.NameSize, 1.3*f.Style.LabelSize) }

func (f *form) nameIndent() draw.Length {
	if f.Style.Head == "tab" {
		return f.padding() + f.tabWidth()
	}
	return f.padding() + 0.5
}

func (f *form) tabWidth() draw.Length { return 2.2 + f.Style.Corner/2 }

// identityWidth measures design, badge and points side by side. It is 0 if they need a line of their own.
func (f *form) identityWidth(body *rules.Body, width draw.Length) draw.Length {
	gap := 0.6 * f.Style.LabelSize
	total := f.Width(f.designFont(), body.Design) + f.badgeWidth(body) + f.Width(f.badgeFont(), f.Say(body.Points)) + 3*gap
	if total > min(0.58*width, width-f.nameIndent()-8*f.Style.NameSize) { // the code and the name need the rest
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

func (f *form) identityLines(body *rules.Body, width draw.Length) (draw.Font, []string) {
	return f.Fit(f.designFont(), draw.SmallestText, typeset.Joined(body.Design, f.Language.Word(body.Badge), f.Say(body.Points)), width-f.nameIndent()-f.padding())
}

func (f *form) head(name, code string, body *rules.Body, width draw.Length) recordHead {
	identity, x, codeSize := f.identityWidth(body, width), f.nameIndent(), max(smallestName, 0.86*f.Style.NameSize)
	tag := f.CodeSize(code, codeSize)
	if code != "" {
		x += tag.W + 0.3*codeSize
	}
	font, lines := f.Fit(f.nameFont(), smallestName, name, width-x-f.padding()-identity)
	text := draw.Length(len(lines)) * typeset.Leading(font)
	head := recordHead{height: max(f.nameLine(), text+0.4)}
	if head.name = f.Lines(x, (head.height-text)/2+0.1, typeset.Left, font, lines); code != "" {
		head.name = append(f.CodeTag(code, codeSize, draw.XY(f.nameIndent()+tag.W/2, head.height/2+0.1), f.color, f.hollow), head.name...)
	}
	if identity == 0 {
		font, lines := f.identityLines(body, width)
		head.height += draw.Length(len(lines))*typeset.Leading(font) + 0.6
	}
	return head
}

// identity draws the design, the type's badge and the points.
func (f *form) identity(body *rules.Body, width, height draw.Length) []draw.Shape {
	if f.identityWidth(body, width) == 0 {
		font, lines := f.identityLines(body, width)
		return f.Lines(f.nameIndent(), height-0.6-draw.Length(len(lines))*typeset.Leading(font), typeset.Left, font, lines)
	}
	var shapes []draw.Shape
	gap, x, middle := 0.6*f.Style.LabelSize, width-f.padding(), height/2+0.1
	if points := f.Say(body.Points); points != "" {
		text := f.Text(x, middle, typeset.Right, typeset.Colored(f.badgeFont(), draw.Black), points)
		shapes, x = append(shapes, text), text.At.X-gap
	}
	if body.Badge != "" {
		tall := 1.4 * f.Style.LabelSize
		badge := draw.XYWH(x-f.badgeWidth(body), middle-tall/2, f.badgeWidth(body), tall)
		shapes = append(shapes, draw.Box{Rect: badge, Corner: min(tall/2, 0.3+f.Style.Corner/2), Style: draw.Filled(f.Accent(f.color))},
			f.Text(badge.Center().X, middle, typeset.Center, f.badgeFont(), f.Language.Word(body.Badge)))
		x = badge.X - gap
	}
	if body.Design != "" {
		shapes = append(shapes, f.Text(x, middle, typeset.Right, f.designFont(), body.Design))
	}
	return shapes
}

// writeInHead draws a blank record's lines for the name, design and type.
func (f *form) writeInHead(record rules.Record, width, height draw.Length) []draw.Shape {
	font := draw.Font{Size: max(draw.SmallestText, 0.75*f.Style.LabelSize), Color: draw.Slate}
	x, room := f.nameIndent(), width-f.nameIndent()-f.padding()-f.identityWidth(record.Body, width)
	var shapes []draw.Shape
	for _, field := range []struct {
		label string
		share draw.Length
	}{{cmp.Or(f.Say(record.Role), f.Labels["name"]), 0.5}, {f.Labels["design"], 0.3}, {f.Labels["type"], 0.2}} {
		font, lines := f.Fit(font, draw.SmallestText, field.label, field.share*room-1.5)
		base := min(height, f.nameLine()) - 1.1
		shapes = append(shapes, f.Text(x, base-0.75*font.Size, typeset.Left, font, lines[0]),
			draw.Line(draw.XY(x, base), draw.XY(x+field.share*room-1.5, base), draw.Slate, 0.12))
		x += field.share * room
	}
	return shapes
}

// frame draws a record's outline, with its head set off in the template's style.
func (f *form) frame(size draw.Size, headHeight draw.Length) []draw.Shape {
	ink, corner := f.Accent(f.color), f.Style.Corner
	rule := func(inset, y, weight draw.Length) draw.Shape {
		return draw.Line(draw.XY(inset, y), draw.XY(size.W-inset, y), ink, weight)
	}
	// cap is the head from its left edge to a width, following the frame's corners.
	capped := func(width, rightCorner draw.Length) draw.Outline {
		outline := draw.Outline{}.Move(draw.XY(0, headHeight)).Line(draw.XY(0, corner)).Arc(draw.XY(corner, corner), corner, 270, 90)
		return outline.Line(draw.XY(width-rightCorner, 0)).Arc(draw.XY(width-rightCorner, rightCorner), rightCorner, 0, 90).Line(draw.XY(width, headHeight)).Close()
	}
	var shapes []draw.Shape
	switch f.Style.Head {
	case "tint":
		shapes = []draw.Shape{draw.Path{Outline: capped(size.W, corner), Style: draw.Filled(f.Tint(f.color))}, rule(0, headHeight, 0.15)}
	case "tab":
		shapes = []draw.Shape{draw.Path{Outline: capped(max(corner, f.tabWidth()), 0), Style: draw.Filled(ink)}, rule(0, headHeight, 0.35)}
	default:
		shapes = []draw.Shape{rule(f.padding(), headHeight-0.2, 0.45), rule(f.padding(), headHeight+0.45, 0.12)}
	}
	return append(shapes, draw.Box{Rect: draw.XYWH(0, 0, size.W, size.H), Corner: corner, Style: draw.Stroked(ink, 0.35), Role: draw.Frame})
}
