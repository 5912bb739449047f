package printtest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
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
)

const ownGame = "./armada"

// gameFiles are the player's own game, and some pictures.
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
	return files
}

func gameNamed(t *testing.T, id string) rules.Game {
	game, err := fleetsheet.Games().Named(id)
	if id == ownGame {
		game, err = fleetsheet.ReadGame("armada", gameFiles(t))
	}
	testkit.Must(t, err)
	return game
}

func armadaFleet(t *rapid.T) string {
	upTo := func(label string, most int) int { return rapid.IntRange(1, most).Draw(t, label) }
	parts := fmt.Sprintf("[{part: cannon, arcs: [port, bow], count: %d}, {part: harpoon, shots: %d}, {part: ram}, {part: lamp}]",
		upTo("cannon", 3), rapid.SampledFrom([]int{2, 9, 120}).Draw(t, "shots"))
	return fmt.Sprintf(`game: ./armada
name: Armada %d
designs:
  "Great": {type: galleon, hull: %d, sails: %d, notes: Slow to turn., parts: %s}
  Gig: {type: boat, hull: %d, parts: [{part: cannon, arcs: [bow]}, {part: harpoon}]}
ships:
  - {design: Great, name: Royal, nerve: %d, damage: {hull: 1, part_2: 1}}
  - {design: Gig, count: %d, nerve: 9, aboard: Royal}
  - {design: Gig, name: Timid, nerve: %d, damage: {part_1: 1}, conditions: [fire], notes: Leaks.}
`, upTo("name", 99), 1+upTo("hull", 60), upTo("sails", 30), parts, upTo("gig", 4), upTo("nerve", 10), upTo("gigs", 9), upTo("timid", 9))
}

// moreUnits are those that the generator has none of: built-in designs, and the game's own conditions.
var moreUnits = map[string]string{
	"rcr": "  - {design: DESIGN, name: Lame, conditions: [jammed-left, shield-none]}\n",
	"megacarrier": "  - {design: carrier}\n  - {design: fighter, count: 3, aboard: carrier, skill: 2}\n" +
		"  - {design: destroid, count: 2, conditions: [Mined]}\n  - {design: escort, damage: {fuel: 1}}\n",
}

// fleetFile generates a fleet, and gives it one of each thing that a pack must show.
func fleetFile(game string, seed int, hasPictures bool) string {
	text := rapid.Custom(func(t *rapid.T) string {
		if game == ownGame {
			return armadaFleet(t)
		}
		return gametest.Fleet(t, game)
	}).Example(seed)
	design := regexp.MustCompile(`designs:\n  (".*?[^\\]"): `).FindStringSubmatch(text)[1]
	more := moreUnits[game] + fmt.Sprintf("  - {design: DESIGN, name: Scout %d, group: Van, conditions: [Mined], notes: Keeps ahead.}\n", seed) +
		"  - {design: DESIGN, name: Spare, status: reserve}\n"
	text = strings.Replace(text, "\nships:\n", "\nships:\n"+strings.ReplaceAll(more, "DESIGN", design), 1)
	text += "budget: 1\nmarkers: [{label: Mined, count: 2}]\n"
	if hasPictures {
		text = strings.Replace(text, "{type: ", "{picture: ship.png, type: ", 1) + "emblem: armada/boat.svg\n"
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
	game, _, _ := strings.Cut(c["form"], " ")
	files := gameFiles(t)
	files["battle.yaml"] = battleFile
	for i, player := range []string{"ann", "bo", "cy"} {
		files[player+".yaml"] = fleetFile(game, 3*seed+i, c["pictures"] == "yes") + "player: " + player + "\n"
	}
	battle, problems := fleetsheet.ReadAny("battle.yaml", files, fleetsheet.LoadOptions{})
	testkit.Must(t, problems.Err())
	return battle
}

func selectionFor(c choices, battle []*fleetsheet.Fleet) fleetsheet.Selection {
	last := battle[1].Fighting()[len(battle[1].Fighting())-1]
	return map[string]fleetsheet.Selection{
		"side":   {Sides: []string{"North"}},
		"player": {Players: []string{"cy"}},
		"group":  {Groups: []string{"Van"}, Sides: []string{"North", "South"}},
		"unit":   {Units: []string{last.Code}},
		"sorted": {Sort: "name"},
	}[c["selection"]]
}

// inGreek is a language with no Latin letter in it, so that any which is printed must be the player's own.
var inGreek = sync.OnceValue(func() *languages.Language {
	language := &languages.Language{Decimal: ",", Thousands: "’", Phrases: map[string]string{}}
	letters := []rune("αβγδεζηθικλμνξοπρστυφχψωάέ")
	for _, phrase := range languages.Phrases() {
		language.Phrases[words.Key(phrase)] = strings.Map(func(r rune) rune {
			if lower := unicode.ToLower(r); lower >= 'a' && lower <= 'z' {
				return letters[lower-'a']
			}
			return r
		}, phrase)
	}
	return language
})

func optionsFor(t *testing.T, c choices) fleetsheet.PrintOptions {
	_, form, _ := strings.Cut(c["form"], " ")
	options := fleetsheet.PrintOptions{Form: form, Paper: c["paper"], Mono: new(c["mono"] == "yes"), Fonts: fleetsheet.NewFonts(), Language: inGreek()}
	size, err := strconv.Atoi(c["size"])
	testkit.Must(t, err)
	options.Markers.Options = markers.Options{Shape: markers.Shape(c["shape"]), Sides: markers.Sides(c["sides"]), Size: draw.Length(size)}
	options.Markers.Counters = true
	if c["language"] != greek {
		options.Language, err = languages.BuiltIn(c["language"])
		testkit.Must(t, err)
	}
	return options
}
