package studio

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

var studio = Studio{Path: "f.yaml", Files: testkit.Files{}}

func applied(t testkit.T, text string, edits ...edit) string {
	t.Helper()
	for _, e := range edits {
		var err error
		text, err = studio.apply(text, e)
		testkit.Must(t, err)
	}
	return text
}

func unitNames(force *rules.Force) []string {
	var names []string
	for _, unit := range force.Units {
		names = append(names, unit.Name)
	}
	return names
}

// However entries group the units, an edit to one changes no other.
func TestUnitEditsActOnOneUnit(t *testing.T) {
	testkit.Seed(t, "25")
	rapid.Check(t, func(t *rapid.T) {
		text := testkit.ExampleText(t, "starter")
		text = strings.Replace(text, "  - {design: Midge", "  - {design: Whippet, count: 3}\n  - {design: Midge", 1)
		want := unitNames(testkit.Force(t, text))
		for step := range 5 {
			unit := rapid.IntRange(0, len(want)-2).Draw(t, "unit")
			e := edit{Op: rapid.SampledFrom([]string{"moveUnit", "removeUnit", "renameUnit", "setUnit", "markBox"}).Draw(t, "op"), Unit: unit}
			switch e.Op {
			case "moveUnit":
				e.Index, want[unit], want[unit+1] = unit+1, want[unit+1], want[unit]
			case "removeUnit":
				e.Value = want[unit]
				want = slices.Delete(want, unit, unit+1)
			case "renameUnit":
				e.Value = "Named #" + strconv.Itoa(step)
				want[unit] = e.Value
			case "setUnit":
				e.Path, e.Value = []string{"group"}, "Step "+strconv.Itoa(step)
			default:
				e.Value = "targeting"
			}
			text = applied(t, text, e)
			force := testkit.Force(t, text)
			if got := unitNames(force); !slices.Equal(got, want) {
				t.Fatalf("after %+v the units are %v, want %v", e, got, want)
			}
			for i, u := range force.Units {
				if e.Op == "setUnit" && (u.Group == e.Value) != (i == unit) {
					t.Fatalf("after %+v unit %d is in group %q", e, i, u.Group)
				}
			}
			testkit.Contains(t, text, "# In a campaign, add the boxes", "# The units, in printing order.")
		}
	})
}

func TestDesignEdits(t *testing.T) {
	text := applied(t, testkit.ExampleText(t, "outpost"),
		edit{Op: "renameDesign", Design: "keep", Value: "Fort"}, edit{Op: "copyDesign", Design: "Vent"}, edit{Op: "removeDesign", Design: "Turret"},
		edit{Op: "removeDesign", Design: "Quiver"}, edit{Op: "addBattery", Design: "Vent", Value: "torpedoes"}, edit{Op: "setType", Design: "Vent 2", Value: "DD"})
	force := testkit.Force(t, text)
	var costs []string
	for _, design := range force.Designs {
		costs = append(costs, design.Name+" "+strconv.Itoa(design.Cost))
	}
	if got := strings.Join(costs, ", "); got != "Fort 3169, Vent 631, Vent 2 516, Gnat 253, Dart 300, Limpet 300" || len(force.Units) != 9 {
		t.Errorf("got %s and %d units", got, len(force.Units))
	}
	if _, err := studio.apply(text, edit{Op: "renameDesign", Design: "Fort", Value: "gnat"}); err == nil {
		t.Error("two designs were given one name")
	}
}

func TestEveryDownloadInBothGames(t *testing.T) {
	starts := map[string]string{"pdf": "%PDF", "svg": "<?xml", "xlsx": "PK", "csv": "\uFEFFFleet,", "json": "{", "md": "# ", "txt": ""}
	for _, example := range []string{"starter", "megacarrier"} {
		for _, d := range downloads() {
			body, err := json.Marshal(request{Text: testkit.ExampleText(t, example), Download: d.ID})
			testkit.Must(t, err)
			reply, err := studio.Call("download", body)
			testkit.Must(t, err)
			var files []file
			testkit.Must(t, json.Unmarshal(reply, &files))
			if _, format, _ := strings.Cut(d.ID, "."); !strings.HasSuffix(files[0].Name, d.ID) || len(files[0].Data) < 200 || !strings.HasPrefix(string(files[0].Data), starts[format]) {
				t.Errorf("%s of %s is %s, starting %.20q", d.ID, example, files[0].Name, files[0].Data)
			}
		}
	}
}

func FuzzEdit(f *testing.F) {
	f.Add(testkit.ExampleText(f, "outpost"), "set", "designs/Turret/beams/0/range", "9", 1)
	f.Add("ships: {design: A}\ndesigns: ~", "setUnit", "damage/crew", "1", 0)
	f.Add("a: &a {b: 1}\ndesigns: {A: *a, <<: {B: *a}}", "renameDesign", "", "C", 0)
	f.Fuzz(func(t *testing.T, text, op, path, value string, unit int) {
		body, err := json.Marshal(request{Text: text, Edits: []edit{{Op: op, Path: strings.Split(path, "/"), Value: value, Design: "A", Unit: unit, Index: unit + 1}}})
		testkit.Must(t, err)
		if reply, err := studio.Call("view", body); err != nil || !json.Valid(reply) {
			t.Errorf("view failed: %v", err)
		}
	})
}

func BenchmarkViewAfterAnEdit(b *testing.B) {
	body, err := json.Marshal(request{Text: testkit.ExampleText(b, "standard"), Edits: []edit{{Op: "set", Path: []string{"designs", "Warden", "crew"}, Value: "9"}}})
	testkit.Must(b, err)
	for b.Loop() {
		reply, err := studio.Call("view", body)
		testkit.Must(b, err)
		b.ReportMetric(float64(len(reply)), "reply-bytes")
	}
}

const commented = `designs:
  A:
    type: DD
    crew: 4 # four
    propulsion: 2
    targeting: 4
    movement: 12
    beams:
      - {bearing: front, range: 30, to_hit: 4, dice: 2} # main gun
      - {bearing: rear, range: 30, to_hit: 4, dice: 2}
ships:
  - design: A
    names:
      - One # painted
      - Two # bare
    damage: {beam_1: 2, beam_2: 1}
`

func TestFormEditsKeepComments(t *testing.T) {
	crew := []string{"designs", "A", "crew"}
	if got := applied(t, commented, edit{Op: "set", Path: crew}, edit{Op: "set", Path: crew, Value: "4"}); got != commented {
		t.Errorf("typing over a value gave:\n%s", got)
	}
	testkit.Contains(t, applied(t, commented, edit{Op: "renameUnit", Value: "Uno"}, edit{Op: "moveUnit", Index: 1}), "- Two # bare\n      - Uno # painted")
	for _, e := range []edit{{Op: "setType", Design: "A", Value: "CL"}, {Op: "markBox", Value: "crew"}, {Op: "copyUnit", Unit: 1}} {
		testkit.Contains(t, applied(t, commented, e), "# four", "# main gun", "# painted", "# bare")
	}
}

func TestWhatFollowsFromADesignEdit(t *testing.T) {
	testkit.Contains(t, applied(t, commented, edit{Op: "removeBattery", Design: "A", Path: []string{"beams", "0"}}), "damage: {beam_1: 1}")
	madeUp := applied(t, commented, edit{Op: "nameType", Design: "A", Value: "Raider"})
	if testkit.Contains(t, madeUp, "type: Raider\n    like: DD\n"); applied(t, madeUp, edit{Op: "nameType", Design: "A"}) != commented {
		t.Error("taking a made-up type away did not restore the design")
	}
	testkit.Contains(t, applied(t, "name: New\n", edit{Op: "addDesign", Value: "CL"}, edit{Op: "renameDesign", Design: "Light cruiser", Value: "Hawk"}), "{design: Hawk, name: Hawk 1}")
	if _, err := studio.apply(commented, edit{Op: "set", Path: []string{"designs", "Gone", "crew"}, Value: "1"}); err == nil {
		t.Error("a value was set on a design that does not exist")
	}
}

func TestOnlyTheLinesOfAChangeDiffer(t *testing.T) {
	text := testkit.Case(t, "commented.yaml")
	if got := applied(t, text, edit{Op: "addUnit", Design: "Heron"}); got != text+"- design: Heron\n  name: Heron 1\n" {
		t.Errorf("adding a unit gave:\n%s", got)
	}
	got := applied(t, text, edit{Op: "set", Path: []string{"designs", "Egret", "cag"}, Value: "2"})
	if strings.Replace(got, "    cag: 2\n", "", 1) != text || got == text {
		t.Errorf("adding a CAG gave:\n%s", got)
	}
}
