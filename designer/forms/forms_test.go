package forms_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/designer/designertest"
	"fleetsheet/designer/editing"
	"fleetsheet/designer/forms"
	"fleetsheet/designer/numbering"
	"fleetsheet/designer/workspace"
)

var labelled = designertest.Labelled

func TestAFormHasOnlyWhatItsTypeCan(t *testing.T) {
	const ofAShip = "Crew Propulsion Targeting Shields Movement CAG Beams Torpedoes Hangar Cost Picture Notes"
	tab := designertest.Open(t, "name: Forms\n")
	for designType, want := range map[string]string{
		"DD":      ofAShip,
		"CV":      "Size(light,standard,super) " + ofAShip,
		"Ftr":     "Fighters Targeting Shields Movement CAG Beams Torpedoes Cost Picture Notes",
		"Missile": "Missiles Warheads Targeting Movement Cost Picture Notes",
	} {
		tab.Do(numbering.WholeFile, editing.AddDesign{Type: designType})
		var got []string
		for _, control := range tab.Model.Design.Controls {
			label := control.Label
			if options := control.Options; options != nil {
				label += fmt.Sprintf("(%s,%s,%s)", options[0].Value, options[1].Value, options[len(options)-1].Value)
			}
			got = append(got, label)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s has %v", designType, got)
		}
	}
	if rate := labelled(labelled(tab.Model.Fleet, "Costs").Items, "Shields"); rate.Blank != "20" {
		t.Errorf("a shield's usual rate shows as %q", rate.Blank)
	}
}

func TestAProblemShowsAtWhatItIsOf(t *testing.T) {
	tab := designertest.OpenExample(t, "starter")
	tab.Type(tab.ChooseDesign("Haven"), designertest.Set("hangar", "4"))
	red := tab.Unit("Red")
	gold := tab.Unit("Gold")
	if len(red.Aboard.Problems) != 0 || len(gold.Aboard.Problems) != 1 || tab.Problems[0].Of != gold.ID {
		t.Errorf("Red has %v and Gold %v", red.Aboard.Problems, gold.Aboard.Problems)
	}
	if tab.Model.Total != nil || tab.Preview != nil {
		t.Error("a fleet with an error has a total or pages")
	}

	firstBeam := func() forms.Control { return labelled(tab.Model.Design.Controls, "Beams").Items[0] }
	tab.Type(firstBeam().Of, designertest.Set("range", "far"))
	if field := labelled(firstBeam().Items, "Range"); field.Value != "far" || len(field.Problems) != 1 {
		t.Errorf("the range is %+v", field)
	}
}

func TestABattlesFormShowsItsSidesAndWhatTheyLack(t *testing.T) {
	tab := designertest.New(t)
	tab.Drop(workspace.File{Name: "a.yaml", Text: designertest.Navy + "name: Pikes\nships: [{design: Pike}]\n"})
	tab.Retype("battle: Raid\nsides: [{name: Blue, fleets: [a.yaml]}, {name: Red, fleets: [a.yaml]}]\n")
	if tab.Battle.Summary != "22 against 22 points" || tab.Battle.Sides[1].Fleets[0].Name != "Pikes" {
		t.Errorf("got %+v", tab.Battle)
	}
	tab.Type(tab.Battle.Sides[1].ID, editing.Add{Path: []string{"fleets"}, Value: "gone.yaml"})
	if gone := tab.Battle.Sides[1].Fleets[1]; gone.Name != "" || len(gone.Problems) != 1 || tab.Battle.Summary != "" {
		t.Errorf("a missing fleet shows as %+v", gone)
	}
}

// offered lists the words of a unit's choices under Aboard.
func offered(tab *designertest.Tab, unit string) string {
	var words []string
	for _, option := range tab.Unit(unit).Aboard.Options {
		words = append(words, option.Words)
	}
	return strings.Join(words, "; ")
}

func TestAboardOffersOnlyWhatTakesTheCraft(t *testing.T) {
	const megaCarrier = `game: megacarrier
ships:
  - {design: carrier, name: Ark}
  - {design: battleship, name: Fist}
  - {design: carrier, name: Wreck, status: lost}
  - {design: escort}
  - {design: destroid, count: 3, aboard: Ark}
  - {design: mecha, name: Ace}
`
	const redChicken = `planets: [Mars]
designs:
  Nest: {type: CV, crew: 6, propulsion: 4, targeting: 4, movement: 6, hangar: 8}
  Wing: {type: Ftr, fighters: 4, targeting: 4, movement: 12}
ships:
  - {design: Nest, names: [Full, Half]}
  - {design: Wing, names: [A, B], aboard: Full}
  - {design: Wing, name: C, aboard: Half}
`
	for _, c := range []struct{ fleet, unit, want string }{
		{megaCarrier, "Ace", "Ark (3 aboard)"},
		{megaCarrier, "destroid 1", "Ark (room for 7); Fist (0 aboard)"},
		{redChicken, "A", "Mars; Full (full); Half (room for 4 of 8)"},
		{redChicken, "C", "Mars; Half (room for 4 of 8)"},
	} {
		tab := designertest.Open(t, c.fleet)
		if got := offered(tab, c.unit); got != c.want {
			t.Errorf("%s is offered %q, not %q", c.unit, got, c.want)
		}
		for _, option := range tab.Unit(c.unit).Aboard.Options {
			tab.Do(tab.Unit(c.unit).ID, designertest.Set("aboard", option.Value))
		}
	}
}

func TestCarriersOfOneNameAreOfferedByTheirCodes(t *testing.T) {
	tab := designertest.Open(t, "game: megacarrier\nships: [{design: carrier, names: [Ark, Ark]}, {design: mecha}]\n")
	second := tab.Unit("mecha").Aboard.Options[1]
	tab.Do(tab.Unit("mecha").ID, designertest.Set("aboard", second.Value))
	code := tab.Model.Units.Rows[1].Code
	if second.Words != code+" Ark (0 aboard)" || tab.Unit("mecha").Aboard.Value != code {
		t.Errorf("choosing %+v gave %+v", second, tab.Unit("mecha").Aboard)
	}
}
