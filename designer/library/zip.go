package library

import (
	"time"

	"fleetsheet/bundles"
	"fleetsheet/designer/workspace"
)

// Zip packs files under names that are safe to save.
func Zip(name string, files []workspace.File) (workspace.BinaryFile, error) {
	entries := make([]bundles.File, len(files))
	for i, file := range files {
		entries[i] = forZip(bundles.SafeName(file.Name), file)
	}
	data, err := bundles.Zip(entries)
	return workspace.BinaryFile{Name: name, Data: data}, err
}

func forZip(path string, file workspace.File) bundles.File {
	entry := bundles.File{Name: path, Data: file.Bytes()}
	if file.Updated > 0 {
		entry.Modified = time.UnixMilli(file.Updated).UTC()
	}
	return entry
}

// fromZip gives every file as bytes, whatever it is.
func fromZip(entries []bundles.File) []workspace.File {
	files := make([]workspace.File, len(entries))
	for i, entry := range entries {
		files[i] = workspace.File{Name: entry.Name, Data: entry.Data, Updated: max(0, entry.Modified.UnixMilli())}
	}
	return files
}
