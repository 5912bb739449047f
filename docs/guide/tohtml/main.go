// Tohtml writes pages.json from the guide's Markdown. It runs in the guide's folder, by: go generate ./docs/guide
package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"log"
	"os"
	"regexp"

	"github.com/yuin/goldmark"
)

type page struct {
	File  string `json:"file"`
	Title string `json:"title"`
	HTML  string `json:"html"`
}

// listedPage matches an item of the list in README.md, which gives the pages their order.
var listedPage = regexp.MustCompile(`(?m)^\d+\. \[(.+)\]\((.+\.md)\)$`)

func main() {
	converted, err := convert(os.DirFS("."))
	if err == nil {
		err = os.WriteFile("pages.json", converted, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func convert(folder fs.FS) ([]byte, error) {
	index, err := fs.ReadFile(folder, "README.md")
	if err != nil {
		return nil, err
	}
	var pages []page
	for _, listed := range listedPage.FindAllStringSubmatch(string(index), -1) {
		source, err := fs.ReadFile(folder, listed[2])
		if err != nil {
			return nil, err
		}
		var html bytes.Buffer
		if err := goldmark.Convert(source, &html); err != nil {
			return nil, err
		}
		pages = append(pages, page{File: listed[2], Title: listed[1], HTML: html.String()})
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err = encoder.Encode(pages)
	return out.Bytes(), err
}
