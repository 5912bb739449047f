package battles_test

import (
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/fonts"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/templates"
)

func TestUnprintableTextIsRefusedAtItsLine(t *testing.T) {
	for name, want := range map[string]string{
		"🚀":     "U+1F680",
		"שלום":  "the fonts lack it",
		"हिन्द": "--font",
		"Ⴀ":     "the fonts lack it",
	} {
		_, problems := battletest.Try("game: megacarrier\nships:\n  - {design: escort, name: "+name+"}", nil)
		checkError(t, problems.Err(), "f.yaml:3:28: ", want)
	}
	_, problems := battletest.Try("designs: {🚀: {type: DD, crew: 9, propulsion: 1, targeting: 1, movement: 1}}", nil)
	checkError(t, problems.Err(), "U+1F680")

	_, problems = battletest.Try(battletest.Flotilla, battletest.GameFolder(replaced(battletest.Skiffs, "Skiffs", "🚀")))
	checkError(t, problems.Err(), "g/game.yaml:1:8: ")

	_, err := battles.Reader{}.ReadTemplate("t.yaml", []byte("record: [[{tracks: [crew]}]]\nlabels: {crew: 🚀}"))
	checkError(t, err, "t.yaml:2:16: ", "cannot print")
}

func TestABattlesOwnKeysAreChecked(t *testing.T) {
	for want, made := range map[string]change{
		"U+1F680": {Example: "battle", Old: "Keep Spare Room", New: "Keep 🚀"},
		"form: ":  {Example: "battle", Old: "print:\n", New: "print:\n  form: z\n"},
		"lang: ":  {Example: "battle", Old: "print:\n", New: "print:\n  lang: Klingon\n"},
	} {
		_, problems := battles.Reader{Files: battletest.Examples(t, made)}.Read("battle.yaml")
		checkError(t, problems.Err(), "battle.yaml:", want)
	}
}

func TestAFleetThatIsOnlyListedNeedsNothingOfPrinting(t *testing.T) {
	reader := battles.Reader{AnyText: true, Files: testkit.Files{
		"b.yaml":  "battle: 🚀\nsides: [{name: A, fleets: [f.yaml]}]",
		"f.yaml":  "name: 🚀\nemblem: gone.png\nprint: {font: gone.ttf, template: gone.yaml, lang: he.yaml}",
		"he.yaml": "phrases: [{english: Crew, local: טייס}]",
	}}
	battle, problems := reader.Read("b.yaml")
	testkit.Must(t, problems.Err())
	if word := battle.Language(nil).Word("Crew"); word != "טייס" {
		t.Errorf("the crew is %q", word)
	}
}

func TestAFileThatAPrintKeyCannotUseIsRefused(t *testing.T) {
	form, err := templates.Source(gametest.Games[0], "card")
	testkit.Must(t, err)
	files := testkit.Files{"form.yaml": string(form), "bad.ttf": "not a font", "bad.yaml": "decimal: dash"}
	for key, want := range map[string]string{
		"template: form.yaml": "template: it is for Red Chicken Rising, not MegaCarrier",
		"font: form.yaml":     "font: name a TrueType file",
		"font: bad.ttf":       "f.yaml:2:15: font: ",
		"lang: bad.yaml":      "bad.yaml:1:10: ",
	} {
		_, problems := battletest.Try("game: megacarrier\nprint: {"+key+"}", files)
		checkError(t, problems.Err(), want)
	}
}

func TestFaultsInALanguageAreRefusedAtTheirLine(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{"phrases:\n- {english: '{} pts', local: Punkte}", "l.yaml:2:30: local: this needs {} 1 time"},
		{"phrases:\n- {english: '{} of {}', local: '{1} {3}'}", "needs {} 2 times"},
		{"phrases:\n- {english: Quick referense, local: X}", `did you mean "Quick reference"?`},
		{
			"phrases:\n- {english: Crew, local: A}\n- {english: Crew, local: B}",
			"l.yaml:3:13: this phrase is also on line 2",
		},
		{"phrases:\n- {english: Crew, local: טייס}", "the fonts lack it"},
		{"decimal: comma\nthousands: comma\nphrases: []", "also the decimal mark"},
	} {
		_, err := battles.Reader{}.ReadLanguage("l.yaml", []byte(test.text))
		checkError(t, err, test.want)
	}
}

func TestAFontChosenForTheJobWinsOverANamedOne(t *testing.T) {
	chosen, err := fonts.ChooseOwn(goregular.TTF)
	testkit.Must(t, err)
	battle, problems := battles.Reader{Fonts: chosen}.ReadText("f.yaml", []byte("print: {font: gone.ttf}"))
	testkit.Must(t, problems.Err())
	if battle.Fonts(chosen) != chosen {
		t.Error("the battle has other fonts")
	}
}
