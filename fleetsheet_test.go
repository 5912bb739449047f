package fleetsheet_test

// These tests call everything that docs/library.md names, as another program would. What lies behind each call is
// tested in packages battles and packs.

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules/play"
)

var (
	exampleFiles = os.DirFS("fleets/examples")
	usual        fleetsheet.LoadOptions
	sheetsAlone  = fleetsheet.PrintOptions{Parts: []fleetsheet.Part{fleetsheet.PartSheets}}
)

func examples(t *testing.T, names ...string) (battle []*fleetsheet.Fleet) {
	t.Helper()
	for _, name := range names {
		fleet, err := fleetsheet.Load(exampleFiles, name+".yaml", usual)
		testkit.Must(t, err)
		battle = append(battle, fleet)
	}
	return battle
}

func siege(t *testing.T) *fleetsheet.Battle {
	t.Helper()
	battle, err := fleetsheet.LoadBattle(exampleFiles, "battle.yaml", usual)
	testkit.Must(t, err)
	return battle
}

// fleetOf reads a text as f.yaml, beside the examples.
func fleetOf(t testing.TB, text string) []*fleetsheet.Fleet {
	t.Helper()
	fleet, problems := fleetsheet.Read("f.yaml", []byte(text), fleetsheet.Folder(exampleFiles), usual)
	testkit.Must(t, problems.Err())
	return []*fleetsheet.Fleet{fleet}
}

func folderOf(texts map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for path, text := range texts {
		files[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func printed(t *testing.T, battle []*fleetsheet.Fleet, options fleetsheet.PrintOptions) string {
	t.Helper()
	var pdf strings.Builder
	testkit.Must(t, fleetsheet.Print(&pdf, battle, options))
	return pdf.String()
}

func laidOut(t *testing.T, battle []*fleetsheet.Fleet, options fleetsheet.PrintOptions) *fleetsheet.Document {
	t.Helper()
	document, err := fleetsheet.LayOut(battle, options)
	testkit.Must(t, err)
	return document
}

func wordsOf(t *testing.T, battle []*fleetsheet.Fleet, options fleetsheet.PrintOptions) string {
	t.Helper()
	return testkit.Words(laidOut(t, battle, options).Pages...)
}

func selected(t *testing.T, battle []*fleetsheet.Fleet, selection fleetsheet.Selection) []*fleetsheet.Fleet {
	t.Helper()
	part, err := fleetsheet.Select(battle, selection)
	testkit.Must(t, err)
	return part
}

func namesOf(battle []*fleetsheet.Fleet) string {
	var names []string
	for _, fleet := range battle {
		names = append(names, fleet.Name())
	}
	return strings.Join(names, ", ")
}

func checkEqual[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLoadGivesAFleetOrItsProblems(t *testing.T) {
	fleet := examples(t, "starter")[0]
	checkEqual(t, fleet.Name(), "First Patrol")
	checkEqual(t, fleet.Summary(), "6 units, 3,715 points of 5,000")
	checkEqual(t, fleet.Battle(), nil)

	_, err := fleetsheet.Load(folderOf(map[string]string{"f.yaml": "\nships: [{design: Gone}]"}), "f.yaml", usual)
	problems, isLocated := errors.AsType[fleetsheet.Problems](err)
	if !isLocated || len(problems) != 1 || problems[0].Line != 2 {
		t.Errorf("the error is %v", err)
	}
}

func TestCheckGivesErrorsAndThenAdvice(t *testing.T) {
	starter := gametest.ExampleText(t, "starter")
	files := folderOf(map[string]string{
		"sound.yaml":  starter,
		"faulty.yaml": strings.Replace(starter, "budget: 5000", "budget: 50", 1) + "emblem: gone.png",
		"ruled.yaml":  strings.Replace(starter, "crew: 12", "crew: 16", 1) + "house_rules: [reduced-bridge-hits]",
	})
	checkEqual(t, len(fleetsheet.Check(files, "sound.yaml", usual)), 0)

	problems := fleetsheet.Check(files, "faulty.yaml", usual)
	if len(problems) != 2 || problems[0].Advice || !problems[1].Advice {
		t.Errorf("the problems are %v", problems)
	}

	// This advice is on the battle as a whole.
	problems = fleetsheet.Check(files, "ruled.yaml", usual)
	testkit.Must(t, problems.Err())
	testkit.Contains(t, problems.Error(), "Spare Room", "has 16")
}

func TestReadTakesItsIncludesFromAFolder(t *testing.T) {
	checkEqual(t, fleetOf(t, "include: starter.yaml\nships: [{design: Whippet}]")[0].Summary(), "1 unit, 516 points")
}

func TestAFleetWithErrorsCanBeLookedAtButNotPrinted(t *testing.T) {
	fleet, problems := fleetsheet.Read("f.yaml", []byte("name: Half done\nships: [{design: Gone}]"), nil, usual)
	checkEqual(t, fleet.Name(), "Half done")
	battle := []*fleetsheet.Fleet{fleet}
	_, forcesErr := fleetsheet.Forces(battle)
	_, selectErr := fleetsheet.Select(battle, fleetsheet.Selection{})
	_, playErr := fleetsheet.StartPlay(battle, play.State{})
	var out bytes.Buffer
	printErr := fleetsheet.Print(&out, battle, fleetsheet.PrintOptions{})
	rosterErr := fleetsheet.Roster(&out, battle, fleetsheet.RosterOptions{})
	for _, err := range []error{problems.Err(), forcesErr, selectErr, playErr, printErr, rosterErr} {
		testkit.Contains(t, fmt.Sprint(err), `no design "Gone"`)
	}
	checkEqual(t, out.Len(), 0)
}

func TestLoadBattleReadsItsFleetsOrSaysWhyNot(t *testing.T) {
	battle := siege(t)
	checkEqual(t, battle.Name, "Siege of Ceres")
	checkEqual(t, namesOf(battle.Fleets), "Long Watch, First Patrol, Kindling Squadron, Hired Hounds")

	van := selected(t, battle.Fleets, fleetsheet.Selection{Groups: []string{"Van"}})
	checkEqual(t, namesOf(van[0].Battle().Fleets), namesOf(battle.Fleets))

	_, err := fleetsheet.LoadBattle(exampleFiles, "nowhere.yaml", usual)
	testkit.Contains(t, fmt.Sprint(err), "cannot read nowhere.yaml")
}

func TestOnlyReadAnyTakesEitherKindOfFile(t *testing.T) {
	for path, count := range map[string]int{"starter.yaml": 1, "battle.yaml": 4} {
		battle, problems := fleetsheet.ReadAny(path, fleetsheet.Folder(exampleFiles), usual)
		testkit.Must(t, problems.Err())
		checkEqual(t, len(battle), count)
	}
	_, err := fleetsheet.Load(exampleFiles, "battle.yaml", usual)
	testkit.Contains(t, fmt.Sprint(err), "battle.yaml", "this is a battle file")
	_, err = fleetsheet.LoadBattle(exampleFiles, "starter.yaml", usual)
	testkit.Contains(t, fmt.Sprint(err), "starter.yaml", "this is a fleet file, where a battle file is needed")
}

func TestPrintWritesWhatLayOutMakes(t *testing.T) {
	battle := examples(t, "starter")
	document := laidOut(t, battle, fleetsheet.PrintOptions{})
	checkEqual(t, document.Title, "First Patrol: game pack")
	files, err := document.Encode(fleetsheet.EncodeOptions{})
	testkit.Must(t, err)
	if printed(t, battle, fleetsheet.PrintOptions{}) != string(files[0]) {
		t.Error("the two differ")
	}
	for format, signature := range map[string]string{"pdf": "%PDF", "svg": "<svg", "png": "\x89PNG"} {
		files, err := document.Encode(fleetsheet.EncodeOptions{Format: format, DPI: 30})
		testkit.Must(t, err)
		testkit.Contains(t, string(files[len(files)-1]), signature)
	}
	checkEqual(t, fmt.Sprint(fleetsheet.PageNames("p.png", len(document.Pages))), "[p-1.png p-2.png]")
}

func TestSomeOfABattlesFleetsPrintAsASelectionOfThem(t *testing.T) {
	all := siege(t).Fleets
	for _, some := range [][]*fleetsheet.Fleet{all[3:], all[:2], all[1:3]} {
		part := selected(t, all, fleetsheet.Selection{Players: strings.Split(namesOf(some), ", ")})
		if printed(t, some, fleetsheet.PrintOptions{}) != printed(t, part, fleetsheet.PrintOptions{}) {
			t.Errorf("%s print otherwise when they are selected", namesOf(some))
		}
	}
}

func TestTheSameFleetTwiceGetsTwoLetters(t *testing.T) {
	twice := slices.Repeat(examples(t, "starter"), 2)
	testkit.Contains(t, wordsOf(t, twice, sheetsAlone), "F809", "P809")
	second := selected(t, twice, fleetsheet.Selection{Units: []string{"P809"}})
	checkEqual(t, len(second), 1)
	checkEqual(t, second[0].Listed()[0].Title(), "P809 Early Start")
	checkEqual(t, twice[1].Units[0].Code, "F809")
}

func TestAFleetAndADocumentCanBeShared(t *testing.T) {
	battle := fleetOf(t, "include: starter.yaml\nships: [{design: Whippet, damage: {crew: 1}}]")
	document := laidOut(t, battle, sheetsAlone)
	want := printed(t, battle, sheetsAlone)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			var pdf strings.Builder
			if err := fleetsheet.Print(&pdf, battle, sheetsAlone); err != nil || pdf.String() != want {
				t.Errorf("the fleet printed otherwise, with the error %v", err)
			}
			if files, err := document.Encode(fleetsheet.EncodeOptions{}); err != nil || string(files[0]) != want {
				t.Errorf("the document was encoded otherwise, with the error %v", err)
			}
			repairs, err := fleetsheet.Repair(battle, fleetsheet.RepairOptions{})
			if err != nil || len(repairs[0].Mended) != 1 {
				t.Errorf("the repairs are %+v, with the error %v", repairs, err)
			}
		})
	}
	group.Wait()
}

func TestPrintSplitGivesEachPlayerAPDF(t *testing.T) {
	alliance := selected(t, siege(t).Fleets, fleetsheet.Selection{Sides: []string{"Alliance"}})
	handouts, err := fleetsheet.PrintSplit(alliance, fleetsheet.PrintOptions{}, fleetsheet.EncodeOptions{})
	testkit.Must(t, err)
	var names []string
	for _, handout := range handouts {
		names = append(names, handout.Name)
		checkEqual(t, string(handout.PDF[:4]), "%PDF")
	}
	checkEqual(t, fmt.Sprint(names), "[host-only-alliance.pdf long-watch.pdf first-patrol.pdf]")
}

func TestPagesThatAreForNoFleet(t *testing.T) {
	var options fleetsheet.PrintOptions
	blank, err := fleetsheet.LayOutBlank(2, options)
	testkit.Must(t, err)
	checkEqual(t, len(blank.Pages), 2)

	supply, err := fleetsheet.LayOutSupply(options)
	testkit.Must(t, err)
	checkEqual(t, len(supply.Pages), 1)
	testkit.Contains(t, testkit.Words(supply.Pages...), "A general supply", "Bridge hit")

	hexes, err := fleetsheet.LayOutMap(markers.Map{Columns: 3, Rows: 2}, options)
	testkit.Must(t, err)
	testkit.Contains(t, testkit.Words(hexes.Pages...), "0101", "0302")

	options.Markers.Kinds = []string{"bridge-hit"}
	for _, battle := range [][]*fleetsheet.Fleet{nil, examples(t, "starter")} {
		faces, err := fleetsheet.LayOutFaces(battle, options)
		testkit.Must(t, err)
		checkEqual(t, len(faces), 1)
		checkEqual(t, faces[0].Title, "bridge-hit")
	}
}

func TestALanguageATemplateAndAFontOfOnesOwn(t *testing.T) {
	language, err := fleetsheet.ReadLanguage("it.yaml", []byte("phrases: [{english: Shields, local: Scudi}]"), usual)
	testkit.Must(t, err)
	const form = `
record: [[{tracks: [crew, propulsion, targeting, movement, shields, cag, beam, torpedoes, craft, flight_deck]}]]
labels: {crew: Hands}`
	template, err := fleetsheet.ReadTemplate("t.yaml", []byte(form), usual)
	testkit.Must(t, err)
	battle := examples(t, "starter")
	options := fleetsheet.PrintOptions{Language: language, Template: template, Fonts: fleetsheet.NewFonts()}
	testkit.Contains(t, wordsOf(t, battle, options), "Scudi", "Hands")

	options.Fonts, err = fleetsheet.LoadFonts(goregular.TTF)
	testkit.Must(t, err)
	checkEqual(t, laidOut(t, battle, options).Fonts(), options.Fonts)
}

func TestRosterAndCompare(t *testing.T) {
	battle := examples(t, "lantern", "starter")
	var roster strings.Builder
	testkit.Must(t, fleetsheet.Roster(&roster, battle, fleetsheet.RosterOptions{}))
	testkit.Contains(t, roster.String(), "Seen From Afar", "Early Start", "3,715")

	comparison, err := fleetsheet.Compare(battle)
	testkit.Must(t, err)
	testkit.Contains(t, comparison.String(), "Long Watch", "10,000", "3,715")

	german, err := languages.BuiltIn("de")
	testkit.Must(t, err)
	comparison, err = fleetsheet.CompareIn(battle, german)
	testkit.Must(t, err)
	testkit.Contains(t, comparison.String(), "10.000", "3.715")

	_, err = fleetsheet.Compare(siege(t).Fleets[:2])
	checkEqual(t, err, fleetsheet.ErrNoOpponent)
}

func TestFitBringsADesignToACost(t *testing.T) {
	fit, err := fleetsheet.Fit(examples(t, "corsairs")[0], fleetsheet.FitOptions{Design: "Terrier", Cost: 550})
	testkit.Must(t, err)
	source, err := fit.Apply(fit.Offers[0])
	testkit.Must(t, err)
	checkEqual(t, fleetOf(t, string(source))[0].Points, 6*550)
}

func TestFitFleetBringsAFleetToABudget(t *testing.T) {
	hounds := siege(t).Fleets[3]
	fit, err := fleetsheet.FitFleet(hounds, 3000)
	testkit.Must(t, err)
	checkEqual(t, fit.Offers[0].String(), "leave out 1 × Terrier")
	sources, err := fit.Sources(fit.Offers[0])
	testkit.Must(t, err)
	checkEqual(t, len(sources), 1)
	checkEqual(t, fleetOf(t, string(sources["corsairs.yaml"]))[0].Summary(), "5 units, 2,845 points; 1 in reserve")
}

func TestRepairMendsEachFleetInItsOwnFile(t *testing.T) {
	const text = "game: megacarrier\nships: [{design: escort, name: %s}]\n"
	var battle []*fleetsheet.Fleet
	for _, name := range []string{"Ann", "Bob"} {
		files := folderOf(map[string]string{"fleet.yaml": fmt.Sprintf(text, name+", damage: {hull: 1}")})
		fleet, err := fleetsheet.Load(files, "fleet.yaml", usual)
		testkit.Must(t, err)
		battle = append(battle, fleet)
	}
	repairs, err := fleetsheet.Repair(battle, fleetsheet.RepairOptions{})
	testkit.Must(t, err)
	checkEqual(t, string(repairs[0].Source), fmt.Sprintf(text, "Ann"))
	checkEqual(t, string(repairs[1].Source), fmt.Sprintf(text, "Bob"))
}

func TestABattleIsPlayedPrintedAndSettled(t *testing.T) {
	battle := examples(t, "corsairs", "starter")
	game, err := fleetsheet.StartPlay(battle, play.State{})
	testkit.Must(t, err)
	testkit.Must(t, game.Tap("F809", "crew", 1))
	game.EndTurn()

	resumed, err := fleetsheet.StartPlay(battle, game.State)
	testkit.Must(t, err)
	testkit.Contains(t, wordsOf(t, resumed.Printable(1), sheetsAlone), "Early Start", "Turn 2.")

	settled, err := resumed.Settle(battle, fleetsheet.Ending{Name: "Ceres", Results: map[int]string{1: "won"}})
	testkit.Must(t, err)
	checkEqual(t, len(settled.Sources), 1)
	testkit.Contains(t, string(settled.Sources["starter.yaml"]),
		"name: Early Start, damage: {crew: 2}", "{name: Ceres, result: won, id: ")
}

func TestAFleetGoesThroughSpreadsheets(t *testing.T) {
	forces, err := fleetsheet.Forces(examples(t, "corsairs"))
	testkit.Must(t, err)
	roster, err := spreadsheet.Export(forces, "csv")
	testkit.Must(t, err)
	workbook, err := spreadsheet.DesignWorkbook(forces[0], nil)
	testkit.Must(t, err)
	for path, data := range map[string][]byte{"f.csv": roster, "f.xlsx": workbook} {
		imported, err := spreadsheet.Import(path, data, spreadsheet.Options{Games: fleetsheet.Games()})
		testkit.Must(t, err)
		checkEqual(t, fleetOf(t, string(imported.YAML))[0].Summary(), "6 units, 3,414 points")
	}
}

func TestAGameFromAFolderIsReadCheckedAndStarted(t *testing.T) {
	files := fleetsheet.Folder(folderOf(map[string]string{
		"skiffs/game.yaml": `title: Skiffs
keys: {design: {hull: {}}}
cost: {Hull: 3 * hull}
tracks: [{track: hull, boxes: hull}]
worked: [{design: {hull: 5}, gives: {cost: 15}}]`,
		"skiffs/example.yaml": "game: .\ndesigns: {Oar: {hull: 2}}\nships: [{design: Oar}]",
	}))
	game, err := fleetsheet.ReadGame("skiffs", files)
	testkit.Must(t, err)
	figures, err := fleetsheet.CheckGame(game, nil)
	testkit.Must(t, err)
	checkEqual(t, figures, 1)

	starter, err := fleetsheet.Starter(game, "./skiffs")
	testkit.Must(t, err)
	fleet, problems := fleetsheet.Read("f.yaml", starter, files, usual)
	testkit.Must(t, problems.Err())
	checkEqual(t, fleet.Summary(), "1 unit, 6 points")
}

func TestAGameInGoIsAddedToTheBuiltInOnes(t *testing.T) {
	options := fleetsheet.LoadOptions{Games: append(fleetsheet.Games(), gametest.Regatta{})}
	fleet, problems := fleetsheet.Read("f.yaml", []byte(gametest.RegattaFleet), nil, options)
	testkit.Must(t, problems.Err())
	testkit.Contains(t, wordsOf(t, []*fleetsheet.Fleet{fleet}, sheetsAlone), "Puffin", "Sail")

	_, problems = fleetsheet.Read("f.yaml", []byte(gametest.RegattaFleet), nil, usual)
	testkit.Contains(t, fmt.Sprint(problems.Err()), `"regatta"`)
}
