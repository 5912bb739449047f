package view

import (
	"path/filepath"
	"slices"

	"fleetsheet/designer/forms"
	"fleetsheet/designer/gamedraft"
	"fleetsheet/designer/workspace"
	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/packs"
)

// GameView is what the page shows of a game that is being written, besides its files and their problems.
type GameView struct {
	// Verdict says how its worked figures have come out. It is empty while the game has errors.
	Verdict string `json:"verdict"`
	// HasForms is false for a game that is printed on the plain form.
	HasForms bool `json:"hasForms"`
}

// ofGame shows a game that is being written, with its example fleet. A worked figure that is wrong does not stop that.
func (v *Viewer) ofGame(view View, w *workspace.Workspace, show Show) (View, error) {
	draft, err := gamedraft.Parse(view.Text)
	if err != nil {
		return View{}, err
	}
	view.IsTemplate = true
	view.Title = draft.Title()
	view.Game = &GameView{}
	game, problems := draft.Open()
	if game != nil {
		figures, wrong := game.Check()
		view.Game.Verdict = verdictOn(figures, wrong)
		view.Game.HasForms = game.Format().Source.Get("forms") != nil
		view.Preview, err = v.painter.OfExample(w, packs.Options{Game: game}, show.PagesInView)
		example := filepath.Join(game.Format().Folder, games.ExampleFile)
		problems = slices.Concat(wrong, diag.Located(err, example), game.Format().Advice)
	}
	view.Problems = forms.ProblemsOfFolder(problems, gamedraft.NameIn)
	return view, nil
}

func verdictOn(figures int, wrong diag.List) string {
	switch {
	case len(wrong) > 0:
		return ""
	case figures == 0:
		return "The rules are sound. Add a design under worked to have your own figures checked."
	}
	return "The rules are sound, and give your " + diag.Count(figures, "worked figure") + "."
}
