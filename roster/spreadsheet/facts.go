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
	stored                    map[cellAt]string // a number as it is held, where a format may show it otherwise
	workedOut                 map[cellAt]bool   // it holds a formula
	broken                    map[cellAt]error  // a formula with no value, or one that failed
	struck                    map[cellAt]bool   // its text is struck through
	hiddenRows, hiddenColumns map[int]bool
	merges                    []merge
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

// number is 0 for an attribute that is missing.
func number(element xml.StartElement, name string) int {
	n, _ := strconv.Atoi(attribute(element, name))
	return n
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
	style             int
}

// factsReader keeps pace with the library's rows, so that a sheet which is too long is not read to its end.
type factsReader struct {
	facts
	file          *excelize.File
	decoder       *xml.Decoder
	strikes       map[int]bool // by style
	zeroIsNoValue bool
	cell          savedCell
	inValue       bool
}

func damaged(err error) error {
	return fmt.Errorf("the workbook is damaged (%w); open it and save it again", err)
}

// openFacts refuses a sheet that has values in more cells than there is room for.
func openFacts(file *excelize.File, position, room int) (*factsReader, error) {
	data, err := sheetPart(file, position)
	if data == nil {
		return nil, damaged(cmp.Or(err, io.EOF))
	} else if bytes.Count(data, []byte("</v>"))+bytes.Count(data, []byte("</is>")) > room {
		return nil, errTooManyCells
	}
	calculation := file.WorkBook.CalcPr
	return &factsReader{
		facts: facts{stored: map[cellAt]string{}, workedOut: map[cellAt]bool{}, broken: map[cellAt]error{}, struck: map[cellAt]bool{}, hiddenRows: map[int]bool{}, hiddenColumns: map[int]bool{}},
		file:  file, decoder: xml.NewDecoder(bytes.NewReader(data)), strikes: map[int]bool{0: false}, cell: savedCell{at: cellAt{-1, -1}},
		// A program that writes 0 for every formula asks for them all to be worked out on opening.
		zeroIsNoValue: calculation != nil && calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad,
	}, nil
}

// readThrough reads to the end of a row.
func (f *factsReader) readThrough(row int) error {
	for f.cell.at.row <= row {
		if max(len(f.stored), len(f.workedOut), len(f.broken), len(f.struck), len(f.merges)) > limits.SheetCells {
			return errTooManyCells
		}
		token, err := f.decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return damaged(err)
		}
		switch t := token.(type) {
		case xml.StartElement:
			f.inValue = t.Name.Local == "v"
			f.open(t, &f.cell)
		case xml.CharData:
			if f.inValue {
				f.cell.value += string(t)
			}
		case xml.EndElement:
			if f.inValue = false; t.Name.Local == "c" {
				if _, known := f.strikes[f.cell.style]; !known {
					style, err := f.file.GetStyle(f.cell.style)
					f.strikes[f.cell.style] = err == nil && style.Font != nil && style.Font.Strike
				}
				f.note(f.cell, f.zeroIsNoValue, f.strikes[f.cell.style])
			}
		}
	}
	return nil
}

func (f *facts) open(element xml.StartElement, cell *savedCell) {
	switch element.Name.Local {
	case "row":
		cell.at = cellAt{cmp.Or(number(element, "r"), cell.at.row+2) - 1, -1}
		if hidden, _ := strconv.ParseBool(attribute(element, "hidden")); hidden {
			f.hiddenRows[cell.at.row] = true
		}
	case "c":
		*cell = savedCell{at: cellNamed(attribute(element, "r"), cellAt{cell.at.row, cell.at.column + 1}),
			kind: cmp.Or(attribute(element, "t"), "n"), style: number(element, "s")}
	case "col":
		hidden, _ := strconv.ParseBool(attribute(element, "hidden"))
		for column := max(1, number(element, "min")); hidden && column <= min(number(element, "max"), limits.SheetColumns); column++ {
			f.hiddenColumns[column-1] = true
		}
	case "f":
		cell.formula = true
	case "v", "is":
		cell.hasValue = true
	case "mergeCell":
		from, to, _ := strings.Cut(attribute(element, "ref"), ":")
		f.merges = append(f.merges, merge{cellNamed(from, cellAt{}), cellNamed(to, cellAt{})})
	}
}

func (f *facts) note(cell savedCell, zeroIsNoValue, struck bool) {
	if struck && cell.hasValue {
		f.struck[cell.at] = true
	}
	switch isNumber := cell.kind == "n"; {
	case cell.formula && (!cell.hasValue || isNumber && cell.value == "" || cell.value == "0" && zeroIsNoValue):
		f.broken[cell.at] = errNoValue
	case cell.kind == "e":
		f.broken[cell.at] = formulaFailed(cell.value)
	case isNumber && cell.style != 0 && cell.value != "":
		f.stored[cell.at] = cell.value
	}
	if cell.formula {
		f.workedOut[cell.at] = true
	}
}

func formulaFailed(shown string) error {
	return fmt.Errorf("its formula gives %s; mend it in the spreadsheet", shown)
}
