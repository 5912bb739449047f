package designer

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

var (
	errZipTooBig    = fmt.Errorf("it is over the limit of %d MiB", limits.BackupBytes>>20)
	errTooManyFiles = fmt.Errorf("it is over the limit of %s files", diag.Thousands(limits.BackupFiles))
)

// backup packs the library's files as they are, so that the command can use them too. It makes no zip that
// could not be restored.
func (c *call) backup() (any, error) {
	size := 0
	for _, f := range c.Files {
		size += len(f.bytes())
	}
	if size > limits.BackupBytes {
		return nil, fmt.Errorf("the library cannot be backed up whole: %w; delete a font or a large fleet", errZipTooBig)
	} else if len(c.Files) > limits.BackupFiles {
		return nil, fmt.Errorf("the library cannot be backed up whole: %w", errTooManyFiles)
	}
	return zipped(c.Name, c.Files)
}

// zipped packs files under names that are safe to save.
func zipped(name string, files []file) (file, error) {
	files = slices.Clone(files)
	for i := range files {
		files[i].Name = safeName(files[i].Name)
	}
	data, err := zipOf(files)
	return file{Name: name, Data: data}, err
}

// zipOf gives the same bytes for the same files.
func zipOf(files []file) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.Name, Method: zip.Deflate}
		if f.Updated > 0 {
			header.Modified = time.UnixMilli(f.Updated).UTC()
		}
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f.bytes())
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func unzipped(f file) ([]file, error) {
	archive, err := zip.NewReader(bytes.NewReader(f.Data), int64(len(f.Data)))
	if err != nil {
		return nil, errors.New("this is not a whole zip file")
	} else if len(archive.File) > limits.BackupFiles {
		return nil, errTooManyFiles
	}
	var size uint64
	for _, entry := range archive.File { // the reader holds each entry to the size that it states
		if size += min(entry.UncompressedSize64, limits.BackupBytes+1); size > limits.BackupBytes {
			return nil, errZipTooBig
		}
	}
	var files []file
	for _, entry := range archive.File {
		if entry.FileInfo().IsDir() || strings.HasPrefix(baseName(entry.Name), ".") { // a system's own notes
			continue
		}
		data, err := readEntry(entry)
		if err != nil {
			return nil, fmt.Errorf("%s in it cannot be read: %w", entry.Name, err)
		}
		files = append(files, file{Name: entry.Name, Data: data, Updated: max(0, entry.Modified.UnixMilli())})
	}
	return files, nil
}

func readEntry(entry *zip.File) ([]byte, error) {
	contents, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = contents.Close() }() // it was only read
	return io.ReadAll(contents)
}
