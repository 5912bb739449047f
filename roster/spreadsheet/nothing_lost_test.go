package spreadsheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// outcome is all that an import gives: its error, or the fleet file, the units and the notices.
func outcome(data string, options Options) string {
	options.Games = gametest.Games
	result, err := Import("s", []byte(data), options)
	if err != nil {
		return "error: " + err.Error()
	}
	var names []string
	for _, unit := range result.Force.Units {
		names = append(names, unit.Name)
	}
	return fmt.Sprintf("%s\nunits %q, %d designs, %d points\n%s", result.YAML, names, len(result.Force.Fleet.Values.Get("designs").All()),
		result.Force.Points, strings.Join(result.Notices, "\n"))
}

func TestSheetsThatAreEasyToMisread(t *testing.T) {
	for name, want := range map[string][]string{
		"merged-rows.xlsx":      {`units ["Heron 1" "Heron 2"], 1 designs`, "{bearing: front, range: 36, to_hit: 4, dice: 3}\n      - {bearing: rear, range: 36, to_hit: 4, dice: 2}"},
		"second-sheet.xlsx":     {`error: s: the sheets "Ships", "Escorts" each list units; choose one with --sheet`},
		"formula-row.xlsx":      {"error: s:3:1: cell A3: Name: its formula was saved without a value; open the workbook in a spreadsheet program, and save it"},
		"empty-formula.xlsx":    {`units ["Heron"], 1 designs, 570 points`},
		"shown-values.xlsx":     {`units ["007" "4 May" "TRUE"]`},
		"hidden-row.xlsx":       {`units ["Heron" "Scrapped"]`, `took row 3: it is hidden, and holds "Scrapped"`},
		"chart-tab.xlsx":        {`units ["Heron"], 1 designs, 570 points`, `skipped row 1: it is above the headings, and starts "My cruisers"`},
		"millions.csv":          {"1200000 points"},
		"dash-count.csv":        {`units ["Heron 1" "Heron 2"], 2 designs`, "took only the design from row 3"},
		"fuel-none.csv":         {"fuel: 0\n", "Buoy's Fuel is taken as 0"},
		"blank-first-beam.csv":  {"beams:\n      - {bearing: front", "damage: {beam_1: 2}"},
		"misspelt-headings.csv": {`cell C1: the heading "Crwe" looks like a slip for Crew`, `cell F1: the heading "Sheild" looks like a slip for Shields`},
	} {
		t.Run(name, func(t *testing.T) { testkit.Contains(t, outcome(testkit.Case(t, name), Options{}), want...) })
	}
	testkit.Contains(t, outcome(testkit.Case(t, "second-sheet.xlsx"), Options{Sheet: "escorts"}), `units ["Tern"]`, `ignored sheets: "Ships"`)
}

func archiveOf(t *testing.T, name string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	_, err := archive.Create(name)
	testkit.Must(t, errors.Join(err, archive.Close()))
	return data.String()
}

func TestTheirRelatives(t *testing.T) {
	merged := func(text string, blocks ...string) string {
		return workbookOf(t, text, func(f *excelize.File) (err error) {
			for _, block := range blocks {
				from, to, _ := strings.Cut(block, ":")
				err = errors.Join(err, f.MergeCell("Sheet1", from, to))
			}
			return err
		})
	}
	withSheet := func(heading string, visible bool) string {
		return workbookOf(t, clean, func(f *excelize.File) error {
			_, err := f.NewSheet("Other")
			return errors.Join(err, f.SetSheetRow("Other", "A1", &[]string{"Name", heading}), f.SetSheetRow("Other", "A2", &[]string{"A", "B"}), f.SetSheetVisible("Other", visible))
		})
	}
	const escorts = "Name,Design,Qty,Notes\n"
	beams := testkit.Case(t, "blank-first-beam.csv")
	for _, test := range [][]string{
		{withSheet("Notes", true), `ignored sheets: "Other"`, "1385 points"},
		{withSheet("Type", false), `ignored hidden sheets: "Other"`, "1385 points"},
		{merged(escorts+"A,escort,,one\n,,,two", "A2:A3", "B2:B3"), `units ["A"]`, `notes: "one\ntwo"`},
		{merged(escorts+"A,escort\nB\nC", "B2:B4"), `units ["A" "B" "C"]`},
		{merged(escorts+",escort,2\n,,3", "B2:B3"), `"escort 5"]`},
		{merged(escorts+"A,escort,2\n,,3", "A2:A3", "B2:B3"), "cell C3: Count: merged cells make this row part of the unit in row 2"},
		{workbookOf(t, clean, func(f *excelize.File) error { // shown as 37
			style, err := f.NewStyle(&excelize.Style{NumFmt: 1})
			return errors.Join(err, f.SetCellFloat("Sheet1", "I2", 36.5, -1, 64), f.SetCellStyle("Sheet1", "I2", "I2", style))
		}), "range: 36.5"},
		{workbookOf(t, clean, func(f *excelize.File) error {
			return errors.Join(f.SetCellInt("Sheet1", "F2", 0), f.SetCellFormula("Sheet1", "F2", "1+2"), f.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)}))
		}), "cell F2: Shields: its formula was saved without a value"},
		{changed("1059", "1.200.000"), "cost: 1200000"},
		{changed("1059", `"1,200,000.4"`), "cost: 1200000"},
		{changed("1059", `"1,2,3"`), "is not a number"},
		{changed("Cost\n", "Cost,Qty\n", "326", "326,none"), `units ["Éclair"], 2 designs`},
		{changed("Cost\n", "Cost,Cuont\n", "326", "326,3"), `"Cuont" looks like a slip for Count`},
		{changed("Cost\n", "Cost,Torpedeos\n", "326", "326,3"), `"Torpedeos" looks like a slip for Torpedoes Count`},
		{changed("Cost\n", "Cost,Side,Base,Paint,Player,Colour\n", "326", "326,Red,big,grey,Me,red"), "1385 points", `ignored columns: "Side", "Base", "Paint", "Player", "Colour"`},
		{changed("Cost\n", "Cost,Notes\n", "1059", "1059,\"one\ntwo\nthree\"", ",4,2,4", ",x,2,4"), "cell C3: Crew"},
		{changed("30,4,2,326", "30,4,0,"), "ignored Beam 1 in row 3: it has no dice"},
		{clean + clean, "skipped row 4: it repeats the headings"},
		{"Name,Type,Fighters,Crew,Prop,Targeting,Move,Hangar\nW,Ftr,3,-,-,4,16,-\nC,CV,-,9,6,4,6,none\n", "fighters: 3\n    targeting", "hangar: 0"},
		{"Name,Design,DEF,OFF,Fuel\nA,escort,-,-,-\n", "0 designs"},
		{strings.Replace(beams, "beam_2", "beam_1", 1), "the design has no Beam 1"},
		{strings.Replace(beams, "beam_2 2", "beam 2", 1), "could be a battery's number or its boxes lost"},
		{strings.Replace(beams, "Name", "Design", 1) + "Heron" + strings.Repeat(",", 19) + "beam 3 1\n", "damage: {beam_2: 1}"},
		{changed("Cost\n", "Cost,Budget\n", "326", "326,2000"), "budget: 2000"},
		{changed("Cost\n", "Cost,Budget\n", "1059", "1059,1000", "326", "326,2000"), "cell M3: the budget is 2000 here and 1000 in row 2"},
		{"Z,CL,6,4,5,3,10,360,36,4,3\n" + clean, `skipped row 1: it is above the headings, and starts "Z"`},
		{"Bob,,Budget,2000,,,,Beam 1\n" + changed("Beam 1 ", ""), `ignored "Bob", "Budget", "2000" in row 1`, "1385 points"},
		{changed("Name,", "Number,Name,", "Éclair", "2,Éclair", "Total War", "3,Total War"), `ignored columns: "Number"`, "1385 points"},
		{"Name,Type,Qty\nA,mecha,1\nTotal,mecha,1\nB,mecha,1", `units ["A" "B"]`, "skipped row 3: it holds totals"},
		{clean + "Type,Name,Crew,Propulsion\nDD,B,4,2\n", "cell A4: this row has other headings than row 1"},
		{"Name,Design\nA,Lancer\n", `no row gives the values of the design "Lancer"`},
		{merged(changed(",5,3,10", ",3,,10"), "E2:F2"), "cell E2: Targeting: this cell is merged with the next"},
		{workbookOf(t, clean, func(f *excelize.File) error {
			struck, err := f.NewStyle(&excelize.Style{Font: &excelize.Font{Strike: true}})
			return errors.Join(err, f.SetCellStyle("Sheet1", "A3", "A3", struck), f.SetColVisible("Sheet1", "F", false), f.AddComment("Sheet1", excelize.Comment{Cell: "C2", Text: "or 5"}))
		}), `took row 3: it is struck through, and holds "Total War"`, `took hidden columns: "Shields"`, "ignored the comments on cells: C2"},
		{archiveOf(t, "content.xml"), "(.ods)"}, {archiveOf(t, "Index/Document.iwa"), "Numbers"}, {archiveOf(t, "xl/workbook.bin"), "(.xlsb)"},
		{"<html><table></table></html>", "a web page or XML"},
	} {
		testkit.Contains(t, outcome(test[0], Options{}), test[1:]...)
	}
}

func TestEveryMergedCellCounts(t *testing.T) {
	const pairs = 600
	text := "Name,Design,Group"
	for i := range pairs {
		text += fmt.Sprintf("\nA%d,escort,G%[1]d\nB%[1]d,escort", i)
	}
	force, _ := imported(t, workbookOf(t, text, func(f *excelize.File) (err error) {
		for i := range pairs {
			err = errors.Join(err, f.MergeCell("Sheet1", cellName(1+2*i, 2), cellName(2+2*i, 2)))
		}
		return err
	}), Options{})
	if last := force.Units[2*pairs-1]; last.Group != "G599" {
		t.Errorf("%s is in the group %q", last.Name, last.Group)
	}
}

func TestOddNamesComeBackWhole(t *testing.T) {
	roundTrip(t, gametest.Force(t, `game: megacarrier
ships: [{design: escort, names: [_x0041_, _x005F_, _x0041_x0042_, "#N/A", "#REF!", "007", "TRUE", "-", Total, "=…"], notes: a_x000D_b}]`))
}

func TestFleetsOfOneNameStayApart(t *testing.T) {
	named := func(example string) *rules.Force {
		force := gametest.Example(t, example)
		force.Fleet.Name = "Home"
		return force
	}
	for _, other := range []string{"starter", "lantern"} {
		data, err := CSV([]*rules.Force{named("starter"), named(other)})
		testkit.Must(t, err)
		for _, text := range []string{string(data), strings.ReplaceAll(string(data), "Home (2)", "Home")} {
			testkit.Contains(t, outcome(text, Options{}), `several fleets: "Home", "Home (2)"; choose one with --fleet`)
			second, notices := imported(t, text, Options{Fleet: "home (2)"})
			sameUnits(t, second, named(other), other)
			testkit.Contains(t, notices, `ignored the rows of "Home"`)
		}
	}
}

func TestTheLargestFleetComesBack(t *testing.T) {
	text := gametest.ExampleText(t, "standard")
	force := gametest.Force(t, text[:strings.Index(text, "\nships:")]+fmt.Sprintf("\nships: [{design: Sovereign, count: %d}]", fleets.MaxUnits))
	data, err := CSV([]*rules.Force{force})
	testkit.Must(t, err)
	if back, _ := imported(t, string(data), Options{}); len(data) < limits.FileBytes || back.Points != force.Points {
		t.Errorf("%d bytes came back as %d points, want %d", len(data), back.Points, force.Points)
	}
}
