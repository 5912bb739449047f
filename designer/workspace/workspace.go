// Package workspace gives one call of the designer the files that it can see, and reads them.
//
// Those are the files of the browser's [Library], or else a file on [Disk] that is being served, with its neighbours.
// A call opens the file that its request names as a [Source], and reads that to get a [Reading].
package workspace

import (
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/internal/limits"
	"fleetsheet/rules/catalog"
	"fleetsheet/templates"
)

// Envelope is what the page's call function adds to every request. Each request type embeds it.
type Envelope struct {
	// Library gives the name of each of the library's files, and a stamp that changes with the file.
	Library map[string]string `json:"library" page:"-"`
	// Deleted names those of the files that are deleted, and are kept only for the others that use them.
	Deleted []string `json:"deleted" page:"-"`
	// Spoken lists names that some file uses or has used, whether or not a file has them now.
	Spoken []string `json:"spoken" page:"-"`
	// Needed holds the files of the library that the last reply asked for.
	Needed []File `json:"needed" page:"-"`
}

// Request is any type that embeds an Envelope.
type Request interface{ envelope() Envelope }

func (e Envelope) envelope() Envelope { return e }

// Disk is a fleet file that is being served, and the files that it may use.
type Disk interface {
	fleets.Files
	// Path is where the file with an ID is, unless another is served now.
	Path(id string) (string, error)
	// Neighbours lists the YAML, font and picture files beside it, relative to it.
	Neighbours() []string
}

// Memory is what one call leaves for the next. It only saves time. The zero value is ready, for one call at a time.
type Memory struct {
	fonts *fonts.Choice
	// decoded saves decoding a fleet's pictures, font, template and language after every key.
	decoded battles.Cache
	// lastReading saves reading the text that a call starts from, which is mostly the one that the last call ended
	// with.
	lastReading *Reading
	// contents saves the page from sending the library's files with every call, which takes a second round trip.
	contents map[fileVersion][]byte
}

// Workspace is the games and files that one call can see.
type Workspace struct {
	// Games are the built-in ones.
	Games   catalog.Games
	Library *Library
	// Disk is nil in a browser.
	Disk Disk

	memory *Memory
}

// New returns the workspace for a request.
func New(games catalog.Games, disk Disk, memory *Memory, request Request) *Workspace {
	if memory.fonts == nil {
		memory.fonts = fonts.ChooseBuiltIn()
		memory.contents = map[fileVersion][]byte{}
	}
	library := openLibrary(request.envelope(), memory.contents)
	return &Workspace{Games: games, Library: library, Disk: disk, memory: memory}
}

// Fonts returns the fonts that every call measures and prints with.
func (w *Workspace) Fonts() *fonts.Choice { return w.memory.fonts }

// Reader returns a reader of fleets and battles that are among some files.
func (w *Workspace) Reader(files fleets.Files) battles.Reader {
	return battles.Reader{
		Files:          files,
		Games:          w.Games,
		Fonts:          w.memory.fonts,
		Cache:          &w.memory.decoded,
		AllowsBreaches: true,
	}
}

// ReadTemplate reads a form of the player's own, which may be for a game in the library.
func (w *Workspace) ReadTemplate(path, text string) (*templates.Template, error) {
	games, _ := w.AllGames()
	return battles.Reader{Games: games, Fonts: w.memory.fonts}.ReadTemplate(path, []byte(text))
}

// AllGames returns the built-in games and then the library's, with the path that a fleet names each of those by.
// The library has no folders, so it holds a game as one zip, which a fleet's "game: ./NAME" finds as NAME.zip.
func (w *Workspace) AllGames() (catalog.Games, map[*fleets.GameFormat]string) {
	games := slices.Clone(w.Games)
	paths := map[*fleets.GameFormat]string{}
	for _, name := range w.Library.Names() {
		if !limits.IsZip(name) {
			continue
		}
		if game, _ := catalog.Open(w.Library, name); game != nil {
			games = append(games, game)
			paths[game.Format()] = "./" + strings.TrimSuffix(name, filepath.Ext(name))
		}
	}
	return games, paths
}
