package wording_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"fleetsheet/designer/designertest"
	"fleetsheet/designer/editing"
	"fleetsheet/designer/forms"
	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// ofFiles matches what only someone who types files would know: a line, a key with its colon, a key that no label
// spells, or YAML's own punctuation.
var ofFiles = regexp.MustCompile(`[Ll]ine \d|:\d+:\d|\b[a-z]+_[a-z0-9]+\b|\bkeys?\b|[{}\[\]` + "`" + `]|in quotes|` +
	`under (ships|designs)|(^|: |as |set )(aboard|damage|include|fleets|code|conditions|like|game|form|crew|mass|` +
	`range|color|status|design|picture|count|paper|lang|budget): |hangar: \d|` +
	`(remove|write) (aboard|like|size|hangar|count|true)`)

// heard gathers the messages that the forms show.
type heard map[string]bool

func (h heard) listen(t *testing.T, tab *designertest.Tab) {
	t.Helper()
	messages := []string{tab.Refused, tab.Said}
	if tab.Model != nil || tab.Battle != nil {
		for _, problem := range tab.Problems {
			messages = append(messages, problem.Message)
		}
	}
	for _, message := range messages {
		if found := ofFiles.FindString(message); found != "" && !h[message] {
			t.Errorf("%q is quoted in: %s", found, message)
		}
		h[message] = true
	}
}

func newTab(t *testing.T) *designertest.Tab {
	tab := designertest.New(t)
	tab.Show.Pages = nil
	return tab
}

func store(tab *designertest.Tab, name, text string) {
	tab.Library[name] = workspace.File{Name: name, Text: text}
}

// fieldsOf lists the controls that hold one value, among some and under them. It has only the first of each label.
func fieldsOf(controls []forms.Control, isSeen map[string]bool) (fields []forms.Control) {
	for _, control := range controls {
		fields = append(fields, fieldsOf(control.Items, isSeen)...)
		isGroup := slices.Contains([]string{"list", "object", "catalogue", "ring"}, string(control.Kind))
		if !isGroup && len(control.Path) > 0 && !isSeen[control.Label] {
			isSeen[control.Label] = true
			fields = append(fields, control)
		}
	}
	return fields
}

// everyField lists a field of each label from the forms of a fleet, its designs and its units.
func everyField(tab *designertest.Tab) []forms.Control {
	isSeen := map[string]bool{}
	fields := fieldsOf(tab.Model.Fleet, isSeen)
	for _, control := range tab.Model.Extras {
		fields = append(fields, fieldsOf([]forms.Control{control}, isSeen)...)
	}
	for _, design := range tab.Model.Designs.Rows {
		if design.Origin == "own" {
			tab.ChooseDesign(design.Name)
			fields = append(fields, fieldsOf(tab.Model.Design.Controls, isSeen)...)
		}
	}
	for _, unit := range tab.Model.Units.Rows {
		tab.Show.Open = append(tab.Show.Open, unit.ID)
	}
	tab.Refresh()
	tab.Show.Open = nil
	isSeen = map[string]bool{}
	for _, unit := range tab.Model.Units.Rows {
		controls := slices.Concat(unit.Controls, unit.Damage)
		if unit.Aboard != nil {
			controls = append(controls, *unit.Aboard)
		}
		fields = append(fields, fieldsOf(controls, isSeen)...)
	}
	return fields
}

func TestNoWrongValueBringsALineOrAKey(t *testing.T) {
	for _, example := range []string{"starter", "outpost", "megacarrier", "full-thrust"} {
		t.Run(example, func(t *testing.T) {
			t.Parallel()
			all := heard{}
			tab, other := newTab(t), newTab(t)
			tab.Retype(gametest.ExampleText(t, example))
			tab.Do(0, designertest.AddTo("markers"))
			tab.Do(0, editing.AddDesign{Type: tab.Model.Designs.Rows[0].Type})
			sound := tab.View
			for _, field := range everyField(tab) {
				for _, value := range []string{"", "0", "97", "wrong"} {
					tab.View = sound
					tab.Attempt(field.Of, editing.Set{Path: field.Path, Value: value})
					all.listen(t, tab)
					if tab.Refused == "" {
						continue
					}
					store(other, "navy.yaml", tab.Type(field.Of, editing.Set{Path: field.Path, Value: value}))
					all.listen(t, tab)
					other.Retype("game: " + tab.Model.Game + "\ninclude: [navy.yaml]\n")
					all.listen(t, other)
					other.Retype("battle: Raid\nsides: [{name: Blue, fleets: [navy.yaml]}]\n")
					all.listen(t, other)
				}
			}
			if len(all) < 60 {
				t.Errorf("only %d messages were tried", len(all))
			}
		})
	}
}

const (
	pike    = "{type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12"
	carrier = "{type: CV, crew: 4, propulsion: 2, targeting: 4, movement: 12}"
	wing    = "{type: Ftr, fighters: 4, targeting: 4, movement: 12}"
)

func TestAProblemIsSaidByTheFormsLabels(t *testing.T) {
	const designs = "designs: {Pike: " + pike + "}, Nest: " + carrier + ", Wing: " + wing + "}\n"
	const inText = " has a mistake that the forms cannot show; the YAML tab says what and where"
	for _, c := range []struct{ text, want string }{
		{
			"designs: {Pike: " + pike + ", beams: [{bearing: front, range: 3, to_hit: x, dice: 1}]}}",
			`Pike, Beam 1, To-hit: "x"`,
		},
		{
			"designs: {Pike: " + pike + ", beams: [{bearing: front, range: 3, dice: 1}]}}",
			"Pike, Beam 1: To-hit is empty",
		},
		{"designs: {Pike: " + pike + ", like: CA}}", "Pike: DD is a type of the game already"},
		{"designs: {Pike: {type: Sloop}}", "choose one under Type"},
		{"designs: {Pike: " + pike + ", crwe: 4}}", "Pike" + inText},
		{"designs: {Pike: " + pike + ", crew: 4}}", "Pike" + inText},
		{
			designs + "ships: [{design: Pike, name: Ann, damage: {flight_deck: 1}}]",
			"Ann, Boxes already lost, Flight deck: Pike has no",
		},
		{
			designs + "ships: [{design: Pike, name: Ann}, {design: Wing, name: Red, aboard: Ann}]",
			"Red, Aboard: Ann has no hangar; choose",
		},
		{
			designs + "ships: [{design: Nest, names: [Ann, Ann]}, {design: Wing, aboard: Ann}]",
			"give each a name of its own",
		},
		{designs + "ships: [{design: Pike, name: Ann, names: [Bo]}]", "Bo" + inText},
		{"ships: [{design: mecha}]", "add a design of that name"},
		{"color: reddish", `Colour: "reddish" is not a colour; choose one`},
		{"include: [wrong.yaml]", `in wrong.yaml: Pike, CAG: "x" is not a number`},
		{"include: [broken.yaml]", "broken.yaml" + inText},
		{"include: [navy.yaml, twin.yaml]", `"Pike" is also in navy.yaml`},
		{"include: [gone.yaml]", "Include: the library has no gone.yaml"},
		{"include: [rates.yaml]", "rates.yaml has its own Costs"},
		{"sides: [{name: Blue, fleets: [wrong.yaml]}]", `in Second Fleet: Pike, CAG: "x"`},
		{"sides: [{name: Blue, budget: x, fleets: [navy.yaml]}]", `Blue, Budget: "x"`},
		{"sides: [{name: Blue, fleets: [gone.yaml]}]", "Blue, Fleets: the library has no gone.yaml"},
		{"sides: [{name: Blue, fleets: [broken.yaml]}]", "broken.yaml" + inText},
		{
			"game: full-thrust\ndesigns: {Ark: {mass: 9, hull: 2, parts: [{part: beam}]}}",
			"Ark, Beam: Class is empty",
		},
	} {
		tab := newTab(t)
		store(tab, "navy.yaml", designertest.Navy)
		store(tab, "twin.yaml", designertest.Navy)
		store(tab, "rates.yaml", "costs: {shields: 1}\n")
		store(tab, "wrong.yaml", "name: Second Fleet\ndesigns: {Pike: "+pike+", cag: x}}\n")
		store(tab, "broken.yaml", "name: \"Open\ndesigns: {\n")
		tab.Retype(c.text + "\n")
		heard{}.listen(t, tab)
		testkit.Contains(t, tab.Problems[0].Message, c.want)
	}
}

func TestTheYAMLTabKeepsLinesAndKeys(t *testing.T) {
	tab := newTab(t)
	tab.Retype("name: Typed\ndesigns:\n  Pike: " + pike + ", crwe: 4}\n")
	if problem := tab.Problems[0]; problem.Line != 3 || !strings.HasPrefix(problem.InText, `unknown key "crwe"`) {
		t.Errorf("got %+v", problem)
	}
}
