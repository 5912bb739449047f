package packs_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"fleetsheet/battles/battletest"
	"fleetsheet/internal/testkit"
	"fleetsheet/packs"
)

func TestABattleIsListedBySide(t *testing.T) {
	var got struct {
		Battle string
		Sides  []struct {
			Name      string
			TotalCost int `json:"total_cost"`
			Fleets    []struct{ Name string }
		}
	}
	testkit.Must(t, json.Unmarshal([]byte(listed(t, battletest.Siege(t), "json")), &got))
	testkit.Contains(t, fmt.Sprint(got), "{Siege of Ceres [{Alliance 13715 [{Long Watch} {First Patrol}]} "+
		"{Raiders 13414 [{Kindling Squadron} {Hired Hounds}]}]}")
}

func TestARosterHasReservesAndHistory(t *testing.T) {
	text := listed(t, battletest.FleetWith(t, battletest.Veterans, battletest.Examples(t)), "text")
	testkit.Contains(t, onOneLine(text), "In reserve", "Asleep Midge Ftr Spare", "Ceres 2027-01-02 won Rover, Tip")
}

func TestNamesStayTextInARoster(t *testing.T) {
	battle := namedInMarkup(t)
	testkit.Contains(t, listed(t, battle, "md"), ` &lt;b&gt;a\|b&lt;/b&gt; &amp; "=1+1" |  |`)
	testkit.Contains(t, listed(t, battle, "text"), markupName)
	var parsed struct{ Ships []struct{ Name string } }
	testkit.Must(t, json.Unmarshal([]byte(listed(t, battle, "json")), &parsed))
	checkList(t, []string{parsed.Ships[0].Name}, markupName)
}

func TestDamageIsNamedAsOnTheRecord(t *testing.T) {
	thrust := battletest.Fleet(t, `game: full-thrust
designs: {A: {mass: 20, hull: 6, parts: [{part: pds}, {part: fire_control}]}}
ships: [{design: A, damage: {part_2: 1, hull: 0}}]`)
	testkit.Contains(t, listed(t, thrust, "text"), "damage: Fire control (FCS) ×1)")

	hit := exampleWith(t, battletest.AddUnit("starter", "{design: Pathfinder, damage: {beam_1: 2}}"))
	testkit.Contains(t, listed(t, hit, "text"), "damage: Beam 1 ×2")
}

func TestARosterIsInTheLanguageThatItsFileNames(t *testing.T) {
	german := exampleWith(t, change{Example: "starter", Old: "print:\n", New: "print:\n  lang: de\n"})
	testkit.Contains(t, listed(t, german, ""), "3.715")
	testkit.Contains(t, listed(t, german, "md"), "3.715")
	english, err := packs.Roster(german, packs.RosterOptions{Language: language(t, "en")})
	testkit.Must(t, err)
	testkit.Contains(t, string(english), "3,715")
}

func TestWhatCannotBeListedIsRefused(t *testing.T) {
	_, err := packs.Roster(battletest.Example(t, "starter"), packs.RosterOptions{Format: "doc"})
	checkError(t, err, `there is no roster format "doc"`)

	broken, _ := battletest.Try("ships: [{design: Gone}]", nil)
	_, err = packs.Roster(broken, packs.RosterOptions{})
	checkError(t, err, `no design "Gone"`)

	_, err = packs.Roster(bothVans(t), packs.RosterOptions{})
	checkError(t, err, "this would show their secret objectives")
}
