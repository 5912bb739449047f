package art

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/srwiley/oksvg"

	"fleetsheet/internal/draw"
)

// nearlyOpaque is the opacity above which paint is taken to be opaque.
const nearlyOpaque = 0.98

// opacity reads a number or a percentage. One that is left out, unreadable or nearly opaque is 1.
func opacity(text string) float64 {
	number, isPercent := strings.CutSuffix(text, "%")
	value, err := strconv.ParseFloat(number, 64)
	if isPercent {
		value /= 100
	}
	if err != nil || value > nearlyOpaque {
		return 1
	}
	return max(0, value)
}

// paintOf returns the colour of the "fill" or the "stroke", in a form that the library reads, or "none".
func (r *svgReader) paintOf(s style, part string) (string, error) {
	paint := s[part]
	alpha := opacity(s[part+"-opacity"])
	switch {
	case paint == "none" || alpha == 0 || s["visibility"] != "visible":
		return "none", nil
	case alpha < 1:
		return "", cannotDraw(part + "-opacity")
	case strings.HasPrefix(paint, "url("):
		return r.onlyColorOf(r.referredTo(paint))
	}
	return opaque(paint, s)
}

// opaque takes the opacity off a colour that is wholly opaque, gives "none" for one that is wholly clear, and refuses
// the rest.
func opaque(paint string, s style) (string, error) {
	if strings.EqualFold(paint, "currentColor") {
		paint = s["color"]
	}
	paint, alpha := cutAlpha(paint)
	switch {
	case alpha == 0:
		return "none", nil
	case alpha <= nearlyOpaque:
		return "", cannotDraw("a colour with opacity")
	}
	return paint, nil
}

// cutAlpha splits a colour from its opacity, so that "rgba(9, 9, 9, 0.5)" gives "rgb(9,9,9)" and 0.5.
func cutAlpha(paint string) (rest string, alpha float64) {
	switch {
	case paint == "transparent":
		return paint, 0
	case strings.HasPrefix(paint, "#") && len(paint) == len("#rgba"):
		return cutHexAlpha(paint, len("#rgb"), 0xf)
	case strings.HasPrefix(paint, "#") && len(paint) == len("#rrggbbaa"):
		return cutHexAlpha(paint, len("#rrggbb"), 0xff)
	case strings.HasPrefix(paint, "rgb"):
		_, list, _ := strings.Cut(paint, "(")
		values := strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(" ,/)", r) })
		if len(values) >= 3 {
			return "rgb(" + strings.Join(values[:3], ",") + ")", opacity(strings.Join(values[3:], ""))
		}
	}
	return paint, 1
}

// cutHexAlpha reads the digits from start onward as a share of full.
func cutHexAlpha(paint string, start int, full float64) (rest string, alpha float64) {
	value, err := strconv.ParseUint(paint[start:], 16, 8)
	if err != nil {
		return paint, 1
	}
	return paint[:start], float64(value) / full
}

// colorOf has the library read a colour. It gives no paint for one that is not opaque.
func colorOf(text string) draw.Color {
	parsed, err := oksvg.ParseSVGColor(text)
	if err != nil || parsed == nil {
		return 0
	}
	c := color.NRGBAModel.Convert(parsed).(color.NRGBA)
	if c.A != 0xff {
		return 0
	}
	return draw.RGB(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B))
}

// onlyColorOf reads a gradient whose stops are all one colour, which is how Inkscape saves a swatch.
func (r *svgReader) onlyColorOf(gradient *element) (string, error) {
	if gradient == nil {
		return "", cannotDraw("a gradient or pattern")
	}
	refusal := cannotDraw("a <" + gradient.name() + ">")
	only := ""
	for _, stop := range r.stopsOf(gradient) {
		s := r.sheet.styleOf(stop, inherited)
		paint, err := opaque(cmp.Or(s["stop-color"], "black"), s)
		if err != nil || paint == "none" || opacity(s["stop-opacity"]) < 1 {
			return "", refusal
		}
		if only != "" && !isSameColor(paint, only) {
			return "", refusal
		}
		only = paint
	}
	if only == "" {
		return "", refusal
	}
	return only, nil
}

// isSameColor takes two spellings of one colour, such as red and #f00, to be the same.
func isSameColor(a, b string) bool {
	if a == b {
		return true
	}
	// The library may panic on a colour that is written as a function.
	if strings.Contains(a, "(") || strings.Contains(b, "(") {
		return false
	}
	return colorOf(a) != 0 && colorOf(a) == colorOf(b)
}

// stopsOf returns a gradient's stops, which it may borrow from another. It returns nil for anything else.
func (r *svgReader) stopsOf(gradient *element) []*element {
	const mostLinks, mostStops = 8, 64
	for range mostLinks {
		if gradient == nil || !strings.HasSuffix(gradient.name(), "Gradient") || len(gradient.Children) > mostStops {
			return nil
		}
		stops := slices.DeleteFunc(slices.Clone(gradient.Children), func(e *element) bool { return e.name() != "stop" })
		if len(stops) > 0 {
			return stops
		}
		gradient = r.linkedFrom(gradient)
	}
	return nil
}
