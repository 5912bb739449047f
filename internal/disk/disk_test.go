package disk

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"

	"fleetsheet/internal/testkit"
)

// earlierFile makes a file that a test will try to replace, and returns its path.
func earlierFile(t *testing.T, folder, name string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	testkit.Must(t, os.WriteFile(path, []byte("earlier"), 0o644))
	return path
}

func checkUnchanged(t *testing.T, path string) {
	t.Helper()
	data, err := os.ReadFile(path)
	testkit.Must(t, err)
	if string(data) != "earlier" {
		t.Errorf("%s holds %.20q", path, data)
	}
}

func checkHoldsOnly(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	testkit.Must(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if !slices.Equal(names, want) {
		t.Errorf("the folder holds %v, want %v", names, want)
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	for reason, attempt := range map[string]func(folder string, first File) error{
		"there is no folder": func(folder string, first File) error {
			return Write(first, File{Path: filepath.Join(folder, "no", "b")})
		},
		"it is a folder": func(folder string, first File) error {
			return Write(first, File{Path: folder})
		},
		"interrupted": func(_ string, first File) error {
			return write(interrupted, []File{first}, os.Rename)
		},
	} {
		folder := t.TempDir()
		path := earlierFile(t, folder, "a")
		err := attempt(folder, File{Path: path, Data: []byte("later")})
		testkit.Contains(t, fmt.Sprint(err), reason)
		checkUnchanged(t, path)
		checkHoldsOnly(t, folder, "a")
	}
}

func TestAFileThatIsOpenElsewhereLeavesAllAsTheyWere(t *testing.T) {
	folder := t.TempDir()
	first := earlierFile(t, folder, "ann.pdf")
	open := earlierFile(t, folder, "host.pdf")
	var files []File
	for _, path := range []string{first, filepath.Join(folder, "new.pdf"), open} {
		files = append(files, File{Path: path, Data: []byte("later")})
	}
	inUse := syscall.EBUSY
	if runtime.GOOS == "windows" {
		const sharingViolation = 32
		inUse = syscall.Errno(sharingViolation)
	}
	err := write(t.Context(), files, func(from, to string) error {
		if filepath.Base(to) == "host.pdf" {
			return &os.LinkError{Op: "rename", Old: from, New: to, Err: inUse}
		}
		return os.Rename(from, to)
	})
	testkit.Contains(t, fmt.Sprint(err), "nothing was changed", "close "+open+" and try again")
	checkUnchanged(t, first)
	checkHoldsOnly(t, folder, "ann.pdf", "host.pdf")
}

func TestReadRefusesWhatIsNoSmallRegularFile(t *testing.T) {
	const limit = 1 << 20
	folder := t.TempDir()
	large := filepath.Join(folder, "large")
	testkit.Must(t, os.WriteFile(large, make([]byte, limit+1), 0o644))
	for path, want := range map[string]string{
		folder:                           "not a regular file",
		large:                            "limit of 1 MiB",
		filepath.Join(folder, "missing"): "no such file",
	} {
		_, err := new(Inputs).ReadUpTo(path, limit)
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}

func TestWhatAKilledRunLeftIsSweptAway(t *testing.T) {
	folder := t.TempDir()
	for name, age := range map[string]time.Duration{
		".fleetsheet-AAAAA22222": 2 * time.Hour,
		".fleetsheet-BBBBB22222": time.Minute,
		".fleetsheet-notes":      2 * time.Hour,
	} {
		path := earlierFile(t, folder, name)
		testkit.Must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	}
	testkit.Must(t, Write(File{Path: filepath.Join(folder, "a")}))
	checkHoldsOnly(t, folder, ".fleetsheet-BBBBB22222", ".fleetsheet-notes", "a")
}
