package packs_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/packs"
)

// These tests are of how a game that is not built in comes out on the page.

const (
	hullGame  = "title: Hulls\nkeys: {design: {hull: {}}, unit: {nerve: {}}}\n"
	hullTrack = "tracks: [{track: hull, boxes: hull}]\n"
	oneHull   = "game: ./g\ndesigns: {A: {hull: 14}}\nships: [{design: A}]\n"
)

// fleetOfGame reads a fleet, with a game.yaml in the folder g.
func fleetOfGame(t *testing.T, game, fleet string) *battles.Battle {
	t.Helper()
	return battletest.FleetWith(t, fleet, battletest.GameFolder(game))
}

func TestACallersGamePrintsEveryPage(t *testing.T) {
	fleet := regatta(t, gametest.RegattaFleet)
	pack := laidOut(t, againstItself(fleet), packs.Options{})
	testkit.Contains(t, testkit.Words(pack.Pages...),
		"damage: Sail ×2; Pennant Blue", "Puffin\n", "Sail\n", "Buoy\n", "Racing rules", "Starboard tack first.", "Boats\n")
	forms, err := packs.LayOutBlank(1, packs.Options{Game: gametest.Regatta{}})
	testkit.Must(t, err)
	supply, err := packs.LayOutSupply(packs.Options{Game: gametest.Regatta{}})
	testkit.Must(t, err)
	for _, document := range []*packs.Document{pack, forms, supply} {
		testkit.CheckPages(t, builtInFonts, document.Pages, "letter")
	}
	for _, format := range packs.RosterFormats() {
		testkit.Contains(t, listed(t, fleet, format), "Puffin")
	}
}

func TestBoxesAreLabelledAsTyped(t *testing.T) {
	const game = hullGame + `tracks:
  - {track: range, boxes: ["1-2", "3-4", "5-6"]}
  - {track: speed, boxes: [Full, "1/2", "1/4"]}
  - {track: sums, boxes: [hull / 2, hull - 1, "{6 / 4}"]}
  - {track: typo, boxes: [8, 6, hul]}
  - {track: line, label: "", shows: Onward}
`
	fleet, problems := battletest.Try(oneHull, battletest.GameFolder(game))
	testkit.Contains(t, problems.Error(), `g/game.yaml:7:26: advice: "hul" prints as it is typed`, `did you mean "hull"?`)
	printed := wordsOf(t, fleet, only(packs.PartSheets))
	testkit.Contains(t, printed, " 1-2 3-4 5-6 ", " Full 1/2 1/4 ", " 7 13 1.5 ", " 8 6 hul ", "Onward")
	// An empty label does not print as its track's name.
	checkLacks(t, printed, "Line")

	forms, err := packs.LayOutBlank(1, packs.Options{Game: fleet.Members[0].Game})
	testkit.Must(t, err)
	testkit.Contains(t, testkit.Words(forms.Pages...), "1-2", "Full")
}

func TestAListNeedsNoQuotesAndMarkersMayShareAnIcon(t *testing.T) {
	game := strings.Replace(battletest.Skiffs, "boxes: hull", "boxes: [Full, 4+, half, min(hull, 2)]", 1) +
		"markers: {mine: {icon: hulk, per_unit: 1}, fire: {icon: hulk, per_unit: 1}}"
	fleet := fleetOfGame(t, game, battletest.Flotilla)
	testkit.Contains(t, fmt.Sprint(fleet.Members[0].Records()[0].Body.Tracks[0].Boxes), "[Full 4+ 2.5 2]")
	testkit.Contains(t, wordsOf(t, fleet, packs.Options{}), "Mine", "Fire")
}

func TestFlagsAndTypesPrintAsWords(t *testing.T) {
	const game = `title: Rates
keys: {design: {fast: {kind: flag}}}
types: {first_rate: {}}
tracks: [{track: pace, boxes: [fast, slow, stop]}, {track: quick, shows: "{fast}"}]`
	fleet := fleetOfGame(t, game, `game: ./g
print: {lang: de}
designs: {A: {type: first_rate, fast: true}}
ships: [{design: A}]`)
	testkit.Contains(t, wordsOf(t, fleet, only(packs.PartSheets)), "first rate", " slow stop ", " ja ")
	testkit.Contains(t, wordsOf(t, fleet, only(packs.PartRoster)), "first rate ja")
}

func TestEveryTextOfAGameTakesFormulasOrSaysThatItDoesNot(t *testing.T) {
	const game = hullGame + `tracks: [{track: hull, boxes: hull, hint: "crippled at {hull / 2}"}]` + "\n"
	testkit.Contains(t, wordsOf(t, fleetOfGame(t, game, oneHull), only(packs.PartSheets)), "crippled at 7")

	const marker = `markers: {fire: {label: "Fire {hull}", per_unit: 1}}`
	_, problems := battletest.Try(oneHull, battletest.GameFolder(game+marker))
	testkit.Contains(t, problems.Error(), "g/game.yaml:4:25: advice:", "{hull}")
}

func TestAMarkerWithNoIconShowsItsLabel(t *testing.T) {
	for marker, want := range map[string][]string{
		"fire: {label: Fire, per_unit: 3}":  {"Fire Fire Fire"},
		"prize: {named: true, per_unit: 1}": {"Prize:", "#1"},
	} {
		fleet := fleetOfGame(t, hullGame+hullTrack+"markers: {"+marker+"}", oneHull)
		testkit.Contains(t, wordsOf(t, fleet, only(packs.PartMarkers)), want...)
	}
}

func TestCraftThatShareARecordKeepTheirOwnValues(t *testing.T) {
	const game = hullGame + `craft: {is_craft: true, share_record: true}
tracks: [{track: nerve, shows: "{nerve}"}, {track: hull, boxes: 1}]`
	fleet := fleetOfGame(t, game, `game: ./g
designs: {A: {hull: 1}}
ships: [{design: A, name: Good, nerve: 9}, {design: A, name: Poor, nerve: 6}]`)
	testkit.Contains(t, wordsOf(t, fleet, only(packs.PartSheets)), "Nerve", "Good 9", "Poor 6")
}

func TestAGameWithNoTypesTakesThePlayersOwnWord(t *testing.T) {
	fleet := fleetOfGame(t, hullGame+hullTrack, strings.Replace(oneHull, "{hull: 14}", "{type: Brig, hull: 14}", 1))
	testkit.Contains(t, wordsOf(t, fleet, only(packs.PartSheets)), "Brig")
}

func TestFleetsWithCopiesOfAGameFightTogether(t *testing.T) {
	files := testkit.Files{
		"a/g/game.yaml": battletest.Skiffs,
		"b/g/game.yaml": battletest.Skiffs,
		"a/f.yaml":      battletest.Flotilla,
		"b/f.yaml":      battletest.Flotilla,
		"war.yaml":      "battle: War\nsides: [{name: A, fleets: [a/f.yaml]}, {name: B, fleets: [b/f.yaml]}]",
	}
	pages := laidOut(t, battletest.Read(t, files, "war.yaml"), packs.Options{}).Pages
	testkit.CheckPages(t, builtInFonts, pages, "letter")
	testkit.Contains(t, testkit.Words(pages...), "Even on points: 16 against 16.")
}

func TestAClubCanPriceMegaCarrier(t *testing.T) {
	fleet := battletest.Fleet(t, `game: megacarrier
budget: 100
designs: {A: {type: mecha, cost: 7}}
ships: [{design: A, count: 3}]`)
	testkit.Contains(t, fleet.Members[0].Summary(), "21 points of 100")
	testkit.Contains(t, wordsOf(t, fleet, packs.Options{}), "3 × 7 pts")
}
