package fleets_test

import (
	"testing"

	"fleetsheet/fleets"
)

func TestAKeyOfAnotherGameNamesThatGame(t *testing.T) {
	const second = "game: megacarrier\n"
	wantOneErrorEach(t, []faulty{
		{second + "budget: 1", `"budget" is a First key, and this is a MegaCarrier fleet; remove it, or set game: rcr`},
		{second + "designs: {A: {crew: 1}}", `"crew" is a First key`},
		{second + "ships: [{design: carrier, damage: {shields: 1}}]", `"shields" is a First key`},
	})
}

func TestADesignsBaseType(t *testing.T) {
	fleet := read(t, "designs: {Known: {type: dd}, Unknown: {type: Raft}}")
	equal(t, "as typed", fleet.Format.TypedType(fleet.Design("Known")), "dd")
	equal(t, "by its usual name", fleet.Format.BaseType(fleet.Design("Known")), "DD")
	equal(t, "of no known type", fleet.Format.BaseType(fleet.Design("Unknown")), "")
}

func TestAGamesPathIsToldFromAName(t *testing.T) {
	for typed, want := range map[string]string{"ours": "./ours", "a/ours": "a/ours", "..": "..", "ours.zip": "ours.zip"} {
		equal(t, typed, fleets.AsGamePath(typed), want)
	}
}

func TestAGamesFileIsToldFromAFleetOfItsName(t *testing.T) {
	equal(t, "a game", fleets.IsGame("ours/game.yaml", []byte("title: Ours")), true)
	equal(t, "a fleet of that name", fleets.IsGame("game.yaml", []byte(clean)), false)
	equal(t, "another name", fleets.IsGame("f.yaml", []byte("title: Ours")), false)
}
