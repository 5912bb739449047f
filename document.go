package fleetsheet

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/pdf"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/svg"
)

// Document is pages that are laid out, with a Title.
type Document struct {
	draw.Document
	fonts *Fonts
}

// Fonts returns the fonts that the pages are set in.
func (d *Document) Fonts() *Fonts { return d.fonts }

// PageFormats lists the file formats that any document can be written in. The first is the default.
func PageFormats() []string { return []string{"pdf", "svg", "png"} }

// The resolutions of a PNG.
const (
	LeastDPI   = 30
	MostDPI    = 600
	defaultDPI = 300
)

// EncodeOptions say how a document becomes files.
type EncodeOptions struct {
	Format      string                // one of PageFormats
	Date        time.Time             // recorded in a PDF unless zero
	DPI         int                   // of a PNG; 0 for 300
	Transparent bool                  // a PNG has no white ground
	Progress    func(done, total int) // in pages; may be nil
}

// Encode returns one file for a PDF, and one for each page in the other formats. The same pages give the same bytes.
// Calls from several goroutines take turns.
func (d *Document) Encode(options EncodeOptions) ([][]byte, error) {
	d.fonts.encoding.Lock()
	defer d.fonts.encoding.Unlock()
	progress := func(done int) {
		if options.Progress != nil {
			options.Progress(done, len(d.Pages))
		}
	}
	format, dpi := strings.ToLower(cmp.Or(options.Format, "pdf")), cmp.Or(options.DPI, defaultDPI)
	switch {
	case format == "pdf":
		data, err := pdf.Encode(d.Document, d.fonts.Set, pdf.Options{Date: options.Date, Progress: progress})
		return [][]byte{data}, err
	case format != "svg" && format != "png":
		return nil, fmt.Errorf("there is no page format %q", format)
	case dpi < LeastDPI || dpi > MostDPI:
		return nil, fmt.Errorf("the resolution is %d to %d dpi", LeastDPI, MostDPI)
	case len(d.Pages) > limits.ImagePages:
		return nil, fmt.Errorf("%d pages is over the limit of %d for %s; write a PDF", len(d.Pages), limits.ImagePages, format)
	}
	ground := draw.White
	if options.Transparent {
		ground = 0
	}
	files, renderer, drawer := make([][]byte, len(d.Pages)), raster.New(d.fonts.Set, dpi), svg.New(d.fonts.Set)
	var painters errgroup.Group
	painters.SetLimit(runtime.GOMAXPROCS(0))
	for i, page := range d.Pages {
		if format == "svg" {
			files[i] = drawer.Encode(page, d.Title)
		} else {
			sheet := renderer.Prepare(page, ground)
			painters.Go(func() (err error) {
				files[i], err = sheet.PNG()
				return err
			})
		}
		progress(i + 1)
	}
	return files, painters.Wait()
}

// PageNames names the files that Encode returns. Given map.svg, that is the name for one, and several are
// map-1.svg and so on, padded so that they sort in order.
func PageNames(name string, count int) []string {
	if count == 1 {
		return []string{name}
	}
	names, ending := make([]string, count), filepath.Ext(name)
	for i := range names {
		names[i] = fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(name, ending), len(strconv.Itoa(count)), i+1, ending)
	}
	return names
}
