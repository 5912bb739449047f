package yamlfile

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = "\uFEFF"

// Decode turns a file's bytes into text: UTF-8, or UTF-16 where a byte-order mark says so. The mark is dropped.
func Decode(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(text), err
}

// Text returns a file's text with its byte-order mark and line ends, or an error if some of it would be lost.
func Text(name string, data []byte) (string, error) {
	text, err := Decode(data)
	if err != nil {
		return "", err
	}
	if problems := checkCharacters(name, splitLines(text)); problems != nil {
		return "", problems
	}
	return droppedByteOrderMark(data, text) + text, nil
}

// droppedByteOrderMark returns the byte-order mark if a file had one, since only then does Decode change anything.
func droppedByteOrderMark(data []byte, decoded string) string {
	if string(data) == decoded {
		return ""
	}
	return byteOrderMark
}

// EncodeLike turns text into bytes in the encoding of the file that it replaces.
func EncodeLike(old []byte, text string) ([]byte, error) {
	switch {
	case bytes.HasPrefix(old, []byte("\xFF\xFE")):
		return encodeUTF16(text, unicode.LittleEndian)
	case bytes.HasPrefix(old, []byte("\xFE\xFF")):
		return encodeUTF16(text, unicode.BigEndian)
	}
	return []byte(text), nil
}

func encodeUTF16(text string, order unicode.Endianness) ([]byte, error) {
	encoder := unicode.UTF16(order, unicode.UseBOM).NewEncoder()
	return encoder.Bytes([]byte(strings.TrimPrefix(text, byteOrderMark)))
}
