package fleetsheet_test

import (
	"bytes"
	"testing"

	"fleetsheet"

	"fleetsheet/fleets"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
	"fleetsheet/rules/rulestest"
	"fleetsheet/templates"
)

// Whatever is accepted must print to the standard; whatever is not must be refused without a panic.

func printAll(t *testing.T, data []byte) {
	fleet, problems := fleetsheet.Read("f.yaml", data, testkit.Files{}, fleetsheet.LoadOptions{})
	if problems.Err() != nil || len(fleet.Units) == 0 || len(fleet.Units) > 60 {
		return
	}
	document := laidOut(t, options{Paper: "a4"}, fleet, fleet)
	testkit.CheckPages(t, set, document.Pages[:min(len(document.Pages), 12)], "a4")
	document.Pages = document.Pages[:min(len(document.Pages), 3)]
	encoded(t, document, "pdf")
	for _, format := range fleetsheet.RosterFormats() {
		listed(t, fleet, format)
	}
}

func FuzzFleet(f *testing.F) {
	for _, name := range fleets.ExampleNames() {
		f.Add([]byte(rulestest.ExampleText(f, name)))
	}
	f.Add([]byte("game: megacarrier\nmarkers: {label: x}\ntables: [{title: T}, {title: U, columns: [a], rows: [[], [b]]}]\nships: {design: mecha, notes: n}"))
	f.Fuzz(printAll)
}

func FuzzTemplate(f *testing.F) {
	starters := map[rules.Game]*fleetsheet.Fleet{}
	for _, game := range rulestest.Games {
		starters[game] = example(f, game.Format().Starter)
		for _, name := range templates.Names(game) {
			source, err := templates.Source(game, name)
			testkit.Must(f, err)
			f.Add(string(source[:bytes.Index(source, []byte("# Every word"))]) + "labels: {notes: Notes, continued: more, name: Name}")
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		template, err := fleetsheet.ReadTemplate("t.yaml", []byte(text), fleetsheet.LoadOptions{})
		if err != nil {
			return
		}
		chosen := options{Template: template, Parts: only(fleetsheet.PartSheets, fleetsheet.PartReference)}
		if document, err := fleetsheet.LayOut([]*fleetsheet.Fleet{starters[template.Game]}, chosen); err == nil {
			testkit.CheckPages(t, set, document.Pages, "letter")
		}
		if document, err := fleetsheet.LayOutBlank(1, chosen); err == nil {
			testkit.CheckPages(t, set, document.Pages, "letter")
		}
	})
}

func FuzzSpreadsheet(f *testing.F) {
	f.Add([]byte("Ship;Type;Crew;Prop;Targeting;Move;Front Range;Front To-Hit;Front Dice;Qty;Damage\nOar;DD;4;2;4;12;36,5\";4;2;2;crew 1\n"))
	for _, name := range []string{"outpost", "megacarrier"} {
		for _, format := range []string{"csv", "xlsx"} {
			data, err := spreadsheet.Export([]*rules.Force{example(f, name).Force}, format)
			testkit.Must(f, err)
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if imported, err := spreadsheet.Import("s.csv", data, spreadsheet.Options{Games: fleetsheet.Games()}); err == nil {
			checked(t, string(imported.YAML)) // what import writes must open
			printAll(t, imported.YAML)
		}
	})
}
