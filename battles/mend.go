package battles

// This file works out what a repair does to one unit.

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// mending is the repairs to one unit.
type mending struct {
	// keys holds those to set in the unit's entry. It is nil if there is nothing to mend.
	keys       spec.Pairs
	damageLeft rules.Damage
	// words says what is taken away.
	words string
}

const allConditions = "conditions"

func (o RepairOptions) mend(fleet *fleets.Fleet, unit *rules.Unit) mending {
	damage := unit.Damage()
	m := mending{damageLeft: maps.Clone(damage)}
	mendedUnder := map[string]int{}
	// The last hits of a track are mended first.
	for _, spot := range slices.Backward(damage.Differences(nil)) {
		hits := damage[spot]
		if o.Boxes > 0 {
			hits = min(hits, o.Boxes-mendedUnder[spot.Key()])
		}
		if o.mendsSpot(fleet, unit, spot) {
			m.damageLeft[spot] -= hits
			mendedUnder[spot.Key()] += hits
		}
	}
	var said []string
	if !m.damageLeft.Equal(damage) {
		m.keys = append(m.keys, spec.Pair{Key: "damage", Value: unit.Losses(m.damageLeft)})
		said = append(said, unit.HitsBetween(m.damageLeft, damage).String())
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

func (o RepairOptions) mendsSpot(fleet *fleets.Fleet, unit *rules.Unit, spot rules.Spot) bool {
	isItsName := func(typed string) bool { return isSpot(fleet, unit, spot, typed) }
	return len(o.Tracks) == 0 || slices.ContainsFunc(o.Tracks, isItsName)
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

// isSpot reports whether a player has typed a name of a spot: its key, the name of its track or its part, either of
// those with its number, as in "Fire control #3", or the words in its box.
func isSpot(fleet *fleets.Fleet, unit *rules.Unit, spot rules.Spot, typed string) bool {
	singles := unit.Singles[spot.Key()]
	if spot.Copy() > 0 && spot.Copy() <= len(singles.Labels) {
		label := singles.Labels[spot.Copy()-1]
		isItsWords := spec.FoldName(typed) == spec.FoldName(label) && strings.ContainsFunc(label, unicode.IsLetter)
		if isItsWords || spec.FoldName(typed) == spec.FoldName(unit.SpotName(spot).String()) {
			return true
		}
	}
	name, number, hasNumber := strings.Cut(typed, "#")
	isNumber := func(wanted int) bool { return !hasNumber || strings.TrimSpace(number) == strconv.Itoa(wanted) }
	if key, _ := mendable(fleet).Option(strings.TrimSpace(name)); key == spot.Key() {
		return isNumber(spot.Copy())
	}
	isNamed := isCalled(unit.Design, spot.Key(), name) || isPartOfKind(fleet.Format, unit.Design, spot.Key(), name)
	return isNamed && isNumber(singles.Before+spot.Copy())
}

// isPartOfKind reports whether a damage key is that of a part, and a player has typed that as a fleet file does.
func isPartOfKind(format *fleets.GameFormat, design *rules.Design, key, typed string) bool {
	for listKey := range format.WeaponTracks {
		for _, fitted := range equipmentOf(format, design, listKey) {
			if fitted.damageKey == key && fitted.kind != "" {
				kind, _ := format.DesignField().Find(listKey).Item.Fields[0].Option(strings.TrimSpace(typed))
				return kind == fitted.kind
			}
		}
	}
	return false
}

// isCalled reports whether a player has typed a track as a repair lists it. A name such as "Point defence (PDS)" may be
// typed as either of its halves.
func isCalled(design *rules.Design, key, typed string) bool {
	name := design.TrackName(key).String()
	label, caption, _ := strings.Cut(strings.TrimSuffix(name, ")"), " (")
	spellings := []string{spec.FoldName(name), spec.FoldName(label), spec.FoldName(caption)}
	return spec.FoldName(typed) != "" && slices.Contains(spellings, spec.FoldName(typed))
}

func (m *Member) hasTrack(typed string) bool {
	if _, isKey := mendable(m.Fleet).Option(typed); isKey {
		return true
	}
	for i := range m.Units {
		for spot := range m.Units[i].Damage() {
			if isSpot(m.Fleet, &m.Units[i], spot, typed) {
				return true
			}
		}
	}
	typed, _, _ = strings.Cut(typed, "#")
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
