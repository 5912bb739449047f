package markers_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/fonts"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/typeset"
	"fleetsheet/markers"
	"fleetsheet/rules"
)

// faces returns the faces on a marker page, which follow its head.
func faces(page draw.Page) []draw.Use {
	var uses []draw.Use
	for _, shape := range page.Shapes[1:] {
		if use, ok := shape.(draw.Use); ok && len(use.Group.Shapes) > 0 {
			if blank, ok := use.Group.Shapes[0].(draw.Use); ok && isGround(blank.Group.Shapes[0]) {
				uses = append(uses, use)
			}
		}
	}
	return uses
}

func isGround(shape draw.Shape) bool {
	ground, ok := shape.(draw.Path)
	return ok && ground.Bounds().X < 0 // a gauge is not drawn about its centre
}

var (
	set    = fonts.New(nil)
	papers = []string{"letter", "a4", "legal"}
)

func setter(paper string) *typeset.Setter {
	return &typeset.Setter{Fonts: set, Paper: draw.Papers[paper]}
}

func markerPages(t testkit.T, setter *typeset.Setter, force *rules.Force, options markers.Options, kinds ...string) []draw.Page {
	t.Helper()
	sheet, err := markers.NewSheet(setter, typeset.Head{Title: force.Fleet.Name}, options)
	testkit.Must(t, err)
	pages, err := sheet.Pages(markers.Lot{Markers: markers.Selection{Kinds: kinds}.Supply(force.Game, force)})
	testkit.Must(t, err)
	return pages
}

func TestTheStandardFleetsMarkersTakeOnePage(t *testing.T) {
	pages := markerPages(t, setter("letter"), gametest.Example(t, "standard"), markers.Options{})
	if len(pages) != 1 || len(faces(pages[0])) != 85 {
		t.Errorf("%d pages, %d markers", len(pages), len(faces(pages[0])))
	}
	testkit.Contains(t, testkit.Words(pages...), "Gold\n", "check this ruler")
	// 13 columns and 7 rows: 14 cuts down and 8 across, each one stroke.
	if cuts := pages[0].Cuts[0].(draw.Path).Polylines(1); len(cuts) != 22 {
		t.Errorf("%d cuts", len(cuts))
	}
}

func TestAGeneralSheetFillsOnePage(t *testing.T) {
	for _, game := range gametest.Games {
		sheet, err := markers.NewSheet(setter("letter"), typeset.Head{Title: "General", Subtitle: "A supply"}, markers.Options{})
		testkit.Must(t, err)
		pages, err := sheet.Pages(markers.Lot{Markers: sheet.Fill(markers.Selection{}.Supply(game, nil))})
		testkit.Must(t, err)
		if testkit.CheckPages(t, set, pages, "letter"); len(pages) != 1 || len(faces(pages[0])) < 13*14 {
			t.Errorf("%s: %d pages, %d faces", game.Format().ID, len(pages), len(faces(pages[0])))
		}
	}
}

func TestAnExactFitLosesNoColumn(t *testing.T) {
	pages := markerPages(t, setter("a4"), gametest.Example(t, "standard"), markers.Options{Size: 19})
	testkit.CheckPages(t, set, pages, "a4")
	if all := faces(pages[0]); all[9].At.Y != all[0].At.Y {
		t.Error("ten markers of 19mm did not fit 190mm")
	}
}

func TestBacksLandOnTheirFronts(t *testing.T) {
	force, paper := gametest.Example(t, "megacarrier"), draw.Papers["letter"]
	near := func(a, b draw.Point) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) < 0.001 }
	for _, short := range []bool{false, true} {
		pages := markerPages(t, setter("letter"), force, markers.Options{Sides: markers.Duplex, ShortEdge: short, Offset: draw.XY(1, -2)})
		testkit.CheckPages(t, set, pages, "letter")
		fronts, backs := faces(pages[0]), faces(pages[1])
		for i, front := range fronts {
			want := draw.XY(paper.W-front.At.X+1, front.At.Y-2)
			if short {
				want = draw.XY(front.At.X+1, paper.H-front.At.Y-2)
			}
			if !near(backs[i].At, want) || backs[i].Flip != short {
				t.Fatalf("short edge %v: back %d is at %v, want %v", short, i, backs[i].At, want)
			}
		}
		testkit.Contains(t, testkit.Words(pages[1]), "1½-2-0")
	}
	folded := faces(markerPages(t, setter("letter"), force, markers.Options{Sides: markers.Fold, Bleed: 1})[0])
	for pair := range slices.Chunk(folded, 2) {
		if !near(pair[1].At, pair[0].At.Add(draw.XY(0, 15))) || !pair[1].Flip {
			t.Fatalf("a folded back is at %v under a front at %v", pair[1].At, pair[0].At)
		}
	}
}

func TestMarkersOfAnyShapeAndSize(t *testing.T) {
	testkit.Seed(t, "30")
	rapid.Check(t, func(t *rapid.T) {
		game, paper := rapid.SampledFrom(gametest.Games).Draw(t, "game"), rapid.SampledFrom(papers).Draw(t, "paper")
		force := gametest.Force(t, gametest.Fleet(t, game.Format().ID)+"markers: [{label: Electromagnetic pulse, count: 2, color: yellow}]\n")
		o := markers.Options{
			Size:  draw.Length(rapid.SampledFrom([]int{10, 12, 15, 19, 25, 80}).Draw(t, "size")),
			Shape: rapid.SampledFrom([]markers.Shape{markers.Square, markers.Round, markers.Hex}).Draw(t, "shape"),
			Sides: rapid.SampledFrom([]markers.Sides{markers.Single, markers.Fold, markers.Duplex}).Draw(t, "sides"),
			Bleed: draw.Length(rapid.IntRange(0, 3).Draw(t, "bleed")),
		}
		pages := markerPages(t, setter(paper), force, o, markers.All)
		testkit.CheckPages(t, set, pages, paper)
		words := strings.ReplaceAll(testkit.Squeezed(testkit.Words(pages...)), "-", "")
		for _, unit := range force.Fighting() {
			for word := range strings.FieldsSeq(unit.Name) {
				if len(word) < 8 { // a longer one may be broken over lines, which are drawn from the foot up
					testkit.Contains(t, words, word)
				}
			}
		}
		for _, page := range pages {
			checkArtAndCropMarks(t, page, o)
		}
	})
}

func checkArtAndCropMarks(t testkit.T, page draw.Page, o markers.Options) {
	extent, bled := o.Shape.Extent(o.Size), o.Shape.Extent(o.Size+2*o.Bleed)
	var strokes [][]draw.Point
	for _, shape := range page.Shapes {
		if path, ok := shape.(draw.Path); ok && path.Stroke != 0 {
			strokes = append(strokes, path.Polylines(1)...)
		}
	}
	for _, face := range faces(page) {
		for _, mark := range testkit.Marks(set, face.Group.Shapes) {
			if !testkit.Within(mark.Rect, draw.XYWH(-extent.W/2, -extent.H/2, extent.W, extent.H)) {
				t.Fatalf("%v spills off its face", mark)
			}
		}
		art := draw.XYWH(face.At.X-bled.W/2, face.At.Y-bled.H/2, bled.W, bled.H)
		for _, point := range slices.Concat(strokes...) {
			if o.Bleed > 0 && testkit.Within(draw.Rect{X: point.X, Y: point.Y}, art) {
				t.Fatalf("a crop mark at %v touches the art at %v", point, art)
			}
		}
	}
}

func TestEveryFaceHasItsOwnIconInMono(t *testing.T) {
	seen := map[string]string{}
	for _, name := range icons.Names() {
		drawing := fmt.Sprint(icons.Draw(name, draw.Point{}, 10, icons.Palette{Ink: draw.Black, Alert: draw.Black}))
		if other, same := seen[drawing]; same {
			t.Errorf("%s and %s look alike", name, other)
		}
		seen[drawing] = name
	}
	for _, example := range []string{"standard", "outpost", "megacarrier"} {
		force := gametest.Example(t, example)
		for _, marker := range force.Game.Markers(force) {
			if marker.Gauge == nil && !slices.Contains(icons.Names(), marker.Face.Icon) {
				t.Errorf("there is no icon %q", marker.Face.Icon)
			}
		}
	}
}

func TestFaceFileNamesAreSafeAndDistinct(t *testing.T) {
	got := markers.FileNames([]string{"../../etc", "A|B", "a b", "a-b-2", "???", "大和", "=1+1"})
	if want := []string{"etc", "a-b", "a-b-2", "a-b-2-2", "face", "大和", "1-1"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestMaps(t *testing.T) {
	if hex := markers.HexFor(15); hex != 21 {
		t.Errorf("a 15mm counter gets a hex of %vmm", hex)
	}
	testkit.Seed(t, "12")
	rapid.Check(t, func(t *rapid.T) {
		paper := rapid.SampledFrom(papers).Draw(t, "paper")
		m := markers.Map{Hex: draw.Length(rapid.IntRange(10, 60).Draw(t, "hex")), Columns: rapid.IntRange(1, 25).Draw(t, "columns"),
			Rows: rapid.IntRange(1, 25).Draw(t, "rows"), Landscape: rapid.Bool().Draw(t, "landscape")}
		pages, err := m.Pages(setter(paper))
		testkit.Must(t, err)
		testkit.CheckPages(t, set, pages, paper)
		words := "\n" + testkit.Words(pages...)
		for n := range m.Columns * m.Rows {
			if number := fmt.Sprintf("\n%02d%02d\n", n/m.Rows+1, n%m.Rows+1); strings.Count(words, number) != 1 {
				t.Fatalf("hex %q is printed %d times", number, strings.Count(words, number))
			}
		}
	})
}

func TestEveryFleetsCountersDifferInMono(t *testing.T) {
	const fleets = 16
	force := gametest.Force(t, "game: megacarrier\nships: [{design: destroid}]")
	mono, looks := setter("letter"), map[string]bool{}
	mono.Mono = true
	for side := range fleets {
		for _, face := range markers.Faces(mono, markers.Options{}, markers.LiveryOf(0, side%8, side/8, 8), force.Game.Markers(force)) {
			looks[fmt.Sprint(face.Page.Shapes[0].(draw.Use).Group.Shapes)] = true
		}
	}
	if len(looks) != 2*fleets {
		t.Errorf("%d fleets have %d different fronts and backs", fleets, len(looks))
	}
	testkit.Contains(t, testkit.Squeezed(testkit.Words(markerPages(t, mono, force, markers.Options{})...)), "figuresareDEF-OFF-Move")
}
