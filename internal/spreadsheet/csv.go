package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

// decode reads UTF-8, UTF-16 or Windows-1252, or the encoding named.
func decode(data []byte, named string) (string, error) {
	if known, _ := charset.Lookup(named); named != "" && known == nil {
		return "", fmt.Errorf("there is no encoding %s; use a name such as windows-1251, macintosh or shift_jis", diag.Quote(named))
	}
	// The library looks at 1,024 bytes only, so it is shown those from the first that is not ASCII.
	sample := append(bytes.Clone(bytes.TrimLeftFunc(data, func(r rune) bool { return r < utf8.RuneSelf })), '\n')
	encoding, _, _ := charset.DetermineEncoding(sample, "text/csv; charset="+named)
	text, err := encoding.NewDecoder().Bytes(data)
	return strings.TrimPrefix(string(text), "\uFEFF"), err
}

// readText splits a text file by each usual separator. The headings then show which is right.
func readText(path string, data []byte, encoding string) ([]*grid, error) {
	text, err := decode(data, encoding)
	if err != nil {
		return nil, err
	}
	if strings.ContainsRune(text, 0) {
		return nil, errors.New("this is neither a workbook nor text in a known encoding; save it as CSV UTF-8 or XLSX")
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "").Replace(text)
	var grids []*grid
	for _, separator := range ",;\t|" {
		if strings.Count(text, string(separator)) > limits.SheetCells {
			return nil, errTooManyCells
		}
		if strings.ContainsRune(text, separator) {
			grids = append(grids, split(path, text, separator))
		}
	}
	return grids, nil
}

func split(path, text string, separator rune) *grid {
	g := &grid{splitBy: separator}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	reader.LazyQuotes = true // for inch marks
	for len(g.rows) <= 2*limits.Units {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return g
		} else if err != nil {
			g.fault = err
			return g
		}
		for i, cell := range cells {
			// A quotation that is never closed swallows the rows below it.
			if _, below, multiline := strings.Cut(cell, "\n"); multiline && len(g.rows) > 0 &&
				strings.Count(below, string(separator)) >= max(2, len(g.rows[len(g.rows)-1].cells)-1) && !strings.Contains(text, quoted(cell)) {
				line, _ := reader.FieldPos(i)
				g.fault = diag.Errorf(diag.Pos{File: path, Line: line, Column: i + 1}, "cell %s: its opening quote is never closed; add the closing one", cellName(line-1, i))
				return g
			}
			cells[i] = unguard(cell)
		}
		line, _ := reader.FieldPos(0)
		g.add(line-1, cells)
	}
	g.fault = errTooManyRows
	return g
}

func quoted(cell string) string { return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"` }
