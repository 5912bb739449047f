package pdf

import (
	"bytes"
	"fmt"
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
)

func TestAPatchThatDoesNotApplyStopsTheFile(t *testing.T) {
	document := draw.Document{Title: "Probe", Pages: []draw.Page{testkit.SamplePage()}}
	// Each change keeps the file's length, so that only the one patch can notice it.
	for _, test := range []struct{ from, to, want string }{
		{"/Type /Catalog\n", "/Type/Catalog \n", "the catalogue"},
		{"/CreationDate", "/CreatedOnDay", "the dates"},
		{"/ModDate", "/Subject", "the dates"},
		{"/Resources 2 0 R", "/Resources 2 1 R", "a page's resources"},
		{"/Contents 4 0 R", "/Contents 5 0 R", "a page's resources and contents"},
		{"/FirstChar", "/FirstCode", "each one-byte font"},
		{"BT /F", "BT /G", "each font on the first page"},
		{"endobj\n", "endobj\r", "all its objects"},
		{" 00000 n \n", " 00000 n\r\n", "all its objects"},
	} {
		_, err := encode(document, fonts.New(nil), Options{}, func(frame []byte) []byte {
			return bytes.ReplaceAll(frame, []byte(test.from), []byte(test.to))
		})
		testkit.Contains(t, fmt.Sprint(err), "not laid out as expected: cannot find "+test.want)
	}
}
