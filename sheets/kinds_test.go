package sheets_test

// These tests hold diagrams, frames and logs to what their authors asked for.

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
	"fleetsheet/templates"
)

const wingedGame = `title: Wings
keys: {design: {wing: {}}}
tracks:
  - {track: body, diagram: d.svg}
  - {track: left, boxes: wing}
  - {track: right, boxes: 4, when: wing > 1}
  - {track: log, write_in: [Order], turns: 23}
`

// wingedPicture has its right wing higher than its left, and far from it.
const wingedPicture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 120">` +
	`<path id="left" d="M0 40h40v80H0z" fill="#eee"/><path id="right" d="M50 0h40v40H50z" fill="#eee"/></svg>`

func wingedForce(t *testing.T, wing int) *rules.Force {
	files := testkit.Files{"g/game.yaml": wingedGame, "g/d.svg": wingedPicture}
	fleet := fmt.Sprintf("game: ./g\ndesigns: {A: {wing: %d}}\nships: [{design: A, name: Ada}]", wing)
	force, problems := gametest.Games.Load(files, "f.yaml", []byte(fleet))
	testkit.Must(t, problems.Err())
	return force
}

// boxesOfTrack returns them with the rectangle round them all.
func boxesOfTrack(page draw.Page, track string) (boxes []testkit.Mark, bounds draw.Rect) {
	var outline draw.Outline
	for _, mark := range withRole(page, draw.CheckBox) {
		if mark.Tag.Track == track {
			boxes = append(boxes, mark)
			outline = outline.Move(mark.Min()).Line(draw.XY(mark.Right(), mark.Bottom()))
		}
	}
	return boxes, outline.Bounds()
}

func TestADiagramGrowsAndThenItsBoxesShrink(t *testing.T) {
	var lastArea, lastBox draw.Length = 0, 99
	for _, wing := range []int{6, 60, 300, 700} {
		pages := setup{}.printed(t, wingedForce(t, wing))
		testkit.CheckPages(t, fontSet, pages, "letter")
		boxes, left := boxesOfTrack(pages[0], "left")
		_, right := boxesOfTrack(pages[0], "right")
		if len(pages) != 1 || len(boxes) != wing || left.Right() > right.X || right.Bottom() > left.Y {
			t.Fatalf("%d of %d boxes are at %v, beside %v, on %d pages", len(boxes), wing, left, right, len(pages))
		}
		if area := left.W * left.H; area <= lastArea || boxes[0].H > lastBox+draw.Slack || boxes[0].H < 3-draw.Slack {
			t.Errorf("%d boxes of %.1f mm take %v", wing, boxes[0].H, left)
		}
		lastArea, lastBox = left.W*left.H, boxes[0].H
	}
}

func TestADiagramThatCannotGrowEnoughSaysWhichShape(t *testing.T) {
	files := testkit.Files{"g/game.yaml": wingedGame}
	files["g/d.svg"] = strings.Replace(wingedPicture, "h40v80", "h9v9", 1)
	force, problems := gametest.Games.Load(files, "f.yaml",
		[]byte("game: ./g\ndesigns: {A: {wing: 200}}\nships: [{design: A, name: Ada}]"))
	testkit.Must(t, problems.Err())
	_, err := setup{}.records(t, force)
	testkit.Contains(t, fmt.Sprint(err), "d.svg is too small for Ada", "shape left", "200 boxes")
}

func TestABlankFormHasItsDiagram(t *testing.T) {
	pages, err := setup{}.blank(t, wingedForce(t, 1).Game, 1)
	testkit.Must(t, err)
	isPicture := func(mark testkit.Mark) bool {
		_, ok := mark.Shape.(draw.Picture)
		return ok
	}
	if !slices.ContainsFunc(testkit.Marks(fontSet, pages[0].Shapes), isPicture) {
		t.Error("it has only rows")
	}
}

func TestALogHasAsManyTurnsAsTheGameWants(t *testing.T) {
	var texts []string
	for _, mark := range testkit.Marks(fontSet, setup{}.printed(t, wingedForce(t, 2))[0].Shapes) {
		if text, isText := mark.Shape.(draw.Text); isText {
			texts = append(texts, text.Text)
		}
	}
	if !slices.Contains(texts, "23") || slices.Contains(texts, "24") {
		t.Errorf("the page says %q", texts)
	}
}

func TestFramesKeepTheirPlacesWhateverAUnitHas(t *testing.T) {
	const form = `game: wings
page: {columns: 1, flow: true}
record:
  - [{title: Starboard, tracks: [right]}, {}, {}, {}, {title: Port, width: 2, tracks: [left]}]
  - [{tracks: [log]}]`
	var lefts []draw.Length
	for _, wing := range []int{1, 40, 400} {
		force := wingedForce(t, wing)
		template, err := templates.Load(catalog.Games{force.Game}, "form.yaml", []byte(form))
		testkit.Must(t, err)
		pages := setup{template: template}.printed(t, force)
		testkit.CheckPages(t, fontSet, pages, "letter")
		boxes, bounds := boxesOfTrack(pages[0], "left")
		if len(boxes) != wing {
			t.Errorf("%d of %d boxes are on the first page", len(boxes), wing)
		}
		lefts = append(lefts, bounds.X)
	}
	if slices.Min(lefts) < 0.63*draw.Papers["letter"].W || slices.Max(lefts)-slices.Min(lefts) > 1 {
		t.Errorf("the last frame's boxes start at %v", lefts)
	}
}
