package fleetsheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/roster"
	"fleetsheet/rules"
)

// RepairOptions say what to mend. The zero value mends all damage and conditions, on every unit that is not lost.
type RepairOptions struct {
	Units  []string // names or codes; a lost unit is mended only if it is named
	Tracks []string // keys of damage, conditions, or "conditions" for all of those
	Boxes  int      // on each track; 0 for all. With it, conditions are mended only if they are named
}

// Repairs is what mending a fleet comes to.
type Repairs struct {
	Mended []string // a line for each unit
	Wrecks []string // the lost units that were passed over
	Source []byte   // the fleet's file with the repairs made
}

// Repair takes damage and conditions away, and returns what that does to each fleet. The games put no price on it.
func Repair(battle []*Fleet, options RepairOptions) ([]Repairs, error) {
	battle, err := together(battle)
	if err != nil {
		return nil, err
	} else if options.Boxes < 0 {
		return nil, errors.New("the boxes to mend cannot be fewer than none")
	}
	var named map[string]bool
	for _, c := range (Selection{Units: options.Units}).criteria() {
		if named, err = c.check(battle); err != nil {
			return nil, err
		}
	}
	if err := checkTracks(battle, options.Tracks); err != nil {
		return nil, err
	}
	all := make([]Repairs, len(battle))
	for i, fleet := range battle {
		changes := map[int]spec.Pairs{}
		for j, unit := range fleet.Units {
			change, words := options.mend(fleet.Fleet, fleet.Fleet.Ships[j], unit.Design)
			switch isNamed := named[spec.FoldName(unit.Name)] || named[spec.FoldName(unit.Code)]; {
			case change == nil || named != nil && !isNamed:
			case unit.Status == rules.Lost && !isNamed:
				all[i].Wrecks = append(all[i].Wrecks, unit.Name)
			case fleet.Fleet.Ships[j].Stated() == rules.Lost:
				changes[j], all[i].Mended = change, append(all[i].Mended, unit.Name+": "+words+" (its status is still lost)")
			default:
				changes[j], all[i].Mended = change, append(all[i].Mended, unit.Name+": "+words)
			}
		}
		if all[i].Source, err = fleet.edited(func(e *fleets.Editor) { e.ChangeUnits(changes) }); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// mendable describes what can be named as a track.
func mendable(fleet *fleets.Fleet) *spec.Field {
	field := &spec.Field{Options: []spec.Option{{Value: "conditions"}}}
	for _, track := range fleet.Format.DamageKeys {
		field.Options = append(field.Options, spec.Option{Value: track.Key, Also: track.Also})
	}
	field.Options = append(field.Options, fleet.Conditions()...)
	return field
}

func checkTracks(battle []*Fleet, tracks []string) error {
	for _, track := range tracks {
		if !slices.ContainsFunc(battle, func(fleet *Fleet) bool { _, ok := mendable(fleet.Fleet).Option(track); return ok }) && len(battle) > 0 {
			return fmt.Errorf("there is no track %s; %s", diag.Quote(track), diag.Suggest(track, mendable(battle[0].Fleet).OptionValues()))
		}
	}
	return nil
}

// mend returns a unit's changes, and what they take away in words.
func (o RepairOptions) mend(fleet *fleets.Fleet, ship *fleets.Ship, design *rules.Design) (change spec.Pairs, words string) {
	isWanted := func(keys ...string) bool {
		return slices.ContainsFunc(o.Tracks, func(typed string) bool { key, _ := mendable(fleet).Option(typed); return slices.Contains(keys, key) })
	}
	damage := ship.Damage()
	var mended rules.Fields
	for _, track := range fleet.Format.DamageKeys {
		if boxes := min(damage[track.Key], cmp.Or(o.Boxes, fleets.MaxUnits)); boxes > 0 && (len(o.Tracks) == 0 || isWanted(track.Key)) {
			damage[track.Key] -= boxes
			mended = append(mended, rules.Field{Key: track.Key, Value: boxes})
		}
	}
	if mended != nil {
		change = spec.Pairs{{Key: "damage", Value: fleet.Format.DamageValue(damage)}}
	}
	var kept []string
	var lifted rules.Unit
	for _, condition := range ship.Conditions {
		if len(o.Tracks) == 0 && o.Boxes == 0 || isWanted("conditions", condition.Value) {
			lifted.Conditions = append(lifted.Conditions, condition)
		} else {
			kept = append(kept, condition.Value)
		}
	}
	if lifted.Conditions != nil {
		change = append(change, spec.Pair{Key: "conditions", Value: kept})
	}
	return change, strings.Trim(roster.Describe(roster.NameParts(mended, design)).String()+", "+lifted.ConditionWords().String(), ", ")
}
