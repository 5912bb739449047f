package sheets_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

func TestUnitsToAPage(t *testing.T) {
	standard := gametest.Example(t, "standard")
	for form, counts := range map[string][2]int{"c": {2, 3}, "d": {3, 4}, "e": {6, 8}, "card": {4, 4}} {
		for i, tables := range []bool{true, false} {
			for _, paper := range papers {
				s := setup{Form: form, Paper: paper, NoTables: !tables}
				filled := s.printed(t, standard)
				blank, err := s.blank(t, standard.Game, 2)
				testkit.Must(t, err)
				got := []int{len(filled), len(withRole(filled[0], draw.Frame)), len(blank), len(withRole(blank[1], draw.Frame))}
				if want := []int{(30 + counts[i] - 1) / counts[i], counts[i], 2, counts[i]}; fmt.Sprint(got) != fmt.Sprint(want) {
					t.Errorf("form %s on %s, tables %v: pages and records, filled then blank, are %v, want %v", form, paper, tables, got, want)
				}
				testkit.CheckPages(t, set, append(filled[:1], blank[0]), paper)
				if has := strings.Contains(testkit.Words(filled[len(filled)-1]), "Turn sequence"); has != (tables && form != "card") {
					t.Errorf("form %s on %s, tables %v: the last page has tables: %v", form, paper, tables, has)
				}
			}
		}
	}
}

func TestTheMegaCarrierSampleTakesThreePages(t *testing.T) {
	for _, paper := range papers {
		s, force := setup{Paper: paper}, gametest.Example(t, "megacarrier")
		blank, err := s.blank(t, force.Game, 1)
		testkit.Must(t, err)
		testkit.CheckPages(t, set, blank, paper)
		if pages := s.printed(t, force); len(pages) > 3 || len(blank) != 1 {
			t.Errorf("%d pages and %d blank on %s", len(pages), len(blank), paper)
		}
	}
}

// wantedBoxes counts, from the rules' records, the boxes of each unit's tracks.
func wantedBoxes(force *rules.Force, writeIn string) map[draw.Tag]int {
	want := map[draw.Tag]int{}
	add := func(unit int, track rules.Track) {
		if len(track.Boxes) > 0 && track.ID != writeIn {
			want[draw.Tag{Owner: unit + 1, Track: track.Damage}] += len(track.Boxes)
		}
	}
	for _, record := range force.Records {
		for _, track := range record.Body.Tracks {
			for _, symbol := range track.Symbols {
				add(record.Unit, symbol)
			}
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

func TestGeneratedFleetsLoseNothingOnAnyForm(t *testing.T) {
	testkit.Seed(t, "8")
	for _, game := range gametest.Games {
		for _, form := range templates.Names(game) {
			t.Run(form, rapid.MakeCheck(func(t *rapid.T) {
				force := gametest.Force(t, gametest.Fleet(t, game.Format().ID))
				for _, paper := range papers {
					options := setup{Form: form, Paper: paper, NoTables: rapid.Bool().Draw(t, "no tables"), Mono: rapid.Bool().Draw(t, "mono")}
					checkNothingIsLost(t, force, options, options.printed(t, force))
				}
			}))
		}
	}
}

func checkNothingIsLost(t testkit.T, force *rules.Force, options setup, pages []draw.Page) {
	testkit.CheckPages(t, set, pages, options.Paper)
	got := map[draw.Tag]int{}
	for _, page := range pages {
		for _, box := range withRole(page, draw.CheckBox) {
			got[draw.Tag{Owner: box.Tag.Owner, Track: box.Tag.Track}]++
		}
	}
	if want := wantedBoxes(force, map[string]string{"rcr c": "movement", "megacarrier standard": "dv", "megacarrier packed": "dv"}[force.Fleet.Format.ID+" "+options.Form]); !maps.Equal(got, want) {
		t.Fatalf("boxes %v, want %v", got, want)
	}
	words, notes := testkit.Squeezed(testkit.Words(pages...)), strings.Count(force.Fleet.Notes, "withdraws")
	said := map[[2]string]bool{}
	for _, unit := range force.Fighting() {
		testkit.Contains(t, words, testkit.Squeezed(unit.Name))
		if key := [2]string{unit.Design.Name, unit.Notes}; !said[key] {
			notes += strings.Count(unit.Notes, "withdraws")
			said[key] = options.Form == "packed" // ships under one head share a note that all have
		}
	}
	if got := strings.Count(words, "withdraws"); got < notes {
		t.Fatalf("%d sentences of notes, want %d", got, notes)
	}
	for _, table := range force.Fleet.Tables {
		if got := strings.Count(words, "Rollagain"); !options.NoTables && got < len(table.Rows) {
			t.Fatalf("%d rows of the player's table, want %d", got, len(table.Rows))
		}
	}
}

func TestOldDamageIsCrossedOff(t *testing.T) {
	page := setup{}.printed(t, gametest.Force(t, `
designs: {A: {type: SBB, crew: 47, propulsion: 4, targeting: 5, movement: 8}}
ships: [{design: A, damage: {crew: 23, propulsion: 1}}]`))[0]
	crossed := map[string][]int{}
	for _, mark := range testkit.Marks(set, page.Shapes) {
		path, _ := mark.Shape.(draw.Path)
		for _, box := range withRole(page, draw.CheckBox) {
			if path.Stroke == draw.Black && testkit.Within(draw.Rect{X: box.Center().X, Y: box.Center().Y}, mark.Rect) {
				crossed[box.Tag.Track] = append(crossed[box.Tag.Track], box.Tag.FirstBox)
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
	pages := setup{}.printed(t, gametest.Force(t, own+gametest.ExampleText(t, "standard")))
	for _, page := range pages {
		testkit.Contains(t, testkit.Words(page), "Hit location", "Special damage", "Home Fleet", " / 5")
	}
	words := testkit.Words(pages...)
	if testkit.Contains(t, words, "Carrier operations", "Squadron damage"); strings.Index(words, "Hit location") > strings.Index(words, "Turn sequence") {
		t.Error("a built-in table came before the player's")
	}
}
