package pdf

import (
	"bytes"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"fleetsheet/internal/draw"
)

func (c *canvas) picture(picture draw.Picture, origin draw.Point) {
	if c.pictures[picture.Art] == nil {
		c.pictures[picture.Art] = c.artTemplate(picture.Art)
	}
	c.target.UseTemplateScaled(c.pictures[picture.Art], fpdf.PointType{X: float64(origin.X + picture.X), Y: float64(origin.Y + picture.Y)}, size(draw.Size{W: picture.W, H: picture.H}))
}

// artTemplate holds the art at about the size that it prints, since fpdf rounds the scale.
func (w *writer) artTemplate(art *draw.Art) fpdf.Template {
	const side = 50 * draw.MM
	whole, id := art.In(draw.XYWH(0, 0, side, side)), "A"+strconv.Itoa(len(w.pictures))
	named := &namedTemplate{id: id}
	if art.Bitmap != nil {
		// fpdf orders images by width alone, so equal ones would make the file differ from run to run.
		width := int(art.Size.W)
		for w.imageWidths[width] {
			width++
		}
		w.imageWidths[width] = true
		data, kind := art.Bitmap.File(width)
		named.images = map[string]*fpdf.ImageInfoType{id: w.pdf.RegisterImageOptionsReader(id, fpdf.ImageOptions{ImageType: kind}, bytes.NewReader(data))}
	}
	named.Template = w.pdf.CreateTemplateCustom(fpdf.PointType{}, size(draw.Size{W: whole.W, H: whole.H}), func(t *fpdf.Tpl) {
		c := canvas{writer: w, target: &t.Fpdf}
		for _, path := range art.Paths {
			c.path(draw.Path{Outline: path.Map(func(p draw.Point) draw.Point { return p.Scale(whole.Scale()) }), Style: path.Style}, draw.Point{})
		}
		if art.Bitmap != nil {
			t.ImageOptions(id, 0, 0, float64(whole.W), float64(whole.H), false, fpdf.ImageOptions{}, 0, "")
		}
		w.pdf.SetError(t.Error())
	})
	return named
}
