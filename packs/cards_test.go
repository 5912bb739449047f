package packs_test

import (
	"bytes"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/testkit"
	"fleetsheet/packs"
	"fleetsheet/sheets"
)

func TestACardIsInColourOnTheUsualFormWhateverTheFileAsks(t *testing.T) {
	card := func(battle *battles.Battle) *packs.Document {
		cards, err := packs.NewCards(battle, nil)
		testkit.Must(t, err)
		fleet := battle.Members[0]
		document, err := cards.Draw(fleet, fleet.Records()[0], sheets.CardSize{Width: 120})
		testkit.Must(t, err)
		return document
	}
	usual := card(battletest.Example(t, "starter"))
	testkit.Contains(t, testkit.Words(usual.Pages...), "Early Start", "F809")
	// The page is a little wider than the card, for the line around it.
	if width := usual.Pages[0].Size.W; len(usual.Pages) != 1 || width < 120 || width > 121 {
		t.Errorf("it has %d pages of %v", len(usual.Pages), usual.Pages[0].Size)
	}
	asking := card(exampleWith(t, change{Example: "starter", Old: "  form: e", New: "  mono: yes\n  form: c"}))
	if !bytes.Equal(encoded(t, asking, "svg"), encoded(t, usual, "svg")) {
		t.Error("the print key changes the card")
	}
}
