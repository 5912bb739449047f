//go:build browser

package browsertest

import (
	"crypto/rand"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"fleetsheet/designer/server"
	"fleetsheet/designer/site"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

var builtSite = sync.OnceValues(site.Build)

// scratch is a folder that lasts as long as all the tests do.
var scratch string

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "fleetsheet-browsertest-")
	if err != nil {
		log.Fatal(err)
	}
	m.Run()
	// If this fails, the system clears what is left.
	_ = os.RemoveAll(scratch)
}

var writeSiteOnce = sync.OnceValue(func() error {
	built, err := builtSite()
	if err != nil {
		return err
	}
	return built.Write(filepath.Join(scratch, "site"))
})

// skipUnderTheRaceDetector is for a test that runs no Go that the detector can see, or none that others do not.
func skipUnderTheRaceDetector(t testing.TB) {
	build, ok := debug.ReadBuildInfo()
	if ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("this runs without the race detector")
	}
}

// siteFolder returns the folder of the built site, which all tests share and none may change.
func siteFolder(t testing.TB) string {
	skipUnderTheRaceDetector(t)
	// A test that will be skipped should not wait for the long build.
	needChromium(t)
	testkit.Must(t, writeSiteOnce())
	return filepath.Join(scratch, "site")
}

// webHost serves the site from a sub-path, with no compression, and counts what it sends.
type webHost struct {
	*httptest.Server
	sent atomic.Int64
	// delay is how long each answer takes to start. Set it before the first visit.
	delay time.Duration
}

// countingWriter adds the length of a response to a count.
type countingWriter struct {
	http.ResponseWriter
	sent *atomic.Int64
}

func (w countingWriter) Write(data []byte) (int, error) {
	w.sent.Add(int64(len(data)))
	return w.ResponseWriter.Write(data)
}

func newWebHost(t testing.TB) *webHost {
	h := &webHost{}
	files := http.StripPrefix("/club/tools/", http.FileServer(http.Dir(siteFolder(t))))
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(h.delay)
		w.Header().Set("Cache-Control", "no-store")
		files.ServeHTTP(countingWriter{w, &h.sent}, r)
	}))
	t.Cleanup(h.Close)
	return h
}

func (h *webHost) address() string { return h.URL + "/club/tools/" }

// served is fleetsheet serve, which can be stopped and started again.
type served struct {
	t testing.TB
	server.Options
	web      *http.Server
	listener net.Listener
}

// serve starts on a fleet file with the given text, or on no file if that is empty.
func serve(t testing.TB, text string) *served {
	s := &served{t: t, Options: server.Options{Games: gametest.Games, LibraryFolder: t.TempDir()}}
	if text != "" {
		s.Fleet = filepath.Join(t.TempDir(), "fleet.yaml")
		s.write(text)
	}
	s.start()
	t.Cleanup(s.stop)
	return s
}

var portsTried atomic.Int64

// start listens on the same port as before, or on a new one if Port is 0. That is below those that a system
// hands out, so nothing takes it while the server is stopped.
func (s *served) start() {
	listen := func(port int) (net.Listener, error) { return net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port)) }
	next := func() int { return 21000 + int(portsTried.Add(1)) }
	isNew := s.Port == 0
	if isNew {
		s.Port = next()
	}
	listener, err := listen(s.Port)
	for err != nil && isNew && portsTried.Load() < 5000 {
		s.Port = next()
		listener, err = listen(s.Port)
	}
	testkit.Must(s.t, err)
	s.listener = listener
	s.Secret = rand.Text()
	handler, err := server.Handler(s.Options)
	testkit.Must(s.t, err)
	web := &http.Server{Handler: handler}
	s.web = web
	go func() { _ = web.Serve(listener) }()
}

func (s *served) stop() {
	_ = s.web.Close()
	// The server may not have taken the listener yet.
	_ = s.listener.Close()
}

func (s *served) write(text string) {
	testkit.Must(s.t, os.WriteFile(s.Fleet+".new", []byte(text), 0o644))
	testkit.Must(s.t, os.Rename(s.Fleet+".new", s.Fleet))
}

func (s *served) file() string {
	data, err := os.ReadFile(s.Fleet)
	testkit.Must(s.t, err)
	return string(data)
}

// hosts holds the three ways to run the designer. Each starts one, and returns its address.
var hosts = map[string]func(testing.TB) string{
	"serve": func(t testing.TB) string { return serve(t, "").Address() },
	"site":  func(t testing.TB) string { return newWebHost(t).address() },
	"file": func(t testing.TB) string {
		return (&url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(siteFolder(t), site.SingleFile))}).String()
	},
}

// everywhere runs a test from the start screen of each way to run the designer.
func everywhere(t *testing.T, test func(t *testing.T, p *tab)) {
	t.Parallel()
	for name, host := range hosts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, open(t, host(t)))
		})
	}
}

// inBothBrowsers runs a test as everywhere does, and on the site in WebKit too. The test may not use do or ctx.
func inBothBrowsers(t *testing.T, test func(t *testing.T, p *tab)) {
	everywhere(t, test)
	t.Run("webkit", func(t *testing.T) {
		t.Parallel()
		test(t, openWebKit(t, hosts["site"](t)))
	})
}
