package spreadsheet

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

// choicesSheet holds the drop-down lists that cannot be written in their rules. Readers pass over it in silence.
const (
	choicesSheet   = "Choices"
	choicesHeading = "Drop-down list"
)

// Excel refuses a workbook whose rule for a cell has longer texts than these, in UTF-16 units.
const (
	longestRuleTitle = 32
	longestRuleText  = 255
)

// setChoices gives a rule a drop-down list. A list in the rule itself is short, and is split at every comma.
func (w *workbook) setChoices(rule *excelize.DataValidation, options []string) {
	joined := strings.Join(options, " ")
	if clipped(joined, longestRuleText) == joined && !strings.ContainsAny(joined, `,"`) && !strings.HasPrefix(joined, "=") {
		w.check(rule.SetDropList(options))
		return
	}
	column := slices.IndexFunc(w.choices, func(known []string) bool { return slices.Equal(known, options) })
	if column < 0 {
		column = len(w.choices)
		w.choices = append(w.choices, options)
	}
	rule.SetSqrefDropList(fmt.Sprintf("%s!$%s$2:$%[2]s$%d", choicesSheet, columnName(column), len(options)+1))
}

// addChoicesSheet comes after every call of setChoices.
func (w *workbook) addChoicesSheet() {
	if len(w.choices) == 0 {
		return
	}
	rows := [][]any{slices.Repeat([]any{choicesHeading}, len(w.choices))}
	for column, options := range w.choices {
		for i, option := range options {
			if i+1 == len(rows) {
				rows = append(rows, make([]any, len(w.choices)))
			}
			rows[i+1][column] = option
		}
	}
	w.addSheet(choicesSheet, rows)
}

func (g *grid) isChoices() bool {
	return g.name == choicesSheet && len(g.rows) > 0 && g.rows[0].cell(0) == choicesHeading
}

// clipped ends a text with an ellipsis where it is over a length.
func clipped(text string, most int) string {
	units := utf16.Encode([]rune(text))
	if len(units) <= most {
		return text
	}
	return string(utf16.Decode(units[:most-1])) + "…"
}
