package sheets_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// editedFormE returns the source of a built-in form, with each old text in a list of pairs replaced by the new.
func editedFormE(t testkit.T, oldAndNew ...string) string {
	source, err := templates.Source(gametest.Games[0], "e")
	testkit.Must(t, err)
	return strings.NewReplacer(oldAndNew...).Replace(string(source))
}

func setupWithTemplate(t testkit.T, source string) setup {
	template, err := templates.Load(gametest.Games, "t.yaml", []byte(source))
	testkit.Must(t, err)
	return setup{template: template}
}

func TestAnEditedForm(t *testing.T) {
	source := editedFormE(t,
		"crew: Crew", "crew: Besatzung",
		"propulsion: Propulsion", "propulsion: Antriebsmaschinenanlage und Geschwindigkeit",
		"title: Turn sequence", "title: Zugfolge",
		"portrait  #", "landscape #",
		"columns: 2", "columns: 3",
		"  rows: 4", "  rows: 3",
		"[crew, propulsion]", "[propulsion, crew]",
		" turn, odds,", " club, turn,",
		"reference:\n", "reference:\n  club: {title: Vereinsregel, rows: [[Bier]]}\n")
	pages := setupWithTemplate(t, source).printed(t, gametest.Example(t, "standard"))
	testkit.CheckPages(t, fontSet, pages, "letter")

	page := pages[0]
	text := testkit.Words(page)
	testkit.Contains(t, text, "Besatzung", "Zugfolge", "Vereinsregel")
	if strings.Contains(text, "Hit odds") {
		t.Error("a table that was taken off the form is printed")
	}
	if page.Size.W < page.Size.H {
		t.Errorf("the page is %v, want it on its side", page.Size)
	}
	if first := withRole(page, draw.CheckBox)[0].Tag.Track; first != "propulsion" {
		t.Errorf("the first track is %s, want propulsion", first)
	}
}

func TestAMinimalTemplateUsesTheBuiltInWords(t *testing.T) {
	const source = "record: [[{tracks: [crew, propulsion, targeting, movement, shields, cag, beam, torpedoes]}]]"
	pages := setupWithTemplate(t, source).printed(t, gametest.Example(t, "lantern"))
	testkit.CheckPages(t, fontSet, pages, "letter")
	testkit.Contains(t, testkit.Words(pages...), "Propulsion", "Turn sequence")
}

func TestTemplatesThatCannotWorkAreRefusedAtTheirLine(t *testing.T) {
	force := gametest.Example(t, "standard")
	for _, test := range []struct{ from, to, want string }{
		{"columns: 2", "columns: 6", "cannot hold this record"},
		{"rows: 4", "rows: 15", "cannot hold even the smallest record"},
		{"rows: 1 ", "rows: 4 ", "the tables would take all"},
		{"  propulsion: {icon: drive,", "  propulsion: {write_in: true,", "one written value would lose"},
		{
			"record:\n  - - tracks: [crew, propulsion]",
			"record:\n  - - tracks: [crew]",
			"leaves out the track propulsion, which Unanswerable has",
		},
	} {
		source := editedFormE(t, test.from, test.to)
		before, _, _ := strings.Cut(source, test.to)
		place := fmt.Sprintf("t.yaml:%d:", strings.Count(before, "\n")+1)
		_, err := setupWithTemplate(t, source).records(t, force)
		if err == nil || !strings.Contains(err.Error(), test.want) || !strings.HasPrefix(err.Error(), place) {
			t.Errorf("%q: want %q at %s, got %v", test.to, test.want, place, err)
		}
	}
}

// templateChanges lists keys of a template, each with values that go well past what is sensible.
var templateChanges = []struct {
	key    string
	values []string
}{
	{"orientation", []string{"portrait", "landscape"}},
	{"columns", []string{"1", "2", "3"}},
	{"rows", []string{"1", "2", "3", "6"}},
	{"gap", []string{"1mm", "20mm"}},
	{"box", []string{"3mm", "7mm", "12mm"}},
	{"smallest_box", []string{"3mm", "6mm"}},
	{"label_size", []string{"6pt", "16pt"}},
	{"name_size", []string{"6pt", "28pt"}},
	{"head", []string{"tint", "tab", "rule"}},
	{"corner", []string{"0mm", "4mm"}},
	{"steering", []string{"6mm", "40mm"}},
	{"picture", []string{"6mm", "40mm"}},
	{"size", []string{"6pt", "12pt"}},
}

var (
	// plainLabel matches a line that gives a label with no values in it.
	plainLabel = regexp.MustCompile(`(?m)^  \w+: [^"{\n]+$`)
	// labelEndings leaves most labels as they are, and gives some a long word or many words.
	labelEndings = []string{
		"", "", "", "", "", "geschwindigkeit", " und noch viele lange Worte dazu, so viele wie es nur geht",
	}
)

// generatedTemplate edits one of a game's forms at random.
func generatedTemplate(t *rapid.T, game rules.Game) string {
	source, err := templates.Source(game, rapid.SampledFrom(templates.Names(game)).Draw(t, "form"))
	testkit.Must(t, err)
	layout, wording, _ := strings.Cut(string(source), "labels:\n")
	labels, reference, _ := strings.Cut(wording, "reference:")

	for _, change := range templateChanges {
		if rapid.IntRange(0, 3).Draw(t, change.key) != 0 {
			continue
		}
		line := regexp.MustCompile(`(?m)^([ -]+` + change.key + `: )\S+`)
		layout = line.ReplaceAllString(layout, "${1}"+rapid.SampledFrom(change.values).Draw(t, "value"))
	}
	labels = plainLabel.ReplaceAllStringFunc(labels, func(line string) string {
		return line + rapid.SampledFrom(labelEndings).Draw(t, "ending")
	})
	return layout + "labels:\n" + labels + "reference:" + reference
}

func TestATemplateIsRefusedOrMeetsTheStandard(t *testing.T) {
	testkit.Seed(t, "40")
	printedAny := false
	rapid.Check(t, func(t *rapid.T) {
		example := rapid.SampledFrom([]string{"starter", "outpost", "megacarrier"}).Draw(t, "fleet")
		force := gametest.Example(t, example)
		s := setupWithTemplate(t, generatedTemplate(t, force.Game))
		check := func(pages []draw.Page, err error) {
			if err != nil && !strings.HasPrefix(err.Error(), "t.yaml:") {
				t.Fatalf("refused with no line: %v", err)
			}
			testkit.CheckPages(t, fontSet, pages, "letter")
		}

		filled, err := s.records(t, force)
		check(filled, err)
		if err == nil {
			printedAny = true
		}
		check(s.blank(t, force.Game, 1))

		reference, err := s.job(t, force.Game, force).QuickReference(0, 0)
		testkit.Must(t, err)
		testkit.CheckPages(t, fontSet, reference, "letter")
	})
	if !printedAny {
		t.Error("every template was refused")
	}
}
