package testkit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// CheckPages fails a test at the first page that misses the print standard.
func CheckPages(t T, set *fonts.Set, pages []draw.Page, paper string) {
	t.Helper()
	for i, page := range pages {
		if faults := Faults(set, page, draw.Papers[paper]); len(faults) > 0 {
			t.Fatalf("page %d of %d:\n%s", i+1, len(pages), strings.Join(faults[:min(len(faults), 5)], "\n"))
		}
	}
}

// Faults lists the ways in which a page misses the print standard.
func Faults(set *fonts.Set, page draw.Page, paper draw.Size) []string {
	var faults []string
	onItsSide := draw.Size{W: paper.H, H: paper.W}
	if page.Size != paper && page.Size != onItsSide {
		faults = append(faults, fmt.Sprintf("the page is %v, not %v", page.Size, paper))
	}
	const headAndNumber = 2
	if len(page.Shapes) <= headAndNumber {
		faults = append(faults, "the page is empty")
	}
	printable := draw.XYWH(0, 0, page.Size.W, page.Size.H).Inset(draw.Margin)
	var solid []Mark
	for _, m := range Marks(set, slices.Concat(page.Shapes, page.Cuts)) {
		if fault := m.unusable(set); fault != "" {
			faults = append(faults, fmt.Sprintf("%v %s", m, fault))
		}
		if !Within(m.withStroke(), printable) {
			faults = append(faults, fmt.Sprintf("%v is in the margin", m))
		}
		if m.isSolid() {
			solid = append(solid, m)
		}
	}
	return append(faults, overlaps(solid)...)
}

// unusable says why text cannot be read or a check box cannot be ticked, or returns "".
func (m Mark) unusable(set *fonts.Set) string {
	switch s := m.Shape.(type) {
	case draw.Text:
		_, complete := set.AppendRuns(nil, s.Text, s.Bold)
		if !complete || s.Size < draw.SmallestText-draw.Slack {
			return "is under 6pt or lacks a glyph"
		}
	case draw.Box:
		isSmall := min(s.W, s.H) < draw.SmallestBox-draw.Slack
		if s.Role == draw.CheckBox && (isSmall || s.Fill != 0) {
			return "is under 3mm or filled"
		}
	}
	return ""
}

// withStroke is the mark's rectangle with the outer half of its line.
func (m Mark) withStroke() draw.Rect {
	switch s := m.Shape.(type) {
	case draw.Box:
		return m.Inset(-s.Width / 2)
	case draw.Path:
		return m.Inset(-s.Width / 2)
	}
	return m.Rect
}

// isSolid reports whether other solid marks must keep clear of this one. Paths and ornaments may lie anywhere.
func (m Mark) isSolid() bool {
	switch shape := m.Shape.(type) {
	case draw.Text:
		return true
	case draw.Picture:
		return !shape.IsBackdrop
	}
	return m.Role() != draw.Ornament
}

// overlaps sorts marks from the top down, and lists those that collide.
func overlaps(marks []Mark) (faults []string) {
	slices.SortFunc(marks, func(a, b Mark) int { return cmp.Compare(a.Y, b.Y) })
	for i, a := range marks {
		for _, b := range marks[i+1:] {
			if b.Y >= a.Bottom() {
				break
			}
			if Overlap(a.Rect, b.Rect) && !holds(a, b) && !holds(b, a) {
				faults = append(faults, fmt.Sprintf("%v overlaps %v", a, b))
			}
		}
	}
	return faults
}

// holds allows text and pictures inside any box, and other boxes inside a frame.
func holds(outer, inner Mark) bool {
	isTextInBox := outer.Role() != draw.Ornament && inner.Role() == draw.Ornament
	isInFrame := outer.Role() == draw.Frame && inner.Role() != draw.Frame
	return (isTextInBox || isInFrame) && Within(inner.Rect, outer.Rect)
}
