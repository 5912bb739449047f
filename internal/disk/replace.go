package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"syscall"
)

// putInPlace renames staged files over the old ones. If one cannot be replaced, as on Windows while a reader
// has it open, those before it are put back as they were.
func putInPlace(stages []staged, rename renameFunc) error {
	// The name of a backup is empty where there was no file to keep.
	backups := make([]string, len(stages))
	defer func() {
		for _, backup := range backups {
			if backup != "" {
				_ = os.Remove(backup) // One that was put back is gone already.
			}
		}
	}()
	for i, s := range stages {
		var err error
		// The last file needs no backup, since nothing can fail after it.
		if i < len(stages)-1 {
			backups[i], err = backUp(s.final)
		}
		if err == nil {
			err = rename(s.temporary, s.final)
		}
		if err != nil {
			changed := undo(stages[:i], backups, rename)
			return refusal(s.final, err, changed)
		}
	}
	return nil
}

// backUp keeps a file's contents under a second name, and leaves the file where it is in case the run is killed.
func backUp(path string) (backup string, err error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	backup = temporaryName(path)
	if err := os.Link(path, backup); err == nil {
		return backup, nil
	}
	// A memory stick has no links, so there the file is copied.
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	return backup, os.WriteFile(backup, data, info.Mode().Perm())
}

// undo puts files back as they were, and returns those for which it could not.
func undo(done []staged, backups []string, rename renameFunc) (changed []string) {
	for i, s := range done {
		var err error
		if backups[i] == "" {
			err = os.Remove(s.final)
		} else {
			err = rename(backups[i], s.final)
		}
		if err != nil {
			changed = append(changed, s.final)
		}
	}
	return changed
}

// refusal says why a file could not be replaced, and which files were changed all the same.
func refusal(path string, cause error, changed []string) error {
	outcome := "nothing was changed"
	if changed != nil {
		outcome = "only " + strings.Join(changed, ", ") + " changed"
	}
	if isInUse(cause) {
		return fmt.Errorf("another program has %s open, so %s; close %[1]s and try again", path, outcome)
	}
	return fmt.Errorf("%w; %s", failure("write", path, cause), outcome)
}

// isInUse knows Windows's errors by number, since their names exist only there. It refuses to replace an open file
// with "access is denied" as well as with a violation of sharing or of a lock.
func isInUse(err error) bool {
	const (
		accessDenied     = 5
		sharingViolation = 32
		lockViolation    = 33
	)
	code, _ := errors.AsType[syscall.Errno](err)
	if runtime.GOOS == "windows" {
		return code == accessDenied || code == sharingViolation || code == lockViolation
	}
	return code == syscall.EBUSY
}
