package cells

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"math"
	"sort"

	"github.com/xuri/excelize/v2"

	"fleetsheet/internal/limits"
)

// IsZip reports whether a file starts as an XLSX workbook does, or any other zip file.
func IsZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// IsXLS reports whether a file starts as an old .xls workbook does. So does an XLSX workbook with a password.
func IsXLS(data []byte) bool { return bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) }

// ReadXLSX returns the sheets of a workbook, but for the one on which a Book keeps its drop-down lists.
func ReadXLSX(data []byte) (grids []*Grid, err error) {
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	// The library is known to panic on a damaged file.
	defer func() {
		if cause := recover(); cause != nil {
			grids = nil
			err = fmt.Errorf("the workbook is damaged (%v); open it and save it again", cause)
		}
	}()
	// With both limits equal, nothing is unpacked to temporary files, so there is nothing to close.
	options := excelize.Options{UnzipSizeLimit: limits.SheetBytes, UnzipXMLSizeLimit: limits.SheetBytes}
	file, err := excelize.OpenReader(bytes.NewReader(data), options)
	if err != nil {
		return nil, fmt.Errorf("this is not an XLSX workbook (%w); save it as XLSX or CSV", err)
	}
	cellCount := 0
	for position, name := range file.GetSheetList() {
		state := file.WorkBook.Sheets.Sheet[position].State
		grid := &Grid{Name: name, Hidden: state != "" && state != "visible", cellCount: cellCount}
		if err := grid.readSheet(file, position); err != nil {
			return nil, err
		}
		cellCount = grid.cellCount
		if cellCount > limits.SheetCells {
			return nil, errTooManyCells
		}
		if !grid.isChoicesSheet() {
			grids = append(grids, grid)
		}
	}
	return grids, nil
}

// otherWorkbooks has a message for each kind of zip file that people take for XLSX, by a part that only it has.
var otherWorkbooks = map[string]string{
	"content.xml": "this is an OpenDocument spreadsheet (.ods), which fleetsheet cannot read; " +
		"save it as XLSX or CSV",
	"Index/Document.iwa": "this is a Numbers spreadsheet, which fleetsheet cannot read; " +
		"in Numbers, export it to Excel or CSV",
	"xl/workbook.bin": "this is a binary Excel workbook (.xlsb), which fleetsheet cannot read; " +
		"save it as XLSX or CSV",
}

// checkArchive refuses a zip file that is of another kind or too large, before any of it is unpacked.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return fmt.Errorf("this is not a whole XLSX workbook (%w); open it and save it again", err)
	}
	var total uint64
	for _, file := range archive.File {
		if message, isOther := otherWorkbooks[file.Name]; isOther {
			return errors.New(message)
		}
		// A size is capped so that a false one cannot make the total overflow.
		total += min(file.UncompressedSize64, limits.SheetBytes+1)
		if total > limits.SheetBytes {
			return fmt.Errorf("unpacked, the workbook is over the limit of %d MiB", limits.SheetBytes>>20)
		}
	}
	return nil
}

func damaged(err error) error {
	return fmt.Errorf("the workbook is damaged (%w); open it and save it again", err)
}

// readSheet fills the grid from the sheet at a position in the workbook.
func (g *Grid) readSheet(file *excelize.File, position int) error {
	rows, err := file.Rows(g.Name)
	if err != nil {
		return damaged(err)
	}
	reader, err := newFactsReader(file, position, limits.SheetCells-g.cellCount)
	if err != nil {
		return err
	}
	for index := 0; rows.Next(); index++ {
		if err := reader.readThrough(index); err != nil {
			return err
		}
		texts, err := rows.Columns()
		if err != nil {
			return err
		}
		for column := range texts {
			// A formula with no value is given a text, so that a row of them is not taken for an empty one.
			if errors.Is(reader.facts.Broken[At(index, column)], ErrNoValue) {
				texts[column] = "=…"
			}
		}
		if !g.add(Row{Index: index, Cells: texts, Hidden: reader.hiddenRows[index]}) {
			g.Facts = reader.facts
			return nil
		}
	}
	// The merged cells are listed after the last row.
	if err := reader.readThrough(math.MaxInt); err != nil {
		return err
	}
	g.Facts = reader.facts
	g.fillMerged()
	if err := rows.Error(); err != nil {
		return err
	}
	return rows.Close()
}

// fillMerged gives each row of a cell that is merged downward the value of its first. It stops at the limit on cells.
func (g *Grid) fillMerged() {
	for _, merge := range g.Merges {
		first := sort.Search(len(g.Rows), func(i int) bool { return g.Rows[i].Index >= merge.From.Row })
		if first == len(g.Rows) || g.Rows[first].Index != merge.From.Row {
			continue
		}
		column := merge.From.Column
		text := g.Rows[first].Cell(column)
		if text == "" {
			continue
		}
		for i := first + 1; i < len(g.Rows) && g.Rows[i].Index <= merge.To.Row; i++ {
			row := &g.Rows[i]
			g.cellCount += max(1, column-len(row.Cells))
			if g.cellCount > limits.SheetCells {
				return
			}
			row.set(column, text)
			at := row.At(column)
			g.MergedWithAbove[at] = true
			g.Stored[at] = g.Stored[merge.From]
			g.Broken[at] = g.Broken[merge.From]
		}
	}
}
