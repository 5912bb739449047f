package server

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"fleetsheet/internal/disk"
)

// shelf keeps a copy of each record of the browser's library. A browser keeps a library for each port, so
// this is what carries work from one to another. Only the page reads the records.
type shelf struct {
	folder string // empty if there is nowhere to keep them
	mutex  sync.Mutex
}

type shelved struct {
	ID       string          `json:"id"`
	Revision string          `json:"revision"`
	Replaces string          `json:"replaces"` // the revision that the shelf should have, or ""
	Record   json.RawMessage `json:"record"`
}

var errChangedOnShelf = errors.New("another page has changed that record")

// pathOf names a file so that the folder's listing gives every revision, and no ID can lead out of it.
func (s *shelf) pathOf(id, revision string) string {
	return filepath.Join(s.folder, hex.EncodeToString([]byte(id+" "+revision))+".json")
}

// list gives each record's revision, by its ID. It is nil if there is no shelf.
func (s *shelf) list() (map[string]string, error) {
	if s.folder == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(s.folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	revisions := map[string]string{}
	for _, entry := range entries {
		name, _ := hex.DecodeString(strings.TrimSuffix(entry.Name(), ".json")) // any other file is passed over
		if id, revision, ok := strings.Cut(string(name), " "); ok {
			revisions[id] = revision
		}
	}
	return revisions, nil
}

func (s *shelf) get(request shelved) (json.RawMessage, error) {
	if s.folder == "" {
		return nil, errChangedOnShelf
	}
	data, err := os.ReadFile(s.pathOf(request.ID, request.Revision))
	if errors.Is(err, fs.ErrNotExist) {
		err = errChangedOnShelf
	}
	return data, err
}

func (s *shelf) put(request shelved) (bool, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	revisions, err := s.list()
	if err != nil || revisions == nil || revisions[request.ID] == request.Revision {
		return false, err
	} else if revisions[request.ID] != request.Replaces {
		return false, errChangedOnShelf
	}
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return false, err
	}
	if err := disk.Write(disk.File{Path: s.pathOf(request.ID, request.Revision), Data: request.Record, Precious: true}); err != nil || request.Replaces == "" {
		return err == nil, err
	}
	return true, os.Remove(s.pathOf(request.ID, request.Replaces))
}
