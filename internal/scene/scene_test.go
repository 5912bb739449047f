package scene_test

import (
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/scene"
	"fleetsheet/internal/testkit"
)

func TestASharedGroupAndEachGlyphAreStoredOnce(t *testing.T) {
	page, s := testkit.SamplePage(), scene.New(fonts.New(nil))
	whole := s.Add(page)
	shapes := s.Groups[*s.Groups[whole][0].Group]
	if upright, flipped := shapes[0], shapes[1]; *upright.Group != *flipped.Group || upright.Scale != 0 || flipped.Scale != -1 || flipped.X != 60 {
		t.Errorf("the two uses are %+v and %+v", upright, flipped)
	}
	glyphs := len(s.Glyphs)
	if s.Add(page); len(s.Glyphs) != glyphs || glyphs == 0 {
		t.Errorf("%d glyphs became %d", glyphs, len(s.Glyphs))
	}
}
