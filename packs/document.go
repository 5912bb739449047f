package packs

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/pdf"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/svg"
)

// Document is pages that are laid out, with a Title. Goroutines may share one.
type Document struct {
	draw.Document
	fonts *fonts.Choice
}

// Fonts returns the fonts that the pages are set in.
func (d *Document) Fonts() *fonts.Choice { return d.fonts }

// pageFormat is a kind of file that any document can be written as.
type pageFormat struct {
	// name is also the files' ending.
	name   string
	encode func(*Document, EncodeOptions) ([][]byte, error)
}

// pageFormats is the one list of them, from which the command's flags take their choices. The first is the default.
var pageFormats = []pageFormat{
	{"pdf", encodePDF},
	{"svg", encodeSVG},
	{"png", encodePNG},
}

// PageFormats names the formats that any document can be written in. The first is the default.
func PageFormats() (names []string) {
	for _, format := range pageFormats {
		names = append(names, format.name)
	}
	return names
}

// These are the resolutions of a PNG.
const (
	LeastDPI   = 30
	MostDPI    = 600
	defaultDPI = 300
)

// EncodeOptions say how a document becomes files.
type EncodeOptions struct {
	// Format is pdf, svg or png. The default is pdf.
	Format string
	// Date is recorded in a PDF, unless it is zero.
	Date time.Time
	// DPI is the resolution of a PNG. The default is 300.
	DPI int
	// Transparent leaves the white ground out of a PNG.
	Transparent bool
	// Progress, if it is given, is called after each page.
	Progress func(done, total int)
}

// Encode returns one file for a PDF, and one for each page in the other formats. The same pages give the same bytes.
// Calls from several goroutines take turns.
func (d *Document) Encode(options EncodeOptions) ([][]byte, error) {
	options.Format = strings.ToLower(cmp.Or(options.Format, pageFormats[0].name))
	options.DPI = cmp.Or(options.DPI, defaultDPI)
	if options.Progress == nil {
		options.Progress = func(int, int) {}
	}
	at := slices.Index(PageFormats(), options.Format)
	if at < 0 {
		return nil, fmt.Errorf("there is no page format %q", options.Format)
	}
	d.fonts.Turns.Lock()
	defer d.fonts.Turns.Unlock()
	return pageFormats[at].encode(d, options)
}

func encodePDF(d *Document, options EncodeOptions) ([][]byte, error) {
	progress := func(done int) { options.Progress(done, len(d.Pages)) }
	data, err := pdf.Encode(d.Document, d.fonts.Set, pdf.Options{Date: options.Date, Progress: progress})
	return [][]byte{data}, err
}

func encodeSVG(d *Document, options EncodeOptions) ([][]byte, error) {
	if err := d.checkFileCount(options.Format); err != nil {
		return nil, err
	}
	encoder := svg.New(d.fonts.Set)
	files := make([][]byte, len(d.Pages))
	for i, page := range d.Pages {
		files[i] = encoder.Encode(page, d.Title)
		options.Progress(i+1, len(d.Pages))
	}
	return files, nil
}

// encodePNG prepares the pages in turn, since that uses the fonts, and paints them side by side.
func encodePNG(d *Document, options EncodeOptions) ([][]byte, error) {
	if options.DPI < LeastDPI || options.DPI > MostDPI {
		return nil, fmt.Errorf("the resolution is %d to %d dpi", LeastDPI, MostDPI)
	}
	if err := d.checkFileCount(options.Format); err != nil {
		return nil, err
	}
	ground := draw.White
	if options.Transparent {
		ground = 0
	}
	renderer := raster.New(d.fonts.Set, options.DPI)
	files := make([][]byte, len(d.Pages))
	var painters errgroup.Group
	painters.SetLimit(runtime.GOMAXPROCS(0))
	for i, page := range d.Pages {
		prepared := renderer.Prepare(page, ground)
		painters.Go(func() (err error) {
			files[i], err = prepared.PNG()
			return err
		})
		options.Progress(i+1, len(d.Pages))
	}
	return files, painters.Wait()
}

// checkFileCount is for a format that has a file for each page.
func (d *Document) checkFileCount(format string) error {
	if len(d.Pages) > limits.ImagePages {
		return fmt.Errorf("%d pages is over the limit of %d for %s; write a PDF", len(d.Pages), limits.ImagePages, format)
	}
	return nil
}

// PageNames names the files that Encode returns. Given map.svg, that is the name for one, and several are
// map-1.svg and so on, padded so that they sort in order.
func PageNames(name string, count int) []string {
	if count == 1 {
		return []string{name}
	}
	ending := filepath.Ext(name)
	stem := strings.TrimSuffix(name, ending)
	digits := len(strconv.Itoa(count))
	names := make([]string, count)
	for i := range names {
		names[i] = fmt.Sprintf("%s-%0*d%s", stem, digits, i+1, ending)
	}
	return names
}
