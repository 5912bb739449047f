package editing_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/designer"
	"fleetsheet/designer/designertest"
	"fleetsheet/designer/editing"
	"fleetsheet/designer/forms"
	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// expectedUnit is what a test expects of a unit.
type expectedUnit struct {
	number      int
	name, group string
}

// Every edit names a unit as the first view did, as if no answer had come. However entries group the units,
// and even where they look alike, it changes that one and no other.
func TestAnEditActsOnTheUnitThatWasMeant(t *testing.T) {
	const lookAlikes = "  - {design: Whippet, count: 3}\n  - {design: Whippet, names: [Twin, Twin]}\n"
	text := strings.Replace(gametest.ExampleText(t, "starter"), "  - {design: Midge", lookAlikes+"  - {design: Midge", 1)
	shared := &designer.Designer{Games: gametest.Games}
	testkit.Seed(t, "40")
	rapid.Check(t, func(t *rapid.T) {
		tab := designertest.New(t)
		tab.Designer = shared
		tab.Show.Pages = nil
		tab.Retype(text)
		var want []expectedUnit
		for _, unit := range tab.Model.Units.Rows {
			want = append(want, expectedUnit{number: unit.ID, name: unit.Name})
		}
		first := slices.Clone(want)
		for step := range 8 {
			word := "Step #" + strconv.Itoa(step)
			action := rapid.SampledFrom([]editing.Action{
				editing.MoveUnit{Step: 1}, editing.Remove{}, editing.Rename{Name: word}, set("group", word), editing.Copy{},
			}).Draw(t, "edit")
			target := rapid.SampledFrom(first).Draw(t, "unit").number
			tab.Do(target, action)
			want = expectAfter(want, target, action, tab)

			var got []expectedUnit
			for i, unit := range gametest.Force(t, tab.Text).Units {
				got = append(got, expectedUnit{number: tab.Model.Units.Rows[i].ID, name: unit.Name, group: unit.Group})
			}
			if !slices.Equal(got, want) {
				t.Fatalf("after %#v on unit %d got %v, want %v", action, target, got, want)
			}
			testkit.Contains(t, tab.Text, "# In a campaign, add the boxes", "# The units, in printing order.")
		}
	})
}

// expectAfter does to a list of units what an edit should. A copy's number and name are taken from the tab.
func expectAfter(units []expectedUnit, target int, action editing.Action, tab *designertest.Tab) []expectedUnit {
	at := slices.IndexFunc(units, func(unit expectedUnit) bool { return unit.number == target })
	if at < 0 {
		return units
	}
	switch action := action.(type) {
	case editing.MoveUnit:
		slices.Reverse(units[at:min(at+2, len(units))])
	case editing.Remove:
		return slices.Delete(units, at, at+1)
	case editing.Rename:
		units[at].name = action.Name
	case editing.Set:
		units[at].group = action.Value
	case editing.Copy:
		copied := expectedUnit{number: tab.Added, name: tab.Model.Units.Rows[at+1].Name, group: units[at].group}
		return slices.Insert(units, at+1, copied)
	}
	return units
}

func TestSquadronsFollowTheirCarrier(t *testing.T) {
	tab := designertest.OpenExample(t, "starter")
	aboard := func() string { return tab.Unit("Red").Aboard.Value + ", " + tab.Unit("Gold").Aboard.Value }
	carrier := tab.Unit("Spare Room").ID
	tab.Do(carrier, editing.Copy{})
	copied := tab.Unit("Spare Room 2").ID
	testkit.Contains(t, tab.Attempt(carrier, editing.Rename{Name: "Spare Room 2"}), "could mean any of 2")
	testkit.Contains(t, tab.Attempt(copied, editing.Rename{Name: "Spare Room"}), "could mean any of 2")

	tab.Do(carrier, editing.Rename{Name: "Early Start"})
	tab.Do(carrier, editing.Rename{Name: "Nest"})
	if aboard() != "Nest, Nest" {
		t.Errorf("after renaming they are aboard %s", aboard())
	}

	tab.Do(carrier, editing.MarkBox{Touch: rules.Touch{Track: "flight_deck", Box: 2}})
	if aboard() != "Nest, " || tab.Preview == nil {
		t.Errorf("with room for four fighters they are aboard %s", aboard())
	}
	testkit.Contains(t, tab.Said, "Unloaded Gold,")
	testkit.Contains(t, tab.Attempt(tab.Unit("Gold").ID, set("aboard", "Nest")), "has room for 0 more")
	tab.Do(carrier, editing.Remove{})
	testkit.Contains(t, tab.Said, "Unloaded Red,")

	tab.Do(wholeFile, addTo("planets"))
	planet := tab.Added
	tab.Do(tab.Unit("Red").ID, set("aboard", "Planet"))
	tab.Do(planet, editing.Rename{Name: "Mars"})
	if aboard() != "Mars, " {
		t.Errorf("after renaming the planet they are aboard %s", aboard())
	}
}

func TestABoxHidesNoDamage(t *testing.T) {
	tab := designertest.OpenExample(t, "starter")
	ship := tab.Unit("Early Start").ID
	// Losing two of propulsion crosses off two boxes of movement.
	slowed := tab.Do(ship, editing.MarkBox{Touch: rules.Touch{Track: "propulsion", Box: 1}})
	refusal := tab.Attempt(ship, editing.MarkBox{Touch: rules.Touch{Track: "movement"}})
	testkit.Contains(t, refusal, "other damage to Early Start")
	third := editing.MarkBox{Touch: rules.Touch{Track: "movement", Box: 2}}
	testkit.Contains(t, tab.Do(ship, third), "{propulsion: 2, movement: 3}")
	if tab.Do(ship, third) != slowed {
		t.Errorf("a second click left:\n%s", tab.Text)
	}

	// A hit on a squadron's crew takes its first fighter.
	squadron := tab.Unit("Red").ID
	tab.Do(squadron, set("damage.crew", "1"))
	secondFighter := editing.MarkBox{Touch: rules.Touch{Track: "fighters", Box: 1}}
	testkit.Contains(t, tab.Do(squadron, secondFighter), "{crew: 1, fighters: 1}")

	tab.Do(ship, editing.MarkBox{Touch: rules.Touch{Track: "crew", Box: 7}})
	testkit.Contains(t, tab.Said, "Now lost, and no longer printed: Early Start.")
}

func TestAnEditChangesNoOtherUnitsCode(t *testing.T) {
	tab := designertest.OpenExample(t, "corsairs")
	before := tab.Model.Units.Rows
	tab.Do(before[0].ID, editing.Remove{})
	tab.Do(before[4].ID, editing.MoveUnit{Step: 1})
	for _, unit := range tab.Model.Units.Rows {
		if !slices.ContainsFunc(before, func(was forms.Unit) bool { return was.ID == unit.ID && was.Code == unit.Code }) {
			t.Errorf("unit %d has become %s in:\n%s", unit.ID, unit.Code, tab.Text)
		}
	}
}

func TestCampaignEdits(t *testing.T) {
	tab := designertest.OpenExample(t, "starter")
	start := tab.Text
	ship := tab.Unit("Early Start").ID
	carrier := tab.Unit("Spare Room").ID
	tab.Do(ship, editing.Choose{Word: "no-turns", On: true})
	tab.Do(ship, editing.MarkBox{Touch: rules.Touch{Track: "crew"}})
	testkit.Contains(t, tab.Do(carrier, set("status", "reserve")), "conditions: [no-turns], damage: {crew: 1}")
	testkit.Contains(t, tab.Model.Total.Summary, "3 in reserve")
	tab.Do(wholeFile, editing.Repair{})
	if tab.Do(carrier, set("status", "active")) != start {
		t.Errorf("repairing left:\n%s", tab.Text)
	}
}

func TestAFleetMovesToANewerNavy(t *testing.T) {
	tab := designertest.New(t)
	tab.Drop(
		workspace.File{Name: "navy.yaml", Text: designertest.Navy},
		workspace.File{Name: "newer.yaml", Text: designertest.Navy + "# newer\n"},
		workspace.File{Name: "renamed.yaml", Text: strings.Replace(designertest.Navy, "Pike", "Halberd", 1)},
	)
	tab.Retype("include: [navy.yaml]\nships: [{design: Pike, count: 2}, {design: Pike, name: Last}]\n")
	tab.Do(wholeFile, editing.Add{Path: []string{"include"}, Value: "newer.yaml"})
	testkit.Contains(t, tab.Text, "include: [newer.yaml]")

	tab.Retype(strings.Replace(tab.Text, "newer", "renamed", 1))
	tab.Do(tab.Unit("Last").ID, set("design", "Halberd"))
	if tab.Model.Total == nil {
		t.Errorf("choosing the new design for one unit left %v", tab.Problems)
	}
}
