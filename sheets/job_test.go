package sheets_test

import (
	"fmt"
	"maps"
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

func TestUnitsToAPage(t *testing.T) {
	standard := gametest.Example(t, "standard")
	for _, test := range []struct {
		form          string
		noTables      bool
		wantPerPage   int
		wantLastTable bool
	}{
		{form: "c", wantPerPage: 2, wantLastTable: true},
		{form: "c", noTables: true, wantPerPage: 3},
		{form: "d", wantPerPage: 3, wantLastTable: true},
		{form: "d", noTables: true, wantPerPage: 4},
		{form: "e", wantPerPage: 6, wantLastTable: true},
		{form: "e", noTables: true, wantPerPage: 8},
		{form: "card", wantPerPage: 4},
		{form: "card", noTables: true, wantPerPage: 4},
	} {
		for _, paper := range papers {
			t.Run(fmt.Sprintf("%s on %s, no tables %t", test.form, paper, test.noTables), func(t *testing.T) {
				s := setup{form: test.form, paper: paper, noTables: test.noTables}
				const units = 30
				filled := s.printed(t, standard)
				checkCounts(t, filled, (units+test.wantPerPage-1)/test.wantPerPage, filled[0], test.wantPerPage)

				blank, err := s.blank(t, standard.Game, 2)
				testkit.Must(t, err)
				checkCounts(t, blank, 2, blank[len(blank)-1], test.wantPerPage)

				testkit.CheckPages(t, fontSet, []draw.Page{filled[0], blank[0]}, paper)
				lastPage := testkit.Words(filled[len(filled)-1])
				if got := strings.Contains(lastPage, "Turn sequence"); got != test.wantLastTable {
					t.Errorf("the last page has the turn sequence: %t", got)
				}
			})
		}
	}
}

// checkCounts checks how many pages there are, and how many records are on a full one.
func checkCounts(t *testing.T, pages []draw.Page, wantPages int, full draw.Page, wantRecords int) {
	t.Helper()
	if len(pages) != wantPages {
		t.Errorf("%d pages, want %d", len(pages), wantPages)
	}
	if got := len(withRole(full, draw.Frame)); got != wantRecords {
		t.Errorf("%d records on a page, want %d", got, wantRecords)
	}
}

func TestTheMegaCarrierSampleTakesThreePages(t *testing.T) {
	force := gametest.Example(t, "megacarrier")
	for _, paper := range papers {
		s := setup{paper: paper}
		if pages := s.printed(t, force); len(pages) > 3 {
			t.Errorf("%d pages on %s", len(pages), paper)
		}
		blank, err := s.blank(t, force.Game, 1)
		testkit.Must(t, err)
		testkit.CheckPages(t, fontSet, blank, paper)
		if len(blank) != 1 {
			t.Errorf("%d blank pages on %s", len(blank), paper)
		}
	}
}

func TestGeneratedFleetsLoseNothingOnAnyForm(t *testing.T) {
	testkit.Seed(t, "8")
	for _, game := range gametest.Games {
		for _, form := range templates.Names(game) {
			t.Run(form, rapid.MakeCheck(func(t *rapid.T) {
				force := gametest.Force(t, gametest.Fleet(t, game.Format().ID))
				for _, paper := range papers {
					s := setup{form: form, paper: paper}
					s.noTables = rapid.Bool().Draw(t, "no tables")
					s.mono = rapid.Bool().Draw(t, "mono")
					pages := s.printed(t, force)
					testkit.CheckPages(t, fontSet, pages, paper)
					checkBoxes(t, force, form, pages)
					checkWords(t, force, s, pages)
				}
			}))
		}
	}
}

// writtenIn names, by game and form, the track that has a field to write in and so no boxes.
var writtenIn = map[string]string{"rcr c": "movement", "megacarrier standard": "dv", "megacarrier packed": "dv"}

// checkBoxes checks that each track of each unit has as many boxes as the rules gave it.
func checkBoxes(t testkit.T, force *rules.Force, form string, pages []draw.Page) {
	got := map[draw.Tag]int{}
	for _, page := range pages {
		for _, box := range withRole(page, draw.CheckBox) {
			got[draw.Tag{Owner: box.Tag.Owner, Track: box.Tag.Track}]++
		}
	}
	if want := wantedBoxes(force, writtenIn[force.Fleet.Format.ID+" "+form]); !maps.Equal(got, want) {
		t.Fatalf("boxes %v, want %v", got, want)
	}
}

// wantedBoxes counts, from the rules' records, the boxes of each unit's tracks but one.
func wantedBoxes(force *rules.Force, except string) map[draw.Tag]int {
	want := map[draw.Tag]int{}
	add := func(unit int, tracks ...rules.Track) {
		for _, track := range tracks {
			if len(track.Boxes) > 0 && track.ID != except {
				want[draw.Tag{Owner: unit + 1, Track: track.Damage}] += len(track.Boxes)
			}
		}
	}
	for _, record := range force.Records() {
		for _, track := range record.Body.Tracks {
			add(record.Unit, track)
			add(record.Unit, track.Symbols...)
			for _, row := range track.Rows() {
				// A craft that is not a unit by itself has the index -1.
				add(max(row.Unit, record.Unit), row.Cells...)
			}
		}
	}
	return want
}

// checkWords checks for every name, every sentence of the notes, and every row of the player's tables. In a generated
// fleet each such sentence has the word "withdraws", and each such row says "Roll again".
func checkWords(t testkit.T, force *rules.Force, s setup, pages []draw.Page) {
	text := testkit.Squeezed(testkit.Words(pages...))
	type designNote struct{ design, note string }
	counted := map[designNote]bool{}
	sentences := strings.Count(force.Fleet.Notes, "withdraws")
	for _, unit := range force.Fighting() {
		testkit.Contains(t, text, testkit.Squeezed(unit.Name))
		// On the packed form, ships under one head share a note that all of them have.
		note := designNote{design: unit.Design.Name, note: unit.Notes}
		if s.form != "packed" || !counted[note] {
			sentences += strings.Count(unit.Notes, "withdraws")
		}
		counted[note] = true
	}
	if got := strings.Count(text, "withdraws"); got < sentences {
		t.Fatalf("%d sentences of notes, want %d", got, sentences)
	}

	if s.noTables {
		return
	}
	for _, table := range force.Fleet.Tables {
		if got := strings.Count(text, "Rollagain"); got < len(table.Rows) {
			t.Fatalf("%d rows of the player's table, want %d", got, len(table.Rows))
		}
	}
}

func TestOldDamageIsCrossedOff(t *testing.T) {
	force := gametest.Force(t, `
designs: {A: {type: SBB, crew: 47, propulsion: 4, targeting: 5, movement: 8}}
ships: [{design: A, damage: {crew: 23, propulsion: 1}}]`)
	page := setup{}.printed(t, force)[0]

	boxes := withRole(page, draw.CheckBox)
	crossed := map[string][]int{}
	for _, mark := range testkit.Marks(fontSet, page.Shapes) {
		if path, _ := mark.Shape.(draw.Path); path.Stroke != draw.Black {
			continue
		}
		for _, box := range boxes {
			if testkit.Within(draw.Rect{X: box.Center().X, Y: box.Center().Y}, mark.Rect) {
				crossed[box.Tag.Track] = append(crossed[box.Tag.Track], box.Tag.FirstBox)
			}
		}
	}

	// A quarter of the propulsion takes a quarter of the movement with it.
	want := map[string][]int{"propulsion": {0}, "movement": {0, 1}}
	for box := range 23 {
		want["crew"] = append(want["crew"], box)
	}
	if !maps.EqualFunc(crossed, want, slices.Equal) {
		t.Errorf("crossed off %v, want %v", crossed, want)
	}
}

func TestOwnTablesComeFirstOnEveryPage(t *testing.T) {
	table := func(title, result string) string {
		rows := strings.Repeat("[1, "+result+"], ", 10)
		return "  - {title: " + title + ", columns: [Roll, Result], rows: [" + rows + "]}\n"
	}
	own := "tables:\n" + table("Hit location", "Crew") + table("Special damage", "Bridge")
	pages := setup{}.printed(t, gametest.Force(t, own+gametest.ExampleText(t, "standard")))
	for _, page := range pages {
		testkit.Contains(t, testkit.Words(page), "Hit location", "Special damage", "Home Fleet", " / 5")
	}
	text := testkit.Words(pages...)
	testkit.Contains(t, text, "Carrier operations", "Squadron damage")
	if strings.Index(text, "Hit location") > strings.Index(text, "Turn sequence") {
		t.Error("a built-in table came before the player's")
	}
}
