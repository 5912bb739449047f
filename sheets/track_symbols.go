package sheets

import (
	"math"
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// A symbol is one system of a unit: a tile with an icon or a figure on it, above a caption. The tile is itself the
// box to cross off, unless the symbol has boxes beside it.

// symbolKey describes a symbol with nothing crossed off.
type symbolKey struct {
	box draw.Length
	// room is the most width that it may take.
	room draw.Length
	// icon also names the symbol's picture, if the game brings one.
	icon    string
	figure  string
	badge   string
	caption string
	// A tally has boxes and no tile.
	isTally bool
	// hasRing is whether the tile is a ring of arcs, and arcs has a letter for each. See coveredArc.
	hasRing bool
	arcs    string
	turn    float64
	// boxes has the label of each box beside the tile.
	boxes textList
}

// These letters stand for the arcs of a ring in a symbolKey, clockwise from the one over the bow.
const (
	coveredArc   = 'X'
	uncoveredArc = '-'
)

// drawnSymbol is the drawing of a symbol with nothing crossed off.
type drawnSymbol struct {
	group *draw.Group
	size  draw.Size
	// tile and boxes say where its crosses go.
	tile  draw.Rect
	boxes []draw.Rect
	// right is where the tile and its boxes end, which a long caption may pass.
	right draw.Length
}

func (s scale) tileSize() draw.Length { return max(7.6, 2*min(s.box, s.Style.Box), 1.3*s.box) }

// ownHeading sets the label over symbols, a profile or a diagram, if the track has one of its own.
func (s scale) ownHeading(track *rules.Track, width draw.Length) []typeset.Strip {
	if track.Label.IsEmpty() && track.Detail.IsEmpty() {
		return nil
	}
	label := s.label(track)
	if label == "" {
		return nil
	}
	return []typeset.Strip{s.textRow(0, width, s.labelFont(), label)}
}

// marksOf returns the crosses and strokes of a track's damage, over its symbol at a point.
func (d drawnSymbol) marksOf(track *rules.Track, at draw.Point) (shapes []draw.Shape) {
	mark := func(box draw.Rect, strokes func(draw.Rect) draw.Outline) {
		outline := strokes(box.Inset(0.14 * box.H)).Map(at.Add)
		shapes = append(shapes, draw.Path{Outline: outline, Style: draw.Stroked(draw.Black, 0.09*box.H)})
	}
	for _, box := range d.boxes[:track.Lost] {
		mark(box, cross)
	}
	for i, isCrossed := range track.Crossed {
		if isCrossed {
			mark(d.boxes[i], cross)
		}
	}
	if track.IsKnockedOut {
		mark(d.tile, cross)
	}
	if track.Stage > 0 {
		mark(d.tile, func(r draw.Rect) draw.Outline { return slashes(r, track.Stage) })
	}
	return shapes
}

// symbol returns the drawing of a track's symbol, which is no wider than room if that can be helped.
func (s scale) symbol(track *rules.Track, room draw.Length) drawnSymbol {
	symbol := track.Symbol
	key := symbolKey{
		box:     s.box,
		room:    room,
		icon:    symbol.Icon,
		figure:  symbol.Figure,
		badge:   symbol.Badge,
		caption: s.symbolCaption(symbol),
		isTally: symbol.IsTally,
		hasRing: symbol.Arcs != nil,
		arcs:    arcLetters(symbol.Arcs),
		turn:    symbol.RingTurn,
	}
	if symbol.HasBoxes {
		key.boxes = listOf(track.Boxes)
	}
	drawn, ok := s.drawn.symbols[key]
	if ok {
		return drawn
	}
	if key.isTally {
		drawn = s.drawTally(key)
	} else {
		drawn = s.drawSymbol(key, symbol.Picture)
	}
	s.drawn.symbols[key] = drawn
	return drawn
}

// symbolCaption joins a symbol's phrases. It starts with the figure, if that is too long for the tile.
func (s scale) symbolCaption(symbol *rules.Symbol) string {
	var parts []string
	if s.Width(smallestBold, symbol.Figure) >= s.tileSize() {
		parts = append(parts, symbol.Figure)
	}
	for _, phrase := range symbol.Caption {
		if text := strings.TrimSpace(s.Say(phrase)); text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, ", ")
}

func arcLetters(arcs []bool) string {
	letters := make([]byte, len(arcs))
	for i, isCovered := range arcs {
		letters[i] = uncoveredArc
		if isCovered {
			letters[i] = coveredArc
		}
	}
	return string(letters)
}

// symbolBoxes is the measures of the block of boxes beside a symbol's tile.
type symbolBoxes struct {
	// width is that of one box.
	width  draw.Length
	across int
	rows   int
}

// tileGap is the room between a symbol's tile and its boxes.
const tileGap = 0.5 * draw.MM

// measureSymbolBoxes sets a symbol's boxes in two rows, or in more if those would be too long.
func (s scale) measureSymbolBoxes(labels []string, room draw.Length) symbolBoxes {
	boxes := symbolBoxes{width: s.box}
	// The first number is the longest.
	if s.Width(s.numberFont(), labels[0]) >= s.box {
		boxes.width = s.boxWidthFor(s.inLanguage(labels))
	}
	mostAcross := max(1, draw.HowMany(room-s.tileSize()-tileGap, boxes.width, 0))
	boxes.across = min(divideUp(len(labels), 2), mostAcross)
	boxes.rows = divideUp(len(labels), boxes.across)
	return boxes
}

// drawSymbol draws a tile, any boxes beside it, and the caption under both. picture is nil for a built-in icon.
func (s scale) drawSymbol(key symbolKey, picture func() *draw.Art) drawnSymbol {
	side := s.tileSize()
	labels := key.boxes.texts()
	aboveCaption := draw.Size{W: side, H: side}
	var boxes symbolBoxes
	if len(labels) > 0 {
		boxes = s.measureSymbolBoxes(labels, key.room)
		aboveCaption.W = side + tileGap + draw.Length(boxes.across)*boxes.width
		aboveCaption.H = max(side, draw.Length(boxes.rows)*s.box)
	}

	size, caption := s.underCaption(key, aboveCaption)

	tile := draw.XYWH((size.W-aboveCaption.W)/2, 0, side, side)
	size.W = max(size.W, tile.Right()+badgeOverhang(key))
	shapes := append(s.tileFace(key, picture, tile), tileOutline(key, tile))
	var toCrossOff []draw.Rect
	if len(labels) == 0 {
		toCrossOff = append(toCrossOff, tile)
	}
	boxesTop := (aboveCaption.H - draw.Length(boxes.rows)*s.box) / 2
	for i, label := range labels {
		left := tile.Right() + tileGap + draw.Length(i%boxes.across)*boxes.width
		top := boxesTop + draw.Length(i/boxes.across)*s.box
		box := draw.XYWH(left, top, boxes.width, s.box)
		toCrossOff = append(toCrossOff, box)
		shapes = append(shapes,
			draw.Box{Rect: box, Style: plainBoxStyle, Role: draw.CheckBox},
			s.Text(box.Center().X, box.Center().Y, typeset.Center, s.numberFont(), label))
	}
	group := &draw.Group{Shapes: slices.Concat(shapes, s.badgeOn(tile, key.badge, badgeOverhang(key)), caption)}
	return drawnSymbol{group: group, size: size, tile: tile, boxes: toCrossOff, right: tile.X + aboveCaption.W}
}

func (s scale) captionFont() draw.Font {
	return draw.Font{Size: max(draw.SmallestText, 0.8*s.labelFont().Size), Color: draw.Black}
}

// underCaption sets a symbol's caption under what is above it, and returns the size of both together.
func (s scale) underCaption(key symbolKey, above draw.Size) (draw.Size, []draw.Shape) {
	font := s.captionFont()
	lines := s.Wrap(font, key.caption, min(key.room, max(above.W, 2*s.tileSize())))
	size := draw.Size{W: above.W, H: above.H + 0.5 + linesHeight(font, max(1, len(lines)))}
	for _, line := range lines {
		size.W = max(size.W, s.Width(font, line))
		if size.W > above.W {
			// Long captions need more than the usual gap between them, or they read as one.
			size.W = max(size.W, min(key.room, s.Width(font, line)+s.symbolGap()))
		}
	}
	return size, s.Lines(size.W/2, above.H+0.3, typeset.Center, font, lines)
}

// badgeOverhang moves a ring's badge to the right, so that it hides no arc.
func badgeOverhang(key symbolKey) draw.Length {
	if key.hasRing && key.badge != "" && key.boxes.count == 0 {
		return 1.2 * draw.MM
	}
	return 0
}

// badgeOn draws a small figure over a tile's top right corner.
func (s scale) badgeOn(tile draw.Rect, figure string, overhang draw.Length) []draw.Shape {
	if figure == "" {
		return nil
	}
	font := draw.Font{Size: max(draw.SmallestText, 0.27*tile.H), Bold: true, Color: draw.Black}
	height := 1.2 * font.Size
	width := max(height, s.Width(font, figure)+0.8)
	plate := draw.XYWH(tile.Right()+overhang+0.2-width, tile.Y, width, height)
	style := draw.Stroked(draw.Black, 0.22)
	style.Fill = draw.White
	return []draw.Shape{
		draw.Box{Rect: plate, Corner: height / 2, Style: style},
		s.Text(plate.Center().X, plate.Center().Y, typeset.Center, font, figure),
	}
}

// drawTally draws small round boxes in a block that is about as high as a tile. A finger needs them larger.
func (s scale) drawTally(key symbolKey) drawnSymbol {
	const mostRows = 3
	side := max(draw.SmallestBox, s.tileSize()/mostRows)
	if s.onScreen {
		side = s.box
	}
	count := key.boxes.count
	rows := min(mostRows, int(math.Sqrt(float64(count))))
	across := min(divideUp(count, rows), max(1, draw.HowMany(key.room, side, 0)))
	block := draw.Size{W: draw.Length(across) * side, H: draw.Length(divideUp(count, across)) * side}
	top := max(0, s.tileSize()-block.H) / 2
	size, shapes := s.underCaption(key, draw.Size{W: block.W, H: block.H + 2*top})
	left := (size.W - block.W) / 2
	drawn := drawnSymbol{size: size, tile: draw.XYWH(left, top, block.W, block.H), right: left + block.W}
	for i := range count {
		box := draw.XYWH(left+draw.Length(i%across)*side, top+draw.Length(i/across)*side, side, side)
		drawn.boxes = append(drawn.boxes, box)
		shapes = append(shapes, draw.Box{Rect: box, Corner: side / 2, Style: plainBoxStyle, Role: draw.CheckBox})
	}
	drawn.group = &draw.Group{Shapes: shapes}
	return drawn
}

// tileOutline is a check box, or a faint line if the symbol has other boxes to cross off.
func tileOutline(key symbolKey, tile draw.Rect) draw.Shape {
	outline := draw.Box{Rect: tile, Corner: 0.16 * tile.W, Style: draw.Stroked(boxInk, 0.22), Role: draw.CheckBox}
	if key.hasRing {
		outline.Corner = tile.W / 2
	}
	if key.boxes.count > 0 {
		outline.Style = draw.Stroked(draw.Hairline, 0.22)
		outline.Role = draw.Tile
	}
	return outline
}

// tileFace draws a symbol's ring of arcs, if it has one, and its figure, picture or icon inside that.
func (s scale) tileFace(key symbolKey, picture func() *draw.Art, tile draw.Rect) []draw.Shape {
	var shapes []draw.Shape
	center := tile.Center()
	inner := 0.76 * tile.W
	if key.hasRing {
		hub := 0.31 * tile.W
		shapes = s.ringOfArcs(key.arcs, key.turn, center, tile.W/2, hub)
		inner = 1.5 * hub
	}

	// A figure shrinks to fit the inner room, for as long as it can be read.
	font := draw.Font{Size: 0.5 * tile.H, Bold: true, Color: draw.Black}
	fitting := font.Size * inner / max(draw.Slack, s.Width(font, key.figure))
	font.Size = max(draw.SmallestText, min(font.Size, fitting))
	switch {
	case key.figure != "" && s.Width(font, key.figure) < tile.W:
		return append(shapes, s.Text(center.X, center.Y, typeset.Center, font, key.figure))
	case picture != nil:
		return append(shapes, s.Picture(picture(), draw.XYWH(center.X-inner/2, center.Y-inner/2, inner, inner)))
	}
	return append(shapes, icons.Draw(key.icon, center, inner, icons.Palette{Ink: draw.Black, Alert: draw.Slate})...)
}

// ringOfArcs draws a wheel with a white hub, and shades the arcs that are covered. It is turned by some degrees.
func (s scale) ringOfArcs(arcs string, turn float64, center draw.Point, radius, hub draw.Length) []draw.Shape {
	var covered, spokes draw.Outline
	sweep := 360 / float64(len(arcs))
	for i, letter := range arcs {
		start := turn + (float64(i)-0.5)*sweep
		spokes = spokes.Move(center).Line(center.Toward(start, radius))
		if letter == coveredArc {
			covered = covered.Sector(center, radius, start, sweep)
		}
	}
	line := draw.Stroked(boxInk, 0.15)
	whiteInside := line
	whiteInside.Fill = draw.White
	return []draw.Shape{
		draw.Path{Outline: covered, Style: draw.Filled(s.ink().Mix(draw.White, 0.35))},
		draw.Path{Outline: spokes, Style: line},
		draw.Path{Outline: draw.Outline{}.Circle(center, hub), Style: whiteInside},
	}
}
