package rcr_test

import (
	"testing"

	"fleetsheet/games/gametest"
)

func TestAGroupOfStationsIsAMonster(t *testing.T) {
	force := gametest.Example(t, "outpost")
	turret := force.Records()[1]
	vent := force.Records()[3]
	equal(t, "the whole", turret.PartOf.Name, "Leviathan")
	equal(t, "its installations and targets", turret.PartOf.Kind.Args, []string{"2", "1"})
	equal(t, "a turret's role", turret.Role.Word, "installation")
	equal(t, "a vent's role", vent.Role.Word, "target")

	var usualCounters []string
	for _, counter := range force.Counters() {
		if counter.Usual {
			usualCounters = append(usualCounters, counter.Face.Icon)
		}
	}
	equal(t, "the counters that print unasked", usualCounters, []string{"station", "station", "sight"})
}

func TestAGroupWithAShipIsNoMonster(t *testing.T) {
	designs := ship("S", "type: Stn") + ship("D", "type: DD")
	force := forceOf(t, designs+"ships: [{design: S, count: 2, group: G}, {design: D, group: G}]")
	if whole := force.Records()[0].PartOf; whole != nil {
		t.Errorf("a station is part of %+v", whole)
	}
}
