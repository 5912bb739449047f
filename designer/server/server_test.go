package server

import (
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

	"fleetsheet/games/gametest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

// session is a server on a fleet file.
type session struct {
	t       *testing.T
	address string
	path    string
	id      string
	shelf   string
}

const secret = "SECRET"

func serve(t *testing.T, text string) *session {
	d := &session{t: t, path: filepath.Join(t.TempDir(), "fleets", "fleet.yaml"), shelf: filepath.Join(t.TempDir(), "shelf")}
	d.write("fleet.yaml", text)
	server := httptest.NewUnstartedServer(nil)
	handler, err := Handler(Options{Games: gametest.Games, Fleet: d.path, Port: server.Listener.Addr().(*net.TCPAddr).Port, Secret: secret, Shelf: d.shelf})
	testkit.Must(t, err)
	server.Config.Handler, d.address, d.id = handler, server.Listener.Addr().String(), digest([]byte(d.path))
	server.Start()
	t.Cleanup(server.Close)
	return d
}

func (d *session) write(name, text string) {
	path := filepath.Join(filepath.Dir(d.path), name)
	testkit.Must(d.t, os.MkdirAll(filepath.Dir(path), 0o755))
	testkit.Must(d.t, os.WriteFile(path, []byte(text), 0o644))
}

func (d *session) file() string {
	data, err := os.ReadFile(d.path)
	testkit.Must(d.t, err)
	return string(data)
}

func (d *session) post(path string, request any, headers ...string) (int, string) {
	d.t.Helper()
	body, err := json.Marshal(request)
	testkit.Must(d.t, err)
	r, err := http.NewRequest(http.MethodPost, "http://"+d.address+path, strings.NewReader(string(body)))
	testkit.Must(d.t, err)
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Authorization", "Bearer "+secret)
	for i := 0; i < len(headers); i += 2 {
		if r.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			r.Host = headers[i+1]
		}
	}
	response, err := http.DefaultClient.Do(r)
	testkit.Must(d.t, err)
	reply, err := io.ReadAll(response.Body)
	testkit.Must(d.t, err)
	testkit.Must(d.t, response.Body.Close())
	return response.StatusCode, string(reply)
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	d := serve(t, "name: Mine\n")
	for _, test := range []struct {
		header, value string
		want          int
	}{
		{"Origin", "http://" + d.address, http.StatusOK},
		{"Host", strings.Replace(d.address, "127.0.0.1", "localhost", 1), http.StatusOK},
		{"Host", "rebound.example", http.StatusForbidden},
		{"Host", "127.0.0.1:1", http.StatusForbidden},
		{"Origin", "http://other.example", http.StatusForbidden},
		{"Origin", "null", http.StatusForbidden},
		{"Sec-Fetch-Site", "same-site", http.StatusForbidden},
		{"Content-Type", "text/plain", http.StatusUnsupportedMediaType},
	} {
		if status, _ := d.post("/file/read", nil, test.header, test.value); status != test.want {
			t.Errorf("%s: %s gave %d, want %d", test.header, test.value, status, test.want)
		}
	}
	if status, _ := d.post("/call/view", strings.Repeat("x", limits.RequestBytes)); status != http.StatusRequestEntityTooLarge {
		t.Errorf("an oversized request gave %d", status)
	}
}

func TestEveryCallNeedsTheSecret(t *testing.T) {
	d := serve(t, "name: Mine\n")
	for _, path := range []string{"/call/view", "/file/read", "/file/save", "/file/rewrite", "/shelf/list", "/shelf/get", "/shelf/put"} {
		for _, offered := range []string{"", "Bearer ", "Bearer SECRE"} {
			request := saveRequest{ID: d.id, Text: "name: Theirs\n", Version: digest([]byte(d.file()))}
			if status, reply := d.post(path, request, "Authorization", offered); status != http.StatusUnauthorized || strings.Contains(reply, "Mine") || d.file() != "name: Mine\n" {
				t.Errorf("%s with %q gave %d", path, offered, status)
			}
		}
	}
}

func TestTypedIncludesAreReadOnlyInTheFolder(t *testing.T) {
	d := serve(t, "include: ../named.yaml\n")
	for _, name := range []string{"../named", "../private", "navies/beside"} {
		d.write(name+".yaml", "designs: {"+filepath.Base(name)+"-design: {type: DD}}\n")
	}
	private := filepath.Join(d.path, "../../private.yaml")
	testkit.Must(t, os.Symlink(private, filepath.Join(d.path, "../link.yaml")))
	all := "include: [../named.yaml, navies/beside.yaml, ../private.yaml, link.yaml, " + private + "]\n"
	readsPrivate := func() bool {
		d.post("/file/read", nil)
		_, reply := d.post("/call/view", map[string]string{"served": d.id, "text": all})
		testkit.Contains(t, reply, "named-design", "beside-design")
		return strings.Contains(reply, "private-design")
	}
	if readsPrivate() {
		t.Error("the page read a file outside the folder by naming it")
	}
	if d.post("/file/save", saveRequest{ID: d.id, Text: all, Version: digest([]byte(d.file()))}); d.file() != all || readsPrivate() {
		t.Error("the page read a file outside the folder by saving an include of it")
	}
	if d.write("fleet.yaml", all+"# added in an editor\n"); !readsPrivate() {
		t.Error("an include added on disk was not followed")
	}
	if _, reply := d.post("/call/view", map[string]string{"text": "include: navies/beside.yaml"}); strings.Contains(reply, "beside-design") {
		t.Error("a fleet of the library, which may have come by a link, read the disk")
	}
}

func TestASaveLandsOnlyInItsOwnFile(t *testing.T) {
	d := serve(t, "name: Mine\n")
	if status, _ := d.post("/file/save", saveRequest{ID: "another", Text: "name: Other\n", Version: digest([]byte(d.file()))}); status != http.StatusConflict || d.file() != "name: Mine\n" {
		t.Errorf("got %d and %q", status, d.file())
	}
}

func TestTheShelfIsPrivateAndReplacesOnlyWhatWasSeen(t *testing.T) {
	d := serve(t, "name: Mine\n")
	put := func(revision, replaces string) int {
		status, _ := d.post("/shelf/put", shelved{ID: "../a", Revision: revision, Replaces: replaces, Record: json.RawMessage(`"` + revision + `"`)})
		return status
	}
	if got := []int{put("one", ""), put("two", "one"), put("other", "one")}; !slices.Equal(got, []int{http.StatusOK, http.StatusOK, http.StatusConflict}) {
		t.Errorf("got %v", got)
	}
	_, listed := d.post("/shelf/list", nil)
	_, record := d.post("/shelf/get", shelved{ID: "../a", Revision: "two"})
	info, err := os.Stat(d.shelf)
	if testkit.Must(t, err); listed != `{"../a":"two"}` || record != `"two"` || runtime.GOOS != "windows" && info.Mode().Perm() != 0o700 {
		t.Errorf("got %s and %s in a folder of %v", listed, record, info.Mode())
	}
}

func TestSaveKeepsTheEncodingAndRefusesAChangedOrLockedFile(t *testing.T) {
	const utf16 = "\xff\xfe#\x00"
	d := serve(t, utf16+"A\x00")
	save := func(text, version string) (int, string) {
		return d.post("/file/save", saveRequest{ID: d.id, Text: text, Version: version})
	}
	if status, _ := save("#B", "older"); status != http.StatusConflict || d.file() != utf16+"A\x00" {
		t.Errorf("saving over another version gave %d and %q", status, d.file())
	}
	if save("\uFEFF#B", digest([]byte(d.file()))); d.file() != utf16+"B\x00" {
		t.Errorf("saved %q", d.file())
	}
	testkit.Must(t, os.Chmod(d.path, 0o444))
	if _, reply := save("#C", digest([]byte(d.file()))); !strings.Contains(reply, "read-only") || d.file() != utf16+"B\x00" {
		t.Errorf("saving a read-only file gave %q and %q", reply, d.file())
	}
}
