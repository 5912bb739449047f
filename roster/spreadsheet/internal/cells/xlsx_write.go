package cells

import (
	"encoding/json"
	"os"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/xuri/excelize/v2"
)

// Book is an XLSX workbook being written. It keeps the first error of any step, for Bytes to return.
type Book struct {
	// File is the library's workbook, for what Book has no method for. Pass its errors to Check.
	File *excelize.File

	headingStyle int
	// choices are the drop-down lists that are to stand on a sheet of their own.
	choices [][]string
	err     error
}

// NewBook starts a workbook. It has one sheet from the start, which is still to be written.
func NewBook(firstSheet string) *Book {
	// With nowhere for temporary files, a long sheet stays in memory, and a killed run leaves none behind.
	book := &Book{File: excelize.NewFile(excelize.Options{TmpDir: os.DevNull})}
	book.File.SetZipWriter(newArchive)
	book.headingStyle, book.err = book.File.NewStyle(&excelize.Style{
		Font:      &excelize.Font{Bold: true},
		Fill:      Fill("E3E9F0"),
		Alignment: &excelize.Alignment{WrapText: true, Vertical: "center"},
	})
	book.Check(book.File.SetSheetName("Sheet1", firstSheet))
	book.Check(book.File.SetDocProps(&excelize.DocProperties{Creator: "fleetsheet"}))
	return book
}

// Fill returns a plain background in a colour such as E3E9F0.
func Fill(color string) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{color}}
}

// Check keeps an error, if it is the first.
func (b *Book) Check(err error) {
	if b.err == nil {
		b.err = err
	}
}

// Bytes ends the workbook, and returns its file.
func (b *Book) Bytes() ([]byte, error) {
	b.addChoicesSheet()
	out, err := b.File.WriteToBuffer()
	b.Check(err)
	b.Check(b.File.Close())
	if b.err != nil {
		return nil, b.err
	}
	return out.Bytes(), nil
}

// AddTable writes a sheet with sized columns, whose first row is frozen as its headings. Its cells are as for CSV,
// and its first columns may be given least widths. The sheet is streamed, so nothing can be set on it afterwards.
func (b *Book) AddTable(name string, rows [][]any, leastWidths ...int) {
	_, err := b.File.NewSheet(name)
	b.Check(err)
	stream, err := b.File.NewStreamWriter(name)
	if err != nil {
		b.Check(err)
		return
	}
	for column := range rows[0] {
		least := usualLeastWidth
		if column < len(leastWidths) {
			least = leastWidths[column]
		}
		b.Check(stream.SetColWidth(column+1, column+1, columnWidth(rows, column, least)))
	}
	b.Check(stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))

	var values []any
	for _, heading := range rows[0] {
		values = append(values, excelize.Cell{StyleID: b.headingStyle, Value: b.valueToStore(heading)})
	}
	b.Check(stream.SetRow("A1", values, excelize.RowOpts{Height: 32}))
	for row := 1; row < len(rows); row++ {
		values = values[:0]
		for _, cell := range rows[row] {
			values = append(values, b.valueToStore(cell))
		}
		b.Check(stream.SetRow(Name(row, 0), values))
	}
	b.Check(stream.Flush())
}

// The widths of columns are in characters.
const (
	usualLeastWidth = 8
	greatestWidth   = 60
	widthToSpare    = 2
)

// columnWidth fits a column to its widest cell, and to the longest word of its heading, since that wraps.
func columnWidth(rows [][]any, column, least int) float64 {
	width := least
	for word := range strings.FieldsSeq(textOf(rows[0][column])) {
		width = max(width, len(word))
	}
	for _, row := range rows[1:] {
		if width >= greatestWidth {
			break
		}
		if column >= len(row) || row[column] == nil {
			continue
		}
		// No text is more than twice as wide as it has bytes, so a short one need not be measured.
		if text := textOf(row[column]); 2*len(text) > width {
			width = max(width, uniseg.StringWidth(text))
		}
	}
	return float64(min(width, greatestWidth) + widthToSpare)
}

// valueToStore returns a cell as the library takes it. That stores a string as text, never as a formula.
func (b *Book) valueToStore(cell any) any {
	switch value := cell.(type) {
	case json.Number:
		number, err := value.Float64()
		b.Check(err)
		return number
	case string:
		if value == "" {
			return nil
		}
		return hideUnderscores(value)
	}
	return cell
}
