package fleetsheet_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"fleetsheet"

	"fleetsheet/fleets"
	"fleetsheet/games"
	"fleetsheet/games/ftlibship"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
	"fleetsheet/languages"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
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
		f.Add([]byte(gametest.ExampleText(f, name)))
	}
	f.Add([]byte("game: megacarrier\nmarkers: {label: x}\ntables: [{title: T}, {title: U, columns: [a], rows: [[], [b]]}]\nships: {design: mecha, notes: n}"))
	f.Fuzz(printAll)
}

func FuzzBattle(f *testing.F) {
	files := testkit.Files{}
	for _, name := range fleets.ExampleNames() {
		files[name+".yaml"] = gametest.ExampleText(f, name)
	}
	source, err := os.ReadFile("fleets/examples/battle.yaml")
	testkit.Must(f, err)
	f.Add(string(source))
	f.Add("battle: B\nprint: {paper: a4, form: c, lang: de}\nsides: [{name: A, color: '#123456', fleets: starter.yaml}, {name: Z, budget: 9, fleets: [starter.yaml]}]")
	f.Add("battle: B\nsides: [{name: A, fleets: [megacarrier.yaml]}, {name: Z, fleets: [full-thrust.yaml]}]")
	f.Fuzz(func(t *testing.T, text string) {
		battle, problems := fleetsheet.ReadBattle("b.yaml", []byte(text), files, fleetsheet.LoadOptions{})
		if problems.Err() != nil || len(battle.Fleets) == 0 || len(battle.Fleets) > 6 {
			return
		}
		chosen := options{Paper: "a4", Parts: only(fleetsheet.PartOrder, fleetsheet.PartRoster, fleetsheet.PartCompare)}
		testkit.CheckPages(t, set, laidOut(t, chosen, battle.Fleets...).Pages, "a4")
	})
}

func FuzzShipJSON(f *testing.F) {
	fleet, err := os.ReadFile("games/ftlibship/testdata/reedmarsh.json")
	testkit.Must(f, err)
	f.Add(fleet)
	f.Add([]byte(`{"mass": 20, "hull": {"points": 4}, "armour": [[1, 0]], "systems": [{"name": "drive", "thrust": 2}], "weapons": [{"name": "beam", "class": 3, "leftArc": "F", "numArcs": 2}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if imported, err := ftlibship.Import("s.json", data); err == nil {
			checked(t, string(imported.YAML))
			printAll(t, imported.YAML)
		}
	})
}

func FuzzTemplate(f *testing.F) {
	starters := map[rules.Game]*fleetsheet.Fleet{}
	for _, game := range gametest.Games {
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

func FuzzLanguage(f *testing.F) {
	f.Add("decimal: comma\nthousands: space\nphrases: [{english: Crew, local: Mannschaftsstärke}, {english: '{} of {}', local: '{2} – {1}'}]")
	source, err := languages.Source("fr")
	testkit.Must(f, err)
	f.Add(string(source))
	fleet := example(f, "starter")
	f.Fuzz(func(t *testing.T, text string) {
		language, err := fleetsheet.ReadLanguage("l.yaml", []byte(text), fleetsheet.LoadOptions{})
		if err != nil {
			return
		}
		if document, err := fleetsheet.LayOut([]*fleetsheet.Fleet{fleet, fleet}, options{Language: language}); err == nil {
			testkit.CheckPages(t, set, document.Pages, "letter")
		}
	})
}

func FuzzPicture(f *testing.F) {
	f.Add(emblem)
	f.Add(`<svg width="2cm" height="1in"><style>.a{stroke:red;stroke-dasharray:2 1}</style><path id="p" class="a" d="M1 1a5 4 30 1 0 9 9q1 2 3 4z"/><use href="#p" transform="rotate(9)"/></svg>`)
	f.Add(pixels("png", 6, 4))
	f.Add(pixels("jpeg", 6, 4))
	f.Fuzz(func(t *testing.T, data string) {
		const text = "game: megacarrier\nemblem: a.svg\nships: [{design: escort}]"
		if fleet, problems := fleetsheet.Read("f.yaml", []byte(text), testkit.Files{"a.svg": data}, fleetsheet.LoadOptions{}); problems.Err() == nil {
			document := laidOut(t, options{Parts: only(fleetsheet.PartSheets)}, fleet)
			testkit.CheckPages(t, set, document.Pages, "letter")
			encoded(t, document, "pdf")
			encoded(t, document, "svg")
			raster.Render(document.Pages[0], set, 20, draw.White)
		}
	})
}

func FuzzGame(f *testing.F) {
	stored := os.DirFS("cmd/fleetsheet/testdata/stored/sunjammer-1")
	text, err := fs.ReadFile(stored, "game.yaml")
	testkit.Must(f, err)
	fleet, err := fs.ReadFile(stored, "example.yaml")
	testkit.Must(f, err)
	f.Add(string(text), string(fleet))
	text, err = fs.ReadFile(games.Folder("megacarrier"), "game.yaml")
	testkit.Must(f, err)
	f.Add(strings.Replace(string(text[:bytes.Index(text, []byte("\ntables:"))]), "forms:", "#", 1), "game: .\nships: [{design: carrier}, {design: mecha, aboard: carrier}]")
	f.Fuzz(func(t *testing.T, text, example string) {
		files := testkit.Files{"g/game.yaml": text, "g/example.yaml": example}
		game, err := fleetsheet.ReadGame("g", files)
		if err != nil {
			return
		}
		_, _ = fleetsheet.CheckGame(game, nil)
		_, _ = fleetsheet.LayOutSupply(options{Game: game})
		if fleet, problems := fleetsheet.Read("g/example.yaml", []byte(example), files, fleetsheet.LoadOptions{}); problems.Err() == nil && len(fleet.Units) < 30 {
			if document, err := fleetsheet.LayOut([]*fleetsheet.Fleet{fleet, fleet}, options{}); err == nil {
				testkit.CheckPages(t, set, document.Pages, "letter")
			}
			listed(t, fleet, "json")
		}
	})
}

func FuzzSpreadsheet(f *testing.F) {
	f.Add([]byte("Ship;Type;Crew;Prop;Targeting;Move;Front Range;Front To-Hit;Front Dice;Qty;Damage\nOar;DD;4;2;4;12;36,5\";4;2;2;crew 1\n"))
	for _, name := range []string{"outpost", "megacarrier", "full-thrust"} {
		for _, format := range []string{"csv", "xlsx"} {
			data, err := spreadsheet.Export([]*rules.Force{example(f, name).Force}, format)
			testkit.Must(f, err)
			f.Add(data)
		}
		data, err := spreadsheet.DesignWorkbook(example(f, name).Force, nil)
		testkit.Must(f, err)
		f.Add(data)
	}
	f.Fuzz(importAll)
}

func importAll(t *testing.T, data []byte) {
	if imported, err := spreadsheet.Import("s.csv", data, spreadsheet.Options{Games: fleetsheet.Games()}); err == nil {
		checked(t, string(imported.YAML)) // what import writes must open
		printAll(t, imported.YAML)
	}
}

// FuzzSheetXML changes what is inside a workbook, since changing a zip's bytes mostly just breaks it.
func FuzzSheetXML(f *testing.F) {
	const sheet = "xl/worksheets/sheet1.xml"
	data, err := spreadsheet.Export([]*rules.Force{example(f, "corsairs").Force}, "xlsx")
	testkit.Must(f, err)
	parts, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	testkit.Must(f, err)
	cells := func(row string) string {
		return `<c t="str"><v>` + strings.ReplaceAll(row, ",", `</v></c><c t="str"><v>`) + "</v></c>"
	}
	f.Add(`<worksheet><cols><col min="2" max="2" hidden="1"/></cols><sheetData><row r="1">` + cells("Name,Type,Crew,Prop,Targeting,Move") + `</row><row r="2">` +
		cells("Oar,DD,4,2") + `<c r="E2" s="1"><f>2+2</f><v>4</v></c><c><v>12</v></c></row><row r="3" hidden="1"><c t="inlineStr"><is><t>Keel</t></is></c>` +
		cells("DD,4,2,4") + `</row></sheetData><mergeCells><mergeCell ref="F2:F3"/></mergeCells></worksheet>`)
	f.Fuzz(func(t *testing.T, xml string) {
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		for _, part := range parts.File {
			if part.Name != sheet {
				testkit.Must(t, archive.Copy(part))
			}
		}
		changed, err := archive.CreateHeader(&zip.FileHeader{Name: sheet})
		testkit.Must(t, err)
		_, err = changed.Write([]byte(xml))
		testkit.Must(t, errors.Join(err, archive.Close()))
		importAll(t, out.Bytes())
	})
}
