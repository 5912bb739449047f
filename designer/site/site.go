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

	"fleetsheet/docs/guide"
	"fleetsheet/fonts"
	"fleetsheet/internal/disk"
)

// SingleFile is the page that holds all that it needs.
const SingleFile = "fleetsheet.html"

// The page asks for Go's core and the players' guide by these names. Each other asset is a font, named as its file is.
const (
	coreAsset  = "core"
	guideAsset = "guide"
)

// packEnding is not .gz, which some hosts would unpack on the way.
const packEnding = ".pack"

// Site holds the files of a built site.
type Site struct {
	// Files holds each file's contents by its name.
	Files map[string][]byte
}

// asset is a large file, gzipped. The page reads its exported fields.
type asset struct {
	// URL is empty if the page holds the asset itself.
	URL  string `json:"url,omitempty"`
	Size int    `json:"size"`
	data []byte
}

// Build compiles the core with the go command, so it must run inside the module.
func Build() (*Site, error) {
	assets, err := buildAssets()
	if err != nil {
		return nil, err
	}
	page, err := newPage()
	if err != nil {
		return nil, err
	}
	site, err := hostedSite(page, assets)
	if err != nil {
		return nil, err
	}
	site.Files[SingleFile], err = singleFile(page, assets)
	if err != nil {
		return nil, err
	}
	return site, nil
}

// hostedSite returns the files that go on a web host.
func hostedSite(page *page, assets map[string]asset) (*Site, error) {
	files, err := appFiles()
	if err != nil {
		return nil, err
	}
	files["index.html"], err = page.render(assets, true)
	if err != nil {
		return nil, err
	}
	small := slices.Sorted(maps.Keys(files))

	var large []string
	for _, name := range slices.Sorted(maps.Keys(assets)) {
		files[assets[name].URL] = assets[name].data
		large = append(large, assets[name].URL)
	}

	files["service-worker.js"], err = serviceWorker(small, large, stampOf(files["index.html"]))
	if err != nil {
		return nil, err
	}
	return &Site{Files: files}, nil
}

// HostedBytes is the size of all that a first visit fetches, which is every file but the single one.
func (s *Site) HostedBytes() int {
	total := 0
	for name, data := range s.Files {
		if name != SingleFile {
			total += len(data)
		}
	}
	return total
}

// singleFile returns the page with every asset inside it.
func singleFile(page *page, assets map[string]asset) ([]byte, error) {
	held := map[string]asset{}
	for name, large := range assets {
		large.URL = ""
		held[name] = large
	}
	return page.render(held, false)
}

// buildAssets returns the core, the guide and the large fonts, by name.
func buildAssets() (map[string]asset, error) {
	core, err := compileCore()
	if err != nil {
		return nil, err
	}
	help, err := guide.JSON()
	if err != nil {
		return nil, err
	}
	contents := map[string][]byte{coreAsset: core, guideAsset: help}
	for _, name := range fonts.LargeFiles() {
		contents[name] = fonts.Large(name)
	}
	assets := map[string]asset{}
	for name, data := range contents {
		packed, err := gzipped(data)
		if err != nil {
			return nil, err
		}
		assets[name] = asset{URL: name + "-" + stampOf(packed) + packEnding, Size: len(packed), data: packed}
	}
	return assets, nil
}

func gzipped(data []byte) ([]byte, error) {
	var out bytes.Buffer
	// Higher levels take several times as long, and save less than a two-hundredth more.
	const level = 7
	packer, err := gzip.NewWriterLevel(&out, level)
	if err != nil {
		return nil, err
	}
	if _, err := packer.Write(data); err != nil {
		return nil, err
	}
	if err := packer.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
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
	return s.removeEarlierAssets(folder)
}

// assetFileName matches the name of an asset of any build. A folder may hold one called full, which is the second
// core of an earlier release.
var assetFileName = regexp.MustCompile(`^(core|full|guide|.+\.ttf)-[0-9a-f]{12}\.pack$`)

// removeEarlierAssets removes all that it can, and reports each file that it cannot.
func (s *Site) removeEarlierAssets(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var failures []error
	for _, entry := range entries {
		name := entry.Name()
		if s.Files[name] == nil && assetFileName.MatchString(name) {
			failures = append(failures, os.Remove(filepath.Join(folder, name)))
		}
	}
	return errors.Join(failures...)
}
