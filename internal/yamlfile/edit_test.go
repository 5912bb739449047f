package yamlfile_test

import (
	"strings"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules/games"
)

const typed = `# My navy

name: Mine   # for now

designs:
  # The first
  Oar: &oar   # my standard
    type: DD
    Crew: 4  # four
    propulsion: 2
    targeting: 4
    movement: 12
    beams: &guns
      - { bearing: 360, range: 30", To-Hit: 4, dice: 2 }

  Sweep:
    <<: *oar
    movement: 10
  Twin: *oar

ships:
  # Van
  - {design: Oar, name: One}
  - {design: Sweep, name: Two}  # slow

# The end
`

func edited(t *testing.T, text string, change func(*yamlfile.Editor) error) string {
	t.Helper()
	editor, err := yamlfile.Edit("f.yaml", []byte(text), games.Dialects()[0].Format(games.Dialects()))
	testkit.Must(t, err)
	testkit.Must(t, change(editor))
	data, err := editor.Bytes()
	testkit.Must(t, err)
	return string(data)
}

func set(path string, value any) func(*yamlfile.Editor) error {
	return func(e *yamlfile.Editor) error { return e.Set(strings.Split(path, "/"), value) }
}

func TestAnEditChangesOnlyItsOwnLines(t *testing.T) {
	for _, test := range []struct {
		change   func(*yamlfile.Editor) error
		from, to string
	}{
		{set("designs/sweep/movement", "8"), "movement: 10", "movement: 8"},
		{set("name", "Wasp #2"), "Mine   #", `"Wasp #2" #`},
		{set("navy", "No"), "now\n", "now\nnavy: \"No\"\n"},
		{set("designs/Sweep/shields", "2"), "    movement: 10", "    shields: 2\n    movement: 10"},
		{set("ships/2", spec.Pairs{{Key: "design", Value: "Oar"}}), "# slow\n", "# slow\n  - {design: Oar}\n"},
		{func(e *yamlfile.Editor) error { return e.Delete([]string{"ships", "0"}) }, "  - {design: Oar, name: One}\n", ""},
		{func(e *yamlfile.Editor) error { return e.Delete([]string{"designs", "Sweep", "beams"}) }, "movement: 10\n", "movement: 10\n    beams: ~\n"},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			want := strings.ReplaceAll(strings.Replace(typed, test.from, test.to, 1), "\n", newline)
			if got := edited(t, strings.ReplaceAll(typed, "\n", newline), test.change); got != want {
				t.Errorf("want %q to become %q, got:\n%s", test.from, test.to, got)
			}
		}
	}
}

func TestWhatSharesAnAnchorKeepsItsValue(t *testing.T) {
	for name, change := range map[string]func(*yamlfile.Editor) error{
		"a value":     set("designs/Oar/crew", "3"),
		"a new key":   set("designs/Oar/shields", "2"),
		"a deep key":  set("designs/Oar/beams/0/range", "20"),
		"the removal": func(e *yamlfile.Editor) error { return e.Delete([]string{"designs", "Oar"}) },
	} {
		text := strings.Replace(edited(t, typed, change), "design: Oar", "design: Twin", 1)
		testkit.Contains(t, text, "# My navy", "# The first", "# my standard", "# slow", "# The end")
		before, after := testkit.Force(t, typed), testkit.Force(t, text)
		for _, design := range after.Designs {
			if same := design.Cost == before.Designs[0].Cost; same == (design.Name == "Oar") {
				t.Errorf("after %s, %s costs %d:\n%s", name, design.Name, design.Cost, text)
			}
		}
	}
}

func TestExamplesSurviveBeingEncodedAnew(t *testing.T) {
	for _, name := range fleets.ExampleNames() {
		text := testkit.ExampleText(t, name)
		if got := edited(t, text, set("player", "Me")); strings.Replace(got, "player: Me\n", "", 1) != text {
			t.Errorf("%s became:\n%s", name, got)
		}
	}
}
