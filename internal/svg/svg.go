// Package svg replays a page as SVG, with svgo. Text is drawn as outlines, so that it looks the same
// without our fonts, and carries its words in a title.
package svg

import (
	"bytes"
	"encoding/base64"
	"strconv"
	"strings"
	"unicode"

	svgo "github.com/ajstarks/svgo/float"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

type glyphKey struct {
	face *fonts.Face
	id   fonts.GlyphID
}

// Encoder writes the pages of a document, from one goroutine.
type Encoder struct {
	fonts    *fonts.Set
	outlines map[glyphKey]string

	// Room that each page uses again.
	definitions, body bytes.Buffer
	glyphUses         []byte
	runs              []fonts.Run
}

// New makes one.
func New(set *fonts.Set) *Encoder { return &Encoder{fonts: set, outlines: map[glyphKey]string{}} }

type writer struct {
	*Encoder
	defs   *svgo.SVG
	uses   map[*draw.Group]int
	groups map[*draw.Group]string
	glyphs map[glyphKey]string // empty for a space
	art    map[*draw.Art]string
}

func newCanvas(out *bytes.Buffer) *svgo.SVG {
	canvas := svgo.New(out)
	canvas.Decimals = 3
	return canvas
}

// Encode returns a page as an SVG file in millimetres. svgo escapes titles only, so no other attribute
// or element ever holds the player's text.
func (e *Encoder) Encode(page draw.Page, title string) []byte {
	defs, body := &e.definitions, &e.body
	defs.Reset()
	body.Reset()
	w := &writer{Encoder: e, defs: newCanvas(defs), uses: map[*draw.Group]int{}, groups: map[*draw.Group]string{}, glyphs: map[glyphKey]string{}, art: map[*draw.Art]string{}}
	draw.CountUses(page.Shapes, w.uses)
	w.layer(newCanvas(body), "art", page.Shapes)
	w.layer(newCanvas(body), "cut", page.Cuts)

	const headAndFoot = 1000
	out := bytes.NewBuffer(make([]byte, 0, headAndFoot+len(title)+defs.Len()+body.Len()))
	file := newCanvas(out)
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
		case draw.Picture:
			w.picture(canvas, s)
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
	if w.uses[use.Group] < 2 && use.At == (draw.Point{}) && !use.Flip {
		w.shapes(canvas, use.Group.Shapes)
		return
	} else if w.uses[use.Group] < 2 {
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
	uses := w.glyphUses[:0]
	w.runs, _ = w.fonts.AppendRuns(w.runs[:0], text.Text, text.Bold)
	for _, run := range w.runs {
		weight := ""
		if run.FakeBold {
			weight = " " + attribute("stroke", text.Color.String()) + " " + attribute("stroke-width", number(fonts.FakeWeight*draw.GlyphUnits))
		}
		for g := range w.fonts.Glyphs(run, text.Bold) {
			if id := w.glyph(run.Face, g.ID); id != "" {
				// These are most of a file, and svgo's formatting of them would be most of the time.
				uses = draw.Length(g.X * draw.GlyphUnits).Append(append(uses, `<use x="`...))
				if g.Y != 0 {
					uses = draw.Length(g.Y * draw.GlyphUnits).Append(append(uses, `" y="`...))
				}
				uses = append(append(append(append(uses, `" xlink:href="#`...), id...), '"'), weight...)
				uses = append(uses, "/>\n"...)
			}
		}
	}
	_, _ = canvas.Writer.Write(uses) // to a buffer
	w.glyphUses = uses
	canvas.Gend()
}

func (w *writer) glyph(face *fonts.Face, glyph fonts.GlyphID) string {
	id, known := w.glyphs[glyphKey{face, glyph}]
	if !known {
		if w.outlines[glyphKey{face, glyph}] == "" {
			w.outlines[glyphKey{face, glyph}] = draw.GlyphData(face, glyph)
		}
		if data := w.outlines[glyphKey{face, glyph}]; data != "" {
			id = "g" + strconv.Itoa(len(w.glyphs))
			w.defs.Path(data, attribute("id", id))
		}
		w.glyphs[glyphKey{face, glyph}] = id
	}
	return id
}

// picture writes the art anew, so nothing of a player's own SVG but its shapes reaches the file.
func (w *writer) picture(canvas *svgo.SVG, picture draw.Picture) {
	art := picture.Art
	if w.art[art] == "" {
		w.art[art] = "a" + strconv.Itoa(len(w.art))
		w.defs.ClipPath(attribute("id", w.art[art]+"c"))
		w.defs.Rect(0, 0, float64(art.Size.W), float64(art.Size.H))
		w.defs.ClipEnd()
		w.defs.Group(attribute("id", w.art[art]), attribute("clip-path", "url(#"+w.art[art]+"c)"))
		for _, path := range art.Paths {
			w.defs.Path(path.Data(), paint(path.Style))
		}
		if art.Bitmap != nil {
			data, kind := art.Bitmap.File(int(art.Size.W))
			w.defs.Image(0, 0, int(art.Size.W), int(art.Size.H), "data:image/"+kind+";base64,"+base64.StdEncoding.EncodeToString(data))
		}
		w.defs.Gend()
	}
	canvas.Use(0, 0, "#"+w.art[art], attribute("transform", translate(picture.Min())+" scale("+strconv.FormatFloat(float64(picture.Scale()), 'f', 6, 64)+")"))
}

func attribute(name, value string) string { return name + `="` + value + `"` }

func translate(to draw.Point) string { return "translate(" + number(to.X) + " " + number(to.Y) + ")" }

func number(length draw.Length) string { return string(length.Append(nil)) }

func paint(style draw.Style) string {
	attributes := attribute("fill", style.Fill.String())
	if style.EvenOdd {
		attributes += " " + attribute("fill-rule", "evenodd")
	}
	if style.Stroke != 0 {
		attributes += " " + attribute("stroke", style.Stroke.String()) + " " + attribute("stroke-width", number(style.Width))
	}
	return attributes
}
