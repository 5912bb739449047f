package yamlfile

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = "\uFEFF"

// Decode turns a file's bytes into text: UTF-8, or UTF-16 where a byte-order mark says so.
func Decode(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(text), err
}

// Text returns a file's text with its byte-order mark and line ends, or an error if some of it would be lost.
func Text(name string, data []byte) (string, error) {
	text, err := Decode(data)
	if d := (&Document{name: name, lines: splitLines(text)}); err == nil && !d.checkCharacters() {
		return "", d.problems
	}
	return markOf(data, text) + text, err
}

func markOf(data []byte, decoded string) string {
	if string(data) == decoded {
		return ""
	}
	return byteOrderMark
}

// EncodeLike turns text into bytes in the encoding of the file that it replaces.
func EncodeLike(old []byte, text string) ([]byte, error) {
	for mark, order := range map[string]unicode.Endianness{"\xFF\xFE": unicode.LittleEndian, "\xFE\xFF": unicode.BigEndian} {
		if bytes.HasPrefix(old, []byte(mark)) {
			return unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes([]byte(strings.TrimPrefix(text, byteOrderMark)))
		}
	}
	return []byte(text), nil
}
