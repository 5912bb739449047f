package packs_test

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/fonts"
	"fleetsheet/games"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/packs"
	"fleetsheet/templates"
)

// printKeys is the change that adds some keys to those under an example's print key.
func printKeys(example string, keys ...string) change {
	return change{Example: example, Old: "print:\n", New: "print:\n  " + strings.Join(keys, "\n  ") + "\n"}
}

// clubFiles is the examples with some changes, beside a template and a font.
func clubFiles(t *testing.T, changes ...change) testkit.Files {
	form, err := templates.Source(games.All()[0], "card")
	testkit.Must(t, err)
	files := battletest.Examples(t, changes...)
	files["form.yaml"] = string(form)
	files["Go.ttf"] = string(goregular.TTF)
	return files
}

func TestAFleetNamesItsOwnTemplateFontAndCounters(t *testing.T) {
	// The files are in a folder, since those that a fleet names are found beside it.
	files := testkit.Files{}
	for path, text := range clubFiles(t, printKeys("starter", "template: form.yaml", "font: Go.ttf", "counters: yes")) {
		files["club/"+path] = text
	}
	naming := battletest.Read(t, files, "club/starter.yaml")
	plain := battletest.Example(t, "starter")
	goFont, err := fonts.ChooseOwn(goregular.TTF)
	testkit.Must(t, err)
	asked := packs.Options{Form: "card", Fonts: goFont, Markers: packs.MarkerOptions{Selection: everyKind}}
	if pdfOf(t, naming, packs.Options{}) != pdfOf(t, plain, asked) {
		t.Error("the print key gives other pages than the options do")
	}
	asked.Form = "d"
	if pdfOf(t, naming, asked) != pdfOf(t, plain, asked) {
		t.Error("an option does not win over the print key")
	}
}

func TestABattlesPrintKeyWinsOverAFleets(t *testing.T) {
	patrolOf := func(battle *battles.Battle) *battles.Battle { return battle.Only(battle.Members[1]) }
	files := clubFiles(t,
		printKeys("battle", "form: d", "paper: a4", "mono: yes", "tables: no"),
		printKeys("starter", "template: form.yaml", "mono: no", "tables: yes"))
	naming := patrolOf(battletest.Read(t, files, "battle.yaml"))
	plain := patrolOf(battletest.Siege(t))
	asked := packs.Options{Form: "d", Paper: "a4", Mono: new(true), Tables: new(false)}
	if pdfOf(t, naming, packs.Options{}) != pdfOf(t, plain, asked) {
		t.Error("the battle's print key gives other pages than the options do")
	}
	usual := packs.Options{Form: "e", Paper: "letter", Mono: new(false), Tables: new(true)}
	if pdfOf(t, naming, usual) != pdfOf(t, plain, packs.Options{}) {
		t.Error("an option does not win over the battle's print key")
	}
}

func TestALaterFleetIsHeldToTheFontThatAnEarlierOneNames(t *testing.T) {
	// Noto's Hebrew font prints the second fleet's name, and the Go font does not.
	files := clubFiles(t, printKeys("starter", "font: Go.ttf"))
	files["Hebrew.ttf"] = string(notoFile(t, "Hebrew"))
	second := battletest.FleetWith(t, "name: שלום\nprint: {font: Hebrew.ttf}", files)
	_, err := packs.LayOut(battles.Join(battletest.Read(t, files, "starter.yaml"), second), packs.Options{})
	checkError(t, err, "f.yaml:1:7: ", "the fonts lack it")
}

func TestATemplateForAnotherGameIsRefused(t *testing.T) {
	template, err := templates.BuiltIn(games.All()[0], "card")
	testkit.Must(t, err)
	_, err = packs.LayOut(battletest.Example(t, "megacarrier"), packs.Options{Template: template})
	checkError(t, err, "this template is for Red Chicken Rising, not MegaCarrier", "--game megacarrier")
}

func TestAFleetThatNamesAFontCanBeShared(t *testing.T) {
	fleet := battletest.Read(t, clubFiles(t, printKeys("starter", "font: Go.ttf")), "starter.yaml")
	var results [4][][]byte
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() {
			document, err := packs.LayOut(fleet, packs.Options{})
			if err == nil {
				results[i], err = document.Encode(packs.EncodeOptions{})
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	for _, files := range results {
		if len(files) != 1 || !slices.EqualFunc(files, results[0], bytes.Equal) {
			t.Error("the same pack came out differently")
		}
	}
}

func TestMonoHasNoColour(t *testing.T) {
	for _, name := range []string{"starter", "megacarrier"} {
		for _, page := range laidOut(t, battletest.Example(t, name, name), packs.Options{Mono: new(true)}).Pages {
			for _, mark := range testkit.Marks(builtInFonts, page.Shapes) {
				box, _ := mark.Shape.(draw.Box)
				path, _ := mark.Shape.(draw.Path)
				text, _ := mark.Shape.(draw.Text)
				for _, color := range []draw.Color{box.Fill, box.Stroke, path.Fill, path.Stroke, text.Color} {
					if r, g, b := color.Channels(); r != g || g != b {
						t.Fatalf("%s: %v is %v", name, mark, color)
					}
				}
			}
		}
	}
}
