//go:build browser

package browsertest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// twoCarriers has a standard carrier that is full, and two more with room.
const twoCarriers = `name: Deck Force
designs:
  Nest: {type: CV, crew: 6, propulsion: 4, targeting: 4, movement: 6}
  Wing: {type: Ftr, fighters: 4, targeting: 4, movement: 12}
  Pike: {type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12}
  Lance: {type: Ftr, fighters: 4, targeting: 5, movement: 12}
ships:
  - {design: Nest, names: [Ark, Barge, Cradle]}
  - {design: Wing, name: Red, aboard: Ark}
  - {design: Wing, count: 7, aboard: Ark}
`

// openServed opens a fleet under serve, which runs the same page as the site with no long build.
func openServed(t *testing.T, text string) *tab {
	t.Parallel()
	return open(t, serve(t, text).Address())
}

// passThrough presses keys on a list or a field, and waits for whatever they may have started.
func (p *tab) passThrough(selector, keys string) {
	p.t.Helper()
	p.find(selector)
	p.run(`document.querySelector(%q).focus()`, selector)
	for _, key := range keys {
		p.keys(string(key))
		p.settle()
	}
}

func (p *tab) textHas(words ...string) {
	p.t.Helper()
	testkit.Contains(p.t, p.text(), words...)
}

func TestOnlyTheChosenValueOfAListCounts(t *testing.T) {
	p := openServed(t, twoCarriers)
	// The first value is light, which would unload four squadrons.
	p.passThrough(field("size"), strings.Repeat(kb.ArrowDown, 3))
	p.want("while passing", p.text(), twoCarriers)
	p.passThrough(field("size"), kb.Enter)
	p.want("after Enter", p.text(), strings.Replace(twoCarriers, "type: CV,", "type: CV, size: super,", 1))
	p.click("#undo")
	p.want("after one Undo", p.text(), twoCarriers)

	p.passThrough(field("size"), "l"+kb.Escape+kb.Tab)
	p.want("after type-ahead and Escape", p.text(), twoCarriers)
	p.passThrough(field("size"), kb.ArrowDown+kb.ArrowUp+kb.Tab)
	p.want("after coming back", p.text(), twoCarriers)

	// Red cannot stay aboard as a Pike, which is on the way to Lance.
	p.click("#tab-units", named("Details of Red"))
	p.passThrough(field("design"), kb.ArrowDown+kb.ArrowDown+kb.Tab)
	p.textHas("{design: Lance, name: Red, aboard: Ark}")
	p.passThrough(field("aboard"), kb.ArrowUp+strings.Repeat(kb.ArrowDown, 3)+kb.Enter)
	p.textHas("name: Red, aboard: Cradle}")
	p.want("steps", evaluate[string](p, "String(fleetsheet.openFile.undo.length)"), "2")
}

func TestAValuePickedFromAnOpenListCountsAtOnce(t *testing.T) {
	p := openServed(t, twoCarriers)
	p.passThrough(field("size"), " ")
	p.until(`document.querySelector("select:open")`)
	p.keys(kb.End + kb.Enter)
	p.until(`fleetsheet.openFile.text.includes("size: super")`)
}

func TestAValueThatIsWaitingInAListIsNotLost(t *testing.T) {
	p := openServed(t, twoCarriers)
	p.passThrough(field("size"), kb.End)
	p.run(`dispatchEvent(new KeyboardEvent("keydown", {key: "z", ctrlKey: true}))`)
	p.settle()
	p.want("after Undo", p.text(), twoCarriers)
	p.click("#redo")
	p.textHas("size: super")

	// A script's click moves no focus, as on a touch screen.
	p.passThrough(field("size"), kb.ArrowUp)
	p.run(`document.querySelector(".gold").click()`)
	p.downloaded("*.pdf")
	p.textHas("size: standard")

	p.passThrough(field("size"), kb.End)
	p.reload()
	p.until(`fleetsheet.openFile.text.includes("size: super")`)
}

func TestAPartIsFoundInTheCatalogue(t *testing.T) {
	p := openServed(t, "game: full-thrust\ndesigns: {Ark: {type: Fleet tender, mass: 20, hull: 6}}\n")
	p.click(".parts > button")
	p.photograph("catalogue")
	p.click("#book-0", "#book-2")
	p.want("the alien parts", evaluate[string](p, `document.querySelector("#dialog-catalogue .shelf").innerText`),
		"Weapons\nK-gun\nKinetic penetrator pack\nPulser\nPlasma bolt launcher")
	p.click("#part-pulser", ".parts > button")
	p.fill("#find-part", "kgun")
	p.shows(".catalogue", "K-gun")
	p.fill("#find-part", "damage control")
	p.shows(".catalogue", "Repair party")
	p.fill("#find-part", "pds"+kb.Enter)
	p.want("parts", evaluate[string](p, `[...document.querySelectorAll(".part b")].map(e => e.textContent).join()`),
		"Pulser,Point defence")

	p.shows("input[id^=made-up-]", "Fleet tender")
	p.fill("input[id^=made-up-]", "Q-ship"+kb.Enter)
	p.textHas("type: Q-ship")
}

func TestNumbersThatArePassedThroughLeaveNoTrace(t *testing.T) {
	p := openServed(t, twoCarriers)
	p.click("#overrides")
	p.passThrough(field("hangar"), kb.ArrowDown+kb.ArrowDown+kb.ArrowUp+kb.ArrowUp+kb.Tab)
	p.shows("#overrides", "Optional")
	p.passThrough(field("hangar"), "40"+kb.Tab)
	p.shows("#overrides", "Set by you: hangar 40")
	p.textHas("name: Red, aboard: Ark}", "count: 7, aboard: Ark}")
	p.lacks(".notice")

	p.fill(field("hangar"), "8"+kb.Escape)
	p.textHas("hangar: 40")
	p.passThrough(field("crew"), kb.ArrowUp)
	p.run(`dispatchEvent(new KeyboardEvent("keydown", {key: "z", ctrlKey: true}))`)
	p.settle()
	p.textHas("type: CV, crew: 6")
	p.lacks(".notice")

	p.fill(field("hangar"), "28"+kb.Enter)
	p.shows(".notice", "Wing 7 cannot stay aboard, since Ark has no room for it.")
	p.click(".notice button")
	p.lacks("#stale")
	p.lacks(".notice")
}

func TestAHangarThatHalvesCanBeKept(t *testing.T) {
	p := openServed(t, twoCarriers)
	p.click("#add-design", "#type-CL")
	p.shows(".notice", "which makes it a light carrier")
	p.photograph("editing-hangar")
	p.click(".notice button")
	p.textHas("size: standard")
	p.want("ashore", evaluate[string](p, `fleetsheet.openFile.view.model.units.rows
		.filter(unit => unit.aboard?.value === "").map(unit => unit.name).join()`), "")
}

func TestShipsAreNamedOnTheirDesign(t *testing.T) {
	p := openServed(t, gametest.ExampleText(t, "starter"))
	p.click(p.chip("Whippet"), ".ships [id^=add-unit-]")
	p.keys("Zephyr" + kb.Enter)
	p.settle()
	p.fill(named("Name of Whippet 1"), "Gale"+kb.Enter)
	p.want("units", p.units(), "Early Start, Spare Room, Gale, Whippet 2, Red, Gold, Zephyr")
	p.want("Hangar and Cost in view", evaluate[string](p, `[...document.querySelectorAll(".card label")]
		.filter(e => e.checkVisibility() && /Hangar|Cost/.test(e.textContent)).join()`), "")
}

func TestPastedCellsKeepTheirLinesAndQuotesAndPrintInThePack(t *testing.T) {
	p := openServed(t, gametest.ExampleText(t, "full-thrust"))
	p.click("#tab-extras", "#add-table")
	p.shows(".tab-extras", "and they print in the pack.")
	for cell, pasted := range map[string]string{
		"Row 1, column 1": "1\t\"Crew,\nthen hull\"\n",
		"Row 2, column 2": "\"6\"\" range\"\n",
	} {
		p.run(`const clipboardData = new DataTransfer();
			clipboardData.setData("text/plain", %q);
			document.querySelector(%q).dispatchEvent(new ClipboardEvent("paste", {clipboardData}))`, pasted, named(cell))
		p.settle()
	}
	p.want("cells", evaluate[string](p, `[...document.querySelectorAll("tbody textarea")].map(e => e.value).join("|")`),
		"1|Crew,\nthen hull|2|6\" range|3|")

	p.click(".gold")
	reading := exec.Command(testkit.Tool(t, "pdftotext"), "-", "-")
	reading.Stdin = strings.NewReader(p.downloaded("*-pack.pdf"))
	printed, err := reading.Output()
	testkit.Must(t, err)
	testkit.Contains(t, string(printed), "then hull")
}

// cutWords lists the texts in the panel that are too wide for their places.
const cutWords = `(() => {
	const ruler = document.createElement("canvas").getContext("2d");
	const isCut = (e) => {
		if (e.matches(".arc span")) {
			const {left, right, top, bottom} = e.getBoundingClientRect();
			const y = (top + bottom) / 2;
			return [left + 1, right - 1].some(x => document.elementFromPoint(x, y)?.closest(".arc") !== e.parentElement);
		}
		if (!e.matches("input")) return e.scrollWidth > e.clientWidth + 1 && e.clientWidth > 0;
		const style = getComputedStyle(e);
		ruler.font = style.font;
		const room = e.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
		return ruler.measureText(e.value || e.placeholder).width > room;
	};
	return [...document.querySelectorAll("#panel, #panel :is(input[type=text], label, .kind span, .arc span)")]
		.filter(e => e.checkVisibility() && (e.scrollIntoView({block: "center"}), isCut(e)))
		.map(e => e.value || e.placeholder || e.textContent).join(", ");
})()`

func TestTheFormsShowWholeWords(t *testing.T) {
	const sailingGame = `title: Sail
keys:
  design:
    hull: {}
    guns: {kind: arcs, options: [bow, starboard, stern, port], default: "['starboard']"}
tracks: [{track: hull, boxes: hull}]
`
	const refit = "designs:\n  Refit: {type: carrier}\n"
	for name, text := range map[string]string{
		"standard":    gametest.ExampleText(t, "standard"),
		"full-thrust": gametest.ExampleText(t, "full-thrust"),
		"megacarrier": "game: megacarrier\n" + refit + "ships: [{design: Refit}, {design: destroid, aboard: Refit}]\n",
		"sail":        "game: ./sail\ndesigns: {Sloop: {hull: 4}}\nships: [{design: Sloop}]\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			host := serve(t, text)
			folder := filepath.Join(filepath.Dir(host.Fleet), "sail")
			testkit.Must(t, os.Mkdir(folder, 0o755))
			testkit.Must(t, os.WriteFile(filepath.Join(folder, "game.yaml"), []byte(sailingGame), 0o644))
			p := open(t, host.Address())
			p.do(chromedp.EmulateViewport(1280, 800))
			for _, screen := range []string{"desk", "phone"} {
				for _, form := range []string{"designs", "units", "fleet"} {
					p.click("#tab-" + form)
					p.find("#panel input")
					p.photograph("editing-" + name + "-" + form + "-" + screen)
					p.want("cut in "+form+" on a "+screen, evaluate[string](p, "%s", cutWords), "")
				}
				p.onAPhone()
			}
		})
	}
}

const unevenBattle = `battle: Raid
sides:
  - {name: Blue, budget: 20000, fleets: [standard.yaml]}
  - {name: Red, fleets: [lantern.yaml, ember.yaml]}
`

// evenAndFit uses both buttons of the uneven battle. The function returns the text of its dearer fleet.
func evenAndFit(t *testing.T, p *tab, dearerFleet func() string) {
	start := gametest.ExampleText(t, "standard")
	p.shows(".side", "over its budget")
	before := evaluate[string](p, "fleetsheet.openFile.view.battle.summary")
	p.photograph("editing-battle")
	p.click("#even-sides")
	p.shows("#evened", "Home Fleet: ")
	p.shows(".evening", "The sides are even: 13 points apart")
	testkit.Contains(t, dearerFleet(), "status: reserve")
	p.photograph("editing-evened")

	p.click("#undo-evening")
	p.until("fleetsheet.openFile.view.battle.summary === %q", before)
	p.want("after Undo", dearerFleet(), start)

	p.onAPhone()
	p.click("[id^=fit-side-]")
	p.photograph("editing-fit-side")
	p.click("#offer-0")
	p.lacks("[id^=fit-side-]")
	p.photograph("editing-fitted")
	if points := gametest.Force(t, dearerFleet()).Points; points > 20000 || points < 19600 {
		t.Errorf("the fleet costs %d", points)
	}
}

func TestTheSidesAreEvenedInTheLibrary(t *testing.T) {
	everywhere(t, func(t *testing.T, p *tab) {
		files := []string{"raid.yaml", unevenBattle}
		for _, name := range []string{"standard", "lantern", "ember"} {
			files = append(files, name+".yaml", gametest.ExampleText(t, name))
		}
		p.drop(files...)
		evenAndFit(t, p, func() string {
			p.click(named("Open Home Fleet"))
			text := p.text()
			p.run("history.back()")
			p.find("#add-side")
			p.settle()
			return text
		})
	})
}

func TestTheSidesAreEvenedOnDisk(t *testing.T) {
	t.Parallel()
	host := serve(t, unevenBattle)
	beside := func(name string) string { return filepath.Join(filepath.Dir(host.Fleet), name+".yaml") }
	for _, name := range []string{"standard", "lantern", "ember"} {
		testkit.Must(t, os.WriteFile(beside(name), []byte(gametest.ExampleText(t, name)), 0o644))
	}
	evenAndFit(t, open(t, host.Address()), func() string {
		data, err := os.ReadFile(beside("standard"))
		testkit.Must(t, err)
		return string(data)
	})
}
