package fleetsheet_test

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/templates"
)

func language(t testkit.T, name string) *languages.Language {
	t.Helper()
	language, err := languages.BuiltIn(name)
	testkit.Must(t, err)
	return language
}

var hasWord = regexp.MustCompile(`[A-Za-z]{2}`)

// phrasesInSource finds the English that the code hands to a language as it stands.
func phrasesInSource(t *testing.T) (phrases []string) {
	argument := map[string][]int{"Of": {0}, "Words": {0}, "Word": {0}, "Find": {0}, "Advise": {1}, "say": {2}, "adviseOnLoss": {2}, "Count": {1, 2}, "Say": {0}, "finishSheet": {0}}
	testkit.Must(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.HasPrefix(path, ".") || strings.HasPrefix(path, "cmd") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		ast.Inspect(file, func(node ast.Node) bool {
			call, _ := node.(*ast.CallExpr)
			if call == nil || len(call.Args) == 0 {
				return true
			}
			method, _ := call.Fun.(*ast.SelectorExpr)
			if method == nil || slices.Contains([]string{"rules.Say", "diag.Count", "strings.Count"}, fmt.Sprint(method.X, ".", method.Sel)) {
				return true
			}
			for _, i := range argument[method.Sel.Name] {
				if literal, ok := call.Args[min(i, len(call.Args)-1):][0].(*ast.BasicLit); ok && (method.Sel.Name != "Find" || len(call.Args) > 1) {
					phrase, _ := strconv.Unquote(literal.Value)
					phrases = append(phrases, phrase)
				}
			}
			return true
		})
		return err
	}))
	return phrases
}

func TestTheBuiltInLanguagesLackNoPhrase(t *testing.T) {
	english := phrasesInSource(t)
	if len(english) < 80 {
		t.Errorf("only %d phrases were found in the code", len(english))
	}
	for _, game := range gametest.Games {
		template, err := templates.BuiltIn(game, "")
		testkit.Must(t, err)
		english = slices.AppendSeq(english, maps.Values(template.Labels))
		for _, table := range template.Reference {
			english = slices.Concat(english, []string{table.Title, table.Note}, table.Columns, slices.Concat(table.Rows...))
		}
		for _, key := range game.Format().ShipKeys {
			english = append(english, key.Label)
		}
		for _, design := range gametest.Example(t, game.Format().Starter).Designs {
			for _, track := range game.Format().DamageKeys {
				if name := design.TrackName(track.Key); len(name.Args) == 0 && !strings.HasPrefix(name.English, "Part ") && !strings.HasPrefix(name.English, "Beam ") {
					english = append(english, name.English)
				}
			}
		}
	}
	for _, option := range languages.Options()[1:] {
		source, err := languages.Source(option.Value)
		testkit.Must(t, err)
		own, err := fleetsheet.ReadLanguage("own.yaml", source, fleetsheet.LoadOptions{})
		testkit.Must(t, err)
		testkit.Contains(t, string(source), "translated by a language model")
		for _, phrase := range slices.Concat(english, languages.Phrases()) {
			if hasWord.MatchString(phrase) && own.Phrases[words.Key(phrase)] == "" {
				t.Errorf("%s lacks %q", option.Value, phrase)
			}
		}
	}
}

// The whole pack is printed in a language of nothing but Greek, so any Latin word that is no name was missed.
func TestNothingPrintsInEnglish(t *testing.T) {
	greek := &languages.Language{Decimal: ",", Thousands: "’", Phrases: map[string]string{}}
	for _, phrase := range languages.Phrases() {
		greek.Phrases[words.Key(phrase)] = regexp.MustCompile(`[A-Za-z]+`).ReplaceAllString(phrase, "λξ")
	}
	advised := checked(t, `
name: "1"
budget: 10
house_rules: [reduced-bridge-hits]
history: [{name: "2", date: "3", result: "4", losses: ["5"]}]
designs:
  "6": {type: CV, size: super, crew: 40, propulsion: 4, targeting: 3, shields: 10, movement: 20, beams: [{bearing: front, range: 99.5, to_hit: 9, dice: 30}], cost: 1200}
  "7": {type: Stn, crew: 4, propulsion: 4, targeting: 3, movement: 2, torpedoes: {bearing: left, range: 9, to_hit: 4, count: 2}}
  "8": {type: Boarding, pods: 2, targeting: 9, movement: 20}
ships: [{design: "6", conditions: [shield-front, no-turns], damage: {beam_1: 1, flight_deck: 1}}, {design: "7", damage: {crew: 4}}, {design: "7", status: reserve}, {design: "8", group: "9"}]`)
	battle, err := fleetsheet.LoadBattle(fleets.Examples(), "battle.yaml", fleetsheet.LoadOptions{})
	testkit.Must(t, err)
	var pages []draw.Page
	var names strings.Builder
	for _, fleets := range [][]*fleetsheet.Fleet{battle.Fleets, {advised, example(t, "outpost")}, {example(t, "megacarrier"), example(t, "megacarrier")},
		{example(t, "full-thrust"), example(t, "full-thrust")}} {
		for _, form := range templates.Names(fleets[0].Game) {
			pages = append(pages, laidOut(t, options{Form: form, Language: greek, Markers: fleetsheet.MarkerOptions{Options: markers.Options{Size: 30, Sides: markers.Fold}}}, fleets...).Pages...)
		}
		for _, fleet := range fleets {
			fleet.Fleet.EachText(func(text string, _ *spec.Value) { names.WriteString(text + " ") })
			names.WriteString(fleet.Game.Format().Title + " ")
		}
	}
	battle.Values.Walk(func(v *spec.Value) { names.WriteString(v.Text + " ") })
	for _, layOut := range []func(options) (*fleetsheet.Document, error){
		fleetsheet.LayOutSupply, func(o options) (*fleetsheet.Document, error) { return fleetsheet.LayOutBlank(3, o) },
		func(o options) (*fleetsheet.Document, error) {
			return fleetsheet.LayOutMap(markers.Map{Columns: 15, Rows: 15}, o)
		},
	} {
		document, err := layOut(options{Language: greek})
		testkit.Must(t, err)
		pages = append(pages, document.Pages...)
	}
	word, text := regexp.MustCompile(`\b[A-Za-z]{2,}\b`), testkit.Words(pages...)
	known := word.FindAllString(names.String()+" AP AS FP FS mm in Stn Ftr BB BC CV CA CL DD FF Cvt reduced bridge hits", -1)
	if missed := slices.DeleteFunc(word.FindAllString(text, -1), func(w string) bool { return slices.Contains(known, w) }); len(missed) > 0 {
		t.Errorf("in English: %v", slices.Compact(slices.Sorted(slices.Values(missed))))
	}
	if number := regexp.MustCompile(`\d\.\d|\d,\d{3}\b`).FindString(text); number != "" {
		t.Errorf("%s is written the English way", number)
	}
	testkit.Contains(t, text, "99,5″", "1’200")
}

func TestTranslatedMarkersKeepTheirIcons(t *testing.T) {
	onePhrase, err := languages.Load("it.yaml", []byte("phrases: [{english: Bridge hit, local: Ponte}]"), func(string) error { return nil })
	testkit.Must(t, err)
	// A face is its ground, its icon and its lines of words.
	countIcons := func(in *languages.Language) (icons int, text string) {
		pages := laidOut(t, options{Parts: only(fleetsheet.PartMarkers), Language: in}, example(t, "standard")).Pages
		for _, page := range pages {
			for _, shape := range page.Shapes {
				if face, ok := shape.(draw.Use); ok && len(face.Group.Shapes) > 1 {
					if _, isIcon := face.Group.Shapes[1].(draw.Use); isIcon {
						icons++
					}
				}
			}
		}
		return icons, testkit.Words(pages...)
	}
	inEnglish, _ := countIcons(nil)
	for caption, in := range map[string]*languages.Language{"Ponte": onePhrase, "Brücke": language(t, "de"), "asserelle": language(t, "fr"), "uente": language(t, "es")} {
		icons, text := countIcons(in)
		if testkit.Contains(t, text, caption); icons != inEnglish || icons < 85 {
			t.Errorf("with %q there are %d icons, and in English %d", caption, icons, inEnglish)
		}
	}
}

func TestBuiltInDesignsAndPlaysNotesAreTranslated(t *testing.T) {
	german := options{Language: language(t, "de")}
	fleet := checked(t, "game: megacarrier\ndesigns: {Own fighter: {type: fighter}}\nships: [{design: escort}, {design: Own fighter}]")
	printed := testkit.Words(laidOut(t, german, fleet).Pages...)
	if testkit.Contains(t, printed, german.Language.Word("escort"), "Own fighter"); strings.Contains(strings.ToLower(printed), "escort") {
		t.Errorf("a built-in design is in English:\n%s", printed)
	}
	p := begin(t, example(t, "starter"))
	p.tap("Early Start", "crew", 1)
	printed = strings.Join(strings.Fields(testkit.Words(laidOut(t, german, p.Printable(0)...).Pages...)), " ")
	testkit.Contains(t, printed, "Runde 1.", german.Language.Say("At this turn's end, cross off {}.", "Besatzung ×2"))
}

func TestALanguageIsNamedByAFlagABattleOrAFleet(t *testing.T) {
	files := testkit.Files{
		"b.yaml": "print: {lang: lang/it.yaml}\nsides: [{name: A, fleets: [f.yaml]}]", "f.yaml": strings.Replace(gametest.ExampleText(t, "starter"), "print:\n", "print:\n  language: French\n  template: t.yaml\n", 1),
		"lang/it.yaml": "decimal: comma\nphrases: [{english: crew, local: equipaggio}, {english: Shields, local: Scudi}, {english: '{} of {}', local: '{2} > {1}'}]",
		"t.yaml":       "record: [[{tracks: [crew, propulsion, targeting, movement, shields, cag, beam, torpedoes, craft, flight_deck]}]]\nlabels: {crew: Hands, targeting: Targeting}",
	}
	printed := func(path string, chosen *languages.Language) string {
		battle, problems := fleetsheet.ReadAny(path, files, fleetsheet.LoadOptions{})
		testkit.Must(t, problems.Err())
		return testkit.Words(laidOut(t, options{Language: chosen}, battle...).Pages...)
	}
	testkit.Contains(t, printed("f.yaml", nil), "Hands", "Visée", "Boucliers", "3\u00a0715 pts")
	testkit.Contains(t, printed("b.yaml", nil), "Hands", "Targeting", "Scudi", "5.000 > 3.715 points")
	testkit.Contains(t, printed("b.yaml", language(t, "en")), "Hands", "Shields", "3,715 pts")
	testkit.Contains(t, printed("b.yaml", language(t, "DE-at")), "Schilde", "3.715 Pkt.", "249,6")
}

func TestFaultsInALanguageAreRefusedAtTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"phrases:\n- {english: '{} pts', local: Punkte}":                     "l.yaml:2:30: local: this needs {} 1 time",
		"phrases:\n- {english: '{} of {}', local: '{1} {3}'}":                "needs {} 2 times",
		"phrases:\n- {english: Quick referense, local: X}":                   `did you mean "Quick reference"?`,
		"phrases:\n- {english: Crew, local: A}\n- {english: Crew, local: B}": "l.yaml:3:13: this phrase is also on line 2",
		"phrases:\n- {english: Crew, local: טייס}":                           "the fonts lack it",
		"decimal: comma\nthousands: comma\nphrases: []":                      "also the decimal mark",
	} {
		_, err := fleetsheet.ReadLanguage("l.yaml", []byte(text), fleetsheet.LoadOptions{})
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}

func notoFont(t *testing.T, script string) *fleetsheet.Fonts {
	if script == "" {
		return fleetsheet.NewFonts()
	}
	data, err := os.ReadFile("/usr/share/fonts/truetype/noto/NotoSans" + script + "-Regular.ttf")
	if err != nil {
		testkit.Lacking(t, "the Noto fonts")
	}
	fonts, err := fleetsheet.LoadFonts(data)
	testkit.Must(t, err)
	return fonts
}

func TestShapedNamesAreDrawnAlikeEverywhereAndCanBeFound(t *testing.T) {
	for script, name := range map[string]string{"": "Ọ̀ṣun", "Thai": "เรือน้ำผู้ใหญ่", "Arabic": "السَّلام عليكم", "Hebrew": "שָׁלוֹם עולם", "Devanagari": "विक्रमादित्य क्षि"} {
		t.Run(script, func(t *testing.T) {
			fonts := notoFont(t, script)
			text := fmt.Sprintf("game: megacarrier\nname: %s\nships: [{design: carrier, name: %[1]s, notes: %s}, {design: mecha, name: %[1]s, count: 2, aboard: %[1]s}]", name, strings.Repeat(name+" (12) ", 30))
			fleet, problems := fleetsheet.Read("f.yaml", []byte(text), nil, fleetsheet.LoadOptions{Fonts: fonts})
			testkit.Must(t, problems.Err())
			document := laidOut(t, options{Fonts: fonts}, fleet)
			testkit.CheckPages(t, fonts.Set, document.Pages, "letter")
			pdf := encoded(t, document, "pdf")
			if found := bytes.Count(testkit.Run(t, pdf, "pdftotext", "-", "-"), []byte(name)); found < 40 {
				t.Errorf("the name is found %d times", found)
			}
			ours := raster.Render(document.Pages[0], fonts.Set, 150, draw.White)
			for tool, data := range map[string][]byte{
				"pdftoppm":     testkit.Run(t, pdf, "pdftoppm", "-r", "150", "-png", "-singlefile", "-"),
				"rsvg-convert": testkit.Run(t, encoded(t, document, "svg"), "rsvg-convert", "-d", "150", "-p", "150", "-b", "white"),
			} {
				if stray := testkit.StrayInk(ours, testkit.DecodePNG(t, data)); stray > 50 {
					t.Errorf("%s: %d pixels differ", tool, stray)
				}
			}
		})
	}
}

func TestLettersTakeTheirPlaces(t *testing.T) {
	outlines := func(fonts *fleetsheet.Fonts, text string) (bounds []draw.Rect) {
		for _, path := range (draw.Text{Font: draw.Font{Size: 100}, Text: text}).Trace(fonts.Set) {
			bounds = append(bounds, path.Bounds())
		}
		return bounds
	}
	stacked := checked(t, testkit.Case(t, "stacked-accents.yaml")).Units[0].Name
	if with, without := outlines(notoFont(t, ""), stacked)[0], outlines(notoFont(t, ""), "Ọṣun")[0]; with.Y > without.Y-12 {
		t.Errorf("the accent reaches %v, and the capital %v", with.Y, without.Y)
	}
	arabic := notoFont(t, "Arabic")
	if joined, apart := arabic.Width("سسس", false), 3*arabic.Width("س", false); joined > 0.9*apart {
		t.Errorf("joined, the letters take %v of %v", joined, apart)
	}
	order := func(fonts *fleetsheet.Fonts, text string) (seen string) {
		runs, _ := fonts.AppendRuns(nil, text, false)
		for _, run := range runs {
			seen += run.Text
		}
		return seen
	}
	hebrew := notoFont(t, "Hebrew")
	for text, want := range map[string]string{"אב 12 גד": "דג 12 בא", "ab אב cd": "ab בא cd", typeset.Joined("אב", "6 units"): "בא  ·  6 units"} {
		if got := order(hebrew, text); got != want {
			t.Errorf("%q is seen as %q, want %q", text, got, want)
		}
	}
	devanagari := notoFont(t, "Devanagari")
	runs, _ := devanagari.AppendRuns(nil, "कि", false)
	if alone, _ := devanagari.AppendRuns(nil, "क", false); runs[0].Shaped[1].ID != alone[0].Shaped[0].ID {
		t.Errorf("the vowel does not come before its consonant: %v", runs[0].Shaped)
	}
}

func TestThousandsOfConsecutiveIdeographsAreAllPrintedInPlace(t *testing.T) {
	var notes []rune
	for r := range rune(1500) {
		notes = append(notes, 0x4e00+r)
	}
	document := laidOut(t, options{Parts: only(fleetsheet.PartSheets)}, checked(t, "game: megacarrier\nships: [{design: escort, notes: "+string(notes)+"}]"))
	pdf := encoded(t, document, "pdf")
	testkit.Contains(t, testkit.Squeezed(string(testkit.Run(t, pdf, "pdftotext", "-raw", "-", "-"))), string(notes))
	theirs := testkit.DecodePNG(t, testkit.Run(t, pdf, "pdftoppm", "-r", "150", "-png", "-singlefile", "-"))
	if stray := testkit.StrayInk(raster.Render(document.Pages[0], set, 150, draw.White), theirs); stray > 50 {
		t.Errorf("%d pixels differ", stray)
	}
}
