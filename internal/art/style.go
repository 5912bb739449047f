package art

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
)

// style holds an element's attributes and CSS properties, by name.
type style map[string]string

// inherited holds the properties that an element takes from its parent, with the values that they start with.
var inherited = style{
	"color": "black", "visibility": "visible", "paint-order": "normal",
	"fill": "black", "fill-rule": "nonzero", "fill-opacity": "1",
	"stroke": "none", "stroke-opacity": "1", "stroke-width": "1",
	"stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-miterlimit": "4",
	"stroke-dasharray": "none", "stroke-dashoffset": "0",
	"marker": "none", "marker-start": "none", "marker-mid": "none", "marker-end": "none",
}

// nonScaling is the one vector-effect that can be drawn.
const nonScaling = "non-scaling-stroke"

// declare adds CSS declarations, such as "fill: red; stroke: none".
func (s style) declare(declarations string) {
	for declaration := range strings.SplitSeq(declarations, ";") {
		name, value, found := strings.Cut(declaration, ":")
		if !found {
			continue
		}
		value = strings.TrimSuffix(strings.TrimSpace(value), "!important")
		s[strings.TrimSpace(name)] = strings.TrimSpace(value)
	}
}

func (s style) isHidden() bool { return s["display"] == "none" || opacity(s["opacity"]) == 0 }

// checkEffects refuses what cannot be drawn with opaque paths.
func (s style) checkEffects() error {
	if opacity(s["opacity"]) < 1 {
		return cannotDraw("opacity")
	}
	harmless := []string{"", "none", "normal", nonScaling}
	for _, effect := range []string{"mask", "filter", "mix-blend-mode", "vector-effect", "transform-origin"} {
		if !slices.Contains(harmless, s[effect]) {
			return cannotDraw("a " + effect)
		}
	}
	return nil
}

func (s style) hasMarker() bool {
	return s["marker"] != "none" || s["marker-start"] != "none" || s["marker-mid"] != "none" || s["marker-end"] != "none"
}

// strokesFirst reports whether paint-order puts the stroke under the fill. What it does not name comes last.
func (s style) strokesFirst() bool {
	beforeStroke, _, namesStroke := strings.Cut(s["paint-order"], "stroke")
	return namesStroke && !strings.Contains(beforeStroke, "fill")
}

// styleSheet holds the rules of all of an SVG's <style> elements.
type styleSheet struct {
	// rules are by selector, which is an element's name, a .class or an #id.
	rules map[string]style
	// selectors are in the order that they were first met.
	selectors []string
}

// read adds the rules of one <style>.
func (sheet *styleSheet) read(css string) error {
	comment := regexp.MustCompile(`(?s)/\*.*?\*/`)
	simpleSelector := regexp.MustCompile(`^[.#]?[\w-]+$`)
	for rule := range strings.SplitSeq(comment.ReplaceAllString(css, ""), "}") {
		selectors, declarations, found := strings.Cut(rule, "{")
		if !found {
			continue
		}
		for selector := range strings.SplitSeq(selectors, ",") {
			selector = strings.TrimSpace(selector)
			if !simpleSelector.MatchString(selector) {
				return cannotDraw("the style rule " + diag.Quote(selector))
			}
			if sheet.rules[selector] == nil {
				sheet.rules[selector] = style{}
				sheet.selectors = append(sheet.selectors, selector)
			}
			sheet.rules[selector].declare(declarations)
		}
	}
	return nil
}

// styleOf applies an element's attributes, then the sheet, and then the element's own style.
func (sheet *styleSheet) styleOf(e *element, parent style) style {
	s := style{}
	for _, attr := range e.Attrs {
		if attr.Name.Space == "" {
			s[attr.Name.Local] = strings.TrimSpace(attr.Value)
		}
	}
	maps.Copy(s, sheet.rules[e.name()])
	// Among an element's classes, the one whose rule comes later wins.
	classes := strings.Fields(e.attr("class"))
	slices.SortFunc(classes, func(a, b string) int {
		return slices.Index(sheet.selectors, "."+a) - slices.Index(sheet.selectors, "."+b)
	})
	for _, class := range classes {
		maps.Copy(s, sheet.rules["."+class])
	}
	maps.Copy(s, sheet.rules["#"+e.attr("id")])
	s.declare(e.attr("style"))
	for name := range inherited {
		if s[name] == "" || s[name] == "inherit" {
			s[name] = parent[name]
		}
	}
	return s
}
