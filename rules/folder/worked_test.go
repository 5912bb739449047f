package folder_test

import (
	"strings"
	"testing"

	"fleetsheet/internal/testkit"
)

func TestCheckCountsWorkedFiguresThatAgree(t *testing.T) {
	figures, problems := soundGame(t, plainGame+`values: {steps: 1..hull, odds: [1/2, 1/4]}
cost: {Hull: 2.5 * hull}
worked:
  - {design: {hull: 3}, gives: {cost: 8, steps: 1 2 3, odds: 1/2 1/4}}
  - {design: {hull: 2}, gives: {cost: 5, odds: 0.5 0.25}}
`).Check()
	testkit.Must(t, problems.Err())
	wantEqual(t, figures, 5)
}

func TestCheckReportsWhatIsWrongWithAWorkedDesignOrAType(t *testing.T) {
	for added, want := range map[string]string{
		"worked: [{design: {hull: 3}, gives: {hull: 4}}]":                        "hull: the formulas give 3, and not 4",
		"worked: [{design: {hull: 3}, gives: {hul: 3}}]":                         `there is no value "hul"`,
		"worked: [{design: {hull: 3}, gives: {name: A}}]":                        "name differs from unit to unit",
		"worked: [{design: {type: a}, gives: {hull: 3}}]":                        "hull is missing",
		"worked: [{design: {hull: 1}, gives: {a: 1}}]\nbuilt_in: {a: {hull: 1}}": "type is missing",
		"types: {raft: {hull: 1}}\nerrors: [{when: hull < 2, say: Thin}]":        "raft: Thin",
	} {
		_, problems := soundGame(t, plainGame+added).Check()
		wantEqual(t, len(problems), 1)
		testkit.Contains(t, problems.Error(), want)
	}
}

func TestCheckTriesEveryPartButNotTheRulesOfItsSample(t *testing.T) {
	game := gameWithParts + "errors: [{when: true, say: Never}]"
	_, problems := soundGame(t, game).Check()
	testkit.Must(t, problems.Err())

	_, problems = soundGame(t, strings.Replace(game, "boxes: 3", "boxes: 1 / 2", 1)).Check()
	wantEqual(t, len(problems), 1)
	testkit.Contains(t, problems.Error(), "g/game.yaml:13:", "cannot be worked out")
}
