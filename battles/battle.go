// Package battles is fleets on sides, and all that is done to them short of printing.
//
// A [Reader] reads any file as a [Battle]: a fleet file is a battle of one fleet, and [Join] sets several against
// each other. A battle can then be narrowed with [Battle.Select], compared, fitted to a budget, repaired or played.
// No method changes a battle or writes a file. Those that edit return the files' new contents.
//
//	battle.go     a Battle, its members, and its parts
//	read.go       the Reader; printkeys.go and pictures.go read the files that a fleet names, and cache.go keeps them
//	select.go     choosing units; sort.go puts them in order, and secrets.go keeps each side's from the others
//	compare.go    how even the sides are
//	fitdesign.go  bringing a design to a cost
//	fitfleet.go   bringing a fleet to a budget; offer.go and offerwords.go have one way to do it
//	fitlimits.go  doing so within the limits of an army list
//	repair.go     taking damage away; mend.go does so for one unit
//	record.go     adding what a game on paper did
//	play.go       a battle being fought; settle.go and settleunit.go write its result, with findagain.go and floors.go
//	revision.go   the changes to units that those two make
//	edit.go       changing a fleet's file, and checking the result, for all of those
package battles

import (
	"bytes"
	"errors"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/languages"
	"fleetsheet/roster"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// Battle is one or more fleets with their rules applied, or a part of them. It never changes, so goroutines may share
// one. The zero value has no fleets, and serves for pages that are for none.
type Battle struct {
	// File is the battle file. It is nil where the fleets were named one by one, and each is then a side by itself.
	File *fleets.Battle
	// Members are the fleets, side by side.
	Members []*Member

	// err holds the errors of the files, if they have any.
	err error
	// whole is the battle that this is a part of, or nil.
	whole     *Battle
	selection Selection
}

// Member is one fleet of a battle.
type Member struct {
	*rules.Force
	// Place is the fleet's index among the members of the whole battle.
	Place int

	// Font, Template and Language are those that the fleet's print key names, or nil. A battle file's language wins.
	Font     *fonts.Face
	Template *templates.Template
	Language *languages.Language

	// source is the text of the fleet's file.
	source []byte
	origin *origin
}

// Name is the fleet's name, or else its file's.
func (m *Member) Name() string { return m.Fleet.Name }

// Summary is a line on the fleet's size and cost.
func (m *Member) Summary() string { return roster.Summary(m.Force).String() }

// withForce returns a copy of the member for the same fleet evaluated afresh.
func (m *Member) withForce(force *rules.Force) *Member {
	copied := *m
	copied.Force = force
	return &copied
}

// isSameFile reports whether two members were read from one file, as when a fleet is on both sides. Their texts are
// compared too, since files of one name in two file systems have one identity.
func (m *Member) isSameFile(other *Member) bool {
	return m.Fleet.Identity != "" && m.Fleet.Identity == other.Fleet.Identity && bytes.Equal(m.source, other.source)
}

// Join sets the fleets of several battles against each other. It gives them the letters that a battle file would.
func Join(battles ...*Battle) *Battle {
	if len(battles) == 1 {
		return battles[0]
	}
	joined := &Battle{}
	var files []*fleets.Fleet
	for _, battle := range battles {
		if joined.err == nil {
			joined.err = battle.err
		}
		for _, member := range battle.Members {
			moved := *member
			moved.Place = len(joined.Members)
			joined.Members = append(joined.Members, &moved)
			files = append(files, member.Fleet)
		}
	}
	if joined.err != nil {
		return joined
	}
	for i, letter := range fleets.Letters(files) {
		if letter != files[i].Letter && files[i].Side == nil {
			joined.reletter(i, letter)
		}
	}
	return joined
}

// reletter gives the codes of a fleet that has no allies another letter.
func (b *Battle) reletter(place int, letter string) {
	alone := b.Members[place : place+1]
	copies := rules.CopyFleets(forcesOf(alone))
	copies[0].Letter = letter
	revised, err := revise(alone, copies)
	b.Members[place] = revised[0]
	if b.err == nil {
		b.err = err
	}
}

// revise applies the rules again to a side, given a changed copy of each of its fleets. Each keeps its advice.
func revise(side []*Member, changed []*fleets.Fleet) ([]*Member, error) {
	forces, problems := rules.Reevaluate(forcesOf(side), changed, rules.BeforeBattle)
	revised := make([]*Member, len(side))
	for i, member := range side {
		forces[i].Advice = member.Advice
		revised[i] = member.withForce(forces[i])
	}
	return revised, slices.Concat(problems...).Err()
}

// Err returns the errors of the battle's files, or nil. A battle that has any can be looked at, but not used.
func (b *Battle) Err() error { return b.err }

// Whole returns the battle that this is a part of, or else the battle itself.
func (b *Battle) Whole() *Battle {
	if b.whole != nil {
		return b.whole
	}
	return b
}

// IsPart reports whether the battle was chosen from a larger one.
func (b *Battle) IsPart() bool { return b.whole != nil }

// Selection returns what chose the part. It is the zero value for a whole battle.
func (b *Battle) Selection() Selection { return b.selection }

// Only returns the part that has just these members. They keep their codes and colours.
func (b *Battle) Only(members ...*Member) *Battle {
	if slices.Equal(members, b.Members) {
		return b
	}
	return &Battle{File: b.File, Members: members, err: b.err, whole: b.Whole(), selection: b.selection}
}

// Entire returns a member as the whole battle has it, with all its units in the file's order.
func (b *Battle) Entire(member *Member) *Member { return b.Whole().Members[member.Place] }

// SideOf returns all the fleets of a member's side, as the whole battle has them.
func (b *Battle) SideOf(member *Member) (side []*Member) {
	for _, other := range b.Whole().Members {
		if other.Place == member.Place || other.IsOnSideOf(member.Force) {
			side = append(side, other)
		}
	}
	return side
}

// Forces returns the members' forces, which is how the packages that lay out pages and tables take them.
func (b *Battle) Forces() []*rules.Force { return forcesOf(b.Members) }

func forcesOf(members []*Member) []*rules.Force {
	forces := make([]*rules.Force, len(members))
	for i, member := range members {
		forces[i] = member.Force
	}
	return forces
}

// Summaries gives a line on each side's size and cost.
func (b *Battle) Summaries() (lines []string) {
	for _, side := range rules.Sides(b.Forces()) {
		lines = append(lines, side[0].SideName()+": "+roster.SideSummary(side))
	}
	return lines
}

// Language gives one document one language: the chosen one, or else the first that the battle's files name.
func (b *Battle) Language(chosen *languages.Language) *languages.Language {
	for _, member := range b.Members {
		if chosen == nil {
			chosen = member.Language
		}
	}
	return chosen
}

// Fonts gives one document one typeface: a chosen one of the player's own, or else the first that a fleet names.
func (b *Battle) Fonts(chosen *fonts.Choice) *fonts.Choice {
	chosen = chosen.OrBuiltIn()
	for _, member := range b.Members {
		chosen = chosen.StartingWith(member.Font)
	}
	return chosen
}

// Check refuses a battle that has errors, or whose fleets are for different games.
func (b *Battle) Check() error {
	if b.err != nil {
		return b.err
	}
	return rules.OneGame(b.Forces())
}

var errNoFleets = errors.New("there are no fleets")

// CheckUnits refuses a battle that has no fleets, or a fleet that has no units.
func (b *Battle) CheckUnits() error {
	if len(b.Members) == 0 {
		return errNoFleets
	}
	var problems diag.List
	for _, member := range b.Members {
		if len(member.Units) > 0 {
			continue
		}
		at := member.Fleet.Values.At("ships")
		where := "under ships"
		if limits.IsSpreadsheet(at.File) {
			at.Pos = diag.Pos{File: at.File}
			where = "on its sheet of units, which in a design workbook is Fleet"
		}
		problems.Errorf(at, "the fleet has no units; list some %s", where)
	}
	return problems.Err()
}

// Advice returns advice on the rules that depend on all the fleets together. There is none while Check fails.
func (b *Battle) Advice() diag.List {
	isSound := b.Check() == nil
	if !isSound || len(b.Members) == 0 {
		return nil
	}
	forces := b.Forces()
	if b.File != nil {
		forces = b.Whole().Forces()
	}
	_, advice := forces[0].Game.Reference(forces)
	return advice
}
