package art_test

import (
	"math"
	"strings"
	"testing"

	"fleetsheet/internal/art"
	"fleetsheet/internal/testkit"
)

func readDiagram(shapes string) (*art.Diagram, error) {
	const start = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="urn:i" viewBox="0 0 500 500">`
	return art.ReadDiagram([]byte(start+shapes+"</svg>"), []string{"port_wing", "core"})
}

func TestAShapeIsFoundAsEachEditorNamesIt(t *testing.T) {
	const size = ` x="100" y="100" width="20" height="10"`
	for _, shape := range []string{
		`<rect id="port_wing"` + size + `/>`,
		`<rect id="Port Wing" fill="none"` + size + `/>`,
		`<rect id="rect12" inkscape:label="port wing"` + size + `/>`,
		`<rect id="a" data-name="Port wing"` + size + `/>`,
		`<rect id="port_x5F_wing"` + size + `/>`,
		`<rect id="Port_wing_1_"` + size + `/>`,
		`<g id="port-wing"><circle cx="105" cy="105" r="2"/><rect` + size + `/></g>`,
		`<g transform="scale(2)"><path id="port_wing" d="M50 50h10v5H50z"/></g>`,
		`<defs><rect id="wing"` + size + `/></defs><use id="port_wing" href="#wing"/>`,
	} {
		diagram, err := readDiagram(shape)
		if err != nil {
			t.Errorf("%s: %v", shape, err)
			continue
		}
		// The picture is cut down to what is drawn, so the shape is all of it.
		share := diagram.Shape("port_wing").Polygon.Area() / (diagram.Art.Size.W * diagram.Art.Size.H)
		if proportion := diagram.Art.Size.W / diagram.Art.Size.H; math.Abs(float64(share*proportion-2)) > 0.01 {
			t.Errorf("%s covers %.2f of a picture of %v", shape, share, diagram.Art.Size)
		}
	}
}

func TestAShapeLeavesRoomForOneInsideIt(t *testing.T) {
	diagram, err := readDiagram(`<path id="core" d="M10 10h10v10H10z"/><path id="port_wing" d="M0 0h40v40H0z"/>`)
	testkit.Must(t, err)
	outer := diagram.Shape("port_wing")
	if share := outer.Room.Area() / outer.Polygon.Area(); share < 0.9 || share > 15.0/16 {
		t.Errorf("the outer shape has %.3f of its area free", share)
	}
}

func TestADiagramThatCannotHoldBoxesSaysWhy(t *testing.T) {
	for shapes, want := range map[string]string{
		`<path id="nose" d="M0 0h9v9z"/>`:                                 "one of: port_wing, core",
		`<path id="core" d="M0 0h9" stroke="red"/>`:                       "core is not a closed shape",
		`<path id="core" d="M0 0h9v9z"/><path id="Core" d="M9 0h9v9z"/>`:  "two shapes are named core",
		`<path id="core" d="M0 0` + strings.Repeat("h1v1", 2001) + `z"/>`: "over the limit of 4,000 points",
		`<path id="core" d="M0 0h9v9z"/><text>Core</text>`:                "convert the text to paths",
	} {
		_, err := readDiagram(shapes)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "PNG") {
			t.Errorf("%.80s gives %v, want %q", shapes, err, want)
		}
	}
}
