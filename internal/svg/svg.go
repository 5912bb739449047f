// Package svg replays a page as SVG, with svgo. Text is drawn as outlines, so that it looks the same
// without our fonts, and carries its words in a title.
package svg

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"

	svgo "github.com/ajstarks/svgo/float"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

type glyphKey struct {
	face *fonts.Face
	r    rune
}

type glyph struct {
	id      string // empty for a space
	advance float64
}

type writer struct {
	fonts  *fonts.Set
	defs   *svgo.SVG
	uses   map[*draw.Group]int
	groups map[*draw.Group]string
	glyphs map[glyphKey]glyph
}

func newCanvas(out *bytes.Buffer) *svgo.SVG {
	canvas := svgo.New(out)
	canvas.Decimals = 3
	return canvas
}

// Encode returns a page as an SVG file in millimetres. svgo escapes titles only, so no other attribute
// or element ever holds the player's text.
func Encode(page draw.Page, title string, set *fonts.Set) []byte {
	var defs, body, out bytes.Buffer
	w := &writer{fonts: set, defs: newCanvas(&defs), uses: map[*draw.Group]int{}, groups: map[*draw.Group]string{}, glyphs: map[glyphKey]glyph{}}
	draw.CountUses(page.Shapes, w.uses)
	w.layer(newCanvas(&body), "art", page.Shapes)
	w.layer(newCanvas(&body), "cut", page.Cuts)

	file := newCanvas(&out)
	file.Startunit(float64(page.Size.W), float64(page.Size.H), "mm",
		attribute("viewBox", "0 0 "+number(page.Size.W)+" "+number(page.Size.H)),
		attribute("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape"),
		`stroke-linecap="round" stroke-linejoin="round"`)
	file.Title(fonts.Plain(title))
	file.Def()
	out.Write(defs.Bytes())
	file.DefEnd()
	out.Write(body.Bytes())
	file.End()
	return out.Bytes()
}

func (w *writer) layer(canvas *svgo.SVG, name string, shapes []draw.Shape) {
	if len(shapes) > 0 {
		canvas.Group(attribute("id", name), attribute("inkscape:label", name), attribute("inkscape:groupmode", "layer"))
		w.shapes(canvas, shapes)
		canvas.Gend()
	}
}

func (w *writer) shapes(canvas *svgo.SVG, shapes []draw.Shape) {
	for _, shape := range shapes {
		switch s := shape.(type) {
		case draw.Box:
			if s.Fill != 0 || s.Stroke != 0 {
				canvas.Path(s.Outline().Data(), paint(s.Style))
			}
		case draw.Path:
			canvas.Path(s.Data(), paint(s.Style))
		case draw.Text:
			w.text(canvas, s)
		case draw.Use:
			w.use(canvas, s)
		}
	}
}

func (w *writer) use(canvas *svgo.SVG, use draw.Use) {
	transform := translate(use.At)
	if use.Flip {
		transform += " rotate(180)"
	}
	if w.uses[use.Group] < 2 {
		canvas.Gtransform(transform)
		w.shapes(canvas, use.Group.Shapes)
		canvas.Gend()
		return
	}
	if w.groups[use.Group] == "" {
		w.groups[use.Group] = "s" + strconv.Itoa(len(w.groups))
		var definition bytes.Buffer // apart, as it may define glyphs and groups of its own
		inner := newCanvas(&definition)
		inner.Gid(w.groups[use.Group])
		w.shapes(inner, use.Group.Shapes)
		inner.Gend()
		_, _ = definition.WriteTo(w.defs.Writer) // one buffer into another
	}
	canvas.Use(0, 0, "#"+w.groups[use.Group], attribute("transform", transform))
}

func (w *writer) text(canvas *svgo.SVG, text draw.Text) {
	scale := strconv.FormatFloat(float64(text.Size/draw.GlyphUnits), 'f', 6, 64)
	canvas.Group(attribute("transform", translate(text.At)+" scale("+scale+")"), attribute("fill", text.Color.String()))
	if text.Bold || strings.ContainsFunc(text.Text, unicode.IsLetter) { // not for each box's number
		canvas.Title(fonts.Plain(text.Text))
	}
	runs, _ := w.fonts.AppendRuns(nil, text.Text, text.Bold)
	for _, run := range runs {
		var weight []string
		if run.FakeBold {
			weight = []string{attribute("stroke", text.Color.String()), attribute("stroke-width", number(fonts.FakeWeight*draw.GlyphUnits))}
		}
		for _, r := range run.Text {
			g := w.glyph(run.Face, r)
			if g.id != "" {
				canvas.Use(run.Offset*draw.GlyphUnits, 0, "#"+g.id, weight...)
			}
			run.Offset += g.advance
		}
	}
	canvas.Gend()
}

func (w *writer) glyph(face *fonts.Face, r rune) glyph {
	g, known := w.glyphs[glyphKey{face, r}]
	if !known {
		var data string
		if data, g.advance = draw.GlyphData(face, r); data != "" {
			g.id = "g" + strconv.Itoa(len(w.glyphs))
			w.defs.Path(data, attribute("id", g.id))
		}
		w.glyphs[glyphKey{face, r}] = g
	}
	return g
}

func attribute(name, value string) string { return name + `="` + value + `"` }

func translate(to draw.Point) string { return "translate(" + number(to.X) + " " + number(to.Y) + ")" }

func number(length draw.Length) string { return string(length.Append(nil)) }

func paint(style draw.Style) string {
	attributes := attribute("fill", style.Fill.String())
	if style.Stroke != 0 {
		attributes += " " + attribute("stroke", style.Stroke.String()) + " " + attribute("stroke-width", number(style.Width))
	}
	return attributes
}
