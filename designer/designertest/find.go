package designertest

import (
	"encoding/json"
	"regexp"
	"slices"

	"fleetsheet/designer/forms"
	"fleetsheet/designer/preview"
	"fleetsheet/internal/testkit"
)

// This file finds things in the view.

// UnitNames lists the units that are in view.
func (tab *Tab) UnitNames() (names []string) {
	for _, unit := range tab.Model.Units.Rows {
		names = append(names, unit.Name)
	}
	return names
}

// Unit returns the unit in view that has a name.
func (tab *Tab) Unit(name string) forms.Unit {
	tab.t.Helper()
	i := slices.Index(tab.UnitNames(), name)
	if i < 0 {
		tab.t.Fatalf("there is no unit %s in %v", name, tab.UnitNames())
	}
	return tab.Model.Units.Rows[i]
}

// ChooseDesign shows a design's form, and returns its number.
func (tab *Tab) ChooseDesign(name string) int {
	tab.t.Helper()
	for _, row := range tab.Model.Designs.Rows {
		if row.Name == name {
			tab.Show.Design = row.ID
			tab.Refresh()
			return row.ID
		}
	}
	tab.t.Fatalf("there is no design %s", name)
	return 0
}

// Labelled returns the control that has a label, or the zero value.
func Labelled(controls []forms.Control, label string) forms.Control {
	for _, control := range controls {
		if control.Label == label {
			return control
		}
	}
	return forms.Control{}
}

var drawingKeys = regexp.MustCompile(`"key":"\w+"`)

// Ink returns a page's drawing without its keys, which differ from one Designer to another.
func (tab *Tab) Ink(page preview.Page) string {
	tab.t.Helper()
	data, err := json.Marshal(page.Drawing)
	testkit.Must(tab.t, err)
	return drawingKeys.ReplaceAllString(string(data), "")
}
