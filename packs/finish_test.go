package packs_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/packs"
)

func starterWith(t *testing.T, changes ...change) *battles.Battle {
	return battletest.Read(t, battletest.Examples(t, changes...), "starter.yaml")
}

// marksOf returns what is printed for the unit at an index, on whichever page.
func marksOf(document *packs.Document, unit int) (marks []testkit.Mark) {
	for _, page := range document.Pages {
		for _, mark := range testkit.Marks(builtInFonts, page.Shapes) {
			if mark.Tag.Owner == unit+1 {
				marks = append(marks, mark)
			}
		}
	}
	return marks
}

func spacesAmong(marks []testkit.Mark) []testkit.Mark {
	return slices.DeleteFunc(slices.Clone(marks), func(mark testkit.Mark) bool { return mark.Role() != draw.Space })
}

func TestALastingConditionIsPrintedInTheSteeringSpace(t *testing.T) {
	for _, design := range []string{"Pathfinder", "Whippet"} {
		battle := starterWith(t,
			battletest.AddUnit("starter", "{design: "+design+", name: Sound}"),
			battletest.AddUnit("starter", "{design: "+design+", name: Jammed, conditions: [jammed-left]}"))
		for _, form := range []string{"c", "d", "e", "packed"} {
			document := laidOut(t, battle, sheetsOn(form, ""))
			hasASign := func(unit int) bool {
				marks := marksOf(document, unit)
				return slices.ContainsFunc(marks, func(mark testkit.Mark) bool {
					_, isPath := mark.Shape.(draw.Path)
					holdsIt := func(space testkit.Mark) bool { return testkit.Within(mark.Rect, space.Rect) }
					return isPath && slices.ContainsFunc(spacesAmong(marks), holdsIt)
				})
			}
			if !hasASign(0) || hasASign(1) {
				t.Errorf("%s on form %s: a sign for the jammed one %v, the sound one %v",
					design, form, hasASign(0), hasASign(1))
			}
		}
	}
}

func TestACarriersPlacesLineUp(t *testing.T) {
	const carrier = 1
	spaces := spacesAmong(marksOf(laidOut(t, starterWith(t), sheetsOn("e", "")), carrier))
	edges := map[float64]bool{}
	for _, space := range spaces {
		edges[math.Round(float64(space.X)*10)] = true
	}
	if len(spaces) != 5 || len(edges) != 3 {
		t.Errorf("the places are not five in three columns: %v", spaces)
	}
}

func TestAPackedRecordThatWouldStandAloneTakesThePagesWidth(t *testing.T) {
	battle := starterWith(t, battletest.AddUnit("starter", "{design: Pathfinder, name: Third}"))
	frames := testkit.WithRole(builtInFonts, laidOut(t, battle, sheetsOn("packed", "")).Pages[0], draw.Frame)
	if first, third := frames[0], frames[2]; third.W < 2*first.W || third.H >= first.H {
		t.Errorf("the third record is %v, and the first %v", third, first)
	}
}

func TestUnlimitedFuelIsCountedInTensAndUnits(t *testing.T) {
	fleet := "game: megacarrier\nname: Tankers\nships:\n  - {design: cruiser%s}"
	const scales = "50 40 30 20 10 00 + 9 8 7 6 5 4 3 2 1 0"
	whole := wordsOf(t, battletest.Fleet(t, strings.Replace(fleet, "%s", "", 1)), sheetsOn("", ""))
	holed := wordsOf(t, battletest.Fleet(t, strings.Replace(fleet, "%s", ", damage: {fuel: 1}", 1)), sheetsOn("", ""))
	testkit.Contains(t, whole, scales)
	testkit.Contains(t, holed, "50 49 48")
}

func TestAdviceOnAFileIsReportedButNotPrinted(t *testing.T) {
	battle := starterWith(t,
		battletest.AddKeys("starter", "history: [{name: Vesta, losses: [Early Start]}]"),
		battletest.AddUnit("starter", "{design: Pathfinder, count: 2}"))
	testkit.Contains(t, listed(t, battle, "json"), "among its losses")
	printed := wordsOf(t, battle, only(packs.PartRoster))
	testkit.Contains(t, printed, "over its budget")
	if strings.Contains(printed, "among its losses") {
		t.Errorf("the roster has advice on the file: %s", printed)
	}
}

func TestEveryGamePrintsOnA5(t *testing.T) {
	for _, example := range []string{"standard", "megacarrier", "full-thrust"} {
		pages := laidOut(t, battletest.Example(t, example), packs.Options{Paper: "a5"}).Pages
		testkit.CheckPages(t, builtInFonts, pages, "a5")
		if pages[0].Size != (draw.Size{W: 148, H: 210}) {
			t.Errorf("%s is on paper of %v", example, pages[0].Size)
		}
	}
}

func TestHandoutsAreAllOnOnePaper(t *testing.T) {
	battle := battletest.Siege(t, battletest.AddKeys("lantern", "print: {paper: a4}"))
	handouts, err := packs.Split(battle, packs.Options{}, packs.EncodeOptions{})
	testkit.Must(t, err)
	for _, handout := range handouts {
		if !strings.Contains(string(handout.PDF), "595.28 841.89") {
			t.Errorf("%s is not on A4", handout.Name)
		}
	}
}

func TestAFullThrustShipPrintsAsItsPlayerWroteIt(t *testing.T) {
	const name = "Grand Duchess of the Outer Marches"
	battle := battletest.Fleet(t, `game: full-thrust
scoring: CPV
designs:
  `+name+`: {type: Carrier, mass: 100, hull: 30, parts: [{part: hangar, count: 2}, {part: fighters, count: 2}]}
ships: [{design: `+name+`, code: T1}]`)
	record := wordsOf(t, battle, sheetsOn("", ""))
	testkit.Contains(t, record, "Carrier", "Costed in CPV (250 in plain points)")
	if count := strings.Count(record, "Duchess"); count != 1 {
		t.Errorf("the record has the ship's name %d times", count)
	}
	testkit.Contains(t, wordsOf(t, battle, only(packs.PartMarkers)), "T1 #1", "T1 #2")
}
