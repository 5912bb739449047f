package editing_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"fleetsheet/designer"
	"fleetsheet/designer/designertest"
	"fleetsheet/designer/editing"
	"fleetsheet/designer/library"
	"fleetsheet/designer/numbering"
	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

const (
	wholeFile = numbering.WholeFile
	commented = designertest.Commented
)

var (
	set   = designertest.Set
	addTo = designertest.AddTo
)

// firstBeam returns the number of the chosen design's first beam.
func firstBeam(tab *designertest.Tab) int {
	return designertest.Labelled(tab.Model.Design.Controls, "Beams").Items[0].Of
}

func TestASecondRemoveTakesNothingMore(t *testing.T) {
	for name, prepare := range map[string]func(*designertest.Tab) (target int){
		"design": func(tab *designertest.Tab) int {
			design := tab.ChooseDesign("A")
			tab.Do(design, editing.Copy{})
			return design
		},
		"unit":    func(tab *designertest.Tab) int { return tab.Unit("One").ID },
		"battery": firstBeam,
		"marker": func(tab *designertest.Tab) int {
			tab.Do(wholeFile, addTo("markers"))
			first := tab.Added
			tab.Do(wholeFile, addTo("markers"))
			return first
		},
	} {
		tab := designertest.Open(t, commented)
		target := prepare(tab)
		before := tab.Text
		once := tab.Do(target, editing.Remove{})
		twice := tab.Do(target, editing.Remove{})
		if once == before || twice != once {
			t.Errorf("removing a %s twice left:\n%s", name, twice)
		}
	}
}

func TestNumbersOutliveTypingAndRenaming(t *testing.T) {
	tab := designertest.OpenExample(t, "starter")
	whippet := tab.ChooseDesign("Whippet")
	gold := tab.Unit("Gold").ID
	testkit.Contains(t, tab.Attempt(whippet, editing.Rename{Name: "haven"}), `already a design called "Haven"`)
	tab.Do(whippet, editing.Rename{Name: "Greyhound"})
	tab.Retype(strings.Replace(tab.Text, "ships:\n", "ships:\n  - {design: Haven, name: First}\n", 1))
	tab.Do(whippet, editing.Remove{})
	tab.Do(gold, editing.Remove{})
	units := strings.Join(tab.UnitNames(), ", ")
	if units != "First, Early Start, Spare Room, Red" || strings.Contains(tab.Text, "Greyhound") {
		t.Errorf("got %s in:\n%s", units, tab.Text)
	}
}

func TestFormEditsKeepComments(t *testing.T) {
	tab := designertest.Open(t, commented)
	design := tab.ChooseDesign("A")
	beam := firstBeam(tab)
	one := tab.Unit("One").ID
	two := tab.Unit("Two").ID
	start := tab.View
	afresh := func() *designertest.Tab {
		tab.View = start
		return tab
	}

	afresh().Type(design, set("crew", ""))
	if tab.Type(design, set("crew", "4")) != commented {
		t.Errorf("typing over a value gave:\n%s", tab.Text)
	}
	afresh().Do(one, editing.Rename{Name: "Uno"})
	testkit.Contains(t, tab.Do(one, editing.MoveUnit{Step: 1}), "name: Two # bare", "name: Uno # painted")

	comments := []string{"# four", "# main gun", "# painted", "# bare"}
	testkit.Contains(t, afresh().Do(design, editing.SetType{Type: "CL", TakeTypical: true}), comments...)
	testkit.Contains(t, afresh().Do(one, editing.MarkBox{Touch: rules.Touch{Track: "crew"}}), comments...)
	testkit.Contains(t, afresh().Do(two, editing.Copy{}), comments...)
	testkit.Contains(t, tab.Text, "name: One # painted\n", "name: Two # bare\n", "name: Two 2\n")

	afresh().Do(one, editing.Remove{})
	if strings.Contains(tab.Text, "painted") || !strings.Contains(tab.Text, "name: Two # bare\n") {
		t.Errorf("removing One left:\n%s", tab.Text)
	}
	testkit.Contains(t, afresh().Do(beam, editing.Remove{}), "damage: {beam_1: 1}")
}

func TestOnlyTheLinesOfAChangeDiffer(t *testing.T) {
	text := testkit.Case(t, "commented.yaml")
	tab := designertest.Open(t, text)
	if got := tab.Do(tab.ChooseDesign("Heron"), editing.AddUnit{}); got != text+"- design: Heron\n  name: Heron 1\n" {
		t.Errorf("adding a unit gave:\n%s", got)
	}
	tab.Retype(text)
	got := tab.Do(tab.ChooseDesign("Egret"), set("cag", "2"))
	if got == text || strings.Replace(got, "    cag: 2\n", "", 1) != text {
		t.Errorf("adding a CAG gave:\n%s", got)
	}
}

func TestAGameWithNoneOfOurKeys(t *testing.T) {
	tab := designertest.New(t)
	tab.Designer.Games = catalog.Games{gametest.Regatta{}}
	setup := designertest.Ask[designer.Setup](tab, "setup", designer.SetupRequest{})
	if len(setup.Games) != 1 || len(setup.Examples) != 0 {
		t.Errorf("%d games and %d examples", len(setup.Games), len(setup.Examples))
	}
	tab.Retype(designertest.Ask[workspace.TextFile](tab, "start", library.StartRequest{}).Text)
	tab.Do(wholeFile, editing.AddDesign{})
	design := tab.Added
	unit := tab.Unit("Design 1").ID
	mast := designertest.Labelled(tab.Model.Design.Controls, "Masts").Items[0].Of

	tab.Do(design, editing.Rename{Name: "Dinghy"})
	tab.Do(design, addTo("masts"))
	tab.Do(mast, editing.Remove{})
	tab.Do(unit, editing.MarkBox{Touch: rules.Touch{Track: "rips", Box: 1}})
	tab.Do(unit, set("pennant", "Red"))
	testkit.Contains(t, tab.Text, "designs:\n  Dinghy:\n    canvas: 4\n    masts:\n      - {height: 6}\n"+
		"ships:\n  - {design: Dinghy, name: Dinghy 1, pennant: Red, code: \"885\", damage: {rips: 2}}\n")
	if tab.Preview.Count != 1 {
		t.Errorf("%d pages", tab.Preview.Count)
	}
}

// A browser may have stored any of these, so each must go on meaning what it does here.
func TestStoredEditsKeepTheirMeaning(t *testing.T) {
	path := []string{"p"}
	for op, want := range map[string]editing.Action{
		"set":       editing.Set{Path: path, Value: "v"},
		"add":       editing.Add{Path: path, Value: "v"},
		"choose":    editing.Choose{Path: path, Word: "v", On: true},
		"rename":    editing.Rename{Name: "v"},
		"copy":      editing.Copy{},
		"remove":    editing.Remove{},
		"addUnit":   editing.AddUnit{},
		"move":      editing.MoveUnit{Step: 1},
		"redesign":  editing.Redesign{Gone: "o", Design: "v"},
		"markBox":   editing.MarkBox{Touch: rules.Touch{Track: "v", Box: 1}, Announce: true},
		"repair":    editing.Repair{},
		"addDesign": editing.AddDesign{Type: "v"},
		"clear":     editing.ClearBattery{Path: path},
		"setType":   editing.SetType{Type: "v", TakeTypical: true},
		"nameType":  editing.NameType{Name: "v"},
		"addPart":   editing.AddPart{Path: path, Kind: "v"},
		"setArc":    editing.SetArc{Path: path, Arc: "v", On: true},
		"applyFit":  editing.ApplyFit{Cost: "v", Locks: []string{"l"}, Offer: "o"},
		"setCell":   editing.SetCell{Column: 2, Text: "v", IsPasted: true},
		"addRow":    editing.AddRow{},
		"addColumn": editing.AddColumn{},
	} {
		stored := `{"op": "` + op + `", "of": 3, "typed": true, "field": "f",
			"path": ["p"], "value": "v", "index": 1, "column": 2, "on": true, "locks": ["l"], "offer": "o"}`
		var got editing.Edit
		testkit.Must(t, json.Unmarshal([]byte(stored), &got))
		if got.Heading != (editing.Heading{Op: op, Of: 3, Typed: true}) || !reflect.DeepEqual(got.Action, want) {
			t.Errorf("%s is read as %#v", op, got)
		}
	}
}

func TestAReleasedDraftsEditsAreMade(t *testing.T) {
	const pending = `[
		{"op": "renameDesign", "design": "Whippet", "value": "Hound"},
		{"op": "set", "path": ["designs", "Hound", "crew"], "value": "3"},
		{"op": "removeBattery", "design": "Pathfinder", "path": ["beams", "1"], "index": 1},
		{"op": "addBattery", "design": "Haven", "value": "torpedoes"},
		{"op": "setList", "path": ["planets"], "values": ["Mars", ""]},
		{"op": "markBox", "unit": 0, "value": "crew", "index": 1},
		{"op": "moveUnit", "unit": 1, "index": 0},
		{"op": "setUnit", "unit": 0, "path": ["group"], "value": "Rear"},
		{"op": "addUnit", "design": "Haven"},
		{"op": "removeUnit", "unit": 5, "value": "Gold"},
		{"op": "removeUnit", "unit": 5, "value": "Gold"},
		{"op": "applyFit", "design": "Midge", "changes": [{"path": ["cag"], "to": "1"}]}]`
	tab := designertest.OpenExample(t, "starter")
	request := editing.FinishDraftRequest{Subject: tab.Subject()}
	testkit.Must(t, json.Unmarshal([]byte(pending), &request.Pending))
	tab.Retype(designertest.Ask[workspace.File](tab, "finishDraft", request).Text)
	units := strings.Join(tab.UnitNames(), ", ")
	if units != "Spare Room, Early Start, Hound 1, Hound 2, Red, Haven 1" || strings.Contains(tab.Text, "bearing: rear") {
		t.Errorf("got %s in:\n%s", units, tab.Text)
	}
	testkit.Contains(t, tab.Text, "crew: 3\n", "planets: [Mars]", "damage: {crew: 2}",
		"name: Spare Room, group: Rear", "cag: 1\n", "count: 2}\n\n  Midge")
}

// An edit is made or refused. One that is made leaves a file that can be read, with its whole-line comments,
// and only typing can give a sound file an error.
func FuzzEdit(f *testing.F) {
	f.Add(gametest.ExampleText(f, "outpost"), "set", "range", "9", 22, false)
	f.Add(testkit.Case(f, "commented.yaml"), "copy", "", "", 3, false)
	f.Add("ships: {design: A}\ndesigns: ~", "set", "damage/crew", "1", 1, true)
	f.Add("a: &a {b: 1}\ndesigns: {A: *a, <<: {B: *a}}", "rename", "", "C", 1, false)
	f.Add("tables: [{title: T, rows: [[1]]}]", "setCell", "", "x", 2, true)
	f.Fuzz(func(t *testing.T, text, op, path, value string, of int, typed bool) {
		const comment = "# This stays.\n"
		tab := designertest.Open(t, comment+strings.ToValidUTF8(text, ""))
		before := tab.View
		edit, err := json.Marshal(map[string]any{
			"op": op, "of": of, "typed": typed,
			"path": strings.Split(path, "/"), "value": value, "index": of % 3, "column": of + 1,
		})
		testkit.Must(t, err)
		refused := tab.Send(edit)
		switch {
		case refused != "" && tab.Text != before.Text:
			t.Errorf("a refused edit gave:\n%s", tab.Text)
		case !strings.Contains(tab.Text, comment):
			t.Errorf("the comment is gone from:\n%s", tab.Text)
		case before.Model != nil && tab.Model == nil, before.Preview != nil && tab.Preview == nil && !typed:
			t.Errorf("%v in:\n%s", tab.Problems, tab.Text)
		}
	})
}
