package spreadsheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"time"

	"github.com/xuri/excelize/v2"

	"fleetsheet/internal/limits"
)

// formulaTime bounds the working out of formulas, since one can name billions of cells.
const formulaTime = 800 * time.Millisecond

// guarded runs the workbook library on a stranger's file, where it is known to panic.
func guarded(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the workbook is damaged (%v); open it and save it again", cause)
		}
	}()
	return work()
}

func checkUnpackedSize(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return fmt.Errorf("this is not a whole XLSX workbook (%w); open it and save it again", err)
	}
	var total uint64
	for _, file := range archive.File {
		if total += min(file.UncompressedSize64, limits.UnpackedBytes+1); total > limits.UnpackedBytes {
			return fmt.Errorf("unpacked, the workbook is over the limit of %d MiB", limits.UnpackedBytes>>20)
		}
	}
	return nil
}

func readWorkbook(data []byte) (grids []*grid, err error) {
	if err := checkUnpackedSize(data); err != nil {
		return nil, err
	}
	err = guarded(func() error {
		// With both limits equal, nothing is unpacked to temporary files, so there is nothing to close.
		file, err := excelize.OpenReader(bytes.NewReader(data),
			excelize.Options{RawCellValue: true, UnzipSizeLimit: limits.UnpackedBytes, UnzipXMLSizeLimit: limits.UnpackedBytes})
		if err != nil {
			return fmt.Errorf("this is not an XLSX workbook (%w); save it as XLSX or CSV", err)
		}
		cells := 0
		for _, name := range file.GetSheetList() {
			if visible, err := file.GetSheetVisible(name); err == nil && visible {
				g, err := readSheet(file, name, &cells)
				if err != nil {
					return err
				}
				grids = append(grids, g)
			}
		}
		return nil
	})
	return grids, err
}

func readSheet(file *excelize.File, name string, total *int) (*grid, error) {
	g := &grid{name: name}
	if mentions(file, "/f>") || mentions(file, ":f>") {
		g.evaluate = evaluator(file, name)
	}
	rows, err := file.Rows(name)
	if err != nil {
		return g, nil //nolint:nilerr // a chart sheet has no rows
	}
	for index := 0; g.fault == nil && rows.Next(); index++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if *total += len(cells); err == nil && (*total > limits.SheetCells || index > excelize.TotalRows) {
			err = errTooManyCells
		}
		if err != nil {
			return nil, err
		}
		if g.add(index, cells); len(g.rows) > limits.Units+mostTitleRows {
			g.fault = errTooManyRows
		}
	}
	if err := errors.Join(rows.Error(), rows.Close()); err != nil {
		return nil, err
	}
	if g.fault == nil && mentions(file, "mergeCell") {
		return g, fillMerged(file, g)
	}
	return g, nil
}

// mentions searches the workbook's XML. Asking the library about formulas or merged cells makes it load
// a whole sheet again, which most workbooks can be spared.
func mentions(file *excelize.File, text string) (found bool) {
	file.Pkg.Range(func(_, part any) bool {
		data, _ := part.([]byte)
		found = bytes.Contains(data, []byte(text))
		return !found
	})
	return found
}

// fillMerged gives each row of a cell merged downward its value.
func fillMerged(file *excelize.File, g *grid) error {
	merged, err := file.GetMergeCells(g.name, true)
	for _, block := range merged[:min(len(merged), limits.TableRows)] {
		column, top, errStart := excelize.CellNameToCoordinates(block.GetStartAxis())
		_, bottom, errEnd := excelize.CellNameToCoordinates(block.GetEndAxis())
		value := ""
		for i, r := range g.rows {
			if errStart != nil || errEnd != nil || r.index+1 < top || r.index+1 > bottom {
				continue
			}
			if r.index+1 == top {
				value = r.cell(column - 1)
			} else if value != "" {
				g.rows[i].cells = append(r.cells, make([]string, max(0, column-len(r.cells)))...)
				g.rows[i].cells[column-1] = value
			}
		}
	}
	return err
}

// evaluator works out formulas that were saved without their values, as programs other than spreadsheets save them.
func evaluator(file *excelize.File, sheet string) func(row, column int) (string, error) {
	left := formulaTime
	return func(row, column int) (string, error) {
		if left <= 0 {
			return "", nil // already refused, and the library may still be busy
		}
		var formula, value string
		err := guarded(func() (err error) {
			formula, err = file.GetCellFormula(sheet, cellName(row, column))
			return err
		})
		if err != nil || formula == "" {
			return "", err
		}
		done, started := make(chan error, 1), time.Now()
		go func() {
			done <- guarded(func() (err error) {
				value, err = file.CalcCellValue(sheet, cellName(row, column), excelize.Options{RawCellValue: true})
				return err
			})
		}()
		select {
		case err = <-done:
			if left = max(time.Millisecond, left-time.Since(started)); err == nil {
				return value, nil
			}
		case <-time.After(left):
			left, err = 0, errors.New("over the limit on time")
		}
		return "", fmt.Errorf("its formula was saved without a value, and cannot be worked out (%w); open the workbook and save it again", err)
	}
}
