package cells

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

// The sheet of choices holds the drop-down lists that cannot be written in their rules, one to a column.
// ReadXLSX knows it by its name and its heading, and passes over it in silence.
const (
	choicesSheet   = "Choices"
	choicesHeading = "Drop-down list"
)

// Excel refuses a workbook whose rule for a cell has longer texts than these, in UTF-16 units.
const (
	LongestRuleTitle = 32
	LongestRuleText  = 255
)

// SetChoices gives a rule for cells a drop-down list.
func (b *Book) SetChoices(rule *excelize.DataValidation, options []string) {
	if fitsInRule(options) {
		b.Check(rule.SetDropList(options))
		return
	}
	column := slices.IndexFunc(b.choices, func(known []string) bool { return slices.Equal(known, options) })
	if column < 0 {
		column = len(b.choices)
		b.choices = append(b.choices, options)
	}
	letters := ColumnName(column)
	rule.SetSqrefDropList(fmt.Sprintf("%s!$%s$2:$%s$%d", choicesSheet, letters, letters, len(options)+1))
}

// fitsInRule reports whether a list can be written in the rule itself. There it must be short, is split at every
// comma, and must not look like a formula.
func fitsInRule(options []string) bool {
	joined := strings.Join(options, " ")
	isShort := Clipped(joined, LongestRuleText) == joined
	return isShort && !strings.ContainsAny(joined, `,"`) && !strings.HasPrefix(joined, "=")
}

func (b *Book) addChoicesSheet() {
	if len(b.choices) == 0 {
		return
	}
	rows := [][]any{slices.Repeat([]any{choicesHeading}, len(b.choices))}
	for column, options := range b.choices {
		for i, option := range options {
			row := i + 1
			if row == len(rows) {
				rows = append(rows, make([]any, len(b.choices)))
			}
			rows[row][column] = option
		}
	}
	b.AddTable(choicesSheet, rows)
}

func (g *Grid) isChoicesSheet() bool { return g.Name == choicesSheet && g.StartsWith(choicesHeading) }

// Clipped cuts a text down to a length in UTF-16 units. A text that is cut ends with an ellipsis.
func Clipped(text string, longest int) string {
	units := utf16.Encode([]rune(text))
	if len(units) <= longest {
		return text
	}
	return string(utf16.Decode(units[:longest-1])) + "…"
}
