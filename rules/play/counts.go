package play

import (
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// SpreadCounts brings up to date a state in which all damage under a key was one count from the left, as the first
// version of a stored battle has it.
func (t *Table) SpreadCounts() {
	for code, u := range t.Units {
		at, isKnown := t.placeOfCode[code]
		if !isKnown {
			continue
		}
		next := spread(t.began(at), u.WithPending())
		u.Damage = spread(t.began(at), u.Damage)
		u.Pending = rules.Damage{}
		for _, spot := range u.Damage.Differences(next) {
			u.Pending[spot] = next[spot]
		}
	}
	clear(t.evaluated)
}

func spread(unit *rules.Unit, counts rules.Damage) rules.Damage {
	damage := rules.Damage{}
	for key, count := range counts {
		unit.AddLoss(damage, string(key), spec.Loss{Count: count})
	}
	return damage
}
