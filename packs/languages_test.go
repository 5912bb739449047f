package packs_test

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/games"
	"fleetsheet/games/ftlibship"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/words"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/packs"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// wordingOf lists the English that a game brings: that of its usual form, of its keys and of its tracks.
func wordingOf(t *testing.T, game rules.Game) []string {
	template, err := templates.BuiltIn(game, "")
	testkit.Must(t, err)
	english := slices.Collect(maps.Values(template.Labels))
	for _, table := range template.Reference {
		english = slices.Concat(english, []string{table.Title, table.Note}, table.Columns, slices.Concat(table.Rows...))
	}
	for _, key := range game.Format().ShipKeys {
		english = append(english, key.Label)
	}
	for _, design := range gametest.Example(t, game.Format().Starter).Designs {
		for _, track := range game.Format().DamageKeys {
			name := design.TrackName(track.Key)
			isNumbered := strings.HasPrefix(name.English, "Part ") || strings.HasPrefix(name.English, "Beam ")
			if len(name.Args) == 0 && !isNumbered {
				english = append(english, name.English)
			}
		}
	}
	return english
}

// Package languages has the same test for the phrases that are in the source.
func TestTheBuiltInLanguagesLackNoPhraseOfAGame(t *testing.T) {
	var english []string
	for _, game := range games.All() {
		english = append(english, wordingOf(t, game)...)
	}
	hasWord := regexp.MustCompile(`[A-Za-z]{2}`)
	for _, option := range languages.Options()[1:] {
		source, err := languages.Source(option.Value)
		testkit.Must(t, err)
		translation, err := battles.Reader{}.ReadLanguage("own.yaml", source)
		testkit.Must(t, err)
		for _, phrase := range english {
			if hasWord.MatchString(phrase) && translation.Phrases[words.Key(phrase)] == "" {
				t.Errorf("%s lacks %q", option.Value, phrase)
			}
		}
	}
}

// muchAdvised is a fleet that draws much advice, and has no letters in any text of its own.
const muchAdvised = `
name: "1"
budget: 10
house_rules: [reduced-bridge-hits]
history: [{name: "2", date: "3", result: "4", losses: ["5"]}]
designs:
  "6": {type: CV, size: super, crew: 40, propulsion: 4, targeting: 3, shields: 10, movement: 20,
    beams: [{bearing: front, range: 99.5, to_hit: 9, dice: 30}], cost: 1200}
  "7": {type: Stn, crew: 4, propulsion: 4, targeting: 3, movement: 2,
    torpedoes: {bearing: left, range: 9, to_hit: 4, count: 2}}
  "8": {type: Boarding, pods: 2, targeting: 9, movement: 20}
ships:
  - {design: "6", conditions: [shield-front, no-turns], damage: {beam_1: 1, flight_deck: 1}}
  - {design: "7", damage: {crew: 4}}
  - {design: "7", status: reserve}
  - {design: "8", group: "9"}`

// allGreek is a language with every phrase, and no Latin letter.
func allGreek() *languages.Language {
	latin := regexp.MustCompile(`[A-Za-z]+`)
	greek := &languages.Language{Decimal: ",", Thousands: "’", Phrases: map[string]string{}}
	for _, phrase := range languages.Phrases() {
		greek.Phrases[words.Key(phrase)] = latin.ReplaceAllString(phrase, "λξ")
	}
	return greek
}

// ownTexts returns what the players typed in a battle's files, and its game's title.
func ownTexts(battle *battles.Battle) (texts []string) {
	for _, member := range battle.Members {
		member.Fleet.EachText(func(text string, _ *spec.Value) { texts = append(texts, text) })
		texts = append(texts, member.Game.Format().Title)
	}
	if battle.File != nil {
		battle.File.Values.Walk(func(value *spec.Value) { texts = append(texts, value.Text) })
	}
	return texts
}

// loosePages returns each kind of page that is for no fleet.
func loosePages(t *testing.T, options packs.Options) []draw.Page {
	supply, err := packs.LayOutSupply(options)
	testkit.Must(t, err)
	forms, err := packs.LayOutBlank(3, options)
	testkit.Must(t, err)
	hexes, err := packs.LayOutMap(markers.Map{Columns: 15, Rows: 15}, options)
	testkit.Must(t, err)
	return slices.Concat(supply.Pages, forms.Pages, hexes.Pages)
}

// Everything is printed in a language of nothing but Greek, so any Latin word that is no name was missed.
func TestNothingPrintsInEnglish(t *testing.T) {
	options := packs.Options{Language: allGreek()}
	pages := loosePages(t, options)
	untranslated := []string{"AP AS FP FS mm in Stn Ftr BB BC CV CA CL DD FF Cvt reduced bridge hits"}
	options.Markers.Options = markers.Options{Size: 30, Sides: markers.Fold}
	for _, battle := range []*battles.Battle{
		battletest.Siege(t),
		battles.Join(battletest.Fleet(t, muchAdvised), battletest.Example(t, "outpost")),
		battletest.Example(t, "megacarrier", "megacarrier"),
		battletest.Example(t, "full-thrust", "full-thrust"),
		generatedShips(t),
	} {
		for _, form := range templates.Names(battle.Members[0].Game) {
			options.Form = form
			pages = append(pages, laidOut(t, battle, options).Pages...)
		}
		untranslated = append(untranslated, ownTexts(battle)...)
	}

	printed := testkit.Words(pages...)
	latinWord := regexp.MustCompile(`\b[A-Za-z]{2,}\b`)
	allowed := latinWord.FindAllString(strings.Join(untranslated, " "), -1)
	for _, word := range slices.Compact(slices.Sorted(slices.Values(latinWord.FindAllString(printed, -1)))) {
		if !slices.Contains(allowed, word) {
			t.Errorf("%q is in English", word)
		}
	}
	if number := regexp.MustCompile(`\d\.\d|\d,\d{3}\b`).FindString(printed); number != "" {
		t.Errorf("%s is written the English way", number)
	}
	testkit.Contains(t, printed, "99,5″", "1’200")
}

// generatedShips returns a fleet that has nearly every system and option of Full Thrust.
func generatedShips(t *testing.T) *battles.Battle {
	data, err := os.ReadFile("../games/ftlibship/testdata/generated-ships.json")
	testkit.Must(t, err)
	imported, err := ftlibship.Import("1.json", data, ftlibship.Options{})
	testkit.Must(t, err)
	damaged := strings.ReplaceAll(string(imported.YAML), "{design:", "{damage: {part_1: 1, core: 1}, design:")
	return battletest.Fleet(t, damaged)
}

// countIcons counts the marker faces that have one. A face is its ground, then any icon, and then its lines of words.
func countIcons(pages []draw.Page) (icons int) {
	for _, page := range pages {
		for _, shape := range page.Shapes {
			face, isGroup := shape.(draw.Use)
			if !isGroup || len(face.Group.Shapes) < 2 {
				continue
			}
			if _, isIcon := face.Group.Shapes[1].(draw.Use); isIcon {
				icons++
			}
		}
	}
	return icons
}

func TestTranslatedMarkersKeepTheirIcons(t *testing.T) {
	onePhrase, err := battles.Reader{}.ReadLanguage("it.yaml", []byte("phrases: [{english: Bridge hit, local: Ponte}]"))
	testkit.Must(t, err)
	standard := battletest.Example(t, "standard")
	options := only(packs.PartMarkers)
	inEnglish := countIcons(laidOut(t, standard, options).Pages)
	for caption, translation := range map[string]*languages.Language{
		"Ponte":     onePhrase,
		"Brücke":    language(t, "de"),
		"asserelle": language(t, "fr"),
		"uente":     language(t, "es"),
	} {
		options.Language = translation
		pages := laidOut(t, standard, options).Pages
		testkit.Contains(t, testkit.Words(pages...), caption)
		if icons := countIcons(pages); icons != inEnglish || icons < 85 {
			t.Errorf("with %q there are %d icons, and in English %d", caption, icons, inEnglish)
		}
	}
}

func TestBuiltInDesignsAreTranslated(t *testing.T) {
	german := language(t, "de")
	fleet := battletest.Fleet(t, `game: megacarrier
designs: {Own fighter: {type: fighter}}
ships: [{design: escort}, {design: Own fighter}]`)
	printed := wordsOf(t, fleet, packs.Options{Language: german})
	testkit.Contains(t, printed, german.Word("escort"), "Own fighter")
	checkLacks(t, strings.ToLower(printed), "escort")
}

func TestALanguageIsNamedByAFlagABattleOrAFleet(t *testing.T) {
	files := battletest.Examples(t, printKeys("starter", "language: French", "template: t.yaml"))
	files["b.yaml"] = "print: {lang: lang/it.yaml}\nsides: [{name: A, fleets: [starter.yaml]}]"
	files["lang/it.yaml"] = `decimal: comma
phrases:
  - {english: crew, local: equipaggio}
  - {english: Shields, local: Scudi}
  - {english: '{} of {}', local: '{2} > {1}'}`
	files["t.yaml"] = `
record: [[{tracks: [crew, propulsion, targeting, movement, shields, cag, beam, torpedoes, craft, flight_deck]}]]
labels: {crew: Hands, targeting: Targeting}`
	printed := func(path string, chosen *languages.Language) string {
		return testkit.Words(laidOut(t, battletest.Read(t, files, path), packs.Options{Language: chosen}).Pages...)
	}
	testkit.Contains(t, printed("starter.yaml", nil), "Hands", "Visée", "Boucliers", "3\u00a0715 pts")
	testkit.Contains(t, printed("b.yaml", nil), "Hands", "Targeting", "Scudi", "5.000 > 3.715 points")
	testkit.Contains(t, printed("b.yaml", language(t, "en")), "Hands", "Shields", "3,715 pts")
	testkit.Contains(t, printed("b.yaml", language(t, "DE-at")), "Schilde", "3.715 Pkt.", "249,6")
}
