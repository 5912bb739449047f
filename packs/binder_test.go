package packs_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fleetsheet/battles/battletest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/packs"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

func TestThePacksTakeFewPages(t *testing.T) {
	for _, test := range []struct {
		examples []string
		// These are the pages on Letter and on A4.
		usualPages, packedPages []int
	}{
		{[]string{"starter"}, []int{2, 2}, []int{2, 2}},
		{[]string{"standard"}, []int{6, 6}, []int{4, 4}},
		{[]string{"lantern", "ember"}, []int{6, 6}, []int{5, 5}},
		{[]string{"megacarrier"}, []int{4, 3}, []int{3, 3}},
		{[]string{"full-thrust"}, []int{2, 2}, []int{2, 2}},
	} {
		battle := battletest.Example(t, test.examples...)
		usualForm := battle.Members[0].Game.DefaultForm()
		for form, want := range map[string][]int{usualForm: test.usualPages, "packed": test.packedPages} {
			for i, paper := range []string{"letter", "a4"} {
				t.Run(fmt.Sprint(test.examples, form, " ", paper), func(t *testing.T) {
					pages := laidOut(t, battle, packs.Options{Form: form, Paper: paper}).Pages
					testkit.CheckPages(t, builtInFonts, pages, paper)
					if len(pages) != want[i] {
						t.Errorf("it takes %d pages, want %d", len(pages), want[i])
					}
					checkMarkersComeLast(t, pages)
					checkHasItsTables(t, pages, battle.Members[0].Force, form)
				})
			}
		}
	}
}

func TestTheExampleBattlesHandoutsTakeFewPages(t *testing.T) {
	for form, most := range map[string]struct{ host, players int }{"e": {10, 14}, "packed": {7, 11}} {
		for _, paper := range []string{"letter", "a4"} {
			options := packs.Options{Form: form, Paper: paper}
			handouts, err := packs.Split(battletest.Siege(t), options, packs.EncodeOptions{})
			testkit.Must(t, err)
			pagesOf := func(handout packs.Handout) int { return bytes.Count(handout.PDF, []byte("/Type /Page\n")) }
			host, players := pagesOf(handouts[0]), 0
			for _, handout := range handouts[1:] {
				players += pagesOf(handout)
			}
			if host == 0 || host > most.host || players > most.players {
				t.Errorf("form %s on %s: %d pages for the host and %d for the players", form, paper, host, players)
			}
		}
	}
}

// checkMarkersComeLast wants them on the last page, under all that is not to be cut up.
func checkMarkersComeLast(t *testing.T, pages []draw.Page) {
	last := pages[len(pages)-1]
	if slices.IndexFunc(pages, func(page draw.Page) bool { return page.Cuts != nil }) != len(pages)-1 {
		t.Fatal("the markers are not on the last page alone")
	}
	firstCut := testkit.Marks(builtInFonts, last.Cuts)[0]
	for _, frame := range testkit.WithRole(builtInFonts, last, draw.Frame) {
		if frame.Bottom() > firstCut.Y {
			t.Errorf("the record at %v is not above the markers", frame)
		}
	}
}

func checkHasItsTables(t *testing.T, pages []draw.Page, force *rules.Force, form string) {
	template, err := templates.BuiltIn(force.Game, form)
	testkit.Must(t, err)
	printed := testkit.Words(pages...)
	needed, _ := force.Game.Reference([]*rules.Force{force})
	for _, table := range needed {
		if title := template.Reference[table.ID].Title; !strings.Contains(printed, title) {
			t.Errorf("the table %q is missing", title)
		}
	}
}
