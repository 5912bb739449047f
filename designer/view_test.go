package designer

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/packs"
)

func TestAFormHasOnlyWhatItsTypeCan(t *testing.T) {
	d := newDesk(t, "name: Forms\n")
	for designType, want := range map[string]string{
		"DD":      "Crew Propulsion Targeting Shields Movement CAG Beams Torpedoes Hangar Cost Picture Notes",
		"CV":      "Size(light,standard,super) Crew Propulsion Targeting Shields Movement CAG Beams Torpedoes Hangar Cost Picture Notes",
		"Ftr":     "Fighters Targeting Shields Movement CAG Beams Torpedoes Cost Picture Notes",
		"Missile": "Missiles Warheads Targeting Movement Cost Picture Notes",
	} {
		d.do(edit{Op: "addDesign", Value: designType})
		var got []string
		for _, c := range d.Model.Design.Controls {
			if c.Options != nil {
				c.Label += "(" + c.Options[0].Value + "," + c.Options[1].Value + "," + c.Options[len(c.Options)-1].Value + ")"
			}
			got = append(got, c.Label)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s has %v", designType, got)
		}
	}
	if rate := labelled(labelled(d.Model.Fleet, "Costs").Items, "Shields"); rate.Blank != "20" {
		t.Errorf("a shield's usual rate shows as %q", rate.Blank)
	}
}

func TestAProblemShowsAtWhatItIsOf(t *testing.T) {
	d := example(t, "starter")
	d.do(edit{Op: "set", Of: d.design("Haven"), Path: keys("hangar"), Value: "4", Typed: true})
	if red, gold := d.row("Red").Aboard.Problems, d.row("Gold").Aboard.Problems; len(red) != 0 || len(gold) != 1 || d.Problems[0].Of != d.unit("Gold") {
		t.Errorf("Red has %v and Gold %v", red, gold)
	}
	if d.Model.Total != nil || d.Preview != nil {
		t.Error("a fleet with an error has a total or pages")
	}
	beam := labelled(d.Model.Design.Controls, "Beams").Items[0].Of
	d.do(edit{Op: "set", Of: beam, Path: keys("range"), Value: "far", Typed: true})
	if field := labelled(labelled(d.Model.Design.Controls, "Beams").Items[0].Items, "Range"); field.Value != "far" || len(field.Problems) != 1 {
		t.Errorf("the range is %+v", field)
	}
}

func TestEveryUnitAndPageOfALargeFleetCanBeReached(t *testing.T) {
	d := newDesk(t, strings.Replace(gametest.ExampleText(t, "starter"), "count: 2}", "count: 1200}", 1))
	d.show.Pages, d.show.Units.Search = []int{d.Preview.Count - 1}, "PET 1199"
	d.retype(d.Text)
	if d.Preview.Count < 200 || len(d.Preview.Pages) != 1 || !slices.Equal(d.unitNames(), keys("Whippet 1199")) {
		t.Fatalf("%d of %d pages, and %v", len(d.Preview.Pages), d.Preview.Count, d.unitNames())
	}
	d.show.Have = []string{d.Preview.Pages[0].Key}
	if d.do(edit{Op: "copy", Of: d.unit("Whippet 1199")}); d.Model.Units.From != 1200 || d.unit("Whippet 1201") != d.Added {
		t.Errorf("the copy is not in view among %v", d.unitNames())
	}
	d.show.Have = []string{d.Preview.Pages[0].Key}
	if d.do(edit{Op: "set", Of: d.design("Pathfinder"), Path: keys("movement"), Value: "7"}); d.Preview.Pages[0].Drawing != nil {
		t.Error("a page that had not changed was sent again")
	}
}

func TestAnEditSendsOnlyThePiecesThatItChanges(t *testing.T) {
	d := example(t, "starter")
	pieces := func() []drawnPiece {
		var drawn drawing
		testkit.Must(t, json.Unmarshal(d.Preview.Pages[0].Drawing, &drawn))
		return drawn.Pieces
	}
	for _, piece := range pieces() {
		d.show.Have = append(d.show.Have, piece.Key)
	}
	unit := d.unit("Early Start")
	d.do(edit{Op: "markBox", Of: unit, Value: "crew"})
	if sent := slices.DeleteFunc(pieces(), func(p drawnPiece) bool { return p.Group == nil }); len(sent) != 1 || sent[0].Boxes[0].Unit != unit {
		t.Errorf("%d of %d pieces were sent", len(sent), len(pieces()))
	}
}

func withoutKeys(drawing []byte) []byte {
	return regexp.MustCompile(`"key":"\w+"`).ReplaceAll(drawing, nil)
}

// What a Designer keeps must never show: it draws what one that has just started does.
func TestKeptRecordsAreDrawnAsFreshOnesAre(t *testing.T) {
	for _, name := range []string{"starter", "megacarrier"} {
		d := example(t, name)
		first, second := d.Model.Units.Rows[0].ID, d.Model.Units.Rows[1].ID
		for _, e := range []edit{
			{Op: "move", Of: first, Index: 1}, {Op: "set", Of: first, Path: keys("notes"), Value: "Scratched"}, {Op: "rename", Of: second, Value: "Other"},
			{Op: "set", Path: keys("color"), Value: "red"}, {Op: "set", Path: keys("print", "paper"), Value: "a4"}, {Op: "copy", Of: first},
			{Op: "set", Path: keys("print", "mono"), Value: "true"}, {Op: "remove", Of: second},
		} {
			d.do(e)
			fresh := &desk{t: t, core: &Designer{Games: gametest.Games}, show: d.show, view: d.view}
			if fresh.retype(d.Text); !bytes.Equal(withoutKeys(fresh.Preview.Pages[0].Drawing), withoutKeys(d.Preview.Pages[0].Drawing)) {
				t.Errorf("%s is drawn otherwise after %+v", name, e)
			}
		}
	}
}

func TestEveryDownloadIsWhatTheLibraryWrites(t *testing.T) {
	for name, stem := range map[string]string{"starter": "first-patrol-", "megacarrier": "ceres-expedition-"} {
		d := example(t, name)
		battle, _ := battles.Reader{}.ReadText("f.yaml", []byte(d.Text))
		pages := func(format string, parts ...packs.Part) []byte {
			document, err := packs.LayOut(battle, packs.Options{Parts: parts})
			testkit.Must(t, err)
			files, err := document.Encode(packs.EncodeOptions{Format: format})
			testkit.Must(t, err)
			return files[0]
		}
		list := func(format string) []byte {
			data, err := packs.Roster(battle, packs.RosterOptions{Format: format})
			testkit.Must(t, err)
			return data
		}
		want := map[string][]byte{
			"pack.pdf": pages("pdf"), "sheets.pdf": pages("pdf", packs.PartSheets), "roster.pdf": pages("pdf", packs.PartRoster),
			"markers.pdf": pages("pdf", packs.PartMarkers), "markers.svg": pages("svg", packs.PartMarkers),
			"roster.txt": list("text"), "roster.md": list("md"), "roster.json": list("json"),
		}
		for _, what := range downloads {
			if what.IsSpreadsheet || what.ForBattles {
				continue
			}
			if got := ask[file](d, "download", request{Text: d.Text, Choice: what.ID}); got.Name != stem+what.ID || !bytes.Equal(got.Data, want[what.ID]) {
				t.Errorf("%s of %s is %s, starting %.20q", what.ID, name, got.Name, got.Data)
			}
		}
	}
}

func TestShipCountersAreStoredAndManyPagesComeInAZip(t *testing.T) {
	d := newDesk(t, strings.Replace(gametest.ExampleText(t, "starter"), "count: 2}", "count: 600}", 1))
	count := func() int {
		files, err := unzipped(ask[file](d, "download", request{Text: d.Text, Choice: "markers.svg"}))
		testkit.Must(t, err)
		return len(files)
	}
	without := count()
	testkit.Contains(t, d.do(edit{Op: "set", Path: keys("print", "counters"), Value: "true"}), "counters: true")
	if with := count(); with <= without || with <= 10 {
		t.Errorf("%d pages with counters, and %d without", with, without)
	}
}
