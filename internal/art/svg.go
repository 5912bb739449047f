package art

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
)

// The SVG library passes over what it does not know, and misreads styles. So this file walks the document,
// settles each shape's style and refuses by name what would be drawn wrongly; the library draws the shapes.

type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Children []*element `xml:",any"`
	Text     string     `xml:",chardata"`
}

func (e *element) attr(name string) string {
	if i := slices.IndexFunc(e.Attrs, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return strings.TrimSpace(e.Attrs[i].Value)
	}
	return ""
}

// style is properties by name.
type style map[string]string

var (
	shapeNames = []string{"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
	// unpainted elements show only where something refers to them.
	unpainted = []string{"defs", "style", "title", "desc", "metadata", "symbol", "linearGradient", "radialGradient", "pattern", "clipPath", "mask", "filter", "marker"}
	inherited = style{
		"fill": "black", "stroke": "none", "color": "black", "fill-rule": "nonzero", "fill-opacity": "1", "stroke-opacity": "1", "visibility": "visible",
		"stroke-width": "1", "stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-miterlimit": "4", "stroke-dasharray": "none", "stroke-dashoffset": "0",
		"paint-order": "normal", "marker": "none", "marker-start": "none", "marker-mid": "none", "marker-end": "none",
	}
	effects = []string{"mask", "filter", "mix-blend-mode", "vector-effect", "transform-origin"}
)

const nonScaling = "non-scaling-stroke"

func cannotDraw(what string) error {
	return fmt.Errorf("the SVG has %s, which fleetsheet cannot draw; take that out, or save it as a PNG", what)
}

type svgReader struct {
	drawing
	byID     map[string]*element
	rules    map[string]style // by selector
	order    []string         // of the selectors
	elements int              // with those that are used again counted again
}

func readSVG(data []byte) (*draw.Art, error) {
	if len(data) > limits.DrawingBytes {
		return nil, fmt.Errorf("it is over the limit of %d MiB for an SVG", limits.DrawingBytes>>20)
	}
	var root element
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = charset.NewReaderLabel
	entities, err := entitiesOf(data)
	if err != nil {
		return nil, err
	}
	decoder.Entity = entities
	if err := decoder.Decode(&root); err != nil {
		return nil, fmt.Errorf("the SVG is damaged (%w)", err)
	} else if root.XMLName.Local != "svg" {
		return nil, errors.New("it is not a PNG, JPEG or SVG; save it as one")
	}
	r := &svgReader{byID: map[string]*element{}, rules: map[string]style{}}
	if err := cmp.Or(r.frame(&root), r.index(&root)); err != nil {
		return nil, err
	}
	root.XMLName.Local = "g"
	if err := r.walk(&root, inherited, place{}); err != nil {
		return nil, err
	} else if len(r.paths) == 0 {
		return nil, errors.New("the SVG draws nothing")
	}
	return ofPaths(r.size, r.paths), nil
}

// entitiesOf reads the names that Illustrator declares for long texts. They stand for their text alone, and never for
// another file or another name, so the limit on their length bounds the whole.
func entitiesOf(data []byte) (map[string]string, error) {
	entities, longest := map[string]string{}, 0
	for _, declared := range regexp.MustCompile(`<!ENTITY\s+([\w.:-]+)\s+(?:"([^"]*)"|'([^']*)')`).FindAllSubmatch(data, -1) {
		text := string(declared[2]) + string(declared[3])
		if strings.ContainsAny(text, "<&") {
			return nil, cannotDraw("an entity that holds more than text")
		}
		entities[string(declared[1])], longest = text, max(longest, len(text))
	}
	if longest*bytes.Count(data, []byte("&")) > 8*limits.DrawingBytes {
		return nil, fmt.Errorf("with its entities written out, it is over the limit of %d MiB for an SVG", limits.DrawingBytes>>20)
	}
	return entities, nil
}

func (r *svgReader) index(e *element) error {
	if id := e.attr("id"); id != "" {
		r.byID[id] = e
	}
	if e.XMLName.Local == "style" {
		return r.readStyleSheet(e.Text)
	}
	for _, child := range e.Children {
		if err := r.index(child); err != nil {
			return err
		}
	}
	return nil
}

func (r *svgReader) readStyleSheet(sheet string) error {
	cssComment, simpleSelector := regexp.MustCompile(`(?s)/\*.*?\*/`), regexp.MustCompile(`^[.#]?[\w-]+$`)
	for rule := range strings.SplitSeq(cssComment.ReplaceAllString(sheet, ""), "}") {
		selectors, body, found := strings.Cut(rule, "{")
		for selector := range strings.SplitSeq(selectors, ",") {
			if selector = strings.TrimSpace(selector); !found {
				continue
			} else if !simpleSelector.MatchString(selector) {
				return cannotDraw("the style rule " + diag.Quote(selector))
			} else if r.rules[selector] == nil {
				r.rules[selector], r.order = style{}, append(r.order, selector)
			}
			r.rules[selector].declare(body)
		}
	}
	return nil
}

func (s style) declare(declarations string) {
	for declaration := range strings.SplitSeq(declarations, ";") {
		if name, value, found := strings.Cut(declaration, ":"); found {
			s[strings.TrimSpace(name)] = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(value), "!important"))
		}
	}
}

// styleOf applies attributes, then the style sheet, then the element's own style.
func (r *svgReader) styleOf(e *element, parent style) style {
	s := style{}
	for _, attr := range e.Attrs {
		if attr.Name.Space == "" {
			s[attr.Name.Local] = strings.TrimSpace(attr.Value)
		}
	}
	maps.Copy(s, r.rules[e.XMLName.Local])
	classes := strings.Fields(e.attr("class"))
	if len(classes) > 1 { // the later rule wins
		slices.SortFunc(classes, func(a, b string) int { return slices.Index(r.order, "."+a) - slices.Index(r.order, "."+b) })
	}
	for _, class := range classes {
		maps.Copy(s, r.rules["."+class])
	}
	maps.Copy(s, r.rules["#"+e.attr("id")])
	s.declare(e.attr("style"))
	for name := range inherited {
		if s[name] == "" || s[name] == "inherit" {
			s[name] = parent[name]
		}
	}
	return s
}

// place is what the elements round one do to it.
type place struct {
	transform string
	windows   []window // that it is seen through
	depth     int
}

func (p place) transformed(by string) place {
	if by != "none" {
		p.transform += " " + by
	}
	return p
}

func (r *svgReader) walk(e *element, parent style, at place) error {
	const svgSpace, deepest = "http://www.w3.org/2000/svg", 64
	name := e.XMLName.Local
	r.elements++
	at.depth++
	if r.elements > limits.DrawingShapes || at.depth > deepest {
		return fmt.Errorf("the SVG is over the limit of %s shapes, %d deep", diag.Thousands(limits.DrawingShapes), deepest)
	}
	s := r.styleOf(e, parent)
	isForeign := e.XMLName.Space != "" && e.XMLName.Space != svgSpace
	if isForeign || slices.Contains(unpainted, name) || s["display"] == "none" || opacity(s["opacity"]) == 0 || isEmptyText(e) {
		return nil
	} else if opacity(s["opacity"]) < 1 {
		return cannotDraw("opacity")
	}
	for _, effect := range effects {
		if !slices.Contains([]string{"", "none", "normal", nonScaling}, s[effect]) {
			return cannotDraw("a " + effect)
		}
	}
	at = at.transformed(s["transform"])
	if name == "use" {
		at = at.transformed(r.offsetOf(s))
	}
	if clip := s["clip-path"]; clip != "" && clip != "none" {
		seen, err := r.windowOf(clip, at)
		if err != nil {
			return err
		}
		at.windows = append(slices.Clip(at.windows), seen)
	}
	if slices.Contains(shapeNames, name) {
		return r.shape(name, s, at)
	}
	children, err := r.childrenOf(e)
	for _, child := range children {
		if err := r.walk(child, s, at); err != nil {
			return err
		}
	}
	return err
}

// childrenOf returns what an element that is no shape shows.
func (r *svgReader) childrenOf(e *element) ([]*element, error) {
	switch name := e.XMLName.Local; name {
	case "g", "a":
		return e.Children, nil
	case "use":
		used := r.linkedFrom(e)
		if used == nil || used.XMLName.Local == "symbol" {
			return nil, cannotDraw("a <use> of a <symbol>, or of another file")
		}
		return []*element{used}, nil
	case "switch": // Illustrator puts its own data first, for itself alone
		for _, child := range e.Children {
			if child.attr("requiredExtensions") == "" && !slices.Contains(unpainted, child.XMLName.Local) {
				return []*element{child}, nil
			}
		}
		return nil, nil
	case "text", "flowRoot":
		return nil, errors.New("the SVG has <text>, which fleetsheet cannot draw; convert the text to paths, or save it as a PNG")
	default:
		return nil, cannotDraw("an inner <" + name + ">")
	}
}

// isEmptyText recognises what Inkscape leaves where its text tool was only clicked.
func isEmptyText(e *element) bool {
	return (e.XMLName.Local == "text" || e.XMLName.Local == "flowRoot") && !hasWords(e)
}

func hasWords(e *element) bool {
	return strings.TrimSpace(e.Text) != "" || slices.ContainsFunc(e.Children, hasWords)
}

// offsetOf is the transform that a <use> makes with its x and y.
func (r *svgReader) offsetOf(s style) string {
	x, _ := r.length("x", s["x"]) // one that is left out is 0
	y, _ := r.length("y", s["y"])
	return fmt.Sprintf("translate(%f %f)", x, y)
}

func (r *svgReader) linkedFrom(e *element) *element {
	return r.byID[strings.TrimPrefix(e.attr("href"), "#")]
}

// referredTo finds the element of a url(#id), whatever follows that.
func (r *svgReader) referredTo(url string) *element {
	id, _, _ := strings.Cut(strings.TrimPrefix(url, "url("), ")")
	return r.byID[strings.Trim(id, `#"' `)]
}

func (r *svgReader) shape(name string, s style, at place) error {
	fill, badFill := r.paintOf(s, "fill")
	stroke, badStroke := r.paintOf(s, "stroke")
	if err := cmp.Or(badFill, badStroke); err != nil {
		return err
	} else if s["marker"]+s["marker-start"]+s["marker-mid"]+s["marker-end"] != strings.Repeat("none", 4) {
		return cannotDraw("a marker, such as an arrowhead")
	}
	s["fill"], s["stroke"], s["transform"] = fill, stroke, at.transform
	painted, err := r.trace(name, s)
	for _, path := range painted {
		for _, seen := range at.windows {
			path.Outline = seen.clip(path.Outline)
		}
		if len(path.Outline) > 0 {
			r.paths = append(r.paths, path)
		}
	}
	return err
}
