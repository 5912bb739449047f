package cells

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

// Separators are the characters that may part the cells of a text file.
const Separators = ",;\t|"

// TextFile is a CSV or TSV file that is decoded, but not yet split, since only its headings can tell its separator.
type TextFile struct {
	path string
	text string
}

// OpenText decodes a text file. With no encoding named, it takes UTF-8, UTF-16 or Windows-1252.
func OpenText(path string, data []byte, encoding string) (TextFile, error) {
	// A line is split whole, so the limit on cells is checked first. It allows for separators within notes.
	const mostSeparators = limits.SheetCells + fleets.MaxFleetText/4
	for _, separator := range []byte(Separators) {
		if bytes.Count(data, []byte{separator}) > mostSeparators {
			return TextFile{}, errTooManyCells
		}
	}
	text, err := decode(data, encoding)
	if err != nil {
		return TextFile{}, err
	}
	if strings.ContainsRune(text, 0) {
		return TextFile{}, errors.New("this is neither a workbook nor text in a known encoding; " +
			"save it as CSV UTF-8 or XLSX")
	}
	if trimmed := strings.TrimSpace(text); strings.HasPrefix(trimmed, "<") && strings.HasSuffix(trimmed, ">") {
		return TextFile{}, errors.New("this is a web page or XML, which fleetsheet cannot read; " +
			"open it in a spreadsheet program, and save it as XLSX or CSV")
	}
	const dosEndOfFile = "\x1a"
	text = strings.ReplaceAll(text, "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	text = strings.ReplaceAll(text, dosEndOfFile, "")
	return TextFile{path: path, text: text}, nil
}

func decode(data []byte, named string) (string, error) {
	if known, _ := charset.Lookup(named); named != "" && known == nil {
		return "", fmt.Errorf("there is no encoding %s; use a name such as windows-1251, macintosh or shift_jis",
			diag.Quote(named))
	}
	// The library looks at 1,024 bytes only, so it is shown those from the first that is not ASCII.
	afterASCII := bytes.TrimLeftFunc(data, func(r rune) bool { return r < utf8.RuneSelf })
	sample := append(bytes.Clone(afterASCII), '\n')
	encoding, _, _ := charset.DetermineEncoding(sample, "text/csv; charset="+named)
	text, err := encoding.NewDecoder().Bytes(data)
	return strings.TrimPrefix(string(text), ByteOrderMark), err
}

// SplitTop returns only the rows that could hold the headings, which is enough to try a separator.
func (f TextFile) SplitTop(separator rune) *Grid { return f.split(separator, MostTitleRows) }

// Split returns all the rows. It reads just far enough past the limit on them for the grid to have that fault.
func (f TextFile) Split(separator rune) *Grid { return f.split(separator, mostRows+2) }

func (f TextFile) split(separator rune, wantedRows int) *Grid {
	reader := csv.NewReader(strings.NewReader(f.text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t'
	// An inch mark is a quote that opens nothing.
	reader.LazyQuotes = true

	grid := &Grid{Separator: separator}
	// A spreadsheet does not count the line breaks within cells as rows.
	breaksInCells := 0
	for len(grid.Rows) < wantedRows {
		texts, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			grid.Fault = err
			break
		}
		line, _ := reader.FieldPos(0)
		row := Row{Index: line - 1 - breaksInCells, Cells: texts}
		for i, cell := range row.Cells {
			if f.hasUnclosedQuote(grid, cell) {
				at := diag.Pos{File: f.path, Line: row.Index + 1, Column: i + 1}
				grid.Fault = diag.Errorf(at, "its opening quote is never closed; add the closing one")
				return grid
			}
			row.Cells[i] = unguard(cell)
			breaksInCells += strings.Count(cell, "\n")
		}
		if !grid.add(row) {
			break
		}
	}
	return grid
}

// hasUnclosedQuote reports whether a cell has swallowed the rows below it. Such a cell has, after its first line,
// as many separators as a row has, and is nowhere in the file between a proper pair of quotes.
func (f TextFile) hasUnclosedQuote(soFar *Grid, cell string) bool {
	_, laterLines, hasSeveral := strings.Cut(cell, "\n")
	if !hasSeveral || len(soFar.Rows) == 0 {
		return false
	}
	rowAbove := soFar.Rows[len(soFar.Rows)-1]
	if strings.Count(laterLines, string(soFar.Separator)) < max(2, len(rowAbove.Cells)-1) {
		return false
	}
	properlyQuoted := `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	return !strings.Contains(f.text, properlyQuoted)
}
