package disk

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fleetsheet/internal/testkit"
)

func TestAFailedWriteChangesNothing(t *testing.T) {
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	for name, attempt := range map[string]func(folder string, first File) error{
		"a missing folder": func(folder string, first File) error {
			return Write(first, File{Path: filepath.Join(folder, "no", "b")})
		},
		"a folder": func(folder string, first File) error { return Write(first, File{Path: folder}) },
		"Ctrl-C":   func(_ string, first File) error { return write(interrupted, []File{first}) },
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "a")
		testkit.Must(t, os.WriteFile(path, []byte("earlier"), 0o644))
		failure := attempt(folder, File{Path: path, Data: []byte("later")})
		data, errRead := os.ReadFile(path)
		entries, errList := os.ReadDir(folder)
		testkit.Must(t, errors.Join(errRead, errList))
		if failure == nil || string(data) != "earlier" || len(entries) != 1 {
			t.Errorf("%s: error %v, contents %q, %d files", name, failure, data, len(entries))
		}
	}
}

func TestReadRefusesWhatIsNoSmallRegularFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a")
	testkit.Must(t, os.WriteFile(path, make([]byte, 1<<20+1), 0o644))
	var in Inputs
	for path, want := range map[string]string{folder: "not a regular file", path: "limit of 1 MiB", path + "b": "no such file"} {
		_, err := in.ReadUpTo(path, 1<<20)
		testkit.Contains(t, err.Error(), want)
	}
}

func TestWhatAKilledRunLeftIsSweptAway(t *testing.T) {
	folder := t.TempDir()
	for name, age := range map[string]time.Duration{".fleetsheet-AAAAA22222": 2 * time.Hour, ".fleetsheet-BBBBB22222": time.Minute, ".fleetsheet-notes": 2 * time.Hour} {
		path := filepath.Join(folder, name)
		testkit.Must(t, errors.Join(os.WriteFile(path, nil, 0o644), os.Chtimes(path, time.Time{}, time.Now().Add(-age))))
	}
	testkit.Must(t, Write(File{Path: filepath.Join(folder, "a")}))
	if left, _ := fs.Glob(os.DirFS(folder), "*"); strings.Join(left, " ") != ".fleetsheet-BBBBB22222 .fleetsheet-notes a" {
		t.Errorf("%v are left", left)
	}
}
