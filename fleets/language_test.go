package fleets_test

import (
	"testing"

	"fleetsheet/internal/words"
)

func TestOnlyTheProgramsOwnWordsAreTranslated(t *testing.T) {
	german := &words.Language{Phrases: map[string]string{"carrier": "Träger", "Turn {}.": "Runde {}."}}
	fleet := read(t, "game: megacarrier\nships: [{design: carrier, names: [carrier, carrier 12, carrier pigeon]}]")
	fleet.WordedNotes = words.Of("Turn {}.", 2)
	fleet.Ships[0].WordedNotes = words.Of("Turn {}.", 3)
	equal(t, "it has words to translate", fleet.HasWordsToTranslate(), true)
	equal(t, "a fleet of its own designs has", read(t, clean).HasWordsToTranslate(), false)

	translated := fleet.In(german)
	equal(t, "names", shipNames(translated), "Träger, Träger 12, carrier pigeon")
	equal(t, "designs", translated.DesignNames(), []string{"Träger"})
	equal(t, "the fleet's notes", translated.Notes, "Runde 2.")
	equal(t, "a unit's notes", translated.Ships[0].Entry.Str("notes"), "Runde 3.")
	equal(t, "codes", codes(translated), codes(fleet))
	equal(t, "the original's names", shipNames(fleet), "carrier, carrier 12, carrier pigeon")
}
