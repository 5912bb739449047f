package region

import (
	"cmp"
	"math"
	"slices"

	"fleetsheet/internal/draw"
)

// margin is the room that is kept between a shape's edge and what stands in it.
const margin = 0.6 * draw.MM

// Contents is what a region is to hold, in millimetres.
type Contents struct {
	Label draw.Size
	Box   draw.Size
	Boxes int
}

// Area is the least that could hold the contents.
func (c Contents) Area() draw.Length {
	return c.Label.W*c.Label.H + draw.Length(c.Boxes)*c.Box.W*c.Box.H
}

// Filling says where the contents stand, in millimetres from the origin of the shape's units.
type Filling struct {
	// Label is the middle of the label's top.
	Label draw.Point
	// Runs are in the order that they are read in.
	Runs []Run
}

// Run is some boxes that touch, side by side.
type Run struct {
	At    draw.Point
	Boxes int
}

// Fill sets the contents in the region, given the millimetres that one of its units takes. It reports false if they do
// not fit.
//
// The label stands over rows that touch, and each row has its share of the boxes by the room that it has. Of all the
// places to start and the numbers of rows, it takes those that cover the shape as well across as down.
func (r *Region) Fill(contents Contents, scale draw.Length) (Filling, bool) {
	f := filler{Region: r, Contents: contents, scale: scale, step: r.sliceHeight() * scale}
	var best block
	least := math.Inf(1)
	// Starts that are closer than this would look the same.
	stride := max(1, int(0.8*draw.MM/f.step))
	for start := 0; start < sliceCount; start += stride {
		top := margin + draw.Length(start)*f.step
		if f.widest(top, f.Label.H).length() < f.Label.W {
			continue
		}
		for candidate := range f.blocksFrom(top) {
			if fault := f.faultOf(candidate); fault < least {
				best, least = candidate, fault
			}
		}
	}
	if math.IsInf(least, 1) {
		return Filling{}, false
	}
	return f.place(best), true
}

// filler is one attempt to fill a region. Its heights are millimetres under the region's top.
type filler struct {
	*Region
	Contents
	scale draw.Length
	// step is the height of a slice.
	step draw.Length
	// rooms keeps the room of each row that has been asked about, by its first slice.
	rooms [sliceCount]*rowRoom
}

// rowRoom is the stretches of a row, and how many boxes those hold.
type rowRoom struct {
	stretches []stretch
	holds     int
	isParted  bool
}

// block is a label and some rows under it.
type block struct {
	top  draw.Length
	rows int
	// holds is how many boxes all its rows have room for, and fewest is how many the narrowest has.
	holds, fewest int
	// most is how many the widest has, and isParted means that something stands in the middle of a row.
	most     int
	isParted bool
}

func (f *filler) firstSlice(top draw.Length) int {
	return int(math.Floor(float64((top-margin)/f.step) + 1e-6))
}

// free returns the room for something of a height, inside the margins. It is the same for any top in one slice.
func (f *filler) free(top, height draw.Length) []stretch {
	count := int(math.Ceil(float64((height+2*margin)/f.step))) + 1
	stretches := f.across(f.firstSlice(top), count)
	for i, s := range stretches {
		stretches[i] = stretch{s.left*f.scale + margin, s.right*f.scale - margin}
	}
	return stretches
}

// widest returns a stretch of less than no length if there is none.
func (f *filler) widest(top, height draw.Length) stretch {
	free := f.free(top, height)
	if free == nil {
		return stretch{1, 0}
	}
	return f.longest(free)
}

func (*filler) longest(stretches []stretch) stretch {
	return slices.MaxFunc(stretches, func(a, b stretch) int { return cmp.Compare(a.length(), b.length()) })
}

func (f *filler) boxesIn(s stretch) int { return max(0, int(s.length()/f.Box.W)) }

func (f *filler) rowAt(top draw.Length) *rowRoom {
	first := f.firstSlice(top)
	if first >= sliceCount {
		return &rowRoom{}
	}
	if f.rooms[first] == nil {
		room := &rowRoom{stretches: f.free(top, f.Box.H)}
		for _, s := range room.stretches {
			room.isParted = room.isParted || room.holds > 0 && f.boxesIn(s) > 0
			room.holds += f.boxesIn(s)
		}
		f.rooms[first] = room
	}
	return f.rooms[first]
}

func (f *filler) rowTop(b block, row int) draw.Length {
	return b.top + f.Label.H + draw.Length(row)*f.Box.H
}

// blocksFrom yields each block that starts at a height and holds all the boxes.
func (f *filler) blocksFrom(top draw.Length) func(yield func(block) bool) {
	return func(yield func(block) bool) {
		b := block{top: top, fewest: math.MaxInt}
		for {
			if b.holds >= f.Boxes && !yield(b) {
				return
			}
			row := f.rowAt(f.rowTop(b, b.rows))
			holds := row.holds
			if holds == 0 || b.rows == f.Boxes {
				return
			}
			b.rows++
			b.holds += holds
			b.fewest = min(b.fewest, holds)
			b.most = max(b.most, holds)
			b.isParted = b.isParted || row.isParted
		}
	}
}

// faultOf weighs what is wrong with the look of a block.
func (f *filler) faultOf(b block) float64 {
	height := f.Bounds.H * f.scale
	bottom := f.rowTop(b, b.rows)
	offCentre := math.Abs(float64(((b.top+bottom)/2 - f.balance*f.scale) / height))
	if b.rows == 0 {
		return offCentre
	}
	coveredAcross := float64(f.Boxes) / float64(b.holds)
	coveredDown := float64((bottom - b.top) / height)
	fault := 3*offCentre + math.Abs(coveredAcross-coveredDown)
	if isRagged := f.Boxes%b.rows != 0; isRagged {
		fault += 0.2
	}
	if mayHaveAnEmptyRow := 2*b.fewest*f.Boxes < b.holds; mayHaveAnEmptyRow {
		fault++
	}
	if hasStrays := b.isParted || 3*b.fewest < b.most; hasStrays {
		fault++
	}
	return fault
}

// slot is one stretch of one row, with its share of the boxes.
type slot struct {
	stretch
	top   draw.Length
	boxes int
	// remainder is what rounding its share down left over.
	remainder int
}

func (f *filler) place(b block) Filling {
	origin := f.Bounds.Y * f.scale
	var filling Filling
	slots := f.shareOut(b)
	axis, hasAxis := f.axisOf(slots)
	for _, s := range slots {
		middle := s.middle()
		if hasAxis {
			middle = axis
		}
		if s.boxes > 0 {
			left := middle - draw.Length(s.boxes)*f.Box.W/2
			filling.Runs = append(filling.Runs, Run{At: draw.XY(left, origin+s.top), Boxes: s.boxes})
		}
	}
	filling.Label = draw.XY(f.labelMiddle(b, filling.Runs), origin+b.top)
	return filling
}

// labelMiddle keeps the label as nearly over the first row as its own room allows.
func (f *filler) labelMiddle(b block, runs []Run) draw.Length {
	room := f.widest(b.top, f.Label.H)
	if len(runs) == 0 || len(f.rowAt(f.rowTop(b, 0)).stretches) > 1 {
		return room.middle()
	}
	middle := runs[0].At.X + draw.Length(runs[0].Boxes)*f.Box.W/2
	return min(max(middle, room.left+f.Label.W/2), room.right-f.Label.W/2)
}

// shareOut divides the boxes in proportion to the room, and gives those left over to the largest remainders.
func (f *filler) shareOut(b block) []*slot {
	var slots []*slot
	left := f.Boxes
	for row := range b.rows {
		top := f.rowTop(b, row)
		for _, s := range f.rowAt(top).stretches {
			share := f.Boxes * f.boxesIn(s)
			slots = append(slots, &slot{stretch: s, top: top, boxes: share / b.holds, remainder: share % b.holds})
			left -= share / b.holds
		}
	}
	byRemainder := slices.Clone(slots)
	slices.SortStableFunc(byRemainder, func(a, b *slot) int { return b.remainder - a.remainder })
	for _, s := range byRemainder[:left] {
		s.boxes++
	}
	return slots
}

// axisOf returns a line on which all the rows can be centred. There may be none, as in a wing that slopes.
func (f *filler) axisOf(slots []*slot) (axis draw.Length, exists bool) {
	possible := stretch{f.Bounds.X * f.scale, f.Bounds.Right() * f.scale}
	for _, s := range slots {
		half := draw.Length(s.boxes) * f.Box.W / 2
		possible = stretch{max(possible.left, s.left+half), min(possible.right, s.right-half)}
	}
	return possible.middle(), possible.length() >= 0
}
