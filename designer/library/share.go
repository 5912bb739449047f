package library

import (
	"fmt"
	"slices"
	"strings"

	qr "github.com/piglig/go-qr"

	"fleetsheet/designer/workspace"
	"fleetsheet/internal/limits"
)

// ShareRequest brings the fleet or the battle to share.
type ShareRequest struct {
	workspace.Subject
	// Address is that of the page which the link should open.
	Address string `json:"address"`
}

// Shared is a link that carries a file and all that it uses.
type Shared struct {
	Link string `json:"link"`
	// Files counts the files in it.
	Files int `json:"files"`
	// Note says what the player may not expect it to carry, or to leave out.
	Note string `json:"note"`
	// Code is the link's QR code as SVG path data, or empty if the link is too long for one.
	Code string `json:"code"`
	// Size counts the squares along the code's side.
	Size int `json:"size"`
}

// Share makes a link. It leaves out fonts and pictures.
func Share(w *workspace.Workspace, request ShareRequest) (Shared, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return Shared{}, err
	}
	reading := source.Alone().Read()
	if err := reading.CheckPrintable(); err != nil {
		return Shared{}, err
	}
	files := withUsedFiles(source)
	note := noteOn(reading, files)
	files, err = withoutBulkyFiles(source, files)
	if err != nil {
		return Shared{}, err
	}
	// Placing the files in an empty library leaves out their folders, which are no one else's business.
	files = placeAsCopy(w.Games, workspace.EmptyLibrary(), files).receipt.Add
	// A file is placed after those that it uses, but must be the first in a link.
	slices.Reverse(files)
	fragment, err := packLink(files)
	if err != nil {
		return Shared{}, err
	}
	if len(fragment) > limits.LinkBytes {
		const tooLong = "the link would be over the limit of %d MiB; send the fleet file instead"
		return Shared{}, fmt.Errorf(tooLong, limits.LinkBytes>>20)
	}
	shared := Shared{Link: request.Address + linkMark + fragment, Files: len(files), Note: note}
	shared.Code, shared.Size = qrCodeOf(shared.Link)
	return shared, nil
}

func noteOn(reading *workspace.Reading, files []workspace.File) string {
	var notes []string
	if reading.IsBattleFile() {
		notes = append(notes, "It has every side's fleets and objective.")
	}
	if slices.ContainsFunc(files, func(file workspace.File) bool { return limits.IsFont(file.Name) }) {
		notes = append(notes, "Your font is left out, so the copy prints in the built-in one.")
	}
	if slices.ContainsFunc(files, func(file workspace.File) bool { return limits.IsPicture(file.Name) }) {
		notes = append(notes, "Your pictures are left out; send those files too.")
	}
	return strings.Join(notes, " ")
}

// withoutBulkyFiles drops the fonts and pictures from a source's files, and every mention of them.
func withoutBulkyFiles(source workspace.Source, files []workspace.File) (kept []workspace.File, err error) {
	for _, file := range files {
		if workspace.IsBulky(file.Name) {
			continue
		}
		if !workspace.IsBinary(file.Name) {
			file.Text, err = WithoutMentions(source, file, workspace.IsBulky)
			if err != nil {
				return nil, err
			}
		}
		kept = append(kept, file)
	}
	return kept, nil
}

func qrCodeOf(link string) (path string, size int) {
	code, err := qr.EncodeText(link, qr.Low)
	if err != nil {
		return "", 0
	}
	var data strings.Builder
	for y := range code.Size() {
		for x := range code.Size() {
			if code.Module(x, y) {
				fmt.Fprintf(&data, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return data.String(), code.Size()
}

// UnshareRequest brings a link that Share made.
type UnshareRequest struct {
	workspace.Envelope
	Link string `json:"link"`
}

// Unshare takes a link as a new fleet. The link must bring all that it uses, so it can reach nothing in the library.
func Unshare(w *workspace.Workspace, request UnshareRequest) (Receipt, error) {
	files, err := unpackLink(request.Link)
	if err != nil {
		return Receipt{}, err
	}
	for i, linked := range files {
		// Only a game comes as bytes, and no file brings its date.
		file := workspace.File{Name: linked.Name, Text: linked.Text}
		if limits.IsZip(file.Name) {
			file.Data = linked.Data
		}
		files[i], err = admit(file)
		if err != nil {
			return Receipt{}, err
		}
	}
	a := placeAsCopy(w.Games, w.Library, files)
	if len(a.lacking) > 0 {
		lacked := workspace.BaseName(a.lacking[0])
		return Receipt{}, fmt.Errorf("the link's fleet uses %s, which the link does not carry", lacked)
	}
	return a.receipt, nil
}
