package designer

import (
	"slices"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
	"fleetsheet/templates"
)

type gameSetup struct {
	ID          string      `json:"id"`
	Title       string      `json:"title"`
	Types       []typeSetup `json:"types"`
	MakesUp     bool        `json:"makesUp"` // a player may name a type
	HasCounters bool        `json:"hasCounters"`
}

type typeSetup struct {
	option
	Outline []stroke `json:"outline"` // on a square from -50 to 50
}

type stroke struct {
	Path  string      `json:"path"`
	Width draw.Length `json:"width"` // 0 if it is filled
	Tone  string      `json:"tone"`  // ink, alert or paper
}

type exampleSetup struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Game    string   `json:"game"`
	Summary string   `json:"summary"`
	Types   []string `json:"types"` // the first few among its units
}

func (c *call) setup() (any, error) {
	reply := struct {
		Games     []gameSetup    `json:"games"`
		Examples  []exampleSetup `json:"examples"`
		Downloads []download     `json:"downloads"`
		MostBytes int            `json:"mostBytes"` // of files opened at once
	}{Examples: []exampleSetup{}, Downloads: downloads, MostBytes: limits.SheetBytes}
	for _, game := range c.Games {
		reply.Games = append(reply.Games, setupOf(game))
	}
	for _, id := range fleets.ExampleNames() {
		text, err := fleets.Example(id)
		if err != nil {
			return nil, err
		}
		if battle, problems := (battles.Reader{Games: c.Games, AnyText: true}).ReadText(id, text); problems.Err() == nil { // its game may not be among ours
			fleet := battle.Members[0]
			reply.Examples = append(reply.Examples, exampleSetup{id, fleet.Name(), fleet.Fleet.Format.ID, fleet.Summary(), typesIn(fleet.Fleet)})
		}
	}
	return reply, nil
}

func typesIn(fleet *fleets.Fleet) []string {
	const most = 4
	types := []string{}
	for _, ship := range fleet.Ships {
		if len(types) < most && ship.Design != nil && !slices.Contains(types, fleet.Format.BaseType(ship.Design)) {
			types = append(types, fleet.Format.BaseType(ship.Design))
		}
	}
	return types
}

func setupOf(game rules.Game) gameSetup {
	format := game.Format()
	setup := gameSetup{ID: format.ID, Title: format.Title, Types: []typeSetup{}, MakesUp: format.LikeKey != "",
		HasCounters: slices.Contains(game.MarkerKinds(), rules.MarkerKind{Name: rules.ShipCounters})}
	for _, known := range format.TypeField().Options {
		setup.Types = append(setup.Types, typeSetup{option{Value: known.Value, Words: spec.Capital(known.Words())}, strokesOf(factsOf(game, known.Value).Icon)})
	}
	return setup
}

func strokesOf(icon string) []stroke {
	strokes, tones := []stroke{}, map[draw.Color]string{draw.Black: "ink", draw.Slate: "alert", draw.White: "paper"}
	for _, shape := range icons.Draw(icon, draw.Point{}, 100, icons.Palette{Ink: draw.Black, Alert: draw.Slate}) {
		if path, ok := shape.(draw.Path); ok {
			strokes = append(strokes, stroke{path.Data(), path.Width, tones[max(path.Fill, path.Stroke)]})
		}
	}
	return strokes
}

// start returns an example, an empty fleet of a game or the example of one in the library, on the player's usual paper.
func (c *call) start() (any, error) {
	game, err := c.Games.Named(c.Game)
	var text []byte
	switch {
	case limits.IsZip(c.Game):
		if game, err = catalog.OpenNamed(c.library, c.Game); err == nil {
			text, err = catalog.Starter(game, "./"+fleets.Stem(c.Game))
		}
	case err == nil:
		text = []byte("game: " + game.Format().ID + "\nname: New Fleet\n")
	}
	if err != nil {
		return nil, err
	}
	if c.Choice != "" {
		if text, err = fleets.Example(c.Choice); err != nil {
			return nil, err
		}
	}
	v := c.versionOf(string(text), identities{}, false)
	if c.Paper != "" {
		if v, _, err = c.apply(v, edit{Op: "set", Path: []string{"print", "paper"}, Value: c.Paper}); err != nil {
			return nil, err
		}
	}
	return c.newFile(c.describeText(v.text).Title, v.text), nil
}

// startTemplate returns a built-in form, to change.
func (c *call) startTemplate() (any, error) {
	game, err := c.templateReader().Games.Named(c.Game)
	if err != nil {
		return nil, err
	}
	text, err := templates.Source(game, c.Choice)
	return c.newFile("my form "+c.Choice, string(text)), err
}

func (c *call) newFile(title, text string) file {
	return file{Name: c.library.freeName(stemOf(title)+".yaml", ""), Text: text}
}

// startLanguage returns a built-in language, to change. Any other gives English.
func (c *call) startLanguage() (any, error) {
	code, _ := languages.Code(c.Choice)
	text, err := languages.Source(code)
	return c.newFile("my language "+code, string(text)), err
}
