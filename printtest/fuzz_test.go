package printtest_test

// There is a fuzzer for each reader. Whatever it accepts must print to the standard, and whatever it does not must be
// refused without a panic.

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/fleets"
	"fleetsheet/games"
	"fleetsheet/games/ftlibship"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
	"fleetsheet/languages"
	"fleetsheet/packs"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
	"fleetsheet/templates"
)

func mustLayOut(t *testing.T, battle *battles.Battle, options packs.Options) *packs.Document {
	t.Helper()
	document, err := packs.LayOut(battle, options)
	testkit.Must(t, err)
	return document
}

func mustEncode(t *testing.T, document *packs.Document, format string) {
	t.Helper()
	_, err := document.Encode(packs.EncodeOptions{Format: format})
	testkit.Must(t, err)
}

func mustList(t *testing.T, battle *battles.Battle, format string) string {
	t.Helper()
	data, err := packs.Roster(battle, packs.RosterOptions{Format: format})
	testkit.Must(t, err)
	return string(data)
}

func checkStandard(t *testing.T, document *packs.Document, paper string) {
	t.Helper()
	testkit.CheckPages(t, document.Fonts().Set, document.Pages, paper)
}

// printIfAccepted keeps to small fleets and their first pages, so that the fuzzer stays quick.
func printIfAccepted(t *testing.T, data []byte) {
	fleet, problems := battletest.Try(string(data), testkit.Files{})
	if problems.Err() != nil || fleet.File != nil {
		return
	}
	if units := len(fleet.Members[0].Units); units == 0 || units > 60 {
		return
	}
	document := mustLayOut(t, battles.Join(fleet, fleet), packs.Options{Paper: "a4"})
	document.Pages = document.Pages[:min(len(document.Pages), 12)]
	checkStandard(t, document, "a4")
	document.Pages = document.Pages[:min(len(document.Pages), 3)]
	mustEncode(t, document, "pdf")
	for _, format := range packs.RosterFormats() {
		mustList(t, fleet, format)
	}
}

// printImported checks that what an import writes can be opened.
func printImported(t *testing.T, fleet []byte) {
	battletest.Fleet(t, string(fleet))
	printIfAccepted(t, fleet)
}

func seedFile(f *testing.F, folder fs.FS, path string) string {
	data, err := fs.ReadFile(folder, path)
	testkit.Must(f, err)
	return string(data)
}

func FuzzFleet(f *testing.F) {
	for _, name := range fleets.ExampleNames() {
		f.Add([]byte(gametest.ExampleText(f, name)))
	}
	f.Add([]byte(`game: megacarrier
markers: {label: x}
tables: [{title: T}, {title: U, columns: [a], rows: [[], [b]]}]
ships: {design: mecha, notes: n}`))
	f.Fuzz(printIfAccepted)
}

func FuzzBattle(f *testing.F) {
	files := battletest.Examples(f)
	f.Add(files["battle.yaml"])
	f.Add(`battle: B
print: {paper: a4, form: c, lang: de}
sides: [{name: A, color: '#123456', fleets: starter.yaml}, {name: Z, budget: 9, fleets: [starter.yaml]}]`)
	f.Add("battle: B\nsides: [{name: A, fleets: [megacarrier.yaml]}, {name: Z, fleets: [full-thrust.yaml]}]")
	f.Fuzz(func(t *testing.T, text string) {
		battle, problems := battletest.Try(text, files)
		if problems.Err() != nil || battle.File == nil || len(battle.Members) == 0 || len(battle.Members) > 6 {
			return
		}
		options := packs.Options{Paper: "a4", Parts: []packs.Part{packs.PartOrder, packs.PartRoster, packs.PartCompare}}
		checkStandard(t, mustLayOut(t, battle, options), "a4")
	})
}

func FuzzShipJSON(f *testing.F) {
	f.Add([]byte(seedFile(f, os.DirFS("../games/ftlibship/testdata"), "reedmarsh.json")))
	f.Add([]byte(`{"mass": 20, "hull": {"points": 4}, "armour": [[1, 0]], "systems": [{"name": "drive", "thrust": 2}],
"weapons": [{"name": "beam", "class": 3, "leftArc": "F", "numArcs": 2}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if imported, err := ftlibship.Import("s.json", data, ftlibship.Options{Skips: true}); err == nil {
			printImported(t, imported.YAML)
		}
	})
}

func FuzzTemplate(f *testing.F) {
	starters := map[rules.Game]*battles.Battle{}
	for _, game := range gametest.Games {
		starters[game] = battletest.Example(f, game.Format().Starter)
		for _, name := range templates.Names(game) {
			source, err := templates.Source(game, name)
			testkit.Must(f, err)
			// The wording is left out of the seed, so that most changes fall on the layout.
			layout := source[:bytes.Index(source, []byte("# Every word"))]
			f.Add(string(layout) + "labels: {notes: Notes, continued: more, name: Name}")
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		template, err := battles.Reader{}.ReadTemplate("t.yaml", []byte(text))
		if err != nil {
			return
		}
		options := packs.Options{Template: template, Parts: []packs.Part{packs.PartSheets, packs.PartReference}}
		if document, err := packs.LayOut(starters[template.Game], options); err == nil {
			checkStandard(t, document, "letter")
		}
		if document, err := packs.LayOutBlank(1, options); err == nil {
			checkStandard(t, document, "letter")
		}
	})
}

func FuzzLanguage(f *testing.F) {
	f.Add(`decimal: comma
thousands: space
phrases: [{english: Crew, local: Mannschaftsstärke}, {english: '{} of {}', local: '{2} – {1}'}]`)
	french, err := languages.Source("fr")
	testkit.Must(f, err)
	f.Add(string(french))
	battle := battletest.Example(f, "starter", "starter")
	f.Fuzz(func(t *testing.T, text string) {
		language, err := battles.Reader{}.ReadLanguage("l.yaml", []byte(text))
		if err != nil {
			return
		}
		if document, err := packs.LayOut(battle, packs.Options{Language: language}); err == nil {
			checkStandard(t, document, "letter")
		}
	})
}

func FuzzPicture(f *testing.F) {
	f.Add(battletest.Emblem)
	f.Add(`<svg width="2cm" height="1in"><style>.a{stroke:red;stroke-dasharray:2 1}</style>` +
		`<path id="p" class="a" d="M1 1a5 4 30 1 0 9 9q1 2 3 4z"/><use href="#p" transform="rotate(9)"/></svg>`)
	f.Add(battletest.PNG(f, 6, 4))
	f.Add(battletest.JPEG(f, 6, 4))
	f.Fuzz(func(t *testing.T, picture string) {
		const text = "game: megacarrier\nemblem: a.svg\nships: [{design: escort}]"
		fleet, problems := battletest.Try(text, testkit.Files{"a.svg": picture})
		if problems.Err() != nil {
			return
		}
		document := mustLayOut(t, fleet, packs.Options{Parts: []packs.Part{packs.PartSheets}})
		checkStandard(t, document, "letter")
		mustEncode(t, document, "pdf")
		mustEncode(t, document, "svg")
		raster.Render(document.Pages[0], document.Fonts().Set, 20, draw.White)
	})
}

func FuzzDiagram(f *testing.F) {
	game := gametest.ExampleGame(f, "keelbreaker")
	f.Add(game["keelbreaker/cutter.svg"], uint8(12))
	f.Add(`<svg viewBox="0 0 90 90"><g id="Core" transform="rotate(9)"><circle cx="40" cy="40" r="30"/></g>`+
		`<path id="prow" d="M30 30h20v20z" fill="none"/></svg>`, uint8(3))
	f.Fuzz(func(t *testing.T, picture string, boxes uint8) {
		files := maps.Clone(game)
		files["own.svg"] = picture
		text := fmt.Sprintf("game: ./keelbreaker\nships: [{design: A}]\n"+
			"designs: {A: {diagram: own.svg, plating: 2-2-2, core: %d, bridge: 1, drives: 1}}", boxes)
		fleet, problems := battletest.Try(text, files)
		if problems.Err() != nil {
			return
		}
		// A diagram may be too small for its boxes.
		if document, err := packs.LayOut(fleet, packs.Options{Parts: []packs.Part{packs.PartSheets}}); err == nil {
			checkStandard(t, document, "letter")
			mustEncode(t, document, "pdf")
		}
	})
}

func FuzzGame(f *testing.F) {
	sunjammer := os.DirFS("../cmd/fleetsheet/testdata/stored/sunjammer-1")
	f.Add(seedFile(f, sunjammer, "game.yaml"), seedFile(f, sunjammer, "example.yaml"))
	// MegaCarrier is given without its tables, or its forms, which are in other files.
	megaCarrier, _, _ := strings.Cut(seedFile(f, games.Folder("megacarrier"), "game.yaml"), "\ntables:")
	f.Add(strings.Replace(megaCarrier, "forms:", "#", 1),
		"game: .\nships: [{design: carrier}, {design: mecha, aboard: carrier}]")
	list := gametest.ExampleGame(f, "picket-line")
	f.Add(list["picket-line/game.yaml"], list["picket-line/example.yaml"])
	diagram := gametest.ExampleGame(f, "keelbreaker")
	f.Add(diagram["keelbreaker/game.yaml"], diagram["keelbreaker/example.yaml"])
	f.Fuzz(func(t *testing.T, text, example string) {
		files := testkit.Files{"g/game.yaml": text, "g/example.yaml": example}
		files["g/hull.svg"] = diagram["keelbreaker/hull.svg"]
		files["g/cutter.svg"] = diagram["keelbreaker/cutter.svg"]
		game, err := catalog.OpenNamed(files, "g")
		if err != nil {
			return
		}
		// These may refuse the game, but must not panic.
		_, _ = packs.TryGame(game, nil)
		_, _ = packs.LayOutSupply(packs.Options{Game: game})

		fleet, problems := battles.Reader{Files: files}.Read("g/example.yaml")
		if problems.Err() != nil || fleet.File != nil || len(fleet.Members[0].Units) >= 30 {
			return
		}
		if document, err := packs.LayOut(battles.Join(fleet, fleet), packs.Options{}); err == nil {
			checkStandard(t, document, "letter")
		}
		mustList(t, fleet, "json")
	})
}

func printIfImported(t *testing.T, data []byte) {
	if imported, err := spreadsheet.Import("s.csv", data, spreadsheet.Options{Games: games.All()}); err == nil {
		printImported(t, imported.YAML)
	}
}

func FuzzSpreadsheet(f *testing.F) {
	f.Add([]byte("Ship;Type;Crew;Prop;Targeting;Move;Front Range;Front To-Hit;Front Dice;Qty;Damage\n" +
		"Oar;DD;4;2;4;12;36,5\";4;2;2;crew 1\n"))
	for _, name := range []string{"outpost", "megacarrier", "full-thrust"} {
		forces := battletest.Example(f, name).Forces()
		for _, format := range []string{"csv", "xlsx"} {
			data, err := spreadsheet.Export(forces, format)
			testkit.Must(f, err)
			f.Add(data)
		}
		data, err := spreadsheet.DesignWorkbook(forces[0], nil)
		testkit.Must(f, err)
		f.Add(data)
	}
	f.Fuzz(printIfImported)
}

// FuzzSheetXML changes what is inside a workbook, since changing a zip's bytes mostly just breaks it.
func FuzzSheetXML(f *testing.F) {
	data, err := spreadsheet.Export(battletest.Example(f, "corsairs").Forces(), "xlsx")
	testkit.Must(f, err)
	workbook, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	testkit.Must(f, err)
	cells := func(row string) string {
		return `<c t="str"><v>` + strings.ReplaceAll(row, ",", `</v></c><c t="str"><v>`) + "</v></c>"
	}
	f.Add(`<worksheet><cols><col min="2" max="2" hidden="1"/></cols><sheetData>` +
		`<row r="1">` + cells("Name,Type,Crew,Prop,Targeting,Move") + `</row>` +
		`<row r="2">` + cells("Oar,DD,4,2") + `<c r="E2" s="1"><f>2+2</f><v>4</v></c><c><v>12</v></c></row>` +
		`<row r="3" hidden="1"><c t="inlineStr"><is><t>Keel</t></is></c>` + cells("DD,4,2,4") + `</row>` +
		`</sheetData><mergeCells><mergeCell ref="F2:F3"/></mergeCells></worksheet>`)
	f.Fuzz(func(t *testing.T, xml string) { printIfImported(t, withFirstSheet(t, workbook, xml)) })
}

// withFirstSheet returns a copy of a workbook in which that sheet has other XML.
func withFirstSheet(t *testing.T, workbook *zip.Reader, xml string) []byte {
	const path = "xl/worksheets/sheet1.xml"
	var copied bytes.Buffer
	archive := zip.NewWriter(&copied)
	for _, part := range workbook.File {
		if part.Name != path {
			testkit.Must(t, archive.Copy(part))
		}
	}
	sheet, err := archive.CreateHeader(&zip.FileHeader{Name: path})
	testkit.Must(t, err)
	_, err = io.WriteString(sheet, xml)
	testkit.Must(t, err)
	testkit.Must(t, archive.Close())
	return copied.Bytes()
}
