package fleetsheet_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet"

	"pgregory.net/rapid"

	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/games/rcr"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/templates"
)

// extremeFleet has few units, with every text and track either short or as long as it may be.
func extremeFleet(t *rapid.T, game string) string {
	texts := 0
	text := func(limit int) string {
		texts++
		letters := rapid.SampledFrom([]string{"W", "大", "W ", "Ｗ\n", "i"}).Draw(t, "letters")
		length := rapid.SampledFrom([]int{6, limit, limit}).Draw(t, "length")
		return fmt.Sprintf("%q", string([]rune(fmt.Sprint(texts, strings.Repeat(letters, length)))[:length]))
	}
	name := func() string { return text(limits.NameLength) }
	boxes := func() int { return rapid.SampledFrom([]int{1, 5, fleets.MaxBoxes}).Draw(t, "boxes") }
	battery := func(amount string, count int) string {
		return fmt.Sprintf("{bearing: front, range: 998.984375, to_hit: 10, %s: %d}", amount, count)
	}
	weapons := func(count int) string {
		return "beams: [" + strings.Repeat(battery("dice", count)+", ", 4) + "], torpedoes: " + battery("count", count)
	}
	ship := fmt.Sprintf("type: %s, like: CV, crew: %d, propulsion: %d, targeting: %d, shields: 10, movement: %d, cag: %d, hangar: %d, %s",
		name(), boxes(), boxes(), boxes(), boxes(), boxes(), rapid.SampledFrom([]int{16, rcr.MaxHangar}).Draw(t, "hangar"), weapons(boxes()))
	craft := fmt.Sprintf("type: Ftr, fighters: 3, targeting: %d, movement: 999, cag: %d, %s", boxes(), boxes(), weapons((boxes()+2)/3*3))
	if game == "megacarrier" {
		values := func() string {
			return fmt.Sprintf(", def: %d, off: %d, move: %d, dv: %d, fuel: %d, hull: %d", boxes(), boxes(), boxes(), boxes(), boxes(), boxes())
		}
		ship, craft = "type: carrier"+values(), "type: "+rapid.SampledFrom([]string{"mecha", "destroid"}).Draw(t, "craft")+values()
	}
	aboard := "aboard"
	if game == "full-thrust" { // whose fighters are parts
		ship = fmt.Sprintf("type: %s, mass: 999, hull: %d, armour: %d, parts: [{part: magazine, capacity: %d}, {part: fighters, count: 99}, {part: hold, holds: passengers, capacity: 99}]",
			name(), 100+boxes()/3, boxes()/4, 1+boxes()/8)
		craft, aboard = "mass: 999, hull: 999", "# aboard"
	}
	cells := func() string {
		row := make([]string, rapid.SampledFrom([]int{1, 2, fleets.MaxTableColumns}).Draw(t, "columns"))
		for i := range row {
			row[i] = text(fleets.MaxCellLength)
		}
		return "[" + strings.Join(row, ", ") + "]"
	}
	shipDesign, craftDesign, carrier, row := name(), name(), name(), cells()
	return fmt.Sprintf(`game: %s
name: %s
navy: %s
player: %s
notes: %s
markers: [{label: %s}]
tables: [{title: %s, columns: %s, rows: [%[8]s]}]
designs: {%[9]s: {%s}, %s: {%s, notes: %s}}
ships: [{design: %[9]s, name: %[14]s, group: %s, notes: %s}, {design: %[11]s, name: %[17]s, group: %s, notes: %s, 
  %[20]s: %[14]s
  }]`,
		game, name(), name(), name(), text(fleets.MaxNotesLength), name(), name(), row, shipDesign, ship, craftDesign, craft, text(500),
		carrier, name(), text(500), name(), name(), text(500), aboard)
}

func TestWhateverPassesTheCheckPrintsOnEveryForm(t *testing.T) {
	testkit.Seed(t, "3")
	for _, game := range gametest.Games {
		for _, form := range templates.Names(game) {
			t.Run(form, rapid.MakeCheck(func(t *rapid.T) {
				fleet, paper := checked(t, extremeFleet(t, game.Format().ID)), rapid.SampledFrom(papers).Draw(t, "paper")
				chosen := options{Form: form, Paper: paper}
				chosen.Markers.Kinds = []string{markers.All}
				document := laidOut(t, chosen, fleet, fleet)
				testkit.CheckPages(t, set, document.Pages[:len(document.Pages)/2], paper) // the second fleet is the same again
			}))
		}
	}
}

func TestTheMostUnitsPrintOnTheRoomiestForm(t *testing.T) {
	fleet := checked(t, fmt.Sprintf("designs: {A: {type: CV, size: super, crew: 1, propulsion: 1, targeting: 1, movement: 1}}\nships: [{design: A, count: %d}]", fleets.MaxUnits))
	if pages := laidOut(t, options{Form: "c", Parts: only(fleetsheet.PartSheets, fleetsheet.PartMarkers)}, fleet).Pages; len(pages) <= fleets.MaxUnits/2 {
		t.Errorf("only %d pages", len(pages))
	}
}

func TestAFleetOfWrecksStillPrints(t *testing.T) {
	fleet := checked(t, "game: megacarrier\nships: [{design: escort, name: Gone, damage: {hull: 4}}]")
	pages := laidOut(t, options{}, fleet, fleet).Pages
	testkit.CheckPages(t, set, pages, "letter")
	testkit.Contains(t, testkit.Words(pages...), "Lost\n", "Gone\n", "No unit is active")
}

func TestABattleIsHeldToOneFleetsWorthOfDesigns(t *testing.T) {
	design := "{type: DD, crew: 1, propulsion: 1, targeting: 1, movement: 1, beams: [" + strings.Repeat("{bearing: front, range: 1, to_hit: 1, dice: 1}, ", 4) + "]}"
	navy := "ships: [{design: D}]\ndesigns:\n  D: &d " + design
	lines := make([]string, fleets.MaxDesigns-1)
	for n := range lines {
		lines[n] = fmt.Sprintf("\n  D%d: *d", n)
	}
	navy += strings.Join(lines, "")
	_, problems := fleetsheet.ReadBattle("b.yaml", []byte("sides: [{fleets: a.yaml}, {fleets: a.yaml}, {fleets: missing.yaml}]"), testkit.Files{"a.yaml": navy}, fleetsheet.LoadOptions{})
	if errs := problems.Errors(); len(errs) != 1 || !strings.Contains(errs[0].Message, "designs are over the limit of 800,000") {
		t.Errorf("%.300v", errs)
	}
}

func TestPicturesAreCountedBeforeAnyIsDecoded(t *testing.T) {
	text, files := "game: megacarrier\ndesigns:", testkit.Files{}
	for n := range limits.Pictures + 1 {
		text += fmt.Sprintf("\n  D%d: {type: escort, picture: %[1]d.png}", n)
		files[fmt.Sprint(n, ".png")] = "damaged"
	}
	if _, problems := fleetsheet.Read("f.yaml", []byte(text), files, fleetsheet.LoadOptions{}); len(problems) != 1 || !strings.Contains(problems[0].Message, "limit of 200 pictures") {
		t.Errorf("%.300v", problems)
	}
}
