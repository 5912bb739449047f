//go:build browser

package browsertest

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func TestADoubleClickActsOnce(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, p *tab) {
		for _, example := range []string{"standard", "lantern", "starter"} {
			p.doubleClick(p.find("#example-" + example))
			p.want(example, p.text(), gametest.ExampleText(t, example))
			if example != "starter" {
				p.click("#home")
			}
		}
		// The next record takes the place of this one after the first click.
		p.doubleClick(p.box("Whippet 1", "crew", 3))
		p.shows("#notice", "Now lost, and no longer printed: Whippet 1.")
		p.shows("#total", "1 lost")
		p.click("#notice-action")
		p.doubleClick(p.find(named("Remove Beam 1")))
		p.shows(field("bearing"), "rear")
		p.doubleClick(p.find(".card .danger"))
		p.want("after removing a design", p.units(), "Spare Room, Whippet 1, Whippet 2, Red, Gold")
		p.onAPhone()
		p.click("#tab-units")
		p.doubleClick(p.find(named("Remove Whippet 1")))
		p.want("after a double tap", p.units(), "Spare Room, Whippet 2, Red, Gold")
	})
}

func TestSlowAnswersMoveNoEditToANeighbour(t *testing.T) {
	everywhere(t, func(t *testing.T, p *tab) {
		p.click("#example-starter")
		p.click(p.chip("Whippet"))
		p.run("globalThis.delay = 400")
		// This name is taken.
		p.typeOver(".naming input", "Haven")
		p.click(".card .danger")
		p.want("after a refused name and Remove", p.units(), "Early Start, Spare Room, Red, Gold")

		p.click("#undo", "#tab-units")
		box := p.box("Whippet 2", "crew", 0)
		first := p.find(named("Remove Early Start"))
		second := p.find(named("Remove Whippet 1"))
		for _, at := range []point{first, second, first, box} {
			p.press(at, 1)
		}
		p.settle()
		p.want("the units", p.units(), "Spare Room, Whippet 2, Red, Gold")
		testkit.Contains(t, p.text(), "name: Whippet 2, damage: {crew: 1}")

		p.click("#tab-designs")
		remove := p.find(".card .danger")
		p.press(p.find(p.chip("Midge")), 1)
		// This press lands while the form of another design still shows.
		p.press(remove, 1)
		p.settle()
		p.want("the designs", evaluate[string](p,
			`fleetsheet.openFile.view.model.designs.rows.map(d => d.name).join()`), "Pathfinder,Whippet,Haven,Midge")
	})
}

func TestWhatShowsIsCurrent(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["serve"](t))
	p.click("#example-starter")
	p.fill("#fit-cost", "1500\r")
	p.find("#offer-0")
	p.fill("#fit-cost", "1200")
	p.lacks(".offer")
	p.click("#fit", "#offer-0")
	p.shows("#design-cost", "1,200")

	p.fill(field("crew"), "lots")
	p.shows("#total", "No total")
	p.shows("#design-cost", "–")
	p.click("#tab-fleet", "#show-error")
	p.until(`document.activeElement.value === "lots"`)
	p.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(kb.ModifierCtrl)))
	p.until(`document.activeElement.value === "8" && !document.querySelector("#stale")`)

	p.click("#tab-fleet", "summary")
	p.fill(field("costs-shields"), kb.ArrowUp)
	p.fill(field("name"), kb.Home+kb.ArrowRight+"xy")
	p.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(kb.ModifierCtrl)))
	p.until(`(e => e.value === "First Patrol" && e.selectionStart === 1)(document.activeElement)`)
	p.click("#show-markers", field("counters"))
	testkit.Contains(t, p.text(), "shields: 21", "counters: true")

	p.click("#home", "#example-standard", "#tab-units", "#add-unit", "[id^=unit-of-]")
	p.until(`(e => e.closest("li:last-child") && e.getBoundingClientRect().bottom < innerHeight)(document.activeElement)`)
	p.run(`document.querySelector("#sheets").scrollTop = 1e6`)
	p.until(`document.querySelector(".sheet:last-child canvas").ariaLabel === "Page 6 of 6"`)
}

// anyControl finds one of the things in view that change the fleet or lead to others, or "" if the pick is a box.
const anyControl = `(pick => {
	const scope = document.querySelector("dialog") ?? document.querySelector("main");
	const all = [...scope.querySelectorAll("button:enabled, select:enabled, summary, input[type=checkbox]:enabled")]
		.filter(e => e.checkVisibility() && e.id)
		.filter(e => !/^(tab-yaml|from-device|new-template|new-lang|record-battle)/.test(e.id));
	const e = all[Math.floor(pick * all.length)];
	if (e.tagName !== "SELECT") return "#" + CSS.escape(e.id);
	e.selectedIndex = (e.selectedIndex + 1) %% e.length;
	e.dispatchEvent(new Event("change", {bubbles: true}));
	return "";
})(%f)`

// anyBox finds one of the first page's check boxes, or else a blank corner of the screen.
const anyBox = `((pick, {preview}, page) => {
	const boxes = preview.pages[0]?.drawing.boxes ?? [];
	const box = boxes[Math.floor(pick * boxes.length)];
	if (!box || !page) return {X: 1430, Y: 950};
	const [x, y] = box.rect;
	return middleOf([x, y, 100, 100], page, preview);
})(%f, fleetsheet.openFile, document.querySelector("#page-0"))`

func TestARandomWalkLeavesASoundFileAndCanBeUndone(t *testing.T) {
	everywhere(t, func(t *testing.T, p *tab) {
		example := "starter"
		if strings.HasPrefix(p.address, "file:") {
			example = "megacarrier"
		}
		random := rand.New(rand.NewPCG(*walkSeed, uint64(len(t.Name()))))
		p.click("#example-" + example)
		first := p.text()
		texts := map[string]bool{}
		for step := range *walkSteps {
			var at point
			switch roll := random.IntN(12); {
			case evaluate[bool](p, `Boolean(fleetsheet.dialog)`) || roll > 3:
				selector := evaluate[string](p, anyControl, random.Float64())
				if selector == "" {
					p.settle()
					continue
				}
				at = p.find(selector)
			case roll > 1:
				at = evaluate[point](p, anyBox, random.Float64())
			default:
				at = p.find([]string{"#undo", "#redo", "#tab-units", "#tab-designs", "#show-sheets"}[random.IntN(5)])
			}
			p.press(at, 1)
			if random.IntN(4) == 0 {
				p.press(at, 2)
			}
			p.settle()
			text := p.text()
			texts[text] = true
			if problems := gametest.Problems(text); problems.Err() != nil {
				t.Fatalf("step %d left %v in:\n%s", step, problems, text)
			}
		}
		if len(texts) < *walkSteps/5 {
			t.Errorf("the walk made only %d different files", len(texts))
		}
		p.run(`document.querySelector("#close-dialog")?.click()`)
		// The history must outlast a reload too.
		p.reload()
		p.run(`for (const _ of fleetsheet.openFile.undo) document.querySelector("#undo").click()`)
		p.settle()
		p.want("after undoing all", p.text(), first)
	})
}

var (
	walkSteps = flag.Int("walk.steps", 120, "how many clicks a random walk makes")
	walkSeed  = flag.Uint64("walk.seed", 1701, "the seed of the random walk")
)

func TestANameIsEditedWithEveryKey(t *testing.T) {
	t.Parallel()
	p := open(t, serve(t, gametest.ExampleText(t, "starter")).Address())
	p.click("#tab-units")
	p.fill(named("Name of Early Start"), "Lote"+kb.ArrowLeft+kb.ArrowLeft+kb.Backspace+"a"+kb.Tab)
	p.fill(named("Name of Spare Room"), "Slip"+kb.Escape+kb.Tab)
	p.want("the units", p.units(), "Late, Spare Room, Whippet 1, Whippet 2, Red, Gold")
}

func TestKeysTypedWhileARowIsAddedGoInThatRow(t *testing.T) {
	t.Parallel()
	p := open(t, serve(t, gametest.ExampleText(t, "starter")).Address())
	p.click("#tab-extras", "#add-table")
	p.run("globalThis.delay = 300")
	p.typeOver(named("Row 3, column 2"), "one\rtwx"+kb.Backspace+"o\rthree")
	p.shows(named("Row 5, column 2"), "three")
	p.keys("!")
	p.settle()
	p.want("the cells", evaluate[string](p,
		`fleetsheet.openFile.view.model.tables[0].rows.slice(2).map(row => row.cells[1]).join()`), "one,two,three!")
}

func TestDamageFieldsStayWhileOneIsWrong(t *testing.T) {
	t.Parallel()
	p := open(t, serve(t, gametest.ExampleText(t, "starter")).Address())
	p.click("#tab-units", named("Details of Early Start"))
	const fields = `[...document.querySelectorAll("input[id*=-damage-]")].map(e => e.id.split("-").at(-1) + e.value)
		.join()`
	before := evaluate[string](p, fields)
	p.fill(field("damage-shields"), "99")
	p.shows(".problems", "has only 4 boxes")
	p.want("the fields", evaluate[string](p, fields), strings.Replace(before, "shields", "shields99", 1))
}
