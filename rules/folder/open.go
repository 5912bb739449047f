package folder

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

// source is a game's files, by their names in its folder.
type source struct {
	folder string
	read   func(name string) ([]byte, error)
}

// opened holds games by the text of their game.yaml. So fleets that each have a copy of one game can fight together.
var opened = struct {
	sync.Mutex
	games map[string]*Game
}{games: map[string]*Game{}}

// Open reads the game in a folder, or else in the zip of that name. With errors it is nil.
func Open(files fleets.Files, folder string) (*Game, diag.List) {
	const mostKept = 32
	from, data, err := find(files, folder)
	if err != nil {
		return nil, diag.Errorf(diag.Pos{}, "%v", err)
	}
	opened.Lock()
	defer opened.Unlock()
	if known := opened.games[string(data)]; known != nil && known.isIn(from) {
		return known, nil
	}
	g := &Game{format: &fleets.GameFormat{}}
	if problems := g.load(from); problems.Err() != nil {
		return nil, problems
	}
	if len(opened.games) >= mostKept {
		clear(opened.games)
	}
	opened.games[string(data)] = g
	return g, nil
}

func (g *Game) isIn(from source) bool {
	same := true
	for name, had := range g.files { // all are read, as an editor notes what was
		data, _ := from.read(name)
		same = same && bytes.Equal(data, had)
	}
	return same
}

func find(files fleets.Files, folder string) (source, []byte, error) {
	if files == nil {
		return source{}, nil, fmt.Errorf("cannot read %s: this fleet was given no other files", folder)
	} else if filepath.Base(folder) == fleets.GameFile {
		folder = filepath.Dir(folder)
	}
	from := source{folder, func(name string) ([]byte, error) {
		data, _, err := files.Read(filepath.Join(folder, filepath.FromSlash(name)))
		return data, err
	}}
	archive, notFolder := folder, error(nil)
	if !limits.IsZip(folder) {
		data, err := from.read(fleets.GameFile)
		if archive, notFolder = folder+".zip", err; err == nil {
			return from, data, nil
		}
	}
	packed, _, err := files.Read(archive)
	if err != nil {
		if notFolder != nil {
			err = notFolder
		}
		return from, nil, err
	} else if from, err = inZip(archive, packed); err != nil {
		return from, nil, fmt.Errorf("%s: %w", archive, err)
	}
	data, err := from.read(fleets.GameFile)
	return from, data, err
}

func inZip(name string, packed []byte) (source, error) {
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if len(packed) > limits.GameBytes {
		return source{}, errTooBig
	} else if err != nil {
		return source{}, errors.New("this is not a whole zip file")
	}
	var top string
	for _, entry := range archive.File {
		if inner := strings.ReplaceAll(entry.Name, `\`, "/"); path.Base(inner) == fleets.GameFile && (top == "" || len(inner) < len(top)) {
			top = inner
		}
	}
	if top == "" {
		return source{}, errors.New("it has no " + fleets.GameFile)
	}
	return source{name, func(inner string) ([]byte, error) {
		file, err := archive.Open(path.Join(path.Dir(top), inner))
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%s has no %s", name, inner)
		} else if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // it was only read
		return io.ReadAll(io.LimitReader(file, limits.GameBytes+1))
	}}, nil
}

var errTooBig = fmt.Errorf("the game's files are over the limit of %d MiB", limits.GameBytes>>20)
