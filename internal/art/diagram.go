package art

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/region"
	"fleetsheet/internal/spec"
)

// Diagram is a drawing, some of whose closed shapes are named so that they can hold boxes. It never changes.
type Diagram struct {
	// Art is cut down to what is drawn, since an editor's page is often far larger.
	Art    *draw.Art
	Shapes []Shape
	// otherNames holds the names in the drawing that are none of those that were looked for.
	otherNames []string
	// painted has the rough area of each of the art's paths.
	painted []region.Polygon
}

// Shape is one named shape of a Diagram, in the units of its Art.
type Shape struct {
	// Name is spelt as it was looked for.
	Name    string
	Polygon region.Polygon
	// Room leaves out any smaller named shape that lies on this one.
	Room *region.Region
}

// Shape returns the shape of a name, or nil.
func (d *Diagram) Shape(name string) *Shape {
	for i := range d.Shapes {
		if d.Shapes[i].Name == name {
			return &d.Shapes[i]
		}
	}
	return nil
}

// Slips words advice on each name in the drawing that is nearly one of some tracks', which has no shape.
func (d *Diagram) Slips(file string, tracks []string) (advice []string) {
	unplaced := slices.DeleteFunc(slices.Clone(tracks), func(name string) bool { return d.Shape(name) != nil })
	for _, other := range slices.Compact(slices.Sorted(slices.Values(d.otherNames))) {
		if meant := diag.Nearest(other, unplaced); meant != "" {
			advice = append(advice, fmt.Sprintf("no track is called %s, as a shape of %s is; did you mean %s?",
				diag.Quote(other), file, diag.Quote(meant)))
		}
	}
	return advice
}

// ReadDiagram reads an SVG, and finds the shapes that have some names. Any letter case and spacing will do.
func ReadDiagram(data []byte, names []string) (*Diagram, error) {
	if !looksLikeSVG(data) {
		return nil, errors.New("a diagram must be an SVG, since its shapes have names; save it as one")
	}
	finder := &shapeFinder{wanted: spec.Field{Options: spec.Options(names...)}, found: map[string]*namedShape{}}
	r, err := readPaths(data, finder)
	if err != nil {
		// A PNG would do for any other picture, but has no names.
		return nil, errors.New(orAsAPNG.ReplaceAllString(err.Error(), ""))
	}
	if len(finder.found) == 0 {
		return nil, fmt.Errorf("none of its shapes is named after a track; give each shape an id, one of: %s",
			strings.Join(names, ", "))
	}

	var ink draw.Outline
	for _, path := range r.paths {
		ink = append(ink, path.Outline...)
	}
	for _, name := range slices.Sorted(maps.Keys(finder.found)) {
		if finder.found[name].polygon.Area() == 0 {
			return nil, fmt.Errorf("%s is not a closed shape, so it cannot hold boxes; close it, or rename it", name)
		}
		ink = append(ink, finder.found[name].polygon.Outline()...)
	}
	return finder.diagramIn(ink.Bounds(), r.paths, names), nil
}

var orAsAPNG = regexp.MustCompile(`, or (save it )?as a PNG$`)

// shapeFinder gathers a diagram's named shapes while its SVG is walked.
type shapeFinder struct {
	wanted     spec.Field
	found      map[string]*namedShape
	otherNames []string
}

// namedShape is the largest shape so far of an element that has a wanted name, which may be a group or a layer.
type namedShape struct {
	owner   *element
	polygon region.Polygon
}

// naming is the name that an element has, or takes from those round it.
type naming struct {
	name  string
	owner *element
	// isOfAClone is set inside a <use>, where the names of what it repeats do not count.
	isOfAClone bool
}

// addedByIllustrator matches the number that it puts after an id.
var addedByIllustrator = regexp.MustCompile(`_\d+_$`)

// namingOf looks where editors put the name that their user typed: Inkscape in label, Illustrator in data-name, and
// the rest in id.
func (f *shapeFinder) namingOf(e *element, around naming) naming {
	if f == nil || around.isOfAClone {
		return around
	}
	around.isOfAClone = e.name() == "use"
	for _, key := range []string{"label", "data-name", "id"} {
		typed := strings.ReplaceAll(e.attr(key), "_x5F_", "_")
		name, isWanted := f.wanted.Option(typed)
		if !isWanted {
			name, isWanted = f.wanted.Option(addedByIllustrator.ReplaceAllString(typed, ""))
		}
		switch {
		case isWanted && name == around.name:
			return around
		case isWanted:
			return naming{name: name, owner: e, isOfAClone: around.isOfAClone}
		case typed != "":
			f.otherNames = append(f.otherNames, typed)
		}
	}
	return around
}

// add keeps a shape's outline under its name.
func (f *shapeFinder) add(named naming, outline draw.Outline) error {
	const curveSteps = 8
	polygon := region.Polygon(outline.Polylines(curveSteps))
	if points := len(slices.Concat(polygon...)); points > limits.ShapePoints {
		return fmt.Errorf("the shape %s is over the limit of %s points; simplify it",
			named.name, diag.Thousands(limits.ShapePoints))
	}
	known := f.found[named.name]
	switch {
	case known != nil && known.owner != named.owner:
		return fmt.Errorf("two shapes are named %s; rename one, or join them in one path", named.name)
	case known == nil || polygon.Area() > known.polygon.Area():
		f.found[named.name] = &namedShape{owner: named.owner, polygon: polygon}
	}
	return nil
}

// diagramIn makes a diagram of what lies in some bounds. Its shapes are in the order of the names.
func (f *shapeFinder) diagramIn(bounds draw.Rect, paths []draw.Path, names []string) *Diagram {
	move := func(p draw.Point) draw.Point { return p.Sub(bounds.Min()) }
	for i := range paths {
		paths[i].Outline = paths[i].Map(move)
	}
	diagram := &Diagram{Art: ofPaths(draw.Size{W: bounds.W, H: bounds.H}, paths), otherNames: f.otherNames}
	for _, path := range diagram.Art.Paths {
		diagram.painted = append(diagram.painted, path.Polylines(2))
	}
	for _, name := range names {
		if found := f.found[name]; found != nil {
			moved := found.polygon.Outline().Map(move).Polylines(1)
			diagram.Shapes = append(diagram.Shapes, Shape{Name: name, Polygon: moved})
		}
	}
	for i, shape := range diagram.Shapes {
		var onTop []region.Polygon
		for j, other := range diagram.Shapes {
			difference := shape.Polygon.Area() - other.Polygon.Area()
			if difference > 0 || difference == 0 && j > i {
				onTop = append(onTop, other.Polygon)
			}
		}
		diagram.Shapes[i].Room = region.New(shape.Polygon, onTop...)
	}
	return diagram
}

// noteShape gives the finder the outline of a named shape, whether or not that is painted.
func (r *svgReader) noteShape(name string, s style, at surroundings) error {
	solid := maps.Clone(s)
	solid["fill"] = "#000000"
	solid["stroke"] = "none"
	solid["transform"] = at.transform
	areas, err := r.trace(name, solid)
	if err != nil {
		return err
	}
	var outline draw.Outline
	for _, area := range areas {
		outline = append(outline, area.Outline...)
	}
	return r.finder.add(at.named, outline)
}

// ColorAt is what a diagram has painted at a point. It is white where there is nothing.
func (d *Diagram) ColorAt(point draw.Point) draw.Color {
	for i, area := range slices.Backward(d.painted) {
		if area.Contains(point) {
			return d.Art.Paths[i].Fill
		}
	}
	return draw.White
}
