package folder

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// This file has the costs and the limits of an army list: those of a unit, of a group and of the whole fleet.

// armyRules holds the three sections of game.yaml.
type armyRules struct {
	unit, group, fleet sectionRules
	// sharesRecord tests for a design whose units in one group share a record.
	sharesRecord *formula.Formula
}

// sectionRules is one of those sections.
type sectionRules struct {
	names  *vocabulary
	cost   []labelledFormula
	checks []check
}

func (r *sectionRules) exist() bool { return r.cost != nil || r.checks != nil }

func (a *armyRules) exist() bool { return a.unit.exist() || a.group.exist() || a.fleet.exist() }

func (a *armyRules) hasCosts() bool {
	return a.unit.cost != nil || a.group.cost != nil || a.fleet.cost != nil
}

// unitList is a group, or a whole fleet.
type unitList struct {
	name  string
	units []*rules.Unit
	// The members are the scopes of those units, and groups holds those of a fleet's groups.
	members, groups formula.List
	rules           *sectionRules
}

func (l *loader) readArmy() {
	army := &l.game.army
	names := l.game.names
	unit := l.section("unit")
	army.unit.cost = l.compileEach(unit.Get(costKey), names, stateLevel)
	army.unit.checks = l.readChecks(unit, names, unitLevel, unitLevel)

	army.group = l.readList(l.section(groupKey), l.listNames())
	army.sharesRecord = l.compile(l.section(groupKey).Get("share_record"), names, designLevel)

	fleetNames := l.listNames()
	fleetNames.add("groups", listLevel, func(s *scope) formula.Value { return s.list.groups })
	army.fleet = l.readList(l.section("fleet"), fleetNames)
}

// listNames starts the vocabulary of a group or of the fleet.
func (l *loader) listNames() *vocabulary {
	names := l.game.names.inner()
	names.add("name", listLevel, func(s *scope) formula.Value { return s.list.name })
	names.add("units", listLevel, func(s *scope) formula.Value { return s.list.allMembers() })
	names.add(costKey, listLevel, func(s *scope) formula.Value { return formula.Whole(costOfList(s)) })
	return names
}

func (l *loader) readList(stated *spec.Value, names *vocabulary) sectionRules {
	l.declare(names, nil, stated.Get("values"), listLevel)
	return sectionRules{
		names:  names,
		cost:   l.compileEach(stated.Get(costKey), names, listLevel),
		checks: l.readChecks(stated, names, listLevel, listLevel),
	}
}

func (u *unitList) allMembers() formula.List {
	if len(u.members) > formula.MaxItems {
		formula.Fail("an army list is over the limit of %s units", diag.Thousands(formula.MaxItems))
	}
	return u.members
}

// extraCostOf adds up what a state costs besides its design, and rounds the sum. It may be less than 0.
func extraCostOf(state *scope) formula.Number {
	terms := state.game.army.unit.cost
	total := formula.Whole(0)
	for i, term := range terms {
		total = formula.Take(term.formula, state, func(value formula.Value) formula.Number {
			sum := total.Plus(formula.AsNumber(value))
			if i == len(terms)-1 {
				formula.AsCount(costOf(state.parent).Plus(sum.Round()), fleets.MaxPoints)
			}
			return sum
		})
	}
	return total.Round()
}

// optionsBought names the flags and the choices of a state that its unit pays for, so that its record can show them.
func optionsBought(state *scope) (options []words.Text) {
	for _, k := range keysReadBy(state, stateLevel, state.game.army.unit.cost...) {
		label := words.Of(k.field.Label)
		chosen := state.stated.Str(k.name())
		switch {
		case k.field.Kind == spec.Flag && chosen == "true", k.field.Kind == spec.Choice && chosen == k.field.Label:
			options = append(options, label)
		case k.field.Kind == spec.Choice && chosen != "":
			options = append(options, words.Of("{}: {}", label, words.Of(chosen)))
		}
	}
	return options
}

// chargesOf works out what a group or the fleet costs besides its units. Each term is rounded, since each is listed.
func chargesOf(list *scope) (charges []rules.Charge) {
	for _, term := range list.list.rules.cost {
		points := formula.Take(term.formula, list, func(value formula.Value) int {
			return formula.AsWhole(formula.AsNumber(value).Round(), -fleets.MaxPoints, fleets.MaxPoints)
		})
		if points != 0 {
			charges = append(charges, rules.Charge{Label: term.label, Amount: amountOf(term, list), Points: points})
		}
	}
	return charges
}

// amountOf gives the number or the option of the one key of the fleet that a term reads. It is empty for any other
// term.
func amountOf(term labelledFormula, list *scope) string {
	keys := keysReadBy(list, fleetLevel, term)
	if len(keys) != 1 || keys[0].field.Kind == spec.Flag {
		return ""
	}
	return formula.Print(list.parent.valueOf(keys[0]))
}

// keysReadBy lists the keys of a level that any of some terms has in it.
func keysReadBy(s *scope, at level, terms ...labelledFormula) (keys []*key) {
	for _, k := range s.game.keys[at] {
		id, _ := s.names.Find(k.name())
		if slices.ContainsFunc(terms, func(term labelledFormula) bool { return slices.Contains(term.formula.Uses, id) }) {
			keys = append(keys, k)
		}
	}
	return keys
}

// costOfList is that of its units, its own charges and its groups' charges.
func costOfList(list *scope) (points int) {
	for _, listed := range list.list.units {
		points += listed.Cost()
	}
	for _, charged := range append(formula.List{list}, list.list.groups...) {
		for _, charge := range chargesOf(charged.(*scope)) {
			points += charge.Points
		}
	}
	return points
}

// applyArmyList gives a force its charges, and reports the limits that it breaks. A file with no active units, such as
// a navy, has neither.
func (g *Game) applyArmyList(force *rules.Force, problems *diag.List) {
	whole := g.listOf(force, rules.Active)
	if whole == nil {
		return
	}
	var found diag.List
	force.Charges = g.applyToList(whole, &found)
	// A battle takes units away, which can break any limit, or make a formula divide by none.
	if whole.evaluation.occasion != rules.BeforeBattle {
		return
	}
	if slices.ContainsFunc(found, isForbidden) && g.wasLawfulBeforeLosses(force) {
		for i := range found {
			if isForbidden(found[i]) {
				found[i].Breach = diag.Inadvisable
			}
		}
	}
	*problems = append(*problems, found...)
}

func isForbidden(problem diag.Problem) bool { return problem.Breach == diag.Forbidden }

// wasLawfulBeforeLosses reports whether a force has lost units, and would keep to the limits with them. Its campaign
// must be able to go on.
func (g *Game) wasLawfulBeforeLosses(force *rules.Force) bool {
	if !slices.ContainsFunc(force.Units, func(listed rules.Unit) bool { return listed.Status == rules.Lost }) {
		return false
	}
	var found diag.List
	g.applyToList(g.listOf(force, rules.Active, rules.Lost), &found)
	return !slices.ContainsFunc(found, isForbidden)
}

// applyToList reports the limits that a fleet's units, its groups and the fleet break, and returns the charges.
func (g *Game) applyToList(whole *scope, problems *diag.List) (charges []rules.Charge) {
	for i, listed := range whole.list.units {
		member := whole.list.members[i].(*scope)
		member.try(listed.Name, problems, func() { reportBreaches(g.army.unit.checks, member, "", problems) })
	}
	for _, group := range whole.list.groups {
		charges = append(charges, applySection(group.(*scope), groupKey, problems)...)
	}
	return append(charges, applySection(whole, "ships", problems)...)
}

// applySection takes the key that a message points at unless it names another.
func applySection(s *scope, usualKey string, problems *diag.List) (charges []rules.Charge) {
	// A part of a list, chosen for printing, is not charged for the whole.
	isWhole := !slices.ContainsFunc(s.list.units, func(listed *rules.Unit) bool { return listed.Omitted })
	s.try(s.list.name, problems, func() {
		for _, charge := range chargesOf(s) {
			if usualKey == groupKey {
				charge.Group = s.list.name
			}
			if isWhole {
				charges = append(charges, charge)
			}
		}
		reportBreaches(s.list.rules.checks, s, usualKey, problems)
	})
	return charges
}

// listOf returns the scope of a force's units of some statuses, with its groups in it. It is nil if there are none, or
// if any could not be worked out.
func (g *Game) listOf(force *rules.Force, statuses ...rules.Status) *scope {
	if !force.HasAllRules() {
		return nil
	}
	var whole *scope
	groups := map[string]*scope{}
	for i := range force.Units {
		listed := &force.Units[i]
		if !slices.Contains(statuses, listed.Status) {
			continue
		}
		member := unitOf(listed).newScope()
		fleet := unitOf(listed).design.scope.parent
		if whole == nil {
			whole = newList(fleet, fleet.stated, force.Fleet.Name, &g.army.fleet)
		}
		whole.list.add(listed, member)
		name := spec.FoldName(listed.Group)
		if name == "" {
			continue
		}
		if groups[name] == nil {
			groups[name] = newList(fleet, listed.Ship.Entry, listed.Group, &g.army.group)
			whole.list.groups = append(whole.list.groups, groups[name])
		}
		groups[name].list.add(listed, member)
	}
	return whole
}

// newList takes the value that the list's messages point at, which for a group is the entry of its first unit.
func newList(fleet *scope, stated *spec.Value, name string, its *sectionRules) *scope {
	s := fleet.child(listLevel, stated)
	s.names = its.names
	s.list = &unitList{name: name, rules: its}
	return s
}

func (u *unitList) add(listed *rules.Unit, member *scope) {
	u.units = append(u.units, listed)
	u.members = append(u.members, member)
}

// reportBreaches reports those of an army list's checks that a scope fails. A unit's or a group's name leads the
// message, unless that has the name already.
func reportBreaches(checks []check, s *scope, usualKey string, problems *diag.List) {
	nameID, _ := s.names.Find("name")
	hasName := func(f *formula.Formula) bool { return slices.Contains(f.Uses, nameID) }
	for _, c := range checks {
		if !c.when.Holds(s, false) {
			continue
		}
		message := translatable(c.say, s, keepWord)
		isOfTheFleet := s.list != nil && s.list.rules == &s.game.army.fleet
		if !isOfTheFleet && !slices.ContainsFunc(c.say.Parts, hasName) {
			message = words.Of("{}: {}", s.Get(nameID), message)
		}
		at := s.stated.Place()
		if s.stated.Get(c.key) != nil {
			at = s.stated.At(c.key)
		} else if usualKey != "" {
			at = s.stated.At(usualKey)
		}
		problems.Advise(at, "{}", message)
		breach := diag.Forbidden
		if c.isAdvice {
			breach = diag.Inadvisable
		}
		(*problems)[len(*problems)-1].Breach = breach
	}
}
