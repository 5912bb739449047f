package fonts

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

func TestFontsThatAPDFCannotHold(t *testing.T) {
	for want, spoil := range map[string]func(table){
		"":                 func(table) {},
		"forbid embedding": func(file table) { copy(file.named("OS/2")[8:], []byte{0, 2}) },
		"format 4 cmap": func(file table) { // one record, of a format 12 table that maps A to Z
			copy(file.named("cmap"), []byte{0, 0, 0, 1, 0, 3, 0, 10, 0, 0, 0, 12,
				0, 12, 0, 0, 0, 0, 0, 28, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 'A', 0, 0, 0, 'Z', 0, 0, 0, 36})
		},
	} {
		file := table(slices.Clone(goregular.TTF))
		spoil(file)
		face, err := Load(file)
		if err != nil {
			t.Fatal(err)
		}
		if refusal := face.Unembeddable; (refusal == nil) != (want == "") || refusal != nil && !strings.Contains(refusal.Error(), want) {
			t.Errorf("got %v, want %q", refusal, want)
		}
		if outline, _ := face.Outline(face.index('A')); len(outline) == 0 {
			t.Errorf("%q: the font cannot be traced either", want)
		}
	}
}
