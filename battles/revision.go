package battles

// This file holds changes to units until they are written, for the end of a battle and for one that is recorded.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// FleetChanges says what will change in one fleet's file.
type FleetChanges struct {
	Fleet string `json:"fleet"`
	// File is its path.
	File string `json:"-" page:"-"`
	// Lines has a line for each unit that changes, and then one for the history.
	Lines []string `json:"lines"`
}

// revision is the changes that are to be made to the units of a whole battle.
type revision struct {
	battle *Battle
	units  map[*rules.Unit]*revisedUnit
}

// revisedUnit is what a unit's file is to say of it.
type revisedUnit struct {
	damage     rules.Damage
	conditions []string
	status     rules.Status
	notes      string
	// aboard is the zero value for a unit that is aboard nothing.
	aboard rules.Berth
	// remarks tell the player what the values do not.
	remarks []string
	// isOut is set once the rules have found that it will be lost, whatever its status says.
	isOut bool
}

// isMoved reports whether the unit is to be aboard something other than its file says.
func (u *revisedUnit) isMoved(unit *rules.Unit) bool {
	return u.aboard.Name != unit.Aboard.Name || u.aboard.Code != unit.Aboard.Code
}

func newRevision(battle *Battle) *revision {
	return &revision{battle: battle, units: map[*rules.Unit]*revisedUnit{}}
}

// of returns a unit to change, which starts as its file has it.
func (r *revision) of(unit *rules.Unit) *revisedUnit {
	if r.units[unit] == nil {
		r.units[unit] = &revisedUnit{
			damage:     unit.Damage(),
			conditions: spec.ValuesOf(unit.Conditions),
			status:     unit.Ship.Stated(),
			notes:      unit.Notes,
			aboard:     unit.Aboard,
			isOut:      unit.Status == rules.Lost,
		}
	}
	return r.units[unit]
}

// evaluate applies the rules to a side as it will be.
func (r *revision) evaluate(side []*Member) []*rules.Force {
	copies := rules.CopyFleets(forcesOf(side))
	for i, member := range side {
		for j, ship := range copies[i].Ships {
			unit := &member.Units[j]
			revised := r.units[unit]
			if revised == nil {
				continue
			}
			ship.SetDamage(unit.Losses(revised.damage))
			ship.Set("status", string(revised.status))
			if revised.isMoved(unit) {
				ship.PutAboard(cmp.Or(revised.aboard.Code, revised.aboard.Name))
			}
		}
	}
	forces, _ := rules.Reevaluate(forcesOf(side), copies, rules.DuringBattle)
	return forces
}

// followThrough takes craft off a carrier that will have no room for them, and notes which units will be lost. A craft
// whose carrier will be lost goes with it, unless it gets away.
func (r *revision) followThrough(getsAway func(craft *rules.Unit) bool) {
	isDone := map[*Member]bool{}
	for _, member := range r.battle.Members {
		if isDone[member] {
			continue
		}
		side := r.battle.SideOf(member)
		after := r.evaluate(side)
		if r.unload(side, after, getsAway) {
			after = r.evaluate(side)
		}
		for i, ally := range side {
			isDone[ally] = true
			for j, will := range after[i].Units {
				if unit := &ally.Units[j]; (will.Status == rules.Lost) != (unit.Status == rules.Lost) {
					r.of(unit).isOut = will.Status == rules.Lost
				}
			}
		}
	}
}

// unload reports whether it took any craft off.
func (r *revision) unload(side []*Member, after []*rules.Force, getsAway func(*rules.Unit) bool) (hasUnloaded bool) {
	for i, member := range side {
		for j, will := range after[i].Units {
			unit := &member.Units[j]
			isWhole := will.Ship.Stated() == rules.Active && (will.Rules == nil || !will.Rules.IsOut())
			goesWithCarrier := isWhole && will.Aboard.Name != "" && will.Status == rules.Lost
			if will.Stranded || goesWithCarrier && getsAway(unit) {
				r.of(unit).aboard = rules.Berth{}
				hasUnloaded = true
			}
		}
	}
	return hasUnloaded
}

// write returns a member's file with its units changed, and with whatever more is done to it.
func (r *revision) write(member *Member, more func(*fleets.Editor)) ([]byte, error) {
	changes := map[int]spec.Pairs{}
	for i := range member.Units {
		if keys := r.keysOf(member, &member.Units[i]); keys != nil {
			changes[i] = keys
		}
	}
	return member.rewrite(func(editor *fleets.Editor) {
		editor.ChangeUnits(changes)
		more(editor)
	})
}

// keysOf lists the keys to set in a unit's entry.
func (r *revision) keysOf(member *Member, unit *rules.Unit) (keys spec.Pairs) {
	revised := r.units[unit]
	if revised == nil {
		return nil
	}
	set := func(key string, value any) { keys = append(keys, spec.Pair{Key: key, Value: value}) }
	if !revised.damage.Equal(unit.Damage()) {
		set("damage", unit.Losses(revised.damage))
	}
	had := spec.ValuesOf(unit.Conditions)
	if without(had, revised.conditions) != nil || without(revised.conditions, had) != nil {
		set("conditions", revised.conditions)
	}
	if revised.status != unit.Ship.Stated() {
		set("status", strings.TrimPrefix(string(revised.status), string(rules.Active)))
	}
	if revised.isMoved(unit) {
		set("aboard", r.aboardWord(member, revised.aboard))
	}
	if revised.notes != unit.Notes {
		set("notes", revised.notes)
	}
	return keys
}

// aboardWord names a berth in a file: by its name, unless another unit of the side has that too.
func (r *revision) aboardWord(member *Member, berth rules.Berth) string {
	for _, ally := range r.battle.SideOf(member) {
		for _, unit := range ally.Units {
			if berth.Code != "" && unit.Code != berth.Code && spec.FoldName(unit.Name) == spec.FoldName(berth.Name) {
				return berth.Code
			}
		}
	}
	return berth.Name
}

// without returns those of some names that are not among others.
func without(names, others []string) (left []string) {
	for _, name := range names {
		if !slices.Contains(others, name) {
			left = append(left, name)
		}
	}
	return left
}

// changesOf says what will change in a member's units.
func (r *revision) changesOf(member *Member) FleetChanges {
	// The lines are never nil, so that they are a list in JSON too.
	changes := FleetChanges{Fleet: member.Name(), File: member.Fleet.File, Lines: []string{}}
	for i := range member.Units {
		unit := &member.Units[i]
		if revised := r.units[unit]; revised != nil {
			if said := revised.describe(member.Fleet, unit); said != nil {
				changes.Lines = append(changes.Lines, unit.Title()+": "+strings.Join(said, "; "))
			}
		}
	}
	return changes
}

func (u *revisedUnit) describe(fleet *fleets.Fleet, unit *rules.Unit) (said []string) {
	say := func(format, what string) {
		if what != "" {
			said = append(said, fmt.Sprintf(format, what))
		}
	}
	switch wasOut := unit.Status == rules.Lost; {
	case u.isOut && !wasOut && u.status != rules.Lost && u.damage.Equal(unit.Damage()):
		say("lost with %s", u.aboard.Name)
	case u.isOut && !wasOut:
		said = append(said, "lost")
	case wasOut && !u.isOut:
		said = append(said, "no longer lost")
	case u.status != unit.Ship.Stated():
		say("now %s", string(u.status))
	}
	say("%s", unit.HitsBetween(unit.Damage(), u.damage).String())
	say("mended: %s", unit.MendedBetween(unit.Damage(), u.damage).String())
	had := spec.ValuesOf(unit.Conditions)
	say("%s", conditionWords(fleet, without(u.conditions, had)))
	say("lifted: %s", conditionWords(fleet, without(had, u.conditions)))
	if u.isMoved(unit) {
		say("no longer aboard %s, which is lost or has no room", unit.Aboard.Name)
		say("back aboard %s", u.aboard.Name)
	}
	if u.notes != unit.Notes {
		said = append(said, "its note is kept")
	}
	return append(said, u.remarks...)
}

func conditionWords(fleet *fleets.Fleet, names []string) string {
	isOther := func(known spec.Option) bool { return !slices.Contains(names, known.Value) }
	return rules.Unit{Conditions: slices.DeleteFunc(fleet.Conditions(), isOther)}.ConditionWords().String()
}

// check refuses new contents that would give any of the battle's files an error.
func (r *revision) check(sources Sources) error {
	isChecked := map[*origin]bool{}
	for _, member := range r.battle.Members {
		if len(sources) == 0 || isChecked[member.origin] {
			continue
		}
		isChecked[member.origin] = true
		if found := member.origin.errorsWith(sources); len(found) > 0 {
			return fmt.Errorf("nothing was written, because a fleet would then have an error: %w", found)
		}
	}
	return nil
}

// historyLine is one battle in a fleet's history.
type historyLine struct {
	name, date, result, id string
	losses                 []string
}

// lineIn reads a line from a fleet's history.
func lineIn(stated *spec.Value) historyLine {
	return historyLine{
		name:   stated.Str("name"),
		date:   stated.Str("date"),
		result: stated.Str("result"),
		losses: stated.Get("losses").Strings(),
	}
}

func (h historyLine) pairs() spec.Pairs {
	line := spec.Pairs{{Key: "name", Value: h.name}, {Key: "date", Value: h.date}, {Key: "result", Value: h.result}}
	if h.losses != nil {
		line = append(line, spec.Pair{Key: "losses", Value: h.losses})
	}
	line = append(line, spec.Pair{Key: fleets.HistoryID, Value: h.id})
	return slices.DeleteFunc(line, func(pair spec.Pair) bool { return pair.Value == "" })
}

// String is for a list of changes.
func (h historyLine) String() string {
	losses := "no losses"
	if h.losses != nil {
		losses = "losses: " + diag.Some(h.losses)
	}
	said := slices.DeleteFunc([]string{h.name, h.date, h.result, losses}, func(text string) bool { return text == "" })
	return strings.Join(said, ", ")
}

// setAt puts the line at an index of a fleet's history, which may be its end.
func (h historyLine) setAt(editor *fleets.Editor, index int) {
	editor.Set([]string{"history", strconv.Itoa(index)}, h.pairs())
}
