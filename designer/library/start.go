package library

import (
	"cmp"
	"errors"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/designer/editing"
	"fleetsheet/designer/gamedraft"
	"fleetsheet/designer/numbering"
	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
	"fleetsheet/templates"
)

// This file makes the files that a player starts from.

// Example is a built-in fleet to start from.
type Example struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Game    string `json:"game"`
	Summary string `json:"summary"`
	// Types holds the first few types among its units.
	Types []string `json:"types"`
}

// Examples lists the built-in fleets that are for any of some games.
func Examples(games catalog.Games) ([]Example, error) {
	reader := battles.Reader{Games: games, AnyText: true}
	examples := []Example{}
	for _, id := range fleets.ExampleNames() {
		text, err := fleets.Example(id)
		if err != nil {
			return nil, err
		}
		battle, problems := reader.ReadText(id, text)
		if problems.Err() != nil || battle.File != nil {
			continue
		}
		member := battle.Members[0]
		examples = append(examples, Example{
			ID:      id,
			Name:    member.Name(),
			Game:    member.Fleet.Format.ID,
			Summary: member.Summary(),
			Types:   firstTypes(member.Fleet),
		})
	}
	return examples, nil
}

// newFile gives a text a free name that suits its title.
func newFile(w *workspace.Workspace, title, text string) workspace.TextFile {
	return workspace.TextFile{Name: w.Library.FreeName(workspace.StemFor(title) + ".yaml"), Text: text}
}

// StartRequest asks for a new fleet.
type StartRequest struct {
	workspace.Envelope
	// Game asks for an empty fleet. It is a built-in game's ID, or the name of a game's zip in the library.
	Game string `json:"game,omitempty"`
	// Example asks for an example instead. It is a built-in one's ID, or the name of a game's zip.
	Example string `json:"example,omitempty"`
	// Paper is the player's usual paper. Without it the file keeps its own.
	Paper string `json:"paper,omitempty"`
}

// Start returns a new fleet file.
func Start(w *workspace.Workspace, request StartRequest) (workspace.TextFile, error) {
	text, err := firstText(w, request)
	if err != nil {
		return workspace.TextFile{}, err
	}
	source := w.NewSource(string(text))
	if request.Paper != "" {
		setPaper := editing.Edit{
			Heading: editing.Heading{Op: "set"},
			Action:  editing.Set{Path: []string{"print", "paper"}, Value: request.Paper},
		}
		outcome, err := editing.Apply(source, numbering.Match(source.Read(), numbering.Identities{}), setPaper)
		if err != nil {
			return workspace.TextFile{}, err
		}
		source.Text = outcome.Version.Text
	}
	return newFile(w, describe(source).Title, source.Text), nil
}

func firstText(w *workspace.Workspace, request StartRequest) ([]byte, error) {
	if request.Example != "" && !limits.IsZip(request.Example) {
		return fleets.Example(request.Example)
	}
	game, key, err := gameAndKey(w, cmp.Or(request.Example, request.Game))
	if err != nil {
		return nil, err
	}
	if request.Example != "" {
		return catalog.Starter(game, key)
	}
	return withValue("game: x\nname: New Fleet\n", game.Format().FileField(w.Games.Formats()), []string{"game"}, key)
}

// gameAndKey returns a built-in game or one of the library's, and what a fleet calls it.
func gameAndKey(w *workspace.Workspace, name string) (game rules.Game, key string, err error) {
	if limits.IsZip(name) {
		game, err = catalog.OpenNamed(w.Library, name)
		return game, "./" + fleets.Stem(name), err
	}
	game, err = w.Games.Named(name)
	if err != nil {
		return nil, "", err
	}
	return game, game.Format().ID, nil
}

// withValue returns a text with one value changed, and all else as it was typed.
func withValue(text string, format *spec.Field, keys []string, value string) ([]byte, error) {
	editor, err := fleets.Edit("fleet.yaml", []byte(text), format, nil)
	if err != nil {
		return nil, err
	}
	editor.Set(keys, value)
	return editor.Bytes()
}

// StartBattleRequest asks for a new battle.
type StartBattleRequest struct {
	workspace.Envelope
	// IsExample asks for the example with its fleets, and not for an empty battle.
	IsExample bool `json:"isExample,omitempty"`
	// Paper is the player's usual paper. Without it the file keeps its own.
	Paper string `json:"paper,omitempty"`
}

const emptyBattle = `battle: New Battle
sides:
  - name: Blue
    color: navy
  - name: Red
    color: darkred
`

// StartBattle returns a new battle file, with any fleets that it has.
func StartBattle(w *workspace.Workspace, request StartBattleRequest) (Receipt, error) {
	files := []workspace.File{{Name: "new-battle.yaml", Text: emptyBattle}}
	var err error
	if request.IsExample {
		files, err = exampleBattle()
		if err != nil {
			return Receipt{}, err
		}
	}
	if request.Paper != "" {
		text, err := withValue(files[0].Text, fleets.BattleField(), []string{"print", "paper"}, request.Paper)
		if err != nil {
			return Receipt{}, err
		}
		files[0].Text = string(text)
	}
	return placeAsCopy(w, files).receipt, nil
}

// exampleBattle returns the example's battle file, and then all that it uses.
func exampleBattle() ([]workspace.File, error) {
	examples := &workspace.Recorder{Files: fleets.Folder(fleets.Examples())}
	_, problems := battles.Reader{Files: examples, AnyText: true}.Read(fleets.ExampleBattle + ".yaml")
	if err := problems.Err(); err != nil {
		return nil, err
	}
	files := make([]workspace.File, len(examples.Used))
	for i, used := range examples.Used {
		files[i] = workspace.File{Name: used.Path, Text: string(used.Data)}
	}
	return files, nil
}

// StartTemplateRequest asks for one of a game's own forms.
type StartTemplateRequest struct {
	workspace.Envelope
	Game string `json:"game,omitempty"`
	Form string `json:"form,omitempty"`
}

// StartTemplate returns a built-in form, to change.
func StartTemplate(w *workspace.Workspace, request StartTemplateRequest) (workspace.TextFile, error) {
	games, _ := w.AllGames()
	game, err := games.Named(request.Game)
	if err != nil {
		return workspace.TextFile{}, err
	}
	text, err := templates.Source(game, request.Form)
	if err != nil {
		return workspace.TextFile{}, err
	}
	return newFile(w, "my form "+request.Form, string(text)), nil
}

// StartLanguageRequest asks for a built-in language.
type StartLanguageRequest struct {
	workspace.Envelope
	// Language is its code or its name. Any other gives English.
	Language string `json:"language,omitempty"`
}

// StartLanguage returns a built-in language, to change.
func StartLanguage(w *workspace.Workspace, request StartLanguageRequest) (workspace.TextFile, error) {
	code, _ := languages.Code(request.Language)
	text, err := languages.Source(code)
	if err != nil {
		return workspace.TextFile{}, err
	}
	return newFile(w, "my language "+code, string(text)), nil
}

// RetitleRequest brings a fleet, a battle, a template or a language, and a new title for it.
type RetitleRequest struct {
	workspace.Subject
	Title string `json:"title"`
	// IsCopy means that the text is for a new file.
	IsCopy bool `json:"isCopy,omitempty"`
}

// Retitle returns the file with the new title in it, under a free name that suits that.
func Retitle(w *workspace.Workspace, request RetitleRequest) (workspace.TextFile, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return workspace.TextFile{}, err
	}
	title, _, err := fleets.NameField("", "", "").Parse(request.Title)
	if err != nil {
		return workspace.TextFile{}, errors.New("the name " + err.Error())
	}
	if strings.TrimSpace(title) == "" {
		return workspace.TextFile{}, errors.New("it needs a name")
	}
	if gamedraft.IsDraft(source.Text) {
		return retitleDraft(w, source.Text, title, request.IsCopy)
	}
	format := formatOf(source)
	// Find also knows a key by its other spellings, which is how "name" finds a battle file's "battle".
	text, err := withValue(source.Text, format, []string{format.Find("name").Key}, title)
	if err != nil {
		return workspace.TextFile{}, err
	}
	return newFile(w, title, string(text)), nil
}

// retitleDraft makes another game of a copy, which does not replace the one that the draft was saved as.
func retitleDraft(w *workspace.Workspace, text, title string, isCopy bool) (workspace.TextFile, error) {
	draft, err := gamedraft.Parse(text)
	if err != nil {
		return workspace.TextFile{}, err
	}
	if isCopy {
		draft.SavedAs = nil
	}
	if err := draft.Set("title", title); err != nil {
		return workspace.TextFile{}, err
	}
	text, err = draft.Text()
	return newFile(w, title, text), err
}

// formatOf describes the keys of a source. One that cannot be made out is taken for a template.
func formatOf(source workspace.Source) *spec.Field {
	if source.IsLanguage() {
		return languages.Format()
	}
	if values := source.Read().Values(); values != nil && !source.IsTemplate() {
		return values.Field
	}
	games, _ := source.Workspace.AllGames()
	return templates.Format(games)
}
