package draft

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/columns"
)

const digits = "0123456789"

// damagePhrase matches what is said of one track, up to a comma or a semicolon that is not inside brackets.
var damagePhrase = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\[[^\]]*\]|[^,;])+`) })

// Damage turns the text of a cell, such as "crew 2, beam 1 3, part 4 [1, 3]", into a unit's damage.
func (d *Draft) Damage(cell *spec.Value) *spec.Value {
	tracks := d.ShipField.Find("damage")
	damage := &spec.Value{Field: tracks, Key: "damage", Pos: cell.Pos}
	for _, phrase := range damagePhrase().FindAllString(cell.Text, -1) {
		phrase = strings.TrimSpace(phrase)
		name := strings.TrimRight(phrase, digits)
		if list := strings.Index(phrase, "["); list >= 0 {
			name = phrase[:list]
		}
		boxes := phrase[len(name):]
		// An export adds the name of a part in brackets, as in "part 3 (Fire control) ×1".
		key, _, _ := strings.Cut(name, "(")
		track := tracks.Find(strings.Trim(key, " :=×"))
		if track == nil || boxes == "" || damage.Get(track.Key) != nil {
			d.Problems.Errorf(cell.Place(), "Damage: %s is not a track and a number, once each; write as: %s",
				diag.Quote(phrase), columns.DamageExample(d.Format))
			continue
		}
		// "beam 2" is the name of a track, and is also two boxes of the track "beam".
		if tracks.Find(phrase) != nil && !strings.ContainsAny(name, digits) {
			d.Problems.Errorf(cell.Place(), "Damage: %s could be a battery's number or its boxes lost; write both, as: %s 2",
				diag.Quote(phrase), track.Key)
			continue
		}
		text, number, err := track.Parse(boxes)
		if err != nil {
			d.Problems.Errorf(cell.Place(), "Damage: %v", err)
		}
		damage.Add(&spec.Value{Field: track, Key: track.Key, Pos: cell.Pos, Text: text, Int: number})
	}
	return damage
}

// DamageKey names the track of the battery at an index of a design's list. It is empty if that has no track.
func (d *Draft) DamageKey(list *spec.Field, index int) string {
	if keys := d.Format.WeaponTracks[list.Key]; index < len(keys) {
		return keys[index]
	}
	return ""
}

// RenumberDamage keeps a unit's damage with its battery, since a fleet file has no gap where a sheet has an empty
// battery. sheetKeys has the damage key that the sheet gives each battery of the unit's design.
//
// For example, if a sheet fills in Beam 2 and leaves Beam 1 empty, sheetKeys is [beam_2]. That battery is the
// design's first, so damage to beam_2 becomes damage to beam_1.
func (d *Draft) RenumberDamage(unit *spec.Value, sheetKeys []string) {
	damage := unit.Get("damage")
	for _, lost := range damage.All() {
		battery := d.batteryWithTrack(lost.Key)
		if battery == nil {
			continue
		}
		index := slices.Index(sheetKeys, lost.Key)
		switch {
		case index >= 0:
			lost.Key = d.DamageKey(battery.Field, index)
			lost.Field = damage.Field.Find(lost.Key)
		case lost.Int > 0:
			d.Problems.Errorf(lost.Place(), "Damage: the design has no %s; name a battery that it has", battery.Heading)
			lost.Bad = true
		default:
			// It is not removed by its key, since other damage may have been given that key by now.
			damage.Items = slices.DeleteFunc(slices.Clone(damage.Items), func(v *spec.Value) bool { return v == lost })
		}
	}
}

// batteryWithTrack returns the battery of a list that a damage key means, or nil.
func (d *Draft) batteryWithTrack(key string) *columns.Battery {
	for _, battery := range d.listedBatteries {
		if d.DamageKey(battery.Field, battery.Index) == key {
			return battery
		}
	}
	return nil
}

func listedBatteries(format *fleets.GameFormat) []*columns.Battery {
	var batteries []*columns.Battery
	for _, column := range columns.Of(format) {
		if battery := column.Battery; battery != nil && battery.InList() && column == battery.Bearing() {
			batteries = append(batteries, battery)
		}
	}
	return batteries
}
