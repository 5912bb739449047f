package battles_test

import (
	"errors"
	"slices"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/testkit"
)

func TestSidesAreCompared(t *testing.T) {
	comparison, err := battletest.Siege(t).Compare(nil)
	testkit.Must(t, err)
	checkList(t, comparison.Sides, "Alliance", "Raiders")
	if points := comparison.Groups[0].Measures[0].Values; !slices.Equal(points, []float64{13715, 13414}) {
		t.Errorf("the sides have %v points", points)
	}
	testkit.Contains(t, comparison.String(), "Alliance", "13,715", "13,414")
}

func TestAComparisonIsInTheLanguageThatTheFilesName(t *testing.T) {
	siege := battletest.Siege(t, change{Example: "battle", Old: "print:\n", New: "print:\n  lang: de\n"})
	comparison, err := siege.Compare(nil)
	testkit.Must(t, err)
	testkit.Contains(t, comparison.String(), "13.715")
}

func TestWhatCannotBeComparedIsRefused(t *testing.T) {
	siege := battletest.Siege(t)
	if _, err := siege.Only(siege.Members[:2]...).Compare(nil); !errors.Is(err, battles.ErrNoOpponent) {
		t.Errorf("two allies give %v", err)
	}
	_, err := battletest.Example(t, "starter", "megacarrier").Compare(nil)
	checkError(t, err, "is for MegaCarrier")
	_, err = battles.Join(battletest.Example(t, "starter"), battletest.Fleet(t, "name: Empty")).Compare(nil)
	checkError(t, err, "the fleet has no units")
}
