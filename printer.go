package fleetsheet

import (
	"cmp"
	"fmt"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/roster"
	"fleetsheet/rules"
	"fleetsheet/sheets"
	"fleetsheet/templates"
)

// printer is print options settled against the fleets. It hands the rules' results to the layout packages.
type printer struct {
	options   PrintOptions
	game      rules.Game
	battle    []*Fleet
	forces    []*rules.Force
	fonts     *Fonts
	setter    *typeset.Setter
	language  *languages.Language
	reference []rules.Reference
}

func newPrinter(battle []*Fleet, options PrintOptions) (*printer, error) {
	battle, err := together(battle)
	forces := forcesOf(battle)
	if err = cmp.Or(err, rules.OneGame(forces), options.Markers.Validate()); err != nil {
		return nil, err
	}
	p := &printer{options: options, game: options.Game, battle: battle, forces: forces, fonts: options.Fonts.orBuiltIn()}
	template := options.Template
	switch {
	case len(forces) > 0:
		p.game = forces[0].Game
	case p.game == nil && template != nil:
		p.game = template.Game
	case p.game == nil:
		p.game = Games()[0]
	}
	if format := p.game.Format(); template != nil && !template.Game.Format().IsSameGame(format) {
		return nil, template.Refuse("game", "", "this template is for %s, not %s; write out one for it with: fleetsheet template --game %s",
			template.Game.Format().Title, format.Title, format.ID)
	}
	paper, mono := options.Paper, options.Mono
	for _, force := range forces { // one document has one paper: the first fleet that names one decides
		paper, mono = cmp.Or(paper, printSetting(force, "paper")), cmp.Or(mono, printSwitch(force, "mono"))
	}
	if paper, _, err = (&spec.Field{Kind: spec.Choice, Options: fleets.Papers}).Parse(cmp.Or(paper, "letter")); err != nil {
		return nil, fmt.Errorf("the paper %w", err)
	}
	if err := p.takeNamedFont(); err != nil {
		return nil, err
	}
	p.language = languageOf(battle, options.Language)
	p.forces = rules.InLanguage(forces, p.language)
	p.setter = &typeset.Setter{Language: p.language, Fonts: p.fonts.Set, Paper: draw.Papers[paper], Mono: mono != nil && *mono}
	p.reference = p.knownReference()
	return p, nil
}

// languageOf gives one document one language: that chosen, or the battle's, or else the first that a fleet names.
func languageOf(battle []*Fleet, chosen *languages.Language) *languages.Language {
	for _, fleet := range battle {
		if fleet.battle != nil {
			chosen = cmp.Or(chosen, fleet.battle.language)
		}
		chosen = cmp.Or(chosen, fleet.language)
	}
	return chosen
}

// takeNamedFont sets the whole document in the first font that a fleet names, so the others' text must suit it.
func (p *printer) takeNamedFont() error {
	first := slices.IndexFunc(p.battle, func(fleet *Fleet) bool { return fleet.font != nil })
	if first < 0 || p.fonts.hasOwn {
		return nil
	}
	p.fonts = FontsOf(p.battle, p.fonts)
	var problems Problems
	for _, fleet := range p.battle[first+1:] {
		fleet.Fleet.EachText(p.fonts.checker(&problems))
	}
	return problems.Err()
}

func printDefaults(force *rules.Force) *spec.Value {
	if force == nil {
		return nil
	}
	return force.Fleet.Values.Get("print")
}

func battleDefaults(force *rules.Force) *spec.Value {
	if force == nil || force.Fleet.Side == nil {
		return nil
	}
	return force.Fleet.Side.Battle.Values.Get("print")
}

// printSetting is a key of print: the battle's, or else the fleet's.
func printSetting(force *rules.Force, key string) string {
	return cmp.Or(battleDefaults(force).Str(key), printDefaults(force).Str(key))
}

func printSwitch(force *rules.Force, key string) *bool {
	if value := printSetting(force, key); value != "" {
		return new(value == "true")
	}
	return nil
}

func (p *printer) supply(force *rules.Force) []rules.Marker {
	selection := p.options.Markers.Selection
	selection.Counters = selection.Counters || printSetting(force, "counters") == "true"
	return selection.Supply(p.game, force)
}

// wholeSides returns all the forces of the sides that have any units here.
func (p *printer) wholeSides() []*rules.Force {
	var forces []*rules.Force
	for _, fleet := range p.battle {
		for _, ally := range fleet.allies() {
			if !slices.Contains(forces, ally.Force) {
				forces = append(forces, ally.Force)
			}
		}
	}
	return forces
}

// knownReference returns the tables that the sides here need. They tell nothing of any other side's
// units, but a house rule still depends on the whole battle.
func (p *printer) knownReference() []rules.Reference {
	known, _ := p.game.Reference(p.wholeSides())
	if len(p.battle) == 0 || p.battle[0].battle == nil && p.battle[0].among == nil {
		return known
	}
	everyone := p.battle[0].everyone()
	all, _ := p.game.Reference(forcesOf(everyone))
	return append(slices.DeleteFunc(known, func(r rules.Reference) bool { return r.Agreed }), slices.DeleteFunc(all, func(r rules.Reference) bool { return !r.Agreed })...)
}

func (p *printer) livery(index int) markers.Livery { return liveryOf(p.battle, index) }

// name is the battle's, or else its fleets', or else the game's.
func (p *printer) name() string {
	if battle := roster.BattleOf(p.forces); battle != nil {
		return battle.Name
	} else if len(p.forces) == 0 {
		return p.game.Format().Title
	}
	names := make([]string, len(p.forces))
	for i, force := range p.forces {
		names[i] = force.Fleet.Name
	}
	return p.language.Text(words.Against(names...))
}

func (p *printer) document(what string, pages []draw.Page) *Document {
	return &Document{draw.Document{Title: p.name() + ": " + what, Pages: pages}, p.fonts}
}

// sheetsJob returns what a force's record sheets print with. The force is nil for blank ones.
func (p *printer) sheetsJob(force *rules.Force) (job sheets.Job, err error) {
	job = sheets.Job{Setter: p.setter, Template: p.options.Template, GameTitle: p.game.Format().Title, Reference: p.reference,
		Tables: *cmp.Or(p.options.Tables, printSwitch(force, "tables"), new(true))}
	job.Memory = p.options.Memory
	if side := slices.Index(p.forces, force); side >= 0 && job.Template == nil && p.options.Form == "" && battleDefaults(force).Get("form") == nil {
		job.Template = p.battle[side].template
	}
	if job.Template == nil {
		job.Template, err = templates.BuiltIn(p.game, cmp.Or(p.options.Form, printSetting(force, "form")))
	}
	if err == nil {
		job.Template = job.Template.In(p.language)
	}
	return job, err
}

// ownTables returns the tables that the players typed in, each once however many fleets include it.
func ownTables(forces ...*rules.Force) []typeset.Table {
	var tables []typeset.Table
	for _, force := range forces {
		for _, own := range force.Fleet.Tables {
			if !slices.ContainsFunc(tables, func(t typeset.Table) bool {
				return t.Title == own.Title && slices.Equal(t.Columns, own.Columns) && slices.EqualFunc(t.Rows, own.Rows, slices.Equal)
			}) {
				tables = append(tables, typeset.Table{Title: own.Title, Columns: own.Columns, Rows: own.Rows})
			}
		}
	}
	return tables
}
