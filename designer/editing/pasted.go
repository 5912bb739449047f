package editing

import (
	"regexp"
	"strings"
)

// quotedCell matches a cell in quotes at the start of a text, with the tab or line break that ends it.
var quotedCell = regexp.MustCompile(`^"((?:[^"]|"")*)"[\t\n]`)

// pastedRows reads cells as spreadsheets copy them, with a tab after each and a line for each row.
//
// Package csv cannot do this. It drops empty rows, and takes any cell that starts with a quote for one in quotes, while
// some spreadsheets leave a cell such as "Lucky" shot as it is.
func pastedRows(text string) [][]string {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	rest := strings.TrimRight(text, "\n") + "\n"
	var rows [][]string
	var row []string
	for rest != "" {
		cell, length := firstCell(rest)
		row = append(row, cell)
		if rest[length-1] == '\n' {
			rows = append(rows, row)
			row = nil
		}
		rest = rest[length:]
	}
	return rows
}

// firstCell returns the first cell of a text that ends in a line break, and how much of the text it takes with its end.
func firstCell(text string) (cell string, length int) {
	// A spreadsheet adds quotes only to a cell that needs them, so any others are the player's own.
	match := quotedCell.FindStringSubmatch(text)
	if match != nil && strings.ContainsAny(match[1], "\t\n\"") {
		return strings.ReplaceAll(match[1], `""`, `"`), len(match[0])
	}
	end := strings.IndexAny(text, "\t\n")
	return text[:end], end + 1
}
