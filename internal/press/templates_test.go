package press_test

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/press"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/games"
	"fleetsheet/templates"
)

func formE(t testkit.T, pairs ...string) string {
	source, err := templates.Source(games.All[0], "e")
	testkit.Must(t, err)
	return strings.NewReplacer(pairs...).Replace(string(source))
}

func printWith(text string, force *rules.Force) (draw.Document, error) {
	template, err := press.LoadTemplate("t.yaml", []byte(text), set)
	if err != nil {
		return draw.Document{}, err
	}
	p, err := press.New(template.Game, []*rules.Force{force}, set, press.Options{Template: template})
	if err != nil {
		return draw.Document{}, err
	}
	return p.Print([]string{press.Sheets}, usualMarkers())
}

func TestAWrittenOutFormPrintsAsTheBuiltInOne(t *testing.T) {
	for _, game := range games.All {
		force := testkit.Example(t, game.Dialect().Starter)
		for _, form := range templates.Names(game) {
			source, err := templates.Source(game, form)
			testkit.Must(t, err)
			own, err := printWith(string(source), force)
			testkit.Must(t, err)
			p := newPress(t, press.Options{Form: form}, force)
			if !bytes.Equal(encoded(t, p, own, "pdf"), encoded(t, p, printed(t, p, press.Sheets), "pdf")) {
				t.Errorf("form %s differs when written out", form)
			}
		}
	}
}

func TestAnEditedForm(t *testing.T) {
	document, err := printWith(formE(t, "crew: Crew", "crew: Besatzung", "propulsion: Propulsion", "propulsion: Antriebsmaschinenanlage und Geschwindigkeit",
		"title: Turn sequence", "title: Zugfolge", "portrait  #", "landscape #", "columns: 2", "columns: 3", "  rows: 4", "  rows: 3",
		"[crew, propulsion]", "[propulsion, crew]", "show: [turn, odds,", "show: [club, turn,", "reference:\n", "reference:\n  club: {title: Vereinsregel, rows: [[Bier]]}\n"),
		testkit.Example(t, "standard"))
	testkit.Must(t, err)
	testkit.CheckPages(t, set, document.Pages, "letter")
	page := document.Pages[0]
	words := testkit.Words(page)
	testkit.Contains(t, words, "Besatzung", "Zugfolge", "Vereinsregel")
	if page.Size.W < page.Size.H || strings.Contains(words, "Hit odds") || withRole(page, draw.CheckBox)[0].Tag.Damage != "propulsion" {
		t.Errorf("the page is %v, with:\n%s", page.Size, words)
	}
}

func TestAMinimalTemplateUsesTheBuiltInWords(t *testing.T) {
	document, err := printWith("record: [[{tracks: [crew, propulsion, targeting, movement, shields, cag, beam, torpedoes]}]]", testkit.Example(t, "lantern"))
	testkit.Must(t, err)
	testkit.CheckPages(t, set, document.Pages, "letter")
	testkit.Contains(t, testkit.Words(document.Pages...), "Propulsion", "Turn sequence")
}

func TestTemplatesThatCannotWorkAreRefusedAtTheirLine(t *testing.T) {
	for _, test := range [][3]string{
		{"smallest_box: 3.2mm", "smallest_box: 2mm", "a check box must be 3mm or more"},
		{"label_size: 7.5pt", "label_size: 5pt", "text must be 6pt or more"},
		{"columns: 2", "columns: 6", "cannot hold this record"},
		{"rows: 4", "rows: 15", "cannot hold even the smallest record"},
		{"rows: 1 ", "rows: 4 ", "the tables would take all"},
		{"shields, cag]", "shields, cog]", `no track "cog"; did you mean "cag"?`},
		{"shields, cag]", "shields, cag, crew]", "already placed"},
		{`points: "{} pts"`, "points: Punkte", "needs {} 1 time"},
		{"  propulsion: {icon: drive,", "  propulsion: {write_in: true,", "one written value would lose"},
		{"crew: Crew", "crew: 🚀", "cannot print"},
		{"record:\n  - - tracks: [crew, propulsion]", "record:\n  - - tracks: [crew]", "leaves out the track propulsion, which Unanswerable has"},
	} {
		text := formE(t, test[0], test[1])
		_, err := printWith(text, testkit.Example(t, "standard"))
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
		force := testkit.Example(t, rapid.SampledFrom([]string{"starter", "outpost", "megacarrier"}).Draw(t, "fleet"))
		template, err := press.LoadTemplate("t.yaml", []byte(generatedTemplate(t, force.Game)), set)
		testkit.Must(t, err)
		p := newPress(t, press.Options{Template: template}, force)
		filled, errFilled := p.Print([]string{press.Sheets, press.Reference}, usualMarkers())
		blank, errBlank := p.Blank(1)
		for _, err := range []error{errFilled, errBlank} {
			if err != nil && !strings.HasPrefix(err.Error(), "t.yaml:") {
				t.Fatalf("refused with no line: %v", err)
			}
		}
		printedAny = printedAny || errFilled == nil
		testkit.CheckPages(t, set, append(filled.Pages, blank.Pages...), "letter")
	})
	if !printedAny {
		t.Error("every template was refused")
	}
}
