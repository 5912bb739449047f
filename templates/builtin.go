package templates

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
)

// files holds a folder for each game that brings no forms of its own. A folder has the game's forms as form-NAME.yaml,
// and the wording that they share.
//
//go:embed */*.yaml
var files embed.FS

const wordingFile = "wording.yaml"

// packedForm is a form that every game has. Where a game brings none, it is the default form as a flow.
const packedForm = "packed"

func fileOfForm(name string) string { return "form-" + name + ".yaml" }
func formInFile(file string) string { return strings.TrimPrefix(fleets.Stem(file), "form-") }

// GameWithForms is a game that brings its own folder of forms.
type GameWithForms interface {
	rules.Game
	Forms() fs.FS
}

// formsOf returns a game's folder of forms, which may be empty.
func formsOf(game rules.Game) fs.FS {
	if own, ok := game.(GameWithForms); ok {
		return own.Forms()
	}
	if folder, err := fs.Sub(files, game.Format().ID); err == nil {
		return folder
	}
	return embed.FS{}
}

// Names lists a game's built-in forms.
func Names(game rules.Game) []string {
	// Only a malformed pattern is an error.
	found, _ := fs.Glob(formsOf(game), fileOfForm("*"))
	var names []string
	for _, file := range found {
		names = append(names, formInFile(file))
	}
	if !slices.Contains(names, packedForm) {
		names = append(names, packedForm)
	}
	return names
}

// Resolve returns the built-in form that a typed name means: "E" and "Form E" are e, and "" is the game's default.
func Resolve(game rules.Game, typed string) (string, error) {
	if typed == "" {
		return game.DefaultForm(), nil
	}
	names := Names(game)
	name := strings.TrimPrefix(spec.FoldKey(typed), "form")
	if !slices.Contains(names, name) {
		return "", fmt.Errorf("%s has no form %s; use %s", game.Format().Title, diag.Quote(typed), diag.Join(names, "or"))
	}
	return name, nil
}

// readForm returns the text of a built-in form, given the name that Resolve returned for it.
func readForm(game rules.Game, name string) ([]byte, error) {
	forms := formsOf(game)
	source, err := fs.ReadFile(forms, fileOfForm(name))
	if name == packedForm && errors.Is(err, fs.ErrNotExist) {
		source, err = fs.ReadFile(forms, fileOfForm(game.DefaultForm()))
	}
	if err != nil {
		return nil, fmt.Errorf("the forms of %s: %w", game.Format().Title, err)
	}
	return source, nil
}

// Source returns a built-in form with all its wording, as one file for a player to edit.
func Source(game rules.Game, typed string) ([]byte, error) {
	name, err := Resolve(game, typed)
	if err != nil {
		return nil, err
	}
	form, err := readForm(game, name)
	if err != nil {
		return nil, err
	}
	wording, err := fs.ReadFile(formsOf(game), wordingFile)
	if err != nil {
		return nil, err
	}
	// Away from its folder, a form must say which game it is for.
	if document, _ := yamlfile.Parse(name, form); document != nil {
		stated, _ := document.Peek(fleets.NameField("game", "", ""))
		gameLine := fmt.Appendf(nil, "game: %q\n", game.Format().ID)
		if stated == nil {
			form = append(gameLine, bytes.TrimPrefix(form, []byte("\ufeff"))...)
		} else if stated.Text != game.Format().ID {
			form = statedGame.ReplaceAllLiteral(form, gameLine)
		}
	}
	return slices.Concat(form, []byte("\n"), wording), nil
}

// statedGame matches the line of a form that names its game.
var statedGame = regexp.MustCompile(`(?m)^game:.*\n`)

// BuiltIn loads one of a game's own forms, by a name that Resolve knows.
func BuiltIn(game rules.Game, typed string) (*Template, error) {
	name, err := Resolve(game, typed)
	if err != nil {
		return nil, err
	}
	source, err := readForm(game, name)
	if err != nil {
		return nil, err
	}
	return builtIns.get(game, formKey{format: game.Format(), name: name, source: string(source)})
}

// builtIns holds each built-in form that has been loaded. It saves the designer from loading all of a game's forms at
// each edit. It also gives each form a single address, which is how the sheets know that the records they have laid out
// still hold.
var builtIns = formCache{loaders: map[formKey]func() (*Template, error){}}

const mostFormsKept = 64

// formKey identifies a built-in form. The format stands for its game, since a rules.Game may not be comparable.
// Neither changes once the game is made.
type formKey struct {
	format       *fleets.GameFormat
	name, source string
}

// formCache loads each form once, however many goroutines ask for it.
type formCache struct {
	mutex   sync.Mutex
	loaders map[formKey]func() (*Template, error)
}

func (c *formCache) get(game rules.Game, key formKey) (*Template, error) {
	c.mutex.Lock()
	load, ok := c.loaders[key]
	if !ok {
		// Each version of a game that is being edited has forms of its own, which would otherwise pile up.
		if len(c.loaders) >= mostFormsKept {
			clear(c.loaders)
		}
		load = sync.OnceValues(func() (*Template, error) { return loadBuiltIn(game, key) })
		c.loaders[key] = load
	}
	c.mutex.Unlock()
	return load()
}

func loadBuiltIn(game rules.Game, key formKey) (*Template, error) {
	folder := cmp.Or(key.format.Folder, key.format.ID)
	template, err := loadOwn(game, path.Join(folder, fileOfForm(key.name)), []byte(key.source))
	if err != nil {
		return nil, err
	}
	if key.name == packedForm {
		template.pack()
	}
	return template, nil
}

// pack makes a form a flow, with boxes that are still easy to mark.
func (t *Template) pack() {
	const smallestBox = 3.5 * draw.MM
	t.Page.Flow = true
	t.Page.Card = draw.Size{}
	t.Style.Box = max(smallestBox, t.Style.Box)
	t.Style.SmallestBox = max(smallestBox, t.Style.SmallestBox)
}
