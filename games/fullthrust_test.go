package games_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/games"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
)

// percentOf returns a share of a ship's mass, rounded and at least 1. It uses whole numbers alone, and so does not lean
// on the arithmetic that is being tested.
func percentOf(mass, percent int) int { return max(1, (mass*percent+50)/100) }

// pricedPart is a part as a fleet file states it, with what the rules say that it weighs and costs.
type pricedPart struct {
	text         string
	mass, points int
}

// pricedByMass returns a part that costs so many points for each unit of its mass.
func pricedByMass(text string, mass, rate int) pricedPart { return pricedPart{text, mass, mass * rate} }

// withArcs states a part that covers some arcs side by side.
func withArcs(text string, count int) string {
	arcs := []string{"AP", "FP", "F", "FS", "AS", "A"}[:count]
	return text + ", arcs: [" + strings.Join(arcs, ", ") + "]"
}

// anyPart draws one of Full Thrust's parts, for a ship of some mass.
func anyPart(t *rapid.T, shipMass int) pricedPart {
	thrust := rapid.IntRange(1, 8).Draw(t, "thrust")
	arcs := rapid.IntRange(1, 6).Draw(t, "arcs")
	few := rapid.IntRange(1, 3).Draw(t, "few")
	spaces := rapid.IntRange(1, 40).Draw(t, "spaces")
	return rapid.SampledFrom([]pricedPart{
		pricedByMass(fmt.Sprint("drive, thrust: ", thrust), percentOf(shipMass, 5*thrust), 2),
		{"drive, thrust: 0", 0, 0},
		pricedByMass("ftl", percentOf(shipMass, 10), 2),
		pricedByMass("screen", max(3, percentOf(shipMass, 5)), 3),
		{"fire control", 1, 4},
		{"adfc", 2, 8},
		{"PDS", 1, 3},
		{"submunition", 1, 3},
		{"beam, class: 1", 1, 3},
		{withArcs("beam, class: 2", 3), 2, 6},
		{"beam, class: 2, arcs: all", 3, 9},
		pricedByMass(withArcs("beam, class: 3", arcs), 4+arcs-1, 3),
		pricedByMass(withArcs("beam, class: 4", arcs), 8+2*(arcs-1), 3),
		pricedByMass(withArcs("pulse torpedo", few), 4+few-1, 3),
		{"salvo launcher", 3, 9},
		pricedByMass(fmt.Sprint("magazine, capacity: ", few), 2*few, 3),
		{"salvo rack", 4, 12},
		{"hangar", 9, 27},
		{fmt.Sprint("hold, capacity: ", spaces), spaces, 0},
		{fmt.Sprint("hold, holds: passengers, capacity: ", spaces), (spaces + 3) / 4, 0},
		{fmt.Sprint("hold, holds: troops, capacity: ", spaces), (spaces + 2) / 3, 0},
		{fmt.Sprint("hold, holds: boats, capacity: ", spaces), (3*spaces + 1) / 2, 0},
		{"fighters", 0, 18},
		{"fighters, role: interceptor, fast: yes", 0, 24},
		{"fighters, role: attack", 0, 24},
		{"fighters, role: torpedo, long-range: yes", 0, 42},
	}).Draw(t, "part")
}

func TestFullThrustPricesEveryPart(t *testing.T) {
	testkit.Seed(t, "300")
	rapid.Check(t, func(t *rapid.T) {
		mass := rapid.IntRange(1, 400).Draw(t, "mass")
		part := anyPart(t, mass)
		leastHull := percentOf(mass, 10)
		hull := max(1, leastHull+rapid.IntRange(-1, 1).Draw(t, "hull over the least"))
		armour := rapid.IntRange(0, 3).Draw(t, "armour")

		const fleet = "game: full-thrust\ndesigns: {A: {mass: %d, hull: %d, armour: %d, parts: [{part: %s}]}}"
		force, problems := gametest.Games.Load(nil, "f.yaml", fmt.Appendf(nil, fleet, mass, hull, armour, part.text))
		design := force.Designs[0]

		if want := mass + 2*(hull+armour) + part.points; design.Cost != want {
			t.Fatalf("it costs %d points, want %d", design.Cost, want)
		}
		used := hull + armour + part.mass
		if want := fmt.Sprint(used, " of ", mass); design.Readouts[0].Text != want {
			t.Fatalf("the mass used is %s, want %s", design.Readouts[0].Text, want)
		}
		breaksRules := used > mass || hull < leastHull
		if breaksRules != (problems.Err() != nil) {
			t.Fatalf("the errors are %v", problems.Errors())
		}
		hasMassToSpare := used < mass
		if hasMassToSpare != strings.Contains(problems.Advice().Error(), "unused") {
			t.Fatalf("the advice is %v", problems.Advice())
		}
	})
}

func TestFullThrustsTypesToStartFromAreFull(t *testing.T) {
	format := games.FullThrust.Format()
	for _, name := range format.TypeField().OptionValues() {
		fleet := rules.Fields{
			{Key: "game", Value: "full-thrust"},
			{Key: "designs", Value: rules.Fields{{Key: name, Value: games.FullThrust.Typical(name)}}},
		}
		text := yamlfile.Write(format.FileField(gametest.Games.Formats()), fleet, "")
		if problems := gametest.Problems(string(text)); len(problems) > 0 {
			t.Error(problems)
		}
	}
}

func TestFullThrustErrorsAndAdvice(t *testing.T) {
	for part, want := range map[string]string{
		"beam":                        "class is missing",
		"beam, class: 5":              "its beam can be of class 4 at most",
		"ftl, class: 1":               `and not for "ftl"`,
		"death ray":                   `"death ray" is not known`,
		"pulse torpedo, arcs: all":    "covers up to 3 arcs; take 3 off",
		"beam, class: 3, arcs: [FF]":  `did you mean "F"`,
		"beam, class: 3, arcs: []":    "a weapon needs an arc",
		"ftl, count: 2":               "one FTL drive at most",
		"screen, count: 3":            "advice: A: only two of its 3",
		"fighters":                    "advice: A: it has more fighter groups",
		"salvo launcher":              "advice: A: a salvo launcher has no magazine",
		"beam, class: 2, arcs: [F]":   "advice: A: a class 2 beam would weigh the same with 3 arcs",
		"pulse torpedo, arcs: [F, A]": "should lie side by side",
		"hangar, count: 9":            "f.yaml:2:21: A: its parts weigh 89, which is 9 over",
	} {
		problems := gametest.Problems("game: full-thrust\ndesigns: {A: {mass: 80, hull: 8, parts: [{part: " + part + "}]}}")
		testkit.Contains(t, problems.Error(), want)
	}
}

func TestFullThrustDamageCrossesOffPartsAndChangesWhatIsLeft(t *testing.T) {
	force := gametest.Force(t, `game: full-thrust
designs:
  A: {mass: 60, hull: 10, parts: [{part: fighters, count: 2}, {part: beam, class: 2, count: 3, arcs: [AP, FP, F]}]}
ships: [{design: A, damage: {part_1: 8, part_2: 1, hull: 4}}, {design: A, damage: {hull: 10}}]`)
	tracks := force.Records()[0].Body.Tracks
	var lost []int
	for _, track := range tracks {
		for _, symbol := range track.Symbols {
			if strings.HasPrefix(symbol.Damage, "part_") {
				lost = append(lost, symbol.Lost)
			}
		}
	}
	if want := []int{1, 0, 0, 6, 2}; !slices.Equal(lost, want) {
		t.Errorf("the three beams and two fighter groups have lost %v, want %v", lost, want)
	}
	if arcs := tracks[0].Symbols[0].Symbol.Arcs; !slices.Equal(arcs, []bool{true, false, false, false, true, true}) {
		t.Errorf("a beam's ring is %v, want F, AP and FP", arcs)
	}
	if readings := fmt.Sprint(force.Standing(0).Readings[:3]); readings != "[{Hull 6} {Thrust 0} {Crew 2}]" {
		t.Errorf("the readings are %s, want a hull of 6 and a crew of 2", readings)
	}
	if fighters := force.Extent(0, "part_1#2x"); fighters.Boxes != 6 || fighters.Crossed != 2 {
		t.Errorf("the second group's boxes are %+v, want 2 of 6 crossed off", fighters)
	}
	if markers := force.Game.Markers(force); len(markers) != 3 || !strings.HasSuffix(markers[1].Face.Figures, "#2") {
		t.Errorf("the markers are %+v, want one counter, the second fighter group and a gauge", markers)
	}
	if status := force.Units[1].Status; status != rules.Lost {
		t.Errorf("the ship with no hull is %v, want lost", status)
	}
}

func TestFullThrustsReferenceHasTheTablesOfTheWeaponsThatAreCarried(t *testing.T) {
	force := gametest.Force(t, `game: full-thrust
edition: continuum
designs:
  Fighting: {mass: 60, hull: 10, parts: [{part: k-gun, class: 2}, scattergun]}
  Unused: {mass: 60, hull: 10, parts: [pulser]}
ships: [{design: Fighting}]`)
	tables, problems := force.Game.Reference([]*rules.Force{force})
	testkit.Must(t, problems.Err())
	var got []string
	for _, table := range tables {
		got = append(got, table.ID)
	}
	want := "beams kguns continuum_scatterguns piercing thresholds orders core continuum_repairs"
	if strings.Join(got, " ") != want {
		t.Errorf("the tables are %v, want %s", got, want)
	}
}

func TestEveryUnitOfAFleetOfManyDesignsHasItsOwn(t *testing.T) {
	const designs = 301
	text := "game: full-thrust\ndesigns:\n"
	for i := range designs {
		text += fmt.Sprintf("  Mark %d: {mass: %d, hull: 10}\n", i, 20+i%80)
	}
	text += "ships:\n"
	for i := range designs {
		text += fmt.Sprintf("  - {design: Mark %d}\n", designs-1-i)
	}
	force := gametest.Force(t, text)
	for i, unit := range force.Units {
		index := designs - 1 - i
		if want := 20 + index%80 + 2*10; unit.Design != force.Designs[index] || unit.Design.Cost != want {
			t.Fatalf("unit %d is a %s of %d points, want Mark %d of %d", i, unit.Design.Name, unit.Design.Cost, index, want)
		}
	}
}
