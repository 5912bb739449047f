package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

const secret = "SECRET"

// testServer is a server on a fleet file in a folder of its own.
type testServer struct {
	t       *testing.T
	address string
	// path and id are the served file's.
	path, id   string
	copyFolder string
}

func serve(t *testing.T, text string) *testServer {
	s := &testServer{t: t}
	s.path = filepath.Join(t.TempDir(), "fleets", "fleet.yaml")
	s.id = digest([]byte(s.path))
	s.copyFolder = filepath.Join(t.TempDir(), "library")
	s.write("fleet.yaml", text)

	server := httptest.NewUnstartedServer(nil)
	port := server.Listener.Addr().(*net.TCPAddr).Port
	options := Options{Games: gametest.Games, Fleet: s.path, Port: port, Secret: secret, LibraryFolder: s.copyFolder}
	handler, err := Handler(options)
	testkit.Must(t, err)
	server.Config.Handler = handler
	server.Start()
	t.Cleanup(server.Close)
	s.address = server.Listener.Addr().String()
	return s
}

// write writes a file at a path that is relative to the served one.
func (s *testServer) write(name, text string) {
	path := filepath.Join(filepath.Dir(s.path), name)
	testkit.Must(s.t, os.MkdirAll(filepath.Dir(path), 0o755))
	testkit.Must(s.t, os.WriteFile(path, []byte(text), 0o644))
}

// onDisk returns the served file's text.
func (s *testServer) onDisk() string {
	data, err := os.ReadFile(s.path)
	testkit.Must(s.t, err)
	return string(data)
}

// replacing returns the request to save a text over the version that is on disk.
func (s *testServer) replacing(text string) saveRequest {
	return saveRequest{ID: s.id, Text: text, Version: digest([]byte(s.onDisk()))}
}

// post sends a request as the page does.
func (s *testServer) post(path string, request any) (status int, reply string) {
	s.t.Helper()
	return s.postWith("Host", s.address, path, request)
}

// postWith is post with one header changed.
func (s *testServer) postWith(header, value, path string, request any) (status int, reply string) {
	s.t.Helper()
	body, err := json.Marshal(request)
	testkit.Must(s.t, err)
	r, err := http.NewRequest(http.MethodPost, "http://"+s.address+path, bytes.NewReader(body))
	testkit.Must(s.t, err)
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Authorization", "Bearer "+secret)
	r.Header.Set(header, value)
	if header == "Host" {
		r.Host = value
	}
	response, err := http.DefaultClient.Do(r)
	testkit.Must(s.t, err)
	data, err := io.ReadAll(response.Body)
	testkit.Must(s.t, err)
	testkit.Must(s.t, response.Body.Close())
	return response.StatusCode, string(data)
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	s := serve(t, "name: Mine\n")
	for _, test := range []struct {
		header, value string
		want          int
	}{
		{"Origin", "http://" + s.address, http.StatusOK},
		{"Host", strings.Replace(s.address, "127.0.0.1", "localhost", 1), http.StatusOK},
		{"Host", "rebound.example", http.StatusForbidden},
		{"Host", "127.0.0.1:1", http.StatusForbidden},
		{"Origin", "http://other.example", http.StatusForbidden},
		{"Origin", "null", http.StatusForbidden},
		{"Sec-Fetch-Site", "same-site", http.StatusForbidden},
		{"Content-Type", "text/plain", http.StatusUnsupportedMediaType},
	} {
		if status, _ := s.postWith(test.header, test.value, "/file/read", nil); status != test.want {
			t.Errorf("%s: %s gave %d, want %d", test.header, test.value, status, test.want)
		}
	}
}

func TestAnOversizedRequestIsRefused(t *testing.T) {
	handler, err := Handler(Options{Games: gametest.Games, Port: 80, Secret: secret})
	testkit.Must(t, err)
	body := bytes.NewReader(make([]byte, limits.RequestBytes+1))
	request := httptest.NewRequest(http.MethodPost, "http://localhost/call/view", body)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Authorization", "Bearer "+secret)
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	if response.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("got %d", response.Code)
	}
}

func TestEveryCallNeedsTheSecret(t *testing.T) {
	s := serve(t, "name: Mine\n")
	for _, path := range []string{
		"/call/view", "/file/read", "/file/save", "/file/rewrite", "/copy/list", "/copy/get", "/copy/put",
	} {
		for _, offered := range []string{"", "Bearer ", "Bearer SECRE"} {
			status, reply := s.postWith("Authorization", offered, path, s.replacing("name: Theirs\n"))
			if status != http.StatusUnauthorized || strings.Contains(reply, "Mine") || s.onDisk() != "name: Mine\n" {
				t.Errorf("%s with %q gave %d", path, offered, status)
			}
		}
	}
}

func TestTypedIncludesAreReadOnlyInTheFolder(t *testing.T) {
	s := serve(t, "include: ../named.yaml\n")
	for _, name := range []string{"../named", "../private", "navies/beside"} {
		s.write(name+".yaml", "designs: {"+filepath.Base(name)+"-design: {type: DD}}\n")
	}
	private := filepath.Join(s.path, "../../private.yaml")
	testkit.Must(t, os.Symlink(private, filepath.Join(s.path, "../link.yaml")))
	all := "include: [../named.yaml, navies/beside.yaml, ../private.yaml, link.yaml, " + private + "]\n"
	readsPrivate := func() bool {
		s.post("/file/read", nil)
		_, reply := s.post("/call/view", workspace.Subject{Served: s.id, Text: all})
		testkit.Contains(t, reply, "named-design", "beside-design")
		return strings.Contains(reply, "private-design")
	}

	if readsPrivate() {
		t.Error("the page read a file outside the folder by naming it")
	}
	s.post("/file/save", s.replacing(all))
	if s.onDisk() != all || readsPrivate() {
		t.Error("the page read a file outside the folder by saving an include of it")
	}
	s.write("fleet.yaml", all+"# added in an editor\n")
	if !readsPrivate() {
		t.Error("an include added on disk was not followed")
	}
	_, reply := s.post("/call/view", workspace.Subject{Text: "include: navies/beside.yaml"})
	if strings.Contains(reply, "beside-design") {
		t.Error("a fleet of the library, which may have come by a link, read the disk")
	}
}

func TestASaveLandsOnlyInItsOwnFile(t *testing.T) {
	s := serve(t, "name: Mine\n")
	request := s.replacing("name: Other\n")
	request.ID = "another"
	status, _ := s.post("/file/save", request)
	if status != http.StatusConflict || s.onDisk() != "name: Mine\n" {
		t.Errorf("got %d and %q", status, s.onDisk())
	}
}

func TestTheLibrarysCopyIsPrivateAndReplacesOnlyWhatWasSeen(t *testing.T) {
	s := serve(t, "name: Mine\n")
	put := func(revision, replaces string) int {
		status, _ := s.post("/copy/put", putRequest{
			recordVersion: recordVersion{ID: "../a", Revision: revision},
			Replaces:      replaces,
			Record:        json.RawMessage(`"` + revision + `"`),
		})
		return status
	}
	got := []int{put("one", ""), put("two", "one"), put("other", "one")}
	if !slices.Equal(got, []int{http.StatusOK, http.StatusOK, http.StatusConflict}) {
		t.Errorf("got %v", got)
	}
	_, listed := s.post("/copy/list", nil)
	_, record := s.post("/copy/get", recordVersion{ID: "../a", Revision: "two"})
	if listed != `{"../a":"two"}` || record != `"two"` {
		t.Errorf("got %s and %s", listed, record)
	}
	info, err := os.Stat(s.copyFolder)
	testkit.Must(t, err)
	if runtime.GOOS != "windows" && info.Mode().Perm() != 0o700 {
		t.Errorf("the folder's mode is %v", info.Mode())
	}
}

func TestSaveKeepsTheEncodingAndRefusesAChangedOrLockedFile(t *testing.T) {
	const utf16 = "\xff\xfe#\x00"
	s := serve(t, utf16+"A\x00")
	status, _ := s.post("/file/save", saveRequest{ID: s.id, Text: "#B", Version: "older"})
	if status != http.StatusConflict || s.onDisk() != utf16+"A\x00" {
		t.Errorf("saving over another version gave %d and %q", status, s.onDisk())
	}

	s.post("/file/save", s.replacing("\uFEFF#B"))
	if s.onDisk() != utf16+"B\x00" {
		t.Errorf("saved %q", s.onDisk())
	}

	testkit.Must(t, os.Chmod(s.path, 0o444))
	_, reply := s.post("/file/save", s.replacing("#C"))
	if !strings.Contains(reply, "read-only") || s.onDisk() != utf16+"B\x00" {
		t.Errorf("saving a read-only file gave %q and %q", reply, s.onDisk())
	}
}
