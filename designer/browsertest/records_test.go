//go:build browser

package browsertest

import (
	"archive/zip"
	"encoding/base64"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/testkit"
)

// record is what the tests look at of one of the library's records.
type record struct {
	ID, Name, Text, Data, Served, Note string
	Deleted                            bool
	Updated                            int64
	Undo                               []any
	Play                               *struct{ Source string }
}

func (r record) isFile() bool { return r.Play == nil && r.Served == "" }

func (r record) isCleared() bool { return r.Deleted && r.Text == "" && r.Data == "" }

func (r record) contents(t testing.TB) string {
	data, err := base64.StdEncoding.DecodeString(r.Data)
	testkit.Must(t, err)
	return r.Text + string(data)
}

// withStore is the start of a script that has the browser's store of records in hand.
const withStore = `const resultOf = request => new Promise(done => { request.onsuccess = () => done(request.result) });
	const database = await resultOf(indexedDB.open("fleetsheet"));
	const store = database.transaction("files", "readwrite").objectStore("files");`

// records reads the browser's store, and not the page's memory of it.
func (p *tab) records() []record {
	p.t.Helper()
	return evaluate[[]record](p, `(async () => {`+withStore+`return resultOf(store.getAll())})()`)
}

// summary lists all that a player could tell apart in a library, with none of its IDs.
func (p *tab) summary() string {
	p.t.Helper()
	records := slices.DeleteFunc(p.records(), record.isCleared)
	var lines []string
	for _, r := range records {
		line := fmt.Sprintf("%s %q %d bytes, %q, deleted %v, at %d, %d steps",
			r.Name, r.Text, len(r.Data), r.Note, r.Deleted, r.Updated, len(r.Undo))
		isSource := func(other record) bool { return r.Play != nil && other.ID == r.Play.Source }
		if source := slices.IndexFunc(records, isSource); source >= 0 {
			line += ", a play of " + records[source].Name
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

// wantLibraryOf reports each record that only one of two libraries has.
func (p *tab) wantLibraryOf(other *tab) {
	p.t.Helper()
	got := strings.Split(p.summary(), "\n")
	want := strings.Split(other.summary(), "\n")
	if slices.Equal(got, want) {
		return
	}
	extra := slices.DeleteFunc(slices.Clone(got), func(line string) bool { return slices.Contains(want, line) })
	missing := slices.DeleteFunc(slices.Clone(want), func(line string) bool { return slices.Contains(got, line) })
	p.t.Errorf("the library has %d records, want %d\nextra: %q\nmissing: %q", len(got), len(want), extra, missing)
}

// backUp returns a backup, and its files as the command would find them once it is unzipped.
func (p *tab) backUp() (backup string, unzipped fs.FS) {
	p.t.Helper()
	p.click("#back-up")
	backup = p.downloaded("fleetsheet-library-*.zip")
	archive, err := zip.NewReader(strings.NewReader(backup), int64(len(backup)))
	testkit.Must(p.t, err)
	return backup, archive
}

// commandsPack is the pack that the command makes of a fleet or a battle.
func commandsPack(t testing.TB, files fs.FS, path string) string {
	t.Helper()
	return printed(t, fleets.Folder(files), path)
}

func printed(t testing.TB, files fleets.Files, path string) string {
	t.Helper()
	read, problems := fleetsheet.ReadAny(path, files, fleetsheet.LoadOptions{})
	testkit.Must(t, problems.Err())
	var pack strings.Builder
	testkit.Must(t, fleetsheet.Print(&pack, read, fleetsheet.PrintOptions{}))
	return pack.String()
}

// deaf keeps other tabs' changes from a tab while globalThis.deaf is set, as happens for a moment after each.
const deaf = `{
	const listen = BroadcastChannel.prototype.addEventListener;
	BroadcastChannel.prototype.addEventListener = function (type, hear) {
		listen.call(this, type, event => globalThis.deaf || hear(event));
	};
	const send = fetch;
	globalThis.fetch = (url, options) => send(globalThis.deaf ? String(url).replace("copy/", "no/") : url, options);
}`

// retype replaces the open file's text in the YAML tab.
func (p *tab) retype(text string) {
	p.t.Helper()
	p.click("#tab-yaml")
	p.set("#yaml", text)
}

// openFile opens a file of the library by its name.
func (p *tab) openFile(name string) {
	p.t.Helper()
	records := p.records()
	at := slices.IndexFunc(records, func(r record) bool { return r.Name == name && !r.Deleted })
	if at < 0 {
		p.t.Fatalf("there is no %s in:\n%s", name, p.summary())
	}
	p.click("#open-" + records[at].ID)
}

func (p *tab) rename(title, newTitle string) {
	p.t.Helper()
	p.click(named("Rename " + title))
	p.fill("#answer", newTitle+"\r")
}

// showDeleted unfolds the list of deleted files, if there is one.
func (p *tab) showDeleted() {
	p.run(`document.querySelector("#deleted")?.parentElement.setAttribute("open", "")`)
}

func (p *tab) clearDeleted() {
	p.t.Helper()
	p.showDeleted()
	p.click("#clear-deleted", "#clear-for-good")
}
