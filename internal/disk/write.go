package disk

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// File is a file to write.
type File struct {
	Path     string
	Data     []byte
	Precious bool // the player's own work, which must outlast a power cut; output can be made again
}

// ErrInterrupted reports that Ctrl-C stopped a write.
var ErrInterrupted = errors.New("interrupted; nothing was written")

// Write writes all the files or none. Each is staged beside its place and renamed once all are whole,
// so a full disk or Ctrl-C leaves earlier files as they were and nothing stray.
func Write(files ...File) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return write(ctx, files, os.Rename)
}

type staged struct{ temporary, final string }

func write(ctx context.Context, files []File, rename func(from, to string) error) error {
	var stages []staged
	swept := map[string]bool{}
	defer func() {
		for _, s := range stages {
			_ = os.Remove(s.temporary) // gone already, once renamed
		}
	}()
	for _, file := range files {
		s, err := stage(file)
		if s.temporary != "" {
			stages = append(stages, s)
			if folder := filepath.Dir(s.temporary); !swept[folder] {
				swept[folder] = true
				sweep(folder)
			}
		}
		if err != nil {
			return err
		} else if ctx.Err() != nil {
			return ErrInterrupted
		}
	}
	if err := putInPlace(stages, rename); err != nil {
		return err
	}
	stages = nil
	return nil
}

const stagedPrefix = ".fleetsheet-"

func stagedName(final string) string {
	return filepath.Join(filepath.Dir(final), stagedPrefix+rand.Text()[:10])
}

// sweep removes what a run that was killed left staged in a folder. No write takes anything like an hour.
func sweep(folder string) {
	names, _ := fs.Glob(os.DirFS(folder), stagedPrefix+strings.Repeat("[A-Z2-7]", 10)) // the pattern is valid
	for _, name := range names {
		if info, err := os.Lstat(filepath.Join(folder, name)); err == nil && info.Mode().IsRegular() && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(folder, name)) // it may be another account's
		}
	}
}

// isWritable asks first, since renaming over a file needs leave to write only to its folder.
func isWritable(path string, info fs.FileInfo) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close() // nothing was written
	}
	return info.Mode().Perm()&0o222 != 0 && !errors.Is(err, fs.ErrPermission)
}

func stage(file File) (staged, error) {
	final := file.Path
	existing, err := os.Stat(final)
	switch {
	case err != nil:
	case existing.IsDir():
		return staged{}, fmt.Errorf("cannot write %s: it is a folder; give a file name", final)
	case !existing.Mode().IsRegular(): // a printer or a pipe cannot be replaced, only written to
		if err := os.WriteFile(final, file.Data, 0); err != nil {
			return staged{}, failure("write", final, err)
		}
		return staged{}, nil
	case !isWritable(final, existing):
		return staged{}, fmt.Errorf("cannot write %s: it is read-only; make it writable, or choose another name", final)
	default:
		if final, err = filepath.EvalSymlinks(final); err != nil {
			return staged{}, failure("write", file.Path, err)
		}
	}
	temporary := stagedName(final)
	out, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return staged{}, fmt.Errorf("cannot write %s: there is no folder %s", file.Path, filepath.Dir(final))
	} else if err != nil {
		return staged{}, failure("write", file.Path, err)
	}
	if existing != nil {
		_ = out.Chmod(existing.Mode().Perm()) // some file systems have no permissions to keep
	}
	if _, err = out.Write(file.Data); err == nil && file.Precious {
		err = out.Sync()
	}
	if closing := out.Close(); err == nil {
		err = closing
	}
	if err != nil {
		err = failure("write", file.Path, err)
	}
	return staged{temporary, final}, err
}
