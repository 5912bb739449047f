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

func newStudio() *scene.Studio { return (*scene.Studio)(nil).For(fonts.New(nil)) }

func TestASharedGroupAndEachGlyphAreStoredOnce(t *testing.T) {
	page, s := testkit.SamplePage(), newStudio().NewScene()
	whole := s.Add(page.Shapes)
	if upright, flipped := s.Groups[whole][0], s.Groups[whole][1]; *upright.Group != *flipped.Group || upright.Scale != 0 || flipped.Scale != -1 || flipped.X != 60 {
		t.Errorf("the two uses are %+v and %+v", upright, flipped)
	}
	glyphs := len(s.Glyphs)
	if s.Add(page.Shapes); len(s.Glyphs) != glyphs || glyphs == 0 {
		t.Errorf("%d glyphs became %d", glyphs, len(s.Glyphs))
	}
}

func TestOnlyAPieceThatChangesGetsAnotherKey(t *testing.T) {
	studio := newStudio()
	changed := func(change func(*draw.Page), salt string) (indexes []int) {
		before, page := studio.Pieces(testkit.SamplePage(), ""), testkit.SamplePage()
		change(&page)
		for i, piece := range studio.Pieces(page, salt) {
			if piece.Key != before[i].Key {
				indexes = append(indexes, i)
			}
		}
		return indexes
	}
	for name, c := range map[string]struct {
		change func(*draw.Page)
		salt   string
		want   []int
	}{
		"nothing":  {func(*draw.Page) {}, "", nil},
		"the salt": {func(*draw.Page) {}, "other", []int{0, 1, 2}},
		"a cut":    {func(p *draw.Page) { p.Cuts[0].(draw.Path).Outline[1].To.X++ }, "", []int{2}},
		"a place":  {func(p *draw.Page) { p.Shapes[0] = draw.Use{Group: p.Shapes[0].(draw.Use).Group} }, "", []int{0}},
		"a shared": {func(p *draw.Page) { p.Shapes[0].(draw.Use).Group.Shapes[1] = draw.Text{Text: "x"} }, "", []int{0, 1}},
	} {
		if got := changed(c.change, c.salt); !slices.Equal(got, c.want) {
			t.Errorf("changing %s changed the pieces %v", name, got)
		}
	}
}

func TestAPiecesInkIsWithinItsBounds(t *testing.T) {
	const dpi = 254
	page := testkit.SamplePage()
	page.Shapes = append(page.Shapes, draw.Place(10, 60, draw.Text{Font: draw.Font{Size: 9, Bold: true, Color: draw.Black}, Text: "jÅẬ(ƒ"}))
	for i, piece := range newStudio().Pieces(page, "") {
		picture := raster.Render(draw.Page{Size: page.Size, Shapes: piece.Shapes}, fonts.New(nil), dpi, draw.White)
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				at, within := draw.XY(draw.Length(x), draw.Length(y)).Scale(draw.Inch/dpi), piece.Bounds.Inset(-0.1)
				if at.X >= within.X && at.X <= within.Right() && at.Y >= within.Y && at.Y <= within.Bottom() {
					continue
				} else if red, _, _, _ := picture.At(x, y).RGBA(); red < 0xffff {
					t.Fatalf("piece %d has ink at %v, outside %v", i, at, piece.Bounds)
				}
			}
		}
	}
}
