package battles_test

import (
	"strings"
	"testing"

	"fleetsheet/battles/battletest"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func TestAFitKeepsToAnArmyListsLimits(t *testing.T) {
	files := gametest.ExampleGame(t, "picket-line")
	text := strings.Replace(files["picket-line/example.yaml"], "game: .", "game: ./picket-line", 1)
	battle := battletest.FleetWith(t, text, files)
	for budget := 250; budget <= 2000; budget += 175 {
		fit := fitFleet(t, battle, 0, budget)
		best := fit.Offers[0]
		source, err := fit.Apply(best)
		testkit.Must(t, err)
		// Reading refuses a fleet that breaks a limit.
		fitted := battletest.FleetWith(t, string(source), files).Members[0]
		if fitted.Points != best.Cost || best.Cost < budget-budget/10 {
			t.Errorf("for %d it offers %s, which costs %d", budget, best, fitted.Points)
		}
		for _, offer := range fit.Offers {
			if offer.Cost > budget {
				t.Errorf("%s is over %d", offer, budget)
			}
		}
	}
}
