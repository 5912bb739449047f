// Package disk reads input files within their limits, and writes output whole or not at all.
package disk

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"fleetsheet/internal/limits"
)

// Inputs reads files and remembers them, so that no output replaces one.
type Inputs struct{ read []fs.FileInfo }

// Read implements fleets.Files.
func (in *Inputs) Read(path string) (data []byte, identity string, err error) {
	data, err = in.ReadUpTo(path, limits.BytesOf(path))
	identity, unresolved := filepath.Abs(path)
	if unresolved == nil {
		identity, unresolved = filepath.EvalSymlinks(identity)
	}
	return data, identity, cmp.Or(err, unresolved)
}

// ReadUpTo reads a regular file of at most limit bytes.
func (in *Inputs) ReadUpTo(path string, limit int64) ([]byte, error) {
	info, err := os.Stat(path) // before opening, which would hang on a pipe
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("cannot read %s: there is no such file; check the name and the folder", path)
	case err != nil:
		return nil, failure("read", path, err)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("cannot read %s: it is not a regular file, but a folder, pipe or device", path)
	}
	tooBig := fmt.Errorf("cannot read %s: it is over the limit of %d MiB", path, limit>>20)
	if info.Size() > limit {
		return nil, tooBig
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, failure("read", path, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
		return nil, failure("read", path, err)
	} else if int64(data.Len()) > limit {
		return nil, tooBig
	}
	in.read = append(in.read, info)
	return data.Bytes(), nil
}

// Has reports whether a path leads to a file that was read.
func (in *Inputs) Has(path string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(in.read, func(input fs.FileInfo) bool { return os.SameFile(input, info) })
}

// failure names the user's path, not a temporary one.
func failure(verb, path string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
