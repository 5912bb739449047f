package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/rules"
)

// surround draws all of a panel but its name and its contents, which end at some depth.
func (f *form) surround(frame frameKey, body *rules.Body, field nameField, contentBottom draw.Length) []draw.Shape {
	const usualShapes = 8
	shapes := make([]draw.Shape, 0, usualShapes)
	shapes = append(shapes, f.drawn.frames.Place(frame, draw.Point{}, func() []draw.Shape { return f.drawFrame(frame) }))
	shapes = append(shapes, f.identity(body, frame.size.W, frame.head)...)
	if field.isShown {
		shapes = append(shapes, f.writeInHead(field, body, frame.size.W, frame.head)...)
	}
	return append(shapes, f.ruling(frame.size, contentBottom)...)
}

// frameKey describes a record's frame.
type frameKey struct {
	size draw.Size
	// head is the height of the record's head.
	head draw.Length
}

// drawFrame draws a record's outline, with its head set off in the template's style.
func (f *form) drawFrame(frame frameKey) []draw.Shape {
	size, corner := frame.size, f.Style.Corner
	rule := func(inset, y, weight draw.Length) draw.Shape {
		return draw.Line(draw.XY(inset, y), draw.XY(size.W-inset, y), f.ink(), weight)
	}
	var shapes []draw.Shape
	switch f.Style.Head {
	case "tint":
		tint := headOutline(draw.Size{W: size.W, H: frame.head}, corner, corner)
		shapes = append(shapes, draw.Path{Outline: tint, Style: draw.Filled(f.Tint(f.livery.color))})
		shapes = append(shapes, rule(0, frame.head, 0.15))
	case "tab":
		tab := headOutline(draw.Size{W: max(corner, f.tabWidth()), H: frame.head}, corner, 0)
		shapes = append(shapes, draw.Path{Outline: tab, Style: draw.Filled(f.ink())})
		shapes = append(shapes, rule(0, frame.head, 0.35))
	default:
		shapes = append(shapes, rule(f.padding(), frame.head-0.2, 0.45))
		shapes = append(shapes, rule(f.padding(), frame.head+0.45, 0.12))
	}
	return append(shapes, draw.Box{
		Rect:   draw.XYWH(0, 0, size.W, size.H),
		Corner: corner,
		Style:  draw.Stroked(f.ink(), 0.35),
		Role:   draw.Frame,
	})
}

// headOutline is a rectangle at the top left of a frame, with its top corners rounded to follow the frame's.
func headOutline(size draw.Size, leftCorner, rightCorner draw.Length) draw.Outline {
	return draw.Outline{}.
		Move(draw.XY(0, size.H)).
		Line(draw.XY(0, leftCorner)).
		Arc(draw.XY(leftCorner, leftCorner), leftCorner, 270, 90).
		Line(draw.XY(size.W-rightCorner, 0)).
		Arc(draw.XY(size.W-rightCorner, rightCorner), rightCorner, 0, 90).
		Line(draw.XY(size.W, size.H)).
		Close()
}

// rulingKey describes the ruled lines in a panel of some width, by the depths of the lowest and the highest.
type rulingKey struct{ width, lowest, highest draw.Length }

func (f *form) rulingPitch() draw.Length { return max(5.5, 1.2*f.Style.Box) }

// ruling draws lines for pencilled notes in any room that is left under a panel's contents.
func (f *form) ruling(size draw.Size, contentBottom draw.Length) []draw.Shape {
	pitch := f.rulingPitch()
	lowest := size.H - f.padding() - 0.8
	// One more line is added at the top for as long as it has room to write above it.
	highest := lowest + pitch
	for highest-1.75*pitch > contentBottom {
		highest -= pitch
	}
	if highest > lowest+draw.Slack {
		return nil
	}
	key := rulingKey{width: size.W, lowest: lowest, highest: highest}
	return []draw.Shape{f.drawn.rulings.Place(key, draw.Point{}, func() []draw.Shape { return f.drawRuling(key) })}
}

func (f *form) drawRuling(key rulingKey) []draw.Shape {
	left := f.padding() + 0.6
	right := key.width - f.padding() - 0.6
	var lines draw.Outline
	for y := key.lowest; y > key.highest-draw.Slack; y -= f.rulingPitch() {
		lines = lines.Move(draw.XY(left, y)).Line(draw.XY(right, y))
	}
	return []draw.Shape{draw.Path{Outline: lines, Style: draw.Stroked(draw.Hairline.Mix(draw.White, 0.35), 0.1)}}
}
