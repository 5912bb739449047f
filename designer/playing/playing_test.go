package playing_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/designer/designertest"
	"fleetsheet/designer/playing"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func TestABattleIsPlayedAndWrittenToItsFleet(t *testing.T) {
	tab := designertest.Open(t, designertest.Commented)
	fleet := tab.Subject()
	one := tab.Unit("One").Code
	tab.StartPlay()
	crew := func() playing.TrackState {
		tracks := tab.Play.Cards.Rows[0].Units[0].Tracks
		return tracks[slices.IndexFunc(tracks, func(track playing.TrackState) bool { return track.Spot == "crew" })]
	}

	tab.Move(playing.Tap{Unit: one, Touch: rules.Touch{Track: "crew", Box: 1}})
	if crew().Left != "2 of 4 left" || len(tab.Play.Cards.Rows[0].Units[0].Pending) != 2 || !tab.Play.HasPending {
		t.Errorf("before the turn's end the crew is %+v", crew())
	}
	tab.Move(playing.EndTurn{Turn: 1})
	tab.Move(playing.EndTurn{Turn: 1})
	if crew().Left != "2 of 4 left" || tab.Play.HasPending || tab.Play.Turn != 2 {
		t.Errorf("after two presses it is turn %d, and the crew is %+v", tab.Play.Turn, crew())
	}

	tallies := designertest.Ask[playing.Tallies](tab, "tally", playing.TallyRequest{Text: tab.Text})
	if len(tallies) != 1 || tallies[0].Units != 2 || !tallies[0].Tracked {
		t.Errorf("the tallies are %+v", tallies)
	}
	ending := battles.Ending{Name: "Raid", Results: map[int]string{0: "won"}}
	request := playing.SettleRequest{Subject: fleet, Play: playing.KeptPlay{Text: tab.Text}, Ending: ending}
	written := designertest.Ask[playing.Settled](tab, "settle", request).Files
	if len(written) != 1 || written[0].Name != "" || written[0].Was != fleet.Text {
		t.Fatalf("wrote %+v", written)
	}
	testkit.Contains(t, written[0].Text, "crew: 2", "Raid", "# painted")
}

func TestOnlyTheCardsThatChangeAreSentAgain(t *testing.T) {
	tab := designertest.Open(t, designertest.Commented)
	two := tab.Unit("Two").Code
	tab.StartPlay()
	for _, card := range tab.Play.Cards.Rows {
		tab.Show.Have = append(tab.Show.Have, card.Key)
	}
	tab.Move(playing.Tap{Unit: two, Touch: rules.Touch{Track: "crew"}})
	tab.Move(playing.EndTurn{Turn: 1})
	if cards := tab.Play.Cards.Rows; cards[0].Drawing != nil || cards[1].Drawing == nil {
		t.Errorf("the cards were sent as %+v", cards)
	}
}

// The two battles have the same game, colour and records. Only the words that those are printed in differ.
func TestKeptCardsAreNotShownForAnotherBattle(t *testing.T) {
	inkInPlay := func(tab *designertest.Tab, text string) string {
		tab.IsPlay = false
		tab.Retype(text)
		tab.StartPlay()
		return tab.Ink(tab.Play.Cards.Rows[0].Page)
	}
	const german = designertest.Commented + "print: {lang: de}\n"
	used := designertest.New(t)
	english := inkInPlay(used, designertest.Commented)
	got := inkInPlay(used, german)
	if got == english || got != inkInPlay(designertest.New(t), german) {
		t.Error("the card is not drawn as a new Designer draws it")
	}
}

// A browser may have stored this text and this move, so both must go on meaning what they do here.
func TestAStoredBattleCanBeResumed(t *testing.T) {
	fleet := strconv.Quote(designertest.Navy + "ships: [{design: Pike}]\n")
	tab := designertest.New(t)
	tab.IsPlay = true
	tab.Retype(`{"version": 1, "title": "Old", "path": "f.yaml", "files": {"f.yaml": ` + fleet + `},
		"state": {"turnsDone": 2}}`)
	code := tab.Play.Cards.Rows[0].Units[0].Code
	refused := tab.Send([]byte(`{"op": "tap", "code": "` + code + `", "value": "crew", "index": 1}`))
	if refused != "" || tab.Title != "Old" || tab.Play.Turn != 3 || !tab.Play.HasPending {
		t.Errorf("got %q and %+v", refused, tab.Play)
	}
}

// In the first version a part's damage was one count, and every hit waited for the end of the turn.
func TestAStoredBattlesCountsKeepTheirMeaning(t *testing.T) {
	text := gametest.ExampleText(t, "full-thrust")
	tab := designertest.Open(t, text)
	fleet := tab.Subject()
	code := tab.Unit("High Water").Code
	stored := `{"version": 1, "title": "Old", "path": "f.yaml", "files": {"f.yaml": ` + strconv.Quote(text) + `},
		"state": {"turnsDone": 1, "launched": {}, "landed": {}, "units": {"` + code + `": {"tokens": {},
		"damage": {"part_1": 1, "part_4": 1, "part_11": 2}, "pending": {"part_4": 2, "hull": 3}}}}}`
	ending := battles.Ending{Results: map[int]string{0: ""}}
	request := playing.SettleRequest{Subject: fleet, Play: playing.KeptPlay{Text: stored}, Ending: ending}
	written := designertest.Ask[playing.Settled](tab, "settle", request).Files[0].Text
	testkit.Contains(t, written, "damage: {hull: 3, part_1: 1, part_4: 2, part_11: 2}")
}

func TestAFieldTakesOnlyWhatCanBePrinted(t *testing.T) {
	tab := designertest.OpenExample(t, "full-thrust")
	code := tab.Unit("High Water").Code
	tab.StartPlay()
	tab.Move(playing.Write{Unit: code, Key: "orders/2", Turn: 1, Text: "8"})
	tab.Move(playing.EndTurn{Turn: 1})
	fields := fmt.Sprint(tab.Play.Cards.Rows[0].Units[0].Fields)
	testkit.Contains(t, fields, "{orders/0 Order [ ] true } {orders/1 Course [ ] true } {orders/2 Speed [8 8] true }")
	testkit.Contains(t, tab.Send([]byte(`{"op": "note", "code": "`+code+`", "value": "\ue000"}`)), "font")
}

// The time includes that of making the request and reading the reply, as the page would.
func BenchmarkTap(b *testing.B) {
	tab := designertest.Open(b, designertest.StarterWith(b, 26))
	unit := tab.Unit("Early Start").Code
	tab.StartPlay()
	for _, card := range tab.Play.Cards.Rows {
		tab.Show.Have = append(tab.Show.Have, card.Key)
	}
	for b.Loop() {
		tab.Move(playing.Tap{Unit: unit, Touch: rules.Touch{Track: "crew"}})
	}
}
