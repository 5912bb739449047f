package draw

// Shape is a Box, Path, Text, Picture or Use.
type Shape interface{ isShape() }

// Style is how an outline is painted. Strokes have round joins and ends.
type Style struct {
	Fill, Stroke Color
	Width        Length
	EvenOdd      bool // figures that overlap leave a hole, whichever way they turn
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
	Frame // around a record
	Space // for a marker or a pencilled value
)

// Box is a rectangle, with its corners square, round or cut.
type Box struct {
	Rect
	Style
	Corner Length
	Cut    bool
	Role   Role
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
	Text    string
	Flipped bool // upside down; only Flatten sets it
}

// Group is a drawing with its own origin. Back ends store a group once, however often it is used.
type Group struct{ Shapes []Shape }

// Use places a group.
type Use struct {
	Group *Group
	At    Point
	Flip  bool // turned upside down about At
	Tag   Tag
}

// Tag ties shapes to what they show. A zero field takes its value from the enclosing Use.
type Tag struct {
	Owner    int    // whose they are, counting from 1
	Track    string // the run of check boxes that they are part of
	FirstBox int    // the index, in that run, of this group's first box
}

func (Box) isShape()  {}
func (Path) isShape() {}
func (Text) isShape() {}
func (Use) isShape()  {}

// Place moves shapes.
func Place(x, y Length, shapes ...Shape) Use { return Use{Group: &Group{shapes}, At: Point{x, y}} }

// Line is a straight stroke.
func Line(from, to Point, color Color, width Length) Path {
	return Path{Outline{}.Move(from).Line(to), Stroked(color, width)}
}

// Page is one side of a sheet of paper.
type Page struct {
	Size      Size
	Shapes    []Shape
	Cuts      []Shape // lines to cut along, which SVG keeps in a layer of their own
	Bookmarks []Bookmark

	Filled    Length // how far down its contents reach, if another part may follow them; otherwise 0
	Continues bool   // it is the foot of the page that its part was asked to start on
}

// Bookmark is an entry of a document's outline. Level 0 is the top.
type Bookmark struct {
	Title string
	Level int
	Y     Length
}

// Document is a run of pages.
type Document struct {
	Title    string
	Keywords string // in ASCII, for a PDF
	Pages    []Page
	Duplex   Edge
}

// Edge is the edge on which a printer turns the paper to print its back. It is empty for one side only.
type Edge string

// The edges.
const (
	LongEdge  Edge = "Long"
	ShortEdge Edge = "Short"
)

// CountUses counts how often each group is placed, taking a shared group's own contents once.
func CountUses(shapes []Shape, uses map[*Group]int) {
	for _, shape := range shapes {
		if use, ok := shape.(Use); ok {
			if uses[use.Group]++; uses[use.Group] == 1 {
				CountUses(use.Group.Shapes, uses)
			}
		}
	}
}
