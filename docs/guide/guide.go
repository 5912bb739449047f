// Package guide holds the players' guide, for the app's Help. The Markdown pages here are its source.
package guide

import (
	"embed"
	"encoding/base64"
	"encoding/json"
	"io/fs"
)

// The pages are turned into HTML ahead of time, so that no program has to start a Markdown library.
//
//go:generate go run ./tohtml

//go:embed pages.json *.webp
var files embed.FS

// contents is what the app is given. designer/web/views/help.js reads it.
type contents struct {
	// Pages lists each page's name and HTML, in order.
	Pages json.RawMessage `json:"pages"`
	// Pictures has each picture as a data address, by the name of its file.
	Pictures map[string]string `json:"pictures"`
}

// JSON returns the whole guide.
func JSON() ([]byte, error) {
	pages, err := files.ReadFile("pages.json")
	if err != nil {
		return nil, err
	}
	names, err := fs.Glob(files, "*.webp")
	if err != nil {
		return nil, err
	}
	all := contents{Pages: pages, Pictures: map[string]string{}}
	for _, name := range names {
		picture, err := files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		all.Pictures[name] = "data:image/webp;base64," + base64.StdEncoding.EncodeToString(picture)
	}
	return json.Marshal(all)
}
