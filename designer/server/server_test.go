package server

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

func (d *session) post(path string, request any, headers ...string) (int, string) {
	d.t.Helper()
	body, err := json.Marshal(request)
	testkit.Must(d.t, err)
	r, err := http.NewRequest(http.MethodPost, "http://"+d.address+path, strings.NewReader(string(body)))
	testkit.Must(d.t, err)
	r.Header.Set("Content-Type", "application/json")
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

func TestOnlyTheIncludesOnDiskAreRead(t *testing.T) {
	d := serve(t, "include: navy.yaml\n")
	for _, name := range []string{"navy", "private"} {
		testkit.Must(t, os.WriteFile(filepath.Join(filepath.Dir(d.path), name+".yaml"), []byte("designs: {"+name+"-design: {type: DD}}\n"), 0o644))
	}
	const both = "include: [navy.yaml, private.yaml]\n"
	readsPrivate := func() bool {
		d.post("/file/read", nil)
		_, reply := d.post("/call/view", map[string]string{"text": both})
		testkit.Contains(t, reply, "navy-design")
		return strings.Contains(reply, "private-design")
	}
	if readsPrivate() {
		t.Error("the page read a file by naming it")
	}
	if d.post("/file/save", saveRequest{Text: both, Force: true}); d.file() != both || readsPrivate() {
		t.Error("the page read a file by saving an include of it")
	}
	if d.writeFile(both + "# added in an editor\n"); !readsPrivate() {
		t.Error("an include added on disk was not followed")
	}
}

func TestSaveKeepsTheEncodingAndRefusesAChangedOrLockedFile(t *testing.T) {
	const utf16 = "\xff\xfe#\x00"
	d := serve(t, utf16+"A\x00")
	save := func(text, version string) (int, string) {
		return d.post("/file/save", saveRequest{Text: text, Version: version})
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
