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

// HitWords says so many hits on a spot: "Hull ×3", "Main drive: half", or "Magazine: knocked out". A
// copy that has nothing to lose but itself is just named.
func (u *Unit) HitWords(spot Spot, hits int) Text {
	name := u.SpotName(spot)
	if spot.IsRun() {
		return Words("{} ×{}", name, hits)
	}
	switch singles := u.Singles[spot.Key()]; {
	case hits > 0 && hits <= len(singles.Stages):
		return Words("{}: {}", name, Words(singles.Stages[hits-1]))
	case hits > 0 && (singles.Stages != nil || singles.Boxes > 0):
		return Words("{}: {}", name, Words("knocked out"))
	}
	return name
}

// HitsBetween says what the unit has lost in going from less damage to more.
func (u *Unit) HitsBetween(less, more Damage) Text { return u.differences(less, more, more) }

// MendedBetween says what the unit has got back in going from more damage to less.
func (u *Unit) MendedBetween(more, less Damage) Text { return u.differences(less, more, less) }

// differences gives a run by the difference, and a copy by the state that it ends in.
func (u *Unit) differences(less, more, end Damage) Text {
	var said []Text
	for _, spot := range u.Changed(less, more) {
		switch {
		case more[spot] < less[spot]:
		case spot.IsRun():
			said = append(said, u.HitWords(spot, more[spot]-less[spot]))
		default:
			said = append(said, u.HitWords(spot, end[spot]))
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
	// A count tells all, unless the boxes have names, the part has stages, or the design has others of its name.
	if loss.Singles == nil && singles.Labels == nil && singles.Stages == nil && singles.Alike == singles.Count {
		return u.HitWords(Spot(key), loss.Count)
	}
	damage := Damage{}
	u.AddLoss(damage, key, loss)
	return u.HitsBetween(nil, damage)
}
