package library

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
)

// linkMark starts a link's fragment. After it come the files, the fleet first, as JSON, zlib and URL-safe base 64.
const linkMark = "#fleet="

var errBrokenLink = errors.New("the link is cut short or damaged; ask for it again, or for the fleet file")

// packLink returns what follows the mark.
func packLink(files []workspace.File) (string, error) {
	var packed bytes.Buffer
	packer, err := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	if err != nil {
		return "", err
	}
	if err := json.NewEncoder(packer).Encode(files); err != nil {
		return "", err
	}
	if err := packer.Close(); err != nil {
		return "", err
	}
	return base64.RawURLEncoding.EncodeToString(packed.Bytes()), nil
}

// unpackLink returns at least one file, or an error.
func unpackLink(link string) ([]workspace.File, error) {
	// A chat program may have escaped the mark.
	_, fragment, found := strings.Cut(strings.NewReplacer("%23", "#", "%3D", "=", "%3d", "=").Replace(link), linkMark)
	if !found {
		return nil, errors.New("that is not a link to a fleet; it should have " + linkMark + " in it")
	}
	if len(fragment) > limits.LinkBytes {
		return nil, fmt.Errorf("the link is over the limit of %d MiB", limits.LinkBytes>>20)
	}
	data, err := inflate(onlyBase64(fragment))
	if err != nil {
		return nil, err
	}
	return decodeFiles(data)
}

// onlyBase64 drops the line breaks and quoting marks that a mail program puts in a link, and the punctuation after it.
// Any words that follow do no harm, since the packed data says where it ends.
func onlyBase64(fragment string) string {
	return strings.Map(func(r rune) rune {
		isDigit := r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_')
		if !isDigit {
			return -1
		}
		return r
	}, fragment)
}

func inflate(fragment string) ([]byte, error) {
	// This leaves room for a fleet and a template, with JSON's escapes.
	const mostUnpacked = 3 * limits.FileBytes
	// The only error is a stray last digit, and all before that is still decoded.
	packed, _ := base64.RawURLEncoding.DecodeString(fragment)
	unpacker, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, errBrokenLink
	}
	data, err := io.ReadAll(io.LimitReader(unpacker, mostUnpacked+1))
	if len(data) > mostUnpacked {
		return nil, fmt.Errorf("the link's fleet is over the limit of %d MiB", limits.FileBytes>>20)
	}
	if err != nil {
		return nil, errBrokenLink
	}
	return data, nil
}

func decodeFiles(data []byte) ([]workspace.File, error) {
	const mostFiles = 2 * (fleets.MaxBattleFleets + fleets.MaxIncludes)
	// An array drops what it has no room for, where a slice would grow to any size.
	var listed [mostFiles + 1]*workspace.File
	if err := json.Unmarshal(data, &listed); err != nil || listed[0] == nil {
		return nil, errBrokenLink
	}
	if listed[mostFiles] != nil {
		return nil, fmt.Errorf("the link is over the limit of %d files", mostFiles)
	}
	var files []workspace.File
	for _, file := range listed {
		if file != nil {
			files = append(files, *file)
		}
	}
	return files, nil
}
