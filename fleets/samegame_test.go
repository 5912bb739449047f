package fleets_test

import (
	"strings"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// gameIn is a game called Ours, whose file has a rule of the form "name: text" on each line.
func gameIn(file string, lines ...string) *fleets.GameFormat {
	var rules []fleets.Rule
	for _, line := range lines {
		name, text, _ := strings.Cut(line, ": ")
		gist := strings.ReplaceAll(text, " ", "")
		rules = append(rules, fleets.Rule{Name: name, Text: text, Gist: gist, At: diag.Pos{File: file}})
	}
	return &fleets.GameFormat{Title: "Ours", ListRules: func() []fleets.Rule { return rules }}
}

func TestAGameIsKnownByItsRules(t *testing.T) {
	ours := gameIn("a", "cost: 1 + 2", "out: 0")
	equal(t, "a tidied copy is the same", ours.IsSameGame(gameIn("b", "out: 0", "cost: 1+2")), true)

	for want, other := range map[string]*fleets.GameFormat{
		`cost is "1 + 2" at a, but "3" at b`: gameIn("b", "cost: 3", "out: 0"),
		"out is at a, but not in b":          gameIn("b", "cost: 1 + 2"),
		"speed is at b, but not in a":        gameIn("b", "cost: 1 + 2", "out: 0", "speed: 4"),
	} {
		equal(t, want+": it is the same", ours.IsSameGame(other), false)
		equal(t, "the mismatch", ours.Mismatch("Red", other, "Blue"), "Red and Blue have different rules for Ours: "+want)
	}
}
