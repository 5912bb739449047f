package fleets_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/testkit"
)

// facts gives the values of the clean fleet that its other spellings touch.
func facts(fleet *fleets.Fleet) string {
	ship := fleet.Ships[0]
	design := ship.Design.Values
	beam := design.Get("beams").Items[0]
	return fmt.Sprint(len(fleet.Ships), ship.Name, fleet.Values.Num("budget"),
		design.Num("crew"), design.Num("propulsion"), beam.Plain())
}

func TestFilesAsPeopleTypeThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	testkit.Must(t, err)
	want := facts(read(t, clean))
	for _, text := range []string{
		utf16,
		"\uFEFF" + clean,
		strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, "\n", "\r"),
		"---\n" + clean + "---\n",
		"%YAML 1.2\n---\n" + clean + "...\n",
		"%YAML 1.1\n" + clean,
		strings.ReplaceAll(clean, "\n    ", "\n\t\n\u00a0\u00a0\u00a0\u00a0"),

		changed("to_hit", "To-Hit"),
		changed("to_hit", "to hit"),
		changed("crew", "CREW"),
		changed("front", "' Front '"),
		changed("design: Oar", "design: oAR"),

		changed("36.5", `36.5"`),
		changed("36.5", `"36,5"`),
		changed("36.5", "36 1/2″"),
		changed("36.5", "36½ in"),
		changed("36.5", "３６．５"),
		changed("crew: 10", "crew: 010"),
		changed("crew: 10", "crew: 10.0"),
		changed("crew: 10", `crew: "10" #ten`),
		changed("32000", "32,000"),

		changed("Skiff", "Skiff # the small one"),
		changed("name: Skiff", "names: [Skiff]"),
		changed("    crew: 10\n", "    <<: {crew: 10, propulsion: 9}\n"),
		changed("      - {", "      {"),
		clean + "  -\n",
		clean + "notes:\ntables:\n",
	} {
		equal(t, fmt.Sprintf("%q", text), facts(read(t, text)), want)
	}
}

func TestNamesAreTextAsTyped(t *testing.T) {
	for _, name := range []string{
		"No", "Null", "null", "007", "1701", "1e3", "0x1F", "1.50", "True", "2001-01-01",
		"C#", "大和", "Why Not?", "“Ready, Aim”", "Rockin'",
	} {
		equal(t, name, read(t, changed("Skiff", name)).Ships[0].Name, name)
	}
}

func TestPunctuationThatSplitsNothing(t *testing.T) {
	for list, want := range map[string]int{
		"[‘Tis Pity, Bob’s Boat]": 2,
		"[“Gig”, “Skiff”]":        2,
		"[„Auf“, „Ab“]":           2,
		"[Gig (1), Skiff (2)]":    2,
		`[6", 8"]`:                2,
		"['Ready, Aim', Gig]":     2,
		"[1,2,3]":                 3,
		"[001,002]":               2,
		"['Long\n      name']":    1,
	} {
		equal(t, "the units of "+list, len(read(t, changed("name: Skiff", "names: "+list)).Ships), want)
	}
	equal(t, "the units under a directive", len(read(t, testkit.Case(t, "directive.yaml")).Ships), 1)

	advice := problemsOf(changed("name: Skiff", "names: [大和，武蔵]")).Advice()
	testkit.Contains(t, advice.Error(), "is read as one item")
}

func TestFaultsInKeysAndValues(t *testing.T) {
	wantOneErrorEach(t, []faulty{
		{changed("crew", "crw"), `6:5: unknown key "crw"; did you mean "crew"?`},
		{changed("crew: 10", "crew: 10\n    Crew: 4"), `7:5: "Crew" is repeated; it is already on line 6`},
		{changed("crew: 10", "crew: 4.5"), "6:11: crew: 4.5 is not a whole number; write 4 or 5"},
		{changed("crew: 10", "crew: 1,000"), "6:11: crew: 1,000 is over the limit"},
		{changed("36.5", "36²"), "is not a number"},
		{changed("32000", "32.000"), "2:9: budget: 32.000 could be thousands"},
		{changed("front", "frnt"), `11:19: bearing: "frnt" is not known; did you mean "front"?`},
		{changed("design: Oar", "design: Oak"), `13:13: there is no design "Oak"; did you mean "Oar"?`},
		{changed("design: Oar", "design: carrier"), "set game: megacarrier"},
		{changed("name: Skiff", "name: Skiff\n    names: [Gig]"), "both name and names"},
		{changed("crew: 10", "crew: 6.000"), "write 6000 or 6, whichever you mean"},
		{changed("name: Skiff", "names: [Gig, ~]"), "this one is empty"},
		{"game: chess\n" + clean, `1:7: game: "chess" is not known; use rcr or megacarrier`},
	})
}

func TestFaultsInPunctuation(t *testing.T) {
	wantOneErrorEach(t, []faulty{
		{
			changed("Skiff", "Wasp #2"),
			`14:11: name: # starts a comment, so YAML would cut this short; put it in quotes, as "Wasp #2"`,
		},
		{changed("Skiff", "#1"), "14:5: name: # starts a comment"},
		{changed("Skiff", "&Sons Ltd"), "takes &Sons for an anchor"},
		{changed("Skiff", "!Bang Bang"), "takes !Bang for a tag"},
		{changed("Skiff", "Mark II: Return"), "14:18: a colon inside a value"},
		{changed("Skiff", "*Star*"), "14:11: YAML gives this character a meaning"},
		{clean + "  - {design: Oar, name: Wasp #2}\n", "15:30: # starts a comment"},
		{clean + "color: #1f5fa8\n", `15:1: color: # starts a comment, so the colour is lost`},
		{
			testkit.Case(t, "question-mark.yaml"),
			"11:34: inside brackets or braces YAML gives ? a meaning; put the whole name in quotes",
		},
		{changed("name: Skiff", "names: [Gig, Who? Me]"), "14:21: inside brackets or braces YAML gives ? a meaning"},
		{changed("Skiff", "!!Bang Bang"), "takes !!Bang for a tag"},
		{changed("Skiff", "! Bang"), "takes ! for a tag"},
		{clean + "notes: slow\n  #2 oar is split", "would drop the next line"},
		{changed("Skiff", "[old] slow"), "14:11: a value that starts with ["},
	})
}

func TestFaultsInQuotation(t *testing.T) {
	wantOneErrorEach(t, []faulty{
		{changed("Skiff", "'Tis Mine"), "14:11: a value that starts with '"},
		{changed("Skiff", "“Mark II: Return”"), "14:11: YAML takes curly quotes for letters"},
		{changed("Skiff", "“Wasp #2”"), `curly quotes for letters), as "Wasp #2"`},
		{
			testkit.Case(t, "apostrophes.yaml"),
			`12:11: name: a value that starts with ' opens a quotation, which here swallows what follows; ` +
				`put the whole value in double quotes, as "'Tis Pity"`,
		},
		{changed("name: Skiff", "names: ['Tis Pity, Rockin']"), "14:13: names: a value that starts with '"},
		{changed("name: Skiff", "names:\n    - 'Ard Case\n    - Rockin'"), "15:7: names: a value that starts with '"},
		{changed("name: Skiff", "names: ['Tis Pity, Gig]"), "14:13: a value that starts with '"},
		{changed("Skiff", "'Tis Bob's"), "14:19: this ' closes the quotation"},
		{changed("Skiff", "\"Skiff\n    notes: range 6\""), "14:11: name: this quotation is not closed on its line"},
		{clean + `notes: "left\right"`, "put text with backslashes in single quotes"},
	})
}

func TestFaultsWithCommas(t *testing.T) {
	wantOneErrorEach(t, []faulty{
		{changed("36.5", "36,5"), "11:33: range: inside braces a comma ends the value; write 36.5"},
		{changed("name: Skiff", "names: Skiff, Gig"), "put a list in [brackets]"},
		{
			clean + "  - {design: Oar, name: Ready, Aim}\n",
			`15:25: name: inside braces a comma ends the value; put it in quotes, as "Ready, Aim"`,
		},
		{clean + "tables: [{title: T, columns: [A], rows: [[1, 2]]}]\n", "2 cells under 1 column"},
		{changed("36.5,", "36.5"), "11:37: a comma is missing"},
		{
			testkit.Case(t, "curly-quotes.yaml"),
			`11:29: names: a comma splits this into several items; ` +
				`if it is one, put it in quotes (straight ones; YAML takes curly quotes for letters), as "Ready, Aim"`,
		},
		{changed("name: Skiff", "names: [„Auf, Auf“, Gig]"), `as "Auf, Auf"`},
		{changed("name: Skiff", "names: [‘Ready, Aim, Fire’]"), `as "Ready, Aim, Fire"`},
		{changed("name: Skiff", "names: [Gig (old, slow), Skiff]"), `as "Gig (old, slow)"`},
		{changed("name: Skiff", `names: [USS "Ready, Aim"]`), `as "USS \"Ready, Aim\""`},
		{testkit.Case(t, "thousands-in-braces.yaml"), "cost: inside braces a comma ends the value; write 1000"},
		{changed("budget: 32000", "print: {form: c, d}"), `put it in quotes, as "c, d"`},
		{strings.Replace(testkit.Case(t, "thousands-in-braces.yaml"), "1,000", "1,000,000", 1), "write 1000000"},
		{changed("dice: 2", "dice: 2,5"), "2,5 is not a whole number"},
		{changed("36.5", "1,000"), "write 1000 or 1, whichever you mean"},
		{clean + "  - {design: Oar, name: Ready, Aim, Fire}\n", `as "Ready, Aim, Fire"`},
		{clean + "  - {design: Oar, names: Gig, Dory}\n", "put a list in [brackets]"},
		{clean + "tables: [{title: T, rows: [[Cost, 1,000]]}]\n", `as "1,000"`},
		{changed("name: Skiff", "names: [10,000 Maniacs, Gig]"), `as "10,000 Maniacs"`},
		{clean + "tables: [{title: T, rows: [[1, Lose 1,500 men]]}]\n", `as "Lose 1,500 men"`},
		{clean + "  - {design: Oar, notes: no oars, damage}", `as "no oars, damage"`},
	})
}

func TestFaultsInLayout(t *testing.T) {
	wantOneErrorEach(t, []faulty{
		{changed("Skiff", "Sk\xe9ff"), "14:13: this is not UTF-8"},
		{clean + "---\nname: Second\n", "15:1: a second YAML document"},
		{changed("    crew", "\tcrew"), "6:1: a tab indents this line"},
		{changed("crew: 10", "crew 10"), "6:5: this line is no `key: value`"},
		{changed("  Oar:", "  Oar"), "4:3: this line is no `key: value`"},
		{changed("- design", "-design"), "13:3: a dash needs a space"},
		{changed("dice: 2}", "dice: 2"), "11:9: this { is never closed"},
		{
			changed("name: Skiff", "names:\n    - Skiff\n      - Gig"),
			"15:7: names: a dash on the next line is indented too far",
		},
		{changed("name: Skiff", "names:\n      Skiff\n      Gig"), "these lines could be one item or several"},
		{changed("Skiff", "Skiff\n      count:3"), "14:11: name: the next line is taken for more of this value"},
		{clean + "  – {design: Oar}", "15:3: an item of a list starts with a plain hyphen"},
		{"# nothing\n", "1:1: the file is empty"},
	})
}

func TestOtherKindsOfFileAreRefused(t *testing.T) {
	for _, test := range []struct{ path, text, want string }{
		{"f.csv", "Name,Design\n", "a spreadsheet cannot be used here"},
		{"f.json", `{"mass": 10}`, "these are ftLibShip's ships"},
		{"f.yaml", "sides: []", "this is a battle file, where a fleet file is needed"},
	} {
		fleet, problems := reader(nil).Read(test.path, []byte(test.text))
		equal(t, test.path+" is read", fleet != nil, false)
		testkit.Contains(t, problems.Error(), test.want)
	}
}

func TestContentsRefusesAnotherProgramsFile(t *testing.T) {
	_, problems := reader(nil).ReadContents("f.json", []byte(`{"mass": 10}`))
	testkit.Contains(t, problems.Error(), "these are ftLibShip's ships")
}

func TestAGameIsOpenedBesideItsFleet(t *testing.T) {
	r := reader(nil)
	r.Open = func(path string) (*fleets.GameFormat, diag.List) {
		return nil, diag.Errorf(diag.Pos{}, "there is no folder %s", path)
	}
	_, problems := r.Read("club/f.yaml", []byte("game: ./ours"))
	testkit.Contains(t, said(problems), "club/f.yaml:1:7: game: there is no folder club/ours")
}

func TestAFleetIsAssembledFromValuesAlreadyRead(t *testing.T) {
	source := read(t, withShips("{design: Oar, count: 2}"))
	fleet, problems := reader(nil).Assemble("table.csv", source.Format, source.Values)
	testkit.Must(t, problems.Err())
	equal(t, "name", fleet.Name, "table")
	equal(t, "ships", shipNames(fleet), "Oar 1, Oar 2")
}

func TestAFleetFileHoldsOneMemberAndNoBattle(t *testing.T) {
	contents, problems := reader(nil).ReadContents("f.yaml", []byte(changed("crew", "crw")))
	equal(t, "problems outside the fleet", len(problems), 0)
	equal(t, "it is a battle", contents.Battle != nil, false)
	equal(t, "members", len(contents.Members), 1)
	equal(t, "ships", shipNames(contents.Members[0].Fleet), "Skiff")
	testkit.Contains(t, contents.Members[0].Problems.Error(), `unknown key "crw"`)
}
