//go:build browser

package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// These tests play without paper, and bring results home.

// piece is the selector of what stands under a unit's record.
func (p *tab) piece(unit string) string {
	return "#piece-" + evaluate[string](p, `fleetsheet.openFile.view.play.cards.rows.flatMap(card => card.units)
		.find(unit => unit.name === %q).code`, unit)
}

// goTo brings a unit's record into view.
func (p *tab) goTo(unit string) {
	p.set("#go-to", evaluate[string](p,
		`fleetsheet.openFile.view.play.index.find(place => place.words.endsWith(" " + %q)).value`, unit))
}

// boxesInPixels gives the top and the height of each of a track's boxes on the screen.
func (p *tab) boxesInPixels(unit, track string) [][2]float64 {
	return evaluate[[][2]float64](p, `((name, track, board) => {
		const card = board.cards.rows.find(card => card.name === name);
		const face = document.querySelector("#card-" + board.side + "-" + card.index + " .face");
		const scale = face.getBoundingClientRect().width / card.width / 100;
		return card.drawing.boxes.filter(box => box.track === track).map(box => [box.rect[1] * scale, box.rect[3] * scale]);
	})(%q, %q, fleetsheet.openFile.view.play)`, unit, track)
}

// wantBoxes checks how many rows a track's boxes are in, and how large they are at least.
func (p *tab) wantBoxes(unit, track string, rows int, pixels float64) {
	p.t.Helper()
	tops := map[float64]bool{}
	for _, box := range p.boxesInPixels(unit, track) {
		tops[box[0]] = true
		if box[1] < pixels {
			p.t.Fatalf("a box of %s on %s is %.1f px, want %v", track, unit, box[1], pixels)
		}
	}
	if len(tops) != rows {
		p.t.Errorf("the boxes of %s on %s are in %d rows, want %d", track, unit, len(tops), rows)
	}
}

func TestFullThrustIsPlayedOnAPhone(t *testing.T) {
	inBothBrowsers(t, func(_ *testing.T, p *tab) {
		p.onAPhone()
		p.click("#example-full-thrust", "#play")
		ship := p.piece("High Water")
		p.wantBoxes("High Water", "hull", 4, 24)
		p.wantBoxes("High Water", "part_11", 2, 40)
		p.fill(named("Order of High Water, turn 1"), "P1+2")
		p.fill(named("Speed of High Water, turn 1"), "8")
		p.fill(named("Course of High Water, turn 1"), "1")
		p.shows(ship, "Next turn: Course 12, Speed 10")
		p.hit("High Water", "hull", 10)
		p.shows(".prompts", "roll a die for each system, and cross it off on 6.")
		p.photograph("full-thrust-prompt")
		p.click(".prompt .primary", "#hit-part_4-3")
		p.shows("#dialog-rolls", "crossed off")
		p.photograph("full-thrust-rolls")
		p.click("#rolls-done")
		p.lacks(".prompt")
		p.hit("High Water", "part_1", 0)
		p.shows(ship, "Thrust 2")
		p.press(p.boxInPlay("High Water", "part_11", 0, false), 1)
		p.press(p.boxInPlay("High Water", "part_11", 0, true), 1)
		p.settle()
		p.photograph("full-thrust-phone")
		p.click(named("Markers and hits of High Water"))
		p.shows("#dialog-piece", "Fire control (FCS) #3")
		p.photograph("full-thrust-hits")
		p.click("#close-dialog", named("Note on High Water"))
		p.fill("#piece-note", "Has the admiral")
		p.click("#note-done", "#end-turn", "#view-large")
		p.wantBoxes("High Water", "hull", 4, 40)
		p.photograph("full-thrust-large")
		p.reload()
		p.want("the speed that is carried", evaluate[string](p, `document.querySelector(%q).value`,
			named("Speed of High Water, turn 2")), "10")
		p.hit("High Water", "part_1", 0)
		p.shows(ship, "Thrust 0")
		p.doubleClick(p.boxInPlay("Stint 2", "hull", 3, false))
		p.shows(p.piece("Stint 2"), "Out")

		p.click("#play-menu", "#end-battle")
		p.shows("#ending-changes",
			"Hull ×11, Main drive (Thrust): knocked out, Fire control (FCS) #3, Magazine (3): knocked out, Magazine (3) ×1")
		p.set("#question-0", "keep")
		p.fill("#result-0", "won")
		p.photograph("full-thrust-ending")
		p.click("#write-ending")
		testkit.Contains(p.t, p.text(), "damage: {hull: 11, part_1: 1, part_4: [3], part_11: [1, 1 x1]}",
			"Has the admiral", "name: Stint 2, status: lost")
		p.wantPack()
	})
}

func TestMegaCarrierIsPlayedOnAPhone(t *testing.T) {
	inBothBrowsers(t, func(_ *testing.T, p *tab) {
		p.onAPhone()
		p.click("#example-megacarrier", "#play")
		p.wantBoxes("Long Haul", "hull", 2, 40)
		p.wantBoxes("Long Haul", "dv", 0, 0)
		p.wantBoxes("Long Haul", "fuel_left", 0, 0)
		p.photograph("megacarrier-phone")
		p.hit("Pallas", "fuel", 0)
		p.click(named("Markers and hits of Pallas"), "#hit-dv", "#close-dialog")
		p.hit("escort 1", "hull", 3)
		p.shows(".prompts", "it explodes on 4+")

		p.click(named("Launch Ace"))
		p.wantBoxes("Ace", "fuel", 2, 40)
		p.hit("Ace", "fuel", 4)
		p.fill(named("Gadget of Ace"), "+1")
		p.photograph("megacarrier-craft")
		p.click("#end-turn")
		p.hit("Pallas", "fuel_left", 1)
		p.goTo("destroid 6")
		p.hit("destroid 6", "critical", 0)

		p.click("#play-menu", "#end-battle", "#write-ending")
		testkit.Contains(p.t, p.text(), "name: Pallas, damage: {dv: 1, fuel: 1}}", "name: escort 1, status: lost",
			"name: Ace, skill: 2, aboard: Long Haul}", "name: destroid 6, aboard: Blunt Answer, damage: {critical: 1}}")
		p.wantPack()
	})
}

func TestAShipIsFoundAfterARenameAndARefit(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["site"](t))
	p.click("#example-full-thrust", "#play")
	p.hit("Stint 1", "hull", 3)
	p.hit("High Water", "part_4", 2)
	p.hit("High Water", "part_5", 0)
	p.click("#home", "#tab-units")
	p.fill(named("Name of Stint 1"), "Dunlin\r")
	p.click("#tab-designs", `[aria-label^="Remove FTL"]`, "#play", "#end")
	p.lacks("#question-0")
	p.click("#write-ending")
	testkit.Contains(t, p.text(), "damage: {part_3: [3], part_4: 1}", "losses: [Dunlin]")
	testkit.Contains(t, lineWith(p.text(), "name: Dunlin"), "status: lost")
}

func lineWith(text, words string) string {
	for line := range strings.Lines(text) {
		if strings.Contains(line, words) {
			return line
		}
	}
	return ""
}

func TestTwoGamesOfOneDayAreTwoResultsAndEachCanBeCorrected(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["site"](t))
	p.click("#example-starter", "#play")
	p.hit("Early Start", "crew", 4)
	p.click("#home", "#tab-units", "#record-battle")
	p.lacks("#end-turn")
	p.hit("Early Start", "crew", 1)
	p.click(named("Mark lost: Whippet 1"))
	p.photograph("record-a-battle")
	p.click("#finish-record", "#write-ending", "#play", "#end")
	p.fill("#ending-name", "Ceres")
	p.fill("#result-0", "won")
	p.click("#write-ending")
	testkit.Contains(t, p.text(), "damage: {crew: 7}", "name: Whippet 1, status: lost", "losses: [Whippet 1]")

	p.click("#home")
	p.showDeleted()
	p.shows("main", "An ended battle, Ceres")
	p.click("#" + evaluate[string](p, `[...document.querySelectorAll("[id^=restore-]")]
		.find(button => button.closest("li")?.textContent.includes("Ceres")).id`))
	p.click("#" + evaluate[string](p, `[...document.querySelectorAll("li")]
		.find(row => row.textContent.includes("In play")).querySelector("button").id`))
	// Undo goes back past the ending, and the battle still knows what it wrote.
	p.click("#undo", "#end")
	p.want("the name and result", evaluate[string](p,
		`["ending-name", "result-0"].map(id => document.getElementById(id).value).join()`), "Ceres,won")
	p.shows("#ending-changes", "Its line of history stays")
	p.click("#write-ending")
	testkit.Contains(t, p.text(), "damage: {crew: 2}", "name: Whippet 1, status: lost")
	p.want("the lines of history", fmt.Sprint(strings.Count(p.text(), "id: b")), "2")
}

func TestPlayOpensTheBattleAsItIsNowAtTheFleetsSide(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["site"](t))
	p.click("#example-battle", "#play", "#home", named("Open Hired Hounds"))
	p.click("#tab-units", "#add-unit", "dialog .types button")
	units := evaluate[int](p, `fleetsheet.openFile.view.model.units.count`)
	p.click("#play")
	p.until(`document.querySelector("#side-1").ariaPressed === "true"`)
	p.want("the Hounds in play", evaluate[string](p,
		`String(fleetsheet.openFile.view.play.index.filter(place => place.words.startsWith("H")).length)`),
		fmt.Sprint(units))
	p.hit("Flint", "crew", 0)
	p.click("#end", "#write-ending")
	plays := 0
	for _, record := range p.records() {
		if record.Play != nil {
			plays++
			continue
		}
		isRaiders := record.Name == "ember.yaml" || record.Name == "corsairs.yaml"
		if isRaiders != strings.Contains(record.Text, "history:") {
			t.Errorf("%s is now:\n%s", record.Name, record.Text)
		}
	}
	p.want("the battles in the library", fmt.Sprint(plays), "1")
}

func TestARefusedEndingKeepsWhatWasTypedAndAnotherTabHearsOfTheEnd(t *testing.T) {
	t.Parallel()
	address := hosts["site"](t)
	p := open(t, address)
	p.drop("starter.yaml", gametest.ExampleText(t, "starter"))
	p.click("#play")
	p.hit("Spare Room", "crew", 11)
	other := p.another(address)
	other.click("#" + evaluate[string](other, `[...document.querySelectorAll("li")]
		.find(row => row.textContent.includes("In play")).querySelector("button").id`))
	other.shows("#total", "Turn 1")

	p.click("#end")
	p.fill("#result-0", "lost badly")
	p.fill("#ending-name", strings.Repeat("x", 201))
	p.click("#write-ending")
	p.shows("#ending-trouble", "Nothing was written")
	p.click("#keep-playing", "#end")
	p.fill("#ending-name", "Ceres")
	p.click("#write-ending")
	testkit.Contains(t, p.text(), "name: Ceres", "result: lost badly")
	other.until(`!fleetsheet.openFile.isPlay`)
	other.shows("body", "ended in another tab")

	p.click(named("Details of Spare Room"), "[id^=repair-]:not(#repair-all)")
	p.shows("body", "Spare Room is still lost")
}
