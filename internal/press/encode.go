package press

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/pdf"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/svg"
)

// PageFormats are the file formats that any document can be written in.
var PageFormats = []string{"pdf", "svg", "png"}

// DefaultDPI is the resolution of PNG files.
const DefaultDPI = 300

// Encoding is how a document becomes files.
type Encoding struct {
	Format      string
	Date        time.Time // recorded in a PDF unless zero
	DPI         int
	Transparent bool                  // a PNG has no white ground
	PDF         *pdf.Encoder          // one that was started early; may be nil
	Progress    func(done, total int) // in pages; may be nil
}

// Encode returns one file for a PDF, and one for each page in the other formats.
func (p *Press) Encode(document draw.Document, e Encoding) ([][]byte, error) {
	progress := func(done int) {
		if e.Progress != nil {
			e.Progress(done, len(document.Pages))
		}
	}
	if e.Format == "pdf" {
		if e.PDF == nil {
			e.PDF = pdf.NewEncoder(p.setter.Fonts)
		}
		data, err := e.PDF.Encode(document, pdf.Options{Date: e.Date, Progress: progress})
		return [][]byte{data}, err
	}
	if len(document.Pages) > limits.ImagePages {
		return nil, fmt.Errorf("%d pages is over the limit of %d for %s; write a PDF", len(document.Pages), limits.ImagePages, e.Format)
	}
	ground := draw.White
	if e.Transparent {
		ground = 0
	}
	files := make([][]byte, len(document.Pages))
	for i, page := range document.Pages {
		var err error
		if e.Format == "svg" {
			files[i] = svg.Encode(page, document.Title, p.setter.Fonts)
		} else if files[i], err = raster.Encode(page, p.setter.Fonts, cmp.Or(e.DPI, DefaultDPI), ground); err != nil {
			return nil, err
		}
		progress(i + 1)
	}
	return files, nil
}

// PageNumbers returns what tells apart the files of a run of pages, padded so that they sort in order.
func PageNumbers(count int) []string {
	numbers := make([]string, count)
	for i := range numbers {
		numbers[i] = fmt.Sprintf("%0*d", len(strconv.Itoa(count)), i+1)
	}
	return numbers
}
