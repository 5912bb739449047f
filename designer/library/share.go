package library

import (
	"fmt"
	"slices"
	"strings"

	qr "github.com/piglig/go-qr"

	"fleetsheet/bundles"
	"fleetsheet/designer/workspace"
	"fleetsheet/internal/limits"
)

// ShareRequest brings the fleet or the battle to share.
type ShareRequest struct {
	workspace.Subject
	// Address is that of the page which the link should open.
	Address string `json:"address"`
}

// Shared is a link that carries a file and all that it uses, but for fonts and pictures.
type Shared struct {
	// Link is empty if it would be over the limit.
	Link string `json:"link"`
	// Files counts the files in it.
	Files    int  `json:"files"`
	IsBattle bool `json:"isBattle"`
	// LacksPictures and LacksFont say what has been left out.
	LacksPictures bool `json:"lacksPictures"`
	LacksFont     bool `json:"lacksFont"`
	// Code is the link's QR code as SVG path data, or empty if the link is too long for one.
	Code string `json:"code"`
	// Size counts the squares along the code's side.
	Size int `json:"size"`
}

// Share makes a link.
func Share(w *workspace.Workspace, request ShareRequest) (Shared, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return Shared{}, err
	}
	reading, err := readForSending(source)
	if err != nil {
		return Shared{}, err
	}
	var leftOut []string
	gathered, err := gather(source, func(path string) bool {
		if workspace.IsBulky(path) {
			leftOut = append(leftOut, path)
		}
		return workspace.IsBulky(path)
	})
	if err != nil {
		return Shared{}, err
	}
	files := asStored(gathered)
	fragment, err := packLink(files)
	if err != nil {
		return Shared{}, err
	}
	shared := Shared{
		Files:         len(files),
		IsBattle:      reading.IsBattleFile(),
		LacksPictures: slices.ContainsFunc(leftOut, limits.IsPicture),
		LacksFont:     slices.ContainsFunc(leftOut, limits.IsFont),
	}
	if len(fragment) > limits.LinkBytes {
		return shared, nil
	}
	shared.Link = request.Address + linkMark + fragment
	shared.Code, shared.Size = qrCodeOf(shared.Link)
	return shared, nil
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
	a := placeAsCopy(w, files)
	if len(a.lacking) > 0 {
		lacked := bundles.BaseName(a.lacking[0])
		return Receipt{}, fmt.Errorf("the link's fleet uses %s, which the link does not carry", lacked)
	}
	return a.receipt, nil
}
