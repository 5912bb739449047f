package sheets_test

import (
	"reflect"
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/sheets"
	"fleetsheet/templates"
)

const fleetToEdit = `
designs:
  A: {type: BB, crew: 20, propulsion: 8, targeting: 5, movement: 8, cag: 20}
  B: {type: BB, crew: 21, propulsion: 8, targeting: 5, movement: 8, cag: 20}
ships:
  - {design: A, name: Alder}
  - {design: B, name: Birch, notes: Slow.}
`

// setupsWithMemory returns one setup for each layout, with a Memory of its own.
func setupsWithMemory(t *testing.T) []setup {
	var setups []setup
	for _, form := range []string{"e", "packed"} {
		template, err := templates.BuiltIn(gametest.Games[0], form)
		testkit.Must(t, err)
		setups = append(setups, setup{form: form, template: template, memory: &sheets.Memory{}})
	}
	return setups
}

func TestMemoryChangesNothingThatIsPrinted(t *testing.T) {
	edits := []struct{ from, to string }{
		{"", ""},
		{"crew: 21", "crew: 22"},
		{"Birch", "Beech"},
		{"Slow.", "Fast."},
		{"name: Alder", "name: Alder, damage: {crew: 3}"},
		{"ships:\n", "ships:\n  - {design: B, name: Ash}\n"},
	}
	for _, with := range setupsWithMemory(t) {
		without := setup{template: with.template}
		text := fleetToEdit
		for _, edit := range edits {
			text = strings.Replace(text, edit.from, edit.to, 1)
			force := gametest.Force(t, text)
			if !reflect.DeepEqual(with.printed(t, force), without.printed(t, force)) {
				t.Errorf("form %s: the pages differ after the edit %q", with.form, edit.to)
			}
		}
	}
}

func TestMemoryDrawsAgainOnlyWhatChanged(t *testing.T) {
	const alder, birch = 1, 2
	for _, s := range setupsWithMemory(t) {
		before := panelsByOwner(s.printed(t, gametest.Force(t, fleetToEdit)))
		edited := strings.Replace(fleetToEdit, "crew: 21", "crew: 22", 1)
		after := panelsByOwner(s.printed(t, gametest.Force(t, edited)))
		if before[alder] == nil || after[alder] != before[alder] {
			t.Errorf("form %s: the record that did not change was not kept", s.form)
		}
		if after[birch] == before[birch] {
			t.Errorf("form %s: the record that changed was kept", s.form)
		}
	}
}

func panelsByOwner(pages []draw.Page) map[int]*draw.Group {
	panels := map[int]*draw.Group{}
	for _, page := range pages {
		for _, shape := range page.Shapes {
			if use, ok := shape.(draw.Use); ok {
				panels[use.Tag.Owner] = use.Group
			}
		}
	}
	return panels
}
