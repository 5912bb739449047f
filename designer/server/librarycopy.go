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

// libraryCopy keeps a copy of each record of the browser's library. A browser keeps a library for each port, so this is
// what carries work from one to another. Only the page reads the records, and it reaches them under /copy.
type libraryCopy struct {
	// folder is empty if there is nowhere to keep them.
	folder string
	mutex  sync.Mutex
}

// recordVersion names one revision of a record.
type recordVersion struct {
	ID       string `json:"id"`
	Revision string `json:"revision"`
}

// putRequest brings a new revision of a record.
type putRequest struct {
	recordVersion
	// Replaces is the revision that the copy should have, or "" for none.
	Replaces string          `json:"replaces"`
	Record   json.RawMessage `json:"record"`
}

var errRecordChanged = errors.New("another page has changed that record")

// pathOf names a file so that the folder's listing gives every revision, and no ID can lead out of the folder.
func (c *libraryCopy) pathOf(id, revision string) string {
	return filepath.Join(c.folder, hex.EncodeToString([]byte(id+" "+revision))+".json")
}

// list gives each record's revision, by its ID. It is nil if no copy is kept.
func (c *libraryCopy) list() (map[string]string, error) {
	if c.folder == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(c.folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	revisions := map[string]string{}
	for _, entry := range entries {
		// Any file that pathOf did not name is passed over.
		name, _ := hex.DecodeString(strings.TrimSuffix(entry.Name(), ".json"))
		if id, revision, ok := strings.Cut(string(name), " "); ok {
			revisions[id] = revision
		}
	}
	return revisions, nil
}

func (c *libraryCopy) get(wanted recordVersion) (json.RawMessage, error) {
	if c.folder == "" {
		return nil, errRecordChanged
	}
	data, err := os.ReadFile(c.pathOf(wanted.ID, wanted.Revision))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errRecordChanged
	}
	return data, err
}

// put writes nothing if no copy is kept, or if it has that revision already.
func (c *libraryCopy) put(request putRequest) (isWritten bool, err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	revisions, err := c.list()
	if err != nil {
		return false, err
	}
	if c.folder == "" || revisions[request.ID] == request.Revision {
		return false, nil
	}
	if revisions[request.ID] != request.Replaces {
		return false, errRecordChanged
	}
	if err := os.MkdirAll(c.folder, 0o700); err != nil {
		return false, err
	}
	file := disk.File{Path: c.pathOf(request.ID, request.Revision), Data: request.Record, Precious: true}
	if err := disk.Write(file); err != nil {
		return false, err
	}
	if request.Replaces == "" {
		return true, nil
	}
	return true, os.Remove(c.pathOf(request.ID, request.Replaces))
}
