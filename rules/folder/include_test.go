package folder_test

import (
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules/catalog"
	"fleetsheet/rules/folder"
)

// inTwoFiles returns plainGame with a second file that it includes.
func inTwoFiles(included string) testkit.Files {
	return testkit.Files{"g/game.yaml": "include: [more.yaml]\n" + plainGame, "g/more.yaml": included}
}

func TestAnIncludedFileAddsToEachSection(t *testing.T) {
	files := inTwoFiles("keys: {design: {oars: {}}}\ncost: {All: hull + oars}\ntracks: [{track: oars, boxes: oars}]")
	game, problems := folder.Open(files, "g")
	testkit.Must(t, problems.Err())
	force, problems := catalog.Games{game}.Load(files, "f.yaml", []byte("game: ./g\ndesigns: {A: {hull: 4, oars: 2}}"))
	testkit.Must(t, problems.Err())
	wantEqual(t, game.Tracks(), []string{"hull", "oars"})
	wantEqual(t, force.Designs[0].Cost, 6)
}

func TestAMistakeInAnIncludedFileIsToldAtItsLine(t *testing.T) {
	for included, want := range map[string]string{
		"\nkeys: {design: {hull: {}}}": "more.yaml:2:17: hull: game.yaml has this already",
		"values: {twice: 2 * hul}":     "more.yaml:1:17",
		"include: [game.yaml]":         "only game.yaml can include files",
	} {
		_, problems := folder.Open(inTwoFiles(included), "g")
		testkit.Contains(t, problems.Error(), want)
	}
	testkit.Contains(t, loadingProblems("include: [../secret.yaml]\n"+plainGame).Error(), "game.yaml:1:11: include: ")
}
