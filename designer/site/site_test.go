package site

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fleetsheet/internal/testkit"
)

func TestWritingRemovesOnlyTheAssetsOfEarlierBuilds(t *testing.T) {
	folder := t.TempDir()
	earlier := []string{"core-000000000000.pack", "full-000000000000.pack", "large.ttf-000000000000.pack"}
	for _, name := range append(earlier, "club.pack") {
		testkit.Must(t, os.WriteFile(filepath.Join(folder, name), []byte("old"), 0o644))
	}
	site := Site{Files: map[string][]byte{"core-111111111111.pack": []byte("new")}}
	testkit.Must(t, site.Write(folder))

	got, err := fs.Glob(os.DirFS(folder), "*")
	testkit.Must(t, err)
	if want := []string{"club.pack", "core-111111111111.pack"}; !slices.Equal(got, want) {
		t.Errorf("the folder has %v, want %v", got, want)
	}
}
