package fleetsheet

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
)

// Folder reads includes from a file system.
func Folder(files fs.FS) fleets.Files { return folder{files} }

type folder struct{ fs.FS }

// Read implements fleets.Files.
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
