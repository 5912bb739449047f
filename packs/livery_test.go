package packs_test

import (
	"slices"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/draw"
	"fleetsheet/packs"
)

func colorsOfFleets(battle *battles.Battle) (colors []draw.Color) {
	for _, member := range battle.Members {
		colors = append(colors, packs.LiveryOf(battle, member).Color)
	}
	return colors
}

func TestEachSideHasAColourUnlikeTheOthers(t *testing.T) {
	navy := draw.RGB(0x000080)
	darkRed := draw.RGB(0x8b0000)
	embersColor := draw.RGB(0xb4451a)
	usualRed := draw.RGB(0x9c2a2a)
	raidersNameNone := change{Example: "battle", Old: "    color: darkred\n", New: ""}
	for raiders, changes := range map[draw.Color][]change{
		darkRed:     nil,
		embersColor: {raidersNameNone},
		usualRed:    {raidersNameNone, {Example: "ember", Old: "#b4451a", New: "#000088"}},
	} {
		got := colorsOfFleets(battletest.Siege(t, changes...))
		if want := []draw.Color{navy, navy, raiders, raiders}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAFleetHasOneLiveryHoweverLittleIsPrinted(t *testing.T) {
	for _, whole := range []*battles.Battle{battletest.Siege(t), battletest.Example(t, "starter", "ember", "corsairs")} {
		hounds := whole.Members[len(whole.Members)-1]
		van := battletest.Select(t, whole, battles.Selection{Groups: []string{"Van"}})
		want := packs.LiveryOf(whole, hounds)
		if got := packs.LiveryOf(van, van.Members[0]); got != want || want == packs.LiveryOf(whole, whole.Members[0]) {
			t.Errorf("the part has %+v, and the whole %+v", got, want)
		}
	}
}

func TestAFleetKeepsItsSidesColourAgainstAnOutsider(t *testing.T) {
	siege := battletest.Siege(t)
	joined := battles.Join(siege.Only(siege.Members[0]), battletest.Example(t, "starter"))
	if got, want := colorsOfFleets(joined)[0], colorsOfFleets(siege)[0]; got != want {
		t.Errorf("its colour is %v, and in its own battle %v", got, want)
	}
}
