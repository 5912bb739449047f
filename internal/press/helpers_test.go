package press_test

import (
	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/press"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/rules"
	"fleetsheet/rules/games"
)

var (
	set    = fonts.New(nil)
	papers = []string{"letter", "a4", "legal"}
)

func newPress(t testkit.T, options press.Options, battle ...*rules.Force) *press.Press {
	t.Helper()
	p, err := press.New(games.All[0], battle, set, options)
	testkit.Must(t, err)
	return p
}

func usualMarkers() press.MarkerOptions { return press.MarkerOptions{Options: markers.Defaults()} }

func printed(t testkit.T, p *press.Press, parts ...string) draw.Document {
	t.Helper()
	document, err := p.Print(parts, usualMarkers())
	testkit.Must(t, err)
	return document
}

func encoded(t testkit.T, p *press.Press, document draw.Document, format string) []byte {
	t.Helper()
	files, err := p.Encode(document, press.Encoding{Format: format})
	testkit.Must(t, err)
	return files[0]
}

func withRole(page draw.Page, role draw.Role) []testkit.Mark {
	var found []testkit.Mark
	for _, mark := range testkit.Marks(set, page.Shapes) {
		if mark.Role() == role {
			found = append(found, mark)
		}
	}
	return found
}
