package library

import (
	"slices"

	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/rules/catalog"
)

// This file finds, changes and removes the paths by which one file names others.

// setting is a value for a path of keys. An empty value removes what is there.
type setting struct {
	path  []string
	value string
}

// withSettings returns a file's text with some values changed, and all else as it was typed.
func withSettings(file workspace.File, format *spec.Field, settings ...setting) (string, error) {
	if len(settings) == 0 {
		return file.Text, nil
	}
	editor, err := fleets.Edit(file.Name, []byte(file.Text), format, nil)
	if err != nil {
		return "", err
	}
	for _, s := range settings {
		editor.Set(s.path, s.value)
	}
	data, err := editor.Bytes()
	return string(data), err
}

// statedValues returns what a fleet file or a battle file states, or nil if it is neither. The only other files that it
// reads are those of the file's game, which says what keys there are.
func statedValues(games catalog.Games, file workspace.File, gameFiles fleets.Files) *spec.Value {
	reader := games.Reader(nil)
	reader.Open = games.Reader(gameFiles).Open
	contents, _ := reader.ReadContents(file.Name, []byte(file.Text))
	switch {
	case contents == nil:
		return nil
	case contents.Battle != nil:
		return contents.Battle.Values
	}
	return contents.Members[0].Fleet.Values
}

// mentionsIn returns those of a file's values that name other files.
func mentionsIn(values *spec.Value) []*spec.Value {
	mentions := slices.Clone(values.Get("include").All())
	for _, side := range values.Get("sides").All() {
		mentions = append(mentions, side.Get("fleets").All()...)
	}
	values.Walk(func(value *spec.Value) {
		isBuiltInLanguage := value.Key == "lang" && !languages.IsFile(value.Text)
		if value.Field.IsPath && !isBuiltInLanguage {
			mentions = append(mentions, value)
		}
	})
	return slices.DeleteFunc(mentions, func(value *spec.Value) bool { return !value.OK() || value.Text == "" })
}

// WithoutMentions returns the text of a source, or of a file that it uses, with no mention of some other files.
func WithoutMentions(source workspace.Source, file workspace.File, isLeftOut func(path string) bool) (string, error) {
	values := statedValues(source.Workspace.Games, file, source.Files)
	if values == nil {
		return file.Text, nil
	}
	var removals []setting
	for _, mention := range mentionsIn(values) {
		if isLeftOut(mention.Text) {
			removals = append(removals, setting{path: mention.Place().Path})
		}
	}
	return withSettings(file, values.Field, removals...)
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

// withUsedFiles returns a source's own file, and then each that it uses and the library can hold.
func withUsedFiles(source workspace.Source) []workspace.File {
	files := []workspace.File{{Name: source.Path, Text: source.Text}}
	for _, used := range UsedFiles(source.Alone().Read()) {
		if file, err := admit(used); err == nil && used.Name != source.Path {
			files = append(files, file)
		}
	}
	return files
}
