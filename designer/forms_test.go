package designer

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules/catalog"
)

func TestATableIsTypedAsAGrid(t *testing.T) {
	d := newDesk(t, commented)
	d.do(edit{Op: "add", Path: keys("tables")})
	table := d.Model.Tables[0]
	d.do(edit{Op: "addColumn", Of: table.ID})
	third := d.Added
	d.do(edit{Op: "addRow", Of: table.ID}, edit{Op: "remove", Of: table.Rows[0].ID}, edit{Op: "remove", Of: table.Columns[1].ID},
		edit{Op: "setCell", Of: table.Rows[1].ID, Column: third, Value: "Crew, twice", Typed: true},
		edit{Op: "setCell", Of: table.Rows[2].ID, Column: table.Columns[1].ID, Value: "to a column that has gone", Typed: true},
		edit{Op: "setCell", Of: table.ID, Column: third, Value: "Hit", Typed: true})
	got := gametest.Force(t, d.Text).Fleet.Tables[0]
	if !slices.Equal(got.Columns, keys("Roll", "Hit")) || !slices.EqualFunc(got.Rows, [][]string{{"2", "Crew, twice"}, {"3"}, {"4", ""}}, slices.Equal) {
		t.Errorf("got %q and %q", got.Columns, got.Rows)
	}
}

func TestAGameWithNoneOfOurKeys(t *testing.T) {
	d := &desk{t: t, core: &Designer{Games: catalog.Games{gametest.Regatta{}}}}
	if setup := ask[struct{ Games, Examples []any }](d, "setup", request{}); len(setup.Games) != 1 || len(setup.Examples) != 0 {
		t.Errorf("%d games and %d examples", len(setup.Games), len(setup.Examples))
	}
	d.retype(ask[file](d, "start", request{}).Text)
	d.do(edit{Op: "addDesign"})
	design, unit, mast := d.Added, d.unit("Design 1"), labelled(d.Model.Design.Controls, "Masts").Items[0].Of
	d.do(edit{Op: "rename", Of: design, Value: "Dinghy"}, edit{Op: "add", Of: design, Path: keys("masts")}, edit{Op: "remove", Of: mast},
		edit{Op: "markBox", Of: unit, Value: "rips", Index: 1}, edit{Op: "set", Of: unit, Path: keys("pennant"), Value: "Red"})
	testkit.Contains(t, d.Text, "designs:\n  Dinghy:\n    canvas: 4\n    masts:\n      - {height: 6}\nships:\n  - {design: Dinghy, name: Dinghy 1, pennant: Red, damage: {rips: 2}}\n")
	if d.Preview.Count != 1 {
		t.Errorf("%d pages", d.Preview.Count)
	}
}

func TestAReleasedDraftsEditsAreMade(t *testing.T) {
	d := example(t, "starter")
	body := `{"text": ` + strconv.Quote(d.Text) + `, "pending": [
		{"op": "renameDesign", "design": "Whippet", "value": "Hound"}, {"op": "set", "path": ["designs", "Hound", "crew"], "value": "3"},
		{"op": "removeBattery", "design": "Pathfinder", "path": ["beams", "1"], "index": 1}, {"op": "addBattery", "design": "Haven", "value": "torpedoes"},
		{"op": "setList", "path": ["planets"], "values": ["Mars", ""]}, {"op": "markBox", "unit": 0, "value": "crew", "index": 1},
		{"op": "moveUnit", "unit": 1, "index": 0}, {"op": "setUnit", "unit": 0, "path": ["group"], "value": "Rear"}, {"op": "addUnit", "design": "Haven"},
		{"op": "removeUnit", "unit": 5, "value": "Gold"}, {"op": "removeUnit", "unit": 5, "value": "Gold"},
		{"op": "applyFit", "design": "Midge", "changes": [{"path": ["cag"], "to": "1"}]}]}`
	data, err := d.core.Call("finishDraft", []byte(body))
	testkit.Must(t, err)
	var reply file
	testkit.Must(t, json.Unmarshal(data, &reply))
	d.retype(reply.Text)
	if got := strings.Join(d.unitNames(), ", "); got != "Spare Room, Early Start, Hound 1, Hound 2, Red, Haven 1" || strings.Contains(d.Text, "bearing: rear") {
		t.Errorf("got %s in:\n%s", got, d.Text)
	}
	testkit.Contains(t, d.Text, "crew: 3\n", "planets: [Mars]", "damage: {crew: 2}", "name: Spare Room, group: Rear", "cag: 1\n", "count: 2}\n\n  Midge")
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
		d := newDesk(t, comment+strings.ToValidUTF8(text, ""))
		before := d.view
		switch refused := d.attempt(edit{Op: op, Of: of, Path: strings.Split(path, "/"), Value: value, Index: of % 3, Column: of + 1, Typed: typed}); {
		case refused != "" && d.Text != before.Text:
			t.Errorf("a refused edit gave:\n%s", d.Text)
		case !strings.Contains(d.Text, comment):
			t.Errorf("the comment is gone from:\n%s", d.Text)
		case before.Model != nil && d.Model == nil, before.Preview != nil && d.Preview == nil && !typed:
			t.Errorf("%v in:\n%s", d.Problems, d.Text)
		}
	})
}

func BenchmarkViewAfterAnEdit(b *testing.B) {
	d := example(b, "standard")
	design := d.design("Warden")
	for crew := 0; b.Loop(); crew++ {
		d.do(edit{Op: "set", Of: design, Path: keys("crew"), Value: strconv.Itoa(5 + crew%9), Typed: true})
	}
}

func TestAnEditChangesNoOtherUnitsCode(t *testing.T) {
	d := example(t, "corsairs")
	rows := slices.Clone(d.Model.Units.Rows)
	d.do(edit{Op: "remove", Of: rows[0].ID}, edit{Op: "move", Of: rows[4].ID, Index: 1})
	for _, row := range d.Model.Units.Rows {
		if !slices.ContainsFunc(rows, func(was unitRow) bool { return was.ID == row.ID && was.Code == row.Code }) {
			t.Errorf("unit %d is now %s in:\n%s", row.ID, row.Code, d.Text)
		}
	}
}

func TestCampaignEdits(t *testing.T) {
	d := example(t, "starter")
	start, ship := d.Text, d.unit("Early Start")
	d.do(edit{Op: "choose", Of: ship, Value: "no-turns", On: true}, edit{Op: "markBox", Of: ship, Value: "crew"}, edit{Op: "set", Of: d.unit("Spare Room"), Path: keys("status"), Value: "reserve"})
	testkit.Contains(t, d.Text+d.Model.Total.Summary, "conditions: [no-turns], damage: {crew: 1}", "3 in reserve")
	if d.do(edit{Op: "repair"}, edit{Op: "set", Of: d.unit("Spare Room"), Path: keys("status"), Value: "active"}) != start {
		t.Errorf("repairing left:\n%s", d.Text)
	}
}

func TestPastedRowsFillATable(t *testing.T) {
	d := newDesk(t, commented)
	d.do(edit{Op: "add", Path: keys("tables")})
	table := d.Model.Tables[0]
	got := gametest.Force(t, d.do(edit{Op: "setCell", Of: table.Rows[2].ID, Column: table.Columns[0].ID, Value: "3\tCrew\r\n4\tHull\tNo effect\r\n", On: true})).Fleet.Tables[0]
	if fmt.Sprintf("%q", got.Rows[2:]) != `[["3" "Crew" ""] ["4" "Hull" "No effect"]]` || len(got.Columns) != 3 {
		t.Errorf("got %q under %q", got.Rows, got.Columns)
	}
}
