package printtest

import (
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// unitID is a fleet's index and a unit's.
type unitID struct{ fleet, unit int }

// printedUnit is all that the records show of one unit.
type printedUnit struct {
	// boxes holds its boxes by their damage key.
	boxes map[string][]printedBox
	// tiles holds, in the same way, the icons that have boxes beside them.
	tiles map[string][]printedBox
	// ownLines holds its texts that are outside any box, and own is what they say.
	ownLines []string
	own      passage
	// frames holds those that it stands in, and around is all that they say, such as headings that it shares.
	frames     []*frame
	around     passage
	hasPicture bool
}

// printedBox is a check box, and what is in it and under it.
type printedBox struct {
	// index is its place on its track.
	index     int
	label     string
	under     string
	isCrossed bool
	// strokes counts those that run one way across a box that is not crossed off.
	strokes int
	// hasArt is whether it holds an icon, a picture or a star.
	hasArt bool
}

// printedUnits holds what has been read of each unit.
type printedUnits map[unitID]*printedUnit

// readUnits sorts what is in the pack's frames by unit. It uses the forces only to know their units' codes.
func (p *printedPack) readUnits(forces []*rules.Force) printedUnits {
	units := printedUnits{}
	fleet := 0
	for _, f := range p.frames {
		// A frame with no code in it goes on from the frame before.
		if found, ok := fleetOf(f, forces); ok {
			fleet = found
		}
		units.readFrame(f, fleet)
	}
	for _, u := range units {
		var lines []string
		for _, f := range u.frames {
			lines = append(lines, textsOf(f.marks)...)
			if slices.ContainsFunc(f.marks, isPicture) {
				u.hasPicture = true
			}
		}
		u.around = newPassage(lines)
		u.own = newPassage(u.ownLines)
	}
	return units
}

// fleetOf finds a frame's fleet by a text that starts with the code of the unit that owns it.
func fleetOf(f *frame, forces []*rules.Force) (int, bool) {
	for _, mark := range f.marks {
		unit := mark.Tag.Owner - 1
		firstWord, _, _ := strings.Cut(spaced(textOf(mark)), " ")
		for fleet, force := range forces {
			if unit >= 0 && unit < len(force.Units) && force.Units[unit].Code == firstWord {
				return fleet, true
			}
		}
	}
	return 0, false
}

func (units printedUnits) readFrame(f *frame, fleet int) {
	contents := contentsOf(f)
	for _, mark := range f.marks {
		id := unitID{fleet: fleet, unit: mark.Tag.Owner - 1}
		u := units[id]
		if u == nil {
			u = &printedUnit{boxes: map[string][]printedBox{}, tiles: map[string][]printedBox{}}
			units[id] = u
		}
		if !slices.Contains(u.frames, f) {
			u.frames = append(u.frames, f.parts...)
		}

		if mark.Role() == draw.CheckBox {
			u.boxes[mark.Tag.Track] = append(u.boxes[mark.Tag.Track], contents.readBox(mark))
		} else if mark.Role() == draw.Tile {
			u.tiles[mark.Tag.Track] = append(u.tiles[mark.Tag.Track], contents.readBox(mark))
		} else if textOf(mark) != "" && !contents.isInABox(mark.Center()) {
			u.ownLines = append(u.ownLines, textOf(mark))
		}
	}
}

// frameContents is a frame's check boxes, and whatever it has that can stand in one or under one.
type frameContents struct {
	boxes []draw.Rect
	texts []testkit.Mark
	// art holds the centres of pictures and small drawings.
	art       []draw.Point
	diagonals []diagonal
}

// diagonal is one stroke of damage.
type diagonal struct {
	middle   draw.Point
	isRising bool
}

func contentsOf(f *frame) frameContents {
	const largestIcon = 15 * draw.MM
	var c frameContents
	for _, mark := range f.marks {
		switch shape := mark.Shape.(type) {
		case draw.Box:
			if shape.Role == draw.CheckBox {
				c.boxes = append(c.boxes, mark.Rect)
			}
		case draw.Text:
			c.texts = append(c.texts, mark)
		case draw.Picture:
			c.art = append(c.art, mark.Center())
		case draw.Path:
			if diagonals := diagonalsIn(shape); diagonals != nil {
				c.diagonals = append(c.diagonals, diagonals...)
			} else if max(mark.W, mark.H) < largestIcon {
				c.art = append(c.art, mark.Center())
			}
		}
	}
	return c
}

// diagonalsIn returns a path's strokes, if it is nothing but black diagonals.
func diagonalsIn(path draw.Path) []diagonal {
	if path.Stroke != draw.Black {
		return nil
	}
	var diagonals []diagonal
	for _, line := range path.Polylines(1) {
		isDiagonal := len(line) == 2 && line[0].X != line[1].X && line[0].Y != line[1].Y
		if !isDiagonal {
			return nil
		}
		diagonals = append(diagonals, diagonal{
			middle:   line[0].Add(line[1]).Scale(0.5),
			isRising: (line[0].X < line[1].X) == (line[0].Y > line[1].Y),
		})
	}
	return diagonals
}

func (c frameContents) isInABox(p draw.Point) bool {
	return slices.ContainsFunc(c.boxes, func(box draw.Rect) bool { return holdsPoint(box, p) })
}

func (c frameContents) readBox(mark testkit.Mark) printedBox {
	isInside := func(p draw.Point) bool { return holdsPoint(mark.Rect, p) }
	box := printedBox{index: mark.Tag.FirstBox, hasArt: slices.ContainsFunc(c.art, isInside)}
	rising := map[bool]int{}
	for _, stroke := range c.diagonals {
		if isInside(stroke.middle) {
			rising[stroke.isRising]++
		}
	}
	box.isCrossed = rising[true] > 0 && rising[false] > 0
	if !box.isCrossed {
		box.strokes = rising[true] + rising[false]
	}
	below := draw.XYWH(mark.X, mark.Bottom(), mark.W, mark.H)
	for _, text := range c.texts {
		if isInside(text.Center()) {
			box.label += textOf(text)
		} else if holdsPoint(below, text.Center()) {
			box.under += textOf(text)
		}
	}
	return box
}
