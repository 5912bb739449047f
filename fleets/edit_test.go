package fleets_test

import (
	"errors"
	"slices"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
)

func editor(t *testing.T, text string) *fleets.Editor {
	t.Helper()
	fleet := read(t, text)
	e, err := fleets.Edit(fleet.File, []byte(text), fleet.Values.Field, fleet)
	testkit.Must(t, err)
	return e
}

func wantFile(t *testing.T, e *fleets.Editor, want string) {
	t.Helper()
	data, err := e.Bytes()
	testkit.Must(t, err)
	equal(t, "the file", string(data), want)
}

func TestSetChangesOnlyItsKey(t *testing.T) {
	e := editor(t, changed("crew: 10", "CREW: 10 # all hands"))
	e.Set([]string{"designs", "Oar", "crew"}, 7)
	wantFile(t, e, changed("crew: 10", "CREW: 7 # all hands"))
}

func TestAnEmptyValueRemovesItsKey(t *testing.T) {
	e := editor(t, withShips("{design: Oar, group: Red, conditions: [stuck]}"))
	e.Set(fleets.EntryPath(0, "group"), " ")
	e.Set(fleets.EntryPath(0, "conditions"), []string{})
	wantFile(t, e, withShips("{design: Oar}"))
}

func TestAnEditorKeepsItsFirstError(t *testing.T) {
	first := errors.New("first")
	e := editor(t, clean)
	e.Check(first)
	e.Check(errors.New("second"))
	e.Set([]string{"name"}, "Other")
	if data, err := e.Bytes(); data != nil || !errors.Is(err, first) {
		t.Errorf("got %q and %v, want only the first error", data, err)
	}
}

func TestUnusedNames(t *testing.T) {
	isTaken := func(folded string) bool { return slices.Contains([]string{"gig", "gig 2", "gig 7", "u2"}, folded) }
	for stem, want := range map[string]string{"Dory": "Dory", "GIG": "GIG 3", "Gig 7": "Gig 8", "U2": "U2 2"} {
		equal(t, stem, fleets.Unused(stem, isTaken), want)
	}
}

func TestAddedUnitsTakeNamesThatAreFree(t *testing.T) {
	e := editor(t, withShips("{design: Oar, names: [Oar 1, oar 3]}"))
	e.AddUnits("Oar", 2)
	e.AddUnits("Oar", 1)
	wantFile(t, e, withShips(
		"{design: Oar, names: [Oar 1, oar 3]}",
		"{design: Oar, names: [Oar 2, Oar 4]}",
		"{design: Oar, name: Oar 5}",
	))
}

func TestIsolatingAUnitRenamesNone(t *testing.T) {
	e := editor(t, withShips(
		"{design: Oar, group: Red, count: 4}",
		"{design: Oar, name: Gig, count: 2}",
		"{design: Oar, count: 1}",
	))
	equal(t, "the second unit's entry", e.Isolate(1), 1)
	wantFile(t, e, withShips(
		"{design: Oar, name: Oar 1, group: Red}",
		"{design: Oar, name: Oar 2, group: Red}",
		"{design: Oar, group: Red, names: [Oar 3, Oar 4]}",
		"{design: Oar, name: Gig, count: 2}",
		"{design: Oar, name: Oar 5}",
	))
}

func TestAUnitThatIsAloneStaysAsTyped(t *testing.T) {
	e := editor(t, clean)
	equal(t, "its entry", e.Isolate(0), 0)
	wantFile(t, e, clean)
}

func TestNeighboursThatChangeAlikeStayInOneEntry(t *testing.T) {
	e := editor(t, withShips("{design: Oar, names: [A, B, C, D]}", "{design: Oar, name: Gig, count: 2}"))
	lost := spec.Pairs{{Key: "status", Value: "lost"}}
	e.ChangeUnits(map[int]spec.Pairs{1: lost, 2: lost, 4: lost, 5: lost})
	wantFile(t, e, withShips(
		"{design: Oar, name: A}",
		"{design: Oar, names: [B, C], status: lost}",
		"{design: Oar, name: D}",
		"{design: Oar, name: Gig, count: 2, status: lost}",
	))
}
