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

	"fleetsheet/fleets"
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

// readText splits a text file by the separator that makes most sense of its headings.
func readText(path string, data []byte, encoding string, finder headerFinder) ([]*grid, error) {
	const separators = ",;\t|"
	for _, separator := range separators { // one line is split whole, so this is checked first; notes may hold a separator too
		if bytes.Count(data, []byte{byte(separator)}) > limits.SheetCells+fleets.MaxFleetText/4 {
			return nil, errTooManyCells
		}
	}
	text, err := decode(data, encoding)
	if err != nil {
		return nil, err
	}
	if strings.ContainsRune(text, 0) {
		return nil, errors.New("this is neither a workbook nor text in a known encoding; save it as CSV UTF-8 or XLSX")
	}
	if strings.HasPrefix(strings.TrimSpace(text), "<") && strings.HasSuffix(strings.TrimSpace(text), ">") {
		return nil, errors.New("this is a web page or XML, which fleetsheet cannot read; open it in a spreadsheet program, and save it as XLSX or CSV")
	}
	text = strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), "\x1a", "")
	best := header{grid: &grid{splitBy: ','}}
	for _, separator := range separators {
		if h := finder.best(split(path, text, separator, mostTitleRows)); h.score() > best.score() {
			best = h
		}
	}
	return []*grid{split(path, text, best.splitBy, mostRows+2)}, nil
}

// split reads rows until it has as many as are wanted.
func split(path, text string, separator rune, wanted int) *grid {
	g := &grid{splitBy: separator}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	reader.LazyQuotes = true // for inch marks
	linesInCells := 0        // which a spreadsheet does not count as rows
	for len(g.rows) < wanted {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			g.fault = err
			break
		}
		line, _ := reader.FieldPos(0)
		r := row{index: line - 1 - linesInCells, cells: cells}
		for i, cell := range cells {
			// A quotation that is never closed swallows the rows below it.
			if _, below, multiline := strings.Cut(cell, "\n"); multiline && len(g.rows) > 0 &&
				strings.Count(below, string(separator)) >= max(2, len(g.rows[len(g.rows)-1].cells)-1) && !strings.Contains(text, quoted(cell)) {
				g.fault = diag.Errorf(diag.Pos{File: path, Line: r.index + 1, Column: i + 1}, "its opening quote is never closed; add the closing one")
				return g
			}
			cells[i], linesInCells = unguard(cell), linesInCells+strings.Count(cell, "\n")
		}
		if !g.add(r) {
			break
		}
	}
	return g
}

func quoted(cell string) string { return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"` }
