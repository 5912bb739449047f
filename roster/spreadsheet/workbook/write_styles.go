package workbook

import (
	"github.com/xuri/excelize/v2"

	"fleetsheet/roster/spreadsheet/internal/cells"
)

// style says how a cell is set.
type style int

const (
	plainStyle style = iota
	titleStyle
	labelStyle
	headingStyle
	// inputStyle is grey.
	inputStyle
	// textStyle is grey, and takes what is typed as text even if it looks like a number.
	textStyle
	// workedStyle is blue.
	workedStyle
	// figureStyle is blue, and shows nothing for 0.
	figureStyle
	// totalStyle is blue and bold.
	totalStyle
	// topFigureStyle is blue, and shows the most that a ground rule allows as "up to 4".
	topFigureStyle
)

// addStyles adds every style to a workbook, and returns the number that each has there.
func addStyles(book *cells.Book) map[style]int {
	// These are the numbers of two formats that every spreadsheet program has.
	const (
		asText        = 49
		withThousands = 3
	)
	grey := cells.Fill("E4E4E4")
	blue := cells.Fill("D3E5F7")
	left := &excelize.Alignment{Horizontal: "left"}
	right := &excelize.Alignment{Horizontal: "right"}
	var edges []excelize.Border
	for _, side := range []string{"left", "right", "top", "bottom"} {
		edges = append(edges, excelize.Border{Type: side, Color: "FFFFFF", Style: 1})
	}
	font := func(bold bool, color string) *excelize.Font {
		return &excelize.Font{Family: "Calibri", Size: 11, Bold: bold, Color: color}
	}
	definitions := []excelize.Style{
		plainStyle:   {},
		titleStyle:   {Font: font(true, "24405F")},
		labelStyle:   {Font: font(true, "")},
		headingStyle: {Font: font(true, "FFFFFF"), Fill: cells.Fill("24405F"), Border: edges},
		inputStyle:   {Fill: grey, Border: edges, Alignment: left},
		textStyle:    {Fill: grey, Border: edges, Alignment: left, NumFmt: asText},
		workedStyle:  {Fill: blue, Border: edges, Alignment: right},
		figureStyle:  {Fill: blue, Border: edges, Alignment: right, CustomNumFmt: new(`[=0]"";General`)},
		totalStyle:   {Fill: blue, Border: edges, Alignment: right, Font: font(true, ""), NumFmt: withThousands},
		topFigureStyle: {
			Fill: blue, Border: edges, Alignment: left, Font: font(false, "555555"), CustomNumFmt: new(`"up to "0`),
		},
	}
	numbers := map[style]int{}
	for i := range definitions {
		number, err := book.File.NewStyle(&definitions[i])
		book.Check(err)
		numbers[style(i)] = number
	}
	return numbers
}
