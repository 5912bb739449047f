package draw

// Page is one side of a sheet of paper.
type Page struct {
	Size   Size
	Shapes []Shape
	// Cuts are the lines to cut along, which SVG keeps in a layer of their own.
	Cuts      []Shape
	Bookmarks []Bookmark

	// Filled is how far down the contents reach, if another part of the document may follow them. Otherwise it is 0.
	Filled Length
	// Continues says that this is no new page, but the foot of the page that its part was asked to start on.
	Continues bool
}

// Bookmark is an entry of a document's outline. Level 0 is the top.
type Bookmark struct {
	Title string
	Level int
	Y     Length
}

// Document is a run of pages.
type Document struct {
	Title string
	// Keywords go in a PDF, and must be ASCII.
	Keywords string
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
