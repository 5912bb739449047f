package press_test

import (
	"bytes"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/press"
	"fleetsheet/internal/spreadsheet"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/games"
	"fleetsheet/templates"
)

// Whatever is accepted must print to the standard; whatever is not must be refused without a panic.

func printAll(t *testing.T, data []byte) {
	force, problems := press.Load(testkit.Files{}, "f.yaml", data, set)
	if problems.Err() != nil || len(force.Units) == 0 || len(force.Units) > 60 {
		return
	}
	p := newPress(t, press.Options{Paper: "a4"}, force, force)
	document := printed(t, p, press.Parts...)
	testkit.CheckPages(t, set, document.Pages[:min(len(document.Pages), 12)], "a4")
	document.Pages = document.Pages[:min(len(document.Pages), 3)]
	encoded(t, p, document, "pdf")
	for _, format := range press.RosterFormats()[:4] {
		_, err := press.EncodeRoster([]*rules.Force{force}, format)
		testkit.Must(t, err)
	}
}

func FuzzFleet(f *testing.F) {
	for _, name := range fleets.ExampleNames() {
		f.Add([]byte(testkit.ExampleText(f, name)))
	}
	f.Add([]byte("game: megacarrier\nmarkers: {label: x}\ntables: [{title: T}, {title: U, columns: [a], rows: [[], [b]]}]\nships: {design: mecha, notes: n}"))
	f.Fuzz(printAll)
}

func FuzzTemplate(f *testing.F) {
	forces := map[rules.Game]*rules.Force{}
	for _, game := range games.All {
		forces[game] = testkit.Example(f, game.Dialect().Starter)
		for _, name := range templates.Names(game) {
			source, err := templates.Source(game, name)
			testkit.Must(f, err)
			f.Add(string(source[:bytes.Index(source, []byte("# Every word"))]) + "labels: {notes: Notes, continued: more, name: Name}")
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		template, err := press.LoadTemplate("t.yaml", []byte(text), set)
		if err != nil {
			return
		}
		p := newPress(t, press.Options{Template: template}, forces[template.Game])
		if document, err := p.Print([]string{press.Sheets, press.Reference}, usualMarkers()); err == nil {
			testkit.CheckPages(t, set, document.Pages, "letter")
		}
		if document, err := p.Blank(1); err == nil {
			testkit.CheckPages(t, set, document.Pages, "letter")
		}
	})
}

func FuzzSpreadsheet(f *testing.F) {
	f.Add([]byte("Ship;Type;Crew;Prop;Targeting;Move;Front Range;Front To-Hit;Front Dice;Qty;Damage\nOar;DD;4;2;4;12;36,5\";4;2;2;crew 1\n"))
	for _, name := range []string{"outpost", "megacarrier"} {
		for _, format := range []string{"csv", "xlsx"} {
			data, err := press.EncodeRoster([]*rules.Force{testkit.Example(f, name)}, format)
			testkit.Must(f, err)
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if imported, err := spreadsheet.Import("s.csv", data, spreadsheet.Options{}); err == nil {
			testkit.Force(t, string(imported.YAML)) // what import writes must open
			printAll(t, imported.YAML)
		}
	})
}
