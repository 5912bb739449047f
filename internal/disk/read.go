// Package disk reads input files within their limits, and writes output whole or not at all.
package disk

import (
	"bytes"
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

// Read implements fleets.Files. A file's identity is its absolute path, with links followed.
func (in *Inputs) Read(path string) (data []byte, identity string, err error) {
	data, err = in.ReadUpTo(path, limits.MostBytes(path))
	// A file that is there has an identity even if it cannot be read.
	identity, identityErr := realPath(path)
	if err != nil {
		return nil, identity, err
	}
	return data, identity, identityErr
}

func realPath(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// ReadUpTo reads a regular file of at most limit bytes.
func (in *Inputs) ReadUpTo(path string, limit int64) ([]byte, error) {
	// The file is looked at before it is opened, since opening a pipe would hang.
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("cannot read %s: there is no such file; check the name and the folder", path)
	case err != nil:
		return nil, failure("read", path, err)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("cannot read %s: it is not a regular file, but a folder, pipe or device", path)
	case info.Size() > limit:
		return nil, tooBig(path, limit)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, failure("read", path, err)
	}
	defer func() { _ = file.Close() }() // Nothing was written, so nothing can be lost.

	// The limit is checked again, since the file may have grown.
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
		return nil, failure("read", path, err)
	}
	if int64(data.Len()) > limit {
		return nil, tooBig(path, limit)
	}
	in.read = append(in.read, info)
	return data.Bytes(), nil
}

// Has reports whether a path leads to a file that was read.
func (in *Inputs) Has(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	return slices.ContainsFunc(in.read, func(input fs.FileInfo) bool { return os.SameFile(input, info) })
}

func tooBig(path string, limit int64) error {
	return fmt.Errorf("cannot read %s: it is over the limit of %d MiB", path, limit>>20)
}

// failure words an error of the system's so that it names the user's path, not a temporary one.
func failure(verb, path string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
