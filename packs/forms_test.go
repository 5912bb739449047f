package packs_test

import (
	"slices"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/games"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/packs"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// These tests are of how the bundled fleets come out on the built-in forms.

func TestPackedGivesEveryShipItsSteeringAndBoxesOfLikeSize(t *testing.T) {
	standard := battletest.Example(t, "standard")
	// A mark's owner is its unit's number, counted from 1.
	boxSizes := map[int]draw.Length{}
	steeringSpaces := map[int]int{}
	heads := 0
	for _, page := range laidOut(t, standard, sheetsOn("packed", "")).Pages {
		heads += len(testkit.WithRole(builtInFonts, page, draw.Frame))
		for _, mark := range testkit.Marks(builtInFonts, page.Shapes) {
			switch {
			case textOf(mark) == "Steering":
				steeringSpaces[mark.Tag.Owner]++
			case mark.Role() == draw.CheckBox:
				boxSizes[mark.Tag.Owner] = mark.H
			case mark.Role() == draw.Space && min(mark.W, mark.H) < markers.DefaultSize:
				t.Errorf("%v holds no marker", mark)
			}
		}
	}
	units := standard.Members[0].Units
	flagships := boxSizes[1]
	for i, unit := range units {
		if size := boxSizes[i+1]; steeringSpaces[i+1] != 1 || size < 3.5 || size > 4.1 {
			t.Errorf("%s has %d steering spaces and boxes of %vmm", unit.Name, steeringSpaces[i+1], size)
		}
	}
	if flagships < 3.9 || heads > 16 {
		t.Errorf("the flagship's boxes are %vmm, and there are %d heads", flagships, heads)
	}
}

func TestAGameWithNoPackedFormIsPackedAllTheSame(t *testing.T) {
	dinghies := regatta(t, strings.Replace(gametest.RegattaFleet, "name: Puffin", "count: 12", 1))
	packed := len(laidOut(t, dinghies, sheetsOn("packed", "")).Pages)
	own := len(laidOut(t, dinghies, sheetsOn("log", "")).Pages)
	if packed != 1 || own < 3 {
		t.Errorf("%d pages packed, and %d on its own form", packed, own)
	}
}

// pagesWith returns the indexes of the pages that have a text.
func pagesWith(pages []draw.Page, text string) (indexes []int) {
	for i, page := range pages {
		if strings.Contains(testkit.Words(page), text) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func TestTablesGoBesideTheUnitsThatNeedThem(t *testing.T) {
	standard := battletest.Example(t, "standard")
	for _, form := range []string{"d", "e", "packed"} {
		for _, paper := range papers {
			pages := laidOut(t, standard, sheetsOn(form, paper)).Pages
			tables := pagesWith(pages, "Squadron damage")
			squadrons := pagesWith(pages, "Wasp")
			isPackedOnce := form == "packed" && len(tables) == 1 && slices.Contains(squadrons, tables[0])
			if !slices.Equal(tables, squadrons) && !isPackedOnce {
				t.Errorf("form %s on %s: the squadrons are on pages %v, and their table on %v", form, paper, squadrons, tables)
			}
		}
	}
}

// markerPlaces returns the captions of a unit's spaces that a marker fits in, besides its steering, in sorted order.
func markerPlaces(page draw.Page, owner int) (captions []string) {
	spaces := testkit.WithRole(builtInFonts, page, draw.Space)
	for _, mark := range testkit.Marks(builtInFonts, page.Shapes) {
		holdsIt := func(space testkit.Mark) bool {
			return testkit.Within(mark.Rect, space.Rect) && min(space.W, space.H) >= markers.DefaultSize
		}
		caption := textOf(mark)
		if mark.Tag.Owner == owner && caption != "" && caption != "Steering" && slices.ContainsFunc(spaces, holdsIt) {
			captions = append(captions, caption)
		}
	}
	slices.Sort(captions)
	return captions
}

func TestACarrierHasPlacesForItsMarkers(t *testing.T) {
	const spareRoom = 2
	starter := battletest.Example(t, "starter")
	for _, form := range templates.Names(starter.Members[0].Game) {
		for _, paper := range papers {
			t.Run(form+" "+paper, func(t *testing.T) {
				page := laidOut(t, starter, sheetsOn(form, paper)).Pages[0]
				checkList(t, markerPlaces(page, spareRoom), "Deck hits", "Landed", "Ready", "Rearming")
			})
		}
	}
}

func TestATurningMarkerFitsTheSteeringSpace(t *testing.T) {
	standard := battletest.Example(t, "standard")
	for _, form := range []string{"d", "e", "card"} {
		space := testkit.WithRole(builtInFonts, laidOut(t, standard, sheetsOn(form, "")).Pages[0], draw.Space)[0]
		for _, shape := range shapes {
			if marker := shape.Extent(markers.DefaultSize); marker.W > space.W || marker.H > space.H {
				t.Errorf("a %s marker is %v, and form %s has %v", shape, marker, form, space)
			}
		}
	}
}

// unitsUnder names the units whose boxes are in the frame that has a heading.
func unitsUnder(page draw.Page, heading string, units []rules.Unit) (names []string) {
	marks := testkit.Marks(builtInFonts, page.Shapes)
	isHeading := func(mark testkit.Mark) bool { return strings.Contains(textOf(mark), heading) }
	head := marks[slices.IndexFunc(marks, isHeading)]
	isItsFrame := func(mark testkit.Mark) bool {
		return mark.Role() == draw.Frame && testkit.Within(head.Rect, mark.Rect)
	}
	frame := marks[slices.IndexFunc(marks, isItsFrame)]
	for _, mark := range marks {
		if mark.Role() == draw.CheckBox && testkit.Within(mark.Rect, frame.Rect) {
			names = append(names, units[mark.Tag.Owner-1].Name)
		}
	}
	return slices.Compact(names)
}

func TestAMonsterShipPrintsAsAWhole(t *testing.T) {
	const gnats = "  - {design: Gnat, count: 3,"
	const tail = "  - {design: Turret, name: Tail, group: leviathan}\n"
	outpost := exampleWith(t, change{Example: "outpost", Old: gnats, New: tail + gnats})
	fleet := outpost.Members[0]
	for _, form := range templates.Names(fleet.Game) {
		t.Run(form, func(t *testing.T) {
			pages := laidOut(t, outpost, packs.Options{Form: form}).Pages
			testkit.CheckPages(t, builtInFonts, pages, "letter")
			page := pages[pagesWith(pages, "Monster ship")[0]]
			checkList(t, unitsUnder(page, "Installations: 3, targets: 1", fleet.Units),
				"Turret 1", "Turret 2", "Tail", "Exhaust port")

			// Only the monster's own parts have counters.
			counters := testkit.Words(pages[len(pages)-1])
			testkit.Contains(t, counters, "Tail", "Exhaust")
			checkLacks(t, counters, "Last Orders")
		})
	}
}

func TestASmallMonsterShipTakesOneSlot(t *testing.T) {
	if pages := laidOut(t, battletest.Example(t, "outpost"), only(packs.PartSheets)).Pages; len(pages) != 2 {
		t.Errorf("the outpost takes %d pages", len(pages))
	}
}

func TestAWrittenOutFormPrintsAsTheBuiltInOne(t *testing.T) {
	for _, game := range games.All() {
		fleet := battletest.Example(t, game.Format().Starter)
		for _, form := range templates.Names(game) {
			source, err := templates.Source(game, form)
			testkit.Must(t, err)
			template, err := battles.Reader{}.ReadTemplate("t.yaml", source)
			testkit.Must(t, err)
			if pdfOf(t, fleet, packs.Options{Template: template}) != pdfOf(t, fleet, packs.Options{Form: form}) {
				t.Errorf("form %s differs when written out", form)
			}
		}
	}
}
