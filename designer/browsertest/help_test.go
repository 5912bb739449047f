//go:build browser

package browsertest

import (
	"testing"

	"fleetsheet/games/gametest"
)

// helpIsAt presses a Help button, and wants a page of the guide with its picture.
func (p *tab) helpIsAt(button, page, words string) {
	p.t.Helper()
	p.click(button)
	p.until(`document.querySelector("#help-page")?.value === %q && document.querySelector(".guide img").naturalWidth > 0`,
		page+".md")
	p.shows(".guide", words)
	p.photograph("help-" + page)
	p.click("#close-dialog")
}

// This also takes the guide's own pictures.
func TestHelpOpensAtTheTaskInHand(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["site"](t))
	p.on(screen{width: 1320, height: 800, scale: 1})
	see := func(page, button, words string) {
		p.photograph("guide-" + page)
		p.helpIsAt(button, page, words)
	}
	p.helpIsAt("#help", "first-pack", "Get the pack")
	p.click("#example-starter")
	see("first-pack", "#help", "Add a unit")

	p.click("#downloads", named("Markers: choices and preview"))
	p.shows("#proof-summary", "1 page")
	see("markers", "#dialog-help-button", "Each ring is one millimetre")
	p.shows("#proof-summary", "1 page")

	p.click("#close-dialog", "#home", "#example-battle")
	see("battle", "#help", "Even the sides")
	p.click("#play")
	p.hit("Seen From Afar", "crew", 3)
	p.hit("First Light", "propulsion", 2)
	see("play", "#help", "End turn")
	p.click("#end")
	see("campaign", "#dialog-help-button", "Write damage and losses")

	p.click("#close-dialog", "#home", "#home")
	p.photograph("guide-keeping-safe")
	p.helpIsAt("#library-help", "keeping-safe", "Back up all")
	p.drop("ships.csv", "Ship,Type,Crew,Propulsion,Targeting,Shields,Movement,Arc,Range,To-hit,Dice,Paint\n"+
		"Oar,DD,4,2,4,2,12,360,30,4,2,red\nSail,CL,6,4,5,3,10,front,36,4,3,grey\n")
	see("bringing-in", "#dialog-help-button", "Make this a fleet")
	p.click("#leave-sheet", "#new-game", "#start-from-sunjammer")
	see("own-game", "#help", "Save the game")
}

func TestTheGuideTurnsItsPagesWhereverTheAppRuns(t *testing.T) {
	everywhere(t, func(_ *testing.T, p *tab) {
		p.click("#help")
		p.set("#help-page", "battle.md")
		p.click(".guide .link")
		p.shows(".guide", "From a spreadsheet")
		p.until(`document.querySelector(".guide img").naturalWidth > 0`)
	})
}

func TestAPhoneHasHelpInItsMenus(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["site"](t))
	p.onAPhone()
	p.click("#example-starter", "#downloads")
	p.helpIsAt("#help", "first-pack", "three dots")
	p.click("#close-dialog", "#play", "#play-menu")
	p.helpIsAt("#help", "play", "End turn")
}

func TestTheBarHasRoomForHelpAtAnyWidth(t *testing.T) {
	t.Parallel()
	p := open(t, serve(t, gametest.ExampleText(t, "starter")).Address())
	for width := 700; width <= 1300; width += 50 {
		p.on(screen{width: width, height: 800, scale: 1})
		p.settle()
		bar := evaluate[struct{ Spare, Title int }](p, `(bar => ({
			Spare: bar.clientWidth - bar.scrollWidth, Title: bar.querySelector(".title").clientWidth,
		}))(document.querySelector(".bar"))`)
		if bar.Spare < 0 || bar.Title < 60 {
			t.Errorf("at %d pixels the bar has %+v", width, bar)
		}
	}
}
