//go:build browser

package browsertest

import (
	"encoding/base64"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fleetsheet/internal/testkit"
)

var (
	libraryWalkSeeds = flag.Int("library.seeds", 2, "how many random walks to take over the library")
	libraryWalkSteps = flag.Int("library.steps", 60, "how many steps each takes")
)

// The walk does at random all that a player can do to a library, in two tabs of which either may be behind the other.
// Each file says in a comment which file it is and which it was made to use, so the test knows what each should print
// without asking the app. Few names are used, so that they are always meeting.
func TestNoPackChangesOnARandomWalkOverTheLibrary(t *testing.T) {
	t.Parallel()
	for seed := range uint64(*libraryWalkSeeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			first := open(t, hosts["serve"](t), deaf)
			w := &walk{t: t, random: rand.New(rand.NewPCG(seed, 1)), files: map[string]*walkFile{}}
			w.packs = map[string]string{}
			tabs := []*tab{first, first.another(first.address, deaf)}
			for range *libraryWalkSteps {
				w.tab = pick(w, tabs)
				w.step()
				w.checkPacks()
			}
			for _, w.tab = range tabs {
				w.run("globalThis.deaf = false")
				w.catchUp()
			}
			w.checkBackup()
		})
	}
}

// walk is one walk, with the tab that is taking the present step.
type walk struct {
	*tab
	t      *testing.T
	random *rand.Rand
	// files holds each file that the walk has made, by its number.
	files map[string]*walkFile
	// packs holds the command's pack for each set of texts that has been met.
	packs map[string]string
	// checked counts the packs that have been compared.
	checked int
}

// walkFile is what the walk knows of a file that it has made.
type walkFile struct {
	// id is that of its record. Copies have the same number, but nothing is made to use them.
	id string
	// lastWhole is its text when that could last be read.
	lastWhole string
	// wasCleared is set once it has been cleared for good, after which what it used may be gone.
	wasCleared bool
}

var (
	// The comment is "# file 7 uses 2 5".
	walkComment = regexp.MustCompile(`# file (\d+) uses(.*)`)
	walkTitles  = []string{"Navy", "Raid", "Home"}
)

const halfTyped = "# half typed\n"

func pick[T any](w *walk, from []T) T { return from[w.random.IntN(len(from))] }

func (w *walk) comment(uses ...string) string {
	number := fmt.Sprint(len(w.files))
	w.files[number] = &walkFile{}
	return "# file " + number + " uses " + strings.Join(uses, " ") + "\n"
}

func numberOf(r record) string { return walkComment.FindStringSubmatch(r.Text)[1] }

func (w *walk) navyText() string {
	crew := fmt.Sprint("crew: ", 1+w.random.IntN(40))
	return w.comment() + "name: " + pick(w, walkTitles) + "\n" + strings.Replace(navy, "crew: 4", crew, 1)
}

func (w *walk) fleetText(navyNumber, path string) string {
	title := pick(w, []string{"", "name: " + pick(w, walkTitles) + "\n"})
	return w.comment(navyNumber) + title + "include: " + path + "\nships: [{design: Pike}]\n"
}

func (w *walk) step() {
	steps := []struct {
		name string
		take func()
	}{
		{"drop a navy and a fleet", w.dropPair},
		{"start a navy", func() { w.home(); w.newFleet(w.navyText()) }},
		{"start a fleet", w.startFleet},
		{"drop a battle", w.dropBattle},
		{"rename", w.renameOne},
		{"copy", func() { w.pressOne("copy") }},
		{"delete", func() { w.pressOne("delete") }},
		{"delete", func() { w.pressOne("delete") }},
		{"restore", func() { w.pressOne("restore") }},
		{"clear", w.clear},
		{"open", func() { w.pressOne("open") }},
		{"edit", w.editOpenFile},
		{"leave half typed, or mend", w.breakOrMend},
		{"play", w.play},
		{"fall behind, or catch up", func() { w.run("globalThis.deaf = !globalThis.deaf") }},
	}
	chosen := steps[0]
	if len(w.files) > 0 {
		chosen = pick(w, steps)
	}
	w.t.Log(chosen.name)
	chosen.take()
}

func (w *walk) has(selector string) bool {
	return evaluate[bool](w.tab, "Boolean(document.querySelector(%q))", selector)
}

func (w *walk) home() {
	for w.has("#home") {
		w.click("#home")
	}
}

func (w *walk) catchUp() {
	w.home()
	w.run(`await (await import("/library/records.js")).load()`)
	w.settle()
}

// pressOne presses one of a kind of button in the library, and reports whether there was any.
func (w *walk) pressOne(kind string) bool {
	w.home()
	w.showDeleted()
	ids := evaluate[[]string](w.tab, `[...document.querySelectorAll("li [id^=%s-]")].map(button => button.id)`, kind)
	if len(ids) == 0 {
		return false
	}
	// A notice may be over the button, and the other tab may be changing the list.
	w.run("document.getElementById(%q)?.click()", pick(w, ids))
	w.settle()
	return true
}

// listed returns the files that the walk made itself, that are listed and whole, and whose text has some words.
func (w *walk) listed(words string) []record {
	w.catchUp()
	return slices.DeleteFunc(w.records(), func(r record) bool {
		isWhole := !r.Deleted && r.isFile() && strings.Contains(r.Text, words) && !strings.Contains(r.Text, halfTyped)
		return !isWhole || w.files[numberOf(r)].id != r.ID || w.files[numberOf(r)].wasCleared
	})
}

func (w *walk) dropPair() {
	navyText := w.navyText()
	path := pick(w, []string{"navy.yaml", "../navies/Navy.yaml"})
	w.drop("navy.yaml", navyText, "raid.yaml", w.fleetText(numberOf(record{Text: navyText}), path))
}

func (w *walk) startFleet() {
	if navies := w.listed("designs:"); len(navies) > 0 {
		used := pick(w, navies)
		w.newFleet(w.fleetText(numberOf(used), pick(w, []string{"", "../navies/"})+used.Name))
	}
}

func (w *walk) dropBattle() {
	if fleets := w.listed("ships:"); len(fleets) > 0 {
		a, b := pick(w, fleets), pick(w, fleets)
		sides := fmt.Sprintf("sides: [{name: A, fleets: [%s]}, {name: B, fleets: [%s]}]\n", a.Name, b.Name)
		w.drop("home.yaml", w.comment(numberOf(a), numberOf(b))+sides)
	}
}

func (w *walk) renameOne() {
	if !w.pressOne("rename") || !w.has("#answer") {
		return
	}
	w.fill("#answer", pick(w, walkTitles)+"\r")
	// A text that cannot be read cannot be given a title.
	if w.has("#answer") {
		w.click("#close-dialog")
	}
}

func (w *walk) clear() {
	w.home()
	if w.has("#clear-deleted") {
		w.run(`document.querySelector("#clear-deleted")?.click()`)
		w.click("#clear-for-good")
	}
}

// openAFile leaves open any file that is, even if the other tab has deleted it. It reports whether one is open.
func (w *walk) openAFile() bool {
	if !w.has("#tab-yaml") {
		w.pressOne("open")
	}
	return w.has("#tab-yaml")
}

func (w *walk) editOpenFile() {
	if w.openAFile() {
		crew := regexp.MustCompile(`crew: \d+`)
		w.retype(crew.ReplaceAllString(w.text(), fmt.Sprint("crew: ", 1+w.random.IntN(40))) + "# edited\n")
	}
}

func (w *walk) breakOrMend() {
	if !w.openAFile() {
		return
	}
	text := w.text()
	file := w.files[numberOf(record{Text: text})]
	if strings.Contains(text, halfTyped) {
		w.retype(file.lastWhole)
		return
	}
	file.lastWhole = text
	comment := walkComment.FindString(text) + "\n"
	w.retype(halfTyped + pick(w, []string{text + `notes: "open`, comment + "include: nav"}))
}

func (w *walk) play() {
	if w.openAFile() && w.has("#play") {
		w.click("#play")
	}
}

// sources returns a file with all that it was made to use, each under its present name. It returns nil if any of them
// is half typed, or has been cleared since.
func (w *walk) sources(top record, byID map[string]record) testkit.Files {
	if strings.Contains(top.Text, halfTyped) || w.files[numberOf(top)].wasCleared {
		return nil
	}
	files := testkit.Files{top.Name: top.Text}
	for number := range strings.FieldsSeq(walkComment.FindStringSubmatch(top.Text)[2]) {
		used := byID[w.files[number].id]
		if used.isCleared() {
			w.t.Fatalf("%s was cleared, though %s uses it", used.Name, top.Name)
		}
		theirs := w.sources(used, byID)
		if theirs == nil {
			return nil
		}
		for name, text := range theirs {
			files[name] = text
			files["../navies/"+name] = text
		}
	}
	return files
}

// printable returns the pack that each listed fleet and battle should have, by its record.
func (w *walk) printable() map[*record]string {
	records := slices.DeleteFunc(w.records(), func(r record) bool { return !r.isFile() })
	byID := map[string]record{}
	for _, r := range records {
		byID[r.ID] = r
		if !r.isCleared() && w.files[numberOf(r)].id == "" {
			w.files[numberOf(r)].id = r.ID
		}
	}
	for _, file := range w.files {
		file.wasCleared = file.wasCleared || byID[file.id].isCleared()
	}
	packs := map[*record]string{}
	isTaken := map[string]bool{}
	for _, r := range slices.DeleteFunc(records, func(r record) bool { return r.Deleted }) {
		if isTaken[r.Name] {
			w.t.Fatalf("two files are called %s", r.Name)
		}
		isTaken[r.Name] = true
		if files := w.sources(r, byID); files != nil && !strings.Contains(r.Text, "designs:") {
			key := fmt.Sprint(r.Name, files)
			if w.packs[key] == "" {
				w.packs[key] = printed(w.t, files, r.Name)
			}
			packs[&r] = w.packs[key]
		}
	}
	return packs
}

// checkPacks asks the tab that has just taken a step, so the other may stay behind.
func (w *walk) checkPacks() {
	for r, want := range w.printable() {
		got := evaluate[string](w.tab, `(async () => {
			await (await import("/library/records.js")).load();
			const {call} = await import("/engine/core.js");
			return (await call("download", {name: %q, text: %q, download: "pack.pdf"})).data;
		})()`, r.Name, r.Text)
		if got != base64.StdEncoding.EncodeToString([]byte(want)) {
			w.t.Fatalf("the pack of %s has changed, in:\n%s", r.Name, w.summary())
		}
		w.checked++
	}
	w.settle()
}

func (w *walk) checkBackup() {
	if w.checked < *libraryWalkSteps/2 {
		w.t.Errorf("only %d packs were compared", w.checked)
	}
	backup, unzipped := w.backUp()
	for r, want := range w.printable() {
		if commandsPack(w.t, unzipped, r.Name) != want {
			w.t.Errorf("the command's pack of %s from the backup is another", r.Name)
		}
	}
	clean := open(w.t, hosts["serve"](w.t))
	clean.drop("backup.zip", backup)
	clean.wantLibraryOf(w.tab)
}
