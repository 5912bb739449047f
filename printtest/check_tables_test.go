package printtest

import (
	"slices"

	"fleetsheet/rules"
)

// wantLoose looks for texts outside the records and the markers.
func (a *audit) wantLoose(what string, texts ...string) {
	a.wantIn(a.pack.loose, "the pack", what, texts...)
}

func (a *audit) checkRosters() {
	for _, force := range a.forces {
		fleet := force.Fleet
		a.wantLoose("a roster's head", fleet.Name, fleet.Navy, fleet.Player, fleet.Notes)
		if force.Priced {
			a.wantLoose("a roster's total", a.language.Number(force.Points))
		}
		for _, unit := range force.Listed() {
			what := "the roster's " + unit.Title()
			a.wantLoose(what, unit.Code, unit.Name, unit.Design.Name, unit.Group, unit.Notes, unit.Aboard.Name)
			a.wantLoose(what, a.language.Text(unit.ConditionWords()), a.language.Text(unit.DamageWords()))
		}
		for _, advice := range force.Advice {
			a.wantLoose("the advice", a.language.Text(advice.Words))
		}
	}
}

// checkTables wants every cell of the game's tables that the battle needs, and of the players' own.
func (a *audit) checkTables() {
	needed, _ := a.forces[0].Game.Reference(a.forces)
	for _, reference := range needed {
		wording := a.form.Reference[reference.ID]
		if wording.Title == "" {
			a.faultf("the table %s has no wording", reference.ID)
		}
		what := "the table " + reference.ID
		a.wantLoose(what, wording.Title, wording.Note)
		a.wantLoose(what, wording.Columns...)
		a.wantLoose(what, slices.Concat(wording.Rows...)...)
		a.wantLoose(what, slices.Concat(reference.Rows...)...)
	}
	for _, force := range a.forces {
		for _, table := range force.Fleet.Tables {
			texts := slices.Concat([]string{table.Title}, table.Columns, slices.Concat(table.Rows...))
			// A generated table repeats one row many times, and each text need be found only once.
			slices.Sort(texts)
			a.wantLoose("a player's table", slices.Compact(texts)...)
		}
	}
}

// checkSecrets wants the briefing, and the objectives of just those sides that the pack is for.
func (a *audit) checkSecrets() {
	battle := a.forces[0].Fleet.Side.Battle
	a.wantLoose("the order of battle", battle.Name, battle.Briefing)
	for _, side := range battle.Sides {
		isTheirs := slices.ContainsFunc(a.forces, func(force *rules.Force) bool { return force.Fleet.Side == side })
		if isPrinted := a.pack.all.has(side.Objective); isPrinted != isTheirs {
			a.faultf("the objective of %s is printed: %t", side.Name, isPrinted)
		}
	}
}
