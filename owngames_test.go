package fleetsheet_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fleetsheet"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/testkit"
)

const (
	hullGame = "title: Hulls\nkeys: {design: {hull: {}}, unit: {nerve: {}}}\n"
	hullRow  = "tracks: [{track: hull, boxes: hull}]\n"
	oneHull  = "game: ./g\ndesigns: {A: {hull: 14}}\nships: [{design: A}]\n"
)

// printedWords gives the words of one part of a pack, on one line.
func printedWords(t *testing.T, game, fleetText string, part fleetsheet.Part) string {
	t.Helper()
	fleet, problems := withGame(game, fleetText)
	testkit.Must(t, problems.Err())
	return strings.Join(strings.Fields(testkit.Words(laidOut(t, options{Parts: only(part)}, fleet).Pages...)), " ")
}

func TestCostsAreWorkedOutAsPlayersMeanThem(t *testing.T) {
	for formula, want := range map[string]int{
		"hull // 2": 7, "hull // the whole of it": 14, "sum(bands[1])": 15, "round(10 * 1.05 ^ hull)": 20, "round((hull * 14) ^ 0.5)": 14, "IF(not hull == 3, 1, 2)": 1,
	} {
		fleet, problems := withGame(hullGame+hullRow+"values: {bands: [1..3, 4..6]}\ncost:\n  Hull: "+formula+"\n", oneHull)
		if testkit.Must(t, problems.Err()); fleet.Points != want {
			t.Errorf("%s is %d, want %d", formula, fleet.Points, want)
		}
	}
}

func TestBoxesAreLabelledAsTyped(t *testing.T) {
	game := hullGame + `tracks:
  - {track: range, boxes: ["1-2", "3-4", "5-6"]}
  - {track: speed, boxes: [Full, "1/2", "1/4"]}
  - {track: sums, boxes: [hull / 2, hull - 1, "{6 / 4}"]}
  - {track: typo, boxes: [8, 6, hul]}
  - {track: line, label: "", shows: Onward}
`
	printed := printedWords(t, game, oneHull, fleetsheet.PartSheets)
	testkit.Contains(t, printed, " 1-2 3-4 5-6 ", " Full 1/2 1/4 ", " 7 13 1.5 ", " 8 6 hul ", "Onward")
	if strings.Contains(printed, "Line") {
		t.Errorf("an empty label printed as its track's name: %s", printed)
	}
	fleet, problems := withGame(game, oneHull)
	blank, err := fleetsheet.LayOutBlank(1, options{Game: fleet.Game})
	testkit.Must(t, err)
	testkit.Contains(t, testkit.Words(blank.Pages...), "1-2", "Full")
	testkit.Contains(t, problems.Error(), `g/game.yaml:7:26: advice: "hul" prints as it is typed`, `did you mean "hull"?`)
}

func TestWhatCouldBeReadTwoWaysIsAskedAbout(t *testing.T) {
	for boxes, want := range map[string]string{
		"[Full, hul, Dead]": `did you mean "hull"?`, "[hull, Hull-1]": `did you mean "hull"?`, "hull // 2 rounded down": "taken for a comment; to divide by 2",
		"[full, half, dead]": "", "[Hull, Rigging]": "", "hull // one for each": "",
	} {
		_, problems := withGame(hullGame+"tracks:\n  - track: hull\n    boxes: "+boxes, oneHull)
		if got := problems.Error(); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s gives %q, want %q", boxes, got, want)
		}
	}
}

func TestFlagsAndTypesPrintAsWords(t *testing.T) {
	game := `title: Rates
keys: {design: {fast: {kind: flag}}}
types: {first_rate: {}}
tracks: [{track: pace, boxes: [fast, slow, stop]}, {track: quick, shows: "{fast}"}]`
	fleet := "game: ./g\nprint: {lang: de}\ndesigns: {A: {type: first_rate, fast: true}}\nships: [{design: A}]\n"
	testkit.Contains(t, printedWords(t, game, fleet, fleetsheet.PartSheets), "first rate", " slow stop ", " ja ")
	testkit.Contains(t, printedWords(t, game, fleet, fleetsheet.PartRoster), "first rate ja")
}

func TestEveryTextOfAGameTakesFormulasOrSaysThatItDoesNot(t *testing.T) {
	game := hullGame + `tracks: [{track: hull, boxes: hull, hint: "crippled at {hull / 2}"}]` + "\n"
	testkit.Contains(t, printedWords(t, game, oneHull, fleetsheet.PartSheets), "crippled at 7")
	_, problems := withGame(game+`markers: {fire: {label: "Fire {hull}", per_unit: 1}}`, oneHull)
	testkit.Contains(t, problems.Error(), "g/game.yaml:4:25: advice:", "{hull}")
}

func TestAMarkerWithNoIconShowsItsLabel(t *testing.T) {
	printed := printedWords(t, hullGame+hullRow+"markers: {fire: {label: Fire, per_unit: 3}}", oneHull, fleetsheet.PartMarkers)
	testkit.Contains(t, printed, "Fire Fire Fire")
	printed = printedWords(t, hullGame+hullRow+"markers: {prize: {named: true, per_unit: 1}}", oneHull, fleetsheet.PartMarkers)
	testkit.Contains(t, printed, "Prize:", "A 1")
}

func TestCraftThatShareARecordKeepTheirOwnValues(t *testing.T) {
	game := hullGame + "craft: {is_craft: true, share_record: true}\ntracks: [{track: nerve, shows: \"{nerve}\"}, {track: hull, boxes: 1}]\n"
	fleet := "game: ./g\ndesigns: {A: {hull: 1}}\nships: [{design: A, name: Good, nerve: 9}, {design: A, name: Poor, nerve: 6}]\n"
	testkit.Contains(t, printedWords(t, game, fleet, fleetsheet.PartSheets), "Nerve", "Good 9", "Poor 6")
}

func TestAGameWithNoTypesTakesThePlayersOwnWord(t *testing.T) {
	fleet := strings.Replace(oneHull, "{hull: 14}", "{type: Brig, hull: 14}", 1)
	testkit.Contains(t, printedWords(t, hullGame+hullRow, fleet, fleetsheet.PartSheets), "Brig")
}

func TestEveryGameAdvisesOnAFleetOverItsBudget(t *testing.T) {
	for game, fleet := range map[string]string{
		"own":         "game: ./g\ndesigns: {A: {hull: 1, cost: 25}}\n",
		"rcr":         "designs: {A: {type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12, cost: 25}}\n",
		"megacarrier": "game: megacarrier\ndesigns: {A: {type: escort, cost: 25}}\n",
		"full-thrust": "game: full-thrust\ndesigns: {A: {mass: 10, hull: 3, cost: 25}}\n",
	} {
		for budget, want := range map[int]bool{10: true, 25: false} {
			_, problems := withGame(hullGame+hullRow, fmt.Sprintf("%sships: [{design: A}]\nbudget: %d\n", fleet, budget))
			testkit.Must(t, problems.Err())
			if got := strings.Contains(problems.Error(), "the fleet costs 25 points, 15 over its budget of 10"); got != want {
				t.Errorf("%s with a budget of %d gives %q", game, budget, problems.Error())
			}
		}
	}
}

func TestDamageIsNamedAsOnTheRecord(t *testing.T) {
	thrust := checked(t, "game: full-thrust\ndesigns: {A: {mass: 20, hull: 6, parts: [{part: pds}, {part: fire_control}]}}\n"+
		"ships: [{design: A, damage: {part_2: 1, hull: 0}}]")
	testkit.Contains(t, listed(t, thrust, "text"), "damage: Fire control (FCS) ×1)")
	hit := strings.Replace(gametest.ExampleText(t, "starter"), "\nships:\n", "\nships:\n  - {design: Pathfinder, damage: {beam_1: 2}}\n", 1)
	testkit.Contains(t, listed(t, checked(t, hit), "text"), "damage: Beam 1 ×2")
}

func TestAGameIsKnownByItsRules(t *testing.T) {
	battleWith := func(files testkit.Files) error {
		files["war.yaml"] = "sides: [{name: A, fleets: [a/f.yaml]}, {name: B, fleets: [b/f.yaml]}]"
		_, problems := fleetsheet.ReadAny("war.yaml", files, fleetsheet.LoadOptions{})
		return problems.Err()
	}
	against := func(other string) error {
		return battleWith(testkit.Files{"a/g/game.yaml": skiffs, "b/g/game.yaml": other, "a/f.yaml": flotilla, "b/f.yaml": flotilla})
	}
	testkit.Must(t, against("# Our club's copy.\n"+skiffs))
	testkit.Must(t, against(strings.Replace(skiffs, "3 * half", "3*half // big ones cost more", 1)))
	testkit.Contains(t, fmt.Sprint(against(strings.Replace(skiffs, "3 * half", "4 * half", 1))),
		"different rules for Skiffs", `"3 * half" at a/g/game.yaml:6`, `"4 * half" at b/g/game.yaml:6`)
	testkit.Contains(t, fmt.Sprint(against(skiffs+"  - {track: fuel, boxes: 2}\n")), "is at b/g/game.yaml:9", "but not in a/g/game.yaml")

	const fleet = "ships: [{design: escort}]\n"
	copied := testkit.Files{"a/f.yaml": "game: megacarrier\n" + fleet, "b/f.yaml": "game: ./g\n" + fleet}
	entries, err := os.ReadDir("games/megacarrier")
	testkit.Must(t, err)
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join("games/megacarrier", entry.Name())) // a folder in it holds no rules
		copied["b/g/"+entry.Name()] = string(data)
	}
	testkit.Must(t, battleWith(copied))
}

func TestALinkOutOfAGamesFolderIsRefused(t *testing.T) {
	folder := t.TempDir()
	game := hullGame + hullRow + "markers: {fire: {icon: flame.svg, per_unit: 1}}\n"
	testkit.Must(t, os.Mkdir(filepath.Join(folder, "g"), 0o755))
	for name, text := range map[string]string{"f.yaml": oneHull, "g/game.yaml": game, "secret.svg": emblem, "g/own.svg": emblem} {
		testkit.Must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	link := filepath.Join(folder, "g", "flame.svg")
	for target, want := range map[string]string{"../secret.svg": "only the files in its own folder", "own.svg": "<nil>"} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip("links cannot be made here:", err)
		}
		_, err := fleetsheet.Load(os.DirFS(folder), "f.yaml", fleetsheet.LoadOptions{})
		testkit.Contains(t, fmt.Sprint(err), want)
		_, problems := fleetsheet.ReadAny(filepath.Join(folder, "f.yaml"), new(disk.Inputs), fleetsheet.LoadOptions{})
		testkit.Contains(t, fmt.Sprint(problems.Err()), want)
		testkit.Must(t, os.Remove(link))
	}
}
