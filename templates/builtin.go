package templates

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Each game has a folder: its forms as form-NAME.yaml, and the wording that they share.
//
//go:embed */*.yaml
var files embed.FS

func wordingPath(game rules.Game) string { return path.Join(game.Dialect().ID, "wording.yaml") }

// Names lists a game's built-in forms.
func Names(game rules.Game) []string {
	paths, _ := fs.Glob(files, path.Join(game.Dialect().ID, "form-*.yaml")) // the pattern is valid
	for i, file := range paths {
		paths[i] = strings.TrimPrefix(fleets.Stem(file), "form-")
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
	return "", fmt.Errorf("%s has no form %s; use %s", game.Dialect().Title, diag.Quote(typed), diag.Join(Names(game), "or"))
}

func formSource(game rules.Game, typed string) (name string, source []byte, err error) {
	if name, err = Resolve(game, typed); err != nil {
		return "", nil, err
	}
	name = path.Join(game.Dialect().ID, "form-"+name+".yaml")
	source, err = files.ReadFile(name)
	return name, source, err
}

// Source returns a built-in form with all its wording, as one file for a player to edit.
func Source(game rules.Game, name string) ([]byte, error) {
	_, form, err := formSource(game, name)
	if err != nil {
		return nil, err
	}
	wording, err := files.ReadFile(wordingPath(game))
	return append(append(form, '\n'), wording...), err
}

// BuiltIn loads one of a game's own forms.
func BuiltIn(game rules.Game, name string) (*Template, error) {
	file, source, err := formSource(game, name)
	if err != nil {
		return nil, err
	}
	return Load(file, source)
}
