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
