package ftlibship_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/games/ftlibship"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// describe gives a record's name, mass and cost, the boxes in each row of its hull, and the boxes that have stars.
func describe(force *rules.Force, record rules.Record) string {
	design := force.Units[record.Unit].Design
	tracks := record.Body.Tracks
	hull := tracks[len(tracks)-2].Grid
	var starred []int
	for box, stars := range hull.Stars {
		starred = append(starred, slices.Repeat([]int{box + 1}, stars)...)
	}
	return fmt.Sprintf("%s %v %d %v %v", record.Name, design.Values.Get("mass"), design.Cost, hull.Rows, starred)
}

func TestAFleetComesOutAsItsToolHadIt(t *testing.T) {
	data, err := os.ReadFile("testdata/reedmarsh.json")
	testkit.Must(t, err)
	imported, err := ftlibship.Import("r.json", append([]byte("\ufeff"), data...))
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
func wrenWith(keys string) []byte {
	return []byte(`{"name": "Wren", "mass": 100, "hull": {"points": 20}, ` + keys + "}")
}

func TestWhatIsRead(t *testing.T) {
	for _, test := range []struct{ keys, want string }{
		{`"systems": [{"name": "screen", "level": 2}, {"name": "screen"}]`, "{part: screen, count: 3}"},
		{`"weapons": [{"name": "beam", "class": 3, "leftArc": "AP", "numArcs": 4}]`, "arcs: [AP, FP, F, FS]"},
		{
			`"fighters": [{"type": "torpedo", "mods": ["longRange", "fast"], "skill": "standard"}]`,
			"{part: fighters, role: torpedo, long_range: true, fast: true}",
		},
		{
			`"systems": [{"name": "bay", "type": "troop", "capacity": 4}], "notes": "Old: slow", "cpv": 512`,
			"holds: troops, capacity: 4",
		},
		{`"fighters": [{"type": "standard"}, {"type": "standard"}]`, "{part: fighters}\n      - {part: fighters}"},
		{`"points": 99`, "Wren costs 99 in the file and 140 by the rules here"},
		{
			`"systems": [{"name": "magazine", "id": "a", "capacity": 2}, {"name": "magazine", "id": "b", "capacity": 2}],
			"ordnance": [{"name": "salvoLauncher", "leftArc": "F", "magazine": "b"}]`,
			"{part: salvo launcher, magazine: 2, arcs: [F, FS, AS]}",
		},
	} {
		imported, err := ftlibship.Import("w.json", wrenWith(test.keys))
		testkit.Must(t, err)
		testkit.Contains(t, fmt.Sprint(string(imported.YAML), imported.Notices), test.want)
	}
}

func TestShipsOfOneNameShareADesignOnlyIfAlike(t *testing.T) {
	armoured := wrenWith(`"armour": [[1, 0]]`)
	bare := wrenWith(`"armour": []`)
	imported, err := ftlibship.Import("w.json", fmt.Appendf(nil, `{"ships": [%s, %s, %s]}`, armoured, bare, armoured))
	testkit.Must(t, err)
	if len(imported.Force.Designs) != 2 || imported.Force.Points != 424 {
		t.Errorf("got\n%s", imported.YAML)
	}
}

func TestNoPartIsLostInSilence(t *testing.T) {
	for _, test := range []struct{ keys, want string }{
		{`"weapons": [{"name": "graser"}]`, `it has the system "graser"`},
		{`"extras": [{"name": "marines"}]`, `"marines"`},
		{`"armour": [[2, 0], [2, 0]]`, "layered armour"},
		{`"armour": [[0, 2]]`, "regenerative armour"},
		{`"systems": [{"name": "drive", "thrust": 2, "advanced": true}]`, "its drive has advanced"},
		{`"hull": {"points": 20, "streamlining": "full"}`, "streamlining"},
		{`"hull": {"points": 20, "rows": 3}`, "3 rows"},
		{`"flawed": true`, "flawed"},
		{`"fighters": [{"type": "standard", "mods": ["heavy"]}]`, `"heavy"`},
		{`"ordnance": [{"name": "salvo", "leftArc": "F", "modifier": "er"}]`, "modifier"},
		{`"weapons": [{"name": "beam", "class": 3}]`, "needs a leftArc"},
		{`"weapons": [{"name": "beam", "class": 9, "leftArc": "F", "numArcs": 1}]`, "class: "},
		{`"systems": [{"name": "bay", "type": "tender", "capacity": 4}]`, `"tender"`},
		{`"orientation": "beta"`, "beta"},
		{`"systems": {}`, "must be a list"},
	} {
		_, err := ftlibship.Import("w.json", wrenWith(test.keys))
		testkit.Contains(t, fmt.Sprint(err), "w.json: Wren: ", test.want)
	}
}

func TestOtherJSONIsRefused(t *testing.T) {
	for text, want := range map[string]string{"{\n,": "line 2", `{"a": 1}`: "needs a mass", "[]": "no ships"} {
		_, err := ftlibship.Import("w.json", []byte(text))
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}

func TestTooMuchIsRefusedByItsLimit(t *testing.T) {
	for item, count := range map[string]int{
		"{},":         limits.ShipsObjects + 1,
		"1,":          limits.ShipsValues + 1,
		`{"mass":1},`: fleets.MaxDesigns,
	} {
		_, err := ftlibship.Import("s.json", []byte("["+strings.Repeat(item, count)+"0]"))
		testkit.Contains(t, fmt.Sprint(err), "over the limit")
	}
}
