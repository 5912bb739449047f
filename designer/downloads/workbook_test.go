package downloads_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/designer/designertest"
	"fleetsheet/designer/downloads"
	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
)

// workbookOf downloads a part of a fleet as a workbook, and reads that back.
func workbookOf(t *testing.T, text string, part battles.Selection) *rules.Force {
	t.Helper()
	request := downloads.Request{Subject: workspace.Subject{Text: text}, Download: "workbook.xlsx", Part: part}
	file := designertest.Ask[workspace.BinaryFile](designertest.New(t), "download", request)
	imported, err := spreadsheet.Import(file.Name, file.Data, spreadsheet.Options{Games: gametest.Games})
	testkit.Must(t, err)
	return imported.Force
}

func describeUnits(units []rules.Unit) string {
	var lines []string
	for _, unit := range units {
		lines = append(lines, strings.TrimSpace(fmt.Sprint(unit.Name, " ", unit.Status, " ", unit.Aboard.Name)))
	}
	return strings.Join(lines, "; ")
}

func TestTheWorkbookOfAPartHoldsOnlyThatPart(t *testing.T) {
	text := gametest.ExampleText(t, "starter") + `  - {design: Haven, name: Spare, status: reserve}
  - {design: Midge, name: Asleep, aboard: Spare}
`
	for _, c := range []struct {
		units         []string
		want, designs string
	}{
		{[]string{"Whippet 2"}, "Whippet 2 active", "Whippet"},
		{[]string{"Red"}, "Red active", "Midge"},
		{[]string{"Red", "Spare Room"}, "Spare Room active; Red active Spare Room", "Haven Midge"},
		{[]string{"Asleep"}, "Asleep reserve", "Midge"},
	} {
		force := workbookOf(t, text, battles.Selection{Units: c.units})
		var designs []string
		for _, design := range force.Fleet.Designs {
			if design.Origin != fleets.BuiltIn {
				designs = append(designs, design.Name)
			}
		}
		slices.Sort(designs)
		if got := describeUnits(force.Units); got != c.want || strings.Join(designs, " ") != c.designs {
			t.Errorf("%v gives the units %q and the designs %v", c.units, got, designs)
		}
		if force.Budget != 0 {
			t.Errorf("%v has the whole fleet's budget, %d", c.units, force.Budget)
		}
	}
}

func TestAWorkbookHasTheUnitsCodesOrderAndCostOfTheRoster(t *testing.T) {
	titles := func(units []rules.Unit) (all []string) {
		for _, unit := range units {
			all = append(all, unit.Title())
		}
		return all
	}
	for _, example := range []string{"standard", "corsairs", "megacarrier", "full-thrust"} {
		text := gametest.ExampleText(t, example)
		whole := battletest.Fleet(t, text)
		var everyOther []string
		for i := 0; i < len(whole.Members[0].Units); i += 2 {
			everyOther = append(everyOther, whole.Members[0].Units[i].Code)
		}
		for _, part := range []battles.Selection{{}, {Sort: "name"}, {Units: everyOther, Sort: "type"}} {
			want := battletest.Select(t, whole, part).Members[0]
			got := workbookOf(t, text, part)
			if !slices.Equal(titles(got.Units), titles(want.Listed())) {
				t.Errorf("%s, %v: the units are %v, not %v", example, part, titles(got.Units), titles(want.Listed()))
			}
			if got.Points != want.Points || got.Budget != want.Budget {
				t.Errorf("%s, %v: %d of %d points, not %d of %d",
					example, part, got.Points, got.Budget, want.Points, want.Budget)
			}
		}
	}
}
