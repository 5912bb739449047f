package sheets

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// A table of parts has a row for each: the boxes that cross it off, its name, its ring of arcs, and the game's columns.
// Copies that are alike share a row and have a box each, unless they have ammunition.

func isTable(track *rules.Track) bool { return track.Symbols != nil && track.Headings != nil }

// partsTable is such a table, measured for a width.
type partsTable struct {
	scale
	track *rules.Track
	rows  []partsRow
	width draw.Length
	// boxesAcross is how many copies' boxes stand side by side. ringWidth is 0 if no part has arcs.
	boxesAcross int
	ringWidth   draw.Length
	// widths has that of the names, and then that of each column.
	widths []draw.Length
	// fits is whether every word is whole. If not, each row's cells are written out under its name.
	fits bool
}

// partsRow is the copies in one row, and its words: their name, and then their cells.
type partsRow struct {
	copies []rules.Track
	texts  []string
}

// cellGap is the room between two columns.
const cellGap = 1.4 * draw.MM

func (s scale) measureParts(track *rules.Track, width draw.Length) partsTable {
	const mostAcross = 3
	t := partsTable{scale: s, track: track, rows: s.partsRows(track.Symbols), width: width}
	for _, row := range t.rows {
		if len(row.copies[0].Boxes) > 0 {
			t.boxesAcross = min(mostAcross, max(t.boxesAcross, len(row.copies)))
		}
		if row.copies[0].Symbol.Arcs != nil {
			t.ringWidth = 2*t.ringRadius() + cellGap
		}
	}
	natural, least := t.needs()
	room := width - t.namesLeft() - t.ringWidth
	t.fits = typeset.Sum(least) <= room+draw.Slack
	t.widths = typeset.Share(natural, least, room)

	// What is spare goes first to let ammunition stand beside its name. The names then take half of the rest.
	t.widths[0] = max(t.widths[0], t.widthWithAmmunition(room-typeset.Sum(t.widths[1:])))
	spare := room - typeset.Sum(t.widths)
	for i := range t.widths[1:] {
		t.widths[1+i] += spare / 2 / draw.Length(len(t.widths)-1)
	}
	t.widths[0] += spare / 2
	return t
}

func (s scale) partsRows(symbols []rules.Track) (rows []partsRow) {
	for first := 0; first < len(symbols); {
		symbol := symbols[first].Symbol
		// The rows of a blank form have no damage key, and are to be written in one by one.
		isBlank := symbols[first].Damage == "" && len(symbols[first].Boxes) > 0
		hasOwnRow := isBlank || symbol.HasBoxes && len(symbols[first].Boxes) > 0
		end := first + 1
		for !hasOwnRow && end < len(symbols) && symbols[end].Symbol == symbol {
			end++
		}
		name := s.symbolCaption(symbol)
		if copies := end - first; copies > 1 {
			name = strconv.Itoa(copies) + "\u00a0×\u00a0" + name
		}
		texts := append([]string{name}, s.sayAll(symbol.Cells)...)
		for i, text := range texts {
			if text == "" && !isBlank {
				texts[i] = "–"
			}
		}
		rows = append(rows, partsRow{copies: symbols[first:end], texts: texts})
		first = end
	}
	return rows
}

// headings has the track's label over the names, and then the columns'.
func (t partsTable) headings() []string {
	return append([]string{t.label(t.track)}, t.sayAll(t.track.Headings)...)
}

// fontOf is that of the names, which are column 0, or of a cell.
func (t partsTable) fontOf(column int) draw.Font {
	if column == 0 {
		return t.labelFont()
	}
	return t.plainFont()
}

// needs gives each column's width with no wrapping, and with wrapping between words.
func (t partsTable) needs() (natural, least []draw.Length) {
	for column, heading := range t.headings() {
		whole := t.Width(t.headingFont(), heading)
		word := t.WidestWord(t.headingFont(), heading)
		for _, row := range t.rows {
			whole = max(whole, t.Width(t.fontOf(column), row.texts[column]))
			word = max(word, t.WidestWord(t.fontOf(column), row.texts[column]))
		}
		natural = append(natural, whole+cellGap+draw.Slack)
		least = append(least, word+cellGap+draw.Slack)
	}
	return natural, least
}

// widthWithAmmunition is that of the widest name with its ammunition, among those that are within some width.
func (t partsTable) widthWithAmmunition(most draw.Length) (widest draw.Length) {
	for _, row := range t.rows {
		if first := &row.copies[0]; first.Symbol.HasBoxes {
			width := t.Width(t.fontOf(0), row.texts[0]) + cellGap + t.boxesOf(first).length(len(first.Boxes)) + draw.Slack
			if width <= most {
				widest = max(widest, width)
			}
		}
	}
	return widest
}

func (t partsTable) ringRadius() draw.Length { return 0.57 * min(t.box, t.Style.Box) }

func (t partsTable) namesLeft() draw.Length { return draw.Length(t.boxesAcross)*t.box + 1.2 }

// leftOf is where one of the game's columns starts, counting from 1.
func (t partsTable) leftOf(column int) draw.Length {
	return t.namesLeft() + t.ringWidth + typeset.Sum(t.widths[:column])
}

// strips draws the table: one strip for its headings, and then one for each row.
func (t partsTable) strips() []typeset.Strip {
	strips := []typeset.Strip{t.headingStrip()}
	for i, row := range t.rows {
		strip := t.rowStrip(row)
		if i > 0 {
			strip.Shapes = append(strip.Shapes, craftRule(0, t.width))
		}
		strips = append(strips, strip)
	}
	strips[len(strips)-1].Height += t.rowGap() / 2
	return strips
}

// tableBlock sets a table so that a page may break between its rows.
func (s scale) tableBlock(track *rules.Track, width draw.Length) typeset.Block {
	strips := s.measureParts(track, width).strips()
	body := append(strips[1:], s.hintUnder(track, 0, width)...)
	return typeset.Block{Head: strips[:1], ContinuedHead: strips[:1], Body: body}
}

// textsAt sets a text in each column, with their first lines' middles at one height. It returns where they end.
func (t partsTable) textsAt(
	texts []string, fontOf func(int) draw.Font, middle draw.Length,
) ([]draw.Shape, draw.Length) {
	var shapes []draw.Shape
	var bottom draw.Length
	for column, text := range texts {
		font := fontOf(column)
		x, align, room := t.leftOf(column)+t.widths[column]/2, typeset.Center, t.widths[column]-cellGap
		if column == 0 {
			x, align = t.namesLeft(), typeset.Left
		}
		if !t.fits {
			room = t.width - t.namesLeft() - t.ringWidth
		}
		lines := t.Wrap(font, text, room)
		top := middle - typeset.Leading(font)/2
		shapes = append(shapes, t.Lines(x, top, align, font, lines)...)
		bottom = max(bottom, top+linesHeight(font, len(lines)))
	}
	return shapes, bottom
}

func (t partsTable) headingStrip() typeset.Strip {
	const top, inset = 0.3 * draw.MM, 0.3 * draw.MM
	headings := t.headings()
	if !t.fits {
		headings = headings[:1]
	}
	font := t.headingFont()
	texts, bottom := t.textsAt(headings, func(int) draw.Font { return font }, top+inset+typeset.Leading(font)/2)
	bottom = max(bottom, top+inset+typeset.Leading(font)) + inset
	bar := draw.Box{Rect: draw.XYWH(0, top, t.width, bottom-top), Corner: 0.7, Style: draw.Filled(t.Tint(t.livery.color))}
	return typeset.Strip{Height: bottom, Shapes: append([]draw.Shape{bar}, texts...)}
}

func (t partsTable) rowStrip(row partsRow) typeset.Strip {
	inset := 0.55 * t.rowGap()
	line := max(t.rowHeight(), 2*t.ringRadius())
	middle := inset + line/2
	symbol := row.copies[0].Symbol

	texts := row.texts
	var under []typeset.Strip
	if !t.fits {
		texts = texts[:1]
		under = t.Paragraph(t.namesLeft(), t.plainFont(), t.cellsInALine(row), t.width)
	}
	shapes, bottom := t.textsAt(texts, t.fontOf, middle)
	if symbol.Arcs != nil {
		x := t.leftOf(1) - t.ringWidth/2
		if !t.fits {
			x = t.width - t.ringWidth/2
		}
		shapes = append(shapes, t.placeRing(symbol, draw.XY(x, middle)))
	}
	boxes, boxesBottom := t.copyBoxes(row.copies, middle-t.box/2)
	shapes = append(shapes, boxes...)

	bottom = max(bottom, inset+line)
	if symbol.HasBoxes {
		ammunition := t.boxesOf(&row.copies[0])
		ammunition.stage = 0
		if left, fits := t.roomAfterName(row, ammunition); fits {
			shapes = append(shapes, ammunition.row(left, 0, len(ammunition.labels)).At(0, middle-t.rowHeight()/2))
		} else {
			rows, _ := ammunition.rows(t.namesLeft(), t.width-t.namesLeft())
			under = slices.Concat(under, []typeset.Strip{{Height: inset}}, rows)
		}
	}
	if symbol.Note != "" {
		under = append(under, t.Paragraph(t.namesLeft(), t.smallFont(), symbol.Note, t.width)...)
	}
	rest := typeset.Stack(under)
	height := max(bottom+rest.Height, boxesBottom) + inset
	shapes = append(shapes, rest.At(0, bottom))
	return typeset.Strip{Height: height, Shapes: shapes}
}

// roomAfterName returns where a row's ammunition starts, if it fits on the line of the name.
func (t partsTable) roomAfterName(row partsRow, ammunition boxRun) (left draw.Length, fits bool) {
	left = t.namesLeft() + t.Width(t.fontOf(0), row.texts[0]) + cellGap
	return left, t.fits && left+ammunition.length(len(ammunition.labels)) <= t.namesLeft()+t.widths[0]
}

// cellsInALine writes a row's cells with their headings, as in "Range 12 · Dice 3".
func (t partsTable) cellsInALine(row partsRow) string {
	var cells []string
	for column, heading := range t.headings() {
		if column > 0 && row.texts[column] != "–" {
			cells = append(cells, strings.TrimSpace(heading+"\u00a0"+row.texts[column]))
		}
	}
	return typeset.Joined(cells...)
}

// copyBoxes draws the box of each copy in a row, from a top down, and returns where they end. Where a copy has
// ammunition this box stands for the part itself, as its icon would.
func (t partsTable) copyBoxes(copies []rules.Track, top draw.Length) (shapes []draw.Shape, bottom draw.Length) {
	for i := range copies {
		one := &copies[i]
		if len(one.Boxes) == 0 {
			break
		}
		at := draw.XY(draw.Length(i%t.boxesAcross)*t.box, top+draw.Length(i/t.boxesAcross)*t.box)
		square := draw.XYWH(0, 0, t.box, t.box)
		box := boxRun{boxSpacing: t.squareBoxes(), scale: t.scale, id: one.ID}.emptyBoxes([]string{""}, at)
		drawn := drawnSymbol{tile: square, boxes: []draw.Rect{square}}
		marked := *one
		if one.Symbol.HasBoxes {
			box = draw.Place(at.X, at.Y, draw.Box{Rect: square, Style: plainBoxStyle, Role: draw.Tile})
			marked.Lost = 0
		}
		box.Tag = draw.Tag{Track: one.Damage, FirstBox: one.FirstBox}
		shapes = slices.Concat(shapes, []draw.Shape{box}, drawn.marksOf(&marked, at))
		bottom = at.Y + t.box
	}
	return shapes, bottom
}

// ringKey describes a small ring of arcs.
type ringKey struct {
	radius draw.Length
	arcs   string
	turn   float64
}

// placeRing draws a part's arcs round a ship that points up.
func (t partsTable) placeRing(symbol *rules.Symbol, center draw.Point) draw.Shape {
	key := ringKey{radius: t.ringRadius(), arcs: arcLetters(symbol.Arcs), turn: symbol.RingTurn}
	return t.drawn.rings.Place(key, center, func() []draw.Shape {
		var middle draw.Point
		hub := 0.4 * key.radius
		return append(t.ringOfArcs(key.arcs, key.turn, middle, key.radius, hub),
			draw.Path{Outline: draw.Outline{}.Circle(middle, key.radius), Style: draw.Stroked(boxInk, 0.17)},
			draw.Path{Outline: shipPointingUp(middle, 1.3*hub), Style: draw.Filled(draw.Black)})
	})
}
