package disk

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"fleetsheet/internal/testkit"
)

// A limit on file size fails a write part-way, as a full disk does.
func TestAFullDiskLeavesTheEarlierFile(t *testing.T) {
	folder := t.TempDir()
	path := earlierFile(t, folder, "a")
	var usual syscall.Rlimit
	testkit.Must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	testkit.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	err := Write(File{Path: path, Data: make([]byte, 2<<20)})
	testkit.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	testkit.Contains(t, fmt.Sprint(err), "cannot write "+path)
	checkUnchanged(t, path)
	checkHoldsOnly(t, folder, "a")
}

func TestWriteFollowsALinkAndKeepsPermissions(t *testing.T) {
	folder := t.TempDir()
	target := filepath.Join(folder, "target")
	link := filepath.Join(folder, "link")
	testkit.Must(t, os.WriteFile(target, nil, 0o600))
	testkit.Must(t, os.Symlink(target, link))
	testkit.Must(t, Write(File{Path: link, Data: []byte("new"), Precious: true}))
	info, err := os.Stat(target)
	testkit.Must(t, err)
	if info.Size() != 3 || info.Mode().Perm() != 0o600 {
		t.Errorf("the target has %d bytes and the mode %v", info.Size(), info.Mode())
	}
}

func TestAPipeIsNotRead(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	testkit.Must(t, syscall.Mkfifo(pipe, 0o600))
	_, _, err := new(Inputs).Read(pipe)
	testkit.Contains(t, fmt.Sprint(err), "not a regular file")
}
