package cells

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
)

// ByteOrderMark starts every CSV file that is written, to tell Excel that it is UTF-8.
const ByteOrderMark = "\uFEFF"

// CSV returns rows as a CSV file. A cell is nil, a string, an int or a json.Number.
func CSV(rows [][]any) ([]byte, error) {
	out := bytes.NewBufferString(ByteOrderMark)
	writer := csv.NewWriter(out)
	for _, row := range rows {
		record := make([]string, len(row))
		for i, cell := range row {
			if cell != nil {
				record[i] = guard(textOf(cell))
			}
		}
		if err := writer.Write(record); err != nil {
			return nil, err
		}
	}
	writer.Flush()
	return out.Bytes(), writer.Error()
}

func textOf(cell any) string {
	switch value := cell.(type) {
	case string:
		return value
	case int:
		return strconv.Itoa(value)
	}
	return fmt.Sprint(cell)
}

// guardedStarts are the characters with which a spreadsheet takes a CSV cell for a formula, and the apostrophe
// that prevents it.
const guardedStarts = "=+-@\t\r'"

// guard puts an apostrophe before a text that a spreadsheet would otherwise run as a formula.
func guard(text string) string {
	if text != "" && strings.ContainsRune(guardedStarts, rune(text[0])) {
		return "'" + text
	}
	return text
}

// unguard undoes guard.
func unguard(text string) string {
	if len(text) > 1 && text[0] == '\'' && strings.ContainsRune(guardedStarts, rune(text[1])) {
		return text[1:]
	}
	return text
}
