package fonts

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

// loadChanged loads a sound font after changing its file. Whatever a PDF makes of it, it must still be traceable.
func loadChanged(t *testing.T, change func(file table)) *Face {
	t.Helper()
	file := table(slices.Clone(goregular.TTF))
	change(file)
	face, err := Load(file)
	if err != nil {
		t.Fatal(err)
	}
	if outline, _ := face.Outline(face.index('A')); len(outline) == 0 {
		t.Error("the font cannot be traced")
	}
	return face
}

func TestAnOrdinaryFontCanGoInAPDF(t *testing.T) {
	if face := loadChanged(t, func(table) {}); face.Unembeddable != nil {
		t.Error(face.Unembeddable)
	}
}

func TestFontsThatAPDFCannotHold(t *testing.T) {
	// This cmap has one record, of a format 12 table that maps A to Z.
	onlyFormat12 := []byte{
		0, 0, 0, 1, 0, 3, 0, 10, 0, 0, 0, 12,
		0, 12, 0, 0, 0, 0, 0, 28, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 'A', 0, 0, 0, 'Z', 0, 0, 0, 36,
	}
	for want, spoil := range map[string]func(table){
		"forbid embedding": func(file table) { copy(file.named("OS/2")[8:], []byte{0, 2}) },
		"rare format":      func(file table) { copy(file.named("hhea")[32:], []byte{0, 1}) },
		"format 4 cmap":    func(file table) { copy(file.named("cmap"), onlyFormat12) },
	} {
		if got := fmt.Sprint(loadChanged(t, spoil).Unembeddable); !strings.Contains(got, want) {
			t.Errorf("got %s, want %q", got, want)
		}
	}
}
