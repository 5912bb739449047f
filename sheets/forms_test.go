package sheets_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

func formE(t testkit.T, pairs ...string) string {
	source, err := templates.Source(gametest.Games[0], "e")
	testkit.Must(t, err)
	return strings.NewReplacer(pairs...).Replace(string(source))
}

func printWith(t testkit.T, text string, force *rules.Force) ([]draw.Page, error) {
	template, err := templates.Load(gametest.Games, "t.yaml", []byte(text))
	testkit.Must(t, err)
	return setup{Template: template}.records(t, force)
}

func TestAnEditedForm(t *testing.T) {
	pages, err := printWith(t, formE(t, "crew: Crew", "crew: Besatzung", "propulsion: Propulsion", "propulsion: Antriebsmaschinenanlage und Geschwindigkeit",
		"title: Turn sequence", "title: Zugfolge", "portrait  #", "landscape #", "columns: 2", "columns: 3", "  rows: 4", "  rows: 3",
		"[crew, propulsion]", "[propulsion, crew]", " turn, odds,", " club, turn,", "reference:\n", "reference:\n  club: {title: Vereinsregel, rows: [[Bier]]}\n"),
		gametest.Example(t, "standard"))
	testkit.Must(t, err)
	testkit.CheckPages(t, set, pages, "letter")
	page := pages[0]
	words := testkit.Words(page)
	testkit.Contains(t, words, "Besatzung", "Zugfolge", "Vereinsregel")
	if page.Size.W < page.Size.H || strings.Contains(words, "Hit odds") || withRole(page, draw.CheckBox)[0].Tag.Track != "propulsion" {
		t.Errorf("the page is %v, with:\n%s", page.Size, words)
	}
}

func TestAMinimalTemplateUsesTheBuiltInWords(t *testing.T) {
	pages, err := printWith(t, "record: [[{tracks: [crew, propulsion, targeting, movement, shields, cag, beam, torpedoes]}]]", gametest.Example(t, "lantern"))
	testkit.Must(t, err)
	testkit.CheckPages(t, set, pages, "letter")
	testkit.Contains(t, testkit.Words(pages...), "Propulsion", "Turn sequence")
}

func TestTemplatesThatCannotWorkAreRefusedAtTheirLine(t *testing.T) {
	for _, test := range [][3]string{
		{"columns: 2", "columns: 6", "cannot hold this record"},
		{"rows: 4", "rows: 15", "cannot hold even the smallest record"},
		{"rows: 1 ", "rows: 4 ", "the tables would take all"},
		{"  propulsion: {icon: drive,", "  propulsion: {write_in: true,", "one written value would lose"},
		{"record:\n  - - tracks: [crew, propulsion]", "record:\n  - - tracks: [crew]", "leaves out the track propulsion, which Unanswerable has"},
	} {
		text := formE(t, test[0], test[1])
		_, err := printWith(t, text, gametest.Example(t, "standard"))
		line := strings.Count(text[:strings.Index(text, test[1])], "\n") + 1
		if err == nil || !strings.Contains(err.Error(), test[2]) || !strings.HasPrefix(err.Error(), fmt.Sprintf("t.yaml:%d:", line)) {
			t.Errorf("%q: want %q on line %d, got %v", test[1], test[2], line, err)
		}
	}
}

// generatedTemplate edits a built-in form at random, well past what is sensible.
func generatedTemplate(t *rapid.T, game rules.Game) string {
	source, err := templates.Source(game, rapid.SampledFrom(templates.Names(game)).Draw(t, "form"))
	testkit.Must(t, err)
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	form, wording, _ := strings.Cut(string(source), "labels:\n")
	for _, change := range [][]string{
		{"orientation", "portrait", "landscape"}, {"columns", "1", "2", "3"}, {"rows", "1", "2", "3", "6"}, {"gap", "1mm", "20mm"}, {"box", "3mm", "7mm", "12mm"},
		{"smallest_box", "3mm", "6mm"}, {"label_size", "6pt", "16pt"}, {"name_size", "6pt", "28pt"}, {"head", "tint", "tab", "rule"}, {"corner", "0mm", "4mm"},
		{"steering", "6mm", "40mm"}, {"picture", "6mm", "40mm"}, {"size", "6pt", "12pt"},
	} {
		if value := regexp.MustCompile(`(?m)^([ -]+` + change[0] + `: )\S+`); rapid.IntRange(0, 3).Draw(t, change[0]) == 0 {
			form = value.ReplaceAllString(form, "${1}"+pick(change[1:]...))
		}
	}
	labels, reference, _ := strings.Cut(wording, "reference:")
	labels = regexp.MustCompile(`(?m)^  \w+: [^"{\n]+$`).ReplaceAllStringFunc(labels, func(line string) string {
		return line + pick("", "", "", "", "", "geschwindigkeit", " und noch viele lange Worte dazu, so viele wie es nur geht")
	})
	return form + "labels:\n" + labels + "reference:" + reference
}

func TestATemplateIsRefusedOrMeetsTheStandard(t *testing.T) {
	testkit.Seed(t, "40")
	printedAny := false
	rapid.Check(t, func(t *rapid.T) {
		force := gametest.Example(t, rapid.SampledFrom([]string{"starter", "outpost", "megacarrier"}).Draw(t, "fleet"))
		template, err := templates.Load(gametest.Games, "t.yaml", []byte(generatedTemplate(t, force.Game)))
		testkit.Must(t, err)
		s := setup{Template: template}
		filled, errFilled := s.records(t, force)
		blank, errBlank := s.blank(t, force.Game, 1)
		reference, err := s.job(t, force.Game, force).QuickReference(0, 0)
		testkit.Must(t, err)
		for _, err := range []error{errFilled, errBlank} {
			if err != nil && !strings.HasPrefix(err.Error(), "t.yaml:") {
				t.Fatalf("refused with no line: %v", err)
			}
		}
		printedAny = printedAny || errFilled == nil
		testkit.CheckPages(t, set, slices.Concat(filled, blank, reference), "letter")
	})
	if !printedAny {
		t.Error("every template was refused")
	}
}
