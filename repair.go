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
	"fleetsheet/rules"
)

// RepairOptions say what to mend. The zero value mends all damage and conditions, on every unit that is not lost.
type RepairOptions struct {
	Units  []string // names or codes; a lost unit is mended only if it is named
	Tracks []string // keys of damage or the record's words for them, conditions, or "conditions" for all of those
	Boxes  int      // on each track; 0 for all. With it, conditions are mended only if they are named
}

// Repairs is what mending a fleet comes to.
type Repairs struct {
	Mended  []string // a line for each unit
	Revived []string // the units that are lost now and will not be, whichever fleet's repairs do that
	Wrecks  []string // the lost units that were passed over
	Source  []byte   // the fleet's file with the repairs made

	// IsRepeat is set where an earlier fleet is the same file, as on both sides of a battle. The earlier one's
	// lines tell of the repairs to both, and the two have one Source.
	IsRepeat bool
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
	all, changes := make([]Repairs, len(battle)), make([]map[int]spec.Pairs, len(battle))
	for i, fleet := range battle {
		if first := slices.IndexFunc(battle[:i], fleet.isSameFile); first >= 0 {
			all[i], changes[i] = Repairs{Source: all[first].Source, IsRepeat: true}, changes[first]
			continue
		}
		copies := slices.DeleteFunc(slices.Clone(battle), func(other *Fleet) bool { return other != fleet && !other.isSameFile(fleet) })
		all[i], changes[i] = options.plan(copies, named)
		if all[i].Source, err = fleet.edited(func(e *fleets.Editor) { e.ChangeUnits(changes[i]) }); err != nil {
			return nil, err
		}
	}
	noteRevivals(battle, changes, all)
	return all, nil
}

// plan works out the repairs to one file, which is each of some fleets. named is nil where no units were named.
func (o RepairOptions) plan(copies []*Fleet, named map[string]bool) (repairs Repairs, changes map[int]spec.Pairs) {
	fleet := copies[0]
	changes = map[int]spec.Pairs{}
	for i, unit := range fleet.Units {
		ship := fleet.Fleet.Ships[i]
		change, words := o.mend(fleet.Fleet, ship, unit.Design)
		if change == nil {
			continue
		}
		isNamed := named[spec.FoldName(unit.Name)]
		var codes []string
		for _, copied := range copies {
			codes = append(codes, copied.Units[i].Code)
			isNamed = isNamed || named[spec.FoldName(copied.Units[i].Code)]
		}
		title := strings.Join(slices.Compact(codes), "/") + " " + unit.Name
		switch {
		case named != nil && !isNamed:
			continue
		case unit.Status == rules.Lost && !isNamed:
			repairs.Wrecks = append(repairs.Wrecks, title)
			continue
		case ship.Stated() == rules.Lost:
			words += " (its status is still lost)"
		}
		changes[i] = change
		repairs.Mended = append(repairs.Mended, title+": "+words)
	}
	return repairs, changes
}

// noteRevivals finds the units that the repairs bring back: a wreck that is mended, and whatever is aboard it.
func noteRevivals(battle []*Fleet, changes []map[int]spec.Pairs, all []Repairs) {
	changesOf := map[*Fleet]map[int]spec.Pairs{}
	mendsAWreck := false
	for i, fleet := range battle {
		changesOf[fleet.entire()] = changes[i]
		for unit := range changes[i] {
			mendsAWreck = mendsAWreck || fleet.Units[unit].Status == rules.Lost
		}
	}
	if !mendsAWreck {
		return
	}
	mended := map[*Fleet]*Fleet{}
	for i, fleet := range battle {
		if side := fleet.allies(); mended[fleet.entire()] == nil {
			for ally, after := range revised(side, func(ally int, copied *fleets.Fleet) { setDamage(copied, changesOf[side[ally]]) }) {
				mended[side[ally]] = after
			}
		}
		for j, unit := range mended[fleet.entire()].Units {
			if fleet.Units[j].Status == rules.Lost && unit.Status != rules.Lost {
				all[i].Revived = append(all[i].Revived, unit.Title())
			}
		}
	}
}

// setDamage gives the units of a copied fleet the damage that some changes would.
func setDamage(copied *fleets.Fleet, changes map[int]spec.Pairs) {
	for unit, change := range changes {
		if stated := change.Get("damage"); stated != nil {
			damage := map[string]int{}
			tracks, _ := stated.(spec.Pairs) // there are none if it is all mended
			for _, track := range tracks {
				damage[track.Key] = track.Value.(int)
			}
			copied.Ships[unit].Entry = fleets.With(copied.Ships[unit].Entry, "damage", damage)
		}
	}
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

// isCalled reports whether a player has typed a track as a repair lists it. "Point defence (PDS)" is also either half of that.
func isCalled(design *rules.Design, key, typed string) bool {
	name := design.TrackName(key).String()
	label, caption, _ := strings.Cut(strings.TrimSuffix(name, ")"), " (")
	return typed != "" && slices.Contains([]string{spec.FoldName(name), spec.FoldName(label), spec.FoldName(caption)}, spec.FoldName(typed))
}

func (f *Fleet) hasTrack(typed string) bool {
	if _, isKey := mendable(f.Fleet).Option(typed); isKey {
		return true
	}
	return slices.ContainsFunc(f.Designs, func(design *rules.Design) bool {
		return slices.ContainsFunc(f.Fleet.Format.DamageKeys, func(track *spec.Field) bool { return isCalled(design, track.Key, typed) })
	})
}

func checkTracks(battle []*Fleet, tracks []string) error {
	for _, track := range tracks {
		if !slices.ContainsFunc(battle, func(fleet *Fleet) bool { return fleet.hasTrack(track) }) && len(battle) > 0 {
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
	isWantedTrack := func(key string) bool {
		return len(o.Tracks) == 0 || isWanted(key) || slices.ContainsFunc(o.Tracks, func(typed string) bool { return isCalled(design, key, typed) })
	}
	damage := ship.Damage()
	var mended rules.Fields
	for _, track := range fleet.Format.DamageKeys {
		if boxes := min(damage[track.Key], cmp.Or(o.Boxes, fleets.MaxUnits)); boxes > 0 && isWantedTrack(track.Key) {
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
	return change, strings.Trim(design.DamageWords(mended).String()+", "+lifted.ConditionWords().String(), ", ")
}
