package folder

import (
	"archive/zip"
	"bytes"
	"cmp"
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

// opened holds games by their folder, since an editor reads a fleet after every key. It only saves time: a game is known by its rules.
var opened = struct {
	sync.Mutex
	games map[string]*Game
}{games: map[string]*Game{}}

// Open reads the game in a folder, or else in the zip of that name. With errors it is nil.
func Open(files fleets.Files, folder string) (*Game, diag.List) {
	const mostKept = 32
	from, err := find(files, folder)
	if err != nil {
		return nil, diag.Errorf(diag.Pos{}, "%v", err)
	}
	opened.Lock()
	defer opened.Unlock()
	if known := opened.games[from.folder]; known != nil && known.isIn(from) {
		return known, nil
	}
	g := &Game{format: &fleets.GameFormat{}}
	if problems := g.load(from); problems.Err() != nil {
		return nil, problems
	}
	if len(opened.games) >= mostKept {
		clear(opened.games)
	}
	opened.games[from.folder] = g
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

func find(files fleets.Files, folder string) (source, error) {
	if files == nil {
		return source{}, fmt.Errorf("cannot read %s: this fleet was given no other files", folder)
	}
	if filepath.Base(folder) == fleets.GameFile {
		folder = filepath.Dir(folder)
	}
	archive, notFolder := folder, error(nil)
	if !limits.IsZip(folder) {
		from := inFolder(files, folder)
		_, notFolder = from.read(fleets.GameFile)
		if notFolder == nil || errors.Is(notFolder, errOutside) {
			return from, notFolder
		}
		archive = folder + ".zip"
	}
	packed, _, err := files.Read(archive)
	if err != nil {
		return source{}, cmp.Or(notFolder, err)
	}
	from, err := inZip(archive, packed)
	if err != nil {
		return from, fmt.Errorf("%s: %w", archive, err)
	}
	_, err = from.read(fleets.GameFile)
	return from, err
}

var errOutside = errors.New("a game can use only the files in its own folder")

// inFolder refuses a file that a symbolic link leads out of the folder to.
func inFolder(files fleets.Files, folder string) source {
	_, home, _ := files.Read(folder) // a folder cannot be read, but it says where it really is
	return source{folder, func(name string) ([]byte, error) {
		path := filepath.Join(folder, filepath.FromSlash(name))
		data, identity, err := files.Read(path)
		if err != nil || home == "" {
			return data, err
		}
		if inside, err := filepath.Rel(home, identity); err != nil || !filepath.IsLocal(inside) {
			return nil, fmt.Errorf("%s is a link to somewhere else, and %w", path, errOutside)
		}
		return data, nil
	}}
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
