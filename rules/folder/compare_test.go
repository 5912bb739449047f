package folder_test

import (
	"fmt"
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// compareTwoFleets sets two boats with 8 boxes, of which 1 is lost, against one with 3.
func compareTwoFleets(t *testing.T, game string) rules.Comparison {
	t.Helper()
	red := soundForce(t, game, "name: Red\ndesigns: {A: {hull: 4}}\nships: [{design: A}, {design: A, damage: {hull: 1}}]")
	blue := soundForce(t, game, "name: Blue\ndesigns: {B: {hull: 3}}\nships: [{design: B}]")
	return rules.Compare([][]*rules.Force{{red}, {blue}}, nil)
}

func measureLines(c rules.Comparison) []string {
	var lines []string
	for _, group := range c.Groups {
		for _, m := range group.Measures {
			lines = append(lines, fmt.Sprintf("%s, %s: %s %s", group.Title, m.Label, group.Figure(m, 0), group.Figure(m, 1)))
		}
	}
	return lines
}

func TestAComparisonTotalsEachMeasureAndFinding(t *testing.T) {
	c := compareTwoFleets(t, plainGame+`cost: {Hull: 500 * hull}
compare:
  groups:
    - {title: Size, measures: {Left: hull - lost.hull, Half: hull / 2}}
    - title: Fire
      ranges: [1, 2]
      measures:
        at {range}: 4 / range
  findings: {hull: hull, nothing: 0}
  method: By adding.
`)
	wantEqual(t, measureLines(c), []string{
		"Cost, Points: 4,000 1,500", "Size, Left: 7 3", "Size, Half: 4 1.5", "Fire, at 1: 8 4", "Fire, at 2: 4 2",
	})
	wantEqual(t, c.Findings, []string{
		"Red has more points: 4,000 against 1,500 for Blue.",
		"Red has more hull: 8 against 3 for Blue.",
		"Even on nothing: 0 against 0.",
	})
	wantEqual(t, c.Method, "By adding.")
}

func TestAGameWithNoMeasuresComparesUnits(t *testing.T) {
	c := compareTwoFleets(t, plainGame)
	wantEqual(t, measureLines(c), []string{"Strength, Units: 2 1"})
	wantEqual(t, c.Findings, nil)
}

func TestAFindingThatIsCalledPointsKeepsItsFraction(t *testing.T) {
	c := compareTwoFleets(t, plainGame+"compare: {findings: {points: hull / 2}}")
	wantEqual(t, c.Findings, []string{"Red has more points: 4 against 1.5 for Blue."})
}

func TestAMeasureThatFailsIsReportedThoughNothingIsCompared(t *testing.T) {
	problems := fleetProblems(t, plainGame+"compare: {findings: {luck: 1 / lost.hull}}", oneBoat)
	testkit.Contains(t, problems, "g/game.yaml:5:", "cannot be worked out for Ada")
}
