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
	"strconv"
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
	effects = []string{"clip-path", "mask", "filter", "mix-blend-mode", "vector-effect", "transform-origin"}
)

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
	if err := r.walk(&root, inherited, "", 0); err != nil {
		return nil, err
	} else if len(r.paths) == 0 {
		return nil, errors.New("the SVG draws nothing")
	}
	return ofPaths(r.size, r.paths), nil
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

func (r *svgReader) walk(e *element, parent style, transform string, depth int) error {
	const svgSpace, deepest = "http://www.w3.org/2000/svg", 64
	name := e.XMLName.Local
	if r.elements++; r.elements > limits.DrawingShapes || depth > deepest {
		return fmt.Errorf("the SVG is over the limit of %s shapes, %d deep", diag.Thousands(limits.DrawingShapes), deepest)
	}
	s := r.styleOf(e, parent)
	if e.XMLName.Space != "" && e.XMLName.Space != svgSpace || slices.Contains(unpainted, name) || s["display"] == "none" || opacity(s["opacity"]) == 0 {
		return nil
	} else if opacity(s["opacity"]) < 1 {
		return cannotDraw("opacity")
	}
	if strings.TrimSpace(transform+s["transform"]) == "" && r.clipsNothing(s["clip-path"]) {
		delete(s, "clip-path")
	}
	for _, effect := range effects {
		if value := s[effect]; value != "" && value != "none" && value != "normal" {
			return cannotDraw("a " + effect)
		}
	}
	if s["transform"] != "none" {
		transform += " " + s["transform"]
	}
	children := e.Children
	switch {
	case slices.Contains(shapeNames, name):
		return r.shape(name, s, transform)
	case name == "use":
		used := r.byID[strings.TrimPrefix(e.attr("href"), "#")]
		if used == nil || used.XMLName.Local == "symbol" {
			return cannotDraw("a <use> of a <symbol>, or of another file")
		}
		children, transform = []*element{used}, transform+" translate("+cmp.Or(s["x"], "0")+" "+cmp.Or(s["y"], "0")+")"
	case name == "text":
		return errors.New("the SVG has <text>, which fleetsheet cannot draw; convert the text to paths, or save it as a PNG")
	case name != "g" && name != "a":
		return cannotDraw("an inner <" + name + ">")
	}
	for _, child := range children {
		if err := r.walk(child, s, transform, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (r *svgReader) referredTo(url string) *element {
	return r.byID[strings.Trim(strings.TrimPrefix(url, "url("), `#"') `)]
}

// clipsNothing recognises a clip to the picture's own edges, which some programs always add.
func (r *svgReader) clipsNothing(url string) bool {
	clip := r.referredTo(url)
	if clip == nil || len(clip.Children) != 1 {
		return false
	}
	only := clip.Children[0]
	rect, frame := rectOf(only), r.viewBox
	return only.XMLName.Local == "rect" && clip.attr("transform")+only.attr("transform")+only.attr("rx")+only.attr("ry") == "" &&
		rect[0] <= frame[0] && rect[1] <= frame[1] && rect[0]+rect[2] >= frame[0]+frame[2] && rect[1]+rect[3] >= frame[1]+frame[3]
}

// opacity rounds what is all but opaque.
func opacity(text string) float64 {
	number, isPercent := strings.CutSuffix(text, "%")
	value, err := strconv.ParseFloat(number, 64)
	if isPercent {
		value /= 100
	}
	if err != nil || value > 0.98 {
		return 1
	}
	return max(0, value)
}

// paintOf returns the colour of the fill or the stroke, as SVG writes it.
func (r *svgReader) paintOf(s style, part string) (string, error) {
	paint := s[part]
	switch {
	case paint == "none" || paint == "transparent" || opacity(s[part+"-opacity"]) == 0 || s["visibility"] != "visible":
		return "none", nil
	case opacity(s[part+"-opacity"]) < 1:
		return "", cannotDraw(part + "-opacity")
	case strings.HasPrefix(paint, "url("):
		if server := r.referredTo(paint); server != nil {
			return "", cannotDraw("a <" + server.XMLName.Local + ">")
		}
		return "", cannotDraw("a gradient or pattern")
	case strings.EqualFold(paint, "currentColor"):
		return s["color"], nil
	}
	return paint, nil
}

func (r *svgReader) shape(name string, s style, transform string) error {
	fill, badFill := r.paintOf(s, "fill")
	stroke, badStroke := r.paintOf(s, "stroke")
	if err := cmp.Or(badFill, badStroke); err != nil {
		return err
	} else if s["marker"]+s["marker-start"]+s["marker-mid"]+s["marker-end"] != strings.Repeat("none", 4) {
		return cannotDraw("a marker, such as an arrowhead")
	}
	s["fill"], s["stroke"], s["transform"] = fill, stroke, transform
	return r.add(name, s)
}
