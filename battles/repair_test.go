package battles_test

import (
	"bytes"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/testkit"
)

func repaired(t *testing.T, battle *battles.Battle, options battles.RepairOptions) []battles.Repairs {
	t.Helper()
	all, err := battle.Repair(options)
	testkit.Must(t, err)
	return all
}

func TestRepair(t *testing.T) {
	const scarred = "count: 3, damage: {crew: 2, cag: 1}, conditions: [Jammed left, on fire]} # scarred\n"
	veterans := withExamples(t, battletest.Veterans)
	for _, test := range []struct {
		options battles.RepairOptions
		want    string
	}{
		{
			battles.RepairOptions{},
			"  - {design: Whippet, count: 3} # scarred\n  - {design: Whippet, name: Wreck, damage: {crew: 4}}",
		},
		{battles.RepairOptions{Boxes: 1}, "count: 3, damage: {crew: 1}, conditions: [Jammed left, on fire]}"},
		{
			battles.RepairOptions{Tracks: []string{"Crew", "jammed-left"}},
			"count: 3, damage: {cag: 1}, conditions: [On fire]}",
		},
		{battles.RepairOptions{Tracks: []string{"conditions"}}, "count: 3, damage: {crew: 2, cag: 1}} # scarred"},
		{battles.RepairOptions{Units: []string{"wreck"}}, scarred + "  - {design: Whippet, name: Wreck}"},
		{
			battles.RepairOptions{Units: []string{"Whippet 2"}},
			"  - {design: Whippet, name: Whippet 2}\n  - {design: Whippet, name: Whippet 3, damage: {crew: 2",
		},
	} {
		testkit.Contains(t, string(repaired(t, veterans, test.options)[0].Source), test.want, "status: lost")
	}
}

func TestASlipInARepairIsRefused(t *testing.T) {
	veterans := withExamples(t, battletest.Veterans)
	for want, options := range map[string]battles.RepairOptions{
		`there is no track "crw"`:   {Tracks: []string{"crw"}},
		`there is no unit "Wrek"`:   {Units: []string{"Wrek"}},
		"cannot be fewer than none": {Boxes: -1},
	} {
		_, err := veterans.Repair(options)
		checkError(t, err, want)
	}
}

func TestARepairNamesThePartAndTakesItsName(t *testing.T) {
	battle := battletest.Fleet(t, `game: full-thrust
designs: {D: {mass: 20, hull: 6, parts: [{part: pds, count: 2}]}}
ships: [{design: D, damage: {part_1: 1}}]`)
	want := battle.Members[0].Units[0].Code + " D: Point defence (PDS) #1"
	for _, tracks := range [][]string{nil, {"PDS"}, {"point defence"}, {"Point defence (PDS)"}} {
		checkList(t, repaired(t, battle, battles.RepairOptions{Tracks: tracks})[0].Mended, want)
	}
}

func TestAWreckComesBackWithItsCraftOnlyWhenNamed(t *testing.T) {
	wrecked := change{Example: "starter", Old: "name: Spare Room", New: "name: Spare Room, damage: {crew: 12}"}
	battle := starterWith(t, wrecked)
	passedOver := repaired(t, battle, battles.RepairOptions{})[0]
	checkList(t, passedOver.Wrecks, "F379 Spare Room")
	checkList(t, passedOver.Revived)

	named := repaired(t, battle, battles.RepairOptions{Units: []string{"F379"}, Boxes: 1})[0]
	checkList(t, named.Revived, "F379 Spare Room", "F987 Red", "F271 Gold")
	testkit.Contains(t, string(named.Source), "name: Spare Room, damage: {crew: 11}")
}

func TestMendingACarrierRevivesAnAllysCraft(t *testing.T) {
	wrecked := change{Example: "ember", Old: "name: Home Fires", New: "name: Home Fires, damage: {crew: 12}"}
	siege := battletest.Siege(t, battletest.Guests(1), wrecked)
	hounds := repaired(t, siege, battles.RepairOptions{Units: []string{"Home Fires"}})[3]
	checkList(t, hounds.Mended)
	checkList(t, hounds.Revived, siege.Members[3].Units[0].Title())
}

func TestAUnitThatIsMarkedLostStaysLost(t *testing.T) {
	battle := withExamples(t, replaced(battletest.Veterans, "status: lost", "status: lost, damage: {cag: 1}"))
	repairs := repaired(t, battle, battles.RepairOptions{Units: []string{"Rover"}})[0]
	testkit.Contains(t, repairs.Mended[0], "Rover: ", "(its status is still lost)")
	checkList(t, repairs.Revived)
}

func TestASortedFleetIsRepairedAsItsFileHasIt(t *testing.T) {
	veterans := withExamples(t, battletest.Veterans)
	sorted := battletest.Select(t, veterans, battles.Selection{Sort: "name"})
	options := battles.RepairOptions{Units: []string{"Wreck"}}
	got := repaired(t, sorted, options)[0].Source
	want := repaired(t, veterans, options)[0].Source
	if !bytes.Equal(got, want) {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestAFileOnBothSidesIsRepairedOnce(t *testing.T) {
	twins := twinBattle(t, battletest.Veterans)
	east := twins.Members[0].Units[0].Code
	west := twins.Members[1].Units[0].Code
	all := repaired(t, twins, battles.RepairOptions{Units: []string{west}})
	testkit.Contains(t, all[0].Mended[0], east+"/"+west+" Whippet 1: ")
	if all[0].IsRepeat || !all[1].IsRepeat || all[1].Mended != nil || !bytes.Equal(all[0].Source, all[1].Source) {
		t.Errorf("the repairs are %+v", all)
	}
}

func TestFilesOfOneNameInTwoFoldersAreRepairedApart(t *testing.T) {
	read := func(ships string) *battles.Battle {
		return battletest.Read(t, testkit.Files{"fleet.yaml": "game: megacarrier\nships: " + ships}, "fleet.yaml")
	}
	anns := read("[{design: escort, name: Ann}]")
	bobs := read("[{design: escort, name: Bob, damage: {hull: 1}}]")
	all := repaired(t, battles.Join(anns, bobs), battles.RepairOptions{})
	testkit.Contains(t, string(all[1].Source), "[{design: escort, name: Bob}]")
}
