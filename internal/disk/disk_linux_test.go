package disk

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"fleetsheet/internal/testkit"
)

// A limit on file size fails a write part-way, as a full disk does.
func TestAFullDiskLeavesTheEarlierFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a")
	testkit.Must(t, os.WriteFile(path, []byte("earlier"), 0o644))
	var usual syscall.Rlimit
	testkit.Must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	testkit.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	failure := Write(File{Path: path, Data: make([]byte, 2<<20)})
	testkit.Must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	data, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(folder); failure == nil || string(data) != "earlier" || len(entries) != 1 {
		t.Errorf("error %v, contents %.20q, %d files", failure, data, len(entries))
	}
}

func TestWriteFollowsALinkAndKeepsPermissions(t *testing.T) {
	folder := t.TempDir()
	target, link, pipe := filepath.Join(folder, "target"), filepath.Join(folder, "link"), filepath.Join(folder, "pipe")
	testkit.Must(t, os.WriteFile(target, nil, 0o600))
	testkit.Must(t, os.Symlink(target, link))
	testkit.Must(t, Write(File{Path: link, Data: []byte("new"), Precious: true}))
	if info, err := os.Stat(target); err != nil || info.Size() != 3 || info.Mode().Perm() != 0o600 {
		t.Errorf("the target is %+v (%v)", info, err)
	}
	testkit.Must(t, syscall.Mkfifo(pipe, 0o600))
	if _, _, err := new(Inputs).Read(pipe); err == nil {
		t.Error("a pipe was read")
	}
}
