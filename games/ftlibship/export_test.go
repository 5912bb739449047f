package ftlibship_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"fleetsheet/games/ftlibship"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/art"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func export(t *testing.T, force *rules.Force) string {
	t.Helper()
	data, err := ftlibship.Export([]*rules.Force{force})
	testkit.Must(t, err)
	return string(data)
}

func TestWhatIsWrittenImportsToTheSameShips(t *testing.T) {
	for _, name := range []string{"generated-ships", "reedmarsh", "many-pds", "broadside-beams"} {
		first := mustRead(t, textOf(t, name))
		second := mustRead(t, export(t, first.Force))
		if !slices.Equal(figuresOf(t, first.Force), figuresOf(t, second.Force)) {
			t.Fatalf("the figures of %s have changed", name)
		}
		for i, unit := range first.Force.Units {
			before, after := unit.Design, second.Force.Units[i].Design
			if before.Type != after.Type || !reflect.DeepEqual(before.Values, after.Values) {
				t.Errorf("%s was\n%v\nand is\n%v", unit.Name, before.Values, after.Values)
			}
		}
	}
}

func TestAFleetThatWasTypedKeepsItsCosts(t *testing.T) {
	for _, scoring := range []string{"points", "CPV"} {
		force := gametest.Force(t, `game: full-thrust
scoring: `+scoring+`
designs:
  Lone: {mass: 40, hull: 8, parts: [{part: beam, class: 2, arcs: [F]}, {part: beam, class: 1, arcs: [A]}]}
ships: [{design: Lone, name: Here, damage: {hull: 2}}, {design: Lone, name: Gone, status: lost}]`)
		text := export(t, force)
		testkit.Contains(t, text, `"points": 65`, `"cpv": 41`, `"numArcs": 3`, `"numArcs": 6`)
		want := []figures{{"Here", 11, 65, 41}}
		if got := figuresOf(t, mustRead(t, text).Force); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestASilhouetteGoesInAndOut(t *testing.T) {
	const outline = `<path d=\"M0 0 L10 5 L0 10 Z\"/>`
	imported := mustRead(t, wrenWith(`"silhouette": "<symbol viewBox=\"0 0 10 10\">`+outline+`</symbol>"`))
	if len(imported.Pictures) != 1 {
		t.Fatalf("the pictures are %v", imported.Pictures)
	}
	picture := imported.Pictures[0]
	testkit.Contains(t, string(imported.YAML), "picture: "+picture.Name)
	drawing, err := art.Read(picture.Data)
	testkit.Must(t, err)
	force := imported.Force
	force.Pictures.OfDesigns = map[*spec.Value]*draw.Art{force.Fleet.Designs[0].Values: drawing}

	again := mustRead(t, export(t, force))
	if !reflect.DeepEqual(again.Pictures, imported.Pictures) {
		t.Errorf("the picture was %s, and is %s", picture, again.Pictures)
	}
}

func TestWhatTheLibraryCannotHoldIsRefused(t *testing.T) {
	const apart = "game: full-thrust\ndesigns: {A: {mass: 40, hull: 8, parts: [{part: beam, class: 3, arcs: [F, A]}]}}"
	for fleet, want := range map[string]string{
		apart: "A: its beam covers F and A, but",
		"name: Red\ndesigns: {A: {type: fighter}}": "Red is not a Full Thrust fleet",
	} {
		force, _ := gametest.Games.Load(nil, "f.yaml", []byte(fleet))
		_, err := ftlibship.Export([]*rules.Force{force})
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}
