// Package view answers the call that the page makes after every key and click. It makes the edit or the move, if there
// is one, and gathers all that the page shows of the result: the forms and pages, or the board of a battle in play.
package view

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"fleetsheet/designer/editing"
	"fleetsheet/designer/forms"
	"fleetsheet/designer/gamedraft"
	"fleetsheet/designer/numbering"
	"fleetsheet/designer/playing"
	"fleetsheet/designer/preview"
	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/packs"
)

// Request brings a file, what the page has in view, and at most one change.
type Request struct {
	workspace.Subject
	// IsPlay is set if the text is a battle in play.
	IsPlay     bool                 `json:"isPlay,omitempty"`
	Identities numbering.Identities `json:"identities"`
	// Edit is an editing.Edit, or in play a playing.Move.
	Edit *json.RawMessage `json:"edit,omitempty" page:"type=Edit | Move"`
	Show Show             `json:"show"`
}

// Show is what the page has in view. In play, its window of units picks the cards.
type Show struct {
	forms.InView
	preview.PagesInView
	playing.CardsInView
}

// View is all that the page shows of a file.
type View struct {
	Text       string               `json:"text"`
	Identities numbering.Identities `json:"identities"`
	// Refused says why the edit was not made.
	Refused string `json:"refused"`
	// Said tells what followed from the edit.
	Said string `json:"said"`
	// Remedy is nil unless there is a further edit to offer with that.
	Remedy *editing.Remedy `json:"remedy"`
	// Added is the number of the element that the edit added, or 0.
	Added int `json:"added"`
	// Others holds the other files that the edit changed.
	Others []workspace.TextFile `json:"others" page:"nullable"`

	// Usage is nil unless the text is a fleet file or a battle file.
	Usage *workspace.Usage `json:"usage"`

	// Game is nil unless the text is a game that is being written.
	Game *GameView `json:"game"`
	// IsTemplate is set for that, a template or a language.
	IsTemplate bool            `json:"isTemplate"`
	Title      string          `json:"title"`
	Problems   []forms.Problem `json:"problems"`
	// A fleet file has a Model, a battle file a Battle, and a battle in play a Play. Any other text has none of them.
	Model  *forms.Model       `json:"model"`
	Battle *forms.BattleModel `json:"battle"`
	Play   *playing.Board     `json:"play"`
	// Within is the name of the battle that the fleet is shown in.
	Within string `json:"within"`
	// BattleName is the name of the battle in play, unless a fleet plays by itself.
	BattleName string `json:"battleName"`
	// Preview is nil while there are errors.
	Preview *preview.Preview `json:"preview"`
}

// Viewer keeps drawings from one call to the next, which only saves time. The zero value is ready.
type Viewer struct {
	painter preview.Painter
	cards   playing.CardCache
}

// View makes the request's change, if it has one, and describes the result.
func (v *Viewer) View(w *workspace.Workspace, request Request) (View, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return View{}, err
	}
	view := View{Text: request.Text, Identities: request.Identities, Problems: []forms.Problem{}}
	if request.IsPlay {
		return v.ofPlay(view, w, request)
	}
	if gamedraft.IsDraft(request.Text) {
		return v.ofGame(view, w, request.Show)
	}
	reading := source.Read()
	if reading.HasErrors() && source.IsTemplate() {
		return v.ofTemplate(view, source, request.Show), nil
	}
	if reading.HasErrors() && source.IsLanguage() {
		return v.ofLanguage(view, source, request.Show), nil
	}
	version := numbering.Match(reading, request.Identities)
	if request.Edit != nil {
		var edit editing.Edit
		if err := json.Unmarshal(*request.Edit, &edit); err != nil {
			return View{}, fmt.Errorf("the request is not valid: %w", err)
		}
		version = view.makeEdit(source, version, edit)
		w.Remember(version.Reading)
	}
	view.Usage = new(version.Usage(w.Library))
	return v.ofVersion(view, w, version, request.Show), nil
}

// makeEdit notes in the view what came of an edit, and returns the version to show.
func (view *View) makeEdit(source workspace.Source, from numbering.Version, edit editing.Edit) numbering.Version {
	outcome, err := editing.Apply(source, from, edit)
	if err != nil {
		view.Refused = err.Error()
		return from
	}
	view.Text = outcome.Version.Text
	view.Said = outcome.Said
	view.Remedy = outcome.Remedy
	view.Added = outcome.Added
	view.Others = outcome.Others
	return outcome.Version
}

// ofVersion adds the forms, problems and pages of a fleet file or a battle file.
func (v *Viewer) ofVersion(view View, w *workspace.Workspace, version numbering.Version, show Show) View {
	found := slices.Clip(version.Problems)
	if !version.HasErrors() {
		pages, err := v.painter.OfBattle(w, version, show.PagesInView)
		if err != nil {
			found = append(found, diag.Located(err, version.Path)...)
		}
		found = append(found, version.Battle.Advice()...)
		view.Preview = pages
	}
	problems := forms.PlaceProblems(version, found)
	view.Problems = problems.Listed
	if !version.IsReadable() {
		return view
	}
	view.Title = version.Title()
	view.Identities = version.Identities
	if version.IsBattleFile() {
		view.Battle = forms.OfBattle(version, problems)
		return view
	}
	show.Reveal = cmp.Or(view.Added, show.Reveal)
	view.Model = forms.OfFleet(version, show.InView, problems)
	if battle := version.Battle.File; battle != nil {
		view.Within = battle.Name
	}
	return view
}

// ofTemplate shows a form of the player's own, with an example fleet in it.
func (v *Viewer) ofTemplate(view View, source workspace.Source, show Show) View {
	view.IsTemplate = true
	view.Title = fleets.Stem(source.Path)
	template, err := source.Workspace.ReadTemplate(source.Path, source.Text)
	if err != nil {
		return view.withError(err, source.Path)
	}
	view.Title = cmp.Or(template.Name, view.Title)
	return v.withExample(view, source, packs.Options{Game: template.Game, Template: template}, show)
}

// ofLanguage shows a language of the player's own, with an example fleet in it.
func (v *Viewer) ofLanguage(view View, source workspace.Source, show Show) View {
	view.IsTemplate = true
	view.Title = fleets.Stem(source.Path)
	language, err := source.Workspace.Reader(nil).ReadLanguage(source.Path, []byte(source.Text))
	if err != nil {
		return view.withError(err, source.Path)
	}
	view.Title = cmp.Or(language.Name, view.Title)
	return v.withExample(view, source, packs.Options{Game: source.Workspace.Games[0], Language: language}, show)
}

func (v *Viewer) withExample(view View, source workspace.Source, options packs.Options, show Show) View {
	pages, err := v.painter.OfExample(source.Workspace, options, show.PagesInView)
	if err != nil {
		return view.withError(err, source.Path)
	}
	view.Preview = pages
	return view
}

// withError lists an error as the problems of a file that has no forms.
func (view View) withError(err error, path string) View {
	unread := numbering.Version{Reading: &workspace.Reading{Path: path}}
	view.Problems = forms.PlaceProblems(unread, diag.Located(err, path)).Listed
	return view
}

// ofPlay makes the request's move, if it has one, and adds the board.
func (v *Viewer) ofPlay(view View, w *workspace.Workspace, request Request) (View, error) {
	session, err := playing.Resume(w, request.Text)
	if err != nil {
		return View{}, err
	}
	if request.Edit != nil {
		view.Said, err = session.Make(*request.Edit)
		if err != nil {
			view.Refused = err.Error()
		}
		view.Text, err = session.Text()
		if err != nil {
			return View{}, err
		}
	}
	view.Title = session.Title()
	if battle := session.Battle.File; battle != nil {
		view.BattleName = battle.Name
	}
	show := request.Show
	drawer := playing.CardDrawer{Fonts: w.Fonts(), Painter: &v.painter, Cache: &v.cards, Held: show.Have}
	view.Play, err = session.Board(show.CardsInView, show.Units, drawer)
	return view, err
}
