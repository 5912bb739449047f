package workspace

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"fleetsheet/bundles"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// Library is the player's files in the browser. It has no folders, so a path means the file of that name.
//
// A request lists the files, but brings only those that Go has asked for. Reading any other fails, and notes it as
// needed. The call's reply is then that list, and the page calls again with those files.
type Library struct {
	// names holds the files' names by their folded forms.
	names map[string]string
	// isSpoken holds the folded names that a new file must not take, or it would stand in for another.
	isSpoken map[string]bool
	deleted  []string
	stamps   map[string]string
	contents map[fileVersion][]byte
	needed   []string
}

// fileVersion names one state of a file, since the page gives a file a new stamp whenever it is written.
type fileVersion struct{ name, stamp string }

// openLibrary also brings up to date the contents that earlier calls were sent.
func openLibrary(sent Envelope, contents map[fileVersion][]byte) *Library {
	library := &Library{
		names:    map[string]string{},
		isSpoken: map[string]bool{},
		deleted:  sent.Deleted,
		stamps:   sent.Library,
		contents: contents,
	}
	for _, name := range sent.Spoken {
		library.isSpoken[spec.FoldName(name)] = true
	}
	for name := range sent.Library {
		library.Reserve(name)
	}
	if sent.Library != nil {
		maps.DeleteFunc(contents, func(kept fileVersion, _ []byte) bool {
			stamp, isListed := sent.Library[kept.name]
			return !isListed || stamp != kept.stamp
		})
	}
	for _, file := range sent.Needed {
		contents[library.versionOf(file.Name)] = file.Bytes()
	}
	return library
}

func (l *Library) versionOf(name string) fileVersion {
	return fileVersion{name: name, stamp: l.stamps[name]}
}

// Names lists the files that the player can choose from, in order.
func (l *Library) Names() []string {
	isDeleted := func(name string) bool { return slices.Contains(l.deleted, name) }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.stamps)), isDeleted)
}

// Needed lists the files that this call has tried to read, and that the page has yet to send.
func (l *Library) Needed() []string { return l.needed }

// Reserve takes a name for a file that is about to be added.
func (l *Library) Reserve(name string) { l.names[spec.FoldName(name)] = name }

// Find returns the name of the file that a path means, or "".
func (l *Library) Find(path string) string { return l.names[spec.FoldName(bundles.BaseName(path))] }

// IsSpoken reports whether some file uses a name or has used it.
func (l *Library) IsSpoken(name string) bool { return l.isSpoken[spec.FoldName(name)] }

// FreeName returns a name like the wanted one that no file has or uses.
func (l *Library) FreeName(wanted string) string {
	return bundles.FreeName(wanted, func(name string) bool { return l.Find(name) != "" || l.IsSpoken(name) })
}

var errNotSent = errors.New("the page has yet to send it")

// Read implements fleets.Files.
func (l *Library) Read(path string) ([]byte, string, error) {
	base := bundles.BaseName(path)
	if base == fleets.GameFile && base != path {
		folder := bundles.BaseName(filepath.Dir(path))
		return nil, "", fmt.Errorf("the library has no game %s; drop its folder or its zip on this page", folder)
	}
	name := l.Find(path)
	if name == "" {
		return nil, "", fmt.Errorf("the library has no %s; drop that file on this page", base)
	}
	if data, isSent := l.contents[l.versionOf(name)]; isSent {
		return data, name, nil
	}
	if !slices.Contains(l.needed, name) {
		l.needed = append(l.needed, name)
	}
	return nil, "", errNotSent
}
