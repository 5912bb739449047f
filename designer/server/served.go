package server

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/charmap"

	"fleetsheet/battles"
	"fleetsheet/designer/workspace"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules/catalog"
)

// servedFile is the one file that the designer may write, with the files that it may read. Those are the ones in its
// folder, and the ones that it names on disk. So nothing that the page types or saves lets it read further.
type servedFile struct {
	games catalog.Games
	// path is empty if no file is served.
	path string
	id   string

	mutex sync.Mutex
	// isNamed holds the paths that the file on disk names, which may be read even outside its folder.
	isNamed map[string]bool
	// namedAt is the stamp at which isNamed was last brought up to date.
	namedAt string
	// isAskedFor holds the paths that have been read, whether or not they are there. The stamp changes with them.
	isAskedFor map[string]bool
	// isSavedByPage holds the versions that the page wrote, which add nothing to isNamed.
	isSavedByPage map[string]bool
}

// FileState is the served file as it is on disk.
type FileState struct {
	// Name is empty if no file is served.
	Name string `json:"name"`
	// ID tells one file's unsaved work from another's.
	ID   string `json:"id"`
	Text string `json:"text"`
	// Version changes with the file's contents. It is empty if the file does not exist.
	Version string `json:"version"`
	// Stamp changes with the file, or with any that it uses.
	Stamp string `json:"stamp"`
	// Trouble says why the file is not a text that can be edited, if it is not. Text is then only the best guess at it.
	Trouble string `json:"trouble"`
}

var (
	errChangedOnDisk = errors.New("the file on disk is not the version that this work started from")
	errOtherFile     = errors.New("fleetsheet is no longer serving that file")
)

func openServedFile(games catalog.Games, path string) (*servedFile, error) {
	s := &servedFile{
		games:         games,
		path:          path,
		isNamed:       map[string]bool{path: true},
		isAskedFor:    map[string]bool{},
		isSavedByPage: map[string]bool{},
	}
	if path == "" {
		return s, nil
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	s.id = digest([]byte(absolute))
	if _, err := s.readState(); err != nil {
		return nil, err
	}
	return s, nil
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}

// Path implements workspace.Disk.
func (s *servedFile) Path(id string) (string, error) {
	if s.path == "" || id != s.id {
		return "", errOtherFile
	}
	return s.path, nil
}

// Neighbours implements workspace.Disk.
func (s *servedFile) Neighbours() []string {
	const most = 200
	var names []string
	for _, pattern := range []string{"*", "*/*"} {
		// Only a pattern that is not valid gives an error.
		found, _ := fs.Glob(os.DirFS(filepath.Dir(s.path)), pattern)
		for _, name := range found {
			if isUsable(name) && !strings.HasPrefix(name, ".") {
				names = append(names, name)
			}
		}
	}
	return names[:min(len(names), most)]
}

// isUsable reports whether a file is of a kind that a fleet can name.
func isUsable(name string) bool {
	ending := strings.ToLower(filepath.Ext(name))
	return slices.Contains([]string{".yaml", ".yml", ".ttf"}, ending) || limits.IsPicture(name)
}

// Read implements fleets.Files.
func (s *servedFile) Read(path string) ([]byte, string, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.isNamed[path] && !s.isInFolder(path) {
		const outside = "%s is outside the folder of %s; move it there, or save and start fleetsheet serve again"
		return nil, "", fmt.Errorf(outside, path, filepath.Base(s.path))
	}
	// Typing a path asks for every beginning of it, so the set needs a limit.
	const mostAskedFor = 1000
	if len(s.isAskedFor) > mostAskedFor {
		clear(s.isAskedFor)
	}
	s.isAskedFor[path] = true
	return new(disk.Inputs).Read(path)
}

// isInFolder reports whether a path, with its links followed, stays in the served file's folder.
func (s *servedFile) isInFolder(path string) bool {
	// These fail only without a working folder, which was found when the file was opened.
	folder, _ := filepath.Abs(filepath.Dir(s.path))
	absolute, _ := filepath.Abs(path)
	within, err := filepath.Rel(folder, absolute)
	if err != nil || !filepath.IsLocal(within) {
		return false
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return false
	}
	// The folder is only read, so closing it can lose nothing.
	defer func() { _ = root.Close() }()
	_, err = root.Stat(within)
	return err == nil || errors.Is(err, fs.ErrNotExist)
}

// state reads the file afresh. One that is not valid text still has a version, so that the player can replace it.
func (s *servedFile) state() (FileState, error) {
	state, err := s.readState()
	if err == nil || state.Version == "" {
		return state, err
	}
	state.Trouble = err.Error()
	return state, nil
}

func (s *servedFile) readState() (FileState, error) {
	if s.path == "" {
		return FileState{}, nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	data, version, err := s.contents()
	if err != nil {
		return FileState{}, err
	}
	if s.stamp(version) != s.namedAt && !s.isSavedByPage[version] {
		s.noteNamedFiles()
	}
	s.namedAt = s.stamp(version)
	text, err := yamlfile.Text(s.path, data)
	if err != nil {
		// Most such files were saved by an editor in this encoding, in which every byte is a character.
		text, _ = charmap.Windows1252.NewDecoder().String(string(data))
	}
	return FileState{Name: filepath.Base(s.path), ID: s.id, Text: text, Version: version, Stamp: s.namedAt}, err
}

// contents returns no data and no version for a file that does not exist.
func (s *servedFile) contents() (data []byte, version string, err error) {
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return nil, "", nil
	}
	data, _, err = new(disk.Inputs).Read(s.path)
	return data, digest(data), err
}

// stamp joins the file's version with the size and date of each file that has been asked for.
func (s *servedFile) stamp(version string) string {
	all := []byte(version)
	for _, path := range slices.Sorted(maps.Keys(s.isAskedFor)) {
		if info, err := os.Stat(path); err == nil {
			all = fmt.Append(all, path, info.Size(), info.ModTime().UnixNano())
		}
	}
	return digest(all)
}

// noteNamedFiles reads the file on disk, only to learn which others it names. The page shows any problems itself.
func (s *servedFile) noteNamedFiles() {
	files := &workspace.Recorder{Files: anyFileOnDisk{}}
	_, _ = battles.Reader{Files: files, Games: s.games}.Read(s.path)
	for _, used := range files.Used {
		s.isNamed[used.Path] = true
		if used.Path != s.path {
			s.isAskedFor[used.Path] = true
		}
	}
}

// anyFileOnDisk reads files wherever they are.
type anyFileOnDisk struct{}

// Read implements fleets.Files.
func (anyFileOnDisk) Read(path string) ([]byte, string, error) { return new(disk.Inputs).Read(path) }
