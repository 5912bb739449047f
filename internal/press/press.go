// Package press turns forces and printing options into documents and files. The commands and the
// designer both print through it, and it touches neither the disk nor the network.
package press

import (
	"cmp"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/rules/games"
	"fleetsheet/templates"
)

// Options are the choices that override a fleet's print defaults. A zero value leaves the choice to the fleet.
type Options struct {
	Paper    string
	Mono     *bool
	Tables   *bool
	Form     string
	Template *templates.Template
}

// Press prints for one battle: one or more forces of one game, or none for blank pages.
type Press struct {
	Game   rules.Game
	Battle []*rules.Force
	Advice diag.List // on the battle as a whole

	options   Options
	setter    *typeset.Setter
	reference []rules.Reference
	forms     map[string]*templates.Template
}

// Load reads and checks a fleet. With a font set it also checks that every character can be printed.
func Load(files fleets.Files, path string, data []byte, set *fonts.Set) (*rules.Force, diag.List) {
	force, problems := games.Load(files, path, data)
	if force == nil {
		return nil, problems
	}
	if form := force.Fleet.Values.Get("print").Get("form"); form.OK() {
		if _, err := templates.Resolve(force.Game, form.Text); err != nil {
			problems.Errorf(form.Place(), "form: %v", err)
		}
	}
	if set != nil {
		force.Fleet.EachText(textChecker(set, &problems))
	}
	return force, problems
}

// LoadTemplate reads a player's template and checks that every character can be printed.
func LoadTemplate(path string, data []byte, set *fonts.Set) (*templates.Template, error) {
	template, err := templates.Load(path, data)
	if err != nil {
		return nil, err
	}
	var problems diag.List
	check := textChecker(set, &problems)
	check(template.Name, template.Values)
	template.Values.Walk(func(value *spec.Value) {
		if value.Field.IsText() && value.Key != "name" {
			check(value.Text, value)
		}
	})
	return template, problems.Err()
}

func textChecker(set *fonts.Set, problems *diag.List) func(string, *spec.Value) {
	return func(text string, from *spec.Value) {
		if err := set.Check(text); err != nil {
			problems.Errorf(from.Place(), "%s: %v", diag.Quote(text), err)
		}
	}
}

// OneGame refuses a battle whose fleets are for different games.
func OneGame(battle []*rules.Force) error {
	var problems diag.List
	for _, force := range battle {
		if first := battle[0].Fleet; force.Game != battle[0].Game {
			problems.Errorf(force.Fleet.Values.At("game"), "this fleet is for %s, but %s is for %s; run the command once for each game",
				force.Fleet.Dialect.Title, first.File, first.Dialect.Title)
		}
	}
	return problems.Err()
}

// New settles the options. The game matters only if the battle is empty.
func New(game rules.Game, battle []*rules.Force, set *fonts.Set, options Options) (*Press, error) {
	if err := OneGame(battle); err != nil {
		return nil, err
	}
	if len(battle) > 0 {
		game = battle[0].Game
	}
	if template := options.Template; template != nil && template.Game != game {
		return nil, template.Refuse("game", "", "this template is for %s, not %s; write out one for it with: fleetsheet template --game %s",
			template.Game.Dialect().Title, game.Dialect().Title, game.Dialect().ID)
	}
	paper, mono := options.Paper, options.Mono
	for _, force := range battle { // one document has one paper: the first fleet that names one decides
		paper, mono = cmp.Or(paper, printDefaults(force).Str("paper")), cmp.Or(mono, flag(force, "mono"))
	}
	p := &Press{Game: game, Battle: battle, options: options, forms: map[string]*templates.Template{},
		setter: &typeset.Setter{Fonts: set, Paper: draw.Papers[cmp.Or(paper, "letter")], Mono: mono != nil && *mono}}
	p.reference, p.Advice = game.Reference(battle)
	return p, nil
}

func printDefaults(force *rules.Force) *spec.Value {
	if force == nil {
		return nil
	}
	return force.Fleet.Values.Get("print")
}

func flag(force *rules.Force, key string) *bool {
	if value := printDefaults(force).Get(key); value != nil {
		return new(value.Int == 1)
	}
	return nil
}

// sideColors tell apart the fleets that name no colour.
var sideColors = []draw.Color{typeset.Ink, draw.RGB(0x9c2a2a), draw.RGB(0x2b6a3f), draw.RGB(0x6a3d8f), draw.RGB(0x9a5b12), draw.RGB(0x16707a)}

func (p *Press) color(side int) draw.Color {
	return cmp.Or(draw.Hex(p.Battle[side].Fleet.Values.Str("color")), sideColors[side%len(sideColors)])
}

func (p *Press) title(what string) string {
	names := make([]string, len(p.Battle))
	for i, force := range p.Battle {
		names[i] = force.Fleet.Name
	}
	return cmp.Or(strings.Join(names, " vs "), p.Game.Dialect().Title) + ": " + what
}

// NeedUnits refuses a battle with an empty fleet.
func NeedUnits(battle []*rules.Force) error {
	var problems diag.List
	for _, force := range battle {
		if len(force.Units) == 0 {
			problems.Errorf(force.Fleet.Values.At("ships"), "the fleet has no units; list some under ships")
		}
	}
	return problems.Err()
}
