package rules_test

import (
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/internal/ferries"
)

func TestCraftShareTheirCarriersStatus(t *testing.T) {
	forces, problems := ferries.Side(t, ferries.Designs+`ships:
  - {design: Ferry, name: Tern}
  - {design: Ferry, name: Gull, status: reserve}
  - {design: Ferry, name: Skua, damage: {hull: 3}}
  - {design: Launch, name: Dab, aboard: tern}
  - {design: Launch, name: Eel, aboard: Gull}
  - {design: Launch, name: Ray, aboard: Skua}`)
	force := forces[0]
	equal(t, "the craft's statuses", statuses(force)[3:], []rules.Status{rules.Active, rules.Reserve, rules.Lost})
	equal(t, "Tern's cargo", force.Units[0].Cargo, []*rules.Unit{&force.Units[3]})
	equal(t, "Gull's cargo", len(force.Units[1].Cargo), 0)
	equal(t, "the carrier's spelling", force.Units[3].Aboard.Name, "Tern")
	testkit.Contains(t, problems.Advice().Error(), "with this damage Skua is out", "Ray is lost with Skua")
}

func TestAnAboardKeyPrefersWhatCanCarryAndThenItsOwnFleet(t *testing.T) {
	forces, problems := ferries.Side(t,
		ferries.Designs+"ships: [{design: Ferry, name: Tern, code: A1}, {design: Ferry, name: Gull, code: A2}]",
		ferries.Designs+`ports: [Dover]
ships:
  - {design: Ferry, name: Tern, code: B1}
  - {design: Launch, name: Gull, aboard: Tern}
  - {design: Launch, aboard: Gull}
  - {design: Launch, aboard: A1}
  - {design: Launch, aboard: dover}`)
	testkit.Must(t, problems.Err())
	var berths []string
	for _, unit := range forces[1].Units[1:] {
		berths = append(berths, unit.Aboard.Words())
	}
	equal(t, "berths", berths, []string{"B1 Tern", "Gull", "A1 Tern", "Dover"})
	equal(t, "places", forces[0].Places, []string{"Dover", "Tern", "Gull", "Tern"})
}

func TestAnAboardKeyThatCannotBeIsAnError(t *testing.T) {
	const ships = "ships:\n- {design: Ferry, names: [Tern, Twin, Twin]}\n- {design: Launch, name: Dab}\n- "
	for entry, want := range map[string]string{
		"{design: Launch, aboard: Turn}":           `nothing that can carry units is called "Turn"; did you mean "Tern"?`,
		"{design: Launch, aboard: Twin}":           `"Twin" could mean any of 2 with that name`,
		"{design: Launch, aboard: Dab}":            "aboard: Dab has no berths",
		"{design: Ferry, name: Auk, aboard: Tern}": "aboard: Auk is too large",
	} {
		_, problems := ferries.Side(t, ferries.Designs+ships+entry)
		equal(t, entry, len(problems.Errors()), 1)
		testkit.Contains(t, problems.Error(), want)
	}
}

func TestALostUnitMayNameACarrierThatIsGone(t *testing.T) {
	force := ferries.Force(t, "ships: [{design: Launch, status: lost, aboard: Old Ally}]")
	equal(t, "berth", force.Units[0].Aboard.Name, "Old Ally")
}
