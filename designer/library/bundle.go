package library

import (
	"errors"
	"fmt"

	"fleetsheet/bundles"
	"fleetsheet/designer/workspace"
)

// BundleRequest brings the fleet or the battle to save as one file.
type BundleRequest struct{ workspace.Subject }

// Bundle returns a zip of the file and all that it needs.
func Bundle(w *workspace.Workspace, request BundleRequest) (workspace.BinaryFile, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	reading, err := readForSending(source)
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	files, err := gather(source, nil)
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	if err := bundles.CheckLimits(files); err != nil {
		return workspace.BinaryFile{}, fmt.Errorf("this cannot be saved as one file: %w", err)
	}
	data, err := bundles.Zip(files)
	return workspace.BinaryFile{Name: workspace.StemFor(reading.Title()) + "-bundle.zip", Data: data}, err
}

// readForSending refuses a file that would not print for whoever gets it.
func readForSending(source workspace.Source) (*workspace.Reading, error) {
	reading := source.Alone().Read()
	err := reading.CheckSound()
	if err != nil && source.Read().CheckSound() == nil {
		return nil, errors.New("this fleet has craft aboard an ally's carrier, so it cannot go alone; send its battle")
	}
	return reading, err
}

// gather returns a source's own file and then all that it names, with no folders, which are no one else's business.
func gather(source workspace.Source, leaveOut func(path string) bool) ([]bundles.File, error) {
	gatherer := bundles.Gatherer{Games: source.Workspace.Games, Files: source.Files, LeaveOut: leaveOut}
	return gatherer.Gather(source.Path, []byte(source.Text))
}

// asStored gives gathered files as the library holds them, which is YAML as its text.
func asStored(gathered []bundles.File) []workspace.File {
	files := fromZip(gathered)
	for i, file := range files {
		if !workspace.IsBinary(file.Name) {
			files[i] = workspace.File{Name: file.Name, Text: string(file.Data)}
		}
	}
	return files
}
