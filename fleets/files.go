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
	// Where there are symbolic links, the identity is the path with those followed. A folder cannot be read, but has
	// an identity beside its error.
	Read(path string) (data []byte, identity string, err error)
}

// Folder reads files from a file system.
func Folder(files fs.FS) Files { return folder{files} }

// folder implements Files.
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
	// The file is only read, so closing it cannot lose anything.
	defer func() { _ = file.Close() }()
	// One byte past the limit is enough for the reader to refuse the file as too long.
	data, err = io.ReadAll(io.LimitReader(file, limits.MostBytes(typed)+1))
	return data, identity, err
}

// withLinksFollowed is filepath.EvalSymlinks for a file system. It stops at a link that leads out of that.
func (f folder) withLinksFollowed(name string) string {
	const mostLinks = 255
	resolved := "."
	rest := strings.Split(name, "/")
	for links := 0; len(rest) > 0; {
		next := path.Join(resolved, rest[0])
		rest = rest[1:]
		target, err := fs.ReadLink(f.FS, next)
		isLink := err == nil
		switch {
		case !isLink || links == mostLinks:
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

// replaced implements Files.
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

// Beside returns the path that one file means by a path typed in it.
func Beside(file, typed string) string {
	path := filepath.FromSlash(strings.ReplaceAll(typed, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(file), path)
}

// Stem is a file's name without its folder and ending.
func Stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}
