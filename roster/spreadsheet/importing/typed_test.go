package importing_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet/importing"
	"fleetsheet/rules"
)

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	data, err := e.NewEncoder().String(text)
	testkit.Must(t, err)
	return data
}

func TestSheetsAsPeopleTypeThem(t *testing.T) {
	want, notices := imported(t, clean, options{})
	if want.Points != 1385 || want.Fleet.Designs[0].Values.Get("cost") != nil || notices != "" {
		t.Fatalf("%d points, notices %q", want.Points, notices)
	}
	longTitle := strings.Repeat("A title that runs on ", 60) + "\n\n"
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	const twoRowsOfHeadings = "Name,Type,Crew,Propulsion,Targeting,Shields,Movement,Beam 1,,,,Cost\n" +
		",,,,,,,Arc,Range,To-hit,Dice,\n"
	noisyRange := workbookOf(t, "My ships\n\n"+clean, func(file *excelize.File) {
		testkit.Must(t, file.SetCellFloat(sheet, "I4", 36.49999999999999, -1, 64))
	})
	for name, data := range map[string]string{
		"semicolons":             changed(",", ";", "36.5", "36,5"),
		"tabs":                   changed(",", "\t"),
		"Windows line endings":   changed("\n", "\r\n"),
		"old Mac line endings":   changed("\n", "\r"),
		"spaces after commas":    changed(",", ", "),
		"a stated separator":     "sep=;\n" + changed(",", ";"),
		"a byte-order mark":      "\uFEFF" + clean,
		"a long title":           longTitle + clean,
		"Windows-1252":           encoded(t, charmap.Windows1252, longTitle+clean),
		"UTF-16":                 encoded(t, utf16, changed(",", "\t")),
		"bare headings":          changed("Beam 1 Bearing", "Arc", "Beam 1 ", ""),
		"a battery's initial":    changed("Beam 1 ", "B1 "),
		"a heading above":        ",,,,,,,Beam 1,,,,\n" + changed("Beam 1 ", ""),
		"two rows of headings":   twoRowsOfHeadings + cleanRows,
		"bearings in headings":   changed("Beam 1 Bearing,", "", "Beam 1 ", "360 ", ",360,", ","),
		"an inch mark":           changed("36.5", `36.5"`),
		"a quoted inch mark":     changed("36.5", `"36,5"""`),
		"thousands":              changed("1059", `"1,059"`),
		"an unrounded cost":      changed("1059", "1058.6"),
		"a row of units":         changed("Cost\n", "Cost\n,,,,,,inches,,inches,,,pts\n"),
		"empty rows":             changed("\n", "\n,,,\n\n"),
		"labelled totals":        clean + "Total,,10,6,,,,,,,,1385\n",
		"unlabelled totals":      clean + ",,,,,,,,,,8,1385\n",
		"an unknown column":      changed("Cost\n", "Cost,Paint\n", "1059", "1059,red"),
		"an unused battery":      changed("Cost\n", "Cost,Torps,Torp Range\n", "1059", "1059,0,0", "326", "326,-,-"),
		"a merged bearing":       merged(t, changed(",12,360", ",12,"), "H2:H3"),
		"binary noise in a cell": noisyRange,
		"short forms": changed(
			"Propulsion", "PROP.", "Movement", "Move (in)", "Name", "Ship", "Type", "Class", "Cost", "Pts", "CL", "cl"),
	} {
		t.Run(name, func(t *testing.T) {
			got, _ := imported(t, data, options{})
			wantSameUnits(t, got, want, data)
		})
	}
}

func TestAnEncodingCanBeNamed(t *testing.T) {
	data := encoded(t, japanese.ShiftJIS, changed("Éclair", "大和"))
	got, _ := imported(t, data, options{Encoding: "shift_jis"})
	testkit.Contains(t, got.Units[0].Name, "大和")
}

func TestACostThatDiffersIsKeptAndNamed(t *testing.T) {
	force, notices := imported(t, changed("Cost\n", "Cost,Paint,Base\n", "1059", "1100,red,big"), options{})
	testkit.Contains(t, notices,
		`ignored columns: "Paint", "Base"`, "Éclair costs 1100 in the sheet and 1059 by our rates")
	if cost := force.Units[0].Design.Cost; cost != 1100 {
		t.Errorf("the stated cost became %d", cost)
	}
}

func TestACostMayBeThatOfAWholeRow(t *testing.T) {
	force, notices := imported(t, changed("Cost\n", "Cost,Qty\n", "326", "978,3"), options{})
	testkit.Contains(t, notices, "Total War's cost of 978 is that of all 3 units; each costs 326")
	if force.Points != 1059+978 {
		t.Errorf("a row's total gave %d points", force.Points)
	}
}

func TestCostsWithSeparators(t *testing.T) {
	wantOutcome(t, changed("1059", "1.200.000"), "cost: 1200000")
	wantOutcome(t, changed("1059", `"1,200,000.4"`), "cost: 1200000")
	wantOutcome(t, changed("1059", `"1,2,3"`), "is not a number")
}

func TestDashesAndZeros(t *testing.T) {
	wantOutcome(t, withColumns("Qty", "none"), `units ["Éclair"], 2 designs`)
	wantOutcome(t, changed("30,4,2,326", "30,4,0,"), "ignored Beam 1 in row 3: it has no dice")
	wantOutcome(t, "Name,Type,Fighters,Crew,Prop,Targeting,Move,Hangar\nW,Ftr,3,-,-,4,16,-\nC,CV,-,9,6,4,6,none\n",
		"fighters: 3\n    targeting", "hangar: 0")
	wantOutcome(t, "Name,Design,DEF,OFF,Fuel\nA,escort,-,-,-\n", "0 designs")
}

func TestUnknownColumnsAreNamed(t *testing.T) {
	wantOutcome(t, withColumns("Side,Base,Paint,Player,Colour", "Red,big,grey,Me,red"),
		"1385 points", `ignored columns: "Side", "Base", "Paint", "Player", "Colour"`)
	wantOutcome(t, changed("Name,", "Number,Name,", "Éclair", "2,Éclair", "Total War", "3,Total War"),
		"1385 points", `ignored columns: "Number"`)
}

func TestRowsThatAreNoUnitsAreNamed(t *testing.T) {
	wantOutcome(t, clean+clean, "skipped row 4: it repeats the headings")
	wantOutcome(t, "Z,CL,6,4,5,3,10,360,36,4,3\n"+clean, `skipped row 1: it is above the headings, and starts "Z"`)
	wantOutcome(t, "Bob,,Budget,2000,,,,Beam 1\n"+changed("Beam 1 ", ""),
		`ignored "Bob", "Budget", "2000" in row 1`, "1385 points")
	wantOutcome(t, "Name,Type,Qty\nA,mecha,1\nTotal,mecha,1\nB,mecha,1",
		`units ["A" "B"]`, "skipped row 3: it holds totals")
}

func TestDamageStaysWithItsBattery(t *testing.T) {
	beams := testkit.Case(t, "blank-first-beam.csv")
	wantOutcome(t, strings.Replace(beams, "beam_2", "beam_1", 1), "the design has no Beam 1")
	wantOutcome(t, strings.Replace(beams, "beam_2 2", "beam 2", 1), "could be a battery's number or its boxes lost")
	onlyDesignAndDamage := "Heron" + strings.Repeat(",", 19) + "beam 3 1\n"
	wantOutcome(t, strings.Replace(beams, "Name", "Design", 1)+onlyDesignAndDamage, "damage: {beam_2: 1}")
}

func TestABudgetMayBeOnAnyRow(t *testing.T) {
	wantOutcome(t, withColumns("Budget", "2000"), "budget: 2000")
}

func TestCampaignColumnsThatMeanSomethingElseAreNamed(t *testing.T) {
	const table = "Name,Design,Status,Conditions,Unit code\nA,escort,painted,mint,X1\nB,escort,Reserve,,X1\n"
	force, notices := imported(t, table, options{})
	testkit.Contains(t, notices, "ignored the Status in row 2", `"mint"`, "ignored the Unit code in row 3")
	if force.Units[0].Code != "X1" || force.Units[1].Status != rules.Reserve {
		t.Errorf("got %+v", force.Units)
	}
}

func TestUnitsThatDifferOnlyInNameAreJoined(t *testing.T) {
	wantOutcome(t, "Name,Design\nA,mecha\nB,mecha\nC,mecha\nD,mecha\nE,mecha\nF,mecha\nG,mecha\nH,escort\n",
		"- {design: mecha, names: [A, B, C, D, E, F]}\n  - {design: mecha, name: G}\n  - {design: escort, name: H}")
}

func TestAmbiguityNamesTheCell(t *testing.T) {
	for _, test := range []struct{ data, want string }{
		{changed(",6,4,5", ",six,4,5"), `s:2:3: cell C2: Crew: "six" is not a number`},
		{
			changed("1059", "1.059"),
			"cell L2: Cost: 1.059 could be thousands or a fraction; write 1059 if it is thousands, or else round it to 1",
		},
		{workbookOf(t, changed("1059", "1.059"), func(*excelize.File) {}), "cell L2: Cost: 1.059 could be thousands"},
		{changed("36.5", "36,5"), "cell M2: this row has more cells than there are headings"},
		{changed("36.5", "36,5", "1059", ""), "cell M2: this row has more cells than there are headings"},
		{changed(",", ";", "1059", "987,125"), "cell L2: Cost: 987,125 could be thousands"},
		{changed("1 Range", "1 Range (cm)"), `cell I1: "Beam 1 Range (cm)" is not in inches`},
		{changed("Éclair,CL", "Total Eclipse,"), "cell A2: type is missing"},
		{changed("1059", "#REF!"), "cell L2: Cost: its formula gives #REF!"},
		{changed("Éclair", `"Éclair`), "cell A2: its opening quote is never closed"},
		{changed("Cost\n", "Cost,Notes\n", "1059", "1059,\"one\ntwo\nthree\"", ",4,2,4", ",x,2,4"), "cell C3: Crew"},
		{changed("Shields", "Sheilds"), `cell F1: the heading "Sheilds" looks like a slip for Shields`},
		{withColumns("Cuont", "3"), `"Cuont" looks like a slip for Count`},
		{withColumns("Torpedeos", "3"), `"Torpedeos" looks like a slip for Torpedoes Count`},
		{changed("Shields", "Prop"), `cell F1: "Prop" means the same as "Propulsion"`},
		{changed("Cost", "Beam 5 Dice"), "at most four beam batteries"},
		{changed("10,360", "10,"), "cell H2: Beam 1 has no bearing"},
		{clean + ",,,,,,,rear,30,4,2,\n", "cell A4: this row has a battery but no unit"},
		{clean + "Type,Name,Crew,Propulsion\nDD,B,4,2\n", "cell A4: this row has other headings than row 1"},
		{changed("Name", "Design", "Total War", "éclair"), "has other values in row 3 than in row 2"},
		{"Name,Design\nA,Lancer\n", `no row gives the values of the design "Lancer"`},
		{
			changed("Cost\n", "Cost,Budget\n", "1059", "1059,1000", "326", "326,2000"),
			"cell M3: the budget is 2000 here and 1000 in row 2",
		},
		{changed(",6,4,5", ",0,4,5"), "cell C2: Éclair: with no crew"},
		{"a,b\n1,2\n", "no row has headings"},
	} {
		wantOutcome(t, test.data, "error: ", test.want)
	}
}

func TestTheBlankWorkbookCanBeFilledIn(t *testing.T) {
	game, err := gametest.Games.Named("megacarrier")
	testkit.Must(t, err)
	data, err := importing.Blank(game)
	testkit.Must(t, err)
	file, err := excelize.OpenReader(bytes.NewReader(data))
	testkit.Must(t, err)
	testkit.Must(t, file.SetSheetRow("Units", "A2", &[]any{"Wing", "fighter", 3}))
	filled, err := file.WriteToBuffer()
	testkit.Must(t, err)
	force, _ := imported(t, filled.String(), options{})
	if force.Game != game || len(force.Units) != 3 || force.Units[2].Name != "Wing 3" {
		t.Errorf("got %+v", force.Units)
	}
}
