package art

import (
	"encoding/xml"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
)

// The SVG library, oksvg, passes over what it does not know, and misreads styles. So this file walks the document,
// settles each shape's style and refuses by name what would be drawn wrongly. The library is given only single
// shapes, in shapes.go.

func cannotDraw(what string) error {
	return fmt.Errorf("the SVG has %s, which fleetsheet cannot draw; take that out, or save it as a PNG", what)
}

// svgReader gathers an SVG's shapes as filled paths.
type svgReader struct {
	view  viewport
	byID  map[string]*element
	sheet styleSheet
	paths []draw.Path
	// finder is nil unless the SVG is a diagram.
	finder *shapeFinder

	// elements and points are counted against their limits. Whatever a <use> repeats is counted again.
	elements, points int
}

func readSVG(data []byte) (*draw.Art, error) {
	r, err := readPaths(data, nil)
	if err != nil {
		return nil, err
	}
	if len(r.paths) == 0 {
		return nil, errors.New("the SVG draws nothing")
	}
	drawing := ofPaths(r.view.size, r.paths)
	drawing.SVG = data
	return drawing, nil
}

// readPaths walks a whole SVG. The finder may be nil.
func readPaths(data []byte, finder *shapeFinder) (*svgReader, error) {
	if len(data) > limits.DrawingBytes {
		return nil, fmt.Errorf("it is over the limit of %d MiB for an SVG", limits.DrawingBytes>>20)
	}
	root, err := parseXML(data)
	if err != nil {
		return nil, err
	}
	view, err := viewportOf(root)
	if err != nil {
		return nil, err
	}
	r := &svgReader{view: view, byID: map[string]*element{}, sheet: styleSheet{rules: map[string]style{}}, finder: finder}
	if err := r.index(root); err != nil {
		return nil, err
	}
	// The outermost <svg> is walked as a group, while any inner one is refused.
	root.XMLName.Local = "g"
	// Its id is the drawing's name, and no shape's.
	root.Attrs = slices.DeleteFunc(root.Attrs, func(attr xml.Attr) bool { return attr.Name.Local == "id" })
	return r, r.walk(root, inherited, surroundings{})
}

func ofPaths(size draw.Size, paths []draw.Path) *draw.Art {
	grey := func() *draw.Art {
		greyPaths := slices.Clone(paths)
		for i, path := range paths {
			greyPaths[i].Fill = draw.Black.Mix(draw.White, path.Fill.Lightness())
		}
		return ofPaths(size, greyPaths)
	}
	return &draw.Art{Size: size, Paths: paths, Grey: sync.OnceValue(grey)}
}

// index notes the ids and the style rules, which may stand after the elements that use them.
func (r *svgReader) index(e *element) error {
	if id := e.attr("id"); id != "" {
		r.byID[id] = e
	}
	if e.name() == "style" {
		return r.sheet.read(e.Text)
	}
	for _, child := range e.Children {
		if err := r.index(child); err != nil {
			return err
		}
	}
	return nil
}

// surroundings is what the elements round one do to it.
type surroundings struct {
	// transform lists their transforms as SVG writes them, the outermost first.
	transform string
	// windows are the clips that it is seen through.
	windows []window
	depth   int
	named   naming
}

func (s surroundings) transformed(by string) surroundings {
	if by != "none" {
		s.transform += " " + by
	}
	return s
}

// walk adds the paths of an element and of all that is inside it.
func (r *svgReader) walk(e *element, parent style, at surroundings) error {
	const deepest = 64
	r.elements++
	at.depth++
	if r.elements > limits.DrawingShapes || at.depth > deepest {
		return fmt.Errorf("the SVG is over the limit of %s shapes, %d deep", diag.Thousands(limits.DrawingShapes), deepest)
	}
	s := r.sheet.styleOf(e, parent)
	if e.isForeign() || e.isUnpainted() || s.isHidden() || e.isEmptyText() {
		return nil
	}
	if err := s.checkEffects(); err != nil {
		return err
	}
	at = at.transformed(s["transform"])
	if e.name() == "use" {
		at = at.transformed(r.offsetOf(s))
	}
	if clip := s["clip-path"]; clip != "" && clip != "none" {
		seen, err := r.windowOf(clip, at)
		if err != nil {
			return err
		}
		at.windows = append(slices.Clip(at.windows), seen)
	}
	at.named = r.finder.namingOf(e, at.named)
	if e.isShape() && at.named.name != "" {
		if err := r.noteShape(e.name(), s, at); err != nil {
			return err
		}
	}
	if e.isShape() {
		return r.addShape(e.name(), s, at)
	}
	children, err := r.childrenOf(e)
	if err != nil {
		return err
	}
	for _, child := range children {
		if err := r.walk(child, s, at); err != nil {
			return err
		}
	}
	return nil
}

// childrenOf returns what is shown by an element that is no shape.
func (r *svgReader) childrenOf(e *element) ([]*element, error) {
	switch e.name() {
	case "g", "a":
		return e.Children, nil
	case "use":
		used := r.linkedFrom(e)
		if used == nil || used.name() == "symbol" {
			return nil, cannotDraw("a <use> of a <symbol>, or of another file")
		}
		return []*element{used}, nil
	case "switch":
		// Illustrator puts its own data first, for itself alone.
		for _, child := range e.Children {
			if child.attr("requiredExtensions") == "" && !child.isUnpainted() {
				return []*element{child}, nil
			}
		}
		return nil, nil
	case "text", "flowRoot":
		return nil, errors.New("the SVG has <text>, which fleetsheet cannot draw; " +
			"convert the text to paths, or save it as a PNG")
	default:
		return nil, cannotDraw("an inner <" + e.name() + ">")
	}
}

// offsetOf is the transform that a <use> makes with its x and y. One that is left out is 0.
func (r *svgReader) offsetOf(s style) string {
	x, _ := r.view.length("x", s["x"])
	y, _ := r.view.length("y", s["y"])
	return fmt.Sprintf("translate(%f %f)", x, y)
}

// linkedFrom finds the element that an href names, or nil.
func (r *svgReader) linkedFrom(e *element) *element {
	return r.byID[strings.TrimPrefix(e.attr("href"), "#")]
}

// referredTo finds the element of a url(#id), whatever follows that.
func (r *svgReader) referredTo(url string) *element {
	id, _, _ := strings.Cut(strings.TrimPrefix(url, "url("), ")")
	return r.byID[strings.Trim(id, `#"' `)]
}

// addShape adds what is seen of one shape's fill and stroke.
func (r *svgReader) addShape(name string, s style, at surroundings) error {
	for _, part := range []string{"fill", "stroke"} {
		paint, err := r.paintOf(s, part)
		if err != nil {
			return err
		}
		s[part] = paint
	}
	if s.hasMarker() {
		return cannotDraw("a marker, such as an arrowhead")
	}
	s["transform"] = at.transform
	painted, err := r.trace(name, s)
	if err != nil {
		return err
	}
	for _, path := range painted {
		for _, seen := range at.windows {
			path.Outline = seen.clip(path.Outline)
		}
		if len(path.Outline) > 0 {
			r.paths = append(r.paths, path)
		}
	}
	return nil
}
