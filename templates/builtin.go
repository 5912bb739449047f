package templates

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// Each game has a folder: its forms as form-NAME.yaml, and the wording that they share.
//
//go:embed */*.yaml
var files embed.FS

const wordingFile = "wording.yaml"

// GameWithForms is a game that brings its own folder of forms.
type GameWithForms interface {
	rules.Game
	Forms() fs.FS
}

func formsOf(game rules.Game) fs.FS {
	if own, ok := game.(GameWithForms); ok {
		return own.Forms()
	}
	if folder, err := fs.Sub(files, game.Format().ID); err == nil {
		return folder
	}
	return embed.FS{}
}

// packedForm is a form that every game has. Where a game brings none, it is the default form as a flow.
const packedForm = "packed"

// Names lists a game's built-in forms.
func Names(game rules.Game) []string {
	paths, _ := fs.Glob(formsOf(game), "form-*.yaml") // the pattern is valid
	for i, file := range paths {
		paths[i] = strings.TrimPrefix(fleets.Stem(file), "form-")
	}
	if !slices.Contains(paths, packedForm) {
		paths = append(paths, packedForm)
	}
	return paths
}

// Resolve returns the built-in form that a typed name means: "E" and "Form E" are e, and "" is the game's default.
func Resolve(game rules.Game, typed string) (string, error) {
	if typed == "" {
		return game.DefaultForm(), nil
	}
	for _, name := range Names(game) {
		if strings.TrimPrefix(spec.FoldKey(typed), "form") == name {
			return name, nil
		}
	}
	return "", fmt.Errorf("%s has no form %s; use %s", game.Format().Title, diag.Quote(typed), diag.Join(Names(game), "or"))
}

func formSource(game rules.Game, typed string) (name string, source []byte, err error) {
	if name, err = Resolve(game, typed); err != nil {
		return "", nil, err
	}
	fileOf := func(form string) string { return "form-" + form + ".yaml" }
	source, err = fs.ReadFile(formsOf(game), fileOf(name))
	if name == packedForm && errors.Is(err, fs.ErrNotExist) {
		source, err = fs.ReadFile(formsOf(game), fileOf(game.DefaultForm()))
	}
	if name = fileOf(name); err != nil {
		return "", nil, fmt.Errorf("the forms of %s: %w", game.Format().Title, err)
	}
	return path.Join(cmp.Or(game.Format().Folder, game.Format().ID), name), source, nil
}

// Source returns a built-in form with all its wording, as one file for a player to edit.
func Source(game rules.Game, name string) ([]byte, error) {
	_, form, err := formSource(game, name)
	if err != nil {
		return nil, err
	}
	if document, _ := yamlfile.Parse(name, form); document != nil && !document.Has("game") { // away from its folder it must say
		form = slices.Concat(fmt.Appendf(nil, "game: %q\n", game.Format().ID), bytes.TrimPrefix(form, []byte("\ufeff")))
	}
	wording, err := fs.ReadFile(formsOf(game), wordingFile)
	return append(append(form, '\n'), wording...), err
}

// loaded holds a function that reads each built-in form once, by game and file. No one changes a Template.
var loaded sync.Map

// BuiltIn loads one of a game's own forms.
func BuiltIn(game rules.Game, name string) (*Template, error) {
	file, source, err := formSource(game, name)
	if err != nil {
		return nil, err
	}
	once, _ := loaded.LoadOrStore([2]any{game.Format(), file}, sync.OnceValues(func() (*Template, error) { return loadBuiltIn(game, file, source) }))
	return once.(func() (*Template, error))()
}

func loadBuiltIn(game rules.Game, file string, source []byte) (*Template, error) {
	template, err := Load(catalog.Games{game}, file, source)
	if err != nil {
		return nil, err
	} else if fleets.Stem(file) == "form-"+packedForm {
		const smallestBox = 3.5 * draw.MM
		template.Page.Flow, template.Page.Card = true, draw.Size{}
		template.Style.Box, template.Style.SmallestBox = max(smallestBox, template.Style.Box), max(smallestBox, template.Style.SmallestBox)
	}
	return template, nil
}
