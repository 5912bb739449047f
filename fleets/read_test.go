package fleets_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

const clean = `name: Fleet
budget: 32000
designs:
  Oar:
    type: DD
    crew: 10
    propulsion: 2
    targeting: 4
    movement: 12
    beams:
      - {bearing: front, range: 36.5, to_hit: 4, dice: 2}
ships:
  - design: Oar
    name: Skiff
`

func facts(fleet *fleets.Fleet) string {
	values, beam := fleet.Ships[0].Design.Values, fleet.Ships[0].Design.Values.Get("beams").Items[0]
	return fmt.Sprint(len(fleet.Ships), fleet.Ships[0].Name, fleet.Values.Num("budget"), values.Num("crew"), values.Num("propulsion"), beam.Plain())
}

func changed(from, to string) string { return strings.Replace(clean, from, to, 1) }

func TestFilesAsPeopleTypeThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	testkit.Must(t, err)
	want := read(t, clean)
	for _, text := range []string{
		utf16, "\uFEFF" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), "---\n" + clean + "---\n",
		"%YAML 1.2\n---\n" + clean + "...\n", "%YAML 1.1\n" + clean,
		strings.ReplaceAll(clean, "\n    ", "\n\t\n\u00a0\u00a0\u00a0\u00a0"),
		changed("to_hit", "To-Hit"), changed("to_hit", "to hit"), changed("crew", "CREW"), changed("front", "' Front '"), changed("design: Oar", "design: oAR"),
		changed("36.5", `36.5"`), changed("36.5", `"36,5"`), changed("36.5", "36 1/2″"), changed("36.5", "36½ in"), changed("36.5", "３６．５"),
		changed("crew: 10", "crew: 010"), changed("crew: 10", "crew: 10.0"), changed("crew: 10", `crew: "10" #ten`), changed("32000", "32,000"),
		changed("Skiff", "Skiff # the small one"), changed("name: Skiff", "names: [Skiff]"), changed("    crew: 10\n", "    <<: {crew: 10, propulsion: 9}\n"),
		changed("      - {", "      {"), clean + "  -\n", clean + "notes:\ntables:\n",
	} {
		if got := read(t, text); facts(got) != facts(want) {
			t.Errorf("%q\nread as %s", text, facts(got))
		}
	}
}

func TestNamesAreTextAsTyped(t *testing.T) {
	for _, name := range []string{"No", "Null", "null", "007", "1701", "1e3", "0x1F", "1.50", "True", "2001-01-01", "C#", "大和", "Why Not?", "“Ready, Aim”", "Rockin'"} {
		if got := read(t, changed("Skiff", name)).Ships[0].Name; got != name {
			t.Errorf("%s read as %s", name, got)
		}
	}
}

func TestPunctuationThatSplitsNothing(t *testing.T) {
	for list, want := range map[string]int{
		"[‘Tis Pity, Bob’s Boat]": 2, "[“Gig”, “Skiff”]": 2, "[„Auf“, „Ab“]": 2, "[Gig (1), Skiff (2)]": 2, `[6", 8"]`: 2, "['Ready, Aim', Gig]": 2,
		"[1,2,3]": 3, "[001,002]": 2, "['Long\n      name']": 1,
	} {
		if got := len(read(t, changed("name: Skiff", "names: "+list)).Ships); got != want {
			t.Errorf("%s gave %d units, want %d", list, got, want)
		}
	}
	if fleet := read(t, testkit.Case(t, "directive.yaml")); len(fleet.Ships) != 1 {
		t.Errorf("a fleet under a directive has %d ships", len(fleet.Ships))
	}
	testkit.Contains(t, problemsOf(changed("name: Skiff", "names: [大和，武蔵]")).Advice().Error(), "is read as one item")
}

func TestCountsNumberOn(t *testing.T) {
	var names []string
	for _, unit := range read(t, clean+"  - {design: oar, count: 2}\n  - {design: Oar, count: 1}\n  - {design: Oar, name: Gig, count: 2}\n  - {design: Oar}\n").Ships {
		names = append(names, unit.Name)
	}
	if got := strings.Join(names, ", "); got != "Skiff, Oar 1, Oar 2, Oar 3, Gig 1, Gig 2, Oar" {
		t.Errorf("got %s", got)
	}
}

func TestEachFaultIsOneLocatedError(t *testing.T) {
	for _, test := range [][2]string{
		{changed("crew", "crw"), `6:5: unknown key "crw"; did you mean "crew"?`},
		{changed("crew: 10", "crew: 10\n    Crew: 4"), `7:5: "Crew" is repeated; it is already on line 6`},
		{changed("crew: 10", "crew: 4.5"), "6:11: crew: 4.5 is not a whole number; write 4 or 5"},
		{changed("crew: 10", "crew: 1,000"), "6:11: crew: 1,000 is over the limit"},
		{changed("36.5", "36²"), "is not a number"},
		{changed("32000", "32.000"), "2:9: budget: 32.000 could be thousands"},
		{changed("36.5", "36,5"), "11:33: range: inside braces a comma ends the value; write 36.5"},
		{changed("front", "frnt"), `11:19: bearing: "frnt" is not known; did you mean "front"?`},
		{changed("design: Oar", "design: Oak"), `13:13: there is no design "Oak"; did you mean "Oar"?`},
		{changed("design: Oar", "design: carrier"), "set game: megacarrier"},
		{changed("Skiff", "Wasp #2"), `14:11: name: # starts a comment, so YAML would cut this short; put it in quotes, as "Wasp #2"`},
		{changed("Skiff", "#1"), "14:5: name: # starts a comment"},
		{changed("Skiff", "&Sons Ltd"), "takes &Sons for an anchor"},
		{changed("Skiff", "!Bang Bang"), "takes !Bang for a tag"},
		{changed("Skiff", "Mark II: Return"), "14:18: a colon inside a value"},
		{changed("Skiff", "'Tis Mine"), "14:11: a value that starts with '"},
		{changed("Skiff", "*Star*"), "14:11: YAML gives this character a meaning"},
		{changed("Skiff", "Sk\xe9ff"), "14:13: this is not UTF-8"},
		{changed("name: Skiff", "names: Skiff, Gig"), "put a list in [brackets]"},
		{changed("name: Skiff", "name: Skiff\n    names: [Gig]"), "both name and names"},
		{clean + "  - {design: Oar, name: Wasp #2}\n", "15:30: # starts a comment"},
		{clean + "  - {design: Oar, name: Ready, Aim}\n", `15:25: name: inside braces a comma ends the value; put it in quotes, as "Ready, Aim"`},
		{clean + "color: #1f5fa8\n", `15:1: color: # starts a comment, so the colour is lost`},
		{clean + "---\nname: Second\n", "15:1: a second YAML document"},
		{clean + "tables: [{title: T, columns: [A], rows: [[1, 2]]}]\n", "2 cells under 1 column"},
		{changed("    crew", "\tcrew"), "6:1: a tab indents this line"},
		{changed("crew: 10", "crew 10"), "6:5: this line is no `key: value`"},
		{changed("  Oar:", "  Oar"), "4:3: this line is no `key: value`"},
		{changed("- design", "-design"), "13:3: a dash needs a space"},
		{changed("36.5,", "36.5"), "11:37: a comma is missing"},
		{changed("dice: 2}", "dice: 2"), "11:9: this { is never closed"},
		{testkit.Case(t, "curly-quotes.yaml"), `11:29: names: a comma splits this into several items; if it is one, put it in quotes (straight ones; YAML takes curly quotes for letters), as "Ready, Aim"`},
		{changed("name: Skiff", "names: [„Auf, Auf“, Gig]"), `as "Auf, Auf"`},
		{changed("name: Skiff", "names: [‘Ready, Aim, Fire’]"), `as "Ready, Aim, Fire"`},
		{changed("name: Skiff", "names: [Gig (old, slow), Skiff]"), `as "Gig (old, slow)"`},
		{changed("name: Skiff", `names: [USS "Ready, Aim"]`), `as "USS \"Ready, Aim\""`},
		{changed("Skiff", "“Mark II: Return”"), "14:11: YAML takes curly quotes for letters"},
		{changed("Skiff", "“Wasp #2”"), `curly quotes for letters), as "Wasp #2"`},
		{testkit.Case(t, "apostrophes.yaml"), `12:11: name: a value that starts with ' opens a quotation, which here swallows what follows; put the whole value in double quotes, as "'Tis Pity"`},
		{changed("name: Skiff", "names: ['Tis Pity, Rockin']"), "14:13: names: a value that starts with '"},
		{changed("name: Skiff", "names:\n    - 'Ard Case\n    - Rockin'"), "15:7: names: a value that starts with '"},
		{changed("name: Skiff", "names: ['Tis Pity, Gig]"), "14:13: a value that starts with '"},
		{changed("Skiff", "'Tis Bob's"), "14:19: this ' closes the quotation"},
		{changed("Skiff", "\"Skiff\n    notes: range 6\""), "14:11: name: this quotation is not closed on its line"},
		{testkit.Case(t, "question-mark.yaml"), "11:34: inside brackets or braces YAML gives ? a meaning; put the whole name in quotes"},
		{changed("name: Skiff", "names: [Gig, Who? Me]"), "14:21: inside brackets or braces YAML gives ? a meaning"},
		{testkit.Case(t, "thousands-in-braces.yaml"), "cost: inside braces a comma ends the value; write 1000"},
		{changed("budget: 32000", "print: {form: c, d}"), `put it in quotes, as "c, d"`},
		{strings.Replace(testkit.Case(t, "thousands-in-braces.yaml"), "1,000", "1,000,000", 1), "write 1000000"},
		{changed("dice: 2", "dice: 2,5"), "2,5 is not a whole number"},
		{changed("36.5", "1,000"), "write 1000 or 1, whichever you mean"},
		{changed("crew: 10", "crew: 6.000"), "write 6000 or 6, whichever you mean"},
		{clean + "  - {design: Oar, name: Ready, Aim, Fire}\n", `as "Ready, Aim, Fire"`},
		{clean + "  - {design: Oar, names: Gig, Dory}\n", "put a list in [brackets]"},
		{clean + "tables: [{title: T, rows: [[Cost, 1,000]]}]\n", `as "1,000"`},
		{changed("name: Skiff", "names:\n    - Skiff\n      - Gig"), "15:7: names: a dash on the next line is indented too far"},
		{changed("name: Skiff", "names:\n      Skiff\n      Gig"), "these lines could be one item or several"},
		{changed("Skiff", "!!Bang Bang"), "takes !!Bang for a tag"},
		{changed("Skiff", "! Bang"), "takes ! for a tag"},
		{changed("name: Skiff", "names: [10,000 Maniacs, Gig]"), `as "10,000 Maniacs"`},
		{clean + "tables: [{title: T, rows: [[1, Lose 1,500 men]]}]\n", `as "Lose 1,500 men"`},
		{changed("Skiff", "Skiff\n      count:3"), "14:11: name: the next line is taken for more of this value"},
		{clean + `notes: "left\right"`, "put text with backslashes in single quotes"},
		{clean + "  - {design: Oar, notes: no oars, damage}", `as "no oars, damage"`},
		{clean + "notes: slow\n  #2 oar is split", "would drop the next line"},
		{changed("name: Skiff", "names: [Gig, ~]"), "this one is empty"},
		{changed("Skiff", "[old] slow"), "14:11: a value that starts with ["},
		{clean + "  – {design: Oar}", "15:3: an item of a list starts with a plain hyphen"},
		{"game: chess\n" + clean, `1:7: game: "chess" is not known; use rcr or megacarrier`},
		{"# nothing\n", "1:1: the file is empty"},
	} {
		if errors := problemsOf(test[0]).Errors(); len(errors) != 1 || !strings.Contains(errors.Error(), test[1]) {
			t.Errorf("want one error with %q, got:\n%v", test[1], errors)
		}
	}
}

func TestIncludes(t *testing.T) {
	navy := strings.Replace(clean, "ships:", "include: ../club/tables.yaml\nships:", 1)
	files := testkit.Files{
		"navy/navy.yaml": navy, "twin.yaml": clean, "club/tables.yaml": "tables: [{title: Hits, rows: [[1, Crew]]}]",
		"a.yaml": "include: b.yaml", "b.yaml": "include: a.yaml", "bad.yaml": "designs: {X: {type: DD, crw: 1}}", "other.yaml": "game: megacarrier",
	}
	fleet, problems := reader(files).Read("f.yaml", []byte("include: [navy\\navy.yaml, club/tables.yaml]\nships: [{design: Oar, name: Mine}]"))
	testkit.Must(t, problems.Err())
	if len(fleet.Ships) != 1 || fleet.Ships[0].Name != "Mine" || len(fleet.Tables) != 1 || fleet.Values.Num("budget") != 0 {
		t.Errorf("an include must bring its designs and tables, once, and nothing else: %+v", fleet)
	}
	for include, want := range map[string]string{
		"a.yaml": "b.yaml:1:10: include: a.yaml includes itself", "missing.yaml": "f.yaml:1:11: include: cannot read missing.yaml",
		"bad.yaml": `bad.yaml:1:25: unknown key "crw"`, "other.yaml": "is for MegaCarrier", "navy/navy.yaml, twin.yaml": "is also at navy/navy.yaml:4:3",
	} {
		_, problems := reader(files).Read("f.yaml", []byte("include: ["+include+"]"))
		testkit.Contains(t, strings.ReplaceAll(problems.Error(), `\`, "/"), want)
	}
}

func TestLimitsAreNamed(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	chain := testkit.Files{}
	for i := range 70 {
		chain[fmt.Sprint(i, ".yaml")] = fmt.Sprint("include: ", i+1, ".yaml")
		if i < 9 {
			bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
		}
	}
	for _, test := range [][2]string{
		{bomb, "aliases expanded, the file is over the limit of 800,000"},
		{"designs: &d {A: *d}", "stands inside the value it names"},
		{"notes: " + strings.Repeat("[", 30) + strings.Repeat("]", 30), "limit of 24 levels"},
		{"notes: [" + strings.Repeat("a,", limits.Values) + "]", "limit of 800,000 keys and values"},
		{strings.Repeat("#", limits.FileBytes+1), "limit of 4 MiB"},
		{changed("crew: 10", "crew: 1000"), "limit of 999"},
		{changed("crew: 10", "crew: 1e99"), "limit of 999"},
		{changed("Skiff", strings.Repeat("é", 201)), "201 characters is over the limit of 200"},
		{clean + "  - {design: Oar, count: 20000}\n", "limit of 20,000 units"},
		{changed("crew: 10", "crew: 999") + "  - {design: Oar, count: 9000}\n", "limit of 3,000,000 boxes"},
		{clean + "  - {design: Oar, count: 9000, notes: " + strings.Repeat("a", 500) + "}\n", "limit of 4,000,000 characters"},
		{"include: 0.yaml", "limit of 64 included files"},
	} {
		_, problems := reader(chain).Read("f.yaml", []byte(test[0]))
		testkit.Contains(t, problems.Errors().Error(), test[1])
	}
}
