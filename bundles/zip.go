package bundles

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

// File is one file of a zip.
type File struct {
	// Name has forward slashes after any folders.
	Name string
	Data []byte
	// Modified may be zero.
	Modified time.Time
}

var (
	errTooBig       = fmt.Errorf("it is over the limit of %d MiB", limits.BackupBytes>>20)
	errTooManyFiles = fmt.Errorf("it is over the limit of %s files", diag.Thousands(limits.BackupFiles))
)

// CheckLimits returns the reason why Unzip would refuse a zip of some files.
func CheckLimits(files []File) error {
	if len(files) > limits.BackupFiles {
		return errTooManyFiles
	}
	// Each file's header is counted too, since the limit holds for the packed zip as well.
	const headerBytes = 1 << 10
	size := 0
	for _, file := range files {
		size += len(file.Data) + headerBytes
	}
	if size > limits.BackupBytes {
		return errTooBig
	}
	return nil
}

// Zip gives the same bytes for the same files.
func Zip(files []File) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: file.Modified})
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(file.Data); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// Unzip returns the files in a zip, but for the hidden ones that systems add.
func Unzip(data []byte) ([]File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("this is not a whole zip file")
	}
	if err := checkStatedSizes(archive); err != nil {
		return nil, err
	}
	var files []File
	for _, entry := range archive.File {
		if entry.FileInfo().IsDir() || strings.HasPrefix(BaseName(entry.Name), ".") {
			continue
		}
		contents, err := readEntry(entry)
		if err != nil {
			return nil, fmt.Errorf("%s in it cannot be read: %w", entry.Name, err)
		}
		file := File{Name: strings.ReplaceAll(entry.Name, `\`, "/"), Data: contents}
		// A zip's own dates start in 1980, and a file that was given none reads as earlier.
		if entry.Modified.Year() >= 1980 {
			file.Modified = entry.Modified
		}
		files = append(files, file)
	}
	return files, nil
}

// checkStatedSizes can trust the sizes that the entries state, since the reader holds each entry to its own.
func checkStatedSizes(archive *zip.Reader) error {
	if len(archive.File) > limits.BackupFiles {
		return errTooManyFiles
	}
	var size uint64
	for _, entry := range archive.File {
		// Each size is capped so that the sum cannot overflow.
		size += min(entry.UncompressedSize64, limits.BackupBytes+1)
		if size > limits.BackupBytes {
			return errTooBig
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
