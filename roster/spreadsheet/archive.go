package spreadsheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/xuri/excelize/v2"
)

// archive zips a workbook's parts in order of name. The library hands over streamed sheets in any order.
type archive struct {
	out   io.Writer
	parts map[string]*bytes.Buffer
}

func newArchive(out io.Writer) excelize.ZipWriter { return &archive{out, map[string]*bytes.Buffer{}} }

func (a *archive) Create(name string) (io.Writer, error) {
	a.parts[name] = &bytes.Buffer{}
	return a.parts[name], nil
}

func (a *archive) AddFS(fs.FS) error { return errors.ErrUnsupported }

// In a workbook _x0041_ stands for A, so such text needs its underscore escaped. A streamed sheet gets that wrong
// for _x0041_x0042_, so the underscore passes through the library as a control character, which no fleet's text has.
const hiddenUnderscore = "\u0085"

func hideUnderscores(text string) string { return strings.ReplaceAll(text, "_x", hiddenUnderscore+"x") }

func (a *archive) Close() error {
	zipped := zip.NewWriter(a.out)
	zipped.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) { return flate.NewWriter(out, flate.DefaultCompression) })
	for _, name := range slices.Sorted(maps.Keys(a.parts)) {
		part, err := zipped.Create(name)
		data := a.parts[name].Bytes()
		if bytes.Contains(data, []byte(hiddenUnderscore)) {
			data = bytes.ReplaceAll(data, []byte(hiddenUnderscore), []byte("_x005F_"))
		}
		if err == nil {
			_, err = part.Write(data)
		}
		if err != nil {
			return err
		}
	}
	return zipped.Close()
}
