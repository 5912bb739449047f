package rcr_test

import (
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func TestTypicalDesignsKeepTheGroundRules(t *testing.T) {
	for _, option := range game.Format().DesignField().Find("type").OptionValues() {
		values, err := game.Typical(option).MarshalJSON()
		testkit.Must(t, err)
		force := gametest.Force(t, "designs: {A: "+strings.ReplaceAll(string(values), "\n", "")+"}")
		equal(t, option+" advice", len(force.Advice), 0)
	}
}

func TestATypeSaysWhichKeysItLacks(t *testing.T) {
	carrier := game.Describe("carrier")
	equal(t, "a carrier's icon", carrier.Icon, "carrier")
	equal(t, "a carrier's sizes", carrier.Options["size"], []string{"light", "standard", "super"})
	equal(t, "a carrier lacks", carrier.Lacks, strings.Fields("fighters missiles warheads pods"))
	equal(t, "a squadron lacks", game.Describe("Ftr").Lacks,
		strings.Fields("hangar size crew propulsion missiles warheads pods"))
}

func TestAnUnknownTypeHasNoValuesOrFacts(t *testing.T) {
	equal(t, "values", len(game.Typical("Monitor")), 0)
	equal(t, "facts", game.Describe("Monitor"), rules.TypeFacts{})
}
