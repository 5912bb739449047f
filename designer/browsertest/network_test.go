//go:build browser

package browsertest

import (
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// network stands between a browser and the site. It can be slow, and can hold back or cut off some of the files.
type network struct {
	*httptest.Server
	// bitsPerSecond is shared by all the answers. With 0 there is no limit. Set it before the first visit.
	bitsPerSecond int
	// latency is how long each answer takes to start. Set it before the first visit.
	latency time.Duration

	mutex sync.Mutex
	// A file whose name has the words heldBack is not answered until they change. One with cutOff fails half way.
	heldBack, cutOff string
	asked            []string
	// freeAt is when all that has been sent will have arrived.
	freeAt time.Time
}

func newNetwork(t testing.TB) *network {
	n := &network{}
	files := http.FileServer(http.Dir(siteFolder(t)))
	n.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := path.Base(r.URL.Path)
		n.change(func() { n.asked = append(n.asked, name) })
		time.Sleep(n.latency)
		for n.matches(name, &n.heldBack) && r.Context().Err() == nil {
			time.Sleep(10 * time.Millisecond)
		}
		w.Header().Set("Cache-Control", "no-store")
		files.ServeHTTP(&wire{ResponseWriter: w, network: n, fails: n.matches(name, &n.cutOff)}, r)
	}))
	t.Cleanup(n.goOffline)
	return n
}

func (n *network) change(alter func()) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	alter()
}

// matches reports whether a file's name has the words in one of the network's fields.
func (n *network) matches(name string, words *string) bool {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return *words != "" && strings.Contains(name, *words)
}

func (n *network) holdBack(words string) { n.change(func() { n.heldBack = words }) }

func (n *network) cut(words string) { n.change(func() { n.cutOff = words }) }

func (n *network) goOffline() {
	n.holdBack("")
	n.CloseClientConnections()
	n.Close()
}

// largeFilesAskedFor lists each request for the core or a font, in order.
func (n *network) largeFilesAskedFor() []string {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(n.asked), func(name string) bool { return path.Ext(name) != ".pack" })
}

// carry waits for as long as some bytes take to arrive, after all that were sent before them.
func (n *network) carry(bytes int) {
	if n.bitsPerSecond == 0 {
		return
	}
	// A sender that wakes a little late is not held to that, since a real network has buffers.
	const slack = 50 * time.Millisecond
	var arrival time.Time
	n.change(func() {
		if time.Since(n.freeAt) > slack {
			n.freeAt = time.Now()
		}
		n.freeAt = n.freeAt.Add(time.Duration(8*bytes) * time.Second / time.Duration(n.bitsPerSecond))
		arrival = n.freeAt
	})
	time.Sleep(time.Until(arrival))
}

// wire carries one answer over the network.
type wire struct {
	http.ResponseWriter
	network *network
	fails   bool
	sent    int
}

func (w *wire) Write(data []byte) (int, error) {
	const bytesBeforeAFailure = 100_000
	if w.fails && w.sent > bytesBeforeAFailure {
		panic(http.ErrAbortHandler)
	}
	w.network.carry(len(data))
	w.sent += len(data)
	return w.ResponseWriter.Write(data)
}
