package server

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"fleetsheet/internal/disk"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
)

// served is the one file that the designer may write, with the includes that it may read.
type served struct {
	games rules.Games
	path  string // empty for none

	mutex    sync.Mutex
	includes map[string]bool
	surveyed string          // the stamp at which includes was last brought up to date
	saved    map[string]bool // versions that the page wrote, which grant it no new includes
}

// fileState is the served file as it is on disk.
type fileState struct {
	Name    string `json:"name"` // empty if no file is served
	ID      string `json:"id"`   // tells one file's unsaved work from another's
	Text    string `json:"text"`
	Version string `json:"version"` // empty if the file does not exist yet
	Stamp   string `json:"stamp"`   // changes with the file or an include
}

type saveRequest struct {
	Text    string `json:"text"`
	Version string `json:"version"` // the one that the text started from
	Force   bool   `json:"force"`
}

var errChangedOnDisk = errors.New("the file on disk is not the version that this work started from")

func openServed(games rules.Games, path string) (*served, error) {
	s := &served{games: games, path: path, includes: map[string]bool{}, saved: map[string]bool{}}
	_, err := s.state()
	return s, err
}

func (s *served) name() string { return cmp.Or(s.path, "fleet.yaml") }

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}

// Read implements fleets.Files.
func (s *served) Read(path string) ([]byte, string, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.includes[path] {
		return nil, "", fmt.Errorf("the designer reads only the includes that its file had on disk; save, then run fleetsheet serve on the file again to use %s", path)
	}
	return new(disk.Inputs).Read(path)
}

// surveyor notes the includes of the file on disk.
type surveyor map[string]bool

func (s surveyor) Read(path string) ([]byte, string, error) {
	s[path] = true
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
	for _, path := range slices.Sorted(maps.Keys(s.includes)) {
		data, _, _ := new(disk.Inputs).Read(path) // a missing include is reported when the fleet is read
		version += digest(data)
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
	stamp := s.stamp(version)
	if stamp != s.surveyed && !s.saved[version] {
		_, _ = s.games.Reader(surveyor(s.includes)).Read(s.path, data)
		stamp = s.stamp(version) // there may be more includes now
	}
	s.surveyed = stamp
	absolute, err := filepath.Abs(s.path)
	if err != nil {
		return fileState{}, err
	}
	text, err := yamlfile.Text(s.path, data)
	return fileState{Name: filepath.Base(s.path), ID: digest([]byte(absolute)), Text: text, Version: version, Stamp: s.surveyed}, err
}

func (s *served) save(request saveRequest) (fileState, error) {
	if err := s.write(request); err != nil {
		return fileState{}, err
	}
	return s.state()
}

func (s *served) write(request saveRequest) error {
	if s.path == "" {
		return errors.New("no file is being served; download the fleet file instead")
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	old, version, err := s.contents()
	if err != nil {
		return err
	} else if version != "" && version != request.Version && !request.Force {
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
