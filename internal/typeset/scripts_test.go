package typeset_test

import (
	"slices"
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

func TestThaiMayBreakBetweenItsWords(t *testing.T) {
	got := slices.Collect(typeset.Words("ภาษาไทย and more"))
	if want := []string{"ภาษา", "ไทย ", "and ", "more"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARightToLeftParagraphStartsAtTheRight(t *testing.T) {
	setter := &typeset.Setter{Fonts: fonts.New(nil)}
	font := draw.Font{Size: 3}
	for text, isAtRight := range map[string]bool{"2 ספינות": true, "ship ספינה": false} {
		line := setter.Paragraph(5, font, text, 100)[0].Shapes[0]
		if bounds := setter.Bounds(line); (bounds.X > 50) != isAtRight {
			t.Errorf("%q is at %v", text, bounds)
		}
	}
}
