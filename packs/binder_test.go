package packs_test

import (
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
		examples                []string
		usualPages, packedPages int
	}{
		{[]string{"starter"}, 3, 2},
		{[]string{"standard"}, 7, 4},
		{[]string{"lantern", "ember"}, 8, 5},
		{[]string{"megacarrier"}, 4, 4},
	} {
		battle := battletest.Example(t, test.examples...)
		usualForm := battle.Members[0].Game.DefaultForm()
		for form, want := range map[string]int{usualForm: test.usualPages, "packed": test.packedPages} {
			for _, paper := range []string{"letter", "a4"} {
				t.Run(fmt.Sprint(test.examples, form, " ", paper), func(t *testing.T) {
					pages := laidOut(t, battle, packs.Options{Form: form, Paper: paper}).Pages
					testkit.CheckPages(t, builtInFonts, pages, paper)
					if len(pages) != want {
						t.Errorf("it takes %d pages, want %d", len(pages), want)
					}
					checkMarkersHaveTheLastPage(t, pages)
					checkHasItsTables(t, pages, battle.Members[0].Force, form)
				})
			}
		}
	}
}

func checkMarkersHaveTheLastPage(t *testing.T, pages []draw.Page) {
	last := pages[len(pages)-1]
	firstToCut := slices.IndexFunc(pages, func(page draw.Page) bool { return page.Cuts != nil })
	hasARecord := len(testkit.WithRole(builtInFonts, last, draw.Frame)) > 0
	hasARoster := strings.Contains(testkit.Words(last), "Total")
	if firstToCut != len(pages)-1 || hasARecord || hasARoster {
		t.Error("the markers do not have the last page to themselves")
	}
}

func checkHasItsTables(t *testing.T, pages []draw.Page, force *rules.Force, form string) {
	template, err := templates.BuiltIn(force.Game, form)
	testkit.Must(t, err)
	printed := testkit.Words(pages...)
	needed, _ := force.Game.Reference([]*rules.Force{force})
	for _, table := range needed {
		testkit.Contains(t, printed, template.Reference[table.ID].Title)
	}
}
