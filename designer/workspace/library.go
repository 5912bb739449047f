package workspace

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// Library is the player's files in the browser. It has no folders, so a path means the file of that name.
//
// A request lists the files, but brings only those that Go has asked for. Reading any other fails, and notes it as
// needed. The call's reply is then that list, and the page calls again with those files.
type Library struct {
	// names holds the files' names by their folded forms.
	names    map[string]string
	stamps   map[string]string
	contents map[fileVersion][]byte
	needed   []string
}

// fileVersion names one state of a file, since the page gives a file a new stamp whenever it is written.
type fileVersion struct{ name, stamp string }

// EmptyLibrary returns a library that has no files.
func EmptyLibrary() *Library { return &Library{names: map[string]string{}} }

// openLibrary also brings up to date the contents that earlier calls were sent.
func openLibrary(sent Envelope, contents map[fileVersion][]byte) *Library {
	library := &Library{names: map[string]string{}, stamps: sent.Library, contents: contents}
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

// Names lists the files that the page has, in order.
func (l *Library) Names() []string { return slices.Sorted(maps.Keys(l.stamps)) }

// Needed lists the files that this call has tried to read, and that the page has yet to send.
func (l *Library) Needed() []string { return l.needed }

// Reserve takes a name for a file that is about to be added.
func (l *Library) Reserve(name string) { l.names[spec.FoldName(name)] = name }

// Find returns the name of the file that a path means, or "".
func (l *Library) Find(path string) string { return l.names[spec.FoldName(BaseName(path))] }

// FreeName returns a name like the wanted one that no file has, other than the one called own.
func (l *Library) FreeName(wanted, own string) string {
	for n := 1; ; n++ {
		name := Numbered(wanted, n)
		if holder := l.Find(name); holder == "" || holder == own {
			return name
		}
	}
}

var errNotSent = errors.New("the page has yet to send it")

// Read implements fleets.Files.
func (l *Library) Read(path string) ([]byte, string, error) {
	base := BaseName(path)
	if base == fleets.GameFile && base != path {
		folder := BaseName(filepath.Dir(path))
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
