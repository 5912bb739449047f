package designer

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/typeset"
	"fleetsheet/roster"
	"fleetsheet/rules"
)

// battleModel is the form of a battle file.
type battleModel struct {
	Game     string             `json:"game"` // empty while it has no fleets
	Controls []control          `json:"controls"`
	Extras   map[string]control `json:"extras"` // each key of print
	Sides    []sideForm         `json:"sides"`
	Problems []problem          `json:"problems"`
	Summary  string             `json:"summary"` // empty while there are errors
}

type sideForm struct {
	ID       int         `json:"id"`
	Name     string      `json:"name"`
	Summary  string      `json:"summary"`
	Controls []control   `json:"controls"`
	Fleets   []memberRow `json:"fleets"`
	Problems []problem   `json:"problems"`
}

type memberRow struct {
	ID       int       `json:"id"`
	File     string    `json:"file"`
	Name     string    `json:"name"` // empty if it cannot be read
	Summary  string    `json:"summary"`
	Problems []problem `json:"problems"`
}

func battleModelOf(v version, problems sortedProblems) *battleModel {
	f, values := &former{register: v.register, unplaced: unplaced{problems.of[0]}}, v.battle.Values
	made := &battleModel{Controls: f.controls(values.Field.Fields[:2], values, place{}), Extras: map[string]control{}, Sides: []sideForm{}}
	f.addPrinting(made.Extras, values, v.fleets)
	if len(v.fleets) > 0 {
		made.Game = v.fleets[0].Fleet.Format.ID
	}
	if v.problems.Err() == nil {
		made.Summary = battleSummary(v.shown)
	}
	for _, side := range v.battle.Sides {
		at := place{of: v.byValue[side.Values], full: side.Values.Place().Path}
		form := sideForm{ID: at.of, Name: side.Name, Fleets: []memberRow{},
			Controls: f.controls(slices.DeleteFunc(slices.Clone(side.Values.Field.Fields), func(field *spec.Field) bool { return field.Key == "fleets" }), side.Values, at)}
		var forces []*rules.Force
		for _, named := range side.Values.Get("fleets").All() {
			row, path := memberRow{ID: v.byValue[named], File: named.Text, Problems: f.take(named.Place().Path...)}, fleets.Beside(v.path, named.Text)
			if i := slices.IndexFunc(v.fleets, func(fleet *battles.Member) bool { return fleet.Fleet.Side == side && fleet.Fleet.File == path }); i >= 0 {
				row.Name, forces = v.fleets[i].Name(), append(forces, v.fleets[i].Force)
				if made.Summary != "" {
					row.Summary = typeset.Joined(v.fleets[i].Fleet.Player, v.fleets[i].Summary())
				}
			}
			form.Fleets = append(form.Fleets, row)
		}
		if form.Problems = f.take(at.full...); made.Summary != "" && forces != nil {
			form.Summary = roster.SideSummary(forces)
		}
		made.Sides = append(made.Sides, form)
	}
	made.Problems = append([]problem{}, f.left[:min(len(f.left), mostListed)]...)
	return made
}

// battleSummary sets the sides' points against each other, or their units in a game with no points.
func battleSummary(battle *battles.Battle) string {
	forces := battle.Forces()
	if len(forces) == 0 {
		return "No fleets yet"
	}
	var figures []string
	for _, side := range rules.Sides(forces) {
		units, points := rules.Total(side)
		figures = append(figures, diag.Thousands(map[bool]int{true: points, false: units}[forces[0].Priced]))
	}
	return strings.Join(figures, " against ") + map[bool]string{true: " points", false: " units"}[forces[0].Priced]
}

// startBattle returns an empty battle, or the example with its fleets.
func (c *call) startBattle() (any, error) {
	files := []file{{Name: "new-battle.yaml", Text: "battle: New Battle\nsides:\n  - name: Blue\n    color: navy\n  - name: Red\n    color: darkred\n"}}
	if c.Choice != "" {
		example, err := exampleBattle()
		if err != nil {
			return nil, err
		}
		files = example
	}
	if c.Paper != "" {
		var err error
		if files[0].Text, err = withValues(files[0].Name, files[0].Text, fleets.BattleField(), []setting{{[]string{"print", "paper"}, c.Paper}}); err != nil {
			return nil, err
		}
	}
	return c.arriveAsCopy(c.library, files).receipt, nil
}

func exampleBattle() ([]file, error) {
	name := fleets.ExampleBattle + ".yaml"
	files := &watched{Files: fleets.Folder(fleets.Examples())}
	if _, problems := (battles.Reader{Files: files, AnyText: true}).Read(name); problems.Err() != nil {
		return nil, problems.Err()
	}
	all := make([]file, len(files.used))
	for i, used := range files.used {
		all[i] = file{Name: used.path, Text: string(used.data)}
	}
	return all, nil
}

// parts lists what a part of the fleet or the battle can be chosen by.
func (c *call) parts() (any, error) {
	const mostUnits = 1000
	battle, err := c.read(c.Text).sound()
	if err != nil {
		return nil, err
	}
	lists := map[string][]option{"sides": {}, "players": {}, "groups": {}, "units": {}, "sort": optionsOf(battles.Sorts())}
	add := func(list, value, words string) {
		if value != "" && len(lists[list]) < mostUnits && !slices.ContainsFunc(lists[list], func(o option) bool { return spec.FoldName(o.Value) == spec.FoldName(value) }) {
			lists[list] = append(lists[list], option{Value: value, Words: words})
		}
	}
	for _, fleet := range battle.Members {
		add("sides", fleet.SideName(), fleet.SideName())
		add("players", cmp.Or(fleet.Fleet.Player, fleet.Name()), cmp.Or(fleet.Fleet.Player, fleet.Name()))
		for _, unit := range fleet.Fighting() {
			add("groups", unit.Group, unit.Group)
			add("units", unit.Code, unit.Code+" "+unit.Name)
		}
	}
	return lists, nil
}

// repair mends the unit that the edit is of, or else the whole fleet.
func (c *call) repair(from version, change edit) (version, string, error) {
	if _, err := from.sound(); err != nil || from.fleet == nil {
		return from, "", cmp.Or(err, errors.New("open a fleet to repair it"))
	}
	var options battles.RepairOptions
	if target := from.things[change.Of]; target.isUnit() {
		options.Units = []string{from.fleet.Units[target.index].Code}
	}
	all, err := from.shown.Repair(options)
	if err != nil {
		return from, "", err
	} else if all[0].Mended == nil {
		return from, "", errors.New("there is nothing to mend, except on any unit that is lost")
	}
	after, err := c.follow(string(all[0].Source), from.identities)
	said := "Mended " + diag.Count(len(all[0].Mended), "unit") + "."
	if revived := all[0].Revived; revived != nil {
		said += " No longer lost: " + diag.Some(revived) + "."
	}
	return after, said, err
}
