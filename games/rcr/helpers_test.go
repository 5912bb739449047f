package rcr_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/games/rcr"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

var game rcr.Game

// wing is the design of an unarmed squadron of three, called W.
const wing = "  W: {type: Ftr, fighters: 3, targeting: 4, movement: 16}\n"

// ship writes a design with the values that every ship needs, unless more overrides them.
func ship(name, more string) string {
	const needed = "crew: 1, propulsion: 1, targeting: 5, movement: 6, " +
		"beams: [{bearing: 360, range: 10, to_hit: 4, dice: 1}]"
	return fmt.Sprintf("  %s: {<<: {%s}, %s}\n", name, needed, more)
}

// craft writes a design called A, with nothing but these values.
func craft(values string) string { return "  A: {" + values + "}\n" }

func beam(bearing string, inches float64, toHit, dice int) string {
	return fmt.Sprintf("{bearing: %s, range: %g, to_hit: %d, dice: %d}", bearing, inches, toHit, dice)
}

func beams(each ...string) string { return "beams: [" + strings.Join(each, ", ") + "]" }

func frontTorpedoes(inches, toHit, count int) string {
	return fmt.Sprintf("torpedoes: {bearing: front, range: %d, to_hit: %d, count: %d}", inches, toHit, count)
}

// forceOf reads a fleet that must have no errors. The text starts with its first design.
func forceOf(t *testing.T, text string) *rules.Force {
	t.Helper()
	return gametest.Force(t, "designs:\n"+text)
}

// faulty is a fleet's text from its first design on, and some words of its one error.
type faulty struct{ text, want string }

func wantOneErrorEach(t *testing.T, tests []faulty) {
	t.Helper()
	for _, test := range tests {
		errors := gametest.Problems("designs:\n" + test.text).Errors()
		if len(errors) != 1 || !strings.Contains(errors[0].Message, test.want) {
			t.Errorf("%s\ngave %q, want one error with %q", test.text, errors, test.want)
		}
	}
}

func design(force *rules.Force, name string) *rules.Design {
	return force.Designs[slices.IndexFunc(force.Designs, func(d *rules.Design) bool { return d.Name == name })]
}

func track(record rules.Record, id string) rules.Track {
	return record.Body.Tracks[slices.IndexFunc(record.Body.Tracks, func(t rules.Track) bool { return t.ID == id })]
}

func trackIDs(tracks []rules.Track) string {
	var ids []string
	for _, each := range tracks {
		ids = append(ids, each.ID)
	}
	return strings.Join(ids, " ")
}

// compare sets each force against the others.
func compare(forces ...*rules.Force) rules.Comparison { return game.Compare(rules.Sides(forces)) }

// figures writes a line for each measure, with the figures of the first two sides.
func figures(c rules.Comparison) string {
	var lines []string
	for _, group := range c.Groups {
		for _, m := range group.Measures {
			lines = append(lines, m.Label+" "+group.Figure(m, 0)+" "+group.Figure(m, 1))
		}
	}
	return strings.Join(lines, "\n")
}

func equal(t testkit.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
