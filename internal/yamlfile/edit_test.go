package yamlfile_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/yamlfile"
)

const navyFile = `# My navy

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

// edit is one change to a file. The functions that make one take a path with slashes between its keys.
type edit func(*yamlfile.Editor) error

func keys(path string) []string { return strings.Split(path, "/") }

func set(path string, value any) edit {
	return func(e *yamlfile.Editor) error { return e.Set(keys(path), value) }
}

func remove(path string) edit {
	return func(e *yamlfile.Editor) error { return e.Delete(keys(path)) }
}

func move(path string, to int) edit {
	return func(e *yamlfile.Editor) error { return e.Move(keys(path), to) }
}

func rename(path, name string) edit {
	return func(e *yamlfile.Editor) error { return e.Rename(keys(path), name) }
}

// tryEdit returns the edited file, or the error of whichever step refused it.
func tryEdit(text string, change edit) ([]byte, error) {
	editor, err := yamlfile.Edit("f.yaml", []byte(text), fleetFormat)
	if err != nil {
		return nil, err
	}
	if err := change(editor); err != nil {
		return nil, err
	}
	return editor.Bytes()
}

func edited(t testkit.T, text string, change edit) string {
	t.Helper()
	data, err := tryEdit(text, change)
	testkit.Must(t, err)
	return string(data)
}

// The designs that share Oar's anchor must not gain its new notes.
const (
	endOfDesigns = `dice: 2 }

  Sweep:
    <<: *oar
    movement: 10
  Twin: *oar
`
	endOfDesignsWithNotes = `dice: 2 }
    notes: "Two\nlines"

  Sweep:
    <<: *oar
    movement: 10
    notes: ~
  Twin:
    type: DD
    Crew: 4
    propulsion: 2
    targeting: 4
    movement: 12
    beams:
      - {bearing: 360, range: 30", To-Hit: 4, dice: 2}
`
)

func TestAnEditChangesOnlyItsOwnLines(t *testing.T) {
	const (
		firstShip  = "  - {design: Oar, name: One}\n"
		secondShip = "  - {design: Sweep, name: Two}  # slow\n"
	)
	for _, test := range []struct {
		change   edit
		from, to string
	}{
		{set("designs/sweep/movement", "8"), "movement: 10", "movement: 8"},
		{set("name", "Wasp #2"), "Mine   #", `"Wasp #2"   #`},
		{set("designs/Oar/notes", "Two\nlines"), endOfDesigns, endOfDesignsWithNotes},
		{move("ships/0", 1), "  # Van\n" + firstShip + secondShip, secondShip + "  # Van\n" + firstShip},
		{set("navy", "No"), "now\n", "now\nnavy: \"No\"\n"},
		{set("designs/Sweep/shields", "2"), "    movement: 10", "    shields: 2\n    movement: 10"},
		{set("ships/2", spec.Pairs{{Key: "design", Value: "Oar"}}), "# slow\n", "# slow\n  - {design: Oar}\n"},
		{remove("ships/0"), firstShip, ""},
		{remove("designs/Sweep/beams"), "movement: 10\n", "movement: 10\n    beams: ~\n"},
	} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			before := strings.ReplaceAll(navyFile, "\n", lineEnd)
			want := strings.ReplaceAll(strings.Replace(navyFile, test.from, test.to, 1), "\n", lineEnd)
			if got := edited(t, before, test.change); got != want {
				t.Errorf("want %q to become %q, got:\n%s", test.from, test.to, got)
			}
		}
	}
}

func TestUnusualShapes(t *testing.T) {
	for _, test := range []struct {
		before string
		change edit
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
		{
			"ships:\n-\n- {design: A, group: }\n",
			set("ships/0/notes", "N"),
			"ships:\n-\n- {design: A, group: , notes: \"N\" }\n",
		},
		{"print:\n  - form: c\n", set("print/mono", "yes"), "print:\n  - form: c\n    mono: true\n"},
		{"include: [a, b, c]\n", remove("include/0"), "include: [b, c]\n"},
		{
			"include: [\n  a, # 1\n  b, # 2\n]\n",
			set("include", []string{"b", "a", "c"}),
			"include: [\n  b, # 2\n  a, # 1\n  c,\n]\n",
		},
		{
			"designs:\n  &a A: {}\nships: [{design: *a}]\n",
			rename("designs/a", "B"),
			"designs:\n  B: {}\nships: [{design: A}]\n",
		},
		{"\xff\xfen\x00a\x00m\x00e\x00:\x00 \x00A\x00", set("name", "É"), "\xff\xfen\x00a\x00m\x00e\x00:\x00 \x00\xc9\x00"},
	} {
		if got := edited(t, test.before, test.change); got != test.after {
			t.Errorf("%q became %q, want %q", test.before, got, test.after)
		}
	}
}

func TestAFileWithAMappingForAKeyIsNotEdited(t *testing.T) {
	_, err := tryEdit("name: A\nships: [{design: A}: {name: B}]\n", set("ships/0/design", "C"))
	testkit.Contains(t, fmt.Sprint(err), "line 2 has a list or a set of keys where one key should be")
}

func TestAnEditThatWouldChangeMoreIsRefused(t *testing.T) {
	// Once the notes stand above it, the deeply indented comment would be a line of them.
	const text = "ships:\n        # deep\n- design: A\n- design: B\n  notes: |\n    log\n"
	data, err := tryEdit(text, move("ships/0", 1))
	if err == nil || data != nil {
		t.Fatalf("the edit gave:\n%s", data)
	}
	testkit.Contains(t, err.Error(), "nothing was changed")
}

func TestWhatSharesAnAnchorKeepsItsValue(t *testing.T) {
	// The YAML library knows a key in only one spelling.
	before := strings.Replace(navyFile, "Crew", "crew", 1)
	designsIn := func(text string) map[string]any {
		return readByLibrary(t, text).(map[string]any)["designs"].(map[string]any)
	}
	for name, change := range map[string]edit{
		"a value":     set("designs/Oar/crew", "3"),
		"a new key":   set("designs/Oar/shields", "2"),
		"a deep key":  set("designs/Oar/beams/0/range", "20"),
		"the removal": remove("designs/Oar"),
	} {
		after := edited(t, before, change)
		testkit.Contains(t, after, "# My navy", "# The first", "# slow", "# The end")
		for design, was := range designsIn(before) {
			hasChanged := !reflect.DeepEqual(was, designsIn(after)[design])
			shouldChange := design == "Oar"
			if hasChanged != shouldChange {
				t.Errorf("after %s, %s is wrong in:\n%s", name, design, after)
			}
		}
	}
}

// Whatever the file, an edit is made or refused.
func FuzzSet(f *testing.F) {
	const rareSyntax = "? name\n: !!str &a 'x'\nships: [design: *a, {names: [\"a\\\n b\"]}]\n" +
		"designs: {Oar, Heron: {notes}}"
	paths := []string{"name", "designs/Oar/notes", "designs/Heron/notes", "ships/0/names/0", "ships/1/group"}
	for _, path := range paths {
		f.Add(navyFile, path)
		f.Add(testkit.Case(f, "commented.yaml"), path)
		f.Add(rareSyntax, path)
	}
	f.Fuzz(func(t *testing.T, text, path string) {
		tryOtherEdits(t, text, keys(path))
		const words = "Set #1"
		data, err := tryEdit(text, set(path, words))
		// Without its zero bytes, ASCII in UTF-16 is ASCII again.
		if err == nil && !bytes.Contains(bytes.ReplaceAll(data, []byte{0}, nil), []byte(words)) {
			t.Errorf("the value is not in:\n%s", data)
		}
	})
}

// tryOtherEdits may see an edit refused, but never a panic, nor a file that cannot be opened again.
func tryOtherEdits(t *testing.T, text string, path []string) {
	owner := path[:len(path)-1]
	for _, change := range []edit{
		func(e *yamlfile.Editor) error { return e.Delete(path) },
		func(e *yamlfile.Editor) error { return e.Delete(owner) },
		func(e *yamlfile.Editor) error { return e.Copy(owner, "Twin") },
		func(e *yamlfile.Editor) error {
			if err := e.Move(owner, 0); err != nil {
				return err
			}
			return e.Rename(owner, "Other")
		},
	} {
		data, err := tryEdit(text, change)
		if err != nil {
			continue
		}
		if _, err := yamlfile.Edit("f.yaml", data, fleetFormat); err != nil {
			t.Errorf("%v in:\n%s", err, data)
		}
	}
}
