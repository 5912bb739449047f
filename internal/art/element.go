package art

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"fleetsheet/internal/limits"
)

// element is one element of an SVG's XML, with all that is inside it.
type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Children []*element `xml:",any"`
	Text     string     `xml:",chardata"`
}

// parseXML returns an SVG's outermost element.
func parseXML(data []byte) (*element, error) {
	entities, err := entitiesOf(data)
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = charset.NewReaderLabel
	decoder.Entity = entities
	var root element
	if err := decoder.Decode(&root); err != nil {
		return nil, fmt.Errorf("the SVG is damaged (%w)", err)
	}
	if root.name() != "svg" {
		return nil, errNotAPicture
	}
	return &root, nil
}

// entitiesOf reads the names that Illustrator declares for long texts. They stand for their text alone, and never for
// another file or another name, so the limit on their length bounds the whole.
func entitiesOf(data []byte) (map[string]string, error) {
	declaration := regexp.MustCompile(`<!ENTITY\s+([\w.:-]+)\s+(?:"([^"]*)"|'([^']*)')`)
	entities := map[string]string{}
	longest := 0
	for _, match := range declaration.FindAllSubmatch(data, -1) {
		// The text is in double quotes or in single ones, and the other group is empty.
		text := string(match[2]) + string(match[3])
		if strings.ContainsAny(text, "<&") {
			return nil, cannotDraw("an entity that holds more than text")
		}
		entities[string(match[1])] = text
		longest = max(longest, len(text))
	}
	if longest*bytes.Count(data, []byte("&")) > 8*limits.DrawingBytes {
		return nil, fmt.Errorf("with its entities written out, it is over the limit of %d MiB for an SVG",
			limits.DrawingBytes>>20)
	}
	return entities, nil
}

func (e *element) name() string { return e.XMLName.Local }

// attr returns an attribute of any namespace, or "".
func (e *element) attr(name string) string {
	for _, attr := range e.Attrs {
		if attr.Name.Local == name {
			return strings.TrimSpace(attr.Value)
		}
	}
	return ""
}

// isShape reports whether the library can draw the element.
func (e *element) isShape() bool {
	switch e.name() {
	case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon":
		return true
	}
	return false
}

// isUnpainted reports whether the element shows only where something refers to it, if at all.
func (e *element) isUnpainted() bool {
	switch e.name() {
	case "defs", "style", "title", "desc", "metadata", "symbol",
		"linearGradient", "radialGradient", "pattern", "clipPath", "mask", "filter", "marker":
		return true
	}
	return false
}

// isForeign reports whether the element is not SVG's own, as an editor's notes are not.
func (e *element) isForeign() bool {
	return e.XMLName.Space != "" && e.XMLName.Space != "http://www.w3.org/2000/svg"
}

// isEmptyText recognises what Inkscape leaves where its text tool was only clicked.
func (e *element) isEmptyText() bool {
	return (e.name() == "text" || e.name() == "flowRoot") && !e.hasWords()
}

func (e *element) hasWords() bool {
	return strings.TrimSpace(e.Text) != "" || slices.ContainsFunc(e.Children, (*element).hasWords)
}
