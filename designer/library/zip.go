package library

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"fleetsheet/designer/workspace"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

var (
	errZipTooBig    = fmt.Errorf("it is over the limit of %d MiB", limits.BackupBytes>>20)
	errTooManyFiles = fmt.Errorf("it is over the limit of %s files", diag.Thousands(limits.BackupFiles))
)

// BackupRequest brings all the library's files.
type BackupRequest struct {
	workspace.Envelope
	// Name is the name for the zip.
	Name  string           `json:"name"`
	Files []workspace.File `json:"files"`
}

// Backup packs the files as they are, so that the command can use them too. It makes no zip that could not be restored.
func Backup(_ *workspace.Workspace, request BackupRequest) (workspace.BinaryFile, error) {
	const cannot = "the library cannot be backed up whole"
	size := 0
	for _, file := range request.Files {
		size += len(file.Bytes())
	}
	if size > limits.BackupBytes {
		return workspace.BinaryFile{}, fmt.Errorf("%s: %w; delete a font or a large fleet", cannot, errZipTooBig)
	}
	if len(request.Files) > limits.BackupFiles {
		return workspace.BinaryFile{}, fmt.Errorf("%s: %w", cannot, errTooManyFiles)
	}
	return Zip(request.Name, request.Files)
}

// Zip packs files under names that are safe to save.
func Zip(name string, files []workspace.File) (workspace.BinaryFile, error) {
	files = slices.Clone(files)
	for i := range files {
		files[i].Name = safeName(files[i].Name)
	}
	data, err := zipOf(files)
	return workspace.BinaryFile{Name: name, Data: data}, err
}

// zipOf gives the same bytes for the same files.
func zipOf(files []workspace.File) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		header := &zip.FileHeader{Name: file.Name, Method: zip.Deflate}
		if file.Updated > 0 {
			header.Modified = time.UnixMilli(file.Updated).UTC()
		}
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(file.Bytes()); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func unzip(data []byte) ([]workspace.File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("this is not a whole zip file")
	}
	if err := checkZipLimits(archive); err != nil {
		return nil, err
	}
	var files []workspace.File
	for _, entry := range archive.File {
		isSystemsOwnNote := strings.HasPrefix(workspace.BaseName(entry.Name), ".")
		if entry.FileInfo().IsDir() || isSystemsOwnNote {
			continue
		}
		contents, err := readEntry(entry)
		if err != nil {
			return nil, fmt.Errorf("%s in it cannot be read: %w", entry.Name, err)
		}
		files = append(files, workspace.File{Name: entry.Name, Data: contents, Updated: max(0, entry.Modified.UnixMilli())})
	}
	return files, nil
}

// checkZipLimits can trust the sizes that the entries state, since the reader holds each entry to its own.
func checkZipLimits(archive *zip.Reader) error {
	if len(archive.File) > limits.BackupFiles {
		return errTooManyFiles
	}
	var size uint64
	for _, entry := range archive.File {
		// Each size is capped so that the sum cannot overflow.
		size += min(entry.UncompressedSize64, limits.BackupBytes+1)
		if size > limits.BackupBytes {
			return errZipTooBig
		}
	}
	return nil
}

func readEntry(entry *zip.File) ([]byte, error) {
	contents, err := entry.Open()
	if err != nil {
		return nil, err
	}
	// The entry is only read, so closing it can lose nothing.
	defer func() { _ = contents.Close() }()
	return io.ReadAll(contents)
}
