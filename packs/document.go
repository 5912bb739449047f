package packs

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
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

// PageFormat is a kind of file that any document can be written as.
type PageFormat struct {
	// Name is also the files' usual ending, and OtherEndings are any more that mean the format.
	Name         string
	OtherEndings []string
	// IsText means that the file may be written to a terminal.
	IsText bool
	// HoldsEveryPage means that a document is one file. Otherwise each page is a file.
	HoldsEveryPage bool

	encode func(*Document, EncodeOptions) ([][]byte, error)
}

// pageFormats is all that the command knows of them. The first is the default. A new one also needs a word in
// docs/commands.md. The designer offers every one.
var pageFormats = []PageFormat{
	{Name: "pdf", HoldsEveryPage: true, encode: encodePDF},
	{Name: "svg", IsText: true, encode: encodeSVG},
	{Name: "png", encode: encodePNG},
}

// PageFormatNamed returns the format with a name, and whether there is one.
func PageFormatNamed(name string) (PageFormat, bool) {
	for _, format := range pageFormats {
		if format.Name == name {
			return format, true
		}
	}
	return PageFormat{}, false
}

// PageFormats names the formats that any document can be written in. The first is the default.
func PageFormats() (names []string) {
	for _, format := range pageFormats {
		names = append(names, format.Name)
	}
	return names
}

// These are the resolutions of a PNG.
const (
	LeastDPI   = 30
	MostDPI    = 600
	DefaultDPI = 300
)

// EncodeOptions say how a document becomes files.
type EncodeOptions struct {
	// Format is one of PageFormats. The default is pdf.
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
	options.Format = strings.ToLower(cmp.Or(options.Format, pageFormats[0].Name))
	options.DPI = cmp.Or(options.DPI, DefaultDPI)
	if options.Progress == nil {
		options.Progress = func(int, int) {}
	}
	format, isKnown := PageFormatNamed(options.Format)
	if !isKnown {
		return nil, fmt.Errorf("there is no page format %q", options.Format)
	}
	if !format.HoldsEveryPage && len(d.Pages) > limits.ImagePages {
		return nil, fmt.Errorf("%d pages is over the limit of %d for %s; write a PDF",
			len(d.Pages), limits.ImagePages, format.Name)
	}
	d.fonts.Turns.Lock()
	defer d.fonts.Turns.Unlock()
	return format.encode(d, options)
}

func encodePDF(d *Document, options EncodeOptions) ([][]byte, error) {
	progress := func(done int) { options.Progress(done, len(d.Pages)) }
	data, err := pdf.Encode(d.Document, d.fonts.Set, pdf.Options{Date: options.Date, Progress: progress})
	return [][]byte{data}, err
}

func encodeSVG(d *Document, options EncodeOptions) ([][]byte, error) {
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
