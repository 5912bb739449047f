package art

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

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

// paintOf returns the colour of the fill or the stroke, as the library reads one.
func (r *svgReader) paintOf(s style, part string) (string, error) {
	paint := s[part]
	switch {
	case paint == "none" || opacity(s[part+"-opacity"]) == 0 || s["visibility"] != "visible":
		return "none", nil
	case opacity(s[part+"-opacity"]) < 1:
		return "", cannotDraw(part + "-opacity")
	case strings.HasPrefix(paint, "url("):
		return r.onlyColorOf(r.referredTo(paint))
	}
	return opaque(paint, s)
}

// opaque takes the opacity off a colour that is wholly opaque, gives "none" for one that is wholly clear, and refuses the rest.
func opaque(paint string, s style) (string, error) {
	if strings.EqualFold(paint, "currentColor") {
		paint = s["color"]
	}
	alpha := 1.0
	switch digits := len(paint) - 1; {
	case paint == "transparent":
		alpha = 0
	case strings.HasPrefix(paint, "#") && (digits == 4 || digits == 8):
		last := 1 + digits/4*3
		if value, err := strconv.ParseUint(paint[last:], 16, 8); err == nil {
			alpha = float64(value) / float64(int(1)<<digits-1)
			paint = paint[:last]
		}
	case strings.HasPrefix(paint, "rgb"):
		_, list, _ := strings.Cut(paint, "(")
		if values := strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(" ,/)", r) }); len(values) >= 3 {
			paint = "rgb(" + strings.Join(values[:3], ",") + ")"
			alpha = opacity(strings.Join(values[3:], ""))
		}
	}
	switch {
	case alpha == 0:
		return "none", nil
	case alpha <= 0.98:
		return "", cannotDraw("a colour with opacity")
	}
	return paint, nil
}

// onlyColorOf reads a gradient whose stops are all one colour, which is how Inkscape saves a swatch.
func (r *svgReader) onlyColorOf(server *element) (string, error) {
	if server == nil {
		return "", cannotDraw("a gradient or pattern")
	}
	refusal := cannotDraw("a <" + server.XMLName.Local + ">")
	only := ""
	for _, stop := range r.stopsOf(server) {
		s := r.styleOf(stop, inherited)
		paint, err := opaque(cmp.Or(s["stop-color"], "black"), s)
		if err != nil || paint == "none" || opacity(s["stop-opacity"]) < 1 || only != "" && !isSameColor(paint, only) {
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
	isSimple := func(paint string) bool { return !strings.Contains(paint, "(") } // the library may panic on the others
	return a == b || isSimple(a) && isSimple(b) && colorOf(a) != 0 && colorOf(a) == colorOf(b)
}

// stopsOf follows a gradient that borrows its stops from another.
func (r *svgReader) stopsOf(gradient *element) []*element {
	const mostLinks, mostStops = 8, 64
	for range mostLinks {
		if gradient == nil || !strings.HasSuffix(gradient.XMLName.Local, "Gradient") || len(gradient.Children) > mostStops {
			break
		}
		stops := slices.DeleteFunc(slices.Clone(gradient.Children), func(e *element) bool { return e.XMLName.Local != "stop" })
		if len(stops) > 0 {
			return stops
		}
		gradient = r.linkedFrom(gradient)
	}
	return nil
}
