package designer

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/rulestest"
)

// Every edit names a unit as the first view did, as if no answer had come. However entries group the units,
// and even where they look alike, it changes that one and no other.
func TestAnEditActsOnTheUnitThatWasMeant(t *testing.T) {
	testkit.Seed(t, "40")
	rapid.Check(t, func(t *rapid.T) {
		d := newDesk(t, strings.Replace(rulestest.ExampleText(t, "starter"), "  - {design: Midge", "  - {design: Whippet, count: 3}\n  - {design: Whippet, names: [Twin, Twin]}\n  - {design: Midge", 1))
		first := slices.Clone(d.Model.Units.Rows)
		want, groups := slices.Clone(first), map[int]string{}
		for step := range 8 {
			e := edit{Op: rapid.SampledFrom([]string{"move", "remove", "rename", "set", "copy"}).Draw(t, "op"), Of: rapid.SampledFrom(first).Draw(t, "unit").ID,
				Index: 1, Path: keys("group"), Value: "Step #" + strconv.Itoa(step)}
			d.do(e)
			switch at := slices.IndexFunc(want, func(row unitRow) bool { return row.ID == e.Of }); {
			case at < 0:
			case e.Op == "move" && at+1 < len(want):
				want[at], want[at+1] = want[at+1], want[at]
			case e.Op == "remove":
				want = slices.Delete(want, at, at+1)
			case e.Op == "rename":
				want[at].Name = e.Value
			case e.Op == "set":
				groups[e.Of] = e.Value
			case e.Op == "copy":
				want, groups[d.Added] = slices.Insert(want, at+1, unitRow{ID: d.Added, Name: d.Model.Units.Rows[at+1].Name}), groups[e.Of]
			}
			units := rulestest.Force(t, d.Text).Units
			if len(units) != len(want) {
				t.Fatalf("after %+v the units are %v", e, d.unitNames())
			}
			for i, unit := range units {
				if id := d.Model.Units.Rows[i].ID; id != want[i].ID || unit.Name != want[i].Name || unit.Group != groups[id] {
					t.Fatalf("after %+v unit %d is #%d, %s of %q; want #%d, %s", e, i, id, unit.Name, unit.Group, want[i].ID, want[i].Name)
				}
			}
			testkit.Contains(t, d.Text, "# In a campaign, add the boxes", "# The units, in printing order.")
		}
	})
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
      - {bearing: front, range: 30, to_hit: 4, dice: 2}
ships:
  - design: A
    names:
      - One # painted
      - Two # bare
    damage: {beam_1: 2, beam_2: 1}
`

func TestASecondRemoveTakesNothingMore(t *testing.T) {
	for name, target := range map[string]func(*desk) int{
		"design":  func(d *desk) int { d.do(edit{Op: "copy", Of: d.design("A")}); return d.design("A") },
		"unit":    func(d *desk) int { return d.unit("One") },
		"battery": func(d *desk) int { return labelled(d.Model.Design.Controls, "Beams").Items[0].Of },
		"marker": func(d *desk) int {
			d.do(slices.Repeat([]edit{{Op: "add", Path: keys("markers")}}, 2)...)
			return d.Added - 1
		},
	} {
		d := newDesk(t, commented)
		remove := edit{Op: "remove", Of: target(d)}
		before := d.Text
		if once := d.do(remove); once == before || d.do(remove) != once {
			t.Errorf("removing a %s twice left:\n%s", name, d.Text)
		}
	}
}

func TestNumbersOutliveTypingAndRenaming(t *testing.T) {
	d := example(t, "starter")
	whippet, gold := d.design("Whippet"), d.unit("Gold")
	testkit.Contains(t, d.attempt(edit{Op: "rename", Of: whippet, Value: "haven"}), `already a design called "Haven"`)
	d.do(edit{Op: "rename", Of: whippet, Value: "Greyhound"})
	d.retype(strings.Replace(d.Text, "ships:\n", "ships:\n  - {design: Haven, name: First}\n", 1))
	d.do(edit{Op: "remove", Of: whippet}, edit{Op: "remove", Of: gold})
	if got := strings.Join(d.unitNames(), ", "); got != "First, Early Start, Spare Room, Red" || strings.Contains(d.Text, "Greyhound") {
		t.Errorf("got %s in:\n%s", got, d.Text)
	}
}

func TestDesignEdits(t *testing.T) {
	d := example(t, "outpost")
	d.do(edit{Op: "rename", Of: d.design("Keep"), Value: "Fort"}, edit{Op: "copy", Of: d.design("Vent")}, edit{Op: "remove", Of: d.design("Turret")},
		edit{Op: "remove", Of: d.design("Quiver")}, edit{Op: "add", Of: d.design("Vent"), Path: keys("torpedoes")})
	force := rulestest.Force(t, d.do(edit{Op: "setType", Of: d.design("Vent 2"), Value: "DD", On: true}))
	var costs []string
	for _, design := range force.Designs {
		costs = append(costs, design.Name+" "+strconv.Itoa(design.Cost))
	}
	if got := strings.Join(costs, ", "); got != "Fort 3169, Vent 631, Vent 2 516, Gnat 253, Dart 300, Limpet 300" || len(force.Units) != 9 {
		t.Errorf("got %s and %d units", got, len(force.Units))
	}
}

func TestAnyTypeCanBecomeAnyOtherAndKeepsWhatItCan(t *testing.T) {
	for _, game := range ask[struct{ Games []gameSetup }](newDesk(t, ""), "setup", request{}).Games {
		for _, from := range game.Types {
			d := newDesk(t, "game: "+game.ID+"\n")
			start := d.do(edit{Op: "addDesign", Value: from.Value})
			for _, to := range game.Types {
				d.retype(start)
				if d.do(edit{Op: "setType", Of: d.Model.Design.ID, Value: to.Value}); d.Model.Design.Type != to.Value || d.Model.Total == nil {
					t.Errorf("%s to %s gave %v in:\n%s", from.Value, to.Value, d.Problems, d.Text)
				}
			}
		}
	}
	d := newDesk(t, commented)
	if got := d.do(edit{Op: "setType", Of: d.design("A"), Value: "CL"}); got != strings.Replace(commented, "DD", "CL", 1) {
		t.Errorf("a new type gave:\n%s", got)
	}
}

func TestAMadeUpTypeKeepsItsSize(t *testing.T) {
	text := strings.Replace(commented, "DD", "super-carrier", 1)
	d := newDesk(t, text)
	named := d.do(edit{Op: "nameType", Of: d.design("A"), Value: "Ark"})
	if hangar := rulestest.Force(t, named).Designs[0].Values.Get("hangar"); hangar != 48 || d.Model.Design.MadeUp != "Ark" {
		t.Errorf("the hangar is %v in:\n%s", hangar, named)
	}
	if d.do(edit{Op: "nameType", Of: d.design("A")}) != text {
		t.Errorf("taking the name away left:\n%s", d.Text)
	}
}

func TestSquadronsFollowTheirCarrier(t *testing.T) {
	aboard := func(d *desk) string { return d.row("Red").Aboard.Value + ", " + d.row("Gold").Aboard.Value }
	d := example(t, "starter")
	carrier := d.unit("Spare Room")
	d.do(edit{Op: "copy", Of: carrier})
	testkit.Contains(t, d.attempt(edit{Op: "rename", Of: carrier, Value: "Spare Room 2"}), "could mean any of 2")
	testkit.Contains(t, d.attempt(edit{Op: "rename", Of: d.unit("Spare Room 2"), Value: "Spare Room"}), "could mean any of 2")
	if d.do(edit{Op: "rename", Of: carrier, Value: "Early Start"}, edit{Op: "rename", Of: carrier, Value: "Nest"}); aboard(d) != "Nest, Nest" {
		t.Errorf("after renaming they are aboard %s", aboard(d))
	}
	if d.do(edit{Op: "markBox", Of: carrier, Value: "flight_deck", Index: 2}); aboard(d) != "Nest, " || d.Preview == nil {
		t.Errorf("with room for four fighters they are aboard %s", aboard(d))
	}
	testkit.Contains(t, d.Said, "Unloaded Gold,")
	testkit.Contains(t, d.attempt(edit{Op: "set", Of: d.unit("Gold"), Path: keys("aboard"), Value: "Nest"}), "has room for 0 more")
	d.do(edit{Op: "remove", Of: carrier})
	testkit.Contains(t, d.Said, "Unloaded Red,")

	d.do(edit{Op: "add", Path: keys("planets")})
	planet := d.Added
	d.do(edit{Op: "set", Of: d.unit("Red"), Path: keys("aboard"), Value: "Planet"}, edit{Op: "rename", Of: planet, Value: "Mars"})
	if aboard(d) != "Mars, " {
		t.Errorf("after renaming the planet they are aboard %s", aboard(d))
	}
}

func TestABoxHidesNoDamage(t *testing.T) {
	d := example(t, "starter")
	ship, squadron := d.unit("Early Start"), d.unit("Red")
	slowed := d.do(edit{Op: "markBox", Of: ship, Value: "propulsion", Index: 1}) // which crosses off two boxes of movement
	testkit.Contains(t, d.attempt(edit{Op: "markBox", Of: ship, Value: "movement"}), "other damage to Early Start")
	third := edit{Op: "markBox", Of: ship, Value: "movement", Index: 2}
	if testkit.Contains(t, d.do(third), "{propulsion: 2, movement: 3}"); d.do(third) != slowed {
		t.Errorf("a second click left:\n%s", d.Text)
	}
	d.do(edit{Op: "set", Of: squadron, Path: keys("damage", "crew"), Value: "1"}) // which takes the first fighter
	testkit.Contains(t, d.do(edit{Op: "markBox", Of: squadron, Value: "fighters", Index: 1}), "{crew: 1, fighters: 1}")
	d.do(edit{Op: "markBox", Of: ship, Value: "crew", Index: 7})
	testkit.Contains(t, d.Said, "Now lost, and no longer printed: Early Start.")
}

func TestFitOffersHoldOnlyForTheirValues(t *testing.T) {
	d := newDesk(t, commented)
	wish := edit{Op: "applyFit", Of: d.design("A"), Value: "300"}
	r := d.request()
	r.Edit = &wish
	for _, offer := range ask[[]offer](d, "fit", r) {
		d.retype(commented)
		wish.Offer = offer.Words
		if d.do(wish); d.Model.Design.Cost != "300" { // with beam 1's two dice, which are lost, still there
			t.Errorf("%s costs %s", offer.Words, d.Model.Design.Cost)
		}
	}
	d.retype(strings.Replace(commented, "crew: 4", "crew: 3", 1))
	testkit.Contains(t, d.attempt(wish), "has changed since")
	if !slices.Contains(d.Model.Design.Locks, option{Value: "cag", Words: "CAG"}) {
		t.Errorf("the blank CAG is not among the locks %v", d.Model.Design.Locks)
	}
}

func TestFormEditsKeepComments(t *testing.T) {
	d := newDesk(t, commented)
	a, one, two := d.design("A"), d.unit("One"), d.unit("Two")
	after := func(edits ...edit) string {
		d = newDesk(t, commented)
		return d.do(edits...)
	}
	if got := after(edit{Op: "set", Of: a, Path: keys("crew"), Typed: true}, edit{Op: "set", Of: a, Path: keys("crew"), Value: "4", Typed: true}); got != commented {
		t.Errorf("typing over a value gave:\n%s", got)
	}
	testkit.Contains(t, after(edit{Op: "rename", Of: one, Value: "Uno"}, edit{Op: "move", Of: one, Index: 1}), "- Two # bare\n      - Uno # painted")
	for _, e := range []edit{{Op: "setType", Of: a, Value: "CL", On: true}, {Op: "markBox", Of: one, Value: "crew"}, {Op: "copy", Of: two}} {
		testkit.Contains(t, after(e), "# four", "# main gun", "# painted", "# bare")
	}
	testkit.Contains(t, d.Text, "name: One # painted\n", "name: Two # bare\n", "name: Two 2\n")
	if got := after(edit{Op: "remove", Of: one}); strings.Contains(got, "painted") || !strings.Contains(got, "name: Two # bare\n") {
		t.Errorf("removing One left:\n%s", got)
	}
	testkit.Contains(t, after(edit{Op: "remove", Of: labelled(d.Model.Design.Controls, "Beams").Items[0].Of}), "damage: {beam_1: 1}")
}

func TestOnlyTheLinesOfAChangeDiffer(t *testing.T) {
	text := testkit.Case(t, "commented.yaml")
	d := newDesk(t, text)
	if got := d.do(edit{Op: "addUnit", Of: d.design("Heron")}); got != text+"- design: Heron\n  name: Heron 1\n" {
		t.Errorf("adding a unit gave:\n%s", got)
	}
	d.retype(text)
	got := d.do(edit{Op: "set", Of: d.design("Egret"), Path: keys("cag"), Value: "2"})
	if strings.Replace(got, "    cag: 2\n", "", 1) != text || got == text {
		t.Errorf("adding a CAG gave:\n%s", got)
	}
}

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
	got := rulestest.Force(t, d.Text).Fleet.Tables[0]
	if !slices.Equal(got.Columns, keys("Roll", "Hit")) || !slices.EqualFunc(got.Rows, [][]string{{"2", "Crew, twice"}, {"3"}, {"4", ""}}, slices.Equal) {
		t.Errorf("got %q and %q", got.Columns, got.Rows)
	}
}

func TestAGameWithNoneOfOurKeys(t *testing.T) {
	d := &desk{t: t, core: &Designer{Games: rules.Games{rulestest.Regatta{}}}}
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
	f.Add(rulestest.ExampleText(f, "outpost"), "set", "range", "9", 22, false)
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
	got := rulestest.Force(t, d.do(edit{Op: "setCell", Of: table.Rows[2].ID, Column: table.Columns[0].ID, Value: "3\tCrew\r\n4\tHull\tNo effect\r\n", On: true})).Fleet.Tables[0]
	if fmt.Sprintf("%q", got.Rows[2:]) != `[["3" "Crew" ""] ["4" "Hull" "No effect"]]` || len(got.Columns) != 3 {
		t.Errorf("got %q under %q", got.Rows, got.Columns)
	}
}
