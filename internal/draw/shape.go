package draw

// Shape is a Box, Path, Text, Picture or Use.
type Shape interface{ isShape() }

// Style is how an outline is painted. Strokes have round joins and ends.
type Style struct {
	Fill, Stroke Color
	Width        Length
	// EvenOdd makes figures that overlap leave a hole, whichever way they turn.
	EvenOdd bool
}

// Filled paints the inside only.
func Filled(color Color) Style { return Style{Fill: color} }

// Stroked paints the outline only.
func Stroked(color Color, width Length) Style { return Style{Stroke: color, Width: width} }

// Role says what a box is for, so that tests and the designer can find it.
type Role uint8

// The roles of boxes.
const (
	Ornament Role = iota
	CheckBox
	// Frame is the box around a record.
	Frame
	// Space is left for a marker or a pencilled value.
	Space
	// Tile is the box round an icon that has check boxes beside it.
	Tile
)

// Box is a rectangle, with its corners square, round or cut.
type Box struct {
	Rect
	Style
	// Corner is the radius of the corners, or 0 if they are square.
	Corner Length
	// Cut takes the corners off with a straight line in place of a curve.
	Cut  bool
	Role Role
}

// Path is an outline of lines and curves.
type Path struct {
	Outline
	Style
}

// Font is how text is set.
type Font struct {
	Size  Length
	Bold  bool
	Color Color
}

// Text is one line of text. At is the left end of its baseline.
type Text struct {
	At Point
	Font
	Text string
	// Flipped turns the text upside down about At. Only Flatten sets it.
	Flipped bool
}

// Group is a drawing with its own origin. Back ends store a group once, however often it is used.
// They know it by its address, so it must not change once a back end has seen it.
type Group struct{ Shapes []Shape }

// Use places a group.
type Use struct {
	Group *Group
	At    Point
	// Flip turns the group upside down about At.
	Flip bool
	Tag  Tag
}

// Tag ties shapes to what they show. A zero field takes its value from the enclosing Use.
type Tag struct {
	// Owner is the number of the unit that the shapes belong to, counting from 1.
	Owner int
	// Track names the run of check boxes that the shapes are part of.
	Track string
	// FirstBox is the index, in that run, of this group's first box.
	FirstBox int
}

func (Box) isShape()  {}
func (Path) isShape() {}
func (Text) isShape() {}
func (Use) isShape()  {}

// Place makes a group of shapes, and uses it at x and y.
func Place(x, y Length, shapes ...Shape) Use { return Use{Group: &Group{shapes}, At: Point{x, y}} }

// Line is a straight stroke.
func Line(from, to Point, color Color, width Length) Path {
	return Path{Outline{}.Move(from).Line(to), Stroked(color, width)}
}

// CountUses counts how often each group is placed, taking a shared group's own contents once.
func CountUses(shapes []Shape, uses map[*Group]int) {
	for _, shape := range shapes {
		if use, ok := shape.(Use); ok {
			uses[use.Group]++
			if uses[use.Group] == 1 {
				CountUses(use.Group.Shapes, uses)
			}
		}
	}
}
