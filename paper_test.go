package fleetsheet_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fleetsheet"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
	"fleetsheet/templates"
)

func TestThePacksTakeFewPages(t *testing.T) {
	for names, want := range map[string][2]int{"starter": {3, 2}, "standard": {7, 4}, "lantern ember": {8, 5}, "megacarrier": {4, 4}} {
		var battle []*fleetsheet.Fleet
		for name := range strings.FieldsSeq(names) {
			battle = append(battle, example(t, name))
		}
		for i, form := range []string{battle[0].Game.DefaultForm(), "packed"} {
			for _, paper := range []string{"letter", "a4"} {
				pages := laidOut(t, options{Form: form, Paper: paper}, battle...).Pages
				if testkit.CheckPages(t, set, pages, paper); len(pages) != want[i] {
					t.Errorf("%s on form %s and %s takes %d pages, want %d", names, form, paper, len(pages), want[i])
				}
				last, words := pages[len(pages)-1], testkit.Words(pages...)
				if slices.IndexFunc(pages, func(p draw.Page) bool { return p.Cuts != nil }) != len(pages)-1 || len(testkit.WithRole(set, last, draw.Frame)) > 0 || strings.Contains(testkit.Words(last), "Total") {
					t.Errorf("%s on form %s: the markers do not have the last page to themselves", names, form)
				}
				needed, _ := battle[0].Game.Reference([]*rules.Force{battle[0].Force})
				template, _ := templates.BuiltIn(battle[0].Game, form)
				for _, table := range needed {
					testkit.Contains(t, words, template.Reference[table.ID].Title)
				}
			}
		}
	}
}

func TestPackedGivesBigShipsBigBoxesAndEveryShipItsSteering(t *testing.T) {
	fleet := example(t, "standard")
	sizes, steering, frames := map[int]draw.Length{}, map[int]int{}, 0
	for _, page := range laidOut(t, options{Form: "packed", Parts: only(fleetsheet.PartSheets)}, fleet).Pages {
		frames += len(testkit.WithRole(set, page, draw.Frame))
		for _, mark := range testkit.Marks(set, page.Shapes) {
			if text, _ := mark.Shape.(draw.Text); text.Text == "Steering" {
				steering[mark.Tag.Owner]++
			} else if mark.Role() == draw.CheckBox {
				sizes[mark.Tag.Owner] = mark.H
			} else if mark.Role() == draw.Space && min(mark.W, mark.H) < markers.DefaultSize {
				t.Errorf("%v holds no marker", mark)
			}
		}
	}
	for i, unit := range fleet.Units {
		if steering[i+1] != 1 || sizes[i+1] < 3.5 || sizes[i+1] > sizes[1] {
			t.Errorf("%s has %d steering spaces and boxes of %vmm", unit.Name, steering[i+1], sizes[i+1])
		}
	}
	if sizes[1] < 4.5 || sizes[len(fleet.Units)] != 3.5 || frames > 14 {
		t.Errorf("the flagship's boxes are %vmm, and there are %d heads", sizes[1], frames)
	}
}

func TestAGameWithNoPackedFormIsPackedAllTheSame(t *testing.T) {
	text := strings.Replace(gametest.RegattaFleet, "name: Puffin", "count: 12", 1)
	fleet, problems := fleetsheet.Read("f.yaml", []byte(text), nil, fleetsheet.LoadOptions{Games: catalog.Games{gametest.Regatta{}}})
	testkit.Must(t, problems.Err())
	count := func(form string) int {
		return len(laidOut(t, options{Form: form, Parts: only(fleetsheet.PartSheets)}, fleet).Pages)
	}
	if count("packed") != 1 || count("log") < 3 {
		t.Errorf("%d pages packed, and %d on its own form", count("packed"), count("log"))
	}
}

func TestTablesGoBesideTheUnitsThatNeedThem(t *testing.T) {
	for _, form := range []string{"d", "e", "packed"} {
		for _, paper := range papers {
			var got, want []int
			for i, page := range laidOut(t, options{Form: form, Paper: paper, Parts: only(fleetsheet.PartSheets)}, example(t, "standard")).Pages {
				if words := testkit.Words(page); strings.Contains(words, "Squadron damage") {
					got = append(got, i)
				}
				if strings.Contains(testkit.Words(page), "Wasp") {
					want = append(want, i)
				}
			}
			if !slices.Equal(got, want) && (form != "packed" || len(got) != 1 || !slices.Contains(want, got[0])) {
				t.Errorf("form %s on %s: the squadrons are on pages %v, and their table on %v", form, paper, want, got)
			}
		}
	}
}

func TestACarrierHasPlacesForItsMarkers(t *testing.T) {
	for _, form := range templates.Names(gametest.Games[0]) {
		for _, paper := range papers {
			page := laidOut(t, options{Form: form, Paper: paper, Parts: only(fleetsheet.PartSheets)}, example(t, "starter")).Pages[0]
			spaces := testkit.WithRole(set, page, draw.Space)
			var places []string
			for _, mark := range testkit.Marks(set, page.Shapes) {
				holds := func(space testkit.Mark) bool {
					return testkit.Within(mark.Rect, space.Rect) && min(space.W, space.H) >= markers.DefaultSize
				}
				if text, ok := mark.Shape.(draw.Text); ok && mark.Tag.Owner == 2 && text.Text != "Steering" && slices.ContainsFunc(spaces, holds) {
					places = append(places, text.Text)
				}
			}
			if slices.Sort(places); fmt.Sprint(places) != "[Deck hits Landed Ready Rearming]" {
				t.Errorf("form %s on %s: %v", form, paper, places)
			}
		}
	}
}

func TestMarkersAreThoseThatAreNeeded(t *testing.T) {
	const station = "{type: Stn, crew: 4, propulsion: 2, targeting: 4, shields: %d, beams: [{bearing: 360, range: 20, to_hit: 4, dice: 1}]}"
	for design, want := range map[string]string{
		fmt.Sprintf(station, 3): "Front only, Bridge hit", fmt.Sprintf(station, 0): "Bridge hit",
		"{type: FF, crew: 1, propulsion: 1, targeting: 4, movement: 12}": "No turns, Bridge hit",
	} {
		words := testkit.Words(laidOut(t, options{Parts: only(fleetsheet.PartMarkers)}, checked(t, "designs: {A: "+design+"}\nships: [{design: A}]")).Pages...)
		got := slices.DeleteFunc([]string{"Front only", "No turns", "Bridge hit"}, func(label string) bool { return !strings.Contains(words, label) })
		if strings.Join(got, ", ") != want || strings.Contains(words, "24″") != strings.Contains(design, "beams") || strings.Contains(words, "25″") {
			t.Errorf("%s gets:\n%s", design, words)
		}
	}
}

func TestGaugesTakeAPageOnlyWhenNamed(t *testing.T) {
	count := func(kinds ...string) (pages int, hasRule bool) {
		chosen := fleetsheet.MarkerOptions{Selection: markers.Selection{Kinds: kinds, Counts: map[string]int{"shield": 65}}}
		document := laidOut(t, options{Parts: only(fleetsheet.PartMarkers), Markers: chosen}, example(t, "lantern"))
		testkit.CheckPages(t, set, document.Pages, "letter")
		return len(document.Pages), strings.Contains(testkit.Words(document.Pages...), "Range rule")
	}
	if got := fmt.Sprint(fmt.Sprint(count("shield")), ";", fmt.Sprint(count("shield", "range-rule")), ";", fmt.Sprint(count("range-rule"))); got != "1 false;2 true;1 true" {
		t.Error(got)
	}
}

func TestAMonsterShipPrintsAsAWhole(t *testing.T) {
	text := strings.Replace(gametest.ExampleText(t, "outpost"), "  - {design: Gnat, count: 3,", "  - {design: Turret, name: Tail, group: leviathan}\n  - {design: Gnat, count: 3,", 1)
	fleet := checked(t, text)
	for _, form := range templates.Names(fleet.Game) {
		pages := laidOut(t, options{Form: form}, fleet).Pages
		testkit.CheckPages(t, set, pages, "letter")
		page := pages[slices.IndexFunc(pages, func(page draw.Page) bool { return strings.Contains(testkit.Words(page), "Monster ship") })]
		marks := testkit.Marks(set, page.Shapes)
		heading := marks[slices.IndexFunc(marks, func(m testkit.Mark) bool {
			text, _ := m.Shape.(draw.Text)
			return strings.Contains(text.Text, "Installations: 3, targets: 1")
		})]
		frame := marks[slices.IndexFunc(marks, func(m testkit.Mark) bool { return m.Role() == draw.Frame && testkit.Within(heading.Rect, m.Rect) })]
		var inside []string
		for _, mark := range marks {
			if mark.Role() == draw.CheckBox && testkit.Within(mark.Rect, frame.Rect) {
				inside = append(inside, fleet.Units[mark.Tag.Owner-1].Name)
			}
		}
		if got := strings.Join(slices.Compact(inside), ", "); got != "Turret 1, Turret 2, Tail, Exhaust port" {
			t.Errorf("form %s has under its heading: %s", form, got)
		}
		counters := testkit.Words(pages[len(pages)-1])
		if testkit.Contains(t, counters, "Tail", "Exhaust"); strings.Contains(counters, "Last Orders") {
			t.Errorf("a ship that is no part of it has a counter")
		}
	}
}

func TestBlankFormsHaveCraftRowsAndEmptyHitTables(t *testing.T) {
	for form, rows := range map[string][]string{"c": {"Squadron or volley", "Warheads"}, "d": {"Squadron or volley"}, "e": {"Squadron\n", "Volley\n", "Fighter", "Missile"}, "packed": {"Volley\n"}} {
		for _, paper := range papers {
			document, err := fleetsheet.LayOutBlank(1, options{Form: form, Paper: paper})
			testkit.Must(t, err)
			testkit.CheckPages(t, set, document.Pages, paper)
			testkit.Contains(t, testkit.Words(document.Pages[0]), append(rows, "Hit table\n", "Special damage", "d10", "Turn sequence")...)
		}
	}
}

func TestATiledMapHasNoSliver(t *testing.T) {
	for columns := 11; columns <= 31; columns += 4 {
		document, err := fleetsheet.LayOutMap(markers.Map{Columns: columns, Rows: columns}, options{})
		testkit.Must(t, err)
		var hexes []int
		for _, page := range document.Pages {
			hexes = append(hexes, len(regexp.MustCompile(`(?m)^\d{4}$`).FindAllString(testkit.Words(page), -1)))
		}
		if slices.Min(hexes)*3 < slices.Max(hexes)*2 {
			t.Errorf("%d columns: the pages have %v hexes", columns, hexes)
		}
	}
}

func TestASmallMonsterShipTakesOneSlot(t *testing.T) {
	if pages := laidOut(t, options{Parts: only(fleetsheet.PartSheets)}, example(t, "outpost")).Pages; len(pages) != 2 {
		t.Errorf("the outpost takes %d pages", len(pages))
	}
}
