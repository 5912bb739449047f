//go:build browser

package browsertest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"fleetsheet/games"
	"fleetsheet/internal/testkit"
)

// These tests write a game, pick a fleet from an army list, and play on a diagram.

// replace changes some words of the text that is in view.
func (p *tab) replace(old, with string) {
	p.t.Helper()
	text := evaluate[string](p, `document.querySelector("#yaml").value`)
	testkit.Contains(p.t, text, old)
	p.set("#yaml", strings.Replace(text, old, with, 1))
}

// tile is the selector of the one that adds a unit of a design.
func (p *tab) tile(design string) string {
	p.t.Helper()
	p.shows(".picker", design)
	return "#" + evaluate[string](p,
		`[...document.querySelectorAll(".picker .tile")].find(e => e.querySelector("span").textContent === %q).id`, design)
}

// option is the selector of a field under the nth unit, from 1.
func option(unit int, key string) string {
	return fmt.Sprintf(`.units > li:nth-child(%d) [id$="-%s"]`, unit, key)
}

// exampleGame gives the names and contents of an example's files, as they are in the library's zip.
func exampleGame(t testing.TB, id string) []string {
	start, err := games.StartNamed(id)
	testkit.Must(t, err)
	files, err := start.Files()
	testkit.Must(t, err)
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for name, data := range files {
		file, err := writer.Create(name)
		testkit.Must(t, err)
		_, err = file.Write(data)
		testkit.Must(t, err)
	}
	testkit.Must(t, writer.Close())
	return []string{id + ".zip", archive.String()}
}

func TestAGameIsWrittenAndItsFleetsFollow(t *testing.T) {
	inBothBrowsers(t, func(_ *testing.T, p *tab) {
		p.click("#new-game", "#start-from-picket-line")
		p.shows("#verdict", "1 worked figure")
		p.until(`document.querySelector("#page-0")`)
		p.photograph("game-editor")
		p.replace("title: My Picket Line", "title: Club Line")
		p.replace("15 * rerolls", "15 * reroll")
		p.shows("#yaml-problems", `did you mean "rerolls"`)
		p.until(`document.querySelector(".gutter .mark")`)
		p.replace("15 * reroll", "15 * rerolls")
		p.replace("gives: {cost: 36}", "gives: {cost: 37}")
		p.shows("#yaml-problems", "36")
		p.replace("gives: {cost: 37}", "gives: {cost: 36}")
		p.click("#save-game")
		p.shows("body", "Saved Club Line as a game.")

		p.click("#home", "[id^=example-of-]")
		p.shows("#total", "730 points")
		p.click("#home")
		p.openFile("club-line.zip")
		p.replace("15 * rerolls", "40 * rerolls")
		p.click("#home")
		p.openFile("harbour-watch.yaml")
		p.shows("#total", "730 points")

		p.click("#home")
		p.rename("Club Line", "Our Line")
		p.openFile("club-line.zip")
		p.click("#save-game")
		p.shows("#game-effects", "Harbour Watch goes from 9 units, 730 points of 800 to 9 units, 755 points of 800.")
		p.photograph("game-effects")
		p.click("#replace-game")
		p.shows("body", "its fleets follow it")
		p.click("#downloads", "#download-game")
		archive := p.downloaded("our-line.zip")
		p.reload()
		p.click("#home")
		p.openFile("harbour-watch.yaml")
		p.shows("#total", "755 points")
		p.wantPack("club-line.zip", archive)
	})
}

func TestAFleetIsPickedFromAList(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, p *tab) {
		p.click("#example-game-picket-line", "#home", "[id^=new-of-]")
		p.click(p.tile("Bastion"))
		p.shows("#limits", "Each battleship needs two cruisers")
		p.fill("#find-designs", "lamp")
		p.until(`document.querySelectorAll(".picker .tile").length === 1`)
		p.click(p.tile("Lamplighter"), p.tile("Lamplighter"))
		p.shows("#limits", "keeps to the limits")
		p.shows("#total", "359 points")
		p.click(option(1, "admiral"))
		p.shows("#total", "384 points")
		p.click(option(2, "admiral"))
		p.shows("#limits", "A fleet has only one admiral")
		p.photograph("list-broken")
		p.click(option(2, "admiral"))
		p.wantPack(exampleGame(t, "picket-line")...)

		p.click("#add-design", "#type-Halberd")
		p.keys("Raker\r")
		p.shows(".cost", "109")
		p.click(`[id$="-remove-2"]`)
		p.shows(".cost", "101")
		p.photograph("list-refit")
		testkit.Contains(t, p.text(), "remove:", "torpedoes")
		p.wantPack(exampleGame(t, "picket-line")...)
	})
}

func TestADiagramIsPlayedOnAPhone(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, p *tab) {
		p.onAPhone()
		p.click("#example-game-keelbreaker", "#play")
		p.hit("Due and Payable", "prow", 4)
		p.hit("Due and Payable", "core", 0)
		p.shows(".prompts", "Roll on the table of core hits.")
		p.hit("Due and Payable", "part_2", 1)
		p.photograph("diagram-phone")
		p.click("#view-large")
		p.wantBoxes("Due and Payable", "stern", 1, 40)
		p.hit("Due and Payable", "starboard_drive", 1)
		p.photograph("diagram-large")
		p.click("#end-turn")
		p.shows(p.piece("Due and Payable"), "Speed 6″")
		p.click("#play-menu", "#end-battle", "#write-ending")
		testkit.Contains(t, p.text(), "damage: {prow: 5, core: 1, starboard_drive: 2, part_2: [2]}")
		p.wantPack(exampleGame(t, "keelbreaker")...)
	})
}
