package designer

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	qr "github.com/piglig/go-qr"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
)

// linkMark starts a link's fragment. After it come the files, the fleet first, as JSON, zlib and URL-safe base 64.
const linkMark = "#fleet="

type shared struct {
	Link  string `json:"link"`
	Files int    `json:"files"`
	Note  string `json:"note"`
	Code  string `json:"code"` // the QR code as SVG path data, or empty if the link is too long
	Size  int    `json:"size"` // of the code's side
}

// share makes a link to the page at the address in Choice.
func (c *call) share() (any, error) {
	files := c.gathered()
	_, err := c.read(c.Text).sound()
	if err != nil {
		return nil, err
	}
	var reply shared
	if slices.ContainsFunc(files, func(f file) bool { return limits.IsFont(f.Name) }) {
		reply.Note = "Your font is left out, so the copy prints in the built-in one."
	}
	if slices.ContainsFunc(files, func(f file) bool { return limits.IsPicture(f.Name) }) {
		reply.Note = strings.TrimSpace(reply.Note + " Your pictures are left out; send those files too.")
	}
	files = slices.DeleteFunc(files, func(f file) bool { return isBulky(f.Name) })
	for i, f := range files {
		if isBinary(f.Name) {
			continue
		} else if files[i].Text, err = c.without(f, isBulky); err != nil {
			return nil, err
		}
	}
	if c.last.battle != nil {
		reply.Note = strings.TrimSpace("It has every side's fleets and objective. " + reply.Note)
	}
	// Placing them in an empty library leaves out their folders, which are no one else's business.
	a := c.arriveAsCopy(openLibrary(nil, nil, nil), files)
	slices.Reverse(a.Add)
	fragment, err := pack(a.Add)
	if err != nil {
		return nil, err
	} else if len(fragment) > limits.LinkBytes {
		return nil, fmt.Errorf("the link would be over the limit of %d MiB; send the fleet file instead", limits.LinkBytes>>20)
	}
	reply.Link, reply.Files = c.Choice+linkMark+fragment, len(a.Add)
	reply.Code, reply.Size = codeOf(reply.Link)
	return reply, nil
}

func pack(files []file) (string, error) {
	var out bytes.Buffer
	packer, err := zlib.NewWriterLevel(&out, zlib.BestCompression)
	if err == nil {
		err = errors.Join(json.NewEncoder(packer).Encode(files), packer.Close())
	}
	return base64.RawURLEncoding.EncodeToString(out.Bytes()), err
}

func codeOf(link string) (path string, size int) {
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

var errBrokenLink = errors.New("the link is cut short or damaged; ask for it again, or for the fleet file")

func unpack(link string) ([]file, error) {
	const mostLinked = 2 * (fleets.MaxBattleFleets + fleets.MaxIncludes)
	const mostUnpacked = 3 * limits.FileBytes // a fleet and a template, with JSON's escapes
	_, fragment, found := strings.Cut(link, linkMark)
	if !found {
		return nil, errors.New("that is not a link to a fleet; it should have " + linkMark + " in it")
	} else if len(fragment) > limits.LinkBytes {
		return nil, fmt.Errorf("the link is over the limit of %d MiB", limits.LinkBytes>>20)
	}
	// A mail program may have broken it over lines.
	unpacker, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(strings.Join(strings.Fields(fragment), ""))))
	if err != nil {
		return nil, errBrokenLink
	}
	data, err := io.ReadAll(io.LimitReader(unpacker, mostUnpacked+1))
	if len(data) > mostUnpacked {
		return nil, fmt.Errorf("the link's fleet is over the limit of %d MiB", limits.FileBytes>>20)
	} else if err != nil {
		return nil, errBrokenLink
	}
	// An array drops what it has no room for, where a slice would grow to any size.
	var listed [mostLinked + 1]*file
	if json.Unmarshal(data, &listed) != nil || listed[0] == nil {
		return nil, errBrokenLink
	} else if listed[mostLinked] != nil {
		return nil, fmt.Errorf("the link is over the limit of %d files", mostLinked)
	}
	var files []file
	for _, f := range listed {
		if f != nil {
			files = append(files, *f)
		}
	}
	return files, nil
}

// unshare takes a link as a new fleet. It must bring all that it uses, so it can reach nothing in the library.
func (c *call) unshare() (any, error) {
	files, err := unpack(c.Choice)
	if err != nil {
		return nil, err
	}
	for i, f := range files {
		if !limits.IsZip(f.Name) {
			f.Data = nil
		}
		if files[i], err = c.checked(file{Name: f.Name, Text: f.Text, Data: f.Data}); err != nil {
			return nil, err
		}
	}
	a := c.arriveAsCopy(c.library, files)
	if len(a.lacking) > 0 {
		return nil, fmt.Errorf("the link's fleet uses %s, which the link does not carry", baseName(a.lacking[0]))
	}
	return a.receipt, nil
}
