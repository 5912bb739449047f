package disk

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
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
		"Ctrl-C":   func(_ string, first File) error { return write(interrupted, []File{first}, os.Rename) },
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

func TestAFileThatIsOpenElsewhereLeavesAllAsTheyWere(t *testing.T) {
	folder := t.TempDir()
	var files []File
	for _, name := range []string{"ann.pdf", "new.pdf", "host.pdf"} {
		files = append(files, File{Path: filepath.Join(folder, name), Data: []byte("later")})
		if name != "new.pdf" {
			testkit.Must(t, os.WriteFile(filepath.Join(folder, name), []byte("earlier"), 0o644))
		}
	}
	inUse := syscall.EBUSY
	if runtime.GOOS == "windows" {
		inUse = syscall.Errno(32)
	}
	failure := write(t.Context(), files, func(from, to string) error {
		if filepath.Base(to) == "host.pdf" {
			return &os.LinkError{Op: "rename", Old: from, New: to, Err: inUse}
		}
		return os.Rename(from, to)
	})
	testkit.Contains(t, fmt.Sprint(failure), "nothing was changed", "close "+files[2].Path+" and try again")
	first, err := os.ReadFile(files[0].Path)
	testkit.Must(t, err)
	if left, _ := fs.Glob(os.DirFS(folder), "*"); strings.Join(left, " ") != "ann.pdf host.pdf" || string(first) != "earlier" {
		t.Errorf("%v are left, and the first holds %q", left, first)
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
