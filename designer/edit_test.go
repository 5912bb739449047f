package designer

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// Every edit names a unit as the first view did, as if no answer had come. However entries group the units,
// and even where they look alike, it changes that one and no other.
func TestAnEditActsOnTheUnitThatWasMeant(t *testing.T) {
	testkit.Seed(t, "40")
	rapid.Check(t, func(t *rapid.T) {
		d := newDesk(t, strings.Replace(gametest.ExampleText(t, "starter"), "  - {design: Midge", "  - {design: Whippet, count: 3}\n  - {design: Whippet, names: [Twin, Twin]}\n  - {design: Midge", 1))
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
			units := gametest.Force(t, d.Text).Units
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
	force := gametest.Force(t, d.do(edit{Op: "setType", Of: d.design("Vent 2"), Value: "DD", On: true}))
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
	if hangar := gametest.Force(t, named).Designs[0].Values.Get("hangar"); hangar != 48 || d.Model.Design.MadeUp != "Ark" {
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
