package library

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/bundles"
	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/rules/catalog"
)

// The library has no folders, so it holds a game as one zip, which a fleet's "game: ./NAME" finds as NAME.zip.

// packing is some files in which each game's folder has been replaced with one zip, named for the folder.
type packing struct {
	files []workspace.File
	// refused says why each game that has errors was left out.
	refused []string
}

func packGames(files []workspace.File) packing {
	files = slices.Clone(files)
	for i := range files {
		files[i].Name = filepath.Clean(files[i].Name)
	}
	packed := packing{files: slices.Clone(files)}
	for _, file := range files {
		if fleets.IsGame(file.Name, file.Bytes()) {
			packed.packFolder(filepath.Dir(file.Name), files)
		}
	}
	return packed
}

// packFolder packs the game in a folder of the files as they came. What the game does not use stays outside its zip.
func (p *packing) packFolder(folder string, came []workspace.File) {
	isInside := func(file workspace.File) bool {
		return folder == "." || strings.HasPrefix(file.Name, folder+string(filepath.Separator))
	}
	inside := slices.DeleteFunc(slices.Clone(came), func(file workspace.File) bool { return !isInside(file) })
	game, problems := catalog.Open(filesAtHand{files: inside}, folder)
	if game == nil {
		for _, problem := range problems.Errors() {
			p.refused = append(p.refused, strings.TrimPrefix(diag.List{problem}.Error(), ": "))
		}
		p.files = slices.DeleteFunc(p.files, isInside)
		return
	}
	contents := game.Format().Files
	p.files = slices.DeleteFunc(p.files, func(file workspace.File) bool {
		// Both paths are relative to one place, so this cannot fail.
		name, _ := filepath.Rel(folder, file.Name)
		isUsed := contents[filepath.ToSlash(name)] != nil
		isUsedByBaseName := folder == "." && contents[bundles.BaseName(file.Name)] != nil
		return isInside(file) && (isUsed || isUsedByBaseName)
	})
	data, err := bundles.ZipGame(game.Format())
	if err != nil {
		p.refused = append(p.refused, err.Error())
	}
	p.files = append(p.files, workspace.File{Name: folder + ".zip", Data: data})
}

// hasNoName reports whether a file is the zip of a folder such as ".".
func hasNoName(file workspace.File) bool {
	return limits.IsZip(file.Name) && strings.Trim(fleets.Stem(file.Name), ".") == ""
}

// checkGame returns the first error of the game in a zip.
func checkGame(zip workspace.File) error {
	_, problems := catalog.Open(filesAtHand{files: []workspace.File{zip}}, zip.Name)
	if found := problems.Errors(); len(found) > 0 {
		return errors.New(strings.TrimPrefix(found[0].Message, zip.Name+": "))
	}
	return nil
}

// filesAtHand reads files that came together, and any other from somewhere else.
type filesAtHand struct {
	files []workspace.File
	// otherwise is nil if there is nowhere else.
	otherwise fleets.Files
}

// Read implements fleets.Files. Files that are dropped have lost their folders, so where no file has the whole path,
// one with the same base name will do. That cannot go for a game's main file, which has the same name in every game.
func (h filesAtHand) Read(path string) ([]byte, string, error) {
	isGameFile := filepath.Base(path) == fleets.GameFile
	for _, simplify := range []func(string) string{filepath.Clean, bundles.BaseName} {
		i := slices.IndexFunc(h.files, func(file workspace.File) bool { return simplify(file.Name) == simplify(path) })
		if i >= 0 && (!isGameFile || h.files[i].Name == path) {
			return h.files[i].Bytes(), h.files[i].Name, nil
		}
	}
	if h.otherwise == nil {
		return nil, "", fmt.Errorf("%s did not come with it", bundles.BaseName(path))
	}
	return h.otherwise.Read(path)
}
