package designer

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// file is a YAML file, as text, or any other as bytes.
type file struct {
	Name    string `json:"name"`
	Text    string `json:"text,omitempty"`
	Data    []byte `json:"data,omitempty"`
	Updated int64  `json:"updated,omitempty"` // milliseconds since 1970

	title string // names a game whose folder has no name
}

func (f file) bytes() []byte {
	if f.Data != nil {
		return f.Data
	}
	return []byte(f.Text)
}

// library is the player's files in the browser. It has no folders, so a path means the file of that name.
type library struct {
	names    map[string]string // by their folded form
	stamps   map[string]string
	contents map[string][]byte
	needed   []string // files that the page must send
}

func openLibrary(stamps map[string]string, sent []file, contents map[string][]byte) *library {
	l := &library{names: map[string]string{}, stamps: stamps, contents: contents}
	current := map[string]bool{}
	for name, stamp := range stamps {
		l.names[spec.FoldName(name)], current[stamp] = name, true
	}
	if stamps != nil {
		maps.DeleteFunc(contents, func(stamp string, _ []byte) bool { return !current[stamp] })
	}
	for _, f := range sent {
		contents[stamps[f.Name]] = f.bytes()
	}
	return l
}

// baseName is the last part of a path from any system.
func baseName(typed string) string { return path.Base(strings.ReplaceAll(typed, `\`, "/")) }

// find returns the name of the file that a path means, or "".
func (l *library) find(typed string) string { return l.names[spec.FoldName(baseName(typed))] }

var errNotSent = errors.New("the page has yet to send it")

// Read implements fleets.Files.
func (l *library) Read(typed string) ([]byte, string, error) {
	name := l.find(typed)
	if baseName(typed) == fleets.GameFile && baseName(typed) != typed {
		return nil, "", fmt.Errorf("the library has no game %s; drop its folder or its zip on this page", baseName(filepath.Dir(typed)))
	} else if name == "" {
		return nil, "", fmt.Errorf("the library has no %s; drop that file on this page", baseName(typed))
	}
	data, sent := l.contents[l.stamps[name]]
	if sent {
		return data, name, nil
	} else if !slices.Contains(l.needed, name) {
		l.needed = append(l.needed, name)
	}
	return nil, "", errNotSent
}

// numbered returns name.yaml for 1, and name-2.yaml and so on after that.
func numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	return strings.TrimSuffix(name, path.Ext(name)) + "-" + strconv.Itoa(n) + path.Ext(name)
}

// freeName returns a name like the given one that no file has, other than the one called own.
func (l *library) freeName(name, own string) string {
	for n := 1; ; n++ {
		if taken := l.find(numbered(name, n)); taken == "" || taken == own {
			return numbered(name, n)
		}
	}
}
