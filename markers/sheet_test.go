package markers_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/typeset"
	"fleetsheet/markers"
	"fleetsheet/rules"
)

func TestTheStandardFleetsMarkersTakeOnePage(t *testing.T) {
	pages := markerPages(t, setterFor("letter"), gametest.Example(t, "standard"), markers.Options{})
	if len(pages) != 1 {
		t.Errorf("%d pages, want 1", len(pages))
	}
	if got := len(facesOn(pages[0])); got != 85 {
		t.Errorf("%d markers, want 85", got)
	}
	testkit.Contains(t, testkit.Words(pages...), "Gold\n", "check this ruler")
	// With 13 columns and 7 rows there are 14 cuts down and 8 across, each of which is one stroke.
	if cuts := pages[0].Cuts[0].(draw.Path).Polylines(1); len(cuts) != 22 {
		t.Errorf("%d cuts, want 22", len(cuts))
	}
}

func TestAGeneralSheetFillsOnePage(t *testing.T) {
	head := typeset.Head{Title: "General", Subtitle: "A supply"}
	for _, game := range gametest.Games {
		sheet, err := markers.NewSheet(setterFor("letter"), head, markers.Options{})
		testkit.Must(t, err)
		pages, err := sheet.Pages(markers.Lot{Markers: sheet.Fill(markers.Selection{}.Supply(game, nil))})
		testkit.Must(t, err)
		testkit.CheckPages(t, fontSet, pages, "letter")
		const columns, rows = 13, 14
		if faces := facesOn(pages[0]); len(pages) != 1 || len(faces) < columns*rows {
			t.Errorf("%s: %d pages, %d faces", game.Format().ID, len(pages), len(faces))
		}
	}
}

func TestAnExactFitLosesNoColumn(t *testing.T) {
	pages := markerPages(t, setterFor("a4"), gametest.Example(t, "standard"), markers.Options{Size: 19})
	testkit.CheckPages(t, fontSet, pages, "a4")
	if faces := facesOn(pages[0]); faces[9].At.Y != faces[0].At.Y {
		t.Error("ten markers of 19mm did not fit 190mm")
	}
}

func isNear(a, b draw.Point) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) < 0.001 }

func TestDuplexBacksLandOnTheirFronts(t *testing.T) {
	force := gametest.Example(t, "megacarrier")
	paper := draw.Papers["letter"]
	for _, shortEdge := range []bool{false, true} {
		options := markers.Options{Sides: markers.Duplex, ShortEdge: shortEdge, Offset: draw.XY(1, -2)}
		pages := markerPages(t, setterFor("letter"), force, options)
		testkit.CheckPages(t, fontSet, pages, "letter")
		backs := facesOn(pages[1])
		for i, front := range facesOn(pages[0]) {
			want := draw.XY(paper.W-front.At.X+1, front.At.Y-2)
			if shortEdge {
				want = draw.XY(front.At.X+1, paper.H-front.At.Y-2)
			}
			if !isNear(backs[i].At, want) || backs[i].Flip != shortEdge {
				t.Fatalf("short edge %v: back %d is at %v, want %v", shortEdge, i, backs[i].At, want)
			}
		}
		testkit.Contains(t, testkit.Words(pages[1]), "1½-2-0")
	}
}

func TestDuplexTargetsMeetThroughThePaper(t *testing.T) {
	options := markers.Options{Sides: markers.Duplex, Offset: draw.XY(1, -2)}
	pages := markerPages(t, setterFor("letter"), gametest.Example(t, "megacarrier"), options)
	crossesOn := func(page draw.Page) draw.Point {
		for _, mark := range testkit.Marks(fontSet, page.Shapes) {
			if path, ok := mark.Shape.(draw.Path); ok && len(path.Outline) == 8 && mark.W > 150 {
				return mark.Center()
			}
		}
		t.Fatal("a side has no targets")
		return draw.Point{}
	}
	front, back := crossesOn(pages[0]), crossesOn(pages[1])
	if want := draw.XY(draw.Papers["letter"].W-front.X+1, front.Y-2); !isNear(back, want) {
		t.Errorf("the back's targets are about %v, want %v", back, want)
	}
	testkit.Contains(t, testkit.Words(pages[0]), "Each ring is 1 mm.")
}

func TestFoldedBacksHangUnderTheirFronts(t *testing.T) {
	options := markers.Options{Sides: markers.Fold, Bleed: 1}
	faces := facesOn(markerPages(t, setterFor("letter"), gametest.Example(t, "megacarrier"), options)[0])
	if len(faces) == 0 {
		t.Fatal("there are no faces")
	}
	for pair := range slices.Chunk(faces, 2) {
		front, back := pair[0], pair[1]
		if !isNear(back.At, front.At.Add(draw.XY(0, markers.DefaultSize))) || !back.Flip {
			t.Fatalf("a folded back is at %v under a front at %v", back.At, front.At)
		}
	}
}

func TestMarkersOfAnyShapeAndSize(t *testing.T) {
	const ownMarkers = "markers: [{label: Electromagnetic pulse, count: 2, color: yellow}]\n"
	testkit.Seed(t, "30")
	rapid.Check(t, func(t *rapid.T) {
		game := rapid.SampledFrom(gametest.Games).Draw(t, "game")
		paper := rapid.SampledFrom(papers).Draw(t, "paper")
		force := gametest.Force(t, gametest.Fleet(t, game.Format().ID)+ownMarkers)
		options := markers.Options{
			Size:  draw.Length(rapid.SampledFrom([]int{10, 12, 15, 19, 25, 80}).Draw(t, "size")),
			Shape: rapid.SampledFrom([]markers.Shape{markers.Square, markers.Round, markers.Hex}).Draw(t, "shape"),
			Sides: rapid.SampledFrom([]markers.Sides{markers.Single, markers.Fold, markers.Duplex}).Draw(t, "sides"),
			Bleed: draw.Length(rapid.IntRange(0, 3).Draw(t, "bleed")),
		}
		pages := markerPages(t, setterFor(paper), force, options, markers.All)
		testkit.CheckPages(t, fontSet, pages, paper)
		checkNames(t, pages, force)
		for _, page := range pages {
			checkNothingSpills(t, page, options)
			if options.Bleed > 0 {
				checkCropMarks(t, page, options)
			}
		}
	})
}

// checkNames looks for the short words of every unit's name. A longer word may be broken over lines, which are drawn
// from the foot up, and so cannot be found in the order of drawing.
func checkNames(t testkit.T, pages []draw.Page, force *rules.Force) {
	const longWord = 8
	text := strings.ReplaceAll(testkit.Squeezed(testkit.Words(pages...)), "-", "")
	for _, unit := range force.Fighting() {
		for word := range strings.FieldsSeq(unit.Name) {
			if len(word) < longWord {
				testkit.Contains(t, text, word)
			}
		}
	}
}

func rectAbout(center draw.Point, size draw.Size) draw.Rect {
	return draw.XYWH(center.X-size.W/2, center.Y-size.H/2, size.W, size.H)
}

func checkNothingSpills(t testkit.T, page draw.Page, options markers.Options) {
	extent := rectAbout(draw.Point{}, options.Shape.Extent(options.Size))
	for _, face := range facesOn(page) {
		for _, mark := range testkit.Marks(fontSet, face.Group.Shapes) {
			if !testkit.Within(mark.Rect, extent) {
				t.Fatalf("%v spills off its face", mark)
			}
		}
	}
}

// checkCropMarks checks that no line starts or ends on a face or its bleed.
func checkCropMarks(t testkit.T, page draw.Page, options markers.Options) {
	var points []draw.Point
	for _, shape := range page.Shapes {
		if path, ok := shape.(draw.Path); ok && path.Stroke != 0 {
			points = append(points, slices.Concat(path.Polylines(1)...)...)
		}
	}
	for _, face := range facesOn(page) {
		art := rectAbout(face.At, options.Shape.Extent(options.Size+2*options.Bleed))
		for _, point := range points {
			if testkit.Within(draw.Rect{X: point.X, Y: point.Y}, art) {
				t.Fatalf("a crop mark at %v touches the art at %v", point, art)
			}
		}
	}
}
