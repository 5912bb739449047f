package library

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"fleetsheet/bundles"
	"fleetsheet/designer/gamedraft"
	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/packs"
	"fleetsheet/rules/catalog"
	"fleetsheet/rules/folder"
)

// This file starts a game's draft, changes what the page cannot change by typing, and saves it as a game.

// StartGameRequest asks for a draft of one of games.Starts, or of a game in the library.
type StartGameRequest struct {
	workspace.Envelope
	// Start is the ID of the one, and Game is the name of the other's zip.
	Start string `json:"start,omitempty"`
	Game  string `json:"game,omitempty"`
	// IsCopy asks for another game that starts as the library's does. Otherwise saving the draft changes that game.
	IsCopy bool `json:"isCopy,omitempty"`
}

// StartGame returns a new draft.
func StartGame(w *workspace.Workspace, request StartGameRequest) (workspace.TextFile, error) {
	files, err := filesToStartFrom(w, request)
	if err != nil {
		return workspace.TextFile{}, err
	}
	draft, err := gamedraft.New(files)
	if err != nil {
		return workspace.TextFile{}, err
	}
	if request.Game != "" && !request.IsCopy {
		draft.SavedAs = &gamedraft.Saved{Name: request.Game, Title: draft.Title()}
	} else if err := draft.Set("title", "My "+draft.Title()); err != nil {
		return workspace.TextFile{}, err
	}
	text, err := draft.Text()
	return newFile(w, draft.Title(), text), err
}

func filesToStartFrom(w *workspace.Workspace, request StartGameRequest) (map[string][]byte, error) {
	if request.Game != "" {
		game, err := catalog.OpenNamed(w.Library, request.Game)
		if err != nil {
			return nil, err
		}
		files := maps.Clone(game.Format().Files)
		// A game that brought no example has had one made up, which is something to start from.
		if game.Format().IsSample {
			files[games.ExampleFile], err = catalog.Starter(game, ".")
		}
		return files, err
	}
	start, err := games.StartNamed(request.Start)
	if err != nil {
		return nil, err
	}
	return start.Files()
}

// AddExampleGameRequest asks for one of the examples among games.Starts, by its ID.
type AddExampleGameRequest struct {
	workspace.Envelope
	Start string `json:"start"`
}

// AddExampleGame puts the game in the library, unless that has it already.
func AddExampleGame(w *workspace.Workspace, request AddExampleGameRequest) (Receipt, error) {
	contents, err := filesToStartFrom(w, StartGameRequest{Start: request.Start})
	if err != nil {
		return Receipt{}, err
	}
	var files []workspace.File
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		files = append(files, workspace.File{Name: request.Start + "/" + name, Data: contents[name]})
	}
	return Receive(w, ReceiveRequest{Files: files})
}

// AddToGameRequest brings a draft, and files to put in it.
type AddToGameRequest struct {
	workspace.Subject
	Files []workspace.File `json:"files,omitempty"`
	// WantsForm asks for the plain form to be written out as a file, to change.
	WantsForm bool `json:"wantsForm,omitempty"`
}

// AddToGame returns the draft's new text, under the name of the last file that was added.
func AddToGame(_ *workspace.Workspace, request AddToGameRequest) (added workspace.TextFile, err error) {
	draft, err := gamedraft.Parse(request.Text)
	if err != nil {
		return added, err
	}
	if request.WantsForm {
		form, err := plainFormOf(draft)
		if err != nil {
			return added, err
		}
		request.Files = append(request.Files, form)
	}
	for _, file := range request.Files {
		added.Name = bundles.BaseName(file.Name)
		if err := draft.Add(added.Name, file.Bytes()); err != nil {
			return added, err
		}
	}
	added.Text, err = draft.Text()
	return added, err
}

// plainFormOf returns the form that is made for a game that brings none, and lists it among the game's own.
func plainFormOf(draft *gamedraft.Draft) (workspace.File, error) {
	game, _ := draft.Open()
	if game == nil {
		return workspace.File{}, errors.New("mend the game's errors first, since a form is made from its tracks")
	}
	file := workspace.File{Name: "form-" + game.DefaultForm() + ".yaml"}
	var err error
	file.Data, err = fs.ReadFile(game.Forms(), file.Name)
	if err != nil {
		return file, err
	}
	return file, draft.Set("forms", []string{game.DefaultForm()})
}

// GameDownloadRequest brings a draft.
type GameDownloadRequest struct {
	workspace.Subject
	// IsSchema asks for the JSON Schema of a game's file, and not for the draft's folder.
	IsSchema bool `json:"isSchema,omitempty"`
}

// GameDownload returns the draft's folder as a zip, even if it has errors.
func GameDownload(_ *workspace.Workspace, request GameDownloadRequest) (workspace.BinaryFile, error) {
	if request.IsSchema {
		schema, err := folder.Schema()
		return workspace.BinaryFile{Name: "game.schema.json", Data: schema}, err
	}
	draft, err := gamedraft.Parse(request.Text)
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	data, err := draft.Zip()
	return workspace.BinaryFile{Name: workspace.StemFor(draft.Title()) + ".zip", Data: data}, err
}

// TryGameRequest brings a draft that is to be saved.
type TryGameRequest struct {
	workspace.Subject
	// Replaces names the zip that it would take the place of, and Users the files that use that.
	Replaces string   `json:"replaces,omitempty"`
	Users    []string `json:"users,omitempty"`
}

// TriedGame is a sound game, and what saving it would do.
type TriedGame struct {
	Title string `json:"title"`
	// Zip has a free name, for saving it as another game.
	Zip     workspace.BinaryFile `json:"zip"`
	Effects []Effect             `json:"effects"`
}

// Effect is what a changed game does to a fleet or a battle.
type Effect struct {
	Title string `json:"title"`
	// Before and After are its size and points. After is its first error, if it IsBroken.
	Before   string `json:"before"`
	After    string `json:"after"`
	IsBroken bool   `json:"isBroken"`
}

// TryGame checks a draft as the command does, and works out its users with it. It changes nothing.
func TryGame(w *workspace.Workspace, request TryGameRequest) (TriedGame, error) {
	draft, err := gamedraft.Parse(request.Text)
	if err != nil {
		return TriedGame{}, err
	}
	game, problems := draft.Open()
	if game != nil {
		_, err := packs.TryGame(game, w.Fonts())
		problems = diag.Located(err, fleets.GameFile)
	}
	if found := problems.Errors(); len(found) > 0 {
		at := found[0].Pos
		at.File = gamedraft.NameIn(at.File)
		return TriedGame{}, fmt.Errorf("mend this error first: %s: %s", at, found[0].Message)
	}
	tried := TriedGame{Title: game.Format().Title, Effects: []Effect{}}
	tried.Zip.Name = w.Library.FreeName(workspace.StemFor(tried.Title) + ".zip")
	tried.Zip.Data, err = bundles.ZipGame(game.Format())
	if err != nil {
		return TriedGame{}, err
	}
	changed := libraryWith{Library: w.Library, name: request.Replaces, data: tried.Zip.Data}
	for _, name := range request.Users {
		data, _, err := w.Library.Read(name)
		if err != nil {
			// The page is asked for all such files together, and then calls again.
			continue
		}
		source := workspace.Source{Workspace: w, Path: name, Text: string(data), Files: w.Library}
		tried.Effects = append(tried.Effects, effectOn(source, changed))
	}
	return tried, nil
}

func effectOn(source workspace.Source, changed fleets.Files) Effect {
	before := describe(source)
	effect := Effect{Title: before.Title, Before: before.Summary}
	source.Files = changed
	after := describe(source)
	effect.After = after.Summary
	reading := source.Read()
	if found := reading.Problems.WithBreachesAsErrors().Errors(); len(found) > 0 && !after.IsStranded {
		effect.After = reading.Speaker().Say(found[0])
		effect.IsBroken = true
	}
	return effect
}

// libraryWith is the library with other contents in one of its files.
type libraryWith struct {
	*workspace.Library
	name string
	data []byte
}

// Read implements fleets.Files.
func (l libraryWith) Read(path string) ([]byte, string, error) {
	if l.Find(path) == l.name {
		return l.data, l.name, nil
	}
	return l.Library.Read(path)
}
