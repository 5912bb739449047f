package packs_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/battles/battletest"
	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/games/rcr"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
	"fleetsheet/packs"
	"fleetsheet/templates"
)

// extremes makes the parts of a fleet in which every text and track is either short or as long as it may be.
type extremes struct {
	t *rapid.T
	// texts counts those made so far. Each starts with its number, so that no two names are the same.
	texts int
}

// text returns a quoted text.
func (e *extremes) text(limit int) string {
	e.texts++
	letters := rapid.SampledFrom([]string{"W", "大", "W ", "Ｗ\n", "i"}).Draw(e.t, "letters")
	length := rapid.SampledFrom([]int{6, limit, limit}).Draw(e.t, "length")
	tooLong := []rune(fmt.Sprint(e.texts, strings.Repeat(letters, length)))
	return strconv.Quote(string(tooLong[:length]))
}

func (e *extremes) name() string  { return e.text(limits.NameLength) }
func (e *extremes) notes() string { return e.text(500) }
func (e *extremes) boxes() int {
	return rapid.SampledFrom([]int{1, 5, fleets.MaxBoxes}).Draw(e.t, "boxes")
}

// tracks gives each of some keys a number of boxes.
func (e *extremes) tracks(keys ...string) string {
	var pairs []string
	for _, key := range keys {
		pairs = append(pairs, fmt.Sprint(key, ": ", e.boxes()))
	}
	return strings.Join(pairs, ", ")
}

func (e *extremes) row() string {
	cells := make([]string, rapid.SampledFrom([]int{1, 2, fleets.MaxTableColumns}).Draw(e.t, "columns"))
	for i := range cells {
		cells[i] = e.text(fleets.MaxCellLength)
	}
	return "[" + strings.Join(cells, ", ") + "]"
}

func everyWeapon(count int) string {
	const battery = "{bearing: front, range: 998.984375, to_hit: 10, %s: %d}"
	beams := strings.Repeat(fmt.Sprintf(battery, "dice", count)+", ", 4)
	return "beams: [" + beams + "], torpedoes: " + fmt.Sprintf(battery, "count", count)
}

// designs returns the keys of a carrier and of a craft. Full Thrust's fighters are parts, so it gets a second ship.
func (e *extremes) designs(game string) (carrier, craft string) {
	switch game {
	case "megacarrier":
		keys := []string{"def", "off", "move", "dv", "fuel", "hull"}
		kind := rapid.SampledFrom([]string{"mecha", "destroid"}).Draw(e.t, "craft")
		return "type: carrier, " + e.tracks(keys...), "type: " + kind + ", " + e.tracks(keys...)
	case "full-thrust":
		const ship = "type: %s, mass: 999, hull: %d, armour: %d, parts: [{part: magazine, capacity: %d}, " +
			"{part: fighters, count: 99}, {part: hold, holds: passengers, capacity: 99}]"
		return fmt.Sprintf(ship, e.name(), 100+e.boxes()/3, e.boxes()/4, 1+e.boxes()/8), "mass: 999, hull: 999"
	}
	hangar := rapid.SampledFrom([]int{16, rcr.MaxHangar}).Draw(e.t, "hangar")
	carrier = fmt.Sprintf("type: %s, like: CV, shields: 10, hangar: %d, %s, %s",
		e.name(), hangar, e.tracks("crew", "propulsion", "targeting", "movement", "cag"), everyWeapon(e.boxes()))
	// The weapons are shared evenly among the three fighters.
	weapons := everyWeapon((e.boxes() + 2) / 3 * 3)
	return carrier, "type: Ftr, fighters: 3, movement: 999, " + e.tracks("targeting", "cag") + ", " + weapons
}

func (e *extremes) fleet(game string) string {
	var file strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&file, format+"\n", args...) }
	line("game: %s", game)
	line("name: %s\nnavy: %s\nplayer: %s", e.name(), e.name(), e.name())
	line("notes: %s", e.text(fleets.MaxNotesLength))
	line("markers: [{label: %s}]", e.name())
	line("tables: [{title: %s, columns: %s, rows: [%[2]s]}]", e.name(), e.row())

	carrierDesign, craftDesign := e.name(), e.name()
	carrierKeys, craftKeys := e.designs(game)
	line("designs: {%s: {%s}, %s: {%s, notes: %s}}", carrierDesign, carrierKeys, craftDesign, craftKeys, e.notes())

	carrier := e.name()
	aboard := ", aboard: " + carrier
	if game == "full-thrust" {
		aboard = ""
	}
	line("ships:")
	line("  - {design: %s, name: %s, group: %s, notes: %s}", carrierDesign, carrier, e.name(), e.notes())
	line("  - {design: %s, name: %s, group: %s, notes: %s%s}", craftDesign, e.name(), e.name(), e.notes(), aboard)
	return file.String()
}

func TestWhateverPassesTheCheckPrintsOnEveryForm(t *testing.T) {
	testkit.Seed(t, "2")
	for _, game := range gametest.Games {
		for _, form := range templates.Names(game) {
			t.Run(form, rapid.MakeCheck(func(t *rapid.T) {
				fleet := battletest.Fleet(t, (&extremes{t: t}).fleet(game.Format().ID))
				options := packs.Options{Form: form, Paper: rapid.SampledFrom(papers).Draw(t, "paper")}
				options.Markers.Selection = everyKind
				pages := laidOut(t, againstItself(fleet), options).Pages
				// The second fleet's pages are the same again.
				testkit.CheckPages(t, builtInFonts, pages[:len(pages)/2], options.Paper)
			}))
		}
	}
}

func TestTheMostUnitsPrintOnTheRoomiestForm(t *testing.T) {
	const text = `designs: {A: {type: CV, size: super, crew: 1, propulsion: 1, targeting: 1, movement: 1}}
ships: [{design: A, count: %d}]`
	options := only(packs.PartSheets, packs.PartMarkers)
	options.Form = "c"
	pages := laidOut(t, battletest.Fleet(t, fmt.Sprintf(text, fleets.MaxUnits)), options).Pages
	if len(pages) <= fleets.MaxUnits/2 {
		t.Errorf("only %d pages", len(pages))
	}
}
