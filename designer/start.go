package designer

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

type gameSetup struct {
	ID              string      `json:"id"`
	Title           string      `json:"title"`
	Forms           []string    `json:"forms"`
	Locks           []string    `json:"locks"` // nil if designs cannot be fitted to a cost
	OptionalMarkers bool        `json:"optionalMarkers"`
	Format          *spec.Field `json:"format"`
	TypeKey         string      `json:"typeKey"`
	LikeKey         string      `json:"likeKey"`
}

type exampleSetup struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	About string `json:"about"`
}

func (s Designer) setup(request) (any, error) {
	var reply struct {
		Path      string         `json:"path"`
		Games     []gameSetup    `json:"games"`
		Examples  []exampleSetup `json:"examples"`
		Downloads []download     `json:"downloads"`
	}
	for _, game := range s.Games {
		gameFormat := game.Format()
		setup := gameSetup{ID: gameFormat.ID, Title: gameFormat.Title, TypeKey: gameFormat.TypeKey, LikeKey: gameFormat.LikeKey, Forms: templates.Names(game), Format: gameFormat.FileField(s.Games.Formats())}
		setup.OptionalMarkers = slices.ContainsFunc(game.MarkerKinds(), func(kind rules.MarkerKind) bool { return !kind.Default })
		if fitter, ok := game.(rules.Fitter); ok {
			setup.Locks = fitter.Locks()
		}
		reply.Games = append(reply.Games, setup)
	}
	for _, id := range fleets.ExampleNames() {
		text, err := fleets.Example(id)
		if err != nil {
			return nil, err
		}
		if fleet, problems := s.load(string(text), nil); problems.Err() == nil { // its game may not be among ours
			reply.Examples = append(reply.Examples, exampleSetup{id, fleet.Name(), fleet.Game.Format().Title + " · " + fleet.Summary()})
		}
	}
	reply.Path, reply.Downloads = s.Path, downloads()
	return reply, nil
}

type opened struct {
	Text    string              `json:"text"`
	Notices []string            `json:"notices"`
	Choice  *spreadsheet.Choice `json:"choice"` // in place of the text, where the player must choose first
}

// start returns an example, or an empty fleet of a game.
func (s Designer) start(r request) (any, error) {
	if r.Example != "" {
		text, err := fleets.Example(r.Example)
		return opened{Text: string(text)}, err
	}
	game, err := s.Games.Named(r.Game)
	if err != nil {
		return nil, err
	}
	return opened{Text: "game: " + game.Format().ID + "\nname: New Fleet\n"}, nil
}

// open returns the text of a fleet file, or of a spreadsheet as one.
func (s Designer) open(r request) (any, error) {
	if slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(r.Name))) {
		text, err := yamlfile.Text(r.Name, r.Data)
		return opened{Text: text}, err
	}
	imported, err := spreadsheet.Import(r.Name, r.Data, spreadsheet.Options{Games: s.Games, Sheet: r.Sheet, Fleet: r.Fleet})
	if choice, ok := errors.AsType[*spreadsheet.Choice](err); ok {
		return opened{Choice: choice}, nil
	}
	return opened{Text: string(imported.YAML), Notices: imported.Notices}, err
}
