package exporting

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"io"
	"slices"

	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
)

// IsExport reports whether a file is a roster as Export wrote it, and so holds nothing that cannot be made again.
// A workbook that a spreadsheet program has saved since is not.
func IsExport(data []byte) bool {
	if text, isCSV := bytes.CutPrefix(data, []byte(cells.ByteOrderMark)); isCSV {
		return isExportedCSV(text)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return false
	}
	savedByOurLibrary := partHolds(archive, "docProps/app.xml", "Go Excelize")
	return savedByOurLibrary && partHolds(archive, "xl/workbook.xml", `name="`+totalsSheet+`"`)
}

// partHolds looks for a text near the start of one part of a workbook, as far as that can be read.
func partHolds(archive *zip.Reader, name, text string) bool {
	const mostRead = 1 << 20
	part, err := archive.Open(name)
	if err != nil {
		return false
	}
	// The part is only read, so closing it can lose nothing.
	defer func() { _ = part.Close() }()
	start, _ := io.ReadAll(io.LimitReader(part, mostRead))
	return bytes.Contains(start, []byte(text))
}

// isExportedCSV looks for the traces of an edit, since a CSV file cannot say who saved it: other quotes or line
// endings than ours, or a unit that has no code of its own.
func isExportedCSV(text []byte) bool {
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil || len(rows) == 0 || !slices.Contains(rows[0], columns.AdviceHeading) {
		return false
	}
	var rewritten bytes.Buffer
	if err := csv.NewWriter(&rewritten).WriteAll(rows); err != nil {
		return false
	}
	return bytes.Equal(rewritten.Bytes(), text) && everyUnitHasItsOwnCode(rows[0], rows[1:])
}

func everyUnitHasItsOwnCode(headings []string, rows [][]string) bool {
	nameColumn := slices.Index(headings, columns.NameHeading)
	codeColumn := slices.Index(headings, columns.CodeHeading)
	if nameColumn < 0 || codeColumn < 0 {
		return false
	}
	type codeInFleet struct{ fleet, code string }
	taken := map[codeInFleet]bool{}
	for _, row := range rows {
		unit := codeInFleet{fleet: row[0], code: row[codeColumn]}
		if row[nameColumn] != "" && (unit.code == "" || taken[unit]) {
			return false
		}
		taken[unit] = true
	}
	return true
}
