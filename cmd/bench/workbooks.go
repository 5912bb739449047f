//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/flate"
)

// These are a spreadsheet's row of headings, and the row of one unit with # for its number.
const (
	sheetHead = "Name,Type,Crew,Propulsion,Targeting,Movement\n"
	sheetRow  = "S#,DD,4,2,4,12\n"
)

// workbook is an XLSX file of one sheet, from the sheet's XML.
func workbook(sheet string) files {
	const (
		schemas   = "http://schemas.openxmlformats.org/"
		sheets    = schemas + "spreadsheetml/2006/main"
		relations = schemas + "officeDocument/2006/relationships"
	)
	link := func(kind, target string) string {
		return `<Relationships xmlns="` + schemas + `package/2006/relationships">` +
			`<Relationship Id="r" Type="` + relations + "/" + kind + `" Target="` + target + `"/></Relationships>`
	}
	book := `<workbook xmlns="` + sheets + `" xmlns:r="` + relations + `">` +
		`<sheets><sheet name="S" sheetId="1" r:id="r"/></sheets></workbook>`
	return files{"f.xlsx": zipped(files{
		"[Content_Types].xml":        `<Types xmlns="` + schemas + `package/2006/content-types"/>`,
		"_rels/.rels":                link("officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml":            book,
		"xl/worksheets/sheet1.xml":   `<worksheet xmlns="` + sheets + `">` + sheet + `</worksheet>`,
	})}
}

// zipped ignores errors, since writing to a buffer cannot fail.
func zipped(parts files) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	// The standard library's compressor would take most of the time of making a large workbook.
	archive.RegisterCompressor(zip.Deflate, func(to io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(to, flate.BestSpeed)
	})
	for name, contents := range parts {
		part, _ := archive.Create(name)
		_, _ = io.Copy(part, strings.NewReader(contents))
	}
	_ = archive.Close()
	return out.String()
}

// rowXML turns a line of CSV into a row of text cells.
func rowXML(line string) string {
	const start, end = `<c t="str"><v>`, `</v></c>`
	return "<row>" + start + strings.ReplaceAll(strings.TrimSpace(line), ",", end+start) + end + "</row>"
}

func workbookOfUnits(units int) files {
	return workbook("<sheetData>" + rowXML(sheetHead) + numbered(units, rowXML(sheetRow)) + "</sheetData>")
}

// workbookOfCells has at least so many cells, in wide rows.
func workbookOfCells(cells int) files {
	const columns = 400
	row := "<row>" + strings.Repeat("<c><v>1</v></c>", columns) + "</row>"
	return workbook("<sheetData>" + strings.Repeat(row, (cells+columns-1)/columns) + "</sheetData>")
}

// mergedWorkbook has pairs of rows that share all their cells but the name.
func mergedWorkbook(merges int) files {
	const sharedColumns = "BCDEF"
	var list strings.Builder
	for n := range merges {
		column := sharedColumns[n%len(sharedColumns)]
		row := 2 + 2*(n/len(sharedColumns))
		fmt.Fprintf(&list, `<mergeCell ref="%c%d:%c%d"/>`, column, row, column, row+1)
	}
	pairs := numbered(merges/len(sharedColumns), rowXML("A#,DD,4,2,4,12")+rowXML("B#"))
	return workbook("<sheetData>" + rowXML(sheetHead) + pairs + "</sheetData>" +
		"<mergeCells>" + list.String() + "</mergeCells>")
}
