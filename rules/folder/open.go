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

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

var (
	errOutside = errors.New("a game can use only the files in its own folder")
	errTooBig  = fmt.Errorf("the game's files are over the limit of %d MiB", limits.GameBytes>>20)
)

// source is where a game's files come from.
type source struct {
	// The folder is the path of the folder or the zip, as messages give it.
	folder string
	// The function read takes a file's name within the folder, written with forward slashes.
	read func(name string) ([]byte, error)
}

// Open reads the game in a folder, or else in the zip of that name. With errors the game is nil.
func Open(files fleets.Files, folder string) (*Game, diag.List) {
	from, err := findSource(files, folder)
	if err != nil {
		return nil, diag.Errorf(diag.Pos{}, "%v", err)
	}
	return opened.gameIn(from)
}

// findSource takes the path of a folder, of its game.yaml, or of a zip with or without its ending.
func findSource(files fleets.Files, folder string) (source, error) {
	if files == nil {
		return source{}, fmt.Errorf("cannot read %s: this fleet was given no other files", folder)
	}
	if filepath.Base(folder) == fleets.GameFile {
		folder = filepath.Dir(folder)
	}
	if limits.IsZip(folder) {
		packed, _, err := files.Read(folder)
		if err != nil {
			return source{}, err
		}
		return zipSource(folder, packed)
	}

	from := folderSource(files, folder)
	_, folderErr := from.read(fleets.GameFile)
	if folderErr == nil || errors.Is(folderErr, errOutside) {
		return from, folderErr
	}
	archive := folder + ".zip"
	packed, _, err := files.Read(archive)
	if err != nil {
		// The player named a folder, so the message is about that.
		return source{}, folderErr
	}
	return zipSource(archive, packed)
}

// folderSource reads the files in a folder. It refuses one that a symbolic link leads out of the folder to.
func folderSource(files fleets.Files, folder string) source {
	// A folder cannot be read, but trying tells where it really is.
	_, realFolder, _ := files.Read(folder)
	read := func(name string) ([]byte, error) {
		file := filepath.Join(folder, filepath.FromSlash(name))
		data, realFile, err := files.Read(file)
		if err != nil || realFolder == "" {
			return data, err
		}
		if inside, err := filepath.Rel(realFolder, realFile); err != nil || !filepath.IsLocal(inside) {
			return nil, fmt.Errorf("%s is a link to somewhere else, and %w", file, errOutside)
		}
		return data, nil
	}
	return source{folder: folder, read: read}
}

// zipSource reads the files that stand beside a zip's game.yaml, or below it.
func zipSource(zipPath string, packed []byte) (source, error) {
	if len(packed) > limits.GameBytes {
		return source{}, fmt.Errorf("%s: %w", zipPath, errTooBig)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return source{}, fmt.Errorf("%s: this is not a whole zip file", zipPath)
	}
	gameFile := gameFileIn(archive)
	if gameFile == "" {
		return source{}, fmt.Errorf("%s: it has no %s", zipPath, fleets.GameFile)
	}
	read := func(name string) ([]byte, error) {
		file, err := archive.Open(path.Join(path.Dir(gameFile), name))
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%s has no %s", zipPath, name)
		}
		if err != nil {
			return nil, err
		}
		// Nothing is lost if a file that was only read fails to close.
		defer func() { _ = file.Close() }()
		return io.ReadAll(io.LimitReader(file, limits.GameBytes+1))
	}
	_, err = read(fleets.GameFile)
	return source{folder: zipPath, read: read}, err
}

// gameFileIn returns the shortest path of a game.yaml in a zip, or "". A zip is often made with a folder round it all.
func gameFileIn(archive *zip.Reader) string {
	shortest := ""
	for _, entry := range archive.File {
		name := strings.ReplaceAll(entry.Name, `\`, "/")
		if path.Base(name) != fleets.GameFile {
			continue
		}
		if shortest == "" || len(name) < len(shortest) {
			shortest = name
		}
	}
	return shortest
}
