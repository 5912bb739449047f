package fleets

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"fleetsheet/internal/limits"
)

// Files is where included files come from.
type Files interface {
	// Read returns a file's bytes and an identity that is the same by whichever path it is reached.
	// Where there are symbolic links, the identity is the path with those followed, and a folder has one too, beside its error.
	Read(path string) (data []byte, identity string, err error)
}

// Folder reads files from a file system.
func Folder(files fs.FS) Files { return folder{files} }

type folder struct{ fs.FS }

// Read implements Files.
func (f folder) Read(typed string) (data []byte, identity string, err error) {
	name := filepath.ToSlash(filepath.Clean(typed))
	info, err := fs.Stat(f.FS, name)
	if err != nil {
		return nil, "", fmt.Errorf("cannot read %s: %w", typed, cmp.Or(errors.Unwrap(err), err))
	}
	identity = f.withLinksFollowed(name)
	if !info.Mode().IsRegular() {
		return nil, identity, fmt.Errorf("cannot read %s: it is not a regular file", typed)
	}
	file, err := f.Open(name)
	if err != nil {
		return nil, "", fmt.Errorf("cannot read %s: %w", typed, err)
	}
	defer func() { _ = file.Close() }()                                   // it was only read
	data, err = io.ReadAll(io.LimitReader(file, limits.BytesOf(typed)+1)) // enough to be refused as too long
	return data, identity, err
}

// withLinksFollowed is filepath.EvalSymlinks for a file system. It stops at a link that leads out of that.
func (f folder) withLinksFollowed(name string) string {
	const mostLinks = 255
	resolved, rest := ".", strings.Split(name, "/")
	for links := 0; len(rest) > 0; {
		next := path.Join(resolved, rest[0])
		rest = rest[1:]
		target, err := fs.ReadLink(f.FS, next)
		switch {
		case err != nil || links == mostLinks: // it is no link
			resolved = next
		case filepath.IsAbs(target):
			return path.Join(filepath.ToSlash(target), path.Join(rest...))
		default:
			rest = append(strings.Split(filepath.ToSlash(target), "/"), rest...)
			links++
		}
	}
	return resolved
}

// Replaced returns files in which some, by path, have other contents than they do.
func Replaced(files Files, contents map[string][]byte) Files { return replaced{files, contents} }

type replaced struct {
	files    Files
	contents map[string][]byte
}

// Read implements Files.
func (r replaced) Read(path string) ([]byte, string, error) {
	data, identity, err := r.files.Read(path)
	if other, ok := r.contents[path]; ok {
		data = other
	}
	return data, identity, err
}
