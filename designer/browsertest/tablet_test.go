//go:build browser

package browsertest

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"fleetsheet/internal/testkit"
)

// asAnIPad gives the page an iPad's name and a share sheet. The sheet does as globalThis.sheet says, and by default
// opens only during a tap. A file that is shared is downloaded, with "shared-" before its name.
const asAnIPad = `
	const pretend = (name, value) => Object.defineProperty(navigator, name, {value, configurable: true});
	pretend("userAgent", "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15");
	pretend("maxTouchPoints", 5);
	pretend("canShare", ({files}) => files[0] instanceof File);
	pretend("share", async ({files: [file]}) => {
		const isDuringATap = globalThis.event?.type === "click" && globalThis.event.isTrusted;
		if (!isDuringATap && !globalThis.sheet) throw new DOMException("", "NotAllowedError");
		if (globalThis.sheet?.endsWith("Error")) throw new DOMException("", sheet);
		const link = {href: URL.createObjectURL(file), download: "shared-" + file.name};
		Object.assign(document.createElement("a"), link).click();
	});
	addEventListener("beforeinstallprompt", event => event.stopImmediatePropagation())`

const asInstalled = `Object.defineProperty(navigator, "standalone", {value: true})`

// promising has the browser answer a request to keep the library, and counts those.
func promising(answer string) string {
	return `globalThis.asked = 0;
		const persist = async () => (asked++, ` + answer + `);
		Object.defineProperty(navigator, "storage", {value: {persist, persisted: async () => false}})`
}

// onEachEngine runs a test on the site at a tablet's size, in Chromium and in WebKit.
func onEachEngine(t *testing.T, scripts []string, test func(t *testing.T, p *tab)) {
	t.Parallel()
	for name, start := range map[string]func(testing.TB, string, ...string) *tab{"site": open, "webkit": openWebKit} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := start(t, hosts["site"](t), scripts...)
			p.on(uprightTablet)
			test(t, p)
		})
	}
}

// clickAndWaitFor is for a click whose work goes on until the player answers.
func (p *tab) clickAndWaitFor(selector, next string) {
	p.t.Helper()
	p.press(p.find(selector), 1)
	p.find(next)
}

func TestAnInstalledAppSharesItsFiles(t *testing.T) {
	onEachEngine(t, []string{asAnIPad, asInstalled}, func(t *testing.T, p *tab) {
		p.click("#example-starter")
		p.clickAndWaitFor("#pack", "#share-file")
		p.lacks(".notice")
		p.photograph("share-sheet")
		p.click("#share-file")
		if p.downloaded("shared-first-patrol-pack.pdf") != packOf(t, p.text()) {
			t.Error("the pack that was shared is not the command's")
		}
		p.shows("#notice", "Shared first-patrol-pack.pdf. Print it at actual size.")

		p.click("#home")
		p.clickAndWaitFor("#back-up", "#share-file")
		p.click("#close-dialog")
		p.lacks(".notice")
		p.run(`globalThis.sheet = "AbortError"`)
		p.click("#back-up")
		p.lacks(".notice, dialog")
		p.run(`globalThis.sheet = "DataError"`)
		p.click("#back-up")
		p.shows("#notice", "could not be shared")
		p.shows("#last-backup", "Never backed up")

		p.run(`globalThis.sheet = "opens"`)
		p.click("#back-up")
		testkit.Contains(t, p.downloaded("shared-fleetsheet-library-*.zip"), "first-patrol.yaml")
		p.shows("#last-backup", "It has all your work")
		if others, _ := os.ReadDir(p.downloads); len(others) > 0 {
			t.Errorf("%s was downloaded too", others[0].Name())
		}
	})
}

func TestAnIPadIsLedFromItsBrowserToTheApp(t *testing.T) {
	onEachEngine(t, []string{asAnIPad}, func(_ *testing.T, p *tab) {
		p.lacks("#keeping, #reminder, #back-up")
		p.click("#example-starter", "#pack")
		p.shows("#notice", "Look for first-patrol-pack.pdf in your downloads.")
		p.downloaded("first-patrol-pack.pdf")
		p.click("#notice-action")
		p.downloaded("shared-first-patrol-pack.pdf")
		// An example that has not been changed is no work to lose.
		p.lacks("#reminder")

		p.fill(field("crew"), "7")
		p.click("#pack")
		p.shows("#reminder", "may clear your library if you stay away for a week")
		p.photograph("reminder")
		p.click("#reminder-install")
		p.shows("dialog", "Add to Home Screen")
		p.photograph("install")
		p.click("#install-back-up")
		backup := p.downloaded("fleetsheet-library-*.zip")
		p.shows("dialog", "Check that your backup is in your downloads")
		p.click("#close-dialog")
		p.lacks("#reminder")
		p.fill(field("shields"), "6")
		p.click("#home")
		p.shows("#last-backup", "1 file changed since")
		p.shows("#keeping", "install fleetsheet")
		p.photograph("library-at-risk")
		p.click("#library .entry", "#undo", "#home")
		p.shows("#last-backup", "It has all your work")

		app := p.elsewhere(p.address, asAnIPad, asInstalled, promising("true"))
		app.on(uprightTablet)
		app.shows("#carry-over", "Back them up there")
		app.lacks("#install")
		app.photograph("installed-empty")
		app.choose("#restore", "backup.zip", backup)
		app.want("what the picker takes", evaluate[string](app, "picker.accept"), "")
		app.want("the app's library", app.library(), "First Patrol")
		app.shows("#keeping", "kept until you remove this app")
		app.shows("#last-backup", "It has all your work")
	})
}

func TestEveryScreenOfSafekeepingIsAccessibleOnAPhone(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		testkit.Lacking(t, "axe-core, which npm ci --prefix .ci installs,")
	}
	p := open(t, hosts["site"](t), string(axe), asAnIPad, promising("false"))
	p.onAPhone()
	p.click("#example-starter")
	p.fill(field("crew"), "7")
	p.click("#pack")
	p.find("#reminder")
	p.audit("reminder")
	p.click("#reminder-install")
	p.audit("install")

	// The share sheet's dialog gives way again to the one that it interrupted.
	p.run(asInstalled)
	p.clickAndWaitFor("#install-back-up", "#share-file")
	p.audit("ready")
	p.click("#share-file")
	p.shows("dialog[open]", "Add to Home Screen")
	p.click("#close-dialog", "#home")
	p.audit("library")
}

// choose presses a button that asks for a file, and gives it one.
func (p *tab) choose(selector, name, contents string) {
	p.t.Helper()
	p.run(`picker.click = () => {}`)
	p.click(selector)
	p.run(`const chosen = new DataTransfer();
		chosen.items.add(new File([Uint8Array.from("%x".match(/../g), pair => parseInt(pair, 16))], %q));
		picker.files = chosen.files;
		picker.dispatchEvent(new Event("change"))`, contents, name)
	p.settle()
}

func TestTheReminderComesInAPauseAndDoesNotNag(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["site"](t), promising("false"))
	p.want("requests with no work", evaluate[string](p, "String(asked)"), "0")
	p.click("#example-starter")
	p.fill(field("crew"), "7")
	p.shows("#reminder", "if it runs short of room")
	p.want("requests", evaluate[string](p, "String(asked)"), "1")
	p.reload()
	p.click("#dismiss-reminder")
	p.reload()
	p.click("#pack")
	p.lacks("#reminder")

	nextWeek := p.another(p.address, promising("false"), `const now = Date.now; Date.now = () => now() + 7 * 864e5`)
	nextWeek.click("#library .entry", "#reminder-back-up")
	testkit.Contains(t, nextWeek.downloaded("*.zip"), "first-patrol.yaml")
	nextWeek.lacks("#reminder")
}

func TestABrowsersOfferToInstallIsTakenUp(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["site"](t), promising("Boolean(globalThis.installed)"))
	p.click("#example-starter")
	p.fill(field("crew"), "7")
	p.click("#pack")
	p.run(`const prompt = async () => {
			globalThis.installed = true;
			dispatchEvent(new Event("appinstalled"));
		};
		dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {prompt}))`)
	p.click("#reminder-install")
	p.lacks("#reminder")
	p.click("#home")
	p.shows("#keeping", "kept until you clear the browser's data")
	p.lacks("#install")
}

func TestServeNeedsNoReminder(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["serve"](t), promising("false"))
	p.click("#example-starter")
	p.fill(field("crew"), "7")
	p.click("#pack")
	p.lacks("#reminder")
	p.click("#home")
	p.shows("#keeping", "keeps a copy")
}

// refusingTheLock refuses a wake lock until the page has had a tap, as Safari does.
const refusingTheLock = `globalThis.locks = [];
	addEventListener("click", () => { globalThis.wasTapped = true }, true);
	const request = async () => {
		if (!globalThis.wasTapped) throw new DOMException("", "NotAllowedError");
		locks.push({released: false, release() { this.released = true }});
		return locks.at(-1);
	};
	Object.defineProperty(navigator, "wakeLock", {value: {request}})`

func TestTheScreenIsKeptOnFromTheFirstTapAfterAReload(t *testing.T) {
	onEachEngine(t, []string{refusingTheLock}, func(_ *testing.T, p *tab) {
		const held = `locks.filter(lock => !lock.released).length`
		p.click("#example-starter", "#play")
		p.reload()
		p.until(held + " === 0")
		// The title is no button, so this tap draws nothing.
		p.click("h1")
		p.until(held + " === 1")
		p.run("locks.at(-1).released = true")
		p.click("#end-turn")
		p.until(held + " === 1")
		p.back()
		p.until(held + " === 0")
	})
}

// endAsIOSDoes loads the page again with no word to the old one, but that it is hidden.
func (p *tab) endAsIOSDoes() {
	p.t.Helper()
	p.run(`Object.defineProperty(document, "hidden", {value: true});
		document.dispatchEvent(new Event("visibilitychange"));
		Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
		Event.prototype.preventDefault = () => {}`)
	p.reload()
}

func TestWorkOutlivesAPageThatIsEndedUnasked(t *testing.T) {
	onEachEngine(t, nil, func(t *testing.T, p *tab) {
		p.click("#example-starter")
		p.run("globalThis.delay = 60000")
		p.typeOver(".naming input", "Half typed")
		p.endAsIOSDoes()
		testkit.Contains(t, p.text(), "  Half typed:\n")

		p.run(`IDBObjectStore.prototype.put = () => { throw new DOMException("", "UnknownError") }`)
		p.fill(field("crew"), "7")
		p.shows("#status", "Not stored")
		p.click("#home", "#example-ember")
		unstored := p.text()
		p.endAsIOSDoes()
		p.want("the fleet that was never stored", p.text(), unstored)
		p.shows("#status", "Saved in this browser")
		p.click("#home")
		p.want("the fleets", evaluate[string](p, `String(document.querySelectorAll("#library .entry").length)`), "2")
		p.click(`#library li:last-child .entry`)
		testkit.Contains(t, p.text(), "  Half typed:\n", "crew: 7\n")
	})
}

func TestTheRescueCountsAsABackup(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["serve"](t),
		`IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }`)
	p.click("#example-starter", "#rescue", "#home")
	p.shows("#last-backup", "It has all your work")
}

func TestAKeyboardEditsInWebKitUnderServe(t *testing.T) {
	t.Parallel()
	s := serve(t, "name: Patrol\n"+navy+"ships: [{design: Pike}]\n")
	p := openWebKit(t, s.Address())
	p.fill(field("crew"), kb.ArrowUp)
	p.fill(".naming input", kb.Home+"Long \r")
	testkit.Contains(t, p.text(), "Long Pike", "crew: 5")
	p.control("z")
	p.shows(".chip", "Pike")
	p.settle()
	p.control("s")
	p.shows("#status", ": saved")
	p.want("the file", s.file(), "name: Patrol\n"+strings.Replace(navy, "crew: 4", "crew: 5", 1)+
		"ships: [{design: Pike}]\n")
}

func TestWebKitWorksOffline(t *testing.T) {
	t.Parallel()
	host := newWebHost(t)
	p := openWebKit(t, host.address())
	p.click("#example-starter")
	p.find("#page-0")
	p.until("navigator.serviceWorker.controller")
	host.Close()

	p.reload()
	p.click("#home", "#new-full-thrust", "#type-corvette")
	p.fill(field("mass"), "24")
	p.wantPack()
}

func TestEveryScreenFitsAnIPadInWebKit(t *testing.T) {
	t.Parallel()
	for name, device := range map[string]screen{"upright": uprightTablet, "wide": tablet} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := openWebKit(t, hosts["site"](t), asAnIPad)
			p.on(device)
			see := func(screen string, clicks ...string) {
				p.click(clicks...)
				p.photograph(name + "-" + screen)
				tooWide := evaluate[[]string](p, `[...document.querySelectorAll("html, .bar, .panel, .start, dialog")]
					.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.localName + "." + e.className)`)
				p.want("what scrolls sideways in "+screen, strings.Join(tooWide, ", "), "")
			}
			see("start")
			see("empty", "#new-rcr")
			see("parts", "#home", "#example-full-thrust")
			p.until(`(total => total.scrollWidth <= total.clientWidth)(document.querySelector("#total"))`)
			see("megacarrier", "#home", "#example-megacarrier")
			see("designs", "#home", "#example-starter")
			see("types", "#add-design")
			see("units", "#close-dialog", "#tab-units", named("Details of Early Start"))
			see("extras", "#tab-extras", "#add-table", "#add-of-0-markers")
			see("fleet", "#tab-fleet", "summary")
			see("yaml", "#tab-yaml")
			if device == uprightTablet {
				see("pages", "#tab-pages")
			}
			see("downloads", "#downloads")
			if device == tablet {
				p.click("#close-dialog")
			}
			see("share", "#share")
			p.drop("ships.csv", "Ship;Type;Crew;Prop;Targeting;Move;Paint\nOar;DD;4;2;4;12;red\n")
			see("spreadsheet")
			see("library", "#close-dialog", "#home")
			see("battle", "#example-battle")
			see("play", "#play")
			see("markers", named("Markers and hits of First Light"))
			if device == tablet {
				see("ending", "#close-dialog", "#end")
			} else {
				see("ending", "#close-dialog", "#play-menu", "#end-battle")
			}
		})
	}
}
