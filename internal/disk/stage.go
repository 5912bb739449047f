package disk

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// staged is a file that has been written under a temporary name, beside the path that it is to have.
type staged struct{ temporary, final string }

// A temporary name is this prefix and some random characters.
const (
	temporaryPrefix  = ".fleetsheet-"
	randomCharacters = 10
)

func temporaryName(final string) string {
	return filepath.Join(filepath.Dir(final), temporaryPrefix+rand.Text()[:randomCharacters])
}

// stage writes a file under a temporary name. If it made such a file it returns the name, even with an error, for the
// caller to remove. A printer or a pipe cannot be replaced, so it is written to at once and has no temporary name.
func stage(file File) (staged, error) {
	existing, err := os.Stat(file.Path)
	switch {
	case err != nil:
		// There is nothing to replace, or else creating the file will show what is wrong.
		return stageFor(file.Path, file, nil)
	case existing.IsDir():
		return staged{}, fmt.Errorf("cannot write %s: it is a folder; give a file name", file.Path)
	case !existing.Mode().IsRegular():
		if err := os.WriteFile(file.Path, file.Data, 0); err != nil {
			return staged{}, failure("write", file.Path, err)
		}
		return staged{}, nil
	case !isWritable(file.Path, existing):
		return staged{}, fmt.Errorf("cannot write %s: it is read-only; make it writable, or choose another name", file.Path)
	}
	// A link stays a link, and the file that it leads to is replaced.
	target, err := filepath.EvalSymlinks(file.Path)
	if err != nil {
		return staged{}, failure("write", file.Path, err)
	}
	return stageFor(target, file, existing)
}

// isWritable must be asked before a file is replaced, since renaming over it needs leave to write only to its folder.
func isWritable(path string, info fs.FileInfo) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close() // Nothing was written, so nothing can be lost.
	}
	const anyoneMayWrite = 0o222
	return info.Mode().Perm()&anyoneMayWrite != 0 && !errors.Is(err, fs.ErrPermission)
}

// stageFor writes a file beside its final path. It takes the permissions of the existing file, if there is one.
func stageFor(final string, file File, existing fs.FileInfo) (staged, error) {
	s := staged{temporary: temporaryName(final), final: final}
	out, err := os.OpenFile(s.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return staged{}, fmt.Errorf("cannot write %s: there is no folder %s", file.Path, filepath.Dir(final))
	}
	if err != nil {
		return staged{}, failure("write", file.Path, err)
	}
	if existing != nil {
		_ = out.Chmod(existing.Mode().Perm()) // Some file systems have no permissions to keep.
	}
	if err := writeAndClose(out, file); err != nil {
		return s, failure("write", file.Path, err)
	}
	return s, nil
}

func writeAndClose(out *os.File, file File) error {
	_, err := out.Write(file.Data)
	if err == nil && file.Precious {
		err = out.Sync()
	}
	closeErr := out.Close()
	if err != nil {
		return err
	}
	return closeErr
}

// sweep removes what a run that was killed left staged in a folder. It spares any file under an hour old, which is far
// longer than a write takes.
func sweep(folder string) {
	pattern := temporaryPrefix + strings.Repeat("[A-Z2-7]", randomCharacters)
	names, _ := fs.Glob(os.DirFS(folder), pattern) // Only a malformed pattern is an error.
	for _, name := range names {
		path := filepath.Join(folder, name)
		info, err := os.Lstat(path)
		if err == nil && info.Mode().IsRegular() && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(path) // It may belong to another account.
		}
	}
}
