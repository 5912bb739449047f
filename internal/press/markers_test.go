package press_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/press"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/rules"
	"fleetsheet/rules/games"
)

// faces returns the faces on a marker page, which follow its head.
func faces(page draw.Page) []draw.Use {
	var uses []draw.Use
	for _, shape := range page.Shapes[1:] {
		if use, ok := shape.(draw.Use); ok && len(use.Group.Shapes) > 0 {
			if _, hasGround := use.Group.Shapes[0].(draw.Path); hasGround {
				uses = append(uses, use)
			}
		}
	}
	return uses
}

func markerPages(t testkit.T, p *press.Press, change func(*press.MarkerOptions)) []draw.Page {
	t.Helper()
	options := usualMarkers()
	change(&options)
	document, err := p.Print([]string{press.Markers}, options)
	testkit.Must(t, err)
	return document.Pages
}

func TestTheStandardFleetsMarkersTakeOnePage(t *testing.T) {
	pages := printed(t, newPress(t, press.Options{}, testkit.Example(t, "standard")), press.Markers).Pages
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
	for _, game := range games.All {
		p, err := press.New(game, nil, set, press.Options{})
		testkit.Must(t, err)
		document, err := p.GeneralMarkers(usualMarkers())
		testkit.Must(t, err)
		if testkit.CheckPages(t, set, document.Pages, "letter"); len(document.Pages) != 1 || len(faces(document.Pages[0])) < 13*14 {
			t.Errorf("%s: %d pages, %d faces", game.Dialect().ID, len(document.Pages), len(faces(document.Pages[0])))
		}
	}
}

func TestAnExactFitLosesNoColumn(t *testing.T) {
	pages := markerPages(t, newPress(t, press.Options{Paper: "a4"}, testkit.Example(t, "standard")), func(o *press.MarkerOptions) { o.Size = 19 })
	testkit.CheckPages(t, set, pages, "a4")
	if all := faces(pages[0]); all[9].At.Y != all[0].At.Y {
		t.Error("ten markers of 19mm did not fit 190mm")
	}
}

func TestBacksLandOnTheirFronts(t *testing.T) {
	p, paper := newPress(t, press.Options{}, testkit.Example(t, "megacarrier")), draw.Papers["letter"]
	near := func(a, b draw.Point) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) < 0.001 }
	for _, short := range []bool{false, true} {
		pages := markerPages(t, p, func(o *press.MarkerOptions) { o.Sides, o.ShortEdge, o.Offset = markers.Duplex, short, draw.XY(1, -2) })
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
	folded := faces(markerPages(t, p, func(o *press.MarkerOptions) { o.Sides, o.Bleed = markers.Fold, 1 })[0])
	for pair := range slices.Chunk(folded, 2) {
		if !near(pair[1].At, pair[0].At.Add(draw.XY(0, 15))) || !pair[1].Flip {
			t.Fatalf("a folded back is at %v under a front at %v", pair[1].At, pair[0].At)
		}
	}
}

func TestMarkersOfAnyShapeAndSize(t *testing.T) {
	testkit.Seed(t, "30")
	rapid.Check(t, func(t *rapid.T) {
		game, paper := rapid.SampledFrom(games.All).Draw(t, "game"), rapid.SampledFrom(papers).Draw(t, "paper")
		force := testkit.Force(t, testkit.Fleet(t, game.Dialect().ID)+"markers: [{label: Electromagnetic pulse, count: 2, color: yellow}]\n")
		var o press.MarkerOptions
		pages := markerPages(t, newPress(t, press.Options{Paper: paper}, force), func(options *press.MarkerOptions) {
			options.Kinds, options.Size = markers.Kinds(game), draw.Length(rapid.SampledFrom([]int{10, 12, 15, 19, 25, 80}).Draw(t, "size"))
			options.Shape = rapid.SampledFrom([]markers.Shape{markers.Square, markers.Round, markers.Hex}).Draw(t, "shape")
			options.Sides = rapid.SampledFrom([]markers.Sides{markers.Single, markers.Fold, markers.Duplex}).Draw(t, "sides")
			options.Bleed = draw.Length(rapid.IntRange(0, 3).Draw(t, "bleed"))
			o = *options
		})
		testkit.CheckPages(t, set, pages, paper)
		words := strings.ReplaceAll(squeezed(testkit.Words(pages...)), "-", "")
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

func checkArtAndCropMarks(t testkit.T, page draw.Page, o press.MarkerOptions) {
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
		force := testkit.Example(t, example)
		for _, marker := range force.Game.Markers(force) {
			if !slices.Contains(icons.Names(), marker.Face.Icon) {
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
		document, err := newPress(t, press.Options{Paper: paper}).Map(m)
		testkit.Must(t, err)
		testkit.CheckPages(t, set, document.Pages, paper)
		words := "\n" + testkit.Words(document.Pages...)
		for n := range m.Columns * m.Rows {
			if number := fmt.Sprintf("\n%02d%02d\n", n/m.Rows+1, n%m.Rows+1); strings.Count(words, number) != 1 {
				t.Fatalf("hex %q is printed %d times", number, strings.Count(words, number))
			}
		}
	})
}

func TestDuplexFrontsFallOnOddPages(t *testing.T) {
	manyLongNames := testkit.Force(t, "game: megacarrier\nships: [{design: escort, name: An Uncommonly Long Name, count: 60}]")
	for _, battle := range [][]*rules.Force{{testkit.Example(t, "standard"), testkit.Example(t, "ember")}, {manyLongNames, manyLongNames}} {
		p, options := newPress(t, press.Options{}, battle...), usualMarkers()
		options.Kinds, options.Sides, options.Size = markers.Kinds(p.Game), markers.Duplex, 10
		document, err := p.Print([]string{press.Markers}, options)
		testkit.Must(t, err)
		testkit.CheckPages(t, set, document.Pages, "letter")
		testkit.Contains(t, testkit.Words(document.Pages...), "Key to shortened names")
		for sheet := range slices.Chunk(document.Pages, 2) {
			isFront := strings.Contains(testkit.Words(sheet[0]), "ruler")
			if len(sheet) < 2 || strings.Contains(testkit.Words(sheet[1]), "ruler") || isFront != (len(sheet[1].Cuts) > 0) || len(faces(sheet[0])) != len(faces(sheet[1])) {
				t.Fatalf("a sheet starts with:\n%.200s", testkit.Words(sheet[0]))
			}
		}
		testkit.Contains(t, string(encoded(t, p, document, "pdf")), "/PrintScaling /None /Duplex /DuplexFlipLongEdge")
	}
}

func TestEveryFleetsCountersDifferInMono(t *testing.T) {
	const fleets = 16
	force := testkit.Force(t, "game: megacarrier\nships: [{design: destroid}]")
	pages := markerPages(t, newPress(t, press.Options{Mono: new(true)}, slices.Repeat([]*rules.Force{force}, fleets)...), func(*press.MarkerOptions) {})
	looks := map[string]bool{}
	for _, page := range pages {
		for _, face := range faces(page) {
			looks[fmt.Sprint(face.Group.Shapes)] = true
		}
	}
	if len(looks) != 2*fleets {
		t.Errorf("%d fleets have %d different fronts and backs", fleets, len(looks))
	}
	testkit.Contains(t, squeezed(testkit.Words(pages[0])), "figuresareDEF-OFF-Move")
}
