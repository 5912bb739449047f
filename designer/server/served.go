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

	"fleetsheet/battles"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules/catalog"
)

// served is the one file that the designer may write, with the files that it may read: those in its folder,
// and those that it names on disk.
type served struct {
	games catalog.Games
	path  string // empty for none
	id    string

	mutex    sync.Mutex
	named    map[string]bool
	watched  map[string]bool // what has been asked for, whether or not it is there
	surveyed string          // the stamp at which named was last brought up to date
	saved    map[string]bool // versions that the page wrote, which name nothing new outside the folder
}

// fileState is the served file as it is on disk.
type fileState struct {
	Name    string `json:"name"` // empty if no file is served
	ID      string `json:"id"`   // tells one file's unsaved work from another's
	Text    string `json:"text"`
	Version string `json:"version"` // empty if the file does not exist
	Stamp   string `json:"stamp"`   // changes with the file or an include
}

type saveRequest struct {
	ID      string `json:"id"` // of the file that it is for
	Text    string `json:"text"`
	Version string `json:"version"` // the one that it replaces
}

var (
	errChangedOnDisk = errors.New("the file on disk is not the version that this work started from")
	errOtherFile     = errors.New("fleetsheet is no longer serving that file")
)

func openServed(games catalog.Games, path string) (*served, error) {
	s := &served{games: games, path: path, named: map[string]bool{path: true}, watched: map[string]bool{}, saved: map[string]bool{}}
	if path == "" {
		return s, nil
	}
	absolute, err := filepath.Abs(path)
	if err == nil {
		s.id = digest([]byte(absolute))
		_, err = s.state()
	}
	return s, err
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}

// Path implements designer.Disk.
func (s *served) Path(id string) (string, error) {
	if s.path == "" || id != s.id {
		return "", errOtherFile
	}
	return s.path, nil
}

// Neighbours implements designer.Disk.
func (s *served) Neighbours() []string {
	const most = 200
	var names []string
	for _, pattern := range []string{"*", "*/*"} {
		found, _ := fs.Glob(os.DirFS(filepath.Dir(s.path)), pattern) // the pattern is valid
		for _, name := range found {
			if ending := strings.ToLower(filepath.Ext(name)); (slices.Contains([]string{".yaml", ".yml", ".ttf"}, ending) || limits.IsPicture(name)) && !strings.HasPrefix(name, ".") {
				names = append(names, name)
			}
		}
	}
	return names[:min(len(names), most)]
}

// isInFolder reports whether a path, with its links followed, stays in the served file's folder.
func (s *served) isInFolder(path string) bool {
	folder, _ := filepath.Abs(filepath.Dir(s.path)) // it was found when the file was opened
	absolute, _ := filepath.Abs(path)
	within, err := filepath.Rel(folder, absolute)
	if err != nil {
		return false
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return false
	}
	defer func() { _ = root.Close() }() // it was only read
	_, err = root.Stat(within)
	return filepath.IsLocal(within) && (err == nil || errors.Is(err, fs.ErrNotExist))
}

// Read implements fleets.Files.
func (s *served) Read(path string) ([]byte, string, error) {
	const mostWatched = 1000 // typing a path asks for every beginning of it
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.named[path] && !s.isInFolder(path) {
		return nil, "", fmt.Errorf("%s is outside the folder of %s; move it there, or save and start fleetsheet serve again", path, filepath.Base(s.path))
	}
	if len(s.watched) > mostWatched {
		clear(s.watched)
	}
	s.watched[path] = true
	return new(disk.Inputs).Read(path)
}

// surveyor notes the files that the file on disk names.
type surveyor struct{ *served }

func (s surveyor) Read(path string) ([]byte, string, error) {
	if s.named[path] = true; path != s.path {
		s.watched[path] = true
	}
	return new(disk.Inputs).Read(path)
}

func (s *served) contents() (data []byte, version string, err error) {
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return nil, "", nil
	}
	data, _, err = new(disk.Inputs).Read(s.path)
	return data, digest(data), err
}

func (s *served) stamp(version string) string {
	for _, path := range slices.Sorted(maps.Keys(s.watched)) {
		if info, err := os.Stat(path); err == nil {
			version += fmt.Sprint(path, info.Size(), info.ModTime().UnixNano())
		}
	}
	return digest([]byte(version))
}

func (s *served) state() (fileState, error) {
	if s.path == "" {
		return fileState{}, nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	data, version, err := s.contents()
	if err != nil {
		return fileState{}, err
	}
	if s.stamp(version) != s.surveyed && !s.saved[version] {
		_, _ = battles.Reader{Files: surveyor{s}, Games: s.games}.Read(s.path)
	}
	s.surveyed = s.stamp(version)
	text, err := yamlfile.Text(s.path, data)
	return fileState{Name: filepath.Base(s.path), ID: s.id, Text: text, Version: version, Stamp: s.surveyed}, err
}

func (s *served) save(request saveRequest) (fileState, error) {
	if err := s.write(request); err != nil {
		return fileState{}, err
	}
	return s.state()
}

func (s *served) write(request saveRequest) error {
	if _, err := s.Path(request.ID); err != nil {
		return err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	old, version, err := s.contents()
	if err != nil {
		return err
	} else if version != "" && version != request.Version {
		return errChangedOnDisk
	}
	data, err := yamlfile.EncodeLike(old, request.Text)
	if err != nil {
		return err
	} else if len(data) > limits.FileBytes {
		return fmt.Errorf("the file would be over the limit of %d MiB", limits.FileBytes>>20)
	} else if _, err := yamlfile.Text(s.path, data); err != nil {
		return err // it could not be opened again
	}
	s.saved[digest(data)] = true
	return disk.Write(disk.File{Path: s.path, Data: data, Precious: true})
}
