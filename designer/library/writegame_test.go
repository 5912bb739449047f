package library_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/designer/designertest"
	"fleetsheet/designer/library"
	"fleetsheet/designer/workspace"
	"fleetsheet/games"
	"fleetsheet/internal/testkit"
)

func TestEveryStartIsASoundGameWithALivePage(t *testing.T) {
	for _, start := range games.Starts() {
		tab := designertest.New(t)
		tab.Retype(designertest.Ask[workspace.TextFile](tab, "startGame", library.StartGameRequest{Start: start.ID}).Text)
		if tab.Preview == nil || len(tab.Problems) > 0 {
			t.Errorf("%s has no page, or has %v", start.ID, tab.Problems)
		}
		tried := designertest.Ask[library.TriedGame](tab, "tryGame", library.TryGameRequest{Subject: tab.Subject()})
		if tried.Title != "My "+start.Title || tried.Zip.Data == nil {
			t.Errorf("%s would be saved as %s", start.ID, tried.Title)
		}
	}
}

func TestSavingAGameShowsWhatItDoesToItsFleets(t *testing.T) {
	tab := designertest.New(t)
	tab.AddExampleGame("picket-line")
	tab.Library["a.yaml"] = workspace.File{
		Name: "a.yaml", Text: "game: picket-line.zip\nname: Pair\nships: [{design: Halberd, count: 2, ram: true}]",
	}
	draft := designertest.Ask[workspace.TextFile](tab, "startGame", library.StartGameRequest{Game: "picket-line.zip"})
	try := func(from, to string) string {
		request := library.TryGameRequest{Replaces: "picket-line.zip", Users: []string{"a.yaml"}}
		request.Text = strings.ReplaceAll(draft.Text, from, to)
		tried, err := designertest.Try[library.TriedGame](tab, "tryGame", request)
		return fmt.Sprint(tried.Effects, err)
	}
	testkit.Contains(t, try("2 * hull", "3 * hull"), "Pair 2 units, 254 points 2 units, 272 points false")
	testkit.Contains(t, try("Halberd", "Glaive"), "Halberd", "true")
	testkit.Contains(t, try("2 * hull", "2 * hul"), "mend this error first: game.yaml:")
}
