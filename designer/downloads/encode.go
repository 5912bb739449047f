package downloads

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/designer/library"
	"fleetsheet/designer/workspace"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/markers"
	"fleetsheet/packs"
)

// printout is some pages whose choices have been read.
type printout interface {
	// show lays them out for the screen, and says in a few words what the download will hold.
	show(packs.EncodeOptions) (_ *packs.Document, summary string, _ error)
	// encode makes the download, given the name that it has if it is a single file.
	encode(name string, encoding packs.EncodeOptions) (workspace.BinaryFile, error)
}

// readEncoding reads whatever a format leaves to choose.
func readEncoding(f *form, format string) packs.EncodeOptions {
	encoding := packs.EncodeOptions{Format: format}
	if format == "png" {
		choice := PrintChoice{Key: "dpi", Label: "Dots per inch", Blank: strconv.Itoa(packs.DefaultDPI)}
		encoding.DPI, _ = f.whole(choice, packs.LeastDPI, packs.MostDPI)
	}
	return encoding
}

// pages is one document. In a format that has a file for each page, several come in a zip.
type pages func() (*packs.Document, error)

func (layOut pages) show(encoding packs.EncodeOptions) (*packs.Document, string, error) {
	document, err := layOut()
	if err != nil {
		return nil, "", err
	}
	summary := diag.Count(len(document.Pages), "page")
	format, _ := packs.PageFormatNamed(encoding.Format)
	switch {
	case format.HoldsEveryPage || len(document.Pages) == 1:
		return document, summary, nil
	case len(document.Pages) > limits.ImagePages:
		return nil, "", fmt.Errorf("%s is over the limit of %d for a file each; choose PDF", summary, limits.ImagePages)
	}
	return document, summary + ", a file each, in a zip", nil
}

func (layOut pages) encode(name string, encoding packs.EncodeOptions) (workspace.BinaryFile, error) {
	document, err := layOut()
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	contents, err := document.Encode(encoding)
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	if len(contents) == 1 {
		return workspace.BinaryFile{Name: name, Data: contents[0]}, nil
	}
	files := make([]workspace.File, len(contents))
	for i, pageName := range packs.PageNames(name, len(contents)) {
		files[i] = workspace.File{Name: pageName, Data: contents[i]}
	}
	return library.Zip(zipName(name), files)
}

func zipName(name string) string { return strings.TrimSuffix(name, path.Ext(name)) + ".zip" }

// handouts is a pack for the host, and one for each player.
type handouts struct {
	job     job
	options packs.Options
}

func (h handouts) show(packs.EncodeOptions) (*packs.Document, string, error) {
	document, err := h.job.layOut(h.options)
	return document, "A PDF for each player, and this one for the host, in a zip", err
}

func (h handouts) encode(name string, encoding packs.EncodeOptions) (workspace.BinaryFile, error) {
	split, err := packs.Split(h.job.battle, h.options, encoding)
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	files := make([]workspace.File, len(split))
	for i, handout := range split {
		files[i] = workspace.File{Name: handout.Name, Data: handout.PDF}
	}
	return library.Zip(name, files)
}

// tokens is a picture of each different marker, on a clear ground.
type tokens struct {
	job     job
	options packs.Options
}

func (t tokens) layOut() ([]*packs.Document, error) {
	if err := t.job.checkUnits(); err != nil {
		return nil, err
	}
	return packs.LayOutFaces(t.job.battle, t.options)
}

func (t tokens) show(encoding packs.EncodeOptions) (*packs.Document, string, error) {
	faces, err := t.layOut()
	if err != nil {
		return nil, "", err
	}
	summary := diag.Count(len(faces), "picture")
	if encoding.Format == "png" {
		size := faces[0].Pages[0].Size
		perMillimetre := float64(cmp.Or(encoding.DPI, packs.DefaultDPI)) / float64(draw.Inch)
		pixels := func(length draw.Length) float64 { return math.Round(float64(length) * perMillimetre) }
		summary += fmt.Sprintf(" of %v × %v pixels", pixels(size.W), pixels(size.H))
	}
	return sideBySide(faces), summary + ", in a zip", nil
}

// sideBySide sets faces out in rows, on as many pages as they need. That is only for the screen.
func sideBySide(faces []*packs.Document) *packs.Document {
	const across, down = 6, 7
	face := faces[0].Pages[0].Size
	gap := face.H / 6
	size := draw.Size{W: gap + across*(face.W+gap), H: gap + down*(face.H+gap)}
	document := *faces[0]
	document.Pages = nil
	for onPage := range slices.Chunk(faces, across*down) {
		page := draw.Page{Size: size}
		for i, one := range onPage {
			x := gap + draw.Length(i%across)*(face.W+gap)
			y := gap + draw.Length(i/across)*(face.H+gap)
			page.Shapes = append(page.Shapes, draw.Place(x, y, one.Pages[0].Shapes...))
		}
		document.Pages = append(document.Pages, page)
	}
	return &document
}

func (t tokens) encode(name string, encoding packs.EncodeOptions) (workspace.BinaryFile, error) {
	faces, err := t.layOut()
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	titles := make([]string, len(faces))
	for i, face := range faces {
		titles[i] = face.Title
	}
	encoding.Transparent = true
	files := make([]workspace.File, len(faces))
	for i, stem := range markers.FileNames(titles) {
		contents, err := faces[i].Encode(encoding)
		if err != nil {
			return workspace.BinaryFile{}, err
		}
		files[i] = workspace.File{Name: "token-" + stem + path.Ext(name), Data: contents[0]}
	}
	return library.Zip(zipName(name), files)
}
