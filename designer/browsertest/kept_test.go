//go:build browser

package browsertest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func TestAReloadLosesNothing(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, p *tab) {
		p.click("#example-starter")
		p.run("globalThis.delay = 60000")
		p.typeOver(field("crew"), "7")
		p.typeOver(".naming input", "Half typed")
		p.reload()
		testkit.Contains(t, p.text(), "  Half typed:\n    type: CA", "crew: 7\n")
		p.click("#undo", "#undo")
		p.want("after undoing both", p.text(), gametest.ExampleText(t, "starter"))
		p.click("#home")
		p.want("the library", p.library(), "First Patrol")
	})
}

func TestTwoTabsLoseNothing(t *testing.T) {
	everywhere(t, func(_ *testing.T, p *tab) {
		p.click("#example-starter", "#tab-fleet")
		// It is deaf to the first tab once told to be, as a tab is for a moment after each change.
		other := p.another(p.address, `const listen = BroadcastChannel.prototype.addEventListener;
			BroadcastChannel.prototype.addEventListener = function (type, hear)
				{ listen.call(this, type, event => globalThis.deaf || hear(event)) }`)
		other.click("#library .entry", "#tab-fleet")
		p.fill(field("player"), "First")
		other.shows(field("player"), "First")
		other.fill(field("navy"), "Second")
		p.shows(field("navy"), "Second")

		other.run(`globalThis.deaf = true; const send = fetch;
			globalThis.fetch = (url, options) => send(String(url).replace("copy/", "no/"), options)`)
		p.fill(field("name"), "Ours")
		other.fill(field("name"), "T")
		other.shows("#notice", "has both versions")
		p.click("#home")
		p.shows("#library b", "T")
		p.want("the library", p.library(), "Ours, T")
	})
}

func TestAStoreThatFailsIsSaidPlainly(t *testing.T) {
	t.Parallel()
	for words, script := range map[string]string{
		"no room left": `const put = IDBObjectStore.prototype.put;
			IDBObjectStore.prototype.put = function (record) {
				if (!globalThis.room) throw new DOMException("", "QuotaExceededError");
				return put.call(this, record);
			}`,
		"will not store anything": `for (const name of ["indexedDB", "localStorage", "sessionStorage"])
			Object.defineProperty(globalThis, name, {get() { throw new DOMException("", "SecurityError") }})`,
	} {
		t.Run(words, func(t *testing.T) {
			t.Parallel()
			p := open(t, hosts["file"](t), script)
			p.click("#example-starter")
			p.fill(field("crew"), "7")
			p.shows("#store", words)
			p.shows("#status", "Not stored")
			p.click("#rescue")
			testkit.Contains(t, p.downloaded("*.zip"), "first-patrol.yaml")
			if words == "no room left" {
				p.run("globalThis.room = true")
				p.fill(field("crew"), "6")
				p.lacks("#store")
			}
		})
	}
}

func TestEditingAServedFile(t *testing.T) {
	t.Parallel()
	original := "\uFEFF" + strings.ReplaceAll(gametest.ExampleText(t, "starter"), "\n", "\r\n")
	s := serve(t, original)
	p := open(t, s.Address())
	p.want("the address", evaluate[string](p, "location.hash"), "")
	p.press(p.box("Early Start", "crew", 1), 1)
	p.fill(field("shields"), "5")
	p.shows("#status", "unsaved changes")
	p.photograph("designer")
	p.click("#undo", "#undo", "#tab-yaml")
	p.set("#yaml", "")
	p.shows("#status", "fleet.yaml: unsaved")
	p.click("#undo")
	p.set("#yaml", strings.Replace(gametest.ExampleText(t, "starter"), "budget: 5000", "include: navies/navy.yaml", 1))
	p.shows("#yaml-problems", "no such file")
	testkit.Must(t, os.Mkdir(filepath.Join(s.Fleet, "../navies"), 0o755))
	testkit.Must(t, os.WriteFile(filepath.Join(s.Fleet, "../navies/navy.yaml"), []byte(navy), 0o644))
	p.lacks("#yaml-problems .error")
	p.want("the file before Save", s.file(), original)
	p.click("#save")
	p.want("the file", s.file(), strings.Replace(original, "budget: 5000", "include: navies/navy.yaml", 1))
	p.shows("#status", ": saved")
}

func TestAChangeOnDiskIsNeverLost(t *testing.T) {
	t.Parallel()
	s := serve(t, "name: One\n")
	p := open(t, s.Address())
	p.fill(field("name"), "Two")
	p.click("#save")
	s.write("name: Three\n")
	p.shows("h1", "Three")
	p.click("#undo", "#save")
	p.want("after Undo and Save", s.file(), "name: Three\n")

	s.write("name: Three\ndesigns: {Pike: {type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12}}\n")
	p.typeOver(".naming input", "Hal")
	s.write(s.file() + "# and a comment\n")
	p.until(`fleetsheet.openFile.text.includes("a comment") && !fleetsheet.busy`)
	p.keys("berd\r")
	p.shows(".chip", "Halberd")
	p.fill(field("name"), "Mine")
	s.write("name: Four\n")
	p.click("#save", "#keep-disk")
	p.want("after declining", s.file(), "name: Four\n")
	p.click("#save", "#replace-disk")
	testkit.Contains(t, s.file(), "name: Mine\n")

	p.fill(field("name"), "Dropped")
	s.write("name: Five\n")
	p.click("#take-disk")
	testkit.Must(t, os.Remove(s.Fleet))
	p.shows("#status", "deleted from disk")
	p.click("#save-again", "#home")
	p.want("the file", s.file(), "name: Five\n")
	p.want("the library", p.library(), "Dropped, Four, fleet.yaml")
}

func TestWorkOutlivesTheServer(t *testing.T) {
	t.Parallel()
	s := serve(t, gametest.ExampleText(t, "starter"))
	p := open(t, s.Address())
	first := s.Fleet
	p.fill(field("crew"), "7")
	p.run("globalThis.delay = 500")
	// This edit is on its way as the server stops.
	p.typeOver(field("cag"), "3")
	s.stop()
	p.shows("#offline", "Your last change is waiting")

	s.Fleet = filepath.Join(t.TempDir(), "other.yaml")
	s.write("name: Other\n")
	s.start()
	p.shows("#offline", "Open the address that it printed")
	p.another(s.Address()).shows("h1", "Other")
	p.shows("#disk", "now serving another file")
	p.click("#save")
	p.want("the other file", s.file(), "name: Other\n")

	s.stop()
	s.Fleet = first
	s.start()
	p.another(s.Address())
	p.until(`fleetsheet.openFile.text.includes("cag: 3  # close")`)
	p.settle()
	s.stop()
	s.Port = 0
	s.start()
	p = p.another(s.Address())
	p.shows("#status", "unsaved changes")
	p.click("#save")
	testkit.Contains(t, s.file(), "crew: 7\n", "cag: 3  # close")
	p.click("#undo", "#undo")
	p.want("after undoing on another port", p.text(), gametest.ExampleText(t, "starter"))
}

func TestThePageNeedsTheSecret(t *testing.T) {
	t.Parallel()
	s := serve(t, "name: Private\n")
	start, _, _ := strings.Cut(s.Address(), "#")
	p := open(t, start)
	p.shows("#failure", "Open the address that fleetsheet printed")
	p.run("location.href = %q", s.Address())
	p.shows("h1", "Private")
}

func TestAFileThatDoesNotExistYetStartsFromAnExample(t *testing.T) {
	t.Parallel()
	s := serve(t, "")
	s.stop()
	s.Fleet = filepath.Join(t.TempDir(), "new.yaml")
	s.start()
	p := open(t, s.Address())
	p.click("#example-ember", "#save")
	p.want("the file", s.file(), gametest.ExampleText(t, "ember"))
}

func TestDraftsOfVersion1Open(t *testing.T) {
	t.Parallel()
	original := gametest.ExampleText(t, "starter")
	s := serve(t, original)
	p := open(t, s.Address())
	file := evaluate[struct{ ID, Version string }](p, "fleetsheet.diskFile")
	for key, draft := range map[string]map[string]any{
		file.ID: {
			"text":    original + "player: Kept\n",
			"base":    file.Version,
			"undo":    []string{original},
			"pending": []any{map[string]any{"op": "renameUnit", "unit": 0, "value": "Renamed"}},
		},
		"": {"text": "name: Of no file\n", "base": "", "undo": []string{}, "pending": []any{}},
	} {
		stored, err := json.Marshal(draft)
		testkit.Must(t, err)
		p.run(`for (const store of [localStorage, sessionStorage]) store.setItem(%q, %q)`, "fleetsheet:"+key, stored)
	}
	p.reload()
	p.reload()
	p.click("#save")
	testkit.Contains(t, s.file(), "player: Kept\n", "name: Renamed")
	p.click("#undo", "#undo")
	p.want("after undoing", p.text(), original)
	p.click("#home")
	p.want("the library", p.library(), "Of no file, fleet.yaml")
}
