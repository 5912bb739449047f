package games_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/games"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/art"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
	"fleetsheet/rules/folder"
)

func TestTheBuiltInFoldersPassTheirOwnChecks(t *testing.T) {
	for _, game := range []rules.Game{games.MegaCarrier, games.FullThrust} {
		if figures, problems := game.(*folder.Game).Check(); figures == 0 || len(problems) > 0 {
			t.Errorf("%d figures: %v", figures, problems)
		}
	}
	icons, _ := fs.Glob(games.Folder("full-thrust"), "icons/*")
	for _, name := range icons {
		data, _ := fs.ReadFile(games.Folder("full-thrust"), name)
		_, err := art.Read(data)
		testkit.Must(t, err)
	}
}

// share is a percentage of a ship's mass, in whole numbers alone.
func share(mass, percent int) int { return max(1, (mass*percent+50)/100) }

func TestFullThrustPricesEveryPart(t *testing.T) {
	testkit.Seed(t, "300")
	rapid.Check(t, func(t *rapid.T) {
		upTo := func(label string, most int) int { return rapid.IntRange(1, most).Draw(t, label) }
		mass, thrust, arcs, few, spaces := upTo("mass", 400), upTo("thrust", 8), upTo("arcs", 6), upTo("few", 3), upTo("spaces", 40)
		first := func(n int) string {
			return ", arcs: [" + strings.Join([]string{"AP", "FP", "F", "FS", "AS", "A"}[:n], ", ") + "]"
		}
		type part struct {
			text         string
			mass, points int
		}
		times := func(text string, mass, rate int) part { return part{text, mass, mass * rate} }
		p := rapid.SampledFrom([]part{
			times(fmt.Sprint("drive, thrust: ", thrust), share(mass, 5*thrust), 2), {"drive, thrust: 0", 0, 0}, times("ftl", share(mass, 10), 2),
			times("screen", max(3, share(mass, 5)), 3), {"fire control", 1, 4}, {"adfc", 2, 8}, {"PDS", 1, 3}, {"submunition", 1, 3},
			{"beam, class: 1", 1, 3}, {"beam, class: 2" + first(3), 2, 6}, {"beam, class: 2, arcs: all", 3, 9},
			times("beam, class: 3"+first(arcs), 4+arcs-1, 3), times("beam, class: 4"+first(arcs), 8+2*(arcs-1), 3), times("pulse torpedo"+first(few), 4+few-1, 3),
			{"salvo launcher", 3, 9}, times(fmt.Sprint("magazine, capacity: ", few), 2*few, 3), {"salvo rack", 4, 12}, {"hangar", 9, 27},
			{fmt.Sprint("hold, capacity: ", spaces), spaces, 0}, {fmt.Sprint("hold, holds: passengers, capacity: ", spaces), (spaces + 3) / 4, 0},
			{fmt.Sprint("hold, holds: troops, capacity: ", spaces), (spaces + 2) / 3, 0}, {fmt.Sprint("hold, holds: boats, capacity: ", spaces), (3*spaces + 1) / 2, 0},
			{"fighters", 0, 18}, {"fighters, role: interceptor, fast: yes", 0, 24}, {"fighters, role: attack", 0, 24}, {"fighters, role: torpedo, long-range: yes", 0, 42},
		}).Draw(t, "part")
		hull, armour := share(mass, 10)+upTo("hull", 3)-2, upTo("armour", 4)-1
		force, problems := gametest.Games.Load(nil, "f.yaml", fmt.Appendf(nil, "game: full-thrust\ndesigns: {A: {mass: %d, hull: %d, armour: %d, parts: [{part: %s}]}}", mass, max(1, hull), armour, p.text))
		used := max(1, hull) + armour + p.mass
		if d := force.Designs[0]; d.Cost != mass+2*(used-p.mass)+p.points || d.Readouts[0].Text != fmt.Sprint(used, " of ", mass) {
			t.Fatalf("%d points and %v", d.Cost, d.Readouts)
		}
		if isWrong := used > mass || max(1, hull) < share(mass, 10); isWrong != (problems.Err() != nil) || (used < mass) != strings.Contains(problems.Advice().Error(), "unused") {
			t.Fatalf("the problems are %v", problems)
		}
	})
}

func TestTheTypesToStartFromAreFull(t *testing.T) {
	for _, name := range games.FullThrust.Format().TypeField().OptionValues() {
		typical := games.FullThrust.Typical(name)
		text := yamlfile.Write(games.FullThrust.Format().FileField(gametest.Games.Formats()), rules.Fields{{Key: "game", Value: "full-thrust"}, {Key: "designs", Value: rules.Fields{{Key: name, Value: typical}}}}, "")
		if problems := gametest.Problems(string(text)); len(problems) > 0 {
			t.Error(problems)
		}
	}
}

func TestFullThrustErrorsAndAdvice(t *testing.T) {
	for part, want := range map[string]string{
		"beam": "class is missing", "beam, class: 5": "class: ", "ftl, class: 1": `class: this is only for beam, and not for "ftl"`, "graser": `"graser" is not known`,
		"pulse torpedo, arcs: all": "covers up to 3 arcs; take 3 off", "beam, class: 3, arcs: [FF]": `did you mean "F"`, "ftl, count: 2": "one FTL drive at most",
		"screen, count: 3": "advice: A: only two of its 3", "fighters": "advice: A: it has more fighter groups", "salvo launcher": "advice: A: a salvo launcher has no magazine",
		"beam, class: 2, arcs: [F]": "advice: A: a class 2 beam would weigh the same with 3 arcs", "pulse torpedo, arcs: [F, A]": "should lie side by side", "hangar, count: 9": "f.yaml:2:21: A: its parts weigh 89, which is 9 over",
	} {
		testkit.Contains(t, gametest.Problems("game: full-thrust\ndesigns: {A: {mass: 80, hull: 8, parts: [{part: "+part+"}]}}").Error(), want)
	}
}

func TestDamageCrossesOffPartsAndChangesWhatIsLeft(t *testing.T) {
	force := gametest.Force(t, `game: full-thrust
designs: {A: {mass: 60, hull: 10, parts: [{part: fighters, count: 2}, {part: beam, class: 2, count: 3, arcs: [AP, FP, F]}]}}
ships: [{design: A, damage: {part_1: 8, part_2: 1, hull: 4}}, {design: A, damage: {hull: 10}}]`)
	var lost []int
	for _, track := range force.Records[0].Body.Tracks {
		for _, symbol := range track.Symbols {
			lost = append(lost, symbol.Lost)
		}
	}
	if arcs := force.Records[0].Body.Tracks[0].Symbols[0].Symbol.Arcs; !slices.Equal(lost, []int{1, 0, 0, 6, 2}) || fmt.Sprint(arcs) != "[true false false false true true]" {
		t.Errorf("lost %v, with the arcs %v", lost, arcs)
	}
	readings, markers := force.Standing(0).Readings, force.Game.Markers(force)
	if fmt.Sprint(readings[:2], force.Extent(0, "part_1"), len(markers), force.Units[1].Status) != "[{Hull 6} {Crew 2}] {part_1 12 8} 2lost" {
		t.Error(readings, force.Extent(0, "part_1"), markers, force.Units[1].Status)
	}
}
