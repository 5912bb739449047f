package yamlfile_test

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/yamlfile"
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

func edited(t testkit.T, text string, change func(*yamlfile.Editor) error) string {
	t.Helper()
	editor, err := yamlfile.Edit("f.yaml", []byte(text), fleetFormat)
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
		{set("name", "Wasp #2"), "Mine   #", `"Wasp #2"   #`},
		{set("designs/Oar/notes", "Two\nlines"), "dice: 2 }\n\n  Sweep:\n    <<: *oar\n    movement: 10\n  Twin: *oar\n", "dice: 2 }\n    notes: \"Two\\nlines\"\n\n  Sweep:\n    <<: *oar\n    movement: 10\n    notes: ~\n" +
			"  Twin:\n    type: DD\n    Crew: 4\n    propulsion: 2\n    targeting: 4\n    movement: 12\n    beams:\n      - {bearing: 360, range: 30\", To-Hit: 4, dice: 2}\n"},
		{func(e *yamlfile.Editor) error { return e.Move([]string{"ships", "0"}, 1) }, "  # Van\n  - {design: Oar, name: One}\n  - {design: Sweep, name: Two}  # slow\n",
			"  - {design: Sweep, name: Two}  # slow\n  # Van\n  - {design: Oar, name: One}\n"},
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

func TestUnusualShapes(t *testing.T) {
	remove := func(path string) func(*yamlfile.Editor) error {
		return func(e *yamlfile.Editor) error { return e.Delete(strings.Split(path, "/")) }
	}
	for _, test := range []struct {
		before string
		change func(*yamlfile.Editor) error
		after  string
	}{
		{"{}", set("name", "A"), "{name: A}"},
		{"name: A", set("player", "B"), "name: A\nplayer: B"},
		{"name: A\n", remove("name"), "name: ~\n"},
		{"name: 'A' #1\n", set("name", "B"), "name: 'B' #1\n"},
		{"name:   # later\n", set("name", "B"), "name: B   # later\n"},
		{"name: &n A\nnavy: *n\n", set("navy", "B"), "name: A\nnavy: B\n"},
		{"name: &n A\nnavy: *n\n", set("name", "B"), "name: B\nnavy: A\n"},
		{"notes: | # log\n  a # b\n\nname: A\n", set("notes", "c"), "notes: c # log\n\nname: A\n"},
		{"ships: [] # none yet\n", set("ships/0/design", "A"), "ships: # none yet\n  - design: A\n"},
		{"ships: {design: A}\n", set("ships/1/design", "B"), "ships:\n  - {design: A}\n  - design: B\n"},
		{"ships:\n- group: G # first\n  design: A\n", remove("ships/0/group"), "ships:\n  # first\n- design: A\n"},
		{"ships:\n- name: N\n", set("ships/0/design", "A"), "ships:\n- design: A\n  name: N\n"},
		{"ships:\n-\n- {design: A, group: }\n", set("ships/0/notes", "N"), "ships:\n-\n- {design: A, group: , notes: \"N\" }\n"},
		{"print:\n  - form: c\n", set("print/mono", "yes"), "print:\n  - form: c\n    mono: true\n"},
		{"include: [a, b, c]\n", remove("include/0"), "include: [b, c]\n"},
		{"include: [\n  a, # 1\n  b, # 2\n]\n", set("include", []string{"b", "a", "c"}), "include: [\n  b, # 2\n  a, # 1\n  c,\n]\n"},
		{"designs:\n  &a A: {}\nships: [{design: *a}]\n", func(e *yamlfile.Editor) error { return e.Rename([]string{"designs", "a"}, "B") }, "designs:\n  B: {}\nships: [{design: A}]\n"},
		{"\xff\xfen\x00a\x00m\x00e\x00:\x00 \x00A\x00", set("name", "É"), "\xff\xfen\x00a\x00m\x00e\x00:\x00 \x00\xc9\x00"},
	} {
		if got := edited(t, test.before, test.change); got != test.after {
			t.Errorf("%q became %q, want %q", test.before, got, test.after)
		}
	}
}

func TestAnEditThatWouldChangeMoreIsRefused(t *testing.T) {
	// Once the notes stand above it, the deeply indented comment would be a line of them.
	editor, err := yamlfile.Edit("f.yaml", []byte("ships:\n        # deep\n- design: A\n- design: B\n  notes: |\n    log\n"), fleetFormat)
	testkit.Must(t, err)
	testkit.Must(t, editor.Move([]string{"ships", "0"}, 1))
	if data, err := editor.Bytes(); err == nil || data != nil {
		t.Errorf("the edit gave:\n%s", data)
	}
}

// Whatever the file, an edit is made or refused.
func FuzzSet(f *testing.F) {
	for _, path := range []string{"name", "designs/Oar/notes", "designs/Heron/notes", "ships/0/names/0", "ships/1/group"} {
		f.Add(typed, path)
		f.Add(testkit.Case(f, "commented.yaml"), path)
		f.Add("? name\n: !!str &a 'x'\nships: [design: *a, {names: [\"a\\\n b\"]}]\ndesigns: {Oar, Heron: {notes}}", path)
	}
	f.Fuzz(func(t *testing.T, text, path string) {
		const words = "Set #1"
		tryOtherEdits(t, text, strings.Split(path, "/"))
		editor, err := yamlfile.Edit("f.yaml", []byte(text), fleetFormat)
		if err != nil || editor.Set(strings.Split(path, "/"), words) != nil {
			return
		}
		if data, err := editor.Bytes(); err == nil && !bytes.Contains(bytes.ReplaceAll(data, []byte{0}, nil), []byte(words)) {
			t.Errorf("the value is not in:\n%s", data)
		}
	})
}

// tryOtherEdits may see an edit refused, but never a panic, nor a file that cannot be opened again.
func tryOtherEdits(t *testing.T, text string, path []string) {
	owner := path[:len(path)-1]
	for _, change := range []func(*yamlfile.Editor) error{
		func(e *yamlfile.Editor) error { return e.Delete(path) },
		func(e *yamlfile.Editor) error { return e.Delete(owner) },
		func(e *yamlfile.Editor) error { return e.Copy(owner, "Twin") },
		func(e *yamlfile.Editor) error { return errors.Join(e.Move(owner, 0), e.Rename(owner, "Other")) },
	} {
		editor, err := yamlfile.Edit("f.yaml", []byte(text), fleetFormat)
		if err != nil || change(editor) != nil {
			continue
		}
		data, err := editor.Bytes()
		if err != nil {
			continue
		}
		if _, err := yamlfile.Edit("f.yaml", data, fleetFormat); err != nil {
			t.Errorf("%v in:\n%s", err, data)
		}
	}
}

func TestWhatSharesAnAnchorKeepsItsValue(t *testing.T) {
	designs := func(text string) map[string]any { return plain(t, text).(map[string]any)["designs"].(map[string]any) }
	for name, change := range map[string]func(*yamlfile.Editor) error{
		"a value":     set("designs/Oar/crew", "3"),
		"a new key":   set("designs/Oar/shields", "2"),
		"a deep key":  set("designs/Oar/beams/0/range", "20"),
		"the removal": func(e *yamlfile.Editor) error { return e.Delete([]string{"designs", "Oar"}) },
	} {
		text := edited(t, strings.Replace(typed, "Crew", "crew", 1), change)
		testkit.Contains(t, text, "# My navy", "# The first", "# slow", "# The end")
		for design, before := range designs(strings.Replace(typed, "Crew", "crew", 1)) {
			if same := reflect.DeepEqual(before, designs(text)[design]); same == (design == "Oar") {
				t.Errorf("after %s, %s is wrong in:\n%s", name, design, text)
			}
		}
	}
}
