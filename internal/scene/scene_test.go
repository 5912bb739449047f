package scene_test

import (
	"slices"
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/scene"
	"fleetsheet/internal/testkit"
)

var set = fonts.New(nil)

func TestASharedGroupAndEachGlyphAreStoredOnce(t *testing.T) {
	page := testkit.SamplePage()
	s := scene.NewBuilder(set).NewScene()
	whole := s.Add(page.Shapes)
	upright := s.Groups[whole][0]
	flipped := s.Groups[whole][1]
	if *upright.Group != *flipped.Group || upright.Scale != 0 || flipped.Scale != -1 || flipped.X != 60 {
		t.Errorf("the two uses are %+v and %+v", upright, flipped)
	}
	glyphs := len(s.Glyphs)
	s.Add(page.Shapes)
	if len(s.Glyphs) != glyphs || glyphs == 0 {
		t.Errorf("%d glyphs became %d", glyphs, len(s.Glyphs))
	}
}

func TestOnlyAPieceThatChangesGetsAnotherKey(t *testing.T) {
	tileOf := func(page draw.Page) *draw.Group { return page.Shapes[0].(draw.Use).Group }
	for _, test := range []struct {
		name   string
		change func(draw.Page)
		salt   string
		want   []int
	}{
		{"nothing", func(draw.Page) {}, "", nil},
		{"the salt", func(draw.Page) {}, "other", []int{0, 1, 2}},
		{"a cut", func(p draw.Page) { p.Cuts[0].(draw.Path).Outline[1].To.X++ }, "", []int{2}},
		{"a place", func(p draw.Page) { p.Shapes[0] = draw.Use{Group: tileOf(p)} }, "", []int{0}},
		{"a shared group", func(p draw.Page) { tileOf(p).Shapes[1] = draw.Text{Text: "x"} }, "", []int{0, 1}},
	} {
		builder := scene.NewBuilder(set)
		before := builder.Pieces(testkit.SamplePage(), "")
		page := testkit.SamplePage()
		test.change(page)
		var changed []int
		for i, piece := range builder.Pieces(page, test.salt) {
			if piece.Key != before[i].Key {
				changed = append(changed, i)
			}
		}
		if !slices.Equal(changed, test.want) {
			t.Errorf("changing %s changed the pieces %v, want %v", test.name, changed, test.want)
		}
	}
}

func TestAPiecesInkIsWithinItsBounds(t *testing.T) {
	const dpi = 254
	page := testkit.SamplePage()
	tallAndDeep := draw.Text{Font: draw.Font{Size: 9, Bold: true, Color: draw.Black}, Text: "jÅẬ(ƒ"}
	page.Shapes = append(page.Shapes, draw.Place(10, 60, tallAndDeep))
	for i, piece := range scene.NewBuilder(set).Pieces(page, "") {
		picture := raster.Render(draw.Page{Size: page.Size, Shapes: piece.Shapes}, set, dpi, draw.White)
		allowed := piece.Bounds.Inset(-0.1)
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				at := draw.XY(draw.Length(x), draw.Length(y)).Scale(draw.Inch / dpi)
				isInside := at.X >= allowed.X && at.X <= allowed.Right() && at.Y >= allowed.Y && at.Y <= allowed.Bottom()
				if !isInside && picture.RGBAAt(x, y).R < 0xff {
					t.Fatalf("piece %d has ink at %v, outside %v", i, at, piece.Bounds)
				}
			}
		}
	}
}
