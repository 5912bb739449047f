package fleets_test

import (
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

func TestChangingACopyLeavesTheFleetAlone(t *testing.T) {
	fleet := read(t, withShips("{design: Oar, count: 2, group: Red, damage: {crew: 1}}"))
	copied := fleet.Copy()
	ship := copied.Ships[0]
	ship.Set("status", "reserve")
	ship.Set("group", "")
	ship.SetDamage(spec.Pairs{{Key: "shields", Value: 3}})
	ship.PutAboard("F7")

	equal(t, "status", ship.Stated(), fleets.Reserve)
	equal(t, "it has a group", ship.Entry.Get("group") != nil, false)
	equal(t, "damage", []int{ship.Lost("crew"), ship.Lost("shields")}, []int{0, 3})
	equal(t, "aboard", ship.Entry.Str("aboard"), "F7")
	equal(t, "aboard is exact", ship.AboardIsExact, true)

	for what, untouched := range map[string]*fleets.Ship{"the original": fleet.Ships[0], "its sister": copied.Ships[1]} {
		equal(t, what+"'s status", untouched.Stated(), fleets.Active)
		equal(t, what+"'s group", untouched.Entry.Str("group"), "Red")
		equal(t, what+"'s lost crew", untouched.Lost("crew"), 1)
		equal(t, what+"'s carrier", untouched.Entry.Str("aboard"), "")
	}
}

func TestNoDamageLeavesNoKey(t *testing.T) {
	ship := read(t, withShips("{design: Oar, damage: {crew: 1}}")).Copy().Ships[0]
	ship.SetDamage(nil)
	equal(t, "it has a damage key", ship.Entry.Get("damage") != nil, false)
}
