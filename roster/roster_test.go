package roster_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/typeset"
	"fleetsheet/languages"
	"fleetsheet/roster"
	"fleetsheet/rules"
)

// red has something for every table of a roster. A Whippet costs 326 points.
const red = `
name: Red *Star*
navy: Marches
player: Ann
budget: 1000
notes: "Sails at dawn.\nOr later."
history: [{name: Ceres, date: 2027-01-02, result: won, losses: [Tern, Gull]}]
designs:
  Whippet:
    {type: DD, crew: 4, propulsion: 2, targeting: 4, shields: 2, movement: 12,
     beams: [{bearing: 360, range: 30, to_hit: 4, dice: 2}]}
  Spare: {type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12}
ships:
  - {design: Whippet, name: Ajax, code: R1, group: Van, damage: {crew: 1}}
  - {design: Whippet, name: 大和, code: R2, group: van, notes: "<a|b>"}
  - {design: Whippet, name: Late, code: R3, status: reserve}
  - {design: Whippet, name: Gone, code: R4, status: lost}
`

// blue has one unit, of 1,059 points.
const blue = `
name: Blue
designs:
  Lancer:
    {type: CL, crew: 6, propulsion: 4, targeting: 5, shields: 3, movement: 10,
     beams: [{bearing: 360, range: 36.5, to_hit: 4, dice: 6}]}
ships: [{design: Lancer, name: Hector}]
`

// unpriced is for a game that has no points.
const unpriced = `
game: megacarrier
name: Wing
ships: [{design: carrier, name: Home, code: C1}, {design: mecha, name: Ace, code: M1, aboard: Home}]
`

func forcesOf(t *testing.T, fleets ...string) []*rules.Force {
	t.Helper()
	var forces []*rules.Force
	for _, text := range fleets {
		forces = append(forces, gametest.Force(t, text))
	}
	return forces
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// linesOf writes a table's title, headings, rows and any remark, each on a line, with | between cells.
func linesOf(table typeset.Table) string {
	lines := []string{table.Title}
	if table.Columns != nil {
		lines = append(lines, strings.Join(table.Columns, "|"))
	}
	for _, row := range table.Rows {
		lines = append(lines, strings.Join(row, "|"))
	}
	if table.Aside != "" {
		lines = append(lines, table.Aside)
	}
	return strings.Join(lines, "\n") + "\n"
}

// compactJSON returns the JSON of some forces with no space between its values.
func compactJSON(t *testing.T, forces []*rules.Force) string {
	t.Helper()
	data, err := roster.JSON(forces)
	testkit.Must(t, err)
	var compact bytes.Buffer
	testkit.Must(t, json.Compact(&compact, data))
	return compact.String()
}

func TestText(t *testing.T) {
	wantText(t, string(roster.Text(forcesOf(t, red), nil)), `Red *Star*  ·  Marches  ·  Ann
2 units, 652 points of 1,000; 1 in reserve; 1 lost

Designs and units
  Design   Type  Crew  Prop  Targ  Shields  Move  CAG  Hangar  Weapons              Each  Units  Subtotal
  Whippet  DD       4     2     4        2    12    0       0  Beam 360° 30″ ≤4 ×2   326      2       652
    R1 Ajax (Van; damage: Crew ×1)
    R2 大和 (van)
  Total                                                                                       2       652
  Budget 1,000; 348 to spare

In reserve
  Code  Unit  Design   Type  Cost
  R3    Late  Whippet  DD     326

Lost
  Code  Unit  Design   Type  Cost
  R4    Gone  Whippet  DD     326

Cost breakdown, in points
  Design   Crew  Propulsion  Targeting  Shields  CAG  Beam 1  Cost
  Whippet    12           6          4       40    0     264   326

Groups
  Group  Units  Subtotal
  Van        2       652

Notes
  Red *Star*  Sails at dawn.
              Or later.
  R2 大和     <a|b>

History
  Battle  Date        Result  Losses
  Ceres   2027-01-02  won     Tern, Gull

Advice
  Spare: it is unarmed, so no weapon covers any arc
`)
}

func TestMarkdown(t *testing.T) {
	testkit.Contains(t, string(roster.Markdown(forcesOf(t, red, blue), nil)), `# Red \*Star\*

2 units, 652 points of 1,000; 1 in reserve; 1 lost  ·  Marches  ·  Ann

## Designs and units

| Design | Type | Crew | Prop | Targ | Shields | Move | CAG | Hangar | Weapons | Each | Units | Subtotal |
| --- | --- | :-: | :-: | :-: | :-: | :-: | :-: | :-: | --- | --: | --: | --: |
| Whippet | DD | 4 | 2 | 4 | 2 | 12 | 0 | 0 | Beam 360° 30″ ≤4 ×2 | 326 | 2 | 652 |
| ↳ R1 Ajax (Van; damage: Crew ×1) |  |  |  |  |  |  |  |  |  |  |  |  |
| ↳ R2 大和 (van) |  |  |  |  |  |  |  |  |  |  |  |  |
| Total |  |  |  |  |  |  |  |  |  |  | 2 | 652 |

Budget 1,000; 348 to spare
`, `
## Notes

| Notes |  |
| --- | --- |
| Red \*Star\* | Sails at dawn.<br>Or later. |
| R2 大和 | &lt;a\|b&gt; |
`, "|\n\n# Blue\n\n1 unit, 1,059 points\n")
}

func TestJSON(t *testing.T) {
	testkit.Contains(t, compactJSON(t, forcesOf(t, red)),
		`{"name":"Red *Star*","game":"rcr","navy":"Marches","player":"Ann","notes":"Sails at dawn.\nOr later.",`+
			`"total_cost":652,"budget":1000,"ships":[{"name":"Ajax","design":"Whippet","type":"DD","crew":4,`,
		`"beams":[{"bearing":"360","range":30,"to_hit":4,"dice":2}],"hangar":0,"cost":326,"speed_after_hits":[12,6,0],`+
			`"damage":{"crew":1},"aboard":"","group":"Van","notes":"","code":"R1","status":"active","conditions":[]}`,
		`"notes":"<a|b>"`,
		`"code":"R4","status":"lost"`,
		`"designs":[{"name":"Whippet","type":"DD","cost":326,`+
			`"cost_breakdown":{"crew":12,"propulsion":6,"targeting":4,"shields":40,"cag":0,"beam1":264},`+
			`"units":2,"subtotal":652,"notes":""}],`+
			`"groups":[{"name":"Van","units":2,"cost":652}],`+
			`"history":[{"name":"Ceres","date":"2027-01-02","result":"won","losses":["Tern","Gull"]}],`+
			`"points_lost":326,"advice":["Spare: it is unarmed, so no weapon covers any arc"]}`)
}

func TestJSONOfSeveralFleetsIsAnArrayWithNoNulls(t *testing.T) {
	testkit.Contains(t, compactJSON(t, forcesOf(t, blue, blue)),
		`[{"name":"Blue",`, `"total_cost":1059,"ships":`,
		`"groups":[],"history":[],"points_lost":0,"advice":[]},{"name":"Blue",`)
}

func TestAGameWithNoPointsShowsNone(t *testing.T) {
	forces := forcesOf(t, unpriced)
	wantText(t, roster.Summary(forces[0]).String(), "2 units")
	text := string(roster.Text(forces, nil))
	testkit.Contains(t, text, "  Units\n", "    M1 Ace (aboard Home)\n", "  2\n")
	for _, word := range []string{"Each", "Subtotal", "Cost"} {
		if strings.Contains(text, word) {
			t.Errorf("%s is in:\n%s", word, text)
		}
	}
	testkit.Contains(t, compactJSON(t, forces), `"total_cost":0`, `"cost":0,"cost_breakdown":{}`)
}

func TestAFleetOverItsBudget(t *testing.T) {
	force := gametest.Force(t, blue+"budget: 1000")
	wantText(t, roster.Tables(force, nil)[0].Aside, "Budget 1,000; over budget by 59")
}

func TestANavyWithNoUnitsListsEveryDesign(t *testing.T) {
	navy, _, _ := strings.Cut(red, "ships:")
	var names []string
	for _, design := range roster.Used(gametest.Force(t, navy)) {
		names = append(names, design.Name)
	}
	wantText(t, fmt.Sprint(names), "[Whippet Spare]")
}

// The first unit's design has torpedoes and no beam, so the second's beam must be put in before them.
func TestTheCostBreakdownHasEveryPartInOrder(t *testing.T) {
	force := gametest.Force(t, `
designs:
  Lancer:
    {type: CL, crew: 6, propulsion: 4, targeting: 5, shields: 3, movement: 10,
     beams: [{bearing: 360, range: 36.5, to_hit: 4, dice: 7}],
     torpedoes: {bearing: front, range: 12, to_hit: 4, count: 3}}
  Dart:
    {type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12,
     torpedoes: {bearing: front, range: 12, to_hit: 4, count: 3}}
ships: [{design: Dart}, {design: Lancer}]`)
	wantText(t, linesOf(roster.Tables(force, nil)[1]), `Cost breakdown, in points
Design|Crew|Propulsion|Targeting|Shields|CAG|Beam 1|Torpedoes|Cost
Dart|12|6|4|0|0||187.2|209
Lancer|18|12|5|60|0|1,124.2|187.2|1,406
`)
	wantText(t, roster.Breakdown(force.Designs[0]),
		"Crew: 18, Propulsion: 12, Targeting: 5, Shields: 60, CAG: 0, Beam 1: 1124.2, Torpedoes: 187.2")
}

func TestWordsAndFiguresAreInTheLanguage(t *testing.T) {
	german, err := languages.BuiltIn("de")
	testkit.Must(t, err)
	testkit.Contains(t, string(roster.Text(forcesOf(t, blue), german)), "1 Einheit, 1.059 Punkte", "963,6")
}
