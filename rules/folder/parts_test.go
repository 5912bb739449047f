package folder_test

import (
	"strings"
	"testing"

	"fleetsheet/internal/testkit"
)

const gameWithParts = `title: Parts
keys:
  design: {mass: {}}
  part:
    size: {for: [gun]}
    arcs: {kind: arcs, options: [F, S, A, P], default: [F], for: [gun]}
parts:
  gun:
    figure: "{size}"
    roster: Gun {size}
    values: {mass: 2 * size, dice: size}
    errors: [{when: mass > ship.mass, key: size, say: "a gun of {mass} would sink it"}]
  rack: {icon: square.svg, caption: Shots, boxes: 3, values: {mass: ship.mass / 10}}
cost: {Parts: "sum(parts, .mass)"}
show:
  part: "{mass} t"
  play: {Dice: "{sum(working, .dice)}", Parts: "{len(working)}"}
tracks:
  - {track: guns, parts: part == "gun"}
  - {track: others, parts: true}
`

const fleetWithParts = `designs:
  A:
    mass: 20
    parts: [{part: rack, count: 2}, {part: gun, size: 2, count: 2, arcs: [F, P]}, {part: gun, size: 2}]
ships: [{design: A}, {design: A, damage: {part_1: 4, part_2: 1}}]
`

func TestAPartsOwnNamesHideItsDesigns(t *testing.T) {
	design := soundForce(t, gameWithParts, fleetWithParts).Designs[0]
	wantEqual(t, design.PartNotes, []string{"2 t", "4 t", "4 t"})
	wantEqual(t, design.Cost, 2*2+3*4)
}

func TestTheRosterListsPartsInFullAndCountsWeaponsThatReadAlike(t *testing.T) {
	design := soundForce(t, gameWithParts, fleetWithParts).Designs[0]
	wantPrinted(t, design.Values.Get("parts"), "[[{part rack} {count 2}] "+
		"[{part gun} {size 2} {arcs [P F]} {count 2}] [{part gun} {size 2} {arcs [F]} {count 1}]]")
	wantPrinted(t, design.Weapons, "[3 × Gun 2]")
	wantEqual(t, design.TrackName("part_1").String(), "Rack (Shots)")
	wantEqual(t, design.TrackName("part_2").String(), "Gun 2")
}

func TestEachPartIsOnTheFirstTrackThatTakesIt(t *testing.T) {
	tracks := soundForce(t, gameWithParts, fleetWithParts).Records()[1].Body.Tracks
	guns := tracks[0].Symbols
	racks := tracks[1].Symbols
	wantEqual(t, trackLines(guns), []string{"guns [] lost 1", "guns []", "guns []"})
	wantEqual(t, trackLines(racks), []string{"others [3 2 1] lost 3", "others [3 2 1] lost 1"})
	wantEqual(t, guns[0].Symbol.Figure, "2")
	wantEqual(t, guns[0].Symbol.Arcs, []bool{true, false, false, true})
	wantEqual(t, racks[0].Symbol.Arcs, nil)
	wantEqual(t, racks[0].Symbol.Picture() != nil, true)
}

func TestAPartWorksUntilAllItsBoxesAreCrossedOff(t *testing.T) {
	force := soundForce(t, gameWithParts, fleetWithParts)
	wantPrinted(t, force.Standing(0).Readings, "[{Dice 6} {Parts 5}]")
	wantPrinted(t, force.Standing(1).Readings, "[{Dice 4} {Parts 3}]")
}

func TestAPartIsHeldToItsKeysAndChecks(t *testing.T) {
	for part, want := range map[string]string{
		"gun":           "size is missing",
		"rack, size: 1": `size: this is only for gun, and not for "rack"`,
		"gun, size: 3":  "f.yaml:2:50: A: a gun of 6 would sink it",
	} {
		testkit.Contains(t, fleetProblems(t, gameWithParts, "designs: {A: {mass: 5, parts: [{part: "+part+"}]}}"), want)
	}
}

func TestAPartThatNoTrackShowsIsRefused(t *testing.T) {
	game := strings.Replace(gameWithParts, "  - {track: others, parts: true}\n", "", 1)
	testkit.Contains(t, fleetProblems(t, game, fleetWithParts), "no track shows the part rack of A")
	testkit.Contains(t, loadingProblems(plainGame+"parts: {gun: {}}").Error(), "no track shows the parts")
}

func TestAMistakeInWhatAllPartsShareIsToldOnce(t *testing.T) {
	for wrong, want := range map[string]string{
		`{mas} t`:        `nothing here is called "mas"`,
		`{ship.mas} t`:   "there is no ship.mas",
		`{lost.part_1}`:  "lost cannot be used here",
		`{part == 'gn'}`: `part is never "gn"`,
	} {
		problems := loadingProblems(strings.Replace(gameWithParts, "{mass} t", wrong, 1))
		wantEqual(t, len(problems), 1)
		testkit.Contains(t, problems.Error(), want)
	}
}

func TestATypeGivesItsPartsToStartFromOrToInherit(t *testing.T) {
	const skiff = ": {skiff: {mass: 9, parts: [{part: gun, size: 2, arcs: [S]}]}}"
	typical := soundGame(t, gameWithParts+"types"+skiff).Typical("skiff")
	wantPrinted(t, typical.Get("parts"), "[[{part gun} {size 2} {arcs [S]}]]")

	force := soundForce(t, gameWithParts+"built_in"+skiff, "ships: [{design: skiff}]")
	wantPrinted(t, force.Designs[0].Weapons, "[Gun 2]")
}
