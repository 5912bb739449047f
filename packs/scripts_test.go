package packs_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/fonts"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/typeset"
	"fleetsheet/packs"
)

// These tests are of names in scripts that need shaping, or very many glyphs.

func notoFile(t *testing.T, script string) []byte {
	data, err := os.ReadFile("/usr/share/fonts/truetype/noto/NotoSans" + script + "-Regular.ttf")
	if err != nil {
		testkit.Lacking(t, "the Noto fonts")
	}
	return data
}

// fontsFor returns the built-in fonts for Latin, and Noto's for any other script.
func fontsFor(t *testing.T, script string) *fonts.Choice {
	if script == "Latin" {
		return fonts.ChooseBuiltIn()
	}
	choice, err := fonts.ChooseOwn(notoFile(t, script))
	testkit.Must(t, err)
	return choice
}

func TestShapedNamesAreDrawnAlikeEverywhereAndCanBeFound(t *testing.T) {
	const fleet = `game: megacarrier
name: %s
ships: [{design: carrier, name: %[1]s, notes: %s}, {design: mecha, name: %[1]s, count: 2, aboard: %[1]s}]`
	for script, name := range map[string]string{
		"Latin":      "Ọ̀ṣun",
		"Thai":       "เรือน้ำผู้ใหญ่",
		"Arabic":     "السَّلام عليكم",
		"Hebrew":     "שָׁלוֹם עולם",
		"Devanagari": "विक्रमादित्य क्षि",
	} {
		t.Run(script, func(t *testing.T) {
			choice := fontsFor(t, script)
			text := fmt.Sprintf(fleet, name, strings.Repeat(name+" (12) ", 30))
			battle, problems := battles.Reader{Fonts: choice}.ReadText("f.yaml", []byte(text))
			testkit.Must(t, problems.Err())
			document := laidOut(t, battle, packs.Options{Fonts: choice})
			testkit.CheckPages(t, choice.Set, document.Pages, "letter")
			searchable := testkit.Run(t, encoded(t, document, "pdf"), "pdftotext", "-", "-")
			if found := bytes.Count(searchable, []byte(name)); found < 40 {
				t.Errorf("the name is found %d times", found)
			}
			document.Pages = document.Pages[:1]
			checkDrawnAlike(t, document, 0, 50)
		})
	}
}

func TestAnAccentStandsOnTopOfAnother(t *testing.T) {
	top := func(text string) draw.Length {
		return draw.Text{Font: draw.Font{Size: 100}, Text: text}.Trace(builtInFonts)[0].Bounds().Y
	}
	stacked := gametest.Force(t, testkit.Case(t, "stacked-accents.yaml")).Units[0].Name
	if accent, capital := top(stacked), top("Ọṣun"); accent > capital-12 {
		t.Errorf("the accent reaches %v, and the capital %v", accent, capital)
	}
}

func TestArabicLettersAreJoined(t *testing.T) {
	arabic := fontsFor(t, "Arabic")
	joined := arabic.Width("سسس", false)
	apart := 3 * arabic.Width("س", false)
	if joined > 0.9*apart {
		t.Errorf("joined, the letters take %v of %v", joined, apart)
	}
}

func TestHebrewRunsFromRightToLeft(t *testing.T) {
	hebrew := fontsFor(t, "Hebrew")
	for text, want := range map[string]string{
		"אב 12 גד":                      "דג 12 בא",
		"ab אב cd":                      "ab בא cd",
		typeset.Joined("אב", "6 units"): "בא  ·  6 units",
	} {
		runs, _ := hebrew.AppendRuns(nil, text, false)
		seen := ""
		for _, run := range runs {
			seen += run.Text
		}
		if seen != want {
			t.Errorf("%q is seen as %q, want %q", text, seen, want)
		}
	}
}

func TestADevanagariVowelComesBeforeItsConsonant(t *testing.T) {
	devanagari := fontsFor(t, "Devanagari")
	syllable, _ := devanagari.AppendRuns(nil, "कि", false)
	consonant, _ := devanagari.AppendRuns(nil, "क", false)
	if syllable[0].Shaped[1].ID != consonant[0].Shaped[0].ID {
		t.Errorf("the glyphs are %v", syllable[0].Shaped)
	}
}

func TestThousandsOfConsecutiveIdeographsAreAllPrintedInPlace(t *testing.T) {
	const firstIdeograph = 0x4e00
	var notes strings.Builder
	for i := range rune(1500) {
		notes.WriteRune(firstIdeograph + i)
	}
	fleet := battletest.Fleet(t, "game: megacarrier\nships: [{design: escort, notes: "+notes.String()+"}]")
	document := laidOut(t, fleet, only(packs.PartSheets))
	pdf := encoded(t, document, "pdf")
	testkit.Contains(t, testkit.Squeezed(string(testkit.Run(t, pdf, "pdftotext", "-raw", "-", "-"))), notes.String())
	ours := raster.Render(document.Pages[0], builtInFonts, comparisonDPI, draw.White)
	if stray := testkit.StrayInk(ours, drawnByPoppler(t, pdf, 0)); stray > 50 {
		t.Errorf("%d pixels differ", stray)
	}
}
