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

// Encoder writes the pages of a document. It is not safe for concurrent use.
type Encoder struct {
	fonts      *fonts.Set
	glyphPaths draw.GlyphPaths
	// artPaths holds the paths of each picture as they were written, since an icon is on most pages.
	artPaths map[*draw.Art][]byte

	// These are buffers, which each page empties and uses again.
	definitions, body bytes.Buffer
	glyphUses         []byte
	runs              []fonts.Run
}

// New takes the fonts that the pages were laid out with.
func New(set *fonts.Set) *Encoder { return &Encoder{fonts: set, artPaths: map[*draw.Art][]byte{}} }

// pageWriter writes one page. What the page shows more than once goes in its <defs>, and is used by its id.
type pageWriter struct {
	*Encoder
	defs *svgo.SVG
	uses map[*draw.Group]int

	groupIDs map[*draw.Group]string
	artIDs   map[*draw.Art]string
	// glyphIDs holds an empty id for a glyph that has no ink.
	glyphIDs map[draw.GlyphKey]string
}

func newCanvas(out *bytes.Buffer) *svgo.SVG {
	canvas := svgo.New(out)
	canvas.Decimals = 3
	return canvas
}

// Encode returns a page as an SVG file in millimetres. svgo escapes titles only, so no other attribute
// or element ever holds the player's text.
func (e *Encoder) Encode(page draw.Page, title string) []byte {
	e.definitions.Reset()
	e.body.Reset()
	w := &pageWriter{
		Encoder:  e,
		defs:     newCanvas(&e.definitions),
		uses:     map[*draw.Group]int{},
		groupIDs: map[*draw.Group]string{},
		artIDs:   map[*draw.Art]string{},
		glyphIDs: map[draw.GlyphKey]string{},
	}
	draw.CountUses(page.Shapes, w.uses)
	body := newCanvas(&e.body)
	w.layer(body, "art", page.Shapes)
	w.layer(body, "cut", page.Cuts)
	return e.file(page.Size, title)
}

// file puts together the definitions and the body that have been written.
func (e *Encoder) file(size draw.Size, title string) []byte {
	const headAndFoot = 1000
	out := bytes.NewBuffer(make([]byte, 0, headAndFoot+len(title)+e.definitions.Len()+e.body.Len()))
	file := newCanvas(out)
	file.Startunit(float64(size.W), float64(size.H), "mm",
		attribute("viewBox", "0 0 "+number(size.W)+" "+number(size.H)),
		attribute("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape"),
		`stroke-linecap="round" stroke-linejoin="round"`)
	file.Title(fonts.Plain(title))
	file.Def()
	out.Write(e.definitions.Bytes())
	file.DefEnd()
	out.Write(e.body.Bytes())
	file.End()
	return out.Bytes()
}

// layer writes shapes as a group that Inkscape shows as a layer.
func (w *pageWriter) layer(canvas *svgo.SVG, name string, shapes []draw.Shape) {
	if len(shapes) == 0 {
		return
	}
	canvas.Group(attribute("id", name), attribute("inkscape:label", name), attribute("inkscape:groupmode", "layer"))
	w.shapes(canvas, shapes)
	canvas.Gend()
}

func (w *pageWriter) shapes(canvas *svgo.SVG, shapes []draw.Shape) {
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
			canvas.Use(0, 0, "#"+w.defineArt(s.Art), placement(s.Min(), s.Scale()))
		case draw.Use:
			w.use(canvas, s)
		}
	}
}

func (w *pageWriter) use(canvas *svgo.SVG, use draw.Use) {
	transform := translate(use.At)
	if use.Flip {
		transform += " rotate(180)"
	}
	isShared := w.uses[use.Group] > 1
	isMoved := use.At != (draw.Point{}) || use.Flip
	switch {
	case isShared:
		canvas.Use(0, 0, "#"+w.defineGroup(use.Group), attribute("transform", transform))
	case isMoved:
		canvas.Gtransform(transform)
		w.shapes(canvas, use.Group.Shapes)
		canvas.Gend()
	default:
		w.shapes(canvas, use.Group.Shapes)
	}
}

// defineGroup returns a group's id, after defining it if it is new. So do defineGlyph and defineArt.
func (w *pageWriter) defineGroup(group *draw.Group) string {
	if id, known := w.groupIDs[group]; known {
		return id
	}
	id := "s" + strconv.Itoa(len(w.groupIDs))
	w.groupIDs[group] = id
	// The group is written apart, since it may define glyphs and groups of its own on the way.
	var definition bytes.Buffer
	canvas := newCanvas(&definition)
	canvas.Gid(id)
	w.shapes(canvas, group.Shapes)
	canvas.Gend()
	w.definitions.Write(definition.Bytes())
	return id
}

func (w *pageWriter) text(canvas *svgo.SVG, text draw.Text) {
	canvas.Group(placement(text.At, text.Size/draw.GlyphUnits), attribute("fill", text.Color.String()))
	// The number in each check box goes without a title.
	if text.Bold || strings.ContainsFunc(text.Text, unicode.IsLetter) {
		canvas.Title(fonts.Plain(text.Text))
	}
	uses := w.glyphUses[:0]
	w.runs, _ = w.fonts.AppendRuns(w.runs[:0], text.Text, text.Bold)
	for _, run := range w.runs {
		stroke := ""
		if run.FakeBold {
			stroke = strokeAttributes(text.Color, fonts.FakeWeight*draw.GlyphUnits)
		}
		for g := range w.fonts.Glyphs(run, text.Bold) {
			if id := w.defineGlyph(draw.GlyphKey{Face: run.Face, ID: g.ID}); id != "" {
				uses = appendGlyphUse(uses, g, id, stroke)
			}
		}
	}
	// Writing to a buffer cannot fail.
	_, _ = canvas.Writer.Write(uses)
	w.glyphUses = uses
	canvas.Gend()
}

// appendGlyphUse writes a <use> by hand. These are most of a file, and svgo's formatting would be most of the time.
func appendGlyphUse(out []byte, g fonts.Glyph, id, attributes string) []byte {
	out = append(out, `<use x="`...)
	out = draw.Length(g.X * draw.GlyphUnits).Append(out)
	if g.Y != 0 {
		out = append(out, `" y="`...)
		out = draw.Length(g.Y * draw.GlyphUnits).Append(out)
	}
	out = append(out, `" xlink:href="#`...)
	out = append(out, id...)
	out = append(out, '"')
	out = append(out, attributes...)
	return append(out, "/>\n"...)
}

func (w *pageWriter) defineGlyph(glyph draw.GlyphKey) string {
	if id, known := w.glyphIDs[glyph]; known {
		return id
	}
	id := ""
	if data := w.glyphPaths.Data(glyph); data != "" {
		id = "g" + strconv.Itoa(len(w.glyphIDs))
		w.defs.Path(data, attribute("id", id))
	}
	w.glyphIDs[glyph] = id
	return id
}

// defineArt writes the art anew, so nothing of a player's own SVG but its shapes reaches the file.
func (w *pageWriter) defineArt(art *draw.Art) string {
	if id, known := w.artIDs[art]; known {
		return id
	}
	id := "a" + strconv.Itoa(len(w.artIDs))
	w.artIDs[art] = id
	clipID := id + "c"
	w.defs.ClipPath(attribute("id", clipID))
	w.defs.Rect(0, 0, float64(art.Size.W), float64(art.Size.H))
	w.defs.ClipEnd()
	w.defs.Group(attribute("id", id), attribute("clip-path", "url(#"+clipID+")"))
	w.definitions.Write(w.pathsOf(art))
	if art.Bitmap != nil {
		data, kind := art.Bitmap.File(int(art.Size.W))
		address := "data:image/" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
		w.defs.Image(0, 0, int(art.Size.W), int(art.Size.H), address)
	}
	w.defs.Gend()
	return id
}

func (e *Encoder) pathsOf(art *draw.Art) []byte {
	if written, known := e.artPaths[art]; known {
		return written
	}
	var written bytes.Buffer
	canvas := newCanvas(&written)
	for _, path := range art.Paths {
		canvas.Path(path.Data(), paint(path.Style))
	}
	e.artPaths[art] = written.Bytes()
	return written.Bytes()
}
