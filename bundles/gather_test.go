package bundles_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/bundles"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

const skiffs = "title: Skiffs\nkeys: {design: {hull: {}}}\ntracks: [{track: hull, boxes: hull}]\n"

// war has two fleets of one file name, which share a game and have two pictures of one name.
var war = testkit.Files{
	"war.yaml":        "sides: [{fleets: [red/fleet.yaml]}, {fleets: [blue/fleet.yaml]}]\n",
	"red/fleet.yaml":  "game: ../g\ninclude: ../navy.txt # ours\nemblem: flag.svg\nships: [{design: Oar}]\n",
	"blue/fleet.yaml": "game: ../g/game.yaml\nemblem: Flag.svg\nships: []\nprint: {font: lost/a.ttf, lang: de}\n",
	"navy.txt":        "game: ./g\ndesigns: {Oar: {hull: 2}, Spare: {hull: 1, picture: art/spare.png}}\n",
	"g/game.yaml":     skiffs,
	"red/flag.svg":    "red",
	"blue/Flag.svg":   "blue",
	"art/spare.png":   "spare",
	"secret.yaml":     "name: Secret\n",
}

func gather(t *testing.T, leaveOut func(string) bool) (files []bundles.File, byName map[string]string) {
	gatherer := bundles.Gatherer{Games: gametest.Games, Files: war, LeaveOut: leaveOut}
	files, err := gatherer.Gather("war.yaml", []byte(war["war.yaml"]))
	testkit.Must(t, err)
	byName = map[string]string{}
	for _, file := range files {
		byName[file.Name] = string(file.Data)
	}
	return files, byName
}

func namesOf(files []bundles.File) string {
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
	}
	return strings.Join(names, " ")
}

func TestEveryFileThatIsNamedIsGatheredUnderANameOfItsOwn(t *testing.T) {
	files, byName := gather(t, nil)
	const want = "war.yaml fleet.yaml navy.yaml g.zip spare.png flag.svg fleet-2.yaml Flag-2.svg"
	if got := namesOf(files); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	testkit.Contains(t, byName["war.yaml"], "[fleet.yaml]", "[fleet-2.yaml]")
	testkit.Contains(t, byName["fleet.yaml"], "game: ./g\n", "navy.yaml", "# ours")
	testkit.Contains(t, byName["fleet-2.yaml"], "game: ./g\n", "name: fleet\n", "Flag-2.svg", "font: a.ttf, lang: de")
	testkit.Contains(t, byName["Flag-2.svg"], "blue")
}

func TestFilesThatAreLeftOutAreNotMentioned(t *testing.T) {
	files, byName := gather(t, limits.IsPicture)
	testkit.Contains(t, namesOf(files), "war.yaml fleet.yaml navy.yaml g.zip fleet-2.yaml")
	if all := fmt.Sprint(byName); strings.Contains(all, ".svg") || strings.Contains(all, ".png") {
		t.Errorf("a picture is left in %s", all)
	}
}

func open(t *testing.T, files ...bundles.File) *bundles.Bundle {
	data, err := bundles.Zip(files)
	testkit.Must(t, err)
	bundle, err := bundles.Open("b.zip", data)
	testkit.Must(t, err)
	return bundle
}

func TestABundleIsOfTheFileThatNoOtherNames(t *testing.T) {
	battle, _ := gather(t, nil)
	game := []bundles.File{{Name: "g/game.yaml", Data: []byte(skiffs)}, {Name: "g/example.yaml", Data: []byte("game: .")}}
	for want, files := range map[string][]bundles.File{
		"war.yaml <nil>":                   battle,
		"holds no fleet":                   game,
		"mine.yaml <nil>":                  append(game, bundles.File{Name: "mine.yaml", Data: []byte("game: ./g")}),
		"several fleets; name one of them": {{Name: "a.yaml"}, {Name: "b.yaml"}},
	} {
		main, err := open(t, files...).Main(gametest.Games)
		testkit.Contains(t, fmt.Sprintln(main, err), want)
	}
}

func TestABundleHoldsNothingOutsideItself(t *testing.T) {
	bundle := open(t, bundles.File{Name: "../gather.go", Data: []byte("a")}, bundles.File{Name: "/abs.yaml"})
	for _, path := range []string{"gather.go", "b.zip/../gather.go", "b.zip/abs.yaml", "/abs.yaml"} {
		_, _, err := bundle.Read(path)
		testkit.Contains(t, fmt.Sprint(err), "b.zip does not hold it")
	}
}
