package printtest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"fleetsheet"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/words"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// ownGame is how a fleet names the game in testdata, which stands for one that a player has written.
const ownGame = "./armada"

// These name the example games. The diagram's has a second form, of frames.
const (
	listGame    = "./picket-line"
	diagramGame = "./keelbreaker"
)

const framedForm = `game: keelbreaker
name: Framed
page: {columns: 2, flow: true}
record:
  - [{tracks: [figures]}]
  - [{}, {title: Prow, width: 3, tracks: [prow]}, {}]
  - [{title: Port, tracks: [port]}, {title: Core, tracks: [core, bridge]}, {title: Starboard, tracks: [starboard]}]
  - [{tracks: [port_drive]}, {title: Stern, tracks: [stern]}, {tracks: [starboard_drive]}]
  - [{tracks: [guns, log]}]
`

// gameFiles returns the player's own game, the example games, and some pictures.
func gameFiles(t *testing.T) testkit.Files {
	photo := image.NewGray(image.Rect(0, 0, 60, 40))
	for i := range photo.Pix {
		photo.Pix[i] = byte(i % 60 * 4)
	}
	var encoded bytes.Buffer
	testkit.Must(t, png.Encode(&encoded, photo))

	files := testkit.Files{"ship.png": encoded.String()}
	for _, name := range []string{"armada/game.yaml", "armada/boat.svg"} {
		data, err := os.ReadFile("testdata/" + name)
		testkit.Must(t, err)
		files[name] = string(data)
	}
	maps.Copy(files, gametest.ExampleGame(t, "picket-line"))
	maps.Copy(files, gametest.ExampleGame(t, "keelbreaker"))
	plain, err := templates.Source(gameIn(t, files, "keelbreaker"), "standard")
	testkit.Must(t, err)
	files["keelbreaker/form-standard.yaml"] = string(plain)
	files["keelbreaker/form-framed.yaml"] = framedForm
	files["keelbreaker/game.yaml"] += "forms: [standard, framed]\n"
	return files
}

func gameIn(t *testing.T, files testkit.Files, folder string) rules.Game {
	game, err := fleetsheet.ReadGame(folder, files)
	testkit.Must(t, err)
	return game
}

func gameNamed(t *testing.T, id string) rules.Game {
	if folder, isFolder := strings.CutPrefix(id, "./"); isFolder {
		return gameIn(t, gameFiles(t), folder)
	}
	game, err := fleetsheet.Games().Named(id)
	testkit.Must(t, err)
	return game
}

// armadaFleet generates a fleet for the player's own game.
func armadaFleet(t *rapid.T) string {
	upTo := func(label string, most int) int { return rapid.IntRange(1, most).Draw(t, label) }
	parts := fmt.Sprintf(
		"[{part: cannon, arcs: [port, bow], count: %d}, {part: harpoon, shots: %d}, {part: ram}, {part: lamp}]",
		upTo("cannon", 3), rapid.SampledFrom([]int{2, 9, 120}).Draw(t, "shots"))
	head := fmt.Sprintf("game: ./armada\nname: Armada %d\n", upTo("name", 99))
	designs := fmt.Sprintf(`designs:
  "Great": {type: galleon, hull: %d, sails: %d, notes: Slow to turn., parts: %s}
  Gig: {type: boat, hull: %d, parts: [{part: cannon, arcs: [bow]}, {part: harpoon}]}
`, 1+upTo("hull", 60), upTo("sails", 30), parts, upTo("gig", 4))
	ships := fmt.Sprintf(`ships:
  - {design: Great, name: Royal, nerve: %d, damage: {hull: 1, part_2: 1}}
  - {design: Great, name: Worn, nerve: 2, damage: {mishaps: [2, 3], part_1: [1 cracked], part_2: [1, 1 x1]}}
  - {design: Gig, name: Holed, nerve: 9, damage: {mishaps: [4], part_1: [1 hot], part_2: [1]}}
  - {design: Gig, count: %d, nerve: 9, aboard: Royal}
  - {design: Gig, name: Timid, nerve: %d, damage: {part_1: 1}, conditions: [fire], notes: Leaks.}
`, upTo("nerve", 10), upTo("gigs", 9), upTo("timid", 9))
	return head + designs + ships
}

// listFleet generates a fleet that keeps the limits of Picket Line.
func listFleet(t *rapid.T) string {
	upTo := func(label string, most int) int { return rapid.IntRange(1, most).Draw(t, label) }
	return fmt.Sprintf(`game: ./picket-line
name: Watch %d
rerolls: %d
designs:
  "Raker": {type: Halberd, hull: %d, remove: [torpedoes], add: [{part: lance, count: %d, notes: Salvaged.}]}
ships:
  - {design: Bastion, name: Flag, admiral: true, damage: {criticals: [2], part_3: [2], part_4: [1, 1 x2]}}
  - {design: Raker, name: Second, group: Van, ram: true}
  - {design: Sprat, count: %d, group: Flotilla}
  - {design: Sprat, name: Old Hand, group: Flotilla, veteran: true, damage: {part_1: 1}}
  - {design: Whiting, count: 2, group: Inshore}
`, upTo("name", 99), upTo("rerolls", 3), 3+upTo("hull", 17), upTo("lances", 9), upTo("sprats", 5))
}

// diagramFleet generates a fleet of Keelbreaker, with sections from nearly empty to full.
func diagramFleet(t *rapid.T) string {
	upTo := func(label string, most int) int { return rapid.IntRange(1, most).Draw(t, label) }
	return fmt.Sprintf(`game: ./keelbreaker
name: Company %d
designs:
  "Great": {type: ironclad, plating: [%d, %d, %d], core: %d, bridge: 4, drives: %d,
    parts: [{part: long gun, count: 2}, {part: harpoon, notes: Barbed.}]}
  Gig: {type: cutter, plating: 3-3-2, core: 3, bridge: 1, drives: 3, parts: [carronade]}
  Odd: {type: raider, diagram: keelbreaker/cutter.svg, plating: 8-6-3, core: 6, bridge: 2, drives: 4}
ships:
  - {design: Great, name: Worn, damage: {prow: 1, core: 2, port_drive: 1, part_1: [2], part_2: 3}}
  - {design: Gig, count: 2}
  - {design: Odd}
`, upTo("name", 99), upTo("prow", 40), upTo("flank", 40), upTo("stern", 24), 2+upTo("core", 38), upTo("drives", 8))
}

// moreUnits holds, by game, units that the generator has none of: built-in designs, and the game's own conditions.
// DESIGN stands for one of the fleet's designs.
var moreUnits = map[string]string{
	"rcr": "  - {design: DESIGN, name: Lame, conditions: [jammed-left, shield-none]}\n",
	"megacarrier": "  - {design: carrier}\n" +
		"  - {design: fighter, count: 3, aboard: carrier, skill: 2}\n" +
		"  - {design: destroid, count: 2, conditions: [Mined]}\n" +
		"  - {design: escort, damage: {fuel: 1}}\n",
}

// firstDesign finds the name, in quotes, of a generated fleet's first design.
var firstDesign = regexp.MustCompile(`designs:\n  (".*?[^\\]"): `)

// fleetFile generates a fleet, and gives it one of each thing that a pack must show.
func fleetFile(game string, seed int, hasPictures bool) string {
	generator := rapid.Custom(func(t *rapid.T) string {
		switch game {
		case ownGame:
			return armadaFleet(t)
		case listGame:
			return listFleet(t)
		case diagramGame:
			return diagramFleet(t)
		}
		return gametest.Fleet(t, game)
	})
	text := generator.Example(seed)

	more := moreUnits[game] +
		fmt.Sprintf("  - {design: DESIGN, name: Scout %d, group: Van, conditions: [Mined], notes: Keeps ahead.}\n", seed) +
		"  - {design: DESIGN, name: Spare, status: reserve}\n"
	more = strings.ReplaceAll(more, "DESIGN", firstDesign.FindStringSubmatch(text)[1])
	text = strings.Replace(text, "\nships:\n", "\nships:\n"+more, 1)

	// A fleet that is over its budget is given advice.
	text += "budget: 1\n"
	text += "markers: [{label: Mined, count: 2}]\n"
	if hasPictures {
		text = strings.Replace(text, "{type: ", "{picture: ship.png, type: ", 1)
		text += "emblem: armada/boat.svg\n"
	}
	return text
}

const battleFile = `battle: Test of arms
briefing: Both sides start at the edges.
sides:
  - {name: North, objective: Capture the beacon., fleets: [ann.yaml, bo.yaml]}
  - {name: South, objective: Escape by the gate., fleets: [cy.yaml]}
`

// battleFor returns two allies against one enemy.
func battleFor(t *testing.T, c choices, seed int) []*fleetsheet.Fleet {
	game, _ := c.gameAndForm()
	files := gameFiles(t)
	files["battle.yaml"] = battleFile
	players := []string{"ann", "bo", "cy"}
	for i, player := range players {
		files[player+".yaml"] = fleetFile(game, len(players)*seed+i, c.isOn("pictures")) + "player: " + player + "\n"
	}
	battle, problems := fleetsheet.ReadAny("battle.yaml", files, fleetsheet.LoadOptions{})
	testkit.Must(t, problems.Err())
	return battle
}

func selectionFor(c choices, battle []*fleetsheet.Fleet) fleetsheet.Selection {
	switch c["selection"] {
	case "side":
		return fleetsheet.Selection{Sides: []string{"North"}}
	case "player":
		return fleetsheet.Selection{Players: []string{"cy"}}
	case "group":
		return fleetsheet.Selection{Groups: []string{"Van"}, Sides: []string{"North", "South"}}
	case "unit":
		units := battle[1].Fighting()
		return fleetsheet.Selection{Units: []string{units[len(units)-1].Code}}
	case "sorted":
		return fleetsheet.Selection{Sort: "name"}
	}
	return fleetsheet.Selection{}
}

func optionsFor(t *testing.T, c choices) fleetsheet.PrintOptions {
	_, form := c.gameAndForm()
	options := fleetsheet.PrintOptions{
		Form:     form,
		Paper:    c["paper"],
		Mono:     new(c.isOn("mono")),
		Fonts:    fleetsheet.NewFonts(),
		Language: languageNamed(t, c["language"]),
	}
	size, err := strconv.Atoi(c["size"])
	testkit.Must(t, err)
	options.Markers.Size = draw.Length(size)
	options.Markers.Shape = markers.Shape(c["shape"])
	options.Markers.Sides = markers.Sides(c["sides"])
	options.Markers.Counters = true
	return options
}

func languageNamed(t *testing.T, name string) *languages.Language {
	if name == greek {
		return inGreek()
	}
	language, err := languages.BuiltIn(name)
	testkit.Must(t, err)
	return language
}

// inGreek returns a language with no Latin letter in it, so that any which is printed must be the player's own.
var inGreek = sync.OnceValue(func() *languages.Language {
	letters := []rune("αβγδεζηθικλμνξοπρστυφχψωάέ")
	toGreek := func(r rune) rune {
		if lower := unicode.ToLower(r); lower >= 'a' && lower <= 'z' {
			return letters[lower-'a']
		}
		return r
	}
	language := &languages.Language{Decimal: ",", Thousands: "’", Phrases: map[string]string{}}
	for _, phrase := range languages.Phrases() {
		language.Phrases[words.Key(phrase)] = strings.Map(toGreek, phrase)
	}
	return language
})
