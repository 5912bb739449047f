package spec_test

import (
	"encoding/json"
	"slices"
	"testing"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
)

// namelessShip returns a ship with a cost and one beam, and that beam.
func namelessShip() (root, firstBeam *spec.Value) {
	firstBeam = &spec.Value{Field: beam, Pos: diag.Pos{Line: 3}}
	firstBeam.Add(&spec.Value{Field: toHit, Key: "to_hit", Text: "4", Int: 4})
	beams := &spec.Value{Field: ship.Find("beams"), Key: "beams"}
	beams.Add(firstBeam)
	root = &spec.Value{Field: ship, Pos: diag.Pos{File: "f.yaml", Line: 1, Column: 1}}
	root.Add(&spec.Value{Field: cost, Key: "cost", Text: "90", Int: 90})
	root.Add(&spec.Value{Field: ship.Find("crew"), Key: "crew"})
	root.Add(beams)
	return root, firstBeam
}

func TestWhatIsLeftOutGivesTheFallback(t *testing.T) {
	root, _ := namelessShip()
	missing := root.Get("style").Get("box")
	if missing.OK() || !missing.Sound() || missing.All() != nil {
		t.Error("a key that is left out is taken to be there, or to be at fault")
	}
	if missing.Str("a") != "" || missing.NumOr("a", 7) != 7 || missing.Millimetres("a", 2.5) != 2.5 {
		t.Error("a key that is left out does not give the fallback")
	}
}

func TestABadValueIsNotUsedAndMakesItsOwnersUnsound(t *testing.T) {
	root, firstBeam := namelessShip()
	if !root.Sound() || firstBeam.NumOr("to_hit", 6) != 4 {
		t.Fatal("a good value is not used")
	}
	firstBeam.Get("to_hit").Bad = true
	if firstBeam.NumOr("to_hit", 6) != 6 || firstBeam.Str("to_hit") != "" {
		t.Error("a bad value is used")
	}
	if root.Sound() || !root.OK() {
		t.Errorf("the ship is sound: %v, and OK: %v", root.Sound(), root.OK())
	}
}

func TestAKeyThatIsLeftOutIsLocatedAtItsOwner(t *testing.T) {
	_, firstBeam := namelessShip()
	if at := firstBeam.At("range"); at.Line != 3 || !slices.Equal(at.Path, []string{"beams", "0", "range"}) {
		t.Errorf("it is on line %d, at %v", at.Line, at.Path)
	}
}

func TestAMissingKeyIsReportedOnce(t *testing.T) {
	root, _ := namelessShip()
	var problems diag.List
	root.CheckRequired(&problems)
	root.CheckRequired(&problems)
	if want := "f.yaml:1:1: name is missing; add it (its name)"; problems.Error() != want {
		t.Errorf("got %q, want %q", problems.Error(), want)
	}
}

func TestPlainValuesKeepTheirOrderInJSON(t *testing.T) {
	root, _ := namelessShip()
	got, err := json.Marshal(root.Plain())
	testkit.Must(t, err)
	if want := `{"cost":"90","beams":[{"to_hit":"4"}]}`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
