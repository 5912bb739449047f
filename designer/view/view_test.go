package view_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet/designer/designertest"
	"fleetsheet/designer/editing"
	"fleetsheet/designer/library"
	"fleetsheet/designer/numbering"
	"fleetsheet/designer/preview"
	"fleetsheet/designer/workspace"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

var set = designertest.Set

func TestEveryUnitAndPageOfALargeFleetCanBeReached(t *testing.T) {
	tab := designertest.Open(t, designertest.StarterWith(t, 1200))
	tab.Show.Pages = []int{tab.Preview.Count - 1}
	tab.Show.Units.Search = "PET 1199"
	tab.Refresh()
	isFound := slices.Equal(tab.UnitNames(), []string{"Whippet 1199"})
	if tab.Preview.Count < 200 || len(tab.Preview.Pages) != 1 || !isFound {
		t.Fatalf("%d of %d pages, and %v", len(tab.Preview.Pages), tab.Preview.Count, tab.UnitNames())
	}

	tab.Do(tab.Unit("Whippet 1199").ID, editing.Copy{})
	if tab.Model.Units.From != 1200 || tab.Unit("Whippet 1201").ID != tab.Added {
		t.Errorf("the copy is not in view among %v", tab.UnitNames())
	}

	tab.Show.Have = []string{tab.Preview.Pages[0].Key}
	tab.Do(tab.ChooseDesign("Pathfinder"), set("movement", "7"))
	if tab.Preview.Pages[0].Drawing != nil {
		t.Error("a page that had not changed was sent again")
	}
}

func TestAnEditSendsOnlyThePiecesThatItChanges(t *testing.T) {
	tab := designertest.OpenExample(t, "starter")
	for _, piece := range tab.Preview.Pages[0].Drawing.Pieces {
		tab.Show.Have = append(tab.Show.Have, piece.Key)
	}
	unit := tab.Unit("Early Start").ID
	tab.Do(unit, editing.MarkBox{Touch: rules.Touch{Track: "crew"}})
	pieces := tab.Preview.Pages[0].Drawing.Pieces
	sent := slices.DeleteFunc(slices.Clone(pieces), func(piece preview.Piece) bool { return piece.Group == nil })
	if len(sent) != 1 || sent[0].Boxes[0].Unit != unit {
		t.Errorf("%d of %d pieces were sent", len(sent), len(pieces))
	}
}

// What a Designer keeps must never show: it draws what one that has just started does.
func TestKeptRecordsAreDrawnAsFreshOnesAre(t *testing.T) {
	for _, name := range []string{"starter", "megacarrier"} {
		tab := designertest.OpenExample(t, name)
		first := tab.Model.Units.Rows[0].ID
		second := tab.Model.Units.Rows[1].ID
		for _, edit := range []struct {
			of     int
			action editing.Action
		}{
			{first, editing.MoveUnit{Step: 1}},
			{first, set("notes", "Scratched")},
			{second, editing.Rename{Name: "Other"}},
			{numbering.WholeFile, set("color", "red")},
			{numbering.WholeFile, set("print.paper", "a4")},
			{first, editing.Copy{}},
			{numbering.WholeFile, set("print.mono", "true")},
			{second, editing.Remove{}},
		} {
			tab.Do(edit.of, edit.action)
			fresh := designertest.New(t)
			fresh.View = tab.View
			fresh.Refresh()
			if fresh.Ink(fresh.Preview.Pages[0]) != tab.Ink(tab.Preview.Pages[0]) {
				t.Errorf("%s is drawn otherwise after %#v", name, edit.action)
			}
		}
	}
}

func TestATemplateAndAFontOfOnesOwn(t *testing.T) {
	tab := designertest.OpenExample(t, "starter")
	ink := func() string { return tab.Ink(tab.Preview.Pages[0]) }
	form := designertest.Ask[workspace.TextFile](tab, "startTemplate", library.StartTemplateRequest{Form: "card"})
	tab.Drop(workspace.File{Name: form.Name, Text: form.Text}, workspace.File{Name: "Go.ttf", Data: goregular.TTF})
	plain := ink()
	seen := []string{plain}
	for key, name := range map[string]string{"print.template": form.Name, "print.font": "Go.ttf"} {
		tab.Do(numbering.WholeFile, set(key, name))
		if slices.Contains(seen, ink()) {
			t.Errorf("%s changed nothing", key)
		}
		seen = append(seen, ink())
	}

	tab.Do(numbering.WholeFile, set("print.form", "e"))
	tab.Do(numbering.WholeFile, set("print.font", ""))
	if ink() != plain {
		t.Errorf("going back to the built-in ones left:\n%s", tab.Text)
	}

	tab.Retype(form.Text)
	if !tab.IsTemplate || tab.Preview.Count == 0 || tab.About(form.Name).Kind != "template" {
		t.Errorf("the template has %v", tab.Problems)
	}
}

func TestIncludesResolveInTheLibrary(t *testing.T) {
	tab := designertest.Open(t, designertest.Patrol)
	testkit.Contains(t, tab.Problems[0].Message, "the library has no Navy.yaml")
	tab.Drop(workspace.File{Name: "navy.yaml", Text: designertest.Navy})
	tab.Refresh()
	if tab.Model.Total.Points != 22 {
		t.Errorf("with its navy the fleet has %v", tab.Problems)
	}

	dearer := strings.Replace(designertest.Navy, "crew: 4", "crew: 5", 1)
	tab.Library["navy.yaml"] = workspace.File{Name: "navy.yaml", Text: dearer}
	tab.Refresh()
	if tab.Model.Total.Points != 25 {
		t.Errorf("after the navy changed the fleet costs %d", tab.Model.Total.Points)
	}
}

// The time includes that of making the request and reading the reply, as the page would.
func BenchmarkViewAfterAnEdit(b *testing.B) {
	for _, units := range []int{30, 200} {
		b.Run(fmt.Sprint(units, " units"), func(b *testing.B) {
			tab := designertest.Open(b, designertest.StarterWith(b, units-4))
			design := tab.ChooseDesign("Whippet")
			for i := 0; b.Loop(); i++ {
				tab.Type(design, set("crew", strconv.Itoa(2+i%5)))
			}
		})
	}
}
