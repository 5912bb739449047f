package sheets

import (
	"cmp"
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

const boxesInGroup = 5

type boxRowKey struct {
	style       templates.TrackStyle
	size, width draw.Length
	labels      string
	group       int
}

// boxRun is the geometry of one track's boxes.
type boxRun struct {
	scale
	track rules.Track
	width draw.Length // of one box, which widens for a long number

	across  int  // boxes on a row, where that is settled
	isTight bool // its rows touch
}

func (s scale) boxRun(track rules.Track) boxRun {
	track.Boxes = s.inLanguage(track.Boxes)
	if under := track.SecondRow; under != nil && s.Language != nil {
		track.SecondRow = &rules.SecondRow{Label: under.Label, Values: s.inLanguage(under.Values)}
	}
	run := boxRun{scale: s, track: track, width: s.box}
	widen := func(labels []string) {
		for _, label := range labels {
			run.width = max(run.width, s.Width(s.numberFont(), label)+0.26*s.box)
		}
	}
	widen(track.Boxes)
	if track.SecondRow != nil {
		widen(track.SecondRow.Values)
	}
	return run
}

// inLanguage words the labels of boxes. Nearly all are whole numbers, which need no copy.
func (s scale) inLanguage(labels []string) []string {
	if s.Language == nil || !slices.ContainsFunc(labels, hasMoreThanDigits) {
		return labels
	}
	local := make([]string, len(labels))
	for i, label := range labels {
		local[i] = s.Language.Figure(s.Language.Word(label))
	}
	return local
}

func hasMoreThanDigits(label string) bool {
	return strings.ContainsFunc(label, func(r rune) bool { return r < '0' || r > '9' })
}

// x is the left edge of the box at an index of a row.
func (r boxRun) x(index int) draw.Length {
	return draw.Length(index)*r.width + draw.Length(index/r.group())*r.groupGap()
}

func (r boxRun) group() int { return cmp.Or(r.track.Group, boxesInGroup) }

func (r boxRun) length(count int) draw.Length {
	if count == 0 {
		return 0
	}
	return r.x(count-1) + r.width
}

// perRow is how many boxes go on a row: all if they fit, or else whole groups.
func (r boxRun) perRow(width draw.Length) int {
	if r.across > 0 {
		return r.across
	}
	count := 1
	for count < len(r.track.Boxes) && r.length(count+1) <= width+draw.Slack {
		count++
	}
	if count < len(r.track.Boxes) && count > r.group() {
		count -= count % r.group()
	}
	return count
}

// rows sets the boxes from x, wrapping at a width, and returns where the last box ends.
func (r boxRun) rows(x, width draw.Length) (rows []typeset.Strip, end draw.Length) {
	perRow, top := r.perRow(width), (r.rowHeight()-r.box)/2
	for first := 0; first < len(r.track.Boxes); first += perRow {
		labels := r.track.Boxes[first:min(first+perRow, len(r.track.Boxes))]
		row := typeset.Strip{Height: r.rowHeight(), Shapes: make([]draw.Shape, 1, 3)}
		row.Shapes[0] = draw.Use{Group: r.row(labels), At: draw.XY(x, top), Tag: draw.Tag{Track: r.track.Damage, FirstBox: r.track.FirstBox + first}}
		if lost := min(r.track.Lost-first, len(labels)); lost > 0 {
			row.Shapes = append(row.Shapes, r.crosses(draw.XY(x, top), lost))
		}
		if under := r.track.SecondRow; under != nil {
			for i, value := range under.Values[first : first+len(labels)] {
				row.Shapes = append(row.Shapes, r.Text(x+r.x(i)+r.width/2, row.Height+r.underHeight()/2+0.15, typeset.Center, r.numberFont(), value))
			}
			row.Height += r.underHeight()
		}
		if !r.isTight {
			row.Height += r.rowGap()
		}
		rows, end = append(rows, row), x+r.length(len(labels))
	}
	return rows, end
}

func (s scale) underHeight() draw.Length { return typeset.Leading(s.numberFont()) + 0.1 }

func (r boxRun) row(labels []string) *draw.Group {
	style := r.Tracks[r.track.ID]
	key := boxRowKey{templates.TrackStyle{Color: style.Color, Shape: style.Shape}, r.box, r.width, strings.Join(labels, "\x00"), r.group()}
	if group := r.boxRows[key]; group != nil {
		return group
	}
	box := draw.Box{Style: draw.Stroked(draw.RGB(0x333333), 0.17), Role: draw.CheckBox}
	if style.Color != 0 {
		box.Style = draw.Stroked(r.Accent(style.Color), 0.3)
	}
	switch style.Shape {
	case "round":
		box.Corner = 0.46 * r.box
	case "cut":
		box.Corner, box.Cut = 0.22*r.box, true
	}
	group := &draw.Group{}
	for i := range labels {
		box.Rect = draw.XYWH(r.x(i), 0, r.width, r.box)
		group.Shapes = append(group.Shapes, box)
	}
	for i, label := range labels {
		if label != "" {
			group.Shapes = append(group.Shapes, r.Text(r.x(i)+r.width/2, r.box/2, typeset.Center, r.numberFont(), label))
		}
	}
	r.boxRows[key] = group
	return group
}

func (r boxRun) crosses(origin draw.Point, count int) draw.Shape {
	var outline draw.Outline
	for i := range count {
		outline = append(outline, cross(draw.XYWH(origin.X+r.x(i), origin.Y, r.width, r.box).Inset(0.16*r.box))...)
	}
	return draw.Path{Outline: outline, Style: draw.Stroked(draw.Black, 0.1*r.box)}
}

func cross(box draw.Rect) draw.Outline {
	return draw.Outline{}.Move(box.Min()).Line(draw.XY(box.Right(), box.Bottom())).Move(draw.XY(box.Right(), box.Y)).Line(draw.XY(box.X, box.Bottom()))
}
