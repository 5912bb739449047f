package spreadsheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func imported(t testkit.T, data string, options Options) (*rules.Force, string) {
	t.Helper()
	options.Games = gametest.Games
	result, err := Import("s.csv", []byte(data), options)
	if err != nil {
		t.Fatalf("%v\nin %.600q", err, data)
	}
	return gametest.Force(t, string(result.YAML)), strings.Join(result.Notices, "\n")
}

func sameUnits(t testkit.T, got, want *rules.Force, source string) {
	t.Helper()
	facts := func(force *rules.Force) (all []any) {
		for _, u := range force.Units {
			all = append(all, []any{u.Name, u.Design.Name, u.Design.Values, u.Design.Notes, u.Aboard.Name, u.Group, u.Notes, u.Values, u.Status, u.ConditionWords(), strings.TrimLeft(u.Code, force.Fleet.Letter)})
		}
		return append(all, force.Budget)
	}
	if !reflect.DeepEqual(facts(got), facts(want)) {
		t.Errorf("%.600q\ngave %.900s\nwant %.900s", source, fmt.Sprint(facts(got)), fmt.Sprint(facts(want)))
	}
}

func roundTrip(t testkit.T, force *rules.Force) {
	for _, export := range []func([]*rules.Force) ([]byte, error){CSV, XLSX} {
		data, err := export([]*rules.Force{force})
		testkit.Must(t, err)
		back, _ := imported(t, string(data), Options{})
		sameUnits(t, back, force, force.Fleet.Name)
	}
}

func TestRostersComeBackWhole(t *testing.T) {
	for _, name := range fleets.ExampleNames() {
		roundTrip(t, gametest.Example(t, name))
	}
	roundTrip(t, gametest.Force(t, "costs: {shields: 50}\n"+gametest.ExampleText(t, "standard")))
	roundTrip(t, gametest.Force(t, "game: megacarrier\nships: [{design: escort, group: N/A, notes: \"#1 target, kill it!\"}]"))
	roundTrip(t, gametest.Force(t, "name: Ember\ngame: megacarrier\nships: [{design: carrier, name: H}, {design: carrier, name: H}, {design: fighter, aboard: E226}]"))
	testkit.Seed(t, "15")
	rapid.Check(t, func(t *rapid.T) {
		roundTrip(t, gametest.Force(t, gametest.Fleet(t, rapid.SampledFrom([]string{"rcr", "megacarrier", "full-thrust"}).Draw(t, "game"))))
	})
}

const clean = `Name,Type,Crew,Propulsion,Targeting,Shields,Movement,Beam 1 Bearing,Beam 1 Range,Beam 1 To-hit,Beam 1 Dice,Cost
Éclair,CL,6,4,5,3,10,360,36.5,4,6,1059
Total War,DD,4,2,4,2,12,360,30,4,2,326
`

func changed(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	data, err := e.NewEncoder().String(text)
	testkit.Must(t, err)
	return data
}

func workbookOf(t testkit.T, text string, change func(*excelize.File) error) string {
	file := excelize.NewFile()
	for r, line := range strings.Split(text, "\n") {
		testkit.Must(t, file.SetSheetRow("Sheet1", cellName(r, 0), new(strings.Split(line, ","))))
	}
	testkit.Must(t, change(file))
	data, err := file.WriteToBuffer()
	testkit.Must(t, err)
	return data.String()
}

func TestSheetsAsPeopleTypeThem(t *testing.T) {
	want, notices := imported(t, clean, Options{})
	if want.Points != 1385 || want.Fleet.Designs[0].Values.Get("cost") != nil || notices != "" {
		t.Fatalf("%d points, notices %q", want.Points, notices)
	}
	longTitle := strings.Repeat("A title that runs on ", 60) + "\n\n"
	for _, text := range []string{
		changed(",", ";", "36.5", "36,5"), changed(",", "\t"), changed("\n", "\r\n"), changed("\n", "\r"), changed(",", ", "), "sep=;\n" + changed(",", ";"),
		"\uFEFF" + clean, longTitle + clean, encoded(t, charmap.Windows1252, longTitle+clean),
		encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), changed(",", "\t")),
		changed("Propulsion", "PROP.", "Movement", "Move (in)", "Name", "Ship", "Type", "Class", "Cost", "Pts", "CL", "cl"),
		changed("Beam 1 Bearing", "Arc", "Beam 1 ", ""), changed("Beam 1 ", "B1 "), ",,,,,,,Beam 1,,,,\n" + changed("Beam 1 ", ""),
		changed("36.5", `36.5"`), changed("36.5", `"36,5"""`), changed("1059", `"1,059"`), changed("1059", "1058.6"),
		changed("Cost\n", "Cost\n,,,,,,inches,,inches,,,pts\n"), changed("\n", "\n,,,\n\n"), clean + "Total,,10,6,,,,,,,,1385\n", clean + ",,,,,,,,,,8,1385\n", changed("Cost\n", "Cost,Paint\n", "1059", "1059,red"),
		changed("Cost\n", "Cost,Torps,Torp Range\n", "1059", "1059,0,0", "326", "326,-,-"),
		changed("Beam 1 Bearing,", "", "Beam 1 ", "360 ", ",360,", ","),
		workbookOf(t, changed(",12,360", ",12,"), func(f *excelize.File) error { return f.MergeCell("Sheet1", "H2", "H3") }),
		workbookOf(t, "My ships\n\n"+clean, func(f *excelize.File) error { return f.SetCellFloat("Sheet1", "I4", 36.49999999999999, -1, 64) }),
		"Name,Type,Crew,Propulsion,Targeting,Shields,Movement,Beam 1,,,,Cost\n,,,,,,,Arc,Range,To-hit,Dice,\n" + clean[strings.Index(clean, "É"):],
	} {
		got, _ := imported(t, text, Options{})
		sameUnits(t, got, want, text)
	}
	got, _ := imported(t, encoded(t, japanese.ShiftJIS, changed("Éclair", "大和")), Options{Encoding: "shift_jis"})
	testkit.Contains(t, got.Units[0].Name, "大和")
}

func TestNotices(t *testing.T) {
	force, notices := imported(t, changed("Cost\n", "Cost,Paint,Base\n", "1059", "1100,red,big"), Options{})
	testkit.Contains(t, notices, `ignored columns: "Paint", "Base"`, "Éclair costs 1100 in the sheet and 1059 by our rates")
	if force.Units[0].Design.Cost != 1100 {
		t.Errorf("the stated cost became %d", force.Units[0].Design.Cost)
	}
	force, notices = imported(t, changed("Cost\n", "Cost,Qty\n", "326", "978,3"), Options{})
	if testkit.Contains(t, notices, "is that of all 3 units"); force.Points != 1059+978 {
		t.Errorf("a line's total gave %d points", force.Points)
	}
}

func TestAmbiguityNamesTheCell(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", UncompressedSize64: limits.SheetBytes + 1})
	testkit.Must(t, err)
	testkit.Must(t, archive.Close())
	for _, test := range [][2]string{
		{changed(",6,4,5", ",six,4,5"), `s.csv:2:3: cell C2: Crew: "six" is not a number`},
		{changed("1059", "1.059"), "cell L2: Cost: 1.059 could be thousands or a fraction; write 1059 if it is thousands, or else round it to 1"},
		{workbookOf(t, changed("1059", "1.059"), func(*excelize.File) error { return nil }), "cell L2: Cost: 1.059 could be thousands"},
		{changed("36.5", "36,5"), "cell M2: this row has more cells than there are headings"},
		{changed("36.5", "36,5", "1059", ""), "cell M2: this row has more cells than there are headings"},
		{changed(",", ";", "1059", "987,125"), "cell L2: Cost: 987,125 could be thousands"},
		{changed("1 Range", "1 Range (cm)"), "cell I1: \"Beam 1 Range (cm)\" is not in inches"},
		{changed("Éclair,CL", "Total Eclipse,"), "cell A2: type is missing"},
		{changed("1059", "#REF!"), "cell L2: Cost: its formula gives #REF!"},
		{changed("Éclair", `"Éclair`), "cell A2: its opening quote is never closed"},
		{changed("Shields", "Sheilds"), `cell F1: the heading "Sheilds" looks like a slip for Shields`},
		{changed("Shields", "Prop"), `cell F1: "Prop" means the same as "Propulsion"`},
		{changed("Cost", "Beam 5 Dice"), "at most four beam batteries"},
		{changed("10,360", "10,"), "cell H2: Beam 1 has no bearing"},
		{clean + ",,,,,,,rear,30,4,2,\n", "cell A4: this row has a battery but no unit"},
		{changed("Name", "Design", "Total War", "éclair"), "has other values in row 3 than in row 2"},
		{changed(",6,4,5", ",0,4,5"), "cell C2: Éclair: with no crew"},
		{"a,b\n1,2\n", "no row has headings"},
		{"PK\x03\x04 and no more", "not a whole XLSX"},
		{bomb.String(), "over the limit of 96 MiB"},
	} {
		if _, err := Import("s.csv", []byte(test[0]), Options{Games: gametest.Games}); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("want %q, got %v", test[1], err)
		}
	}
}

func TestNamesStayTextAndNumbersAreNumbers(t *testing.T) {
	forces := []*rules.Force{gametest.Force(t, strings.Replace(gametest.ExampleText(t, "standard"), "Unanswerable", "=1+1", 1))}
	text, err := CSV(forces)
	testkit.Must(t, err)
	testkit.Contains(t, string(text), ",'=1+1,")

	data, err := XLSX(forces)
	testkit.Must(t, err)
	again, err := XLSX(forces)
	testkit.Must(t, err)
	file, err := excelize.OpenReader(bytes.NewReader(data))
	testkit.Must(t, err)
	name, _ := file.GetCellValue(unitsSheet, "B2")
	formula, _ := file.GetCellFormula(unitsSheet, "B2")
	crewType, _ := file.GetCellType(unitsSheet, "K2")
	crew, _ := file.GetCellValue(unitsSheet, "K2")
	panes, _ := file.GetPanes(unitsSheet)
	width, _ := file.GetColWidth(unitsSheet, "B")
	if name != "=1+1" || formula != "" || crew != "20" || crewType != excelize.CellTypeUnset || !panes.Freeze || width < 14 || !bytes.Equal(data, again) {
		t.Errorf("name %q, formula %q, crew %q of type %v, frozen %v, width %v, repeatable %v", name, formula, crew, crewType, panes.Freeze, width, bytes.Equal(data, again))
	}
}

func TestTheBlankWorkbookCanBeFilledIn(t *testing.T) {
	game, err := gametest.Games.Named("megacarrier")
	testkit.Must(t, err)
	data, err := Blank(game)
	testkit.Must(t, err)
	file, err := excelize.OpenReader(bytes.NewReader(data))
	testkit.Must(t, err)
	testkit.Must(t, file.SetSheetRow(unitsSheet, "A2", &[]any{"Wing", "fighter", 3}))
	filled, err := file.WriteToBuffer()
	testkit.Must(t, err)
	if force, _ := imported(t, filled.String(), Options{}); force.Game != game || len(force.Units) != 3 || force.Units[2].Name != "Wing 3" {
		t.Errorf("got %+v", force.Units)
	}
}

func TestACampaignGoesOutAndComesBack(t *testing.T) {
	roundTrip(t, gametest.Force(t, strings.Replace(gametest.ExampleText(t, "starter"), "ships:\n", `markers: [{label: "On fire, badly"}]
ships:
  - {design: Whippet, name: Own, code: T1, conditions: [no-turns, "On fire, badly"]}
  - {design: Whippet, name: Numbered, code: 7, status: reserve}
  - {design: Whippet, name: Gone, status: lost}
`, 1)))
	force, notices := imported(t, "Name,Design,Status,Conditions,Unit code\nA,escort,painted,mint,X1\nB,escort,Reserve,,X1\n", Options{})
	if testkit.Contains(t, notices, "ignored the Status in row 2", `"mint"`, "ignored the Unit code in row 3"); force.Units[0].Code != "X1" || force.Units[1].Status != rules.Reserve {
		t.Errorf("got %+v", force.Units)
	}
}
