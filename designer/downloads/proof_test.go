package downloads_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fleetsheet/battles/battletest"
	"fleetsheet/designer/designertest"
	"fleetsheet/designer/downloads"
	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// requestFor takes choices as key=value, with spaces between them.
func requestFor(text, id, choices string) downloads.Request {
	request := downloads.Request{Subject: workspace.Subject{Text: text}, Download: id, Choices: map[string]string{}}
	for choice := range strings.FieldsSeq(choices) {
		key, value, _ := strings.Cut(choice, "=")
		request.Choices[key] = value
	}
	return request
}

func prove(t *testing.T, text, id, choices string) downloads.Proof {
	t.Helper()
	request := downloads.ProofRequest{Request: requestFor(text, id, choices)}
	return designertest.Ask[downloads.Proof](designertest.New(t), "proof", request)
}

func choiceIn(proof downloads.Proof, key string) (_ downloads.PrintChoice, isOffered bool) {
	at := slices.IndexFunc(proof.Choices, func(choice downloads.PrintChoice) bool { return choice.Key == key })
	if at < 0 {
		return downloads.PrintChoice{}, false
	}
	return proof.Choices[at], true
}

func TestEveryDownloadOfEveryGameHasAPageToShow(t *testing.T) {
	for _, example := range []string{"starter", "megacarrier", "full-thrust"} {
		for _, offered := range downloads.All() {
			if offered.Group == downloads.Lists || offered.ForBattles {
				continue
			}
			proof := prove(t, gametest.ExampleText(t, example), offered.ID, "")
			if proof.Shown == nil || len(proof.Shown.Page.Drawing.Pieces) == 0 || proof.Download != offered.ID {
				t.Errorf("%s of %s: %+v", offered.ID, example, proof)
			}
		}
	}
}

func TestAProofSaysWhatTheDownloadWillHold(t *testing.T) {
	for _, c := range []struct{ id, choices, download, summary string }{
		{"map.pdf", "", "map.pdf", "1 page"},
		{"map.pdf", "columns=20 rows=16 format=svg", "map.svg", "6 pages, a file each, in a zip"},
		{"blank-sheets.pdf", "pages=3", "blank-sheets.pdf", "3 pages"},
		{"general-markers.pdf", "duplex=true", "general-markers.pdf", "2 pages"},
		{"tokens.png", "token-kind=ships dpi=254", "tokens.png", "6 pictures of 150 × 150 pixels, in a zip"},
	} {
		proof := prove(t, gametest.ExampleText(t, "starter"), c.id, c.choices)
		if proof.Download != c.download || proof.Summary != c.summary {
			t.Errorf("%s with %q is %s: %s", c.id, c.choices, proof.Download, proof.Summary)
		}
	}
}

func TestOnlyChoicesThatHaveAnEffectAreOffered(t *testing.T) {
	text := gametest.ExampleText(t, "starter")
	for _, c := range []struct{ id, key, with, without string }{
		{"markers.pdf", "flip", "duplex=true", "duplex=false"},
		{"markers.pdf", "dpi", "format=png", "format=svg"},
		{"markers.pdf", "count-shield", "kind=shield", "kind=turning"},
		{"pack.pdf", "kind", "parts=markers", "parts=roster,sheets"},
	} {
		_, isWith := choiceIn(prove(t, text, c.id, c.with), c.key)
		_, isWithout := choiceIn(prove(t, text, c.id, c.without), c.key)
		if !isWith || isWithout {
			t.Errorf("%s is offered with %s: %v, and with %s: %v", c.key, c.with, isWith, c.without, isWithout)
		}
	}
}

func TestAChoiceThatWasMadeForOtherPagesGivesWay(t *testing.T) {
	pack := prove(t, gametest.ExampleText(t, "starter"), "pack.pdf", "duplex=true")
	form, _ := choiceIn(prove(t, "", "blank-sheets.pdf", "game=megacarrier form=c"), "form")
	if pack.Shown == nil || form.Value != "standard" {
		t.Errorf("the pack has the problem %q, and MegaCarrier's form is %q", pack.Problem, form.Value)
	}
}

func TestAWrongChoiceIsExplainedAndNothingIsMade(t *testing.T) {
	text := gametest.ExampleText(t, "starter")
	for _, c := range []struct{ id, key, typed, want string }{
		{"map.pdf", "hex", "9", "10"},
		{"map.pdf", "hex", "big", "is not a length"},
		{"map.pdf", "columns", "100", "99"},
		{"blank-sheets.pdf", "pages", "0", "1"},
		{"tokens.png", "dpi", "601", "600"},
		{"pack.pdf", "parts", "", "tick at least one"},
	} {
		typed := c.key + "=" + c.typed
		proof := prove(t, text, c.id, typed)
		choice, _ := choiceIn(proof, c.key)
		testkit.Contains(t, choice.Problem, c.want)
		_, err := designertest.Try[workspace.BinaryFile](designertest.New(t), "download", requestFor(text, c.id, typed))
		testkit.Contains(t, fmt.Sprint(err), choice.Label, c.want)
		if proof.Shown != nil {
			t.Errorf("%s with %s has a page", c.id, typed)
		}
	}
}

func TestChoicesStayWhenTheyLeaveNothingToPrint(t *testing.T) {
	proof := prove(t, gametest.ExampleText(t, "starter"), "markers.pdf", "count=0")
	testkit.Contains(t, proof.Problem, "no markers")
	if count, _ := choiceIn(proof, "count"); count.Value != "0" || proof.Shown != nil {
		t.Errorf("%+v", proof)
	}
}

func TestTooManyPagesForAFileEachAreRefusedBeforeTheDownload(t *testing.T) {
	testkit.Contains(t, prove(t, "", "blank-sheets.pdf", "pages=501 format=png").Problem, "choose PDF")
}

func TestAGameThatHasNoGeneralMarkersSaysSo(t *testing.T) {
	tab := designertest.New(t)
	tab.Drop(workspace.File{Name: "g/game.yaml", Text: battletest.Skiffs})
	request := downloads.ProofRequest{Request: requestFor("", "general-markers.pdf", "game=./g")}
	proof := designertest.Ask[downloads.Proof](tab, "proof", request)
	testkit.Contains(t, proof.Problem, "Skiffs has no markers that suit every fleet")
}

func TestGeneralPagesNeedNoUnits(t *testing.T) {
	const emptyFleet = "game: megacarrier\nprint: {paper: a4}\n"
	if proof := prove(t, emptyFleet, "map.pdf", ""); proof.Shown == nil || proof.Shown.Width != 210 {
		t.Errorf("an empty fleet's map: %+v", proof)
	}
	testkit.Contains(t, prove(t, emptyFleet, "tokens.png", "").Problem, "no units yet")
	emptyBattle := prove(t, "battle: Soon\nsides: [{name: Blue}, {name: Red}]\n", "blank-sheets.pdf", "")
	if _, hasGame := choiceIn(emptyBattle, "game"); !hasGame || emptyBattle.Shown == nil {
		t.Errorf("an empty battle's blank forms: %+v", emptyBattle)
	}
}
