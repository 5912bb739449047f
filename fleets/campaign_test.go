package fleets_test

import (
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

func TestAUnitsStateIsReadInItsUsualSpellings(t *testing.T) {
	fleet := read(t, "markers: [{label: On fire}]\n"+withShips(
		"{design: Oar}",
		"{design: Oar, status: destroyed, damage: {crew: 2, shields: 0}, conditions: [stuck, on fire, no-turns]}",
	))
	equal(t, "the usual status", fleet.Ships[0].Stated(), fleets.Active)

	wreck := fleet.Ships[1]
	equal(t, "status", wreck.Stated(), fleets.Lost)
	equal(t, "damage", wreck.Lost("crew"), 2)
	equal(t, "it is damaged", wreck.IsDamaged(), true)
	equal(t, "conditions", spec.ValuesOf(wreck.Conditions), []string{"no-turns", "On fire"})
}

func TestAConditionNeedsAMarker(t *testing.T) {
	adrift := withShips("{design: Oar, conditions: [adrift]}")
	wantOneErrorEach(t, []faulty{
		{adrift, `no marker shows "adrift"`},
		{"game: megacarrier\n" + adrift, `MegaCarrier has none of its own; add a marker with the label "adrift"`},
	})
}
