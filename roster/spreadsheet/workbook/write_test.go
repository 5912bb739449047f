package workbook_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
)

func TestTheSheetOpensWithThePrintedTotal(t *testing.T) {
	force := starterWithWreck(t)
	if got := shownTotal(t, workbookOf(t, force)); got != "3715" || force.Points != 3715 {
		t.Errorf("with a wreck the sheet opens with %s, and %d is printed", got, force.Points)
	}
}

const gameWithLongLists = `title: Long lists
keys:
  design:
    gun: {options: ["laser, heavy", "laser, light"]}
    role: {label: The part that it plays in the line of battle, default: escort carrier 1, options: [%s], about: %s}
tracks: [{track: hull, boxes: 1}]`

func TestLongListsOfChoicesStayWithinExcelsLimits(t *testing.T) {
	var roles []string
	for i := range 40 {
		roles = append(roles, fmt.Sprint("escort carrier ", i))
	}
	game := fmt.Sprintf(gameWithLongLists, strings.Join(roles, ", "), strings.Repeat("Choose well. ", 22))
	files := testkit.Files{"g/game.yaml": game}
	const fleet = "game: ./g\ndesigns: {A: {gun: \"laser, heavy\"}}\nships: [{design: A}]"
	force, problems := gametest.Games.Load(files, "f.yaml", []byte(fleet))
	testkit.Must(t, problems.Err())
	file := workbookOf(t, force)

	validations, err := file.GetDataValidations("Designs")
	testkit.Must(t, err)
	listsInRanges := 0
	for _, v := range validations {
		if longest(v.PromptTitle, v.ErrorTitle) > 32 || longest(v.Prompt, v.Error, &v.Formula1) > 255 {
			t.Errorf("the validation of %s is too long for Excel", v.Sqref)
		}
		if strings.Contains(v.Formula1, "Choices") {
			listsInRanges++
		}
	}
	if listsInRanges < 2 {
		t.Errorf("%d cells take their choices from a range", listsInRanges)
	}
	choices, err := file.GetCols("Choices")
	testkit.Must(t, err)
	testkit.Contains(t, fmt.Sprintf("%q", choices), `"laser, heavy" "laser, light"`, `"escort carrier 39"`)

	back, err := importWith(t, file, spreadsheet.Options{Files: files})
	testkit.Must(t, err)
	testkit.Contains(t, string(back.YAML), "laser, heavy")
}

// longest counts the characters of the longest of some texts, which may be nil.
func longest(texts ...*string) int {
	most := 0
	for _, text := range texts {
		if text != nil {
			most = max(most, utf8.RuneCountInString(*text))
		}
	}
	return most
}
