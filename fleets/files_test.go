package fleets_test

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"testing"
	"testing/fstest"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

func link(target string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte(target), Mode: fs.ModeSymlink}
}

var folder = fleets.Folder(fstest.MapFS{
	"navy/navy.yaml": {Data: []byte(clean)},
	"navy/same.yaml": link("navy.yaml"),
	"club/navy":      link("../navy"),
})

func TestAFileHasOneIdentityByAnyPath(t *testing.T) {
	for _, path := range []string{"navy/navy.yaml", "./club/../navy/navy.yaml", "navy/same.yaml", "club/navy/same.yaml"} {
		data, identity, err := folder.Read(path)
		testkit.Must(t, err)
		equal(t, path+"'s text", string(data), clean)
		equal(t, path+"'s identity", identity, "navy/navy.yaml")
	}
}

func TestWhatCannotBeRead(t *testing.T) {
	_, _, err := folder.Read("missing.yaml")
	equal(t, "a missing file's error", fmt.Sprint(err), "cannot read missing.yaml: file does not exist")

	_, identity, err := folder.Read("club/navy")
	equal(t, "a folder's error", fmt.Sprint(err), "cannot read club/navy: it is not a regular file")
	equal(t, "a folder's identity", identity, "navy")
}

func TestAFileIsReadOnlyToJustPastTheLimit(t *testing.T) {
	large := fleets.Folder(fstest.MapFS{"f.yaml": {Data: make([]byte, limits.FileBytes+100)}})
	data, _, err := large.Read("f.yaml")
	testkit.Must(t, err)
	equal(t, "bytes read", len(data), limits.FileBytes+1)
}

func TestReplacedChangesOnlyTheFilesThatItNames(t *testing.T) {
	files := fleets.Replaced(testkit.Files{"a": "old a", "b": "old b"}, map[string][]byte{"a": []byte("new a")})
	for path, want := range map[string]string{"a": "new a", "b": "old b"} {
		data, identity, err := files.Read(path)
		testkit.Must(t, err)
		equal(t, path+"'s text", string(data), want)
		equal(t, path+"'s identity", identity, path)
	}
}

func TestAPathIsRelativeToTheFileThatItIsTypedIn(t *testing.T) {
	absolute := filepath.Join(t.TempDir(), "navy.yaml")
	for typed, want := range map[string]string{
		"navy.yaml":      filepath.Join("club", "navy.yaml"),
		`..\a\navy.yaml`: filepath.Join("a", "navy.yaml"),
		absolute:         absolute,
	} {
		equal(t, typed, fleets.Beside("club/f.yaml", typed), want)
	}
}
