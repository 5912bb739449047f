package library

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"fleetsheet/bundles"
	"fleetsheet/designer/workspace"
	"fleetsheet/fonts"
	"fleetsheet/internal/art"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/yamlfile"
)

// Receipt is what the page should do with files that have come from outside.
type Receipt struct {
	// Add holds the files to store, under names that are free.
	Add []workspace.File `json:"add"`
	// Tops has the library's names for the files that no other uses, whether they are added or were there already.
	Tops []string `json:"tops"`
	// Refused says why others were left out.
	Refused []string `json:"refused"`
	// Namesakes gives, for each file that could not have its own name, the library's file that has that name.
	Namesakes map[string]string `json:"namesakes"`
	// Restored is empty unless a backup came.
	Restored []Restored `json:"restored"`
}

func emptyReceipt() Receipt {
	return Receipt{
		Add:       []workspace.File{},
		Tops:      []string{},
		Refused:   []string{},
		Namesakes: map[string]string{},
		Restored:  []Restored{},
	}
}

// ReceiveRequest brings files that were opened or dropped.
type ReceiveRequest struct {
	workspace.Envelope
	Files []workspace.File `json:"files"`
}

// Receive takes files into the library, with the contents of any zip among them.
func Receive(w *workspace.Workspace, request ReceiveRequest) (Receipt, error) {
	files, refused := withZipsOpened(request.Files)
	backup, loose := openBackups(files)
	packed := packGames(loose)
	refused = slices.Concat(refused, backup.refused, packed.refused)
	admitted := backup.namedFiles()
	for _, file := range packed.files {
		file, err := admit(file)
		if err != nil {
			refused = append(refused, err.Error())
			continue
		}
		admitted = append(admitted, file)
	}
	a := newArrival(w, admitted)
	a.isRestored = backup.paths()
	a.receipt.Refused = append(a.receipt.Refused, refused...)
	a.placeAll()
	a.receipt.Restored = backup.restoredBy(a)
	return a.receipt, nil
}

// withZipsOpened replaces each zip with its contents, and says why any could not be read.
func withZipsOpened(files []workspace.File) (opened []workspace.File, refused []string) {
	for _, file := range files {
		if !limits.IsZip(file.Name) {
			opened = append(opened, file)
			continue
		}
		entries, err := bundles.Unzip(file.Data)
		contents := fromZip(entries)
		if err != nil {
			refused = append(refused, file.Name+": "+err.Error())
		}
		// The zip stands for a folder, which gives a game its name, and keeps each zip's files apart from another's.
		for i := range contents {
			contents[i].Name = strings.TrimSuffix(file.Name, path.Ext(file.Name)) + "/" + contents[i].Name
		}
		opened = append(opened, contents...)
	}
	return opened, refused
}

// admit returns a file as the library holds it, which is YAML as its text. It refuses one that it cannot hold.
func admit(file workspace.File) (workspace.File, error) {
	data := file.Bytes()
	if limit := limits.MostBytes(file.Name); int64(len(data)) > limit {
		return file, fmt.Errorf("%s: it is over the limit of %d MiB", file.Name, limit>>20)
	}
	if bundles.IsYAML(file.Name) {
		text, err := yamlfile.Text(file.Name, data)
		return workspace.File{Name: file.Name, Text: text, Updated: file.Updated}, err
	}
	if err := checkBinary(file); err != nil {
		return file, fmt.Errorf("%s: %w", file.Name, err)
	}
	return file, nil
}

func checkBinary(file workspace.File) error {
	ending := strings.ToLower(path.Ext(file.Name))
	switch {
	case slices.Contains([]string{".ttf", ".otf", ".ttc"}, ending):
		_, err := fonts.ChooseOwn(file.Bytes())
		return err
	case limits.IsPicture(file.Name):
		_, err := art.Read(file.Bytes())
		return err
	case limits.IsZip(file.Name):
		return checkGame(file)
	}
	return errors.New("the library holds fleets, templates and languages (.yaml), fonts (.ttf), " +
		"pictures (.png, .jpg, .svg) and games")
}

// KeepCopyRequest brings a version of the served file.
type KeepCopyRequest struct{ workspace.Subject }

// KeepCopy puts that version in the library, with the files that it uses.
func KeepCopy(w *workspace.Workspace, request KeepCopyRequest) (Receipt, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return Receipt{}, err
	}
	files, err := gather(source, nil)
	if err != nil {
		return Receipt{}, err
	}
	return placeAsCopy(w, asStored(files)).receipt, nil
}
