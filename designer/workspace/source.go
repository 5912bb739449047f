package workspace

import (
	"cmp"
	"errors"

	"fleetsheet/fleets"
	"fleetsheet/languages"
	"fleetsheet/templates"
)

// Subject is the part of a request that says which file it is about.
type Subject struct {
	Envelope
	// Name is the file's name in the library.
	Name string `json:"name,omitempty"`
	// Served is the ID of the file on disk, if it is that one.
	Served string `json:"served,omitempty"`
	// Text is the file as the page has it, which may not be saved yet.
	Text   string `json:"text,omitempty"`
	Within Within `json:"within,omitzero"`
}

// Within names a battle of the library that a fleet is in. There the fleet has its allies' carriers, its codes and its
// side's colour.
type Within struct {
	Battle string `json:"battle"`
	// Without Always, the battle is used only if the fleet has craft aboard something that it lacks.
	Always bool `json:"always"`
}

// Source is a text to read, with where it is and the files that it may name.
type Source struct {
	Workspace *Workspace
	// Path is what the file is called in messages, and what the paths in it are relative to.
	Path   string
	Text   string
	Files  fleets.Files
	Within Within
}

// Open returns the file that a request is about.
func (w *Workspace) Open(subject Subject) (Source, error) {
	source := w.NewSource(subject.Text)
	source.Within = subject.Within
	if subject.Served == "" {
		source.Path = cmp.Or(subject.Name, source.Path)
		return source, nil
	}
	if w.Disk == nil {
		return Source{}, errors.New("no file is being served")
	}
	path, err := w.Disk.Path(subject.Served)
	if err != nil {
		return Source{}, err
	}
	source.Path = path
	source.Files = w.Disk
	return source, nil
}

// NewSource returns a text that has no name yet, and may use the library's files.
func (w *Workspace) NewSource(text string) Source {
	return Source{Workspace: w, Path: "fleet.yaml", Text: text, Files: w.Library}
}

// WithText returns the same file with other contents.
func (s Source) WithText(text string) Source {
	s.Text = text
	return s
}

// Alone returns the same file outside any battle.
func (s Source) Alone() Source {
	s.Within = Within{}
	return s
}

// IsTemplate reports whether the text looks like a form of the player's own.
func (s Source) IsTemplate() bool { return templates.IsTemplate(s.Path, []byte(s.Text)) }

// IsLanguage reports whether the text looks like a language file.
func (s Source) IsLanguage() bool { return languages.IsLanguage(s.Path, []byte(s.Text)) }
