package spreadsheet

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"fleetsheet/internal/limits"
)

// facts is what a sheet holds besides the text that it shows. The library gives these only by loading
// the whole sheet, and takes quadratic time over merged cells.
type facts struct {
	stored     map[cellAt]string
	broken     map[cellAt]error
	hiddenRows map[int]bool
	merges     []merge
}

type merge struct{ from, to cellAt }

var errNoValue = errors.New("its formula was saved without a value; open the workbook in a spreadsheet program, and save it")

func part(file *excelize.File, name string) []byte {
	found, _ := file.Pkg.Load(name)
	data, _ := found.([]byte)
	return data
}

// sheetPart returns the XML of the sheet at a position in the workbook.
func sheetPart(file *excelize.File, position int) ([]byte, error) {
	var index struct {
		Links []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	err := xml.Unmarshal(part(file, "xl/_rels/workbook.xml.rels"), &index)
	for _, link := range index.Links {
		if link.ID == file.WorkBook.Sheets.Sheet[position].ID {
			target := strings.TrimPrefix(path.Clean(strings.ReplaceAll(link.Target, `\`, "/")), "/")
			return part(file, "xl/"+strings.TrimPrefix(target, "xl/")), nil
		}
	}
	return nil, cmp.Or(err, errors.New("a sheet is missing"))
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// cellNamed reads B7, or returns fallback.
func cellNamed(name string, fallback cellAt) cellAt {
	if column, row, err := excelize.CellNameToCoordinates(name); err == nil {
		return cellAt{row - 1, column - 1}
	}
	return fallback
}

// savedCell is one cell of a sheet's XML.
type savedCell struct {
	at                cellAt
	kind, value       string
	formula, hasValue bool
	styled            bool
}

func readFacts(file *excelize.File, position int) (facts, error) {
	f := facts{stored: map[cellAt]string{}, broken: map[cellAt]error{}, hiddenRows: map[int]bool{}}
	data, err := sheetPart(file, position)
	// A program that writes 0 for every formula asks for them all to be worked out on opening.
	calculation := file.WorkBook.CalcPr
	zeroIsNoValue := calculation != nil && calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad
	decoder := xml.NewDecoder(bytes.NewReader(data))
	cell, inValue := savedCell{at: cellAt{-1, -1}}, false
	for err == nil && len(f.stored)+len(f.broken)+len(f.merges) <= limits.SheetCells {
		var token xml.Token
		token, err = decoder.RawToken()
		switch t := token.(type) {
		case xml.StartElement:
			inValue = t.Name.Local == "v"
			f.open(t, &cell)
		case xml.CharData:
			if inValue {
				cell.value += string(t)
			}
		case xml.EndElement:
			if inValue = false; t.Name.Local == "c" {
				f.note(cell, zeroIsNoValue)
			}
		}
	}
	switch {
	case err == nil:
		return f, errTooManyCells
	case errors.Is(err, io.EOF) && data != nil:
		return f, nil
	}
	return f, fmt.Errorf("the workbook is damaged (%w); open it and save it again", err)
}

func (f *facts) open(element xml.StartElement, cell *savedCell) {
	switch element.Name.Local {
	case "row":
		cell.at = cellAt{cell.at.row + 1, -1}
		if number, err := strconv.Atoi(attribute(element, "r")); err == nil {
			cell.at.row = number - 1
		}
		if hidden, _ := strconv.ParseBool(attribute(element, "hidden")); hidden {
			f.hiddenRows[cell.at.row] = true
		}
	case "c":
		*cell = savedCell{at: cellNamed(attribute(element, "r"), cellAt{cell.at.row, cell.at.column + 1}),
			kind: cmp.Or(attribute(element, "t"), "n"), styled: cmp.Or(attribute(element, "s"), "0") != "0"}
	case "f":
		cell.formula = true
	case "v", "is":
		cell.hasValue = true
	case "mergeCell":
		from, to, _ := strings.Cut(attribute(element, "ref"), ":")
		f.merges = append(f.merges, merge{cellNamed(from, cellAt{}), cellNamed(to, cellAt{})})
	}
}

func (f *facts) note(cell savedCell, zeroIsNoValue bool) {
	switch isNumber := cell.kind == "n"; {
	case cell.formula && (!cell.hasValue || isNumber && cell.value == "" || cell.value == "0" && zeroIsNoValue):
		f.broken[cell.at] = errNoValue
	case cell.kind == "e":
		f.broken[cell.at] = formulaFailed(cell.value)
	case isNumber && cell.styled && cell.value != "":
		f.stored[cell.at] = cell.value
	}
}

func formulaFailed(shown string) error {
	return fmt.Errorf("its formula gives %s; mend it in the spreadsheet", shown)
}
