package spreadsheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/xuri/excelize/v2"

	"fleetsheet/internal/limits"
)

// otherWorkbooks are the kinds of zip file that people take for XLSX, by a part that only they have.
var otherWorkbooks = map[string]string{
	"content.xml":        "this is an OpenDocument spreadsheet (.ods), which fleetsheet cannot read; save it as XLSX or CSV",
	"Index/Document.iwa": "this is a Numbers spreadsheet, which fleetsheet cannot read; in Numbers, export it to Excel or CSV",
	"xl/workbook.bin":    "this is a binary Excel workbook (.xlsb), which fleetsheet cannot read; save it as XLSX or CSV",
}

func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return fmt.Errorf("this is not a whole XLSX workbook (%w); open it and save it again", err)
	}
	var total uint64
	for _, file := range archive.File {
		if message, other := otherWorkbooks[file.Name]; other {
			return errors.New(message)
		}
		if total += min(file.UncompressedSize64, limits.SheetBytes+1); total > limits.SheetBytes {
			return fmt.Errorf("unpacked, the workbook is over the limit of %d MiB", limits.SheetBytes>>20)
		}
	}
	return nil
}

func readWorkbook(data []byte) (grids []*grid, err error) {
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	defer func() {
		if cause := recover(); cause != nil { // the library is known to panic on a damaged file
			grids, err = nil, fmt.Errorf("the workbook is damaged (%v); open it and save it again", cause)
		}
	}()
	// With both limits equal, nothing is unpacked to temporary files, so there is nothing to close.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limits.SheetBytes, UnzipXMLSizeLimit: limits.SheetBytes})
	if err != nil {
		return nil, fmt.Errorf("this is not an XLSX workbook (%w); save it as XLSX or CSV", err)
	}
	cells := 0
	for i, name := range file.GetSheetList() {
		g := &grid{name: name, cells: cells, hidden: !slices.Contains([]string{"", "visible"}, file.WorkBook.Sheets.Sheet[i].State)}
		if err := g.readSheet(file, i); err != nil {
			return nil, err
		} else if cells = g.cells; cells > limits.SheetCells {
			return nil, errTooManyCells
		}
		if !g.isChoices() {
			grids = append(grids, g)
		}
	}
	return grids, nil
}

func (g *grid) readSheet(file *excelize.File, position int) error {
	rows, err := file.Rows(g.name)
	if err != nil {
		return damaged(err)
	}
	reader, err := openFacts(file, position, limits.SheetCells-g.cells)
	if err != nil {
		return err
	}
	g.facts = reader.facts
	comments, _ := file.GetComments(g.name) // a sheet is read without them if they are damaged
	for _, comment := range comments {
		g.commented = append(g.commented, comment.Cell)
	}
	for index := 0; rows.Next(); index++ {
		if err := reader.readThrough(index); err != nil {
			return err
		}
		r := row{index: index, hidden: g.hiddenRows[index]}
		if r.cells, err = rows.Columns(); err != nil {
			return err
		}
		for column := range r.cells {
			if errors.Is(g.broken[cellAt{index, column}], errNoValue) {
				r.cells[column] = "=…" // so that a row of them is not taken for an empty one
			}
		}
		if !g.add(r) {
			return nil
		}
	}
	if err := reader.readThrough(math.MaxInt); err != nil {
		return err
	}
	g.facts = reader.facts
	g.fillMerged()
	return errors.Join(rows.Error(), rows.Close())
}

// fillMerged gives each row of a cell merged downward its value.
func (g *grid) fillMerged() {
	g.spanned = map[cellAt]bool{}
	for _, m := range g.merges {
		first := sort.Search(len(g.rows), func(i int) bool { return g.rows[i].index >= m.from.row })
		if first == len(g.rows) || g.rows[first].index != m.from.row || g.rows[first].cell(m.from.column) == "" {
			continue
		}
		for i := first + 1; i < len(g.rows) && g.rows[i].index <= m.to.row; i++ {
			at := cellAt{g.rows[i].index, m.from.column}
			if g.cells += max(1, at.column-len(g.rows[i].cells)); g.cells > limits.SheetCells {
				return
			}
			g.rows[i].set(at.column, g.rows[first].cell(at.column))
			g.spanned[at], g.stored[at], g.broken[at] = true, g.stored[m.from], g.broken[m.from]
		}
	}
}
