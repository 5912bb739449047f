package cells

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

// Facts are what a sheet of a workbook holds besides the text that it shows.
type Facts struct {
	// Stored has each number as it is held, where a format may show it otherwise.
	Stored map[Address]string
	// Formulas marks the cells that hold a formula.
	Formulas map[Address]bool
	// Broken has the error of each formula that failed, or was saved without a value.
	Broken map[Address]error
	// Struck marks the cells whose text is struck through.
	Struck map[Address]bool
	// MergedWithAbove marks the cells that show the cell above, with which they are merged.
	MergedWithAbove map[Address]bool
	HiddenColumns   map[int]bool
	Merges          []Merge
	// Commented names the cells that have comments.
	Commented []string
}

// Merge holds the first and last cells of a block that is merged into one.
type Merge struct{ From, To Address }

// ErrNoValue is the error of a formula that no spreadsheet program has worked out.
var ErrNoValue = errors.New("its formula was saved without a value; " +
	"open the workbook in a spreadsheet program, and save it")

// FormulaFailed returns the error of a formula that shows something such as #REF!.
func FormulaFailed(shown string) error {
	return fmt.Errorf("its formula gives %s; mend it in the spreadsheet", shown)
}

// factsReader gathers Facts from a sheet's XML. The library gives them only by loading the whole sheet, and takes
// quadratic time over merged cells. This keeps pace with the library's rows, so that a sheet which is too long
// is not read to its end.
type factsReader struct {
	facts      Facts
	hiddenRows map[int]bool

	file    *excelize.File
	decoder *xml.Decoder
	// struckStyles says, by the number of a style, whether it strikes text through. It saves asking the library,
	// which builds the whole style, for every cell. A file's styles do not change while it is read.
	struckStyles map[int]bool
	// zeroIsNoValue holds for a workbook that asks for every formula to be worked out on opening, as a program
	// does that writes 0 for each.
	zeroIsNoValue bool

	// cell is the one being read, and inValue says whether the decoder is within its value.
	cell    savedCell
	inValue bool
}

// savedCell holds what a sheet's XML says of one cell.
type savedCell struct {
	at Address
	// kind is n for a number and e for an error. The other kinds are of no interest.
	kind       string
	value      string
	style      int
	hasFormula bool
	hasValue   bool
}

// newFactsReader refuses a sheet that has values in more cells than there is room for.
func newFactsReader(file *excelize.File, position, room int) (*factsReader, error) {
	data, err := sheetXML(file, position)
	if err != nil {
		return nil, damaged(err)
	}
	if bytes.Count(data, []byte("</v>"))+bytes.Count(data, []byte("</is>")) > room {
		return nil, errTooManyCells
	}
	calculation := file.WorkBook.CalcPr
	return &factsReader{
		facts: Facts{
			Stored:          map[Address]string{},
			Formulas:        map[Address]bool{},
			Broken:          map[Address]error{},
			Struck:          map[Address]bool{},
			MergedWithAbove: map[Address]bool{},
			HiddenColumns:   map[int]bool{},
			Commented:       commentedCells(file, position),
		},
		hiddenRows:    map[int]bool{},
		file:          file,
		decoder:       xml.NewDecoder(bytes.NewReader(data)),
		struckStyles:  map[int]bool{0: false},
		zeroIsNoValue: calculation != nil && calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad,
		cell:          savedCell{at: At(-1, -1)},
	}, nil
}

// commentedCells names none if the comments are damaged, since a sheet can be read without them.
func commentedCells(file *excelize.File, position int) []string {
	comments, _ := file.GetComments(file.WorkBook.Sheets.Sheet[position].Name)
	var names []string
	for _, comment := range comments {
		names = append(names, comment.Cell)
	}
	return names
}

// sheetXML returns the XML of the sheet at a position in the workbook.
func sheetXML(file *excelize.File, position int) ([]byte, error) {
	var index struct {
		Links []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	// An index that is damaged further on may still lead to the sheet.
	indexErr := xml.Unmarshal(part(file, "xl/_rels/workbook.xml.rels"), &index)
	for _, link := range index.Links {
		if link.ID != file.WorkBook.Sheets.Sheet[position].ID {
			continue
		}
		target := path.Clean(strings.ReplaceAll(link.Target, `\`, "/"))
		target = strings.TrimPrefix(target, "/")
		target = strings.TrimPrefix(target, "xl/")
		data := part(file, "xl/"+target)
		if data == nil {
			return nil, io.EOF
		}
		return data, nil
	}
	if indexErr != nil {
		return nil, indexErr
	}
	return nil, errors.New("a sheet is missing")
}

// part returns one file from the workbook's zip, or nil.
func part(file *excelize.File, name string) []byte {
	found, _ := file.Pkg.Load(name)
	data, _ := found.([]byte)
	return data
}

// readThrough reads to the end of a row.
func (r *factsReader) readThrough(row int) error {
	facts := &r.facts
	for r.cell.at.Row <= row {
		most := max(len(facts.Stored), len(facts.Formulas), len(facts.Broken), len(facts.Struck), len(facts.Merges))
		if most > limits.SheetCells {
			return errTooManyCells
		}
		token, err := r.decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return damaged(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			r.inValue = token.Name.Local == "v"
			r.startElement(token)
		case xml.CharData:
			if r.inValue {
				r.cell.value += string(token)
			}
		case xml.EndElement:
			r.inValue = false
			if token.Name.Local == "c" {
				r.endCell()
			}
		}
	}
	return nil
}

// startElement takes note of an element of the XML. A cell is c, its formula f, and its value v, or is for a text
// that is written in place. A row or a cell that does not say where it is comes next after the last.
func (r *factsReader) startElement(element xml.StartElement) {
	switch element.Name.Local {
	case "row":
		row := r.cell.at.Row + 1
		if number := numberAttribute(element, "r"); number != 0 {
			row = number - 1
		}
		r.cell.at = At(row, -1)
		if isHidden(element) {
			r.hiddenRows[row] = true
		}
	case "c":
		next := At(r.cell.at.Row, r.cell.at.Column+1)
		r.cell = savedCell{
			at:    addressOf(attribute(element, "r"), next),
			kind:  cmp.Or(attribute(element, "t"), "n"),
			style: numberAttribute(element, "s"),
		}
	case "col":
		if isHidden(element) {
			first := max(numberAttribute(element, "min"), 1)
			last := min(numberAttribute(element, "max"), limits.SheetColumns)
			for number := first; number <= last; number++ {
				r.facts.HiddenColumns[number-1] = true
			}
		}
	case "f":
		r.cell.hasFormula = true
	case "v", "is":
		r.cell.hasValue = true
	case "mergeCell":
		from, to, _ := strings.Cut(attribute(element, "ref"), ":")
		r.facts.Merges = append(r.facts.Merges, Merge{From: addressOf(from, Address{}), To: addressOf(to, Address{})})
	}
}

// endCell keeps the facts of the cell that has just been read.
func (r *factsReader) endCell() {
	cell := &r.cell
	if r.isStruck(cell.style) && cell.hasValue {
		r.facts.Struck[cell.at] = true
	}
	if cell.hasFormula {
		r.facts.Formulas[cell.at] = true
	}
	isNumber := cell.kind == "n"
	lacksValue := !cell.hasValue || isNumber && cell.value == "" || r.zeroIsNoValue && cell.value == "0"
	switch {
	case cell.hasFormula && lacksValue:
		r.facts.Broken[cell.at] = ErrNoValue
	case cell.kind == "e":
		r.facts.Broken[cell.at] = FormulaFailed(cell.value)
	case isNumber && cell.style != 0 && cell.value != "":
		r.facts.Stored[cell.at] = cell.value
	}
}

func (r *factsReader) isStruck(styleNumber int) bool {
	struck, known := r.struckStyles[styleNumber]
	if !known {
		style, err := r.file.GetStyle(styleNumber)
		struck = err == nil && style.Font != nil && style.Font.Strike
		r.struckStyles[styleNumber] = struck
	}
	return struck
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// numberAttribute is 0 for an attribute that is missing.
func numberAttribute(element xml.StartElement, name string) int {
	number, _ := strconv.Atoi(attribute(element, name))
	return number
}

func isHidden(element xml.StartElement) bool {
	hidden, _ := strconv.ParseBool(attribute(element, "hidden"))
	return hidden
}
