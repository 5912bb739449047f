package play

import (
	"errors"
	"fmt"

	"fleetsheet/rules"
)

// Tap crosses off a track up to a box, as a hit of this turn, or clears it from the box on. Clearing damage
// of an earlier turn mends a slip, so that takes effect at once.
func (t *Table) Tap(code, track string, box int) error {
	at, err := t.find(code)
	if err != nil {
		return err
	}
	applied := at.extentIn(t.Now(at.Side), track)
	if box < 0 || box >= applied.Boxes {
		return errors.New("there is no such box")
	}
	isOfThisTurn := box >= applied.Crossed
	v := view{side: at.Side, withPending: isOfThisTurn}
	crossedWith := func(lost int) int {
		copies := t.fleetsAsTheyStand(v)
		ship := at.shipIn(copies)
		damage := ship.Damage()
		damage[track] = lost
		ship.SetDamage(damage)
		return at.extentIn(t.evaluate(at.Side, copies, rules.Tracking), track).Crossed
	}
	lost, ok := rules.Mark(box, at.extentIn(t.tracked(v), track).Crossed, crossedWith)
	if !ok {
		return fmt.Errorf("that box is crossed off because of other damage to %s; clear that instead", t.began(at).Name)
	}
	u := t.change(at)
	delete(u.Pending, track)
	if !isOfThisTurn {
		u.Damage[track] = lost
	} else if lost > u.Damage[track] {
		u.Pending[track] = lost
	}
	return nil
}

// HasPending reports whether any hit waits for the end of the turn.
func (t *Table) HasPending() bool {
	for _, u := range t.Units {
		if len(u.Pending) > 0 {
			return true
		}
	}
	return false
}
