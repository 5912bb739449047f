//go:build browser

package browsertest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet/battles/battletest"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

const raid = "name: Raid\ninclude: navy.yaml\nships: [{design: Pike}]\n"

// newFleet starts a fleet in the app, so that its file is named for its title, and returns to the library.
func (p *tab) newFleet(text string) {
	p.t.Helper()
	p.click("#new-rcr")
	p.retype(text)
	p.click("#home")
}

func TestAFilesNameNeverChangesUnderItsUsers(t *testing.T) {
	everywhere(t, func(_ *testing.T, p *tab) {
		p.newFleet("name: Navy\n" + navy)
		p.newFleet(raid)
		p.rename("Navy", "Royal Navy")
		for _, halfTyped := range []string{raid + `notes: "open`, "include: nav", "name: Raid"} {
			p.openFile("raid.yaml")
			p.retype(halfTyped)
			p.click("#home")
			p.openFile("raid.yaml")
			p.retype(raid)
			p.shows("#total", "1 unit, 22 points")
			p.click("#home")
		}
	})
}

func TestFleetsKeepTheirOwnNavyWhateverIsDeleted(t *testing.T) {
	inBothBrowsers(t, func(_ *testing.T, p *tab) {
		p.newFleet("name: Navy\n" + navy)
		p.newFleet(raid)
		p.click(named("Delete Navy"))
		p.newFleet("name: Navy\n" + strings.Replace(navy, "crew: 4", "crew: 9", 1))
		p.shows("#library", "Raid1 unit, 22 points")
		p.showDeleted()
		p.shows("details", "Kept for Raid")
		p.lacks("#clear-deleted")
		p.photograph("kept-for")
		p.click(named("Restore Navy"))
		p.want("the library", p.library(), "Navy, Navy, Raid")
		p.openFile("raid.yaml")
		p.wantPack("navy.yaml", navy)
	})
}

func TestAFleetAboardAnAllyPrintsTheSameOnceItsBattleIsDeleted(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["serve"](t))
	var files []string
	examples := battletest.Examples(t, battletest.Guests(1))
	for _, name := range []string{"battle.yaml", "lantern.yaml", "starter.yaml", "ember.yaml", "corsairs.yaml"} {
		files = append(files, name, examples[name])
	}
	p.drop(files...)
	pack := func() string {
		p.openFile("corsairs.yaml")
		p.click("#pack", "#home")
		return p.downloaded("*.pdf")
	}
	p.click("#home")
	before := pack()
	p.click(named("Copy Siege of Ceres"), named("Delete Siege of Ceres"), named("Delete Kindling Squadron"))
	if pack() != before {
		t.Error("the pack has changed")
	}
	p.openFile("corsairs.yaml")
	p.click("#share")
	p.shows("#notice", "send its battle")
}

func TestAFleetThatIsRevivedGetsANameOfItsOwn(t *testing.T) {
	everywhere(t, func(t *testing.T, p *tab) {
		p.click("#example-starter", "#home")
		other := p.another(p.address)
		other.click("#library .entry", "#tab-fleet")
		p.click(named("Delete First Patrol"))
		p.clearDeleted()
		other.shows("#status", "Deleted from the library")
		p.click("#example-starter", "#home")
		other.fill(field("player"), "Back")
		other.shows("#status", "Saved in this browser")
		p.shows("#library", "first-patrol-2.yaml")
		_, unzipped := p.backUp()
		if commandsPack(t, unzipped, "first-patrol-2.yaml") != packOf(t, other.text()) {
			t.Error("the backup lacks the revived fleet")
		}
	})
}

func TestABackupHasTheBattleInPlayAndUnsavedWork(t *testing.T) {
	t.Parallel()
	s := serve(t, "name: Raid\ninclude: navies/navy.yaml\nships: [{design: Pike}]\n")
	testkit.Must(t, os.Mkdir(filepath.Join(s.Fleet, "../navies"), 0o755))
	testkit.Must(t, os.WriteFile(filepath.Join(s.Fleet, "../navies/navy.yaml"), []byte(navy), 0o644))
	p := open(t, s.Address())
	p.click("#tab-fleet")
	p.fill(field("player"), "Unsaved")
	unsaved := p.text()
	p.click("#home", "#example-battle", "#play")
	p.hit("First Light", "crew", 2)
	p.click("#end-turn", "#home", "#home")
	backup, unzipped := p.backUp()
	if commandsPack(t, unzipped, "unsaved/fleet/fleet.yaml") != packOf(t, unsaved, "navies/navy.yaml", navy) {
		t.Error("the command does not print the unsaved work from the backup")
	}

	s.stop()
	s.LibraryFolder = t.TempDir()
	s.Port = 0
	s.start()
	clean := open(t, s.Address())
	clean.click("#home")
	clean.drop("backup.zip", backup)
	clean.wantLibraryOf(p)
	clean.drop("backup.zip", backup)
	clean.shows("#notice", "has that already")
	clean.click("#open-served")
	clean.want("the unsaved work", clean.text(), unsaved)
	clean.shows("#status", "unsaved changes")
	clean.click("#home", "#library .entry")
	clean.shows("#total", "Turn 2")
	clean.click("#end", "#write-ending")
	testkit.Contains(t, clean.summary(), "First Light, damage: {crew: 3}")
}

func TestTheBackupThatAFullStoreOffersHasTheBattleInPlay(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["file"](t), `IDBObjectStore.prototype.put = () => {
		throw new DOMException("", "QuotaExceededError") }`)
	p.click("#example-starter", "#play", "#end-turn", "#rescue")
	clean := open(t, hosts["serve"](t))
	clean.drop("backup.zip", p.downloaded("*.zip"))
	clean.click("#library .entry")
	clean.shows("#total", "Turn 2")
}

func TestABackupSuitsTheCommandAndAddsNoDuplicate(t *testing.T) {
	everywhere(t, func(t *testing.T, p *tab) {
		text := strings.Replace(raid, "navy.yaml", "../navies/Home.yaml", 1)
		p.drop("home.yaml", navy)
		p.drop("raid.yaml", text)
		p.click("#pack")
		pack := p.downloaded("raid-pack.pdf")
		p.click("#home")
		backup, unzipped := p.backUp()
		if commandsPack(t, unzipped, "raid.yaml") != pack {
			t.Error("the command's pack from the backup is not the app's")
		}
		p.drop("backup.zip", backup)
		p.want("the library", p.library(), "Raid, home")
	})
}

func TestOneFileCarriesWhatALinkCannot(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, p *tab) {
		files := []string{"g/game.yaml", battletest.Skiffs, "flag.svg", crest, "Go.ttf", string(goregular.TTF)}
		p.drop(append(files, "f.yaml", battletest.Flotilla+"name: Oars\nemblem: flag.svg\nprint: {font: Go.ttf}\n")...)
		p.click("#share")
		p.shows("dialog", "cannot carry your pictures and font")
		p.photograph("share")
		p.click("#download-bundle")
		bundle := p.downloaded("oars-bundle.zip")

		reader := p.elsewhere(hosts["serve"](t))
		reader.drop("flag.svg", strings.Replace(crest, "navy", "green", 1))
		reader.drop("oars-bundle.zip", bundle)
		reader.click("#pack")
		if reader.downloaded("oars-pack.pdf") != packOf(t, p.text(), files...) {
			t.Error("the other player's pack is not the sender's")
		}
	})
}

func TestAChangedGameIsOfferedToItsFleets(t *testing.T) {
	everywhere(t, func(_ *testing.T, p *tab) {
		p.drop("g/game.yaml", battletest.Skiffs, "f.yaml", battletest.Flotilla)
		p.shows("#total", "2 units, 16 points")
		p.drop("g/game.yaml", strings.Replace(battletest.Skiffs, "3 * half", "4 * half", 1))
		p.shows("#notice", "f still uses the old one")
		p.photograph("offer")
		p.click("#notice-action")
		p.shows("#total", "2 units, 20 points")
		p.click("#notice-action")
		p.shows("#total", "2 units, 16 points")
	})
}

func TestAFileThatIsNoLongerTextOnDiskCanBeReplaced(t *testing.T) {
	t.Parallel()
	s := serve(t, "name: One\n")
	p := open(t, s.Address())
	p.fill(field("name"), "Mine")
	s.write("name: Caf\xe9\n")
	p.shows("#disk", "cannot be read")
	p.click("#save", "#replace-disk")
	p.want("the file", s.file(), "name: Mine\n")
	p.lacks("dialog")
	p.click("#home")
	p.want("the library", p.library(), "Café, fleet.yaml")
}

func TestWhatIsPastedOrOpenedByMistake(t *testing.T) {
	everywhere(t, func(_ *testing.T, p *tab) {
		p.find("#restore")
		p.click("#example-starter", "#pack")
		p.drop("pack.pdf", p.downloaded("*.pdf"))
		p.shows("#notice", "pack.pdf is not a fleet")
		p.click("#share")
		link := evaluate[string](p, `document.querySelector("#link").value`)
		p.click("#close-dialog", "#home", "#open-link")
		p.fill("#answer", "("+link+").\r")
		p.shows("#notice", "your own copy")
	})
}

func TestALostEditIsNeverCalledSaved(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["serve"](t))
	p.click("#example-starter")
	p.run(`globalThis.send = fetch; globalThis.fetch = async () => new Response("it broke", {status: 500})`)
	p.fill(field("crew"), "7")
	p.shows("#status", "Your last change was not made")
	p.want("the text", p.text(), gametest.ExampleText(t, "starter"))
	p.until(`document.querySelector(%q).value !== "7"`, field("crew"))
	p.run(`globalThis.fetch = send`)
	p.fill(field("crew"), "7")
	p.shows("#status", "Saved in this browser")
	p.lacks(".notice.failed")
}

func TestAConsequenceStaysInViewUntilItIsDismissedOrUndone(t *testing.T) {
	everywhere(t, func(t *testing.T, p *tab) {
		p.click("#example-ember", "#tab-units", named("Remove Home Fires"))
		news := evaluate[string](p, `document.querySelector("#notice p").textContent`)
		testkit.Contains(t, news, "Ash")
		p.click("#tab-fleet")
		p.fill(field("player"), "A")
		p.click("#pack")
		p.downloaded("*.pdf")
		p.shows(".notices", news)
		p.photograph("lasting")
		p.click("#undo", "#undo")
		p.until(`!document.querySelector(".notices").textContent.includes(%q)`, news)
	})
}

// The files in testdata/released are the browser's store and a backup, after real use of the build at 7f30b75. That
// left two fleets of one name, a deleted navy with a namesake, and a battle in play. Nothing may edit them.
func TestALibraryOfVersion1OpensWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/released/library-1.json")
	testkit.Must(t, err)
	inBothBrowsers(t, func(t *testing.T, p *tab) {
		p.run(withStore+`for (const record of %s) await resultOf(store.put(record))`, stored)
		before := p.records()
		p.reload()
		p.want("the library", p.library(), releasedTitles)
		for i, now := range p.records() {
			was := before[i]
			if now.contents(t) != was.contents(t) || now.Deleted != was.Deleted || len(now.Undo) != len(was.Undo) {
				t.Errorf("%s has changed", was.Name)
			}
		}
		var names []string
		for _, r := range slices.DeleteFunc(p.records(), func(r record) bool { return r.Deleted || !r.isFile() }) {
			names = append(names, r.Name)
		}
		if len(slices.Compact(slices.Sorted(slices.Values(names)))) != len(names) {
			t.Errorf("two files share a name: %q", names)
		}
		p.wantReleasedFleets()

		// The half-typed fleet was stored with no sign of its navy, which must still be kept for it.
		p.click(named("Delete Reserve"))
		p.clearDeleted()
		p.openFile("half.yaml")
		p.click("#undo")
		p.shows("#total", "1 unit, 25 points")
		p.click("#home", "#library .entry")
		p.shows("#total", "Turn 2")
		p.click("#end", "#write-ending")
		testkit.Contains(t, p.summary(), "First Light, damage: {crew: 3}")
	})
}

const releasedTitles = "First Patrol, Hired Hounds, Kindling Squadron, Long Watch, Oars, Raid, Reserve, Royal Navy, " +
	"Saltmarsh Squadron, Saltmarsh Squadron, Siege of Ceres, Siege of Ceres, Skiffs, flag, half"

// wantReleasedFleets checks that the fleets have the points that the release gave them.
func (p *tab) wantReleasedFleets() {
	p.t.Helper()
	for _, line := range []string{"Raid1 unit, 22 points", "Oars2 units, 16 points", "13,715 against"} {
		p.shows("#library", line)
	}
	p.openFile("oars.yaml")
	p.wantPack("g/game.yaml", battletest.Skiffs, "flag.svg", crest)
	p.click("#home")
}

func TestABackupOfVersion1Restores(t *testing.T) {
	t.Parallel()
	backup, err := os.ReadFile("testdata/released/backup-1.zip")
	testkit.Must(t, err)
	p := open(t, hosts["serve"](t))
	p.drop("backup.zip", string(backup))
	p.wantReleasedFleets()
	restored := p.summary()
	p.drop("backup.zip", string(backup))
	p.want("after restoring it again", p.summary(), restored)
}
