package folder_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
	"fleetsheet/rules/folder"
)

// plainGame is the least that a test needs. Tests add sections to it, or tracks, since those come last.
const plainGame = `title: Boats
keys: {design: {hull: {}}}
tracks:
  - {track: hull, boxes: hull}
`

// oneBoat is a fleet for plainGame.
const oneBoat = "designs: {Oar: {hull: 4}}\nships: [{design: Oar, name: Ada}]\n"

const squarePicture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z"/></svg>`

// gameFolder puts a game's file in the folder g, with a picture beside it.
func gameFolder(game string) testkit.Files {
	return testkit.Files{"g/game.yaml": game, "g/square.svg": squarePicture}
}

// soundGame opens a game that must have no errors.
func soundGame(t *testing.T, text string) *folder.Game {
	t.Helper()
	game, problems := folder.Open(gameFolder(text), "g")
	testkit.Must(t, problems.Err())
	return game
}

// loadingProblems returns a game's errors, or its advice if it has none.
func loadingProblems(text string) diag.List {
	game, problems := folder.Open(gameFolder(text), "g")
	if game == nil {
		return problems.Errors()
	}
	return game.Format().Advice
}

// applyGame works out a fleet file, f.yaml, whose first line names the game and whose other lines are given.
func applyGame(t *testing.T, game, fleet string) (*rules.Force, diag.List) {
	t.Helper()
	games := catalog.Games{soundGame(t, game)}
	return games.Load(gameFolder(game), "f.yaml", []byte("game: ./g\n"+fleet))
}

// soundForce works out a fleet that must have no errors.
func soundForce(t *testing.T, game, fleet string) *rules.Force {
	t.Helper()
	force, problems := applyGame(t, game, fleet)
	testkit.Must(t, problems.Err())
	return force
}

// fleetProblems returns a fleet's errors and advice, one to a line.
func fleetProblems(t *testing.T, game, fleet string) string {
	t.Helper()
	_, problems := applyGame(t, game, fleet)
	return problems.Error()
}

func wantEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %#v\nwant %#v", got, want)
	}
}

// wantPrinted compares a value, as fmt prints it, with a text.
func wantPrinted(t *testing.T, got any, want string) {
	t.Helper()
	wantEqual(t, fmt.Sprint(got), want)
}

// phraseLine writes phrases with their labels' names, as "hull_detail(3) plain".
func phraseLine(phrases ...rules.Phrase) string {
	var written []string
	for _, phrase := range phrases {
		args := strings.Join(phrase.Args, ",")
		switch {
		case phrase.IsEmpty():
		case phrase.Word == "" || phrase.Word == rules.FigureWord:
			written = append(written, args)
		default:
			written = append(written, phrase.Word+"("+args+")")
		}
	}
	return strings.Join(written, " ")
}

// trackLines writes each track as its ID and then whatever it has of boxes, losses and a value: "hull [3 2 1] lost 1".
func trackLines(tracks []rules.Track) []string {
	var lines []string
	for _, track := range tracks {
		line := track.ID
		if len(track.Boxes) > 0 {
			line += fmt.Sprint(" ", track.Boxes)
		}
		if track.Lost > 0 {
			line += fmt.Sprint(" lost ", track.Lost)
		}
		if value := phraseLine(track.Value...); value != "" {
			line += " = " + value
		}
		lines = append(lines, line)
	}
	return lines
}
