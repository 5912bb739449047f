package packs_test

import (
	"errors"
	"regexp"
	"slices"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/packs"
	"fleetsheet/templates"
)

func TestBlankFormsHaveCraftRowsAndEmptyHitTables(t *testing.T) {
	for form, rows := range map[string][]string{
		"c":      {"Squadron or volley", "Warheads"},
		"d":      {"Squadron or volley"},
		"e":      {"Squadron\n", "Volley\n", "Fighter", "Missile"},
		"packed": {"Volley\n"},
	} {
		for _, paper := range papers {
			document, err := packs.LayOutBlank(1, packs.Options{Form: form, Paper: paper})
			testkit.Must(t, err)
			testkit.CheckPages(t, builtInFonts, document.Pages, paper)
			printed := testkit.Words(document.Pages[0])
			testkit.Contains(t, printed, rows...)
			testkit.Contains(t, printed, "Hit table\n", "Special damage", "d10", "Turn sequence")
		}
	}
}

func TestBlankFormsAreForTheirTemplatesGame(t *testing.T) {
	template, err := templates.BuiltIn(battletest.Example(t, "megacarrier").Members[0].Game, "")
	testkit.Must(t, err)
	document, err := packs.LayOutBlank(1, packs.Options{Template: template})
	testkit.Must(t, err)
	testkit.Contains(t, document.Title, "MegaCarrier: blank ")
}

func TestTooFewOrTooManyBlankFormsAreRefused(t *testing.T) {
	for _, pages := range []int{0, limits.BlankPages + 1} {
		_, err := packs.LayOutBlank(pages, packs.Options{})
		checkError(t, err, "blank forms come in 1 to ")
	}
}

func TestMarkerOptionsThatMeanNothingAreRefused(t *testing.T) {
	for want, options := range map[string]markers.Options{
		"size is":        {Size: 1},
		"bleed is":       {Bleed: -9},
		`shape "circle"`: {Shape: "circle"},
		`sides "double"`: {Sides: "double"},
	} {
		_, err := packs.LayOutSupply(packs.Options{Markers: packs.MarkerOptions{Options: options}})
		checkError(t, err, want)
	}
}

func TestFacesAreNamedForTheirFleetsOnlyWhereThereAreSeveral(t *testing.T) {
	var options packs.Options
	options.Markers.Kinds = []string{"bridge-hit"}
	titles := func(battle *battles.Battle) (all []string) {
		documents, err := packs.LayOutFaces(battle, options)
		testkit.Must(t, err)
		for _, document := range documents {
			all = append(all, document.Title)
		}
		return all
	}
	checkList(t, titles(&battles.Battle{}), "bridge-hit")
	checkList(t, titles(battletest.Example(t, "starter")), "bridge-hit")
	checkList(t, titles(battletest.Example(t, "starter", "corsairs")),
		"First Patrol bridge-hit", "Hired Hounds bridge-hit")

	options.Markers.Counts = map[string]int{"": 0}
	if _, err := packs.LayOutFaces(&battles.Battle{}, options); !errors.Is(err, markers.ErrNothing) {
		t.Errorf("no markers give %v", err)
	}
}

func TestATiledMapHasNoSliver(t *testing.T) {
	hexNumber := regexp.MustCompile(`(?m)^\d{4}$`)
	for columns := 11; columns <= 31; columns += 4 {
		document, err := packs.LayOutMap(markers.Map{Columns: columns, Rows: columns}, packs.Options{})
		testkit.Must(t, err)
		var hexes []int
		for _, page := range document.Pages {
			hexes = append(hexes, len(hexNumber.FindAllString(testkit.Words(page), -1)))
		}
		if slices.Min(hexes)*3 < slices.Max(hexes)*2 {
			t.Errorf("%d columns: the pages have %v hexes", columns, hexes)
		}
	}
}

func TestEveryKindOfPageRefusesAnUnknownPaper(t *testing.T) {
	options := packs.Options{Paper: "a3"}
	_, blankErr := packs.LayOutBlank(1, options)
	_, facesErr := packs.LayOutFaces(&battles.Battle{}, options)
	_, mapErr := packs.LayOutMap(markers.Map{Columns: 3, Rows: 3}, options)
	for _, err := range []error{blankErr, facesErr, mapErr} {
		checkError(t, err, `the paper "a3"`)
	}
}
