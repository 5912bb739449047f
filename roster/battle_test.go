package roster_test

import (
	"slices"
	"strings"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster"
	"fleetsheet/rules"
)

// duel returns three forces from one battle. The first two are West, and the last is East.
func duel(t *testing.T) []*rules.Force {
	forces := forcesOf(t, red, blue, strings.Replace(blue, "Blue", "Green", 1))
	battle := &fleets.Battle{Name: "Duel", Briefing: "Six turns."}
	west := &fleets.Side{Battle: battle, Name: "West", Objective: "Hold.", Budget: 1700}
	east := &fleets.Side{Battle: battle, Index: 1, Name: "East"}
	battle.Sides = []*fleets.Side{west, east}
	for i, side := range []*fleets.Side{west, west, east} {
		forces[i].Fleet.Side = side
		side.Fleets = append(side.Fleets, forces[i].Fleet)
	}
	return forces
}

// orderOfBattle returns its tables as lines, with plain spaces for those that do not break.
func orderOfBattle(forces []*rules.Force) string {
	var text string
	for _, table := range roster.OrderOfBattle(forces, nil, nil) {
		text += linesOf(table)
	}
	return strings.ReplaceAll(text, "\u00a0", " ")
}

func TestOrderOfBattle(t *testing.T) {
	wantText(t, orderOfBattle(duel(t)), `Briefing
Six turns.
West
Fleet|Player|Codes|Designs|Units|Points
Red *Star*|Ann|R|2 × Whippet|2|652
Blue||B|1 × Lancer|1|1,059
Total||||3|1,711
Budget 1,700; over budget by 11
Objective of West
Hold.
East
Fleet|Codes|Designs|Units|Points
Green|G|1 × Lancer|1|1,059
Total|||1|1,059
The campaign so far
Fleet|Games|Results|Units lost|Points lost
Red *Star*|1|1 × won|1|326
Blue|0||0|0
Green|0||0|0
`)
}

func TestOneFleetsOrderHasNoBudgetAndOnlyNamesTheOtherSide(t *testing.T) {
	wantText(t, orderOfBattle(duel(t)[1:2]), `Briefing
Six turns.
West
Fleet|Codes|Designs|Units|Points
Blue|B|1 × Lancer|1|1,059
Total|||1|1,059
Objective of West
Hold.
Against
East
`)
}

func TestASidesTablesHaveItsColour(t *testing.T) {
	ofAllSides := []string{"Briefing", "The campaign so far"}
	colorOf := func(*rules.Force) draw.Color { return draw.White }
	for _, table := range roster.OrderOfBattle(duel(t), nil, colorOf) {
		if isColoured := table.Color == draw.White; isColoured == slices.Contains(ofAllSides, table.Title) {
			t.Errorf("%s has the colour %v", table.Title, table.Color)
		}
	}
}

func TestFleetsFromDifferentFilesAreNoBattle(t *testing.T) {
	for name, forces := range map[string][]*rules.Force{
		"no fleets":            nil,
		"a fleet file":         forcesOf(t, blue),
		"a battle and a fleet": append(duel(t), forcesOf(t, blue)...),
		"two battles":          append(duel(t), duel(t)...),
	} {
		if roster.BattleOf(forces) != nil || orderOfBattle(forces) != "" {
			t.Errorf("%s made a battle", name)
		}
	}
}

func TestSideSummary(t *testing.T) {
	forces := duel(t)
	wantText(t, roster.SideSummary(forces[:2]), "3 units, 1,711 points of 1,700")
	wantText(t, roster.SideSummary(forces[:1]), "2 units, 652 points")
}

func TestEachFormatOpensWithTheBattle(t *testing.T) {
	forces := duel(t)
	testkit.Contains(t, string(roster.Text(forces, nil)), "Duel\n\nBriefing\n  Six turns.\n\nWest\n", "\n\nGreen\n1 unit")
	testkit.Contains(t, string(roster.Markdown(forces, nil)), "# Duel\n\nOrder of battle\n\n## Briefing\n")
	testkit.Contains(t, compactJSON(t, forces),
		`{"battle":"Duel","briefing":"Six turns.","sides":[`+
			`{"name":"West","total_cost":1711,"budget":1700,"objective":"Hold.","fleets":[{"name":"Red *Star*",`,
		`{"name":"East","total_cost":1059,"objective":"","fleets":[{"name":"Green",`)
}

func TestComparison(t *testing.T) {
	comparison := rules.Comparison{
		Sides:  []string{"West", "East"},
		Forces: rules.Sides(duel(t)),
		Groups: []rules.MeasureGroup{
			{Title: "Strength", Measures: []rules.Measure{
				{Label: "Points", Values: []float64{1711, 1059}},
				{Label: "Fire lost", Unit: "%", Values: []float64{33.3, 100}},
			}},
			{Title: "Hits", Precision: 1, Measures: []rules.Measure{{Label: "at 30″", Values: []float64{2.96, 0}}}},
		},
		Method:   "Hits are averages.",
		Findings: []string{"West has more points.", "East is outranged."},
	}
	wantText(t, string(roster.Comparison(comparison)), `Each player's share
  Side  Fleet       Player  Units  Points  Share
  West  Red *Star*  Ann         2     652    38%
  West  Blue                    1   1,059    62%
  East  Green                   1   1,059   100%

Strength
              West   East
  Points     1,711  1,059
  Fire lost    33%   100%

Hits
          West  East
  at 30″   3.0   0.0

Hits are averages.

Findings
  - West has more points.
  - East is outranged.
`)
}

func TestFleetFilesHaveNoShares(t *testing.T) {
	comparison := rules.Comparison{Forces: rules.Sides(forcesOf(t, red, blue))}
	if shares := roster.Shares(comparison); len(shares.Rows) > 0 {
		t.Errorf("got\n%s", linesOf(shares))
	}
}
