package sheets

import (
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// symbolKey is all that sets one drawn symbol apart, but for its damage.
type symbolKey struct {
	box, room             draw.Length
	icon, figure, caption string
	arcs                  [2]int // how many, and those that are covered as bits
	boxes                 int
}

// drawnSymbol is an icon with its boxes and caption.
type drawnSymbol struct {
	group *draw.Group
	size  draw.Size
	boxes []draw.Rect
}

func (s scale) tile() draw.Length { return max(7.6, 2*s.box) }

// symbols sets icons side by side, in as many rows as they need.
func (s scale) symbols(symbols []rules.Track, width draw.Length) []typeset.Strip {
	gap := 0.3 * s.box
	rows, x := []typeset.Strip{{}}, draw.Length(0)
	for i, track := range symbols {
		drawn := s.symbol(track, width)
		if i > 0 && track.ID != symbols[i-1].ID { // another group
			x += 2 * gap
		}
		if x > 0 && x+drawn.size.W > width+draw.Slack {
			rows, x = append(rows, typeset.Strip{}), 0
		}
		row, at := &rows[len(rows)-1], draw.XY(x, 0.2)
		row.Shapes = append(row.Shapes, draw.Use{Group: drawn.group, At: at, Tag: draw.Tag{Track: track.Damage, FirstBox: track.FirstBox}})
		for _, box := range drawn.boxes[:track.Lost] {
			row.Shapes = append(row.Shapes, draw.Path{Outline: cross(box.Inset(0.14 * box.H)).Map(at.Add), Style: draw.Stroked(draw.Black, 0.09*box.H)})
		}
		row.Height, x = max(row.Height, drawn.size.H+s.rowGap()), x+drawn.size.W+gap
	}
	return rows
}

func (s scale) symbol(track rules.Track, room draw.Length) drawnSymbol {
	symbol, tile := track.Symbol, s.tile()
	caption := make([]string, len(symbol.Caption))
	for i, phrase := range symbol.Caption {
		caption[i] = strings.TrimSpace(s.Say(phrase))
	}
	if s.Width(draw.Font{Size: draw.SmallestText, Bold: true}, symbol.Figure) >= tile { // it is too long for its place
		caption = slices.Insert(caption, 0, symbol.Figure)
	}
	caption = slices.DeleteFunc(caption, func(words string) bool { return words == "" })
	key := symbolKey{s.box, room, symbol.Icon, symbol.Figure, strings.Join(caption, ", "), [2]int{len(symbol.Arcs)}, 0}
	for i, covered := range symbol.Arcs {
		if covered {
			key.arcs[1] |= 1 << i
		}
	}
	if symbol.HasBoxes {
		key.boxes = len(track.Boxes)
	}
	if known, ok := s.drawnSymbols[key]; ok {
		return known
	}
	// Its boxes stand in two rows beside it, or in more if those would be too long.
	boxWidth := s.box
	if key.boxes > 0 && s.Width(s.numberFont(), track.Boxes[0]) >= s.box { // the first number is the longest
		boxWidth = s.boxRun(track).width
	}
	across := min((key.boxes+1)/2, max(1, draw.HowMany(room-tile-0.5, boxWidth, 0)))
	art := draw.Size{W: tile, H: tile}
	if key.boxes > 0 {
		art = draw.Size{W: tile + 0.5 + draw.Length(across)*boxWidth, H: max(tile, draw.Length((key.boxes+across-1)/across)*s.box)}
	}
	font := draw.Font{Size: max(draw.SmallestText, 0.8*s.labelFont().Size), Color: draw.Black}
	lines := s.Wrap(font, key.caption, min(room, max(art.W, 2*tile)))
	drawn := drawnSymbol{group: &draw.Group{}, size: draw.Size{W: art.W, H: art.H + 0.5 + draw.Length(max(1, len(lines)))*typeset.Leading(font)}}
	for _, line := range lines {
		drawn.size.W = max(drawn.size.W, s.Width(font, line))
	}
	frame := draw.Box{Rect: draw.XYWH((drawn.size.W-art.W)/2, 0, tile, tile), Corner: 0.16 * tile, Style: draw.Stroked(draw.RGB(0x333333), 0.22), Role: draw.CheckBox}
	if symbol.Arcs != nil {
		frame.Corner = tile / 2
	}
	shapes := s.face(symbol, frame.Rect)
	if key.boxes == 0 {
		drawn.boxes = []draw.Rect{frame.Rect}
	} else {
		frame.Role, frame.Style = draw.Ornament, draw.Stroked(draw.Hairline, 0.22)
	}
	shapes = append(shapes, frame)
	for i := range key.boxes {
		box := draw.XYWH(frame.Right()+0.5+draw.Length(i%across)*boxWidth, (art.H-draw.Length((key.boxes+across-1)/across)*s.box)/2+draw.Length(i/across)*s.box, boxWidth, s.box)
		drawn.boxes, shapes = append(drawn.boxes, box), append(shapes, draw.Box{Rect: box, Style: draw.Stroked(draw.RGB(0x333333), 0.17), Role: draw.CheckBox})
		shapes = append(shapes, s.Text(box.Center().X, box.Center().Y, typeset.Center, s.numberFont(), track.Boxes[i]))
	}
	drawn.group.Shapes = append(shapes, s.Lines(drawn.size.W/2, art.H+0.3, typeset.Center, font, lines)...)
	s.drawnSymbols[key] = drawn
	return drawn
}

// face draws a symbol's ring of arcs, and its figure or icon inside that.
func (s scale) face(symbol *rules.Symbol, tile draw.Rect) (shapes []draw.Shape) {
	center, inner := tile.Center(), 0.76*tile.W
	if symbol.Arcs != nil {
		var covered, spokes draw.Outline
		sweep, hub := 360/float64(len(symbol.Arcs)), 0.31*tile.W
		for i, covers := range symbol.Arcs {
			start := (float64(i) - 0.5) * sweep
			if spokes = spokes.Move(center).Line(center.Toward(start, tile.W/2)); covers {
				covered = covered.Sector(center, tile.W/2, start, sweep)
			}
		}
		line := draw.Stroked(draw.RGB(0x333333), 0.15)
		shapes = []draw.Shape{draw.Path{Outline: covered, Style: draw.Filled(s.Accent(s.color).Mix(draw.White, 0.35))}, draw.Path{Outline: spokes, Style: line},
			draw.Path{Outline: draw.Outline{}.Circle(center, hub), Style: draw.Style{Fill: draw.White, Stroke: line.Stroke, Width: line.Width}}}
		inner = 1.5 * hub
	}
	room := draw.XYWH(center.X-inner/2, center.Y-inner/2, inner, inner)
	font := draw.Font{Size: 0.5 * tile.H, Bold: true, Color: draw.Black}
	font.Size = max(draw.SmallestText, min(font.Size, font.Size*inner/max(draw.Slack, s.Width(font, symbol.Figure))))
	switch {
	case symbol.Figure != "" && s.Width(font, symbol.Figure) < tile.W:
		return append(shapes, s.Text(center.X, center.Y, typeset.Center, font, symbol.Figure))
	case symbol.Picture != nil:
		return append(shapes, s.Picture(symbol.Picture(), room))
	}
	return append(shapes, icons.Draw(symbol.Icon, center, inner, icons.Palette{Ink: draw.Black, Alert: draw.Slate})...)
}
