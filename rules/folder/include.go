package folder

import (
	"path/filepath"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
)

// This file reads game.yaml and the files that it includes, as if they were one.

const includeKey = "include"

// readGameFile reads the game's files and declares its keys. It reads them twice, since types and worked figures are
// written in the game's own keys, and so cannot be read until those are known.
func (l *loader) readGameFile() diag.List {
	documents, problems := l.parseFiles()
	if documents == nil {
		return problems
	}
	// The second reading reports whatever is wrong with the first.
	l.game.stated, _ = readAsOne(documents, formatForKeys())
	l.declareKeys()

	l.game.stated, problems = readAsOne(documents, Format(l.designFieldsInGameFile()))
	return append(problems, l.problems...)
}

// parseFiles returns game.yaml and then what it includes, or nothing if any of them cannot be read.
func (l *loader) parseFiles() ([]*yamlfile.Document, diag.List) {
	name := filepath.Join(l.source.folder, fleets.GameFile)
	data, err := l.readFile(fleets.GameFile)
	if err != nil {
		return nil, diag.Errorf(diag.Pos{File: name}, "%v", err)
	}
	main, problems := yamlfile.Parse(name, data)
	if main == nil {
		return nil, problems
	}
	documents := []*yamlfile.Document{main}
	includes, _ := main.Peek(includeField())
	for _, include := range includes.All() {
		data, err := l.readFile(include.Text)
		if err != nil {
			return nil, diag.Errorf(include.Pos, "include: %v", err)
		}
		included, problems := yamlfile.Parse(filepath.Join(l.source.folder, include.Text), data)
		if included == nil {
			return nil, problems
		}
		documents = append(documents, included)
	}
	return documents, nil
}

// formatForKeys describes only what a game's keys depend on: themselves, and the names of types and parts.
func formatForKeys() *spec.Field {
	named := objectField("", "", wordField("label", ""), alsoField())
	named.HasOtherKeys = true
	format := objectField("", "", allKeysField(),
		dictField("types", "", named), dictField("built_in", "", named), dictField(partsKey, "", named))
	format.HasOtherKeys = true
	return format
}

// readAsOne reads the first document, and adds to it what the others say. Any of them may have the tracks.
func readAsOne(documents []*yamlfile.Document, format *spec.Field) (*spec.Value, diag.List) {
	if len(documents) == 1 {
		return documents[0].Read(format, nil)
	}
	isRequired := map[*spec.Field]bool{}
	for _, field := range format.Fields {
		isRequired[field], field.Required = field.Required, false
	}
	whole, problems := documents[0].Read(format, nil)
	for _, document := range documents[1:] {
		more, found := document.Read(format, nil)
		problems = append(problems, found...)
		if nested := more.Get(includeKey); nested != nil {
			problems.Errorf(nested.Place(), "include: only %s can include files; list these there", fleets.GameFile)
		}
		merge(whole, more, &problems)
	}
	for _, field := range format.Fields {
		if isRequired[field] && whole.Get(field.Key) == nil {
			whole.ReportMissing(field, &problems)
		}
	}
	return whole, problems
}

// merge adds one file's part of a section to the others'. Lists run on, and anything else may be stated only once.
func merge(into, more *spec.Value, problems *diag.List) {
	for _, item := range slices.Clone(more.Items) {
		known := into.Get(item.Key)
		switch {
		case into.Field.Kind == spec.List || known == nil:
			into.Add(item)
		case into.Field.Kind == spec.Dict || item.Field.IsScalar():
			problems.Errorf(item.Place(), "%s: %s has this already; keep one", item.Key, filepath.Base(known.Pos.File))
		default:
			merge(known, item, problems)
		}
	}
	if into.Field.Max > 0 && len(into.Items) > into.Field.Max {
		problems.Errorf(more.Place(), "%s: with these it is over the limit of %d", more.Key, into.Field.Max)
	}
}
