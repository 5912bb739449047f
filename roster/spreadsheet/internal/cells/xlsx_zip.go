package cells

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

// archive holds a workbook's parts until it can zip them in order of name. The library hands over streamed sheets
// in any order, so without this the same workbook would not always be the same bytes.
type archive struct {
	out   io.Writer
	parts map[string]*bytes.Buffer
}

func newArchive(out io.Writer) excelize.ZipWriter {
	return &archive{out: out, parts: map[string]*bytes.Buffer{}}
}

// Create implements excelize.ZipWriter.
func (a *archive) Create(name string) (io.Writer, error) {
	a.parts[name] = &bytes.Buffer{}
	return a.parts[name], nil
}

// AddFS implements excelize.ZipWriter, though nothing calls it.
func (a *archive) AddFS(fs.FS) error { return errors.ErrUnsupported }

// Close implements excelize.ZipWriter. It writes the zip file.
func (a *archive) Close() error {
	zipped := zip.NewWriter(a.out)
	zipped.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(out, flate.DefaultCompression)
	})
	for _, name := range slices.Sorted(maps.Keys(a.parts)) {
		entry, err := zipped.Create(name)
		if err != nil {
			return err
		}
		if _, err := entry.Write(escapeHiddenUnderscores(a.parts[name].Bytes())); err != nil {
			return err
		}
	}
	return zipped.Close()
}

// hiddenUnderscore stands for an underscore while a text passes through the library. In a workbook _x0041_ means A,
// so a text like that needs its underscore escaped, and a streamed sheet gets that wrong for _x0041_x0042_.
// It is a control character, which no fleet's text has.
const hiddenUnderscore = "\u0085"

func hideUnderscores(text string) string { return strings.ReplaceAll(text, "_x", hiddenUnderscore+"x") }

// escapeHiddenUnderscores copies a part only if it has any, since a part may be large.
func escapeHiddenUnderscores(data []byte) []byte {
	if !bytes.Contains(data, []byte(hiddenUnderscore)) {
		return data
	}
	return bytes.ReplaceAll(data, []byte(hiddenUnderscore), []byte("_x005F_"))
}
