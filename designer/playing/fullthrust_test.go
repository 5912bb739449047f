package playing_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/designer/designertest"
	"fleetsheet/designer/playing"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// playShip starts a battle for one ship of mass 60, with the code A1 and 12 hull boxes.
func playShip(t *testing.T, more string) *designertest.Tab {
	tab := designertest.Open(t, "game: full-thrust\ndesigns: {A: {mass: 60, hull: 12, "+more+"}}\n"+
		"ships: [{design: A, code: A1}]\n")
	tab.StartPlay()
	return tab
}

func shipIn(tab *designertest.Tab) playing.UnitState { return tab.Play.Cards.Rows[0].Units[0] }

// rollsOf lists each system that must roll, with the die that loses it.
func rollsOf(tab *designertest.Tab) string {
	var rolls []string
	for _, track := range shipIn(tab).Tracks {
		if track.FailsOn > 0 {
			rolls = append(rolls, fmt.Sprint(track.Label, " ", track.FailsOn))
		}
	}
	return strings.Join(rolls, ", ")
}

func TestAThresholdCheckGivesEachSystemItsRoll(t *testing.T) {
	const cores = ", Core: Bridge %[1]d, Core: Life support %[1]d, Core: Power %[1]d"
	for _, test := range []struct {
		rows, boxesLost int
		want            string
	}{
		{4, 2, ""},
		{4, 3, "Sensors 5, Hangar 6"},
		{4, 6, "Sensors 3, Hangar 4" + fmt.Sprintf(cores, 5)},
		{6, 8, "Sensors 1, Hangar 1" + fmt.Sprintf(cores, 1)},
		{4, 12, ""},
	} {
		tab := playShip(t, fmt.Sprintf("rows: %d, parts: [sensors, hangar, fighters]", test.rows))
		tab.Move(playing.Tap{Unit: "A1", Touch: rules.Touch{Track: "hull", Box: test.boxesLost - 1}})
		if got := rollsOf(tab); got != test.want {
			t.Errorf("with %d boxes of %d rows gone the rolls are %q, want %q", test.boxesLost, test.rows, got, test.want)
		}
	}
}

func TestASystemThatIsLostRollsNoMore(t *testing.T) {
	tab := playShip(t, "parts: [{part: screen, count: 2}, {part: drive, thrust: 5}, repair party]")
	tab.Move(playing.Tap{Unit: "A1", Touch: rules.Touch{Track: "hull", Box: 3}})
	tab.Move(playing.Step{Unit: "A1", Spot: "part_1#1", By: 1})
	tab.Move(playing.Step{Unit: "A1", Spot: "part_2#1", By: 1})
	if got, want := rollsOf(tab), "Screen generator #2 6, Repair party 6, Main drive (Thrust) 6"; got != want {
		t.Errorf("the rolls are %q, want %q", got, want)
	}
	testkit.Contains(t, fmt.Sprint(shipIn(tab).Readings), "{Thrust 2 2} {Crew 2 2} {Screens 1 1} {Repair parties 3 3}")
	tab.Move(playing.Dismiss{Unit: "A1"})
	if got := rollsOf(tab); got != "" {
		t.Errorf("after the check the rolls are %q", got)
	}
}

func TestAnOrderGivesTheNextCourseAndSpeed(t *testing.T) {
	for _, test := range []struct{ drive, order, want, advice string }{
		{"thrust: 4", "S1+2", "1 5", ""},
		{"thrust: 4", "p2 − 2", "10 1", ""},
		{"thrust: 4", "3S1+2: 5", "1 5", ""},
		{"thrust: 4", "", "12 3", ""},
		{"thrust: 4", "S2+3", "12 3", "needs a thrust of 5, and the drive gives 4"},
		{"thrust: 4", "P3", "12 3", "by 2 at most"},
		{"thrust: 4, advanced: true", "P3", "9 3", ""},
		{"thrust: 4", "-4", "12 3", "cannot go under 0"},
		{"thrust: 1", "S1", "1 3", ""},
		{"thrust: 4", "left", "12 3", "changes nothing"},
	} {
		tab := playShip(t, "parts: [{part: drive, "+test.drive+"}]")
		for row, text := range []string{test.order, "12", "3"} {
			tab.Move(playing.Write{Unit: "A1", Key: fmt.Sprint("orders/", row), Turn: 1, Text: text})
		}
		advice := shipIn(tab).Advice
		if !strings.Contains(advice, test.advice) || test.advice == "" && advice != "" {
			t.Errorf("%q brings the advice %q, want %q", test.order, advice, test.advice)
		}
		tab.Move(playing.EndTurn{Turn: 1})
		fields := shipIn(tab).Fields
		if got := fields[1].Texts[1] + " " + fields[2].Texts[1]; got != test.want {
			t.Errorf("%q with %s gives the course and speed %q, want %q", test.order, test.drive, got, test.want)
		}
	}
}

func TestAThrustOfOneCannotTurnTwiceRunning(t *testing.T) {
	tab := playShip(t, "parts: [{part: drive, thrust: 1}]")
	tab.Move(playing.Write{Unit: "A1", Key: "orders/0", Turn: 1, Text: "S1"})
	tab.Move(playing.EndTurn{Turn: 1})
	tab.Move(playing.Write{Unit: "A1", Key: "orders/0", Turn: 2, Text: "S1"})
	testkit.Contains(t, shipIn(tab).Advice, "cannot turn two turns running")
}

func TestACourseOrASpeedThatCannotBeIsPointedOut(t *testing.T) {
	tab := playShip(t, "parts: [{part: drive, thrust: 4}]")
	tab.Move(playing.Write{Unit: "A1", Key: "orders/1", Turn: 1, Text: "13"})
	tab.Move(playing.Write{Unit: "A1", Key: "orders/2", Turn: 1, Text: "-1"})
	testkit.Contains(t, shipIn(tab).Advice, "a course from 1 to 12", "a speed of 0 or more")
}

func TestAHitOnACoreSystemNamesItsRoll(t *testing.T) {
	for box, want := range []string{"Bridge hit", "Life support hit", "Power core hit"} {
		tab := playShip(t, "parts: [ftl]")
		tab.Move(playing.Tap{Unit: "A1", Touch: rules.Touch{Track: "core", Box: box}})
		testkit.Contains(t, shipIn(tab).Prompt, want)
	}
}
