package packs_test

import (
	"fmt"
	"testing"

	"fleetsheet/battles/battletest"
	"fleetsheet/games"
	"fleetsheet/internal/testkit"
	"fleetsheet/packs"
	"fleetsheet/rules/catalog"
)

func tryGame(t *testing.T, files testkit.Files) (figures int, err error) {
	t.Helper()
	game, err := catalog.OpenNamed(files, "g")
	testkit.Must(t, err)
	return packs.TryGame(game, nil)
}

func TestCheckRunsAGamesWorkedFigures(t *testing.T) {
	const worked = "worked: [{design: {hull: 5}, gives: {half: 2.5, cost: 7}}]"
	const want = "g/game.yaml:9:55: cost: the formulas give 8, and not 7; mend the one or the other"
	figures, err := tryGame(t, battletest.GameFolder(battletest.Skiffs+worked))
	if figures != 2 || fmt.Sprint(err) != want {
		t.Errorf("%d figures: %v", figures, err)
	}
}

func TestCheckTriesEveryPartOfAGameWithNoExample(t *testing.T) {
	const parts = "  - {track: guns, parts: true}\nparts: {a: {}, b: {boxes: 1 / 2}}"
	_, err := tryGame(t, battletest.GameFolder(battletest.Skiffs+parts))
	checkError(t, err, "g/game.yaml:10:27: this formula cannot be worked out")
}

func TestCheckReadsAGamesExample(t *testing.T) {
	files := battletest.GameFolder(battletest.Skiffs)
	files["g/example.yaml"] = "game: .\ndesigns: {Oar: {hull: 5}}\nships: [{design: Oar}]"
	_, err := tryGame(t, files)
	testkit.Must(t, err)

	files["g/example.yaml"] = "game: .\nships: [{design: Gone}]"
	_, err = tryGame(t, files)
	checkError(t, err, "example.yaml:2:", `no design "Gone"`)
}

func TestAGameThatIsNoFolderCannotBeTried(t *testing.T) {
	_, err := packs.TryGame(games.All()[0], nil)
	checkError(t, err, "Red Chicken Rising is not written as a folder")
}
