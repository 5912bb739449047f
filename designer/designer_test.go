package designer

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
	"fleetsheet/rules/rulestest"
)

var core = Designer{Games: rulestest.Games, Path: "f.yaml", Files: testkit.Files{}}

func applied(t testkit.T, text string, edits ...edit) string {
	t.Helper()
	for _, e := range edits {
		var err error
		text, err = core.apply(text, e)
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
		text := rulestest.ExampleText(t, "starter")
		text = strings.Replace(text, "  - {design: Midge", "  - {design: Whippet, count: 3}\n  - {design: Midge", 1)
		want := unitNames(rulestest.Force(t, text))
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
			force := rulestest.Force(t, text)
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
	text := applied(t, rulestest.ExampleText(t, "outpost"),
		edit{Op: "renameDesign", Design: "keep", Value: "Fort"}, edit{Op: "copyDesign", Design: "Vent"}, edit{Op: "removeDesign", Design: "Turret"},
		edit{Op: "removeDesign", Design: "Quiver"}, edit{Op: "addBattery", Design: "Vent", Value: "torpedoes"}, edit{Op: "setType", Design: "Vent 2", Value: "DD"})
	force := rulestest.Force(t, text)
	var costs []string
	for _, design := range force.Designs {
		costs = append(costs, design.Name+" "+strconv.Itoa(design.Cost))
	}
	if got := strings.Join(costs, ", "); got != "Fort 3169, Vent 631, Vent 2 516, Gnat 253, Dart 300, Limpet 300" || len(force.Units) != 9 {
		t.Errorf("got %s and %d units", got, len(force.Units))
	}
	if _, err := core.apply(text, edit{Op: "renameDesign", Design: "Fort", Value: "gnat"}); err == nil {
		t.Error("two designs were given one name")
	}
}

func call[T any](t testkit.T, d Designer, method string, r request) (reply T) {
	t.Helper()
	body, err := json.Marshal(r)
	testkit.Must(t, err)
	data, err := d.Call(method, body)
	testkit.Must(t, err)
	testkit.Must(t, json.Unmarshal(data, &reply))
	return reply
}

// shown is the part of a view that tests look at.
type shown struct {
	Text, Refused string
	Problems      diag.List
	Model         *struct{ Units []struct{ Name string } }
	Preview       *struct{ Count int }
}

func TestEveryDownloadIsWhatTheLibraryWrites(t *testing.T) {
	for example, stem := range map[string]string{"starter": "first-patrol-", "megacarrier": "ceres-expedition-"} {
		text := rulestest.ExampleText(t, example)
		fleet, _ := core.load(text, nil)
		battle := []*fleetsheet.Fleet{fleet}
		pages := func(format string, parts ...fleetsheet.Part) []byte {
			document, err := fleetsheet.LayOut(battle, fleetsheet.PrintOptions{Parts: parts})
			testkit.Must(t, err)
			files, err := document.Encode(fleetsheet.EncodeOptions{Format: format})
			testkit.Must(t, err)
			return files[0]
		}
		list := func(format string) []byte {
			var out bytes.Buffer
			testkit.Must(t, fleetsheet.Roster(&out, battle, fleetsheet.RosterOptions{Format: format}))
			return out.Bytes()
		}
		sheet := func(format string) []byte {
			data, err := spreadsheet.Export([]*rules.Force{fleet.Force}, format)
			testkit.Must(t, err)
			return data
		}
		want := map[string][]byte{
			"pack.pdf": pages("pdf"), "sheets.pdf": pages("pdf", fleetsheet.PartSheets), "roster.pdf": pages("pdf", fleetsheet.PartRoster),
			"markers.pdf": pages("pdf", fleetsheet.PartMarkers), "markers.svg": pages("svg", fleetsheet.PartMarkers),
			"roster.txt": list("text"), "roster.md": list("md"), "roster.json": list("json"), "roster.csv": sheet("csv"), "roster.xlsx": sheet("xlsx"),
		}
		for _, d := range downloads() {
			if files := call[[]file](t, core, "download", request{Text: text, Download: d.ID}); len(files) != 1 || files[0].Name != stem+d.ID || !bytes.Equal(files[0].Data, want[d.ID]) {
				t.Errorf("%s of %s is %s, starting %.20q", d.ID, example, files[0].Name, files[0].Data)
			}
		}
	}
}

func TestAGameWithNoneOfOurKeys(t *testing.T) {
	d := Designer{Games: rules.Games{rulestest.Regatta{}}, Path: "f.yaml", Files: testkit.Files{}}
	if setup := call[struct{ Games, Examples []any }](t, d, "setup", request{}); len(setup.Games) != 1 || len(setup.Examples) != 0 {
		t.Errorf("%d games and %d examples", len(setup.Games), len(setup.Examples))
	}
	v := call[shown](t, d, "view", request{Text: call[opened](t, d, "start", request{}).Text, Edits: []edit{
		{Op: "addDesign"}, {Op: "renameDesign", Design: "Design", Value: "Dinghy"}, {Op: "addBattery", Design: "Dinghy", Value: "masts"},
		{Op: "removeBattery", Design: "Dinghy", Path: []string{"masts", "0"}}, {Op: "markBox", Value: "rips", Index: 1}, {Op: "setUnit", Path: []string{"pennant"}, Value: "Red"},
	}})
	const want = "designs:\n  Dinghy:\n    canvas: 4\n    masts:\n      - {height: 6}\nships:\n  - {design: Dinghy, name: Dinghy 1, pennant: Red, damage: {rips: 2}}\n"
	if testkit.Contains(t, v.Text, want); v.Refused != "" || v.Preview.Count != 1 {
		t.Fatalf("got %+v", v)
	}
	for _, download := range downloads() {
		file := call[[]file](t, d, "download", request{Text: v.Text, Download: download.ID})[0]
		if strings.HasSuffix(file.Name, ".csv") || strings.HasSuffix(file.Name, ".xlsx") {
			testkit.Contains(t, strings.ReplaceAll(call[opened](t, d, "open", request{Name: file.Name, Data: file.Data}).Text, "\n\n", "\n"), want)
		}
	}
}

// An edit is made or refused. One that is made leaves a file that can be read, and its whole-line comments.
func FuzzEdit(f *testing.F) {
	f.Add(rulestest.ExampleText(f, "outpost"), "set", "designs/Turret/beams/0/range", "9", 1)
	f.Add(testkit.Case(f, "commented.yaml"), "copyUnit", "", "", 1)
	f.Add("ships: {design: A}\ndesigns: ~", "setUnit", "damage/crew", "1", 0)
	f.Add("a: &a {b: 1}\ndesigns: {A: *a, <<: {B: *a}}", "renameDesign", "", "C", 0)
	f.Fuzz(func(t *testing.T, text, op, path, value string, unit int) {
		const comment = "# This stays.\n"
		text = comment + strings.ToValidUTF8(text, "")
		before := call[shown](t, core, "view", request{Text: text})
		after := call[shown](t, core, "view", request{Text: text, Edits: []edit{{Op: op, Path: strings.Split(path, "/"), Value: value, Design: "A", Unit: unit, Index: unit + 1}}})
		switch {
		case after.Refused != "" && after.Text != text:
			t.Errorf("a refused edit gave:\n%s", after.Text)
		case !strings.Contains(after.Text, comment):
			t.Errorf("the comment is gone from:\n%s", after.Text)
		case before.Model != nil && after.Model == nil && !strings.EqualFold(path, "game"):
			t.Errorf("%v in:\n%s", after.Problems, after.Text)
		case before.Problems.Err() == nil && after.Problems.Err() == nil && strings.HasSuffix(op, "Unit") &&
			(len(after.Model.Units) < len(before.Model.Units)-1 || len(after.Model.Units) > len(before.Model.Units)+1) && op != "setUnit":
			t.Errorf("%d units became %d", len(before.Model.Units), len(after.Model.Units))
		}
	})
}

func BenchmarkViewAfterAnEdit(b *testing.B) {
	body, err := json.Marshal(request{Text: rulestest.ExampleText(b, "standard"), Edits: []edit{{Op: "set", Path: []string{"designs", "Warden", "crew"}, Value: "9"}}})
	testkit.Must(b, err)
	for b.Loop() {
		reply, err := core.Call("view", body)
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

func TestACommentStaysWithItsName(t *testing.T) {
	testkit.Contains(t, applied(t, commented, edit{Op: "copyUnit", Unit: 1}), "name: One # painted\n", "name: Two # bare\n", "name: Two 2\n")
	if got := applied(t, commented, edit{Op: "removeUnit", Value: "One"}); strings.Contains(got, "painted") || !strings.Contains(got, "name: Two # bare\n") {
		t.Errorf("removing One left:\n%s", got)
	}
}

func TestWhatFollowsFromADesignEdit(t *testing.T) {
	testkit.Contains(t, applied(t, commented, edit{Op: "removeBattery", Design: "A", Path: []string{"beams", "0"}}), "damage: {beam_1: 1}")
	madeUp := applied(t, commented, edit{Op: "nameType", Design: "A", Value: "Raider"})
	if testkit.Contains(t, madeUp, "type: Raider\n    like: DD\n"); applied(t, madeUp, edit{Op: "nameType", Design: "A"}) != commented {
		t.Error("taking a made-up type away did not restore the design")
	}
	testkit.Contains(t, applied(t, "name: New\n", edit{Op: "addDesign", Value: "CL"}, edit{Op: "renameDesign", Design: "Light cruiser", Value: "Hawk"}), "{design: Hawk, name: Hawk 1}")
	if _, err := core.apply(commented, edit{Op: "set", Path: []string{"designs", "Gone", "crew"}, Value: "1"}); err == nil {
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
