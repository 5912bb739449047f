package fleets

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
)

// Battle is a battle file with its fleets read.
type Battle struct {
	File, Name, Briefing string
	Values               *spec.Value
	Sides                []*Side
}

// Side is fleets that fight together.
type Side struct {
	Battle          *Battle
	Index           int
	Name, Objective string
	// Budget is 0 if there is none.
	Budget int
	Values *spec.Value
	Fleets []*Fleet
}

func isBattle(document *yamlfile.Document) bool {
	if document == nil {
		return false
	}
	hasFleetKeys := document.Has("ships") || document.Has("designs")
	return document.Has("sides") || document.Has("battle") && !hasFleetKeys
}

// IsBattle tells a battle file from a fleet file.
func IsBattle(path string, data []byte) bool {
	document, _ := yamlfile.Parse(path, data)
	return isBattle(document)
}

// battleReading gathers a battle's fleets.
type battleReading struct {
	Reader
	members []Member
	// all has every fleet that could be read, even one that is then refused. They all count towards the limits.
	all           []*Fleet
	units, values int
	problems      diag.List
}

// readBattle reads a battle and as many of its fleets as can be made out. The problems are the battle file's own.
func (r Reader) readBattle(path string, document *yamlfile.Document) (*Contents, diag.List) {
	values, problems := document.Read(BattleField(), nil)
	if values.Bad {
		return nil, problems
	}
	battle := &Battle{
		File:     path,
		Name:     cmp.Or(values.Str("battle"), Stem(path)),
		Briefing: values.Str("briefing"),
		Values:   values,
	}
	b := battleReading{Reader: r, problems: problems}
	for _, stated := range values.Get("sides").All() {
		battle.Sides = append(battle.Sides, b.readSide(battle, stated))
	}
	for i, letter := range Letters(b.all) {
		b.all[i].Letter = letter
	}
	return &Contents{Battle: battle, Members: b.members}, append(b.problems, CheckCodes(b.all)...)
}

func (b *battleReading) readSide(battle *Battle, stated *spec.Value) *Side {
	side := &Side{
		Battle:    battle,
		Index:     len(battle.Sides),
		Name:      stated.Str("name"),
		Objective: stated.Str("objective"),
		Budget:    stated.Num("budget"),
		Values:    stated,
	}
	isListed := map[string]bool{}
	for _, named := range stated.Get("fleets").All() {
		// Once the battle is over a limit, that has been reported, and no more is read.
		if named.OK() && b.overLimit() == nil {
			if err := b.addFleet(side, named.Text, isListed); err != nil {
				b.problems.Errorf(named.Place(), "fleets: %v", err)
			}
		}
	}
	if side.Name == "" && len(side.Fleets) > 0 {
		side.Name = side.Fleets[0].Name
	}
	if side.Name == "" {
		side.Name = "Side " + strconv.Itoa(side.Index+1)
	}
	b.checkSide(side)
	return side
}

// checkSide holds a side against those before it.
func (b *battleReading) checkSide(side *Side) {
	if len(side.Values.Get("fleets").All()) == 0 {
		b.problems.Advisef(side.Values.At("fleets"), "%s has no fleets yet", side.Name)
	}
	color := side.Values.Str("color")
	for _, other := range side.Battle.Sides {
		if side.Values.Str("name") != "" && spec.FoldName(other.Name) == spec.FoldName(side.Name) {
			b.problems.Errorf(side.Values.At("name"), "two sides are called %s; rename one", diag.Quote(side.Name))
		} else if color != "" && color == other.Values.Str("color") {
			b.problems.Advisef(side.Values.At("color"), "%s has the same colour as %s; change one", side.Name, other.Name)
		}
	}
}

// addFleet reads one of a side's fleets. The identities of those that the side already lists are in isListed.
func (b *battleReading) addFleet(side *Side, typed string, isListed map[string]bool) error {
	if b.Files == nil {
		return errors.New("this battle was given no other files")
	}
	path := Beside(side.Battle.File, typed)
	data, identity, err := b.Files.Read(path)
	if err != nil {
		return err
	}
	if isListed[identity] {
		return fmt.Errorf("%s is on this side twice; remove one", typed)
	}
	isListed[identity] = true
	fleet, problems := b.Read(path, data)
	if fleet == nil {
		b.problems = append(b.problems, problems...)
		return nil
	}
	fleet.Identity = identity
	b.count(fleet)
	if err := b.overLimit(); err != nil {
		return err
	}
	if first := b.all[0]; !fleet.Format.IsSameGame(first.Format) {
		return diag.Wordf("%s; a battle is of one game", fleet.Format.mismatch(fleet.Name, first.Format, first.Name))
	}
	fleet.Side = side
	side.Fleets = append(side.Fleets, fleet)
	b.members = append(b.members, Member{Fleet: fleet, Source: data, Problems: problems})
	return nil
}

func (b *battleReading) count(fleet *Fleet) {
	const keyAndValue = 2
	b.all = append(b.all, fleet)
	b.units += len(fleet.Ships)
	for _, design := range fleet.Designs {
		design.Values.Walk(func(*spec.Value) { b.values += keyAndValue })
	}
}

// overLimit names the limit that the battle is over, if any. A lone fleet's designs are left to its own limits.
func (b *battleReading) overLimit() error {
	switch {
	case len(b.all) > MaxBattleFleets:
		return fmt.Errorf("the battle is over the limit of %d fleets", MaxBattleFleets)
	case b.units > MaxUnits:
		return fmt.Errorf("with this fleet the battle is over the limit of %s units", diag.Thousands(MaxUnits))
	case b.values > limits.Values && len(b.all) > 1:
		return fmt.Errorf("with this fleet the battle's designs are over the limit of %s keys and values",
			diag.Thousands(limits.Values))
	}
	return nil
}
