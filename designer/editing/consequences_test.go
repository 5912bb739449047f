package editing_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/designer"
	"fleetsheet/designer/designertest"
	"fleetsheet/designer/editing"
	"fleetsheet/designer/forms"
	"fleetsheet/designer/view"
	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// ashore lists the craft that are aboard nothing.
func ashore(tab *designertest.Tab) string {
	var names []string
	for _, unit := range tab.Model.Units.Rows {
		if unit.Aboard != nil && unit.Aboard.Value == "" {
			names = append(names, unit.Name)
		}
	}
	return strings.Join(names, ", ")
}

func wantSame(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

// takeRemedy presses the button of a remedy, which must have a label.
func takeRemedy(t *testing.T, tab *designertest.Tab, remedy *editing.Remedy, label string) {
	t.Helper()
	if remedy == nil || remedy.Label != label {
		t.Fatalf("the remedy is %+v, not %s, after: %s", remedy, label, tab.Said)
	}
	wantSame(t, "the remedy's refusal", tab.Send(remedy.Edit), "")
}

// fullCarrier has a standard carrier with eight squadrons aboard, which costs less than a typical light cruiser.
const fullCarrier = `designs:
  Nest: {type: CV, crew: 6, propulsion: 4, targeting: 4, movement: 6}
  Wing: {type: Ftr, fighters: 4, targeting: 4, movement: 12}
ships:
  - {design: Nest, name: Ark}
  - {design: Wing, count: 8, aboard: Ark}
`

func TestOnlyTheCopyOfASquadronIsAshore(t *testing.T) {
	tab := designertest.OpenExample(t, "standard")
	tab.Do(tab.Unit("Red").ID, editing.Copy{})
	wantSame(t, "ashore", ashore(tab), "Red 2")
	wantSame(t, "said", tab.Said, "Red 2 starts ashore, since Dovecote has no room for it.")

	tab.Do(tab.ChooseDesign("Wasp"), editing.AddUnit{})
	wantSame(t, "ashore after adding", ashore(tab), "Red 2, Wasp 1")
}

func TestASquadronThatGrowsIsTheOneToLeave(t *testing.T) {
	const larger = "  Swarm: {type: Ftr, fighters: 5, targeting: 4, movement: 12}\nships:"
	tab := designertest.Open(t, "planets: [Mars]\n"+strings.Replace(fullCarrier, "ships:", larger, 1))
	tab.Do(tab.Unit("Wing 1").ID, set("design", "Swarm"))
	wantSame(t, "said", tab.Said, "Unloaded Wing 1, since Ark has no room for it.")
	takeRemedy(t, tab, tab.Remedy, "Put it aboard Mars")
	wantSame(t, "aboard", tab.Unit("Wing 1").Aboard.Value, "Mars")
}

func TestAHangarThatShrinksSaysWhyAndCanBeKept(t *testing.T) {
	tab := designertest.Open(t, fullCarrier)
	tab.Do(wholeFile, editing.AddDesign{Type: "CL"})
	wantSame(t, "said", tab.Said, "Nest's hangar now holds 16 fighters, not 32, because it costs no more than the "+
		"dearest light cruiser, Light cruiser, which makes it a light carrier. "+
		"Unloaded Wing 5, Wing 6, Wing 7 and Wing 8, since Ark has no room for them.")

	takeRemedy(t, tab, tab.Remedy, "Keep the hangar's size")
	wantSame(t, "ashore", ashore(tab), "")
	wantSame(t, "said of the remedy", tab.Said, "")
	testkit.Contains(t, tab.Text, "size: standard", "Light cruiser:")
}

// finishTyping types each beginning of a value in a field, and asks what followed.
func finishTyping(tab *designertest.Tab, of int, key, was, value string) editing.News {
	for length := range len(value) {
		tab.Type(of, set(key, value[:length+1]))
	}
	request := editing.TypingRequest{Subject: tab.Subject(), Identities: tab.Identities, Of: of, Was: was}
	request.Path = strings.Split(key, ".")
	return designertest.Ask[editing.News](tab, "afterTyping", request)
}

func TestTypingIsJudgedOnlyByWhereItEnds(t *testing.T) {
	tab := designertest.Open(t, fullCarrier)
	nest := tab.ChooseDesign("Nest")
	wantSame(t, "passing through 4", finishTyping(tab, nest, "hangar", "", "40").Said, "")
	wantSame(t, "ashore", ashore(tab), "")

	news := finishTyping(tab, nest, "hangar", "40", "28")
	wantSame(t, "said", news.Said, "Wing 8 cannot stay aboard, since Ark has no room for it.")
	wantSame(t, "ashore before the remedy", ashore(tab), "")
	takeRemedy(t, tab, news.Remedy, "Unload it")
	wantSame(t, "ashore after it", ashore(tab), "Wing 8")
}

func TestTypingInOneDesignTellsOfAnothersHangar(t *testing.T) {
	const cruiser = "  Cheap: {type: CL, crew: 1, propulsion: 1, targeting: 1, movement: 1}\nships:"
	tab := designertest.Open(t, strings.Replace(fullCarrier, "ships:", cruiser, 1))
	news := finishTyping(tab, tab.ChooseDesign("Cheap"), "cost", "", "900")
	testkit.Contains(t, news.Said, "Nest's hangar now holds 16 fighters, not 32", "cruiser, Cheap,", "cannot stay aboard")
	takeRemedy(t, tab, news.Remedy, "Keep the hangar's size")
	if tab.Model.Total == nil || ashore(tab) != "" {
		t.Errorf("the remedy left %v and:\n%s", tab.Problems, tab.Text)
	}
}

func TestCraftThatShareTheirCarriersStatusAreNamed(t *testing.T) {
	tab := designertest.OpenExample(t, "starter")
	tab.Do(tab.Unit("Spare Room").ID, set("status", "reserve"))
	wantSame(t, "said", tab.Said, "Red and Gold are aboard Spare Room, and so in reserve with it.")
	takeRemedy(t, tab, tab.Remedy, "Keep them in the battle")
	wantSame(t, "Red's note", tab.Unit("Red").Note, "")
	wantSame(t, "ashore", ashore(tab), "Red, Gold")
}

func TestOtherConsequencesAreTold(t *testing.T) {
	tab := designertest.Open(t, commented)
	design := tab.ChooseDesign("A")
	tab.Do(designertest.Labelled(tab.Model.Design.Controls, "Beams").Items[0].Of, editing.Remove{})
	wantSame(t, "a battery", tab.Said, "The damage that One and Two had there has gone with it.")

	taken := strings.TrimLeft(tab.Unit("One").Code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	news := finishTyping(tab, tab.Unit("Two").ID, "code", "", taken)
	wantSame(t, "a code", news.Said, "One has a new code, since no two units can share one.")

	tab.Do(design, editing.SetType{Type: "CV"})
	tab.Do(design, set("size", "super"))
	tab.Do(design, editing.SetType{Type: "CA"})
	wantSame(t, "a type", tab.Said, "A has lost its Size, which that type cannot have.")
}

func TestAnAllysCraftAreNotStrandedInSilence(t *testing.T) {
	const ally = "designs: {Wing: {type: Ftr, fighters: 4, targeting: 4, movement: 12}}\n" +
		"ships: [{design: Wing, aboard: Spare Room}]\n"
	tab := designertest.OpenExample(t, "starter")
	for name, text := range map[string]string{
		"f.yaml": tab.Text, "ally.yaml": ally, "raid.yaml": "sides: [{fleets: [f.yaml, ally.yaml]}]\n",
	} {
		tab.Library[name] = workspace.File{Name: name, Text: text}
	}
	request := view.Request{Subject: tab.Subject(), Identities: tab.Identities}
	request.Within.Battle = "raid.yaml"
	request.Edit = new(json.RawMessage(fmt.Sprintf(`{"op":"rename","of":%d,"value":"Nest"}`, tab.Unit("Spare Room").ID)))
	testkit.Contains(t, designertest.Ask[view.View](tab, "view", request).Said, "An ally's craft were aboard")
}

func TestUsualArcsOutlastAnEmptyField(t *testing.T) {
	const fleet = "game: full-thrust\ndesigns: {Ark: {mass: 20, hull: 6, parts: [{part: beam, class: 2}]}}\n"
	for _, mass := range []string{"", "heavy"} {
		tab := designertest.Open(t, fleet)
		ark := tab.ChooseDesign("Ark")
		tab.Type(ark, set("mass", mass))
		beam := designertest.Labelled(tab.Model.Design.Controls, "Parts").Items[0]
		if arcs := designertest.Labelled(beam.Items, "Arcs").Options; !arcs[0].On || arcs[3].On {
			t.Errorf("with a mass of %q the ring shows %v", mass, arcs)
		}
		tab.Type(beam.Of, editing.SetArc{Path: []string{"arcs"}, Arc: "AS", On: true})
		testkit.Contains(t, tab.Type(ark, set("mass", "20")), "arcs: [F, FS, AS, FP]")
	}
}

func TestAFullThrustTypeMayBeAnyWords(t *testing.T) {
	tab := designertest.OpenExample(t, "full-thrust")
	design := tab.ChooseDesign("Stint")
	cost := tab.Model.Design.Cost
	tab.Do(design, editing.NameType{Name: "Fleet tender"})
	wantSame(t, "the field", tab.Model.Design.MadeUp, "Fleet tender")
	wantSame(t, "the cost", tab.Model.Design.Cost, cost)
	for _, printed := range gametest.Force(t, tab.Text).Designs {
		if printed.Name == "Stint" {
			wantSame(t, "the record's type", printed.Type, "Fleet tender")
		}
	}
	tab.Do(design, editing.NameType{Name: "Frigate"})
	wantSame(t, "one of the game's", tab.Model.Design.Type, "frigate")
}

// Whatever is done to a fleet with carriers, no craft leaves its place without a word, and a remedy always works.
func TestNoCraftIsUnloadedInSilence(t *testing.T) {
	shared := &designer.Designer{Games: gametest.Games}
	testkit.Seed(t, "40")
	rapid.Check(t, func(t *rapid.T) {
		tab := designertest.New(t)
		tab.Designer = shared
		tab.Show.Pages = nil
		example := rapid.SampledFrom([]string{"starter", "outpost", "megacarrier"}).Draw(t, "fleet")
		tab.Retype(gametest.ExampleText(t, example))
		for range 6 {
			before := tab.Model
			of, action := drawEdit(t, before)
			tab.Attempt(of, action)
			if len(tab.Model.Units.Rows) == 0 {
				return
			}
			for _, now := range tab.Model.Units.Rows {
				wasAboard := slices.ContainsFunc(before.Units.Rows, func(was forms.Unit) bool {
					return was.ID == now.ID && was.Aboard != nil && was.Aboard.Value != ""
				})
				isAshore := now.Aboard == nil || now.Aboard.Value == ""
				if wasAboard && isAshore && !strings.Contains(tab.Said, "Unloaded") {
					t.Fatalf("%#v unloaded %s, and said %q", action, now.Name, tab.Said)
				}
			}
			if tab.Remedy != nil && tab.Send(tab.Remedy.Edit) != "" {
				t.Fatalf("the remedy for %#v was refused: %s", action, tab.Refused)
			}
		}
	})
}

func drawEdit(t *rapid.T, model *forms.Model) (of int, action editing.Action) {
	design := rapid.SampledFrom(model.Designs.Rows).Draw(t, "design")
	if rapid.Bool().Draw(t, "of a design") {
		return design.ID, rapid.SampledFrom([]editing.Action{
			editing.AddUnit{}, editing.Remove{}, editing.SetType{Type: "CL"}, editing.SetType{Type: "CV"},
			set("hangar", "4"), set("cost", "9000"), set("cost", "1"), editing.Rename{Name: "Renamed"},
		}).Draw(t, "edit")
	}
	return rapid.SampledFrom(model.Units.Rows).Draw(t, "unit").ID, rapid.SampledFrom([]editing.Action{
		editing.Copy{}, editing.Remove{}, editing.MoveUnit{Step: 1}, set("design", design.Name), set("status", "reserve"),
		set("status", "lost"), editing.MarkBox{Touch: rules.Touch{Track: "flight_deck", Box: 2}},
	}).Draw(t, "edit")
}
