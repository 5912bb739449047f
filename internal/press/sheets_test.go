package press_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"pgregory.net/rapid"

	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/press"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/rules"
	"fleetsheet/rules/games"
	"fleetsheet/templates"
)

func TestUnitsToAPage(t *testing.T) {
	standard := testkit.Example(t, "standard")
	for form, counts := range map[string][2]int{"c": {2, 3}, "d": {3, 4}, "e": {6, 8}, "card": {4, 4}} {
		for i, tables := range []bool{true, false} {
			for _, paper := range papers {
				p := newPress(t, press.Options{Form: form, Paper: paper, Tables: &tables}, standard)
				filled := printed(t, p, press.Sheets).Pages
				blank, err := p.Blank(2)
				testkit.Must(t, err)
				got := []int{len(filled), len(withRole(filled[0], draw.Frame)), len(blank.Pages), len(withRole(blank.Pages[1], draw.Frame))}
				if want := []int{(30 + counts[i] - 1) / counts[i], counts[i], 2, counts[i]}; fmt.Sprint(got) != fmt.Sprint(want) {
					t.Errorf("form %s on %s, tables %v: pages and records, filled then blank, are %v, want %v", form, paper, tables, got, want)
				}
				testkit.CheckPages(t, set, append(filled[:1], blank.Pages[0]), paper)
				if has := strings.Contains(testkit.Words(filled[len(filled)-1]), "Squadron damage"); has != (tables && form != "card") {
					t.Errorf("form %s on %s, tables %v: the last page has tables: %v", form, paper, tables, has)
				}
			}
		}
	}
}

func TestTheMegaCarrierSampleTakesThreePages(t *testing.T) {
	for _, paper := range papers {
		p := newPress(t, press.Options{Paper: paper}, testkit.Example(t, "megacarrier"))
		blank, err := p.Blank(1)
		testkit.Must(t, err)
		testkit.CheckPages(t, set, blank.Pages, paper)
		if pages := printed(t, p, press.Sheets).Pages; len(pages) > 3 || len(blank.Pages) != 1 {
			t.Errorf("%d pages and %d blank on %s", len(pages), len(blank.Pages), paper)
		}
	}
}

func TestEveryExamplesPackMeetsTheStandard(t *testing.T) {
	for i, name := range fleets.ExampleNames() {
		force, paper := testkit.Example(t, name), papers[i%len(papers)]
		testkit.CheckPages(t, set, printed(t, newPress(t, press.Options{Paper: paper}, force, force), press.Parts...).Pages, paper)
	}
}

// wantedBoxes counts, from the rules' records, the boxes of each unit's tracks.
func wantedBoxes(force *rules.Force, writeIn string) map[draw.Tag]int {
	want := map[draw.Tag]int{}
	add := func(unit int, track rules.Track) {
		if len(track.Boxes) > 0 && track.ID != writeIn {
			want[draw.Tag{Unit: unit + 1, Damage: track.Damage}] += len(track.Boxes)
		}
	}
	for _, record := range force.Records {
		for _, track := range record.Body.Tracks {
			if add(record.Unit, track); track.Craft != nil {
				for _, row := range track.Craft.Rows {
					for _, cell := range row.Cells {
						add(max(row.Unit, record.Unit), cell)
					}
				}
			}
		}
	}
	return want
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

func TestGeneratedFleetsLoseNothingOnAnyForm(t *testing.T) {
	testkit.Seed(t, "8")
	for _, game := range games.All {
		for _, form := range templates.Names(game) {
			t.Run(form, rapid.MakeCheck(func(t *rapid.T) {
				force := testkit.Force(t, testkit.Fleet(t, game.Dialect().ID))
				for _, paper := range papers {
					options := press.Options{Form: form, Paper: paper, Tables: new(rapid.Bool().Draw(t, "tables")), Mono: new(rapid.Bool().Draw(t, "mono"))}
					checkNothingIsLost(t, force, options, printed(t, newPress(t, options, force), press.Sheets).Pages)
				}
			}))
		}
	}
}

func checkNothingIsLost(t testkit.T, force *rules.Force, options press.Options, pages []draw.Page) {
	testkit.CheckPages(t, set, pages, options.Paper)
	got := map[draw.Tag]int{}
	for _, page := range pages {
		for _, box := range withRole(page, draw.CheckBox) {
			got[draw.Tag{Unit: box.Tag.Unit, Damage: box.Tag.Damage}]++
		}
	}
	if want := wantedBoxes(force, map[string]string{"c": "movement"}[options.Form]); !maps.Equal(got, want) {
		t.Fatalf("boxes %v, want %v", got, want)
	}
	words, notes := squeezed(testkit.Words(pages...)), strings.Count(force.Fleet.Notes, "withdraws")
	for _, unit := range force.Fighting() {
		testkit.Contains(t, words, squeezed(unit.Name))
		notes += strings.Count(unit.Notes, "withdraws")
	}
	if got := strings.Count(words, "withdraws"); got < notes {
		t.Fatalf("%d sentences of notes, want %d", got, notes)
	}
	for _, table := range force.Fleet.Tables {
		if got := strings.Count(words, "Rollagain"); *options.Tables && got < len(table.Rows) {
			t.Fatalf("%d rows of the player's table, want %d", got, len(table.Rows))
		}
	}
}

func TestGeneratedPacksMeetTheStandardInAWideFont(t *testing.T) {
	face, err := fonts.Load(gomono.TTF)
	testkit.Must(t, err)
	testkit.Seed(t, "12")
	rapid.Check(t, func(t *rapid.T) {
		game, paper := rapid.SampledFrom(games.All).Draw(t, "game"), rapid.SampledFrom(papers).Draw(t, "paper")
		fontSet := rapid.SampledFrom([]*fonts.Set{set, fonts.New(face)}).Draw(t, "fonts")
		battle := []*rules.Force{testkit.Force(t, testkit.Fleet(t, game.Dialect().ID)), testkit.Force(t, testkit.Fleet(t, game.Dialect().ID))}
		p, err := press.New(game, battle, fontSet, press.Options{Paper: paper, Form: rapid.SampledFrom(templates.Names(game)).Draw(t, "form")})
		testkit.Must(t, err)
		testkit.CheckPages(t, fontSet, printed(t, p, press.Parts...).Pages, paper)
	})
}

func TestOldDamageIsCrossedOff(t *testing.T) {
	page := printed(t, newPress(t, press.Options{}, testkit.Force(t, `
designs: {A: {type: SBB, crew: 47, propulsion: 4, targeting: 5, movement: 8}}
ships: [{design: A, damage: {crew: 23, propulsion: 1}}]`)), press.Sheets).Pages[0]
	crossed := map[string][]int{}
	for _, mark := range testkit.Marks(set, page.Shapes) {
		path, _ := mark.Shape.(draw.Path)
		for _, box := range withRole(page, draw.CheckBox) {
			if path.Stroke == draw.Black && testkit.Within(draw.Rect{X: box.Center().X, Y: box.Center().Y}, mark.Rect) {
				crossed[box.Tag.Damage] = append(crossed[box.Tag.Damage], box.Tag.Before)
			}
		}
	}
	if len(crossed) != 3 || len(crossed["crew"]) != 23 || crossed["crew"][22] != 22 || fmt.Sprint(crossed["propulsion"], crossed["movement"]) != "[0] [0 1]" {
		t.Errorf("crossed off %v", crossed)
	}
}

func TestOwnTablesComeFirstOnEveryPage(t *testing.T) {
	own := "tables:\n" + strings.Repeat("  - {title: Hit location, columns: [Roll, Result], rows: ["+strings.Repeat("[1, Crew], ", 10)+"]}\n", 1) +
		"  - {title: Special damage, columns: [Roll, Result], rows: [" + strings.Repeat("[1, Bridge], ", 10) + "]}\n"
	pages := printed(t, newPress(t, press.Options{}, testkit.Force(t, own+testkit.ExampleText(t, "standard"))), press.Sheets).Pages
	for _, page := range pages {
		testkit.Contains(t, testkit.Words(page), "Hit location", "Special damage", "Home Fleet", "31,648 pts", " / 5")
	}
	words := testkit.Words(pages...)
	if testkit.Contains(t, words, "Carrier operations", "Squadron damage"); strings.Index(words, "Hit location") > strings.Index(words, "Turn sequence") {
		t.Error("a built-in table came before the player's")
	}
}

func TestATurningMarkerFitsTheSteeringSpace(t *testing.T) {
	for _, form := range []string{"d", "e", "card"} {
		spaces := withRole(printed(t, newPress(t, press.Options{Form: form}, testkit.Example(t, "standard")), press.Sheets).Pages[0], draw.Space)
		for _, shape := range []markers.Shape{markers.Square, markers.Round, markers.Hex} {
			if marker := shape.Extent(markers.DefaultSize); marker.W > spaces[0].W || marker.H > spaces[0].H {
				t.Errorf("a %s marker is %v, and form %s has %v", shape, marker, form, spaces[0])
			}
		}
	}
}

func TestMonoHasNoColour(t *testing.T) {
	for _, name := range []string{"starter", "megacarrier"} {
		force := testkit.Example(t, name)
		for _, page := range printed(t, newPress(t, press.Options{Mono: new(true)}, force, force), press.Parts...).Pages {
			for _, mark := range testkit.Marks(set, page.Shapes) {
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

func TestThePrintStandardCheckCanFail(t *testing.T) {
	page := printed(t, newPress(t, press.Options{}, testkit.Example(t, "starter")), press.Sheets).Pages[0]
	box := withRole(page, draw.CheckBox)[0]
	for want, shape := range map[string]draw.Shape{
		"in the margin": draw.Line(draw.XY(9, 50), draw.XY(20, 50), draw.Black, 0.1),
		"under 6pt":     draw.Text{At: draw.XY(20, 265), Text: "a", Font: draw.Font{Size: 5 * draw.Pt}},
		"overlaps":      draw.Text{At: box.Center(), Text: "wide text", Font: draw.Font{Size: 8 * draw.Pt}},
		"under 3mm":     draw.Box{Rect: draw.XYWH(20, 265, 2, 2), Role: draw.CheckBox},
	} {
		spoilt := draw.Page{Size: page.Size, Shapes: append([]draw.Shape{shape}, page.Shapes...)}
		testkit.Contains(t, strings.Join(testkit.Faults(set, spoilt, page.Size), "\n"), want)
	}
}

func TestUnprintableTextIsRefusedAtItsLine(t *testing.T) {
	for name, want := range map[string]string{"🚀": "U+1F680", "שלום": "right-to-left", "हिन्द": "joins or reorders", "Ⴀ": "the fonts lack it"} {
		_, problems := press.Load(testkit.Files{}, "f.yaml", []byte("game: megacarrier\nships:\n  - {design: escort, name: "+name+"}"), set)
		testkit.Contains(t, problems.Error(), "f.yaml:3:28: ", want)
	}
	_, problems := press.Load(testkit.Files{}, "f.yaml", []byte("designs: {🚀: {type: DD, crew: 9, propulsion: 1, targeting: 1, movement: 1}}"), set)
	testkit.Contains(t, problems.Errors().Error(), "U+1F680")
}
