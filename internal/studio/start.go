package studio

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/roster"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/spreadsheet"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
	"fleetsheet/rules/games"
	"fleetsheet/templates"
)

type gameSetup struct {
	ID              string      `json:"id"`
	Title           string      `json:"title"`
	Forms           []string    `json:"forms"`
	Locks           []string    `json:"locks"` // nil if designs cannot be fitted to a cost
	OptionalMarkers bool        `json:"optionalMarkers"`
	Format          *spec.Field `json:"format"`
}

type exampleSetup struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	About string `json:"about"`
}

func (s Studio) setup(request) (any, error) {
	var reply struct {
		Path      string         `json:"path"`
		Games     []gameSetup    `json:"games"`
		Examples  []exampleSetup `json:"examples"`
		Downloads []download     `json:"downloads"`
	}
	for _, game := range games.All {
		dialect := game.Dialect()
		setup := gameSetup{ID: dialect.ID, Title: dialect.Title, Forms: templates.Names(game), Format: dialect.Format(games.Dialects())}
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
		force, _ := s.load(string(text))
		reply.Examples = append(reply.Examples, exampleSetup{id, force.Fleet.Name, force.Fleet.Dialect.Title + " · " + roster.Summary(force)})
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
func (Studio) start(r request) (any, error) {
	if r.Example != "" {
		text, err := fleets.Example(r.Example)
		return opened{Text: string(text)}, err
	}
	game, err := games.Named(r.Game)
	if err != nil {
		return nil, err
	}
	return opened{Text: "game: " + game.Dialect().ID + "\nname: New Fleet\n"}, nil
}

// open returns the text of a fleet file, or of a spreadsheet as one.
func (Studio) open(r request) (any, error) {
	if slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(r.Name))) {
		text, err := yamlfile.Text(r.Name, r.Data)
		return opened{Text: text}, err
	}
	imported, err := spreadsheet.Import(r.Name, r.Data, spreadsheet.Options{Sheet: r.Sheet, Fleet: r.Fleet})
	if choice, ok := errors.AsType[*spreadsheet.Choice](err); ok {
		return opened{Choice: choice}, nil
	}
	return opened{Text: string(imported.YAML), Notices: imported.Notices}, err
}
