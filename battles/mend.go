package battles

// This file works out what a repair does to one unit.

import (
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// mending is the repairs to one unit.
type mending struct {
	// keys holds those to set in the unit's entry. It is nil if there is nothing to mend.
	keys       spec.Pairs
	damageLeft map[string]int
	// words says what is taken away.
	words string
}

const allConditions = "conditions"

func (o RepairOptions) mend(fleet *fleets.Fleet, unit *rules.Unit) mending {
	m := mending{damageLeft: unit.Ship.Damage()}
	var boxesMended rules.Fields
	for _, track := range fleet.Format.DamageKeys {
		boxes := m.damageLeft[track.Key]
		if o.Boxes > 0 {
			boxes = min(boxes, o.Boxes)
		}
		if boxes > 0 && o.mendsTrack(fleet, unit.Design, track.Key) {
			m.damageLeft[track.Key] -= boxes
			boxesMended = append(boxesMended, rules.Field{Key: track.Key, Value: boxes})
		}
	}
	var said []string
	if boxesMended != nil {
		m.keys = append(m.keys, spec.Pair{Key: "damage", Value: fleet.Format.DamageValue(m.damageLeft)})
		said = append(said, unit.Design.DamageWords(boxesMended).String())
	}

	var kept []string
	var lifted []spec.Option
	for _, condition := range unit.Conditions {
		if o.liftsCondition(fleet, condition.Value) {
			lifted = append(lifted, condition)
		} else {
			kept = append(kept, condition.Value)
		}
	}
	if lifted != nil {
		m.keys = append(m.keys, spec.Pair{Key: "conditions", Value: kept})
		said = append(said, rules.Unit{Conditions: lifted}.ConditionWords().String())
	}
	m.words = strings.Join(said, ", ")
	return m
}

func (o RepairOptions) mendsTrack(fleet *fleets.Fleet, design *rules.Design, key string) bool {
	isItsName := func(typed string) bool { return isCalled(design, key, typed) }
	return len(o.Tracks) == 0 || o.names(fleet, key) || slices.ContainsFunc(o.Tracks, isItsName)
}

func (o RepairOptions) liftsCondition(fleet *fleets.Fleet, condition string) bool {
	mendsEverything := len(o.Tracks) == 0 && o.Boxes == 0
	return mendsEverything || o.names(fleet, allConditions) || o.names(fleet, condition)
}

// names reports whether Tracks has a key, in any of its spellings.
func (o RepairOptions) names(fleet *fleets.Fleet, key string) bool {
	return slices.ContainsFunc(o.Tracks, func(typed string) bool {
		meant, _ := mendable(fleet).Option(typed)
		return meant == key
	})
}

// mendable describes the keys that can be named as a track.
func mendable(fleet *fleets.Fleet) *spec.Field {
	field := &spec.Field{Options: []spec.Option{{Value: allConditions}}}
	for _, track := range fleet.Format.DamageKeys {
		field.Options = append(field.Options, spec.Option{Value: track.Key, Also: track.Also})
	}
	field.Options = append(field.Options, fleet.Conditions()...)
	return field
}

// isCalled reports whether a player has typed a track as a repair lists it. A name such as "Point defence (PDS)" may be
// typed as either of its halves.
func isCalled(design *rules.Design, key, typed string) bool {
	name := design.TrackName(key).String()
	label, caption, _ := strings.Cut(strings.TrimSuffix(name, ")"), " (")
	spellings := []string{spec.FoldName(name), spec.FoldName(label), spec.FoldName(caption)}
	return typed != "" && slices.Contains(spellings, spec.FoldName(typed))
}

func (m *Member) hasTrack(typed string) bool {
	if _, isKey := mendable(m.Fleet).Option(typed); isKey {
		return true
	}
	for _, design := range m.Designs {
		for _, track := range m.Fleet.Format.DamageKeys {
			if isCalled(design, track.Key, typed) {
				return true
			}
		}
	}
	return false
}

// checkTracks refuses a track that no fleet has, since that is a slip.
func checkTracks(members []*Member, tracks []string) error {
	for _, track := range tracks {
		hasIt := func(member *Member) bool { return member.hasTrack(track) }
		if len(members) > 0 && !slices.ContainsFunc(members, hasIt) {
			known := mendable(members[0].Fleet).OptionValues()
			return fmt.Errorf("there is no track %s; %s", diag.Quote(track), diag.Suggest(track, known))
		}
	}
	return nil
}
