//go:build browser

package browsertest

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// hit taps a box on a unit's record.
func (p *tab) hit(unit, track string, index int) {
	p.t.Helper()
	p.press(p.boxInPlay(unit, track, index, false), 1)
	p.settle()
}

// boxInPlay brings into view a box on a unit's record, or the icon before it, and returns its middle.
func (p *tab) boxInPlay(unit, track string, index int, isIcon bool) point {
	p.t.Helper()
	p.settle()
	return evaluate[point](p, `((name, track, index, isIcon, board) => {
		const card = board.cards.rows.find(card => card.units.some(unit => unit.name === name));
		const {number} = card.units.find(unit => unit.name === name);
		const boxes = card.drawing.boxes.filter(box => box.unit === number && !box.icon === !isIcon);
		const box = boxes.find(box => box.track === track && box.index === index);
		const face = document.querySelector("#card-" + board.side + "-" + card.index + " .face");
		face.scrollIntoView({block: "center"});
		const {X: x, Y: y} = middleOf(box.rect, face, card);
		const cards = document.querySelector("#cards");
		const frame = cards.getBoundingClientRect();
		if (y < frame.top + 20 || y > frame.bottom - 120) cards.scrollBy(0, y - (frame.top + frame.bottom) / 2);
		if (x > frame.right - 30) face.parentElement.scrollBy(x - frame.right / 2, 0);
		return middleOf(box.rect, face, card);
	})(%q, %q, %d, %t, fleetsheet.openFile.view.play)`, unit, track, index, isIcon)
}

// fight plays three turns of the example battle, on both sides, and writes its end.
func (p *tab) fight() {
	p.run(`navigator.wakeLock.request = async () => (globalThis.awake = true, {release() { globalThis.awake = false }})`)
	p.click("#play", named("Launch Red"), named("Markers and hits of Vigil"), `[id$="-bridge-hit"]`)
	p.until("awake")
	p.hit("Red", "torpedoes", 3)
	p.hit("Seen From Afar", "propulsion", 3)
	p.hit("First Light", "crew", 2)
	p.shows("#piece-L254", "Speed 6″ → 4″")
	p.run(`document.querySelector("#cards").scrollTo(0, 0)`)
	p.photograph("play")
	p.click("#side-1", named("Launch Ash"))
	p.hit("Home Fires", "crew", 11)
	p.shows("#piece-K345", "Out at the end of the turn")
	p.doubleClick(p.find("#end-turn"))
	p.shows("#total", "Turn 2 · 12 units")
	p.shows(".record.out", "Out")

	// This hit is a slip, which is undone below.
	p.hit("Flint", "crew", 7)
	p.click("#end-turn", "#undo", "#undo", named("Markers and hits of Flint"), `[id$="-jammed-left"]`)
	p.run("globalThis.delay = 60000")
	p.press(p.find("#side-0"), 1)
	p.reload()
	p.click(named("Land Red"))
	p.shows("#piece-F987", "ready on turn 4")
	p.shows("#piece-F379", "0 of 4 launched, 1 of 4 landed")
	p.click("#end-turn")
	p.shows("#notice", "Marker lifted from Vigil")
	p.hit("Wick", "targeting", 3)
	p.click("#end-turn", "#play-menu", "#print-sheets")
	testkit.Contains(p.t, p.downloaded("alliance-turn-4-sheets.pdf"), "%PDF")

	p.click("#end")
	p.shows("#tally-0", "Lost 1 of 13 units, worth 321 of 13,715 points")
	p.shows("#tally-1", "K476 Home Fires, K345 Soot")
	p.fill("#result-0", "won")
	p.fill("#ending-date", "Friday")
	p.click("#write-ending")
	p.shows("#total", "13,394 against 12,594 points")
}

// wantSurvivors checks the fleets' files, and that the next pack is the command's for them.
func (p *tab) wantSurvivors(files testkit.Files) {
	testkit.Contains(p.t, files["lantern.yaml"], "name: Seen From Afar, damage: {propulsion: 4}",
		"name: Wick, status: lost", "{name: Siege of Ceres, date: Friday, result: won, losses: [Wick], id: ")
	testkit.Contains(p.t, files["ember.yaml"], "name: Flint, conditions: [jammed-left]}", "name: Ash}")
	if strings.Contains(files["starter.yaml"], "torpedoes: 4") {
		p.t.Error("Red was not rearmed")
	}
	files["battle.yaml"] = p.text()
	battle, problems := fleetsheet.ReadAny("battle.yaml", files, fleetsheet.LoadOptions{})
	testkit.Must(p.t, problems.Err())
	var want bytes.Buffer
	testkit.Must(p.t, fleetsheet.Print(&want, battle, fleetsheet.PrintOptions{}))
	p.click("#pack")
	if p.downloaded("siege-of-ceres-pack.pdf") != want.String() {
		p.t.Error("the next battle's pack is not the command's")
	}
}

func TestAWholeBattleIsPlayedAndTheNextPrinted(t *testing.T) {
	inBothBrowsers(t, func(_ *testing.T, p *tab) {
		p.onATablet()
		p.click("#example-battle")
		p.fight()
		p.wantSurvivors(evaluate[testkit.Files](p, `(async () => {
			const resultOf = request => new Promise(done => { request.onsuccess = () => done(request.result) });
			const database = await resultOf(indexedDB.open("fleetsheet"));
			const records = await resultOf(database.transaction("files").objectStore("files").getAll());
			return Object.fromEntries(records.map(record => [record.name, record.text]));
		})()`))
	})
}

func TestABattleOnDiskIsUntouchedUntilItEnds(t *testing.T) {
	t.Parallel()
	s := serve(t, gametest.ExampleText(t, "battle"))
	folder := filepath.Dir(s.Fleet)
	testkit.Must(t, os.CopyFS(folder, fleets.Examples()))
	onDisk := func() testkit.Files {
		files := testkit.Files{}
		for _, name := range fleets.ExampleNames() {
			data, err := os.ReadFile(filepath.Join(folder, name+".yaml"))
			testkit.Must(t, err)
			files[name+".yaml"] = string(data)
		}
		return files
	}
	before := fmt.Sprint(onDisk())
	p := open(t, s.Address())
	p.onATablet()
	p.click("#play")
	p.hit("Wick", "crew", 3)
	p.click("#end-turn", "#end", "#discard-ending")
	p.want("the files after a battle is discarded", fmt.Sprint(onDisk()), before)
	p.fight()
	p.wantSurvivors(onDisk())
}

func TestAHostSetsUpABattle(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["site"](t))
	p.drop("ember.yaml", gametest.ExampleText(t, "ember"), "starter.yaml", gametest.ExampleText(t, "starter"),
		"corsairs.yaml", gametest.ExampleText(t, "corsairs"))
	p.click("#new-battle", ".side:first-of-type .quiet", "#candidate-1", ".side:first-of-type .quiet", "#candidate-1",
		".side:last-of-type .quiet", "#candidate-0")
	p.shows("#total", "13,715 against 3,414 points")
	p.click(named("Open First Patrol"))
	// This carrier is an ally's.
	p.set("li:last-child select", "Home Fires")
	p.click("#tab-fleet")
	p.fill("#fit-cost", "3200\r")
	p.click("#offer-0", "#home")
	p.shows("#total", "13,199 against")
	p.click("#downloads", `[id="download-packs.zip"]`)
	testkit.Contains(t, p.downloaded("new-battle-packs.zip"), "host.pdf", "first-patrol.pdf")
	p.click("#downloads", "#part")
	p.set("#part-groups", "Van")
	p.click(`[id="download-roster.txt"]`)
	if roster := p.downloaded("*-van-roster.txt"); !strings.Contains(roster, "H256") || strings.Contains(roster, "H113") {
		t.Errorf("the van's roster is:\n%s", roster)
	}
}

func TestAFitUnloadsAnAllysCraft(t *testing.T) {
	t.Parallel()
	const navy = "designs:\n" +
		"  Carrier: {type: CV, crew: 12, propulsion: 6, targeting: 5, movement: 6, cost: 700}\n" +
		"  Escort: {type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12, cost: 500}\n" +
		"  Wing: {type: Ftr, fighters: 3, targeting: 4, movement: 16, cost: 200}\n"
	p := open(t, hosts["serve"](t))
	p.drop("alpha.yaml", "name: Alpha\n"+navy+"ships: [{design: Escort}, {design: Carrier, name: Home}]\n",
		"beta.yaml", "name: Beta\n"+navy+"ships: [{design: Wing, name: Red, aboard: Home}]\n",
		"allies.yaml", "battle: Allies\nsides: [{name: One, fleets: [alpha.yaml, beta.yaml]}]\n")
	p.shows("#total", "1,400")
	p.click(named("Open Alpha"), "#tab-fleet")
	p.fill("#fit-cost", "500\r")
	p.shows("#offer-0", "Red of Beta")
	p.click("#offer-0", "#home")
	p.shows("#total", "700")
	p.click(named("Open Beta"))
	p.until(`fleetsheet.openFile.text.includes("name: Red}")`)
}
