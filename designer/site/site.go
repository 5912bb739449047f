// Package site builds the designer as files that need no server: Go's core as WebAssembly, and the page that runs it.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"fleetsheet/fonts"
	"fleetsheet/internal/disk"
)

// SingleFile is the page that holds all that it needs.
const SingleFile = "fleetsheet.html"

// The two builds of the core. The site fetches the second only for spreadsheets, and the single file has only that.
const (
	core = "core"
	full = "full"
)

// packEnding is not .gz, which some hosts would unpack on the way.
const packEnding = ".pack"

// Site is the files of a built site, by name.
type Site struct {
	Files      map[string][]byte
	FirstBytes int // what a browser fetches before the first page shows, with no compression by the host
}

// asset is a large file, gzipped.
type asset struct {
	URL  string `json:"url,omitempty"` // empty where the page holds it
	Size int    `json:"size"`
	data []byte
}

// Build compiles the core with the go command, so it must run inside the module.
func Build() (*Site, error) {
	assets, err := buildAssets()
	if err != nil {
		return nil, err
	}
	p, err := newPage()
	if err != nil {
		return nil, err
	}
	files, err := appFiles()
	if err != nil {
		return nil, err
	}
	held := map[string]asset{}
	for name, a := range assets {
		if name != core {
			held[name] = asset{Size: a.Size, data: a.data}
		}
	}
	if files["index.html"], err = p.render(assets, true); err != nil {
		return nil, err
	}
	files[assets[core].URL] = assets[core].data
	first := slices.Sorted(maps.Keys(files))
	var later []string
	for _, name := range slices.Sorted(maps.Keys(held)) {
		files[assets[name].URL], later = assets[name].data, append(later, assets[name].URL)
	}
	if files["service-worker.js"], err = serviceWorker(first, later, stampOf(files["index.html"])); err != nil {
		return nil, err
	}
	site := &Site{Files: files, FirstBytes: len(files["service-worker.js"])}
	for _, name := range first {
		site.FirstBytes += len(files[name])
	}
	files[SingleFile], err = p.render(held, false)
	return site, err
}

func buildAssets() (map[string]asset, error) {
	sources := map[string]func() ([]byte, error){
		core: func() ([]byte, error) { return compile("latefonts") },
		full: func() ([]byte, error) { return compile("latefonts") },
	}
	for _, name := range fonts.LargeFiles() {
		sources[name] = func() ([]byte, error) { return fonts.Large(name), nil }
	}
	assets := map[string]asset{}
	var failures []error
	var group sync.WaitGroup
	var mutex sync.Mutex
	for name, source := range sources {
		group.Go(func() {
			data, err := source()
			if err == nil {
				data, err = gzipped(data)
			}
			mutex.Lock()
			defer mutex.Unlock()
			assets[name], failures = asset{name + "-" + stampOf(data) + packEnding, len(data), data}, append(failures, err)
		})
	}
	group.Wait()
	return assets, errors.Join(failures...)
}

func gzipped(data []byte) ([]byte, error) {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	_, err := packer.Write(data)
	err = errors.Join(err, packer.Close())
	return out.Bytes(), err
}

// stampOf names contents, so that a cache never mistakes one build's file for another's.
func stampOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

// Write puts the files in a folder, and removes the large files of an earlier build. It touches no others.
func (s *Site) Write(folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var files []disk.File
	for name, data := range s.Files {
		files = append(files, disk.File{Path: filepath.Join(folder, name), Data: data})
	}
	if err := disk.Write(files...); err != nil {
		return err
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if s.Files[entry.Name()] == nil && ownPack.MatchString(entry.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	return err
}

var ownPack = regexp.MustCompile(`^(` + core + `|` + full + `|.+\.ttf)-[0-9a-f]{12}\` + packEnding + `$`)
