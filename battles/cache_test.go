package battles_test

import (
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/fonts"
	"fleetsheet/internal/testkit"
)

// editor reads one fleet again and again with one cache, as the designer does.
type editor struct {
	t      *testing.T
	files  testkit.Files
	reader battles.Reader
}

func newEditor(t *testing.T, files testkit.Files) *editor {
	reader := battles.Reader{Files: files, Fonts: fonts.ChooseBuiltIn(), Cache: &battles.Cache{}}
	return &editor{t: t, files: files, reader: reader}
}

func (e *editor) read() *battles.Member {
	e.t.Helper()
	battle, problems := e.reader.Read("f.yaml")
	testkit.Must(e.t, problems.Err())
	return battle.Members[0]
}

func (e *editor) checkRefuses(parts ...string) {
	e.t.Helper()
	_, problems := e.reader.Read("f.yaml")
	checkError(e.t, problems.Err(), parts...)
}

const skiffsForm = "game: Skiffs\nrecord: [[{tracks: [hull]}]]\nlabels: {hull: Planks}"

// namingEveryKind is a fleet that names one of each kind of file that a cache keeps.
func namingEveryKind() testkit.Files {
	return testkit.Files{
		"f.yaml":   "game: megacarrier\nemblem: flag.svg\nprint: {font: own.ttf, template: t.yaml, lang: it.yaml}",
		"flag.svg": battletest.Emblem,
		"own.ttf":  string(goregular.TTF),
		"t.yaml":   "game: megacarrier\nrecord: [[{tracks: [hull]}]]\nlabels: {hull: Planks}",
		"it.yaml":  "phrases: [{english: Crew, local: Ciurma}]",
	}
}

func TestFilesThatHaveNotChangedAreNotParsedAgain(t *testing.T) {
	e := newEditor(t, namingEveryKind())
	first := e.read()
	e.files["f.yaml"] += "\nname: Typed since"
	second := e.read()
	for what, isKept := range map[string]bool{
		"emblem":   first.Pictures.Emblem == second.Pictures.Emblem,
		"font":     first.Font == second.Font,
		"template": first.Template == second.Template,
		"language": first.Language == second.Language,
	} {
		if !isKept {
			t.Errorf("the %s was parsed again", what)
		}
	}
}

func TestAChangedFileIsReadAgain(t *testing.T) {
	e := newEditor(t, namingEveryKind())
	first := e.read()
	// Each of these keeps its length, so that only its bytes tell of the change.
	e.files["flag.svg"] = replaced(battletest.Emblem, "#c00", "#0c0")
	e.files["t.yaml"] = replaced(e.files["t.yaml"], "Planks", "Plates")
	e.files["it.yaml"] = replaced(e.files["it.yaml"], "Ciurma", "Uomini")
	second := e.read()
	checkList(t, []string{second.Template.Label("hull"), second.Language.Word("Crew")}, "Plates", "Uomini")
	if second.Pictures.Emblem == first.Pictures.Emblem {
		t.Error("the emblem is stale")
	}

	e.files["own.ttf"] = string(gomono.TTF)
	monospaced := e.reader.Fonts.StartingWith(e.read().Font)
	if monospaced.Width("i", false) != monospaced.Width("W", false) {
		t.Error("the font is stale")
	}
}

func TestAFileThatIsSpoiltOrGoneIsNotServedFromTheCache(t *testing.T) {
	e := newEditor(t, namingEveryKind())
	for _, path := range []string{"flag.svg", "own.ttf", "t.yaml", "it.yaml"} {
		sound := e.files[path]
		e.read()
		e.files[path] = "spoilt: ["
		// It is refused twice, since a file that failed must not be kept either.
		e.checkRefuses()
		e.checkRefuses()
		delete(e.files, path)
		e.checkRefuses("cannot read " + path)
		e.files[path] = sound
	}
}

func TestATemplateIsReadAgainWhenItsGameChanges(t *testing.T) {
	e := newEditor(t, testkit.Files{
		"f.yaml":      battletest.Flotilla + "print: {template: t.yaml}",
		"g/game.yaml": battletest.Skiffs,
		"t.yaml":      skiffsForm,
	})
	e.read()
	e.files["g/game.yaml"] = replaced(battletest.Skiffs, "track: hull", "track: keel")
	e.checkRefuses("t.yaml:", "hull")
}

func TestTextIsCheckedAgainWhenTheFontsChange(t *testing.T) {
	// The Go fonts have this sign, and the built-in ones do not.
	const sign = "☺"
	for path, word := range map[string]string{"t.yaml": "Planks", "it.yaml": "Ciurma"} {
		e := newEditor(t, namingEveryKind())
		e.files[path] = replaced(e.files[path], word, sign)
		e.read()
		e.files["f.yaml"] = replaced(e.files["f.yaml"], "font: own.ttf, ", "")
		e.checkRefuses(path+":", "the fonts lack it")
	}
}

func TestALanguageThatWasOnlyListedIsCheckedBeforeItPrints(t *testing.T) {
	e := newEditor(t, testkit.Files{
		"f.yaml":  "print: {lang: he.yaml}",
		"he.yaml": "phrases: [{english: Crew, local: טייס}]",
	})
	e.reader.AnyText = true
	e.read()
	e.reader.AnyText = false
	e.checkRefuses("he.yaml:", "the fonts lack it")
}
