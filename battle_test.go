package fleetsheet_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/rules"
)

// siege is the example battle's files, with some texts replaced. Each change is a file's stem, the old text and the new.
func siege(t testkit.T, changes ...string) testkit.Files {
	files := testkit.Files{}
	paths, _ := fs.Glob(fleets.Examples(), "*.yaml")
	for _, path := range paths {
		files[path] = gametest.ExampleText(t, fleets.Stem(path))
	}
	for change := range slices.Chunk(changes, 3) {
		testkit.Contains(t, files[change[0]+".yaml"], change[1])
		files[change[0]+".yaml"] = strings.Replace(files[change[0]+".yaml"], change[1], change[2], 1)
	}
	return files
}

func battleOf(t testkit.T, files testkit.Files) []*fleetsheet.Fleet {
	t.Helper()
	battle, problems := fleetsheet.ReadAny("battle.yaml", files, fleetsheet.LoadOptions{})
	testkit.Must(t, problems.Err())
	return battle
}

func wordsOf(t testkit.T, o options, battle ...*fleetsheet.Fleet) string {
	t.Helper()
	return strings.Join(strings.Fields(testkit.Words(laidOut(t, o, battle...).Pages...)), " ")
}

const guests = "ships:\n  - {design: Spark, count: %d, aboard: Home Fires}\n"

func TestCheckSeesTheWholeBattle(t *testing.T) {
	for want, changes := range map[string][]string{
		"Raiders costs 14,016 points, 16 over its budget of 14,000": {"corsairs", "ships:\n", "include: ember.yaml\n" + fmt.Sprintf(guests, 2)},
		"Home Fires holds 16 fighters and has room for 1 more":      {"corsairs", "ships:\n", "include: ember.yaml\n" + fmt.Sprintf(guests, 4)},
		`nothing that can carry units is called "Spare Room"`:       {"ember", "aboard: Home Fires", "aboard: Spare Room"}, // the enemy's
		"Seen From Afar of Long Watch has 16":                       {"corsairs", "ships:\n", "house_rules: [reduced-bridge-hits]\nships:\n"},
		"is on this side twice":                                     {"battle", "corsairs.yaml", "ember.yaml"},
		"a battle is of one game":                                   {"battle", "corsairs.yaml", "megacarrier.yaml"},
		`two sides are called "alliance"`:                           {"battle", "name: Raiders", "name: alliance"},
		"cannot read nowhere.yaml":                                  {"battle", "corsairs.yaml", "nowhere.yaml"},
		"this is a battle file":                                     {"battle", "corsairs.yaml", "battle.yaml"},
		"over the limit of 20,000 units":                            {"starter", "count: 2", "count: 19990"},
		"has the code T1 too":                                       {"starter", "notes: Flagship", "code: t1", "ember", "name: Slow Burn", "name: Slow Burn, code: T1"},
	} {
		battle, problems := fleetsheet.ReadAny("battle.yaml", siege(t, changes...), fleetsheet.LoadOptions{})
		testkit.Contains(t, append(problems, fleetsheet.BattleAdvice(battle...)...).Error(), want)
	}
	battle := battleOf(t, siege(t, "corsairs", "ships:\n", "include: ember.yaml\n"+fmt.Sprintf(guests, 2)))
	testkit.Contains(t, wordsOf(t, options{Parts: only(fleetsheet.PartSheets)}, battle[2]), "Aboard (12 of 16)", "Spark 2 (3)")
	if len(battle[3].Advice) > 0 {
		t.Errorf("squadrons with an ally's carrier get the advice %v", battle[3].Advice)
	}
}

func TestSidesAreComparedAndListed(t *testing.T) {
	battle := battleOf(t, siege(t))
	comparison, err := fleetsheet.Compare(battle)
	testkit.Must(t, err)
	if points := comparison.Groups[0].Measures[0].Values; !slices.Equal(comparison.Sides, []string{"Alliance", "Raiders"}) || !slices.Equal(points, []float64{13715, 13414}) {
		t.Errorf("%v have %v points", comparison.Sides, points)
	}
	testkit.Contains(t, wordsOf(t, options{Parts: only(fleetsheet.PartCompare)}, battle...), "Long Watch 7 10,000 73%", "First Patrol", "Kindling Squadron", "Hired Hounds 6 3,414 25%")
	var out strings.Builder
	testkit.Must(t, fleetsheet.Roster(&out, battle, fleetsheet.RosterOptions{Format: "json"}))
	var got struct {
		Battle string
		Sides  []struct {
			Name      string
			TotalCost int `json:"total_cost"`
			Fleets    []struct{ Name string }
		}
	}
	testkit.Must(t, json.Unmarshal([]byte(out.String()), &got))
	testkit.Contains(t, fmt.Sprint(got), "{Siege of Ceres [{Alliance 13715 [{Long Watch} {First Patrol}]} {Raiders 13414 [{Kindling Squadron} {Hired Hounds}]}]}")
	for _, paper := range papers {
		testkit.CheckPages(t, set, laidOut(t, options{Paper: paper}, battle...).Pages, paper)
	}
}

func TestAPlayerIsToldNothingOfTheEnemy(t *testing.T) {
	reader := testkit.Tool(t, "pdftotext")
	battle := battleOf(t, siege(t, "lantern", "navy:", "player: Blue one\nnavy:", "starter", "navy:", "player: blue ONE\nnavy:",
		"ember", "ships:\n", "  Dart: {type: Missile, missiles: 1, warheads: 1, targeting: 5, movement: 24}\ntables: [{title: Secret plan, rows: [[x]]}]\nships:\n  - {design: Dart}\n"))
	handouts, err := fleetsheet.PrintSplit(battle, options{}, fleetsheet.EncodeOptions{})
	testkit.Must(t, err)
	texts := map[string]string{}
	for _, handout := range handouts {
		command := exec.Command(reader, "-", "-")
		command.Stdin = bytes.NewReader(handout.PDF)
		text, err := command.Output()
		testkit.Must(t, err)
		texts[handout.Name] = string(text)
	}
	secrets := []string{"Destroy Seen", "Kindling", "Hired Hounds", "Terrier", "Slow Burn", "House rule: missiles", "Secret plan", "How even"}
	testkit.Contains(t, texts["host.pdf"], secrets...)
	testkit.Contains(t, texts["blue-one.pdf"], "sunward edge", "Keep Spare Room", "Seen From Afar", "Early Start", "Raiders")
	testkit.Contains(t, texts["hired-hounds.pdf"], "Destroy Seen", "Kindling Squadron", "H256")
	for _, secret := range secrets {
		if strings.Contains(texts["blue-one.pdf"], secret) {
			t.Errorf("the alliance is told of %q", secret)
		}
	}
	if len(texts) != 4 || strings.Contains(texts["hired-hounds.pdf"], "Slow Burn") {
		t.Errorf("%d handouts, or one has an ally's records", len(texts))
	}
}

func codesOf(battle ...*fleetsheet.Fleet) (codes []string) {
	for _, fleet := range battle {
		for _, unit := range fleet.Listed() {
			codes = append(codes, unit.Code)
		}
	}
	return codes
}

func TestCodesAreUniqueAndStay(t *testing.T) {
	before := codesOf(battleOf(t, siege(t))...)
	if before[0] != "L254" || before[len(before)-1] != "H740" { // they are on players' counters, so no release may change them
		t.Errorf("the codes are %v", before)
	}
	after := codesOf(battleOf(t, siege(t, "lantern", "ships:\n", "ships:\n  - {design: Taper, name: New}\n", "corsairs", "group: Van", "status: lost",
		"corsairs", "group: Rear}\n", "group: Rear}\n  - {design: Terrier, count: 2000}\n"))...)
	if !slices.Equal(after[1:1+len(before)], before) || len(slices.Compact(slices.Sorted(slices.Values(after)))) != len(after) {
		t.Errorf("the codes %v became %v", before, after[:1+len(before)])
	}
	twins, err := fleetsheet.Select([]*fleetsheet.Fleet{example(t, "starter"), example(t, "starter")}, fleetsheet.Selection{})
	testkit.Must(t, err)
	if got := codesOf(twins...); got[0] != "F809" || got[6] != "P809" {
		t.Errorf("two fleets of one name have %v", got)
	}
	for _, part := range only(fleetsheet.PartRoster, fleetsheet.PartSheets, fleetsheet.PartMarkers) {
		mega := example(t, "megacarrier")
		testkit.Contains(t, wordsOf(t, options{Parts: only(part)}, battleOf(t, siege(t))...), before...)
		testkit.Contains(t, wordsOf(t, options{Parts: only(part)}, mega), codesOf(mega)...)
	}
}

func TestAPartMatchesTheWhole(t *testing.T) {
	battle := battleOf(t, siege(t))
	for want, selection := range map[string]fleetsheet.Selection{
		"H256 H325 H451":                {Groups: []string{"van"}},
		"F379 H113":                     {Units: []string{"spare room", "h113"}},
		"K374 K345":                     {Sides: []string{"Raiders"}, Units: []string{"Ash", "Soot", "Red"}},
		"F809 F271 F987 F379 F691 F703": {Players: []string{"First Patrol"}, Sort: "name"},
		"F379 F809 F691 F703 F987 F271": {Players: []string{"First Patrol"}, Sort: "type"},
		"H113 H903 H740 H256 H325 H451": {Players: []string{"Hired Hounds"}, Sort: "group"},
		`there is no unit "Flnt"`:       {Units: []string{"Flnt"}},
		"no unit is in all of those":    {Sides: []string{"Alliance"}, Groups: []string{"Van"}},
	} {
		part, err := fleetsheet.Select(battle, selection)
		if got := strings.Join(codesOf(part...), " "); got != want && !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%+v gave %s and %v, want %s", selection, got, err, want)
		}
	}
	carrier, err := fleetsheet.Select(battle, fleetsheet.Selection{Units: []string{"Home Fires"}})
	testkit.Must(t, err)
	page := string(encoded(t, laidOut(t, options{Parts: only(fleetsheet.PartSheets)}, carrier...), "svg"))
	testkit.Contains(t, page, "#8b0000") // its side's colour
	testkit.Contains(t, wordsOf(t, options{Parts: only(fleetsheet.PartSheets)}, carrier...), "519 pts", "Aboard (6 of 16)")
}

const veterans = `include: starter.yaml
markers: [{label: On fire}]
history: [{name: Ceres, date: 2027-01-02, result: won, losses: [Rover, Tip]}]
ships:
  - {design: Whippet, count: 3, damage: {crew: 2, cag: 1}, conditions: [Jammed left, on fire]} # scarred
  - {design: Whippet, name: Wreck, damage: {crew: 4}}
  - {design: Whippet, name: Rover, status: lost}
  - {design: Haven, name: Spare, status: reserve}
  - {design: Midge, name: Asleep, aboard: Spare}
`

func veteran(t testkit.T, text string) *fleetsheet.Fleet {
	t.Helper()
	fleet, problems := fleetsheet.Read("f.yaml", []byte(text), siege(t), fleetsheet.LoadOptions{})
	testkit.Must(t, problems.Err())
	return fleet
}

func TestOnlyActiveUnitsCountAndPrint(t *testing.T) {
	fleet := veteran(t, veterans)
	if got := fleet.Summary(); got != "3 units, 1,548 points; 2 in reserve; 2 lost" {
		t.Error(got)
	}
	testkit.Contains(t, strings.Join(strings.Fields(listed(t, fleet, "text")), " "), "In reserve", "Asleep Midge Ftr Spare", "Ceres 2027-01-02 won Rover, Tip")
	pages := wordsOf(t, options{Parts: only(fleetsheet.PartSheets, fleetsheet.PartMarkers), Tables: new(false)}, fleet)
	if testkit.Contains(t, pages, "Conditions Jammed left, On fire"); strings.Contains(pages, "Asleep") || strings.Contains(pages, "Rover") {
		t.Errorf("a unit that is not active prints: %s", pages)
	}
	counts := map[string]int{}
	for _, marker := range (markers.Selection{}).Supply(fleet.Game, fleet.Force) {
		counts[marker.Face.Name] = marker.Count
	}
	if counts["jammed-left"] != 1+3 || counts["jammed-right"] != 1 || counts["On fire"] != 1+3 {
		t.Errorf("the supply is %v", counts)
	}
	_, problems := fleetsheet.Read("f.yaml", []byte(strings.Replace(veterans, "Jammed left", "jamed-left", 1)), siege(t), fleetsheet.LoadOptions{})
	testkit.Contains(t, problems.Error(), "no marker shows", "jammed-left")
}

func TestARepairNamesThePart(t *testing.T) {
	fleet := checked(t, "game: full-thrust\ndesigns: {D: {mass: 20, hull: 6, parts: [{part: pds, count: 2}]}}\nships: [{design: D, damage: {part_1: 1}}]")
	repairs, err := fleetsheet.Repair([]*fleetsheet.Fleet{fleet}, fleetsheet.RepairOptions{})
	testkit.Must(t, err)
	testkit.Contains(t, repairs[0].Mended[0], fleet.Units[0].Code+" D: Point defence (PDS) ×1")
}

func TestRepair(t *testing.T) {
	const scarred = "  - {design: Whippet, count: 3, damage: {crew: 2, cag: 1}, conditions: [Jammed left, on fire]} # scarred\n"
	for want, o := range map[string]fleetsheet.RepairOptions{
		"  - {design: Whippet, count: 3} # scarred\n  - {design: Whippet, name: Wreck, damage: {crew: 4}}": {},
		"count: 3, damage: {crew: 1}, conditions: [Jammed left, on fire]}":                                 {Boxes: 1},
		"count: 3, damage: {cag: 1}, conditions: [On fire]}":                                               {Tracks: []string{"Crew", "jammed-left"}},
		scarred + "  - {design: Whippet, name: Wreck}":                                                     {Units: []string{"wreck"}},
		"  - {design: Whippet, name: Whippet 2}\n  - {design: Whippet, name: Whippet 3, damage: {crew: 2":  {Units: []string{"Whippet 2"}},
	} {
		repairs, err := fleetsheet.Repair([]*fleetsheet.Fleet{veteran(t, veterans)}, o)
		testkit.Must(t, err)
		testkit.Contains(t, string(repairs[0].Source), want, "status: lost")
	}
	_, err := fleetsheet.Repair([]*fleetsheet.Fleet{veteran(t, veterans)}, fleetsheet.RepairOptions{Tracks: []string{"crw"}})
	testkit.Contains(t, fmt.Sprint(err), `there is no track "crw"`)
}

func TestAFleetThatIsFittedCostsWhatWasOffered(t *testing.T) {
	testkit.Seed(t, "40")
	rapid.Check(t, func(t *rapid.T) {
		fleet := veteran(t, rapid.SampledFrom([]string{veterans, gametest.ExampleText(t, "standard"), gametest.ExampleText(t, "ember")}).Draw(t, "fleet"))
		budget := rapid.IntRange(1, 60_000).Draw(t, "budget")
		lineups, err := fleetsheet.FitFleet(fleet, budget)
		testkit.Must(t, err)
		for _, offer := range lineups.Offers {
			source, err := lineups.Apply(offer)
			testkit.Must(t, err)
			fitted := veteran(t, string(source))
			if fitted.Points != offer.Cost || offer.Cost > budget || len(fitted.Listed(rules.Lost)) != len(fleet.Listed(rules.Lost)) || !slices.Equal(codesOf(fitted)[:len(fleet.Units)], codesOf(fleet)) {
				t.Fatalf("%s, for %d, gave %s in:\n%s", offer, offer.Cost, fitted.Summary(), source)
			}
		}
	})
}

func TestALostCraftNeedsNoCarrier(t *testing.T) {
	checked(t, strings.Replace(gametest.ExampleText(t, "starter"), "ships:\n", "ships:\n  - {design: Midge, aboard: An Ally, status: lost}\n", 1))
}

func TestAnOfferThatStrandsCraftSaysSoAndIsNotFirst(t *testing.T) {
	fleet := example(t, "starter")
	carrier := fleet.Units[slices.IndexFunc(fleet.Units, func(u rules.Unit) bool { return u.Name == "Spare Room" })].Design
	lineups, err := fleetsheet.FitFleet(fleet, fleet.Points-carrier.Cost)
	testkit.Must(t, err)
	if first := lineups.Offers[0]; first.Advice != "" {
		t.Errorf("the first offer breaks a rule: %s", first)
	}
	testkit.Contains(t, fmt.Sprint(lineups.Offers), "leave out 1 × "+carrier.Name+"; unload ", " (but then: ", "no carrier")
}

func TestEnemiesOfOneNameGetFilesThatNameTheirSides(t *testing.T) {
	files := siege(t, "lantern", "ships:\n", "player: Ann\nships:\n", "corsairs", "ships:\n", "player: ann\nships:\n")
	handouts, err := fleetsheet.PrintSplit(battleOf(t, files), options{Parts: only(fleetsheet.PartSheets)}, fleetsheet.EncodeOptions{})
	testkit.Must(t, err)
	var names []string
	for _, handout := range handouts {
		names = append(names, handout.Name)
	}
	testkit.Contains(t, fmt.Sprint(names), "ann-alliance-only-sheets.pdf", "ann-raiders-only-sheets.pdf")
}

func TestAnOfferIsNotBlamedForAdviceThatTheFleetHadAlready(t *testing.T) {
	fleet := checked(t, strings.Replace(gametest.ExampleText(t, "starter"), "shields: 4", "shields: 5", 1))
	craft := fleet.Units[slices.IndexFunc(fleet.Units, func(u rules.Unit) bool { return u.Name == "Red" })].Design
	lineups, err := fleetsheet.FitFleet(fleet, fleet.Points+craft.Cost)
	testkit.Must(t, err)
	if got := lineups.Offers[0].String(); len(fleet.Advice) == 0 || got != "add 1 × Midge" {
		t.Errorf("with the advice %v, the offer is %q", fleet.Advice, got)
	}
}

func TestLoadBattleReadsItsFleetsOrSaysWhyNot(t *testing.T) {
	battle, err := fleetsheet.LoadBattle(fleets.Examples(), "battle.yaml", fleetsheet.LoadOptions{})
	testkit.Must(t, err)
	testkit.Contains(t, fmt.Sprint(battle.Summaries()), "Alliance: 13 units", "Raiders: 14 units")
	_, err = fleetsheet.LoadBattle(fleets.Examples(), "nowhere.yaml", fleetsheet.LoadOptions{})
	testkit.Contains(t, fmt.Sprint(err), "cannot read nowhere.yaml")
}
