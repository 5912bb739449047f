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
func putInPlace(stages []staged, rename func(from, to string) error) error {
	backups := make([]string, len(stages)) // empty where there was no file
	defer func() {
		for _, backup := range backups {
			if backup != "" {
				_ = os.Remove(backup) // gone already, if it was put back
			}
		}
	}()
	for i, s := range stages {
		var err error
		if i < len(stages)-1 { // nothing can fail after the last
			backups[i], err = backUp(s)
		}
		if err == nil {
			err = rename(s.temporary, s.final)
		}
		if err != nil {
			return refusal(s.final, err, undo(stages[:i], backups, rename))
		}
	}
	return nil
}

// backUp keeps a file's contents under a second name, and leaves the file where it is in case the run is killed.
func backUp(s staged) (string, error) {
	info, err := os.Stat(s.final)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	backup := stagedName(s.final)
	if err != nil || os.Link(s.final, backup) == nil {
		return backup, err
	}
	data, err := os.ReadFile(s.final) // a memory stick has no links
	if err != nil {
		return "", err
	}
	return backup, os.WriteFile(backup, data, info.Mode().Perm())
}

// undo returns the files that it could not put back.
func undo(done []staged, backups []string, rename func(from, to string) error) (changed []string) {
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
	const accessDenied, sharingViolation, lockViolation = 5, 32, 33
	code, _ := errors.AsType[syscall.Errno](err)
	if runtime.GOOS == "windows" {
		return code == accessDenied || code == sharingViolation || code == lockViolation
	}
	return code == syscall.EBUSY
}
