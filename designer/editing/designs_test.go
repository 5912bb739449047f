package editing_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"fleetsheet/designer"
	"fleetsheet/designer/designertest"
	"fleetsheet/designer/editing"
	"fleetsheet/designer/forms"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func TestDesignEdits(t *testing.T) {
	tab := designertest.OpenExample(t, "outpost")
	tab.Do(tab.ChooseDesign("Keep"), editing.Rename{Name: "Fort"})
	tab.Do(tab.ChooseDesign("Vent"), editing.Copy{})
	tab.Do(tab.ChooseDesign("Turret"), editing.Remove{})
	tab.Do(tab.ChooseDesign("Quiver"), editing.Remove{})
	tab.Do(tab.ChooseDesign("Vent"), addTo("torpedoes"))
	tab.Do(tab.ChooseDesign("Vent 2"), editing.SetType{Type: "DD", TakeTypical: true})
	force := gametest.Force(t, tab.Text)
	var costs []string
	for _, design := range force.Designs {
		costs = append(costs, design.Name+" "+strconv.Itoa(design.Cost))
	}
	got := strings.Join(costs, ", ")
	if got != "Fort 3169, Vent 631, Vent 2 516, Gnat 253, Dart 300, Limpet 300" || len(force.Units) != 9 {
		t.Errorf("got %s and %d units", got, len(force.Units))
	}
}

func TestAnyTypeCanBecomeAnyOther(t *testing.T) {
	tab := designertest.New(t)
	tab.Show.Pages = nil
	for _, game := range designertest.Ask[designer.Setup](tab, "setup", designer.SetupRequest{}).Games {
		for _, from := range game.Types {
			tab.Retype("game: " + game.ID + "\n")
			tab.Do(wholeFile, editing.AddDesign{Type: from.Value})
			start := tab.View
			for _, to := range game.Types {
				tab.View = start
				tab.Do(tab.Model.Design.ID, editing.SetType{Type: to.Value})
				if tab.Model.Design.Type != to.Value || tab.Model.Total == nil {
					t.Errorf("%s to %s gave %v in:\n%s", from.Value, to.Value, tab.Problems, tab.Text)
				}
			}
		}
	}
}

func TestANewTypeKeepsTheValuesThatItCan(t *testing.T) {
	tab := designertest.Open(t, commented)
	got := tab.Do(tab.ChooseDesign("A"), editing.SetType{Type: "CL"})
	if got != strings.Replace(commented, "DD", "CL", 1) {
		t.Errorf("a new type gave:\n%s", got)
	}
}

func TestAMadeUpTypeKeepsItsSize(t *testing.T) {
	text := strings.Replace(commented, "DD", "super-carrier", 1)
	tab := designertest.Open(t, text)
	design := tab.ChooseDesign("A")
	named := tab.Do(design, editing.NameType{Name: "Ark"})
	hangar := gametest.Force(t, named).Designs[0].Values.Get("hangar")
	if hangar != 48 || tab.Model.Design.MadeUp != "Ark" {
		t.Errorf("the hangar is %v in:\n%s", hangar, named)
	}
	if tab.Do(design, editing.NameType{}) != text {
		t.Errorf("taking the name away left:\n%s", tab.Text)
	}
}

func TestFitOffersHoldOnlyForTheirValues(t *testing.T) {
	tab := designertest.Open(t, commented)
	design := tab.ChooseDesign("A")
	request := editing.FitRequest{Subject: tab.Subject(), Identities: tab.Identities, Design: design, Cost: "300"}
	offers := designertest.Ask[editing.Offers](tab, "fit", request)
	for _, offer := range offers {
		tab.Retype(commented)
		// The first beam's two dice are lost, and no offer may take those away.
		tab.Do(design, editing.ApplyFit{Cost: "300", Offer: offer.Words})
		if tab.Model.Design.Cost != "300" {
			t.Errorf("%s costs %s", offer.Words, tab.Model.Design.Cost)
		}
	}
	tab.Retype(strings.Replace(commented, "crew: 4", "crew: 3", 1))
	stale := editing.ApplyFit{Cost: "300", Offer: offers[len(offers)-1].Words}
	testkit.Contains(t, tab.Attempt(design, stale), "has changed since")
	isCAG := func(lock forms.Option) bool { return lock.Value == "cag" && lock.Words == "CAG" && !lock.On }
	if locks := tab.Model.Design.Locks; !slices.ContainsFunc(locks, isCAG) {
		t.Errorf("the blank CAG is not among the locks %v", locks)
	}
}
