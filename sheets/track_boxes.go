package sheets

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// boxesInGroup is how many boxes stand together, unless a track says otherwise.
const boxesInGroup = 5

var (
	// boxInk is the colour of a box's outline, unless the template gives its track another.
	boxInk = draw.RGB(0x333333)
	// plainBoxStyle is how such a box is drawn.
	plainBoxStyle = draw.Stroked(boxInk, 0.17)
)

// boxSpacing says where the boxes of a row stand.
type boxSpacing struct {
	// width is that of one box, which is more than its height if it must hold a long number.
	width draw.Length
	// group is how many boxes touch before there is a gap.
	group      int
	gap        draw.Length
	holdsWords bool
}

// squareBoxes is the spacing of boxes that hold no long number, in groups of the usual size.
func (s scale) squareBoxes() boxSpacing {
	return boxSpacing{width: s.box, group: boxesInGroup, gap: s.groupGap()}
}

// left is the left edge of the box at an index of a row.
func (b boxSpacing) left(index int) draw.Length {
	return draw.Length(index)*b.width + draw.Length(index/b.group)*b.gap
}

// length is that of a row of so many boxes.
func (b boxSpacing) length(count int) draw.Length {
	if count == 0 {
		return 0
	}
	return b.left(count-1) + b.width
}

// perRow is how many of some boxes go on a row of a width: all if they fit, or else whole groups.
func (b boxSpacing) perRow(boxes int, width draw.Length) int {
	count := 1
	for count < boxes && b.length(count+1) <= width+draw.Slack {
		count++
	}
	if count < boxes && count > b.group {
		count -= count % b.group
	}
	return count
}

// boxRun is one track's boxes, ready to be set in rows.
type boxRun struct {
	boxSpacing
	scale scale
	// id is the track's, by which the template gives its boxes a colour and a shape.
	id string

	// labels has the text in each box, in the page's language. under has the text under each, or is nil.
	labels []string
	under  []string
	// lost, crossed and stage say what is crossed off, as the fields of a rules.Track do.
	lost    int
	crossed []bool
	stage   int
	// damage and firstBox tag the boxes, as the fields of a rules.Track do.
	damage   string
	firstBox int

	// across is how many boxes go on a row, or 0 for as many as fit.
	across    int
	rowsTouch bool
}

func (s scale) boxesOf(track *rules.Track) boxRun {
	run := boxRun{
		boxSpacing: s.squareBoxes(),
		scale:      s,
		id:         track.ID,
		labels:     s.inLanguage(track.Boxes),
		lost:       track.Lost,
		crossed:    track.Crossed,
		stage:      track.Stage,
		damage:     track.Damage,
		firstBox:   track.FirstBox,
	}
	if track.Group != 0 {
		run.group = track.Group
	}
	if track.SecondRow != nil {
		run.under = s.inLanguage(track.SecondRow.Values)
	}
	run.holdsWords = hasWords(run.labels)
	run.width = max(s.boxWidthFor(run.labels), s.boxWidthFor(run.under))
	return run
}

// boxWidthFor is the width of a box that holds any of some labels.
func (s scale) boxWidthFor(labels []string) draw.Length {
	font, room := s.numberFont(), 0.26*s.box
	if hasWords(labels) {
		font, room = s.wordsFont(), 2*draw.MM
	}
	width := s.box
	for _, label := range labels {
		width = max(width, s.Width(font, label)+room)
	}
	return width
}

// hasWords tells labels such as "Starboard guns" from figures and short words.
func hasWords(labels []string) bool {
	const longestShortWord = 8
	return slices.ContainsFunc(labels, func(label string) bool {
		return len(label) > longestShortWord && utf8.RuneCountInString(label) > longestShortWord
	})
}

// wordsFont does not grow with a box that is enlarged for a finger.
func (s scale) wordsFont() draw.Font {
	font := s.numberFont()
	font.Size = min(font.Size, 1.1*s.Style.LabelSize)
	return font
}

// inLanguage words the labels of boxes. Nearly all are whole numbers, which need no copy.
func (f *form) inLanguage(labels []string) []string {
	if f.Language == nil || !slices.ContainsFunc(labels, hasMoreThanDigits) {
		return labels
	}
	local := make([]string, len(labels))
	for i, label := range labels {
		local[i] = f.Language.Figure(f.Language.Word(label))
	}
	return local
}

func hasMoreThanDigits(label string) bool {
	return strings.ContainsFunc(label, func(r rune) bool { return r < '0' || r > '9' })
}

// rows sets the boxes from x, wrapping at a width, and returns where the last box ends.
func (r boxRun) rows(x, width draw.Length) (rows []typeset.Strip, end draw.Length) {
	perRow := r.across
	if perRow == 0 {
		perRow = r.perRow(len(r.labels), width)
	}
	for first := 0; first < len(r.labels); first += perRow {
		count := min(perRow, len(r.labels)-first)
		rows = append(rows, r.row(x, first, count))
		end = x + r.length(count)
	}
	return rows, end
}

// row sets so many boxes from x, starting with the one at an index.
func (r boxRun) row(x draw.Length, first, count int) typeset.Strip {
	s := r.scale
	origin := draw.XY(x, (s.rowHeight()-s.box)/2)
	boxes := r.emptyBoxes(r.labels[first:first+count], origin)
	boxes.Tag = draw.Tag{Track: r.damage, FirstBox: r.firstBox + first}

	// Most rows are given a lead too, and some a hint or crosses.
	const usualShapes = 3
	row := typeset.Strip{Height: s.rowHeight(), Shapes: make([]draw.Shape, 0, usualShapes)}
	row.Shapes = append(row.Shapes, boxes)
	if outline := r.crosses(origin, first, count); outline != nil {
		row.Shapes = append(row.Shapes, draw.Path{Outline: outline, Style: draw.Stroked(draw.Black, 0.1*s.box)})
	}
	if r.under != nil {
		middle := row.Height + s.secondRowHeight()/2 + 0.15
		for i, value := range r.under[first : first+count] {
			row.Shapes = append(row.Shapes, s.Text(x+r.left(i)+r.width/2, middle, typeset.Center, s.numberFont(), value))
		}
		row.Height += s.secondRowHeight()
	}
	if !r.rowsTouch {
		row.Height += s.rowGap()
	}
	return row
}

// secondRowHeight is the height of the values that stand under a row of boxes.
func (s scale) secondRowHeight() draw.Length { return typeset.Leading(s.numberFont()) + 0.1 }

// boxRowKey describes a row of boxes with none crossed off.
type boxRowKey struct {
	box     draw.Length
	spacing boxSpacing
	color   draw.Color
	shape   string
	labels  textList
}

// emptyBoxes places a row of boxes with none crossed off.
func (r boxRun) emptyBoxes(labels []string, at draw.Point) draw.Use {
	s := r.scale
	style := s.Tracks[r.id]
	key := boxRowKey{box: s.box, spacing: r.boxSpacing, color: style.Color, shape: style.Shape, labels: listOf(labels)}
	return s.drawn.boxRows.Place(key, at, func() []draw.Shape { return s.drawBoxRow(key) })
}

// boxOfShape returns a box that is square, round or cut, with no place and no style yet.
func (s scale) boxOfShape(shape string) draw.Box {
	switch shape {
	case "round":
		return draw.Box{Corner: 0.46 * s.box}
	case "cut":
		return draw.Box{Corner: 0.22 * s.box, Cut: true}
	}
	return draw.Box{}
}

func (s scale) drawBoxRow(key boxRowKey) []draw.Shape {
	box := s.boxOfShape(key.shape)
	box.Role = draw.CheckBox
	box.Style = plainBoxStyle
	if key.color != 0 {
		box.Style = draw.Stroked(s.Accent(key.color), 0.3)
	}

	labels := key.labels.texts()
	font := s.numberFont()
	if key.spacing.holdsWords {
		font = s.wordsFont()
	}
	shapes := make([]draw.Shape, 0, 2*len(labels))
	for i := range labels {
		box.Rect = draw.XYWH(key.spacing.left(i), 0, key.spacing.width, s.box)
		shapes = append(shapes, box)
	}
	for i, label := range labels {
		if label != "" {
			center := key.spacing.left(i) + key.spacing.width/2
			shapes = append(shapes, s.Text(center, s.box/2, typeset.Center, font, label))
		}
	}
	return shapes
}

// crosses returns the strokes over so many boxes of a row, starting with the one at an index.
func (r boxRun) crosses(origin draw.Point, first, count int) (outline draw.Outline) {
	height := r.scale.box
	for i := range count {
		box := draw.XYWH(origin.X+r.left(i), origin.Y, r.width, height).Inset(0.16 * height)
		if first+i < r.lost || r.crossed != nil && r.crossed[first+i] {
			outline = append(outline, cross(box)...)
		} else {
			outline = append(outline, slashes(box, r.stage)...)
		}
	}
	return outline
}

// slashes is some strokes side by side, one for each hit that has not knocked a part out.
func slashes(r draw.Rect, count int) (outline draw.Outline) {
	for i := range count {
		shift := (draw.Length(i) - draw.Length(count-1)/2) * 0.3
		before := max(0, -shift)
		after := max(0, shift)
		from := draw.XY(r.X+after*r.W, r.Bottom()-before*r.H)
		to := draw.XY(r.Right()-before*r.W, r.Y+after*r.H)
		outline = outline.Move(from).Line(to)
	}
	return outline
}

// cross is the diagonals of a rectangle.
func cross(r draw.Rect) draw.Outline {
	return draw.Outline{}.
		Move(r.Min()).Line(draw.XY(r.Right(), r.Bottom())).
		Move(draw.XY(r.Right(), r.Y)).Line(draw.XY(r.X, r.Bottom()))
}
