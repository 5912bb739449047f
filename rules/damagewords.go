package rules

import (
	"strings"
	"unicode"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
)

// SpotName says a spot as the unit's record does: "Hull", "Fire control #3" or "Criticals: Fire".
func (u *Unit) SpotName(spot Spot) Text {
	name := u.Design.TrackName(spot.Key())
	singles := u.Singles[spot.Key()]
	number := spot.Copy()
	switch {
	case number == 0 || singles.Alike == 1:
		return name
	case number <= len(singles.Labels) && strings.ContainsFunc(singles.Labels[number-1], unicode.IsLetter):
		return Words("{}: {}", name, Words(singles.Labels[number-1]))
	}
	return Words("{} #{}", name, singles.Before+number)
}

// HitWords says so many hits on a spot: "Hull ×3", "Main drive: half", or for a copy that is gone just its name.
func (u *Unit) HitWords(spot Spot, hits int) Text {
	name := u.SpotName(spot)
	if spot.IsRun() {
		return Words("{} ×{}", name, hits)
	}
	if stages := u.Singles[spot.Key()].Stages; hits > 0 && hits <= len(stages) {
		return Words("{}: {}", name, Words(stages[hits-1]))
	}
	return name
}

// HitsBetween says what the unit has lost in going from less damage to more. Read backwards, that is what is mended.
func (u *Unit) HitsBetween(less, more Damage) Text {
	var said []Text
	for _, spot := range u.Changed(less, more) {
		switch {
		case more[spot] < less[spot]:
		case spot.IsRun():
			said = append(said, u.HitWords(spot, more[spot]-less[spot]))
		default:
			said = append(said, u.HitWords(spot, more[spot]))
		}
	}
	return words.Join(", ", said...)
}

// DamageWords says the damage that the unit starts with, in the order of its file: "Crew ×2, Beam 1 ×1".
func (u *Unit) DamageWords() Text {
	var said []Text
	for _, stated := range u.Ship.Entry.Get("damage").All() {
		if loss := stated.Loss(); !loss.IsNone() {
			said = append(said, u.lossWords(stated.Key, loss))
		}
	}
	return words.Join(", ", said...)
}

func (u *Unit) lossWords(key string, loss spec.Loss) Text {
	singles := u.Singles[key]
	// A count tells all, unless the boxes have names or the design has other parts of this name.
	if loss.Singles == nil && singles.Labels == nil && singles.Alike == singles.Count {
		return u.HitWords(Spot(key), loss.Count)
	}
	damage := Damage{}
	u.AddLoss(damage, key, loss)
	return u.HitsBetween(nil, damage)
}
