package library

import (
	"slices"

	"fleetsheet/bundles"
	"fleetsheet/designer/workspace"
)

// This file changes the paths by which one of the library's files names others.

func mentionsOf(source workspace.Source, file workspace.File) *bundles.Mentioner {
	return bundles.ReadMentions(source.Workspace.Games, source.Files, file.Name, file.Text)
}

// WithoutMentions returns the text of a source, or of a file that it uses, with no mention of some other files.
func WithoutMentions(source workspace.Source, file workspace.File, isLeftOut func(path string) bool) (string, error) {
	text := mentionsOf(source, file)
	for _, mention := range text.Mentions {
		if isLeftOut(mention.Typed) {
			text.Remove(mention)
		}
	}
	return text.Text()
}

// UsedFiles lists the other files that a reading has read, with each game as a zip.
func UsedFiles(reading *workspace.Reading) []workspace.File {
	var files []workspace.File
	for _, used := range reading.Used {
		isListed := slices.ContainsFunc(files, func(file workspace.File) bool { return file.Name == used.Path })
		if used.Err == nil && !isListed {
			files = append(files, workspace.File{Name: used.Path, Data: append([]byte{}, used.Data...)})
		}
	}
	// The reading has reported the errors of any game that is refused.
	return packGames(files).files
}

// RepointRequest brings a file that is to use one of the library's files in place of another.
type RepointRequest struct {
	workspace.Subject
	From string `json:"from"`
	To   string `json:"to"`
}

// Repoint returns the file with that change made. One that does not name the first file itself comes back as it is.
func Repoint(w *workspace.Workspace, request RepointRequest) (workspace.TextFile, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return workspace.TextFile{}, err
	}
	file := mentionsOf(source, workspace.File{Name: source.Path, Text: source.Text})
	for _, mention := range file.Mentions {
		if isSameName(mention.FileName(), request.From) {
			file.Point(mention, request.To)
		}
	}
	text, err := file.Text()
	return workspace.TextFile{Name: request.Name, Text: text}, err
}

// MakeWayRequest brings a file whose name another has taken. One that is not text comes without its contents.
type MakeWayRequest struct{ workspace.Subject }

// MakeWay returns the file under a free name, where it prints as it did under its own.
func MakeWay(w *workspace.Workspace, request MakeWayRequest) (workspace.TextFile, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return workspace.TextFile{}, err
	}
	name := w.Library.FreeName(request.Name)
	file := mentionsOf(source, workspace.File{Name: source.Path, Text: source.Text})
	file.RenameTo(name)
	text, err := file.Text()
	return workspace.TextFile{Name: name, Text: text}, err
}
