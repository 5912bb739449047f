package folder

import (
	"bytes"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// opened saves compiling a game and decoding its pictures again, which an editor would otherwise do after every key.
// It only saves time: a game is known by its rules, and not by which *Game it is.
var opened = gameCache{byFolder: map[string]cachedGame{}}

// maxCachedGames is how many games the cache holds before it is emptied.
const maxCachedGames = 32

// gameCache holds games that loaded without errors.
//
// Loading sees nothing but a source: its folder's path, which is in every message, and what each read returns. A game
// is used again only if all of those are the same. So it is never stale, and a copy at another path is loaded afresh.
type gameCache struct {
	mutex    sync.Mutex
	byFolder map[string]cachedGame
}

// cachedGame is a game with every read that was made to load it.
type cachedGame struct {
	game  *Game
	reads []fileRead
}

// fileRead is what came of asking for one file. The failure tells apart a file that is empty, one that is missing and
// one that is refused, none of which has any data.
type fileRead struct {
	name    string
	data    []byte
	failure string
}

// gameIn returns the game that a source holds, or nil and its errors.
func (c *gameCache) gameIn(from source) (*Game, diag.List) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if cached, isCached := c.byFolder[from.folder]; isCached && cached.matches(from) {
		return cached.game, nil
	}

	var reads []fileRead
	readAndNote := func(name string) ([]byte, error) {
		data, err := from.read(name)
		// The game keeps these bytes, so they must not be ones that their owner may write over.
		data = bytes.Clone(data)
		reads = append(reads, fileRead{name: name, data: data, failure: messageOf(err)})
		return data, err
	}
	game := &Game{format: &fleets.GameFormat{}}
	if problems := load(game, source{folder: from.folder, read: readAndNote}); problems.Err() != nil {
		return nil, problems
	}
	if len(c.byFolder) >= maxCachedGames {
		clear(c.byFolder)
	}
	c.byFolder[from.folder] = cachedGame{game: game, reads: reads}
	return game, nil
}

// matches reports whether a source gives what the game was loaded from. It reads on past a difference, since an editor
// learns which files a fleet uses by noting what is read.
func (c cachedGame) matches(from source) bool {
	isSame := true
	for _, before := range c.reads {
		data, err := from.read(before.name)
		if !bytes.Equal(data, before.data) || messageOf(err) != before.failure {
			isSame = false
		}
	}
	return isSame
}

func messageOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
