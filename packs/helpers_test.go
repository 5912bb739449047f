package packs_test

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/fonts"
	"fleetsheet/games"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/packs"
)

type change = battletest.Change

var (
	builtInFonts = fonts.New(nil)
	papers       = []string{"letter", "a4", "legal"}
	shapes       = []markers.Shape{markers.Square, markers.Round, markers.Hex}
	everyKind    = markers.Selection{Kinds: []string{markers.All}}
)

// only returns the options that print just some parts.
func only(parts ...packs.Part) packs.Options { return packs.Options{Parts: parts} }

// sheetsOn returns the options that print just the record sheets.
func sheetsOn(form, paper string) packs.Options {
	return packs.Options{Parts: []packs.Part{packs.PartSheets}, Form: form, Paper: paper}
}

func laidOut(t testkit.T, battle *battles.Battle, options packs.Options) *packs.Document {
	t.Helper()
	document, err := packs.LayOut(battle, options)
	testkit.Must(t, err)
	return document
}

// wordsOf returns the words of a pack on one line, with a space between each two.
func wordsOf(t testkit.T, battle *battles.Battle, options packs.Options) string {
	t.Helper()
	return onOneLine(testkit.Words(laidOut(t, battle, options).Pages...))
}

func onOneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// encoded returns a document's first file.
func encoded(t testkit.T, document *packs.Document, format string) []byte {
	t.Helper()
	files, err := document.Encode(packs.EncodeOptions{Format: format})
	testkit.Must(t, err)
	return files[0]
}

func pdfOf(t testkit.T, battle *battles.Battle, options packs.Options) string {
	t.Helper()
	return string(encoded(t, laidOut(t, battle, options), "pdf"))
}

func listed(t testkit.T, battle *battles.Battle, format string) string {
	t.Helper()
	data, err := packs.Roster(battle, packs.RosterOptions{Format: format})
	testkit.Must(t, err)
	return string(data)
}

func againstItself(fleet *battles.Battle) *battles.Battle { return battles.Join(fleet, fleet) }

// exampleWith reads the bundled fleet that a change is to.
func exampleWith(t testkit.T, made change) *battles.Battle {
	t.Helper()
	return battletest.Fleet(t, battletest.Examples(t, made)[made.Example+".yaml"])
}

// regatta reads a fleet for a game that is not built in.
func regatta(t testkit.T, text string) *battles.Battle {
	t.Helper()
	battle, problems := battles.Reader{Games: append(games.All(), gametest.Regatta{})}.ReadText("f.yaml", []byte(text))
	testkit.Must(t, problems.Err())
	return battle
}

func language(t testkit.T, name string) *languages.Language {
	t.Helper()
	found, err := languages.BuiltIn(name)
	testkit.Must(t, err)
	return found
}

// textOf returns "" for a mark that is not text.
func textOf(mark testkit.Mark) string {
	text, _ := mark.Shape.(draw.Text)
	return text.Text
}

func checkError(t testkit.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("there is no error, want %q", parts)
	}
	testkit.Contains(t, err.Error(), parts...)
}

func checkList(t testkit.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// checkLacks is the opposite of testkit.Contains.
func checkLacks(t testkit.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q is in:\n%.3000s", part, text)
		}
	}
}

const comparisonDPI = 150

// drawnByPoppler returns a page of a PDF, counted from 0. It asks for a PGM, which is a short heading and then a byte
// of grey for each pixel, since poppler takes longer to compress a PNG than to draw the page.
func drawnByPoppler(t *testing.T, pdf []byte, page int) image.Image {
	t.Helper()
	dpi := fmt.Sprint(comparisonDPI)
	file := testkit.Run(t, pdf, "pdftoppm", "-gray", "-r", dpi, "-f", fmt.Sprint(page+1), "-singlefile", "-")
	var width, height int
	_, err := fmt.Fscanf(bytes.NewReader(file), "P5\n%d %d", &width, &height)
	testkit.Must(t, err)
	picture := image.NewGray(image.Rect(0, 0, width, height))
	picture.Pix = file[len(file)-width*height:]
	return picture
}

// checkDrawnAlike has other programs draw a page, from the PDF and from the SVG, and compares theirs with our raster.
func checkDrawnAlike(t *testing.T, document *packs.Document, page, allowedPixels int) {
	t.Helper()
	drawings, err := document.Encode(packs.EncodeOptions{Format: "svg"})
	testkit.Must(t, err)
	dpi := fmt.Sprint(comparisonDPI)
	ours := raster.Render(document.Pages[page], document.Fonts().Set, comparisonDPI, draw.White)
	byRSVG := testkit.Run(t, drawings[page], "rsvg-convert", "-d", dpi, "-p", dpi, "-b", "white")
	for tool, theirs := range map[string]image.Image{
		"pdftoppm":     drawnByPoppler(t, encoded(t, document, "pdf"), page),
		"rsvg-convert": testkit.DecodePNG(t, byRSVG),
	} {
		if stray := testkit.StrayInk(ours, theirs); stray > allowedPixels {
			t.Errorf("page %d of %s by %s: %d pixels differ", page+1, document.Title, tool, stray)
		}
	}
}
