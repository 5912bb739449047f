package ftlibship_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/games/ftlibship"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func read(text string) (ftlibship.Imported, error) {
	return ftlibship.Import("w.json", []byte(text), ftlibship.Options{})
}

func mustRead(t *testing.T, text string) ftlibship.Imported {
	t.Helper()
	imported, err := read(text)
	testkit.Must(t, err)
	return imported
}

func textOf(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".json")
	testkit.Must(t, err)
	return string(data)
}

// figures are what ftLibShip works out for a ship.
type figures struct {
	Name     string
	MassUsed float64
	Points   int
	CPV      int
}

func figuresOf(t *testing.T, force *rules.Force) (all []figures) {
	t.Helper()
	for _, unit := range force.Units {
		computed, err := json.Marshal(unit.Design.Computed)
		testkit.Must(t, err)
		var ours struct {
			MassUsed float64 `json:"mass_used"`
			CPV      int
		}
		testkit.Must(t, json.Unmarshal(computed, &ours))
		all = append(all, figures{unit.Name, ours.MassUsed, unit.Design.Cost, ours.CPV})
	}
	return all
}

// The figures in this file are those that ftLibShip 5.0.0 gives its ships, which were made at random.
func TestGeneratedShipsHaveTheLibrarysMassPointsAndCPV(t *testing.T) {
	text := textOf(t, "generated-ships")
	var want []figures
	testkit.Must(t, json.Unmarshal([]byte(text), &want))
	imported := mustRead(t, text)
	for i, got := range figuresOf(t, imported.Force) {
		if got != want[i] {
			t.Errorf("got %v, want %v", got, want[i])
		}
	}

	inCPV := gametest.Force(t, string(imported.YAML)+"scoring: cpv\n")
	if len(inCPV.Units) != 100 {
		t.Fatalf("there are %d ships", len(inCPV.Units))
	}
	for i, unit := range inCPV.Units {
		if unit.Design.Cost != want[i].CPV {
			t.Errorf("in a fleet that counts CPV, %s costs %d, want %d", unit.Name, unit.Design.Cost, want[i].CPV)
		}
	}
}

func TestTheCornersOfItsFilesAreRead(t *testing.T) {
	for name, want := range map[string]figures{
		"extras-object":   {"Plover", 5, 20, 11},
		"broadside-beams": {"Sanderling", 10, 34, 25},
		"salvo-no-arcs":   {"Knot", 9, 32, 23},
		"six-fighters":    {"Ruff", 16, 79, 72},
		"many-pds":        {"Urchin", 240, 930, 1530},
		"list-of-fleets":  {"Snipe", 3, 16, 7},
	} {
		if got := figuresOf(t, mustRead(t, textOf(t, name)).Force); !slices.Equal(got, []figures{want}) {
			t.Errorf("%s gave %v, want %v", name, got, want)
		}
	}
}

// describe gives a record's name, mass and cost, the boxes in each row of its hull, and the boxes that have stars.
func describe(force *rules.Force, record rules.Record) string {
	design := force.Units[record.Unit].Design
	tracks := record.Body.Tracks
	hull := tracks[slices.IndexFunc(tracks, func(track rules.Track) bool { return track.ID == "hull" })].Grid
	var starred []int
	for box, stars := range hull.Stars {
		starred = append(starred, slices.Repeat([]int{box + 1}, stars)...)
	}
	return fmt.Sprintf("%s %v %d %v %v", record.Name, design.Values.Get("mass"), design.Cost, hull.Rows, starred)
}

func TestAFleetComesOutAsItsToolHadIt(t *testing.T) {
	imported, err := read("\ufeff" + textOf(t, "reedmarsh"))
	testkit.Must(t, err)
	var got []string
	for _, record := range imported.Force.Records() {
		got = append(got, describe(imported.Force, record))
	}
	want := []string{
		"Dunlin 25 83 [2 2 2 1] [4 7]",
		"Bittern 86 293 [7 6 6 6] [5 10 15 20 25]",
		"Heronry 150 568 [11 11 11 10] [6 12 18 24 30 36 42 43]",
		"Coot 60 99 [2 2 1 1] [3 6]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if name := imported.Force.Fleet.Name; name != "Reedmarsh Flotilla" {
		t.Errorf("the fleet is called %q", name)
	}
	if len(imported.Notices) > 0 {
		t.Errorf("there are notices: %q", imported.Notices)
	}
}

// wrenWith returns the JSON of a bare ship called Wren, with some more keys.
func wrenWith(keys string) string {
	return `{"name": "Wren", "mass": 100, "hull": {"points": 20}, ` + keys + "}"
}

func TestWhatIsRead(t *testing.T) {
	for _, test := range []struct{ keys, want string }{
		{`"systems": [{"name": "screen", "level": 2}, {"name": "screen"}]`,
			"{part: screen, level: 2}\n      - {part: screen}"},
		{`"weapons": [{"name": "beam", "class": 3, "leftArc": "AP", "numArcs": 4}]`, "arcs: [AP, FP, F, FS]"},
		{
			`"fighters": [{"type": "torpedo", "mods": ["longRange", "fast"], "skill": "standard"}]`,
			"{part: fighters, role: torpedo, long_range: true, fast: true}",
		},
		{
			`"systems": [{"name": "bay", "type": "troop", "capacity": 4}], "notes": "Old: slow", "cpv": 512`,
			"holds: troops, capacity: 4",
		},
		{`"fighters": [{}, {}]`, "{part: fighters}\n      - {part: fighters}"},
		{`"class": "Heavy CRUISER"`, "type: Heavy CRUISER"},
		{`"class": "Frigate"`, "type: Frigate"},
		{`"armour": [[2, 1], [0, 0], [3, 0]]`, "armour: 2\n    layers: 0-3\n    regenerating: \"1\""},
		{`"weapons": [{"name": "beam", "class": 2, "leftArc": "F", "numArcs": 5}]`,
			"cannot cover just F FS AS A AP, so it has F FS AS"},
		{`"extras": [{"name": "marines"}], "colour": "red"`,
			"left behind, from Wren: colour left behind, from Wren: extras"},
		{`"systems": [{"name": "ftl", "x": 4}]`, "left behind, from Wren: layout"},
		{`"silhouette": "<symbol/>"`, "left behind, from Wren: silhouette ("},
		{`"cpv": 7`, "Wren has a CPV of 7 in the file and 140 by the rules here"},
		{`"points": 99`, "Wren costs 99 in the file and 140 by the rules here"},
		{
			`"systems": [{"name": "magazine", "id": "a", "capacity": 2}, {"name": "magazine", "id": "b", "capacity": 2}],
			"ordnance": [{"name": "salvoLauncher", "leftArc": "F", "magazine": "b"}]`,
			"{part: salvo launcher, arcs: [F, FS, AS], magazine: 2}",
		},
	} {
		imported := mustRead(t, wrenWith(test.keys))
		testkit.Contains(t, fmt.Sprint(string(imported.YAML), imported.Notices), test.want)
	}
}

func TestShipsOfOneNameShareADesignOnlyIfAlike(t *testing.T) {
	armoured := wrenWith(`"armour": [[1, 0]]`)
	bare := wrenWith(`"armour": []`)
	imported := mustRead(t, fmt.Sprintf(`{"ships": [%s, %s, %s]}`, armoured, bare, armoured))
	if len(imported.Force.Designs) != 2 || imported.Force.Points != 424 {
		t.Errorf("got\n%s", imported.YAML)
	}
}

func TestNoPartIsLostInSilence(t *testing.T) {
	for _, test := range []struct{ keys, want string }{
		{`"weapons": [{"name": "death ray"}]`, `it has the system "death ray"`},
		{`"armour": [["many", 0]]`, `its armour has "many" boxes`},
		{`"systems": [{"name": "drive", "thrust": 2, "warp": true}]`, "its drive has warp"},
		{`"hull": {"points": 20, "streamlining": "sleek"}`, `streamlining: "sleek"`},
		{`"hull": {"points": 20, "rows": 9}`, "rows"},
		{`"fighters": [{"type": "standard", "mods": ["lucky"]}]`, `"lucky"`},
		{`"weapons": [{"name": "beam", "class": 3, "leftArc": "up"}]`, "needs a leftArc"},
		{`"weapons": [{"name": "beam", "class": 9, "leftArc": "F", "numArcs": 1}]`, "class 4 at most"},
		{`"systems": {}`, "must be a list"},
	} {
		_, err := read(wrenWith(test.keys))
		testkit.Contains(t, fmt.Sprint(err), "w.json: Wren: ", test.want)
	}
}

func TestShipsThatCannotBeReadAreNamedAndTheRestCanBeTaken(t *testing.T) {
	const fleet = `[{"name": "Odd", "mass": 10, "hull": {"points": 3}, "weapons": [{"name": "death ray"}]},
		{"name": "Sound", "mass": 10, "hull": {"points": 3}}, {"name": "Heavy", "mass": 10, "hull": {"points": 30}}]`
	_, err := read(fleet)
	testkit.Contains(t, fmt.Sprint(err), "to take the 1 ship that can, add --skip",
		"Odd: it has", "Heavy: its parts weigh")

	imported, err := ftlibship.Import("w.json", []byte(fleet), ftlibship.Options{Skips: true})
	testkit.Must(t, err)
	if units := imported.Force.Units; len(units) != 1 || units[0].Name != "Sound" || len(imported.LeftOut) != 2 {
		t.Errorf("it left out %q, and gave\n%s", imported.LeftOut, imported.YAML)
	}
}

func TestOneOfSeveralFleetsIsChosen(t *testing.T) {
	const lists = `[{"name": "Red", "ships": [{"name": "Snipe", "mass": 10, "hull": {"points": 3}}]},
		{"name": "Blue", "ships": [{"name": "Stint", "mass": 10, "hull": {"points": 3}}]}]`
	imported, err := read(lists)
	if !errors.Is(err, ftlibship.ErrSeveralFleets) || !slices.Equal(imported.Fleets, []string{"Red", "Blue"}) {
		t.Errorf("got %v, with the fleets %q", err, imported.Fleets)
	}
	imported, err = ftlibship.Import("w.json", []byte(lists), ftlibship.Options{Fleet: "blue"})
	testkit.Must(t, err)
	testkit.Contains(t, string(imported.YAML), "name: Blue", "name: Stint")
}

func TestOtherJSONIsRefused(t *testing.T) {
	for text, want := range map[string]string{"{\n,": "line 2", `{"a": 1}`: "needs a mass", "[]": "no ships"} {
		_, err := read(text)
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}

func TestTooMuchIsRefusedByItsLimit(t *testing.T) {
	for item, count := range map[string]int{
		"{},":         limits.ShipsObjects + 1,
		"1,":          limits.ShipsValues + 1,
		`{"mass":1},`: fleets.MaxDesigns,
	} {
		_, err := read("[" + strings.Repeat(item, count) + "0]")
		testkit.Contains(t, fmt.Sprint(err), "over the limit")
	}
}

func TestEmojiAreLeftBehindSoThatTheFleetPrints(t *testing.T) {
	const ship = `{"name": "Wren 🚀", "notes": "Flagship ❤️", "mass": 10, "hull": {"points": 3}}`
	imported, err := ftlibship.Import("wren.json", []byte(ship), ftlibship.Options{})
	testkit.Must(t, err)
	if unit := imported.Force.Units[0]; unit.Name != "Wren" || unit.Design.Notes != "Flagship" {
		t.Errorf("the ship is %q, with the notes %q", unit.Name, unit.Design.Notes)
	}
	testkit.Contains(t, strings.Join(imported.Notices, " "), "the emoji in its name", "the emoji in its notes")
}
