package packs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/games"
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

// printer is the options settled against a battle's own print keys. It hands the rules' results to the packages that
// lay out pages. Its methods name a fleet by its index among the battle's members.
type printer struct {
	options Options
	game    rules.Game
	battle  *battles.Battle
	// forces holds the members' forces, put into the document's language.
	forces    []*rules.Force
	fonts     *fonts.Choice
	setter    *typeset.Setter
	language  *languages.Language
	reference []rules.Reference
}

func newPrinter(battle *battles.Battle, options Options) (*printer, error) {
	if err := battle.Check(); err != nil {
		return nil, err
	}
	options.Markers.Options = markerLookOf(battle, options.Markers)
	if err := options.Markers.Validate(); err != nil {
		return nil, err
	}
	game, err := gameOf(battle, options)
	if err != nil {
		return nil, err
	}
	paper, err := paperOf(battle, options.Paper)
	if err != nil {
		return nil, err
	}
	chosenFonts := options.Fonts.OrBuiltIn()
	if err := battle.CheckNamedFont(chosenFonts); err != nil {
		return nil, err
	}
	p := &printer{
		options:  options,
		game:     game,
		battle:   battle,
		fonts:    battle.Fonts(chosenFonts),
		language: battle.Language(options.Language),
	}
	p.forces = rules.InLanguage(battle.Forces(), p.language)
	p.setter = &typeset.Setter{Language: p.language, Fonts: p.fonts.Set, Paper: paper, Mono: isMono(battle, options.Mono)}
	p.reference = p.referenceTables()
	return p, nil
}

// gameOf returns the game that the pages are for, and refuses a template that is for another.
func gameOf(battle *battles.Battle, options Options) (rules.Game, error) {
	game, template := options.Game, options.Template
	switch {
	case len(battle.Members) > 0:
		game = battle.Members[0].Game
	case game == nil && template != nil:
		game = template.Game
	case game == nil:
		game = games.All()[0]
	}
	if template != nil && !template.Game.Format().IsSameGame(game.Format()) {
		return nil, template.Refuse("game", "",
			"this template is for %s, not %s; write out one for it with: fleetsheet template --game %s",
			template.Game.Format().Title, game.Format().Title, game.Format().ID)
	}
	return game, nil
}

// paperOf gives one document one paper: the chosen one, or else the first that the files name.
func paperOf(battle *battles.Battle, chosen string) (draw.Size, error) {
	field := &spec.Field{Kind: spec.Choice, Options: fleets.Papers}
	name, _, err := field.Parse(cmp.Or(chosen, firstPrintKey(battle, "paper"), "letter"))
	if err != nil {
		return draw.Size{}, fmt.Errorf("the paper %w", err)
	}
	return draw.Papers[name], nil
}

func isMono(battle *battles.Battle, chosen *bool) bool {
	if chosen != nil {
		return *chosen
	}
	return firstPrintKey(battle, "mono") == "true"
}

// markerLookOf gives all of a document's markers one look: the chosen one, or else the first that the files state.
func markerLookOf(battle *battles.Battle, chosen MarkerOptions) markers.Options {
	length := func(key string) draw.Length {
		// A key that is not stated gives 0, which leaves the choice open.
		millimetres, _ := strconv.ParseFloat(firstPrintKey(battle, key), 64)
		return draw.Length(millimetres)
	}
	look := chosen.Options
	look.Size = cmp.Or(look.Size, length("marker_size"))
	look.Shape = cmp.Or(look.Shape, markers.Shape(firstPrintKey(battle, "marker_shape")))
	look.Sides = cmp.Or(look.Sides, markers.Sides(firstPrintKey(battle, "marker_sides")))
	if !chosen.NoBleed {
		look.Bleed = cmp.Or(look.Bleed, length("marker_bleed"))
	}
	return look
}

// firstPrintKey is the value of a print key for the first fleet that has one.
func firstPrintKey(battle *battles.Battle, key string) string {
	for _, member := range battle.Members {
		if value := printKey(member.Fleet, key); value != "" {
			return value
		}
	}
	return ""
}

// printKey is the value of a key under print, in the fleet's battle file or else in its own.
func printKey(fleet *fleets.Fleet, key string) string {
	return cmp.Or(battlesPrintKey(fleet, key), fleet.Values.Get("print").Str(key))
}

func battlesPrintKey(fleet *fleets.Fleet, key string) string {
	if fleet.Side == nil {
		return ""
	}
	return fleet.Side.Battle.Values.Get("print").Str(key)
}

// wholeSides returns all the forces of the sides that have any units here.
func (p *printer) wholeSides() (forces []*rules.Force) {
	for _, member := range p.battle.Members {
		for _, ally := range p.battle.SideOf(member) {
			if !slices.Contains(forces, ally.Force) {
				forces = append(forces, ally.Force)
			}
		}
	}
	return forces
}

// referenceTables returns the tables that the sides here need. They tell nothing of any other side's units, but whether
// a house rule is in force still depends on the whole battle.
func (p *printer) referenceTables() []rules.Reference {
	tables, _ := p.game.Reference(p.wholeSides())
	if p.battle.File == nil && !p.battle.IsPart() {
		return tables
	}
	tables = slices.DeleteFunc(tables, func(table rules.Reference) bool { return table.Agreed })
	ofEveryone, _ := p.game.Reference(p.battle.Whole().Forces())
	for _, table := range ofEveryone {
		if table.Agreed {
			tables = append(tables, table)
		}
	}
	return tables
}

func (p *printer) livery(fleet int) markers.Livery {
	return LiveryOf(p.battle, p.battle.Members[fleet])
}

func (p *printer) title(part Part) string { return p.language.Word(partTitles[part]) }

// name is the battle's, or else its fleets', or else the game's.
func (p *printer) name() string {
	if file := roster.BattleOf(p.forces); file != nil {
		return file.Name
	}
	if len(p.forces) == 0 {
		return p.game.Format().Title
	}
	names := make([]string, len(p.forces))
	for i, force := range p.forces {
		names[i] = force.Fleet.Name
	}
	return p.language.Text(words.Against(names...))
}

// head is the head of one fleet's pages.
func (p *printer) head(fleet int) typeset.Head {
	force := p.forces[fleet]
	livery := p.livery(fleet)
	head := typeset.Head{
		Title:    force.Fleet.Name,
		Subtitle: typeset.Joined(force.Fleet.Navy, force.Fleet.Player),
		Color:    livery.Color,
		Hollow:   livery.Hollow(),
		Emblem:   force.Pictures.Emblem,
	}
	if force.Fleet.Side != nil {
		head.Subtitle = typeset.Joined(force.SideName(), head.Subtitle)
	}
	if force.Priced {
		head.Figure = p.language.Say("{} pts", force.Points)
	}
	return head
}

// document titles some pages with the battle's name and what they are.
func (p *printer) document(what string, pages []draw.Page) *Document {
	return p.titledDocument(p.name()+": "+what, pages)
}

func (p *printer) titledDocument(title string, pages []draw.Page) *Document {
	return &Document{Document: draw.Document{Title: title, Pages: pages}, fonts: p.fonts}
}

// markersOf returns the markers to print for one fleet.
func (p *printer) markersOf(fleet int) []rules.Marker {
	force := p.forces[fleet]
	selection := p.options.Markers.Selection
	selection.Counters = selection.Counters || printKey(force.Fleet, "counters") == "true"
	return selection.Supply(p.game, force)
}

// sheetsJob returns what one fleet's record sheets print with.
func (p *printer) sheetsJob(fleet int) (sheets.Job, error) {
	return p.sheetsJobWith(p.formOptions(fleet))
}

// formOptions settles one fleet's form and tables. The options win over the battle's print key, and that wins over the
// fleet's.
func (p *printer) formOptions(fleet int) Options {
	member := p.battle.Members[fleet]
	options := p.options
	if options.Template == nil && options.Form == "" && battlesPrintKey(member.Fleet, "form") == "" {
		options.Template = member.Template
	}
	if options.Form == "" {
		options.Form = printKey(member.Fleet, "form")
	}
	if options.Tables == nil {
		options.Tables = new(printKey(member.Fleet, "tables") != "false")
	}
	return options
}

func (p *printer) sheetsJobWith(options Options) (sheets.Job, error) {
	template := options.Template
	if template == nil {
		builtIn, err := templates.BuiltIn(p.game, options.Form)
		if err != nil {
			return sheets.Job{}, err
		}
		template = builtIn
	}
	return sheets.Job{
		Setter:    p.setter,
		Template:  template.In(p.language),
		GameTitle: p.game.Format().Title,
		Reference: p.reference,
		Tables:    options.Tables == nil || *options.Tables,
		Memory:    options.Memory,
	}, nil
}
